//! Random choices that come out the same natively and in wasm.

use fastrand::Rng;

/// A number below `count`. Of fastrand's draws, only `u32` ones are the same on both.
pub fn pick(random: &mut Rng, count: usize) -> usize {
    random.u32(..count as u32) as usize
}
