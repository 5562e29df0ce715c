//! Move sets, and the order in which their moves are tried.

use crate::error::{Cause, InputError};
use crate::search::{Cost, UNIT};
use serde::Serialize;
use std::str::FromStr;

pub(super) const DIAGONAL: Cost = (std::f64::consts::SQRT_2 * UNIT as f64) as Cost;

/// The cost of crossing so many open rows and columns by octile moves.
#[inline]
pub(super) fn octile_cost(rows: usize, cols: usize) -> Cost {
    rows.max(cols) as Cost * UNIT + rows.min(cols) as Cost * (DIAGONAL - UNIT)
}

/// The cells that a walker can reach in one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Moves {
    /// Up, down, left and right.
    Orthogonal,
    /// Diagonals too, at the same cost; corners may be cut.
    King,
    /// Diagonals too, at a cost of √2; no corner is cut.
    Octile,
    /// A knight's jumps, which pass over walls.
    Knight,
}

impl Moves {
    pub(crate) const ALL: [Self; 4] = [Self::Orthogonal, Self::King, Self::Octile, Self::Knight];

    pub(crate) fn name(self) -> &'static str {
        ["orthogonal", "king", "octile", "knight"][self as usize]
    }
}

impl FromStr for Moves {
    type Err = InputError;

    fn from_str(name: &str) -> Result<Self, InputError> {
        let found = Self::ALL.into_iter().find(|moves| moves.name() == name);
        found.ok_or_else(|| Cause::BadValue { name: "moves", value: name.into() }.into())
    }
}

/// One move, as a change of position.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Way {
    pub floors: i8,
    pub rows: i8,
    pub cols: i8,
}

const fn way(rows: i8, cols: i8) -> Way {
    Way { floors: 0, rows, cols }
}

impl Way {
    pub(super) const DIAGONALS: [Self; 4] = [way(-1, -1), way(-1, 1), way(1, -1), way(1, 1)];
    pub(super) const STAIRS: [Self; 2] =
        [Self { floors: -1, rows: 0, cols: 0 }, Self { floors: 1, rows: 0, cols: 0 }];
    #[rustfmt::skip]
    pub(super) const JUMPS: [Self; 8] = [
        way(-2, -1), way(-2, 1), way(-1, -2), way(-1, 2),
        way(1, -2), way(1, 2), way(2, -1), way(2, 1),
    ];

    pub(super) fn is_diagonal(self) -> bool {
        (self.rows * self.cols).abs() == 1
    }

    pub(super) fn is_jump(self) -> bool {
        (self.rows * self.cols).abs() == 2
    }
}

/// The order of up, down, left and right, as their initials.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Order([u8; 4]);

impl Order {
    pub const MAZE: Self = Self(*b"UDLR");
    pub const PUZZLE: Self = Self(*b"URDL");

    pub fn ways(self) -> [Way; 4] {
        self.0.map(|initial| match initial {
            b'U' => way(-1, 0),
            b'D' => way(1, 0),
            b'L' => way(0, -1),
            _ => way(0, 1),
        })
    }

    pub fn initials(self) -> String {
        self.0.into_iter().map(char::from).collect()
    }
}

impl FromStr for Order {
    type Err = InputError;

    fn from_str(initials: &str) -> Result<Self, InputError> {
        match <[u8; 4]>::try_from(initials.as_bytes()) {
            Ok(order) if Self::MAZE.0.iter().all(|each| order.contains(each)) => Ok(Self(order)),
            _ => Err(Cause::BadValue { name: "order", value: initials.into() }.into()),
        }
    }
}
