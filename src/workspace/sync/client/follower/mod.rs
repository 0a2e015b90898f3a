//! Showing the server's workspace, with the window's own edits on top until the server has them.

mod confirm;

use std::time::Duration;

use serde::Serialize;

use super::act::OutgoingAct;
use super::outbox::{Flushed, Outbox};
use super::reading::{CachedCodes, WorkspaceReader};
use crate::color::Color;
use crate::json::Value;
use crate::workspace::sync::picks;
use crate::workspace::{BrushAct, Dir, Edit, Frame, Jump, Workspace};
use crate::{Code, Error, Result};

/// The keys of a graffiti window's data that its editor reads.
pub const GRAFFITI_UPDATE_KEYS: &[&str] =
    &["editorData", "editorPatch", "drawBounds", "drawMask", "graffiti", "noticeRevision"];
/// The keys of a hair or markings window's data that its editor reads.
#[rustfmt::skip]
pub const BODY_UPDATE_KEYS: &[&str] = &[
    "editorData", "editorPatch", "drawBounds", "drawMask", "appendages", "availableColors",
    "visibleView", "regions", "regionZones", "lockedRegions",
];

/// What an update meant for the window.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Received {
    /// An earlier update was missed, so the canvas has not changed. The outbox asks for all of it.
    pub resync: bool,
    /// The error code of each of the window's edits that the server has now refused.
    #[cfg_attr(feature = "typescript", ts(type = "ErrorCode[]"))]
    pub refused: Vec<String>,
}

const RESYNC: Received = Received { resync: true, refused: Vec::new() };

/// Follows one editor's updates, in either protocol, and sends the window's acts in order.
///
/// An update is taken whole or not at all, so the window's own edits always lie on a workspace that
/// the server really had.
#[derive(Debug, Default)]
pub(crate) struct Follower {
    /// What the DM protocol's next update may refer to.
    cached_codes: CachedCodes,
    /// What the patch protocol's next update may refer to. `None` until patches begin.
    last_patch: Option<LastPatch>,
    /// The server's workspace, with as much of its history as this window's own edits made.
    confirmed: Option<Workspace>,
    server_state: ServerState,
    outbox: Outbox,
}

#[derive(Debug)]
struct LastPatch {
    editor: u32,
    revision: u32,
    /// Each frame, with its serial.
    frames: Vec<(u32, Frame)>,
}

/// What the last update said, apart from the layers.
#[derive(Debug, Default)]
struct ServerState {
    undo: Option<String>,
    redo: Option<String>,
    /// How many steps can be undone and redone. Only the DM protocol says.
    history_lengths: Option<[usize; 2]>,
    /// How many notices the server has shown. A notice may be the only sign of a refusal.
    notices: u32,
    picks: Vec<Color>,
    /// The one view of each appendage that the update carried, if it left the others out.
    only_view: Option<Dir>,
}

impl ServerState {
    fn next_step(&self, jump: Jump) -> Option<&str> {
        match jump {
            Jump::Undo => self.undo.as_deref(),
            Jump::Redo => self.redo.as_deref(),
        }
    }

    fn has_view(&self, dir: Dir) -> bool {
        self.only_view.is_none_or(|view| view == dir)
    }

    /// Lists the colour that `act` picks, if it picks one, as the server will.
    fn note_pick(&mut self, act: &OutgoingAct) {
        if let Some(Edit::Brush { color, act: BrushAct::Add }) = act.edit {
            picks::add_pick(&mut self.picks, color);
        }
    }
}

impl Follower {
    pub fn is_following(&self) -> bool {
        self.confirmed.is_some()
    }

    pub fn awaits_name(&self) -> bool {
        self.outbox.awaits_name()
    }

    pub fn refuse_patches(&mut self) {
        self.outbox.resync.refuses_patches = true;
    }

    /// Makes `act`'s edit on the window's `workspace`, and puts the act in the outbox. Until an
    /// update has come there is no server, so an edit is not sent. Returns what [`Edit::apply`]
    /// does.
    pub fn send(&mut self, workspace: &mut Workspace, mut act: OutgoingAct) -> Result<usize> {
        let changed = act.edit.as_ref().map_or(Ok(0), |edit| edit.apply(workspace))?;
        act.changed = changed;
        self.server_state.note_pick(&act);
        if act.supersedes_its_kind() {
            self.outbox.waiting.retain(|earlier| earlier.action != act.action);
        }
        if act.action == "drawing" {
            self.outbox.sound = Some(act);
        } else if act.edit.is_none() || (self.is_following() && !self.is_needless(&act)) {
            self.outbox.waiting.push(act);
        }
        Ok(changed)
    }

    /// Whether `act` is a transaction that changes nothing, and so should be kept from the DM
    /// server. That server would make a step of it, and its history would then differ from the
    /// window's.
    fn is_needless(&self, act: &OutgoingAct) -> bool {
        // After an undo of a step that only the server knows, the window cannot tell what changes.
        let is_unforeseen = |earlier: &OutgoingAct| earlier.changed == 0 && !earlier.is_brush();
        act.changed == 0
            && act.transaction().is_some()
            && self.last_patch.is_none()
            && !self.outbox.acts().any(is_unforeseen)
    }

    pub fn flush(&mut self, workspace: &mut Workspace, now: Duration, closing: bool) -> Flushed {
        let flushed = self.outbox.flush(self.confirmed.as_ref().unwrap_or(workspace), now, closing);
        if flushed.changed {
            self.rebuild(workspace);
        }
        flushed
    }

