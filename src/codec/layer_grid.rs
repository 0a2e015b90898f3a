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
            runs::decode::<2, u8>(body, &mut indices, |index| {
                (index <= colors).then_some(index as u8)
            })?;
            Ok(indices)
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
    let indices: Vec<u8> = body.iter().map(|&character| alphabet::value(character)).collect();
    match indices.iter().fold(0, |highest, &index| index.max(highest)) {
        alphabet::NO_VALUE => Err(GridError::Character),
        highest if usize::from(highest) > colors => Err(GridError::Index(highest.into())),
        _ => Ok(indices),
    }
}

/// The canonical grid of `indices`, none past [`MAX_COLORS`]: runs only where they are shorter.
pub fn encode(indices: &[u8]) -> String {
    let mut text = runs::encode::<2, u8>("r", indices);
    if text.len() > indices.len() {
        text.clear();
        text.push(b'f');
        text.extend(indices.iter().map(|&index| alphabet::digit(index.into())));
    }
    into_ascii(text)
}
