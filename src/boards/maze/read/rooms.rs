//! A maze of rooms with thin walls between them, drawn with `+--+`, box characters or `_|`.

use super::roles::GivenRoles;
use super::terrain::solidity;
use crate::boards::maze::{Meaning, Role};
use crate::text::{BLANK_CELL, Symbol, Table};

/// The most characters from one wall to the next. A wider frame is around a board of cells.
const MAX_PITCH: usize = 8;
const DOWNWARD_ARMS: &str = "│╷┌┐├┤┬┼╭╮┃╻┏┓┣┫┳╋║╔╗╠╣╦╬";

pub struct Rooms {
    pub rows: usize,
    pub cols: usize,
    /// Whether each room has a wall on its right, and one below.
    pub walls: Vec<(bool, bool)>,
    /// The rooms that have a gap in the outer wall, in reading order.
    pub doorways: Vec<usize>,
    /// The symbols that are not part of a wall, each time with the room that it is in.
    pub marks: Vec<(usize, usize)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Stroke {
    None,
    Across,
    Down,
    Post,
    Mark,
}

/// `post` is the symbol in the top left corner, which some draw as `o` or `*`.
fn stroke(symbol: &str, post: &str) -> Stroke {
    match symbol {
        BLANK_CELL => Stroke::None,
        "-" | "=" | "_" | "─" | "━" | "═" => Stroke::Across,
        "|" | "│" | "┃" | "║" => Stroke::Down,
        _ if symbol == "+" || symbol == post => Stroke::Post,
        _ if symbol.starts_with(|it| matches!(it, '─'..='╿')) => Stroke::Post,
        _ => Stroke::Mark,
    }
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}

impl Rooms {
    /// The rooms, if the walls of `table` lie on a lattice with room between its lines.
    pub fn find(table: &Table) -> Option<Self> {
        let post = table.text_at(0, 0);
        let strokes: Vec<Stroke> = table.symbols.iter().map(|it| stroke(it.text, post)).collect();
        if !strokes.contains(&Stroke::Across) || !strokes.contains(&Stroke::Down) {
            return None;
        }
        let at = |row: usize, col: usize| strokes[usize::from(table.cells[row * table.cols + col])];
        let cells =
            || (0..table.rows.len()).flat_map(|row| (0..table.cols).map(move |col| (row, col)));
        let on = |stroke| {
            cells().filter(move |&(row, col)| [stroke, Stroke::Post].contains(&at(row, col)))
        };
        let width = on(Stroke::Down).map(|(_, col)| col).fold(0, gcd);
        // An underscore is the lower wall of the room that it is in.
        let is_underlined = table.symbol("_").is_some();
        let height =
            if is_underlined { 1 } else { on(Stroke::Across).map(|(row, _)| row).fold(0, gcd) };
        // Without posts, a row of rooms that has no wall below it leaves no trace.
        let height = if post == BLANK_CELL && height.is_multiple_of(2) { 2 } else { height };
        // Box characters need no line of their own between two rows of posts.
        let is_compact = height == 1 && !post.is_ascii();
        let is_lattice = (2..=MAX_PITCH).contains(&width)
            && (is_underlined || is_compact || (2..=MAX_PITCH).contains(&height));
        let is_solid = |it: &Symbol| {
            stroke(it.text, post) == Stroke::Mark && solidity(it.text) > 0 && it.count > 1
        };
        if !is_lattice || table.rows.len() <= height || table.symbols.iter().any(is_solid) {
            return None;
        }
        let (rows, cols) = ((table.rows.len() - 1) / height, (table.cols - 1) / width);
        let has_wall_down = |row: usize, line: usize| match is_compact {
            true => DOWNWARD_ARMS.contains(table.text_at(row, line * width)),
            false => at(row * height + 1, line * width) == Stroke::Down,
        };
        let has_wall_across = |line: usize, col: usize| {
            (1..width).any(|inset| at(line * height, col * width + inset) == Stroke::Across)
        };
        let rooms = || (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col)));
        let has_doorway = |&(row, col): &(usize, usize)| {
            row == 0 && !has_wall_across(0, col)
                || row == rows - 1 && !has_wall_across(rows, col)
                || col == 0 && !has_wall_down(row, 0)
                || col == cols - 1 && !has_wall_down(row, cols)
        };
        // A mark in a gap of a wall belongs to the room before it.
        let room_of = |(row, col): (usize, usize)| {
            (row.saturating_sub(1) / height).min(rows - 1) * cols
                + (col.saturating_sub(1) / width).min(cols - 1)
        };
        let marks = cells().filter(|&(row, col)| at(row, col) == Stroke::Mark);
        Some(Self {
            rows,
            cols,
            walls: rooms()
                .map(|(row, col)| {
                    // A gap in the outer wall leads to no room.
                    let right = col == cols - 1 || has_wall_down(row, col + 1);
                    (right, row == rows - 1 || has_wall_across(row + 1, col))
                })
                .collect(),
            doorways: rooms().filter(has_doorway).map(|(row, col)| row * cols + col).collect(),
            marks: marks
                .map(|it| (usize::from(table.cells[it.0 * table.cols + it.1]), room_of(it)))
                .collect(),
        })
    }

    /// `given`, and the roles of all but the marks.
    pub fn with_strokes(&self, given: &GivenRoles, table: &Table) -> GivenRoles {
        let strokes = table.symbols.iter().filter_map(|symbol| {
            let role = match stroke(symbol.text, table.text_at(0, 0)) {
                Stroke::Mark => return None,
                Stroke::None => Role::Open,
                Stroke::Across | Stroke::Down | Stroke::Post => Role::Wall,
            };
            Some(Meaning { symbol: symbol.text.into(), role })
        });
        GivenRoles(given.0.iter().cloned().chain(strokes).collect())
    }

    /// The part that each room plays, from that of the marks in it.
    pub fn roles(&self, role_of: impl Fn(usize) -> Role) -> Vec<Role> {
        let mut roles = vec![Role::Open; self.rows * self.cols];
        for &(symbol, room) in &self.marks {
            if let role @ (Role::Start | Role::Goal) = role_of(symbol) {
                roles[room] = role;
            }
        }
        roles
    }
}
