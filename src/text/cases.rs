//! Cutting a sheet where its own headers say: into several cases, or into a header and a list.

use super::chars::{SEPARATOR, after, before, excerpt, number, numbers, skip, tokens};
use super::sheet::{Row, Sheet};
use super::{
    Cases, Fallible, Fault, Faults, Field, Form, Header, Layout, MAX_CASES, MAX_TOTAL_CELLS, Place,
    Table, code,
};
use crate::error::ErrorDetail;
use std::rc::Rc;

/// A sheet as the cases of one form.
pub struct Division<'a> {
    pub tables: Vec<Table<'a>>,
    /// What is wrong outside the cases: with their count, or with what follows them.
    pub faults: Faults<'a>,
    /// The count above or the zeros below are there if the form has them, and no more than an
    /// expected output follows.
    pub is_whole: bool,
    /// The text was one line, so any numbers could have been cut like this.
    pub is_refolded: bool,
}

/// The ways to cut `sheet` by the headers of `form`: with a count of cases, and without.
pub fn divisions<'a>(sheet: &Rc<Sheet<'a>>, form: &Form) -> Vec<Division<'a>> {
    if sheet.layout.is_some() || form.cases == Cases::One && form.layout.is_table() {
        return Vec::new();
    }
    let counted: &[bool] = if form.cases == Cases::Counted { &[true, false] } else { &[false] };
    let divide = |&has_count: &bool| match sheet.rows[..] {
        [line] if line.width > form.header_len() => {
            let refolded = Rc::new(refold(sheet, line.text, form, has_count).ok()?);
            Some(Division { is_refolded: true, ..divide(&refolded, form, has_count)? })
        }
        _ => divide(sheet, form, has_count),
    };
    counted.iter().filter_map(divide).collect()
}

fn divide<'a>(sheet: &Rc<Sheet<'a>>, form: &Form, has_count: bool) -> Option<Division<'a>> {
    let rows = &sheet.rows;
    let count = if has_count { Some(lone_number(rows.first()?)?) } else { None };
    let wanted = if form.cases == Cases::One { Some(1) } else { count };
    let mut division = Division {
        tables: Vec::new(),
        faults: Faults::default(),
        is_whole: true,
        is_refolded: false,
    };
    let (mut next, mut cells, mut has_zeros) = (usize::from(has_count), 0_usize, false);
    while Some(division.tables.len()) != wanted
        && let Some((header, body)) = header_at(rows, next, form)
    {
        if form.cases == Cases::UntilZeros && header.numbers().iter().all(|&it| it == 0) {
            (next, has_zeros) = (body, true);
            break;
        }
        let end = body.saturating_add(body_lines(&header, form)).min(rows.len());
        if next == 0 && end == rows.len() && form.layout.is_table() {
            // A lone board is one of the tables that all rule sets share.
            return None;
        }
        cells = cells.saturating_add(stated_cells(&header, form));
        if division.tables.len() == MAX_CASES || next > 1 && cells > MAX_TOTAL_CELLS {
            division.faults.add(ErrorDetail::TooManyCases, header.place());
            return Some(division);
        }
        division.is_whole &= body - next <= form.header.len();
        division.tables.push(Table::new(sheet, header, body..end));
        next = end;
    }
    let found = division.tables.len();
    let has_frame = form.cases == Cases::One || has_count || has_zeros;
    let is_complete = has_zeros || wanted == Some(found);
    division.is_whole &= has_frame;
    match (&rows[next..], count) {
        (rest @ [first, ..], _) if !(is_complete || first.is_apart && is_output(rest, found)) => {
            let fault = header_fault(rest, form);
            let is_typo = matches!(fault.detail, ErrorDetail::NotANumber { .. })
                && tokens(first.text).any(|token| number(token).is_some());
            let detail = ErrorDetail::InCase { case: found + 1, detail: fault.detail.into() };
            // Nothing is known of a text whose first header is damaged, so other rules come first.
            division.faults.add_many(if found == 0 { 3 } else { 1 }, detail, fault.place);
            let ends_with_zeros = form.cases == Cases::UntilZeros && is_zeros(rows.last()?, form);
            division.is_whole =
                has_count || form.layout.is_table() && (found > 1 || ends_with_zeros);
            if found == 0 && has_count && is_typo {
                division.tables.push(Table::new(sheet, Header::default(), next..next));
            }
        }
        (rest @ [first, ..], _) if !is_output(rest, found) => {
            division.faults.add(ErrorDetail::SurplusLine, Place::Line(first.text));
            let is_listed = numbers(first.text).map(|it| it.len())
                == form.layout.numbers_per_line().or(Some(0));
            division.is_whole &= form.cases != Cases::One || is_listed;
        }
        (_, Some(expected)) if !is_complete => {
            division
                .faults
                .add(ErrorDetail::CaseCount { found, expected }, Place::Line(rows[0].text));
        }
        ([first, ..], None) if form.layout == Layout::HeaderOnly => {
            division.is_whole &= !may_be_row(sheet, first, division.tables.last()?);
        }
        _ => {}
    }
    Some(division).filter(|it| !it.tables.is_empty())
}

