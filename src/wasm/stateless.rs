//! The typed API's functions. `tgui-bridge/pieces.ts` and `picture.ts` document them.

use wasm_bindgen::prelude::*;

use super::convert::{Export, answer, bounded, json_text, read, text, to_js_in_bulk};
use super::to_js;
use crate::color::Color;
use crate::drawing::GroupedMarking;
use crate::json::Value;
use crate::picture::Picture;
use crate::piece::MAX_COLORS;
use crate::text::unescape;
use crate::{Code, Error, Piece, Raster, Reveal, Width, calls};

#[wasm_bindgen(js_name = parsePiece, unchecked_return_type = "wire.Piece")]
pub fn parse_piece(source: &JsValue) -> Export {
    Ok(to_js_in_bulk(&Piece::import(&text(source)?)?))
}

#[wasm_bindgen(js_name = encodePiece)]
pub fn encode_piece(piece: &JsValue) -> Export<String> {
    Ok(Piece::parse(&json_text(piece)?)?.export())
}

#[wasm_bindgen(unchecked_return_type = "wire.GraffitiArt")]
pub fn flatten(piece: &JsValue, reveal: &JsValue) -> Export {
    Ok(to_js(&calls::flatten(&json_text(piece)?, read(reveal, read_reveal)?)?))
}

/// Reads `{layer, x}`, or null for the whole piece.
fn read_reveal(value: &Value) -> crate::Result<Reveal> {
    match (value, value.read("layer"), value.read("x")) {
        (Value::Null, ..) => Ok(Reveal::WHOLE),
        (_, Ok(layer), Ok(x)) => Ok(Reveal { layer, x }),
        _ => Err(Error::new(Code::BadArgument, "a reveal's layer and x are whole numbers from 0")),
    }
}

#[wasm_bindgen(js_name = layerArts, unchecked_return_type = "wire.GraffitiArt[]")]
pub fn layer_arts(piece: &JsValue) -> Export {
    let piece = Piece::parse(&json_text(piece)?)?;
    let arts = piece.layer_pixels().map(|(layer, pixels)| {
        let glow = vec![layer.glow; pixels.len()];
        Raster::new(piece.width(), pixels, glow).to_art()
    });
    Ok(to_js(&arts.collect::<Vec<_>>()))
}

#[wasm_bindgen(js_name = mergeArts, unchecked_return_type = "wire.GraffitiArt")]
pub fn merge_arts(arts: &JsValue) -> Export {
    Ok(to_js(&calls::merge(&json_text(arts)?)?))
}

#[wasm_bindgen(js_name = splitWide, unchecked_return_type = "[wire.GraffitiArt, wire.GraffitiArt]")]
pub fn split_wide(art: &JsValue) -> Export {
    Ok(to_js(&calls::split(&json_text(art)?)?))
}

#[wasm_bindgen(js_name = artHash)]
pub fn art_hash(art: &JsValue) -> Export<String> {
    Ok(calls::check_art(&json_text(art)?)?.hash().to_string())
}

#[wasm_bindgen(js_name = artGlowKind, unchecked_return_type = "0 | 1 | 2")]
pub fn art_glow_kind(art: &JsValue) -> Export {
    Ok(to_js(&calls::check_art(&json_text(art)?)?.glow_kind()))
}

#[wasm_bindgen(js_name = plainText)]
pub fn plain_text(stored: &JsValue) -> Export<String> {
    // Reading the text as JSON treats NULs and halves of surrogate pairs as the server does.
    read(bounded(stored)?.as_ref(), |it| Ok(unescape(it.as_str().unwrap_or_default())))
}

/// `canvas` is `{width, colors}`.
#[wasm_bindgen(js_name = fitPicture, unchecked_return_type = "wire.Fitted")]
pub fn fit_picture(file: &[u8], canvas: &JsValue) -> Export {
    read(canvas, |canvas| {
        let width = Width::of(canvas.read("width").ok())?;
        let in_use: Vec<Color> = canvas.read_list("colors", MAX_COLORS)?;
        Ok(to_js_in_bulk(&Picture::decode(file)?.fit(width, &in_use)?))
    })
}

/// For each `offered` base marking, the index of the first `worn` one that it clashes with. With no
/// clash, the index is past the end. Both are lists of `{name, group}`.
#[wasm_bindgen(js_name = markingClashes, unchecked_return_type = "number[]")]
pub fn marking_clashes(offered: &JsValue, worn: &JsValue) -> Export {
    let worn = json_text(worn)?;
    let worn = calls::parse(&worn)?;
    let worn = read_markings(&worn);
    let clash = |one: GroupedMarking| worn.iter().take_while(|it| !one.clashes_with(**it)).count();
    answer(offered, |it| Ok(read_markings(it).into_iter().map(clash).collect::<Vec<_>>()))
}

fn read_markings<'a>(list: &'a Value) -> Vec<GroupedMarking<'a>> {
    let read = |marking: &'a Value| GroupedMarking {
        name: marking.read("name").unwrap_or_default(),
        group: marking.read("group").ok(),
    };
    list.as_list().unwrap_or_default().iter().map(read).collect()
}
