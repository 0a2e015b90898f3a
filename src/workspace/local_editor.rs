//! Everything that an editor's window keeps: its workspace, its selection and its link to a server.

use std::borrow::Cow;

use super::sync::{Flushed, Follower, Received};
use super::tools::{Clip, Selection, Stroke, Turn};
use super::{
    AppendageEdit, Dir, Edit, FrameId, Operation, Point, Rect, Tools, Transaction, Workspace,
};
use crate::calls::ToJson;
use crate::color::{Color, Pixel};
use crate::json::Value;
use crate::{Code, Error, Result, calls};

/// What a gesture did: the transaction that it applied, for the server, or nothing.
pub type Gesture = Result<Option<Transaction>>;

/// A window's editor. Gestures take effect at once, and a refused one changes nothing.
#[derive(Debug)]
pub struct LocalEditor {
    workspace: Workspace,
    follower: Follower,
    selection: Option<Selection>,
    /// The view that gestures work on.
    view: Dir,
}

impl LocalEditor {
    /// An editor on `workspace`.
    pub fn new(workspace: Workspace) -> Self {
        Self { workspace, follower: Follower::default(), selection: None, view: Dir::South }
    }

    /// Its picture, without floating paint.
    pub fn workspace(&self) -> &Workspace {
        &self.workspace
    }

    /// Its selection.
    pub fn selection(&self) -> Option<&Selection> {
        self.selection.as_ref()
    }

    /// The view that it shows. The act `setView` changes it.
    pub fn view(&self) -> Dir {
        self.view
    }

    /// Its link to the server.
    pub fn follower(&self) -> &Follower {
        &self.follower
    }

    /// See [`Follower::refuse_patches`].
    pub fn refuse_patches(&mut self) {
        self.follower.refuse_patches();
    }

    /// See [`Follower::flush`].
    pub fn flush(&mut self, now: u64, closing: bool) -> Flushed {
        let flushed = self.follower.flush(&mut self.workspace, now, closing);
        self.keep_selection();
        flushed
    }

    fn keep_selection(&mut self) {
        self.selection = self.selection.take().and_then(|kept| kept.follow(&self.workspace));
    }

