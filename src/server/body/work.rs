//! A piece of salon work, from Finish to the body. Each step is judged on a scene asked for afresh.

use std::time::Duration;

use super::editor::{Editor, Showing};
use super::salon::{Approved, Consent, Problem, Proposal, TOUCHES_TIME, Terms, Token};
use super::{BodyServer, handles};
use crate::drawing::{Package, Target};
use crate::server::protocol::{BodyEffect, Ckey, Effect, Handle, Kind, Scene};

const SNIP_COOLDOWN: Duration = Duration::from_secs(5);
const NEEDLE_COOLDOWN: Duration = Duration::from_secs(12);
/// Windows report the brush once a second. More than this is not passed on.
const WORKING_SPACING: Duration = Duration::from_millis(500);
pub(super) const INTERRUPTED: &str = "The finishing touches were interrupted.";
pub(super) const EXPIRED: &str = "The request ran out.";
pub(super) const REDRAWN: &str = "The design was changed, so it must be finished again.";

/// What waits for the next scene.
#[derive(Clone, Copy)]
enum Step {
    Finish,
    Accept { token: Token, save: bool },
    Complete,
}

pub(super) struct Work {
    pub terms: Terms,
    pub consent: Consent<Vec<Package>>,
    /// A restoration has no draft, and is deleted where other work goes back to one.
    pub is_restoration: bool,
    /// The latest.
    pub scene: Scene,
    step: Option<Step>,
    /// The timed action under way. Each has its own handle, so that an old one's end means nothing.
    touches: Option<Handle>,
    next_sound: Duration,
    next_working: Duration,
}

impl Work {
    pub fn new(terms: Terms, scene: Scene, is_restoration: bool) -> Self {
        let (consent, now) = (Consent::default(), Duration::ZERO);
        Self {
            terms,
            consent,
            is_restoration,
            scene,
            step: None,
            touches: None,
            next_sound: now,
            next_working: now,
        }
    }

    pub fn lock(&self, editor: &mut Editor, now: Duration) {
        let lock = |&zone| Some((zone, self.terms.lock(Target::Markings(zone), &self.scene)?));
        let locks = editor.zones().iter().filter_map(lock).collect();
        editor.set_locks(locks, self.terms.hides_back(&self.scene), now);
    }
}

impl BodyServer {
    pub(super) fn inspect(&mut self, handle: Handle, terms: &Terms) {
        let (artist, recipient) = (terms.artist.body.clone(), terms.recipient.body.clone());
        self.emit(BodyEffect::Inspect { handle, target: terms.kind, artist, recipient });
    }

    fn await_scene(&mut self, handle: Handle, step: Step) {
        if let Some(work) = self.works.get_mut(&handle).filter(|work| work.step.is_none()) {
            work.step = Some(step);
            let terms = work.terms.clone();
            self.inspect(handle, &terms);
        }
    }

    pub(super) fn finish(&mut self, handle: Handle) {
        if self.works.get(&handle).is_some_and(|work| work.consent.is_drafting()) {
            self.await_scene(handle, Step::Finish);
        }
    }

    pub(super) fn accept(&mut self, handle: Handle, token: Token, save: bool) {
        self.await_scene(handle, Step::Accept { token, save });
    }

    /// The draft's revision; `None` while a change to it is on its way.
    fn revision(&self, handle: Handle) -> Option<u64> {
        let Some(editor) = self.editors.get(&handle) else { return Some(0) };
        (!editor.session.is_waiting() && editor.waiting_style.is_none())
            .then(|| editor.draft().revision())
    }

