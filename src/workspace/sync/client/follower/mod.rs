//! The window's end: updates in, and its own edits shown on top until the server settles them.

mod confirm;

use confirm::{next_step, note_pick};
use serde::Serialize;

use super::act::OutgoingAct;
use super::outbox::{Flushed, Outbox, Resync};
use super::reading::{Kept, Reading};
use crate::calls::ToJson;
use crate::color::Color;
use crate::json::Value;
use crate::json::fields::optional;
use crate::workspace::sync::picks;
use crate::workspace::{Dir, Edit, Frame, Workspace};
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

/// Follows one editor's updates, in either protocol, and sends the window's acts in order.
///
/// An update is taken whole or not at all, so the picture under the window's own edits is always
/// one that the server had.
#[derive(Debug, Default)]
pub struct Follower {
    /// For the existing protocol.
    codes: Kept,
    /// Set once patches have begun.
    patched: Option<Patched>,
    /// The server's picture, with as much of its history as this window's own edits made.
    confirmed: Option<Workspace>,
    state: ServerState,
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
struct ServerState {
    /// The name of the next step to undo, and to redo.
    next: [Option<String>; 2],
    /// How many steps there are each way, if it said.
    depths: Option<[usize; 2]>,
    /// How many notices it has given, if that is the only sign of a refusal.
    notices: u32,
    picks: Vec<Color>,
    /// The one view of each appendage that it carried, if it left the others out.
    only_view: Option<Dir>,
}

impl Follower {
    /// Whether an update has come.
    pub fn is_following(&self) -> bool {
        self.confirmed.is_some()
    }

    pub(in crate::workspace) fn awaits_name(&self) -> bool {
        self.outbox.awaits_name()
    }

    /// Stays on the existing protocol, even with a server that could send patches.
    pub fn refuse_patches(&mut self) {
        self.outbox.refuses_patches = true;
    }

    /// Takes the act `action` with the JSON `params`, making its `edit` on the window's own
    /// `workspace`. Until an update has come there is no server, so an edit goes no further.
    pub fn send(
        &mut self,
        workspace: &mut Workspace,
        edit: Option<Edit>,
        action: &str,
        params: &str,
    ) -> Result<usize> {
        let done = edit.as_ref().map_or(Ok(0), |edit| edit.apply(workspace))?;
        let act = OutgoingAct::new(edit, action, params, done);
        note_pick(&act, &mut self.state.picks);
        // The DM server makes a step of a stroke that changes nothing, and undo would then differ.
        // But the picture is only a guess behind an undo of a step that this window did not make.
        let is_guess = |act: &OutgoingAct| act.done == 0 && !act.is_brush();
        let is_idle = done == 0
            && act.transaction().is_some()
            && self.patched.is_none()
            && !self.outbox.acts().any(is_guess);
        // Each of these undoes the last of its kind, which need not go at all.
        if act.edit.is_none()
            && matches!(action, "setView" | "previewSelection" | "selectCustomColor")
        {
            let start = &act.wire.as_bytes()[..action.len() + 3];
            self.outbox.waiting.retain(|earlier| !earlier.wire.as_bytes().starts_with(start));
        }
        if action == "drawing" {
            self.outbox.sound = Some(act);
        } else if act.edit.is_none() || (self.confirmed.is_some() && !is_idle) {
            self.outbox.waiting.push(act);
        }
        Ok(done)
    }

    /// The acts to send at `now`, in milliseconds since any fixed moment. When `closing`, that is
    /// all of them, in as few as can be.
    pub fn flush(&mut self, workspace: &mut Workspace, now: u64, closing: bool) -> Flushed {
        let flushed = self.outbox.flush(self.confirmed.as_ref().unwrap_or(workspace), now, closing);
        if flushed.changed {
            self.show(workspace);
        }
        flushed
    }

    /// The names of the next steps to undo and to redo from `workspace`, as JSON.
    pub fn next_steps(&self, workspace: &Workspace) -> [String; 2] {
        [0, 1].map(|way| match next_step(workspace, way) {
            Some(name) => name.to_json(),
            None => {
                let is_past =
                    self.confirmed.as_ref().is_some_and(|one| next_step(one, way).is_some())
                        || (way == 1 && self.outbox.acts().any(|act| act.done > 0));
                self.state.next[way].as_deref().filter(|_| !is_past).to_json()
            }
        })
    }

    /// Whether the window holds every layer's view `dir`. The existing protocol sends only the
    /// visible view of an appendage.
    pub fn holds(&self, dir: Dir) -> bool {
        self.state.only_view.is_none_or(|view| view == dir)
    }

