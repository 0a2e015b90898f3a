//! The window's end: updates in, and its own edits shown on top until the server settles them.

use serde::Serialize;

use super::act::Act;
use super::outbox::{Flushed, Outbox, Resync};
use super::patch::{self, Patch};
use super::picks::{self, add_pick};
use crate::art::Width;
use crate::calls::ToJson;
use crate::codec::canvas::ViewFate;
use crate::color::{Color, Pixel};
use crate::json::Value;
use crate::piece::{MAX_COLORS, MAX_LAYER_NAME, MAX_LAYERS};
use crate::text::CleanText;
use crate::workspace::fields::{field, given, list, must_be, optional};
use crate::workspace::{BrushAct, Edit, Frame, Graffiti, Label, Layer, Workspace};
use crate::{Code, Error, Result};

/// What an update meant for the window.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Received {
    /// An earlier update was missed, so the picture has not changed. The outbox asks for it again.
    #[cfg_attr(feature = "typescript", ts(type = "boolean"))]
    pub resync: bool,
    /// The error code of each of the window's edits that the server has now refused.
    #[cfg_attr(feature = "typescript", ts(type = "ErrorCode[]"))]
    pub refused: Vec<String>,
}

const RESYNC: Received = Received { resync: true, refused: Vec::new() };

/// A layer's number, serial and codes.
type KeptView = (u32, u32, String);

/// Follows one editor's updates, in either protocol, and sends the window's acts in order.
///
/// An update is taken whole or not at all, so the picture under the window's own edits is always
/// one that the server had.
#[derive(Debug, Default)]
pub struct Follower {
    /// For the existing protocol.
    codes: Vec<KeptView>,
    /// Set once patches have begun.
    patched: Option<Patched>,
    /// The server's picture, with as much of its history as this window's own edits made.
    confirmed: Option<Workspace<Graffiti>>,
    told: Told,
    outbox: Outbox,
}

/// What the last patched update said.
#[derive(Debug)]
struct Patched {
    editor: u32,
    revision: u32,
    /// By serial.
    frames: Vec<(u32, Frame)>,
}

/// What the last update said beside the picture.
#[derive(Debug, Default)]
struct Told {
    /// The name of the next step to undo, and to redo.
    next: [Option<String>; 2],
    /// How many steps there are each way, if it said.
    depths: Option<[usize; 2]>,
    picks: Vec<Color>,
}

impl Follower {
    /// Stays on the existing protocol, even with a server that could send patches.
    pub fn refuse_patches(&mut self) {
        self.outbox.refuses_patches = true;
    }

    /// Takes the act `action` with the JSON `params`, making its `edit` on the window's own
    /// `workspace`. Until an update has come there is no server, so an edit goes no further.
    pub fn send(
        &mut self,
        workspace: &mut Workspace<Graffiti>,
        edit: Option<Edit>,
        action: &str,
        params: &str,
    ) -> Result<usize> {
        let done = edit.as_ref().map_or(Ok(0), |edit| edit.apply(workspace))?;
        let act = Act::new(edit, action, params, done);
        note_pick(&act, &mut self.told.picks);
        // The DM server makes a step of a stroke that changes nothing, and undo would then differ.
        // But the picture is only a guess behind an undo of a step that this window did not make.
        let is_guess = |act: &Act| act.done == 0 && !act.is_brush();
        let is_idle = done == 0
            && act.transaction().is_some()
            && self.patched.is_none()
            && !self.outbox.acts().any(is_guess);
        if action == "drawing" {
            self.outbox.sound = Some(act);
        } else if act.edit.is_none() || (self.confirmed.is_some() && !is_idle) {
            self.outbox.waiting.push(act);
        }
        Ok(done)
    }

    /// The acts to send at `now`, in milliseconds since any fixed moment. When `closing`, that is
    /// all of them, in as few as can be.
    pub fn flush(
        &mut self,
        workspace: &mut Workspace<Graffiti>,
        now: u64,
        closing: bool,
    ) -> Flushed {
        let flushed = self.outbox.flush(self.confirmed.as_ref().unwrap_or(workspace), now, closing);
        if flushed.changed {
            self.show(workspace);
        }
        flushed
    }

    /// The names of the next steps to undo and to redo from `workspace`, as JSON.
    pub fn next_steps(&self, workspace: &Workspace<Graffiti>) -> [String; 2] {
        let known = |workspace: &Workspace<Graffiti>, way| match way {
            0 => workspace.history.undo_stack().next_back(),
            _ => workspace.history.redo_stack().next_back(),
        };
        [0, 1].map(|way| match known(workspace, way) {
            Some(name) => name.to_json(),
            None => {
                let is_past = self.confirmed.as_ref().is_some_and(|one| known(one, way).is_some())
                    || (way == 1 && self.outbox.acts().any(|act| act.done > 0));
                self.told.next[way].as_deref().filter(|_| !is_past).to_json()
            }
        })
    }

    /// The colours in the paint of `workspace`, then the player's picks that are not.
    pub fn palette(&self, workspace: &Workspace<Graffiti>) -> Vec<Color> {
        picks::palette(workspace, &self.told.picks)
    }

