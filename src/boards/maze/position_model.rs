//! A maze as a learner's own search sees it.

use super::{Cell, ExtraState, Goal, Maze};
use crate::boards::Solve;
use crate::boards::position_model::{Freedom, PositionModel};
use crate::text::Layout;

impl Maze {
    pub fn position_model(&self) -> Option<PositionModel> {
        let (rules, walk, space) = (self.rules(), self.walk(), self.space(None));
        let (grid, shape) = (&walk.grid, walk.grid.shape());
        let cells = 0..shape.len() as u32;
        let is_landmark = |&cell: &u32| match walk.mechanics.goal {
            Goal::Border | Goal::OtherBorder => {
                shape.is_on_border(cell) && Some(cell) != walk.start
            }
            _ => Some(cell) == walk.goal || [Cell::EXIT, Cell::LEVER].contains(&grid.at(cell)),
        };
        let state = |cell| (grid.at(cell) != Cell::WALL).then(|| space.state_at(cell));
        Some(PositionModel {
            size: self.size(),
            axes: if rules.bounds.max_floors > 1 { 3 } else { 2 },
            is_upside_down: rules.form.layout == Layout::Rectangles,
            moves: walk.move_list(),
            states: cells.clone().map(state).collect(),
            landmarks: cells.filter(is_landmark).collect(),
            hazards: grid.find(Cell::HAZARD).collect(),
            is_as_good: match walk.mechanics.extra {
                ExtraState::Keys | ExtraState::Lever => |held, needed| held & needed == needed,
                _ => |spent, spent_later| spent <= spent_later,
            },
            freedom: if rules.passes.is_some() { Freedom::AnyBoard } else { Freedom::None },
            space: Box::new(space),
        })
    }
}
