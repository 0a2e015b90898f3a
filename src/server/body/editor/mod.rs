//! One hair or markings editor: a draft, and the window that edits it.
//!
//! A [`BodyEditor`] takes acts in order and passes each to one of its parts. After any change, the
//! editor's owner calls [`BodyEditor::advance`] and then [`BodyEditor::refresh`]. An editor knows
//! nothing of the salon but its [`SalonStatus`], and answers only with a [`SalonSignal`].

mod act;
mod base;
mod copy;
mod core;
mod data;
mod info;
mod opening;
mod palette;
mod perform;
mod pictures;
mod regions;
mod save;
mod transfer;
mod window;

use std::time::Duration;

use act::{BodyAct, PaletteAct, TransferAct};
use base::StylePicker;
use copy::BaseCopier;
use data::DraftReview;
#[cfg(feature = "typescript")]
pub(super) use data::visit_types;
pub(super) use info::{DraftInfo, DraftSubject, SalonSignal, SalonState, SalonStatus};
pub(super) use opening::BodyEditors;
use palette::EditorPalette;
use pictures::{DummyPictures, DummyVisibility};
pub(super) use regions::RegionLocks;
use regions::Regions;
use save::{DraftSaver, HeldAct, SaveOutcome};
use transfer::Transfers;
use window::{EditorWindow, WindowStage};

use self::core::EditorCore;
use super::services::{Env, Problem, Services};
use super::sidecar::Slot;
use crate::drawing::{Dir, Rgb, Zone};
use crate::json::Value;
use crate::server::protocol::{BaseImage, Ckey, DummyFacts, Handle, Window};
use crate::server::shared::Context;
use crate::workspace::draft::Draft;
use crate::workspace::sync::{Handled, Session};

/// An editor's parts. Each keeps its own state, and works on the `core`.
pub(super) struct BodyEditor {
    pub core: EditorCore,
    pub palette: EditorPalette,
    pub pictures: DummyPictures,
    pub saver: DraftSaver,
    styles: StylePicker,
    copier: BaseCopier,
    transfers: Transfers,
    review: DraftReview,
    /// The draft's revision when [`Self::advance`] last ran.
    seen_revision: u64,
    /// The salon takes this after each change to one of its editors.
    pub salon_signal: Option<SalonSignal>,
}

impl BodyEditor {
    fn new(
        info: DraftInfo,
        draft: Draft,
        regions: Regions,
        dummy: DummyFacts,
        now: Duration,
    ) -> Self {
        let mut window = EditorWindow::default();
        window.last_sent.take_new_layer(draft.workspace());
        Self {
            palette: EditorPalette::default(),
            pictures: DummyPictures::new(DummyVisibility::at_first(&info), &draft, now),
            saver: DraftSaver::default(),
            styles: StylePicker::default(),
            copier: BaseCopier::default(),
            transfers: Transfers::default(),
            review: DraftReview::default(),
            seen_revision: draft.revision(),
            salon_signal: None,
            core: EditorCore {
                session: Session::new(info.handle, draft),
                info,
                // The regions' images are large, and are not needed again.
                dummy: DummyFacts { regions: Vec::new(), ..dummy },
                regions,
                window,
            },
        }
    }

    pub fn handle(&self) -> Handle {
        self.core.info.handle
    }

    pub fn ckey(&self) -> &Ckey {
        &self.core.info.ckey
    }

    pub fn zones(&self) -> &[Zone] {
        self.core.regions.zones()
    }

    /// The draft's revision, or `None` while a change to the draft is on its way.
    pub fn steady_revision(&self) -> Option<u64> {
        let is_changing = self.core.session.is_waiting() || self.styles.waiting_style().is_some();
        (!is_changing).then(|| self.core.draft().revision())
    }

    /// A selected region stays selected when it is locked, so that the window can say why.
    pub fn set_locks(&mut self, locks: RegionLocks, now: Duration) {
        let back_view = locks.back_view.then_some(Dir::North);
        if self.core.regions.set_locks(locks) {
            let zones = self.core.regions.locked_zones();
            self.core.draft_mut().lock_regions(&zones);
            self.core.draft_mut().lock_views(back_view.as_slice());
            self.core.window.needs_static_data = true;
            self.pictures.set_paste(None, now);
        }
    }

