//! The Select tool. All of it happens in the window, and the server gets one finished transaction.
//!
//! Paint that is dragged, turned or pasted *floats*: it shows over the frame, but is not in the
//! workspace until it *lands*.

use serde::Serialize;

use super::{Clip, Turn};
use crate::codec::PixelSet;
use crate::color::Pixel;
use crate::workspace::{
    Frame, FrameId, Movement, Operation, Paste, Point, Policy, Rect, Size, Transaction, Workspace,
};

/// A marquee on one frame, and the paint that floats with it.
///
/// A method that returns a transaction assumes that the caller will apply it. After the workspace
/// changes, call [`Self::follow`] before any other method, or that method may panic.
#[derive(Clone, Debug, PartialEq)]
pub struct Selection {
    pub(in crate::workspace) frame_id: FrameId,
    layer_number: u32,
    size: Size,
    /// The selected shape. Its pixels' values mean something only while paint floats.
    clip: Clip,
    floating: Option<Floating>,
    /// The box's top left when the drag under way began.
    drag_start: Option<[i32; 2]>,
}

#[derive(Clone, Debug, PartialEq)]
struct Floating {
    /// The pixels that the paint was lifted from.
    holes: PixelSet,
    /// The box that the paint was lifted from, if it has only been dragged since. Pasted, turned
    /// and mirrored paint has no origin, and does not land when a drag ends.
    origin: Option<Rect>,
}

/// What a window needs to draw a selection's marquee.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Outline {
    pub layer: String,
    /// May be partly off the canvas.
    pub rect: Rect,
    /// The box's rows of `0` and `1`, unless all of it is selected.
    pub mask: Option<Vec<String>>,
    /// Whether the selection holds paint that is not on the canvas yet.
    #[serde(serialize_with = "crate::json::serialize_flag")]
    #[cfg_attr(feature = "typescript", ts(type = "0 | 1"))]
    pub floating: bool,
}

impl Selection {
    /// Selects the part of `rect` that is on the canvas, if any is.
    pub fn new(workspace: &Workspace, frame_id: FrameId, rect: Rect) -> Option<Self> {
        let rect = rect.clipped(workspace.size.rect())?;
        let clip = Clip { rect, cells: vec![Some(Pixel::CLEAR); rect.pixels()], base: None };
        Some(Self::resting(workspace, frame_id, clip))
    }

    /// Floats `clip` where it was copied from, with part of it on the canvas.
    pub fn paste(workspace: &Workspace, frame_id: FrameId, mut clip: Clip) -> Self {
        clip.move_to([clip.rect.left, clip.rect.top], workspace.size);
        let floating = Some(Floating { holes: PixelSet::EMPTY, origin: None });
        Self { floating, ..Self::resting(workspace, frame_id, clip) }
    }

    fn resting(workspace: &Workspace, frame_id: FrameId, clip: Clip) -> Self {
        let (layer_number, size) = (workspace.layers[frame_id.layer].number, workspace.size);
        Self { frame_id, layer_number, size, clip, floating: None, drag_start: None }
    }

    /// The selection once `workspace` has changed; `None` if its layer or size is gone.
    pub fn follow(mut self, workspace: &Workspace) -> Option<Self> {
        self.frame_id.layer =
            workspace.layers.iter().position(|layer| layer.number == self.layer_number)?;
        (workspace.size == self.size).then_some(self)
    }

    /// Stays on the layer at the same index, whose guessed id the server may just have replaced.
    pub(in crate::workspace) fn keep_place(&mut self, workspace: &Workspace) {
        if let Some(layer) = workspace.layers.get(self.frame_id.layer) {
            self.layer_number = layer.number;
        }
    }

    pub fn outline(&self, policy: Policy) -> Outline {
        Outline {
            layer: policy.layer_id(self.layer_number),
            rect: self.clip.rect,
            mask: self.clip.mask(),
            floating: self.is_floating(),
        }
    }

    pub fn is_floating(&self) -> bool {
        self.floating.is_some()
    }

    /// Takes `hole` out of the selection; `None` if nothing is left. Paint that still floats is
    /// thrown away.
    pub fn subtract(self, hole: Rect) -> Option<Self> {
        Some(Self { clip: self.clip.without(hole)?, floating: None, drag_start: None, ..self })
    }

    /// The selected shape and paint. With `all_layers`, each pixel is its topmost paint, unblended.
    pub fn copy(&self, workspace: &Workspace, all_layers: bool) -> Clip {
        if !all_layers && self.is_floating() {
            return self.clip.clone();
        }
        let own = self.preview(workspace);
        let paint = |at: usize, layer| {
            if layer == self.frame_id.layer {
                own[at]
            } else if all_layers {
                workspace.frame(FrameId { layer, ..self.frame_id })[at]
            } else {
                Pixel::CLEAR
            }
        };
        self.clip.filled(|point| {
            let at = self.size.position(point);
            at.map_or(Pixel::CLEAR, |at| workspace.topmost(|layer| paint(at, layer)))
        })
    }

