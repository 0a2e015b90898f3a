//! Making a picture no larger than a canvas.

use std::ops::Range;

use super::Picture;
use crate::art::{TILE, Width};
use crate::color::Pixel;

impl Picture {
    /// The smallest factor by which the picture shrinks to fit `canvas` without losing detail, as
    /// enlarged pixel art does. It is 1 if the picture already fits.
    pub(super) fn exact_scale(&self, canvas: Width) -> Option<usize> {
        let least = self.width.div_ceil(canvas.columns()).max(self.height.div_ceil(TILE));
        (least..=self.width.min(self.height))
            .filter(|&side| self.width.is_multiple_of(side) && self.height.is_multiple_of(side))
            .find(|&side| self.is_made_of_squares(side))
    }

    /// Whether the picture is a grid of squares of this side, each of one colour.
    fn is_made_of_squares(&self, side: usize) -> bool {
        self.pixels.chunks(self.width * side).all(|band| {
            let first = &band[..self.width];
            first.chunks(side).all(|run| run[1..] == run[..side - 1])
                && band.chunks(self.width).all(|row| row == first)
        })
    }

    /// Every `step`th pixel of every `step`th row.
    pub(super) fn subsampled(&self, step: usize) -> Self {
        let rows = self.pixels.chunks(self.width).step_by(step);
        let pixels = rows.flat_map(|row| row.iter().step_by(step)).copied().collect();
        Self { width: self.width / step, height: self.height / step, pixels }
    }

    /// Averages a picture that is too large down to the largest size that fits, keeping its shape.
    pub(super) fn averaged(&self, canvas: Width) -> Self {
        let scaled = |side: usize, to: usize, from: usize| ((side * to + from / 2) / from).max(1);
        let (width, height) = if self.width * TILE >= self.height * canvas.columns() {
            (canvas.columns(), scaled(self.height, canvas.columns(), self.width))
        } else {
            (scaled(self.width, TILE, self.height), TILE)
        };
        let span = |at: usize, to: usize, from: usize| at * from / to..(at + 1) * from / to;
        let pixels = (0..width * height).map(|at| {
            self.mean(span(at % width, width, self.width), span(at / width, height, self.height))
        });
        Self { width, height, pixels: pixels.collect() }
    }

    /// The mean of a box of pixels. It is weighted by alpha, so clear pixels do not darken an edge.
    fn mean(&self, columns: Range<usize>, rows: Range<usize>) -> Pixel {
        // A box is at most 128 by 255 pixels, so the sums stay under 2^32.
        let (mut sums, count) = ([0_u32; 4], (columns.len() * rows.len()) as u32);
        for row in rows {
            for pixel in &self.pixels[row * self.width..][columns.clone()] {
                let [red, green, blue, alpha] = pixel.rgba().map(u32::from);
                for (sum, channel) in sums.iter_mut().zip([red, green, blue, 1]) {
                    *sum += channel * alpha;
                }
            }
        }
        let share = |sum: u32, whole: u32| ((sum + whole / 2) / whole.max(1)) as u8;
        let [red, green, blue, _] = sums.map(|sum| share(sum, sums[3]));
        Pixel::from_rgba([red, green, blue, share(sums[3], count)])
    }
}
