//! Long work in slices, the same in the worker and on the main thread.

use super::convert::{solution, typed};
use super::replay::Replay;
use super::scene::SceneObject;
use crate::mistakes::{self, Mistake, Report};
use crate::run::{self, Plan, Run, Solution};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static CLOCK: web_sys::Performance;
}

/// Calls `work` until it gives something or the time is up.
fn for_a_while<T>(milliseconds: f64, mut work: impl FnMut() -> Option<T>) -> Option<T> {
    let now = || CLOCK.with(web_sys::Performance::now);
    let deadline = now() + milliseconds;
    loop {
        let result = work();
        if result.is_some() || now() >= deadline {
            return result;
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    expanded: u64,
    generated: u64,
    lower_bound: u32,
    /// IDA*'s rounds: each one's bound and states.
    rounds: Vec<(u32, u64)>,
    building: Option<f32>,
}

fn report(progress: run::Progress) -> Ts<Progress> {
    let run::Progress { expanded, generated, lower_bound, rounds, building } = progress;
    typed(&Progress { expanded, generated, lower_bound, rounds, building })
}

/// One run of a scene.
#[wasm_bindgen]
pub struct Search(Run);

#[wasm_bindgen]
impl Search {
    /// With `traced`, it is recorded if the scene's outline says that it can be.
    #[wasm_bindgen(constructor)]
    pub fn new(
        scene: &SceneObject,
        traced: bool,
        exhaustive: bool,
        mistake: Option<String>,
    ) -> Result<Search, JsValue> {
        let scene = scene.checked()?;
        let shown = scene.plan();
        let (problem, plan) = match mistake {
            Some(id) => Mistake::by_id(&id)?.commit(&scene.problem)?,
            None => (scene.problem, shown),
        };
        let (traced, exhaustive) =
            (traced && shown.traced, (exhaustive && shown.traced) || plan.exhaustive);
        Ok(Self(Run::new(problem, Plan { traced, exhaustive, ..plan })?))
    }

    /// The solution, or nothing if there is more to do. Not to be called after either end.
    pub fn advance(&mut self, milliseconds: f64) -> Result<Option<Ts<Solution>>, JsValue> {
        Ok(for_a_while(milliseconds, || self.0.advance()).transpose()?.map(solution))
    }

    pub fn progress(&self) -> Ts<Progress> {
        report(self.0.progress())
    }

    /// Frees the search and keeps its record, if it has one.
    #[wasm_bindgen(js_name = intoReplay)]
    pub fn into_replay(self) -> Option<Replay> {
        self.0.into_replay().map(Replay)
    }
}

/// Every classic mistake, run on a scene.
#[wasm_bindgen]
pub struct Inquiry(mistakes::Inquiry);

#[wasm_bindgen]
impl Inquiry {
    #[wasm_bindgen(constructor)]
    pub fn new(scene: &SceneObject, output: Option<String>) -> Result<Inquiry, JsValue> {
        Ok(Self(mistakes::Inquiry::new(scene.problem()?, output.as_deref(), None)?))
    }

    pub fn advance(&mut self, milliseconds: f64) -> Result<Option<Ts<Report>>, JsValue> {
        Ok(for_a_while(milliseconds, || self.0.advance().transpose())
            .transpose()?
            .as_ref()
            .map(typed))
    }

    pub fn progress(&self) -> Ts<Progress> {
        report(self.0.progress())
    }
}
