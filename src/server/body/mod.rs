//! Custom hair and markings: the editors of character setup, and the salon.
//!
//! [`BodyServer`] only routes events. [`CharacterSetup`] and the [`Salon`] each keep their own
//! editors. Those editors borrow the [`Services`], which last the round.

mod accounts;
mod editor;
mod pace;
mod salon;
mod services;
mod setup;
pub mod sidecar;

use std::collections::BTreeSet;
use std::time::Duration;

use accounts::{FinishedJob, JobPurpose};
use editor::{BodyEditor, RegionLocks};
pub use salon::Entropy;
use salon::{Inspection, Salon, SalonRequests};
use services::{Env, Services};
use setup::CharacterSetup;
use sidecar::{SidecarReply, SidecarRequest};

use super::protocol::{BodyConfig, BodyEvent, Ckey, Handle, SlotNumber, Window};
use super::shared::{Context, TickGate};
use crate::Result;

const NOT_WRITTEN: &str = "The file could not be written. Try again, or tell an admin.";

/// The half of the server that runs hair and markings.
pub(super) struct BodyServer {
    services: Services,
    setup: CharacterSetup,
    salon: Salon,
    salon_requests: SalonRequests,
    timers: TickGate,
}

impl BodyServer {
    pub fn new(config: BodyConfig, entropy: Entropy) -> Self {
        Self {
            services: Services::new(config),
            setup: CharacterSetup::default(),
            salon: Salon::new(entropy),
            salon_requests: SalonRequests::default(),
            timers: TickGate::default(),
        }
    }

    pub fn handle(&mut self, cx: &mut Context, event: BodyEvent) {
        let Self { services, setup, salon, salon_requests, .. } = self;
        let env = &mut services.lend(cx);
        match event {
            BodyEvent::SlotSelected { ckey, slot, temporary } => {
                setup.select_slot(env, &ckey, slot, temporary)
            }
            BodyEvent::SlotDeleted { ckey, slot } => self.delete_drawings(cx, &ckey, Some(slot)),
            BodyEvent::PreferencesImported { ckey } => self.delete_drawings(cx, &ckey, None),
            BodyEvent::SaveDrafts { ckey } => setup.save_drafts(env, &ckey),
            BodyEvent::SetupOpened { ckey, target, zone, character, swatches } => {
                env.cx.players.load_swatches(&ckey, swatches);
                setup.open(env, ckey, target, zone, character);
            }
            BodyEvent::BodyAct { ckey, handle, action, params } => {
                salon.mirror_act(env, &ckey, handle, &action, params.0);
                self.with_own_editor(cx, &ckey, handle, |editor, env| {
                    editor.on_act(env, &action, params.0)
                });
            }
            BodyEvent::Dressed { handle, figure } if setup.editors.contains(handle) => {
                setup.editors.on_dressed(env, handle, figure, RegionLocks::default());
                setup.follow_up(env, handle);
            }
            BodyEvent::Dressed { handle, figure } => salon.on_dressed(env, handle, figure),
            BodyEvent::GuideRead { handle, color } => {
                self.with_editor(cx, handle, |editor, env| editor.on_guide_read(env, color))
            }
            BodyEvent::BaseRead { handle, image } => {
                self.with_editor(cx, handle, |editor, _| editor.on_base_read(image))
            }
            BodyEvent::Overran { milliseconds } => env.pace.charge_overrun(milliseconds, env.now()),
            BodyEvent::Answered { ckey, handle, choice } => {
                salon_requests.on_answered(env, salon, &ckey, handle, choice.as_deref());
                self.on_dialog_answered(cx, &ckey, handle, choice.as_deref());
            }
            BodyEvent::SalonStarted { target, scene } => {
                salon_requests.start(env.cx, salon, target, &scene)
            }
            BodyEvent::SalonResumed { ckey, artist, tattoo } => {
                salon_requests.resume(env, salon, &ckey, artist, tattoo)
            }
            BodyEvent::Inspected { handle, scene, redress } => {
                let recipient = scene.recipient.ckey.as_ref();
                let setup_drafts =
                    recipient.map(|ckey| setup.kinds_in_progress(env.accounts, ckey));
                let inspection = &Inspection {
                    facts: &scene,
                    setup_drafts: setup_drafts.unwrap_or_default(),
                    is_prompted: recipient.is_some_and(|ckey| salon_requests.is_prompting(ckey)),
                    redress,
                };
                salon_requests.on_inspected(env, salon, handle, inspection);
                salon.on_inspected(env, handle, inspection);
            }
            BodyEvent::TouchesEnded { handle, completed } => {
                salon.on_touches_ended(env, handle, completed)
            }
            BodyEvent::BodyDeleted { body } => salon.forget_body(&body),
        }
    }

