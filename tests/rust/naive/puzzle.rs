//! Sliding puzzles, by listing every board that can be reached.

use std::collections::HashMap;

pub fn blank(board: &[usize]) -> usize {
    board.iter().position(|&tile| tile == 0).unwrap()
}

/// The board after the blank has moved to `cell`, if that is next to it.
pub fn moved(board: &[usize], cols: usize, cell: usize) -> Option<Vec<usize>> {
    let from = blank(board);
    let is_next = (from / cols).abs_diff(cell / cols) + (from % cols).abs_diff(cell % cols) == 1;
    is_next.then(|| {
        let mut next = board.to_vec();
        next.swap(from, cell);
        next
    })
}

pub fn distances(goal: &[usize], cols: usize) -> HashMap<Vec<usize>, u32> {
    let mut distances = HashMap::new();
    let (mut layer, mut distance) = (vec![goal.to_vec()], 0);
    while !layer.is_empty() {
        layer.retain(|board| distances.insert(board.clone(), distance).is_none());
        let around = |board| (0..goal.len()).filter_map(move |cell| moved(board, cols, cell));
        let next = layer.iter().flat_map(|board| around(board));
        layer = next.filter(|board| !distances.contains_key(board)).collect();
        distance += 1;
    }
    distances
}
