//! Character setup, spawning, and showing every page the result.

use aphelion_graffiti::Result;
use aphelion_graffiti::color::Color;
use aphelion_graffiti::drawing::{Swatches, Zone};
use aphelion_graffiti::server::protocol::{BodyEvent, Ckey, EditorKind};

use super::Station;
use crate::station::body::{SetupChange, is_guest, picker_icons};
use crate::station::net::wire::{BodyCommand, Equipment, StationSlot, ToPage};
use crate::station::player::Player;

impl Station {
    /// Shows a newcomer everyone's body, and gives the newcomer one if they have none.
    pub(super) fn welcome_body(&mut self, ckey: &Ckey) -> Result<()> {
        self.players[ckey].send(&ToPage::Icons { css: picker_icons() });
        let others = self.players.connected().filter(|other| other.ckey != *ckey);
        let messages: Vec<_> = others.map(Player::appearance_message).collect();
        let player = &mut self.players[ckey];
        messages.iter().for_each(|message| player.send(message));
        let slot = player.avatar.account.selected;
        if player.avatar.spawn_slot().is_none() {
            return self.spawn(ckey, slot);
        }
        self.broadcast_appearance(ckey);
        self.select_slot(ckey, slot)
    }

    pub(super) fn run_body_command(&mut self, ckey: Ckey, command: BodyCommand) -> Result<()> {
        let player = &mut self.players[&ckey];
        match command {
            BodyCommand::OpenSetup { target } => {
                let zone = (target == EditorKind::Markings).then_some(Zone::Chest);
                let character = player.avatar.character(&player.name);
                let swatches = player.avatar.account.swatches.clone();
                self.tell(BodyEvent::SetupOpened { ckey, target, zone, character, swatches })
            }
            BodyCommand::SetOptions(new) => self.change_setup(ckey, SetupChange::Options(new)),
            BodyCommand::Select { slot } => self.change_setup(ckey, SetupChange::Slot(slot)),
            BodyCommand::Spawn { slot } => self.spawn(&ckey, slot),
            BodyCommand::Equip(Equipment { jacket, mirror }) => {
                player.avatar.worn.has_jacket = jacket;
                player.mob.has_mirror = mirror;
                self.appearance_changed(&ckey)
            }
            BodyCommand::Resume { tattoo } => {
                let artist = player.object_id();
                self.tell(BodyEvent::SalonResumed { artist, ckey, tattoo })
            }
            BodyCommand::Answered { handle: Some(handle), choice } => {
                self.tell(BodyEvent::Answered { ckey, handle, choice })
            }
            BodyCommand::Answered { handle: None, choice } => self.cut(&ckey, choice.as_deref()),
        }
    }

    /// The change waits until the server has saved the player's drafts.
    fn change_setup(&mut self, ckey: Ckey, change: SetupChange) -> Result<()> {
        self.players[&ckey].avatar.pending_change = Some(change);
        self.tell(BodyEvent::SaveDrafts { ckey })
    }

    pub(super) fn finish_setup_change(&mut self, ckey: &Ckey, drafts_saved: bool) -> Result<()> {
        let avatar = &mut self.players[ckey].avatar;
        match avatar.pending_change.take().filter(|_| drafts_saved) {
            Some(SetupChange::Options(options)) => {
                avatar.set_options(options);
                self.save_preferences(ckey);
            }
            Some(SetupChange::Slot(slot)) => self.select_slot(ckey, slot)?,
            None => return Ok(()),
        }
        self.appearance_changed(ckey)
    }

    /// Does what the game's `load_character()` does.
    fn select_slot(&mut self, ckey: &Ckey, slot: StationSlot) -> Result<()> {
        let previous = self.players[ckey].avatar.account.selected;
        self.players[ckey].avatar.select(slot);
        if slot != previous {
            self.save_preferences(ckey);
        }
        let (slot, temporary) = (slot.number(), is_guest(ckey));
        self.tell(BodyEvent::SlotSelected { ckey: ckey.clone(), slot, temporary })
    }

    /// Gives a player a new body. As at the start of the game's round, no draft is saved first and
    /// nothing is waited for. The body gets whichever drawings selecting the slot gave at once.
    fn spawn(&mut self, ckey: &Ckey, slot: StationSlot) -> Result<()> {
        self.select_slot(ckey, slot)?;
        self.players[ckey].avatar.spawn();
        self.tell(BodyEvent::BodyDeleted { body: self.players[ckey].object_id() })?;
        self.appearance_changed(ckey)
    }

    pub(super) fn store_swatches(&mut self, ckey: &Ckey, colors: &[Color]) {
        let mut swatches = Swatches::default();
        for &color in colors {
            _ = swatches.add(color.into());
        }
        self.players[ckey].avatar.account.swatches = swatches;
        self.save_preferences(ckey);
    }

    pub(super) fn save_preferences(&mut self, ckey: &Ckey) {
        if let Err(cause) = self.preferences.save(ckey, &self.players[ckey].avatar.account) {
            self.players.log(&format!("Preferences could not be saved: {cause}"));
        }
    }

    fn broadcast_appearance(&mut self, ckey: &Ckey) {
        let message = self.players[ckey].appearance_message();
        self.players.broadcast(&message);
    }

    pub(super) fn appearance_changed(&mut self, ckey: &Ckey) -> Result<()> {
        self.broadcast_appearance(ckey);
        self.refresh_salon_windows(ckey)
    }
}
