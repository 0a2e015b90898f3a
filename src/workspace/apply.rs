//! Checking a transaction against a workspace, and carrying it out.

use super::counts::ValueList;
use super::history::Change;
use super::{
    Frame, FrameId, Movement, Operation, PaintArea, Paste, Point, Rect, StrokePixels, Tools,
    Transaction, Workspace, not_allowed,
};
use crate::codec::{PixelSet, mask};
use crate::color::Pixel;
use crate::{Code, Error, Result};

impl Workspace {
    /// Carries out `transaction` as one step, and returns the pixels that the step records.
    ///
    /// A stroke or fill that changes nothing returns 0: it makes no step and keeps redo. Paint
    /// replaces the paint under it, as only layers blend.
    ///
    /// # Errors
    /// If the frame does not exist, the tool or colour is not allowed, none of the pixels can be
    /// painted, or a move would change nothing.
    pub fn apply(&mut self, transaction: &Transaction) -> Result<usize> {
        match transaction.base_paste() {
            Some((_, paste)) if self.policy.is_body() => {
                let before = self.palette.len();
                let done = self.admit_base_colors(paste).and_then(|()| self.carry_out(transaction));
                done.inspect_err(|_| self.palette.truncate(before))
            }
            _ => self.carry_out(transaction),
        }
    }

    /// As [`Self::apply`], without letting pasted base pixels bring their own colours.
    pub(super) fn carry_out(&mut self, transaction: &Transaction) -> Result<usize> {
        let Transaction { operation, layer, layer_id, dir, .. } = transaction;
        let frame_id = self.frame_id(layer.wrapping_sub(1), *dir)?;
        if self.policy.needs_layer_id(frame_id.layer)
            && *layer_id != Some(self.policy.layer_id(self.layers[frame_id.layer].number))
        {
            return Err(Error::new(Code::BadEdit, "\"layerId\" must be the id of that layer"));
        }
        let (tool, name) = operation.tool_and_name();
        self.check_tool(tool)?;

        let (pixels, value) = match operation {
            Operation::Pencil { color, pixels } => (self.stroked(frame_id, pixels)?, color.pixel()),
            Operation::Eraser(pixels) => (self.stroked(frame_id, pixels)?, Pixel::CLEAR),
            Operation::Bucket { color, point } => {
                // A refused fill is charged almost nothing, so it is refused before the work.
                self.admit(&[color.pixel()])?;
                (self.flooded(frame_id, *point, color.pixel()), color.pixel())
            }
            Operation::Move(movement) => {
                let after = match movement {
                    Movement::Shift { rect, offset } => self.shifted(frame_id, *rect, *offset)?,
                    Movement::Paste(paste) => self.pasted(frame_id, paste)?,
                };
                let changed = PixelSet::differing(self.frame(frame_id), &after);
                if !(&changed & &self.paint_areas[frame_id.view].locked).is_empty() {
                    return not_allowed("it would change a locked region");
                } else if changed.is_empty() {
                    return Err(Error::new(Code::NoChange, "the move would change nothing"));
                }
                let points = changed.len();
                self.commit(name, points, Change::pixels(frame_id, changed, &after));
                return Ok(points);
            }
        };
        let pixels = self.reachable(frame_id, &pixels, value);
        if pixels.is_empty() {
            return not_allowed("none of its pixels can be painted");
        } else if value.is_painted() {
            self.admit(&[value])?;
        }
        Ok(if self.paint(frame_id, name, &pixels, value) { pixels.len() } else { 0 })
    }

    pub(super) fn check_tool(&self, tool: Tools) -> Result<()> {
        if self.policy.tools().contains(tool) {
            Ok(())
        } else {
            not_allowed("that tool cannot be used here")
        }
    }

    /// Whether new paint may go at `position` of `view`.
    pub(super) fn allows(&self, view: usize, position: usize) -> bool {
        self.paint_areas[view].allowed.contains(position)
    }

    /// The `pixels` that a stroke may set to `value`. Paint that was left outside the paint area
    /// can still be erased.
    pub(super) fn reachable(&self, frame_id: FrameId, pixels: &PixelSet, value: Pixel) -> PixelSet {
        let PaintArea { allowed, locked, .. } = &self.paint_areas[frame_id.view];
        let reached = pixels & allowed;
        if value.is_painted() {
            return reached;
        }
        &reached
            | &pixels.filter(|at| self.frame(frame_id)[at].is_painted() && !locked.contains(at))
    }

