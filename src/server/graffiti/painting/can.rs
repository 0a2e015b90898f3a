//! Spray cans: what each is armed with, and the Custom Graffiti tab of its window.

use std::collections::BTreeMap;

use foldhash::HashMap;
use serde::Serialize;

use super::PaintEnv;
use super::can_act::LibraryAct;
use super::can_data::{CanData, CanState, CanStaticData};
use crate::json::Value;
use crate::server::graffiti::library::{Library, LibraryChange, LibraryRefusal};
use crate::server::protocol::{
    CanFacts, Ckey, GraffitiEffect, ObjectId, Place, Window, WindowData,
};
use crate::server::shared::{Context, Importer};

/// What the next click with a can paints. A piece comes from the library of whoever clicks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Armed {
    Freehand,
    Unfinished,
    /// The saved piece with this id.
    Piece(String),
}

impl Armed {
    fn wire_name(&self) -> &str {
        match self {
            Self::Freehand => "freehand",
            Self::Unfinished => "unfinished",
            Self::Piece(id) => id,
        }
    }

    /// The piece's name, HTML-escaped, if `library` has the piece.
    fn piece_name<'a>(&self, library: Option<&'a Library>) -> Option<&'a str> {
        let piece = match self {
            Self::Freehand => return None,
            Self::Unfinished => &library?.unfinished()?.piece,
            Self::Piece(id) => &library?.get(id)?.piece,
        };
        Some(piece.name().as_str())
    }
}

/// A tab of a can's window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "CanTab"))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Tab {
    #[default]
    Stencils,
    Graffiti,
}

impl Tab {
    pub fn read(params: &Value) -> Option<Self> {
        match params.read("tab") {
            Ok("stencils") => Some(Self::Stencils),
            Ok("graffiti") => Some(Self::Graffiti),
            _ => None,
        }
    }
}

/// Every can, and every connected player's windows on cans.
#[derive(Default)]
pub(crate) struct Cans {
    /// Only the cans that are armed or on the Custom Graffiti tab.
    pub settings: HashMap<ObjectId, CanSettings>,
    pub viewers: HashMap<Ckey, CanViewer>,
}

/// A can's settings belong to the can, so every player who looks at it sees the same.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct CanSettings {
    armed: Option<Armed>,
    tab: Tab,
}

#[derive(Default)]
pub(crate) struct CanViewer {
    windows: BTreeMap<ObjectId, CanWindow>,
    has_editor: bool,
}

/// One player's window on one can.
#[derive(Default)]
struct CanWindow {
    is_held: bool,
    sent_data: Option<WindowData>,
    sent_library_revision: Option<u64>,
}

impl Cans {
    /// Records whether the player has an editor open, which their can windows show.
    pub fn set_has_editor(&mut self, ckey: &Ckey, has_editor: bool) {
        if let Some(viewer) = self.viewers.get_mut(ckey) {
            viewer.has_editor = has_editor;
        }
    }

    pub fn armed(&self, can: &ObjectId) -> Option<&Armed> {
        self.settings.get(can)?.armed.as_ref()
    }

    pub fn arm(&mut self, cx: &mut Context, can: &ObjectId, armed: Option<Armed>) {
        if self.armed(can).is_some() != armed.is_some() {
            cx.emit(GraffitiEffect::Armed { can: can.clone(), armed: armed.is_some() });
        }
        self.change(can, |can| can.armed = armed);
    }

    pub fn disarm_if(&mut self, cx: &mut Context, can: &ObjectId, armed: &Armed) {
        if self.armed(can) == Some(armed) {
            self.arm(cx, can, None);
        }
    }

    pub fn set_tab(&mut self, can: &ObjectId, tab: Tab) {
        self.change(can, |can| can.tab = tab);
    }

    fn change(&mut self, id: &ObjectId, change: impl FnOnce(&mut CanSettings)) {
        let mut can = self.settings.remove(id).unwrap_or_default();
        change(&mut can);
        if can != CanSettings::default() {
            self.settings.insert(id.clone(), can);
        }
    }

    pub fn remove(&mut self, can: &ObjectId) {
        self.settings.remove(can);
        for viewer in self.viewers.values_mut() {
            viewer.windows.remove(can);
        }
    }

    /// Stops updating a player's window on `can`. Returns whether that window was open.
    pub fn forget_window(&mut self, ckey: &Ckey, can: &ObjectId) -> bool {
        self.viewers.get_mut(ckey).is_some_and(|viewer| viewer.windows.remove(can).is_some())
    }
}

