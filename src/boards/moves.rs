//! Move sets, and the order in which their moves are tried.

use crate::error::InputError;
use serde::{Deserialize, Serialize};
use std::str::FromStr;

/// The cells that a walker can reach in one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[derive(strum::EnumString, strum::IntoStaticStr)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", parse_err_ty = InputError, parse_err_fn = unknown)]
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

fn unknown(name: &str) -> InputError {
    InputError::bad_value("moves", name)
}

impl Moves {
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }
}

/// One move, as a change of position.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Move {
    pub floors: i8,
    pub rows: i8,
    pub cols: i8,
}

/// A move within a floor.
const fn flat(rows: i8, cols: i8) -> Move {
    Move { floors: 0, rows, cols }
}

impl Move {
    pub const DIAGONALS: [Self; 4] = [flat(-1, -1), flat(-1, 1), flat(1, -1), flat(1, 1)];
    pub const STAIRS: [Self; 2] =
        [Self { floors: -1, rows: 0, cols: 0 }, Self { floors: 1, rows: 0, cols: 0 }];
    #[rustfmt::skip]
    pub const JUMPS: [Self; 8] = [
        flat(-2, -1), flat(-2, 1), flat(-1, -2), flat(-1, 2),
        flat(1, -2), flat(1, 2), flat(2, -1), flat(2, 1),
    ];

    pub fn is_diagonal(self) -> bool {
        (self.rows * self.cols).abs() == 1
    }

    pub fn is_jump(self) -> bool {
        (self.rows * self.cols).abs() == 2
    }
}

/// The order of up, down, left and right, as their initials.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Order([u8; 4]);

impl Order {
    pub const MAZE: Self = Self(*b"UDLR");
    pub const PUZZLE: Self = Self(*b"URDL");

    pub fn all() -> impl Iterator<Item = Self> {
        let spelled =
            |number: u8| [0, 2, 4, 6].map(|shift| Self::MAZE.0[usize::from(number >> shift & 3)]);
        (0..=u8::MAX)
            .map(spelled)
            .filter(|it| Self::MAZE.0.iter().all(|each| it.contains(each)))
            .map(Self)
    }

    pub fn moves(self) -> [Move; 4] {
        self.0.map(|initial| match initial {
            b'U' => flat(-1, 0),
            b'D' => flat(1, 0),
            b'L' => flat(0, -1),
            _ => flat(0, 1),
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
            _ => Err(InputError::bad_value("order", initials)),
        }
    }
}
