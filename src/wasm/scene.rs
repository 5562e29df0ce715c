//! A Scene as the page holds it: a plain object that owns no wasm memory, checked each time it
//! comes back in.

use super::convert::typed;
use crate::error::InputError;
use crate::grid::{Cell, Grid, Shape};
use crate::problem::{Maze, Problem, Puzzle, Rules};
use crate::run;
use crate::tiles::Board;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Scene {
    rules: &'static str,
    rows: usize,
    cols: usize,
    floors: usize,
    /// A maze's cells, or a puzzle's tiles.
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    cells: Vec<u8>,
    /// A puzzle's goal; empty for a maze.
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    target: Vec<u8>,
    start: Option<u32>,
    goal: Option<u32>,
    budget: u32,
    #[tsify(type = "Moves")]
    moves: &'static str,
    order: String,
    algorithm: Option<run::Algorithm>,
    step: Option<u32>,
}

// Getters and not `Deserialize`, whose error messages would pull 12 KB of float formatting in.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Scene")]
    pub type SceneObject;

    #[wasm_bindgen(method, getter)]
    fn rules(this: &SceneObject) -> String;
    #[wasm_bindgen(method, getter)]
    fn rows(this: &SceneObject) -> usize;
    #[wasm_bindgen(method, getter)]
    fn cols(this: &SceneObject) -> usize;
    #[wasm_bindgen(method, getter)]
    fn floors(this: &SceneObject) -> usize;
    #[wasm_bindgen(method, getter)]
    fn cells(this: &SceneObject) -> Vec<u8>;
    #[wasm_bindgen(method, getter)]
    fn target(this: &SceneObject) -> Vec<u8>;
    #[wasm_bindgen(method, getter)]
    fn start(this: &SceneObject) -> Option<u32>;
    #[wasm_bindgen(method, getter)]
    fn goal(this: &SceneObject) -> Option<u32>;
    #[wasm_bindgen(method, getter)]
    fn budget(this: &SceneObject) -> u32;
    #[wasm_bindgen(method, getter)]
    fn moves(this: &SceneObject) -> String;
    #[wasm_bindgen(method, getter)]
    fn order(this: &SceneObject) -> String;
    #[wasm_bindgen(method, getter)]
    fn algorithm(this: &SceneObject) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn step(this: &SceneObject) -> Option<u32>;
}

impl SceneObject {
    pub fn checked(&self) -> Result<run::Scene, InputError> {
        let algorithm = self.algorithm().map(|name| name.parse()).transpose()?;
        Ok(run::Scene { problem: self.problem()?, algorithm, step: self.step() })
    }

    pub fn problem(&self) -> Result<Problem, InputError> {
        let (rules, order) = (Rules::by_id(&self.rules())?, self.order().parse()?);
        if rules.maze().is_none() {
            let board = |tiles: Vec<u8>| {
                let tiles: Vec<usize> = tiles.into_iter().map(usize::from).collect();
                Board::new(self.rows(), self.cols(), &tiles)
            };
            let mut puzzle = Puzzle::new(rules, board(self.cells())?, Some(board(self.target())?))?;
            puzzle.order = order;
            return Ok(Problem::Puzzle(puzzle));
        }
        let shape = Shape::new(self.rows(), self.cols(), self.floors())?;
        let mut walk =
            Maze::draft(rules, Grid::new(shape, self.cells().into_iter().map(Cell).collect())?)?;
        (walk.start, walk.goal, walk.budget) = (self.start(), self.goal(), self.budget());
        (walk.moves, walk.order) = (self.moves().parse()?, order);
        Maze::new(rules, walk).map(Problem::Maze)
    }
}

impl From<run::Scene> for Scene {
    fn from(run::Scene { problem, algorithm, step }: run::Scene) -> Self {
        let (rows, cols, floors) = problem.size();
        let mut scene = Self {
            rules: problem.rules().id,
            rows,
            cols,
            floors,
            cells: Vec::new(),
            target: Vec::new(),
            start: None,
            goal: None,
            budget: 0,
            moves: "orthogonal",
            order: problem.order().initials(),
            algorithm,
            step,
        };
        match problem {
            Problem::Maze(maze) => {
                let walk = maze.walk();
                scene.cells = walk.grid.cells().iter().map(|cell| cell.0).collect();
                (scene.start, scene.goal, scene.budget) = (walk.start, walk.goal, walk.budget);
                scene.moves = walk.moves.name();
            }
            Problem::Puzzle(puzzle) => {
                scene.cells = puzzle.board().tiles().to_vec();
                scene.target = puzzle.goal().tiles().to_vec();
            }
        }
        scene
    }
}

/// The scene of a problem that was just read or made.
pub fn fresh(problem: Problem) -> Ts<Scene> {
    typed(&run::Scene { problem, algorithm: None, step: None }.into())
}
