//! What stands around a judge's board, looks like data, and has no place in the reading.

use super::candidates::Candidate;
use super::{Choice, VOCABULARY};
use crate::boards::BoardKind;
use crate::error::ErrorDetail;
use crate::text::chars::{after, before, excerpt, numbers, offset};
use crate::text::{Cases, Fallible, Fault, Place, leftovers, position};
use serde::Serialize;

/// Each line number is counted from the top of the text, and a few say enough.
const MAX_LISTED: usize = 20;

/// A piece of the text that the user is told was not used.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Unused {
    /// Counted from 1.
    pub line: usize,
    pub text: String,
}

impl Unused {
    /// `pieces` are slices of `text`.
    pub fn list<'a>(text: &str, pieces: impl IntoIterator<Item = &'a str>) -> Vec<Self> {
        let locate = |piece| Self { line: position(text, piece).0, text: excerpt(piece) };
        pieces.into_iter().take(MAX_LISTED).map(locate).collect()
    }
}

/// What `winner` leaves unused. It is an error where the answer would be to another question than
/// the text asks: a row is lost or, unless the rules were chosen, a cell or an argument is.
pub fn around<'a>(
    text: &'a str,
    winner: &Candidate<'a>,
    choice: Choice,
) -> Fallible<'a, Vec<Unused>> {
    let table = &winner.tables[0];
    let [above, below] = table.sheet.margins;
    let size = (winner.fit.rows.max(1), winner.fit.cols.max(1));
    let takes_argument = winner.rules.form().named.is_some();
    // An argument that has no name was taken from below the board.
    let is_below_used = takes_argument && table.sheet.argument.is_none();
    let names: Vec<&str> = VOCABULARY.arguments().iter().map(|it| it.name()).collect();
    let values =
        leftovers::unknown_values([above, if is_below_used { "" } else { below }], size, &names);
    let bare_cell = leftovers::bare_cell(below).filter(|_| table.is_array() && !takes_argument);

    let changes_question = |value: &&str| {
        let is_argument = table.is_array() && before(text, value).trim_end().ends_with("],");
        !matches!(choice, Choice::Exactly(_))
            && winner.rules.kind() == BoardKind::Maze
            && (is_argument || leftovers::names_cells(value, size))
    };
    if let Some(piece) = leftovers::dropped_row(table).or(values
        .iter()
        .copied()
        .chain(bare_cell)
        .find(changes_question))
    {
        let detail = ErrorDetail::NotUnderstood { text: excerpt(piece) };
        return Err(Fault::new(detail, Place::Line(piece)));
    }
    let above = leftovers::number_lines(if table.has_header() { "" } else { above });
    let below = numbers_below(text, winner).skip(usize::from(is_below_used));
    Ok(Unused::list(text, above.chain(values).chain(below)))
}

/// The lines of numbers between the last case and an output that has a label.
fn numbers_below<'a>(text: &'a str, winner: &Candidate<'a>) -> impl Iterator<Item = &'a str> {
    let table = &winner.tables[winner.tables.len() - 1];
    let margin = table.sheet.margins[1];
    let below = match table.last_line() {
        Some(line) if !table.is_array() => {
            after(&text[..offset(text, margin) + margin.len()], line)
        }
        _ => margin,
    };
    let ends_with_zeros = winner.rules.form().cases == Cases::UntilZeros;
    let is_zeros = |line: &str| numbers(line).is_some_and(|it| it.iter().all(|&it| it == 0));
    let mut lines = leftovers::number_lines(below).peekable();
    lines.next_if(|line| ends_with_zeros && is_zeros(line));
    lines
}
