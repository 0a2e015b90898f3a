//! Turning an editor's pixels into the drawing that is saved.

use super::sprite::{Grids, enter, has_paint, if_painted};
use super::{Appendage, Attachment, Drawing, MAX_APPENDAGES, MAX_COLORS, Rgb, Shape, Views};
use crate::color::{Pixel, first_use_palette};
use crate::{Code, Error, Result};

/// The pixels and glow of one layer in an editor.
#[derive(Clone, Copy, Debug)]
pub struct LayerPixels<'a> {
    /// Each view's pixels. Any alpha but 0 counts as opaque.
    pub views: [&'a [Pixel]; 4],
    pub emissive: Views<bool>,
}

/// Turns `grid` from indices into `colors` to indices into `palette`; `None` if it has no paint.
/// New colours join `palette` in order of first use. Index 0 is clear, before and after.
fn reindex(mut grid: Vec<u8>, colors: &[Pixel], palette: &mut Vec<Rgb>) -> Result<Option<Vec<u8>>> {
    const UNSEEN: u8 = u8::MAX;
    let mut places = [UNSEEN; 256];
    // Looking up a block at once spares a branch per pixel. Only `UNSEEN` has its high bit set.
    for block in grid.as_chunks_mut::<8>().0 {
        let mut placed = block.map(|index| places[usize::from(index)]);
        if u64::from_ne_bytes(placed) & u64::from_ne_bytes([0x80; 8]) != 0 {
            for (place, index) in placed.iter_mut().zip(block.map(usize::from)) {
                *place = Rgb::of(colors[index]).map_or(0, |color| enter(palette, color) as u8);
                places[index] = *place;
            }
            if palette.len() > MAX_COLORS {
                return Err(too_many_colors());
            }
        }
        *block = placed;
    }
    Ok(if_painted(grid))
}

fn too_many_colors() -> Error {
    Error::new(Code::TooManyColors, format_args!("a drawing has at most {MAX_COLORS} colours"))
}

/// The last `kept` pixels of each view, as indices into `palette`. New colours join `palette`.
fn index(paint: &LayerPixels, kept: usize, palette: &mut Vec<Rgb>) -> Result<Grids> {
    let mut grids = Grids::default();
    for (grid, view) in grids.iter_mut().zip(paint.views) {
        let (mut colors, indices) = first_use_palette(&view[view.len() - kept..]);
        colors.insert(0, Pixel::CLEAR);
        let indices = indices.into_iter().map(|index| index.try_into().ok()).collect::<Option<_>>();
        *grid = reindex(indices.ok_or_else(too_many_colors)?, &colors, palette)?;
    }
    Ok(grids)
}

impl Drawing {
    /// The drawing that a hair canvas is saved as; `None` if it has no paint. Unpainted appendages
    /// are dropped, and a tall canvas with nothing in its extra rows becomes a normal one.
    ///
    /// Pass `follows`, the hair's colour, if the draft has no tint and so is shaded by that colour.
    /// A tall drawing always has a tint, so the shading is baked into its palette.
    pub fn from_hair(
        canvas: Shape,
        follows: Option<Rgb>,
        base: LayerPixels,
        others: &[(Attachment, LayerPixels)],
    ) -> Result<Option<Self>> {
        let mut views = others.iter().flat_map(|(_, paint)| paint.views).chain(base.views);
        if others.len() > MAX_APPENDAGES || views.clone().any(|view| view.len() != canvas.pixels())
        {
            return Err(Error::new(Code::BadLayer, "the layers do not fit the canvas"));
        }
        let top = Shape::Tall.pixels() - Shape::Normal.pixels();
        let is_short = canvas == Shape::Tall
            && views.all(|view| view[..top].iter().all(|pixel| !pixel.is_painted()));
        let shape = if is_short { Shape::Normal } else { canvas };
        let mut palette = Vec::new();
        let grids = index(&base, shape.pixels(), &mut palette)?;
        let mut appendages = Vec::new();
        for (attachment, paint) in others {
            let grids = index(paint, shape.pixels(), &mut palette)?;
            if has_paint(&grids) {
                let attachment = attachment.clone();
                appendages.push(Appendage { attachment, grids, emissive: paint.emissive });
            }
        }
        if palette.is_empty() {
            return Ok(None);
        }
        let tint = if follows.is_some() { shape.required_tint() } else { Some(Rgb::WHITE) };
        let emissive = Some(base.emissive);
        let drawing = Self { shape, palette, tint, base: grids, emissive, appendages };
        Ok(Some(match follows {
            Some(hair) if shape == Shape::Tall => drawing.mapped(|color| color.shaded(hair)),
            _ => drawing,
        }))
    }

    /// The drawing for one zone's grids of indices into `colors`; `None` if they have no paint.
    pub(super) fn from_indices(
        shape: Shape,
        mut base: Grids,
        colors: &[Pixel],
        emissive: Views<bool>,
    ) -> Result<Option<Self>> {
        let mut palette = Vec::new();
        for grid in base.iter_mut() {
            *grid = reindex(grid.take().unwrap_or_default(), colors, &mut palette)?;
        }
        if !has_paint(&base) {
            return Ok(None);
        }
        let emissive = Some(emissive);
        Ok(Some(Self { shape, palette, tint: None, base, emissive, appendages: Vec::new() }))
    }
}
