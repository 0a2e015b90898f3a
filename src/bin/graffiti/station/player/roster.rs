//! Everyone who has joined the station.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

use aphelion_graffiti::server::protocol::Ckey;
use aphelion_graffiti::text::CleanText;

use super::Player;
use crate::output;
use crate::station::net::ConnectionId;
use crate::station::net::wire::{ToPage, Tone};

/// The players by ckey. A player who leaves is kept, so indexing never fails for one who has joined.
#[derive(Default)]
pub struct Roster(BTreeMap<Ckey, Player>);

impl Roster {
    /// Adds `newcomer`, unless their account has joined before. Returns that account's player.
    pub fn add(&mut self, newcomer: Player) -> &mut Player {
        self.0.entry(newcomer.ckey.clone()).or_insert(newcomer)
    }

    pub fn get_mut(&mut self, ckey: &Ckey) -> Option<&mut Player> {
        self.0.get_mut(ckey)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        self.0.values_mut()
    }

    pub fn connected(&self) -> impl Iterator<Item = &Player> {
        self.0.values().filter(|player| player.connection.is_some())
    }

    pub fn connected_ckeys(&self) -> Vec<Ckey> {
        self.connected().map(|player| player.ckey.clone()).collect()
    }

    pub fn owner_of(&self, id: ConnectionId) -> Option<Ckey> {
        let owns = |player: &&Player| player.connection.as_ref().is_some_and(|own| own.id == id);
        self.0.values().find(owns).map(|player| player.ckey.clone())
    }

    pub fn broadcast(&mut self, message: &ToPage) {
        self.iter_mut().for_each(|player| player.send(message));
    }

    /// Writes to the game's log. Every player is an admin, so the line goes to their chat too.
    pub fn log(&mut self, text: &str) {
        output::tell(text.replace(char::is_control, " "));
        let html = CleanText::new(text, usize::MAX);
        self.broadcast(&ToPage::Chat { tone: Tone::Log, html: html.as_str() });
    }
}

impl Index<&Ckey> for Roster {
    type Output = Player;

    fn index(&self, ckey: &Ckey) -> &Player {
        &self.0[ckey]
    }
}

impl IndexMut<&Ckey> for Roster {
    fn index_mut(&mut self, ckey: &Ckey) -> &mut Player {
        self.get_mut(ckey).expect("the player has joined")
    }
}
