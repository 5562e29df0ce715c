//! The rules of a maze that belongs to no judge: data that a user can write.

use super::{Cell, Goal, Mechanics, Origin};
use crate::error::InputError;
use crate::search::engine::Count;
use crate::text::{Layout, MAX_SYMBOLS};
use serde::{Deserialize, Serialize};

/// The id of the rule set whose mazes have a description.
pub const DESCRIBED: &str = "maze";

const MAX_SYMBOL_BYTES: usize = 64;

/// The part that a symbol plays.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[derive(strum::EnumString, strum::IntoStaticStr)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    Wall,
    Open,
    Start,
    Goal,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Meaning {
    pub symbol: String,
    pub role: Role,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Description {
    /// Where several symbols play one part, the first is the one that is written.
    pub symbols: Vec<Meaning>,
    #[cfg_attr(feature = "wasm", tsify(type = r#""moves" | "cells" | "regions" | "spread""#))]
    pub count: Count,
    pub layout: Layout,
}

impl Default for Description {
    fn default() -> Self {
        Self { symbols: Vec::new(), count: Count::Moves, layout: Layout::Joined }
    }
}

impl Description {
    pub(super) fn check(&self) -> Result<(), InputError> {
        let is_sound = |it: &Meaning| {
            (1..=MAX_SYMBOL_BYTES).contains(&it.symbol.len()) && !it.symbol.contains(['\n', '\r'])
        };
        if self.symbols.len() > MAX_SYMBOLS || !self.symbols.iter().all(is_sound) {
            return Err(InputError::inapplicable("symbols", DESCRIBED));
        }
        if !matches!(self.count, Count::Moves | Count::Cells | Count::Regions | Count::Spread) {
            return Err(InputError::bad_value("count", self.count.into()));
        }
        if !self.layout.is_table() && self.layout != Layout::ThinWalls {
            return Err(InputError::bad_value("layout", self.layout.into()));
        }
        Ok(())
    }

    /// A walk without a lone start begins at every source, and one without a lone goal ends at any
    /// exit.
    pub(super) fn mechanics(&self, has_start: bool, has_goal: bool) -> Mechanics {
        match self.count {
            Count::Regions => Mechanics::REGIONS,
            Count::Spread => Mechanics::FLOOD,
            _ => Mechanics {
                origin: if has_start { Origin::Start } else { Origin::Sources },
                goal: if has_goal { Goal::Cell } else { Goal::AnyExit },
                ..Mechanics::WALK
            },
        }
    }

    /// The kinds of cell that a board may hold.
    pub(super) fn cells(&self, mechanics: Mechanics) -> Vec<Cell> {
        let kinds = [
            (Cell::OPEN, true),
            (Cell::WALL, self.layout != Layout::ThinWalls),
            (Cell::SOURCE, mechanics.origin == Origin::Sources),
            (Cell::EXIT, mechanics.goal == Goal::AnyExit),
        ];
        kinds.into_iter().filter_map(|(cell, is_allowed)| is_allowed.then_some(cell)).collect()
    }

    #[cfg(feature = "scene")]
    pub(super) fn symbol(&self, role: Role) -> Option<&str> {
        self.symbols.iter().find(|it| it.role == role).map(|it| &*it.symbol)
    }

    /// For a part that the text had no symbol for: a usual one that means nothing else here.
    #[cfg(feature = "scene")]
    pub fn symbol_or_usual(&self, role: Role) -> &str {
        let usual = match role {
            Role::Wall => ["#", "X", "█"],
            Role::Open => [".", "_", "░"],
            Role::Start => ["S", "A", "▶"],
            Role::Goal => ["E", "B", "◆"],
        };
        let is_free = |symbol: &&str| self.symbols.iter().all(|it| it.symbol != *symbol);
        self.symbol(role).or(usual.into_iter().find(is_free)).unwrap_or("?")
    }
}
