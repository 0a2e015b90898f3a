//! Paint jobs: a saved piece sprayed on in strips, during one of the host's timed actions.

use std::collections::BTreeMap;
use std::time::Duration;

use super::{Armed, Compositor, PaintEnv, PieceFate, Site, has_paint, painter_problem, strips};
use crate::server::graffiti::library::{Library, UnfinishedChange};
use crate::server::protocol::{Ckey, Effect, GraffitiEffect, Handle, PainterStatus};
use crate::{Piece, Raster};

const BASE_SECONDS: f64 = 8.0;
const SECONDS_PER_PIXEL: f64 = 0.05;

/// What a paint job sprays, and where.
pub(crate) struct JobPlan {
    pub site: Site,
    piece: Piece,
    /// The strips that an earlier job has already revealed and paid for.
    resumed_strips: usize,
    is_from_unfinished: bool,
}

impl JobPlan {
    pub fn new(site: Site, piece: Piece, resumed_strips: usize, is_from_unfinished: bool) -> Self {
        let resumed_strips = resumed_strips.min(strips::count(&piece));
        Self { site, piece, resumed_strips, is_from_unfinished }
    }

    /// Whether any of the piece will show. All of it may miss a poster's pixels.
    pub fn is_visible(&self) -> bool {
        has_paint(&self.revealed(self.strips()))
    }

    fn strips(&self) -> usize {
        strips::count(&self.piece)
    }

    /// What the site shows once this many `strips` are sprayed.
    fn revealed(&self, strips: usize) -> Raster {
        let raster = strips::revealed(&self.piece, strips);
        match &self.site.face {
            Some(face) => face.clip(&raster),
            None => raster,
        }
    }
}

struct PaintJob {
    handle: Handle,
    plan: JobPlan,
    /// How many strips are revealed.
    progress: usize,
    is_paid: bool,
    is_queued: bool,
    started: Duration,
    /// Strips are revealed in batches, about one batch a second.
    batch_time: Duration,
    batch_strips: usize,
}

impl PaintJob {
    /// The strips that should show by `now`. The last strip waits for the timed action to end.
    fn strips_due(&self, now: Duration) -> usize {
        let batches = (now - self.started).as_nanos() / self.batch_time.as_nanos();
        let strips = self.batch_strips.saturating_mul(batches.try_into().unwrap_or(usize::MAX));
        self.plan.resumed_strips.saturating_add(strips).min(self.plan.strips() - 1)
    }

    /// When the next batch is due.
    fn deadline(&self) -> Option<Duration> {
        let batch = (self.progress - self.plan.resumed_strips) / self.batch_strips + 1;
        let has_more = self.progress + 1 < self.plan.strips();
        (has_more && !self.is_queued).then(|| self.started + self.batch_time * batch as u32)
    }

    /// Shows the job's progress, and charges the can once any paint is up. Returns false if the map
    /// refused the paint.
    fn reveal(&mut self, env: &mut PaintEnv) -> bool {
        let raster = self.plan.revealed(self.progress);
        let site = &mut self.plan.site;
        let outcome = site.show(env, raster);
        if !self.is_paid && !site.painted_places(env.map).is_empty() {
            self.is_paid = true;
            site.charge(env.cx);
        }
        if !outcome.evicted.is_empty() {
            env.cx.balloon(&site.ckey, site.place(), "your oldest graffiti made room!");
        }
        if let Some(refusal) = outcome.refusal {
            env.cx.balloon(&site.ckey, site.place(), refusal);
            return false;
        }
        env.composites.record(&site.ckey, Compositor::Job, env.cx.now.game);
        true
    }

    fn complete(self, env: &mut PaintEnv) {
        let JobPlan { site, piece, is_from_unfinished, .. } = self.plan;
        env.composites.waiting.leave(&(site.ckey.clone(), Compositor::Job));
        site.credit(env);
        site.end(env, PieceFate::Kept);
        if is_from_unfinished {
            let unfinished = env.libraries.library(&site.ckey).and_then(Library::unfinished);
            if unfinished.is_some_and(|unfinished| unfinished.piece == piece) {
                env.libraries.upkeep(&site.ckey, UnfinishedChange::Finish, env.cx.now);
            }
            env.cans.disarm_if(env.cx, &site.can, &Armed::Unfinished);
        }
        env.refresh_cans(&site.ckey);
    }

    fn stop(self, env: &mut PaintEnv, fate: PieceFate) {
        let JobPlan { mut site, piece, .. } = self.plan;
        env.composites.waiting.leave(&(site.ckey.clone(), Compositor::Job));
        env.cx.emit(Effect::StopAction { handle: self.handle });
        site.end(env, fate);
        if fate == PieceFate::Kept {
            site.drop_loose_paint(env.map, piece.width(), env.cx.now);
            let resume = site.to_resume(env.map, self.progress as i32, piece.width());
            let resume = resume.filter(|_| !site.has_lost_paint(env.map));
            env.libraries.upkeep(&site.ckey, UnfinishedChange::Leave(piece, resume), env.cx.now);
            env.refresh_cans(&site.ckey);
        }
    }
}

