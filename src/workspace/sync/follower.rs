//! The window's end: updates in, and its own edits shown on top until the server settles them.

use std::collections::VecDeque;

use serde::Serialize;

use super::MAX_WAITING;
use super::patch::{self, Patch};
use crate::art::Width;
use crate::codec::canvas::ViewFate;
use crate::color::Pixel;
use crate::json::{self, Value};
use crate::piece::{MAX_COLORS, MAX_LAYER_NAME, MAX_LAYERS};
use crate::text::CleanText;
use crate::workspace::fields::{field, given, list, must_be, optional};
use crate::workspace::{Edit, Frame, Graffiti, Label, Layer, Workspace};
use crate::{Code, Error, Result};

/// What an update meant for the window.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Received {
    /// An earlier update was missed, so the picture has not changed. Send `canvasResync`, at most
    /// once a second, until this is false.
    #[cfg_attr(feature = "typescript", ts(type = "boolean"))]
    pub resync: bool,
    /// The error code of each of the window's edits that the server has now refused.
    #[cfg_attr(feature = "typescript", ts(type = "ErrorCode[]"))]
    pub refused: Vec<String>,
}

const RESYNC: Received = Received { resync: true, refused: Vec::new() };

/// A layer's number, serial and codes.
type KeptView = (u32, u32, String);

/// Follows one editor's updates, in either protocol.
///
/// An update is taken whole or not at all, so the picture under the window's own edits is always
/// one that the server had.
#[derive(Debug, Default)]
pub struct Follower {
    /// For the existing protocol.
    codes: Vec<KeptView>,
    /// Set once patches have begun.
    patched: Option<Patched>,
    /// The edits after those that are settled, each with its wire form.
    pending: VecDeque<(Edit, String)>,
}

/// What the last patched update said.
#[derive(Debug)]
struct Patched {
    editor: u32,
    revision: u32,
    /// The number before the first pending edit's.
    settled: u32,
    /// By serial.
    frames: Vec<(u32, Frame)>,
    /// The server's picture, with as much of its history as this window's own edits made.
    confirmed: Workspace<Graffiti>,
}

impl Follower {
    /// Makes `edit`, the act `action` with the JSON `params`, on the window's own `workspace`. If
    /// the server numbers edits, it joins [`Self::batch`]; if not, the caller sends the act itself.
    pub fn edit(
        &mut self,
        workspace: &mut Workspace<Graffiti>,
        edit: Edit,
        action: &str,
        params: &str,
    ) -> Result<usize> {
        let done = edit.apply(workspace)?;
        // Even one that changed nothing here goes: the server has history that the window lacks.
        if self.patched.is_some() {
            self.pending.push_back((edit, format!("[{},{params}]", json::to_string(action))));
        }
        Ok(done)
    }

