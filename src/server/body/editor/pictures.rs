//! When the host is asked to dress an editor's dummy, and to draw it.

use std::time::Duration;

use super::act::FloatingPaste;
use super::core::{DummyVisibility, EditorCore, WindowStage, shown_packages};
use super::{DraftInfo, DraftSubject};
use crate::drawing::{Package, Zone};
use crate::server::body::accounts::Accounts;
use crate::server::body::services::Env;
use crate::server::protocol::{BodyEffect, DummyFacts, PreviewKind};
use crate::server::shared::Context;

/// A preview waits until the player has stopped drawing for this long.
const DRAWING_PAUSE: Duration = Duration::from_millis(600);
/// A preview waits this long after the lights or the hat change, so that a burst costs one picture.
const SWITCH_PAUSE: Duration = Duration::from_millis(100);

/// All that a dummy is dressed from.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Outfit {
    /// Base looks, with no drawings.
    looks: Vec<Package>,
    height: usize,
    visibility: DummyVisibility,
}

impl Outfit {
    pub fn of(packages: &[Package], height: usize, visibility: DummyVisibility) -> Self {
        let base_look = |package: &Package| {
            let markings = package.markings().map(Vec::from);
            Package::new(package.target(), None, package.hair().cloned(), markings).ok()
        };
        Self { looks: packages.iter().filter_map(base_look).collect(), height, visibility }
    }

    fn of_draft(core: &EditorCore) -> Self {
        let draft = core.draft();
        let base_look = |saved: &Package| {
            let zone = saved.target().zone().filter(|&zone| zone != Zone::Taur);
            let markings = zone.map(|zone| draft.base_markings(zone).to_vec());
            Package::new(saved.target(), None, draft.hair_look().cloned(), markings).ok()
        };
        let looks = draft.saved().iter().filter_map(base_look).collect();
        Self { looks, height: draft.workspace().size().height(), visibility: core.visibility }
    }

    /// `width` is the canvas's. It is `None` until there is a canvas, which markings need the
    /// body's regions to make.
    pub fn dress(self, info: &DraftInfo, width: Option<usize>) -> BodyEffect {
        BodyEffect::Dress {
            ckey: info.ckey.clone(),
            handle: info.handle,
            target: info.kind,
            body: match &info.subject {
                DraftSubject::Character { .. } => None,
                DraftSubject::Recipient { body, .. } => Some(body.clone()),
            },
            looks: self.looks,
            width,
            height: self.height,
            regions: width.is_none() && info.is_markings(),
            hide_parts: self.visibility.hide_parts,
            hide_underwear: self.visibility.hide_underwear,
            show_gradient: self.visibility.show_gradient,
            may_glow: info.shows_glow(),
        }
    }
}

/// What one drawing of the dummy shows.
#[derive(Clone, Default, PartialEq)]
pub(super) struct DummyPreview {
    pub packages: Vec<Package>,
    pub hat: Option<String>,
    pub glows: bool,
}

impl DummyPreview {
    pub fn draw(self, info: &DraftInfo, shot: PreviewKind) -> BodyEffect {
        let may_glow = info.shows_glow();
        let Self { packages, hat, glows } = self;
        BodyEffect::Draw { handle: info.handle, shot, body: None, packages, hat, glows, may_glow }
    }
}

/// What the host has been asked to show in one editor.
pub(in crate::server::body) struct DummyPictures {
    pub(super) hat: Option<String>,
    lights_off: bool,
    paste: Option<FloatingPaste>,
    worn: Outfit,
    /// Whether the host's dummy is gone or out of date, whatever it wears.
    pub is_stale: bool,
    /// The outfit of a `Dress` that the host has yet to answer.
    asked: Option<Outfit>,
    pub(super) preview_due: Option<Duration>,
    drawn: Option<DummyPreview>,
}

impl DummyPictures {
    pub(super) fn new(core: &EditorCore, now: Duration) -> Self {
        Self {
            hat: None,
            lights_off: false,
            paste: None,
            worn: Outfit::of_draft(core),
            is_stale: false,
            asked: None,
            preview_due: Some(now),
            drawn: None,
        }
    }

