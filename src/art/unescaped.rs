//! Writing an art quickly. A checked art has nothing to escape, so its text is copied as it is.

use serde::{Serialize, Serializer};

use super::{Art, ArtRecord, Width};
use crate::json::Unescaped;

/// An art's fields. Only [`crate::json`] writes these as text; other serialisers see bytes.
#[derive(Serialize)]
pub(crate) struct UnescapedArt<'a> {
    w: Width,
    pal: Unescaped<'a>,
    grid: Unescaped<'a>,
    glow: Unescaped<'a>,
}

impl<'a> UnescapedArt<'a> {
    pub fn of(art: &'a Art) -> Self {
        let ArtRecord { w, pal, grid, glow } = art.record();
        Self { w, pal: Unescaped(pal), grid: Unescaped(grid), glow: Unescaped(glow) }
    }

    /// For `#[serde(serialize_with)]`.
    pub fn write<S: Serializer>(art: &'a Art, out: S) -> Result<S::Ok, S::Error> {
        Self::of(art).serialize(out)
    }
}
