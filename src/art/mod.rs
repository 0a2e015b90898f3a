//! Arts: flattened graffiti, as it is stored and placed.

mod raster;
mod record;
#[cfg(feature = "server")]
mod unescaped;

use std::fmt;

use md5::{Digest, Md5};
use serde::{Serialize, Serializer};
#[cfg(feature = "server")]
pub(crate) use unescaped::UnescapedArt;

pub use raster::Raster;
pub use record::{ArtRecord, read_pal};

use crate::{Code, Error, Result};

/// The height of every art and piece, and the width of a tile.
pub const TILE: usize = 32;

/// How wide an art or a piece is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "32 | 64"))]
pub enum Width {
    OneTile,
    TwoTiles,
}

impl Width {
    /// The width with this many columns. Pass `None` for input that is not a whole number.
    pub fn of(columns: Option<usize>) -> Result<Self> {
        [Self::OneTile, Self::TwoTiles]
            .into_iter()
            .find(|width| Some(width.columns()) == columns)
            .ok_or_else(|| Error::new(Code::BadWidth, "the width must be the number 32 or 64"))
    }

    pub const fn columns(self) -> usize {
        match self {
            Self::OneTile => TILE,
            Self::TwoTiles => 2 * TILE,
        }
    }

    pub const fn pixels(self) -> usize {
        self.columns() * TILE
    }
}

impl Serialize for Width {
    fn serialize<S: Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
        out.serialize_u8(self.columns() as u8)
    }
}

/// One tile of pixels that are two tiles wide: the left for `side` 0, the right for 1.
pub(crate) fn tile_of<T: Copy>(wide: &[T], side: usize) -> Vec<T> {
    let rows: Vec<[T; TILE]> = wide.as_chunks().0.iter().skip(side).step_by(2).copied().collect();
    rows.into_flattened()
}

/// How much of an art's paint glows. Files call it `k`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GlowKind {
    /// No pixel glows, or there is no paint.
    None = 0,
    All = 1,
    Mixed = 2,
}

impl Serialize for GlowKind {
    fn serialize<S: Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
        out.serialize_u8(*self as u8)
    }
}

/// The md5 that names an art in files, sheets and caches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ArtHash([u8; 16]);

impl ArtHash {
    /// The md5 of `parts`, joined.
    pub(crate) fn of(parts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Self {
        let mut md5 = Md5::new();
        for part in parts {
            md5.update(part);
        }
        Self(md5.finalize().into())
    }

    /// The hash that `text` spells, in lowercase hex.
    pub fn parse(text: &str) -> Option<Self> {
        let is_digit = |byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f');
        let number = u128::from_str_radix(text, 16).ok()?;
        (text.len() == 32 && text.bytes().all(is_digit)).then_some(Self(number.to_be_bytes()))
    }
}

impl fmt::Display for ArtHash {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:032x}", u128::from_be_bytes(self.0))
    }
}

impl Serialize for ArtHash {
    fn serialize<S: Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
        out.collect_str(self)
    }
}

/// Flattened graffiti, as it is stored and placed.
// An `Art` always decodes. Its text is kept as it was read, because the hash is of that text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "GraffitiArt"))]
pub struct Art {
    /// The width in pixels, 32 or 64. The height is always 32.
    #[cfg_attr(feature = "typescript", ts(type = "number"))]
    w: Width,
    /// The palette: lowercase `#rrggbbaa` entries, joined.
    pal: String,
    /// Each pixel's 1-based palette entry, as a flat grid.
    grid: String,
    /// 1 for each glowing pixel, as a flat grid.
    glow: String,
    #[serde(skip)]
    glow_kind: GlowKind,
}

impl Art {
    /// Checks a stored art and keeps its text.
    pub fn new(record: ArtRecord) -> Result<Self> {
        let glow_kind = record.decode()?.glow_kind();
        let ArtRecord { w, pal, grid, glow } = record;
        Ok(Self { w, pal: pal.into(), grid: grid.into(), glow: glow.into(), glow_kind })
    }

    pub fn record(&self) -> ArtRecord<'_> {
        ArtRecord { w: self.w, pal: &self.pal, grid: &self.grid, glow: &self.glow }
    }

    pub fn to_raster(&self) -> Raster {
        self.record().decode().expect("an `Art` was checked when it was made")
    }

    pub fn glow_kind(&self) -> GlowKind {
        self.glow_kind
    }

    /// The length of the art's text in bytes, which a map's art budget counts.
    pub fn size(&self) -> usize {
        self.pal.len() + self.grid.len() + self.glow.len()
    }

    /// The md5 of `<w>|<pal>|<grid>|<glow>`.
    pub fn hash(&self) -> ArtHash {
        let width = self.w.columns().to_string();
        ArtHash::of([&width, "|", &self.pal, "|", &self.grid, "|", &self.glow])
    }
}