    fn stroked(&self, frame_id: FrameId, pixels: &StrokePixels) -> Result<PixelSet> {
        let count = self.size.pixels();
        match pixels {
            // A canvas with a draw mask drops the pixels that it does not allow, padding bits too.
            StrokePixels::Mask(text) if self.paint_areas[frame_id.view].has_mask => {
                Ok(mask::decode_on_canvas(text.as_bytes(), count)?)
            }
            StrokePixels::Mask(text) => Ok(mask::decode(text.as_bytes(), count)?),
            StrokePixels::Points(points) if points.len() > count => {
                let cause = "the stroke has more points than the canvas has pixels";
                Err(Error::new(Code::TooLarge, cause))
            }
            StrokePixels::Points(points) => Ok(points
                .iter()
                .filter_map(|point| self.size.position(point.map(i32::from)))
                .collect()),
        }
    }

    /// The pixels that join `start` edge to edge and have its value. There are none if `start`
    /// cannot be painted. If `start` is `paint` already, it is the only one.
    fn flooded(&self, frame_id: FrameId, start: Point, paint: Pixel) -> PixelSet {
        let view = frame_id.view;
        let Some(start) =
            self.size.position(start.map(i32::from)).filter(|&at| self.allows(view, at))
        else {
            return PixelSet::EMPTY;
        };
        let (frame, width) = (self.frame(frame_id), self.size.width());
        let PaintArea { allowed, has_mask, regions, .. } = &self.paint_areas[view];
        let joins = |at: usize| {
            frame.get(at) == Some(&frame[start])
                && (!has_mask || allowed.contains(at))
                && regions.get(at) == regions.get(start)
        };
        let mut flooded = PixelSet::from_iter([start]);
        if frame[start] == paint {
            return flooded;
        }
        let mut edge = vec![start];
        while let Some(at) = edge.pop() {
            let x = at % width;
            let (left, right) = (at - usize::from(x > 0), at + usize::from(x + 1 < width));
            for next in [left, right, at.wrapping_sub(width), at + width] {
                if joins(next) && flooded.insert(next) {
                    edge.push(next);
                }
            }
        }
        flooded
    }

    /// The frame with the paint in `rect` lifted and put down `offset` away.
    fn shifted(&self, frame_id: FrameId, rect: Rect, offset: Point) -> Result<Frame> {
        let moved = rect.shifted(offset.map(i32::from));
        if !rect.is_within(self.size.rect()) || !moved.is_within(self.size.rect()) {
            return not_allowed("the box must start and end on the canvas");
        }
        let before = self.frame(frame_id);
        let mut after = before.to_vec();
        for from in self.positions(rect) {
            after[from] = Pixel::CLEAR;
        }
        for (from, to) in self.positions(rect).zip(self.positions(moved)) {
            if !before[from].is_painted() {
                continue;
            } else if !self.allows(frame_id.view, to) {
                return not_allowed("some of the paint would land where none can go");
            }
            after[to] = before[from];
        }
        Ok(after)
    }

    /// The frame with `paste` on it, less the paint that falls outside the paint area.
    fn pasted(&self, frame_id: FrameId, paste: &Paste) -> Result<Frame> {
        if !paste.area.is_within(self.size.rect()) {
            return not_allowed("the area must be on the canvas");
        }
        for &value in paste.palette.iter().filter(|value| value.is_painted()) {
            self.admit(&[value])?;
        }
        let allowed = &self.paint_areas[frame_id.view].allowed;
        let mut after = self.frame(frame_id).to_vec();
        let mut landed = ValueList::default();
        for (at, cell) in self.positions(paste.area).zip(paste.cells()) {
            match cell {
                Some(Pixel::CLEAR) => after[at] = Pixel::CLEAR,
                Some(value) if allowed.contains(at) => {
                    after[at] = value;
                    // Each new colour is checked at once, so that thousands are never listed.
                    if landed.find(value).is_none() {
                        landed.place(value);
                        self.admit(&landed.values)?;
                    }
                }
                _ => {}
            }
        }
        Ok(after)
    }

    /// The positions of the part of `rect` that is on the canvas, row by row.
    fn positions(&self, rect: Rect) -> impl Iterator<Item = usize> {
        rect.points().filter_map(|point| self.size.position(point))
    }
}
