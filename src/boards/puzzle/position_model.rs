//! A puzzle's state is a whole board, and no position.

use super::Puzzle;
use crate::boards::position_model::PositionModel;

impl Puzzle {
    pub fn position_model(&self) -> Option<PositionModel> {
        None
    }
}
