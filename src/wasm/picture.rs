//! PNG import, for the typed API.

use wasm_bindgen::prelude::wasm_bindgen;

use crate::Result;
use crate::art::Width;
use crate::calls::{self, reply};
use crate::color::Color;
use crate::json::Value;
use crate::picture::{Fitted, Picture};
use crate::piece::MAX_COLORS;

/// A PNG file to paint. `canvas` is `{width, colors}`.
#[wasm_bindgen]
pub fn fit_picture(file: &[u8], canvas: &str) -> String {
    reply(fit(file, canvas))
}

fn fit(file: &[u8], canvas: &str) -> Result<Fitted> {
    let canvas = calls::parse(canvas)?;
    let width = Width::of(canvas.get("width").and_then(Value::as_integer))?;
    let in_use: Vec<Color> = canvas.read_list("colors", MAX_COLORS)?;
    Picture::decode(file)?.fit(width, &in_use)
}
