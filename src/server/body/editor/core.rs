//! What every part of an editor works on: the draft, its dummy and its window.

use super::act::{BodyAct, DialogPurpose};
use super::regions::Regions;
use super::{DraftInfo, DraftSubject};
use crate::drawing::{Package, Rgb, Zone};
use crate::server::body::services::Problem;
use crate::server::protocol::{BodyEffect, DummyFacts, EditorKind, Handle, Interface};
use crate::server::shared::{Context, LastSent, Notices, OpenDialog};
use crate::workspace::draft::Draft;
use crate::workspace::sync::Session;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum WindowStage {
    /// The window opens once the dummy is dressed.
    #[default]
    Opening,
    Open,
    Closed,
    /// The draft has been thrown away, and the editor is about to be removed.
    Dropped,
}

/// An editor's window. The draft outlasts it, and may be shown in another.
#[derive(Default)]
pub(in crate::server::body) struct EditorWindow {
    pub(super) stage: WindowStage,
    pub needs_update: bool,
    pub needs_static_data: bool,
    pub notices: Notices,
    pub last_sent: LastSent,
    pub(super) dialog: OpenDialog<DialogPurpose>,
}

impl EditorWindow {
    pub fn is_open(&self) -> bool {
        self.stage == WindowStage::Open
    }

    pub fn is_open_or_opening(&self) -> bool {
        matches!(self.stage, WindowStage::Open | WindowStage::Opening)
    }

    pub fn is_dropped(&self) -> bool {
        self.stage == WindowStage::Dropped
    }
}

/// The window's switches for what the dummy shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct DummyVisibility {
    pub hide_parts: bool,
    pub hide_underwear: bool,
    pub show_gradient: bool,
}

impl DummyVisibility {
    pub fn at_first(info: &DraftInfo) -> Self {
        let is_naked = matches!(info.subject, DraftSubject::Character { naked: true, .. });
        let hide_parts = info.is_markings();
        Self { hide_parts, hide_underwear: hide_parts && is_naked, show_gradient: true }
    }
}

pub(in crate::server::body) struct EditorCore {
    pub info: DraftInfo,
    pub(super) session: Session<BodyAct, Draft>,
    pub(super) dummy: DummyFacts,
    pub(super) regions: Regions,
    pub window: EditorWindow,
    pub(super) visibility: DummyVisibility,
}

impl EditorCore {
    pub fn draft(&self) -> &Draft {
        &self.session.content
    }

    pub(super) fn draft_mut(&mut self) -> &mut Draft {
        &mut self.session.content
    }

    /// Every package of the draft, as it would be saved.
    pub fn packages(&self) -> Result<Vec<Package>, Problem> {
        let all = self.draft().packages().into_iter().zip(self.draft().saved());
        all.map(|(package, saved)| {
            let label = saved.target().zone().map_or("The drawing", Zone::label);
            package.map_err(|cause| format!("{label}: {cause}."))
        })
        .collect()
    }

    /// Makes a step that may change the canvas's size. If the draft refuses, the player is told.
    pub(super) fn make_step(&mut self, step: impl FnOnce(&mut Draft) -> crate::Result<bool>) {
        let size = self.draft().workspace().size();
        if let Err(cause) = step(self.draft_mut()) {
            self.window.notices.fail(format_args!("That can't be done: {cause}."));
        } else if self.draft().workspace().size() != size {
            self.window.notices.notify("The canvas changed size, so the undo history starts over.");
            self.window.needs_static_data = true;
        }
        self.request_update();
    }

    /// Whether acts may change `zone`: it must be selected, and not locked.
    pub(super) fn is_working_on(&self, zone: Zone) -> bool {
        self.draft().selected == Some(zone) && self.regions.lock(zone).is_none()
    }

    /// Selects a region, unless it is missing or locked.
    pub(super) fn select(&mut self, zone: Zone) {
        if self.regions.is_selectable(zone) {
            self.draft_mut().selected = Some(zone);
        }
    }

    /// Selects the region that character setup asked for. If that leaves none selected, it selects
    /// the chest, or else the first region that it can.
    pub(super) fn focus(&mut self, zone: Option<Zone>) {
        match zone {
            Some(zone) if self.regions.is_selectable(zone) => self.select(zone),
            Some(_) => self.window.notices.notify("This body does not have that region."),
            None => {}
        }
        if self.draft().selected.is_none() {
            let mut zones = [Zone::Chest].iter().chain(&self.regions.zones).copied();
            self.draft_mut().selected = zones.find(|&zone| self.regions.is_selectable(zone));
        }
        self.regions.focus_revision += 1;
    }

    pub fn request_update(&mut self) {
        self.window.needs_update = true;
    }

    pub fn has_dialog(&self, dialog: Handle) -> bool {
        self.window.dialog.has_handle(dialog)
    }

    /// Opens the colour dialog, unless the editor has a dialog open already.
    pub(super) fn ask_color(&mut self, cx: &mut Context, purpose: DialogPurpose, initial: Rgb) {
        let handle = cx.players.new_handle();
        self.window.dialog.ask_color(cx, &self.info.ckey, handle, purpose, initial);
    }

    /// Brings the window forward. A closed window opens once its dummy is dressed again.
    pub fn show_window(&mut self, cx: &mut Context) {
        match self.window.stage {
            WindowStage::Closed => self.window.stage = WindowStage::Opening,
            WindowStage::Open => self.open_window(cx),
            WindowStage::Opening | WindowStage::Dropped => {}
        }
    }

    pub(super) fn open_window(&mut self, cx: &mut Context) {
        if !self.window.is_open() {
            self.session.new_window();
        }
        self.window.stage = WindowStage::Open;
        self.window.needs_static_data = true;
        let (interface, name) = match self.info.kind {
            EditorKind::Hair => (Interface::CustomHairEditor, "Hair"),
            EditorKind::FacialHair => (Interface::CustomFacialHairEditor, "Facial Hair"),
            _ if self.info.is_in_setup() => (Interface::CustomMarkingsEditor, "Markings"),
            EditorKind::Markings => (Interface::CustomMarkingsEditor, "Tattoo"),
        };
        let title = match &self.info.subject {
            DraftSubject::Character { .. } => format!("Custom {name}"),
            DraftSubject::Recipient { name: recipient, .. } => {
                format!("Custom {name} for {recipient}")
            }
        };
        let (ckey, handle) = (self.info.ckey.clone(), self.info.handle);
        cx.emit(BodyEffect::OpenWindow { ckey, handle, interface, title });
    }
}

/// The packages that show `draft`. A region with too many colours shows its saved package.
pub(super) fn shown_packages(draft: &Draft) -> Vec<Package> {
    let all = draft.packages().into_iter().zip(draft.saved());
    all.map(|(package, saved)| package.unwrap_or_else(|_| saved.clone())).collect()
}
