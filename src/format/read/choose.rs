//! Which of the rule sets a text is read under, and which others are offered.

use super::fit::Fit;
use super::table::Table;
use super::{Choice, Fault, Reading};
use crate::error::Cause;
use crate::problem::{RULES, Rules};
use crate::run::BoardKind;

/// Why nothing fits, and how far the nearest reading was from fitting.
pub struct Failure<'a> {
    pub flaws: usize,
    pub fault: Fault<'a>,
}

impl<'a> From<Fault<'a>> for Failure<'a> {
    fn from(fault: Fault<'a>) -> Self {
        Self { flaws: if fault.cause == Cause::NoBoard { usize::MAX } else { 0 }, fault }
    }
}

pub fn choose<'a>(tables: &[Table<'_, 'a>], choice: Choice) -> Result<Reading, Failure<'a>> {
    let fits = ranked(tables, choice);
    let is_sound = |fit: &&Fit| fit.flaws == 0;
    let best = match choice {
        Choice::Exactly(rules) => fits.iter().find(|fit| fit.rules.id == rules.id),
        Choice::Prefer(rules) => {
            let is_kept = |fit: &&Fit| fit.rules.id == rules.id && can_keep(fit);
            fits.iter().filter(is_sound).find(is_kept).or_else(|| likeliest(&fits))
        }
        Choice::Detect | Choice::Kind(_) => likeliest(&fits),
    };
    let best = best.ok_or(Fault::from(Cause::NoBoard))?;
    if let Some(fault) = best.fault() {
        return Err(Failure { flaws: best.flaws, fault });
    }
    let problem = best.build().map_err(|error| Fault::from(error.cause))?;
    Ok(Reading { problem, alternatives: alternatives(&fits, best) })
}

/// Every table under every rule set, the likeliest first.
fn ranked<'t, 'a>(tables: &'t [Table<'t, 'a>], choice: Choice) -> Vec<Fit<'t, 'a>> {
    let mut fits: Vec<Fit> = Vec::new();
    for rules in RULES {
        if matches!(choice, Choice::Kind(kind) if kind != BoardKind::of(rules)) {
            continue;
        }
        for table in tables {
            let fit = Fit::new(table, rules);
            fits.insert(fits.partition_point(|other| other.rank() <= fit.rank()), fit);
        }
    }
    fits
}

fn likeliest<'f, 't, 'a>(fits: &'f [Fit<'t, 'a>]) -> Option<&'f Fit<'t, 'a>> {
    fits.iter().find(|fit| !fit.is_far_fetched)
}

/// A judge's puzzle gives way when the board's size changes, and any rules when a value is named
/// that they would ignore.
fn can_keep(fit: &Fit) -> bool {
    !fit.is_far_fetched || fit.rules.maze().is_some() && fit.table.argument.is_none()
}

/// The judges who would give this very text and, unless one of those is a walk between open
/// cells, the walks that are. Rules that differ only in their form count once.
fn alternatives(fits: &[Fit], chosen: &Fit) -> Vec<&'static Rules> {
    let Some(first) = likeliest(fits).filter(|fit| fit.flaws == 0) else { return Vec::new() };
    let is_rival = |fit: &&Fit| {
        fit.flaws == 0 && !fit.is_far_fetched && fit.has_header() == first.has_header()
    };
    let has_own_walk = fits.iter().filter(is_rival).any(|fit| fit.is_own_form && fit.is_open);
    let mut listed = vec![chosen.rules];
    for fit in fits.iter().filter(is_rival) {
        let is_same = |other: &&Rules| match fit.is_own_form {
            true if fit.rules.maze().is_some() => other.id == fit.rules.id,
            _ => other.maze() == fit.rules.maze(),
        };
        let is_likely =
            fit.is_own_form || fit.is_open && !has_own_walk || fit.rules.id == first.rules.id;
        if is_likely && !listed.iter().any(is_same) {
            listed.push(fit.rules);
        }
    }
    listed.remove(0);
    listed
}
