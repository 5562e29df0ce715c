//! From what a search found to the answer and the judge's output.

use super::{Cell, GridSpace, Maze, RuleBugs, Wording, hazard};
use crate::engine::{Count, Finding, UNREACHED};
use crate::kind::{Answer, Solve};
use crate::search::Space;
use std::fmt::Write;

impl Answer for Maze {
    fn answer(&self, finding: &Finding, first: u32) -> Option<f64> {
        let grid = &self.walk().grid;
        match (finding, self.count()) {
            (Finding::Regions(sizes), _) => Some(sizes.len() as f64),
            (Finding::Distances(distances), _) => {
                farthest(self, distances).map(|distance| (distance + first).into())
            }
            (Finding::Path(path), _) if path.is_empty() => None,
            (Finding::Path(path), Count::Length) => Some(octile_length(self, path)),
            (Finding::Path(path), Count::Walls) => {
                Some(path.iter().filter(|&&cell| grid.at(cell) == Cell::WALL).count() as f64)
            }
            (Finding::Path(path), _) => Some((path.len() as u32 - 1 + first).into()),
        }
    }

    fn output(&self, finding: &Finding, first: u32) -> String {
        let answer = self.answer(finding, first).map(decimal);
        let mut text = answer.clone().unwrap_or_default();
        match (self.rules().wording, finding) {
            (Wording::Table, Finding::Distances(distances)) => {
                return table(self, distances, first);
            }
            (Wording::NumberOr(failure), _) if answer.is_none() => return failure.into(),
            (Wording::YesAndPath { .. }, _) if answer.is_none() => return "NO".into(),
            (Wording::YesAndPath { .. }, Finding::Path(path)) => {
                text = format!("YES\n{text}\n{}", initials(self, path));
            }
            (Wording::RegionSizes, Finding::Regions(sizes)) => {
                let mut sizes = sizes.clone();
                sizes.sort_unstable();
                sizes.iter().for_each(|size| append(&mut text, "\n", size));
            }
            (Wording::LargestRegion, Finding::Regions(sizes)) => {
                append(&mut text, "\n", sizes.iter().max().unwrap_or(&0));
            }
            _ => {}
        }
        text
    }

    fn accepts_path(&self, words: &[String], answer: f64) -> Option<bool> {
        let Wording::YesAndPath { any_path_is_right } = self.rules().wording else { return None };
        let [yes, moves, path @ ..] = words else { return None };
        let path = Some(path.concat()).filter(|path| !path.is_empty())?;
        let is_short_enough = any_path_is_right || path.len() as f64 == answer;
        Some(
            yes == "YES"
                && *moves == path.len().to_string()
                && is_short_enough
                && reaches_goal(self, &path),
        )
    }
}

fn reaches_goal(maze: &Maze, initials: &str) -> bool {
    let walk = maze.walk();
    let mut space = GridSpace::new(walk, hazard::arrivals(walk), RuleBugs::default());
    let order = walk.order.initials();
    let end = space.starts().pop().and_then(|start| {
        (0..).zip(initials.chars()).try_fold(start, |state, (depth, initial)| {
            Some(space.try_move(state, order.find(initial)?, depth).ok()?.to)
        })
    });
    end.is_some_and(|state| space.is_goal(state))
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

/// A whole number as it is, and any other with eight decimals, as in MovingAI's scenarios.
fn decimal(number: f64) -> String {
    if number.fract() == 0.0 { number.to_string() } else { format!("{number:.8}") }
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
    let grid = &maze.walk().grid;
    let mut text = String::new();
    maze.rules().form.layout.write(&mut text, distances.len(), grid.shape().cols, &|text, cell| {
        let shown = match (grid.cells()[cell], distances[cell]) {
            (Cell::WALL, _) | (Cell::SOURCE, UNREACHED) => 0,
            (_, UNREACHED) => -1,
            (_, distance) => (distance + first) as i32,
        };
        append(text, "", &shown);
    });
    text
}