    pub fn on_act(&mut self, env: &mut Env, action: &str, params: &Value) {
        match self.core.window.state {
            WindowStage::Open if action == "drawing" => {
                self.salon_signal = Some(SalonSignal::Drawing)
            }
            WindowStage::Open => self.take_act(env, action, params),
            _ => {}
        }
    }

    /// Takes the answer to the open dialog. `None` means cancelled.
    pub fn on_answer(&mut self, env: &mut Env, answer: Option<&str>) {
        if let Some((purpose, answer)) = self.core.window.dialog.close().zip(answer) {
            self.perform_in_turn(env, BodyAct::Answer(purpose, answer.into()));
        }
    }

    pub fn on_uploaded(&mut self, env: &mut Env, text: crate::Result<String>) {
        self.perform_in_turn(env, BodyAct::Transfer(TransferAct::Uploaded(text)));
    }

    pub fn on_guide_read(&mut self, env: &mut Env, color: Option<Rgb>) {
        if self.palette.finish_guide_read()
            && let Some(color) = color
        {
            self.perform_in_turn(env, BodyAct::Palette(PaletteAct::Sampled(color)));
        }
    }

    pub fn on_base_read(&mut self, image: Option<BaseImage>) {
        self.copier.on_base_read(&mut self.core, image);
    }

    /// Takes the result of a save, and then the acts that came while it was being written.
    pub fn on_saved(&mut self, env: &mut Env, stored: Result<Slot, Problem>, is_shut_down: bool) {
        let outcome = self.saver.finish(&mut self.core, stored);
        self.report_save(env, outcome);
        for held in self.saver.take_held() {
            match held {
                _ if self.core.window.is_dropped() => break,
                HeldAct::Unread(action, params) => self.take_act(env, &action, &params),
                HeldAct::Read(act) => self.perform_in_turn(env, act),
            }
        }
        if is_shut_down && self.saver.is_closing() {
            self.save_and_close_now(env);
        }
    }

    /// Has the draft save and close, without waiting for its window or for the pixel budget.
    pub fn save_and_close_now(&mut self, env: &mut Env) {
        self.saver.start_closing();
        self.core.session.close_now();
        while self.can_drain() && !self.core.window.is_dropped() {
            self.drain(env);
        }
    }

    /// Makes one pass over the acts that are waiting.
    pub fn drain(&mut self, env: &mut Env) {
        if self.can_drain() {
            self.styles.apply_waiting_style(env, &mut self.core);
            self.core.request_update();
            if let Some(act) = env.cx.drain(&self.core.info.ckey, &mut self.core.session) {
                self.perform(env, act);
            }
        }
    }

    /// Does what waited for the window's acts to be dealt with: a change of hairstyle, and the last
    /// save of a closing editor. Returns whether the draft has changed since the last call.
    pub fn advance(&mut self, env: &mut Env) -> bool {
        if !self.core.window.is_dropped() && !self.is_behind() && !self.saver.is_writing() {
            let core = &mut self.core;
            if self.saver.is_closing() {
                self.styles.apply_waiting_style(env, core);
                let awaits_window = core.window.is_open() && core.session.start_closing(env.now());
                if !awaits_window {
                    self.save(env, true);
                }
            } else {
                self.styles.apply_style_if_due(env, core);
            }
        }
        let revision = self.core.draft().revision();
        let has_changed = std::mem::replace(&mut self.seen_revision, revision) != revision;
        if has_changed {
            self.pictures.set_paste(None, env.now());
        }
        self.core.window.needs_update |= has_changed || self.core.session.owes_update();
        has_changed && !self.core.window.is_dropped()
    }

    /// Brings the palette, the pictures and the window up to date with the draft.
    pub fn refresh(&mut self, env: &mut Env, salon: Option<SalonStatus>) {
        // Waiting strokes were drawn with the palette as it was, and the window already shows them.
        if self.core.window.is_dropped() || self.is_behind() {
            return;
        }
        self.palette.offer(env.cx, &mut self.core, self.pictures.visibility());
        if self.pictures.may_ask(env.accounts, &self.core) {
            self.ask_for_pictures(env, self.core.info.shows_glow(salon));
        }
        if self.core.window.needs_update || self.core.window.needs_static_data {
            self.send_update(env, salon);
        }
    }

