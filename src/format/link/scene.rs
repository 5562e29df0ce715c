//! A scene as a link's payload. Rules, algorithms and move sets go by name, so that their tables
//! may be reordered.

use super::bytes::{Reader, Writer};
use super::cells;
use crate::error::{Cause, InputError};
use crate::grid::{Cell, Grid, Shape};
use crate::problem::{Maze, Problem, Puzzle, Rules};
use crate::run::Scene;
use crate::tiles::Board;

/// `None` past `room` bytes.
pub fn encode(Scene { problem, algorithm, step }: &Scene, room: usize) -> Option<Vec<u8>> {
    let mut out = Writer::default();
    out.name(problem.rules().id);
    out.name(algorithm.map_or("", |algorithm| algorithm.name()));
    out.name(&problem.order().initials());
    out.optional(*step);
    let (rows, cols, floors) = problem.size();
    out.number(rows);
    out.number(cols);
    match problem {
        Problem::Maze(maze) => {
            let walk = maze.walk();
            out.number(floors);
            out.name(walk.moves.name());
            out.optional(walk.start);
            out.optional(walk.goal);
            out.number(walk.budget as usize);
            cells::encode(&mut out, walk.grid.cells(), &maze.maze_rules().cells(), room)?;
        }
        Problem::Puzzle(puzzle) => {
            out.bytes(puzzle.board().tiles());
            out.bytes(puzzle.goal().tiles());
        }
    }
    Some(out.0)
}

/// More than there are kinds of cell. It bounds the work that a payload can ask for.
const MAX_LAYERS: usize = 32;

/// Whatever the error says, the link is a bad one.
#[inline(never)]
pub fn decode(payload: &[u8]) -> Result<Scene, InputError> {
    let input = &mut Reader { rest: payload, has_failed: false };
    let [rules, algorithm, order] = [(); 3].map(|()| input.name());
    let (rules, order) = (Rules::by_id(&rules)?, order.parse()?);
    let algorithm = if algorithm.is_empty() { None } else { Some(algorithm.parse()?) };
    let (step, rows, cols) = (input.optional(), input.number(), input.number());
    let problem = if rules.maze().is_some() {
        let (shape, moves) = (Shape::new(rows, cols, input.number())?, input.name().parse()?);
        let mut walk = Maze::draft(rules, Grid::filled(shape, Cell::OPEN))?;
        (walk.start, walk.goal, walk.budget) =
            (input.optional(), input.optional(), input.number() as u32);
        (walk.moves, walk.order) = (moves, order);
        for _ in 0..MAX_LAYERS {
            if !input.rest.is_empty() {
                input.has_failed |= cells::decode_layer(input, walk.grid.cells_mut()).is_none();
            }
        }
        Problem::Maze(Maze::new(rules, walk)?)
    } else {
        let mut puzzle =
            Puzzle::new(rules, board(input, rows, cols)?, Some(board(input, rows, cols)?))?;
        puzzle.order = order;
        Problem::Puzzle(puzzle)
    };
    if input.has_failed || !input.rest.is_empty() {
        return Err(Cause::BadLink.into());
    }
    Ok(Scene { problem, algorithm, step })
}

#[inline(never)]
fn board(input: &mut Reader, rows: usize, cols: usize) -> Result<Board, InputError> {
    let mut tiles = Vec::new();
    input.bytes(rows.wrapping_mul(cols)).iter().for_each(|&tile| tiles.push(tile.into()));
    Board::new(rows, cols, &tiles)
}
