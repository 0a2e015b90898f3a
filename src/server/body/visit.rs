//! The questions between using a tool on someone and the work's start.

use std::time::Duration;

use super::open::Opening;
use super::salon::{ANSWER_TIME, Problem, Terms};
use super::transfer::{WHOLE_BODY, file_of};
use super::work::Work;
use super::{BodyServer, handles};
use crate::drawing::{Package, Zone};
use crate::server::protocol::{Ckey, Handle, Kind, ObjectId, Scene};

const NEW: &str = "Draw something new";
const RESTORE: &str = "Restore previous";
const KEEP: &str = "Keep it";
const EXPORT_DRAFT: &str = "Export and discard it";
const DISCARD: &str = "Discard it";
const CONTINUE: &str = "Continue";
const EXPORT_STYLE: &str = "Export current style and continue";
const DECLINE: &str = "Decline";

/// What a visit waits for: an answer in the first five, and a scene in the rest.
#[derive(Clone)]
enum Stage {
    NewOrRestore,
    WhichRegion,
    OldDraft(Handle),
    /// Which of these drafts to take up, in this body.
    WhichDraft(Vec<(String, Handle)>, ObjectId),
    Consent,
    Starting,
    Agreed,
    Restoring(Option<Zone>),
}

pub(super) struct Visit {
    terms: Terms,
    stage: Stage,
    pub expires: Duration,
}

impl Visit {
    pub fn artist(&self) -> &Ckey {
        &self.terms.artist.ckey
    }

    pub fn is_prompting(&self, recipient: &Ckey) -> bool {
        matches!(self.stage, Stage::Consent) && self.terms.recipient.ckey == *recipient
    }

    fn asked(&self) -> Option<&Ckey> {
        match self.stage {
            Stage::Consent => Some(&self.terms.recipient.ckey),
            Stage::Starting | Stage::Agreed | Stage::Restoring(_) => None,
            _ => Some(self.artist()),
        }
    }
}

/// What players call a kind of work.
pub(super) fn label(kind: Kind) -> &'static str {
    match kind {
        Kind::Hair => "hairstyle",
        Kind::FacialHair => "facial hair",
        Kind::Markings => "tattoo",
    }
}

impl BodyServer {
    fn wait(&mut self, handle: Handle, terms: Terms, stage: Stage) {
        self.visits.insert(handle, Visit { terms, stage, expires: self.cx.now.game + ANSWER_TIME });
    }

    fn ask_artist(&mut self, terms: Terms, stage: Stage, question: &str, choices: &[&str]) {
        // Using a tool again replaces the question that it asked before.
        let artist = &terms.artist.ckey;
        self.visits.retain(|_, visit| visit.artist() != artist || visit.asked() != Some(artist));
        let handle = self.ask(artist, question.into(), choices);
        self.wait(handle, terms, stage);
    }

    fn look_again(&mut self, terms: Terms, stage: Stage) {
        let handle = self.cx.players.new_handle();
        self.inspect(handle, &terms);
        self.wait(handle, terms, stage);
    }

    /// What the recipient wore before the salon last changed this kind of drawing.
    fn previous_looks(&self, terms: &Terms) -> Vec<Package> {
        let all = self.previous.get(&terms.recipient.body).into_iter().flat_map(|it| it.values());
        let is_other =
            |old: &&Package| terms.look(old.target()).is_none_or(|worn| !old.matches(worn));
        all.filter(|old| Kind::from(old.target()) == terms.kind).filter(is_other).cloned().collect()
    }

    fn draft_of(&self, terms: &Terms) -> Option<Handle> {
        let key = |it: &Terms| (it.artist.ckey.clone(), it.kind, it.recipient.ckey.clone());
        handles(&self.works, |work| !work.is_restoration && key(&work.terms) == key(terms)).pop()
    }

    pub(super) fn start_visit(&mut self, kind: Kind, scene: Scene) {
        let Some(artist) = &scene.artist.ckey else { return };
        match Terms::start(kind, &scene) {
            Err(problem) => self.cx.chat(artist, problem),
            Ok(terms) if self.previous_looks(&terms).is_empty() => self.draw_new(terms),
            Ok(terms) => {
                self.ask_artist(terms, Stage::NewOrRestore, "What will you do?", &[NEW, RESTORE])
            }
        }
    }

