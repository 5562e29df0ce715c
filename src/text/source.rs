//! A text on its way in: folded, and with the start and the goal that it names taken out.

use super::chars::{
    ASSIGNMENT, BLANK, BREAK, CLOSING, DIGIT, OPENING, QUOTE, SEPARATOR, SLASH, after, before,
    characters, fold, is, last_line, lines, number, offset, opens, skip, split, tokens, until,
};
use super::{Fault, MAX_TEXT_BYTES, Place, code, labels, other_files};
use crate::error::{ErrorDetail, InputError};
use std::borrow::Cow;

const START: &[&str] =
    &["start", "source", "src", "begin", "origin", "initial", "init", "entry", "시작", "출발"];
const GOAL: &[&str] = &[
    "goal",
    "end",
    "target",
    "destination",
    "dest",
    "dst",
    "exit",
    "finish",
    "final",
    "목표",
    "도착",
    "끝",
    "출구",
];
/// What may follow either, as in `start_pos`, `goalState` or `시작 위치`.
const SUFFIXES: &[&str] = &[
    "state", "board", "position", "pos", "point", "cell", "node", "상태", "위치", "지점", "좌표",
    "점", "지",
];
/// A text that speaks of a start and a goal more often than this is not an input.
const MAX_NAMES: usize = 1000;
/// The longest value: a 10 × 10 board, laid out generously.
const MAX_VALUE_BYTES: usize = 4096;
/// The most that may stand before a value's first number, such as `new int[][] {{`.
const MAX_TYPE_BYTES: usize = 40;

pub struct Source<'a> {
    pub text: Cow<'a, str>,
    pub start: Option<Named>,
    pub goal: Option<Named>,
}

pub struct Named {
    pub value: Value,
    /// Where in the text it stood.
    pub offset: usize,
}

#[derive(PartialEq)]
pub enum Value {
    /// Row and column, from 0.
    Cell(usize, usize),
    /// Numbers that are all different, as they were written.
    Board(String),
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str) -> Result<Self, InputError> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(ErrorDetail::TextTooLarge.into());
        }
        let text = fold(text);
        if let Some(detail) = other_files::by_signature(&text) {
            return Err(detail.into());
        }
        let (mut ends, mut taken) = ([None::<Named>, None], Vec::new());
        for (is_goal, value, statement) in named_ends(&text) {
            let at = offset(&text, statement);
            taken.push(at..at + statement.len());
            let Some(value) = value else { continue };
            match &mut ends[usize::from(is_goal)] {
                Some(earlier) if earlier.value == value => {}
                Some(_) => {
                    return Err(
                        Fault::new(ErrorDetail::NamedTwice, Place::Line(statement)).locate(&text)
                    );
                }
                end => *end = Some(Named { value, offset: at }),
            }
        }
        let [start, goal] = ends;
        let mut source = Self { text, start, goal };
        for range in taken {
            // Blanks of the same length, so that all else keeps its line and column.
            let blank = |byte| if is(byte, BREAK) { char::from(byte) } else { ' ' };
            let blanks: String = source.text[range.clone()].bytes().map(blank).collect();
            source.text.to_mut().replace_range(range, &blanks);
        }
        Ok(source)
    }

    /// The cells that are named as the start and as the goal.
    pub fn named_cells(&self) -> [Option<(usize, usize)>; 2] {
        [&self.start, &self.goal].map(|end| match end.as_ref()?.value {
            Value::Cell(row, col) => Some((row, col)),
            Value::Board(_) => None,
        })
    }
}

/// Whether each is the goal, its value, and the text that says so. A start that is a board has no
/// value: it is the board itself, and only its label is taken.
fn named_ends(text: &str) -> Vec<(bool, Option<Value>, &str)> {
    let (mut found, mut input, mut digits) = (Vec::new(), None, None);
    let names = words(text).filter(|word| is_one_of(word, START) || is_one_of(word, GOAL));
    for word in names.take(MAX_NAMES) {
        let is_goal = is_one_of(word, GOAL);
        if offset(text, word) >= input.get_or_insert_with(|| above_output(text)).len() {
            break;
        }
        let Some((label, written)) = statement(text, word) else { continue };
        let whole = &text[offset(text, label)..offset(text, written) + written.len()];
        let count_digits = |text: &str| text.bytes().filter(u8::is_ascii_digit).count();
        match value(written) {
            Some(Value::Board(_)) if !is_goal && !opens(written, OPENING) => {
                found.push((is_goal, None, label));
            }
            Some(Value::Board(_)) if !is_goal => {}
            // Where there is no other, the board that is called `target` is the board.
            Some(Value::Board(_))
                if *digits.get_or_insert_with(|| count_digits(text))
                    < count_digits(written) + 3 => {}
            Some(value) => found.push((is_goal, Some(value), whole)),
            None => {}
        }
    }
    found
}

/// The stretches of letters, in any script, that are long enough to be a name.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_letter = |byte: u8| byte.is_ascii_alphabetic() || byte == b'_' || !byte.is_ascii();
    let mut rest = text;
    let all = std::iter::from_fn(move || {
        let start = &rest[rest.bytes().position(is_letter)?..];
        let word;
        (word, rest) =
            start.split_at(start.bytes().position(|it| !is_letter(it)).unwrap_or(start.len()));
        Some(word)
    });
    all.filter(|word| word.len() >= 3)
}

