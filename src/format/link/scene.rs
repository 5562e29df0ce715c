//! A scene as a link's payload. Rules, algorithms and move sets go by name, so that their tables
//! may be reordered.

use super::bytes::{Reader, Writer};
use super::cells;
use crate::grid::{Order, Shape};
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
            out.0.extend_from_slice(puzzle.board().tiles());
            out.0.extend_from_slice(puzzle.goal().tiles());
        }
    }
    Some(out.0)
}

pub fn decode(payload: &[u8]) -> Option<Scene> {
    let input = &mut Reader(payload);
    let rules = Rules::by_id(input.name()?).ok()?;
    let algorithm = match input.name()? {
        "" => None,
        name => Some(name.parse().ok()?),
    };
    let order = input.name()?.parse().ok()?;
    let step = input.optional()?;
    let size = (input.number()?, input.number()?);
    let problem = match rules.maze() {
        Some(_) => Problem::Maze(maze(input, rules, size, order)?),
        None => {
            let (board, goal) = (board(input, size)?, board(input, size)?);
            let mut puzzle = Puzzle::new(rules, board, Some(goal)).ok()?;
            puzzle.order = order;
            Problem::Puzzle(puzzle)
        }
    };
    input.0.is_empty().then_some(Scene { problem, algorithm, step })
}

fn maze(
    input: &mut Reader,
    rules: &'static Rules,
    (rows, cols): (usize, usize),
    order: Order,
) -> Option<Maze> {
    let shape = Shape::new(rows, cols, input.number()?).ok()?;
    let moves = input.name()?.parse().ok()?;
    let (start, goal, budget) = (input.optional()?, input.optional()?, input.number()? as u32);
    let mut walk = Maze::draft(rules, cells::decode(input, shape, rules.maze()?.cells())?).ok()?;
    (walk.start, walk.goal, walk.budget, walk.moves, walk.order) =
        (start, goal, budget, moves, order);
    Maze::new(rules, walk).ok()
}

fn board(input: &mut Reader, (rows, cols): (usize, usize)) -> Option<Board> {
    let tiles = input.take(rows.checked_mul(cols)?)?;
    Board::new(rows, cols, &tiles.iter().map(|&tile| tile.into()).collect::<Vec<_>>()).ok()
}
