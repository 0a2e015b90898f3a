//! The graffiti half of the server.
//!
//! From the bottom up: `map` and `library` hold the paint and the saved pieces. `painting` has cans,
//! posters and paint jobs, `editor` has the studio and freehand sessions, and `moderation` is for
//! admins. [`GraffitiServer`] owns all of these, and `call` passes each event to those it concerns.

mod call;
mod click;
mod editor;
pub mod library;
pub mod map;
pub mod moderation;
mod painters;
mod painting;
mod request;

use std::collections::BTreeMap;
use std::time::Duration;

pub(super) use call::GraffitiCall;
use library::Libraries;
use map::{Registry, RoundMap};
use moderation::Manager;
use painters::Painters;
use painting::{Cans, CompositeQueue, PaintEnv, Posters};
pub use request::{DeletedPiece, GraffitiReply, GraffitiRequest, Purge, PurgeReport};

use super::protocol::MapFacts;
use super::shared::{Context, TickGate};

/// One round's graffiti.
pub struct GraffitiServer {
    map: RoundMap,
    pub libraries: Libraries,
    posters: Posters,
    cans: Cans,
    composites: CompositeQueue,
    painters: Painters,
    manager: Manager,
    timers: TickGate,
}

impl GraffitiServer {
    pub(super) fn new(map: MapFacts, seed: u64) -> Self {
        Self {
            map: RoundMap::new(map, seed),
            libraries: Libraries::default(),
            posters: Posters::default(),
            cans: Cans::default(),
            composites: CompositeQueue::default(),
            painters: Painters::default(),
            manager: Manager::default(),
            timers: TickGate::default(),
        }
    }

    /// Borrows every part for one call, whose file work goes in `requests`.
    pub(super) fn call<'a>(
        &'a mut self,
        cx: &'a mut Context,
        requests: &'a mut Vec<GraffitiRequest>,
    ) -> GraffitiCall<'a> {
        let Self { map, libraries, posters, cans, composites, .. } = self;
        GraffitiCall {
            env: PaintEnv { cx, map, libraries, posters, cans, composites, requests },
            painters: &mut self.painters,
            manager: &mut self.manager,
            timers: &mut self.timers,
        }
    }

    pub(super) fn next_deadline(&self, cx: &Context) -> Option<Duration> {
        let now = cx.now.game;
        let composite = self.composites.waiting.deadline(now);
        if self.map.backlog() > 0 || composite == Some(now) {
            return Some(now);
        }
        let painters = self.painters.deadlines(now, &self.composites).map(|(_, due)| due);
        let saves = [self.map.registry.save_deadline(), self.libraries.next_deadline()];
        let timer = painters.chain(saves.into_iter().flatten()).min();
        timer.map(|due| self.timers.delay(due)).into_iter().chain(composite).min()
    }

    pub fn registry(&self) -> &Registry {
        &self.map.registry
    }

    /// How many of each kind of thing the round holds, so that tests can look for leaks.
    pub fn census(&self) -> BTreeMap<&'static str, usize> {
        let Self { map, libraries, posters, cans, composites, painters, .. } = self;
        BTreeMap::from([
            ("accounts", painters.connected.len()),
            ("editors", painters.editors.open.len() + painters.editors.closing.len()),
            ("jobs", painters.jobs.painters().count()),
            ("cans", cans.settings.len()),
            ("posters", posters.len()),
            ("libraries", libraries.count()),
            ("templates", map.world.template_count()),
            ("waiting", composites.waiting.len() + libraries.pending_writes.len() + map.backlog()),
        ])
    }
}

/// Shows `visitor` the types of the can's and the editor's window data.
#[cfg(feature = "typescript")]
pub fn visit_graffiti_types(visitor: &mut impl ts_rs::TypeVisitor) {
    visitor.visit::<painting::CanData>();
    visitor.visit::<painting::CanStaticData>();
    visitor.visit::<super::shared::EditorFields>();
    visitor.visit::<editor::EditorStaticData>();
    visitor.visit::<crate::workspace::sync::Update<editor::PieceStatus>>();
}
