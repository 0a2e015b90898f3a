//! Putting paint on things: cans, posters, paint jobs, and what jobs share with freehand sessions.

mod can;
mod composites;
mod job;
mod palette;
mod poster;
mod site;
mod strips;

pub(super) use can::{Armed, CanAct, Cans, Tab};
#[cfg(feature = "typescript")]
pub(super) use can::{CanData, CanStaticData};
pub(super) use composites::{CompositeQueue, Compositor};
pub(super) use job::{JobPlan, PaintJobs};
pub(super) use palette::DEFAULT_PALETTE;
pub(super) use poster::{PosterFace, Posters};
pub(super) use site::{FREEHAND_PROGRESS, Site, SiteKind, painter_problem, tiles};

use super::library::Libraries;
use super::map::RoundMap;
use crate::Raster;
use crate::server::protocol::Ckey;
use crate::server::shared::Context;

/// Everything that paint jobs and editors act on.
pub(crate) struct Scene {
    pub map: RoundMap,
    pub posters: Posters,
    pub libraries: Libraries,
    pub cans: Cans,
    pub composites: CompositeQueue,
}

impl Scene {
    pub fn new(map: RoundMap) -> Self {
        Self {
            map,
            posters: Posters::default(),
            libraries: Libraries::default(),
            cans: Cans::default(),
            composites: CompositeQueue::default(),
        }
    }

    /// Updates those of a player's can windows that are out of date.
    pub fn refresh_cans(&mut self, cx: &mut Context, ckey: &Ckey) {
        self.cans.refresh(cx, &self.libraries, ckey);
    }
}

/// What becomes of the piece when an editor or a paint job ends early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PieceFate {
    /// Its paint stays up, and the piece goes in the Unfinished slot.
    Kept,
    /// An admin has deleted it, so nothing is kept.
    Deleted,
}

fn has_paint(raster: &Raster) -> bool {
    raster.pixels().iter().any(|pixel| pixel.is_painted())
}
