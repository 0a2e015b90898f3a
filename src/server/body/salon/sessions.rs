//! Every salon session, kept in step with its editor and its mirror.

use std::collections::BTreeMap;
use std::time::Duration;

use foldhash::HashMap;

use super::agreement::{Inspection, NO_ARTIST, SalonAgreement, require};
use super::consent::{Acceptance, ApprovedDesign, Proposal, ProposalToken};
use super::mirror::{Mirror, MirrorMode, MirrorSave, MirrorVerdict, Mirrors, save_design};
use super::prompt_cooldowns::PromptCooldowns;
use super::session::{COMPLETED, EXPIRED, INTERRUPTED, PendingStep, REDRAWN, SalonSession};
use crate::drawing::{Package, Target};
use crate::json::Value;
use crate::server::body::editor::{
    BodyEditor, BodyEditors, DraftInfo, DraftSubject, SalonSignal, SalonState,
};
use crate::server::body::services::{ANSWER_TIME, Env, Problem, handles};
use crate::server::protocol::{
    BodyEffect, Ckey, Deed, DummyFacts, EditorKind, Handle, ObjectId, SalonFacts,
};
use crate::server::shared::Context;

/// Gives 128 bits that no player can guess, or `None` if it cannot.
pub type Entropy = Box<dyn FnMut() -> Option<u128> + Send>;

const DECLINED: &str = "The design was declined.";
const STILL_DRAWING: &str = "Your last strokes are still going in. Finish again in a moment.";

/// The salon's sessions, with their editors and mirrors.
pub(in crate::server::body) struct Salon {
    sessions: BTreeMap<Handle, SalonSession>,
    editors: BodyEditors,
    mirrors: Mirrors,
    cooldowns: PromptCooldowns,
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
            cooldowns: PromptCooldowns::default(),
            previous_looks: HashMap::default(),
            entropy,
        }
    }

    pub fn editors(&self) -> &BodyEditors {
        &self.editors
    }

    pub fn editors_mut(&mut self) -> &mut BodyEditors {
        &mut self.editors
    }

    pub fn mirrors_mut(&mut self) -> &mut Mirrors {
        &mut self.mirrors
    }

    pub fn forget_body(&mut self, body: &ObjectId) {
        self.previous_looks.remove(body);
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.sessions
            .values()
            .filter_map(SalonSession::expires)
            .chain(self.mirrors.deadline())
            .min()
    }

    pub fn expire_proposals(&mut self, env: &mut Env) {
        let now = env.now();
        for handle in
            handles(&self.sessions, |session| session.expires().is_some_and(|at| at <= now))
        {
            self.fail(env, handle, EXPIRED.into());
        }
    }

    pub fn dress_opening(&mut self, env: &mut Env, handle: Handle) {
        let status = self.sessions.get(&handle).map(SalonSession::status);
        self.editors.dress_opening(env, handle, status);
        self.end_if_draft_is_gone(env.cx, handle);
    }

    pub fn on_dressed(&mut self, env: &mut Env, handle: Handle, dummy: Option<DummyFacts>) {
        let session = self.sessions.get(&handle);
        self.editors.on_dressed(env, handle, dummy, |zones| Some(session?.locks(zones)));
        self.follow_up(env, handle);
    }

    /// Carries out what follows from a change to a session's editor, and updates its window.
    pub fn follow_up(&mut self, env: &mut Env, handle: Handle) {
        if let Some((session, editor)) =
            self.sessions.get_mut(&handle).zip(self.editors.get_mut(handle))
        {
            match editor.salon_signal.take() {
                Some(SalonSignal::Drawing) => session.on_drawing(env.cx),
                Some(SalonSignal::Finish) if session.state() == SalonState::Drafting => {
                    session.await_facts(env.cx, PendingStep::Propose)
                }
                _ => {}
            }
            let is_redrawn = editor.advance(env);
            if is_redrawn {
                session.withdraw(env.cx, &mut self.mirrors, REDRAWN);
            }
            editor.refresh(env, Some(session.status()));
        }
        self.editors.remove_if_dropped(handle);
        self.end_if_draft_is_gone(env.cx, handle);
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

    /// Takes fresh facts for a session or a mirror. `redress` means that the recipient's pictures
    /// are out of date.
    pub fn on_inspected(
        &mut self,
        env: &mut Env,
        handle: Handle,
        inspection: &Inspection,
        redress: bool,
    ) {
        self.mirrors.save_if_asked(env, handle, inspection);
        let handle = self.mirrors.session_of(handle).unwrap_or(handle);
        let Some(session) = self.sessions.get_mut(&handle) else { return };
        session.set_facts(inspection.facts);
        if let Some(editor) = self.editors.get_mut(handle) {
            editor.set_locks(session.locks(editor.zones()), env.now());
            if redress {
                editor.pictures.mark_stale();
            }
        }
        self.follow_up(env, handle);
        self.mirrors.refresh_approval(env.cx, handle, inspection, redress);
        let outcome = match self.sessions.get_mut(&handle).and_then(SalonSession::take_pending) {
            None => return,
            Some(PendingStep::Propose) => design_of(self.editors.get(handle))
                .and_then(|design| self.propose(env.cx, handle, design, inspection)),
            Some(PendingStep::Accept(acceptance)) => self.accept(env.cx, handle, acceptance),
            Some(PendingStep::Complete) => self.complete(env, handle, inspection),
        };
        match outcome {
            Ok(()) => self.show_error(env, handle, None),
            Err(problem) => self.fail(env, handle, problem),
        }
    }

    pub fn on_touches_ended(&mut self, env: &mut Env, touches: Handle, completed: bool) {
        let found = self.sessions.iter_mut().find(|(_, session)| session.has_touches(touches));
        let Some((&handle, session)) = found else { return };
        session.end_touches();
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
            session.state() == SalonState::Applying && session.agreement.artist.ckey == *ckey
        };
        for handle in handles(&self.sessions, is_applying) {
            self.fail(env, handle, INTERRUPTED.into());
        }
        for handle in self.editors.abandon_openings_of(env.cx, ckey) {
            self.discard(env.cx, handle);
        }
    }
}

