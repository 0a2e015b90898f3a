//! An editor's pixels, as the drawing that they are saved as.

use super::sprite::{Grids, enter, has_paint, if_painted};
use super::{Appendage, Attachment, Drawing, MAX_APPENDAGES, MAX_COLORS, Rgb, Shape, Views};
use crate::color::{Pixel, first_use_palette};
use crate::{Code, Error, Result};

/// One layer of a canvas.
#[derive(Clone, Copy, Debug)]
pub struct LayerPixels<'a> {
    /// Each view's pixels. Any alpha but 0 counts as opaque.
    pub views: [&'a [Pixel]; 4],
    /// The views in which it glows.
    pub emissive: Views<bool>,
}

/// `grid`, whose indices are into `colors`, as indices into `palette`, which gains the colours that
/// it uses in the order that it does. Index 0 is clear in both.
fn reindex(mut grid: Vec<u8>, colors: &[Pixel], palette: &mut Vec<Rgb>) -> Result<Option<Vec<u8>>> {
    const UNSEEN: u8 = u8::MAX;
    let mut places = [UNSEEN; 256];
    // Looking up a block at once, and going back only for a new colour, spares a branch a pixel.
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

/// The last `kept` pixels of each view, as indices into `palette`, which gains their colours.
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
    /// A hair canvas as it is saved, if it has paint: without its unpainted appendages, and only
    /// as tall as its paint.
    ///
    /// `follows` is the hair's colour, for a draft that has no tint and so is drawn in that colour.
    /// A tall drawing cannot be stored that way, so it takes the shades that it was showing.
    pub fn from_hair(
        shape: Shape,
        follows: Option<Rgb>,
        base: LayerPixels,
        appendages: &[(Attachment, LayerPixels)],
    ) -> Result<Option<Self>> {
        let drawing = Self::from_layers(shape, base, appendages)?;
        Ok(drawing.map(|drawing| match follows {
            Some(hair) if drawing.shape == Shape::Tall => {
                drawing.mapped(|color| color.shaded(hair))
            }
            Some(_) => drawing,
            None => Self { tint: Some(Rgb::WHITE), ..drawing },
        }))
    }

    /// One zone's indices into `colors` as they are saved, if any is painted.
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
        let (emissive, appendages) = (Some(emissive), Vec::new());
        Ok(has_paint(&base).then_some(Self {
            shape,
            palette,
            tint: None,
            base,
            emissive,
            appendages,
        }))
    }

    fn from_layers(
        canvas: Shape,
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
                appendages.push(Appendage {
                    attachment: attachment.clone(),
                    grids,
                    emissive: paint.emissive,
                });
            }
        }
        let (tint, emissive) = ((shape == Shape::Tall).then_some(Rgb::WHITE), Some(base.emissive));
        Ok((!palette.is_empty()).then_some(Self {
            shape,
            palette,
            tint,
            base: grids,
            emissive,
            appendages,
        }))
    }
}
