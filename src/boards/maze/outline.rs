//! What the page needs to know about a maze to draw it and offer edits.

use super::{Cell, Maze, Mechanics, OutputFormat, Passes, Shape, Symbol};
use crate::boards::{Move, Moves};
use crate::search::engine::Count;
use crate::text::Field;
use serde::Serialize;

#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MazeOutline {
    /// Every move, in the order in which it is tried.
    moves: Vec<Move>,
    mechanics: Mechanics,
    passes: Option<Passes>,
    /// The kinds of cell that can be drawn.
    brushes: Vec<u8>,
    move_sets: &'static [Moves],
    planes: usize,
    states: u64,
    /// The kind of key that each bit of a plane stands for.
    keys: Vec<u8>,
    has_budget: bool,
    has_floors: bool,
    /// Whether its rows and its columns change together.
    is_square: bool,
    /// The side of the largest square board.
    max_side: usize,
    /// Whether the output is every distance, and not only the greatest.
    prints_table: bool,
    /// Whether the whole program that the page has would solve this board.
    has_program: bool,
    /// Whether a program that keeps its distances in the maze takes the start's 1 for an open cell.
    may_revisit_start: bool,
}

impl Maze {
    pub fn outline(&self) -> MazeOutline {
        let (walk, rules) = (self.walk(), self.rules());
        MazeOutline {
            moves: walk.move_list(),
            mechanics: walk.mechanics,
            passes: rules.passes,
            brushes: self.cell_kinds().iter().map(|cell| cell.code()).collect(),
            move_sets: self.move_sets(),
            planes: walk.planes(),
            states: walk.states(),
            keys: walk.keys(),
            has_budget: rules.form.has_budget(),
            has_floors: rules.form.has(Field::Floors),
            is_square: rules.form.has(Field::Side),
            max_side: Shape::MAX_SIDE,
            prints_table: rules.output == OutputFormat::Table,
            has_program: rules.has_program && walk.moves == rules.moves,
            may_revisit_start: rules.count == Count::Cells
                && rules.text_of(Symbol::Cell(Cell::OPEN)) == Some("1"),
        }
    }
}
