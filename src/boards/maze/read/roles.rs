//! Which of a drawing's symbols are walls, floor, the start and the goal.

use super::ends::{LEAST_WALLED_SIDE, openings};
use crate::boards::Symbols;
use crate::boards::maze::{Meaning, Role};
use crate::error::InputError;
use crate::text::chars::{characters, fold, number};
use crate::text::drawing::{BLANK, Drawing};

/// What people draw walls with, the most solid first, and floor with, the emptiest first.
const WALLS: &str = "█▓▒■⬛◼◾▪🧱🟫🌲🌳#%벽WwXx@*+|1";
const FLOORS: &str = " .·□⬜◻◽▫░_-길oO0";
/// The symbols of a start, and those of the goal that goes with it, the likeliest first.
const PAIRS: [(&str, &str); 14] = [
    ("S", "EGFTDX"),
    ("s", "egftdx"),
    ("A", "B"),
    ("P", ".GE"),
    ("e", "x"),
    ("E", "X"),
    ("M", "CE"),
    ("R", "G"),
    ("@", "$"),
    ("2", "3"),
    ("시출", "끝도"),
    ("🟩🟢", "🟥🔴"),
    ("🐭🐁", "🧀"),
    ("🚶🏃🙂😀🤖", "🏁🚩🚪🏠⭐"),
];

/// The roles that a caller knows. Any other symbol's is inferred.
#[derive(Default)]
pub struct GivenRoles(pub(super) Vec<Meaning>);

impl GivenRoles {
    /// The symbols are folded as the text is.
    #[cfg(feature = "page")]
    pub fn new(meanings: impl IntoIterator<Item = Meaning>) -> Self {
        let folded = |it: Meaning| Meaning { symbol: fold(&it.symbol).into(), ..it };
        Self(meanings.into_iter().map(folded).collect())
    }

    /// Each character of a part is a symbol, and so is a negative number.
    pub fn of_option(symbols: &Symbols) -> Result<Self, InputError> {
        let Symbols { wall, open, start, goal } = symbols;
        let mut given = Self::default();
        for (part, role) in
            [(wall, Role::Wall), (open, Role::Open), (start, Role::Start), (goal, Role::Goal)]
        {
            let part = fold(part.as_deref().unwrap_or_default());
            let is_negative = part.strip_prefix('-').and_then(number).is_some();
            for symbol in if is_negative { vec![&*part] } else { characters(&part).collect() } {
                if given.role_of(symbol).is_some_and(|other| other != role) {
                    return Err(InputError::bad_value("symbols", symbol));
                }
                if given.role_of(symbol).is_none() {
                    given.0.push(Meaning { symbol: symbol.into(), role });
                }
            }
        }
        Ok(given)
    }

    pub(super) fn has(&self, role: Role) -> bool {
        self.0.iter().any(|it| it.role == role)
    }

    pub(super) fn role_of(&self, symbol: &str) -> Option<Role> {
        self.0.iter().find(|it| it.symbol == symbol).map(|it| it.role)
    }
}

/// A role for each of a drawing's symbols, where one could be found.
pub struct Roles {
    pub of: Vec<Option<Role>>,
    /// The start and the goal are one cell each, in a pair of symbols that is in common use.
    pub has_usual_marks: bool,
}

fn is_in(glyphs: &str, symbol: &str) -> bool {
    symbol.chars().nth(1).is_none() && glyphs.contains(symbol)
}

pub fn is_line(symbol: &str) -> bool {
    is_in("+-|", symbol) || symbol.starts_with(|it| matches!(it, '─'..='╿'))
}

/// Above 0 for what looks like a wall, below for floor, and 0 for any other symbol.
pub fn solidity(symbol: &str) -> isize {
    let from_end = |glyphs: &str| {
        glyphs
            .find(symbol)
            .filter(|_| is_in(glyphs, symbol))
            .map(|at| (glyphs.len() - at).cast_signed())
    };
    from_end(WALLS).or(from_end(FLOORS).map(|it| -it)).unwrap_or(is_line(symbol).into())
}

