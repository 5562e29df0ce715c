//! A cell as it was written, in one byte, before any rules give it a meaning.

use crate::text::chars::number;

/// The codes of `-1`, and of any token that is no cell. A lone character is its own code.
pub const MINUS_ONE: u8 = 1;
pub const WORD: u8 = 2;
/// Numbers of several digits, which only tiles have, count on from here.
const FIRST_NUMBER: u8 = 128;

pub fn of(token: &[u8]) -> u8 {
    match *token {
        [code] => code,
        [digit @ b'0'..=b'9', b'.', ref fraction @ ..] if is_zero(fraction) => digit,
        [digit @ b'0'..=b'9', b'e' | b'E', b'+', b'0', b'0'] => digit,
        [b'-', b'1'] => MINUS_ONE,
        _ => match number(token) {
            Some(tile @ ..128) => FIRST_NUMBER + tile as u8,
            _ => WORD,
        },
    }
}

/// Spreadsheets and NumPy write 1 as `1.`, `1.0` or `1.000e+00`.
fn is_zero(mut fraction: &[u8]) -> bool {
    while let [b'0', rest @ ..] = fraction {
        fraction = rest;
    }
    matches!(fraction, [] | [b'e' | b'E', b'+', b'0', b'0'])
}

/// The tile that a code stands for; 0 for the blank.
pub fn tile(code: u8) -> Option<usize> {
    match code {
        b'0'..=b'9' => Some((code - b'0').into()),
        FIRST_NUMBER.. => Some((code - FIRST_NUMBER).into()),
        b'_' | b'x' | b'X' | b'.' => Some(0),
        _ => None,
    }
}

pub fn is_binary(codes: &[u8]) -> bool {
    codes.iter().all(|code| matches!(code, b'0' | b'1'))
}

/// How often each code occurs.
pub struct Census([usize; 256]);

impl Census {
    pub fn new() -> Self {
        Self([0; 256])
    }

    pub fn add(&mut self, codes: &[u8]) {
        codes.iter().for_each(|&code| self.0[usize::from(code)] += 1);
    }

    pub fn count(&self, code: u8) -> usize {
        self.0[usize::from(code)]
    }
}
