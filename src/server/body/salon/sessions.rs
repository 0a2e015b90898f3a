//! Every salon session, kept in step with its editor and its mirror.

use std::collections::BTreeMap;
use std::time::Duration;

use foldhash::HashMap;

use super::agreement::{Inspection, NO_ARTIST, SalonAgreement, require};
use super::consent::{Acceptance, ApprovedDesign, Consent, Proposal, ProposalToken};
use super::mirror::{Mirror, MirrorMode, MirrorSave, MirrorVerdict, Mirrors, save_design};
use super::session::{COMPLETED, EXPIRED, INTERRUPTED, PendingStep, REDRAWN, SalonSession};
use crate::drawing::{Package, Target};
use crate::json::Value;
use crate::rate::RateLimiter;
use crate::server::body::editor::{BodyEditors, DraftInfo, DraftSubject, SalonSignal, SalonState};
use crate::server::body::services::{ANSWER_TIME, Env, Problem, handles};
use crate::server::body::sidecar::Slot;
use crate::server::protocol::{
    BodyEffect, Ckey, Deed, DummyFacts, EditorKind, Handle, ObjectId, SalonFacts,
};
use crate::server::shared::Context;

/// Gives 128 bits that no player can guess, or `None` if it cannot.
pub type Entropy = Box<dyn FnMut() -> Option<u128> + Send>;

/// How often an artist may ask for one recipient's attention.
const PROMPT_COOLDOWN: Duration = Duration::from_secs(10);
const DECLINED: &str = "The design was declined.";
const STILL_DRAWING: &str = "Your last strokes are still going in. Finish again in a moment.";

/// The salon's sessions, with their editors and mirrors.
pub(in crate::server::body) struct Salon {
    sessions: BTreeMap<Handle, SalonSession>,
    pub editors: BodyEditors,
    pub mirrors: Mirrors,
    /// The prompt cooldowns that are running, by artist and recipient.
    cooldowns: HashMap<[Ckey; 2], RateLimiter>,
    /// What each body wore before the salon last changed it.
    previous_looks: HashMap<ObjectId, BTreeMap<Target, Package>>,
    entropy: Entropy,
}

/// Events, and what the rest of the server sees of the salon.
impl Salon {
    pub fn new(entropy: Entropy) -> Self {
        Self {
            sessions: BTreeMap::new(),
            editors: BodyEditors::default(),
            mirrors: Mirrors::default(),
            cooldowns: HashMap::default(),
            previous_looks: HashMap::default(),
            entropy,
        }
    }

    pub fn forget_body(&mut self, body: &ObjectId) {
        self.previous_looks.remove(body);
    }

    pub fn deadline(&self) -> Option<Duration> {
        let proposals = self.sessions.values().filter_map(|session| session.consent.expires());
        proposals.chain(self.mirrors.deadline()).min()
    }

    pub fn expire_proposals(&mut self, env: &mut Env) {
        let now = env.now();
        let has_lapsed =
            |session: &SalonSession| session.consent.expires().is_some_and(|at| at <= now);
        for handle in handles(&self.sessions, has_lapsed) {
            self.fail(env, handle, EXPIRED.into());
        }
    }

    pub fn on_dressed(&mut self, env: &mut Env, handle: Handle, dummy: Option<DummyFacts>) {
        let Some(session) = self.sessions.get(&handle) else { return };
        self.editors.on_dressed(env, handle, dummy, session.locks());
        self.follow_up(env, handle);
    }

    /// Carries out what follows from a change to a session's editor, and updates its window.
    pub fn follow_up(&mut self, env: &mut Env, handle: Handle) {
        let Some(session) = self.sessions.get_mut(&handle) else { return };
        if let Some(editor) = self.editors.opened.get_mut(&handle) {
            match editor.salon_signal.take() {
                Some(SalonSignal::Drawing) => session.on_drawing(env.cx),
                Some(SalonSignal::Finish) if session.consent.state() == SalonState::Drafting => {
                    session.await_facts(env.cx, PendingStep::Propose)
                }
                _ => {}
            }
            let is_redrawn = editor.advance(env);
            if is_redrawn {
                session.withdraw(env.cx, &mut self.mirrors, REDRAWN);
            }
        }
        self.editors.set_salon_status(handle, session.status());
        self.editors.refresh(env, handle);
        if !session.agreement.is_restoration && !self.editors.contains(handle) {
            self.discard(env.cx, handle);
        }
    }

