//! From a problem to the text that its judge would give.

use crate::grid::{Cell, Walk};
use crate::problem::{Argument, Field, Layout, Maze, Problem, Puzzle, Symbol};
use crate::tiles::Board;
use serde::Serialize;

/// A part of a problem that the judge's text has no place for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Omission {
    Start,
    Goal,
    Moves,
}

/// The problem as its judge would give it, without a final line break.
pub fn write(problem: &Problem) -> String {
    match problem {
        Problem::Maze(maze) => write_maze(maze),
        Problem::Puzzle(puzzle) => write_puzzle(puzzle),
    }
}

fn write_puzzle(puzzle: &Puzzle) -> String {
    let (mut text, tiles) = (String::new(), puzzle.board().tiles());
    let write_tile =
        |text: &mut String, cell: usize| *text += &usize::from(tiles[cell]).to_string();
    lay_out(&mut text, puzzle.rules().form.layout, tiles.len(), puzzle.board().cols(), &write_tile);
    text
}

fn write_maze(maze: &Maze) -> String {
    let (form, walk) = (&maze.rules().form, maze.walk());
    let shape = walk.grid.shape();
    let mut text = header(maze);
    let (mut spellings, mut start, mut goal) = ([""; 256], None, None);
    for (spelling, symbol) in maze.maze_rules().alphabet().into_iter().rev() {
        match symbol {
            Symbol::Cell(cell) => spellings[usize::from(cell.0)] = spelling,
            Symbol::Start => start = walk.start.map(|cell| (cell as usize, spelling)),
            Symbol::Goal => goal = walk.goal.map(|cell| (cell as usize, spelling)),
        }
    }
    let cells = walk.grid.cells();
    lay_out(&mut text, form.layout, shape.len(), shape.cols, &|text, cell| {
        *text += match (start, goal) {
            (Some((at, spelling)), _) | (_, Some((at, spelling))) if at == cell => spelling,
            _ => spellings[usize::from(cells[cell].0)],
        };
    });
    let (row, col) = shape.position(walk.start.unwrap_or(0));
    match form.named {
        Some((_, Argument::Budget(name))) => text + &format!(", {name} = {}", walk.budget),
        Some((_, Argument::Start(name))) => text + &format!(", {name} = [{row},{col}]"),
        None => text,
    }
}

fn header(maze: &Maze) -> String {
    let (form, walk) = (&maze.rules().form, maze.walk());
    let shape = walk.grid.shape();
    let mut text = match (form.layout, form.named) {
        (Layout::MapFile, _) => {
            format!("type octile\nheight {}\nwidth {}\nmap\n", shape.rows, shape.cols)
        }
        (_, Some((name, _))) => format!("{name} = "),
        _ => String::new(),
    };
    let [start, goal] = [walk.start, walk.goal].map(|cell| shape.position(cell.unwrap_or(0)));
    for line in form.header {
        for (index, field) in line.iter().enumerate() {
            let number = match field {
                Field::Rows | Field::Side => shape.rows,
                Field::Cols => shape.cols,
                Field::Floors => shape.floors,
                Field::Budget => walk.budget as usize,
                Field::StartRow => start.0 + 1,
                Field::StartCol => start.1 + 1,
                Field::GoalRow => goal.0 + 1,
                Field::GoalCol => goal.1 + 1,
            };
            text += &number.to_string();
            text += if index + 1 < line.len() { " " } else { "\n" };
        }
    }
    text
}

fn lay_out(
    text: &mut String,
    layout: Layout,
    count: usize,
    cols: usize,
    write_cell: &dyn Fn(&mut String, usize),
) {
    let [open, between_cells, between_rows, close] = layout.punctuation();
    text.reserve(count * (1 + between_cells.len()) + count / cols * between_rows.len());
    for first in (0..count).step_by(cols) {
        *text += if first == 0 { open } else { between_rows };
        for cell in first..first + cols {
            if cell > first && !between_cells.is_empty() {
                *text += between_cells;
            }
            write_cell(text, cell);
        }
    }
    *text += close;
}

/// What reading `write(problem)` back would lose.
pub fn omissions(problem: &Problem) -> Vec<Omission> {
    let lost = match problem {
        Problem::Maze(maze) => {
            let [start, goal] = lost_ends(maze);
            [start, goal, maze.walk().moves != maze.maze_rules().moves]
        }
        Problem::Puzzle(puzzle) => {
            let usual = Board::ordered(puzzle.goal().rows(), puzzle.goal().cols());
            [false, !usual.is_ok_and(|usual| usual == *puzzle.goal()), false]
        }
    };
    let all = [Omission::Start, Omission::Goal, Omission::Moves];
    all.into_iter()
        .zip(lost)
        .filter_map(|(omission, is_lost)| is_lost.then_some(omission))
        .collect()
}

fn lost_ends(maze: &Maze) -> [bool; 2] {
    let (how, form) = (maze.maze_rules(), &maze.rules().form);
    let Walk { grid, start, goal, .. } = maze.walk();
    if how.has_implied_ends(form) {
        let (first, last) = form.implied_ends(grid);
        return [*start != Some(first), *goal != Some(last)];
    }
    // A marker's symbol hides what it stands on, the other marker included.
    let hides = |symbol, cell: Option<u32>| {
        how.text_of(symbol).is_some() && cell.is_some_and(|cell| grid.at(cell) != Cell::OPEN)
    };
    let is_goal_hidden = how.text_of(Symbol::Goal).is_some() && start == goal;
    [hides(Symbol::Start, *start), hides(Symbol::Goal, *goal) || is_goal_hidden]
}
