//! Reading the values that strangers' programs pass in. A getter, a proxy or a detached buffer can
//! throw, and an exception that unwinds through wasm leaks its stack, so every such read is caught.
//! Sizes are checked before anything is copied, since wasm memory is never given back.

use crate::error::{ErrorDetail, InputError};
use crate::text::MAX_TEXT_BYTES;
use js_sys::{Array, ArrayBuffer, Float64Array, JSON, JsString, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = Object, js_name = entries)]
    fn try_entries(object: &JsValue) -> Result<Array, JsValue>;
    #[wasm_bindgen(catch, js_namespace = Array, js_name = isArray)]
    fn try_is_array(value: &JsValue) -> Result<bool, JsValue>;
    #[wasm_bindgen(catch, js_namespace = Array, js_name = from)]
    fn try_array(list: &JsValue) -> Result<Array, JsValue>;
    #[wasm_bindgen(catch, js_namespace = Float64Array, js_name = from)]
    fn try_numbers(list: &JsValue) -> Result<Float64Array, JsValue>;
}

/// Each cell takes a digit and a comma in the text that a list is read as.
const MAX_LISTED_CELLS: f64 = (MAX_TEXT_BYTES / 2) as f64;
/// Numbers are checked and copied this many at a time.
const CHUNK: u32 = 1 << 16;

/// A value, and what to call it in an error.
pub struct Argument {
    name: &'static str,
    value: JsValue,
}

impl Argument {
    pub fn new(name: &'static str, value: &JsValue) -> Self {
        Self { name, value: value.clone() }
    }

    pub fn value(&self) -> &JsValue {
        &self.value
    }

    /// An object that is not an array.
    pub fn is_record(&self) -> bool {
        self.value.is_object() && try_is_array(&self.value) == Ok(false)
    }

    pub fn field(&self, name: &'static str) -> Result<Self, InputError> {
        let value = Reflect::get(&self.value, &name.into()).map_err(|_| unreadable(name))?;
        Ok(Self { name, value })
    }

    pub fn entries(&self) -> Result<Vec<(String, JsValue)>, InputError> {
        if !self.is_record() && length(&self.value) != Some(0.0)
            || ArrayBuffer::is_view(&self.value)
        {
            return Err(self.refusal());
        }
        let pairs = try_entries(&self.value).map_err(|_| unreadable(self.name))?;
        let split = |pair: Array| (pair.get(0).as_string().unwrap_or_default(), pair.get(1));
        Ok(pairs.iter().map(|pair| split(pair.unchecked_into())).collect())
    }

    /// Text as it is, and anything else as JSON, which the readers know as an array literal.
    pub fn text(&self) -> Result<String, InputError> {
        let text: JsValue = match &self.value {
            value if value.is_string() => value.clone(),
            _ => JSON::stringify(&self.plain()?).map_err(|_| unreadable(self.name))?.into(),
        };
        match text.dyn_ref::<JsString>() {
            Some(text) if text.length() as usize > MAX_TEXT_BYTES => {
                Err(ErrorDetail::TextTooLarge.into())
            }
            _ => Ok(text.as_string().unwrap_or_default()),
        }
    }

    /// A board or its rows may be typed arrays, which JSON would write as objects.
    fn plain(&self) -> Result<JsValue, InputError> {
        let mut cells = 0.0;
        let mut copy = |list: &JsValue| match length(list) {
            None => Ok(None),
            Some(length) if cells + length > MAX_LISTED_CELLS => {
                Err(InputError::from(ErrorDetail::MazeTooLarge))
            }
            Some(length) => {
                cells += length;
                try_array(list).map(Some).map_err(|_| unreadable(self.name))
            }
        };
        let Some(rows) = copy(&self.value)? else { return Ok(self.value.clone()) };
        if !rows.get(0).is_object() {
            return Ok(rows.into());
        }
        let rows = rows.iter().map(|row| Ok(copy(&row)?.map_or(row, JsValue::from)));
        Ok(rows.collect::<Result<Array, InputError>>()?.into())
    }

    pub fn whole_number(&self) -> Result<u64, InputError> {
        let number =
            self.value.as_f64().filter(|&number| number >= 0.0 && number.floor() == number);
        number.map(|number| number as u64).ok_or_else(|| self.refusal())
    }

    /// Exactly `expected` bytes, from a buffer or any list of numbers.
    pub fn bytes(&self, expected: usize) -> Result<Vec<u8>, InputError> {
        if !self.value.is_object() {
            return Err(self.refusal());
        }
        let is_buffer = self.value.is_instance_of::<ArrayBuffer>();
        let found = self.field(if is_buffer { "byteLength" } else { "length" })?.value.as_f64();
        let found = found.unwrap_or(0.0) as usize;
        if found != expected {
            return Err(ErrorDetail::CellCount { found, expected }.into());
        }
        match self.value.dyn_ref::<Uint8Array>() {
            Some(bytes) => Ok(bytes.to_vec()),
            None if is_buffer => Ok(Uint8Array::new(&self.value).to_vec()),
            None => self.narrowed(),
        }
    }

    /// Refuses a number that a byte would not hold as it is.
    fn narrowed(&self) -> Result<Vec<u8>, InputError> {
        let numbers = try_numbers(&self.value).map_err(|_| unreadable(self.name))?;
        let mut bytes = Vec::new();
        for first in (0..numbers.length()).step_by(CHUNK as usize) {
            for number in numbers.subarray(first, first + CHUNK).to_vec() {
                if f64::from(number as u8) != number {
                    return Err(InputError::bad_value(self.name, &number.to_string()));
                }
                bytes.push(number as u8);
            }
        }
        Ok(bytes)
    }

    pub fn refusal(&self) -> InputError {
        match self.text() {
            Ok(text) => InputError::bad_value(self.name, &text),
            Err(error) => error,
        }
    }
}

/// The length of an array or a typed array.
fn length(value: &JsValue) -> Option<f64> {
    let is_list = ArrayBuffer::is_view(value) || try_is_array(value).ok()?;
    is_list.then(|| Reflect::get(value, &"length".into()).ok()?.as_f64())?
}

fn unreadable(name: &'static str) -> InputError {
    ErrorDetail::Unreadable { name }.into()
}