impl Roles {
    /// `open_cell` is a cell that is known to be open.
    pub fn infer(drawing: &Drawing, given: &GivenRoles, open_cell: Option<usize>) -> Self {
        let of = drawing.symbols.iter().map(|symbol| given.role_of(symbol.text)).collect();
        let mut roles = Self { of, has_usual_marks: false };
        if !roles.has(Role::Start) && !roles.has(Role::Goal) {
            roles.find_usual_marks(drawing);
        }
        roles.find_lone_marks(drawing);
        roles.find_terrain(drawing, open_cell);
        roles
    }

    pub fn has(&self, role: Role) -> bool {
        self.of.contains(&Some(role))
    }

    /// The symbols that have no role yet.
    fn free(&self) -> Vec<usize> {
        (0..self.of.len()).filter(|&symbol| self.of[symbol].is_none()).collect()
    }

    fn find_usual_marks(&mut self, drawing: &Drawing) {
        let find = |glyphs: &'static str| {
            let each = characters(glyphs).filter_map(|it| drawing.index_of(it));
            each.filter(|&symbol| self.of[symbol].is_none())
        };
        let has = |symbol| drawing.index_of(symbol).is_some();
        let others = drawing.symbols.len().saturating_sub(2);
        let pair = PAIRS.iter().find_map(|&(starts, goals)| {
            let start = find(starts).find(|&it| drawing.symbols[it].count == 1)?;
            let goal = find(goals).find(|&goal| {
                let symbol = &drawing.symbols[goal];
                // `X` or `.` marks the goal only beside both a wall and a floor.
                let may_be_terrain = solidity(symbol.text) != 0 || symbol.count > 1;
                // Among many numbers, a 2 and a 3 are just two more.
                if symbol.text == "3" {
                    others == 2 && drawing.rows > 1 && has("0") && has("1")
                } else {
                    !may_be_terrain || others > 1
                }
            })?;
            Some((start, goal))
        });
        if let Some((start, goal)) = pair {
            (self.of[start], self.of[goal]) = (Some(Role::Start), Some(Role::Goal));
            self.has_usual_marks = drawing.symbols[goal].count == 1;
        }
    }

    /// A symbol that occurs once, beside the walls and the floor, marks an end.
    fn find_lone_marks(&mut self, drawing: &Drawing) {
        let is_terrain = |symbol: usize| match self.of[symbol] {
            None => drawing.symbols[symbol].count > 1,
            role => matches!(role, Some(Role::Wall | Role::Open)),
        };
        let terrain = (0..self.of.len()).filter(|&symbol| is_terrain(symbol)).count();
        let mut lone = self.free();
        lone.retain(|&symbol| {
            let text = drawing.symbols[symbol].text;
            !is_terrain(symbol)
                && text != BLANK
                && text.chars().count() == 1
                && (terrain >= 2 || solidity(text) == 0)
        });
        let usual_role = |symbol: usize| {
            let text = drawing.symbols[symbol].text;
            let is_letter_or_picture = !text.starts_with(|it: char| it.is_ascii_digit());
            let is_goal = PAIRS.iter().any(|pair| is_in(pair.1, text));
            let is_start = PAIRS.iter().any(|pair| is_in(pair.0, text));
            let role = if is_goal { Role::Goal } else { Role::Start };
            ((is_start || is_goal) && is_letter_or_picture).then_some(role)
        };
        let has_terrain_left = lone.len() < self.of.len();
        match (&lone[..], self.has(Role::Start), self.has(Role::Goal)) {
            (&[first, second], false, false) if has_terrain_left => {
                let is_reversed = usual_role(first) == Some(Role::Goal)
                    || usual_role(second) == Some(Role::Start);
                let (start, goal) = if is_reversed { (second, first) } else { (first, second) };
                (self.of[start], self.of[goal]) = (Some(Role::Start), Some(Role::Goal));
            }
            (&[only], false, false) if has_terrain_left => self.of[only] = usual_role(only),
            (&[only], true, false) => self.of[only] = Some(Role::Goal),
            (&[only], false, true) => self.of[only] = Some(Role::Start),
            _ => {}
        }
    }

    fn find_terrain(&mut self, drawing: &Drawing, open_cell: Option<usize>) {
        let text = |symbol: usize| drawing.symbols[symbol].text;
        let free = self.free();
        let solidity_of = |symbol: &usize| solidity(text(*symbol));
        let Some(emptiest) = free.iter().copied().min_by_key(solidity_of) else { return };
        let fullest = free.iter().copied().max_by_key(solidity_of).unwrap_or(emptiest);
        match (&free[..], self.has(Role::Wall), self.has(Role::Open)) {
            // Where the caller names the floor alone, all else is wall, and the other way round.
            (_, false, true) => free.iter().for_each(|&it| self.of[it] = Some(Role::Wall)),
            (_, true, false) => free.iter().for_each(|&it| self.of[it] = Some(Role::Open)),
            (&[only], false, false) => {
                let is_wall = solidity(text(only)) > 0 && text(only) != "1";
                self.of[only] = Some(if is_wall { Role::Wall } else { Role::Open });
            }
            (&[_, _], false, false) => {
                let is_toss_up = [text(emptiest), text(fullest)] == ["0", "1"]
                    || solidity(text(emptiest)) == solidity(text(fullest));
                let pair = [emptiest, fullest];
                let open =
                    if is_toss_up { self.open_of(pair, drawing, open_cell) } else { emptiest };
                self.of[emptiest + fullest - open] = Some(Role::Wall);
                self.of[open] = Some(Role::Open);
            }
            _ => self.find_mixed_terrain(drawing, [emptiest, fullest]),
        }
    }

    /// Among three symbols or more, only the plainest get a role: a `*` may be a wall, or a path
    /// that a solver has drawn in.
    fn find_mixed_terrain(&mut self, drawing: &Drawing, [emptiest, fullest]: [usize; 2]) {
        let has_lines = drawing.index_of("|").is_some();
        let (has_wall, has_floor) = (self.has(Role::Wall), self.has(Role::Open));
        for symbol in self.free() {
            let text = drawing.symbols[symbol].text;
            let is_line = is_line(text) && (has_lines || !text.is_ascii());
            if is_line || solidity(text) > 0 && symbol == fullest && !has_wall {
                self.of[symbol] = Some(Role::Wall);
            } else if is_in(" .·", text) || solidity(text) < 0 && symbol == emptiest && !has_floor
            {
                self.of[symbol] = Some(Role::Open);
            }
        }
    }

    /// Which of two symbols is the floor, where either could be. The first is, unless the board
    /// says otherwise.
    fn open_of(&self, pair: [usize; 2], drawing: &Drawing, open_cell: Option<usize>) -> usize {
        let symbol_at = |cell: usize| usize::from(drawing.cells[cell]);
        let (rows, cols) = (drawing.rows, drawing.cols);
        let is_walled_against = |&open: &usize| {
            let is_large = rows.min(cols) >= LEAST_WALLED_SIDE;
            let gaps = openings(rows, cols, |cell| symbol_at(cell) == open);
            let width: usize = gaps.iter().map(Vec::len).sum();
            let is_corner_open = [0, rows * cols - 1].iter().all(|&it| symbol_at(it) == open);
            !is_corner_open
                && width <= 2
                && rows.min(cols) >= 3
                && (is_large || open == pair[0] && width == 2)
        };
        let marks: Vec<usize> =
            (0..rows * cols).filter(|&it| self.of[symbol_at(it)].is_some()).take(2).collect();
        let touches_marks = |&open: &usize| {
            let touches = |&mark: &usize| {
                let (row, col) = (mark / cols, mark % cols);
                let around = [
                    (row.wrapping_sub(1), col),
                    (row + 1, col),
                    (row, col.wrapping_sub(1)),
                    (row, col + 1),
                ];
                around.iter().any(|&(row, col)| {
                    row < rows && col < cols && symbol_at(row * cols + col) == open
                })
            };
            !marks.is_empty() && marks.iter().all(touches)
        };
        let on = |cell: Option<usize>| cell.map(symbol_at).filter(|symbol| pair.contains(symbol));
        on(open_cell)
            .or_else(|| pair.into_iter().find(is_walled_against))
            .or_else(|| pair.into_iter().find(touches_marks))
            .or_else(|| on(Some(0).filter(|_| marks.is_empty())))
            .unwrap_or(pair[0])
    }
}
