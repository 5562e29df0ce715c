//! Notes on states, in arrays that grow as higher states turn up.

use super::State;

pub trait VisitedSet {
    fn contains(&self, state: State) -> bool;
    fn insert(&mut self, state: State);
}

/// A value for every state; the default until it is set.
#[derive(Default)]
pub struct Table<T>(Vec<T>);

impl<T: Copy + Default> Table<T> {
    #[inline(always)]
    pub fn get(&self, state: State) -> T {
        self.0.get(state as usize).copied().unwrap_or_default()
    }

    #[inline(always)]
    pub fn get_mut(&mut self, state: State) -> &mut T {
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

/// One bit a state.
#[derive(Default)]
pub struct BitSet(Table<u32>);

impl VisitedSet for BitSet {
    #[inline(always)]
    fn contains(&self, state: State) -> bool {
        self.0.get(state / 32) >> (state % 32) & 1 != 0
    }

    #[inline(always)]
    fn insert(&mut self, state: State) {
        *self.0.get_mut(state / 32) |= 1 << (state % 32);
    }
}
