//! What a cell can hold.

/// One byte a cell. The values are stored in links, so they never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(transparent)]
pub struct Cell(pub u8);

impl Cell {
    pub const WALL: Self = Self(0);
    pub const OPEN: Self = Self(1);
    /// One of several goals. A lone start or goal is a position, not a kind of cell.
    pub const EXIT: Self = Self(2);
    pub const SOURCE: Self = Self(3);
    pub const HAZARD: Self = Self(4);
    pub const LEVER: Self = Self(5);
    /// The margin that spaces put around a grid; never part of one.
    pub(super) const OUTSIDE: Self = Self(255);

    pub const KEY_KINDS: u8 = 6;
    const FIRST_KEY: u8 = 8;
    const FIRST_DOOR: u8 = 16;

    pub const fn key(kind: u8) -> Self {
        Self(Self::FIRST_KEY + kind)
    }

    pub const fn door(kind: u8) -> Self {
        Self(Self::FIRST_DOOR + kind)
    }

    /// The key that is picked up here. A lever is a key that opens only the goal.
    pub fn as_key(self) -> Option<u8> {
        if self == Self::LEVER { Some(0) } else { self.kind_from(Self::FIRST_KEY) }
    }

    pub fn as_door(self) -> Option<u8> {
        self.kind_from(Self::FIRST_DOOR)
    }

    fn kind_from(self, first: u8) -> Option<u8> {
        self.0.checked_sub(first).filter(|&kind| kind < Self::KEY_KINDS)
    }
}
