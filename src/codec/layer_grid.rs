//! A layer's grid: `r` and runs, or `f` and a character a pixel.
//!
//! Index 0 is clear, and index i is palette entry i - 1.

use std::cmp::Ordering;

use super::{GridError, alphabet, into_ascii, runs};

/// The largest palette that a layer grid can index.
pub const MAX_COLORS: usize = 63;

/// The `pixels` indices of `text`, a grid over `colors` entries (at most [`MAX_COLORS`]).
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

/// The canonical grid of `indices`, none past [`MAX_COLORS`]: runs only where they are shorter.
pub fn encode(indices: &[u8]) -> String {
    let fits = |runs: usize| 2 * runs < indices.len();
    // Long stretches are cut into more runs, so this count is a floor. It spares noise the encoding.
    let changes = indices.iter().zip(indices.iter().skip(1)).filter(|(one, next)| one != next);
    let runs = fits(changes.count()).then(|| runs::encode::<2, u8>("r", indices));
    into_ascii(runs.filter(|text| fits(text.len() / 2)).unwrap_or_else(|| {
        let digits = indices.iter().map(|&index| alphabet::digit(index.into()));
        std::iter::once(b'f').chain(digits).collect()
    }))
}