    fn draw_new(&mut self, terms: Terms) {
        let Some(draft) = self.draft_of(&terms) else {
            return self.look_again(terms, Stage::Starting);
        };
        let question =
            format!("You already have a {} draft for {}.", label(terms.kind), terms.recipient.name);
        self.ask_artist(terms, Stage::OldDraft(draft), &question, &[KEEP, EXPORT_DRAFT, DISCARD]);
    }

    pub(super) fn resume(&mut self, ckey: Ckey, body: ObjectId, tattoo: bool) {
        let is_match = |Work { terms, is_restoration, .. }: &Work| {
            !is_restoration && terms.artist.ckey == ckey && (terms.kind == Kind::Markings) == tattoo
        };
        match handles(&self.works, is_match)[..] {
            [] => self.cx.chat(&ckey, "You have no custom work to resume with this."),
            [only] => self.take_up(only, body),
            ref all => {
                let choice = |(&handle, number): (&Handle, usize)| {
                    let Terms { kind, recipient, .. } = &self.works[&handle].terms;
                    (format!("{number}. {}: {}", recipient.name, label(*kind)), handle)
                };
                let drafts = Vec::from_iter(all.iter().zip(1..).map(choice));
                let (terms, stage) =
                    (self.works[&all[0]].terms.clone(), Stage::WhichDraft(drafts.clone(), body));
                let choices = Vec::from_iter(drafts.iter().map(|(name, _)| &**name));
                self.ask_artist(terms, stage, "Which work will you resume?", &choices);
            }
        }
    }

    fn take_up(&mut self, handle: Handle, body: ObjectId) {
        let Some(work) = self.works.get_mut(&handle) else { return };
        let has_moved = std::mem::replace(&mut work.terms.artist.body, body.clone()) != body;
        let terms = work.terms.clone();
        if has_moved {
            self.withdraw(handle, "The artist has left that body.");
        }
        self.inspect(handle, &terms);
        self.with_editor(handle, Self::show_window);
    }

    pub(super) fn expire_visit(&mut self, handle: Handle) {
        if let Some(Visit { terms, stage: Stage::Consent, .. }) = self.visits.remove(&handle) {
            self.cx
                .chat(&terms.artist.ckey, format_args!("{} did not agree.", terms.recipient.name));
        }
    }

    pub(super) fn visit_answered(&mut self, ckey: &Ckey, handle: Handle, choice: Option<&str>) {
        let Some(visit) = self.visits.get(&handle).filter(|it| it.asked() == Some(ckey)) else {
            return;
        };
        let (terms, stage) = (visit.terms.clone(), visit.stage.clone());
        let previous = self.previous_looks(&terms);
        let zones = Vec::from_iter(previous.iter().filter_map(|package| package.target().zone()));
        let choice = choice.filter(|_| self.cx.now.game < visit.expires).unwrap_or(DECLINE);
        match (stage, choice) {
            (Stage::NewOrRestore, NEW) => self.draw_new(terms),
            (Stage::NewOrRestore, RESTORE) if zones.len() > 1 => {
                let choices = Vec::from_iter(
                    [WHOLE_BODY].into_iter().chain(zones.iter().map(|it| it.label())),
                );
                self.ask_artist(terms, Stage::WhichRegion, "What will you restore?", &choices);
            }
            (Stage::NewOrRestore, RESTORE) | (Stage::WhichRegion, WHOLE_BODY) => {
                self.look_again(terms, Stage::Restoring(None))
            }
            (Stage::WhichRegion, _)
                if let Some(&zone) = zones.iter().find(|it| it.label() == choice) =>
            {
                self.look_again(terms, Stage::Restoring(Some(zone)))
            }
            (Stage::OldDraft(draft), KEEP) => self.take_up(draft, terms.artist.body),
            (Stage::OldDraft(draft), EXPORT_DRAFT | DISCARD) => {
                let file = self
                    .editors
                    .get(&draft)
                    .filter(|_| choice == EXPORT_DRAFT)
                    .map(|it| it.packages().map(file_of));
                match file.map_or(Ok(()), |file| self.download(ckey, &file?)) {
                    Err(problem) => {
                        self.cx.chat(ckey, format_args!("The draft is kept. {problem}"))
                    }
                    Ok(()) => {
                        self.abandon_opening(draft);
                        self.with_editor(draft, Self::drop_draft);
                        self.look_again(terms, Stage::Starting);
                    }
                }
            }
            (Stage::WhichDraft(ref drafts, body), _)
                if let Some(found) = drafts.iter().find(|it| it.0 == choice) =>
            {
                self.take_up(found.1, body)
            }
            (Stage::Consent, CONTINUE) => self.look_again(terms, Stage::Agreed),
            (Stage::Consent, EXPORT_STYLE) => match self.download(ckey, &file_of(terms.looks())) {
                Ok(()) => self.look_again(terms, Stage::Agreed),
                Err(problem) => {
                    self.cx.chat(ckey, problem);
                    return self.expire_visit(handle);
                }
            },
            _ => return self.expire_visit(handle),
        }
        self.visits.remove(&handle);
    }

