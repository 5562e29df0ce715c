//! A text, cleaned once: folded, without its expected output, and with its named values taken out.

use super::chars::{
    CLOSING, DIGIT, LETTER, after, before, fold, has, is_one_of, last_line, lines, offset, words,
};
use super::named::{self, Named, Value};
use super::{Fallible, Fault, MAX_TEXT_BYTES, block, other_files};
use crate::error::{ErrorDetail, InputError};
use std::borrow::Cow;

const INPUT: &[&str] = &["input", "입력", "入力"];
const OUTPUT: &[&str] = &["output", "answer", "expected", "result", "yes", "출력", "出力", "답"];
/// How far from the start of its line the word of a title such as `Sample Input 2` may begin.
const TITLE_REACH: usize = 8;

pub struct Source<'a> {
    pub text: Cow<'a, str>,
    pub named: Vec<Named>,
}

impl<'a> Source<'a> {
    /// The text, folded, unless it is too long or is some other sort of file.
    pub fn clean(text: &'a str) -> Result<Cow<'a, str>, InputError> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(ErrorDetail::TextTooLarge.into());
        }
        let text = fold(text);
        other_files::identify(&text).map_or(Ok(text), |detail| Err(detail.into()))
    }

    /// `text` has been through `clean`.
    pub fn new(mut text: Cow<'a, str>) -> Result<Self, InputError> {
        if !has(&text, LETTER) {
            return Ok(Self { text, named: Vec::new() });
        }
        let input = above_output(&text).map_err(|fault| fault.locate(&text))?;
        let mut named = named::find(input).map_err(|fault| fault.locate(&text))?;
        let end = input.len();
        if end < text.len() {
            text.to_mut().truncate(end);
        }
        // Blanks in their place, so that all else keeps its line and column.
        let mut ranges: Vec<_> = named.iter().map(|it| it.range.clone()).collect();
        ranges.dedup();
        for range in ranges.into_iter().rev() {
            let blank = |it| if matches!(it, '\n' | '\r') { it } else { ' ' };
            let blanks: String = text[range.clone()].chars().map(blank).collect();
            text.to_mut().replace_range(range, &blanks);
        }
        // A value that is repeated counts once.
        named.sort_by_key(|it| it.line);
        named.dedup_by(|a, b| a.value == b.value);
        Ok(Self { text, named })
    }

    pub fn names_cell(&self) -> bool {
        self.named.iter().any(|it| matches!(it.value, Value::Start(..) | Value::Goal(..)))
    }

    /// An error about a named value, at its line.
    pub fn refuse(&self, named: &Named, detail: ErrorDetail) -> Fault<'_> {
        Fault::on_line(detail, lines(&self.text).nth(named.line).unwrap_or(&self.text))
    }
}

/// Korean and Japanese labels are often written without blanks, as in `예제입력`.
fn is_label(word: &str, labels: &[&str]) -> bool {
    is_one_of(word, labels) || labels.iter().any(|it| !it.is_ascii() && word.contains(it))
}

/// What follows `Input:`.
pub fn after_input_label(line: &str) -> Option<&str> {
    let label = words(line).find(|word| is_label(word, INPUT))?;
    after(line, label).split_once([':', '=']).map(|(_, rest)| rest)
}

/// `text` up to the label of an expected output. A second example below that is refused.
fn above_output(text: &str) -> Fallible<'_, &str> {
    let Some(data) = lines(text).find(|line| block::holds_data(line)) else { return Ok(text) };
    let mut words = words(&text[offset(text, data)..]);
    let Some(label) = words.find(|word| is_label(word, OUTPUT)) else { return Ok(text) };
    let lead = |word: &str| last_line(before(text, word));
    let is_title = |word: &&str| is_label(word, INPUT) && lead(word).chars().count() <= TITLE_REACH;
    if let Some(second) = words.find(is_title) {
        return Err(Fault::on_line(ErrorDetail::ManyBoards, second));
    }
    let follows_data = has(lead(label), DIGIT | CLOSING);
    Ok(before(text, if follows_data { label } else { lead(label) }))
}
