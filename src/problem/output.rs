//! From what a search found to the answer and the judge's output.

use super::{Count, Maze, Problem, Wording};
use crate::grid::{Cell, UNREACHED};
use std::collections::BinaryHeap;
use std::fmt::Write;

/// What a search found, whatever the rules make of it.
#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    /// The walker's cells, or the blank's; none where there is no solution.
    Path(Vec<u32>),
    /// Moves to each cell.
    Distances(Vec<u32>),
    /// The size of each region.
    Regions(Vec<u32>),
}

impl Problem {
    /// The number asked for, where the start counts as `first`.
    pub fn answer(&self, finding: &Finding, first: u32) -> Option<f64> {
        let moves = |path: &[u32]| Some(f64::from((path.len() as u32).checked_sub(1)? + first));
        match (self, finding) {
            (_, Finding::Regions(sizes)) => Some(sizes.len() as f64),
            (Self::Maze(maze), Finding::Distances(distances)) => {
                farthest(maze, distances).map(|distance| (distance + first).into())
            }
            (Self::Maze(maze), Finding::Path(path)) if !path.is_empty() => match maze.count() {
                Count::Length => Some(octile_length(maze, path)),
                Count::Walls => {
                    let grid = &maze.walk().grid;
                    Some(path.iter().filter(|&&cell| grid.at(cell) == Cell::WALL).count() as f64)
                }
                _ => moves(path),
            },
            (_, Finding::Path(path) | Finding::Distances(path)) => moves(path),
        }
    }

    /// What the judge expects, without a final line break.
    pub fn output(&self, finding: &Finding, first: u32) -> String {
        let answer = self.answer(finding, first).map(decimal);
        let Self::Maze(maze) = self else { return answer.unwrap_or("-1".into()) };
        let mut text = answer.clone().unwrap_or_default();
        match (maze.maze_rules().wording, finding) {
            (Wording::Table, Finding::Distances(distances)) => {
                return table(maze, distances, first);
            }
            (Wording::NumberOr(failure), _) if answer.is_none() => return failure.into(),
            (Wording::YesAndPath { .. }, _) if answer.is_none() => return "NO".into(),
            (Wording::YesAndPath { .. }, Finding::Path(path)) => {
                text = format!("YES\n{text}\n{}", initials(maze, path));
            }
            (Wording::RegionSizes, Finding::Regions(sizes)) => {
                // A heap sort is a tenth of the wasm that `sort` is.
                let sizes = BinaryHeap::from(sizes.clone()).into_sorted_vec();
                sizes.iter().for_each(|size| append(&mut text, "\n", size));
            }
            (Wording::LargestRegion, Finding::Regions(sizes)) => {
                append(&mut text, "\n", sizes.iter().max().unwrap_or(&0));
            }
            _ => {}
        }
        text
    }
}

fn append(text: &mut String, separator: &str, number: &dyn std::fmt::Display) {
    write!(text, "{separator}{number}").expect("a String takes any text");
}

fn farthest(maze: &Maze, distances: &[u32]) -> Option<u32> {
    let cells = maze.walk().grid.cells().iter().zip(distances);
    let shown = cells.map(|(&cell, &distance)| if cell == Cell::OPEN { distance } else { 0 });
    match maze.count() {
        Count::Spread => shown.max().filter(|&distance| distance != UNREACHED),
        _ => shown.filter(|&distance| distance != UNREACHED).max(),
    }
}

fn octile_length(maze: &Maze, path: &[u32]) -> f64 {
    let shape = maze.walk().grid.shape();
    let is_diagonal = |step: &&[u32]| {
        let (from, to) = (shape.position(step[0]), shape.position(step[1]));
        from.0 != to.0 && from.1 != to.1
    };
    let diagonals = path.windows(2).filter(is_diagonal).count();
    (path.len() - 1 - diagonals) as f64 + diagonals as f64 * std::f64::consts::SQRT_2
}

/// Up to eight decimals, as in MovingAI's scenarios. Formatting a float would add 10 KB of wasm.
fn decimal(number: f64) -> String {
    const SCALE: u64 = 100_000_000;
    let scaled = (number * SCALE as f64).round() as u64;
    match (scaled / SCALE, scaled % SCALE) {
        (whole, 0) => whole.to_string(),
        (whole, fraction) => format!("{whole}.{fraction:08}"),
    }
}

fn initials(maze: &Maze, path: &[u32]) -> String {
    let cols = maze.walk().grid.shape().cols as u32;
    let initial = |step: &[u32]| match (step[0].abs_diff(step[1]) == cols, step[1] < step[0]) {
        (true, true) => 'U',
        (true, false) => 'D',
        (false, true) => 'L',
        (false, false) => 'R',
    };
    path.windows(2).map(initial).collect()
}

fn table(maze: &Maze, distances: &[u32], first: u32) -> String {
    let [open, between_cells, between_rows, close] = maze.rules().form.layout.punctuation();
    let grid = &maze.walk().grid;
    let mut text = String::new();
    for (index, (&cell, &distance)) in grid.cells().iter().zip(distances).enumerate() {
        let separator = match index {
            0 => open,
            _ if index.is_multiple_of(grid.shape().cols) => between_rows,
            _ => between_cells,
        };
        let shown = match (cell, distance) {
            (Cell::WALL, _) | (Cell::SOURCE, UNREACHED) => 0,
            (_, UNREACHED) => -1,
            _ => (distance + first) as i32,
        };
        append(&mut text, separator, &shown);
    }
    text + close
}
