//! From what a search found to the answer and the judge's output.

use super::{Cell, Maze, OutputFormat};
use crate::boards::{Answer, Solve};
use crate::search::Space;
use crate::search::engine::{Count, Finding, UNREACHED};
use std::fmt::Write;

impl Answer for Maze {
    fn answer(&self, finding: &Finding, start_distance: u32) -> Option<f64> {
        let answer = match (finding, self.count()) {
            (Finding::Regions(sizes), Count::Largest) => largest(sizes).into(),
            (Finding::Regions(sizes), _) => sizes.len() as f64,
            (Finding::Counts(counts), Count::MostRegions) => largest(counts).into(),
            (Finding::Counts(counts), _) => counts[0].into(),
            (Finding::Distances(distances), _) => {
                let is_answer = |&distance: &u32| distance > 0 || !self.rules().zero_is_failure;
                (farthest(self, distances).filter(is_answer)? + start_distance).into()
            }
            _ => measure(self, finding.path(), start_distance)?,
        };
        Some(answer)
    }

    fn output(&self, finding: &Finding, start_distance: u32) -> String {
        let answer = self.answer(finding, start_distance).map(decimal);
        match (self.rules().output, answer, finding) {
            (OutputFormat::Table, _, Finding::Distances(distances)) => {
                table(self, distances, start_distance)
            }
            (OutputFormat::NumberOr(failure) | OutputFormat::Sentence { failure, .. }, None, _) => {
                failure.into()
            }
            (_, None, _) => "NO".into(),
            (OutputFormat::Sentence { before, after, .. }, Some(answer), _) => {
                format!("{before}{answer}{after}")
            }
            (OutputFormat::YesAndPath { .. }, Some(answer), Finding::Path(path)) => {
                format!("YES\n{answer}\n{}", initials(self, path))
            }
            (OutputFormat::RegionSizes { separator }, Some(count), Finding::Regions(sizes))
                if !sizes.is_empty() =>
            {
                let mut sizes = sizes.clone();
                sizes.sort_unstable();
                format!("{count}\n{}", joined(&sizes, separator))
            }
            (OutputFormat::LargestRegion, Some(count), Finding::Regions(sizes)) => {
                format!("{count}\n{}", largest(sizes))
            }
            (OutputFormat::EachPass, _, Finding::Counts(counts)) => joined(counts, " "),
            (_, Some(answer), _) => answer,
        }
    }

    fn case_label(&self, case: usize) -> String {
        self.rules().case_label.map(|word| format!("{word} {case}: ")).unwrap_or_default()
    }

    fn accepts_path(&self, words: &[String], answer: f64) -> Option<bool> {
        let OutputFormat::YesAndPath { any_path_is_right } = self.rules().output else {
            return None;
        };
        let [yes, moves, path @ ..] = words else { return None };
        let path = Some(path.concat()).filter(|path| !path.is_empty())?;
        let is_short_enough =
            path.len() as f64 == answer || (any_path_is_right && path.len() <= self.size().cells());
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
    let mut space = maze.space(None);
    let order = walk.order.initials();
    let end = space.starts().pop().and_then(|start| {
        (0..).zip(initials.chars()).try_fold(start, |state, (depth, initial)| {
            Some(space.try_move(state, order.find(initial)?, depth).ok()?.to)
        })
    });
    end.is_some_and(|state| space.is_goal(state))
}

fn largest(numbers: &[u32]) -> u32 {
    numbers.iter().copied().max().unwrap_or(0)
}

fn joined(numbers: &[u32], separator: &str) -> String {
    numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(separator)
}

/// What the rules count along a path; `None` for an empty one.
fn measure(maze: &Maze, path: &[u32], start_distance: u32) -> Option<f64> {
    let grid = &maze.walk().grid;
    let counted = (path.len() as u32).checked_sub(1)? + start_distance;
    let cells = path.iter().map(|&cell| grid.at(cell));
    Some(match maze.count() {
        Count::Length => octile_length(maze, path),
        Count::Walls => cells.filter(|&cell| cell == Cell::WALL).count() as f64,
        Count::Bridge => cells.filter(|&cell| cell == Cell::OPEN).count() as f64,
        Count::Cost => cells.filter_map(Cell::as_level).map(f64::from).sum(),
        Count::Spare => grid.find(Cell::OPEN).count() as f64 - f64::from(counted),
        _ => counted.into(),
    })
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

fn table(maze: &Maze, distances: &[u32], start_distance: u32) -> String {
    let grid = &maze.walk().grid;
    let mut text = String::new();
    maze.rules().form.layout.write(&mut text, distances.len(), grid.shape().cols, &|text, cell| {
        let shown = match (grid.cells()[cell], distances[cell]) {
            (Cell::WALL, _) | (Cell::SOURCE, UNREACHED) => 0,
            (_, UNREACHED) => -1,
            (_, distance) => (distance + start_distance) as i32,
        };
        write!(text, "{shown}").expect("a String takes any text");
    });
    text
}
