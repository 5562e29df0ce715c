//! A recorded search, for the page to seek in. It holds wasm memory until it is freed.

use super::convert::{plain, typed};
use crate::run::{self, Moment};
use crate::search::NodeId;
use crate::trace::Unit;
use js_sys::{Array, Float32Array, Uint8Array, Uint32Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Extent {
    steps: u32,
    /// Ticks in a step.
    stride: u32,
    peak_frontier: u32,
    /// Nodes queued in all.
    queued: u32,
    bytes: usize,
}

#[wasm_bindgen]
pub struct Replay(pub(super) run::Replay);

#[wasm_bindgen]
impl Replay {
    pub fn extent(&self) -> Ts<Extent> {
        let trace = &self.0.trace;
        typed(&Extent {
            steps: trace.steps(),
            stride: trace.stride(),
            peak_frontier: trace.peak_frontier(),
            queued: trace.tree.len(),
            bytes: trace.bytes(),
        })
    }

    /// The tick `count` units on, or back.
    pub fn seek(
        &self,
        tick: u32,
        #[wasm_bindgen(unchecked_param_type = "Unit")] unit: &str,
        count: i32,
    ) -> u32 {
        let unit = match unit {
            "check" => Unit::Check,
            "layer" => Unit::Layer,
            _ => Unit::Dequeue,
        };
        self.0.trace.seek(tick, unit, count)
    }

    pub fn moment(&mut self, tick: u32) -> Ts<Moment> {
        typed(&self.0.moment(tick))
    }

    /// Each cell's status (1 waiting, 2 done, 4 from the goal's side) and label, layer by layer.
    #[wasm_bindgen(unchecked_return_type = "[Uint8Array, Float32Array]")]
    pub fn marks(&mut self, tick: u32) -> Array {
        let (status, labels) = self.0.marks(tick);
        Array::of2(&Uint8Array::from(&status[..]), &Float32Array::from(&labels[..]))
    }

    /// The cells and the planes from the start to the goal.
    #[wasm_bindgen(unchecked_return_type = "[Uint32Array, Uint32Array]")]
    pub fn route(&self) -> Array {
        self.places(&self.0.route())
    }

    /// The cells and the planes from `cell` back to its start; none if it is not reached yet.
    #[wasm_bindgen(unchecked_return_type = "[Uint32Array, Uint32Array]")]
    pub fn chain(&self, tick: u32, cell: u32, plane: Option<u32>) -> Array {
        self.places(&self.0.chain(tick, cell, plane))
    }

    #[wasm_bindgen(unchecked_return_type = "Branch[]")]
    pub fn branches(&mut self, layers: u32) -> JsValue {
        plain(&self.0.branches(layers))
    }

    #[wasm_bindgen(js_name = layerSizes)]
    pub fn layer_sizes(&self) -> Vec<u32> {
        self.0.trace.layer_sizes()
    }

    #[wasm_bindgen(js_name = hazardArrivals)]
    pub fn hazard_arrivals(&self) -> Uint32Array {
        self.0.hazard_arrivals().into()
    }

    /// The first tick at which the two searches differ.
    pub fn parting(&self, other: &Replay) -> Option<u32> {
        self.0.parting(&other.0)
    }

    fn places(&self, nodes: &[NodeId]) -> Array {
        let [cells, planes] = [self.0.cells(nodes), self.0.planes(nodes)];
        Array::of2(&Uint32Array::from(&cells[..]), &Uint32Array::from(&planes[..]))
    }
}
