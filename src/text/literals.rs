//! The values in a piece of code, in any of the usual languages: names, numbers, and lists of them.

use super::chars::{
    ASSIGNMENT, BAR, BLANK, CLOSING, COMMA, DIGIT, OPENING, QUOTE, opens, skip, until,
};
use super::{Fallible, Fault, unquote};
use crate::error::ErrorDetail;

const MAX_DEPTH: usize = 6;
/// Enough for a pair of numbers in brackets for each of the most edges that a graph may have.
const MAX_TOKENS: usize = 8_000_100;

pub struct Item<'a> {
    /// What stands before its `=` or `:`.
    pub key: Option<&'a str>,
    /// An atom without its quotes, or a list's opening bracket.
    pub text: &'a str,
    items: Option<Box<[Item<'a>]>>,
}

impl<'a> Item<'a> {
    pub fn is_atom(&self) -> bool {
        self.items.is_none()
    }

    /// Whether it is more than a word of the code around.
    pub fn is_data(&self) -> bool {
        self.key.is_some() || opens(self.text, DIGIT) || self.list().is_ok_and(|it| !it.is_empty())
    }

    /// What a message calls it.
    pub fn excerpt(&self) -> &'a str {
        self.key.or_else(|| Some(self.list().ok()?.first()?.excerpt())).unwrap_or(self.text)
    }

    pub fn atom(&self) -> Fallible<'a, &'a str> {
        if self.is_atom() {
            Ok(self.text)
        } else {
            Err(Fault::on_line(ErrorDetail::Brackets, self.text))
        }
    }

    pub fn list(&self) -> Fallible<'a, &[Self]> {
        self.items.as_deref().ok_or_else(|| Fault::not_understood(self.text))
    }

    pub fn atoms(&self) -> Fallible<'a, Vec<&'a str>> {
        self.list()?.iter().map(Self::atom).collect()
    }
}

/// All that could be made out, and the first thing that was wrong.
pub struct Literals<'a> {
    pub items: Vec<Item<'a>>,
    fault: Option<Fault<'a>>,
}

impl<'a> Literals<'a> {
    pub fn new(lines: &[&'a str]) -> Self {
        let mut literals = Self { items: Vec::new(), fault: None };
        if lines.iter().any(|line| !until(line, OPENING | ASSIGNMENT).1.is_empty()) {
            let mut tokens = lines.iter().flat_map(|line| tokens(line));
            literals.items = literals.parse(&mut tokens.by_ref().take(MAX_TOKENS), None, 0);
            if tokens.next().is_some() {
                literals.fault = Some(ErrorDetail::TextTooLarge.into());
            }
        }
        literals
    }

    pub fn check(&self) -> Fallible<'a, ()> {
        self.fault.clone().map_or(Ok(()), Err)
    }

    /// The items up to the bracket that closes `opening`.
    fn parse(
        &mut self,
        tokens: &mut dyn Iterator<Item = &'a str>,
        opening: Option<&'a str>,
        depth: usize,
    ) -> Vec<Item<'a>> {
        let (mut items, mut key): (Vec<Item>, _) = (Vec::new(), None);
        let mut unpaired = opening;
        while let Some(token) = tokens.next() {
            if opens(token, CLOSING) && opening.is_some() {
                unpaired = None;
                break;
            } else if opens(token, ASSIGNMENT) {
                key =
                    items.pop().map(|it| it.list().ok().and_then(<[_]>::first).unwrap_or(&it).text);
            } else if opens(token, OPENING) && depth < MAX_DEPTH {
                let inner = self.parse(tokens, Some(token), depth + 1);
                // The brackets of `set([…])` and of `solution(3, […])` are a call's, and no list.
                let has_list = inner.iter().any(|it| !it.is_atom());
                let is_call = inner.len() == 1 || depth == 0 && inner.iter().any(Item::is_atom);
                if token == "(" && has_list && is_call {
                    items.extend(
                        inner.into_iter().map(|it| Item { key: key.take().or(it.key), ..it }),
                    );
                } else {
                    items.push(Item { key: key.take(), text: token, items: Some(inner.into()) });
                }
            } else if opens(token, OPENING | CLOSING) {
                self.fault.get_or_insert(Fault::on_line(ErrorDetail::Brackets, token));
            } else {
                items.push(Item { key: key.take(), text: unquote(token), items: None });
            }
        }
        self.fault =
            self.fault.take().or(unpaired.map(|it| Fault::on_line(ErrorDetail::Brackets, it)));
        items
    }
}

/// Brackets, signs and atoms. What is called or made, as in `set(`, `vec![` or `new int[][]`, is left out.
fn tokens(mut line: &str) -> impl Iterator<Item = &str> {
    const GAP: u16 = BLANK | COMMA | BAR;
    const MARK: u16 = OPENING | CLOSING | ASSIGNMENT;
    std::iter::from_fn(move || {
        loop {
            line = skip(line, GAP);
            let length = match line.chars().next()? {
                quote if opens(line, QUOTE) => {
                    line[1..].find(quote).map_or(line.len(), |at| at + 2)
                }
                _ if opens(line, MARK) => 1,
                _ => until(line, GAP | MARK).0.len(),
            };
            let token;
            (token, line) = line.split_at(length);
            let is_word = !opens(token, MARK | QUOTE | DIGIT);
            if is_word && opens(line, OPENING) && token != "vec!" {
                line = line.trim_start_matches("[]");
            } else if !matches!(token, "new" | "vec!") {
                return Some(token);
            }
        }
    })
}