    /// The protocol's `serverPalette` for `workspace`.
    pub fn palette(&self, workspace: &Workspace) -> Vec<Color> {
        match workspace.policy.is_body() {
            true => self.state.picks.clone(),
            false => picks::palette(workspace, &self.state.picks),
        }
    }

    fn show(&self, workspace: &mut Workspace) {
        if let Some(confirmed) = &self.confirmed {
            *workspace = confirmed.clone();
            self.outbox.acts().for_each(|act| act.replay(workspace));
        }
    }

    /// Takes the window's merged `data`, and makes `workspace` the server's picture with the edits
    /// that it lacks on top. Data that is malformed or out of date changes nothing.
    pub fn receive(&mut self, workspace: &mut Workspace, data: &Value) -> Result<Received> {
        let received = self.read(data).map_err(|cause| Error::new(Code::BadUpdate, cause))?;
        if !received.resync {
            self.show(workspace);
        } else if self.outbox.resync == Resync::Needless {
            self.outbox.resync = Resync::Needed;
        }
        Ok(received)
    }

    fn read(&mut self, data: &Value) -> Result<Received> {
        if let Some(patch) = optional(data, "editorPatch") {
            return self.read_patch(data, patch);
        } else if self.patched.is_some() {
            // Either this is old, or a new editor needs asking for patches.
            return Ok(RESYNC);
        }
        let editor: &Value = data.read("editorData")?;
        let sprite: &Value = editor.read("sprite")?;
        let mut reading = Reading::new(data, sprite)?;
        let last = self.confirmed.as_ref();
        let Some(codes) = reading.take_views(sprite.read("canvas")?, &self.codes, last)? else {
            return Ok(RESYNC);
        };
        let server = reading.finish(data, last)?;
        let stack = |key| editor.read_list::<&str>(key, usize::MAX);
        let (undo, redo) = (stack("undoStack")?, stack("redoStack")?);
        let mut picks: Vec<Color> = editor.read_list("serverPalette", usize::MAX)?;
        picks.retain(|pick| server.policy.is_body() || server.counts.count(pick.pixel()) == 0);
        let has_appendages = server.policy.is_body() && server.layers.len() > 1;
        let state = ServerState {
            next: [&undo, &redo].map(|names| names.last().map(|&name| name.into())),
            depths: Some([undo.len(), redo.len()]),
            notices: data.read("noticeRevision").unwrap_or(0),
            picks,
            only_view: has_appendages.then(|| data.read("visibleView")).transpose()?,
        };
        self.codes = codes;
        self.confirm(server, state, 0);
        Ok(Received::default())
    }

    fn read_patch(&mut self, data: &Value, patch: &Value) -> Result<Received> {
        let (editor, revision, settled) =
            (patch.read("editor")?, patch.read("revision")?, patch.read::<u32>("settled")?);
        let last = self.patched.as_ref().filter(|last| last.editor == editor);
        if last.is_some_and(|last| revision <= last.revision) {
            return Ok(Received::default());
        }
        let mut reading = Reading::new(data, patch)?;
        let Some(frames) = reading.take_patches(patch, last.map_or(&[], |last| &last.frames))?
        else {
            return Ok(RESYNC);
        };
        let mut server = reading.finish(data, self.confirmed.as_ref())?;
        server.next_layer = server.next_layer.max(patch.read("nextLayer")?);
        let last_settled = last.and(self.outbox.settled).map_or(patch.read("received"), Ok)?;
        let mut refused = Vec::new();
        for refusal in patch.read::<&[Value]>("refused")? {
            if refusal.read::<u32>("edit")? > last_settled {
                refused.push(refusal.read::<&str>("code")?.to_owned());
            }
        }
        let name = |key| patch.read_optional::<&str>(key).map(|name| name.map(String::from));
        let picks = patch.read_list("picks", usize::MAX)?;
        let state =
            ServerState { next: [name("undo")?, name("redo")?], picks, ..ServerState::default() };

        if last.is_none() && self.patched.is_some() {
            // These were meant for an editor that has gone.
            (self.outbox.unseen, self.outbox.unsettled, self.outbox.waiting) = Default::default();
            self.confirmed = None;
        }
        (self.outbox.editor, self.outbox.settled) = (editor, Some(settled.max(last_settled)));
        self.patched = Some(Patched { editor, revision, frames });
        self.confirm(server, state, settled.saturating_sub(last_settled) as usize);
        Ok(Received { resync: false, refused })
    }
}