/// The paint jobs under way. A player has at most one.
#[derive(Default)]
pub(crate) struct PaintJobs(BTreeMap<Ckey, PaintJob>);

impl PaintJobs {
    pub fn painters(&self) -> impl Iterator<Item = &Ckey> {
        self.0.keys()
    }

    /// Where the player's job is painting, if they have one.
    pub fn site(&self, ckey: &Ckey) -> Option<&Site> {
        Some(&self.0.get(ckey)?.plan.site)
    }

    /// When each job's next batch of strips is due.
    pub fn deadlines(&self) -> impl Iterator<Item = (&Ckey, Duration)> {
        self.0.iter().filter_map(|(ckey, job)| Some((ckey, job.deadline()?)))
    }

    /// `slowdown` is what the host multiplies the player's timed actions by.
    pub fn start(&mut self, env: &mut PaintEnv, plan: JobPlan, slowdown: f32) {
        let (site, strips) = (&plan.site, plan.strips());
        let pixels =
            plan.revealed(strips).pixels().iter().filter(|pixel| pixel.is_painted()).count();
        let speed = if site.is_tagger { 2.0 } else { 1.0 };
        let seconds = (BASE_SECONDS + SECONDS_PER_PIXEL * pixels as f64) / speed;
        let slowdown = if slowdown > 0.0 { f64::from(slowdown).clamp(0.001, 1000.0) } else { 1.0 };
        let batch_strips = (strips as f64 / (seconds * slowdown)).ceil() as usize;
        let batches = strips.div_ceil(batch_strips);
        let strips_left = strips - plan.resumed_strips;

        let handle = env.cx.players.new_handle();
        site.begin(env);
        env.cx.emit(GraffitiEffect::StartAction {
            ckey: site.ckey.clone(),
            handle,
            can: site.can.clone(),
            tile: site.tile,
            deciseconds: (10.0 * seconds * strips_left as f64 / strips as f64) as f32,
        });
        let job = PaintJob {
            handle,
            progress: plan.resumed_strips,
            is_paid: plan.resumed_strips > 0,
            is_queued: false,
            started: env.cx.now.game,
            batch_time: Duration::from_secs_f64(seconds * slowdown / batches as f64),
            batch_strips,
            plan,
        };
        self.0.insert(job.plan.site.ckey.clone(), job);
    }

    /// Queues the player's job for a composite, if a batch of strips is due.
    pub fn run_timer(&mut self, env: &mut PaintEnv, ckey: &Ckey) {
        if let Some(job) = self.0.get_mut(ckey)
            && job.deadline().is_some_and(|due| due <= env.cx.now.game)
        {
            job.is_queued = true;
            env.composites.waiting.join((ckey.clone(), Compositor::Job));
        }
    }

    /// Shows every strip that is due, so a job that waited in the queue catches up.
    pub fn composite(&mut self, env: &mut PaintEnv, ckey: &Ckey) {
        let Some(job) = self.0.get_mut(ckey) else { return };
        job.is_queued = false;
        job.progress = job.strips_due(env.cx.now.game);
        if job.reveal(env) {
            job.plan.site.play_spray(env.cx);
        } else {
            self.stop(env, ckey, PieceFate::Kept);
        }
    }

    pub fn has_handle(&self, ckey: &Ckey, handle: Handle) -> bool {
        self.0.get(ckey).is_some_and(|job| job.handle == handle)
    }

    /// Stops the player's job if its site can take no more paint, or if `status` stops the player.
    pub fn review(&mut self, env: &mut PaintEnv, ckey: &Ckey, status: Option<&PainterStatus>) {
        let Some(PaintJob { plan, .. }) = self.0.get(ckey) else { return };
        let site_problem = || plan.site.problem(env, plan.piece.width());
        if let Some(problem) = status.and_then(painter_problem).or_else(site_problem) {
            env.cx.chat(ckey, problem);
            self.stop(env, ckey, PieceFate::Kept);
        }
    }

    /// Ends the job `handle`, if it is still going. `completed` says that it ran its full time.
    pub fn on_action_ended(
        &mut self,
        env: &mut PaintEnv,
        ckey: &Ckey,
        handle: Handle,
        completed: bool,
    ) {
        if !self.has_handle(ckey, handle) {
            return;
        }
        let Some(mut job) = self.0.remove(ckey) else { return };
        if completed {
            job.progress = job.plan.strips();
            if job.reveal(env) {
                return job.complete(env);
            }
        }
        job.stop(env, PieceFate::Kept);
    }

    /// Ends the player's job early.
    pub fn stop(&mut self, env: &mut PaintEnv, ckey: &Ckey, fate: PieceFate) {
        if let Some(job) = self.0.remove(ckey) {
            job.stop(env, fate);
        }
    }
}
