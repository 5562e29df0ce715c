//! From a maze to the text that its judge would give.

use super::{Cell, Maze, Symbol, Walk};
use crate::kind::{Omission, WriteText};
use crate::text::{Argument, Field, Layout};

impl WriteText for Maze {
    fn text(&self) -> String {
        let mut text = header(self);
        write_cells(self, &mut text);
        let value = |field| value_of(self.walk(), field);
        match self.rules().form.named {
            Some((_, Argument::Budget(name))) => {
                format!("{text}, {name} = {}", value(Field::Budget))
            }
            Some((_, Argument::Start(name))) => {
                let (row, col) = (value(Field::StartRow) - 1, value(Field::StartCol) - 1);
                format!("{text}, {name} = [{row},{col}]")
            }
            None => text,
        }
    }

    fn omissions(&self) -> Vec<Omission> {
        let [start, goal] = lost_ends(self);
        let moves = self.walk().moves != self.rules().moves;
        let parts = [(Omission::Start, start), (Omission::Goal, goal), (Omission::Moves, moves)];
        parts.into_iter().filter_map(|(part, is_lost)| is_lost.then_some(part)).collect()
    }
}

fn header(maze: &Maze) -> String {
    let (form, value) = (&maze.rules().form, |field| value_of(maze.walk(), field));
    match (form.layout, form.named) {
        (Layout::MapFile, _) => {
            format!(
                "type octile\nheight {}\nwidth {}\nmap\n",
                value(Field::Rows),
                value(Field::Cols)
            )
        }
        (_, Some((name, _))) => format!("{name} = "),
        _ => form.write_header(&value),
    }
}

fn write_cells(maze: &Maze, text: &mut String) {
    let walk = maze.walk();
    let (mut spellings, mut start, mut goal) = ([""; 256], "", "");
    for &(spelling, symbol) in maze.rules().alphabet().iter().rev() {
        *match symbol {
            Symbol::Cell(cell) => &mut spellings[usize::from(cell.code())],
            Symbol::Start => &mut start,
            Symbol::Goal => &mut goal,
        } = spelling;
    }
    let (shape, cells) = (walk.grid.shape(), walk.grid.cells());
    maze.rules().form.layout.write(text, cells.len(), shape.cols, &|text, cell| {
        text.push_str(match Some(cell as u32) {
            here if here == walk.start && !start.is_empty() => start,
            here if here == walk.goal && !goal.is_empty() => goal,
            _ => spellings[usize::from(cells[cell].code())],
        });
    });
}

fn value_of(walk: &Walk, field: Field) -> usize {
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

/// Whether the text loses the start, and the goal.
fn lost_ends(maze: &Maze) -> [bool; 2] {
    let rules = maze.rules();
    let Walk { grid, start, goal, .. } = maze.walk();
    if rules.has_implied_ends() {
        let (first, last) = rules.implied_ends(grid);
        return [*start != Some(first), *goal != Some(last)];
    }
    // A marker's symbol hides what it stands on, the other marker included.
    let hides = |symbol, cell: Option<u32>| {
        rules.text_of(symbol).is_some() && cell.is_some_and(|cell| grid.at(cell) != Cell::OPEN)
    };
    let is_goal_hidden = rules.text_of(Symbol::Goal).is_some() && start == goal;
    [hides(Symbol::Start, *start), hides(Symbol::Goal, *goal) || is_goal_hidden]
}
