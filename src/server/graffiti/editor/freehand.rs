//! A freehand session: an editor whose canvas is composited onto a surface as the player draws.

use std::time::Duration;

use super::{GraffitiAct, has_paint};
use crate::Width;
use crate::rate::RateLimiter;
use crate::server::graffiti::library::Resume;
use crate::server::graffiti::painting::{
    CompositeQueue, Compositor, FREEHAND_PROGRESS, Scene, Site,
};
use crate::server::shared::Context;
use crate::workspace::sync::Session;

const TIME_LIMIT: Duration = Duration::from_secs(15 * 60);
/// The wait between a session's composites.
const COOLDOWN: Duration = Duration::from_millis(1500);
/// The wait once the player has had [`QUICK_COMPOSITES`] this round.
const SLOW_COOLDOWN: Duration = Duration::from_secs(10);
const QUICK_COMPOSITES: u32 = 600;

/// The state that an editor has only on a surface or a poster.
pub(super) struct Freehand {
    pub site: Site,
    /// When the session runs out of time.
    pub ends: Duration,
    /// The editor's count of changes at the last composite.
    shown_changes: u64,
    cooldown: RateLimiter,
    is_queued: bool,
}

impl Freehand {
    pub fn new(site: Site, now: Duration) -> Self {
        let ends = now + TIME_LIMIT;
        Self { site, ends, shown_changes: 0, cooldown: RateLimiter::default(), is_queued: false }
    }

    /// When the canvas may join the queue for a composite. `None` if it has no need to.
    pub fn composite_due(
        &self,
        session: &Session<GraffitiAct>,
        composites: &CompositeQueue,
    ) -> Option<Duration> {
        let is_needed = !self.is_queued
            && self.shown_changes < session.changes()
            && has_paint(session.workspace())
            && !session.is_waiting();
        is_needed.then(|| {
            let site_ready = self.site.ready_at(session.workspace().width());
            let player_ready = composites.freehand_ready_at(&self.site.ckey);
            self.cooldown.ready_at().max(site_ready).max(player_ready)
        })
    }

    pub fn queue_if_due(
        &mut self,
        session: &Session<GraffitiAct>,
        composites: &mut CompositeQueue,
        now: Duration,
    ) {
        if self.composite_due(session, composites).is_some_and(|due| due <= now) {
            self.is_queued = true;
            composites.join(&self.site.ckey, Compositor::Editor);
        }
    }

    /// Puts the canvas on the site. Returns anything that the painter should be told.
    pub fn composite(
        &mut self,
        cx: &mut Context,
        scene: &mut Scene,
        session: &Session<GraffitiAct>,
    ) -> Option<String> {
        let now = cx.now.game;
        let outcome = self.site.show(cx, scene, session.workspace().composite());
        let count = scene.composites.record(&self.site.ckey, Compositor::Editor, now);
        self.cooldown.restart(if count < QUICK_COMPOSITES { COOLDOWN } else { SLOW_COOLDOWN }, now);
        self.shown_changes = session.changes();
        self.is_queued = false;
        match (outcome.refusal, outcome.evicted.len()) {
            (Some(refusal), _) => Some(format!("Your paint isn't showing: {refusal}")),
            (None, 0) => None,
            (None, count) => Some(format!("{count} of your oldest pieces on this map made room.")),
        }
    }

    /// Makes the last composite, then charges and credits the painter if any paint is up. Returns
    /// where the piece, which is `piece_width` wide, can be resumed.
    pub fn finish(
        &mut self,
        cx: &mut Context,
        scene: &mut Scene,
        session: &Session<GraffitiAct>,
        piece_width: Width,
    ) -> Option<Resume> {
        if self.site.has_lost_poster(&scene.posters)
            || self.site.drop_loose_paint(&mut scene.map, session.workspace().width(), cx.now)
        {
            return None;
        }
        self.site.forget_refusals();
        let was_washed = self.site.has_lost_paint(&scene.map);
        if let Some(message) = self.composite(cx, scene, session)
            && !was_washed
        {
            cx.chat(&self.site.ckey, message);
        }
        if self.site.painted_places(&scene.map).is_empty() {
            return None;
        }
        if session.changes() > 0 {
            self.site.charge(cx);
        }
        self.site.credit(cx, &mut scene.map);
        self.site.to_resume(&scene.map, FREEHAND_PROGRESS, piece_width)
    }
}
