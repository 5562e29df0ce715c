//! What the rule sets' inputs are made of: all that cutting a text needs to know of them.

use super::chars::{DIGIT, SEPARATOR, is};
use super::{Argument, Field, Form, Header};

pub struct Vocabulary {
    /// For each character, the alphabets that have it, as bits.
    alphabets: [u64; 256],
    headers: Vec<&'static [&'static [Field]]>,
    arguments: Vec<Argument>,
}

impl Vocabulary {
    /// From each rule set's form and the characters that its cells are written with.
    pub fn new(rule_sets: impl Iterator<Item = (&'static Form, String)>) -> Self {
        let (mut headers, mut arguments, mut distinct) = (Vec::new(), Vec::new(), Vec::new());
        for (form, characters) in rule_sets {
            if form.layout.is_table() {
                headers.push(form.header);
            }
            arguments.extend(form.named.map(|(_, argument)| argument));
            if !distinct.contains(&characters) {
                distinct.push(characters);
            }
        }
        let in_all = |byte| if is(byte as u8, SEPARATOR | DIGIT) { u64::MAX } else { 0 };
        let mut alphabets = std::array::from_fn(in_all);
        for (index, characters) in distinct.iter().enumerate() {
            characters.bytes().for_each(|byte| alphabets[usize::from(byte)] |= 1 << index);
        }
        Self { alphabets, headers, arguments }
    }

    /// Whether one rule set has every character of `line`.
    pub fn can_spell(&self, line: &str) -> bool {
        line.bytes().fold(u64::MAX, |fitting, byte| fitting & self.alphabets[usize::from(byte)])
            != 0
    }

    /// Whether some rule set has such a header above its cells.
    pub fn has_header(&self, header: &Header) -> bool {
        self.headers.iter().any(|fields| header.has_form(fields))
    }

    /// The values that some rule set takes by name.
    pub fn arguments(&self) -> &[Argument] {
        &self.arguments
    }
}
