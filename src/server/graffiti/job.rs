//! Paint jobs: a saved piece sprayed on in strips.

use std::time::Duration;

use super::GraffitiServer;
use super::can::Armed;
use super::library::Upkeep;
use super::poster::Look;
use super::site::{Ending, Site};
use super::turns::Work;
use crate::server::protocol::{Ckey, Effect, GraffitiEffect, Handle, Status};
use crate::{Piece, Raster, Reveal};

/// The columns in a strip.
const STRIP: usize = 4;
const BASE_SECONDS: f64 = 8.0;
const SECONDS_A_PIXEL: f64 = 0.05;

/// What a job sprays.
pub(super) struct Order {
    pub piece: Piece,
    /// The poster's, to which the piece is clipped.
    pub look: Option<Look>,
    /// The strips that an earlier job has already revealed and paid for.
    pub done: usize,
    pub from_unfinished: bool,
}

pub(super) struct Job {
    handle: Handle,
    pub site: Site,
    order: Order,
    progress: usize,
    is_paid: bool,
    in_line: bool,
    started: Duration,
    /// The time between steps, and the strips that each reveals.
    delay: Duration,
    per_step: usize,
}

/// Every layer's strips. None is skipped, even an empty one.
pub(super) fn strips(piece: &Piece) -> usize {
    piece.layers().len() * piece.width().columns() / STRIP
}

/// What shows of `piece` once `progress` strips are on.
pub(super) fn revealed(piece: &Piece, progress: usize) -> Raster {
    let per_layer = piece.width().columns() / STRIP;
    let layer = progress.div_ceil(per_layer).max(1);
    piece.flatten(Reveal { layer, x: STRIP * (progress - (layer - 1) * per_layer) })
}

impl Order {
    /// Clipping the merge is the same as merging the clipped layers.
    pub fn picture(&self, progress: usize) -> Raster {
        let raster = revealed(&self.piece, progress);
        self.look.as_ref().map(|look| look.clip(&raster)).unwrap_or(raster)
    }
}

impl Job {
    /// The strips due by `now`. The last shows only when the timed action ends.
    fn due(&self, now: Duration) -> usize {
        let steps = (now - self.started).as_nanos() / self.delay.as_nanos();
        let strips = self.per_step.saturating_mul(steps.try_into().unwrap_or(usize::MAX));
        self.order.done.saturating_add(strips).min(self::strips(&self.order.piece) - 1)
    }

    pub fn deadline(&self) -> Option<Duration> {
        let steps = (self.progress - self.order.done) / self.per_step + 1;
        let has_steps = self.progress + 1 < strips(&self.order.piece) && !self.in_line;
        has_steps.then(|| self.started + self.delay * steps as u32)
    }
}

impl GraffitiServer {
    pub(super) fn start_job(&mut self, site: Site, order: Order, slowdown: f32) {
        let strips = strips(&order.piece);
        let painted =
            order.picture(strips).pixels().iter().filter(|pixel| pixel.is_painted()).count();
        let seconds =
            (BASE_SECONDS + SECONDS_A_PIXEL * painted as f64) / if site.tagger { 2.0 } else { 1.0 };
        let slowdown = if slowdown > 0.0 { f64::from(slowdown).clamp(0.001, 1000.0) } else { 1.0 };
        let per_step = (strips as f64 / (seconds * slowdown)).ceil() as usize;
        let delay = Duration::from_secs_f64(seconds * slowdown / strips.div_ceil(per_step) as f64);

        let (ckey, handle) = (site.ckey.clone(), self.new_handle());
        self.begin(&site);
        let deciseconds = (10.0 * seconds * (strips - order.done) as f64 / strips as f64) as f32;
        self.cx.emit(GraffitiEffect::StartAction {
            ckey: ckey.clone(),
            handle,
            can: site.can.clone(),
            tile: site.tile,
            deciseconds,
        });
        let (progress, is_paid) = (order.done, order.done > 0);
        let job = Job {
            handle,
            site,
            order,
            progress,
            is_paid,
            in_line: false,
            started: self.cx.now.game,
            delay,
            per_step,
        };
        self.put_job(&ckey, job.into());
    }

    fn job(&self, ckey: &Ckey) -> Option<&Job> {
        self.accounts.get(ckey)?.job.as_deref()
    }

    fn take_job(&mut self, ckey: &Ckey) -> Option<Box<Job>> {
        self.accounts.get_mut(ckey)?.job.take()
    }