    pub fn on_connected(&mut self, cx: &mut Context, ckey: &Ckey) {
        self.setup.on_connected(&mut self.services.lend(cx), ckey);
    }

    /// Character setup's drafts are saved. Salon drafts are kept for when the player comes back.
    pub fn on_disconnected(&mut self, cx: &mut Context, ckey: &Ckey) {
        let env = &mut self.services.lend(cx);
        self.salon_requests.on_disconnected(ckey);
        self.salon.on_disconnected(env, ckey);
        for handle in self.editor_handles(|editor| editor.ckey() == ckey) {
            self.with_editor(cx, handle, |editor, env| editor.close_window(env.cx));
        }
        self.setup.on_disconnected(&mut self.services.lend(cx), ckey);
    }

    pub fn on_window_closed(&mut self, cx: &mut Context, ckey: &Ckey, window: &Window) {
        let &Window::Editor { handle } = window else { return };
        let no_params = &crate::json::Value::Null;
        self.salon.mirror_act(&mut self.services.lend(cx), ckey, handle, "close", no_params);
        self.with_own_editor(cx, ckey, handle, |editor, env| editor.close_window(env.cx));
    }

    /// Takes the answer to an editor's colour dialog or question. `None` means cancelled.
    pub fn on_dialog_answered(
        &mut self,
        cx: &mut Context,
        ckey: &Ckey,
        dialog: Handle,
        answer: Option<&str>,
    ) {
        for handle in self.editor_handles(|editor| editor.core.has_dialog(dialog)) {
            self.with_own_editor(cx, ckey, handle, |editor, env| editor.on_answer(env, answer));
        }
    }

    pub fn on_uploaded(
        &mut self,
        cx: &mut Context,
        ckey: &Ckey,
        handle: Handle,
        text: Result<String>,
    ) {
        self.with_own_editor(cx, ckey, handle, |editor, env| editor.on_uploaded(env, text));
    }

    pub fn on_swatches_changed(&mut self, cx: &mut Context, ckey: &Ckey) {
        let swatches = cx.players.swatches(ckey);
        let is_outdated = |editor: &BodyEditor| {
            editor.ckey() == ckey && editor.core.window.last_sent.swatches != swatches
        };
        for handle in self.editor_handles(is_outdated) {
            self.with_editor(cx, handle, |editor, _| editor.core.request_update());
        }
    }

    pub fn reply(&mut self, cx: &mut Context, reply: SidecarReply) {
        let Some(job) = self.services.accounts.finish_job(cx, reply) else { return };
        let FinishedJob { ckey, purpose, stored } = job;
        if let JobPurpose::Open(handle) = purpose {
            self.setup.editors.on_loaded(&mut self.services.lend(cx), handle, stored);
        } else if let JobPurpose::Save { handle, slot, packages } = purpose {
            // The cause of a failure names a path on the server, so it goes only to the log.
            let stored = stored.ok_or_else(|| NOT_WRITTEN.into());
            if stored.is_ok() {
                self.setup.publish(cx, &ckey, slot, packages);
            }
            if self.setup.editors.contains(handle) {
                let is_shut_down = self.setup.is_shut_down;
                self.with_editor(cx, handle, |editor, env| {
                    editor.on_saved(env, stored, is_shut_down)
                });
            } else {
                self.salon.mirrors.report_save(cx, &ckey, handle, stored.err());
            }
        }
        self.setup.on_job_finished(&mut self.services.lend(cx), &ckey);
    }

    /// Does what is due, with at most one editor's pictures.
    pub fn poll(&mut self, cx: &mut Context) {
        let now = cx.now.game;
        if let Some(handle) = self.services.pace.start_next_turn(now) {
            self.offer_turn(cx, handle);
        }
        if !self.timers.try_enter(now) {
            return;
        }
        let openings = self.setup.editors.openings().chain(self.salon.editors.openings());
        for handle in openings.map(|info| info.handle).collect::<BTreeSet<_>>() {
            self.offer_turn(cx, handle);
        }
        let is_due = |editor: &BodyEditor| {
            editor.deadline(&self.services, now).is_some_and(|due| due <= now)
        };
        for handle in self.editor_handles(is_due) {
            self.with_editor(cx, handle, BodyEditor::drain);
        }
        self.salon.expire_proposals(&mut self.services.lend(cx));
        self.salon_requests.expire(cx);
        self.salon.mirrors.count_down(cx);
    }

