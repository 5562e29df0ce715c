//! The exact reading of a sheet by one form's own headers: as several cases, or a header and a list.

use super::block::{Kind, Line};
use super::chars::{after, excerpt, number, span, tokens};
use super::cut::Cut;
use super::{
    Cases, Fallible, Fault, Faults, Field, Form, Header, Layout, MAX_CASES, MAX_TOTAL_CELLS, Place,
    Sheet, Table,
};
use crate::error::ErrorDetail;

/// A longer line is a row, and no count or size.
const MAX_COUNT_DIGITS: usize = 4;
const MAX_FAULTS: usize = 3;

/// A sheet as the cases of one form.
#[derive(Default)]
pub struct Division<'a> {
    pub tables: Vec<Table<'a>>,
    /// What is wrong outside the boards: with a header, with the count, or with what follows.
    pub faults: Faults<'a>,
    /// The count above or the zeros below are there, if the form has them.
    pub is_framed: bool,
    /// The last line of the input. What follows is an expected output.
    pub last_line: &'a str,
}

/// The ways to read `sheet` by the headers of `form`: with a count of cases, and without.
pub fn divisions<'a>(sheet: &Sheet<'a>, form: &Form) -> Vec<Division<'a>> {
    // One board under one line of numbers is among the tables that all rule sets share.
    if sheet.layout.is_some()
        || form.cases == Cases::One && form.layout.is_table() && form.header.len() < 2
    {
        return Vec::new();
    }
    let counted: &[bool] = if form.cases == Cases::Counted { &[true, false] } else { &[false] };
    let divide = |&has_count: &bool| match sheet.lines[..] {
        [line] if tokens(line.text).nth(form.header_len()).is_some() => {
            let mut division = divide(&refold(line.text, form, has_count), form, has_count)?;
            // Any row of numbers is some header and list, so only a whole frame speaks for this.
            division.is_framed &= form.cases != Cases::One && division.faults.is_empty();
            Some(division)
        }
        _ => divide(&sheet.lines, form, has_count),
    };
    counted.iter().filter_map(divide).collect()
}

fn divide<'a>(lines: &[Line<'a>], form: &Form, has_count: bool) -> Option<Division<'a>> {
    let mut division =
        Division { is_framed: form.cases == Cases::One || has_count, ..Division::default() };
    let (count_line, mut rest) = lines.split_at(has_count.into());
    let count = match count_line.first().map(|line| read_numbers::<1>(line.text, 1)) {
        None => (form.cases == Cases::One).then_some(1),
        Some(Ok([count])) => Some(count),
        Some(Err(fault))
            if count_line[0].width() <= MAX_COUNT_DIGITS && count_line[0].is_joined() =>
        {
            division.faults.add(fault);
            None
        }
        Some(Err(_)) => return None,
    };
    let (mut found, mut cells) = (0, 0_usize);
    // Only a gap shows where cases without a count or closing zeros end, and their output begins.
    let is_double_spaced = lines.len() > 1 && lines[1..].iter().all(|line| line.is_apart);
    while count != Some(found)
        && let Some(next) = rest.first()
    {
        if found > 0 && next.is_apart && !is_double_spaced && is_output(rest, found) {
            break;
        }
        let (header, body) = match header_at(rest, form) {
            Ok(header) => header,
            Err(Fault { detail, place }) => {
                let after_case = after_damaged_case(rest, form);
                // What is no input of this form goes wrong at once, or again and again.
                if found == 0 && after_case.is_none() || division.faults.count > MAX_FAULTS {
                    return None;
                }
                let ends_in_zeros = matches!(rest, [last] if tokens(last.text).all(|it| it == "0" || number(it).is_none()));
                (rest, found) = (after_case.unwrap_or(&rest[1..]), found + 1);
                division.faults.add(Fault::new(form.in_case(found, detail), place));
                division.is_framed |= form.cases == Cases::UntilZeros && ends_in_zeros;
                continue;
            }
        };
        if form.cases == Cases::UntilZeros && header.numbers().iter().all(|&it| it == 0) {
            (rest, division.is_framed) = (body, true);
            break;
        }
        let stated = |field| header.get(form.header, field).map(|it| it.0);
        let sides = [Field::Rows, Field::Cols, Field::Floors].into_iter().filter_map(stated);
        cells = cells.saturating_add(sides.fold(1, usize::saturating_mul));
        if found == MAX_CASES || found > 0 && cells > MAX_TOTAL_CELLS {
            division.faults.add(Fault::on_line(ErrorDetail::TooManyCases, rest[0].text));
            return Some(division);
        }
        let rows;
        (rows, rest) = body.split_at(body_lines(&header, form).min(body.len()));
        if form.layout.is_table() && found == 0 && !has_count && rest.is_empty() {
            return None;
        }
        division.tables.push(table(header, rows, form));
        found += 1;
    }
    division.last_line = lines[..lines.len() - rest.len()].last()?.text;
    if let Some(expected) = count.filter(|&it| it != found) {
        division
            .faults
            .add(Fault::on_line(ErrorDetail::CaseCount { found, expected }, lines[0].text));
    } else if !is_output(rest, found) {
        division
            .faults
            .add_many(rest.len(), || Fault::on_line(ErrorDetail::SurplusLine, rest[0].text));
        division.is_framed &= form.cases != Cases::One || is_body(&rest[0], form);
    }
    // Two numbers are the whole input only where they stand alone on a line, with no board below.
    division.is_framed &= !form.is_one_line()
        || tokens(lines[0].text).count() == form.header_len() && !may_be_row(rest, lines[0]);
    (found > 0).then_some(division)
}

