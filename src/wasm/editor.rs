//! Stateless calls, for the typed API. Arguments are JSON text, and each call returns a reply.

use wasm_bindgen::prelude::wasm_bindgen;

use crate::calls::{self, reply};
use crate::drawing::GroupedMarking;
use crate::json::Value;
use crate::{Code, Error, Piece, Raster, Result, Reveal, text};

/// An exported piece's text to its stored form.
#[wasm_bindgen]
pub fn parse_piece(text: &str) -> String {
    reply(Piece::import(text))
}

/// A piece to the text of its file.
#[wasm_bindgen]
pub fn encode_piece(piece: &str) -> String {
    reply(Piece::parse(piece).map(|piece| piece.export()))
}

/// A piece to an art. `reveal` is `null` or `{layer, x}`.
#[wasm_bindgen]
pub fn flatten(piece: &str, reveal: &str) -> String {
    reply(read_reveal(reveal).and_then(|reveal| calls::flatten(piece, reveal)))
}

fn read_reveal(text: &str) -> Result<Reveal> {
    let value = calls::parse(text)?;
    let number = |key| value.get(key).and_then(Value::as_integer);
    match (&value, number("layer"), number("x")) {
        (Value::Null, ..) => Ok(Reveal::WHOLE),
        (_, Some(layer), Some(x)) => Ok(Reveal { layer, x }),
        _ => Err(Error::new(Code::BadArgument, "a reveal's layer and x are whole numbers from 0")),
    }
}

/// Each layer of a piece as an art of its own.
#[wasm_bindgen]
pub fn layer_arts(piece: &str) -> String {
    reply(Piece::parse(piece).map(|piece| {
        let arts = piece.layer_pixels().map(|(layer, pixels)| {
            let glow = vec![layer.glows(); pixels.len()];
            Raster::new(piece.width(), pixels, glow).to_art()
        });
        arts.collect::<Vec<_>>()
    }))
}

/// A stack of arts to one.
#[wasm_bindgen]
pub fn merge_arts(arts: &str) -> String {
    reply(calls::merge(arts))
}

/// A two-tile art to its halves.
#[wasm_bindgen]
pub fn split_wide(art: &str) -> String {
    reply(calls::split(art))
}

/// An art's hash.
#[wasm_bindgen]
pub fn art_hash(art: &str) -> String {
    reply(calls::check_art(art).map(|art| art.hash()))
}

/// An art's glow kind.
#[wasm_bindgen]
pub fn art_glow_kind(art: &str) -> String {
    reply(calls::check_art(art).map(|art| art.glow_kind()))
}

/// Stored text, as JSON, to the text as it was typed.
#[wasm_bindgen]
pub fn plain_text(stored: &str) -> String {
    reply(calls::parse(stored).map(|stored| text::unescape(stored.as_str().unwrap_or_default())))
}

/// For each offered base marking, the place of the first worn one that it clashes with, or the
/// count of worn ones if there is none. Both are lists of `{name, group}`.
#[wasm_bindgen]
pub fn marking_clashes(offered: &str, worn: &str) -> String {
    reply(calls::parse(offered).and_then(|offered| {
        let worn = calls::parse(worn)?;
        let worn = read_markings(&worn);
        let place =
            |one: GroupedMarking| worn.iter().take_while(|it| !one.clashes_with(**it)).count();
        Ok(Vec::from_iter(read_markings(&offered).into_iter().map(place)))
    }))
}

fn read_markings<'a>(list: &'a Value) -> Vec<GroupedMarking<'a>> {
    let read = |marking: &'a Value| GroupedMarking {
        name: marking.get("name").and_then(Value::as_str).unwrap_or_default(),
        group: marking.get("group").and_then(Value::as_str),
    };
    list.as_list().unwrap_or_default().iter().map(read).collect()
}
