//! The editing workspace. The server runs one as the authority, and a window runs another to show
//! each edit at once.
//!
//! A [`Workspace`] is layers of frames with a history. It changes only by whole steps: a refused
//! edit changes nothing, and an edit that would change nothing makes no step. Its [`Policy`] says
//! what may be painted.
//!
//! - [`tools`] turns a player's gestures into [`Transaction`]s.
//! - [`sync`] keeps a window's workspace in step with the server's.
//! - A [`LocalEditor`] is those parts together, as a window runs them.
//! - `draft` wraps a workspace with the rest of what the server keeps for hair and markings.

mod apply;
mod body;
mod counts;
#[cfg(feature = "server")]
pub mod draft;
mod edit;
mod geometry;
mod graffiti;
mod history;
mod layer;
mod local_editor;
mod paint_area;
mod paste;
mod policy;
pub mod sync;
pub mod tools;
mod transaction;
mod wire;

pub use body::AppendageEdit;
pub use counts::ColorCounts;
pub use edit::{BrushAct, Edit};
pub use geometry::{Dir, Point, Rect, Size};
pub use graffiti::{Graffiti, LayerEdit};
pub use history::{History, StepName};
pub use layer::{Label, Layer, LayerInfo};
pub use local_editor::{Gesture, LocalEditor, WorkspaceState};
pub use paint_area::PaintArea;
pub use paste::Paste;
pub use policy::{Policy, Tools};
pub use transaction::{BaseCopy, Movement, Operation, StrokePixels, Transaction};

use std::fmt::Display;

use history::{Change, Jump, MAX_JUMP, Step};

use crate::codec::PixelSet;
use crate::color::{Color, Pixel};
use crate::drawing::Zone;
use crate::{Code, Error, Result};

/// The pixels of one layer in one view, row by row from the top left.
pub type Frame = Vec<Pixel>;

/// Which frame of a workspace: a layer and a view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FrameId {
    /// The layer's index, 0 at the bottom.
    pub layer: usize,
    /// The view's index among the policy's.
    pub view: usize,
}

/// Layers being edited under a policy.
#[derive(Clone, Debug, PartialEq)]
pub struct Workspace {
    policy: Policy,
    size: Size,
    /// Bottom first, and never empty.
    layers: Vec<Layer>,
    /// The number of the next new layer.
    next_layer: u32,
    /// One for each view.
    paint_areas: Vec<PaintArea>,
    /// On a body: the colours that may be painted, as well as the colours already in use.
    palette: Vec<Pixel>,
    /// The zone of each region.
    zones: Vec<Zone>,
    counts: ColorCounts,
    history: History,
}

impl Workspace {
    /// Opens `layers`, bottom first, with no history and the whole canvas paintable. Their paint is
    /// trusted to be what the policy would have admitted.
    ///
    /// # Panics
    /// If there is no layer, or a layer lacks a frame of `size` for each view.
    fn with_layers(policy: Policy, size: Size, layers: Vec<Layer>) -> Self {
        Self::with_layers_after(None, policy, size, layers)
    }

    /// As [`Self::with_layers`]. Counting the colours is quicker if the paint is mostly `last`'s.
    fn with_layers_after(
        last: Option<&Self>,
        policy: Policy,
        size: Size,
        layers: Vec<Layer>,
    ) -> Self {
        assert!(Self::are_whole(policy, size, &layers));
        let is_alike = |last: &&Self| {
            (last.policy, last.size, last.layers.len()) == (policy, size, layers.len())
        };
        let counts = match last.filter(is_alike) {
            Some(last) => ColorCounts::after(last, &layers),
            None => ColorCounts::of(&layers),
        };
        Self {
            policy,
            size,
            next_layer: layers.iter().fold(0, |highest, layer| layer.number.max(highest)) + 1,
            paint_areas: vec![PaintArea::everywhere(size); policy.views().len()],
            palette: Vec::new(),
            zones: Vec::new(),
            counts,
            layers,
            history: History::default(),
        }
    }

    /// Whether there are layers, and each has a frame of `size` for every view.
    fn are_whole(policy: Policy, size: Size, layers: &[Layer]) -> bool {
        let is_whole = |layer: &Layer| {
            layer.views.len() == policy.views().len()
                && layer.views.iter().all(|frame| frame.len() == size.pixels())
        };
        !layers.is_empty() && layers.iter().all(is_whole)
    }