    pub fn mirror_act(
        &mut self,
        env: &mut Env,
        ckey: &Ckey,
        handle: Handle,
        action: &str,
        params: &Value,
    ) {
        match self.mirrors.act(env, ckey, handle, action, params) {
            Some((session, MirrorVerdict::Declined)) => self.fail(env, session, DECLINED.into()),
            Some((session, MirrorVerdict::Accepted(acceptance))) => {
                if let Some(session) = self.sessions.get_mut(&session) {
                    session.await_facts(env.cx, PendingStep::Accept(acceptance));
                }
            }
            None => {}
        }
    }

    /// Takes fresh facts for a session or a mirror.
    pub fn on_inspected(&mut self, env: &mut Env, handle: Handle, inspection: &Inspection) {
        self.mirrors.save_if_asked(env, handle, inspection);
        let handle = self.mirrors.session_of(handle).unwrap_or(handle);
        let Some(session) = self.sessions.get_mut(&handle) else { return };
        session.facts = inspection.facts.clone();
        if let Some(editor) = self.editors.opened.get_mut(&handle) {
            editor.set_locks(session.locks(), env.now());
            editor.pictures.is_stale |= inspection.redress;
        }
        self.follow_up(env, handle);
        self.mirrors.refresh_approval(env.cx, handle, inspection);
        let revision = self.revision(handle);
        let Some(session) = self.sessions.get_mut(&handle) else { return };
        let outcome = match session.pending.take() {
            None => return,
            Some(PendingStep::Propose) => self
                .design(handle)
                .and_then(|design| self.propose(env.cx, handle, design, inspection)),
            Some(PendingStep::Accept(acceptance)) => {
                session.accept(env.cx, &mut self.mirrors, acceptance, revision)
            }
            Some(PendingStep::Complete) => session
                .complete(revision)
                .map(|approved| self.apply(env, handle, approved, inspection)),
        };
        match outcome {
            Ok(()) => self.show_error(env, handle, None),
            Err(problem) => self.fail(env, handle, problem),
        }
    }

    pub fn on_touches_ended(&mut self, env: &mut Env, touches: Handle, completed: bool) {
        let found = self.sessions.iter_mut().find(|(_, session)| session.touches == Some(touches));
        let Some((&handle, session)) = found else { return };
        session.touches = None;
        if completed {
            session.await_facts(env.cx, PendingStep::Complete);
        } else {
            self.fail(env, handle, INTERRUPTED.into());
        }
    }

    pub fn on_disconnected(&mut self, env: &mut Env, ckey: &Ckey) {
        for mirror in self.mirrors.handles_of(ckey) {
            self.mirror_act(env, ckey, mirror, "close", &Value::Null);
        }
        // A game may never report the end of a timed action whose player has gone.
        let is_applying = |session: &SalonSession| {
            session.consent.state() == SalonState::Applying
                && session.agreement.artist.ckey == *ckey
        };
        for handle in handles(&self.sessions, is_applying) {
            self.fail(env, handle, INTERRUPTED.into());
        }
        let openings = self.editors.openings().filter(|info| info.ckey == *ckey);
        for handle in openings.map(|info| info.handle).collect::<Vec<_>>() {
            self.discard(env.cx, handle);
        }
    }
}

/// What a salon request can lead to.
impl Salon {
    /// An artist's sessions that have a draft, oldest first.
    pub(super) fn drafts_of(&self, artist: &Ckey) -> Vec<(Handle, &SalonAgreement)> {
        let all = self.sessions.iter().map(|(&handle, session)| (handle, &session.agreement));
        let own = all.filter(|(_, agreement)| agreement.artist.ckey == *artist);
        own.filter(|(_, agreement)| !agreement.is_restoration).collect()
    }

    /// What the recipient wore before the salon last changed this kind of drawing.
    pub(super) fn previous_looks(&self, agreement: &SalonAgreement) -> Vec<Package> {
        let all = self.previous_looks.get(&agreement.recipient.body).into_iter().flatten();
        all.filter(|&(&target, _)| EditorKind::from(target) == agreement.kind)
            .filter(|&(&target, old)| agreement.look(target).is_none_or(|worn| !old.matches(worn)))
            .map(|(_, old)| old.clone())
            .collect()
    }

