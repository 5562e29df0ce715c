//! A line as a learner's own search sees it.

use super::Line;
use super::space::LineSpace;
use crate::boards::Solve;
use crate::boards::position_model::{Freedom, PositionModel};

impl Line {
    pub fn position_model(&self) -> Option<PositionModel> {
        Some(PositionModel {
            space: Box::new(LineSpace::new(self)),
            size: self.size(),
            axes: 1,
            is_upside_down: false,
            moves: Vec::new(),
            states: (0..=*self.positions().end()).map(Some).collect(),
            landmarks: vec![self.goal()],
            hazards: Vec::new(),
            is_as_good: |_, _| true,
            freedom: Freedom::AnyStates,
        })
    }
}
