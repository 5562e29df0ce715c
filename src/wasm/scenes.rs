//! What the page asks about a scene, and does to it. It holds scenes as plain objects that own no
//! wasm memory.

use super::convert::{from_js, from_untyped, to_js};
use crate::engine::{Algorithm, Count, Frontier, Plan};
use crate::input::Input;
use crate::kind::Omission;
use crate::link;
use crate::mistakes::Mistake;
use crate::registry::{BoardOutline, Edit, Problem, Rules};
use crate::scene::{Scene, shown_plan};
use crate::search::Costs;
use fastrand::Rng;
use serde::Serialize;
use strum::VariantArray;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn write(
    #[wasm_bindgen(unchecked_param_type = "Problem[]")] cases: JsValue,
) -> Result<String, JsValue> {
    Ok(from_untyped::<Input>(cases)?.text())
}

#[wasm_bindgen(js_name = readLink)]
pub fn read_link(link: &str) -> Result<Ts<Scene>, JsValue> {
    Ok(to_js(&link::read_link(link)?))
}

#[wasm_bindgen(js_name = writeLink)]
pub fn write_link(scene: Ts<Scene>) -> Result<Option<String>, JsValue> {
    Ok(link::write_link(&from_js(scene)?))
}

#[wasm_bindgen(js_name = ruleIds)]
pub fn rule_ids() -> Vec<String> {
    Rules::all().map(|rules| rules.id().into()).collect()
}

/// What follows from a problem without solving it.
#[derive(Serialize, Tsify)]
pub struct Outline {
    count: Count,
    /// What the start counts as.
    first: u32,
    costs: Costs,
    /// The search that runs, what it keeps its states in, and whether it has a trace.
    algorithm: Algorithm,
    frontier: Frontier,
    traced: bool,
    /// The searches that could run.
    algorithms: Vec<Algorithm>,
    omissions: Vec<Omission>,
    board: BoardOutline,
}

#[wasm_bindgen]
pub fn outline(
    problem: Ts<Problem>,
    algorithm: Option<Ts<Algorithm>>,
    mistake: Option<Ts<Mistake>>,
) -> Result<Ts<Outline>, JsValue> {
    let (problem, mistake) = (from_js(problem)?, mistake.map(from_js).transpose()?);
    // Every mistake is a change to BFS, whichever search was chosen.
    let algorithm = mistake.map(|_| Algorithm::Bfs).or(algorithm.map(from_js).transpose()?);
    let plan = Plan { mistake, ..shown_plan(&problem, algorithm) };
    Ok(to_js(&Outline {
        count: problem.count(),
        first: problem.count().first(),
        costs: problem.costs(),
        algorithm: plan.algorithm,
        frontier: plan.frontier(problem.costs()),
        traced: plan.traced,
        algorithms: Algorithm::VARIANTS.iter().copied().filter(|&it| problem.allows(it)).collect(),
        omissions: problem.omissions(),
        board: problem.outline(),
    }))
}

#[wasm_bindgen]
pub fn edit(problem: Ts<Problem>, edit: Ts<Edit>) -> Result<Ts<Problem>, JsValue> {
    let mut random = Rng::with_seed(js_sys::Math::random().to_bits());
    Ok(to_js(&from_js(problem)?.edited(from_js(edit)?, &mut random)?))
}