    /// Checks that the recipient may be shown a question or a mirror now, and starts the cooldown.
    pub(super) fn claim_attention(
        &mut self,
        agreement: &SalonAgreement,
        inspection: &Inspection,
        now: Duration,
    ) -> Result<(), Problem> {
        let has_mirror = !self.mirrors.handles_of(&agreement.recipient.ckey).is_empty();
        require(!inspection.is_prompted && !has_mirror, "They are already answering a request.")?;
        self.cooldowns.retain(|_, cooldown| !cooldown.is_ready(now));
        let pair = [agreement.artist.ckey.clone(), agreement.recipient.ckey.clone()];
        let is_ready = self.cooldowns.entry(pair).or_default().try_spend(PROMPT_COOLDOWN, now);
        require(is_ready, "Wait a few seconds before you ask them again.")
    }

    pub(super) fn start_draft(
        &mut self,
        env: &mut Env,
        agreement: SalonAgreement,
        facts: &SalonFacts,
    ) {
        let (handle, ckey) = (env.cx.players.new_handle(), agreement.artist.ckey.clone());
        env.cx.players.load_swatches(&ckey, facts.swatches.clone());
        let session = SalonSession::new(handle, agreement, facts);
        let agreement = &session.agreement;
        let (kind, may_glow) = (agreement.kind, agreement.may_glow);
        let subject = DraftSubject::Recipient {
            body: agreement.recipient.body.clone(),
            name: agreement.recipient.name.clone(),
            is_artist: agreement.is_self_work(),
            status: session.status(),
        };
        let (looks, stored) = (agreement.looks(), Slot::default());
        let info = DraftInfo { handle, ckey, kind, subject, looks, stored, may_glow };
        self.editors.start_opening(info, None);
        self.sessions.insert(handle, session);
        self.editors.dress_opening(env, handle);
        self.follow_up(env, handle);
    }

    /// Proposes putting `design` back on the recipient, less the regions that are locked.
    pub(super) fn start_restoration(
        &mut self,
        cx: &mut Context,
        mut agreement: SalonAgreement,
        mut design: Vec<Package>,
        inspection: &Inspection,
    ) -> Result<(), Problem> {
        agreement.is_restoration = true;
        let artist = &agreement.artist.ckey;
        let mut others = self.sessions.values().map(|session| &session.agreement);
        let is_busy = others.any(|other| other.is_restoration && other.artist.ckey == *artist);
        require(!is_busy, "You are already restoring a look.")?;
        let lock = |old: &Package| agreement.lock(old.target(), inspection.facts);
        // If every region is locked, the proposal's own check gives the reason.
        if design.iter().any(|old| lock(old).is_none()) {
            for (zone, why) in design.iter().filter_map(|old| old.target().zone().zip(lock(old))) {
                cx.chat(artist, format_args!("{} is left out: {why}", zone.label()));
            }
            design.retain(|old| lock(old).is_none());
        }
        let handle = cx.players.new_handle();
        self.sessions.insert(handle, SalonSession::new(handle, agreement, inspection.facts));
        self.propose(cx, handle, design, inspection).inspect_err(|_| self.discard(cx, handle))
    }

    /// Ends a session, and throws its draft away.
    pub(super) fn discard(&mut self, cx: &mut Context, handle: Handle) {
        if let Some(mut session) = self.sessions.remove(&handle) {
            session.withdraw(cx, &mut self.mirrors, "The work was discarded.");
        }
        self.editors.drop_draft(cx, handle);
    }

    /// Shows a draft again to its artist, who is now in `body`.
    pub(super) fn resume(&mut self, env: &mut Env, handle: Handle, body: ObjectId) {
        let Some(session) = self.sessions.get_mut(&handle) else { return };
        if session.agreement.artist.body != body {
            session.agreement.artist.body = body;
            session.withdraw(env.cx, &mut self.mirrors, NO_ARTIST);
        }
        env.cx.emit(session.agreement.inspect(handle));
        if let Some(editor) = self.editors.opened.get_mut(&handle) {
            editor.core.show_window(env.cx);
        }
        self.follow_up(env, handle);
    }
}

/// The steps from a finished draft to the body, and the ways back.
impl Salon {
    /// The draft's revision, or `None` while a change to it is on its way. A restoration's is 0.
    fn revision(&self, handle: Handle) -> Option<u64> {
        self.editors.opened.get(&handle).map_or(Some(0), |editor| editor.steady_revision())
    }

