//! Run-length coding, shared by layer grids and flat grids.
//!
//! A run is a length from `1` to `f`, then an index. `RUN` is its size in characters: 2 or 3.

use super::alphabet;
use crate::{Code, Error};

const LONGEST: usize = 15;

/// Why a grid does not decode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GridError {
    /// The text starts with something other than this.
    #[error("it must start with {0}")]
    Prefix(&'static str),
    /// The text stops inside a run.
    #[error("it ends in the middle of a run")]
    PartialRun,
    /// A run's first character is not a length.
    #[error("a run's length is not 1-9 or a-f")]
    RunLength,
    /// An index has a character outside the alphabet.
    #[error("it has a character outside 0-9, a-z, A-Z, - and _")]
    Character,
    /// An index names no palette entry.
    #[error("it uses colour {0}, which is past the end of the palette")]
    Index(usize),
    /// The pixels run past the end of the canvas, which has this many.
    #[error("it holds more than {0} pixels")]
    TooLong(usize),
    /// The pixels stop before the end of the canvas.
    #[error("it holds {found} pixels, not {expected}")]
    TooShort {
        /// The grid's pixels.
        found: usize,
        /// The canvas's.
        expected: usize,
    },
}

impl From<GridError> for Error {
    fn from(cause: GridError) -> Self {
        Self::new(Code::BadGrid, cause)
    }
}

/// Fills `out` from `body`, turning each index into a value by `lookup`. Takes split runs.
#[inline]
pub fn decode<const RUN: usize, T: Copy>(
    body: &[u8],
    out: &mut [T],
    lookup: impl Fn(usize) -> Option<T>,
) -> Result<(), GridError> {
    let (runs, []) = body.as_chunks::<RUN>() else { return Err(GridError::PartialRun) };
    let expected = out.len();
    let mut rest = out;
    for run in runs {
        let length = usize::from(alphabet::value(run[0]));
        if !(1..=LONGEST).contains(&length) {
            return Err(GridError::RunLength);
        }
        let index = alphabet::number(&run[1..]).ok_or(GridError::Character)?;
        let value = lookup(index).ok_or(GridError::Index(index))?;
        // Writing a whole block and letting later runs overwrite the excess needs no branch on
        // the length, which noisy art would mispredict.
        match rest.first_chunk_mut() {
            Some(block) => *block = [value; LONGEST + 1],
            None => rest.get_mut(..length).ok_or(GridError::TooLong(expected))?.fill(value),
        }
        rest = &mut rest[length..];
    }
    match rest.len() {
        0 => Ok(()),
        missing => Err(GridError::TooShort { found: expected - missing, expected }),
    }
}

/// `prefix`, then `indices` as greedy runs: cut 15 at a time, the remainder last.
#[inline]
pub fn encode<const RUN: usize, T: Copy + Eq + Into<usize>>(
    prefix: &str,
    indices: &[T],
) -> Vec<u8> {
    let mut text = vec![0; prefix.len() + RUN * indices.len()];
    text[..prefix.len()].copy_from_slice(prefix.as_bytes());
    let runs = text[prefix.len()..].as_chunks_mut::<RUN>().0;
    let mut count = 0;
    let mut rest = indices;
    while let [first, tail @ ..] = rest {
        let length = 1 + tail.iter().take(LONGEST - 1).take_while(|&next| next == first).count();
        runs[count][0] = alphabet::digit(length);
        alphabet::spell((*first).into(), &mut runs[count][1..]);
        count += 1;
        rest = &rest[length..];
    }
    text.truncate(prefix.len() + RUN * count);
    text
}
