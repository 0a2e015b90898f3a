//! A drawing: its layers, their pixels, and changes to the whole drawing.

use super::{Attachment, Dir, Rgb, Shape, Views};
use crate::codec::layer_grid;
use crate::color::Pixel;

/// The most colours in a drawing, across all its layers.
pub const MAX_COLORS: usize = layer_grid::MAX_COLORS;

/// A layer's 1-based palette indices, 0 for clear. A view with no paint is `None`.
pub(crate) type Grids = Views<Option<Vec<u8>>>;

/// Custom hair, or one zone's markings.
///
/// A drawing always has paint on some layer. Two are equal exactly when their stored forms are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing {
    pub(super) shape: Shape,
    pub(super) palette: Vec<Rgb>,
    /// A tall drawing always has a tint.
    pub(super) tint: Option<Rgb>,
    pub(super) base: Grids,
    /// `None` for an old drawing, whose stored form has no such key.
    pub(super) emissive: Option<Views<bool>>,
    pub(super) appendages: Vec<Appendage>,
}

/// An extra layer of hair. It always has paint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Appendage {
    pub attachment: Attachment,
    pub(super) grids: Grids,
    pub emissive: Views<bool>,
}

pub(super) fn if_painted(grid: Vec<u8>) -> Option<Vec<u8>> {
    (crate::codec::alphabet::highest(&grid) > 0).then_some(grid)
}

pub(super) fn has_paint(grids: &Grids) -> bool {
    grids.iter().any(Option::is_some)
}

/// The 1-based index of `color` in `palette`. A new colour is added at the end.
pub(super) fn enter(palette: &mut Vec<Rgb>, color: Rgb) -> usize {
    1 + palette.iter().position(|&other| other == color).unwrap_or_else(|| {
        palette.push(color);
        palette.len() - 1
    })
}

impl Drawing {
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The drawing's colours as stored, which may include unused ones.
    pub fn palette(&self) -> &[Rgb] {
        &self.palette
    }

    /// What the colours are multiplied by. With no tint, a hair drawing takes the hair's colour.
    pub fn tint(&self) -> Option<Rgb> {
        self.tint
    }

    /// The views in which its base layer glows.
    pub fn emissive(&self) -> Views<bool> {
        self.emissive.unwrap_or_default()
    }

    /// The drawing's appendages, which are layers 1 and up.
    pub fn appendages(&self) -> &[Appendage] {
        &self.appendages
    }

    /// Whether any view of any layer is set to glow.
    pub fn glows(&self) -> bool {
        self.layers().any(|(_, emissive)| emissive.contains(&true))
    }

    pub fn is_painted(&self, layer: usize, dir: Dir) -> bool {
        self.layers().nth(layer).is_some_and(|(grids, _)| grids[dir].is_some())
    }

    /// Each layer's indices and glowing views, the base first.
    pub(crate) fn layers(&self) -> impl Iterator<Item = (&Grids, Views<bool>)> {
        let others = self.appendages.iter().map(|layer| (&layer.grids, layer.emissive));
        std::iter::once((&self.base, self.emissive())).chain(others)
    }

    /// The pixel of each index, with the tint applied.
    pub(crate) fn shown_palette(&self) -> [Pixel; MAX_COLORS + 1] {
        let mut pixels = [Pixel::CLEAR; _];
        for (pixel, color) in pixels[1..].iter_mut().zip(&self.palette) {
            *pixel = color.tinted(self.tint.unwrap_or(Rgb::WHITE)).pixel();
        }
        pixels
    }

    /// A layer's pixels on `canvas`, with the tint applied. `None` if there is no such layer, or
    /// the drawing is larger than `canvas`.
    pub fn pixels(&self, layer: usize, canvas: Shape) -> Option<Views<Vec<Pixel>>> {
        let (grids, _) = self.layers().nth(layer).filter(|_| self.shape.is_within(canvas))?;
        let palette = self.shown_palette();
        let pixel = |index| palette[usize::from(index) % palette.len()];
        Some(Views::from_fn(|dir| {
            spread(grids[dir].as_deref().unwrap_or_default(), self.shape, canvas, pixel)
        }))
    }

    /// All layers merged, as they look with no hat on. A drawing with no tint is shaded by `hair`.
    pub fn flattened(&self, hair: Option<Rgb>) -> Views<Vec<Pixel>> {
        let shade = hair.filter(|_| self.tint.is_none()).unwrap_or(Rgb::WHITE);
        let palette = self
            .shown_palette()
            .map(|pixel| Rgb::of(pixel).map(|color| color.shaded(shade).pixel()));
        let of_kind =
            |outer| self.appendages.iter().filter(move |layer| layer.attachment.outer == outer);
        Views::from_fn(|dir| {
            let mut pixels = vec![Pixel::CLEAR; self.shape.pixels()];
            let others = of_kind(false).chain(of_kind(true)).map(|layer| &layer.grids[dir]);
            for grid in [&self.base[dir]].into_iter().chain(others).flatten() {
                for (pixel, &index) in pixels.iter_mut().zip(grid) {
                    *pixel = palette[usize::from(index)].unwrap_or(*pixel);
                }
            }
            pixels
        })
    }

    /// The same paint on `canvas`; `None` if it does not fit. Becoming tall gives an untinted
    /// drawing a white tint, so enlarge hair with [`pixels`](Self::pixels) instead.
    pub fn grown(mut self, canvas: Shape) -> Option<Self> {
        let shape = self.shape;
        if !shape.is_within(canvas) {
            return None;
        }
        self.grids_mut().for_each(|grid| *grid = spread(grid, shape, canvas, |index| index));
        Some(Self { shape: canvas, tint: self.tint.or(canvas.required_tint()), ..self })
    }

    pub fn with_emissive(self, emissive: Views<bool>) -> Self {
        Self { emissive: Some(emissive), ..self }
    }

    pub(super) fn without_glow(mut self) -> Self {
        let appendages = self.appendages.iter_mut().map(|layer| &mut layer.emissive);
        self.emissive.iter_mut().chain(appendages).for_each(|views| *views = Views::default());
        self
    }

    /// Applies `change` to each palette colour. Colours that come out equal merge into the first.
    pub(super) fn mapped(mut self, change: impl Fn(Rgb) -> Rgb) -> Self {
        let mut palette = Vec::new();
        // The new index for each old one.
        let mut places = vec![0];
        places.extend(self.palette.iter().map(|&color| enter(&mut palette, change(color)) as u8));
        self.grids_mut().flatten().for_each(|index| *index = places[usize::from(*index)]);
        Self { palette, ..self }
    }

    fn grids_mut(&mut self) -> impl Iterator<Item = &mut Vec<u8>> {
        let others = self.appendages.iter_mut().flat_map(|layer| layer.grids.iter_mut());
        self.base.iter_mut().chain(others).flatten()
    }
}

/// Places `grid` on `canvas`, converting each index with `value`. `grid` may be empty.
fn spread<T: Copy + Default>(
    grid: &[u8],
    shape: Shape,
    canvas: Shape,
    value: impl Fn(u8) -> T,
) -> Vec<T> {
    let mut spread = vec![T::default(); canvas.pixels()];
    for (row, start) in grid.chunks_exact(shape.width()).zip(shape.rows_on(canvas)) {
        spread[start..].iter_mut().zip(row).for_each(|(slot, &index)| *slot = value(index));
    }
    spread
}
