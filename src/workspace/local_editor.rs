//! The window's half of an editor: its own workspace, its selection and its link to a server.

use std::borrow::Cow;
use std::time::Duration;

use serde::Serialize;

use super::sync::{Flushed, Follower, OutgoingAct, Received};
use super::tools::{Clip, Selection, Stroke, Turn};
use super::{
    AppendageEdit, Dir, Edit, FrameId, Jump, LayerEdit, LayerInfo, Operation, Point, Rect,
    StepName, Tools, Transaction, Workspace, not_allowed,
};
use crate::color::{Color, Pixel};
use crate::json::Value;
use crate::{Result, calls};

/// What a gesture did: the transaction that it applied and put in the outbox, if it made one.
pub type Gesture = Result<Option<Transaction>>;

/// The editor that runs in a window. A gesture takes effect at once, or not at all.
#[derive(Debug)]
pub struct LocalEditor {
    workspace: Workspace,
    follower: Follower,
    selection: Option<Selection>,
    view: Dir,
}

/// What a window shows beside the pixels. It includes the edits that the server has yet to see.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct WorkspaceState {
    #[cfg_attr(feature = "typescript", ts(as = "crate::Width"))]
    width: usize,
    height: usize,
    /// The view that gestures work on. The act `setView` changes it.
    view: Dir,
    /// 0 while an appendage's paint in that view has yet to come from the server.
    #[serde(serialize_with = "crate::json::serialize_flag")]
    #[cfg_attr(feature = "typescript", ts(type = "0 | 1"))]
    ready: bool,
    /// The protocol's `toolFlags`.
    tools: Tools,
    /// The ids of the layers that have paint in that view.
    painted: Vec<String>,
    /// The protocol's `serverPalette`.
    palette: Vec<Color>,
    layers: Vec<LayerInfo>,
    colors: Vec<Color>,
    undo_stack: Vec<StepName>,
    redo_stack: Vec<StepName>,
    /// The name of the next step to undo, even one that only the server knows.
    undo: Option<String>,
    /// The name of the next step to redo, even one that only the server knows.
    redo: Option<String>,
}

impl LocalEditor {
    /// An editor on `workspace`, with no server until the first update.
    pub fn new(workspace: Workspace) -> Self {
        Self { workspace, follower: Follower::default(), selection: None, view: Dir::South }
    }

    /// The window's workspace, without floating paint.
    pub fn workspace(&self) -> &Workspace {
        &self.workspace
    }

    pub fn selection(&self) -> Option<&Selection> {
        self.selection.as_ref()
    }

    pub fn view(&self) -> Dir {
        self.view
    }

    pub fn holds_view(&self, dir: Dir) -> bool {
        self.follower.holds_view(dir)
    }

    pub fn state(&self) -> WorkspaceState {
        let Self { workspace, follower, view, .. } = self;
        WorkspaceState {
            width: workspace.size.width(),
            height: workspace.size.height(),
            view: *view,
            ready: follower.holds_view(*view),
            tools: workspace.policy.tools(),
            painted: workspace.painted_layers(view.index()),
            palette: follower.palette(workspace),
            layers: workspace.layer_infos(),
            colors: workspace.colors().collect(),
            undo_stack: workspace.history.undo_stack().collect(),
            redo_stack: workspace.history.redo_stack().collect(),
            undo: follower.next_step(workspace, Jump::Undo),
            redo: follower.next_step(workspace, Jump::Redo),
        }
    }

    /// Stays on the DM protocol, even with a server that could send patches.
    pub fn refuse_patches(&mut self) {
        self.follower.refuse_patches();
    }

    /// The acts to send at `now`, in milliseconds since any fixed moment. When `closing`, nothing
    /// is held back, and the acts are merged into as few as possible.
    pub fn flush(&mut self, now: u64, closing: bool) -> Flushed {
        let flushed = self.follower.flush(&mut self.workspace, Duration::from_millis(now), closing);
        self.refit_selection();
        flushed
    }

    /// Takes the window's `data`, and shows the server's workspace with the edits that it lacks on
    /// top. Data that is out of date changes nothing.
    ///
    /// # Errors
    /// If the data is malformed. That changes nothing either.
    pub fn receive(&mut self, data: &Value) -> Result<Received> {
        let is_first = !self.follower.is_following();
        let awaited_name = self.follower.awaits_name();
        let received = self.follower.receive(&mut self.workspace, data)?;
        if awaited_name && let Some(selection) = &mut self.selection {
            selection.keep_place(&self.workspace);
        }
        if !self.workspace.policy.is_body() {
            self.view = Dir::South;
        } else if is_first {
            self.view = data.read("visibleView").unwrap_or(Dir::South);
        }
        self.refit_selection();
        Ok(received)
    }

    fn refit_selection(&mut self) {
        self.selection = self.selection.take().and_then(|it| it.follow(&self.workspace));
    }

    /// As [`Self::send`], for an act that must be an edit.
    pub fn edit(&mut self, action: &str, params: &str) -> Result<usize> {
        let edit = Edit::expect_act(action, &calls::parse(params)?)?;
        self.perform(OutgoingAct::from_json(action, params, Some(edit))?)
    }

    /// Puts an act in the outbox. If it is an edit, it is also made here, and the result is that of
    /// [`Edit::apply`]. `params` is JSON. Undo and redo throw the selection away.
    ///
    /// # Errors
    /// If the edit is refused, or if it would disturb floating paint that has not been landed.
    pub fn send(&mut self, action: &str, params: &str) -> Result<usize> {
        let read = calls::parse(params)?;
        if action == "setView" {
            let dir = read.read("dir")?;
            self.workspace.frame_id(0, dir)?;
            self.check_nothing_floats()?;
            self.view = dir;
            self.selection = None;
        }
        let edit = self.workspace.policy.read_edit(action, &read).transpose()?;
        self.perform(OutgoingAct::from_json(action, params, edit)?)
    }