impl PaintEnv<'_> {
    /// Only a can's holder is told which piece it paints, as the piece is from their library.
    pub fn examine_can(&self, ckey: Option<&Ckey>, can: &CanFacts) -> Option<String> {
        let armed = self.cans.armed(&can.id)?;
        let holder = ckey.filter(|_| can.held);
        let what = match armed.piece_name(holder.and_then(|ckey| self.libraries.library(ckey))) {
            Some(name) => format!("&#34;{name}&#34;"),
            None if holder.is_some() && *armed == Armed::Freehand => "freehand".into(),
            None => "a piece of graffiti".into(),
        };
        Some(format!("It is set to paint {what}."))
    }

    /// Sends a player's window on `can` all of its data, as for a window that has just opened.
    pub fn show_can_window(&mut self, ckey: &Ckey, can: &ObjectId, is_held: bool) {
        if let Some(viewer) = self.cans.viewers.get_mut(ckey) {
            viewer.windows.insert(can.clone(), CanWindow { is_held, ..CanWindow::default() });
            self.refresh_cans(ckey);
        }
    }

    /// Carries out a player's act on their library, and tells them of a refusal.
    pub fn act_on_library(&mut self, ckey: &Ckey, can: &CanFacts, act: Option<LibraryAct>) {
        let result = match (self.libraries.admit_act(ckey, self.cx.now), act) {
            (Err(refusal), _) => Err(refusal),
            (Ok(()), None) => return,
            (Ok(()), Some(LibraryAct::Import)) => self.ask_for_piece(ckey, Importer::Can),
            (Ok(()), Some(LibraryAct::Export(id))) => self.export_piece(ckey, &id),
            (Ok(()), Some(LibraryAct::Change(change))) => {
                self.change_library(ckey, &can.id, change)
            }
        };
        match result {
            Ok(()) => {}
            Err(LibraryRefusal::Paced) => {
                return self.cx.balloon(ckey, Place::Can { can: can.id.clone() }, "wait a moment!");
            }
            Err(refusal) => self.cx.chat(ckey, refusal),
        }
        self.answer_can_act(ckey, can);
    }

    /// Changes the player's library, and disarms `can` if the change removes its piece.
    fn change_library(
        &mut self,
        ckey: &Ckey,
        can: &ObjectId,
        change: LibraryChange,
    ) -> Result<(), LibraryRefusal> {
        let removed = match &change {
            LibraryChange::Delete(id) => Some(Armed::Piece(id.clone())),
            LibraryChange::Keep | LibraryChange::Discard => Some(Armed::Unfinished),
            LibraryChange::Save { .. } | LibraryChange::Rename { .. } => None,
        };
        self.libraries.edit(ckey, change, self.cx.now)?;
        if let Some(removed) = removed {
            self.cans.disarm_if(self.cx, can, &removed);
        }
        Ok(())
    }

    /// Updates the window that sent an act, even if its data has not changed.
    pub fn answer_can_act(&mut self, ckey: &Ckey, can: &CanFacts) {
        let Some(viewer) = self.cans.viewers.get_mut(ckey) else { return };
        let window = viewer.windows.entry(can.id.clone()).or_default();
        window.is_held = can.held;
        window.sent_data = None;
        self.refresh_cans(ckey);
    }

    /// Updates those of a player's can windows that are out of date. The library is large, so it is
    /// sent only while its tab shows, and only when it has changed.
    pub fn refresh_cans(&mut self, ckey: &Ckey) {
        let Some(viewer) = self.cans.viewers.get_mut(ckey) else { return };
        let (library, revision) = self.libraries.get(ckey).unzip();
        for (id, window) in &mut viewer.windows {
            let can = self.cans.settings.get(id);
            let armed = can.and_then(|can| can.armed.as_ref());
            let tab = can.map(|can| can.tab).unwrap_or_default();
            let holders_library = library.filter(|_| window.is_held);
            let graffiti = CanState {
                armed: armed.map(Armed::wire_name),
                armed_name: armed.and_then(|armed| armed.piece_name(holders_library)),
                tab,
                has_editor: viewer.has_editor,
            };
            let data = WindowData::new(&CanData { graffiti });
            let mut static_data = None;
            if let Some(library) = library
                && tab == Tab::Graffiti
                && window.sent_library_revision != revision
            {
                window.sent_library_revision = revision;
                static_data = Some(WindowData::with_protocol(&CanStaticData::new(library)));
            }
            if static_data.is_some() || window.sent_data.as_ref() != Some(&data) {
                window.sent_data = Some(data.clone());
                self.cx.update_window(ckey, Window::Can { can: id.clone() }, data, static_data);
            }
        }
    }
}