fn strip_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (head, rest) = text.split_at_checked(word.len())?;
    head.eq_ignore_ascii_case(word).then_some(rest)
}

fn without_suffix(text: &str) -> &str {
    let suffix = text.strip_prefix(['_', ' ']).unwrap_or(text);
    SUFFIXES.iter().find_map(|known| strip_word(suffix, known)).unwrap_or(text)
}

fn is_one_of(word: &str, names: &[&str]) -> bool {
    names
        .iter()
        .filter_map(|name| strip_word(word, name))
        .any(|rest| without_suffix(rest).is_empty())
}

/// `text` up to the expected output, whose explanation may speak of a start too.
fn above_output(text: &str) -> &str {
    let is_data = |line: &&str| {
        line.contains('[')
            || !skip(line, BLANK).is_empty()
                && !line.contains(char::is_lowercase)
                && line.is_ascii()
    };
    let data = lines(text).find(is_data).map_or(text, |line| &text[offset(text, line)..]);
    labels::after_output(data).map_or(text, |output| before(text, output))
}

/// The label that `name` is in, such as `start =`, and the numbers that follow it.
fn statement<'a>(text: &'a str, name: &'a str) -> Option<(&'a str, &'a str)> {
    let lead = last_line(before(text, name));
    let opens_line = skip(labels::uncomment(lead).unwrap_or(lead), BLANK).is_empty();
    let is_remark = labels::uncomment(lead).is_none()
        && (lead.contains("//") || lead.contains('#') && !lead.contains(['"', '\'']));
    let sign = skip(without_suffix(after(text, name)), BLANK | QUOTE);
    if is_remark || !opens_line && !opens(sign, ASSIGNMENT) {
        return None;
    }
    let rest = skip(sign, ASSIGNMENT | BLANK);
    let label = before(&text[offset(text, if opens_line { lead } else { name })..], rest);
    let rest = &rest[..rest.floor_char_boundary(MAX_VALUE_BYTES)];
    let written = bracketed(rest).or_else(|| bare(rest))?;
    Some((label, written))
}

/// `(0, 0)` or `vec![1, 2]`, from its first bracket to the one that closes its numbers.
fn bracketed(text: &str) -> Option<&str> {
    let text = skip(text, BLANK | BREAK);
    let (lead, _) = until(&text[..text.floor_char_boundary(MAX_TYPE_BYTES)], DIGIT);
    let (type_name, start) = until(text.get(..lead.len())?, OPENING);
    if start.is_empty() || type_name.contains(['\n', '\r', ',', ';', '=', ':']) {
        return None;
    }
    let (start, mut depth, mut has_digit) = (&text[type_name.len()..], 0_usize, false);
    for (at, byte) in start.bytes().enumerate() {
        has_digit |= is(byte, DIGIT);
        if is(byte, OPENING) {
            depth += 1;
        } else if is(byte, CLOSING) {
            depth = depth.checked_sub(1)?;
            if depth == 0 && has_digit {
                return Some(&start[..=at]);
            }
        } else if at >= lead.len() && byte.is_ascii_alphabetic() && !matches!(byte, b'x' | b'X') {
            return None;
        }
    }
    None
}

/// The numbers on the rest of the line and, unless those are a cell, on the lines below it.
fn bare(text: &str) -> Option<&str> {
    let is_numbers = |line: &&str| {
        let is_number =
            |token| code::value_or_zero(code::of(token)).is_some() || number(token).is_some();
        tokens(line).next().is_some() && split(line, SEPARATOR | SLASH).all(is_number)
    };
    let (first, _) = until(text, BREAK);
    if is_numbers(&first) && tokens(first).count() == 2 {
        return Some(first);
    }
    let start = skip(text, BLANK | BREAK);
    let last = lines(start).take_while(is_numbers).last()?;
    Some(before(start, after(start, last)))
        .filter(|rows| matches!(value(rows), Some(Value::Board(_))))
}

fn value(written: &str) -> Option<Value> {
    let is_cell =
        |token: &&str| !token.bytes().all(|it| it.is_ascii_alphabetic()) || token.len() == 1;
    let cells: Vec<&str> =
        split(written, SEPARATOR | SLASH | OPENING | CLOSING).filter(is_cell).collect();
    let coordinate = |token: &str| {
        number(token).or(token.strip_prefix('-').and_then(number).map(|_| usize::MAX))
    };
    let is_joined = cells.len() < 4 && cells.iter().all(|row| row.len() > 2);
    let tiles: Vec<&str> = match cells[..] {
        [row, col]
            if !is_joined || opens(written, OPENING) || !written.contains(['\n', '\r', '/']) =>
        {
            return Some(Value::Cell(coordinate(row)?, coordinate(col)?));
        }
        _ if is_joined => cells.iter().flat_map(|row| characters(row)).collect(),
        _ => cells,
    };
    let values = tiles.iter().filter_map(|tile| code::value_or_zero(code::of(tile)));
    let distinct = values.fold(0_u128, |seen, value| seen | 1 << value).count_ones() as usize;
    (tiles.len() >= 4 && distinct == tiles.len()).then(|| Value::Board(written.into()))
}
