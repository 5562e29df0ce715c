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

/// One copy of `push_str` in the wasm, not one at each use.
#[inline(never)]
fn append(text: &mut String, part: &str) {
    text.push_str(part);
}

#[inline(never)]
fn append_number(text: &mut String, lead: &str, number: usize) {
    append(text, lead);
    append(text, &number.to_string());
}

fn write_puzzle(puzzle: &Puzzle) -> String {
    let (mut text, tiles) = (String::new(), puzzle.board().tiles());
    let write_tile = |text: &mut String, cell: usize| append_number(text, "", tiles[cell].into());
    lay_out(&mut text, puzzle.rules().form.layout, tiles.len(), puzzle.board().cols(), &write_tile);
    text
}

fn write_maze(maze: &Maze) -> String {
    let (form, walk) = (&maze.rules().form, maze.walk());
    let (shape, cells) = (walk.grid.shape(), walk.grid.cells());
    let (mut spellings, mut start, mut goal) = ([""; 256], "", "");
    for &(spelling, symbol) in maze.maze_rules().alphabet().iter().rev() {
        *match symbol {
            Symbol::Cell(cell) => &mut spellings[usize::from(cell.0)],
            Symbol::Start => &mut start,
            Symbol::Goal => &mut goal,
        } = spelling;
    }
    let mut text = header(maze);
    lay_out(&mut text, form.layout, cells.len(), shape.cols, &|text, cell| {
        append(
            text,
            match Some(cell as u32) {
                here if here == walk.start && !start.is_empty() => start,
                here if here == walk.goal && !goal.is_empty() => goal,
                _ => spellings[usize::from(cells[cell].0)],
            },
        );
    });
    if let Some((_, argument @ (Argument::Budget(name) | Argument::Start(name)))) = form.named {
        append(&mut text, ", ");
        append(&mut text, name);
        if let Argument::Budget(_) = argument {
            append_number(&mut text, " = ", field(walk, Field::Budget));
        } else {
            append_number(&mut text, " = [", field(walk, Field::StartRow) - 1);
            append_number(&mut text, ",", field(walk, Field::StartCol) - 1);
            append(&mut text, "]");
        }
    }
    text
}

fn header(maze: &Maze) -> String {
    let (form, walk, mut text) = (&maze.rules().form, maze.walk(), String::new());
    if form.layout == Layout::MapFile {
        append_number(&mut text, "type octile\nheight ", field(walk, Field::Rows));
        append_number(&mut text, "\nwidth ", field(walk, Field::Cols));
        append(&mut text, "\nmap\n");
    }
    for line in form.header {
        for (index, &each) in line.iter().enumerate() {
            append_number(&mut text, if index > 0 { " " } else { "" }, field(walk, each));
        }
        append(&mut text, "\n");
    }
    if let Some((name, _)) = form.named {
        append(&mut text, name);
        append(&mut text, " = ");
    }
    text
}

#[inline(never)]
fn field(walk: &Walk, field: Field) -> usize {
    let shape = walk.grid.shape();
    let end = if matches!(field, Field::GoalRow | Field::GoalCol) { walk.goal } else { walk.start };
    let (row, col) = shape.position(end.unwrap_or(0));
    match field {
        Field::Rows | Field::Side => shape.rows,
        Field::Cols => shape.cols,
        Field::Floors => shape.floors,
        Field::Budget => walk.budget as usize,
        Field::StartRow | Field::GoalRow => row + 1,
        Field::StartCol | Field::GoalCol => col + 1,
    }
}

#[inline(never)]
fn lay_out(
    text: &mut String,
    layout: Layout,
    count: usize,
    cols: usize,
    write_cell: &dyn Fn(&mut String, usize),
) {
    let [mut lead, between_cells, between_rows, close] = layout.punctuation();
    for cell in 0..count {
        append(text, lead);
        write_cell(text, cell);
        lead = if (cell + 1).is_multiple_of(cols) { between_rows } else { between_cells };
    }
    append(text, close);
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
    let mut omissions = Vec::new();
    for (&omission, &is_lost) in
        [Omission::Start, Omission::Goal, Omission::Moves].iter().zip(&lost)
    {
        if is_lost {
            omissions.push(omission);
        }
    }
    omissions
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
