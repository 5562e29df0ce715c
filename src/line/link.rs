//! A line in a link: its start and its goal, and then its lift if it has one.

use super::catalogue::MoveSet;
use super::{Lift, Line, LineRules};
use crate::kind::{Encode, Order, PayloadReader, PayloadWriter};

impl Encode for Line {
    fn order(&self) -> Option<Order> {
        None
    }

    fn fits_version_1(&self) -> bool {
        false
    }

    fn encode(&self, out: &mut PayloadWriter, _room: usize) -> Option<()> {
        let lift = self.lift().into_iter().flat_map(|lift| [lift.floors, lift.up, lift.down]);
        [self.start(), self.goal()].into_iter().chain(lift).for_each(|it| out.number(it as usize));
        Some(())
    }
}

impl Line {
    pub fn decode(rules: &'static LineRules, input: &mut PayloadReader) -> Option<Self> {
        let mut number = || input.number().map(|number| number as u32);
        let (start, goal) = (number()?, number()?);
        let lift = match rules.moves {
            MoveSet::Lift => Some(Lift { floors: number()?, up: number()?, down: number()? }),
            MoveSet::StepOrDouble { .. } => None,
        };
        Self::new(rules, start, goal, lift).ok()
    }
}
