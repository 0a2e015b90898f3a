//! Putting paint on things: cans, posters, paint jobs, and what jobs share with freehand sessions.

mod can;
mod can_act;
mod can_data;
mod composites;
mod job;
mod poster;
mod site;
mod strips;
mod transfer;

pub(super) use can::{Armed, Cans, Tab};
pub(super) use can_act::CanAct;
#[cfg(feature = "typescript")]
pub(super) use can_data::{CanData, CanStaticData};
pub(super) use composites::{CompositeQueue, Compositor};
pub(super) use job::{JobPlan, PaintJobs};
pub(super) use poster::{PosterFace, Posters};
pub(super) use site::{FREEHAND_PROGRESS, Site, SiteKind, painter_problem, tiles};

use super::GraffitiRequest;
use super::library::Libraries;
use super::map::RoundMap;
use crate::Raster;
use crate::server::shared::Context;

/// The colours that every graffiti editor offers.
pub(super) const DEFAULT_PALETTE: [&str; 47] = [
    "#000000", "#181425", "#262b44", "#3a4466", "#5a6988", "#8b9bb4", "#c0cbdc", "#ffffff",
    "#a22633", "#e43b44", "#ff0044", "#f77622", "#feae34", "#fee761", "#63c74d", "#3e8948",
    "#265c42", "#193c3e", "#124e89", "#0099db", "#2ce8f5", "#68386c", "#b55088", "#f6757a",
    "#3e2731", "#be4a2f", "#d77643", "#ead4aa", "#e4a672", "#b86f50", "#733e39", "#e8b796",
    "#c28569", "#ffcd75", "#eec39a", "#a7f070", "#73eff7", "#cbdbfc", "#d77bba", "#ff3131",
    "#ff5f1f", "#ffff33", "#39ff14", "#0ff0fc", "#1f51ff", "#9d00ff", "#ff10f0",
];

/// Everything that paint jobs, editors and admins act on, borrowed for one call.
pub(in crate::server) struct PaintEnv<'a> {
    pub cx: &'a mut Context,
    pub map: &'a mut RoundMap,
    pub libraries: &'a mut Libraries,
    pub posters: &'a mut Posters,
    pub cans: &'a mut Cans,
    pub composites: &'a mut CompositeQueue,
    pub requests: &'a mut Vec<GraffitiRequest>,
}

impl PaintEnv<'_> {
    /// Queues the map's file work, behind the work that the libraries have asked for so far.
    pub fn queue(&mut self, request: Option<GraffitiRequest>) {
        self.queue_library_requests();
        self.requests.extend(request);
    }

    pub fn queue_library_requests(&mut self) {
        let requests = self.libraries.take_requests();
        self.requests.extend(requests.into_iter().map(GraffitiRequest::Library));
    }
}

/// What becomes of the piece when an editor or a paint job ends early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PieceFate {
    /// The paint stays up, and the piece goes in the Unfinished slot.
    Kept,
    /// An admin has deleted it, so nothing is kept.
    Deleted,
}

fn has_paint(raster: &Raster) -> bool {
    raster.pixels().iter().any(|pixel| pixel.is_painted())
}
