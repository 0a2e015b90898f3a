//! Run-length coding, shared by layer grids and flat grids.
//!
//! A run is a length from `1` to `f`, then an index. `RUN` is a run's size in characters: 2 or 3.

use wide::u16x8;

use super::alphabet;
use crate::{Code, Error};

const LONGEST: usize = 15;

/// Why a grid does not decode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GridError {
    #[error("it must start with {0}")]
    Prefix(&'static str),
    #[error("it ends in the middle of a run")]
    PartialRun,
    #[error("a run's length is not 1-9 or a-f")]
    RunLength,
    #[error("it has a character outside 0-9, a-z, A-Z, - and _")]
    Character,
    #[error("it uses colour {0}, which is past the end of the palette")]
    Index(usize),
    #[error("it holds more than {0} pixels")]
    TooLong(usize),
    #[error("it holds {found} pixels, not {expected}")]
    TooShort { found: usize, expected: usize },
}

impl From<GridError> for Error {
    fn from(cause: GridError) -> Self {
        Self::new(Code::BadGrid, cause)
    }
}

/// Fills `out` with the indices in `body`, none of which may be past `colors`. Runs need not be
/// as long as possible.
pub fn decode<const RUN: usize>(
    body: &[u8],
    colors: usize,
    out: &mut [u16],
) -> Result<(), GridError> {
    let expected = out.len();
    if !body.len().is_multiple_of(RUN) {
        return Err(GridError::PartialRun);
    } else if body.len() > RUN * expected {
        return Err(GridError::TooLong(expected));
    }
    let values = alphabet::read(body);
    if alphabet::highest(&values) == alphabet::NO_VALUE {
        return Err(GridError::Character);
    }
    let mut rest = &mut *out;
    for block in values.chunks(8 * RUN) {
        if let Some(indices) = single_pixels::<RUN>(block)
            && rest.len() >= indices.len()
        {
            rest[..indices.len()].copy_from_slice(&indices);
            rest = &mut rest[indices.len()..];
            continue;
        }
        for run in block.as_chunks::<RUN>().0 {
            let length = usize::from(run[0]);
            if !(1..=LONGEST).contains(&length) {
                return Err(GridError::RunLength);
            }
            let index = alphabet::number(&run[1..]) as u16;
            // Always write a full-length run, and let later runs overwrite the excess. That avoids
            // a branch on the length, which would often be mispredicted.
            match rest.first_chunk_mut() {
                Some(longest) => *longest = [index; LONGEST + 1],
                None => rest.get_mut(..length).ok_or(GridError::TooLong(expected))?.fill(index),
            }
            rest = &mut rest[length..];
        }
    }
    if !rest.is_empty() {
        return Err(GridError::TooShort { found: expected - rest.len(), expected });
    }
    // SSE2 has a vector maximum for signed lanes only, and an index has 12 bits.
    check_index(out.iter().fold(0, |highest, &index| highest.max(index as i16)) as usize, colors)
}

/// The indices of eight runs, if each is one pixel long, as in dithering and noise.
#[inline(always)]
fn single_pixels<const RUN: usize>(block: &[u8]) -> Option<[u16; 8]> {
    let runs: &[[u8; RUN]; 8] = block.as_chunks().0.try_into().ok()?;
    if RUN == 2 {
        let runs = u16x8::from_ne_bytes(block.try_into().ok()?);
        let indices: u16x8 = runs >> 8;
        return (runs & u16x8::splat(255))
            .simd_eq(u16x8::splat(1))
            .all()
            .then(|| indices.to_array());
    }
    let single = runs.iter().fold(0, |other, run| other | (run[0] ^ 1)) == 0;
    single.then(|| std::array::from_fn(|at| alphabet::number(&runs[at][1..]) as u16))
}

pub fn check_index(highest: usize, colors: usize) -> Result<(), GridError> {
    if highest > colors { Err(GridError::Index(highest)) } else { Ok(()) }
}

/// `prefix`, then `indices` as runs. A long stretch is cut into runs of 15, then its remainder.
pub fn encode<const RUN: usize, T>(prefix: &str, indices: &[T]) -> Vec<u8>
where
    T: Copy + Eq + Into<usize>,
{
    // Finding every boundary first needs no branch on the pixels.
    let mut ends = vec![0; indices.len()];
    let mut count = 0;
    for (at, pair) in indices.windows(2).enumerate() {
        ends[count] = at + 1;
        count += usize::from(pair[0] != pair[1]);
    }
    ends.truncate(count);
    ends.push(indices.len());

    let mut text = vec![0; prefix.len() + RUN * (ends.len() + indices.len() / LONGEST)];
    text[..prefix.len()].copy_from_slice(prefix.as_bytes());
    let mut runs = text[prefix.len()..].as_chunks_mut::<RUN>().0.iter_mut();
    let mut start = 0;
    for end in ends {
        while start < end
            && let Some(run) = runs.next()
        {
            let length = LONGEST.min(end - start);
            run[0] = alphabet::digit(length);
            alphabet::spell(indices[start].into(), &mut run[1..]);
            start += length;
        }
    }
    let unused = RUN * runs.len();
    text.truncate(text.len() - unused);
    text
}
