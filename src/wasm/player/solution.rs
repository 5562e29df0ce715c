//! A solution on its way out.

use crate::solve::Solution;
use crate::wasm::convert::to_untyped;
use js_sys::{Array, Object, Reflect, Uint32Array};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// As `Solution::of_cases`, but the whole shares the first case's path and does not copy it.
pub fn solution(cases: Vec<Solution>) -> Ts<Solution> {
    let output = (cases.len() > 1).then(|| Solution::whole_output(&cases));
    let cases: Array = cases.into_iter().map(case).collect();
    let whole = Object::assign(&Object::new(), cases.get(0).unchecked_ref());
    if let Some(output) = output {
        set(&whole, "output", &output.into());
    }
    set(&whole, "cases", &cases);
    Ts::new_unchecked(whole.into())
}

/// The path crosses as one typed array, not number by number.
fn case(mut solution: Solution) -> JsValue {
    let path = Uint32Array::from(&std::mem::take(&mut solution.path)[..]);
    let object = to_untyped(&solution);
    set(&object, "path", &path);
    object
}

fn set(object: &JsValue, key: &str, value: &JsValue) {
    Reflect::set(object, &key.into(), value).expect("it is a plain object");
}
