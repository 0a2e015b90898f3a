//! One hair or markings editor: a draft, and the window that edits it.
//!
//! A [`BodyEditor`] takes acts in order and passes each to one of its parts. After any change, the
//! editor's owner calls [`BodyEditor::advance`] and then [`BodyEditors::refresh`]. An editor knows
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
use pictures::DummyPictures;
pub(super) use regions::RegionLocks;
use save::{DraftSaver, HeldAct};
use transfer::Transfers;

use self::core::{EditorCore, WindowStage};
use super::services::{Env, Services};
use crate::drawing::{Dir, Rgb};
use crate::json::Value;
use crate::server::protocol::{BaseImage, Ckey, Handle, Window};
use crate::server::shared::Context;
use crate::workspace::sync::Handled;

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
    fn new(core: EditorCore, now: Duration) -> Self {
        Self {
            palette: EditorPalette::default(),
            pictures: DummyPictures::new(&core, now),
            saver: DraftSaver::default(),
            styles: StylePicker::default(),
            copier: BaseCopier::default(),
            transfers: Transfers::default(),
            review: DraftReview::default(),
            seen_revision: core.draft().revision(),
            salon_signal: None,
            core,
        }
    }

    pub fn handle(&self) -> Handle {
        self.core.info.handle
    }

    pub fn ckey(&self) -> &Ckey {
        &self.core.info.ckey
    }

    /// The draft's revision, or `None` while a change to the draft is on its way.
    pub fn steady_revision(&self) -> Option<u64> {
        let is_changing = self.core.session.is_waiting() || self.styles.waiting_style.is_some();
        (!is_changing).then(|| self.core.draft().revision())
    }

    /// A selected region stays selected when it is locked, so that the window can say why.
    pub fn set_locks(&mut self, mut locks: RegionLocks, now: Duration) {
        locks.zones.retain(|zone, _| self.core.regions.zones.contains(zone));
        if locks != self.core.regions.locks {
            let back_view = locks.back_view.then_some(Dir::North);
            self.core.regions.locks = locks;
            let zones = self.core.regions.locked_zones();
            self.core.draft_mut().lock_regions(&zones);
            self.core.draft_mut().lock_views(back_view.as_slice());
            self.core.window.needs_static_data = true;
            self.pictures.set_paste(None, now);
        }
    }

    pub fn on_act(&mut self, env: &mut Env, action: &str, params: &Value) {
        match self.core.window.stage {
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
        if std::mem::take(&mut self.palette.is_reading_guide)
            && let Some(color) = color
        {
            self.perform_in_turn(env, BodyAct::Palette(PaletteAct::Sampled(color)));
        }
    }

    pub fn on_base_read(&mut self, image: Option<BaseImage>) {
        self.copier.on_base_read(&mut self.core, image);
    }

    /// Has the draft save and close, without waiting for its window or for the pixel budget.
    pub fn save_and_close_now(&mut self, env: &mut Env) {
        self.saver.is_closing = true;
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
            if self.saver.is_closing {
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
    fn refresh(&mut self, env: &mut Env) {
        // Waiting strokes were drawn with the palette as it was, and the window already shows them.
        if self.is_behind() {
            return;
        }
        self.palette.offer(env.cx, &mut self.core);
        if self.pictures.may_ask(env.accounts, &self.core) {
            self.ask_for_pictures(env);
        }
        if self.core.window.needs_update || self.core.window.needs_static_data {
            self.send_update(env);
        }
    }

    /// When the editor next has something to do.
    pub fn deadline(&self, services: &Services, now: Duration) -> Option<Duration> {
        let Services { accounts, pace, .. } = services;
        if self.is_behind() {
            return (!self.saver.is_writing()).then_some(now);
        }
        let mut pictures = None;
        if self.pictures.may_ask(accounts, &self.core) && !pace.queue.contains(&self.handle()) {
            // Dressing the dummy and reading its base look are costly requests. A preview is not.
            let needs_dressing = self.pictures.new_outfit(&self.core).is_some();
            let is_costly = needs_dressing || self.copier.wants_base();
            let costly = is_costly.then(|| pace.ready_at(self.ckey()));
            let preview = self.pictures.preview_due.filter(|_| !needs_dressing);
            pictures = costly.into_iter().chain(preview).min();
        }
        let closes_at = self.core.session.closes_at().filter(|_| !self.saver.is_writing());
        [self.styles.deadline(pace, self.ckey()), closes_at, pictures].into_iter().flatten().min()
    }

    /// The draft stays. The answer to a dialog that is still open will be ignored.
    pub fn close_window(&mut self, cx: &mut Context) {
        let window = &mut self.core.window;
        if window.is_open_or_opening() {
            window.stage = WindowStage::Closed;
            window.dialog.close();
            // The next window would show any notice that its first update had.
            window.notices.transfer_notice = None;
            self.transfers = Transfers::default();
            self.copier.request = None;
            self.pictures.on_window_closed();
            cx.close_window(self.ckey(), Window::Editor { handle: self.handle() });
        }
    }

    fn drop_draft(&mut self, cx: &mut Context) {
        self.close_window(cx);
        self.core.window.stage = WindowStage::Dropped;
    }

    /// Whether the window has done things that the draft does not have yet.
    fn is_behind(&self) -> bool {
        self.core.session.is_waiting() || !self.saver.held.is_empty()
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
    fn ask_for_pictures(&mut self, env: &mut Env) {
        let core = &mut self.core;
        if let Some(outfit) = self.pictures.new_outfit(core) {
            return self.pictures.dress(env, core, outfit);
        }
        self.copier.ask_for_base(env, &core.info);
        if self.pictures.draw_preview_if_due(env, core) {
            self.review.renew(env.catalogue, core);
        }
        self.transfers.draw_candidate(env, core);
    }
}