    pub(super) fn work_inspected(&mut self, handle: Handle, scene: &Scene, redress: bool) {
        let handle = self.mirrors.get(&handle).and_then(|mirror| mirror.work()).unwrap_or(handle);
        let Some(work) = self.works.get_mut(&handle) else { return };
        work.scene = scene.clone();
        self.with_editor(handle, |bodies, editor| {
            bodies.works[&handle].lock(editor, bodies.cx.now.game);
            if redress {
                editor.pictures.redress();
            }
        });
        self.approval_of(handle)
            .into_iter()
            .for_each(|mirror| self.refresh_mirror(mirror, scene, redress));
        let outcome = match self.works.get_mut(&handle).and_then(|work| work.step.take()) {
            None => return,
            Some(Step::Finish) => {
                self.design(handle).and_then(|design| self.propose(handle, design))
            }
            Some(Step::Accept { token, save }) => self.start_touches(handle, token, save),
            Some(Step::Complete) => self.complete(handle),
        };
        match outcome {
            Ok(()) => self.with_editor(handle, |_, editor| {
                (editor.notices.transfer_error, editor.needs_update) = (None, true);
            }),
            Err(problem) => self.fail(handle, problem),
        }
    }

    /// The packages that the draft changes.
    fn design(&self, handle: Handle) -> Result<Vec<Package>, Problem> {
        let Some(editor) = self.editors.get(&handle) else { return Ok(Vec::new()) };
        Ok(editor
            .packages()?
            .into_iter()
            .filter(|it| !editor.draft().saved().contains(it))
            .collect())
    }

    pub(super) fn propose(&mut self, handle: Handle, design: Vec<Package>) -> Result<(), Problem> {
        let Work { terms, scene, .. } = &self.works[&handle];
        terms.check(scene, &design)?;
        let revision = self
            .revision(handle)
            .ok_or("Your last strokes are still going in. Finish again in a moment.")?;
        let token = Token((self.entropy)().ok_or("That failed. Try again.")?);
        let (terms, scene) = (terms.clone(), scene.clone());
        if !terms.is_self_work() {
            self.claim(&terms)?;
        }
        let proposal = Proposal::new(token, revision, design);
        self.works
            .entry(handle)
            .and_modify(|work| work.consent.propose(proposal, self.cx.now.game));
        if terms.is_self_work() {
            return self.start_touches(handle, token, false);
        }
        self.open_approval(handle, &scene);
        Ok(())
    }

    pub(super) fn claim(&mut self, Terms { artist, recipient, .. }: &Terms) -> Result<(), Problem> {
        let is_busy = self.visits.values().any(|visit| visit.is_prompting(&recipient.ckey))
            || self.mirrors.values().any(|mirror| mirror.terms.recipient.ckey == recipient.ckey);
        self.claims.claim(&artist.ckey, &recipient.ckey, is_busy, self.cx.now.game)
    }

    /// Checks the proposal against the latest scene, and gives the draft's revision.
    fn recheck(&self, handle: Handle) -> Result<u64, Problem> {
        let Work { terms, scene, consent, .. } = &self.works[&handle];
        terms.check(scene, consent.proposal().map_or(&[], |proposal| proposal.design()))?;
        Ok(self.revision(handle).ok_or(REDRAWN)?)
    }

    fn start_touches(&mut self, handle: Handle, token: Token, save: bool) -> Result<(), Problem> {
        let (revision, touches) = (self.recheck(handle)?, self.cx.players.new_handle());
        let accepted = self.works.get_mut(&handle).and_then(|work| {
            work.consent.accept(token, revision, save, self.cx.now.game).then_some(work)
        });
        let work = accepted.ok_or(EXPIRED)?;
        work.touches = Some(touches);
        let Terms { kind, artist, recipient, .. } = work.terms.clone();
        self.approval_of(handle).into_iter().for_each(|mirror| self.remove_mirror(mirror));
        self.cx.chat(&recipient.ckey, "Try not to move!");
        self.emit(BodyEffect::StartTouches {
            handle: touches,
            target: kind,
            artist: artist.body,
            recipient: recipient.body,
            deciseconds: TOUCHES_TIME.as_secs() as u32 * 10,
        });
        Ok(())
    }

    pub(super) fn touches_ended(&mut self, touches: Handle, completed: bool) {
        for handle in handles(&self.works, |work| work.touches == Some(touches)) {
            self.works.entry(handle).and_modify(|work| work.touches = None);
            match completed {
                true => self.await_scene(handle, Step::Complete),
                false => self.fail(handle, INTERRUPTED.into()),
            }
        }
    }

