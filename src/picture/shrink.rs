//! Making a picture no larger than a canvas.

use std::ops::Range;

use super::Picture;
use crate::art::{TILE, Width};
use crate::color::Pixel;

impl Picture {
    /// The least `step` for which the picture is made of flat squares that wide, and one pixel
    /// from each fits the canvas. It is 1 if the picture fits as it is; enlarged pixel art has one.
    pub(super) fn exact_step(&self, canvas: Width) -> Option<usize> {
        let least = self.width.div_ceil(canvas.columns()).max(self.height.div_ceil(TILE));
        (least..=self.width.min(self.height))
            .filter(|&step| self.width.is_multiple_of(step) && self.height.is_multiple_of(step))
            .find(|&step| self.is_made_of_squares(step))
    }

    fn is_made_of_squares(&self, step: usize) -> bool {
        self.pixels.chunks(self.width * step).all(|band| {
            let first = &band[..self.width];
            first.chunks(step).all(|run| run[1..] == run[..step - 1])
                && band.chunks(self.width).all(|row| row == first)
        })
    }

    /// Every `step`th pixel of every `step`th row.
    pub(super) fn every(&self, step: usize) -> Self {
        let rows = self.pixels.chunks(self.width).step_by(step);
        let pixels = rows.flat_map(|row| row.iter().step_by(step)).copied().collect();
        Self { width: self.width / step, height: self.height / step, pixels }
    }

    /// A picture that is too large, at the largest size of its shape that fits.
    pub(super) fn averaged(&self, canvas: Width) -> Self {
        let along = |side: usize, to: usize, from: usize| ((side * to + from / 2) / from).max(1);
        let (width, height) = if self.width * TILE >= self.height * canvas.columns() {
            (canvas.columns(), along(self.height, canvas.columns(), self.width))
        } else {
            (along(self.width, TILE, self.height), TILE)
        };
        let span = |at: usize, to: usize, from: usize| at * from / to..(at + 1) * from / to;
        let pixels = (0..width * height).map(|at| {
            self.mean(span(at % width, width, self.width), span(at / width, height, self.height))
        });
        Self { width, height, pixels: pixels.collect() }
    }

    /// Weighted by alpha, so that clear pixels do not darken an edge.
    fn mean(&self, columns: Range<usize>, rows: Range<usize>) -> Pixel {
        // A box is at most 128 by 255 pixels, so these stay under 2^32.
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
