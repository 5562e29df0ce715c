//! A line as text, and in a link: its start and its goal, and then its lift if it has one.

use super::catalogue::MoveSet;
use super::{Lift, Line, LineRules};
use crate::boards::Order;
use crate::boards::link::{PayloadReader, PayloadWriter};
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

impl Line {
    pub fn encode(&self, out: &mut PayloadWriter, _room: usize) -> Option<()> {
        let lift = self.lift().into_iter().flat_map(|lift| [lift.floors, lift.up, lift.down]);
        [self.start(), self.goal()].into_iter().chain(lift).for_each(|it| out.number(it as usize));
        Some(())
    }
}

impl LineRules {
    pub fn decode(&'static self, _order: Option<Order>, input: &mut PayloadReader) -> Option<Line> {
        let mut number = || input.number().map(|number| number as u32);
        let (start, goal) = (number()?, number()?);
        let lift = match self.moves {
            MoveSet::Lift => Some(Lift { floors: number()?, up: number()?, down: number()? }),
            MoveSet::StepOrDouble { .. } => None,
        };
        Line::new(self, start, goal, lift).ok()
    }
}
