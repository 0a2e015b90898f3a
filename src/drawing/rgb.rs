//! Opaque colours, and the two ways that one multiplies another.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize, Serializer};

use crate::color::{Color, Pixel};
use crate::json::Value;
use crate::json::fields::Field;
use crate::{Code, Error};

/// An opaque colour. Its text is `#rrggbb`, read in any case and written in lowercase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const WHITE: Self = Self([u8::MAX; 3]);

    /// The colour of `pixel`, whatever its alpha, if it is painted.
    pub fn of(pixel: Pixel) -> Option<Self> {
        let [red, green, blue, _] = pixel.rgba();
        pixel.is_painted().then_some(Self([red, green, blue]))
    }

    pub const fn pixel(self) -> Pixel {
        let [red, green, blue] = self.0;
        Pixel::from_rgba([red, green, blue, u8::MAX])
    }

    /// The product of two colours, rounded to the nearest. Tints and blend modes use this.
    pub fn tinted(self, by: Self) -> Self {
        self.multiplied(by, 127)
    }

    /// The product, rounded down. This is how a sprite's shade takes a hair or mutant colour.
    pub fn shaded(self, by: Self) -> Self {
        self.multiplied(by, 0)
    }

    fn multiplied(self, by: Self, bias: u16) -> Self {
        let product = |at: usize| (u16::from(self.0[at]) * u16::from(by.0[at]) + bias) / 255;
        Self(std::array::from_fn(|at| product(at) as u8))
    }
}

/// The colour without its alpha.
impl From<Color> for Rgb {
    fn from(color: Color) -> Self {
        let [red, green, blue, _] = color.pixel().rgba();
        Self([red, green, blue])
    }
}

impl From<Rgb> for Color {
    fn from(color: Rgb) -> Self {
        Self::from_rgba(color.pixel().rgba()).expect("it is opaque")
    }
}

impl FromStr for Rgb {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.parse::<Color>() {
            Ok(color) if text.len() == "#rrggbb".len() => Ok(color.into()),
            _ => Err(Error::new(Code::BadColor, "a colour is # and 6 hex digits")),
        }
    }
}

impl Field<'_> for Rgb {
    const WANTED: &'static str = "# and 6 hex digits";

    fn read(value: &Value) -> Option<Self> {
        value.as_str()?.parse().ok()
    }
}

impl TryFrom<String> for Rgb {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        text.parse()
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        Color::from(*self).fmt(out)
    }
}

impl Serialize for Rgb {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        Color::from(*self).serialize(out)
    }
}