/// What a salon request can lead to.
impl Salon {
    /// An artist's sessions that have a draft, oldest first.
    pub(super) fn drafts_of(
        &self,
        artist: &Ckey,
    ) -> impl Iterator<Item = (Handle, &SalonAgreement)> {
        self.sessions
            .iter()
            .filter(|(_, session)| !session.is_restoration)
            .map(|(&handle, session)| (handle, &session.agreement))
            .filter(move |(_, agreement)| agreement.artist.ckey == *artist)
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
        let is_ready = self.cooldowns.try_start(agreement, now);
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
        let subject = DraftSubject::Recipient {
            body: agreement.recipient.body.clone(),
            name: agreement.recipient.name.clone(),
            is_artist: agreement.is_self_work(),
            looks: agreement.looks(),
            may_glow: agreement.may_glow,
        };
        self.editors.start_opening(DraftInfo { handle, ckey, kind: agreement.kind, subject }, None);
        self.sessions.insert(handle, SalonSession::new(handle, agreement, facts, false));
        self.dress_opening(env, handle);
    }

    /// Proposes putting `design` back on the recipient, less the regions that are locked.
    pub(super) fn start_restoration(
        &mut self,
        cx: &mut Context,
        agreement: SalonAgreement,
        mut design: Vec<Package>,
        inspection: &Inspection,
    ) -> Result<(), Problem> {
        let artist = &agreement.artist.ckey;
        let mut restorations = self.sessions.values().filter(|session| session.is_restoration);
        let is_busy = restorations.any(|session| session.agreement.artist.ckey == *artist);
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
        self.sessions.insert(handle, SalonSession::new(handle, agreement, inspection.facts, true));
        self.propose(cx, handle, design, inspection).inspect_err(|_| self.discard(cx, handle))
    }

    /// Ends a session, and throws its draft away.
    pub(super) fn discard(&mut self, cx: &mut Context, handle: Handle) {
        self.editors.abandon_opening(cx, handle);
        if let Some(mut session) = self.sessions.remove(&handle) {
            session.withdraw(cx, &mut self.mirrors, "The work was discarded.");
        }
        self.editors.drop_draft(cx, handle);
        self.editors.remove_if_dropped(handle);
    }

    /// Shows a draft again to its artist, who is now in `body`.
    pub(super) fn resume(&mut self, env: &mut Env, handle: Handle, body: ObjectId) {
        let Some(session) = self.sessions.get_mut(&handle) else { return };
        if session.agreement.artist.body != body {
            session.agreement.artist.body = body;
            session.withdraw(env.cx, &mut self.mirrors, NO_ARTIST);
        }
        env.cx.emit(session.agreement.inspect(handle));
        if let Some(editor) = self.editors.get_mut(handle) {
            editor.core.show_window(env.cx);
        }
        self.follow_up(env, handle);
    }
}

