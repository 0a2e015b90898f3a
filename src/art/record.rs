//! Reading an art's stored fields.

use super::{Raster, Width};
use crate::codec::flat_grid::{self, MAX_COLORS};
use crate::color::{self, Pixel};
use crate::json::Value;
use crate::{Code, Error, Result};

/// An art's fields as a file or a caller gave them. The text is not checked yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArtRecord<'a> {
    /// The width.
    pub w: Width,
    /// The packed palette.
    pub pal: &'a str,
    /// The flat grid of colours.
    pub grid: &'a str,
    /// The flat grid of glow.
    pub glow: &'a str,
}

impl<'a> ArtRecord<'a> {
    /// Takes the four fields from an object. Others, such as a map file's `k`, are ignored.
    pub fn from_json(value: &'a Value) -> Result<Self> {
        if value.as_object().is_none() {
            return Err(Error::new(
                Code::NotObject,
                "an art is an object with w, pal, grid and glow",
            ));
        }
        let text = |key| {
            let missing =
                || Error::new(Code::MissingKey, format_args!("the art has no \"{key}\" text"));
            value.get(key).and_then(Value::as_str).ok_or_else(missing)
        };
        let w = Width::of(value.get("w").and_then(Value::as_integer))?;
        Ok(Self { w, pal: text("pal")?, grid: text("grid")?, glow: text("glow")? })
    }

    /// The pixels, if every field is valid.
    pub fn decode(&self) -> Result<Raster> {
        let mut pixels = vec![Pixel::CLEAR; self.w.pixels()];
        Self::decode_colors(self.pal.as_bytes(), self.grid.as_bytes(), &mut pixels, |pixel| pixel)?;
        let mut glow = vec![false; pixels.len()];
        flat_grid::decode(self.glow.as_bytes(), 1, &mut glow, |index| index == 1)
            .map_err(|cause| Error::from(cause).within("the art's glow"))?;
        Ok(Raster::new(self.w, pixels, glow))
    }

    /// Fills `out` from an art's palette and grid. `convert` runs once a colour, not once a pixel.
    pub fn decode_colors<T: Copy>(
        pal: &[u8],
        grid: &[u8],
        out: &mut [T],
        convert: impl Fn(Pixel) -> T,
    ) -> Result<()> {
        let values = read_palette(pal, convert)?;
        flat_grid::decode(grid, values.len() - 1, out, |index| values[index])
            .map_err(|cause| Error::from(cause).within("the art's grid"))
    }
}

/// The value of each grid index: clear, then the entries of `pal`.
fn read_palette<T>(pal: &[u8], convert: impl Fn(Pixel) -> T) -> Result<Vec<T>> {
    let refuse = |cause| Error::new(Code::BadPalette, cause).within("the art's pal");
    let malformed = || refuse("it must be lowercase #rrggbbaa colours, joined");
    let entries = color::packed_entries(pal).ok_or_else(malformed)?;
    if entries.len() > MAX_COLORS {
        return Err(refuse("it has more than 4095 colours"));
    }
    let mut values = Vec::with_capacity(entries.len() + 1);
    values.push(convert(Pixel::CLEAR));
    for entry in entries {
        values.push(convert(entry.ok_or_else(malformed)?));
    }
    Ok(values)
}
