//! A drawing, and the ways that one is made from pixels or from another.

use super::{Attachment, Dir, MAX_APPENDAGES, Recolor, Rgb, Shape, Views};
use crate::codec::layer_grid;
use crate::color::{Pixel, first_use_palette};
use crate::{Code, Error, Result};

/// The most colours in a drawing, across all its layers.
pub const MAX_COLORS: usize = layer_grid::MAX_COLORS;

/// A layer's 1-based palette indices, 0 for clear. A view with no paint is `None`.
pub(crate) type Grids = Views<Option<Vec<u8>>>;

/// Custom hair, or one zone's markings. It has paint on some layer. Two are equal exactly when
/// their stored forms are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing {
    pub(super) shape: Shape,
    pub(super) palette: Vec<Rgb>,
    /// A tall drawing always has one.
    pub(super) tint: Option<Rgb>,
    pub(super) base: Grids,
    /// `None` for an old drawing, whose stored form has no such key.
    pub(super) emissive: Option<Views<bool>>,
    pub(super) appendages: Vec<Appendage>,
}

/// A painted layer of hair beside the base one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Appendage {
    pub(super) attachment: Attachment,
    pub(super) grids: Grids,
    pub(super) emissive: Views<bool>,
}

impl Appendage {
    /// Its name, zone and kind.
    pub fn attachment(&self) -> &Attachment {
        &self.attachment
    }

    /// The views in which it glows.
    pub fn emissive(&self) -> Views<bool> {
        self.emissive
    }
}

/// One layer of a canvas.
#[derive(Clone, Copy, Debug)]
pub struct Paint<'a> {
    /// Each view's pixels. Any alpha but 0 counts as opaque.
    pub views: [&'a [Pixel]; 4],
    /// The views in which it glows.
    pub emissive: Views<bool>,
}

pub(super) fn if_painted(grid: Vec<u8>) -> Option<Vec<u8>> {
    (crate::codec::alphabet::highest(&grid) > 0).then_some(grid)
}

pub(super) fn has_paint(grids: &Grids) -> bool {
    grids.iter().any(Option::is_some)
}

/// The 1-based place of `color` in `palette`, at whose end it is put if it is new.
fn enter(palette: &mut Vec<Rgb>, color: Rgb) -> usize {
    1 + palette.iter().position(|&other| other == color).unwrap_or_else(|| {
        palette.push(color);
        palette.len() - 1
    })
}

/// `grid`, whose indices are into `colors`, as indices into `palette`, which gains the colours that
/// it uses in the order that it does. Index 0 is clear in both.
fn reindex<T: Copy + Into<usize>>(
    grid: &[T],
    colors: &[Pixel],
    palette: &mut Vec<Rgb>,
) -> Result<Option<Vec<u8>>> {
    const UNSEEN: u8 = u8::MAX;
    let (mut places, mut indices) = (vec![UNSEEN; colors.len()], vec![0; grid.len()]);
    for (slot, &index) in indices.iter_mut().zip(grid) {
        let place = &mut places[index.into()];
        if *place == UNSEEN {
            *place = Rgb::of(colors[index.into()]).map_or(0, |color| enter(palette, color) as u8);
            if palette.len() > MAX_COLORS {
                let cause = format_args!("a drawing has at most {MAX_COLORS} colours");
                return Err(Error::new(Code::TooManyColors, cause));
            }
        }
        *slot = *place;
    }
    Ok(if_painted(indices))
}