    fn show(&self, workspace: &mut Workspace<Graffiti>) {
        if let Some(confirmed) = &self.confirmed {
            *workspace = confirmed.clone();
            self.outbox.acts().for_each(|act| act.replay(workspace));
        }
    }

    /// Takes the window's merged `data`, and makes `workspace` the server's picture with the edits
    /// that it lacks on top. Data that is malformed or out of date changes nothing.
    pub fn receive(
        &mut self,
        workspace: &mut Workspace<Graffiti>,
        data: &Value,
    ) -> Result<Received> {
        let received = self.read(data).map_err(|cause| Error::new(Code::BadUpdate, cause))?;
        if !received.resync {
            self.show(workspace);
        } else if self.outbox.resync == Resync::Needless {
            self.outbox.resync = Resync::Needed;
        }
        Ok(received)
    }

    fn read(&mut self, data: &Value) -> Result<Received> {
        let graffiti = field(data, "graffiti")?;
        let width = Width::of(optional(graffiti, "width")?)?;
        let layers: Vec<&Value> = list(graffiti, "layers", MAX_LAYERS)?;
        match given(data, "editorPatch") {
            Some(patch) => {
                self.read_patch(patch, width, |frames| assemble(data, &layers, width, frames))
            }
            // Either this is old, or a new editor needs asking for patches.
            None if self.patched.is_some() => Ok(RESYNC),
            None => {
                let editor = field(data, "editorData")?;
                let canvas = field(field(editor, "sprite")?, "canvas")?;
                let Some((codes, frames)) = self.read_views(canvas, &layers, width)? else {
                    return Ok(RESYNC);
                };
                let server = assemble(data, &layers, width, frames)?;
                let stack = |key| list::<&str>(editor, key, usize::MAX);
                let (undo, redo) = (stack("undoStack")?, stack("redoStack")?);
                let mut picks: Vec<Color> = list(editor, "serverPalette", usize::MAX)?;
                picks.retain(|pick| server.counts.count(pick.pixel()) == 0);
                let next = [&undo, &redo].map(|names| names.last().map(|&name| name.into()));
                self.codes = codes;
                self.confirm(
                    server,
                    Told { next, depths: Some([undo.len(), redo.len()]), picks },
                    0,
                );
                Ok(Received::default())
            }
        }
    }

    fn read_patch(
        &mut self,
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
        let mut server = assemble(frames.iter().map(|(_, frame)| frame.clone()).collect())?;
        server.next_layer = server.next_layer.max(field(patch, "nextLayer")?);
        let last_settled = last.and(self.outbox.settled).map_or(field(patch, "received"), Ok)?;
        let mut refused = Vec::new();
        for refusal in field::<&[Value]>(patch, "refused")? {
            if field::<u32>(refusal, "edit")? > last_settled {
                refused.push(field::<&str>(refusal, "code")?.to_owned());
            }
        }
        let name = |key| optional::<&str>(patch, key).map(|name| name.map(String::from));
        let picks = list(patch, "picks", usize::MAX)?;
        let told = Told { next: [name("undo")?, name("redo")?], depths: None, picks };

        if last.is_none() && self.patched.is_some() {
            // These were meant for an editor that has gone.
            (self.outbox.unseen, self.outbox.unsettled, self.outbox.waiting) = Default::default();
            self.confirmed = None;
        }
        self.outbox.settled = Some(settled.max(last_settled));
        self.patched = Some(Patched { editor, revision, frames });
        self.confirm(server, told, settled.saturating_sub(last_settled) as usize);
        Ok(Received { resync: false, refused })
    }

    /// Takes `server` as the confirmed picture, and forgets the edits that it includes: `settled`
    /// numbered ones, or else the fewest unnumbered ones that lead to it.
    fn confirm(&mut self, mut server: Workspace<Graffiti>, mut told: Told, settled: usize) {
        if let Some(mut expected) = self.confirmed.take() {
            let outbox = &mut self.outbox;
            let has_moved = told.depths.zip(self.told.depths).is_some_and(|(new, old)| new != old);
            let mut agrees = !has_moved && expected.layers == server.layers;
            let mut seen = 0;
            if settled > 0 {
                outbox.unseen.extend(outbox.unsettled.drain(..settled.min(outbox.unsettled.len())));
                outbox.unseen.iter().for_each(|act| act.replay(&mut expected));
                (agrees, seen) = (expected.layers == server.layers, outbox.unseen.len());
            }
            while !agrees && let Some(act) = outbox.unseen.get(seen) {
                act.replay(&mut expected);
                (agrees, seen) = (expected.layers == server.layers, seen + 1);
            }
            if agrees {
                // The server did just that, so its history ends as ours does, and undo shows at once.
                server.history = expected.history;
                server.next_layer = server.next_layer.max(expected.next_layer);
            } else if settled == 0 {
                // The oldest one did something that the window could not foresee.
                seen = seen.min(1);
            }
            outbox.unseen.drain(..seen);
        }
        self.outbox.acts().for_each(|act| note_pick(act, &mut told.picks));
        (self.confirmed, self.told, self.outbox.resync) = (Some(server), told, Resync::Needless);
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

fn note_pick(act: &Act, picks: &mut Vec<Color>) {
    if let Some(Edit::Brush { color, act: BrushAct::Add }) = act.edit {
        add_pick(picks, color);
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
