//! Values and errors on their way out.

use crate::error::{Cause, Error, InputError, LimitError};
use crate::run::Solution;
use js_sys::{Object, Reflect, Uint32Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What an error has beside its name and message. An `InputError` has the first four.
#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Fault {
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    detail: Option<Cause>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lower_bound: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    budget: Option<f64>,
}

fn throwable(name: &str, message: String, fault: &Fault) -> JsValue {
    let error = js_sys::Error::new(&message);
    error.set_name(name);
    Object::assign(&error, plain(fault).unchecked_ref()).into()
}

impl From<InputError> for JsValue {
    fn from(error: InputError) -> Self {
        let (code, line, column) = (Some(error.code()), error.line(), error.column());
        let message = error.to_string();
        let fault = Fault { code, line, column, detail: Some(error.cause), ..Fault::default() };
        throwable("InputError", message, &fault)
    }
}

impl From<LimitError> for JsValue {
    fn from(error: LimitError) -> Self {
        let (lower_bound, budget) = (Some(error.lower_bound), Some(error.budget as f64));
        throwable(
            "LimitError",
            error.to_string(),
            &Fault { lower_bound, budget, ..Fault::default() },
        )
    }
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        match error {
            Error::Input(error) => error.into(),
            Error::Limit(error) => error.into(),
        }
    }
}

pub fn plain<T: Serialize + ?Sized>(value: &T) -> JsValue {
    serde_wasm_bindgen::to_value(value)
        .unwrap_or_else(|error| wasm_bindgen::throw_val(error.into()))
}

pub fn typed<T: Serialize + Tsify>(value: &T) -> Ts<T> {
    Ts::new_unchecked(plain(value))
}

/// The path crosses as one typed array, not number by number.
pub fn solution(mut solution: Solution) -> Ts<Solution> {
    let path = Uint32Array::from(&std::mem::take(&mut solution.path)[..]);
    let object = plain(&solution);
    Reflect::set(&object, &"path".into(), &path).unwrap_throw();
    Ts::new_unchecked(object)
}