    fn put_job(&mut self, ckey: &Ckey, job: Box<Job>) {
        self.accounts.entry(ckey.clone()).or_default().job = Some(job);
    }

    pub(super) fn job_timer(&mut self, ckey: &Ckey) {
        let job = self.accounts.get_mut(ckey).and_then(|account| account.job.as_mut());
        if let Some(job) =
            job.filter(|job| job.deadline().is_some_and(|due| due <= self.cx.now.game))
        {
            job.in_line = true;
            self.turns.join(ckey, Work::Job);
        }
    }

    /// A late step shows every strip that is due by then.
    pub(super) fn job_turn(&mut self, ckey: &Ckey) {
        let Some(mut job) = self.take_job(ckey) else { return };
        (job.in_line, job.progress) = (false, job.due(self.cx.now.game));
        let is_good = self.reveal(&mut job);
        if is_good {
            self.spray(&mut job.site);
        }
        self.put_job(ckey, job);
        if !is_good {
            self.stop_job(ckey, Ending::Kept);
        }
    }

    /// Shows the job's progress, and pays once any of it is up. False if the map refused it.
    fn reveal(&mut self, job: &mut Job) -> bool {
        let ckey = job.site.ckey.clone();
        let placing = self.place(&mut job.site, job.order.picture(job.progress));
        if !job.is_paid && !self.painted_places(&job.site).is_empty() {
            job.is_paid = true;
            self.charge(&job.site);
        }
        if !placing.evicted.is_empty() {
            self.balloon(&ckey, job.site.place(), "your oldest graffiti made room!");
        }
        match placing.refusal {
            Some(refusal) => self.balloon(&ckey, job.site.place(), refusal),
            None => _ = self.count_composite(&ckey),
        }
        placing.refusal.is_none()
    }

    pub(super) fn check_job(&mut self, ckey: &Ckey, handle: Handle, status: &Status) -> bool {
        if self.job(ckey).is_none_or(|job| job.handle != handle) {
            return false;
        }
        match Self::painter_problem(status) {
            Some(problem) => {
                self.cx.chat(ckey, problem);
                self.stop_job(ckey, Ending::Kept);
            }
            None => self.review_job(ckey),
        }
        self.job(ckey).is_some()
    }

    pub(super) fn review_job(&mut self, ckey: &Ckey) {
        if let Some(problem) =
            self.job(ckey).and_then(|job| self.site_problem(&job.site, job.order.piece.width()))
        {
            self.cx.chat(ckey, problem);
            self.stop_job(ckey, Ending::Kept);
        }
    }

    pub(super) fn action_ended(&mut self, ckey: &Ckey, handle: Handle, completed: bool) {
        let job = self
            .accounts
            .get_mut(ckey)
            .and_then(|account| account.job.take_if(|job| job.handle == handle));
        let Some(mut job) = job else { return };
        if completed {
            job.progress = strips(&job.order.piece);
        }
        if !completed || !self.reveal(&mut job) {
            self.put_job(ckey, job);
            return self.stop_job(ckey, Ending::Kept);
        }
        self.turns.leave(ckey, Work::Job);
        self.credit(&job.site);
        self.release_poster(&job.site, Ending::Kept);
        if job.order.from_unfinished {
            let slot = self.libraries.get(ckey).and_then(|(library, _)| library.unfinished());
            if slot.is_some_and(|slot| slot.piece == job.order.piece) {
                self.libraries.upkeep(ckey, Upkeep::Finish, self.cx.now);
            }
            self.disarm_if(&job.site.can, &Armed::Unfinished);
        }
        self.refresh_cans(ckey);
    }

    /// Leaves the paint so far, and the piece in the Unfinished slot.
    pub(super) fn stop_job(&mut self, ckey: &Ckey, ending: Ending) {
        let Some(job) = self.take_job(ckey) else { return };
        let Job { handle, mut site, order: Order { piece, .. }, progress, .. } = *job;
        self.turns.leave(ckey, Work::Job);
        self.cx.emit(Effect::StopAction { handle });
        self.release_poster(&site, ending);
        if ending == Ending::Kept {
            self.drop_loose_paint(&mut site, piece.width());
            let resume = self
                .resume_data(&site, progress as i32, piece.width())
                .filter(|_| !self.has_lost_paint(&site));
            self.libraries.upkeep(ckey, Upkeep::Leave(piece, resume), self.cx.now);
            self.refresh_cans(ckey);
        }
    }
}
