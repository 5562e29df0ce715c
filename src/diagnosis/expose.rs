//! Finds a small input on which a mistake shows, by trying random ones of growing size.

use super::Inquiry;
use crate::input::Input;
use crate::mistakes::Mistake;
use crate::registry::Rules;
use fastrand::Rng;

/// Nothing where the mistake does not apply. The same rules always give the same input.
pub fn exposing_input(rules: Rules, mistake: Mistake) -> Option<Input> {
    let random = &mut Rng::with_seed(1);
    // Late marking only shows on a large open board, so it gets larger sizes and fewer tries.
    let (largest, tries) = if mistake == Mistake::MarksOnDequeue { (64, 30) } else { (32, 200) };
    (3..=largest)
        .flat_map(|side| std::iter::repeat_n(side, tries))
        .filter_map(|side| rules.random_problem(side, random))
        .take_while(|problem| problem.invites(mistake))
        .map(Input::from)
        .find(|input| shows_on(mistake, input))
}

fn shows_on(mistake: Mistake, input: &Input) -> bool {
    let report = Inquiry::of(vec![mistake], input.clone(), None).and_then(|mut it| it.finish());
    report.is_ok_and(|report| !report.trials[0].is_harmless)
}