    /// The workspace, with the view at index `view` taking paint only within `area`.
    ///
    /// # Panics
    /// If the policy has no such view.
    pub fn limited(mut self, view: usize, area: PaintArea) -> Self {
        self.paint_areas[view] = area;
        self
    }

    pub fn policy(&self) -> Policy {
        self.policy
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn layers(&self) -> &[Layer] {
        &self.layers
    }

    /// # Panics
    /// If there is no such frame.
    pub fn frame(&self, frame_id: FrameId) -> &[Pixel] {
        &self.layers[frame_id.layer].views[frame_id.view]
    }

    pub fn counts(&self) -> &ColorCounts {
        &self.counts
    }

    pub fn colors(&self) -> impl Iterator<Item = Color> {
        self.counts.colors().iter().filter_map(|pixel| Color::from_rgba(pixel.rgba()))
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn layer_index(&self, id: &str) -> Result<usize> {
        let found = self.layers.iter().position(|layer| self.policy.layer_id(layer.number) == id);
        found.ok_or_else(|| Error::new(Code::BadEdit, "no layer has that id"))
    }

    pub fn frame_id(&self, layer: usize, dir: Dir) -> Result<FrameId> {
        if layer >= self.layers.len() {
            return Err(Error::new(Code::BadEdit, "there is no such layer"));
        }
        let Some(view) = self.policy.views().iter().position(|&view| view == dir) else {
            return Err(Error::new(Code::BadEdit, "the canvas has no view in that direction"));
        };
        Ok(FrameId { layer, view })
    }

    /// Undoes or redoes up to `count` steps, and no more than [`MAX_JUMP`], passing each to
    /// `on_step`. Returns how many it took.
    fn jump(&mut self, jump: Jump, count: usize, mut on_step: impl FnMut(&Step)) -> Result<usize> {
        self.check_may_take_away()?;
        let mut done = 0;
        while done < count.min(MAX_JUMP)
            && let Some(step) = self.history.take_step(jump)
        {
            step.change.exchange(&mut self.layers, &mut self.counts);
            on_step(step);
            done += 1;
        }
        Ok(done)
    }

    /// Erases a frame, even outside its paint area, but not where it is locked. Returns whether
    /// anything was erased.
    fn clear(&mut self, frame_id: FrameId) -> Result<bool> {
        self.check_may_take_away()?;
        let painted = self.erasable(frame_id);
        Ok(self.paint(frame_id, StepName::Eraser, &painted, Pixel::CLEAR))
    }

    fn erasable(&self, frame_id: FrameId) -> PixelSet {
        let locked = &self.paint_areas[frame_id.view].locked;
        self.size.pixels_where(&|at| self.frame(frame_id)[at].is_painted() && !locked.contains(at))
    }

    fn check_may_take_away(&self) -> Result<()> {
        if self.policy.tools().contains(Tools::ERASER) {
            return Ok(());
        }
        not_allowed("paint stays once it is drawn here")
    }

    /// Sets `pixels` to `value` as a step that counts them all. Returns whether any changed.
    fn paint(
        &mut self,
        frame_id: FrameId,
        name: StepName,
        pixels: &PixelSet,
        value: Pixel,
    ) -> bool {
        let frame = self.frame(frame_id);
        let at = pixels.filter(|at| frame[at] != value);
        if at.is_empty() {
            return false;
        }
        let values = vec![value; at.len()];
        self.commit(name, pixels.len(), Change::Pixels { frame_id, at: Box::new(at), values });
        true
    }

    fn commit(&mut self, name: StepName, points: usize, mut change: Change) {
        change.exchange(&mut self.layers, &mut self.counts);
        self.history.push(Step { name, points, change, memo: 0 });
    }

    /// As a step, inserts the [new layer](Self::new_layer) `held` at `index`. If `held` is `None`,
    /// removes the layer at `index`.
    fn commit_layer(&mut self, name: StepName, index: usize, held: Option<Layer>) {
        let points = self.size.pixels() * self.policy.views().len();
        self.next_layer += u32::from(held.is_some());
        self.commit(name, points, Change::Layer { index, held: held.map(Box::new) });
    }

    /// Gives the layer at `index` a new label as a step. Returns whether the label changed.
    fn relabel(&mut self, name: StepName, index: usize, label: Label) -> bool {
        let differs = self.layers[index].label != label;
        if differs {
            self.commit(name, 0, Change::Label { index, other: label });
        }
        differs
    }
}

/// Refuses an edit that this canvas or kind of editor does not take.
fn not_allowed<T>(cause: impl Display) -> Result<T> {
    Err(Error::new(Code::NotAllowed, cause))
}
