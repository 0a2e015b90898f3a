//! The arts on one spot, and what they look like together.

use std::sync::{Arc, OnceLock};

use crate::calls::HashedArt;
use crate::server::protocol::{Appearance, Composite, Spot};
use crate::{Raster, Width};

/// The most pieces that one spot shows.
pub const STACK_CAP: usize = 5;

impl Composite {
    /// Merges one-tile arts, bottom first. The composite of a single art keeps that art's hash.
    ///
    /// # Panics
    /// If an art is two tiles wide.
    pub fn of(arts: &[Arc<HashedArt>]) -> Self {
        let raster = merge(arts);
        let appearance = match arts {
            [art] => Appearance::from(&**art),
            _ => Appearance { key: raster.to_art().hash(), glow: raster.glow_kind() },
        };
        Self { appearance, raster }
    }
}

fn merge(arts: &[Arc<HashedArt>]) -> Raster {
    let mut rasters = arts.iter().map(|art| art.art.to_raster());
    let mut merged = rasters.next().unwrap_or_else(|| Raster::blank(Width::OneTile));
    assert!(merged.width() == Width::OneTile);
    for top in rasters {
        merged.merge(&top).expect("placed art is one tile wide");
    }
    merged
}

/// The arts on one spot at one moment.
///
/// A stack never changes, so the store's thread can share it. The first thread to merge the arts
/// caches the appearance for both.
#[derive(Debug)]
pub struct Stack {
    pub spot: Spot,
    /// Bottom first.
    pub arts: Box<[Arc<HashedArt>]>,
    appearance: OnceLock<Appearance>,
}

impl Stack {
    pub(crate) fn new(spot: Spot, arts: Box<[Arc<HashedArt>]>) -> Self {
        let appearance = match &*arts {
            [art] => Appearance::from(&**art).into(),
            _ => OnceLock::new(),
        };
        Self { spot, arts, appearance }
    }

    /// The composite's hash and glow kind. The first call merges the arts.
    pub fn appearance(&self) -> Appearance {
        *self.appearance.get_or_init(|| Composite::of(&self.arts).appearance)
    }

    pub fn composite(&self) -> Composite {
        if let Some(&appearance) = self.appearance.get() {
            return Composite { appearance, raster: merge(&self.arts) };
        }
        let composite = Composite::of(&self.arts);
        self.appearance.get_or_init(|| composite.appearance);
        composite
    }

    /// Whether a lower piece paints some pixel that the top one leaves bare.
    pub(crate) fn older_paint_shows(&self) -> bool {
        let [lower @ .., top] = &*self.arts else { return false };
        let lower = merge(lower);
        let top = top.art.to_raster();
        let mut pairs = lower.pixels().iter().zip(top.pixels());
        pairs.any(|(under, over)| under.is_painted() && !over.is_painted())
    }
}
