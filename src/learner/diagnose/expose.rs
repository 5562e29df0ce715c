//! Finds a small input on which a mistake shows.

use super::{Ending, Trial, right_plan};
use crate::boards::Rules;
use crate::search::mistakes::Mistake;
use crate::solve::Input;
use fastrand::Rng;
use std::iter::{repeat_n, successors};

/// Random boards are tried up to this side, and this many of each.
const LARGEST_SIDE: usize = 12;
const TRIES: usize = 400;

/// One that the judge could give; nothing where the mistake does not apply, or does no harm on
/// a small board. The same rules always give the same input.
pub fn exposing_input(rules: Rules, mistake: Mistake) -> Option<Input> {
    let random = &mut Rng::with_seed(1);
    // A single cell shows little, so it is the last resort.
    let sides = (2..=LARGEST_SIDE).chain([1]).flat_map(|side| repeat_n(side, TRIES));
    let mut small = sides.filter_map(|side| rules.random_problem(side, random)).peekable();
    // A slow dequeue shows only on a million cells.
    if !small.peek()?.mistake_applies(mistake) || mistake == Mistake::SlowDequeue {
        return None;
    }
    let exposes = |input: &Input| shows_on(mistake, input);
    if !mistake.wastes_time() && !mistake.only_overruns() {
        return small.map(Input::from).find(exposes);
    }
    // Time and stack run out on open boards, or where there are many sources.
    let mut scales: Vec<f64> =
        successors(Some(1.0), |it| Some(it / 1.2)).take_while(|&it| it > 0.004).collect();
    scales.reverse();
    let large = scales.into_iter().flat_map(|scale| {
        let mut cases: Vec<_> =
            [0, 1].into_iter().filter_map(|it| rules.large_case(it, scale)).collect();
        cases.sort_by_key(|case| case.bulk());
        cases
    });
    large.map(Input::from).find(exposes)
}

/// Whether a program with this mistake fails on this input.
pub fn shows_on(mistake: Mistake, input: &Input) -> bool {
    let right = Ending::of(input, right_plan(input));
    let wrong = Ending::of_mistake(input, mistake, &right);
    right.solution.is_some() && !Trial::new(input, mistake, &right, wrong, None).is_harmless
}