    fn check_nothing_floats(&self) -> Result<()> {
        if self.selection().is_some_and(Selection::is_floating) {
            return not_allowed("land or cancel the floating paint first");
        }
        Ok(())
    }

    fn perform(&mut self, act: OutgoingAct) -> Result<usize> {
        if act.edit.as_ref().is_some_and(disturbs_floating_paint) {
            self.check_nothing_floats()?;
        }
        if let Some(Edit::Transaction(Transaction { layer: 2.., dir, .. })) = act.edit
            && !self.holds_view(dir)
        {
            return not_allowed("that view has not come from the server yet");
        }
        let is_jump = matches!(act.edit, Some(Edit::Undo(_) | Edit::Redo(_)));
        let changed = self.follower.send(&mut self.workspace, act)?;
        if is_jump {
            self.selection = None;
        }
        self.refit_selection();
        Ok(changed)
    }

    fn transact(&mut self, transaction: Option<Transaction>) -> Gesture {
        if let Some(transaction) = &transaction {
            self.perform(OutgoingAct::of_transaction(transaction.clone()))?;
        }
        Ok(transaction)
    }

    /// The current view of the layer with the id `layer`.
    fn frame_id(&self, layer: &str) -> Result<FrameId> {
        self.workspace.frame_id(self.workspace.layer_index(layer)?, self.view)
    }

    fn selectable_frame(&self, layer: &str) -> Result<FrameId> {
        self.workspace.check_tool(Tools::SELECT)?;
        self.frame_id(layer)
    }

    pub fn draw(&mut self, layer: &str, stroke: &Stroke) -> Gesture {
        self.transact(self.workspace.stroke(self.frame_id(layer)?, stroke))
    }

    pub fn fill(&mut self, layer: &str, point: Point, color: Color) -> Gesture {
        let fill = Operation::Bucket { color, point };
        self.transact(Some(self.workspace.transaction(self.frame_id(layer)?, fill)))
    }

    /// A layer as the window shows it: with a stroke under way, or else with floating paint.
    pub fn shown(&self, layer: &str, stroke: Option<&Stroke>) -> Result<Cow<'_, [Pixel]>> {
        let frame_id = self.frame_id(layer)?;
        Ok(match (stroke, self.selection().filter(|it| it.frame_id == frame_id)) {
            (Some(stroke), _) => self.workspace.preview(frame_id, stroke).into(),
            (None, Some(selection)) => selection.preview(&self.workspace).into(),
            (None, None) => self.workspace.frame(frame_id).into(),
        })
    }

    /// Does `gesture` to the selection, if there is one. If its transaction is refused, the
    /// selection stays as it was, so floating paint is not lost.
    fn with_selection(
        &mut self,
        gesture: impl FnOnce(&mut Selection, &Workspace) -> Option<Transaction>,
    ) -> Gesture {
        let Some(before) = self.selection.take() else { return Ok(None) };
        let mut after = before.clone();
        let outcome = self.transact(gesture(&mut after, &self.workspace));
        self.selection = Some(if outcome.is_ok() { after } else { before });
        outcome
    }

    pub fn drag(&mut self, offset: Point) {
        if let Some(selection) = &mut self.selection {
            selection.drag(&self.workspace, offset);
        }
    }

    pub fn release(&mut self) -> Gesture {
        self.with_selection(Selection::release)
    }

    pub fn turn(&mut self, turn: Turn) {
        if let Some(selection) = &mut self.selection {
            selection.turn(&self.workspace, turn);
        }
    }

    pub fn erase(&mut self) -> Gesture {
        self.with_selection(Selection::erase)
    }

    /// Lands floating paint first, as `subtract`, `paste` and `deselect` do.
    pub fn select(&mut self, layer: &str, rect: Rect) -> Gesture {
        let frame_id = self.selectable_frame(layer)?;
        let landed = self.with_selection(Selection::land)?;
        self.selection = Selection::new(&self.workspace, frame_id, rect);
        Ok(landed)
    }

    pub fn subtract(&mut self, hole: Rect) -> Gesture {
        let landed = self.with_selection(Selection::land)?;
        self.selection = self.selection.take().and_then(|it| it.subtract(hole));
        Ok(landed)
    }

    pub fn paste(&mut self, layer: &str, clip: Clip) -> Gesture {
        let frame_id = self.selectable_frame(layer)?;
        let landed = self.with_selection(Selection::land)?;
        self.selection = Some(Selection::paste(&self.workspace, frame_id, clip));
        Ok(landed)
    }

    pub fn deselect(&mut self) -> Gesture {
        let landed = self.with_selection(Selection::land)?;
        self.selection = None;
        Ok(landed)
    }

    /// Asks the server to show the floating paint on the body, or to stop if there is none.
    pub fn preview_selection(&mut self) -> Result<()> {
        let landing = self.selection.clone().and_then(|mut it| it.land(&self.workspace));
        self.perform(OutgoingAct::of_preview(landing.as_ref())).map(drop)
    }

    /// Throws floating paint away.
    pub fn cancel_selection(&mut self) {
        self.selection = None;
    }
}

/// Whether `edit` would paint under floating paint, or take away the place where it lands.
fn disturbs_floating_paint(edit: &Edit) -> bool {
    matches!(
        edit,
        Edit::Transaction(_)
            | Edit::Clear { .. }
            | Edit::ClearRegion(..)
            | Edit::Appendage(_, AppendageEdit::Remove | AppendageEdit::CopyOverHat)
            | Edit::Layer(_, LayerEdit::Remove)
            | Edit::SetWidth { .. }
    )
}
