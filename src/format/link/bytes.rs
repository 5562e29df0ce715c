//! The numbers and names that a link's payload is made of.

use crate::format::text::{ascii, cut};

#[derive(Default)]
pub struct Writer(pub Vec<u8>);

impl Writer {
    /// Seven bits a byte, the lowest first; the top bit says that more follow.
    #[inline(never)]
    pub fn number(&mut self, mut number: usize) {
        while number >= 0x80 {
            self.0.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.0.push(number as u8);
    }

    pub fn optional(&mut self, number: Option<u32>) {
        self.number(number.map_or(0, |number| number.saturating_add(1) as usize));
    }

    #[inline(never)]
    pub fn bytes(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    #[inline(never)]
    pub fn name(&mut self, name: &str) {
        self.number(name.len());
        self.bytes(name.as_bytes());
    }
}

/// Past the end it gives zeros and remembers that it did, so that its user checks only once.
pub struct Reader<'a> {
    pub rest: &'a [u8],
    pub has_failed: bool,
}

impl<'a> Reader<'a> {
    #[inline(never)]
    pub fn bytes(&mut self, count: usize) -> &'a [u8] {
        let bytes;
        (bytes, self.rest) = cut(self.rest, count);
        self.has_failed |= bytes.len() < count;
        bytes
    }

    #[inline(never)]
    pub fn number(&mut self) -> usize {
        let mut number = 0_u32;
        for place in 0..5 {
            let byte = self.bytes(1).first().map_or(0, |&byte| byte);
            number |= u32::from(byte & 0x7f) << (7 * place);
            if byte < 0x80 {
                break;
            }
        }
        number as usize
    }

    pub fn optional(&mut self) -> Option<u32> {
        (self.number() as u32).checked_sub(1)
    }

    #[inline(never)]
    pub fn name(&mut self) -> String {
        let length = self.number();
        ascii(self.bytes(length))
    }
}
