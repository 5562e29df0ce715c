//! Where the board ends: at the last row, above an expected output, or where another begins.

use super::choose::choose;
use super::fault::{Fallible, Fault};
use super::sheet::{Row, Sheet, usual_width};
use super::table::divide;
use super::{Choice, Reading, code};
use crate::text::chars::{Tokens, number};
use std::slice;

/// How many changes of width or blank lines are tried as the place between two boards.
const MAX_SEAMS: usize = 8;

pub fn read<'a>(sheet: &Sheet<'a>, choice: Choice) -> Fallible<'a, Reading> {
    let mut nearest = match read_rows(sheet, &sheet.rows, choice, false) {
        Err(fault) if sheet.layout.is_none() => fault,
        reading => return reading,
    };
    if let (board, [first, ..]) = split_output(sheet) {
        // Without a header, a short last row of 0 and 1 is damage, not an answer.
        let needs_header =
            !first.is_apart && code::is_binary(sheet.cells_of(slice::from_ref(first)));
        match read_rows(sheet, board, choice, needs_header) {
            Err(fault) if fault.flaws < nearest.flaws && !needs_header => nearest = fault,
            Err(_) => {}
            reading => return reading,
        }
    }
    Err(second_board(sheet, choice).map_or(nearest, Fault::many_boards))
}

fn read_rows<'a>(
    sheet: &Sheet<'a>,
    rows: &[Row<'a>],
    choice: Choice,
    needs_header: bool,
) -> Fallible<'a, Reading> {
    // `4 6 101111 101010 …`: a row for each token.
    let mut unfolded = Sheet { margins: sheet.margins, ..Sheet::default() };
    if let [Row { is_joined: false, text, .. }] = rows
        && matches!(sheet.cells_of(rows), [.., code::WORD | 128..])
    {
        for token in Tokens(text) {
            unfolded.push(token)?;
        }
    }
    let mut tables = Vec::new();
    divide(&mut tables, sheet, rows, false);
    divide(&mut tables, &unfolded, &unfolded.rows, true);
    if needs_header {
        tables.pop_if(|table| !table.has_header() && table.is_binary());
    }
    let reading = choose(&tables, choice)?;
    let is_bare_maze = reading.input.first().size().rows == rows.len()
        && reading.input.rules().kind() == crate::BoardKind::Maze;
    match repeat(rows) {
        Some(second) if is_bare_maze => Err(Fault::many_boards(second)),
        _ => Ok(reading),
    }
}

/// Where blank lines cut the rows into blocks of one height: the second block's first row.
fn repeat<'a>(rows: &[Row<'a>]) -> Option<&'a [u8]> {
    let height = 1 + rows.get(1..)?.iter().position(|row| row.is_apart)?;
    (height > 1 && rows.len().is_multiple_of(height)).then_some(rows.get(height)?.text)
}

/// Parts the last lines, where they hold prose or a number that could be an answer and no row.
fn split_output<'s, 'a>(sheet: &'s Sheet<'a>) -> (&'s [Row<'a>], &'s [Row<'a>]) {
    let width = usual_width(&sheet.rows);
    let is_output = |row: &&Row| {
        let cells = sheet.cells_of(slice::from_ref(row));
        let is_answer = match cells {
            [code::MINUS_ONE] => true,
            [b'0', _, ..] => false,
            _ => row.is_joined && number(cells).is_some_and(|it| it <= sheet.cells.len().max(99)),
        };
        row.is_prose || is_answer && !(row.width == width && (width == 1 || code::is_binary(cells)))
    };
    sheet.rows.split_at(sheet.rows.len() - sheet.rows.iter().rev().take_while(is_output).count())
}

/// The row at which a second board begins, where the rows above it are a board too.
fn second_board<'a>(sheet: &Sheet<'a>, choice: Choice) -> Option<&'a [u8]> {
    // How many of `rows` make a board that ends at a seam.
    let board_length = |rows: &[Row<'a>], needs_header| {
        let is_seam = |&at: &usize| match rows.get(at - 1..) {
            Some([above, row, ..]) => {
                row.is_prose
                    || row.is_apart && !above.is_apart
                    || row.width != above.width
                    || row.is_joined != above.is_joined
            }
            _ => true,
        };
        let mut seams = (2..rows.len() + 1).filter(is_seam).take(MAX_SEAMS);
        seams.find(|&seam| read_rows(sheet, &rows[..seam], choice, needs_header).is_ok())
    };
    let mut rest = sheet.rows.get(board_length(&sheet.rows, false)?..)?;
    let needs_header = !rest.first()?.is_apart && !rest.first()?.is_prose;
    while let [Row { is_prose: true, .. }, tail @ ..] = rest {
        rest = tail;
    }
    board_length(rest, needs_header).and(Some(rest.first()?.text))
}
