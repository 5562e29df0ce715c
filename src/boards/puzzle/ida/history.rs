//! The last few moves of a path, and the moves that are not worth making after them.
//!
//! Undoing a move is one. Another is a sixth turn round a 2 × 2 square, since six turns one way
//! give the same board as six the other way: only the way that the search tries first is kept.

use crate::boards::puzzle::shape::{DIRECTIONS, opposite};

const MOVES: usize = 5;
const HISTORIES: usize = 1 << (2 * MOVES);

/// Two bits a move. Moves before the start read as 0, which starts no circle that is dropped.
#[derive(Clone, Copy, Default)]
pub struct History(u16);

impl History {
    #[inline(always)]
    pub const fn then(self, direction: usize) -> Self {
        Self(((self.0 as usize * DIRECTIONS + direction) % HISTORIES) as u16)
    }

    /// A bit for each direction that is worth trying next. A move must have been made.
    #[inline(always)]
    pub fn worthwhile(self) -> u8 {
        WORTHWHILE[usize::from(self.0) % HISTORIES]
    }
}

static WORTHWHILE: [u8; HISTORIES] = {
    let mut table = [0; HISTORIES];
    let mut history = 0;
    while history < HISTORIES {
        table[history] = !(1 << opposite(history % DIRECTIONS));
        history += 1;
    }
    // A circle's twin starts with its second move, so the one that starts higher comes later.
    let mut later_circles: &[_] = &[(1, 0), (2, 1), (3, 2), (3, 0)];
    while let &[(first, second), ref rest @ ..] = later_circles {
        let lap = History(0).then(first).then(second).then(opposite(first)).then(opposite(second));
        table[lap.then(first).0 as usize] &= !(1 << second);
        later_circles = rest;
    }
    table
};
