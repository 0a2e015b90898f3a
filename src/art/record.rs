//! Reading an art's stored fields.

use super::{Raster, Width};
use crate::codec::flat_grid::{self, MAX_COLORS};
use crate::color::{self, Pixel};
use crate::json::Value;
use crate::{Code, Error, Result};

/// An art's fields as a file or a caller gave them. The text is not checked yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArtRecord<'a> {
    pub w: Width,
    pub pal: &'a str,
    pub grid: &'a str,
    pub glow: &'a str,
}

impl<'a> ArtRecord<'a> {
    /// Takes the four fields from an object. Other keys, such as a map file's `k`, are ignored.
    pub fn from_json(value: &'a Value) -> Result<Self> {
        if value.as_object().is_none() {
            let cause = "an art is an object with w, pal, grid and glow";
            return Err(Error::new(Code::NotObject, cause));
        }
        let text = |key| {
            let missing =
                || Error::new(Code::MissingKey, format_args!("the art has no \"{key}\" text"));
            value.get(key).and_then(Value::as_str).ok_or_else(missing)
        };
        let w = Width::of(value.get("w").and_then(Value::as_integer))?;
        Ok(Self { w, pal: text("pal")?, grid: text("grid")?, glow: text("glow")? })
    }

    pub fn decode(&self) -> Result<Raster> {
        let mut pixels = vec![Pixel::CLEAR; self.w.pixels()];
        Self::decode_colors(self.pal.as_bytes(), self.grid.as_bytes(), &mut pixels, |pixel| pixel)?;
        let mut lit = vec![0; pixels.len()];
        flat_grid::decode(self.glow.as_bytes(), 1, &mut lit)
            .map_err(|cause| Error::from(cause).within("the art's glow"))?;
        Ok(Raster::new(self.w, pixels, lit.iter().map(|&index| index == 1).collect()))
    }

    /// Fills `out` from an art's palette and grid. `convert` runs per colour, not per pixel.
    pub fn decode_colors<T: Copy + Default>(
        pal: &[u8],
        grid: &[u8],
        out: &mut [T],
        convert: impl Fn(Pixel) -> T,
    ) -> Result<()> {
        let entries = read_pal(pal)?;
        let colors = entries.len();
        // Room for every index, so that the last loop has no bounds check. Index 0 stays clear.
        let mut values = [T::default(); MAX_COLORS + 1];
        for (value, entry) in values[1..].iter_mut().zip(entries) {
            *value = convert(entry?);
        }
        let mut indices = vec![0; out.len()];
        flat_grid::decode(grid, colors, &mut indices)
            .map_err(|cause| Error::from(cause).within("the art's grid"))?;
        for (slot, index) in out.iter_mut().zip(indices) {
            *slot = values[usize::from(index) % values.len()];
        }
        Ok(())
    }
}

/// The entries of an art's `pal`, each checked as it is reached.
pub fn read_pal(pal: &[u8]) -> Result<impl ExactSizeIterator<Item = Result<Pixel>>> {
    let refuse = |cause| Error::new(Code::BadPalette, cause).within("the art's pal");
    let malformed = move || refuse("it must be lowercase #rrggbbaa colours, joined");
    let entries = color::packed_entries(pal).ok_or_else(malformed)?;
    if entries.len() > MAX_COLORS {
        return Err(refuse("it has more than 4095 colours"));
    }
    Ok(entries.map(move |entry| entry.ok_or_else(malformed)))
}