/// The steps from a finished draft to the body, and the ways back.
impl Salon {
    /// The draft's revision, or `None` while a change to it is on its way. A restoration's is 0.
    fn revision(&self, handle: Handle) -> Option<u64> {
        self.editors.get(handle).map_or(Some(0), BodyEditor::steady_revision)
    }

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
        let proposal = Proposal { token, revision, design, expires: cx.now.game + ANSWER_TIME };
        if !agreement.is_self_work() {
            self.claim_attention(&agreement, inspection, cx.now.game)?;
        }
        let session = self.sessions.get_mut(&handle).ok_or(EXPIRED)?;
        session.propose(cx, &mut self.mirrors, proposal, inspection);
        if agreement.is_self_work() {
            self.accept(cx, handle, Acceptance { token, save: false })?;
        }
        Ok(())
    }

    fn accept(
        &mut self,
        cx: &mut Context,
        handle: Handle,
        acceptance: Acceptance,
    ) -> Result<(), Problem> {
        let revision = self.revision(handle);
        let session = self.sessions.get_mut(&handle).ok_or(EXPIRED)?;
        session.accept(cx, &mut self.mirrors, acceptance, revision)
    }

    /// Puts the approved design on the body, and ends the session.
    fn complete(
        &mut self,
        env: &mut Env,
        handle: Handle,
        inspection: &Inspection,
    ) -> Result<(), Problem> {
        let revision = self.revision(handle);
        let session = self.sessions.get_mut(&handle).ok_or(INTERRUPTED)?;
        let ApprovedDesign { design, save } = session.complete(revision)?;
        let SalonSession { agreement, is_restoration, .. } =
            self.sessions.remove(&handle).ok_or(INTERRUPTED)?;
        let SalonAgreement { artist, recipient, .. } = &agreement;
        let targets = design.iter().map(Package::target);
        let replaced =
            targets.clone().filter_map(|target| Some((target, agreement.look(target)?.clone())));
        self.previous_looks.entry(recipient.body.clone()).or_default().extend(replaced);
        env.cx.emit(BodyEffect::Apply {
            body: recipient.body.clone(),
            packages: design.clone(),
            award_with: (!is_restoration && !agreement.is_self_work()).then(|| artist.body.clone()),
            may_glow: inspection.facts.may_glow,
            restores: is_restoration,
        });
        let keys: Vec<_> = targets.map(|target| target.key()).collect();
        let did = format!("applied custom {} to {}", keys.join(", "), recipient.ckey);
        env.cx.emit(Deed { ckey: artist.ckey.clone(), did, tile: None, admin: false });
        if let Some(editor) = self.editors.get_mut(handle) {
            editor.send_update(env, Some(COMPLETED));
        }
        self.discard(env.cx, handle);
        if agreement.is_self_work() {
            let mode = MirrorMode::Result(MirrorSave::Unsaved);
            let mirror = Mirror::new(mode, &agreement, &design, is_restoration);
            self.mirrors.open(env.cx, mirror, inspection);
        } else if save
            && let Err(problem) = save_design(env, handle, &agreement, &design, inspection)
        {
            self.mirrors.report_save(env.cx, &recipient.ckey, handle, Some(problem));
        }
        Ok(())
    }

    /// Goes back to drafting, and tells both players why.
    fn fail(&mut self, env: &mut Env, handle: Handle, problem: Problem) {
        let Some(session) = self.sessions.get_mut(&handle) else { return };
        if !self.editors.get(handle).is_some_and(|editor| editor.core.is_window_open()) {
            env.cx.chat(&session.agreement.artist.ckey, &problem);
        }
        session.withdraw(env.cx, &mut self.mirrors, &problem);

        if session.is_restoration {
            self.sessions.remove(&handle);
        }
        self.show_error(env, handle, Some(problem));
    }

    fn show_error(&mut self, env: &mut Env, handle: Handle, problem: Option<Problem>) {
        if let Some(editor) = self.editors.get_mut(handle) {
            editor.core.show_error(problem);
            self.follow_up(env, handle);
        }
    }

    fn end_if_draft_is_gone(&mut self, cx: &mut Context, handle: Handle) {
        let had_draft = self.sessions.get(&handle).is_some_and(|session| !session.is_restoration);
        if had_draft && !self.editors.contains(handle) {
            self.discard(cx, handle);
        }
    }
}

/// The packages that an editor's draft changes.
fn design_of(editor: Option<&BodyEditor>) -> Result<Vec<Package>, Problem> {
    let Some(editor) = editor else { return Ok(Vec::new()) };
    let mut packages = editor.core.packages()?;
    packages.retain(|package| !editor.core.draft().saved().contains(package));
    Ok(packages)
}