fn table<'a>(header: Header<'a>, lines: &[Line<'a>], form: &Form) -> Table<'a> {
    let rows = lines.iter().map(|line| line.text).collect();
    let first_few = &lines[..lines.len().min(3)];
    let is_spaced = 2 * first_few.iter().filter(|it| !it.is_joined()).count() > first_few.len();
    match form.layout.is_table() {
        true => Table::new(header, rows, if is_spaced { Cut::Tokens } else { Cut::Joined }),
        false => Table::of_list(header, rows),
    }
}

/// The header that `lines` open with, and the lines after it. Its lines may be run together.
fn header_at<'l, 'a>(
    lines: &'l [Line<'a>],
    form: &Form,
) -> Fallible<'a, (Header<'a>, &'l [Line<'a>])> {
    let mut header = Some(Header::default());
    for (index, line) in lines.iter().take(form.header_len()).enumerate() {
        header = header.and_then(|it| it.with(line.text));
        if let Some(header) = header.filter(|it| {
            it.has_form(form.header)
                || (index == 0 || form.is_one_line()) && it.len() == form.header_len()
        }) {
            return Ok((header.without_lines(), &lines[index + 1..]));
        }
    }
    let short = ErrorDetail::ListLength { found: lines.len(), expected: form.header.len() };
    Err(header_faults(lines, form)
        .next()
        .unwrap_or(Fault::on_line(short, lines[lines.len() - 1].text)))
}

/// A fault for each of a header's lines that is wrong.
fn header_faults<'a>(lines: &[Line<'a>], form: &Form) -> impl Iterator<Item = Fault<'a>> {
    lines
        .iter()
        .zip(form.header)
        .filter_map(|(line, fields)| read_numbers::<6>(line.text, fields.len()).err())
}

/// The `expected` numbers of a line, and zeros after them.
pub fn read_numbers<const N: usize>(line: &str, expected: usize) -> Result<[usize; N], Fault<'_>> {
    let found = tokens(line).count();
    if found != expected {
        return Err(Fault::on_line(ErrorDetail::NumberCount { found, expected }, line));
    }
    let mut numbers = [0; N];
    for (slot, token) in numbers.iter_mut().zip(tokens(line)) {
        let fault =
            || Fault::new(ErrorDetail::NotANumber { text: excerpt(token) }, Place::At(token));
        *slot = number(token).ok_or_else(fault)?;
    }
    Ok(numbers)
}

