//! A player: their page, their windows, and the facts that the server needs about them.

mod limits;
mod mob;
mod roster;
mod windows;

use std::collections::BTreeMap;
use std::time::Duration;

use aphelion_graffiti::server::protocol::{
    CanFacts, Ckey, Handle, ObjectId, Painter, PainterStatus, PersonFacts, Tile, Window, WindowData,
};
pub use mob::{FULL_CAN, Mob, Painting, Touches};
pub use roster::Roster;
use serde::Serialize;
use windows::Windows;

use super::body::{Account, Avatar, BodyWindow, Fields};
use super::map::are_adjacent;
use super::net::Connection;
use super::net::wire::{MobView, ToPage, Tone, WindowConfig};

pub struct Player {
    pub ckey: Ckey,
    /// `None` once the player has left.
    pub connection: Option<Connection>,
    pub name: String,
    /// Multiplies the length of the player's timed actions.
    pub slowdown: f32,
    pub swatches: Vec<String>,
    pub mob: Mob,
    pub avatar: Avatar,
    pub windows: Windows,
    /// The station's own part of each hair editor, markings editor and mirror in `windows`.
    pub body_windows: BTreeMap<Handle, BodyWindow>,
}

impl Player {
    pub fn new(ckey: Ckey, tile: Tile, account: &Account) -> Self {
        Self {
            connection: None,
            name: ckey.to_string(),
            slowdown: 1.0,
            swatches: account.swatches.iter().map(ToString::to_string).collect(),
            mob: Mob::new(tile),
            avatar: Avatar::new(&ckey, account),
            windows: Windows::default(),
            body_windows: BTreeMap::new(),
            ckey,
        }
    }

    /// Drops the page, and everything that the player was in the middle of.
    pub fn disconnect(&mut self) {
        self.connection = None;
        self.mob.stop_walking();
        self.mob.paintings.clear();
        self.mob.customer = None;
        self.mob.touches = None;
        self.body_windows.clear();
    }

    pub fn send(&mut self, message: &ToPage) {
        if let Some(connection) = &mut self.connection {
            connection.send(message);
        }
    }

    pub fn chat(&mut self, tone: Tone, html: &str) {
        self.send(&ToPage::Chat { tone, html });
    }

    /// Each player has one can and one body. The id of both is the player's ckey.
    pub fn object_id(&self) -> ObjectId {
        self.ckey.as_str().into()
    }

    pub fn can(&self) -> CanFacts {
        CanFacts {
            id: self.object_id(),
            held: true,
            capped: false,
            charges: Some(self.mob.charges),
        }
    }

    pub fn painter(&self) -> Painter {
        let (ckey, name, swatches) = (self.ckey.clone(), self.name.clone(), self.swatches.clone());
        Painter { ckey, name, tagger: false, slowdown: self.slowdown, swatches }
    }

    pub fn person(&self) -> PersonFacts {
        let ckey = self.connection.is_some().then(|| self.ckey.clone());
        PersonFacts { body: self.object_id(), ckey, name: self.name.clone(), able: true }
    }

    pub fn status(&self, handle: Handle) -> PainterStatus {
        let painting = self.mob.paintings.iter().find(|painting| painting.handle == handle);
        let tile = painting.and_then(|painting| painting.tile);
        let adjacent = tile.is_some_and(|tile| are_adjacent(tile, self.mob.tile));
        PainterStatus { can: Some(self.can()), incapacitated: false, adjacent }
    }

    pub fn mob_view(&self, now: Duration) -> MobView {
        let Mob { tile, facing, charges, is_armed: armed, .. } = self.mob;
        let (account, name) = (self.ckey.clone(), self.name.clone());
        MobView { account, name, tile, facing, charges, armed, progress: self.mob.progress(now) }
    }

    pub fn appearance_message(&self) -> ToPage<'static> {
        ToPage::Appearance(self.avatar.view(self.mob.has_mirror))
    }

    pub fn can_window(&self) -> Window {
        Window::Can { can: self.object_id() }
    }

    pub fn open_can_window(&mut self) {
        self.open_window(&self.can_window(), "Crayon", "Spray can");
    }

    /// The page shows the window once it has data. `title` is HTML-escaped.
    pub fn open_window(&mut self, window: &Window, interface: &str, title: &str) {
        let config = WindowConfig { interface: interface.into(), title: title.into() };
        self.windows.get_or_add(window).config = Some(config);
        self.send_update(window, true);
    }

    /// Closes a window, and says whether the player had it.
    pub fn close_window(&mut self, window: &Window) -> bool {
        if let Window::Editor { handle } = window {
            self.body_windows.remove(handle);
            self.mob.paintings.retain(|painting| painting.handle != *handle);
        }
        let Some(window_id) = self.windows.remove(window) else { return false };
        self.send(&ToPage::Suspend { window_id });
        true
    }

    /// Passes on one of the server's updates. A body window gets the station's pictures with it.
    pub fn relay_update(
        &mut self,
        window: &Window,
        data: &WindowData,
        static_data: Option<&WindowData>,
    ) {
        if let Window::Editor { handle } = window
            && let Some(body_window) = self.body_windows.get_mut(handle)
        {
            let (data, static_data) = body_window.add_pictures(data, static_data);
            self.update_window(window, &data, static_data.as_ref());
        } else {
            self.update_window(window, data, static_data);
        }
    }

    /// Sends a body window just these fields. The page keeps the rest of the window's data.
    pub fn push_fields(&mut self, handle: Handle, fields: &Fields) {
        if self.body_windows.get(&handle).is_some_and(|window| window.has_data) {
            self.update_window(&Window::Editor { handle }, fields, None);
        }
    }

    fn update_window<T: Serialize>(&mut self, window: &Window, data: &T, static_data: Option<&T>) {
        self.windows.get_or_add(window).set_data(data, static_data);
        self.send_update(window, static_data.is_some());
    }

    fn send_update(&mut self, window: &Window, is_full: bool) {
        let update = self.windows.get_or_add(window).update(is_full);
        if let (Some(connection), Some(update)) = (&mut self.connection, update) {
            connection.send(&update);
        }
    }
}
