//! Property tests that draw the same sample on every run.

use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, RngSeed, TestRunner};

/// Tries `property` on `count` values. If it panics on one, fails with the smallest such value found.
#[track_caller]
pub fn check<S: Strategy>(seed: u64, count: u32, values: S, property: impl Fn(S::Value)) {
    let mut runner = TestRunner::new(ProptestConfig {
        cases: count,
        rng_seed: RngSeed::Fixed(seed),
        // The default generator is slow in an unoptimised build.
        rng_algorithm: RngAlgorithm::XorShift,
        max_shrink_iters: 4000,
        // The seed repeats a failure, so no file has to.
        failure_persistence: None,
        ..ProptestConfig::default()
    });
    let outcome = runner.run(&values, |value| {
        property(value);
        Ok(())
    });
    if let Err(failure) = outcome {
        panic!("{failure}");
    }
}
