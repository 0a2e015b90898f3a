//! PNG import and export, for the typed API.

use wasm_bindgen::prelude::wasm_bindgen;

use crate::Result;
use crate::art::{ArtRecord, Width};
use crate::calls::{self, ToJson, reply};
use crate::color::{Color, Look};
use crate::json::Value;
use crate::picture::{self, Fitted, Picture};
use crate::piece::MAX_COLORS;
use crate::workspace::fields::list;

/// A PNG file to paint. `canvas` is `{width, colors}`.
#[wasm_bindgen]
pub fn fit_picture(file: &[u8], canvas: &str) -> String {
    reply(fit(file, canvas))
}

fn fit(file: &[u8], canvas: &str) -> Result<Fitted> {
    let canvas = calls::parse(canvas)?;
    let width = Width::of(canvas.get("width").and_then(Value::as_integer))?;
    let in_use: Vec<Color> = list(&canvas, "colors", MAX_COLORS)?;
    Picture::decode(file)?.fit(width, &in_use)
}

/// An art to a PNG file, or else to the text of a refusal, which starts with `{`.
#[wasm_bindgen]
pub fn art_png(art: &str, placed: bool, scale: &str) -> Vec<u8> {
    let look = if placed { Look::Placed } else { Look::Shown };
    let draw = || {
        let raster = ArtRecord::from_json(&calls::parse(art)?)?.decode()?;
        picture::encode(&raster, look, calls::parse(scale)?.as_integer().unwrap_or_default())
    };
    draw().unwrap_or_else(|refusal| refusal.to_json().into_bytes())
}
