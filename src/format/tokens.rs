//! Characters and the tokens that they form, however they were typed.

/// Any character that has no ASCII counterpart.
pub const FOREIGN: u8 = 0x7f;
/// Stands for characters that take no room.
const INVISIBLE: u8 = 0;

/// The ASCII character that a keyboard, an editor or a web page has turned into `character`.
pub fn fold(character: char) -> u8 {
    match character {
        '\0' => FOREIGN,
        '\x01'..='\x7f' => character as u8,
        '！'..='～' => (character as u32 - '！' as u32) as u8 + b'!',
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => b' ',
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => INVISIBLE,
        '‐'..='—' | '−' => b'-',
        '‘' | '’' => b'\'',
        '“' | '”' => b'"',
        '、' => b',',
        _ => FOREIGN,
    }
}

/// The visible characters of `text`, folded, each with its offset.
pub fn symbols(text: &str) -> impl Iterator<Item = (usize, u8)> {
    text.char_indices().map(|(at, it)| (at, fold(it))).filter(|&(_, symbol)| symbol != INVISIBLE)
}

pub fn is_separator(symbol: u8) -> bool {
    matches!(symbol, b' ' | b'\t'..=b'\r' | 0x1a | b',' | b';' | b'|' | b'"' | b'\'')
}

/// The stretches of a text between separators.
#[derive(Clone)]
pub struct Tokens<'a>(pub &'a str);

impl<'a> Iterator for Tokens<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let text = self.0;
        let mut symbols = symbols(text);
        let (start, _) = symbols.find(|&(_, symbol)| !is_separator(symbol))?;
        let end = symbols.find(|&(_, symbol)| is_separator(symbol)).map_or(text.len(), |it| it.0);
        self.0 = &text[end..];
        Some(&text[start..end])
    }
}

/// A token of digits alone. One too big for 32 bits counts as the biggest that fits.
pub fn number(token: &str) -> Option<usize> {
    let mut value = None;
    for (_, symbol) in symbols(token) {
        let digit = char::from(symbol).to_digit(10)?;
        value = Some(value.unwrap_or(0_u32).saturating_mul(10).saturating_add(digit));
    }
    value.map(|value| value as usize)
}

/// The tokens of `text`, if they are all numbers and there are at most `most`.
pub fn numbers(text: &str, most: usize) -> Option<Vec<usize>> {
    let mut numbers = Vec::new();
    for token in Tokens(text) {
        numbers.push(number(token).filter(|_| numbers.len() < most)?);
    }
    Some(numbers)
}

/// Where `part`, which is a slice of `text`, begins.
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// As much of a user's text as a message should quote.
pub fn excerpt(text: &str) -> String {
    text[..text.floor_char_boundary(40)].into()
}
