//! The programs that count regions.

use super::Outcome;
use super::grid::{Position, Words, cells_with, chebyshev, manhattan, positions, regions};
use std::collections::BTreeSet;

fn count(cells: BTreeSet<Position>) -> i64 {
    regions(cells, manhattan).len() as i64
}

fn largest(cells: BTreeSet<Position>) -> i64 {
    regions(cells, manhattan).iter().map(Vec::len).max().unwrap_or(0) as i64
}

pub fn leetcode_200(words: &mut Words) -> Outcome {
    Outcome::number(Some(count(cells_with(&words.array(), 1))))
}

pub fn leetcode_695(words: &mut Words) -> Outcome {
    Outcome::number(Some(largest(cells_with(&words.array(), 1))))
}

pub fn boj_10026(words: &mut Words) -> Outcome {
    let side = words.number();
    let grid = words.joined(1, side, side);
    let [red, green, blue] = ['R', 'G', 'B'].map(|colour| cells_with(&grid, colour));
    let [either, red, green, blue] = [&red | &green, red, green, blue].map(count);
    let answer = red + green + blue;
    Outcome { answer, output: format!("{answer} {}", either + blue) }
}

pub fn boj_2468(words: &mut Words) -> Outcome {
    let side = words.number();
    let grid = words.spaced(side, side);
    let dry = |water| grid.keys().copied().filter(|at| grid[at] > water).collect();
    Outcome::number((0..=100).map(dry).map(count).max())
}

pub fn boj_1012(words: &mut Words) -> Outcome {
    let [_, _, listed] = words.numbers();
    let cells = (0..listed).map(|_| words.numbers()).map(|[x, y]| [0, y, x]);
    Outcome::number(Some(count(cells.collect())))
}

pub fn boj_1743(words: &mut Words) -> Outcome {
    let [_, _, listed] = words.numbers();
    let cells = (0..listed).map(|_| words.numbers()).map(|[row, col]| [0, row, col]);
    Outcome::number(Some(largest(cells.collect())))
}

pub fn boj_2583(words: &mut Words) -> Outcome {
    let [rows, cols, rectangles] = words.numbers();
    let mut uncovered: BTreeSet<_> = positions(1, rows, cols).collect();
    for _ in 0..rectangles {
        let [x1, y1, x2, y2] = words.numbers();
        uncovered.retain(|[_, y, x]| !((x1..x2).contains(x) && (y1..y2).contains(y)));
    }
    let mut sizes: Vec<_> = regions(uncovered, manhattan).iter().map(Vec::len).collect();
    sizes.sort_unstable();
    let listed: Vec<_> = sizes.iter().map(usize::to_string).collect();
    Outcome { answer: sizes.len() as i64, output: format!("{}\n{}", sizes.len(), listed.join(" ")) }
}

pub fn boj_4963(words: &mut Words) -> Outcome {
    let [cols, rows] = words.numbers();
    let land = cells_with(&words.spaced(rows, cols), 1);
    Outcome::number(Some(regions(land, chebyshev).len() as i64))
}
