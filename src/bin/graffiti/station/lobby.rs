//! Pages coming and going, and their messages.

use std::collections::BTreeSet;

use aphelion_graffiti::server::map::MapKey;
use aphelion_graffiti::server::protocol::{Ckey, Event};
use aphelion_graffiti::store::layout;
use aphelion_graffiti::text::CleanText;
use aphelion_graffiti::{Result, json};
use serde_json::{Value, json};

use super::player::Player;
use super::poster;
use super::round::{Station, hides, names_in};
use super::wire::{Command, Input, LinkId, Tone};

/// An account's name becomes a file's. BYOND's are shorter still.
const MAX_ACCOUNT: usize = 64;

impl Station {
    pub fn receive(&mut self, input: Input) -> Result<()> {
        let owner = |id| {
            let has_it = |player: &&Player| player.link.as_ref().is_some_and(|link| link.0 == id);
            self.players.values().find(has_it).map(|player| player.ckey.clone())
        };
        match input {
            Input::Opened(id, link) => _ = self.lobby.insert(id, link),
            Input::Text(id, text) => self.read(id, owner(id), &text)?,
            Input::File(id, file) => owner(id).map_or(Ok(()), |ckey| self.upload(&ckey, &file))?,
            Input::Closed(id) => match owner(id) {
                Some(ckey) => self.leave(&ckey)?,
                None => _ = self.lobby.remove(&id),
            },
        }
        self.send_scene();
        Ok(())
    }

    fn read(&mut self, id: LinkId, sender: Option<Ckey>, text: &str) -> Result<()> {
        let message = json::parse_message(text);
        if let (Ok(message), Some(ckey)) = (&message, &sender)
            && let Some(action) =
                message.get("type").and_then(|kind| kind.as_str()?.strip_prefix("act/"))
        {
            return self.act(ckey, action, message);
        }
        match (message.and_then(|message| json::read_as(&message)), sender) {
            (Ok(command), Some(ckey)) => return self.obey(&ckey, command),
            (Ok(Command::Join { account }), None) => return self.join(id, account),
            (Err(cause), Some(ckey)) => {
                let text = CleanText::new(&format!("The station refused a message: {cause}"), 200);
                self.player(&ckey).chat(Tone::Warning, text.as_str());
            }
            (_, None) => _ = self.lobby.remove(&id),
        }
        Ok(())
    }

    /// As in the game, a second login takes the account from the first.
    fn join(&mut self, id: LinkId, account: Option<String>) -> Result<()> {
        let Some(link) = self.lobby.remove(&id) else { return Ok(()) };
        let present = self.present();
        let asked = account.and_then(|name| Ckey::of_typed(&name));
        let numbered = (1..).filter_map(|number| Ckey::new(&format!("player{number}")));
        let ckey = (asked.filter(|ckey| ckey.as_str().len() <= MAX_ACCOUNT).into_iter())
            .chain(numbered.filter(|ckey| !present.contains(ckey)))
            .next()
            .expect("the numbers do not run out");
        if present.contains(&ckey) {
            self.player(&ckey).send(&json!({"type": "replaced"}));
            self.leave(&ckey)?;
        }
        let is_free = |at| present.iter().all(|other| !hides(self.players[other].body.tile, at));
        let tile = self.plan.room_near(self.plan.spawn, is_free);
        let newcomer = Player::new(ckey.clone(), tile, &mut self.preferences);
        self.players.entry(ckey.clone()).or_insert(newcomer).link = Some((id, link));
        self.welcome(&ckey)
    }

    /// Sends a page the whole round, and connects its player.
    pub fn welcome(&mut self, ckey: &Ckey) -> Result<()> {
        let letters = layout::list(&self.data.join(layout::LIBRARY)).unwrap_or_default();
        let accounts = BTreeSet::from_iter(letters.iter().flat_map(|folder| names_in(folder)));
        let poster = self.plan.poster.map(|tile| json!({"tile": tile, "pixels": poster::pixels()}));
        let round = json!({
            "type": "round", "number": self.round, "account": ckey, "accounts": accounts,
            "map": self.plan.map.name, "maps": Vec::from_iter(self.maps().iter().map(MapKey::as_str)),
            "isSketch": self.plan.is_sketch(), "tiles": Vec::from_iter(self.plan.charted()),
            "poster": poster,
        });
        self.player(ckey).windows.clear();
        if let Some(link) = self.players.get_mut(ckey).and_then(Player::link) {
            link.send(&round);
            self.decals.send_all(link);
        }
        self.scene = Value::Null;
        self.tell(Event::Connected { ckey: ckey.clone() })?;
        self.welcome_mannequin(ckey)
    }

    pub fn leave(&mut self, ckey: &Ckey) -> Result<()> {
        let player = self.player(ckey);
        player.link = None;
        (player.body.path, player.body.errand, player.body.work) = Default::default();
        self.leave_salon(ckey);
        self.tell(Event::Disconnected { ckey: ckey.clone() })
    }
}
