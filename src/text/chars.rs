//! Characters: undoing what keyboards and web pages do to them, and cutting text at them.

use std::borrow::Cow;

/// What people write in a board of numbers for a cell that has none.
pub const PLACEHOLDERS: [&str; 4] = ["_", "x", "X", "."];

/// Classes of characters, to be joined with `|`.
pub type Class = u16;
pub const BLANK: Class = 1;
pub const BREAK: Class = 1 << 1;
pub const COMMA: Class = 1 << 2;
/// `;` and `|` stand between cells, or between the rows of a lone line.
pub const BAR: Class = 1 << 3;
pub const QUOTE: Class = 1 << 4;
pub const OPENING: Class = 1 << 5;
pub const CLOSING: Class = 1 << 6;
pub const DIGIT: Class = 1 << 7;
pub const SLASH: Class = 1 << 8;
pub const HASH: Class = 1 << 9;
pub const ASSIGNMENT: Class = 1 << 10;
pub const MINUS: Class = 1 << 11;
/// `_` and every byte outside ASCII count as letters.
pub const LETTER: Class = 1 << 12;
const OTHER: Class = 1 << 13;
pub const SEPARATOR: Class = BLANK | BREAK | COMMA | BAR | QUOTE;

static CLASSES: [Class; 256] = {
    let (mut classes, mut byte) = ([0; 256], 0);
    while byte < 256 {
        classes[byte] = match byte as u8 {
            b' ' | b'\t' => BLANK,
            b'\n' | b'\r' => BREAK,
            b',' => COMMA,
            b';' | b'|' => BAR,
            b'"' | b'\'' => QUOTE,
            b'[' | b'{' | b'(' => OPENING,
            b']' | b'}' | b')' => CLOSING,
            b'0'..=b'9' => DIGIT,
            b'/' | b'\\' => SLASH,
            b'#' => HASH,
            b'=' | b':' => ASSIGNMENT,
            b'-' => MINUS,
            b'a'..=b'z' | b'A'..=b'Z' | b'_' | 128.. => LETTER,
            _ => OTHER,
        };
        byte += 1;
    }
    classes
};

#[inline(always)]
pub fn is(byte: u8, class: Class) -> bool {
    CLASSES[usize::from(byte)] & class != 0
}

/// `text` with look-alikes turned back into ASCII, and without characters that take no room, so
/// that each character that is left is one that the user sees.
pub fn fold(text: &str) -> Cow<'_, str> {
    if text.is_ascii() && !text.contains('\x0c') && !text.contains('\x1a') {
        return text.into();
    }
    let (mut folded, mut previous) = (String::with_capacity(text.len()), ' ');
    for character in text.chars() {
        // A joiner makes one picture of two emoji.
        if previous != '\u{200d}' || !matches!(character, '☀'..='⯿' | '🀀'..) {
            folded.extend(fold_character(character));
        }
        previous = character;
    }
    folded.into()
}

fn fold_character(character: char) -> Option<char> {
    Some(match character {
        '！'..='～' => char::from((character as u32 - '！' as u32) as u8 + b'!'),
        '\x0c' | '\x1a' | '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => return None,
        // An emoji's variation selector, keycap and skin tone.
        '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' | '\u{1f3fb}'..='\u{1f3ff}' => return None,
        '‐'..='—' | '−' => '-',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        other => other,
    })
}

/// `text` before its first character of `class`, and from that character on.
pub fn until(text: &str, class: Class) -> (&str, &str) {
    // Most of a large board has no letter, bracket or line break, so it is passed eight bytes at a time.
    let has_none = |&&[a, b, c, d, e, f, g, h]: &&[u8; 8]| {
        let of = |byte: u8| CLASSES[usize::from(byte)];
        (of(a) | of(b) | of(c) | of(d) | of(e) | of(f) | of(g) | of(h)) & class == 0
    };
    let mut at = 8 * text.as_bytes().as_chunks().0.iter().take_while(has_none).count();
    while at < text.len() && !is(text.as_bytes()[at], class) {
        at += 1;
    }
    text.split_at(at)
}

pub fn has(text: &str, class: Class) -> bool {
    !until(text, class).1.is_empty()
}

/// `text` without the characters of `class` that it opens with.
pub fn skip(text: &str, class: Class) -> &str {
    until(text, !class).1
}

/// Whether `text` opens with a character of `class`.
pub fn opens(text: &str, class: Class) -> bool {
    text.bytes().next().is_some_and(|byte| is(byte, class))
}

