//! A cell as it was written, in one byte, before any rules give it a meaning.

use crate::format::tokens::{number, symbols};

/// The codes of `-1`, and of any token that is no cell. A lone character is its own code.
const MINUS_ONE: u8 = 1;
pub const WORD: u8 = 2;
/// Numbers of several digits, which only tiles have, count on from here.
const FIRST_NUMBER: u8 = 128;
/// What people write for a puzzle's blank, beside 0.
pub const BLANKS: &[u8] = b"_xX.";

pub fn of(token: &str) -> u8 {
    if let [symbol @ b'!'..=b'~'] = *token.as_bytes() {
        return symbol;
    }
    let mut rest = symbols(token).map(|(_, symbol)| symbol);
    let code = match (rest.next(), rest.next()) {
        (Some(symbol), None) if symbol > b' ' => return symbol,
        (Some(b'-'), Some(b'1')) if rest.next().is_none() => return MINUS_ONE,
        // Spreadsheets and NumPy write 1 as `1.0` or `1.`.
        (Some(digit @ b'0'..=b'9'), Some(b'.')) if rest.all(|it| it == b'0') => return digit,
        _ => number(token).and_then(|tile| u8::try_from(tile).ok()?.checked_add(FIRST_NUMBER)),
    };
    code.unwrap_or(WORD)
}

pub fn is_minus_one(code: u8) -> bool {
    code == MINUS_ONE
}

/// The tile that a code stands for; 0 for the blank.
pub fn tile(code: u8) -> Option<usize> {
    match code {
        b'0'..=b'9' => Some((code - b'0').into()),
        FIRST_NUMBER.. => Some((code - FIRST_NUMBER).into()),
        _ => BLANKS.contains(&code).then_some(0),
    }
}

/// How often each code occurs on a board, and where.
pub struct Census([Tally; 256]);

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub count: usize,
    pub first: usize,
    pub last: usize,
}

impl Census {
    pub fn of(cells: &[u8]) -> Box<Self> {
        let mut census = Box::new(Self([Tally::default(); 256]));
        for (index, &code) in cells.iter().enumerate() {
            let tally = &mut census.0[usize::from(code)];
            if tally.count == 0 {
                tally.first = index;
            }
            tally.count += 1;
            tally.last = index;
        }
        census
    }

    pub fn tally(&self, code: u8) -> Tally {
        self.0[usize::from(code)]
    }

    pub fn present(&self) -> impl Iterator<Item = (u8, Tally)> {
        (0..=u8::MAX).map(|code| (code, self.tally(code))).filter(|(_, tally)| tally.count > 0)
    }
}
