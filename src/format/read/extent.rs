//! Where the board ends: at the last row, above an expected output, or where another begins.

use super::choose::{Failure, choose};
use super::sheet::{Row, Sheet, middle_width};
use super::table::divide;
use super::{Choice, Fault, Reading, code};
use crate::error::Cause;
use crate::format::tokens::{Tokens, number};

/// How many changes of width or blank lines are tried as the place between two boards.
const MAX_SEAMS: usize = 8;

pub fn read<'a>(sheet: &Sheet<'a>, choice: Choice) -> Result<Reading, Failure<'a>> {
    let failure = match read_rows(sheet, &sheet.rows, choice, false) {
        Err(failure) if sheet.frame.is_none() => failure,
        result => return result,
    };
    let (board, output) = sheet.rows.split_at(output_start(sheet));
    let mut nearest = failure;
    if let [first, ..] = output {
        // Without a header, a short last row of 0 and 1 is damage, not an answer.
        let needs_header = !first.is_apart && !first.is_prose && is_binary(sheet, first);
        match read_rows(sheet, board, choice, needs_header) {
            Err(failure) if failure.flaws < nearest.flaws && !needs_header => nearest = failure,
            Err(_) => {}
            reading => return reading,
        }
    }
    Err(second_board(sheet, choice).map_or(nearest, many_boards))
}

fn many_boards<'a>(row: &Row<'a>) -> Failure<'a> {
    Fault::on_line(Cause::ManyBoards, row.text).into()
}

fn read_rows<'a>(
    sheet: &Sheet<'a>,
    rows: &[Row<'a>],
    choice: Choice,
    needs_header: bool,
) -> Result<Reading, Failure<'a>> {
    // `4 6 101111 101010 …`: a row for each token.
    let mut unfolded = Sheet { margins: sheet.margins, ..Sheet::default() };
    if let [line @ Row { is_joined: false, .. }] = rows
        && Tokens(line.text)
            .last()
            .is_some_and(|it| it.len() > 1 && !code::is_minus_one(code::of(it)))
        && Tokens(line.text).any(|token| unfolded.push(token, false).is_err())
    {
        unfolded.rows.clear();
    }
    let mut tables = divide(sheet, rows, false);
    tables.append(&mut divide(&unfolded, &unfolded.rows, true));
    tables.retain(|it| !needs_header || !it.header.numbers.is_empty() || !it.is_binary());
    let reading = choose(&tables, choice)?;
    let (height, _, floors) = reading.problem.size();
    match repeat(rows) {
        Some(row) if height * floors == rows.len() && reading.problem.rules().maze().is_some() => {
            Err(many_boards(row))
        }
        _ => Ok(reading),
    }
}

/// Where blank lines cut the rows into blocks of one height: the second block's first row.
fn repeat<'r, 'a>(rows: &'r [Row<'a>]) -> Option<&'r Row<'a>> {
    let height = 1 + rows.iter().skip(1).position(|row| row.is_apart)?;
    let is_regular = (1..rows.len()).all(|at| rows[at].is_apart == at.is_multiple_of(height));
    (height > 1 && is_regular && rows.len().is_multiple_of(height)).then(|| &rows[height])
}

fn is_binary(sheet: &Sheet, row: &Row) -> bool {
    sheet.cells_of(&[*row]).iter().all(|code| matches!(code, b'0' | b'1'))
}

/// The first of the last lines that hold prose, or a number that could be an answer and not a row.
fn output_start(sheet: &Sheet) -> usize {
    let width = middle_width(&sheet.rows);
    let is_output = |row: &Row| {
        let token = Tokens(row.text).next().unwrap_or_default();
        let is_padded = token.len() > 1 && token.as_bytes()[0] == b'0';
        let is_small = number(token).is_some_and(|it| it <= sheet.cells.len().max(99));
        let is_number = row.is_joined && is_small && !is_padded;
        let is_failure = row.width == 1 && code::is_minus_one(code::of(token));
        let could_be_row = row.width == width && (is_failure || is_binary(sheet, row));
        row.is_prose || (is_number || is_failure) && !could_be_row
    };
    sheet.rows.iter().rposition(|row| !is_output(row)).map_or(0, |last| last + 1)
}

/// The row at which a second board begins, where the rows above it are a board too.
fn second_board<'s, 'a>(sheet: &'s Sheet<'a>, choice: Choice) -> Option<&'s Row<'a>> {
    let rows = &sheet.rows[..];
    let is_seam = |&at: &usize| {
        let (row, above) = (rows[at], rows[at - 1]);
        let is_new_gap = row.is_apart && !above.is_apart;
        is_new_gap || row.is_prose || row.width != above.width || row.is_joined != above.is_joined
    };
    let mut seams: Vec<usize> = (2..rows.len()).filter(is_seam).take(MAX_SEAMS).collect();
    seams.push(rows.len());
    let is_board = |rows: &[Row<'a>], needs_header| {
        rows.len() > 1 && read_rows(sheet, rows, choice, needs_header).is_ok()
    };
    for &seam in &seams {
        let start = seam + rows[seam..].iter().position(|row| !row.is_prose)?;
        let needs_header = start == seam && !rows[seam].is_apart;
        let mut ends = seams.iter().filter(|&&end| end > start);
        if is_board(&rows[..seam], false)
            && ends.any(|&end| is_board(&rows[start..end], needs_header))
        {
            return Some(&rows[start]);
        }
    }
    None
}
