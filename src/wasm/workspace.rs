//! A window's editor, for the `Workspace` class.

use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::calls::{self, ToJson};
use crate::color::{Color, Look, Pixel};
use crate::drawing::{Attachment, Rgb};
use crate::json::Value;
use crate::json::fields::{must_be, optional};
use crate::text::CleanText;
use crate::workspace::tools::{Clip, Stroke, Turn};
use crate::workspace::{Dir, Graffiti, LayerInfo, LocalEditor, Rect, StepName, Tools, Workspace};
use crate::{Piece, Result};

/// One export takes every call, by name, as each one more would bring its own glue.
#[wasm_bindgen]
pub struct Editor {
    window: LocalEditor,
    name: CleanText,
    description: CleanText,
    /// The last picture drawn, which JavaScript copies out at once.
    rgba: Vec<[u8; 4]>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct State {
    width: usize,
    height: usize,
    view: Dir,
    ready: bool,
    tools: Tools,
    painted: Vec<String>,
    palette: Vec<Color>,
    layers: Vec<LayerInfo>,
    colors: Vec<Color>,
    undo_stack: Vec<StepName>,
    redo_stack: Vec<StepName>,
}

#[wasm_bindgen]
impl Editor {
    /// A blank studio.
    #[wasm_bindgen(constructor)]
    pub fn blank() -> Self {
        let window = LocalEditor::new(Workspace::open(Graffiti::Studio, None));
        Self {
            window,
            name: CleanText::default(),
            description: CleanText::default(),
            rgba: Vec::new(),
        }
    }

    /// Runs `method` on the JSON `arguments` and the extra `text` that some take; gives a reply.
    pub fn call(&mut self, method: &str, arguments: &str, text: &str) -> String {
        calls::reply_with(
            calls::parse(arguments).and_then(|arguments| self.run(method, &arguments, text)),
        )
    }
}

impl Editor {
    fn run(&mut self, method: &str, arguments: &Value, text: &str) -> Result<String> {
        let layer = || arguments.read::<&str>("layer");
        let rect = || {
            Ok::<_, crate::Error>(Rect::spanning(arguments.read("from")?, arguments.read("to")?))
        };
        let window = &mut self.window;
        let gesture = match method {
            "draw" => window.draw(layer()?, &Stroke::from_json(arguments.read("stroke")?)?),
            "fill" => window.fill(layer()?, arguments.read("point")?, arguments.read("color")?),
            "select" => window.select(layer()?, rect()?),
            "subtract" => window.subtract(rect()?),
            "paste" => window.paste(layer()?, Clip::from_json(arguments.read("clip")?)?),
            "deselect" => window.deselect(),
            "release" => window.release(),
            "erase" => window.erase(),
            "drag" => arguments.read("offset").map(|offset| window.drag(offset)).and(Ok(None)),
            "turn" => Turn::from_name(text).map(|turn| window.turn(turn)).and(Ok(None)),
            "preview" => window.preview_selection().and(Ok(None)),
            "cancel" => {
                window.cancel_selection();
                Ok(None)
            }
            "open" => return self.open(arguments, text).map(|()| ().to_json()),
            "edit" => return Ok(window.edit(arguments.read("action")?, text)?.to_json()),
            "send" => return Ok(window.send(arguments.read("action")?, text)?.to_json()),
            "flush" => {
                // JSON numbers are read as BYOND's, which are too coarse for a clock.
                let now = text.parse().ok().filter(|&now: &u64| now < 1 << 53);
                let now = now.ok_or_else(|| must_be("now", "a number of milliseconds"))?;
                return Ok(window.flush(now, arguments.read("closing")?).to_json());
            }
            "receive" => return Ok(window.receive(arguments)?.to_json()),
            "rgba" => return self.draw(arguments).map(|span| span.to_json()),
            _ => return self.ask(method, arguments),
        };
        Ok(gesture?.to_json())
    }

    /// The calls that change nothing.
    fn ask(&self, method: &str, arguments: &Value) -> Result<String> {
        let (window, workspace, view) = (&self.window, self.window.workspace(), self.window.view());
        Ok(match method {
            "state" => State {
                width: workspace.size().width(),
                height: workspace.size().height(),
                tools: workspace.policy().tools(),
                painted: workspace.painted_layers(view.index()),
                view,
                ready: window.follower().holds(view),
                palette: window.follower().palette(workspace),
                layers: workspace.layer_infos(),
                colors: workspace.colors().collect(),
                undo_stack: workspace.history().undo_stack().collect(),
                redo_stack: workspace.history().redo_stack().collect(),
            }
            .to_json(),
            "selection" => {
                window.selection().map(|selection| selection.outline(workspace.policy())).to_json()
            }
            "copy" => {
                let all_layers = arguments.read("allLayers")?;
                window.selection().map(|selection| selection.copy(workspace, all_layers)).to_json()
            }
            "sample" => {
                let layer = arguments.read_optional("layer")?.map(|id| workspace.layer_index(id));
                workspace
                    .sample(layer.transpose()?, view.index(), arguments.read("point")?)
                    .to_json()
            }
            "steps" => {
                let [undo, redo] = window.follower().next_steps(workspace);
                format!("[{undo},{redo}]")
            }
            "tint" => {
                let rgb = |key| arguments.read::<Color>(key).map(Rgb::from);
                Color::from(rgb("color")?.tinted(rgb("by")?)).to_json()
            }
            "hat" => {
                let (zone, outer) = (arguments.read("zone")?, arguments.read("outer")?);
                let effect = Attachment { zone, outer, ..Attachment::numbered(1) }
                    .under_hat(arguments.read::<usize>("strict")? as u8);
                (effect as usize).to_json()
            }
            "piece" => workspace.to_piece(self.name.clone(), self.description.clone())?.to_json(),
            "art" => {
                workspace.check_is_graffiti().map(|()| workspace.flatten().to_art())?.to_json()
            }
            "underlay" => Clip::from_json(arguments.read("clip")?)?
                .over_base(arguments.read("base")?)?
                .to_json(),
            _ => return Err(must_be("method", "one of a workspace's")),
        })
    }

    /// `piece` is JSON, or empty for a blank tile.
    fn open(&mut self, options: &Value, piece: &str) -> Result<()> {
        let piece = (!piece.is_empty()).then(|| Piece::parse(piece)).transpose()?;
        let on_surface = options.read_optional("surface")? == Some(true);
        let kind = if on_surface { Graffiti::Surface } else { Graffiti::Studio };
        self.window = LocalEditor::new(Workspace::open(kind, piece.as_ref()).limited_by(options)?);
        if options.read_optional("patches")? == Some(false) {
            self.window.refuse_patches();
        }
        if let Some(piece) = piece {
            (self.name, self.description) = (piece.name().clone(), piece.description().clone());
        }
        Ok(())
    }

    /// Draws a layer, or all of them merged, and gives the address and length of the bytes.
    fn draw(&mut self, arguments: &Value) -> Result<[usize; 2]> {
        let look = if arguments.read("placed")? { Look::Placed } else { Look::Shown };
        let drawn = |pixels: &[Pixel]| pixels.iter().map(|pixel| pixel.drawn(look)).collect();
        let stroke = optional(arguments, "stroke").map(Stroke::from_json).transpose()?;
        self.rgba = match arguments.read_optional("layer")? {
            Some(layer) => drawn(&self.window.shown(layer, stroke.as_ref())?),
            None => drawn(&self.window.workspace().merged(self.window.view().index())),
        };
        Ok([self.rgba.as_ptr() as usize, self.rgba.as_flattened().len()])
    }
}
