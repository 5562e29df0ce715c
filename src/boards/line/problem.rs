//! Two positions on a line, and the moves between them.

use super::catalogue::{LineRules, MoveSet};
#[cfg(feature = "wasm")]
use super::data::LineData;
use crate::boards::Overrides;
use crate::error::{ErrorDetail, InputError};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// A building's floors, from 1, and how far its lift goes at one press.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Lift {
    pub floors: u32,
    pub up: u32,
    pub down: u32,
}

/// A move takes x to `times * x + plus`.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct LineMove {
    pub times: i32,
    pub plus: i32,
    pub cost: u32,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "wasm", serde(into = "LineData", try_from = "LineData"))]
pub struct Line {
    rules: &'static LineRules,
    start: u32,
    goal: u32,
    lift: Option<Lift>,
}

impl Line {
    /// The largest number that an input may hold.
    pub const MAX_NUMBER: u32 = 10_000_000;

    pub fn new(
        rules: &'static LineRules,
        start: u32,
        goal: u32,
        lift: Option<Lift>,
    ) -> Result<Self, InputError> {
        if lift.is_some() != (rules.moves == MoveSet::Lift) {
            return Err(InputError::inapplicable("floors", rules.id));
        }
        let longest = lift.map_or(0, |lift| lift.floors.max(lift.up).max(lift.down));
        if start.max(goal).max(longest) > Self::MAX_NUMBER {
            return Err(ErrorDetail::NumberTooLarge { limit: Self::MAX_NUMBER }.into());
        }
        let line = Self { rules, start, goal, lift };
        for (name, position) in [("start", start), ("goal", goal)] {
            if !line.positions().contains(&position) {
                return Err(ErrorDetail::OffBoard { name }.into());
            }
        }
        Ok(line)
    }

    /// A line's ends are in its text, and it has no move sets to choose from.
    pub fn overridden(self, overrides: &Overrides) -> Result<Self, InputError> {
        let asked = [
            ("start", overrides.start.is_some()),
            ("goal", overrides.goal.is_some()),
            ("moves", overrides.moves.is_some()),
        ];
        match asked.into_iter().find(|&(_, is_asked)| is_asked) {
            Some((name, _)) => Err(InputError::inapplicable(name, self.rules.id)),
            None => Ok(self),
        }
    }

    pub fn rules(&self) -> &'static LineRules {
        self.rules
    }

    pub fn start(&self) -> u32 {
        self.start
    }

    pub fn goal(&self) -> u32 {
        self.goal
    }

    #[cfg(feature = "scene")]
    pub fn lift(&self) -> Option<Lift> {
        self.lift
    }

    /// The stretch that is searched. With doubling, a shortest path may pass the goal by one, and
    /// never needs more: doubling to further away is beaten by stepping back first.
    pub fn positions(&self) -> RangeInclusive<u32> {
        match self.lift {
            Some(lift) => 1..=lift.floors,
            None => 0..=self.start.max(self.goal + 1),
        }
    }

    /// Every move, in the order in which it is tried.
    pub fn moves(&self) -> Vec<LineMove> {
        let step = |plus| LineMove { times: 1, plus, cost: 1 };
        match (self.rules.moves, self.lift) {
            (MoveSet::StepOrDouble { doubling_cost }, _) => {
                vec![step(-1), step(1), LineMove { times: 2, plus: 0, cost: doubling_cost }]
            }
            (MoveSet::Lift, lift) => lift
                .iter()
                .flat_map(|lift| [step(lift.up as i32), step(-(lift.down as i32))])
                .collect(),
        }
    }
}

impl LineMove {
    pub fn apply(self, position: u32) -> Option<u32> {
        u32::try_from(i64::from(self.times) * i64::from(position) + i64::from(self.plus)).ok()
    }
}