    /// See [`Follower::receive`].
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
        self.keep_selection();
        Ok(received)
    }

    /// As [`Self::send`], for an act that must be an edit.
    pub fn edit(&mut self, action: &str, params: &str) -> Result<usize> {
        self.take(Some(Edit::expect_act(action, &calls::parse(params)?)?), action, params)
    }

    /// See [`Follower::send`]. Undo and redo throw the selection away. An edit that would paint under
    /// floating paint, or take its place away, is refused until that is landed.
    pub fn send(&mut self, action: &str, params: &str) -> Result<usize> {
        let read = calls::parse(params)?;
        if action == "setView" {
            let dir = read.read("dir")?;
            self.workspace.frame_id(0, dir)?;
            self.check_nothing_floats()?;
            (self.view, self.selection) = (dir, None);
        }
        let edit = Edit::from_act(action, &read).filter(|_| self.workspace.policy.reads(action));
        self.take(edit.transpose()?, action, params)
    }

    fn check_nothing_floats(&self) -> Result<()> {
        if self.selection().is_some_and(Selection::is_floating) {
            return Err(Error::new(Code::NotAllowed, "land or cancel the floating paint first"));
        }
        Ok(())
    }

    fn take(&mut self, edit: Option<Edit>, action: &str, params: &str) -> Result<usize> {
        let is_history = matches!(edit, Some(Edit::Undo(_) | Edit::Redo(_)));
        let disturbs = matches!(
            edit,
            Some(
                Edit::Transaction(_)
                    | Edit::Clear { .. }
                    | Edit::ClearRegion(..)
                    | Edit::Appendage(_, AppendageEdit::Remove | AppendageEdit::CopyOverHat)
                    | Edit::RemoveLayer(_)
                    | Edit::SetWidth { .. }
            )
        );
        if disturbs {
            self.check_nothing_floats()?;
        }
        if let Some(Edit::Transaction(Transaction { layer: 2.., dir, .. })) = edit
            && !self.follower.holds(dir)
        {
            return Err(Error::new(Code::NotAllowed, "that view has not come from the server yet"));
        }
        let done = self.follower.send(&mut self.workspace, edit, action, params)?;
        self.selection.take_if(|_| is_history);
        self.keep_selection();
        Ok(done)
    }

    fn make(&mut self, transaction: Option<Transaction>) -> Gesture {
        if let Some(transaction) = &transaction {
            self.edit(Transaction::ACTION, &transaction.params())?;
        }
        Ok(transaction)
    }

    fn frame_id(&self, layer: &str) -> Result<FrameId> {
        self.workspace.frame_id(self.workspace.layer_index(layer)?, self.view)
    }

    fn selectable(&self, layer: &str) -> Result<FrameId> {
        self.workspace.check_tool(Tools::SELECT)?;
        self.frame_id(layer)
    }

    /// Draws `stroke` on the layer with the id `layer`.
    pub fn draw(&mut self, layer: &str, stroke: &Stroke) -> Gesture {
        self.make(self.workspace.stroke(self.frame_id(layer)?, stroke))
    }

    /// Fills from `point`.
    pub fn fill(&mut self, layer: &str, point: Point, color: Color) -> Gesture {
        let fill =
            self.workspace.transaction(self.frame_id(layer)?, Operation::Bucket { color, point });
        self.make(Some(fill))
    }

    /// A layer as the window shows it: with a stroke under way, or else with floating paint.
    pub fn shown(&self, layer: &str, stroke: Option<&Stroke>) -> Result<Cow<'_, [Pixel]>> {
        let frame_id = self.frame_id(layer)?;
        Ok(match (stroke, self.selection().filter(|selection| selection.frame_id() == frame_id)) {
            (Some(stroke), _) => self.workspace.preview(frame_id, stroke).into(),
            (None, Some(selection)) => selection.preview(&self.workspace).into(),
            (None, None) => self.workspace.frame(frame_id).into(),
        })
    }

    /// Does `gesture` to the selection, if there is one. If the result is refused, the selection
    /// stays as it was, so floating paint is not lost.
    fn with_selection(
        &mut self,
        gesture: impl FnOnce(&mut Selection, &Workspace) -> Option<Transaction>,
    ) -> Gesture {
        let Some(before) = self.selection.take() else { return Ok(None) };
        let mut after = before.clone();
        let sent = self.make(gesture(&mut after, &self.workspace));
        self.selection = Some(if sent.is_ok() { after } else { before });
        sent
    }

    /// See [`Selection::drag`].
    pub fn drag(&mut self, offset: Point) {
        self.selection.iter_mut().for_each(|selection| selection.drag(&self.workspace, offset));
    }

    /// See [`Selection::release`].
    pub fn release(&mut self) -> Gesture {
        self.with_selection(Selection::release)
    }

    /// See [`Selection::turn`].
    pub fn turn(&mut self, turn: Turn) {
        self.selection.iter_mut().for_each(|selection| selection.turn(&self.workspace, turn));
    }

    /// See [`Selection::erase`].
    pub fn erase(&mut self) -> Gesture {
        self.with_selection(Selection::erase)
    }

    /// Lands floating paint, then makes the selection what `next` gives.
    fn reselect(
        &mut self,
        next: impl FnOnce(Option<Selection>, &Workspace) -> Option<Selection>,
    ) -> Gesture {
        let landed = self.with_selection(Selection::land)?;
        self.selection = next(self.selection.take(), &self.workspace);
        Ok(landed)
    }

    /// Lands floating paint and selects `rect`.
    pub fn select(&mut self, layer: &str, rect: Rect) -> Gesture {
        let frame_id = self.selectable(layer)?;
        self.reselect(|_, workspace| Selection::new(workspace, frame_id, rect))
    }

    /// Lands floating paint and takes `hole` out of the selection.
    pub fn subtract(&mut self, hole: Rect) -> Gesture {
        self.reselect(|selection, _| selection?.subtract(hole))
    }

    /// Lands floating paint and floats `clip`.
    pub fn paste(&mut self, layer: &str, clip: Clip) -> Gesture {
        let frame_id = self.selectable(layer)?;
        self.reselect(|_, workspace| Some(Selection::paste(workspace, frame_id, clip)))
    }

    /// Lands floating paint and drops the selection.
    pub fn deselect(&mut self) -> Gesture {
        self.reselect(|_, _| None)
    }

    /// Asks the server to show the floating paint on the body, or if there is none, to stop.
    pub fn preview_selection(&mut self) -> Result<()> {
        let landing = self.selection.clone().and_then(|mut one| one.land(&self.workspace));
        let params = format!(r#"{{"transaction":{}}}"#, landing.to_json());
        self.take(None, "previewSelection", &params).map(drop)
    }

    /// Drops the selection, throwing floating paint away.
    pub fn cancel_selection(&mut self) {
        self.selection = None;
    }
}
