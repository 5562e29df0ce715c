//! A sliding board and its goal.

use super::Rules;
use crate::error::{Cause, InputError};
use crate::grid::Order;
use crate::tiles::Board;

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    rules: &'static Rules,
    board: Board,
    goal: Board,
    pub order: Order,
}

impl Puzzle {
    /// Without a `goal`, it is the tiles in order with the blank last.
    pub fn new(
        rules: &'static Rules,
        board: Board,
        goal: Option<Board>,
    ) -> Result<Self, InputError> {
        if rules.maze().is_some() {
            return Err(rules.refuse("a puzzle"));
        }
        let goal = goal.map_or_else(|| Board::ordered(board.rows(), board.cols()), Ok)?;
        if (goal.rows(), goal.cols()) != (board.rows(), board.cols()) {
            return Err(Cause::GoalSize.into());
        }
        Ok(Self { rules, board, goal, order: Order::PUZZLE })
    }

    pub fn rules(&self) -> &'static Rules {
        self.rules
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn goal(&self) -> &Board {
        &self.goal
    }

    pub fn is_solvable(&self) -> bool {
        self.board.can_reach(&self.goal)
    }
}
