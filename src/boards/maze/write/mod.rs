//! From a maze to the text that its judge would give, or that it was described in.

mod described;
mod lists;

use super::{Cell, Maze, Symbol, Walk};
use crate::boards::write::Omission;
use crate::text::{Argument, Field, Layout};

impl Maze {
    pub fn text(&self) -> String {
        let (form, walk) = (&self.rules().form, self.walk());
        if let Some(description) = &walk.description {
            return described::text(walk, description);
        }
        if !form.layout.is_table() {
            let lines = lists::lines(&walk.grid, form);
            let header = form.write_header(&|field| value_of(self, field, lines.len()));
            return [vec![header], lines].concat().join("\n");
        }
        let (value, cells) = (|field| value_of(self, field, 0), cells_text(self));
        match form.named {
            Some((array, Argument::Budget(name))) => {
                format!("{array} = {cells}, {name} = {}", walk.budget)
            }
            Some((array, Argument::Start(name))) => {
                let (row, col) = walk.grid.shape().position(walk.start.unwrap_or(0));
                format!("{array} = {cells}, {name} = [{row},{col}]")
            }
            None if form.layout == Layout::MapFile => {
                let (rows, cols) = (value(Field::Rows), value(Field::Cols));
                format!("type octile\nheight {rows}\nwidth {cols}\nmap\n{cells}")
            }
            None if form.header.is_empty() => cells,
            None => format!("{}\n{cells}", form.write_header(&value)),
        }
    }

    #[cfg(feature = "player")]
    pub fn line_for(&self, omission: Omission) -> String {
        let walk = self.walk();
        match omission {
            Omission::Start => walk.end_line("start", walk.start.unwrap_or(0)),
            Omission::Goal => walk.end_line("goal", walk.goal.unwrap_or(0)),
            Omission::Moves | Omission::Directions => format!("moves = {}", walk.moves.name()),
        }
    }

    /// The line that says which symbol is the wall, for a maze in its user's own symbols.
    #[cfg(feature = "player")]
    pub fn wall_line(&self) -> Option<String> {
        let wall = self.walk().description.as_ref()?.symbol(super::Role::Wall)?;
        Some(format!("wall = {wall}")).filter(|_| wall.trim().chars().count() == 1)
    }

    pub fn omissions(&self) -> Vec<Omission> {
        let [start, goal] = lost_ends(self);
        let moves = self.walk().moves != self.rules().moves;
        let parts = [(Omission::Start, start), (Omission::Goal, goal), (Omission::Moves, moves)];
        parts.into_iter().filter_map(|(part, is_lost)| is_lost.then_some(part)).collect()
    }
}

fn cells_text(maze: &Maze) -> String {
    let (rules, walk) = (maze.rules(), maze.walk());
    let mut spellings = vec![String::new(); 256];
    for level in rules.levels() {
        spellings[usize::from(Cell::level(level).code())] = level.to_string();
    }
    for &(spelling, symbol) in rules.alphabet().iter().rev() {
        if let Symbol::Cell(cell) = symbol {
            spellings[usize::from(cell.code())] = spelling.into();
        }
    }
    let (start, goal) = (rules.text_of(Symbol::Start), rules.text_of(Symbol::Goal));
    let (shape, cells) = (walk.grid.shape(), walk.grid.cells());
    let mut text = String::new();
    rules.form.layout.write(&mut text, cells.len(), shape.cols, &|text, cell| {
        if rules.form.has_floor_gaps && cell > 0 && cell.is_multiple_of(shape.rows * shape.cols) {
            text.push('\n');
        }
        let marker = walk.marker_at(cell as u32, start, goal);
        text.push_str(marker.unwrap_or(&spellings[usize::from(cells[cell].code())]));
    });
    if rules.form.has_floor_gaps {
        text.push('\n');
    }
    text
}

impl Walk {
    fn end_line(&self, name: &str, cell: u32) -> String {
        format!("{name} = {:?}", self.grid.shape().position(cell))
    }

    /// The symbol of the start or the goal, if it is on this cell and has one.
    fn marker_at<'a>(
        &self,
        cell: u32,
        start: Option<&'a str>,
        goal: Option<&'a str>,
    ) -> Option<&'a str> {
        start.filter(|_| self.start == Some(cell)).or(goal.filter(|_| self.goal == Some(cell)))
    }
}

/// `listed` is how many lines follow the header, where it says so.
fn value_of(maze: &Maze, field: Field, listed: usize) -> usize {
    let (walk, origin) = (maze.walk(), maze.rules().form.origin);
    let shape = walk.grid.shape();
    let [start, goal] = [walk.start, walk.goal].map(|end| shape.position(end.unwrap_or(0)));
    match field {
        Field::Rows | Field::Side => shape.rows,
        Field::Cols => shape.cols,
        Field::Floors => shape.floors,
        Field::Budget => walk.budget as usize,
        Field::StartRow => start.0 + origin,
        Field::StartCol => start.1 + origin,
        Field::GoalRow => goal.0 + origin,
        Field::GoalCol => goal.1 + origin,
        _ => listed,
    }
}

/// Whether the text loses the start, and the goal.
fn lost_ends(maze: &Maze) -> [bool; 2] {
    let rules = maze.rules();
    let Walk { grid, start, goal, description, .. } = maze.walk();
    // A described maze names in lines of their own the ends that its cells cannot show.
    if description.is_some() {
        return [false; 2];
    }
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
