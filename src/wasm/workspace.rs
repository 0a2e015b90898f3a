//! The exports behind the `Workspace` class, which `tgui-bridge/workspace.ts` documents.
//!
//! A method's `named` parameter is an object of named arguments, so that an error can name the one
//! that is wrong.

use js_sys::{Uint8ClampedArray, WebAssembly};
use wasm_bindgen::prelude::*;

use super::convert::{Export, answer, json_text, read, text, to_js_in_bulk, to_plain_js_in_bulk};
use super::to_js;
use crate::calls::MAX_ARGUMENT_BYTES;
use crate::color::{AlphaMode, Color, Pixel};
use crate::drawing::{Attachment, Rgb};
use crate::error::check_size;
use crate::json::Value;
use crate::json::fields::must_be;
use crate::text::CleanText;
use crate::workspace::tools::{Clip, Stroke, Turn};
use crate::workspace::{Graffiti, LocalEditor, Rect, Workspace};
use crate::{Piece, Result};

/// JavaScript's numbers are exact below this.
const MAX_SAFE: f64 = (1_u64 << 53) as f64;

/// A [`LocalEditor`] that JavaScript holds.
#[wasm_bindgen]
pub struct Editor {
    editor: LocalEditor,
    /// The name and description of the piece that was opened.
    name: CleanText,
    description: CleanText,
    /// The buffer that drawn pixels are shared through.
    rgba: Vec<[u8; 4]>,
}

#[wasm_bindgen]
impl Editor {
    /// Opens `piece`, or a blank tile if it is null or undefined.
    #[wasm_bindgen(constructor)]
    pub fn new(piece: &JsValue, options: &JsValue) -> Export<Self> {
        let is_blank = piece.is_null_or_undefined();
        let piece = if is_blank { None } else { Some(Piece::parse(&json_text(piece)?)?) };
        let editor = read(options, |options| {
            let is_surface = options.read_optional("surface")? == Some(true);
            let kind = if is_surface { Graffiti::Surface } else { Graffiti::Studio };
            let mut editor =
                LocalEditor::new(Workspace::open(kind, piece.as_ref()).limited_by(options)?);
            if options.read_optional("patches")? == Some(false) {
                editor.refuse_patches();
            }
            Ok(editor)
        })?;
        let (name, description) =
            piece.map(|it| (it.name().clone(), it.description().clone())).unwrap_or_default();
        Ok(Self { editor, name, description, rgba: Vec::new() })
    }

    #[wasm_bindgen(unchecked_return_type = "wire.WorkspaceState")]
    pub fn state(&self) -> JsValue {
        to_js(&self.editor.state())
    }

    #[wasm_bindgen(js_name = toPiece, unchecked_return_type = "wire.Piece")]
    pub fn to_piece(&self) -> Export {
        let piece =
            self.editor.workspace().to_piece(self.name.clone(), self.description.clone())?;
        Ok(to_js_in_bulk(&piece))
    }

    #[wasm_bindgen(js_name = toArt, unchecked_return_type = "wire.GraffitiArt")]
    pub fn to_art(&self) -> Export {
        self.editor.workspace().check_is_graffiti()?;
        Ok(to_js(&self.editor.workspace().flatten().to_art()))
    }

    /// A view of wasm memory, which is valid until the next call.
    #[wasm_bindgen(js_name = layerRgba, unchecked_return_type = "Uint8ClampedArray<ArrayBuffer>")]
    pub fn layer_rgba(
        &mut self,
        layer: &JsValue,
        named: &JsValue,
        placed: bool,
    ) -> Export<Uint8ClampedArray> {
        let layer = text(layer)?;
        check_size("the argument", layer.len(), MAX_ARGUMENT_BYTES)?;
        let stroke = read(named, |it| it.optional("stroke").map(Stroke::from_json).transpose())?;
        Ok(share_rgba(&mut self.rgba, &self.editor.shown(&layer, stroke.as_ref())?, placed))
    }

    /// A view of wasm memory, which is valid until the next call.
    #[wasm_bindgen(js_name = flatRgba, unchecked_return_type = "Uint8ClampedArray<ArrayBuffer>")]
    pub fn flat_rgba(&mut self, placed: bool) -> Uint8ClampedArray {
        let merged = self.editor.workspace().merged(self.editor.view().index());
        share_rgba(&mut self.rgba, &merged, placed)
    }

    #[wasm_bindgen(js_name = colorAt, unchecked_return_type = "string | null")]
    pub fn color_at(&self, named: &JsValue) -> Export {
        let workspace = self.editor.workspace();
        answer(named, |it| {
            let layer =
                it.read_optional("layer")?.map(|id| workspace.layer_index(id)).transpose()?;
            Ok(workspace.sample(layer, self.editor.view().index(), it.read("point")?))
        })
    }

    pub fn act(&mut self, action: &JsValue, params: &JsValue) -> Export<bool> {
        let params = json_text(params)?;
        Ok(self.editor.edit(&read_action(action)?, &params)? > 0)
    }

    pub fn send(&mut self, action: &JsValue, params: &JsValue) -> Export<bool> {
        let params = json_text(params)?;
        Ok(self.editor.send(&read_action(action)?, &params)? > 0)
    }

    #[wasm_bindgen(unchecked_return_type = "wire.Transaction | null")]
    pub fn draw(&mut self, named: &JsValue) -> Export {
        answer(named, |it| {
            self.editor.draw(it.read("layer")?, &Stroke::from_json(it.read("stroke")?)?)
        })
    }

