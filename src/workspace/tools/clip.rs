//! A shape with paint in it: a selection's contents, or the clipboard's.

use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::Result;
use crate::codec::canvas;
use crate::codec::flat_grid::MAX_PIXELS;
use crate::color::Pixel;
use crate::json::Value;
use crate::json::fields::{must_be, optional};
use crate::workspace::pixel_codes::decode_codes;
use crate::workspace::{BaseCopy, Rect, Size};

/// A way to turn a selection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "camelCase"))]
pub enum Turn {
    /// A quarter turn to the right.
    Clockwise,
    /// A quarter turn to the left.
    CounterClockwise,
    /// Left to right.
    Mirror,
}

impl Turn {
    /// Reads the name that TypeScript has for it.
    pub fn from_name(name: &str) -> Result<Self> {
        match name {
            "clockwise" => Ok(Self::Clockwise),
            "counterClockwise" => Ok(Self::CounterClockwise),
            "mirror" => Ok(Self::Mirror),
            _ => Err(must_be("turn", "clockwise, counterClockwise or mirror")),
        }
    }
}

/// A shape with paint in it. Its box may be partly off the canvas.
///
/// On the wire it is `{rect, mask, pixels}`: the box, its rows of `0` and `1` or null if all of it
/// is selected, and a colour for each of its pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clip {
    pub(super) rect: Rect,
    /// For each pixel of the box: its value, or `None` if it has been taken out.
    pub(super) cells: Vec<Option<Pixel>>,
    /// Set if some of its paint is the game's own hair or markings.
    pub(super) base: Option<BaseCopy>,
}

impl Clip {
    /// Reads the wire form.
    pub fn from_json(value: &Value) -> Result<Self> {
        let rect: Rect = value.read("rect")?;
        let pixels: Vec<Pixel> = value.read_list("pixels", MAX_PIXELS)?;
        let mask = match optional(value, "mask") {
            Some(_) => String::from_iter(value.read_list::<&str>("mask", MAX_PIXELS)?),
            None => "1".repeat(pixels.len()),
        };
        if pixels.len() != rect.pixels() || mask.len() != pixels.len() {
            return Err(must_be("rect", "the size of the clip's pixels and mask"));
        }
        let cells = pixels
            .into_iter()
            .zip(mask.bytes())
            .map(|(pixel, kept)| (kept == b'1').then_some(pixel));
        Ok(Self { rect, cells: cells.collect(), base: BaseCopy::quoted_by(value) })
    }

    /// Fills its clear pixels from `result`, the `baseCopyResult` for its box.
    pub fn over_base(mut self, result: &Value) -> Result<Self> {
        let size = Size::new(result.read("width")?, result.read("height")?);
        let size = size.ok_or_else(|| must_be("width", "a canvas's"))?;
        let palette: Vec<Pixel> = result.read_list("palette", MAX_PIXELS)?;
        let digits = canvas::digits_for(palette.len());
        let base = decode_codes(result.read("codes")?, digits, &palette, size.pixels())?;
        for (point, cell) in self.rect.points().zip(&mut self.cells) {
            if let (Some(Pixel::CLEAR), Some(at)) = (*cell, size.position(point)) {
                *cell = Some(base[at]);
            }
        }
        Ok(Self { base: BaseCopy::read(result, ["request", "source"]), ..self })
    }

    /// The box's rows of `0` and `1`; `None` if all of it is selected.
    pub(super) fn mask(&self) -> Option<Vec<String>> {
        let row = |cells: &[Option<Pixel>]| {
            cells.iter().map(|cell| if cell.is_some() { '1' } else { '0' }).collect()
        };
        self.cells
            .contains(&None)
            .then(|| self.cells.chunks(self.rect.width() as usize).map(row).collect())
    }

    /// Each selected pixel, and its value.
    pub(super) fn selected(&self) -> impl Iterator<Item = ([i32; 2], Pixel)> {
        self.rect.points().zip(&self.cells).filter_map(|(point, cell)| Some((point, (*cell)?)))
    }

    /// The same shape, with each pixel's value from `value`.
    pub(super) fn filled(&self, value: impl Fn([i32; 2]) -> Pixel) -> Self {
        let cells =
            self.rect.points().zip(&self.cells).map(|(point, cell)| cell.map(|_| value(point)));
        Self { rect: self.rect, cells: cells.collect(), base: self.base.clone() }
    }

    /// What is left once `hole` is taken out, in the tightest box; `None` if nothing is.
    pub(super) fn without(&self, hole: Rect) -> Option<Self> {
        let rect = Rect::around(
            self.selected().map(|(point, _)| point).filter(|&point| !hole.contains(point)),
        )?;
        let cell =
            |point| self.cells[self.rect.offset_of(point)?].filter(|_| !hole.contains(point));
        Some(Self { rect, cells: rect.points().map(cell).collect(), base: None })
    }

    /// Puts the box's top left at `[left, top]`, or as near as leaves part of it on the canvas.
    pub(super) fn move_to(&mut self, [left, top]: [i32; 2], size: Size) {
        let left = left.clamp(1 - self.rect.width(), size.rect().right);
        let top = top.clamp(1 - self.rect.height(), size.rect().bottom);
        self.rect = self.rect.shifted([left - self.rect.left, top - self.rect.top]);
    }

    /// Turns it about its middle.
    pub(super) fn turn(&mut self, turn: Turn, size: Size) {
        let (width, height) = (self.rect.width(), self.rect.height());
        let [across, down] = if turn == Turn::Mirror { [width, height] } else { [height, width] };
        let turned = Rect { left: 0, top: 0, right: across - 1, bottom: down - 1 };
        let source = |[x, y]: [i32; 2]| match turn {
            Turn::Clockwise => (height - 1 - x) * width + y,
            Turn::CounterClockwise => x * width + (width - 1 - y),
            Turn::Mirror => y * width + (width - 1 - x),
        };
        self.cells = turned.points().map(|point| self.cells[source(point) as usize]).collect();
        // Division rounds towards zero, so turning back restores the box.
        let corner = [self.rect.left + (width - across) / 2, self.rect.top + (height - down) / 2];
        self.rect = turned;
        self.move_to(corner, size);
    }
}

impl Serialize for Clip {
    fn serialize<S: Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
        let pixels: Vec<_> = self.cells.iter().map(|cell| cell.unwrap_or_default()).collect();
        let mut clip = out.serialize_struct("Clip", 3)?;
        clip.serialize_field("rect", &self.rect)?;
        clip.serialize_field("mask", &self.mask())?;
        clip.serialize_field("pixels", &pixels)?;
        if let Some(BaseCopy { request, source }) = &self.base {
            clip.serialize_field("baseCopy", request)?;
            clip.serialize_field("baseCopySource", source)?;
        }
        clip.end()
    }
}
