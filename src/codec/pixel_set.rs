//! A set of a canvas's pixels.

use std::ops::{BitAnd, BitOr};

use wide::u32x4;

use super::flat_grid::MAX_PIXELS;

/// A bit set of positions (y * width + x) on a canvas of up to [`MAX_PIXELS`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PixelSet([u32; MAX_PIXELS / 32]);

impl PixelSet {
    pub const EMPTY: Self = Self([0; _]);

    pub fn below(count: usize) -> Self {
        Self(std::array::from_fn(|word| {
            let bits = count.saturating_sub(word * 32).min(32);
            ((1_u64 << bits) - 1) as u32
        }))
    }

    /// The positions where `one` and `other` differ. They must have the same length.
    pub fn differing<T: Copy + Into<u32>>(one: &[T], other: &[T]) -> Self {
        let lanes = |four: &[T; 4]| u32x4::from_array(four.map(Into::into));
        let mut set = Self::EMPTY;
        let blocks = one.as_chunks::<32>().0.iter().zip(other.as_chunks::<32>().0);
        for (word, (one, other)) in set.0.iter_mut().zip(blocks) {
            let fours = one.as_chunks().0.iter().zip(other.as_chunks().0).rev();
            let same = fours.map(|(one, other)| lanes(one).simd_eq(lanes(other)).to_bitmask());
            *word = !same.fold(0, |word, bits| word << 4 | bits);
        }
        let tail = one.len() / 32 * 32..one.len();
        set.extend(tail.filter(|&at| one[at].into() != other[at].into()));
        set
    }

    /// The set whose bits are the low six of each of `groups`, in turn.
    pub(super) fn from_sixes(groups: &[u8]) -> Self {
        // Four groups fill three bytes.
        let mut padded = [0; MAX_PIXELS.div_ceil(24) * 4];
        padded.iter_mut().zip(groups).for_each(|(slot, &group)| *slot = group);
        let mut bytes = [0; MAX_PIXELS.div_ceil(24) * 3];
        for (bytes, &[a, b, c, d]) in bytes.as_chunks_mut().0.iter_mut().zip(padded.as_chunks().0) {
            *bytes = [a | b << 6, b >> 2 | c << 4, c >> 4 | d << 2];
        }
        Self(std::array::from_fn(|at| u32::from_le_bytes(bytes.as_chunks().0[at])))
    }

    /// Adds `position`, and says whether it is new.
    ///
    /// # Panics
    /// If `position` is not under [`MAX_PIXELS`].
    pub fn insert(&mut self, position: usize) -> bool {
        let is_new = !self.contains(position);
        self.0[position / 32] |= 1 << (position % 32);
        is_new
    }

    pub fn contains(&self, position: usize) -> bool {
        self.0.get(position / 32).is_some_and(|word| word >> (position % 32) & 1 == 1)
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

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

    pub fn filter(&self, mut keep: impl FnMut(usize) -> bool) -> Self {
        let mut kept = self.clone();
        for (word, first) in kept.0.iter_mut().zip((0..).step_by(32)) {
            let mut left = *word;
            while left != 0 {
                let bit = left.trailing_zeros();
                *word ^= u32::from(!keep(first + bit as usize)) << bit;
                left &= left - 1;
            }
        }
        kept
    }
}

impl FromIterator<usize> for PixelSet {
    fn from_iter<I: IntoIterator<Item = usize>>(positions: I) -> Self {
        let mut set = Self::EMPTY;
        set.extend(positions);
        set
    }
}

impl Extend<usize> for PixelSet {
    fn extend<I: IntoIterator<Item = usize>>(&mut self, positions: I) {
        for position in positions {
            self.insert(position);
        }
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
