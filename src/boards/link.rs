//! A board in a link, and the numbers and names that it is made of. Numbers are unsigned LEB128.

use super::registry::each_kind;
use super::{Order, Problem, Rules};
use std::str::FromStr;
use unsigned_varint::{decode, encode};

impl Problem {
    /// Gives up, with `None`, as soon as `out` would pass `room` bytes.
    pub fn encode(&self, out: &mut PayloadWriter, room: usize) -> Option<()> {
        each_kind!(self, Self(board) => board.encode(out, room))
    }
}

impl Rules {
    pub fn decode(self, order: Option<Order>, input: &mut PayloadReader) -> Option<Problem> {
        each_kind!(self, Self(rules) => rules.decode(order, input).map(Problem::from))
    }
}

#[derive(Default)]
pub struct PayloadWriter(pub Vec<u8>);

impl PayloadWriter {
    pub fn number(&mut self, number: usize) {
        self.bytes(encode::u32(number as u32, &mut encode::u32_buffer()));
    }

    pub fn optional(&mut self, number: Option<u32>) {
        self.number(number.map_or(0, |number| number.saturating_add(1) as usize));
    }

    pub fn bytes(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    pub fn name(&mut self, name: &str) {
        self.number(name.len());
        self.bytes(name.as_bytes());
    }

    /// What `write` writes, after its length. Gives up where the payload would pass `room` bytes.
    pub fn section(
        &mut self,
        room: usize,
        write: &dyn Fn(&mut Self, usize) -> Option<()>,
    ) -> Option<()> {
        let mut section = Self::default();
        write(&mut section, room.checked_sub(self.0.len())?)?;
        self.number(section.0.len());
        self.bytes(&section.0);
        (self.0.len() <= room).then_some(())
    }
}

/// What is left of a payload. Each method gives `None` where it is cut short or damaged.
pub struct PayloadReader<'a>(pub &'a [u8]);

impl<'a> PayloadReader<'a> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    pub fn number(&mut self) -> Option<usize> {
        let (number, rest) = decode::u32(self.0).ok()?;
        self.0 = rest;
        Some(number as usize)
    }

    pub fn optional(&mut self) -> Option<Option<u32>> {
        Some((self.number()? as u32).checked_sub(1))
    }

    pub fn name(&mut self) -> Option<&'a str> {
        str::from_utf8(self.section()?.0).ok()
    }

    /// Some bytes, after their length.
    pub fn section(&mut self) -> Option<Self> {
        let length = self.number()?;
        self.bytes(length).map(Self)
    }

    /// An empty name stands for none.
    pub fn optional_name<T: FromStr>(&mut self) -> Option<Option<T>> {
        match self.name()? {
            "" => Some(None),
            name => name.parse().ok().map(Some),
        }
    }
}
