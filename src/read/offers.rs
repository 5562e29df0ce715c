//! Which other rule sets are offered beside the one that a text is read under.

use super::candidates::{Candidate, Candidates};
use crate::boards::Rules;
use crate::boards::maze::{LEAST_WALLED_SIDE, doorways};
use crate::text::Fit;

pub struct Offers {
    /// The other rule sets that the text fits, the likeliest first.
    pub alternatives: Vec<Rules>,
    /// Those of them that are as likely to be meant as the winner.
    pub rivals: Vec<Rules>,
}

pub fn beside(winner: &Candidate, candidates: &Candidates) -> Offers {
    let mut offered = general_alternatives(winner, candidates);
    for candidate in
        candidates.ranked(|it| it.is_flawless() && it.is_suggested() && !it.is_general())
    {
        if offered.iter().chain([&winner]).all(|other| other.rules != candidate.rules) {
            offered.push(candidate);
        }
    }
    let rivals = offered.iter().filter(|it| is_rival(it, winner));
    let mut offers = Offers {
        alternatives: offered.iter().map(|it| it.rules).collect(),
        rivals: rivals.map(|it| it.rules).collect(),
    };
    if may_be_any_maze(winner) {
        let maze = Rules::all().find(|rules| rules.is_described());
        offers.alternatives.extend(maze);
        offers.rivals.extend(maze.filter(|_| !winner.is_judges_own()));
    }
    offers
}

/// A course's maze without marks is read as some judge's board. It has two symbols, and either a
/// way in and a way out through an outer wall, or a judge who would count its rooms and never
/// writes it so.
fn may_be_any_maze(winner: &Candidate) -> bool {
    let ([table], Fit { rows, cols, .. }) = (&winner.tables[..], &winner.fit) else { return false };
    let cells = table.cells();
    let is_plain = winner.rules.form().layout.is_table()
        && table.census.iter().count() == 2
        && table.header.len() <= 2
        && table.rows().len() == *rows;
    let is_walled = || {
        *rows.min(cols) >= LEAST_WALLED_SIDE
            && doorways(*rows, *cols, |cell| cells[cell] != cells[0])
                .is_some_and(|it| it.len() == 2)
    };
    let is_drawn = !table.census.is_numeric() && !winner.fit.is_own_form;
    is_plain && (is_drawn || is_walled())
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
