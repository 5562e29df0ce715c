//! From a text to an input, in three stages.
//!
//! 1. `text/` cuts the text into tables, knowing no rule set.
//! 2. Each rule set parses each table and says what it found: see `candidates`.
//! 3. `ranking` weighs those findings. Only the winner's board is built.
//!
//! `any_maze` says when a text is a maze of no judge's, `refusal` which error explains a text that
//! nothing fits, and `unused` what is left over around a board.

mod any_maze;
mod candidates;
mod offers;
mod ranking;
mod refusal;
mod unused;

#[cfg(feature = "page")]
pub use any_maze::{read_described, symbols_of};
pub use unused::Unused;

use crate::boards::maze::GivenRoles;
use crate::boards::{BoardKind, Overrides, Rules, Target, read_target};
use crate::error::InputError;
use crate::solve::Input;
use crate::text::{Fault, Named, Place, Source, Value, Vocabulary};
use candidates::Candidates;
use offers::Offers;
use std::sync::LazyLock;

/// That of the general rule sets, and that of them all. A text is first cut by the former, so that a
/// new rule set's letters never turn a title into a row.
static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| vocabulary(false));
static FULL_VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| vocabulary(true));

fn vocabulary(with_last_resorts: bool) -> Vocabulary {
    let all = Rules::all().filter(|rules| with_last_resorts || !rules.form().is_last_resort);
    Vocabulary::new(all.map(|rules| (rules.form(), rules.characters())))
}

#[cfg_attr(not(feature = "page"), allow(dead_code))]
pub struct Reading {
    pub input: Input,
    /// The other rule sets that the text fits, the likeliest first.
    pub alternatives: Vec<Rules>,
    /// Those of them whose judge could have given this very text.
    pub rivals: Vec<Rules>,
    /// The text is its judge's own, and no other's.
    pub is_certain: bool,
    pub unused: Vec<Unused>,
}

/// Which rules a text is to be read under.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "page"), allow(dead_code))]
pub enum Choice {
    Detect,
    /// Detect among the rule sets of one kind.
    Kind(BoardKind),
    /// These if their judge could have given the text, and otherwise detect.
    Prefer(Rules),
    Exactly(Rules),
}

pub fn read(text: &str, choice: Choice) -> Result<Reading, InputError> {
    let source = Source::new(text)?;
    let locate = |fault: Fault| fault.locate(&source.text);
    if matches!(choice, Choice::Exactly(rules) if rules.is_described()) {
        return any_maze::read(&source, &GivenRoles::default());
    }
    let candidates = Candidates::parse(&source.text, choice).map_err(locate)?;
    let winner = ranking::winner(&candidates, choice);
    if let Some(reading) = any_maze::detect(&source, &candidates, winner, choice) {
        return reading;
    }
    let winner =
        winner.ok_or_else(|| locate(refusal::explain(&source.text, &candidates, choice)))?;
    let unused = unused::around(&source.text, winner, choice).map_err(locate)?;
    let at_top = |error: InputError| locate(Fault::new(error.detail, winner.tables[0].place()));
    let input = with_named_ends(winner.build().map_err(at_top)?, &source)?;
    let Offers { alternatives, rivals } = offers::beside(winner, &candidates);
    let is_certain = winner.is_judges_own() && rivals.is_empty();
    Ok(Reading { input, alternatives, rivals, is_certain, unused })
}

/// Reads `text` under `maze`, with the symbols that the caller knows.
pub fn read_with_roles(text: &str, given: &GivenRoles) -> Result<Reading, InputError> {
    any_maze::read(&Source::new(text)?, given)
}

/// With the start and the goal that the text gives by name.
fn with_named_ends(mut input: Input, source: &Source) -> Result<Input, InputError> {
    for (is_goal, named) in [(false, &source.start), (true, &source.goal)] {
        let Some(Named { value, offset }) = named else { continue };
        let at_line = |error: InputError| {
            Fault::new(error.detail, Place::Line(&source.text[*offset..])).locate(&source.text)
        };
        let mut overrides = Overrides::default();
        match *value {
            Value::Cell(row, col) if !is_goal => overrides.start = Some((row, col)),
            Value::Cell(row, col) => overrides.goal = Some(Target::Cell(row, col)),
            Value::Board(ref tiles) => {
                overrides.goal = Some(read_target("goal", tiles).map_err(at_line)?)
            }
        }
        input = input.try_map(|case| case.overridden(&overrides)).map_err(at_line)?;
    }
    Ok(input)
}
