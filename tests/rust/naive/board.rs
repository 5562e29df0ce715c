//! Random boards of letters. A failing one shrinks by losing rows and columns, and by opening cells.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

const MAX_SIDE: usize = 9;

#[derive(Clone, Debug)]
pub struct Board {
    pub rows: usize,
    pub cols: usize,
    /// Floor by floor, row by row.
    pub cells: Vec<char>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Rectangle,
    Square,
    /// One to three floors.
    Box,
}

/// Boards of `.`, with up to about half `#` if they have walls, and a few of each of `extras`.
pub fn boards(shape: Shape, has_walls: bool, extras: Vec<char>) -> impl Strategy<Value = Board> {
    let wall_percent = select(if has_walls { vec![0, 15, 30, 45] } else { vec![0] });
    (rolled(shape), wall_percent, select(vec![2, 4])).prop_map(
        move |((rows, cols, rolls), wall_percent, extra_percent)| {
            let letter = |roll: usize| {
                // High rolls are the rare letters, so that a roll shrinks towards an open cell.
                match (99 - roll).checked_sub(wall_percent) {
                    None => '#',
                    Some(rest) => *extras.get(rest / extra_percent).unwrap_or(&'.'),
                }
            };
            Board { rows, cols, cells: rolls.into_iter().map(letter).collect() }
        },
    )
}

/// `boards` with each of `markers` on a cell of its own.
pub fn with_markers(
    boards: impl Strategy<Value = Board>,
    markers: Vec<char>,
) -> impl Strategy<Value = Board> {
    let count = markers.len();
    let roomy = boards.prop_filter("a cell for each marker", move |it| it.cells.len() >= count);
    (roomy, vec(any::<Index>(), count)).prop_map(move |(mut board, places)| {
        let mut free = Vec::from_iter(0..board.cells.len());
        for (&marker, place) in markers.iter().zip(places) {
            board.cells[free.remove(place.index(free.len()))] = marker;
        }
        board
    })
}

/// The rows, the columns, and a number below 100 for each cell.
pub fn rolled(shape: Shape) -> impl Strategy<Value = (usize, usize, Vec<usize>)> {
    let max_floors = if shape == Shape::Box { 3 } else { 1 };
    // Tiny boards have the edge cases, so a cap on both sides makes them common.
    let sides = (select(vec![2, 5, MAX_SIDE, MAX_SIDE]), 0..MAX_SIDE, 0..MAX_SIDE);
    // Cut from a board of the largest size, so that a smaller size keeps the cells that remain.
    let largest = vec(vec(vec(0..100_usize, MAX_SIDE), MAX_SIDE), 1..=max_floors);
    (sides, largest).prop_map(move |((longest, rows, cols), floors)| {
        let [rows, cols] = [rows, cols].map(|side| 1 + side * longest / MAX_SIDE);
        let cols = if shape == Shape::Square { rows } else { cols };
        let kept_rows = floors.iter().flat_map(|floor| &floor[..rows]);
        (rows, cols, kept_rows.flat_map(|row| &row[..cols]).copied().collect())
    })
}
