//! Which of a drawing's symbols mark the start and the goal, and the roles that a caller gives.

use super::terrain::{is_in, solidity};
use crate::boards::Symbols;
use crate::boards::maze::{Meaning, Role};
use crate::error::InputError;
use crate::text::chars::{characters, fold, number};
use crate::text::{BLANK_CELL, Source, Table, Value};

/// The symbols of a start, and those of the goal that goes with it, the likeliest first.
const PAIRS: [(&str, &str); 14] = [
    ("S", "EGFTDX"),
    ("s", "egftdx"),
    ("A", "B"),
    ("P", "GE."),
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

    /// A text may say `wall = X`. The caller's own word comes first.
    pub(super) fn with_named_wall(&self, source: &Source) -> Self {
        let named = source.named.iter().filter_map(|named| match &named.value {
            Value::Wall(symbol) if !self.has(Role::Wall) => {
                Some(Meaning { symbol: symbol.clone(), role: Role::Wall })
            }
            _ => None,
        });
        Self(self.0.iter().cloned().chain(named).collect())
    }

    pub(super) fn has(&self, role: Role) -> bool {
        self.0.iter().any(|it| it.role == role)
    }

    pub fn role_of(&self, symbol: &str) -> Option<Role> {
        self.0.iter().find(|it| it.symbol == symbol).map(|it| it.role)
    }
}

/// A role for each of a table's symbols, where one could be found.
#[derive(Clone)]
pub struct Roles {
    pub of: Vec<Option<Role>>,
    /// The start and the goal are one cell each, in a pair of symbols that is in common use.
    pub has_usual_marks: bool,
}

impl Roles {
    /// The given roles, and the marks. Walls and floor are left to `terrain`.
    pub fn of_marks(table: &Table, given: &GivenRoles) -> Self {
        let of = table.symbols.iter().map(|symbol| given.role_of(symbol.text)).collect();
        let mut roles = Self { of, has_usual_marks: false };
        if !roles.has(Role::Start) && !roles.has(Role::Goal) {
            roles.find_usual_marks(table);
        }
        roles.find_lone_marks(table);
        roles
    }

    pub fn has(&self, role: Role) -> bool {
        self.of.contains(&Some(role))
    }

    /// The symbols that have no role yet.
    pub fn free(&self) -> Vec<usize> {
        (0..self.of.len()).filter(|&symbol| self.of[symbol].is_none()).collect()
    }

    fn find_usual_marks(&mut self, table: &Table) {
        let free_among = |glyphs: &'static str| {
            characters(glyphs).filter_map(|it| table.symbol(it)).filter(|&it| self.of[it].is_none())
        };
        let has = |symbol| table.symbol(symbol).is_some();
        let others = table.symbols.len().saturating_sub(2);
        let may_be_goal = |&goal: &usize| match &table.symbols[goal] {
            // Among many numbers, a 2 and a 3 are just two more.
            it if it.text == "3" => {
                others == 2 && table.rows.len() > 1 && table.cells.len() > 4 && has("0") && has("1")
            }
            // `X` or `.` marks the goal only beside both a wall and a floor.
            it => others > 1 || solidity(it.text) == 0 && it.count == 1,
        };
        let pair = PAIRS.iter().find_map(|&(starts, goals)| {
            let start = free_among(starts).find(|&it| table.symbols[it].count == 1)?;
            let goal =
                free_among(goals).filter(may_be_goal).min_by_key(|&it| table.symbols[it].count)?;
            Some((start, goal))
        });
        if let Some((start, goal)) = pair {
            (self.of[start], self.of[goal]) = (Some(Role::Start), Some(Role::Goal));
            self.has_usual_marks = table.symbols[goal].count == 1;
        }
    }

    /// A symbol that occurs once, beside the walls and the floor, marks an end.
    fn find_lone_marks(&mut self, table: &Table) {
        let text = |symbol: usize| table.symbols[symbol].text;
        let is_terrain = |symbol: usize| match self.of[symbol] {
            None => table.symbols[symbol].count > 1 || text(symbol) == BLANK_CELL,
            role => matches!(role, Some(Role::Wall | Role::Open)),
        };
        let has_both_terrains = (0..self.of.len()).filter(|&it| is_terrain(it)).count() >= 2;
        let mut lone = self.free();
        lone.retain(|&it| {
            !is_terrain(it)
                && text(it).chars().count() == 1
                && (has_both_terrains || solidity(text(it)) == 0)
        });
        let usual_role = |symbol: usize| match text(symbol) {
            "2" | "3" => None,
            text if PAIRS.iter().any(|pair| is_in(pair.1, text)) => Some(Role::Goal),
            text if PAIRS.iter().any(|pair| is_in(pair.0, text)) => Some(Role::Start),
            _ => None,
        };
        match (&lone[..], self.has(Role::Start), self.has(Role::Goal)) {
            _ if lone.len() == self.of.len() => {}
            (&[first, second], false, false) => {
                let is_reversed = usual_role(first) == Some(Role::Goal)
                    || usual_role(second) == Some(Role::Start);
                let (start, goal) = if is_reversed { (second, first) } else { (first, second) };
                (self.of[start], self.of[goal]) = (Some(Role::Start), Some(Role::Goal));
            }
            (&[only], false, false) => self.of[only] = usual_role(only),
            (&[only], true, false) => self.of[only] = Some(Role::Goal),
            (&[only], false, true) => self.of[only] = Some(Role::Start),
            _ => {}
        }
    }
}