    /// The packages that a session's draft changes.
    fn design(&self, handle: Handle) -> Result<Vec<Package>, Problem> {
        let Some(editor) = self.editors.opened.get(&handle) else { return Ok(Vec::new()) };
        let mut packages = editor.core.packages()?;
        packages.retain(|package| !editor.core.draft().saved().contains(package));
        Ok(packages)
    }

    /// Puts a design to the recipient, in a mirror unless they are the artist.
    fn propose(
        &mut self,
        cx: &mut Context,
        handle: Handle,
        design: Vec<Package>,
        inspection: &Inspection,
    ) -> Result<(), Problem> {
        let agreement = self.sessions[&handle].agreement.clone();
        agreement.check(inspection.facts, &design)?;
        let revision = self.revision(handle).ok_or(STILL_DRAWING)?;
        let token = ProposalToken((self.entropy)().ok_or("That failed. Try again.")?);
        let expires = cx.now.game + ANSWER_TIME;
        if !agreement.is_self_work() {
            self.claim_attention(&agreement, inspection, cx.now.game)?;
            let mode = MirrorMode::Approval { session: handle, token, expires };
            self.mirrors.open(cx, Mirror::new(mode, &agreement, &design), inspection);
        }
        let session = self.sessions.get_mut(&handle).ok_or(EXPIRED)?;
        session.consent = Consent::Awaiting(Proposal { token, revision, design, expires });
        if agreement.is_self_work() {
            let acceptance = Acceptance { token, save: false };
            session.accept(cx, &mut self.mirrors, acceptance, Some(revision))?;
        }
        Ok(())
    }

    /// Puts the approved design on the body, and ends the session.
    fn apply(
        &mut self,
        env: &mut Env,
        handle: Handle,
        ApprovedDesign { design, save }: ApprovedDesign,
        inspection: &Inspection,
    ) {
        let Some(SalonSession { agreement, .. }) = self.sessions.remove(&handle) else { return };
        let SalonAgreement { artist, recipient, is_restoration, .. } = &agreement;
        let targets = design.iter().map(Package::target);
        let replaced =
            targets.clone().filter_map(|target| Some((target, agreement.look(target)?.clone())));
        self.previous_looks.entry(recipient.body.clone()).or_default().extend(replaced);
        env.cx.emit(BodyEffect::Apply {
            body: recipient.body.clone(),
            packages: design.clone(),
            award_with: (!is_restoration && !agreement.is_self_work()).then(|| artist.body.clone()),
            may_glow: inspection.facts.may_glow,
            restores: *is_restoration,
        });
        let keys: Vec<_> = targets.map(|target| target.key()).collect();
        let did = format!("applied custom {} to {}", keys.join(", "), recipient.ckey);
        env.cx.emit(Deed { ckey: artist.ckey.clone(), did, tile: None, admin: false });
        self.editors.set_salon_status(handle, COMPLETED);
        if let Some(editor) = self.editors.opened.get_mut(&handle) {
            editor.send_update(env);
        }
        self.editors.drop_draft(env.cx, handle);
        if agreement.is_self_work() {
            let mode = MirrorMode::Result(MirrorSave::Unsaved);
            self.mirrors.open(env.cx, Mirror::new(mode, &agreement, &design), inspection);
        } else if save
            && let Err(problem) = save_design(env, handle, &agreement, &design, inspection)
        {
            self.mirrors.report_save(env.cx, &recipient.ckey, handle, Some(problem));
        }
    }

    /// Goes back to drafting, and tells both players why.
    fn fail(&mut self, env: &mut Env, handle: Handle, problem: Problem) {
        let Some(session) = self.sessions.get_mut(&handle) else { return };
        if !self.editors.opened.get(&handle).is_some_and(|editor| editor.core.window.is_open()) {
            env.cx.chat(&session.agreement.artist.ckey, &problem);
        }
        session.withdraw(env.cx, &mut self.mirrors, &problem);
        if session.agreement.is_restoration {
            self.sessions.remove(&handle);
        }
        self.show_error(env, handle, Some(problem));
    }

    /// Shows an error in a session's editor, or with `None` takes the last error away.
    fn show_error(&mut self, env: &mut Env, handle: Handle, problem: Option<Problem>) {
        let Some(editor) = self.editors.opened.get_mut(&handle) else { return };
        match problem {
            Some(problem) => editor.core.window.notices.fail(problem),
            None => editor.core.window.notices.transfer_error = None,
        }
        editor.core.request_update();
        self.follow_up(env, handle);
    }
}
