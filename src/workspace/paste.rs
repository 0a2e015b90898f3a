//! A paste: the pixels that a selection changes when it lands.

use serde::Serialize;

use super::counts::ValueList;
use super::{Rect, Size};
use crate::Result;
use crate::codec::flat_grid::MAX_PIXELS;
use crate::codec::{PixelSet, alphabet, canvas, into_ascii};
use crate::color::Pixel;
use crate::json::Value;
use crate::json::fields::must_be;

/// A code made of these leaves its pixel as it is.
const KEEP: u8 = b'.';

/// New values for some of the pixels in a box.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Paste {
    pub(super) area: Rect,
    /// A value that ends `00` erases.
    pub(super) palette: Vec<Pixel>,
    /// The characters in a code: 1 or 2.
    digits: usize,
    /// A code for each pixel of the box: a 0-based palette index, or dots to leave the pixel alone.
    codes: String,
}

impl Paste {
    pub(super) fn from_json(value: &Value) -> Result<Self> {
        let area: Rect = value.read("area")?;
        if area.pixels() > MAX_PIXELS {
            return Err(must_be("area", "on the canvas"));
        }
        let digits @ 1..=2 = value.read("digits")? else {
            return Err(must_be("digits", "1 or 2"));
        };
        let codes: &str = value.read("codes")?;
        if codes.len() != area.pixels() * digits {
            return Err(must_be("codes", "a code for each pixel of the area"));
        }
        let palette = value.read_list("palette", area.pixels().min(1 << (6 * digits)))?;
        let paste = Self { area, palette, digits, codes: codes.into() };
        let is_valid = |(code, cell): (&[u8], Option<Pixel>)| {
            cell.is_some() || code.iter().all(|&character| character == KEEP)
        };
        if paste.palette.is_empty()
            || !codes.as_bytes().chunks(digits).zip(paste.cells()).all(is_valid)
        {
            return Err(must_be("codes", "dots, or indices into a palette that is not empty"));
        }
        Ok(paste)
    }

    /// The paste that turns the frame `before` into `after`; `None` if they are the same.
    pub fn between(size: Size, before: &[Pixel], after: &[Pixel]) -> Option<Self> {
        let changed = PixelSet::differing(before, after);
        let area = Rect::around(changed.iter().map(|at| size.point(at)))?;
        let mut palette = ValueList::default();
        let indices: Vec<_> = changed.iter().map(|at| palette.place(after[at])).collect();
        let digits = canvas::digits_for(palette.values.len());
        let mut codes = vec![KEEP; area.pixels() * digits];
        for (at, index) in changed.iter().zip(indices) {
            let start = area.offset_of(size.point(at))? * digits;
            alphabet::spell(index, &mut codes[start..start + digits]);
        }
        Some(Self { area, palette: palette.values, digits, codes: into_ascii(codes) })
    }

    /// The new value of each pixel of the area, row by row. `None` leaves the pixel alone.
    pub(super) fn cells(&self) -> impl Iterator<Item = Option<Pixel>> {
        let values = alphabet::read(self.codes.as_bytes());
        (0..self.area.pixels()).map(move |at| {
            let code = &values[at * self.digits..][..self.digits];
            let is_index = !code.contains(&alphabet::NO_VALUE);
            self.palette.get(alphabet::number(code)).copied().filter(|_| is_index)
        })
    }
}
