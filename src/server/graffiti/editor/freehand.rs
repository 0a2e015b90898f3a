//! A freehand session: an editor whose canvas is composited onto a surface as the player draws.

use std::time::Duration;

use super::{GraffitiEditor, has_paint};
use crate::Width;
use crate::rate::RateLimiter;
use crate::server::graffiti::library::Resume;
use crate::server::graffiti::painting::{
    CompositeQueue, Compositor, FREEHAND_PROGRESS, PaintEnv, Site,
};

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
}

/// In the studio, none of these does anything.
impl GraffitiEditor {
    /// When the canvas may join the queue for a composite. `None` if it has no need to.
    pub(super) fn composite_due(&self, composites: &CompositeQueue) -> Option<Duration> {
        let freehand = self.freehand.as_ref()?;
        let workspace = self.session.workspace();
        let is_needed = !freehand.is_queued
            && freehand.shown_changes < self.session.changes()
            && has_paint(workspace)
            && !self.session.is_waiting();
        is_needed.then(|| {
            let site_ready = freehand.site.ready_at(workspace.width());
            let player_ready = composites.freehand_ready_at(&self.ckey);
            freehand.cooldown.ready_at().max(site_ready).max(player_ready)
        })
    }

    pub(super) fn queue_composite_if_due(&mut self, env: &mut PaintEnv) {
        if self.composite_due(env.composites).is_some_and(|due| due <= env.cx.now.game)
            && let Some(freehand) = &mut self.freehand
        {
            freehand.is_queued = true;
            env.composites.waiting.join((self.ckey.clone(), Compositor::Editor));
        }
    }

    /// Makes the composite that the editor has queued for.
    pub fn composite(&mut self, env: &mut PaintEnv) {
        if let Some(notice) = self.show_canvas(env) {
            self.notices.notify(notice);
            self.update(env);
        }
    }

    /// Puts the canvas on the site. Returns anything that the painter should be told.
    fn show_canvas(&mut self, env: &mut PaintEnv) -> Option<String> {
        let freehand = self.freehand.as_mut()?;
        let now = env.cx.now.game;
        let outcome = freehand.site.show(env, self.session.workspace().composite());
        let count = env.composites.record(&self.ckey, Compositor::Editor, now);
        let wait = if count < QUICK_COMPOSITES { COOLDOWN } else { SLOW_COOLDOWN };
        freehand.cooldown.restart(wait, now);
        freehand.shown_changes = self.session.changes();
        freehand.is_queued = false;
        match (outcome.refusal, outcome.evicted.len()) {
            (Some(refusal), _) => Some(format!("Your paint isn't showing: {refusal}")),
            (None, 0) => None,
            (None, count) => Some(format!("{count} of your oldest pieces on this map made room.")),
        }
    }

    /// Makes the last composite, then charges and credits the painter if any paint is up. Returns
    /// where the piece, which is `width` wide, can be resumed.
    pub(super) fn finish_freehand(&mut self, env: &mut PaintEnv, width: Width) -> Option<Resume> {
        let site = &mut self.freehand.as_mut()?.site;
        if site.has_lost_poster(env.posters)
            || site.drop_loose_paint(env.map, self.session.workspace().width(), env.cx.now)
        {
            return None;
        }
        site.forget_refusals();
        let was_washed = site.has_lost_paint(env.map);
        if let Some(message) = self.show_canvas(env)
            && !was_washed
        {
            env.cx.chat(&self.ckey, message);
        }
        let site = self.site().filter(|site| !site.painted_places(env.map).is_empty())?;
        if self.session.changes() > 0 {
            site.charge(env.cx);
        }
        site.credit(env);
        site.to_resume(env.map, FREEHAND_PROGRESS, width)
    }
}
