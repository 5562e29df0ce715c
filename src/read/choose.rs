//! Which of the rule sets a text is read under, and which others are offered.

use super::fault::{Fallible, Fault};
use super::fit::{Fit, Merits};
use super::table::Table;
use super::{Choice, Reading};
use crate::registry::{BoardKind, Rules};
use std::ptr;

struct Candidate<'t, 'a> {
    table: &'t Table<'t, 'a>,
    rules: Rules,
    merits: Merits,
    /// Lower is likelier. The order of the rule sets breaks ties.
    rank: u64,
}

pub fn choose<'a>(tables: &[Table<'_, 'a>], choice: Choice) -> Fallible<'a, Reading> {
    let candidates = ranked(tables, choice);
    let likeliest = candidates.iter().find(|it| !it.merits.is_far_fetched);
    let best = match choice {
        Choice::Exactly(rules) | Choice::Prefer(rules) => {
            let asked = candidates.iter().find(|it| it.rules == rules);
            asked.filter(|it| matches!(choice, Choice::Exactly(_)) || it.can_stay()).or(likeliest)
        }
        Choice::Detect | Choice::Kind(_) => likeliest,
    };
    let best = best.ok_or_else(Fault::no_board)?;
    let problem = Fit::build(best.table, best.rules)?;
    Ok(Reading {
        input: problem.into(),
        alternatives: alternatives(&candidates, likeliest.unwrap_or(best), best.rules),
    })
}

/// Every table under every rule set, the likeliest first.
fn ranked<'t, 'a>(tables: &'t [Table<'t, 'a>], choice: Choice) -> Vec<Candidate<'t, 'a>> {
    let mut candidates: Vec<Candidate> = Vec::new();
    for rules in Rules::all().filter(|it| !it.form().is_last_resort) {
        if matches!(choice, Choice::Kind(kind) if kind != rules.kind()) {
            continue;
        }
        for table in tables {
            let merits = Fit::merits(table, rules);
            let by_weight = [
                table.has_header(),
                merits.is_classic,
                merits.is_classic && rules.form().layout.is_array() == table.is_array(),
                merits.is_own_form,
                merits.is_open,
            ];
            let rank = by_weight
                .iter()
                .fold(merits.flaws as u64, |rank, &merit| 2 * rank + u64::from(!merit));
            let place = candidates.iter().take_while(|other| other.rank <= rank).count();
            candidates.insert(place, Candidate { table, rules, merits, rank });
        }
    }
    candidates
}

impl Candidate<'_, '_> {
    /// Preferred rules give way when a judge's puzzle changes its size, or when the text names a
    /// value that they would ignore.
    fn can_stay(&self) -> bool {
        let is_harmless = self.rules.kind() == BoardKind::Maze && self.table.argument.is_none();
        self.merits.flaws == 0 && (!self.merits.is_far_fetched || is_harmless)
    }
}

/// The judges who would give this very text and, unless one of those has a walk between open
/// cells, the other walks that do. Those that would only repeat an answer are left out.
fn alternatives(candidates: &[Candidate], likeliest: &Candidate, chosen: Rules) -> Vec<Rules> {
    let (mut listed, mut has_own_walk) = (Vec::new(), false);
    for candidate @ Candidate { table, rules, merits, .. } in candidates {
        if merits.flaws > 0
            || merits.is_far_fetched
            || table.has_header() != likeliest.table.has_header()
        {
            continue;
        }
        let is_new = |other: &Rules| match (other, rules) {
            (Rules::Maze(a), Rules::Maze(b)) if !merits.is_own_form => !a.asks_same_as(b),
            (Rules::Puzzle(_), Rules::Puzzle(_)) => false,
            _ => other != rules,
        };
        let is_likely =
            merits.is_own_form || merits.is_open && !has_own_walk || ptr::eq(candidate, likeliest);
        if is_likely && is_new(&chosen) && listed.iter().all(is_new) {
            listed.push(*rules);
        }
        has_own_walk |= merits.is_own_form && merits.is_open;
    }
    listed
}
