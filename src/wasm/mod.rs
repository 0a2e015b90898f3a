//! The exports of the two wasm modules. `tgui-bridge/wasm/` holds the other side of each.
//!
//! Every tgui window loads the `core` module, so it has only the pixel codecs. The `editor` module
//! is the typed API.

#[cfg(feature = "wasm-editor")]
mod convert;
#[cfg(feature = "wasm-core")]
mod core;
#[cfg(feature = "wasm-editor")]
mod stateless;
#[cfg(feature = "wasm-editor")]
mod workspace;

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use crate::Error;

/// Sends a panic's message to `console.error`, which tgui puts in its error log.
#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// `value` as plain JavaScript data, in which `None` is null.
fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::json_compatible()).expect("keys are text, and numbers are small")
}

/// An export throws `{code, message}`, which the TypeScript side turns into a `GraffitiError`.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        to_js(&error)
    }
}
