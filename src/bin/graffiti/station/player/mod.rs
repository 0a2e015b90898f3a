//! A player: their page, and the facts that the server needs about them.

mod limits;
mod mob;
mod roster;
mod windows;

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use aphelion_graffiti::server::protocol::{
    CanFacts, Ckey, Handle, ObjectId, Painter, PainterStatus, PersonFacts, Tile, Window,
};
pub use mob::{FULL_CAN, Mob, Painting, Touches};
pub use roster::Roster;
use windows::TguiWindow;

use super::body::{Account, Avatar, BodyWindow};
use super::map::are_adjacent;
use super::net::Connection;
use super::net::wire::{MobView, ToPage, Tone};

pub struct Player {
    pub ckey: Ckey,
    /// `None` once the player has left.
    pub connection: Option<Connection>,
    pub name: String,
    /// Multiplies the length of the player's timed actions.
    pub slowdown: f32,
    pub mob: Mob,
    pub avatar: Avatar,
    pub windows: HashMap<Window, TguiWindow>,
    last_window_id: u32,
    /// The station's own part of each hair editor, markings editor and mirror in `windows`.
    pub body_windows: BTreeMap<Handle, BodyWindow>,
}

impl Player {
    pub fn new(ckey: Ckey, tile: Tile, account: Account) -> Self {
        Self {
            connection: None,
            name: ckey.to_string(),
            slowdown: 1.0,
            mob: Mob::new(tile),
            avatar: Avatar::new(ckey.clone(), account),
            windows: HashMap::new(),
            last_window_id: 0,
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
        let charges = Some(self.mob.charges);
        CanFacts { id: self.object_id(), held: true, capped: false, charges }
    }

    pub fn painter(&self) -> Painter {
        let (ckey, name) = (self.ckey.clone(), self.name.clone());
        let swatches = self.avatar.account.swatches.iter().map(ToString::to_string).collect();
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
}
