//! Random choices that come out the same natively and in wasm.

use fastrand::Rng;

/// A number below `count`. Of fastrand's draws, only `u32` ones are the same on both.
pub fn pick(random: &mut Rng, count: usize) -> usize {
    random.u32(..count as u32) as usize
}

#[cfg(feature = "check")]
pub fn one_of<T: Copy>(random: &mut Rng, items: &[T]) -> T {
    items[pick(random, items.len())]
}

#[cfg(feature = "check")]
pub fn chance(random: &mut Rng, percent: usize) -> bool {
    pick(random, 100) < percent
}

#[cfg(feature = "check")]
pub fn shuffle<T>(random: &mut Rng, items: &mut [T]) {
    for last in 1..items.len() {
        items.swap(last, pick(random, last + 1));
    }
}
