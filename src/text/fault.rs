//! What is wrong with a reading, and where.

use super::chars::{excerpt, position};
use crate::error::{ErrorDetail, InputError};

pub type Fallible<'a, T> = Result<T, Fault<'a>>;

#[derive(Clone, Copy, Debug)]
pub enum Place<'a> {
    Nowhere,
    /// The line of this slice of the text.
    Line(&'a str),
    /// The line and column of this slice.
    At(&'a str),
}

#[derive(Clone, Debug)]
pub struct Fault<'a> {
    pub detail: ErrorDetail,
    pub place: Place<'a>,
}

impl<'a> Fault<'a> {
    pub fn new(detail: ErrorDetail, place: Place<'a>) -> Self {
        Self { detail, place }
    }

    pub fn on_line(detail: ErrorDetail, line: &'a str) -> Self {
        Self::new(detail, Place::Line(line))
    }

    pub fn not_understood(piece: &'a str) -> Self {
        Self::on_line(ErrorDetail::NotUnderstood { text: excerpt(piece) }, piece)
    }

    /// Orders the faults of one text. One without a place is met at its end.
    pub fn offset(&self) -> usize {
        match self.place {
            Place::Line(part) | Place::At(part) => part.as_ptr().addr(),
            Place::Nowhere => usize::MAX,
        }
    }

    /// The error for the user. `text` is what the place is a slice of.
    pub fn locate(self, text: &str) -> InputError {
        let (Place::Line(part) | Place::At(part)) = self.place else { return self.detail.into() };
        let (line, column) = position(text, part);
        InputError::from(self.detail).at(line, matches!(self.place, Place::At(_)).then_some(column))
    }
}

impl From<ErrorDetail> for Fault<'_> {
    fn from(detail: ErrorDetail) -> Self {
        Self::new(detail, Place::Nowhere)
    }
}

impl From<InputError> for Fault<'_> {
    fn from(error: InputError) -> Self {
        error.detail.into()
    }
}

/// How many things are wrong with a reading, and the first of them.
#[derive(Clone, Debug, Default)]
pub struct Faults<'a> {
    pub count: usize,
    pub first: Option<Fault<'a>>,
}

impl<'a> Faults<'a> {
    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub fn add(&mut self, fault: impl Into<Fault<'a>>) {
        self.add_many(1, || fault.into());
    }

    /// Adds `count` faults of one kind, which may be none.
    pub fn add_many(&mut self, count: usize, first: impl FnOnce() -> Fault<'a>) {
        if self.count == 0 && count > 0 {
            self.first = Some(first());
        }
        self.count += count;
    }

    /// Adds `others`, whose first fault is reworded by `wrap`, and keeps the one that comes first.
    pub fn merge(&mut self, others: Self, wrap: impl FnOnce(Fault<'a>) -> Fault<'a>) {
        self.count += others.count;
        self.first =
            self.first.take().into_iter().chain(others.first.map(wrap)).min_by_key(Fault::offset);
    }

    pub fn append(&mut self, later: Self) {
        self.count += later.count;
        self.first = self.first.take().or(later.first);
    }
}
