//! Editors and mirrors: the server's data, with the station's pictures added.

use aphelion_graffiti::Result;
use aphelion_graffiti::drawing::Package;
use aphelion_graffiti::server::protocol::{BodyEvent, Ckey, Handle, Window};
use serde_json::{Map, Value, json};

use super::super::player::Player;
use super::super::round::Station;
use super::Mannequin;
use super::pictures::{self, Dummy};

#[derive(Default)]
pub struct BodyWindow {
    /// An editor's.
    pub dummy: Option<Dummy>,
    /// Whose body it shows. In character setup it shows none.
    pub recipient: Option<Ckey>,
    /// What a mirror shows them wearing.
    pub proposal: Option<Vec<Package>>,
    /// The station's own static data.
    pub fixed: Map<String, Value>,
    /// The rest of its own data, as last drawn.
    pictures: Map<String, Value>,
    /// The server's `candidate`, and the previews drawn of it.
    candidate: (Value, Value),
    has_data: bool,
}

pub fn fields(object: Value) -> Map<String, Value> {
    if let Value::Object(fields) = object { fields } else { Map::new() }
}

fn parse(object: &str) -> Map<String, Value> {
    serde_json::from_str(object).expect("the server's data is an object")
}

impl BodyWindow {
    fn candidate_field(&self) -> Map<String, Value> {
        let (mut candidate, previews) = self.candidate.clone();
        if candidate.is_object() {
            candidate["previews"] = previews;
        }
        fields(json!({"candidate": candidate}))
    }
}

impl Mannequin {
    pub fn has_window(&self, handle: Handle) -> bool {
        self.windows.contains_key(&handle)
    }

    pub fn forget_window(&mut self, window: &Window) {
        self.windows.retain(|&handle, _| *window != Window::Editor { handle });
    }

    /// Adds the pictures to one of the server's updates, if it is for a window of theirs.
    pub fn illustrate(
        &mut self,
        window: &Window,
        data: &mut String,
        static_data: &mut Option<String>,
    ) {
        let Window::Editor { handle } = window else { return };
        let Some(own) = self.windows.get_mut(handle) else { return };
        let mut merged = parse(data);
        if let Some(candidate) = merged.remove("candidate") {
            let previews = if candidate.is_null() { Value::Null } else { own.candidate.1.take() };
            own.candidate = (candidate, previews);
            merged.extend(own.candidate_field());
        }
        if let Some(text) = static_data {
            *text = Value::from_iter(parse(text).into_iter().chain(own.fixed.clone())).to_string();
            merged.extend(own.pictures.clone());
        }
        (*data, own.has_data) = (Value::from(merged).to_string(), true);
    }
}

impl Player {
    /// Sends only these fields, as the page keeps the rest.
    pub(super) fn push(&mut self, handle: Handle, fields: Map<String, Value>) {
        if self.mannequin.windows.get(&handle).is_some_and(|window| window.has_data) {
            self.update_window(&Window::Editor { handle }, Value::from(fields).to_string(), None);
        }
    }

    pub(super) fn show_pictures(&mut self, handle: Handle, pictures: Value) {
        let pictures = fields(pictures);
        if let Some(window) = self.mannequin.windows.get_mut(&handle) {
            window.pictures.extend(pictures.clone());
        }
        self.push(handle, pictures);
    }

    pub(super) fn show_candidate(&mut self, handle: Handle, previews: Value) {
        let Some(window) = self.mannequin.windows.get_mut(&handle) else { return };
        window.candidate.1 = previews;
        // Until the server's update names the candidate, the field would be a lone null.
        if window.candidate.0.is_object() {
            let field = window.candidate_field();
            self.push(handle, field);
        }
    }
}

impl Station {
    /// The player whose window has this handle.
    pub(super) fn viewer(&mut self, handle: Handle) -> Option<&mut Player> {
        self.players.values_mut().find(|player| player.mannequin.has_window(handle))
    }

    pub(super) fn draw_mirror(&mut self, handle: Handle) -> Option<()> {
        let window = &self.viewer(handle)?.mannequin.windows[&handle];
        let (recipient, proposal) = (window.recipient.clone()?, window.proposal.clone()?);
        let worn = &self.player(&recipient).mannequin.worn;
        let [before, after] = [worn, &worn.wearing(&proposal)].map(pictures::reflection);
        self.viewer(handle)?.show_pictures(handle, json!({"before": before, "after": after}));
        Some(())
    }

    /// Follows a change in what a player wears or holds, in each salon window that they are part of.
    pub(super) fn refresh_windows_on(&mut self, changed: &Ckey) -> Result<()> {
        let mut stale = Vec::new();
        for player in self.players.values() {
            for (&handle, window) in &player.mannequin.windows {
                let is_involved =
                    |recipient: &Ckey| changed == recipient || *changed == player.ckey;
                let kind = window.dummy.as_ref().map(|dummy| dummy.kind);
                let recipient = window.recipient.clone().filter(is_involved);
                stale.extend(
                    recipient.map(|recipient| (handle, kind, player.ckey.clone(), recipient)),
                );
            }
        }
        for (handle, kind, artist, recipient) in stale {
            let Some(kind) = kind else {
                self.draw_mirror(handle);
                continue;
            };
            let (scene, redress) =
                (self.salon_scene(kind, &artist, &recipient), recipient == *changed);
            self.tell(BodyEvent::Inspected { handle, scene, redress })?;
        }
        Ok(())
    }
}
