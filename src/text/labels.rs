//! The words around a board: `Input:`, `Output:`, `k = 1`.

use super::chars::{
    ASSIGNMENT, BLANK, CLOSING, OPENING, SEPARATOR, SLASH, before, number, opens, skip, until,
};
use super::{Fallible, Fault};

const INPUT: &[&str] = &["input", "입력", "入力"];
const OUTPUT: &[&str] = &["output", "answer", "expected", "result", "yes", "출력", "出力", "답"];
/// How far from the start of its line the word of a title such as `Sample Input 2` may end.
const TITLE_REACH: usize = 13;

/// What follows the first of `words`, in either case, that is not part of a longer word.
pub fn after_word<'a>(text: &'a str, words: &[&str]) -> Option<&'a str> {
    let bytes = text.as_bytes();
    let is_letter = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_alphabetic);
    let may_begin =
        |&at: &usize| (is_letter(at) || !bytes[at].is_ascii()) && (at == 0 || !is_letter(at - 1));
    (0..bytes.len()).filter(may_begin).find_map(|at| {
        let is_here = |word: &&&str| {
            let end = at + word.len();
            bytes.get(at..end).is_some_and(|it| it.eq_ignore_ascii_case(word.as_bytes()))
                && !is_letter(end)
        };
        words.iter().find(is_here).map(|word| &text[at + word.len()..])
    })
}

/// What follows the word that announces the expected output.
pub fn after_output(text: &str) -> Option<&str> {
    after_word(text, OUTPUT)
}

/// What follows `Input:`.
pub fn after_input(line: &str) -> Option<&str> {
    until(after_word(line, INPUT)?, ASSIGNMENT).1.get(1..)
}

/// Refuses a second example in the text that follows the first one's output.
pub fn refuse_more_input(text: &str) -> Fallible<'_, ()> {
    let mut rest = text;
    while let Some(tail) = after_word(rest, INPUT) {
        if before(text, tail).chars().rev().take(TITLE_REACH).any(|it| it == '\n' || it == '\r') {
            return Err(Fault::many_boards(tail));
        }
        rest = tail;
    }
    Ok(())
}

/// What follows `name` where `=` or `:` does.
pub fn assigned<'a>(mut text: &'a str, name: &str) -> Option<&'a str> {
    loop {
        text = skip(after_word(text, &[name])?, SEPARATOR);
        if opens(text, ASSIGNMENT) {
            return Some(text);
        }
    }
}

/// The first number of `= 3` or `= [1, 2]`, which is then taken off `text`.
pub fn take_number(text: &mut &str) -> Option<usize> {
    let token;
    (token, *text) = until(skip(text, SEPARATOR | ASSIGNMENT | OPENING), SEPARATOR | CLOSING);
    number(token)
}

/// What follows the comment mark that `line` opens with.
pub fn uncomment(line: &str) -> Option<&str> {
    let line = skip(line, BLANK);
    let rest = ["//", "/*", "--", "#", "*", ">", "%"].iter().find_map(|it| line.strip_prefix(it));
    rest.map(|rest| skip(rest, SLASH))
}
