//! A set of a canvas's pixels.

use std::ops::{BitAnd, BitOr};

use super::flat_grid::MAX_PIXELS;

/// Positions (y * width + x) on a canvas of up to [`MAX_PIXELS`], a bit each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PixelSet([u32; MAX_PIXELS / 32]);

impl PixelSet {
    /// No pixel.
    pub const EMPTY: Self = Self([0; _]);

    /// The positions where `one` and `other` differ.
    pub fn differing<T: PartialEq>(one: &[T], other: &[T]) -> Self {
        let mut set = Self::EMPTY;
        for (word, (one, other)) in set.0.iter_mut().zip(one.chunks(32).zip(other.chunks(32))) {
            let differs = || one.iter().zip(other).map(|(one, other)| one != other);
            // Most stretches are equal, and this first look vectorises.
            if differs().fold(false, |any, differs| any | differs) {
                *word = differs().rev().fold(0, |word, differs| word << 1 | u32::from(differs));
            }
        }
        set
    }

    /// The set whose bits are the low six of each of `groups`, in turn.
    pub(super) fn from_sixes(groups: &[u8]) -> Self {
        let mut set = Self::EMPTY;
        // Sixteen groups fill three words exactly.
        for (words, groups) in set.0.chunks_mut(3).zip(groups.chunks(16)) {
            let bits = groups.iter().rev().fold(0, |bits, &group| bits << 6 | u128::from(group));
            words.iter_mut().zip([0, 32, 64]).for_each(|(word, at)| *word = (bits >> at) as u32);
        }
        set
    }

    /// Adds `position`, and says whether it is new.
    ///
    /// # Panics
    /// If it is not under [`MAX_PIXELS`].
    pub fn insert(&mut self, position: usize) -> bool {
        let is_new = !self.contains(position);
        self.0[position / 32] |= 1 << (position % 32);
        is_new
    }

    /// Whether `position` is in the set.
    pub fn contains(&self, position: usize) -> bool {
        self.0.get(position / 32).is_some_and(|word| word >> (position % 32) & 1 == 1)
    }

    /// How many pixels there are.
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }

    /// The positions, ascending.
    pub fn iter(&self) -> impl Iterator<Item = usize> + Clone {
        let (mut next, mut word) = (0, 0_u32);
        std::iter::from_fn(move || {
            while word == 0 {
                word = *self.0.get(next)?;
                next += 1;
            }
            let position = (next - 1) * 32 + word.trailing_zeros() as usize;
            word &= word - 1;
            Some(position)
        })
    }

    /// Those that `keep` takes.
    pub fn filter(&self, mut keep: impl FnMut(usize) -> bool) -> Self {
        let mut kept = Self::EMPTY;
        for position in self.iter() {
            kept.0[position / 32] |= u32::from(keep(position)) << (position % 32);
        }
        kept
    }
}

impl FromIterator<usize> for PixelSet {
    fn from_iter<I: IntoIterator<Item = usize>>(positions: I) -> Self {
        let mut set = Self::EMPTY;
        positions.into_iter().for_each(|position| _ = set.insert(position));
        set
    }
}

impl BitAnd for &PixelSet {
    type Output = PixelSet;

    fn bitand(self, other: Self) -> PixelSet {
        PixelSet(std::array::from_fn(|at| self.0[at] & other.0[at]))
    }
}

impl BitOr for &PixelSet {
    type Output = PixelSet;

    fn bitor(self, other: Self) -> PixelSet {
        PixelSet(std::array::from_fn(|at| self.0[at] | other.0[at]))
    }
}