    #[wasm_bindgen(unchecked_return_type = "wire.Transaction")]
    pub fn fill(&mut self, named: &JsValue) -> Export {
        answer(named, |it| {
            self.editor.fill(it.read("layer")?, it.read("point")?, it.read("color")?)
        })
    }

    #[wasm_bindgen(unchecked_return_type = "wire.Outline | null")]
    pub fn selection(&self) -> JsValue {
        to_js(&self.editor.selection().map(|it| it.outline(self.editor.workspace().policy())))
    }

    #[wasm_bindgen(unchecked_return_type = "wire.Transaction | null")]
    pub fn select(&mut self, named: &JsValue) -> Export {
        answer(named, |it| self.editor.select(it.read("layer")?, read_corners(it)?))
    }

    #[wasm_bindgen(unchecked_return_type = "wire.Transaction | null")]
    pub fn subtract(&mut self, named: &JsValue) -> Export {
        answer(named, |it| self.editor.subtract(read_corners(it)?))
    }

    pub fn drag(&mut self, named: &JsValue) -> Export<()> {
        self.editor.drag(read(named, |it| it.read("offset"))?);
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "wire.Transaction | null")]
    pub fn release(&mut self) -> Export {
        Ok(to_js(&self.editor.release()?))
    }

    pub fn turn(&mut self, turn: &JsValue) -> Export<()> {
        self.editor.turn(Turn::from_name(&text(turn)?)?);
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "wire.Clip | null")]
    pub fn copy(&self, named: &JsValue) -> Export {
        let all_layers = read(named, |it| it.read("allLayers"))?;
        let clip = self.editor.selection().map(|it| it.copy(self.editor.workspace(), all_layers));
        Ok(to_js_in_bulk(&clip))
    }

    #[wasm_bindgen(unchecked_return_type = "wire.Transaction | null")]
    pub fn erase(&mut self) -> Export {
        Ok(to_js(&self.editor.erase()?))
    }

    #[wasm_bindgen(unchecked_return_type = "wire.Transaction | null")]
    pub fn paste(&mut self, named: &JsValue) -> Export {
        answer(named, |it| self.editor.paste(it.read("layer")?, Clip::from_json(it.read("clip")?)?))
    }

    #[wasm_bindgen(unchecked_return_type = "wire.Transaction | null")]
    pub fn deselect(&mut self) -> Export {
        Ok(to_js(&self.editor.deselect()?))
    }

    #[wasm_bindgen(js_name = cancelSelection)]
    pub fn cancel_selection(&mut self) {
        self.editor.cancel_selection();
    }

    #[wasm_bindgen(js_name = previewSelection)]
    pub fn preview_selection(&mut self) -> Export<()> {
        Ok(self.editor.preview_selection()?)
    }

    #[wasm_bindgen(js_name = withBase, unchecked_return_type = "wire.Clip")]
    pub fn with_base(&self, named: &JsValue) -> Export {
        let clip =
            read(named, |it| Clip::from_json(it.read("clip")?)?.over_base(it.read("base")?))?;
        Ok(to_js_in_bulk(&clip))
    }

    #[wasm_bindgen(unchecked_return_type = "string")]
    pub fn tinted(&self, named: &JsValue) -> Export {
        answer(named, |it| {
            let (color, by): (Color, Color) = (it.read("color")?, it.read("by")?);
            Ok(Color::from(Rgb::from(color).tinted(by.into())))
        })
    }

    #[wasm_bindgen(js_name = underHat, unchecked_return_type = "wire.HatEffect")]
    pub fn under_hat(&self, named: &JsValue) -> Export {
        answer(named, |it| {
            let (zone, outer) = (it.read("zone")?, it.read("outer")?);
            let attachment = Attachment { zone, outer, ..Attachment::numbered(1) };
            Ok(attachment.under_hat(it.read::<usize>("strict")? as u8))
        })
    }

    #[wasm_bindgen(unchecked_return_type = "wire.Received")]
    pub fn receive(&mut self, data: &JsValue) -> Export {
        answer(data, |data| self.editor.receive(data))
    }

    /// `now` is in whole milliseconds.
    #[wasm_bindgen(unchecked_return_type = "wire.Flushed")]
    pub fn flush(&mut self, now: f64, closing: bool) -> Export {
        if !(0.0..MAX_SAFE).contains(&now) {
            return Err(must_be("now", "a number of milliseconds").into());
        }
        Ok(to_plain_js_in_bulk(&self.editor.flush(now as u64, closing)))
    }
}

fn read_action(action: &JsValue) -> Export<String> {
    read(action, |it| Ok(it.as_str().ok_or_else(|| must_be("action", "text"))?.into()))
}

fn read_corners(named: &Value) -> Result<Rect> {
    Ok(Rect::spanning(named.read("from")?, named.read("to")?))
}

fn share_rgba(buffer: &mut Vec<[u8; 4]>, pixels: &[Pixel], placed: bool) -> Uint8ClampedArray {
    let mode = if placed { AlphaMode::Placed } else { AlphaMode::Shown };
    buffer.clear();
    buffer.extend(pixels.iter().map(|pixel| pixel.drawn(mode)));
    let bytes = buffer.as_flattened();
    let memory: WebAssembly::Memory = wasm_bindgen::memory().unchecked_into();
    let (address, length) = (bytes.as_ptr() as u32, bytes.len() as u32);
    Uint8ClampedArray::new_with_byte_offset_and_length(&memory.buffer(), address, length)
}
