//! How many pixels hold each colour.

use std::cell::Cell;

use super::{Layer, Workspace};
use crate::codec::PixelSet;
use crate::color::Pixel;

/// A short list of distinct pixel values, in which a value is usually found at the first guess.
#[derive(Clone, Debug)]
pub(super) struct ValueList {
    pub values: Vec<Pixel>,
    /// By hash, where a value was last found. A guess is checked, so `values` may change freely.
    guesses: [Cell<u8>; 256],
}

impl Default for ValueList {
    fn default() -> Self {
        Self { values: Vec::new(), guesses: [const { Cell::new(0) }; _] }
    }
}

impl PartialEq for ValueList {
    fn eq(&self, other: &Self) -> bool {
        self.values == other.values
    }
}

impl ValueList {
    #[inline]
    pub fn find(&self, value: Pixel) -> Option<usize> {
        let hash = u32::from(value).wrapping_mul(0x9e37_79b1) >> 24;
        let guess = &self.guesses[hash as usize];
        if self.values.get(usize::from(guess.get())) == Some(&value) {
            return Some(guess.get().into());
        }
        self.values.iter().position(|&other| other == value).inspect(|&at| guess.set(at as u8))
    }

    /// The index of `value`, which is added at the end if it is new.
    #[inline]
    pub fn place(&mut self, value: Pixel) -> usize {
        self.find(value).unwrap_or_else(|| {
            self.values.push(value);
            self.values.len() - 1
        })
    }
}

/// The colours of a workspace's paint. They are counted as pixels change, so that checking a
/// stroke never reads the canvas.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ColorCounts {
    colors: ValueList,
    counts: Vec<usize>,
}

impl ColorCounts {
    /// Counts afresh, in order of first use by layer, view and row.
    pub(super) fn of(layers: &[Layer]) -> Self {
        let mut counts = Self::default();
        for frame in layers.iter().flat_map(|layer| &layer.views) {
            frame.chunk_by(PartialEq::eq).for_each(|run| counts.add(run[0], run.len()));
        }
        counts
    }

    /// The counts of `layers`, worked out from the pixels in which they differ from `held`. The two
    /// have as many frames as each other, of the same size.
    pub(super) fn after(held: &Workspace, layers: &[Layer]) -> Self {
        let mut counts = held.counts.clone();
        let mut old = Vec::with_capacity(held.size.pixels());
        let mut new = Vec::with_capacity(held.size.pixels());
        for (held, layer) in held.layers.iter().zip(layers) {
            for (before, after) in held.views.iter().zip(&layer.views) {
                for at in PixelSet::differing(before, after).iter() {
                    old.push(before[at]);
                    new.push(after[at]);
                }
            }
        }
        counts.replace(&old, &new);
        counts
    }

    /// In the order that they entered the paint.
    pub fn colors(&self) -> &[Pixel] {
        &self.colors.values
    }

    pub fn count(&self, color: Pixel) -> usize {
        self.colors.find(color).map_or(0, |at| self.counts[at])
    }

    /// Counts a step that has put the values `new` in place of `old`.
    pub(super) fn replace(&mut self, old: &[Pixel], new: &[Pixel]) {
        // Counting by runs is quick, as a stroke has one colour and mostly covers only a few.
        new.chunk_by(PartialEq::eq).for_each(|run| self.add(run[0], run.len()));
        for run in old.chunk_by(PartialEq::eq).filter(|run| run[0].is_painted()) {
            self.counts[self.colors.place(run[0])] -= run.len();
        }
        let mut counts = self.counts.iter();
        self.colors.values.retain(|_| counts.next() != Some(&0));
        self.counts.retain(|&count| count > 0);
    }

    #[inline]
    fn add(&mut self, color: Pixel, pixels: usize) {
        if color.is_painted() {
            match self.counts.get_mut(self.colors.place(color)) {
                Some(count) => *count += pixels,
                None => self.counts.push(pixels),
            }
        }
    }
}