/// The lines after a case whose header has one number lost or mistyped, and whose body is there.
fn after_damaged_case<'l, 'a>(lines: &'l [Line<'a>], form: &Form) -> Option<&'l [Line<'a>]> {
    let (header, rest) = lines.split_at_checked(form.header.len())?;
    let tokens = || header.iter().flat_map(|it| tokens(it.text));
    let is_slip = header_faults(header, form).count() == 1
        && tokens().filter_map(number).count() + 1 == form.header_len()
        && tokens().count() <= form.header_len()
        && header.iter().all(|it| !it.is_joined() || it.width() <= MAX_COUNT_DIGITS);
    let body = rest.iter().take_while(|line| is_slip && is_body(line, form)).count();
    let is_whole = match form.layout {
        Layout::HeaderOnly => form.cases != Cases::One || tokens().count() == form.header_len(),
        _ => body > 0 && (form.cases != Cases::One || body == rest.len()),
    };
    (is_slip && is_whole).then(|| &rest[body..])
}

/// Whether a line is like those that follow a header of this form.
fn is_body(line: &Line, form: &Form) -> bool {
    match form.layout {
        Layout::Joined => line.kind == Kind::Symbols && line.is_joined(),
        Layout::Spaced => {
            line.kind == Kind::Numbers
                && (tokens(line.text).take(4).count() != form.header[0].len()
                    || tokens(line.text).all(|it| it == "0" || it == "1")
                        && line.text.contains('1'))
        }
        other => {
            line.kind == Kind::Numbers
                && other.numbers_per_line() == Some(tokens(line.text).take(5).count())
        }
    }
}

/// How many lines a header announces.
fn body_lines(header: &Header, form: &Form) -> usize {
    let stated = |field| header.get(form.header, field).map(|it| it.0);
    match form.layout.is_table() {
        true => stated(Field::Rows).unwrap_or(0).saturating_mul(stated(Field::Floors).unwrap_or(1)),
        false => stated(Field::Listed).unwrap_or(0),
    }
}

/// A line a case, each a number or words; or a number, and then a line of any numbers.
fn is_output(lines: &[Line], cases: usize) -> bool {
    let is_answer = |line: &Line| {
        line.kind == Kind::Words || line.is_joined() && line.text.contains(char::is_alphanumeric)
    };
    match lines {
        [first, _] if is_answer(first) && !lines[1].text.split(' ').all(|it| it == "0") => true,
        _ => {
            lines.len() <= cases
                && lines.iter().all(is_answer)
                && lines
                    .iter()
                    .all(|it| cases == 1 || it.text.trim() != "0" || lines.len() == cases)
        }
    }
}

/// Whether the line below two numbers could be the first row of a board that is cut short.
fn may_be_row(below: &[Line], header: Line) -> bool {
    below.first().is_some_and(|line| {
        let is_binary = line.text.trim().bytes().all(|it| b"01".contains(&it));
        let is_as_wide = tokens(header.text).any(|it| number(it) == Some(line.width()));
        line.kind == Kind::Symbols
            || line.kind == Kind::Numbers
                && (is_as_wide || is_binary && !(line.is_apart && line.width() <= 2))
    })
}

/// The lines that a text on one line would have with its line breaks.
fn refold<'a>(text: &'a str, form: &Form, has_count: bool) -> Vec<Line<'a>> {
    let (mut lines, mut rest) = (Vec::new(), text);
    let mut take_line = |count: usize| {
        let line = span(text, tokens(rest).next()?, tokens(rest).take(count.max(1)).last()?);
        rest = after(text, line);
        (lines.len() < super::MAX_LINES).then(|| lines.push_mut(Line::new(line)).text)
    };
    if has_count {
        take_line(1);
    }
    while let Some(header) = form
        .header
        .iter()
        .try_fold(Header::default(), |header, fields| header.with(take_line(fields.len())?))
    {
        let cols = header.get(form.header, Field::Cols).filter(|_| form.layout == Layout::Spaced);
        let per_line = cols.map(|it| it.0).or(form.layout.numbers_per_line()).unwrap_or(1);
        (0..body_lines(&header, form)).all(|_| take_line(per_line).is_some());
    }
    take_line(usize::MAX);
    lines
}

impl Form {
    fn is_one_line(&self) -> bool {
        self.layout == Layout::HeaderOnly && self.cases == Cases::One
    }

    /// Names the case, from 1, where an input may have several.
    pub fn in_case(&self, case: usize, detail: ErrorDetail) -> ErrorDetail {
        if self.cases == Cases::One {
            detail
        } else {
            ErrorDetail::InCase { case, detail: detail.into() }
        }
    }
}
