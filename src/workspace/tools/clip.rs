//! A shape with paint in it: a selection's contents, or the clipboard's.

use serde::Serialize;

use crate::Result;
use crate::codec::canvas;
use crate::codec::flat_grid::MAX_PIXELS;
use crate::color::Pixel;
use crate::json::Value;
use crate::json::fields::must_be;
use crate::workspace::wire::decode_codes;
use crate::workspace::{BaseCopy, Rect, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "camelCase"))]
pub enum Turn {
    Clockwise,
    CounterClockwise,
    /// Left to right.
    Mirror,
}

impl Turn {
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
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "WireClip")]
pub struct Clip {
    pub(super) rect: Rect,
    /// For each pixel of the box: its value, or `None` if it is not selected.
    pub(super) cells: Vec<Option<Pixel>>,
    /// Set if some of the paint is the game's own hair or markings.
    pub(super) base: Option<BaseCopy>,
}

impl Clip {
    /// Reads the form that [`WireClip`] has.
    pub fn from_json(value: &Value) -> Result<Self> {
        let rect: Rect = value.read("rect")?;
        let pixels: Vec<Pixel> = value.read_list("pixels", MAX_PIXELS)?;
        let mask = match value.optional("mask") {
            Some(_) => value.read_list::<&str>("mask", MAX_PIXELS)?.concat(),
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

    /// Fills the clip's clear pixels from `result`, which is the `baseCopyResult` for its box.
    pub fn over_base(mut self, result: &Value) -> Result<Self> {
        let size = Size::read(result)?;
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

    /// Puts the box's top left at `[left, top]`, or as near as keeps part of the box on the canvas.
    pub(super) fn move_to(&mut self, [left, top]: [i32; 2], size: Size) {
        let left = left.clamp(1 - self.rect.width(), size.rect().right);
        let top = top.clamp(1 - self.rect.height(), size.rect().bottom);
        self.rect = self.rect.shifted([left - self.rect.left, top - self.rect.top]);
    }

    /// Turns the clip about its middle.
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

/// A copied selection. It is plain data, so it outlives the workspace.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Clip"))]
pub struct WireClip {
    rect: Rect,
    /// The box's rows of `0` and `1`, or null if all of it is selected.
    mask: Option<Vec<String>>,
    /// A colour for each pixel of the box.
    pixels: Vec<Pixel>,
    /// The answer to `copyBaseLayer` that some of the paint came from.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    base_copy: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    base_copy_source: Option<String>,
}

impl From<Clip> for WireClip {
    fn from(clip: Clip) -> Self {
        let mask = clip.mask();
        let pixels = clip.cells.into_iter().map(Option::unwrap_or_default).collect();
        let (base_copy, base_copy_source) = clip.base.map(|it| (it.request, it.source)).unzip();
        Self { rect: clip.rect, mask, pixels, base_copy, base_copy_source }
    }
}
