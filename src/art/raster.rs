//! An art's pixels, and what can be made from them.

use super::{Art, GlowKind, Width, tile_of};
use crate::codec::flat_grid;
use crate::color::{self, Pixel};
use crate::{Code, Error, Result};

/// Decoded paint and its glow. Only painted pixels glow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Raster {
    width: Width,
    pixels: Vec<Pixel>,
    glow: Vec<bool>,
}

impl Raster {
    pub fn blank(width: Width) -> Self {
        let count = width.pixels();
        Self { width, pixels: vec![Pixel::CLEAR; count], glow: vec![false; count] }
    }

    /// Takes `pixels` and `glow`, dropping glow where there is no paint.
    ///
    /// # Panics
    /// Unless both have an entry for each pixel of `width`.
    pub fn new(width: Width, pixels: Vec<Pixel>, mut glow: Vec<bool>) -> Self {
        assert!(pixels.len() == width.pixels() && glow.len() == pixels.len());
        glow.iter_mut().zip(&pixels).for_each(|(lit, pixel)| *lit &= pixel.is_painted());
        Self { width, pixels, glow }
    }

    pub fn width(&self) -> Width {
        self.width
    }

    /// The paint, row by row from the top left.
    pub fn pixels(&self) -> &[Pixel] {
        &self.pixels
    }

    pub fn glow(&self) -> &[bool] {
        &self.glow
    }

    /// Lays `top` over this raster. Each blend rounds, so merge a stack from the bottom up.
    pub fn merge(&mut self, top: &Self) -> Result<()> {
        if top.width != self.width {
            let (found, expected) = (top.width.columns(), self.width.columns());
            let cause = format_args!("it is {found} wide, but the art beneath it is {expected}");
            return Err(Error::new(Code::BadWidth, cause));
        }
        self.paint(&top.pixels, top.glow.iter().copied());
        Ok(())
    }

    /// Lays one layer's `pixels` over this raster.
    ///
    /// # Panics
    /// If `pixels` is not the size of this raster.
    pub fn paint_layer(&mut self, pixels: &[Pixel], glows: bool) {
        self.paint(pixels, std::iter::repeat_n(glows, pixels.len()));
    }

    fn paint(&mut self, pixels: &[Pixel], glow: impl Iterator<Item = bool>) {
        color::paint_over(&mut self.pixels, pixels);
        for ((lit, pixel), top_lit) in self.glow.iter_mut().zip(pixels).zip(glow) {
            // Bit operations, not `if`, so that this vectorises.
            *lit = (pixel.is_painted() & top_lit) | (!pixel.is_painted() & *lit);
        }
    }

    /// The left and right tiles of a two-tile raster.
    pub fn split(&self) -> Result<[Self; 2]> {
        if self.width != Width::TwoTiles {
            return Err(Error::new(Code::BadWidth, "only an art that is 64 wide can be split"));
        }
        Ok([0, 1].map(|side| Self {
            width: Width::OneTile,
            pixels: tile_of(&self.pixels, side),
            glow: tile_of(&self.glow, side),
        }))
    }

    pub fn glow_kind(&self) -> GlowKind {
        // Folds, not `any`, so that both loops vectorise.
        if !self.glow.iter().fold(false, |any, lit| any | lit) {
            return GlowKind::None;
        }
        let pixels = self.pixels.iter().zip(&self.glow);
        let any_unlit = pixels.fold(false, |any, (pixel, lit)| any | (pixel.is_painted() & !lit));
        if any_unlit { GlowKind::Mixed } else { GlowKind::All }
    }

    /// The canonical art. Its palette has the colours that show, in order of first use.
    pub fn to_art(&self) -> Art {
        let (palette, indices) = color::first_use_palette(&self.pixels);
        Art {
            w: self.width,
            pal: color::pack_palette(&palette),
            grid: flat_grid::encode(&indices, palette.len()),
            glow: flat_grid::encode(&self.glow, 1),
            glow_kind: self.glow_kind(),
        }
    }
}