    pub(super) fn worn_style(&self) -> Option<&str> {
        Some(&self.worn.looks.first()?.hair()?.style)
    }

    /// Has the preview drawn again after a pause, with `paste` over the draft.
    pub(super) fn set_paste(&mut self, paste: Option<FloatingPaste>, now: Duration) {
        self.paste = paste;
        self.preview_due = Some(now + DRAWING_PAUSE);
    }

    pub(super) fn set_lights_off(&mut self, is_off: bool, now: Duration) {
        self.lights_off = is_off;
        self.preview_due.get_or_insert(now + SWITCH_PAUSE);
    }

    pub(super) fn try_on(&mut self, hat: Option<String>, now: Duration) {
        self.hat = hat;
        self.preview_due.get_or_insert(now + SWITCH_PAUSE);
    }

    /// The host has let the dummy go. The next window opens with its lights on.
    pub(super) fn on_window_closed(&mut self) {
        self.is_stale = true;
        self.lights_off = false;
        self.asked = None;
        self.paste = None;
    }

    /// Whether the host could be asked for a picture. It can dress only the selected character.
    pub(super) fn may_ask(&self, accounts: &Accounts, core: &EditorCore) -> bool {
        core.window.is_open_or_opening()
            && self.asked.is_none()
            && !core.info.is_deselected(accounts)
    }

    /// What the dummy must be dressed in, unless it wears that already.
    pub(super) fn new_outfit(&self, core: &EditorCore) -> Option<Outfit> {
        let outfit = Outfit::of_draft(core);
        (self.is_stale || outfit != self.worn).then_some(outfit)
    }

    /// Asks for the dummy to be dressed, if the editor gets a turn.
    pub(super) fn dress(&mut self, env: &mut Env, core: &EditorCore, outfit: Outfit) {
        if env.pace.take_costly_turn(&core.info.ckey, core.info.handle, env.now()) {
            self.asked = Some(outfit.clone());
            self.is_stale = false;
            let width = core.draft().workspace().size().width();
            env.cx.emit(outfit.dress(&core.info, Some(width)));
        }
    }

    /// With no body left to dress, a salon draft opens on its last dummy, so that it can be exported.
    pub(super) fn on_dressed(
        &mut self,
        cx: &mut Context,
        core: &mut EditorCore,
        dummy: Option<DummyFacts>,
    ) {
        let Some(outfit) = self.asked.take() else { return };
        if let Some(dummy) = dummy {
            core.dummy = DummyFacts { regions: Vec::new(), ..dummy };
        }
        self.worn = outfit;
        self.drawn = None;
        self.preview_due = Some(cx.now.game);
        core.window.needs_static_data = true;
        if core.window.stage == WindowStage::Opening {
            core.open_window(cx);
        }
    }

    /// Returns whether the preview was due and got a turn. It is drawn only if it would look different.
    pub(super) fn draw_preview_if_due(&mut self, env: &mut Env, core: &EditorCore) -> bool {
        let (draft, now) = (core.draft(), env.now());
        if self.paste.as_ref().is_some_and(|paste| paste.dir != core.session.view()) {
            self.set_paste(None, now);
        }
        let is_due = self.preview_due.is_some_and(|due| due <= now);
        if !is_due || !env.pace.take_turn(core.info.handle, now) {
            return false;
        }
        self.preview_due = None;
        let pasted = self.paste.as_ref().and_then(|paste| draft.preview(&paste.transaction).ok());
        let packages = shown_packages(pasted.as_ref().unwrap_or(draft));
        let preview = DummyPreview { packages, hat: self.hat.clone(), glows: self.lights_off };
        if self.drawn.as_ref() != Some(&preview) {
            self.drawn = Some(preview.clone());
            env.cx.emit(preview.draw(&core.info, PreviewKind::Preview));
        }
        true
    }
}
