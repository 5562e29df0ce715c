//! Which error explains a text that no rule set fits.

use super::candidates::{Candidate, Candidates};
use super::{Choice, VOCABULARY, ranking};
use crate::error::ErrorDetail;
use crate::text::sheet::{Sheet, oversized_header};
use crate::text::table::{drop_bare_binary, tables};
use crate::text::{Cases, Fault, Place, other_files};
use std::ops::Range;
use std::rc::Rc;

/// How many changes of width or blank lines are tried as the place between two boards.
const MAX_SEAMS: usize = 8;

pub fn explain<'a>(text: &'a str, candidates: &Candidates<'a>, choice: Choice) -> Fault<'a> {
    if other_files::is_binary(text) {
        return ErrorDetail::NotText.into();
    }
    let nearest = nearest(candidates, choice);
    let lines = candidates.sheets.first();
    let is_slip = nearest.is_some_and(Candidate::is_slip);
    if !is_slip && lines.is_some_and(|sheet| other_files::is_edge_list(sheet)) {
        return ErrorDetail::EdgeList.into();
    }
    // Rules that read a list or several cases know best where their input goes wrong.
    let is_divided = nearest.is_some_and(|it| {
        it.rules.form().cases != Cases::One || !it.rules.form().layout.is_table()
    });
    let of_whole_text = || {
        let oversized = lines.and_then(|sheet| oversized_header(sheet.rows.first()?.text));
        let second = || candidates.sheets.iter().find_map(|sheet| second_board(sheet, choice));
        oversized.or_else(|| second().map(Fault::many_boards))
    };
    (if is_divided { None } else { of_whole_text() })
        .or_else(|| nearest?.fault())
        .or_else(|| wrong_header(candidates, choice))
        .unwrap_or(ErrorDetail::NoBoard.into())
}

/// The candidate whose first fault is reported.
pub fn nearest<'c, 'a>(
    candidates: &'c Candidates<'a>,
    choice: Choice,
) -> Option<&'c Candidate<'a>> {
    if let Choice::Exactly(rules) = choice {
        return candidates.best(|it| it.rules == rules && !it.may_lack_a_row);
    }
    let general = candidates.nearest();
    let special = candidates.best(|it| {
        !it.is_general() && it.is_suggested() && !it.is_flawless() && !it.may_lack_a_row
    });
    let is_clearly_nearer = |special: &&Candidate| {
        let Some(general) = general else { return true };
        let has_foreign_header = general.has_header() && general.fit.fields.is_empty();
        let (faults, general_faults) = (special.fit.faults.count, general.fit.faults.count);
        if special.tables.len() == 1
            && special.rules.form().layout.is_table()
            && !has_foreign_header
        {
            // Two slips in a common board are likelier than one in a rare one.
            faults + 1 < general_faults
        } else if general.tables[0].rows().len() > 1 {
            faults < general_faults
        } else {
            faults <= general_faults
        }
    };
    special.filter(is_clearly_nearer).or(general)
}

/// Chosen rules that have no cells find nothing to parse unless the text opens with their header.
fn wrong_header<'a>(candidates: &Candidates<'a>, choice: Choice) -> Option<Fault<'a>> {
    let Choice::Exactly(rules) = choice else { return None };
    let line = candidates.sheets.first()?.rows.first()?.text;
    let detail = ErrorDetail::NoHeader { expected: rules.form().header_len(), rules: rules.id() };
    Some(Fault::new(detail, Place::Line(line)))
}

/// The row at which a second board begins, where the rows above it are a board too.
fn second_board<'a>(sheet: &Rc<Sheet<'a>>, choice: Choice) -> Option<&'a str> {
    if sheet.layout.is_some() {
        return None;
    }
    let end = board_end(sheet, 0, choice, false)?;
    let next = sheet.rows.get(end)?;
    let start = end + sheet.rows[end..].iter().take_while(|row| row.is_prose).count();
    board_end(sheet, start, choice, !next.is_apart && !next.is_prose)?;
    Some(sheet.rows[start].text)
}

/// Where a board that begins at row `start` ends, if it ends at a seam.
fn board_end(sheet: &Rc<Sheet>, start: usize, choice: Choice, needs_header: bool) -> Option<usize> {
    let is_seam = |&at: &usize| match &sheet.rows[at - 1..] {
        [above, row, ..] => {
            row.is_prose
                || row.is_apart && !above.is_apart
                || row.width != above.width
                || row.is_joined != above.is_joined
        }
        _ => true,
    };
    let is_board = |rows: Range<usize>| {
        let mut tables = tables(sheet, rows, &VOCABULARY).unwrap_or_default();
        if needs_header {
            drop_bare_binary(&mut tables);
        }
        ranking::is_settled(&Candidates::of_tables(&tables, choice), choice)
    };
    (start + 2..=sheet.rows.len()).filter(is_seam).take(MAX_SEAMS).find(|&end| is_board(start..end))
}
