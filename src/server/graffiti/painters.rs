//! What editors and paint jobs have in common: timers, checks and composites.

use std::collections::BTreeSet;
use std::time::Duration;

use super::editor::Editors;
use super::painting::{Compositor, PaintJobs, Scene};
use crate::server::protocol::{Ckey, Handle, PainterStatus};
use crate::server::shared::Context;

/// Everyone who is painting. Players are taken in ckey order, so that a round replays the same way.
#[derive(Default)]
pub(super) struct Painters {
    pub editors: Editors,
    pub jobs: PaintJobs,
}

impl Painters {
    /// Ends the open editor or paint job `handle` if it cannot go on.
    pub fn check(
        &mut self,
        cx: &mut Context,
        scene: &mut Scene,
        ckey: &Ckey,
        handle: Handle,
        status: &PainterStatus,
    ) {
        if self.editors.has_open(ckey, handle) {
            self.editors.review(cx, scene, ckey, Some(status));
        } else if self.jobs.has_handle(ckey, handle) {
            self.jobs.review(cx, scene, ckey, Some(status));
        }
    }

    /// Ends every freehand session and paint job whose surface, paint or poster has gone.
    pub fn review_all(&mut self, cx: &mut Context, scene: &mut Scene) {
        let painters = self.editors.painters().chain(self.jobs.painters());
        for ckey in painters.cloned().collect::<BTreeSet<_>>() {
            self.editors.review(cx, scene, &ckey, None);
            self.jobs.review(cx, scene, &ckey, None);
        }
    }

    /// When each editor's and paint job's timer next has work.
    pub fn deadlines(
        &self,
        now: Duration,
        scene: &Scene,
    ) -> impl Iterator<Item = (&Ckey, Duration)> {
        self.editors.deadlines(now, scene).chain(self.jobs.deadlines())
    }

    pub fn run_timers(&mut self, cx: &mut Context, scene: &mut Scene) {
        let now = cx.now.game;
        let due = self.deadlines(now, scene).filter(|&(_, due)| due <= now);
        for ckey in due.map(|(ckey, _)| ckey.clone()).collect::<BTreeSet<_>>() {
            self.editors.run_timer(cx, scene, &ckey);
            self.jobs.run_timer(cx, scene, &ckey);
        }
    }

    /// Makes the composite at the front of the queue, if the share has room.
    pub fn composite_next(&mut self, cx: &mut Context, scene: &mut Scene) {
        match scene.composites.next(cx.now.game) {
            Some((ckey, Compositor::Editor)) => self.editors.composite(cx, scene, &ckey),
            Some((ckey, Compositor::Job)) => self.jobs.composite(cx, scene, &ckey),
            None => {}
        }
    }
}
