//! The orders in which a group's tiles can be met when reading the board row by row.

use crate::boards::puzzle::permutation::{Permutation, factorial, rank, unrank};

/// The most tiles that a group may hold.
pub const MAX_GROUP: usize = 7;

/// Numbers the orders of `size` tiles, and tabulates how a move changes that number.
pub struct Orders {
    size: usize,
    /// By order and member: how many members come before it.
    places: Vec<Permutation>,
    /// The `(from, to)` of each shift that has been asked for.
    shifts: Vec<(u8, u8)>,
    /// Where each order goes, a row for each shift.
    shifted: Vec<u16>,
}

impl Orders {
    /// The shift of a tile that passes no other, as in every sideways move.
    pub const KEEP: usize = 0;

    pub fn new(size: usize) -> Self {
        let count = factorial(size);
        Self {
            size,
            places: (0..count).map(|order| unrank(order, size)).collect(),
            shifts: vec![(0, 0)],
            shifted: (0..count as u16).collect(),
        }
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        self.places.len()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.places) + size_of_val(&*self.shifted)
    }

    /// How many members come before `member` in `order`.
    #[inline(always)]
    pub fn place(&self, order: u16, member: u8) -> usize {
        self.places[usize::from(order)][usize::from(member) % size_of::<Permutation>()].into()
    }

    /// Numbers the shift that takes the tile in place `from` to place `to`.
    pub fn shift(&mut self, from: u8, to: u8) -> usize {
        if from == to {
            return Self::KEEP;
        }
        if let Some(known) = self.shifts.iter().position(|&shift| shift == (from, to)) {
            return known;
        }
        for places in &self.places {
            let moved = places.map(|place| {
                let closed_up = place - u8::from(place > from);
                if place == from { to } else { closed_up + u8::from(closed_up >= to) }
            });
            self.shifted.push(rank(&moved[..self.size]));
        }
        self.shifts.push((from, to));
        self.shifts.len() - 1
    }

    /// What `shift` makes of `order`.
    #[inline(always)]
    pub fn shifted(&self, shift: usize, order: u16) -> u16 {
        self.shifted[shift * self.count() + usize::from(order)]
    }
}
