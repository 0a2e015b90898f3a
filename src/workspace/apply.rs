//! Checking a transaction against a workspace, and carrying it out.

use super::counts::ValueList;
use super::history::Change;
use super::{
    Frame, Limits, Movement, Operation, Placement, Point, Rect, StrokePixels, Target, Tools,
    Transaction, Workspace,
};
use crate::codec::{PixelSet, mask};
use crate::color::Pixel;
use crate::{Code, Error, Result};

fn not_allowed<T>(cause: &str) -> Result<T> {
    Err(Error::new(Code::NotAllowed, cause))
}

impl Workspace {
    /// Carries out `transaction` as one step, and returns the pixels that the step records.
    ///
    /// A stroke or fill that changes nothing gives 0: it makes no step and keeps redo. Paint
    /// replaces what is there; only layers blend.
    pub fn apply(&mut self, transaction: &Transaction) -> Result<usize> {
        match transaction.base_paste() {
            Some((_, placement)) if self.policy.is_body() => {
                let before = self.palette.len();
                let done =
                    self.admit_base_colors(placement).and_then(|()| self.carry_out(transaction));
                done.inspect_err(|_| self.palette.truncate(before))
            }
            _ => self.carry_out(transaction),
        }
    }

    pub(super) fn carry_out(&mut self, transaction: &Transaction) -> Result<usize> {
        let Transaction { operation, layer, layer_id, dir, .. } = transaction;
        let target = self.target(layer.wrapping_sub(1), *dir)?;
        if self.policy.needs_layer_id(target.layer)
            && *layer_id != Some(self.policy.layer_id(self.layers[target.layer].number))
        {
            return Err(Error::new(Code::BadEdit, "\"layerId\" must be the id of that layer"));
        }
        let (tool, name) = operation.tool_and_name();
        self.check_tool(tool)?;

        let (pixels, value) = match operation {
            Operation::Pencil { color, pixels } => (self.stroked(target, pixels)?, color.pixel()),
            Operation::Eraser(pixels) => (self.stroked(target, pixels)?, Pixel::CLEAR),
            Operation::Bucket { color, point } => {
                // A fill that does nothing is charged next to nothing, so it must not flood.
                self.admit(&[color.pixel()])?;
                (self.flooded(target, *point, color.pixel()), color.pixel())
            }
            Operation::Move(movement) => {
                let after = match movement {
                    Movement::Shift { rect, offset } => self.shifted(target, *rect, *offset)?,
                    Movement::Place(placement) => self.placed(target, placement)?,
                };
                let changed = PixelSet::differing(self.frame(target), &after);
                if !(&changed & &self.limits[target.view].locked).is_empty() {
                    return not_allowed("it would change a locked region");
                } else if changed.is_empty() {
                    return Err(Error::new(Code::NoChange, "the move would change nothing"));
                }
                let points = changed.len();
                self.commit(name, points, Change::pixels(target, changed, &after));
                return Ok(points);
            }
        };
        let pixels = self.reachable(target, &pixels, value);
        if pixels.is_empty() {
            return not_allowed("none of its pixels can be painted");
        } else if value.is_painted() {
            self.admit(&[value])?;
        }
        Ok(if self.paint(target, name, &pixels, value) { pixels.len() } else { 0 })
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
        self.limits[view].allowed.contains(position)
    }

    /// Those of `pixels` that a stroke may set to `value`. Paint left outside the limits can always
    /// be erased.
    pub(super) fn reachable(&self, target: Target, pixels: &PixelSet, value: Pixel) -> PixelSet {
        let Limits { allowed, locked, .. } = &self.limits[target.view];
        let reached = pixels & allowed;
        if value.is_painted() {
            return reached;
        }
        &reached | &pixels.filter(|at| self.frame(target)[at].is_painted() && !locked.contains(at))
    }

    fn stroked(&self, target: Target, pixels: &StrokePixels) -> Result<PixelSet> {
        let count = self.size.pixels();
        match pixels {
            // A masked canvas cuts a stroke down to its own pixels, padding bits with the rest.
            StrokePixels::Mask(text) if self.limits[target.view].has_mask => {
                Ok(mask::decode_on_canvas(text.as_bytes(), count)?)
            }
            StrokePixels::Mask(text) => Ok(mask::decode(text.as_bytes(), count)?),
            StrokePixels::Points(points) if points.len() > count => Err(Error::new(
                Code::TooLarge,
                "the stroke has more points than the canvas has pixels",
            )),
            StrokePixels::Points(points) => Ok(points
                .iter()
                .filter_map(|point| self.size.position(point.map(i32::from)))
                .collect()),
        }
    }

    /// The pixels that join `start` edge to edge and have its value: none if it is not allowed, and
    /// only itself if it is `paint` already.
    fn flooded(&self, target: Target, start: Point, paint: Pixel) -> PixelSet {
        let Target { view, .. } = target;
        let Some(start) =
            self.size.position(start.map(i32::from)).filter(|&at| self.allows(view, at))
        else {
            return PixelSet::EMPTY;
        };
        let (frame, width) = (self.frame(target), self.size.width());
        let joins = |at: usize| {
            frame.get(at) == Some(&frame[start])
                && (!self.limits[view].has_mask || self.allows(view, at))
                && self.limits[view].regions.get(at) == self.limits[view].regions.get(start)
        };
        let mut flooded = PixelSet::from_iter([start]);
        let mut edge = Vec::from_iter((frame[start] != paint).then_some(start));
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
    fn shifted(&self, target: Target, rect: Rect, offset: Point) -> Result<Frame> {
        let moved = rect.shifted(offset.map(i32::from));
        if !rect.is_within(self.size.rect()) || !moved.is_within(self.size.rect()) {
            return not_allowed("the box must start and end on the canvas");
        }
        let before = self.frame(target);
        let mut after = before.to_vec();
        self.positions(rect).for_each(|from| after[from] = Pixel::CLEAR);
        for (from, to) in self.positions(rect).zip(self.positions(moved)) {
            if !before[from].is_painted() {
                continue;
            } else if !self.allows(target.view, to) {
                return not_allowed("some of the paint would land where none can go");
            }
            after[to] = before[from];
        }
        Ok(after)
    }

    /// The frame with `placement` on it, less the paint that falls outside the limits.
    fn placed(&self, target: Target, placement: &Placement) -> Result<Frame> {
        if !placement.area().is_within(self.size.rect()) {
            return not_allowed("the area must be on the canvas");
        }
        for &value in placement.palette().iter().filter(|value| value.is_painted()) {
            self.admit(&[value])?;
        }
        let allowed = &self.limits[target.view].allowed;
        let mut after = self.frame(target).to_vec();
        let mut landed = ValueList::default();
        for (at, cell) in self.positions(placement.area()).zip(placement.cells()) {
            match cell {
                Some(Pixel::CLEAR) => after[at] = Pixel::CLEAR,
                Some(value) if allowed.contains(at) => {
                    after[at] = value;
                    // Checked as each comes, so that thousands of colours are never listed.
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
