//! Text as plain bytes, one a character, and the few ways in which the readers cut it.

/// Any character that has no ASCII counterpart.
const FOREIGN: u8 = 0x7f;

/// Classes of bytes, to be joined with `|`.
pub type Class = u16;
pub const BLANK: Class = 1;
pub const BREAK: Class = 1 << 1;
const COMMA: Class = 1 << 2;
/// It stands between cells, or between the rows of a lone line.
pub const BAR: Class = 1 << 3;
pub const QUOTE: Class = 1 << 4;
pub const OPENING: Class = 1 << 5;
pub const CLOSING: Class = 1 << 6;
pub const DIGIT: Class = 1 << 7;
pub const SLASH: Class = 1 << 8;
pub const HASH: Class = 1 << 9;
pub const ASSIGNMENT: Class = 1 << 10;
pub const RULER: Class = 1 << 11;
pub const SEPARATOR: Class = BLANK | BREAK | COMMA | BAR | QUOTE;

static CLASSES: [Class; 256] = {
    let (mut classes, mut byte) = ([0; 256], 0);
    while byte < 128 {
        classes[byte as usize] = match byte {
            b' ' => BLANK,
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
            b'-' | b'`' | b'~' => RULER,
            _ => 0_u16,
        };
        byte += 1_u8;
    }
    classes
};

pub fn is(byte: u8, class: Class) -> bool {
    CLASSES[usize::from(byte)] & class != 0
}

/// The ASCII character that a keyboard, an editor or a web page has turned into `character`, or
/// nothing for one that takes no room.
fn fold(character: char) -> Option<u8> {
    Some(match character {
        ' '..='~' | '\n' | '\r' => character as u8,
        '！'..='～' => (character as u32 - '！' as u32) as u8 + b'!',
        '\t' | '\x0c' | '\x1a' | '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => {
            b' '
        }
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => return None,
        '‐'..='—' | '−' => b'-',
        '‘' | '’' => b'\'',
        '“' | '”' => b'"',
        // The syllables of "input", "output" and "answer" stay apart, as control characters.
        '입' | '入' => 0x11,
        '출' | '出' => 0x12,
        '력' | '力' => 0x13,
        '답' => 0x14,
        _ => FOREIGN,
    })
}

pub fn fold_all(text: &str) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(text.len());
    for character in text.chars() {
        if let ' '..='~' = character {
            bytes.push(character as u8);
        } else if let Some(byte) = fold(character) {
            bytes.push(byte);
        }
    }
    bytes
}

/// `text` before `at` and from `at` on, or all and nothing if it is shorter.
pub fn cut(text: &[u8], at: usize) -> (&[u8], &[u8]) {
    text.split_at(at.min(text.len()))
}

/// `text` before its first byte of `class`, and from that byte on.
pub fn until(text: &[u8], class: Class) -> (&[u8], &[u8]) {
    text.split_at(text.iter().position(|&byte| is(byte, class)).unwrap_or(text.len()))
}

/// `text` without the bytes of `class` that it opens with.
pub fn skip(mut text: &[u8], class: Class) -> &[u8] {
    while let [first, rest @ ..] = text
        && is(*first, class)
    {
        text = rest;
    }
    text
}

/// Whether `text` opens with a byte of `class`.
pub fn opens(text: &[u8], class: Class) -> bool {
    text.first().is_some_and(|&byte| is(byte, class))
}

/// Where `part`, which is a slice of `text`, begins.
pub fn offset(text: &[u8], part: &[u8]) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// `text` before `part`, which is a slice of it.
pub fn before<'a>(text: &'a [u8], part: &[u8]) -> &'a [u8] {
    cut(text, offset(text, part)).0
}

/// The stretches of a text between separators.
pub struct Tokens<'a>(pub &'a [u8]);

impl<'a> Iterator for Tokens<'a> {
    type Item = &'a [u8];

    fn next(&mut self) -> Option<&'a [u8]> {
        let token;
        (token, self.0) = until(skip(self.0, SEPARATOR), SEPARATOR);
        (!token.is_empty()).then_some(token)
    }
}

/// A token of digits alone. One too big for 32 bits counts as the biggest that fits.
pub fn number(token: &[u8]) -> Option<usize> {
    let mut value = 0_u64;
    for &byte in token {
        value = (value * 10 + u64::from(char::from(byte).to_digit(10)?)).min(u32::MAX.into());
    }
    (!token.is_empty()).then_some(value as usize)
}

/// As much of a user's text as a message should quote: `length` characters from `start`.
pub fn excerpt(text: &str, start: usize, length: usize) -> String {
    let (mut excerpt, mut index) = (String::new(), 0_usize);
    for character in text.chars() {
        if fold(character).is_some() {
            if index.wrapping_sub(start) < length.min(40) {
                excerpt.push(if character.is_ascii_control() { '\u{fffd}' } else { character });
            }
            index += 1;
        }
    }
    excerpt
}
