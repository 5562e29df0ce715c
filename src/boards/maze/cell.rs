//! What a cell can hold.

/// The codes of the kinds of cell. They are stored in links, so they never change.
#[cfg_attr(feature = "wasm", wasm_bindgen::prelude::wasm_bindgen)]
pub enum CellCode {
    Wall = 0,
    Open = 1,
    Exit = 2,
    Source = 3,
    Hazard = 4,
    Lever = 5,
    Water = 6,
    FirstKey = 8,
    FirstDoor = 16,
    /// A room's thin walls. One with neither is `Open`.
    RightWall = 25,
    LowerWall = 26,
    BothWalls = 27,
    /// A cost, a height or a colour is this plus its number.
    FirstLevel = 32,
}

/// One byte a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(transparent)]
pub struct Cell(u8);

impl Cell {
    pub const WALL: Self = Self(CellCode::Wall as u8);
    pub const OPEN: Self = Self(CellCode::Open as u8);
    /// One of several goals. A lone start or goal is a position, not a kind of cell.
    pub const EXIT: Self = Self(CellCode::Exit as u8);
    pub const SOURCE: Self = Self(CellCode::Source as u8);
    pub const HAZARD: Self = Self(CellCode::Hazard as u8);
    pub const LEVER: Self = Self(CellCode::Lever as u8);
    /// It can be crossed and left, but not entered from land.
    pub const WATER: Self = Self(CellCode::Water as u8);
    pub const RED: Self = Self::level(0);
    pub const GREEN: Self = Self::level(1);
    pub const BLUE: Self = Self::level(2);
    /// A room with no wall, a right one, a lower one, and both.
    pub const ROOMS: [Self; 4] = [
        Self::OPEN,
        Self(CellCode::RightWall as u8),
        Self(CellCode::LowerWall as u8),
        Self(CellCode::BothWalls as u8),
    ];
    /// The margin that spaces put around a grid; never part of one.
    pub(super) const OUTSIDE: Self = Self(255);

    pub const KEY_KINDS: u8 = 6;
    const FIRST_KEY: u8 = CellCode::FirstKey as u8;
    const FIRST_DOOR: u8 = CellCode::FirstDoor as u8;

    /// `Maze::new` refuses a code that its rules do not have.
    pub(super) const fn from_code(code: u8) -> Self {
        Self(code)
    }

    #[inline(always)]
    pub const fn code(self) -> u8 {
        self.0
    }

    pub const fn key(kind: u8) -> Self {
        Self(Self::FIRST_KEY + kind)
    }

    pub const fn door(kind: u8) -> Self {
        Self(Self::FIRST_DOOR + kind)
    }

    pub const fn level(level: u8) -> Self {
        Self(CellCode::FirstLevel as u8 + level)
    }

    pub fn room(has_right_wall: bool, has_lower_wall: bool) -> Self {
        Self::ROOMS[usize::from(has_right_wall) + 2 * usize::from(has_lower_wall)]
    }

    pub fn has_right_wall(self) -> bool {
        self == Self::room(true, false) || self == Self::room(true, true)
    }

    pub fn has_lower_wall(self) -> bool {
        self == Self::room(false, true) || self == Self::room(true, true)
    }

    pub fn as_level(self) -> Option<u8> {
        self.0.checked_sub(CellCode::FirstLevel as u8).filter(|_| self != Self::OUTSIDE)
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