fn is_zeros(row: &Row, form: &Form) -> bool {
    tokens(row.text).eq(std::iter::repeat_n("0", form.header_len()))
}

fn lone_number(row: &Row) -> Option<usize> {
    tokens(row.text).next().filter(|_| row.is_joined).and_then(number)
}

/// The header that begins at row `start`, and the row after it.
fn header_at<'a>(rows: &[Row<'a>], start: usize, form: &Form) -> Option<(Header<'a>, usize)> {
    let (mut header, mut next) = (Header::default(), start);
    while header.len() < form.header_len() {
        header = header.with(rows.get(next)?.text)?;
        next += 1;
    }
    // Its lines may be run together, and a header that is the whole input may be cut anywhere.
    let is_alone = form.layout == Layout::HeaderOnly && form.cases == Cases::One;
    let is_reflowed = header.len() == form.header_len() && (next == start + 1 || is_alone);
    (header.has_form(form.header) || is_reflowed).then(|| (header.without_lines(), next))
}

fn stated_cells(header: &Header, form: &Form) -> usize {
    let sides = [Field::Rows, Field::Cols, Field::Floors];
    sides.iter().filter_map(|&side| header.get(form.header, side)).fold(1, usize::saturating_mul)
}

/// How many lines a header announces.
fn body_lines(header: &Header, form: &Form) -> usize {
    let stated = |field| header.get(form.header, field);
    if form.layout.is_table() {
        stated(Field::Rows).unwrap_or(0).saturating_mul(stated(Field::Floors).unwrap_or(1))
    } else {
        stated(Field::Listed).unwrap_or(0)
    }
}

/// A line a case, each a number or words; or a number, and then a line of any numbers.
fn is_output(rows: &[Row], cases: usize) -> bool {
    let is_answer = |row: &Row| row.is_prose || row.is_joined || row.width == 1;
    match rows {
        [first, _] if is_answer(first) => true,
        _ => rows.len() <= cases && rows.iter().all(is_answer),
    }
}

/// Whether the line below a bare header could be the first row of a board that is cut short.
fn may_be_row(sheet: &Sheet, row: &Row, table: &Table) -> bool {
    let is_short_answer = row.is_apart && row.width <= 2;
    table.header.numbers().contains(&row.width)
        || code::is_binary(sheet.cells_in(row)) && !is_short_answer
        || lone_number(row).is_none() && tokens(row.text).nth(1).is_none()
}

/// Why `rows`, of which there is at least one, do not open with a header.
fn header_fault<'a>(rows: &[Row<'a>], form: &Form) -> Fault<'a> {
    for (row, fields) in rows.iter().zip(form.header) {
        let (found, expected) = (tokens(row.text).count(), fields.len());
        if found != expected {
            return Fault::new(ErrorDetail::NumberCount { found, expected }, Place::Line(row.text));
        }
        if let Some(token) = tokens(row.text).find(|token| number(token).is_none()) {
            return Fault::new(ErrorDetail::NotANumber { text: excerpt(token) }, Place::At(token));
        }
    }
    let detail = ErrorDetail::ListLength { found: rows.len(), expected: form.header.len() };
    Fault::new(detail, Place::Line(rows[0].text))
}

/// The sheet that a text on one line would be with its line breaks.
fn refold<'a>(
    sheet: &Sheet<'a>,
    mut text: &'a str,
    form: &Form,
    has_count: bool,
) -> Fallible<'a, Sheet<'a>> {
    let mut refolded = sheet.emptied();
    let mut take_line = |token_count: usize| {
        let start = skip(text, SEPARATOR);
        let Some(last) = tokens(start).take(token_count.max(1)).last() else { return Ok(None) };
        text = after(start, last);
        refolded.push(before(start, text)).map(|row| Some(row.text))
    };
    if has_count {
        take_line(1)?;
    }
    'cases: loop {
        let mut header = Header::default();
        for fields in form.header {
            let Some(longer) = take_line(fields.len())?.and_then(|line| header.with(line)) else {
                break 'cases;
            };
            header = longer;
        }
        let per_line = match form.layout {
            Layout::Spaced => header.get(form.header, Field::Cols),
            other => other.numbers_per_line(),
        };
        for _ in 0..body_lines(&header, form) {
            if take_line(per_line.unwrap_or(1))?.is_none() {
                break 'cases;
            }
        }
    }
    take_line(usize::MAX)?;
    Ok(refolded)
}
