//! Notes on states, in arrays that grow as higher states turn up.

use super::State;

/// A value for every state; the default until it is set.
#[derive(Default)]
pub struct Table<T>(Vec<T>);

impl<T: Copy + Default> Table<T> {
    #[inline]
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

impl Marks {
    #[inline]
    pub fn has(&mut self, state: State) -> bool {
        *self.0.at(state / 32) & (1 << (state % 32)) != 0
    }

    #[inline]
    pub fn set(&mut self, state: State) {
        *self.0.at(state / 32) |= 1 << (state % 32);
    }
}
