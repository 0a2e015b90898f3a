//! One salon session, from the first stroke to the finishing touches.

use std::time::Duration;

use super::agreement::{SalonAgreement, require};
use super::consent::{Acceptance, ApprovedDesign, Consent};
use super::mirror::Mirrors;
use crate::drawing::{Target, Zone};
use crate::rate::RateLimiter;
use crate::server::body::editor::{RegionLocks, SalonState, SalonStatus};
use crate::server::body::services::{Problem, deciseconds};
use crate::server::protocol::{BodyEffect, EditorKind, Effect, Handle, SalonFacts};
use crate::server::shared::Context;

/// How long the finishing touches take, before the game scales that by the artist's action speed.
const TOUCHES_TIME: Duration = Duration::from_secs(5);
const SCISSORS_SOUND_COOLDOWN: Duration = Duration::from_secs(5);
const NEEDLE_SOUND_COOLDOWN: Duration = Duration::from_secs(12);
/// Windows report drawing once a second. Reports that are closer together than this are dropped.
const DRAWING_SPACING: Duration = Duration::from_millis(500);

pub(super) const INTERRUPTED: &str = "The finishing touches were interrupted.";
pub(super) const EXPIRED: &str = "The request ran out.";
pub(super) const REDRAWN: &str = "The design was changed, so it must be finished again.";

/// What an editor is told once its session's design is on the body.
pub(super) const COMPLETED: SalonStatus = SalonStatus {
    state: SalonState::Completed,
    may_glow: false,
    touches_milliseconds: TOUCHES_TIME.as_millis() as u32,
};

/// What a session does once fresh facts come.
#[derive(Clone, Copy)]
pub(super) enum PendingStep {
    Propose,
    Accept(Acceptance),
    Complete,
}

pub(super) struct SalonSession {
    /// The session's editor has the same handle.
    handle: Handle,
    pub agreement: SalonAgreement,
    /// The latest that the host has given.
    pub facts: SalonFacts,
    pub consent: Consent,
    pub pending: Option<PendingStep>,
    /// The timed action under way. Each has its own handle, so that an old one's end is ignored.
    pub touches: Option<Handle>,
    sounds: RateLimiter,
    drawing_reports: RateLimiter,
}

impl SalonSession {
    pub fn new(handle: Handle, agreement: SalonAgreement, facts: &SalonFacts) -> Self {
        Self {
            handle,
            agreement,
            facts: facts.clone(),
            consent: Consent::default(),
            pending: None,
            touches: None,
            sounds: RateLimiter::default(),
            drawing_reports: RateLimiter::default(),
        }
    }

    pub fn status(&self) -> SalonStatus {
        let milliseconds = TOUCHES_TIME.as_millis() as f32 * self.facts.slowdown.unwrap_or(1.0);
        let may_glow = self.facts.may_glow;
        SalonStatus {
            state: self.consent.state(),
            may_glow,
            touches_milliseconds: milliseconds as u32,
        }
    }

    pub fn locks(&self) -> RegionLocks {
        let lock = |&zone| Some((zone, self.agreement.lock(Target::Markings(zone), &self.facts)?));
        let back_view = self.agreement.hides_back(&self.facts);
        RegionLocks { zones: Zone::ALL.iter().filter_map(lock).collect(), back_view }
    }

    /// Asks for the facts that `step` needs, unless another step is waiting for them.
    pub fn await_facts(&mut self, cx: &mut Context, step: PendingStep) {
        if self.pending.is_none() {
            self.pending = Some(step);
            cx.emit(self.agreement.inspect(self.handle));
        }
    }

    /// Takes the recipient's approval, and starts the finishing touches.
    pub fn accept(
        &mut self,
        cx: &mut Context,
        mirrors: &mut Mirrors,
        acceptance: Acceptance,
        revision: Option<u64>,
    ) -> Result<(), Problem> {
        let revision = self.recheck(revision)?;
        let handle = cx.players.new_handle();
        require(self.consent.accept(acceptance, revision, cx.now.game), EXPIRED)?;
        self.touches = Some(handle);
        mirrors.close_approval(cx, self.handle);
        cx.chat(&self.agreement.recipient.ckey, "Try not to move!");
        cx.emit(BodyEffect::StartTouches {
            handle,
            target: self.agreement.kind,
            artist: self.agreement.artist.body.clone(),
            recipient: self.agreement.recipient.body.clone(),
            deciseconds: deciseconds(TOUCHES_TIME),
        });
        Ok(())
    }

    pub fn complete(&mut self, revision: Option<u64>) -> Result<ApprovedDesign, Problem> {
        let revision = self.recheck(revision)?;
        Ok(self.consent.complete(revision).ok_or(INTERRUPTED)?)
    }

    /// Forgets any proposal and its approval, and tells the recipient why.
    pub fn withdraw(&mut self, cx: &mut Context, mirrors: &mut Mirrors, why: &str) {
        if self.consent.state() == SalonState::Drafting {
            return;
        }
        self.consent = Consent::Drafting;
        self.pending = None;
        if let Some(handle) = self.touches.take() {
            cx.emit(Effect::StopAction { handle });
        }
        if !self.agreement.is_self_work() {
            cx.chat(&self.agreement.recipient.ckey, why);
        }
        mirrors.close_approval(cx, self.handle);
    }

    /// Has the host show that the artist is at work.
    pub fn on_drawing(&mut self, cx: &mut Context) {
        let SalonAgreement { kind, artist, recipient, .. } = &self.agreement;
        let is_tattoo = *kind == EditorKind::Markings;
        let cooldown = if is_tattoo { NEEDLE_SOUND_COOLDOWN } else { SCISSORS_SOUND_COOLDOWN };
        if self.drawing_reports.try_spend(DRAWING_SPACING, cx.now.game) {
            let sound = self.sounds.try_spend(cooldown, cx.now.game);
            let (artist, recipient) = (artist.body.clone(), recipient.body.clone());
            cx.emit(BodyEffect::Working { artist, recipient, target: *kind, sound });
        }
    }

    /// Checks the proposal against the latest facts. `revision` is `None` if the draft is changing.
    fn recheck(&self, revision: Option<u64>) -> Result<u64, Problem> {
        self.agreement.check(&self.facts, self.consent.design())?;
        Ok(revision.ok_or(REDRAWN)?)
    }
}
