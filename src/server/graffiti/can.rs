//! The spray can: what it is armed with, and its window's Custom Graffiti tab.

use serde::{Serialize, Serializer};

use super::GraffitiServer;
use super::library::{Edit, Refusal};
use super::library_acts::listing;
use crate::json::Value;
use crate::server::protocol::{
    CanFacts, Ckey, Effect, GraffitiEffect, ObjectId, Painter, Place, Window, WindowData,
};
use crate::server::shared::Importer;

/// What the next click paints.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Armed {
    Freehand,
    Unfinished,
    /// The piece with this id in the library of whoever clicks.
    Piece(String),
}

impl Serialize for Armed {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(match self {
            Self::Freehand => "freehand",
            Self::Unfinished => "unfinished",
            Self::Piece(id) => id,
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Tab {
    #[default]
    Stencils,
    Graffiti,
}

impl Tab {
    pub fn from_params(params: &Value) -> Option<Self> {
        match params.get("tab")?.as_str()? {
            "stencils" => Some(Self::Stencils),
            "graffiti" => Some(Self::Graffiti),
            _ => None,
        }
    }
}

/// These belong to the can, not to a player.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Can {
    armed: Option<Armed>,
    tab: Tab,
}

/// What one player's window on a can was last sent.
#[derive(Default)]
pub(super) struct CanWindow {
    held: bool,
    data: Option<WindowData>,
    library_revision: Option<u64>,
}

impl GraffitiServer {
    pub(super) fn armed(&self, can: &ObjectId) -> Option<&Armed> {
        self.cans.get(can)?.armed.as_ref()
    }

    fn change_can(&mut self, id: &ObjectId, change: impl FnOnce(&mut Can)) {
        let mut can = self.cans.remove(id).unwrap_or_default();
        change(&mut can);
        if can != Can::default() {
            self.cans.insert(id.clone(), can);
        }
    }

    pub(super) fn arm(&mut self, can: &ObjectId, armed: Option<Armed>) {
        if self.armed(can).is_some() != armed.is_some() {
            self.cx.emit(GraffitiEffect::Armed { can: can.clone(), armed: armed.is_some() });
        }
        self.change_can(can, |can| can.armed = armed);
    }

    pub(super) fn disarm_if(&mut self, can: &ObjectId, armed: &Armed) {
        if self.armed(can) == Some(armed) {
            self.arm(can, None);
        }
    }

    pub(super) fn can_deleted(&mut self, can: &ObjectId) {
        self.cans.remove(can);
        for account in self.accounts.values_mut() {
            account.can_windows.remove(can);
            if let Some(editor) = &mut account.editor {
                editor.can.take_if(|own| own == can);
            }
        }
    }

    pub(super) fn can_opened(&mut self, ckey: &Ckey, can: &CanFacts) {
        self.arm(&can.id, None);
        self.show_can(ckey, &can.id, can.held);
    }

    /// Goes back from an editor to its can's window.
    pub(super) fn open_can(&mut self, ckey: &Ckey, can: &ObjectId, tab: Tab) {
        self.change_can(can, |can| can.tab = tab);
        // Its data goes first, as tgui drops an update to a window that is still opening.
        self.show_can(ckey, can, true);
        self.cx.emit(GraffitiEffect::OpenCan { ckey: ckey.clone(), can: can.clone() });
    }

    fn show_can(&mut self, ckey: &Ckey, can: &ObjectId, held: bool) {
        if let Some(account) = self.accounts.get_mut(ckey) {
            account.can_windows.insert(can.clone(), CanWindow { held, ..CanWindow::default() });
            self.refresh_cans(ckey);
        }
    }

    /// The name, HTML-escaped, of the piece in this player's library that `can` is armed with.
    fn armed_name(&self, ckey: &Ckey, can: &ObjectId) -> Option<&str> {
        let (library, _) = self.libraries.get(ckey)?;
        let piece = match self.armed(can)? {
            Armed::Freehand => return None,
            Armed::Unfinished => &library.unfinished()?.piece,
            Armed::Piece(id) => &library.get(id)?.piece,
        };
        Some(piece.name().as_str())
    }

    /// Only its holder learns what it paints, as the piece is from their library.
    pub(super) fn examine_can(&mut self, ckey: Option<&Ckey>, can: &CanFacts) {
        let holder = ckey.filter(|_| can.held);
        let what = self.armed(&can.id).map(|armed| {
            match holder.and_then(|ckey| self.armed_name(ckey, &can.id)) {
                Some(name) => format!("&#34;{name}&#34;"),
                None if holder.is_some() && *armed == Armed::Freehand => "freehand".into(),
                None => "a piece of graffiti".into(),
            }
        });
        self.examine(what.map(|what| format!("It is set to paint {what}.")));
    }

    pub(super) fn can_act(
        &mut self,
        painter: Painter,
        can: &CanFacts,
        action: &str,
        params: &Value,
    ) {
        let ckey = &painter.ckey.clone();
        if !self.accounts.contains_key(ckey) {
            return;
        }
        let text = |key| params.get(key).and_then(Value::as_str).map(String::from);
        let library = self.libraries.get(ckey).map(|(library, _)| library);
        let saved =
            text("id").filter(|id| library.is_some_and(|library| library.get(id).is_some()));
        let has_unfinished = library.is_some_and(|library| library.unfinished().is_some());
        match (action, saved) {
            ("graffitiTab", _) => match Tab::from_params(params) {
                Some(tab) => {
                    self.change_can(&can.id, |can| can.tab = tab);
                    return self.show_can(ckey, &can.id, can.held);
                }
                None => return,
            },
            ("graffitiArm", Some(id)) => self.arm(&can.id, Some(Armed::Piece(id))),
            ("graffitiFreehand", _) => self.arm(&can.id, Some(Armed::Freehand)),
            ("graffitiResume", _) if has_unfinished => self.arm(&can.id, Some(Armed::Unfinished)),
            ("graffitiDisarm" | "select_stencil", _) => self.arm(&can.id, None),
            ("graffitiNew", _) => return self.open_studio(&painter, can, None),
            ("graffitiEdit", Some(id)) => return self.open_studio(&painter, can, Some(id)),
            (
                "graffitiRename" | "graffitiDelete" | "graffitiExport" | "graffitiImport"
                | "graffitiKeep" | "graffitiDiscard",
                _,
            ) => {
                match self
                    .pass_write_gate(ckey)
                    .and_then(|()| self.library_act(ckey, &can.id, action, text))
                {
                    Ok(true) => {}
                    Ok(false) => return,
                    Err(Refusal::Paced) => {
                        return self.balloon(
                            ckey,
                            Place::Can { can: can.id.clone() },
                            "wait a moment!",
                        );
                    }
                    Err(refusal) => self.cx.chat(ckey, refusal),
                }
            }
            _ => return,
        }
        let account = self.accounts.entry(ckey.clone()).or_default();
        let window = account.can_windows.entry(can.id.clone()).or_default();
        (window.held, window.data) = (can.held, None);
        self.refresh_cans(ckey);
    }

    /// False if the act is malformed.
    fn library_act(
        &mut self,
        ckey: &Ckey,
        can: &ObjectId,
        action: &str,
        text: impl Fn(&'static str) -> Option<String>,
    ) -> Result<bool, Refusal> {
        let (edit, disarms) = match (action, text("id"), text("name").zip(text("description"))) {
            ("graffitiImport", ..) => {
                return self.ask_for_piece(ckey, Importer::Can).map(|()| true);
            }
            ("graffitiExport", Some(id), _) => return self.export(ckey, &id).map(|()| true),
            ("graffitiRename", Some(id), Some((name, description))) => {
                (Edit::Rename { id, name, description }, None)
            }
            ("graffitiDelete", Some(id), _) => (Edit::Delete(id.clone()), Some(Armed::Piece(id))),
            ("graffitiKeep", ..) => (Edit::Keep, Some(Armed::Unfinished)),
            ("graffitiDiscard", ..) => (Edit::Discard, Some(Armed::Unfinished)),
            _ => return Ok(false),
        };
        self.libraries.edit(ckey, edit, self.cx.now)?;
        disarms.iter().for_each(|armed| self.disarm_if(can, armed));
        Ok(true)
    }

    /// Updates those of a player's can windows that are out of date. The library travels only
    /// while its tab shows, and only when its revision is new.
    pub(super) fn refresh_cans(&mut self, ckey: &Ckey) {
        #[derive(Serialize)]
        #[serde(rename_all = "camelCase")]
        struct Data<'a> {
            armed: Option<&'a Armed>,
            armed_name: Option<&'a str>,
            tab: Tab,
            has_editor: bool,
        }
        let Some(account) = self.accounts.get_mut(ckey) else { return };
        let (has_editor, mut windows) =
            (account.editor.is_some(), std::mem::take(&mut account.can_windows));
        for (can, window) in &mut windows {
            let tab = self.cans.get(can).map_or(Tab::Stencils, |can| can.tab);
            let armed_name = self.armed_name(ckey, can).filter(|_| window.held);
            let graffiti = Data { armed: self.armed(can), armed_name, tab, has_editor };
            let data = WindowData::new(&std::collections::BTreeMap::from([("graffiti", graffiti)]));
            let library = self.libraries.get(ckey).filter(|(_, revision)| {
                tab == Tab::Graffiti && window.library_revision != Some(*revision)
            });
            if library.is_some() || Some(&data) != window.data.as_ref() {
                window.data = Some(data.clone());
                window.library_revision =
                    library.map(|(_, revision)| revision).or(window.library_revision);
                let static_data = library.map(|(library, _)| listing(library));
                self.cx.emit(Effect::Update {
                    ckey: ckey.clone(),
                    window: Window::Can { can: can.clone() },
                    data,
                    static_data,
                });
            }
        }
        self.accounts.entry(ckey.clone()).or_default().can_windows = windows;
    }
}
