//! Converting the typed API's arguments and results.
//!
//! A result is built by serde-wasm-bindgen, unless it is large. An argument is untrusted, so it
//! goes through `JSON.stringify`: that bounds its size and finds its cycles, and lets the server's
//! own readers check it, with the same errors.

use js_sys::{JSON, JsString, Reflect};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::to_js;
use crate::calls::{self, MAX_ARGUMENT_BYTES};
use crate::json::{self, Value};
use crate::{Code, Error};

/// What an export returns, or else throws.
pub type Export<T = JsValue> = Result<T, JsValue>;

#[wasm_bindgen(typescript_custom_section)]
const IMPORTS: &str = "import type * as wire from './wire.js';";

/// A string argument, cut to just past the limit: long enough for its reader to refuse it.
pub fn bounded(value: &JsValue) -> Export<JsString> {
    let text: Option<&JsString> = value.dyn_ref();
    let text = text.ok_or_else(|| Error::new(Code::BadArgument, "the argument must be text"))?;
    Ok(text.slice(0, MAX_ARGUMENT_BYTES as u32 + 1))
}

pub fn text(value: &JsValue) -> Export<String> {
    Ok(bounded(value)?.into())
}

pub fn json_text(value: &JsValue) -> Export<String> {
    match JSON::stringify(value) {
        Ok(json) if json.is_undefined() => Ok("null".into()),
        Ok(json) => text(&json),
        Err(cause) => {
            let message = "the argument must be plain data, with no cycles";
            let error = Error::new(Code::BadArgument, message).into();
            Reflect::set(&error, &"cause".into(), &cause)?;
            Err(error)
        }
    }
}

/// What `read` makes of an argument.
pub fn read<T>(value: &JsValue, read: impl FnOnce(&Value) -> crate::Result<T>) -> Export<T> {
    Ok(read(&calls::parse(&json_text(value)?)?)?)
}

/// What `call` makes of an argument, as JavaScript data.
pub fn answer<T: Serialize>(
    value: &JsValue,
    call: impl FnOnce(&Value) -> crate::Result<T>,
) -> Export {
    Ok(to_js(&read(value, call)?))
}

/// `value` as JavaScript data, by way of BYOND's JSON, in which a flag is 0 or 1.
///
/// serde-wasm-bindgen calls into JavaScript for each string and member. For a result with hundreds
/// of them, one `JSON.parse` is quicker.
pub fn to_js_in_bulk(value: &impl Serialize) -> JsValue {
    parse(&json::to_string(value))
}

pub fn to_plain_js_in_bulk(value: &impl Serialize) -> JsValue {
    parse(&serde_json::to_string(value).expect("keys are text"))
}

fn parse(json: &str) -> JsValue {
    JSON::parse(json).expect("serde writes valid JSON")
}
