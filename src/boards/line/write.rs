//! A line's text.

use super::{Lift, Line};
use crate::boards::write::Omission;
use crate::text::Field;

impl Line {
    pub fn text(&self) -> String {
        let lift = self.lift().unwrap_or(Lift { floors: 0, up: 0, down: 0 });
        let value_of = |field| match field {
            Field::Start => self.start(),
            Field::Goal => self.goal(),
            Field::Up => lift.up,
            Field::Down => lift.down,
            _ => lift.floors,
        };
        self.rules().form.write_header(&|field| value_of(field) as usize)
    }

    pub fn omissions(&self) -> Vec<Omission> {
        Vec::new()
    }
}