/// `text` without its first character.
pub fn tail(text: &str) -> &str {
    &text[text.ceil_char_boundary(1)..]
}

/// Where `part`, which is a slice of `text`, begins.
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// `text` before `part`, which is a slice of it.
pub fn before<'a>(text: &'a str, part: &str) -> &'a str {
    &text[..offset(text, part)]
}

/// `text` after `part`, which is a slice of it.
pub fn after<'a>(text: &'a str, part: &str) -> &'a str {
    &text[offset(text, part) + part.len()..]
}

/// The slice of `text` from the start of `first` to the end of `last`.
pub fn span<'a>(text: &'a str, first: &str, last: &str) -> &'a str {
    &text[offset(text, first)..offset(text, last) + last.len()]
}

/// The lines of `text`, whichever way they end.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    lines_ending_at(text, BREAK)
}

/// The same where any character of `class` ends a line. `\r\n` and a written `\n` are one ending.
pub fn lines_ending_at(mut text: &str, class: Class) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let (line, rest) = until(Some(text).filter(|it| !it.is_empty())?, class);
        text = rest.strip_prefix("\r\n").or(rest.strip_prefix("\\n")).unwrap_or(tail(rest));
        Some(line)
    })
}

/// The last line of `text`, or as much of its end as a label could take.
pub fn last_line(text: &str) -> &str {
    const REACH: usize = 100;
    let near = &text[text.floor_char_boundary(text.len().saturating_sub(REACH))..];
    near.rsplit(['\n', '\r']).next().unwrap_or(near)
}

/// The stretches of `text` between separators.
pub fn tokens(text: &str) -> impl Iterator<Item = &str> {
    split(text, SEPARATOR)
}

/// The stretches of `text` between characters of `class`.
pub fn split(mut text: &str, class: Class) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let token;
        (token, text) = until(skip(text, class), class);
        (!token.is_empty()).then_some(token)
    })
}

/// Each character of `text`, as a slice of it.
pub fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}

/// The stretches of letters, in any script.
pub fn words(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let start = until(text, LETTER).1;
        text = skip(start, LETTER);
        (!start.is_empty()).then(|| before(start, text))
    })
}

/// Whether `word` is one of `known`, in either case.
pub fn is_one_of(word: &str, known: &[&str]) -> bool {
    known.iter().any(|it| it.eq_ignore_ascii_case(word))
}

/// The whole number in a token such as `01`, `1.0` or `1.000e+00`; otherwise the token itself.
pub fn plain_number(token: &str) -> &str {
    let rest = skip(token.strip_prefix('-').unwrap_or(token), DIGIT);
    let exponent = rest.strip_prefix('.').map_or(rest, |digits| digits.trim_start_matches('0'));
    let whole = before(token, rest);
    if !whole.ends_with(|it: char| it.is_ascii_digit()) || !matches!(exponent, "" | "e+00" | "E+00")
    {
        return token;
    }
    &whole[offset(whole, whole.trim_start_matches('0')).min(whole.len() - 1)..]
}

/// Whether `line` has numbers and nothing else. They may have a sign, or be written as `1.0`.
pub fn is_numbers(line: &str) -> bool {
    let is_plain = |text| skip(text, DIGIT | MINUS | SEPARATOR).is_empty();
    has(line, DIGIT) && (is_plain(line) || tokens(line).all(|token| is_plain(plain_number(token))))
}

/// A token of digits alone. One too big for 32 bits counts as the biggest that fits.
pub fn number(token: &str) -> Option<usize> {
    let is_digits = !token.is_empty() && skip(token, DIGIT).is_empty();
    is_digits.then(|| token.parse().unwrap_or(u32::MAX) as usize)
}

/// The numbers of a line that holds nothing else.
pub fn numbers(line: &str) -> Option<Vec<usize>> {
    tokens(line).map(number).collect()
}

/// As much of a user's text as a message should quote.
pub fn excerpt(text: &str) -> String {
    let shown = |character: char| match character {
        '\t' | '\n' | '\r' => ' ',
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().take(40).map(shown).collect()
}

/// Where `part` is a slice of a text: the line and the column, from 1, at which it begins.
pub fn position(text: &str, part: &str) -> (usize, usize) {
    let above = before(text, part);
    let line_start = above.rfind(['\n', '\r']).map_or(0, |at| at + 1);
    (lines(&above[..line_start]).count() + 1, above[line_start..].chars().count() + 1)
}