    pub(super) fn visit_inspected(&mut self, handle: Handle, scene: &Scene) {
        if self.visits.get(&handle).is_some_and(|visit| visit.asked().is_none())
            && let Some(Visit { terms, stage, .. }) = self.visits.remove(&handle)
            && let Err(problem) = self.go_on(&terms, stage, scene)
        {
            self.cx.chat(&terms.artist.ckey, problem);
        }
    }

    fn go_on(&mut self, old: &Terms, stage: Stage, scene: &Scene) -> Result<(), Problem> {
        let terms = old.renew(scene)?;
        match stage {
            Stage::Restoring(zone) => return self.start_restoration(terms, zone, scene),
            _ if self.draft_of(&terms).is_some() => {
                return Err("You already have that draft.".into());
            }
            Stage::Agreed if terms.looks() != old.looks() => {
                return Err("Their look has changed since you asked.".into());
            }
            Stage::Starting if !terms.is_self_work() => return self.ask_consent(terms),
            _ => {}
        }
        let handle = self.cx.players.new_handle();
        self.cx.players.load_swatches(&terms.artist.ckey, scene.swatches.clone());
        self.works.insert(handle, Work::new(terms.clone(), scene.clone(), false));
        self.openings.insert(handle, Opening::of_salon(terms));
        self.dress_opening(handle);
        Ok(())
    }

    fn ask_consent(&mut self, terms: Terms) -> Result<(), Problem> {
        self.claim(&terms)?;
        let has_drawing = terms.looks().iter().any(|look| look.drawing().is_some());
        let choices =
            if has_drawing { &[CONTINUE, EXPORT_STYLE, DECLINE][..] } else { &[CONTINUE, DECLINE] };
        let question = format!(
            "{} wants to draw you a custom {}. You will see it before it goes on.",
            terms.artist.name,
            label(terms.kind)
        );
        let handle = self.ask(&terms.recipient.ckey, question, choices);
        self.wait(handle, terms, Stage::Consent);
        Ok(())
    }

    fn start_restoration(
        &mut self,
        terms: Terms,
        only: Option<Zone>,
        scene: &Scene,
    ) -> Result<(), Problem> {
        let artist = terms.artist.ckey.clone();
        if self.works.values().any(|work| work.is_restoration && work.terms.artist.ckey == artist) {
            return Err("You are already restoring a look.".into());
        }
        let mut design = self.previous_looks(&terms);
        design.retain(|old| only.is_none_or(|zone| old.target().zone() == Some(zone)));
        // With nothing else to restore, the proposal's own check gives the reason.
        if design.iter().any(|old| terms.lock(old.target(), scene).is_none()) {
            design.retain(|old| {
                let lock = old.target().zone().zip(terms.lock(old.target(), scene));
                lock.map(|(zone, why)| {
                    self.cx.chat(&artist, format_args!("{} is left out: {why}", zone.label()))
                })
                .is_none()
            });
        }
        let handle = self.cx.players.new_handle();
        self.works.insert(handle, Work::new(terms, scene.clone(), true));
        self.propose(handle, design).inspect_err(|_| self.end_work(handle))
    }
}
