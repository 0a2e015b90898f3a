//! What editors and paint jobs have in common: timers, checks and composites.

use std::collections::BTreeSet;
use std::time::Duration;

use foldhash::HashMap;

use super::editor::Editors;
use super::painting::{CompositeQueue, Compositor, PaintEnv, PaintJobs};
use crate::rate::RateLimiter;
use crate::server::protocol::{Ckey, Handle, PainterStatus};

/// Everyone who may paint, and their work. Players are taken in ckey order, so that a round replays
/// the same way.
#[derive(Default)]
pub(super) struct Painters {
    pub connected: BTreeSet<Ckey>,
    /// Kept for the round, so that reconnecting does not reset them.
    pub click_cooldowns: HashMap<Ckey, RateLimiter>,
    pub editors: Editors,
    pub jobs: PaintJobs,
}

impl Painters {
    /// Ends the open editor or paint job `handle` if it cannot go on.
    pub fn check(
        &mut self,
        env: &mut PaintEnv,
        ckey: &Ckey,
        handle: Handle,
        status: &PainterStatus,
    ) {
        if self.editors.has_open(ckey, handle) {
            self.editors.review(env, ckey, Some(status));
        } else if self.jobs.has_handle(ckey, handle) {
            self.jobs.review(env, ckey, Some(status));
        }
    }

    /// Ends every freehand session and paint job whose surface, paint or poster has gone.
    pub fn review_all(&mut self, env: &mut PaintEnv) {
        let painters = self.editors.open.keys().chain(self.jobs.painters());
        for ckey in painters.cloned().collect::<BTreeSet<_>>() {
            self.editors.review(env, &ckey, None);
            self.jobs.review(env, &ckey, None);
        }
    }

    /// When each editor's and paint job's timer next has work.
    pub fn deadlines(
        &self,
        now: Duration,
        composites: &CompositeQueue,
    ) -> impl Iterator<Item = (&Ckey, Duration)> {
        self.editors.deadlines(now, composites).chain(self.jobs.deadlines())
    }

    pub fn run_timers(&mut self, env: &mut PaintEnv) {
        let now = env.cx.now.game;
        let due = self.deadlines(now, env.composites).filter(|&(_, due)| due <= now);
        for ckey in due.map(|(ckey, _)| ckey.clone()).collect::<BTreeSet<_>>() {
            self.editors.run_timer(env, &ckey);
            self.jobs.run_timer(env, &ckey);
        }
    }

    /// Makes the composite at the front of the queue, if the share has room.
    pub fn composite_next(&mut self, env: &mut PaintEnv) {
        match env.composites.waiting.next(env.cx.now.game) {
            Some((ckey, Compositor::Editor)) => {
                if let Some(editor) = self.editors.open.get_mut(&ckey) {
                    editor.composite(env);
                }
            }
            Some((ckey, Compositor::Job)) => self.jobs.composite(env, &ckey),
            None => {}
        }
    }
}
