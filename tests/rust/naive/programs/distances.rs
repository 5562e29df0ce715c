//! The programs that measure a distance on a grid. Where a formula gives it, they do not search.

use super::Outcome;
use super::grid::{
    CORNER, Grid, Position, Words, beside, cells_with, chebyshev, least_costs, manhattan,
    positions, regions,
};

/// The greatest distance from any cell to its nearest 1, if there is a 1.
fn farthest(grid: &Grid<i64>, distance: fn(Position, Position) -> i64) -> Option<i64> {
    let ones = cells_with(grid, 1);
    grid.keys().filter_map(|&from| ones.iter().map(|&to| distance(from, to)).min()).max()
}

pub fn leetcode_1162(words: &mut Words) -> Outcome {
    Outcome::number(farthest(&words.array(), manhattan).filter(|&distance| distance > 0))
}

pub fn boj_17086(words: &mut Words) -> Outcome {
    let [rows, cols] = words.numbers();
    Outcome::number(farthest(&words.spaced(rows, cols), chebyshev))
}

/// No land lies between the nearest two cells of different islands, or it would be nearer still.
fn shortest_bridge(grid: &Grid<i64>) -> Outcome {
    let islands = regions(cells_with(grid, 1), manhattan);
    let mut lengths = Vec::new();
    for (index, island) in islands.iter().enumerate() {
        for &to in islands[..index].iter().flatten() {
            lengths.extend(island.iter().map(|&from| manhattan(from, to) - 1));
        }
    }
    Outcome::number(lengths.into_iter().min())
}

pub fn leetcode_934(words: &mut Words) -> Outcome {
    shortest_bridge(&words.array())
}

pub fn boj_2146(words: &mut Words) -> Outcome {
    let side = words.number();
    shortest_bridge(&words.spaced(side, side))
}

/// The moves from the nearest of `starts` to each cell, around the `#`s.
fn walk(grid: &Grid<char>, starts: impl IntoIterator<Item = Position>) -> Grid<i64> {
    let is_open = |at: &Position| grid[at] != '#';
    least_costs(starts.into_iter().filter(is_open), |from, _| {
        beside(grid, from).filter(is_open).map(|to| (to, 1)).collect()
    })
}

pub fn atcoder_abc088_d(words: &mut Words) -> Outcome {
    let [rows, cols] = words.numbers();
    let grid = words.joined(1, rows, cols);
    let moves = walk(&grid, [CORNER]).remove(&[0, rows - 1, cols - 1]);
    Outcome::number(moves.map(|moves| cells_with(&grid, '.').len() as i64 - (moves + 1)))
}

pub fn maze(words: &mut Words) -> Outcome {
    let [rows, cols] = words.numbers();
    let grid = words.joined(1, rows, cols);
    let moves = walk(&grid, cells_with(&grid, 'S'));
    Outcome::number(cells_with(&grid, 'E').iter().find_map(|goal| moves.get(goal)).copied())
}

pub fn boj_14923(words: &mut Words) -> Outcome {
    let [rows, cols] = words.numbers();
    let [start, goal] = [(); 2].map(|()| words.numbers()).map(|[row, col]| [0, row - 1, col - 1]);
    let grid = words.spaced(rows, cols);
    let costs = least_costs([(start, 0)], |(from, walls), _| {
        let states = beside(&grid, from).map(|to| (to, walls + grid[&to]));
        states.filter(|&(_, walls)| walls <= 1).map(|state| (state, 1)).collect()
    });
    Outcome::number((0..=1).filter_map(|walls| costs.get(&(goal, walls))).min().copied())
}

pub fn boj_7562(words: &mut Words) -> Outcome {
    let side = words.number();
    let [start, goal] = [(); 2].map(|()| words.numbers()).map(|[row, col]| [0, row, col]);
    let mut jumps = least_costs([start], |from, _| {
        let is_jump = |&to: &Position| manhattan(from, to) == 3 && chebyshev(from, to) == 2;
        positions(1, side, side).filter(is_jump).map(|to| (to, 1)).collect()
    });
    Outcome::number(jumps.remove(&goal))
}

pub fn boj_5427(words: &mut Words) -> Outcome {
    let [cols, rows] = words.numbers();
    let grid = words.joined(1, rows, cols);
    let fire = walk(&grid, cells_with(&grid, '*'));
    let arrivals = least_costs(cells_with(&grid, '@'), |from, time| {
        let is_safe =
            |to: &Position| grid[to] != '#' && fire.get(to).is_none_or(|&it| time + 1 < it);
        beside(&grid, from).filter(is_safe).map(|to| (to, 1)).collect()
    });
    let on_border = arrivals.into_iter().filter(|&(at, _)| beside(&grid, at).count() < 4);
    Outcome::number_or(on_border.map(|(_, time)| time + 1).min(), "IMPOSSIBLE")
}

pub fn boj_6593(words: &mut Words) -> Outcome {
    let [floors, rows, cols] = words.numbers();
    let grid = words.joined(floors, rows, cols);
    let goal = cells_with(&grid, 'E').pop_first().unwrap();
    match walk(&grid, cells_with(&grid, 'S')).remove(&goal) {
        Some(answer) => Outcome { answer, output: format!("Escaped in {answer} minute(s).") },
        None => Outcome::number_or(None, "Trapped!"),
    }
}

pub fn boj_2665(words: &mut Words) -> Outcome {
    let side = words.number();
    let grid = words.joined(1, side, side);
    let goal = [0, side - 1, side - 1];
    let walls = least_costs([CORNER], |from, _| {
        beside(&grid, from).map(|to| (to, i64::from(grid[&to] == '0'))).collect()
    });
    // An end on a wall has no solution, even where walls may be broken.
    Outcome::number((grid[&CORNER] == '1' && grid[&goal] == '1').then(|| walls[&goal]))
}

pub fn boj_4485(words: &mut Words) -> Outcome {
    let side = words.number();
    let grid = words.spaced(side, side);
    let sums =
        least_costs([CORNER], |from, _| beside(&grid, from).map(|to| (to, grid[&to])).collect());
    let answer = grid[&CORNER] + sums[&[0, side - 1, side - 1]];
    Outcome { answer, output: format!("Problem {}: {answer}", words.case) }
}
