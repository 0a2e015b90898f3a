//! How messages spell colours and pixels.

use crate::Result;
use crate::codec::{alphabet, canvas};
use crate::color::{Color, Pixel};
use crate::json::fields::{fields, must_be};

fields! {
    Color, "#rrggbb or #rrggbbaa, with an alpha above 00", |value| value.as_str()?.parse().ok();
    Pixel, "a colour, or nine characters that end 00", |value| {
        match value.as_str()? {
            text if text.len() == 9 && text.ends_with("00") => Some(Self::CLEAR),
            text => text.parse().ok().map(Color::pixel),
        }
    };
}

/// The `count` pixels that `codes` spells, each as an index of `digits` characters into `palette`.
pub fn decode_codes(
    codes: &str,
    digits: usize,
    palette: &[Pixel],
    count: usize,
) -> Result<Vec<Pixel>> {
    let values = alphabet::read(codes.as_bytes());
    let highest = alphabet::highest(&values);
    let frame = match digits {
        _ if highest == alphabet::NO_VALUE || values.len() != count.saturating_mul(digits) => None,
        // Nearly every canvas is one digit, and one check then covers every code.
        1 => (usize::from(highest) < palette.len())
            .then(|| values.iter().map(|&value| palette[usize::from(value)]).collect()),
        2..=canvas::MAX_DIGITS => {
            values.chunks(digits).map(|code| palette.get(alphabet::number(code)).copied()).collect()
        }
        _ => None,
    };
    frame.ok_or_else(|| must_be("codes", "an index into the palette for each pixel"))
}
