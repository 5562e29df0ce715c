//! What the page asks about a scene, and does to it.

use super::convert::{plain, typed};
use super::options;
use super::scene::{Scene, SceneObject, fresh};
use crate::facade;
use crate::format::{self, Choice};
use crate::grid::{Mechanics, Moves, Way};
use crate::mistakes::Mistake;
use crate::problem::edit::Edit;
use crate::problem::{Count, Field, Problem, RULES, Rules, Symbol};
use crate::run::{self, Algorithm, BoardKind};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Reading {
    scene: Scene,
    alternatives: Vec<&'static str>,
}

/// Reads `text` under the solve options, keeping the rules `prefer` while it fits them.
#[wasm_bindgen]
pub fn read(text: &str, options: &JsValue, prefer: Option<String>) -> Result<Ts<Reading>, JsValue> {
    let choice =
        prefer.as_deref().map(Rules::by_id).transpose()?.map_or(Choice::Detect, Choice::Prefer);
    let format::Reading { problem, alternatives } =
        facade::read(text, choice, &options::read(options)?)?;
    Ok(typed(&Reading {
        scene: run::Scene { problem, algorithm: None, step: None }.into(),
        alternatives: alternatives.iter().map(|rules| rules.id).collect(),
    }))
}

#[wasm_bindgen]
pub fn write(scene: &SceneObject) -> Result<String, JsValue> {
    Ok(format::write(&scene.problem()?))
}

#[wasm_bindgen(js_name = readLink)]
pub fn read_link(link: &str) -> Result<Ts<Scene>, JsValue> {
    Ok(typed(&format::read_link(link)?.into()))
}

#[wasm_bindgen(js_name = writeLink)]
pub fn write_link(scene: &SceneObject) -> Result<Option<String>, JsValue> {
    Ok(format::write_link(&scene.checked()?))
}

#[wasm_bindgen(js_name = ruleIds, unchecked_return_type = "string[]")]
pub fn rule_ids() -> JsValue {
    plain(&RULES.iter().map(|rules| rules.id).collect::<Vec<_>>())
}

/// What follows from a scene without solving it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Outline {
    kind: BoardKind,
    count: Count,
    /// What the start counts as.
    first: u32,
    ways: Vec<Way>,
    /// The search that runs, whether it has a trace, and the searches that could run.
    algorithm: Algorithm,
    traced: bool,
    algorithms: Vec<Algorithm>,
    omissions: Vec<format::Omission>,
    maze: Option<MazeOutline>,
    parity: Option<Parity>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MazeOutline {
    mechanics: Mechanics,
    /// The kinds of cell that can be drawn.
    brushes: Vec<u8>,
    /// Each symbol of the text, and its cell; none for the start and the goal.
    symbols: Vec<(&'static str, Option<u8>)>,
    move_sets: &'static [Moves],
    planes: usize,
    /// The kind of key that each bit of a plane stands for.
    keys: Vec<u8>,
    has_budget: bool,
    has_floors: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Parity {
    is_solvable: bool,
    #[tsify(type = "[number, number][]")]
    inversions: Vec<[u8; 2]>,
    /// The rows between the blank and its goal, where they count.
    rows: Option<usize>,
}

#[wasm_bindgen]
pub fn outline(scene: &SceneObject) -> Result<Ts<Outline>, JsValue> {
    let scene = scene.checked()?;
    let (problem, plan) = (&scene.problem, scene.plan());
    let mut outline = Outline {
        kind: BoardKind::of(problem.rules()),
        count: problem.count(),
        first: problem.count().first(),
        ways: problem.ways(),
        algorithm: plan.algorithm,
        traced: plan.traced,
        algorithms: Algorithm::ALL.into_iter().filter(|it| it.check(problem).is_ok()).collect(),
        omissions: format::omissions(problem),
        maze: None,
        parity: None,
    };
    match problem {
        Problem::Maze(maze) => {
            let (walk, how, form) = (maze.walk(), maze.maze_rules(), &maze.rules().form);
            let cell = |symbol| if let Symbol::Cell(cell) = symbol { Some(cell.0) } else { None };
            outline.maze = Some(MazeOutline {
                mechanics: walk.mechanics,
                brushes: how.cells().iter().map(|cell| cell.0).collect(),
                symbols: how
                    .alphabet()
                    .into_iter()
                    .map(|(text, symbol)| (text, cell(symbol)))
                    .collect(),
                move_sets: how.move_sets(),
                planes: walk.planes(),
                keys: walk.keys(),
                has_budget: form.has_budget(),
                has_floors: form.has(Field::Floors),
            });
        }
        Problem::Puzzle(puzzle) => {
            outline.parity = Some(Parity {
                is_solvable: puzzle.is_solvable(),
                inversions: puzzle.board().inversions(puzzle.goal()),
                rows: puzzle.board().parity_rows(puzzle.goal()),
            });
        }
    }
    Ok(typed(&outline))
}

fn edit(scene: &SceneObject, edit: Edit) -> Result<Ts<Scene>, JsValue> {
    let seed = (js_sys::Math::random() * f64::from(u32::MAX)) as u32;
    let run::Scene { problem, algorithm, .. } = scene.checked()?;
    Ok(typed(&run::Scene { problem: problem.edited(edit, seed)?, algorithm, step: None }.into()))
}

#[wasm_bindgen]
pub fn resize(
    scene: &SceneObject,
    rows: usize,
    cols: usize,
    floors: usize,
) -> Result<Ts<Scene>, JsValue> {
    edit(scene, Edit::Resize { rows, cols, floors })
}

#[wasm_bindgen]
pub fn clear(scene: &SceneObject) -> Result<Ts<Scene>, JsValue> {
    edit(scene, Edit::Clear)
}

#[wasm_bindgen]
pub fn scatter(scene: &SceneObject, percent: u32) -> Result<Ts<Scene>, JsValue> {
    edit(scene, Edit::Scatter { percent })
}

#[wasm_bindgen]
pub fn corridors(scene: &SceneObject, with_loops: bool) -> Result<Ts<Scene>, JsValue> {
    edit(scene, Edit::Corridors { with_loops })
}

#[wasm_bindgen]
pub fn slide(scene: &SceneObject, cell: usize) -> Result<Ts<Scene>, JsValue> {
    edit(scene, Edit::Slide { cell })
}

#[wasm_bindgen]
pub fn shuffle(scene: &SceneObject, hard: bool) -> Result<Ts<Scene>, JsValue> {
    edit(scene, Edit::Shuffle { hard })
}

/// The board that a program with this mistake searches.
#[wasm_bindgen(js_name = mistakenScene)]
pub fn mistaken_scene(scene: &SceneObject, mistake: &str) -> Result<Ts<Scene>, JsValue> {
    Ok(fresh(Mistake::by_id(mistake)?.commit(&scene.problem()?)?.0))
}

/// A small input under `rules` on which the mistake shows.
#[wasm_bindgen(js_name = exposingInput)]
pub fn exposing_input(rules: &str, mistake: &str) -> Result<Option<String>, JsValue> {
    Ok(Mistake::by_id(mistake)?.exposing_input(Rules::by_id(rules)?).as_ref().map(format::write))
}
