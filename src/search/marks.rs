//! Notes on states, in arrays that grow as higher states turn up.

use super::{Ledger, State};

/// A value for every state; the default until it is set.
#[derive(Default)]
pub struct Table<T>(Vec<T>);

impl<T: Copy + Default> Table<T> {
    #[inline(always)]
    pub fn at(&mut self, state: State) -> &mut T {
        let index = state as usize;
        if index >= self.0.len() {
            self.grow(index);
        }
        &mut self.0[index]
    }

    #[cold]
    fn grow(&mut self, index: usize) {
        self.0.resize(index + 4096, T::default());
    }
}

/// One visited bit a state.
#[derive(Default)]
pub struct Marks(Table<u32>);

impl Ledger for Marks {
    const IS_LEAN: bool = false;

    #[inline(always)]
    fn has(&mut self, mark: State) -> bool {
        *self.0.at(mark / 32) >> (mark % 32) & 1 != 0
    }

    #[inline(always)]
    fn set(&mut self, mark: State) {
        *self.0.at(mark / 32) |= 1 << (mark % 32);
    }
}
