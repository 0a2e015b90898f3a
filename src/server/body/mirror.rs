//! The mirror, in which a recipient approves work, or saves what they did to themselves.

use std::time::Duration;

use serde::Serialize;

use super::salon::{ANSWER_TIME, Problem, Terms, check_save};
use super::transfer::file_of;
use super::{BodyServer, handles};
use crate::drawing::{Dir, Package, Zone};
use crate::json::Value;
use crate::server::protocol::{
    BodyEffect, Character, Ckey, Effect, Handle, Interface, Scene, Shot, Window, WindowData,
};

const COUNTDOWN_STEP: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    /// Of the work with this handle.
    Approval(Handle),
    Result(Saving),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Saving {
    Unsaved,
    Inspecting,
    Writing,
    Saved,
    Failed,
}

pub(super) struct Mirror {
    pub terms: Terms,
    pub next_tick: Option<Duration>,
    mode: Mode,
    design: Vec<Package>,
    is_restoration: bool,
    view: Dir,
    /// Why it cannot be saved, or was not.
    problem: Option<Problem>,
}

impl Mirror {
    pub fn work(&self) -> Option<Handle> {
        match self.mode {
            Mode::Approval(work) => Some(work),
            Mode::Result(_) => None,
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Static<'a> {
    mode: &'static str,
    label: &'static str,
    changes: Vec<&'static str>,
    artist_name: &'a str,
    restoration: bool,
    token: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Data<'a> {
    timeout: Option<f32>,
    can_save: bool,
    save_state: Option<&'static str>,
    save_message: Option<&'a str>,
    message_error: bool,
    visible_view: Dir,
}

impl BodyServer {
    pub(super) fn approval_of(&self, work: Handle) -> Option<Handle> {
        handles(&self.mirrors, |mirror| mirror.work() == Some(work)).pop()
    }

    pub(super) fn open_approval(&mut self, handle: Handle, scene: &Scene) {
        let work = &self.works[&handle];
        let design =
            work.consent.proposal().map_or(Vec::new(), |proposal| proposal.design().clone());
        self.open_mirror(
            Mode::Approval(handle),
            work.terms.clone(),
            design,
            work.is_restoration,
            scene,
        );
    }

    pub(super) fn open_result(
        &mut self,
        terms: Terms,
        design: Vec<Package>,
        is_restoration: bool,
        scene: &Scene,
    ) {
        let is_outdated = |it: &Mirror| {
            it.work().is_none()
                && (&it.terms.recipient.ckey, it.terms.kind) == (&terms.recipient.ckey, terms.kind)
        };
        handles(&self.mirrors, is_outdated).into_iter().for_each(|old| self.remove_mirror(old));
        self.open_mirror(Mode::Result(Saving::Unsaved), terms, design, is_restoration, scene);
    }

    fn open_mirror(
        &mut self,
        mode: Mode,
        terms: Terms,
        design: Vec<Package>,
        is_restoration: bool,
        scene: &Scene,
    ) {
        let (handle, ckey) = (self.cx.players.new_handle(), terms.recipient.ckey.clone());
        self.emit(BodyEffect::OpenWindow {
            ckey,
            handle,
            interface: Interface::CustomSpriteMirror,
            title: "Mirror".into(),
        });
        let problem = self.saves_to(&terms, &design, scene).err();
        let mirror = Mirror {
            terms,
            next_tick: None,
            mode,
            design,
            is_restoration,
            view: Dir::South,
            problem,
        };
        self.mirrors.insert(handle, mirror);
        self.update_mirror(handle, true);
        self.refresh_mirror(handle, scene, true);
    }

    pub(super) fn refresh_mirror(&mut self, handle: Handle, scene: &Scene, redraw: bool) {
        let Some(mirror) = self.mirrors.get(&handle) else {
            return;
        };
        let problem = self.saves_to(&mirror.terms, &mirror.design, scene).err();
        if redraw {
            let (body, packages) =
                (Some(mirror.terms.recipient.body.clone()), mirror.design.clone());
            self.emit(BodyEffect::Draw {
                handle,
                shot: Shot::Mirror,
                body,
                packages,
                hat: None,
                glows: false,
                may_glow: scene.may_glow,
            });
        }
        self.mirrors.entry(handle).and_modify(|mirror| mirror.problem = problem);
    }

    pub(super) fn update_mirror(&mut self, handle: Handle, is_full: bool) {
        let Some(mirror) = self.mirrors.get_mut(&handle) else { return };
        let consent =
            mirror.work().and_then(|work| self.works.get(&work)).map(|work| &work.consent);
        let left =
            consent.and_then(|it| it.expires()).map(|ends| ends.saturating_sub(self.cx.now.game));
        mirror.next_tick = left.map(|_| self.cx.now.game + COUNTDOWN_STEP);
        let static_data = is_full.then(|| {
            let mut zones =
                Vec::from_iter(mirror.design.iter().filter_map(|it| it.target().zone()));
            zones.sort();
            WindowData::with_protocol(&Static {
                mode: if consent.is_some() { "approval" } else { "result" },
                label: super::visit::label(mirror.terms.kind),
                changes: zones.into_iter().map(Zone::label).collect(),
                artist_name: &mirror.terms.artist.name,
                restoration: mirror.is_restoration,
                token: consent.and_then(|it| it.proposal()).map(|it| it.token().to_string()),
            })
        });
        let (save_state, done) = match mirror.mode {
            Mode::Result(Saving::Saved) => (Some("saved"), Some("Saved for future rounds.")),
            Mode::Result(Saving::Failed) => (Some("error"), None),
            _ => (None, None),
        };
        let data = WindowData::new(&Data {
            timeout: left.map(|left| left.div_duration_f32(ANSWER_TIME)),
            // A result's save is checked when it is asked for, as the player may have mended things.
            can_save: left.is_none() || mirror.problem.is_none(),
            save_state,
            save_message: mirror.problem.as_deref().or(done),
            message_error: mirror.problem.is_some(),
            visible_view: mirror.view,
        });
        let (ckey, window) = (mirror.terms.recipient.ckey.clone(), Window::Editor { handle });
        self.cx.emit(Effect::Update { ckey, window, data, static_data });
    }

    pub(super) fn mirror_act(&mut self, ckey: &Ckey, handle: Handle, action: &str, params: &Value) {
        let Some(mirror) =
            self.mirrors.get_mut(&handle).filter(|it| it.terms.recipient.ckey == *ckey)
        else {
            return;
        };
        let text = |key| params.get(key).and_then(Value::as_str);
        let named = |work| self.works.get(&work)?.consent.named(text("token")?, self.cx.now.game);
        match (action, mirror.mode) {
            ("close", _) | ("decline", Mode::Approval(_)) => self.close_mirror(handle),
            ("setView", _) if let Some(view) = text("dir").and_then(Dir::from_wire) => {
                mirror.view = view;
                self.update_mirror(handle, false);
            }
            ("accept" | "acceptPermanent", Mode::Approval(work))
                if let Some(proposal) = named(work) =>
            {
                self.accept(work, proposal.token(), action == "acceptPermanent")
            }
            ("export", Mode::Approval(work)) if let Some(proposal) = named(work) => {
                let file = file_of(proposal.design().clone());
                self.download(ckey, &file).unwrap_or_else(|problem| self.cx.chat(ckey, problem));
            }
            ("save", Mode::Result(Saving::Unsaved | Saving::Failed)) => {
                mirror.mode = Mode::Result(Saving::Inspecting);
                let terms = mirror.terms.clone();
                self.inspect(handle, &terms);
            }
            _ => {}
        }
    }

    /// Closing an approval declines it.
    pub(super) fn close_mirror(&mut self, handle: Handle) {
        match self.mirrors.get(&handle).and_then(Mirror::work) {
            Some(work) => self.fail(work, "The design was declined.".into()),
            None => self.remove_mirror(handle),
        }
    }

    pub(super) fn remove_mirror(&mut self, handle: Handle) {
        if let Some(mirror) = self.mirrors.remove(&handle) {
            self.close(&mirror.terms.recipient.ckey, handle);
        }
    }

    pub(super) fn mirror_inspected(&mut self, handle: Handle, scene: &Scene) {
        let is_asking = |mirror: &&mut Mirror| mirror.mode == Mode::Result(Saving::Inspecting);
        let Some(mirror) = self.mirrors.get_mut(&handle).filter(is_asking) else { return };
        mirror.mode = Mode::Result(Saving::Writing);
        let (terms, design) = (mirror.terms.clone(), mirror.design.clone());
        let is_worn =
            |applied: &Package| scene.parts.iter().any(|part| applied.matches(&part.package));
        let started = match design.iter().all(is_worn) {
            true => self.save_applied(handle, &terms, &design, scene),
            false => Err("Your look has changed since, so this was not saved.".into()),
        };
        if let Err(problem) = started {
            self.salon_saved(&terms.recipient.ckey, handle, Some(problem));
        }
    }

    fn saves_to<'a>(
        &self,
        terms: &Terms,
        design: &[Package],
        scene: &'a Scene,
    ) -> Result<&'a Character, Problem> {
        let is_editing = self.setup_editor(&terms.recipient.ckey, terms.kind).is_some();
        check_save(&terms.recipient, scene, design, is_editing)
    }

    pub(super) fn save_applied(
        &mut self,
        handle: Handle,
        terms: &Terms,
        design: &[Package],
        scene: &Scene,
    ) -> Result<(), Problem> {
        let Character { slot, looks, .. } = self.saves_to(terms, design, scene)?;
        let saved = |new: &Package| looks.iter().find(|look| look.target() == new.target());
        let changes = design.iter().map(|new| (new.clone(), saved(new), true)).collect();
        self.commit(&terms.recipient.ckey, handle, *slot, changes);
        Ok(())
    }

    /// Tells how a save went, in its mirror if that is still open. Chat is only for a failure.
    pub(super) fn salon_saved(&mut self, ckey: &Ckey, handle: Handle, problem: Option<Problem>) {
        let Some(mirror) = self.mirrors.get_mut(&handle) else {
            return problem
                .into_iter()
                .for_each(|it| self.cx.chat(ckey, format_args!("Your look was not saved. {it}")));
        };
        mirror.mode = Mode::Result(if problem.is_some() { Saving::Failed } else { Saving::Saved });
        mirror.problem = problem;
        self.update_mirror(handle, false);
    }
}