/// The last `kept` pixels of each view, as indices into `palette`, which gains their colours.
fn index(paint: &Paint, kept: usize, palette: &mut Vec<Rgb>) -> Result<Grids> {
    let mut grids = Grids::default();
    for (grid, view) in grids.iter_mut().zip(paint.views) {
        let (mut colors, indices) = first_use_palette(&view[view.len() - kept..]);
        colors.insert(0, Pixel::CLEAR);
        *grid = reindex(&indices, &colors, palette)?;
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
        base: Paint,
        appendages: &[(Attachment, Paint)],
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
            *grid = reindex(grid.as_deref().unwrap_or_default(), colors, &mut palette)?;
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
        base: Paint,
        others: &[(Attachment, Paint)],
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

    /// Its size.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// Its colours as stored, which may include unused ones.
    pub fn palette(&self) -> &[Rgb] {
        &self.palette
    }

    /// What its colours are multiplied by. With none, hair follows the hair's colour.
    pub fn tint(&self) -> Option<Rgb> {
        self.tint
    }

    /// The views in which its base layer glows.
    pub fn emissive(&self) -> Views<bool> {
        self.emissive.unwrap_or_default()
    }

    /// Its appendages, which are layers 1 and up.
    pub fn appendages(&self) -> &[Appendage] {
        &self.appendages
    }

    /// Whether any view of any layer is set to glow.
    pub fn glows(&self) -> bool {
        self.layers().any(|(_, emissive)| emissive.contains(&true))
    }

    /// Whether this layer has paint in this view.
    pub fn is_painted(&self, layer: usize, dir: Dir) -> bool {
        self.layers().nth(layer).is_some_and(|(grids, _)| grids[dir].is_some())
    }

    /// Each layer's indices and glowing views, the base first.
    pub(crate) fn layers(&self) -> impl Iterator<Item = (&Grids, Views<bool>)> {
        let others = self.appendages.iter().map(|piece| (&piece.grids, piece.emissive));
        std::iter::once((&self.base, self.emissive())).chain(others)
    }

    /// The pixel of each index, with the tint baked.
    pub(crate) fn shown_palette(&self) -> [Pixel; MAX_COLORS + 1] {
        let mut pixels = [Pixel::CLEAR; _];
        for (pixel, color) in pixels[1..].iter_mut().zip(&self.palette) {
            *pixel = color.tinted(self.tint.unwrap_or(Rgb::WHITE)).pixel();
        }
        pixels
    }

    /// A layer's pixels on `canvas`, with the tint baked; `None` if it is not there or does not fit.
    pub fn pixels(&self, layer: usize, canvas: Shape) -> Option<Views<Vec<Pixel>>> {
        let (grids, _) = self.layers().nth(layer).filter(|_| self.shape.is_within(canvas))?;
        let palette = self.shown_palette();
        let pixel = |index| palette[usize::from(index) % palette.len()];
        Some(Views::from_fn(|dir| {
            spread(grids[dir].as_deref().unwrap_or_default(), self.shape, canvas, pixel)
        }))
    }

    /// All its layers as they lie with no hat on. With no tint, it is shaded by `hair` if given.
    pub fn flattened(&self, hair: Option<Rgb>) -> Views<Vec<Pixel>> {
        let shade = hair.filter(|_| self.tint.is_none()).unwrap_or(Rgb::WHITE);
        let palette = self
            .shown_palette()
            .map(|pixel| Rgb::of(pixel).map(|color| color.shaded(shade).pixel()));
        let of_kind =
            |outer| self.appendages.iter().filter(move |piece| piece.attachment.outer == outer);
        Views::from_fn(|dir| {
            let mut pixels = vec![Pixel::CLEAR; self.shape.pixels()];
            let others = of_kind(false).chain(of_kind(true)).map(|piece| &piece.grids[dir]);
            for grid in [&self.base[dir]].into_iter().chain(others).flatten() {
                for (pixel, &index) in pixels.iter_mut().zip(grid) {
                    *pixel = palette[usize::from(index)].unwrap_or(*pixel);
                }
            }
            pixels
        })
    }

    /// The same paint on a canvas that is no smaller. Becoming tall gives it a white tint if it has
    /// none, so grow hair's canvas with [`pixels`](Self::pixels) instead.
    pub fn grown(mut self, canvas: Shape) -> Option<Self> {
        let shape = self.shape;
        shape.is_within(canvas).then(|| {
            self.grids_mut().for_each(|grid| *grid = spread(grid, shape, canvas, |index| index));
            let tint = self.tint.or((canvas == Shape::Tall).then_some(Rgb::WHITE));
            Self { shape: canvas, tint, ..self }
        })
    }

    /// The same picture with its tint in its colours, if it has one.
    pub fn baked(self) -> Self {
        let Some(tint) = self.tint else { return self };
        Self { tint: Some(Rgb::WHITE), ..self.mapped(|color| color.tinted(tint)) }
    }

    /// The same drawing in the hair's new colour. One with no tint follows that colour already.
    pub fn recolored(self, recolor: &Recolor) -> Self {
        if self.tint.is_some() { self.mapped(|color| recolor.get(color)) } else { self }
    }

    /// The same drawing, with its base layer glowing in these views.
    pub fn with_emissive(self, emissive: Views<bool>) -> Self {
        Self { emissive: Some(emissive), ..self }
    }

    /// Changes each colour once. Those that come out equal merge, at the first one's place.
    fn mapped(mut self, change: impl Fn(Rgb) -> Rgb) -> Self {
        let (mut palette, mut places) = (Vec::new(), vec![0]);
        places.extend(self.palette.iter().map(|&color| enter(&mut palette, change(color)) as u8));
        self.grids_mut().flatten().for_each(|index| *index = places[usize::from(*index)]);
        Self { palette, ..self }
    }

    fn grids_mut(&mut self) -> impl Iterator<Item = &mut Vec<u8>> {
        let others = self.appendages.iter_mut().flat_map(|piece| piece.grids.iter_mut());
        self.base.iter_mut().chain(others).flatten()
    }
}

/// What `value` gives for each index of `grid`, which may be empty, in its place on `canvas`.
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
