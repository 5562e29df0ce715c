//! The words around a board: `Input:`, `Output:`, `k = 1`.

use super::Fault;
use crate::error::Cause;
use crate::format::tokens::{is_separator, numbers, symbols};

const INPUT: &[&str] = &["input", "입력", "入力"];
const OUTPUT: &[&str] =
    &["output", "answer", "expected", "result", "yes", "출력", "정답", "결과", "出力"];
/// How far into a line, in bytes, the word of a title such as `Sample Input 2` may begin.
const TITLE_REACH: usize = 8;

/// Where the first of `words` begins and ends, in either case, unless it is part of a longer one.
fn find(text: &str, words: &[&str]) -> Option<(usize, usize)> {
    let bytes = text.as_bytes();
    let is_letter = |at: usize| bytes.get(at).is_some_and(|&it| it.is_ascii_alphabetic());
    for start in (0..bytes.len()).filter(|&at| bytes[at] >= b'A' && !is_letter(at.wrapping_sub(1)))
    {
        for word in words {
            let end = start + word.len();
            let here = bytes.get(start..end);
            if here.is_some_and(|it| it.eq_ignore_ascii_case(word.as_bytes())) && !is_letter(end) {
                return Some((start, end));
            }
        }
    }
    None
}

/// Where the expected output is announced.
pub fn output(text: &str) -> Option<usize> {
    find(text, OUTPUT).map(|(start, _)| start)
}

/// What follows `Input:`.
pub fn after_input(line: &str) -> Option<&str> {
    let rest = &line[find(line, INPUT)?.1..];
    Some(&rest[rest.bytes().position(|it| it == b':')? + 1..])
}

/// Refuses a second example in the text that follows the first one's output.
pub fn refuse_more_input(mut rest: &str) -> Result<(), Fault<'_>> {
    while let Some((start, end)) = find(rest, INPUT) {
        if rest.as_bytes()[start.saturating_sub(TITLE_REACH)..start].contains(&b'\n') {
            return Err(Fault::on_line(Cause::ManyBoards, &rest[start..]));
        }
        rest = &rest[end..];
    }
    Ok(())
}

/// The text after `name =` or `name:`.
pub fn assigned<'a>(mut text: &'a str, name: &str) -> Option<&'a str> {
    loop {
        text = after(text, name)?;
        let (at, symbol) = symbols(text).find(|&(_, symbol)| !is_separator(symbol))?;
        if matches!(symbol, b'=' | b':') {
            return Some(&text[text.ceil_char_boundary(at + 1)..]);
        }
    }
}

pub fn after<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    Some(&text[find(text, &[word])?.1..])
}

/// The numbers that `text` opens with, as in `3` or `[1, 2]`.
pub fn value(text: &str) -> Vec<usize> {
    let is_lead = |symbol| is_separator(symbol) || b"[({".contains(&symbol);
    let start = symbols(text).find(|&(_, it)| !is_lead(it)).map_or(text.len(), |(at, _)| at);
    let text = &text[start..];
    let is_part = |symbol: u8| is_separator(symbol) || matches!(symbol, b'0'..=b'9' | b'.' | b'-');
    let end = symbols(text).find(|&(_, it)| !is_part(it)).map_or(text.len(), |(at, _)| at);
    numbers(&text[..end], 3).unwrap_or_default()
}
