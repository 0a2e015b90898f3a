//! Colours: how they are stored, drawn and blended.

mod blend;
mod hex;
mod palette;

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

pub use blend::paint_over;
pub use palette::first_use_palette;
pub(crate) use palette::{pack_palette, packed_entries};

use crate::{Code, Error};

/// The real alpha of opaque paint: a wall always shows through by a fifth.
pub const ALPHA_CEILING: u8 = 204;
/// The faintest paint a player can choose.
pub const ALPHA_FLOOR: u8 = 51;
/// The stored alpha that marks paint as opaque.
const OPAQUE: u8 = 255;

/// A stored pixel: red in the low byte, alpha in the high one, not premultiplied.
///
/// Alpha 255 marks opaque paint, which hides the paint beneath it. An art saved before
/// [`ALPHA_CEILING`] was introduced may hold any alpha.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Pixel(u32);

impl Pixel {
    /// No paint. This is the only pixel whose alpha is 0.
    pub const CLEAR: Self = Self(0);

    /// The pixel with these channels; [`Pixel::CLEAR`] if the alpha is 0.
    pub const fn from_rgba(rgba: [u8; 4]) -> Self {
        if rgba[3] == 0 { Self::CLEAR } else { Self(u32::from_le_bytes(rgba)) }
    }

    /// The channels, with the alpha as stored.
    pub const fn rgba(self) -> [u8; 4] {
        self.0.to_le_bytes()
    }

    pub const fn is_painted(self) -> bool {
        self.0 != 0
    }

    /// The channels to draw.
    pub const fn drawn(self, mode: AlphaMode) -> [u8; 4] {
        let [red, green, blue, alpha] = self.rgba();
        let alpha = match mode {
            AlphaMode::Shown => SHOWN_ALPHAS[alpha as usize],
            AlphaMode::Placed if alpha > ALPHA_CEILING => ALPHA_CEILING,
            AlphaMode::Placed => alpha,
        };
        [red, green, blue, alpha]
    }
}

impl From<Pixel> for u32 {
    fn from(pixel: Pixel) -> Self {
        pixel.0
    }
}

/// Lowercase `#rrggbbaa`.
impl fmt::Display for Pixel {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(crate::codec::ascii(&hex::write(*self)))
    }
}

impl fmt::Debug for Pixel {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl Serialize for Pixel {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(crate::codec::ascii(&hex::write(*self)))
    }
}

/// Which alpha a pixel is drawn with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AlphaMode {
    /// In a window. Alpha is scaled so that opaque paint looks solid.
    Shown,
    /// On the map. Alpha is capped at [`ALPHA_CEILING`].
    Placed,
}

/// The alpha that a window draws for a stored alpha. It is a float because a window's alpha slider
/// passes fractions. NaN stays NaN.
pub const fn shown_alpha(alpha: f64) -> f64 {
    let shown = (alpha * 255.0 / ALPHA_CEILING as f64 + 0.5).floor();
    if shown > 255.0 { 255.0 } else { shown }
}

const SHOWN_ALPHAS: [u8; 256] = {
    let mut table = [0; 256];
    let mut alpha = 0;
    while alpha < table.len() {
        table[alpha] = shown_alpha(alpha as f64) as u8;
        alpha += 1;
    }
    table
};

/// A colour a player can paint with: opaque, or with an alpha from the floor to under the ceiling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Color(Pixel);

impl Color {
    /// The nearest colour to these channels; `None` if the alpha is 0.
    pub const fn from_rgba([red, green, blue, alpha]: [u8; 4]) -> Option<Self> {
        let alpha = match alpha {
            0 => return None,
            1..ALPHA_FLOOR => ALPHA_FLOOR,
            ALPHA_CEILING.. => OPAQUE,
            _ => alpha,
        };
        Some(Self(Pixel::from_rgba([red, green, blue, alpha])))
    }

    /// The colour that a window draws most like these channels; `None` if clear is nearer.
    pub const fn from_shown([red, green, blue, alpha]: [u8; 4]) -> Option<Self> {
        let alpha = ((alpha as u32 * ALPHA_CEILING as u32 + 127) / 255) as u8;
        Self::from_rgba([red, green, blue, if alpha <= ALPHA_FLOOR / 2 { 0 } else { alpha }])
    }

    pub const fn pixel(self) -> Pixel {
        self.0
    }

    fn with_text<T>(self, take: impl FnOnce(&str) -> T) -> T {
        let length = if self.0.rgba()[3] == OPAQUE { 7 } else { 9 };
        take(crate::codec::ascii(&hex::write(self.0)[..length]))
    }
}

/// Reads `#rrggbb` or `#rrggbbaa`, in either case.
impl FromStr for Color {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let rgba = hex::read_any_case(text.as_bytes())
            .ok_or_else(|| Error::new(Code::BadColor, "a colour is # and 6 or 8 hex digits"))?;
        Self::from_rgba(rgba)
            .ok_or_else(|| Error::new(Code::BadColor, "a colour with alpha 00 paints nothing"))
    }
}

/// The canonical text: lowercase, and `#rrggbb` when opaque.
impl fmt::Display for Color {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.with_text(|text| out.write_str(text))
    }
}

impl Serialize for Color {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        self.with_text(|text| out.serialize_str(text))
    }
}