    /// The JSON of the `edits` act that carries the oldest unsettled edits, if there are any.
    pub fn batch(&self) -> Option<String> {
        let settled = self.patched.as_ref().filter(|_| !self.pending.is_empty())?.settled;
        let edits: Vec<_> =
            self.pending.iter().take(MAX_WAITING).map(|(_, wire)| &**wire).collect();
        Some(format!(r#"{{"first":{},"edits":[{}]}}"#, settled + 1, edits.join(",")))
    }

    /// Takes the window's merged `data`, and makes `workspace` the server's picture with the
    /// unsettled edits on top. Data that is malformed or out of date changes nothing.
    pub fn receive(
        &mut self,
        workspace: &mut Workspace<Graffiti>,
        data: &Value,
    ) -> Result<Received> {
        self.try_receive(workspace, data).map_err(|cause| Error::new(Code::BadUpdate, cause))
    }

    fn try_receive(
        &mut self,
        workspace: &mut Workspace<Graffiti>,
        data: &Value,
    ) -> Result<Received> {
        let graffiti = field(data, "graffiti")?;
        let width = Width::of(optional(graffiti, "width")?)?;
        let layers: Vec<&Value> = list(graffiti, "layers", MAX_LAYERS)?;
        match given(data, "editorPatch") {
            Some(patch) => self.receive_patch(workspace, patch, width, |frames| {
                assemble(data, &layers, width, frames)
            }),
            // Either this is old, or a new editor needs asking for patches.
            None if self.patched.is_some() => Ok(RESYNC),
            None => {
                let canvas = field(field(field(data, "editorData")?, "sprite")?, "canvas")?;
                let Some((codes, frames)) = self.read_views(canvas, &layers, width)? else {
                    return Ok(RESYNC);
                };
                let mut next = assemble(data, &layers, width, frames)?;
                next.next_layer = next.next_layer.max(workspace.next_layer);
                (*workspace, self.codes) = (next, codes);
                Ok(Received::default())
            }
        }
    }

    fn receive_patch(
        &mut self,
        workspace: &mut Workspace<Graffiti>,
        patch: &Value,
        width: Width,
        assemble: impl FnOnce(Vec<Frame>) -> Result<Workspace<Graffiti>>,
    ) -> Result<Received> {
        let (editor, revision, settled) =
            (field(patch, "editor")?, field(patch, "revision")?, field::<u32>(patch, "settled")?);
        let last = self.patched.as_ref().filter(|last| last.editor == editor);
        if last.is_some_and(|last| revision <= last.revision) {
            return Ok(Received::default());
        }
        let Some(frames) = read_patches(patch, width, last.map_or(&[], |last| &last.frames))?
        else {
            return Ok(RESYNC);
        };
        let mut confirmed = assemble(frames.iter().map(|(_, frame)| frame.clone()).collect())?;
        confirmed.next_layer = confirmed.next_layer.max(field(patch, "nextLayer")?);
        let last_settled = last.map_or(field(patch, "received"), |last| Ok(last.settled))?;
        let mut refused = Vec::new();
        for refusal in field::<&[Value]>(patch, "refused")? {
            if field::<u32>(refusal, "edit")? > last_settled {
                refused.push(field::<&str>(refusal, "code")?.to_owned());
            }
        }

        match self.patched.take().filter(|last| last.editor == editor) {
            None => self.pending.clear(),
            Some(Patched { confirmed: mut expected, .. }) => {
                let count = self.pending.len().min(settled.saturating_sub(last_settled) as usize);
                self.pending.drain(..count).for_each(|(edit, _)| _ = edit.apply(&mut expected));
                // The server did just that, so its history ends as ours does, and undo shows at once.
                if expected.layers == confirmed.layers {
                    confirmed.history = expected.history;
                }
            }
        }
        *workspace = confirmed.clone();
        // One that no longer applies is the server's to refuse.
        self.pending.iter().for_each(|(edit, _)| _ = edit.apply(workspace));
        self.patched = Some(Patched {
            editor,
            revision,
            settled: settled.max(last_settled),
            frames,
            confirmed,
        });
        Ok(Received { resync: false, refused })
    }

    /// The views to keep and each layer's frame, from a compact canvas; `None` if one is missing.
    fn read_views(
        &self,
        canvas: &Value,
        layers: &[&Value],
        width: Width,
    ) -> Result<Option<(Vec<KeptView>, Vec<Frame>)>> {
        let mut kept = Vec::new();
        for (index, layer) in layers.iter().enumerate() {
            let (id, number) = (field(layer, "id")?, layer_number(layer)?);
            let views = if index == 0 {
                field(canvas, "views")?
            } else {
                field(field(canvas, "appendages")?, id)?
            };
            let serial = field(field(canvas, "viewSerials")?, id)?;
            let codes = optional::<&str>(views, "2")?.unwrap_or("");
            let held = self.codes.iter().find(|held| held.0 == number);
            match ViewFate::of(!codes.is_empty(), Some(serial), held.map(|held| Some(held.1))) {
                ViewFate::Keep => kept.push((number, serial, codes.to_owned())),
                ViewFate::Fill => kept.extend(held.cloned()),
                ViewFate::Missing => {}
            }
        }
        if kept.len() < layers.len() {
            return Ok(None);
        }
        // The DM server's palette keeps dead colours, so it can be long.
        let (palette, digits): (Vec<Pixel>, _) =
            (list(canvas, "palette", usize::MAX)?, field(canvas, "digits")?);
        let frames =
            kept.iter().map(|(.., codes)| patch::decode(codes, digits, &palette, width.pixels()));
        let frames = frames.collect::<Result<_>>()?;
        Ok(Some((kept, frames)))
    }
}

/// Each layer's serial and frame; `None` if one needs a frame that is not held.
fn read_patches(
    update: &Value,
    width: Width,
    held: &[(u32, Frame)],
) -> Result<Option<Vec<(u32, Frame)>>> {
    let mut frames = Vec::new();
    for view in list::<&Value>(update, "views", MAX_LAYERS)? {
        let (serial, patch) = (field(view, "serial")?, given(view, "patch"));
        let mut frame = match patch.map_or(Ok(Some(serial)), Patch::base_of)? {
            None => vec![Pixel::CLEAR; width.pixels()],
            Some(base) => match held.iter().find(|(serial, _)| *serial == base) {
                Some((_, frame)) => frame.clone(),
                None => return Ok(None),
            },
        };
        patch.map_or(Ok(()), |patch| Patch::apply(patch, &mut frame))?;
        frames.push((serial, frame));
    }
    Ok(Some(frames))
}

fn layer_number(layer: &Value) -> Result<u32> {
    let number =
        field::<&str>(layer, "id")?.strip_prefix('l').and_then(|digits| digits.parse().ok());
    number.filter(|&number| number <= u32::MAX / 2).ok_or_else(|| must_be("id", "l and a number"))
}

/// The workspace that `data` describes, given its layers' `frames`.
fn assemble(
    data: &Value,
    layers: &[&Value],
    width: Width,
    frames: Vec<Frame>,
) -> Result<Workspace<Graffiti>> {
    if layers.is_empty()
        || layers.len() != frames.len()
        || frames.iter().any(|frame| frame.len() != width.pixels())
    {
        return Err(must_be("layers", "one or more, each with a view of the canvas's size"));
    }
    let layers = layers.iter().zip(frames).map(|(layer, frame)| {
        let name = CleanText::new(field(layer, "name")?, MAX_LAYER_NAME).or_untitled();
        Ok(Layer {
            number: layer_number(layer)?,
            label: Label { name, glow: field(layer, "glow")? },
            views: vec![frame],
        })
    });
    let on_surface = field::<&str>(field(data, "graffiti")?, "kind")? == "surface";
    let kind = if on_surface { Graffiti::Surface } else { Graffiti::Studio };
    let workspace = Workspace::with_layers(kind, width.into(), layers.collect::<Result<_>>()?);
    if workspace.counts().colors().len() > MAX_COLORS {
        return Err(must_be("palette", "of at most 63 colours in use"));
    }
    workspace.limited_by(data)
}
