//! The classic mistakes that fit all that a program was seen to do.

use super::sample::{FailureKind, Observation};
use super::{Outcome, compare};
use crate::boards::Order;
use crate::learner::diagnose::{Ending, Symptom, applicable_mistakes, mistaken_plan, shows_on};
use crate::search::mistakes::Mistake;
use crate::text::Field;

/// What runtimes say when the stack gives out.
const STACK_ERRORS: [&str; 4] = ["recursion", "stackoverflow", "stack-overflow", "call stack"];
/// With fewer entries than this, a stack gives out only where the recursion never ends.
const DEEP: u64 = 300;
/// No machine finishes a search that blows up on a board where BFS queues this many entries.
const LARGE_SEARCH: u64 = 900;

/// The mistakes, and the order of neighbours that the first of them needs, if not the usual one.
pub fn likely(failure: &Observation, seen: &[Observation]) -> (Vec<Mistake>, Option<Order>) {
    let applicable_mistakes = applicable_mistakes(&failure.sample.input);
    match &failure.outcome {
        Outcome::Finished { .. } => {
            let fits: Vec<_> = applicable_mistakes
                .filter_map(|it| Some((it, fitting_order(it, failure, seen)?)))
                .collect();
            if fits.is_empty() && takes_detours(failure, seen) {
                return (vec![Mistake::UsesStack], None);
            }
            if fits.is_empty() && spreads_in_turn(failure, seen) {
                return (vec![Mistake::SingleSource], None);
            }
            (fits.iter().map(|fit| fit.0).collect(), fits.first().and_then(|fit| fit.1))
        }
        Outcome::TimedOut => {
            (applicable_mistakes.filter(|&it| explains_slowness(it, failure, seen)).collect(), None)
        }
        Outcome::Crashed { message, .. } => {
            (crash_causes(&message.to_ascii_lowercase(), failure, seen), None)
        }
        Outcome::Flooded { .. } | Outcome::Skipped => (Vec::new(), None),
    }
}

/// The order under which a program with this mistake prints what this one did, on every run.
fn fitting_order(
    mistake: Mistake,
    failure: &Observation,
    seen: &[Observation],
) -> Option<Option<Order>> {
    let case = failure.sample.input.first();
    let has_orders = (mistake.depends_on_order() || prints_path(failure)) && case.order().is_some();
    let mut orders = [None].into_iter().chain(Order::all().filter(|_| has_orders).map(Some));
    orders.find(|&order| {
        let fits = |run| prints_alike(mistake, order, run);
        !mistake.only_overruns() && fits(failure) && seen.iter().all(fits)
    })
}

/// Which of several paths is printed, a safe one or not, depends on the order under any mistake.
fn prints_path(run: &Observation) -> bool {
    let Outcome::Finished { output, .. } = &run.outcome else { return false };
    let words: Vec<String> = output.split_ascii_whitespace().map(String::from).collect();
    run.sample.input.first().accepts_path(&words, run.sample.right.answer).is_some()
}

fn prints_alike(mistake: Mistake, order: Option<Order>, run: &Observation) -> bool {
    let (Outcome::Finished { output, .. }, sample) = (&run.outcome, &run.sample) else {
        return true;
    };
    let Ok(input) = sample.input.clone().reordered(order) else { return false };
    let Some(wrong) = Ending::of(&input, mistaken_plan(&input, mistake)).solution else {
        return false;
    };
    let is_accepted = compare::is_accepted(&input, &sample.right, &wrong.output);
    let is_alike = Symptom::printed(output).comes_from(mistake, &wrong);
    match run.fault {
        None => is_accepted || (is_alike && mistake == Mistake::TimePerDequeue),
        Some(_) => is_alike && (!is_accepted || mistake == Mistake::TimePerDequeue),
    }
}

/// Whether every wrong output is too long a way, on a board whose orders were not all tried, and
/// where a stack goes wrong too.
fn takes_detours(failure: &Observation, seen: &[Observation]) -> bool {
    let is_detour = |run: &Observation| match (&run.outcome, run.sample.input.cases()) {
        (Outcome::Finished { output, .. }, [case]) if run.fault.is_some() => {
            Symptom::printed(output).is_untried_detour(case, &run.sample.right)
        }
        _ => true,
    };
    let mut failures = seen.iter().filter(|run| run.fault == Some(FailureKind::Wrong));
    failure.sample.input.first().mistake_applies(Mistake::UsesStack)
        && seen.iter().all(is_detour)
        && failures.any(|run| is_far_off(run) && shows_on(Mistake::UsesStack, &run.sample.input))
}

/// Whether it seems to search from one source after another. Where each source is walled off from
/// the rest that is right, so it fails only on some of the boards that one source alone fails on.
fn spreads_in_turn(failure: &Observation, seen: &[Observation]) -> bool {
    let mut failures = seen.iter().filter(|run| run.fault.is_some());
    failure.sample.input.first().mistake_applies(Mistake::SingleSource)
        && prints_alike(Mistake::SingleSource, None, failure)
        && failures.all(|run| shows_on(Mistake::SingleSource, &run.sample.input))
}

/// A move that is missing or wrong makes a way a little longer; a stack makes it much longer.
fn is_far_off(run: &Observation) -> bool {
    let Outcome::Finished { output, .. } = &run.outcome else { return false };
    output.trim().parse::<u32>().is_ok_and(|it| f64::from(it) >= 2.0 * run.sample.right.answer)
}

fn explains_slowness(mistake: Mistake, slow: &Observation, seen: &[Observation]) -> bool {
    let would_have_failed = |run: &Observation| {
        mistake != Mistake::SlowDequeue
            && run.sample.queued >= LARGE_SEARCH
            && shows_on(mistake, &run.sample.input)
    };
    mistake.wastes_time()
        && shows_on(mistake, &slow.sample.input)
        && !seen.iter().any(would_have_failed)
}

fn crash_causes(message: &str, crash: &Observation, seen: &[Observation]) -> Vec<Mistake> {
    let input = &crash.sample.input;
    if STACK_ERRORS.iter().any(|it| message.contains(it)) {
        return Vec::from_iter((crash.sample.queued >= DEEP).then_some(Mistake::DeepRecursion));
    }
    if message.contains("memory") {
        return applicable_mistakes(input)
            .filter(|&it| it == Mistake::MarksOnDequeue && shows_on(it, input))
            .collect();
    }
    // It fails on oblong boards alone, and passes one only where the search ends at once.
    let shapes = |run: &Observation| {
        let sizes = run.sample.input.cases().iter().map(|case| case.size());
        sizes.map(|it| it.rows.cmp(&it.cols)).filter(|it| it.is_ne()).collect::<Vec<_>>()
    };
    let fits = |run: &Observation| match run.fault {
        Some(_) => !shapes(run).is_empty(),
        None => shapes(run).is_empty() || run.sample.queued < 8,
    };
    let is_swap = input.rules().form().has(Field::Rows) && seen.iter().all(fits);
    Vec::from_iter(is_swap.then_some(Mistake::SwapsRowsCols))
}