    /// The name of the next step to undo or redo, even if only the server knows it.
    pub fn next_step(&self, workspace: &Workspace, jump: Jump) -> Option<String> {
        if let Some(name) = workspace.history.next_step(jump) {
            return Some(name.to_string());
        }
        // The step that the server named is out of date if the window has since taken it, or has
        // emptied redo by making a step.
        let is_taken =
            self.confirmed.as_ref().is_some_and(|it| it.history.next_step(jump).is_some());
        let is_emptied = jump == Jump::Redo && self.outbox.acts().any(|act| act.changed > 0);
        self.server_state.next_step(jump).filter(|_| !is_taken && !is_emptied).map(String::from)
    }

    /// Whether the window holds every layer's view `dir`. The DM protocol sends only the visible
    /// view of an appendage.
    pub fn holds_view(&self, dir: Dir) -> bool {
        self.server_state.has_view(dir)
    }

    pub fn palette(&self, workspace: &Workspace) -> Vec<Color> {
        let picks = &self.server_state.picks;
        if workspace.policy.is_body() { picks.clone() } else { picks::palette(workspace, picks) }
    }

    /// Makes `workspace` the server's, with the outbox's edits on top.
    fn rebuild(&self, workspace: &mut Workspace) {
        if let Some(confirmed) = &self.confirmed {
            *workspace = confirmed.clone();
            for act in self.outbox.acts() {
                act.replay(workspace);
            }
        }
    }

    pub fn receive(&mut self, workspace: &mut Workspace, data: &Value) -> Result<Received> {
        let received = match data.optional("editorPatch") {
            Some(patch) => self.read_patch(data, patch),
            // Either this update is old, or a new editor has yet to be asked for patches.
            None if self.last_patch.is_some() => Ok(RESYNC),
            None => self.read_editor_data(data),
        };
        let received = received.map_err(|cause| Error::new(Code::BadUpdate, cause))?;
        if received.resync {
            self.outbox.resync.is_stale = true;
        } else {
            self.rebuild(workspace);
        }
        Ok(received)
    }

    fn read_editor_data(&mut self, data: &Value) -> Result<Received> {
        let editor: &Value = data.read("editorData")?;
        let sprite: &Value = editor.read("sprite")?;
        let mut reader = WorkspaceReader::new(data, sprite)?;
        let last = self.confirmed.as_ref();
        let Some(codes) = reader.read_canvas(sprite.read("canvas")?, &self.cached_codes, last)?
        else {
            return Ok(RESYNC);
        };
        let server = reader.finish(data, last)?;
        let undo: Vec<&str> = editor.read_list("undoStack", usize::MAX)?;
        let redo: Vec<&str> = editor.read_list("redoStack", usize::MAX)?;
        let mut picks: Vec<Color> = editor.read_list("serverPalette", usize::MAX)?;
        picks.retain(|pick| server.policy.is_body() || server.counts.count(pick.pixel()) == 0);
        let has_appendages = server.policy.is_body() && server.layers.len() > 1;
        let state = ServerState {
            undo: undo.last().map(|&name| name.into()),
            redo: redo.last().map(|&name| name.into()),
            history_lengths: Some([undo.len(), redo.len()]),
            notices: data.read("noticeRevision").unwrap_or(0),
            picks,
            only_view: has_appendages.then(|| data.read("visibleView")).transpose()?,
        };
        self.cached_codes = codes;
        self.confirm(server, state, 0);
        Ok(Received::default())
    }

    fn read_patch(&mut self, data: &Value, patch: &Value) -> Result<Received> {
        let editor = patch.read("editor")?;
        let revision = patch.read("revision")?;
        let acknowledged: u32 = patch.read("settled")?;
        let last = self.last_patch.as_ref().filter(|last| last.editor == editor);
        if last.is_some_and(|last| revision <= last.revision) {
            return Ok(Received::default());
        }
        let mut reader = WorkspaceReader::new(data, patch)?;
        let Some(frames) = reader.read_patches(patch, last.map_or(&[], |last| &last.frames))?
        else {
            return Ok(RESYNC);
        };
        let mut server = reader.finish(data, self.confirmed.as_ref())?;
        server.next_layer = server.next_layer.max(patch.read("nextLayer")?);
        // A new window numbers its acts on from the last that the server has received.
        let was_acknowledged = match last.and(self.outbox.acknowledged) {
            Some(number) => number,
            None => patch.read("received")?,
        };
        let mut refused = Vec::new();
        for refusal in patch.read::<&[Value]>("refused")? {
            if refusal.read::<u32>("edit")? > was_acknowledged {
                refused.push(refusal.read::<&str>("code")?.to_owned());
            }
        }
        let state = ServerState {
            picks: patch.read_list("picks", usize::MAX)?,
            undo: patch.read_optional::<&str>("undo")?.map(String::from),
            redo: patch.read_optional::<&str>("redo")?.map(String::from),
            ..ServerState::default()
        };

        if last.is_none() && self.last_patch.is_some() {
            // The outbox's acts were meant for an editor that has gone.
            self.outbox.unnumbered.clear();
            self.outbox.unacknowledged.clear();
            self.outbox.waiting.clear();
            self.confirmed = None;
        }
        self.outbox.editor = editor;
        self.outbox.acknowledged = Some(acknowledged.max(was_acknowledged));
        self.last_patch = Some(LastPatch { editor, revision, frames });
        self.confirm(server, state, acknowledged.saturating_sub(was_acknowledged) as usize);
        Ok(Received { resync: false, refused })
    }
}