    fn complete(&mut self, handle: Handle) -> Result<(), Problem> {
        let revision = self.recheck(handle)?;
        let approved = self.works.get_mut(&handle).and_then(|it| it.consent.complete(revision));
        let Approved { design, save, .. } = approved.ok_or(INTERRUPTED)?;
        let Some(Work { terms, scene, is_restoration, .. }) = self.works.remove(&handle) else {
            return Ok(());
        };
        let replaced =
            design.iter().filter_map(|new| Some((new.target(), terms.look(new.target())?.clone())));
        self.previous.entry(terms.recipient.body.clone()).or_default().extend(replaced);
        let award_with =
            (!is_restoration && !terms.is_self_work()).then(|| terms.artist.body.clone());
        self.emit(BodyEffect::Apply {
            body: terms.recipient.body.clone(),
            packages: design.clone(),
            award_with,
            may_glow: scene.may_glow,
            restores: is_restoration,
        });
        let keys = Vec::from_iter(design.iter().map(|package| package.target().key())).join(", ");
        let did = format!("applied custom {keys} to {}", terms.recipient.ckey);
        self.log_deed(&terms.artist.ckey, did);
        self.with_editor(handle, |bodies, editor| {
            if editor.showing == Showing::Open {
                bodies.update_editor(editor);
            }
            bodies.drop_draft(editor);
        });
        if terms.is_self_work() {
            self.open_result(terms, design, is_restoration, &scene);
        } else if save && let Err(problem) = self.save_applied(handle, &terms, &design, &scene) {
            self.salon_saved(&terms.recipient.ckey, handle, Some(problem));
        }
        Ok(())
    }

    /// Goes back to drafting, and tells the artist why.
    pub(super) fn fail(&mut self, handle: Handle, problem: Problem) {
        let Some(work) = self.works.get(&handle) else { return };
        let (artist, is_restoration) = (work.terms.artist.ckey.clone(), work.is_restoration);
        if self.editors.get(&handle).is_none_or(|editor| editor.showing != Showing::Open) {
            self.cx.chat(&artist, &problem);
        }
        self.withdraw(handle, &problem);
        self.with_editor(handle, |_, editor| {
            editor.notices.fail(problem);
            editor.needs_update = true;
        });
        if is_restoration {
            self.works.remove(&handle);
        }
    }

    /// Forgets any proposal and its approval, and tells the recipient why.
    pub(super) fn withdraw(&mut self, handle: Handle, why: &str) {
        let Some(work) = self.works.get_mut(&handle).filter(|it| !it.consent.is_drafting()) else {
            return;
        };
        work.consent.withdraw();
        work.step = None;
        let recipient = (!work.terms.is_self_work()).then(|| work.terms.recipient.ckey.clone());
        if let Some(handle) = work.touches.take() {
            self.cx.emit(Effect::StopAction { handle });
        }
        recipient.iter().for_each(|recipient: &Ckey| self.cx.chat(recipient, why));
        self.approval_of(handle).into_iter().for_each(|mirror| self.remove_mirror(mirror));
    }

    pub(super) fn end_work(&mut self, handle: Handle) {
        self.withdraw(handle, "The work was discarded.");
        self.works.remove(&handle);
    }

    pub(super) fn working(&mut self, handle: Handle) {
        let now = self.cx.now.game;
        let Some(work) = self.works.get_mut(&handle).filter(|it| it.next_working <= now) else {
            return;
        };
        let (target, sound) = (work.terms.kind, work.next_sound <= now);
        work.next_working = now + WORKING_SPACING;
        if sound {
            work.next_sound =
                now + if target == Kind::Markings { NEEDLE_COOLDOWN } else { SNIP_COOLDOWN };
        }
        let (artist, recipient) =
            (work.terms.artist.body.clone(), work.terms.recipient.body.clone());
        self.emit(BodyEffect::Working { artist, recipient, target, sound });
    }
}
