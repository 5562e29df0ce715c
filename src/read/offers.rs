//! Which other rule sets are offered beside the one that a text is read under.

use super::candidates::{Candidate, Candidates};
use crate::registry::Rules;

/// The alternatives, and those of them that are rivals.
pub fn beside(winner: &Candidate, candidates: &Candidates) -> (Vec<Rules>, Vec<Rules>) {
    let mut offered = general_alternatives(winner, candidates);
    for candidate in
        candidates.ranked(|it| it.is_flawless() && it.is_suggested() && !it.is_general())
    {
        if offered.iter().chain([&winner]).all(|other| other.rules != candidate.rules) {
            offered.push(candidate);
        }
    }
    let rivals = offered.iter().filter(|it| is_rival(it, winner));
    (offered.iter().map(|it| it.rules).collect(), rivals.map(|it| it.rules).collect())
}

/// Whether its judge could have given the text as well as the winner's could.
fn is_rival(other: &Candidate, winner: &Candidate) -> bool {
    let is_named_for = |candidate: &Candidate| {
        let function = candidate.rules.judge().and_then(|judge| judge.function);
        let name = candidate.tables[0].array_name();
        name.is_some() && name == function.and_then(|it| it.parameters.first().copied())
    };
    other.is_judges_own()
        && !winner.fit.is_own_literal
        && (is_named_for(other) || !is_named_for(winner))
        && other.rules.is_within_bounds(&other.tables[0], &other.fit)
}

/// The judges who would give this very text and, unless one of those has a walk between open
/// cells, the other walks that do. Those that would only repeat an answer are left out.
fn general_alternatives<'c, 'a>(
    winner: &'c Candidate<'a>,
    candidates: &'c Candidates<'a>,
) -> Vec<&'c Candidate<'a>> {
    let ranked = candidates.ranked(|it| {
        it.is_flawless() && it.is_general() && it.is_suggested() && it.cut == winner.cut
    });
    let (mut listed, mut has_own_walk) = (Vec::<&Candidate>::new(), false);
    for (place, &candidate) in ranked.iter().enumerate() {
        let fit = &candidate.fit;
        if candidate.has_header() != ranked[0].has_header() {
            continue;
        }
        let is_likely = place == 0 || fit.is_own_form || fit.is_open_walk && !has_own_walk;
        let repeats = |other: &&Candidate| {
            other.rules == candidate.rules || candidate.rules.repeats(other.rules, fit.is_own_form)
        };
        if is_likely && !listed.iter().chain([&winner]).any(repeats) {
            listed.push(candidate);
        }
        has_own_walk |= fit.is_own_form && fit.is_open_walk;
    }
    listed
}