    /// The game time at which [`BodyServer::poll`] next has work.
    pub fn next_deadline(&self, cx: &Context) -> Option<Duration> {
        let now = cx.now.game;
        let timers = [
            self.setup.editors.deadline(&self.services, now),
            self.salon.editors.deadline(&self.services, now),
            self.salon.deadline(),
            self.salon_requests.deadline(),
        ];
        let timer = timers.into_iter().flatten().min().map(|due| self.timers.delay(due));
        timer.into_iter().chain(self.services.pace.queue.deadline(now)).min()
    }

    pub fn shut_down(&mut self, cx: &mut Context) {
        self.setup.shut_down(&mut self.services.lend(cx));
    }

    /// Answers the jobs of temporary accounts, which the store never sees.
    pub fn finish_call(&mut self, cx: &mut Context) {
        while let Some(reply) = self.services.accounts.replies_from_memory.pop_front() {
            self.reply(cx, reply);
        }
    }

    /// Lets the next call ask for another editor's pictures.
    pub fn end_turn(&mut self) {
        self.services.pace.turn = None;
    }

    /// The file work asked for since this was last called.
    pub fn take_requests(&mut self) -> Vec<SidecarRequest> {
        std::mem::take(&mut self.services.accounts.requests)
    }

    /// Deletes one slot's drawings and drafts, or with `None` every slot's.
    fn delete_drawings(&mut self, cx: &mut Context, ckey: &Ckey, slot: Option<SlotNumber>) {
        self.setup.drop_drafts(&mut self.services.lend(cx), ckey, slot);
        for handle in self.services.accounts.delete_drawings(ckey, slot) {
            self.salon.mirrors.on_character_deleted(cx, handle);
        }
    }

    /// Has an opening or an editor ask for whatever pictures it wants.
    fn offer_turn(&mut self, cx: &mut Context, handle: Handle) {
        let env = &mut self.services.lend(cx);
        self.setup.editors.dress_opening(env, handle);
        self.salon.editors.dress_opening(env, handle);
        self.setup.follow_up(env, handle);
        self.salon.follow_up(env, handle);
    }

    /// The wanted editors of character setup and the salon, oldest first.
    fn editor_handles(&self, is_wanted: impl Fn(&BodyEditor) -> bool) -> BTreeSet<Handle> {
        let editors = self.setup.editors.opened.iter().chain(&self.salon.editors.opened);
        editors.filter(|(_, editor)| is_wanted(editor)).map(|(&handle, _)| handle).collect()
    }

    /// As [`Self::with_editor`], but does nothing unless the editor is `ckey`'s.
    fn with_own_editor(
        &mut self,
        cx: &mut Context,
        ckey: &Ckey,
        handle: Handle,
        change: impl FnOnce(&mut BodyEditor, &mut Env),
    ) {
        let editor =
            self.setup.editors.opened.get(&handle).or(self.salon.editors.opened.get(&handle));
        if editor.is_some_and(|editor| editor.ckey() == ckey) {
            self.with_editor(cx, handle, change);
        }
    }

    /// Makes a change to an editor, if it exists, and follows that up.
    fn with_editor(
        &mut self,
        cx: &mut Context,
        handle: Handle,
        change: impl FnOnce(&mut BodyEditor, &mut Env),
    ) {
        let env = &mut self.services.lend(cx);
        let (setup, salon) = (&mut self.setup.editors.opened, &mut self.salon.editors.opened);
        let Some(editor) = setup.get_mut(&handle).or(salon.get_mut(&handle)) else { return };
        change(editor, env);
        let ckey = editor.ckey().clone();
        for (old, new) in std::mem::take(&mut editor.palette.replaced) {
            let others = setup.values_mut().chain(salon.values_mut());
            for other in others.filter(|other| *other.ckey() == ckey && other.handle() != handle) {
                other.palette.follow_swatch(old, new);
            }
        }
        self.setup.follow_up(env, handle);
        self.salon.follow_up(env, handle);
    }
}

/// Shows `visitor` the types of the body editor's and the mirror's window data.
#[cfg(feature = "typescript")]
pub fn visit_body_types(visitor: &mut impl ts_rs::TypeVisitor) {
    editor::visit_types(visitor);
    visitor.visit::<salon::MirrorData>();
    visitor.visit::<salon::MirrorStaticData>();
}
