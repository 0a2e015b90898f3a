//! Brushes and shapes, as pencil and eraser transactions.

use super::shapes::{in_ellipse, line};
use crate::Result;
use crate::codec::{PixelSet, mask};
use crate::color::{Color, Pixel};
use crate::json::Value;
use crate::json::fields::must_be;
use crate::workspace::{
    FrameId, Operation, Point, Rect, Size, StrokePixels, Transaction, Workspace,
};

/// The widest brush, in pixels.
pub const MAX_BRUSH: usize = 16;
/// The most pointer samples in a stroke: a minute's, at 240 a second.
const MAX_SAMPLES: usize = 16_384;

/// What a stroke draws with its points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "typescript",
    derive(ts_rs::TS),
    ts(rename = "Shape", rename_all = "camelCase")
)]
pub enum StrokeShape {
    /// Lines that join them all.
    Freehand,
    /// A line from the first to the last.
    Line,
    /// The edge of the box from the first to the last.
    Rectangle,
    /// All of that box.
    FilledRectangle,
    /// The edge of the ellipse in that box.
    Ellipse,
    /// All of that ellipse.
    FilledEllipse,
    /// Every pixel of the layer with the same value as the first. The brush plays no part.
    Replace,
}

/// A gesture with a drawing tool.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "camelCase"))]
pub struct Stroke {
    /// The pointer's samples, in order. They may be off the canvas.
    pub points: Vec<Point>,
    /// The paint. A stroke with none erases.
    pub color: Option<Color>,
    /// What is drawn through the points: `freehand` unless given.
    #[cfg_attr(feature = "typescript", ts(as = "Option<_>", optional))]
    pub shape: StrokeShape,
    /// The round brush's width, from 1 to `MAX_BRUSH`. An even width reaches further up and left.
    #[cfg_attr(feature = "typescript", ts(as = "Option<_>", optional))]
    pub size: usize,
    /// Whether the stroke is also drawn reflected from left to right.
    #[cfg_attr(feature = "typescript", ts(as = "Option<_>", optional))]
    pub mirror_x: bool,
    /// Whether the stroke is also drawn reflected from top to bottom.
    #[cfg_attr(feature = "typescript", ts(as = "Option<_>", optional))]
    pub mirror_y: bool,
}

impl Stroke {
    /// Reads `{points, color, shape?, size?, mirrorX?, mirrorY?}`. A null `color` erases.
    pub fn from_json(value: &Value) -> Result<Self> {
        let shape = match value.read_optional("shape")?.unwrap_or("freehand") {
            "freehand" => StrokeShape::Freehand,
            "line" => StrokeShape::Line,
            "rectangle" => StrokeShape::Rectangle,
            "filledRectangle" => StrokeShape::FilledRectangle,
            "ellipse" => StrokeShape::Ellipse,
            "filledEllipse" => StrokeShape::FilledEllipse,
            "replace" => StrokeShape::Replace,
            _ => return Err(must_be("shape", "one of the shapes")),
        };
        let size @ 1..=MAX_BRUSH = value.read_optional("size")?.unwrap_or(1) else {
            return Err(must_be("size", "1 to 16"));
        };
        // Only an explicit null erases, so that a forgotten colour is an error.
        let color =
            (value.get("color") != Some(&Value::Null)).then(|| value.read("color")).transpose()?;
        let mirror_x = value.read_optional("mirrorX")?.unwrap_or(false);
        let mirror_y = value.read_optional("mirrorY")?.unwrap_or(false);
        let points = value.read_list("points", MAX_SAMPLES)?;
        Ok(Self { points, color, shape, size, mirror_x, mirror_y })
    }

