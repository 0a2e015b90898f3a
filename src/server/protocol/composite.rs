//! The merged pixels of a spot or a poster, as an effect carries them to the icon writer.

use crate::Raster;
use crate::art::{ArtHash, GlowKind};
use crate::calls::HashedArt;

/// How sheets and icons name a composite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Appearance {
    /// The composite's art hash, which is its icon state.
    pub key: ArtHash,
    /// How much of the paint glows. Mixed paint has a mask too, in the state `<key>_g`.
    pub glow: GlowKind,
}

impl From<&HashedArt> for Appearance {
    fn from(art: &HashedArt) -> Self {
        Self { key: art.hash, glow: art.k }
    }
}

/// One tile's merged pixels, with their name.
#[derive(Clone, Debug)]
pub struct Composite {
    pub appearance: Appearance,
    /// The pixels, one tile wide.
    pub raster: Raster,
}
