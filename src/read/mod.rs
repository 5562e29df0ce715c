//! From a text to an input, in three stages.
//!
//! 1. `text/` cuts the text into tables, knowing no rule set.
//! 2. Each rule set parses each table and says what it found: see `candidates`.
//! 3. `ranking` weighs those findings. Only the winner's board is built.
//!
//! `any_maze` says when a text is a maze of no judge's, and `refusal` which error explains a text
//! that nothing fits.

mod any_maze;
mod candidates;
mod offers;
mod ranking;
mod refusal;

pub use any_maze::{Unused, read_described, symbols_of};

use crate::error::{ErrorDetail, InputError};
use crate::input::Input;
use crate::kind::{Options, Target, read_target};
use crate::maze::GivenRoles;
use crate::registry::{BoardKind, Rules};
use crate::text::chars::excerpt;
use crate::text::{Fallible, Fault, Named, Place, Source, Value, Vocabulary, leftovers};
use candidates::{Candidate, Candidates};
use std::sync::LazyLock;

/// That of the general rule sets, and that of them all. A text is first cut by the former, so that a
/// new rule set's letters never turn a title into a row.
static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| vocabulary(false));
static FULL_VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| vocabulary(true));

fn vocabulary(with_last_resorts: bool) -> Vocabulary {
    let all = Rules::all().filter(|rules| with_last_resorts || !rules.form().is_last_resort);
    Vocabulary::new(all.map(|rules| (rules.form(), rules.characters())))
}

pub struct Reading {
    pub input: Input,
    /// The other rule sets that the text fits, the likeliest first.
    pub alternatives: Vec<Rules>,
    /// Those of them whose judge could have given this very text.
    pub rivals: Vec<Rules>,
    /// The text is its judge's own, and no other's.
    pub is_certain: bool,
}

/// Which rules a text is to be read under.
#[derive(Clone, Copy)]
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
    check_margins(winner).map_err(locate)?;
    let input = with_named_ends(winner.build()?, &source)?;
    let (alternatives, rivals) = offers::beside(winner, &candidates);
    let is_certain = winner.is_judges_own() && rivals.is_empty();
    Ok(Reading { input, alternatives, rivals, is_certain })
}

/// Reads `text` under `maze`, with the symbols that the caller knows.
pub fn read_with_roles(text: &str, given: &GivenRoles) -> Result<Reading, InputError> {
    any_maze::read(&Source::new(text)?, given)
}

/// Refuses what looks like data around the board, and has no place in it.
fn check_margins<'a>(winner: &Candidate<'a>) -> Fallible<'a, ()> {
    let (table, fit) = (&winner.tables[0], &winner.fit);
    let names: Vec<&str> = VOCABULARY.arguments().iter().map(|it| it.name()).collect();
    let [above, below] = table.sheet.margins;
    // A value of the rules' own that has no name was taken from below the board.
    let has_bare_value = winner.rules.form().named.is_some() && table.sheet.argument.is_none();
    let below = if has_bare_value { "" } else { below };
    let size = (fit.rows.max(1), fit.cols.max(1));
    let unused = leftovers::unknown_values([above, below], size, &names).first().copied();

    let bare = || {
        leftovers::bare_cell(below)
            .filter(|_| table.is_array() && winner.rules.form().named.is_none())
    };
    match unused.or_else(bare).or_else(|| leftovers::dropped_row(table)) {
        Some(text) => {
            Err(Fault::new(ErrorDetail::NotUnderstood { text: excerpt(text) }, Place::Line(text)))
        }
        None => Ok(()),
    }
}

/// With the start and the goal that the text gives by name.
fn with_named_ends(mut input: Input, source: &Source) -> Result<Input, InputError> {
    for (is_goal, named) in [(false, &source.start), (true, &source.goal)] {
        let Some(Named { value, offset }) = named else { continue };
        let at_line = |error: InputError| {
            Fault::new(error.detail, Place::Line(&source.text[*offset..])).locate(&source.text)
        };
        let mut options = Options::default();
        match *value {
            Value::Cell(row, col) if !is_goal => options.start = Some((row, col)),
            Value::Cell(row, col) => options.goal = Some(Target::Cell(row, col)),
            Value::Board(ref tiles) => {
                options.goal = Some(read_target("goal", tiles).map_err(at_line)?)
            }
        }
        input = input.try_map(|case| case.with_options(&options)).map_err(at_line)?;
    }
    Ok(input)
}