    /// When the editor next has something to do.
    pub fn deadline(&self, services: &Services, now: Duration) -> Option<Duration> {
        let Services { accounts, pace, .. } = services;
        if self.is_behind() {
            return (!self.saver.is_writing()).then_some(now);
        }
        let mut pictures = None;
        if self.pictures.may_ask(accounts, &self.core) && !pace.is_queued(self.handle()) {
            let paced = pace.ready_at(self.ckey());
            pictures = self.pictures.deadline(self.core.draft(), paced, self.copier.wants_base());
        }
        let closes_at = self.core.session.closes_at().filter(|_| !self.saver.is_writing());
        [self.styles.deadline(pace, self.ckey()), closes_at, pictures].into_iter().flatten().min()
    }

    /// The draft stays. The answer to a dialog that is still open will be ignored.
    pub fn close_window(&mut self, cx: &mut Context) {
        let window = &mut self.core.window;
        if window.is_open_or_opening() {
            window.state = WindowStage::Closed;
            window.dialog.close();
            // The next window would show any notice that its first update had.
            window.notices.transfer_notice = None;
            self.transfers = Transfers::default();
            self.copier.cancel();
            self.pictures.on_window_closed();
            cx.close_window(self.ckey(), Window::Editor { handle: self.handle() });
        }
    }

    fn drop_draft(&mut self, cx: &mut Context) {
        self.close_window(cx);
        self.core.window.state = WindowStage::Dropped;
    }

    /// Whether the window has done things that the draft does not have yet.
    fn is_behind(&self) -> bool {
        self.core.session.is_waiting() || self.saver.has_held()
    }

    fn can_drain(&self) -> bool {
        self.core.session.is_waiting() && !self.saver.is_writing()
    }

    fn take_act(&mut self, env: &mut Env, action: &str, params: &Value) {
        let core = &mut self.core;
        if self.saver.is_writing() {
            let held = HeldAct::Unread(action.into(), params.clone().into_owned());
            return self.saver.hold(&mut core.window, held);
        }
        let (action, params) = core.session.open_numbered(action, params);
        if action != "setHairStyle" && !core.session.is_waiting() {
            self.styles.apply_waiting_style(env, core);
        }
        match env.cx.pass_act(&core.info.ckey, &mut core.session, action, params) {
            Handled::Update => core.request_update(),
            Handled::Quiet => core.window.needs_update |= core.session.is_waiting(),
            Handled::Unknown => {
                if let Ok(Some(act)) = BodyAct::read(action, params) {
                    self.perform_in_turn(env, act);
                }
            }
        }
    }

    /// Performs `act` now, or once all that came before it is done.
    fn perform_in_turn(&mut self, env: &mut Env, act: BodyAct) {
        if self.saver.is_writing() {
            self.saver.hold(&mut self.core.window, HeldAct::Read(act));
        } else if let Some(act) = self.core.session.in_turn(act) {
            self.perform(env, act);
        }
    }

    /// Nothing is drawn on a dummy that is about to be dressed again.
    fn ask_for_pictures(&mut self, env: &mut Env, may_glow: bool) {
        let core = &mut self.core;
        if let Some(outfit) = self.pictures.new_outfit(core.draft()) {
            return self.pictures.dress(env, core, outfit, may_glow);
        }
        self.copier.ask_for_base(env, &core.info);
        if self.pictures.draw_preview_if_due(env, core, may_glow) {
            self.review.renew(env.catalogue, core);
        }
        self.transfers.draw_candidate(env, core, may_glow);
    }

    fn save(&mut self, env: &mut Env, closes: bool) {
        let outcome = self.saver.start(env.accounts, &self.core, closes);
        self.report_save(env, outcome);
    }

    fn report_save(&mut self, env: &mut Env, outcome: SaveOutcome) {
        let core = &mut self.core;
        match outcome {
            SaveOutcome::Pending => {}
            SaveOutcome::Saved { closes } => {
                core.window.notices.saved();
                core.request_update();
                self.review.renew(env.catalogue, core);
                if closes {
                    self.drop_draft(env.cx);
                }
            }
            SaveOutcome::Failed(problem) => {
                self.saver.report_failure(env.cx, core, problem);
                // The player can open the draft again once they have selected its character.
                if core.info.is_deselected(env.accounts) {
                    self.close_window(env.cx);
                }
            }
        }
    }
}
