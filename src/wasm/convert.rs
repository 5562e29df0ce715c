//! Values and errors on their way across.

use crate::error::{Error, ErrorDetail, InputError, LimitError};
use js_sys::Object;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What an error has beside its name and message. An `InputError` has the first five.
#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ErrorFields {
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    detail: Option<ErrorDetail>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lower_bound: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    max_states: Option<f64>,
    /// The budget K, where that is what passed the limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    budget: Option<u32>,
}

fn throwable(name: &str, message: String, fields: &ErrorFields) -> JsValue {
    let error = js_sys::Error::new(&message);
    error.set_name(name);
    Object::assign(&error, to_untyped(fields).unchecked_ref()).into()
}

impl From<InputError> for JsValue {
    fn from(error: InputError) -> Self {
        let (code, line, column) = (Some(error.code()), error.line(), error.column());
        let message = error.to_string();
        let fields = ErrorFields {
            code,
            line,
            column,
            detail: Some(error.detail),
            rules: error.rules,
            ..ErrorFields::default()
        };
        throwable("InputError", message, &fields)
    }
}

impl From<LimitError> for JsValue {
    fn from(error: LimitError) -> Self {
        let (lower_bound, max_states) = (Some(error.lower_bound), Some(error.max_states as f64));
        throwable(
            "LimitError",
            error.to_string(),
            &ErrorFields {
                lower_bound,
                max_states,
                budget: error.budget,
                ..ErrorFields::default()
            },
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

pub fn to_untyped<T: Serialize + ?Sized>(value: &T) -> JsValue {
    serde_wasm_bindgen::to_value(value).expect("our types are all plain data")
}

pub fn to_js<T: Serialize + Tsify>(value: &T) -> Ts<T> {
    Ts::new_unchecked(to_untyped(value))
}

pub fn from_untyped<T: DeserializeOwned>(value: JsValue) -> Result<T, InputError> {
    serde_wasm_bindgen::from_value(value)
        .map_err(|error| InputError::bad_value("scene", &error.to_string()))
}

pub fn from_js<T: DeserializeOwned + Tsify>(value: Ts<T>) -> Result<T, InputError> {
    from_untyped(value.js_value())
}
