//! A line in a link: its start and its goal, and then its lift if it has one.

use super::catalogue::MoveSet;
use super::{Lift, Line, LineRules};
use crate::boards::Order;
use crate::boards::link::{PayloadReader, PayloadWriter};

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
