//! A layer's grid: `r` and runs, or `f` and one character for each pixel.
//!
//! Index 0 is clear, and index i is palette entry i - 1.

use std::cmp::Ordering;

use super::{GridError, alphabet, into_ascii, runs};

/// The largest palette that a layer grid can index.
pub const MAX_COLORS: usize = 63;

/// The indices in `text`, a grid of `pixels` pixels for a palette of `colors` entries.
pub fn decode(text: &[u8], colors: usize, pixels: usize) -> Result<Vec<u8>, GridError> {
    let colors = colors.min(MAX_COLORS);
    match text {
        [b'r', body @ ..] if body.len() > pixels => {
            Err(GridError::Prefix("f when runs are longer"))
        }
        [b'r', body @ ..] => {
            let mut indices = vec![0; pixels];
            runs::decode::<2>(body, colors, &mut indices)?;
            Ok(indices.into_iter().map(|index| index as u8).collect())
        }
        [b'f', body @ ..] => match body.len().cmp(&pixels) {
            Ordering::Less => Err(GridError::TooShort { found: body.len(), expected: pixels }),
            Ordering::Greater => Err(GridError::TooLong(pixels)),
            Ordering::Equal => decode_plain(body, colors),
        },
        _ => Err(GridError::Prefix("r or f")),
    }
}

fn decode_plain(body: &[u8], colors: usize) -> Result<Vec<u8>, GridError> {
    let indices = alphabet::read(body);
    match alphabet::highest(&indices) {
        alphabet::NO_VALUE => Err(GridError::Character),
        highest => runs::check_index(highest.into(), colors).map(|()| indices),
    }
}

/// The canonical grid of `indices`, which are at most [`MAX_COLORS`]. It uses runs only if they
/// are shorter than the plain form.
pub fn encode(indices: &[u8]) -> String {
    let is_shorter = |runs: usize| 2 * runs < indices.len();
    // Each change of index starts a run, so counting changes rules out noise without encoding it.
    let changes = indices.iter().zip(indices.iter().skip(1)).filter(|(one, next)| one != next);
    if is_shorter(changes.count()) {
        let text = runs::encode::<2, u8>("r", indices);
        if is_shorter(text.len() / 2) {
            return into_ascii(text);
        }
    }
    let digits = indices.iter().map(|&index| alphabet::digit(index.into()));
    into_ascii(std::iter::once(b'f').chain(digits).collect())
}
