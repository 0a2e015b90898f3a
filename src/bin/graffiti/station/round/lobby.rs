//! Pages joining and leaving, and the routing of their messages.

use aphelion_graffiti::server::map::MapKey;
use aphelion_graffiti::server::protocol::{Ckey, Event};
use aphelion_graffiti::store::layout;
use aphelion_graffiti::text::CleanText;
use aphelion_graffiti::{Result, json};

use super::{Station, saved_names};
use crate::station::map::Poster;
use crate::station::net::wire::{FromPage, PosterView, RoundFacts, ToPage, Tone};
use crate::station::net::{ConnectionId, Input};
use crate::station::player::Player;

/// The longest name for an account, which becomes part of a file's name. BYOND's limit is shorter.
const MAX_ACCOUNT: usize = 64;

impl Station {
    pub fn receive(&mut self, input: Input) -> Result<()> {
        match input {
            Input::Opened(connection) => {
                self.lobby.insert(connection.id, connection);
            }
            Input::Text(id, text) => match self.players.owner_of(id) {
                Some(ckey) => self.read_message(&ckey, &text)?,
                None => self.join(id, &text)?,
            },
            Input::File(id, file) => {
                if let Some(ckey) = self.players.owner_of(id) {
                    self.upload(ckey, &file)?;
                }
            }
            Input::Closed(id) => {
                self.lobby.remove(&id);
                if let Some(ckey) = self.players.owner_of(id) {
                    self.leave(&ckey)?;
                }
            }
            Input::SkipTime(time) => self.skipped += time,
        }
        self.send_state_if_changed();
        Ok(())
    }

    fn read_message(&mut self, ckey: &Ckey, text: &str) -> Result<()> {
        let message = json::parse_message(text);
        if let Ok(message) = &message
            && let Some(action) =
                message.get("type").and_then(|kind| kind.as_str()?.strip_prefix("act/"))
        {
            return self.act(ckey, action, message);
        }
        match message.and_then(|message| json::read_as(&message)) {
            Ok(command) => self.run_command(ckey.clone(), command),
            Err(cause) => {
                let text = CleanText::new(&format!("The station refused a message: {cause}"), 200);
                self.players[ckey].chat(Tone::Warning, text.as_str());
                Ok(())
            }
        }
    }

    /// Reads a page's first message, and drops the page unless that is a `Join`. As in the game, a
    /// second login takes the account from the first.
    fn join(&mut self, id: ConnectionId, text: &str) -> Result<()> {
        let message = json::parse_message(text).and_then(|message| json::read_as(&message));
        let (Some(connection), Ok(FromPage::Join { account })) = (self.lobby.remove(&id), message)
        else {
            return Ok(());
        };
        let connected = self.players.connected_ckeys();
        let asked = account.and_then(|name| Ckey::of_typed(&name));
        let mut numbered = (1..).filter_map(|number| Ckey::new(&format!("player{number}")));
        let ckey = asked
            .filter(|ckey| ckey.as_str().len() <= MAX_ACCOUNT)
            .or_else(|| numbered.find(|ckey| !connected.contains(ckey)))
            .expect("the numbers do not run out");
        if connected.contains(&ckey) {
            self.players[&ckey].send(&ToPage::Replaced);
            self.leave(&ckey)?;
        }
        let taken: Vec<_> = connected.iter().map(|other| self.players[other].mob.tile).collect();
        let tile = self.floorplan.spawn_tile(&taken);
        let newcomer = Player::new(ckey.clone(), tile, self.preferences.account(&ckey));
        self.players.add(newcomer).connection = Some(connection);
        self.welcome(&ckey)
    }

    /// Sends a page the whole round, and tells the server that its player has connected.
    pub(super) fn welcome(&mut self, ckey: &Ckey) -> Result<()> {
        let library_folders = layout::list(&self.data.join(layout::LIBRARY)).unwrap_or_default();
        let maps = self.maps();
        let round = ToPage::Round(RoundFacts {
            number: self.round_number,
            account: ckey.clone(),
            accounts: library_folders.iter().flat_map(|folder| saved_names(folder)).collect(),
            map: &self.floorplan.map.name,
            maps: maps.iter().map(MapKey::as_str).collect(),
            is_sketch: self.floorplan.is_sketch(),
            tiles: self.floorplan.charted().collect(),
            poster: self.floorplan.poster.map(|tile| PosterView { tile, pixels: Poster::pixels() }),
        });
        let player = &mut self.players[ckey];
        player.windows.clear();
        if let Some(connection) = &mut player.connection {
            connection.send(&round);
            self.decals.send_all(connection);
        }
        self.last_sent_state = None;
        self.tell(Event::Connected { ckey: ckey.clone() })?;
        self.welcome_body(ckey)
    }

    pub(super) fn leave(&mut self, ckey: &Ckey) -> Result<()> {
        self.players[ckey].disconnect();
        self.tell(Event::Disconnected { ckey: ckey.clone() })
    }
}