    /// The pixels that the stroke covers on `frame`, whether or not they take paint.
    pub fn pixels(&self, size: Size, frame: &[Pixel]) -> PixelSet {
        let (Some(&first), Some(&last)) = (self.points.first(), self.points.last()) else {
            return PixelSet::EMPTY;
        };
        if self.shape == StrokeShape::Replace {
            let value = size.position(first.map(i32::from)).map(|at| frame[at]);
            return size.pixels_where(&|at| Some(frame[at]) == value);
        }

        // The brush's middle can be off the canvas by its reach and still paint on it.
        let width = self.size.clamp(1, MAX_BRUSH) as i16;
        let brush = Rect::spanning([-width / 2; 2], [(width - 1) / 2; 2]);
        let canvas = size.rect();
        let bounds = Rect {
            left: -brush.right,
            top: -brush.bottom,
            right: canvas.right - brush.left,
            bottom: canvas.bottom - brush.top,
        };
        let bristles: Vec<_> = brush.points().filter(|&point| in_ellipse(brush, point)).collect();

        let mut covered = PixelSet::EMPTY;
        // A long scribble passes each pixel many times, and one stamp there is enough.
        let mut stamped = vec![false; bounds.pixels()];
        self.trace(first, last, bounds, &mut |[x, y]| {
            if bounds.offset_of([x, y]).is_some_and(|at| !std::mem::replace(&mut stamped[at], true))
            {
                let positions =
                    bristles.iter().filter_map(|[dx, dy]| size.position([x + dx, y + dy]));
                for at in positions {
                    covered.insert(at);
                }
            }
        });
        let reflections = [(self.mirror_x, [canvas.right, 0]), (self.mirror_y, [0, canvas.bottom])];
        for (_, about) in reflections.into_iter().filter(|(wanted, _)| *wanted) {
            let reflect =
                |[x, y]: [i32; 2]| size.position([(about[0] - x).abs(), (about[1] - y).abs()]);
            covered = &covered | &covered.iter().filter_map(|at| reflect(size.point(at))).collect();
        }
        covered
    }

    /// Visits each point in `bounds` that the brush's middle passes.
    fn trace(&self, first: Point, last: Point, bounds: Rect, visit: &mut dyn FnMut([i32; 2])) {
        let rect = Rect::spanning(first, last);
        let (is_round, is_filled) = match self.shape {
            StrokeShape::Freehand => {
                let starts = std::iter::once(&first).chain(&self.points);
                return starts
                    .zip(&self.points)
                    .flat_map(|(from, to)| line(*from, *to, bounds))
                    .for_each(visit);
            }
            StrokeShape::Line => return line(first, last, bounds).for_each(visit),
            StrokeShape::Replace => return,
            StrokeShape::Rectangle => (false, false),
            StrokeShape::FilledRectangle => (false, true),
            StrokeShape::Ellipse => (true, false),
            StrokeShape::FilledEllipse => (true, true),
        };
        let inside = |point| if is_round { in_ellipse(rect, point) } else { rect.contains(point) };
        let is_edge = |[x, y]: [i32; 2]| {
            ![[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]].into_iter().all(inside)
        };
        let points = rect.clipped(bounds).into_iter().flat_map(Rect::points);
        points.filter(|&point| inside(point) && (is_filled || is_edge(point))).for_each(visit);
    }
}

impl Workspace {
    /// The pixels of `frame_id` that `stroke` reaches, and their new value.
    fn stroke_reach(&self, frame_id: FrameId, stroke: &Stroke) -> (PixelSet, Pixel) {
        let (frame, value) =
            (self.frame(frame_id), stroke.color.map_or(Pixel::CLEAR, Color::pixel));
        let reached = self.reachable(frame_id, &stroke.pixels(self.size, frame), value);
        (reached.filter(|at| value.is_painted() || frame[at].is_painted()), value)
    }

    /// The transaction for `stroke`; `None` if it reaches no pixel. An eraser reaches only paint.
    pub fn stroke(&self, frame_id: FrameId, stroke: &Stroke) -> Option<Transaction> {
        let (reached, _) = self.stroke_reach(frame_id, stroke);
        if reached.is_empty() {
            return None;
        }
        let pixels = StrokePixels::Mask(mask::encode(reached.iter(), self.size.pixels()));
        let operation = match stroke.color {
            Some(color) => Operation::Pencil { color, pixels },
            None => Operation::Eraser(pixels),
        };
        Some(self.transaction(frame_id, operation))
    }

    /// The frame as it would be after `stroke`, to show while the pointer is down.
    pub fn preview(&self, frame_id: FrameId, stroke: &Stroke) -> Vec<Pixel> {
        let (reached, value) = self.stroke_reach(frame_id, stroke);
        let mut frame = self.frame(frame_id).to_vec();
        for at in reached.iter() {
            frame[at] = value;
        }
        frame
    }
}
