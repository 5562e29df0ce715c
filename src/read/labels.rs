//! The words around a board: `Input:`, `Output:`, `k = 1`.

use super::fault::{Fallible, Fault};
use crate::text::chars::{
    ASSIGNMENT, BREAK, CLOSING, OPENING, SEPARATOR, Tokens, before, cut, number, opens, skip, until,
};

/// In lower case, as folded: the control characters spell 입력, 출력 and 답.
const INPUT: &[u8] = b"input \x11\x13";
const OUTPUT: &[u8] = b"output answer expected result yes \x12\x13 \x14";
/// How far from the start of its line the word of a title such as `Sample Input 2` may end.
const TITLE_REACH: usize = 13;

/// What follows the first of `words`, in either case, that is not part of a longer word.
pub fn after<'a>(mut text: &'a [u8], words: &[u8]) -> Option<&'a [u8]> {
    let is_letter = |text: &[u8]| text.first().is_some_and(u8::is_ascii_alphabetic);
    let mut is_in_word = false;
    while let [first, rest @ ..] = text {
        if !is_in_word && !(b' '..b'A').contains(first) {
            for word in Tokens(words) {
                let (head, tail) = cut(text, word.len());
                let is_same = head.len() == word.len()
                    && head.iter().zip(word).all(|(a, b)| a.to_ascii_lowercase() == *b);
                if is_same && !is_letter(tail) {
                    return Some(tail);
                }
            }
        }
        (is_in_word, text) = (is_letter(text), rest);
    }
    None
}

/// What follows the word that announces the expected output.
pub fn after_output(text: &[u8]) -> Option<&[u8]> {
    after(text, OUTPUT)
}

/// What follows `Input:`.
pub fn after_input(line: &[u8]) -> Option<&[u8]> {
    until(after(line, INPUT)?, ASSIGNMENT).1.get(1..)
}

/// Refuses a second example in the text that follows the first one's output.
pub fn refuse_more_input(text: &[u8]) -> Fallible<'_, ()> {
    let mut rest = text;
    while let Some(tail) = after(rest, INPUT) {
        let passed = before(text, tail);
        let near = cut(passed, passed.len().saturating_sub(TITLE_REACH)).1;
        if !until(near, BREAK).1.is_empty() {
            return Err(Fault::many_boards(tail));
        }
        rest = tail;
    }
    Ok(())
}

/// What follows `name =` or `name:`.
pub fn assigned<'a>(mut text: &'a [u8], name: &str) -> Option<&'a [u8]> {
    loop {
        text = skip(after(text, name.as_bytes())?, SEPARATOR);
        if opens(text, ASSIGNMENT) {
            return Some(text);
        }
    }
}

/// The first number of `= 3` or `= [1, 2]`, which is then taken off `text`.
pub fn take_number(text: &mut &[u8]) -> Option<usize> {
    let token;
    (token, *text) = until(skip(text, SEPARATOR | ASSIGNMENT | OPENING), SEPARATOR | CLOSING);
    number(token)
}