    /// Takes the selected paint off the canvas, and throws away any paint that floats.
    pub fn erase(&mut self, workspace: &Workspace) -> Option<Transaction> {
        self.lift(workspace);
        self.clip = self.clip.filled(|_| Pixel::CLEAR);
        self.land(workspace)
    }

    /// Leaves the paint floating.
    pub fn turn(&mut self, workspace: &Workspace, turn: Turn) {
        self.lift(workspace).origin = None;
        self.clip.turn(turn, self.size);
        self.drag_start = None;
    }

    /// Moves the selection `offset` from where the drag began, keeping part of it on the canvas.
    pub fn drag(&mut self, workspace: &Workspace, offset: Point) {
        self.lift(workspace);
        let start = *self.drag_start.get_or_insert([self.clip.rect.left, self.clip.rect.top]);
        self.clip.move_to([0, 1].map(|axis| start[axis] + i32::from(offset[axis])), self.size);
    }

    /// Ends a drag. Paint that was only dragged lands if all of it can; otherwise it floats on.
    pub fn release(&mut self, workspace: &Workspace) -> Option<Transaction> {
        self.drag_start = None;
        let (origin, rect) = (self.floating.as_ref()?.origin?, self.clip.rect);
        if !self.paint().all(|(point, _)| self.landing(workspace, point).is_some()) {
            return None;
        }
        let paste = self.land(workspace)?;
        // A shift is shorter than a paste, but moves whatever the box holds now. An update during
        // the drag may have changed that.
        let (frame, canvas) = (workspace.frame(self.frame_id), self.size.rect());
        let source = origin.points().map(|point| self.size.position(point).map(|at| frame[at]));
        if !rect.is_within(canvas)
            || !origin.is_within(canvas)
            || !source.eq(self.clip.cells.iter().copied())
        {
            return Some(paste);
        }
        let offset = [rect.left - origin.left, rect.top - origin.top].map(|along| along as i16);
        let shift = Operation::Move(Movement::Shift { rect: origin, offset });
        Some(workspace.transaction(self.frame_id, shift))
    }

    /// Lands the floating paint, cutting off what cannot land. `None` if nothing changes.
    pub fn land(&mut self, workspace: &Workspace) -> Option<Transaction> {
        let after = self.frame_with_paint(workspace, |point| self.landing(workspace, point));
        self.floating = None;
        self.drag_start = None;
        let paste = Paste::between(self.size, workspace.frame(self.frame_id), &after)?;
        let landing = workspace.transaction(self.frame_id, Operation::Move(Movement::Paste(paste)));
        Some(Transaction { base_copy: self.clip.base.clone(), ..landing })
    }

    /// The frame as the window shows it, with the floating paint over it.
    pub fn preview(&self, workspace: &Workspace) -> Frame {
        self.frame_with_paint(workspace, |point| self.size.position(point))
    }

    /// The frame with the floating paint on it. `place` gives the position of a point that shows.
    fn frame_with_paint(
        &self,
        workspace: &Workspace,
        place: impl Fn([i32; 2]) -> Option<usize>,
    ) -> Frame {
        let mut frame = workspace.frame(self.frame_id).to_vec();
        if let Some(Floating { holes, .. }) = &self.floating {
            for at in holes.iter() {
                frame[at] = Pixel::CLEAR;
            }
            for (point, pixel) in self.paint() {
                if let Some(at) = place(point) {
                    frame[at] = pixel;
                }
            }
        }
        frame
    }

    /// Only painted pixels float, so what lies under the clear ones survives.
    fn paint(&self) -> impl Iterator<Item = ([i32; 2], Pixel)> {
        self.clip.selected().filter(|(_, pixel)| pixel.is_painted())
    }

    fn landing(&self, workspace: &Workspace, point: [i32; 2]) -> Option<usize> {
        self.size.position(point).filter(|&at| workspace.allows(self.frame_id.view, at))
    }

    /// Makes the selected paint float, if it does not already.
    fn lift(&mut self, workspace: &Workspace) -> &mut Floating {
        let floating = self.floating.take().unwrap_or_else(|| {
            self.clip = self.copy(workspace, false);
            let holes = self.paint().filter_map(|(point, _)| self.size.position(point)).collect();
            Floating { holes, origin: Some(self.clip.rect) }
        });
        self.floating.insert(floating)
    }
}
