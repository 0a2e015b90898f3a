//! Character setup: the selected character's options, and showing every page the result.

use aphelion_graffiti::Result;
use aphelion_graffiti::color::Color;
use aphelion_graffiti::drawing::{Swatches, Zone};
use aphelion_graffiti::server::protocol::{BodyEvent, Character, Ckey, Kind};
use serde_json::{Value, json};

use super::super::player::Player;
use super::super::round::Station;
use super::{BodyCommand, Build, Change, Mannequin, pictures, preferences};

impl Player {
    pub(super) fn character(&self) -> Character {
        let (name, looks) = (self.name.clone(), self.mannequin.saved.base_looks());
        let (slot, may_glow) = (self.mannequin.slot.number(), self.mannequin.may_glow);
        Character { slot, name, looks, unsaved: Vec::new(), naked: false, may_glow }
    }

    /// What every page is shown of their mannequin.
    fn look_message(&self) -> Value {
        let Mannequin { slot, saved, may_glow, worn, spawn, has_mirror, .. } = &self.mannequin;
        json!({
            "type": "look", "account": self.ckey, "pictures": pictures::standing(worn),
            "taur": saved.is_taur, "dipped": saved.is_dipped(), "glow": may_glow,
            "slot": slot, "spawnSlot": spawn.map(|spawn| spawn.slot),
            "jacket": worn.has_jacket, "mirror": has_mirror,
        })
    }
}

impl Station {
    /// Shows a newcomer everyone's mannequin, and gives them a body if they have none.
    pub fn welcome_mannequin(&mut self, ckey: &Ckey) -> Result<()> {
        let mut messages = vec![json!({"type": "icons", "css": pictures::picker_icons()})];
        let others = self.players.values().filter(|it| it.link.is_some() && it.ckey != *ckey);
        messages.extend(others.map(Player::look_message));
        messages.iter().for_each(|message| self.player(ckey).send(message));
        let Mannequin { slot, spawn, .. } = self.player(ckey).mannequin;
        if spawn.is_none() {
            return self.spawn(ckey, slot);
        }
        self.show_mannequin(ckey);
        self.select_slot(ckey, slot)
    }

    pub fn obey_body(&mut self, ckey: Ckey, command: BodyCommand) -> Result<()> {
        let (swatches, player) = (self.preferences.of(&ckey).swatches.clone(), self.player(&ckey));
        match command {
            BodyCommand::OpenSetup { target } => {
                let (zone, character) =
                    ((target == Kind::Markings).then_some(Zone::Chest), player.character());
                self.tell(BodyEvent::SetupOpened { ckey, target, zone, character, swatches })
            }
            BodyCommand::Build(build) => self.change_setup(ckey, Change::Build(build)),
            BodyCommand::Select { slot } => self.change_setup(ckey, Change::Select(slot)),
            BodyCommand::Spawn { slot } => self.spawn(&ckey, slot),
            BodyCommand::Equip { jacket, mirror } => {
                (player.mannequin.worn.has_jacket, player.mannequin.has_mirror) = (jacket, mirror);
                self.look_changed(&ckey)
            }
            BodyCommand::Resume { tattoo } => {
                self.tell(BodyEvent::SalonResumed { artist: ckey.as_str().into(), ckey, tattoo })
            }
            BodyCommand::Answered { handle: Some(handle), choice } => {
                self.tell(BodyEvent::Answered { ckey, handle, choice })
            }
            BodyCommand::Answered { handle: None, choice } => self.cut(&ckey, choice.as_deref()),
        }
    }

    fn change_setup(&mut self, ckey: Ckey, change: Change) -> Result<()> {
        self.player(&ckey).mannequin.change = Some(change);
        self.tell(BodyEvent::SaveDrafts { ckey })
    }

    pub(super) fn drafts_saved(&mut self, ckey: &Ckey, are_saved: bool) -> Result<()> {
        match self.player(ckey).mannequin.change.take().filter(|_| are_saved) {
            Some(Change::Build(build)) => self.rebuild(ckey, build),
            Some(Change::Select(slot)) => self.select_slot(ckey, slot)?,
            None => return Ok(()),
        }
        self.look_changed(ckey)
    }

    /// The character's body takes its new shape at once. As in the game, glow is stripped only from
    /// drawings that go on afterwards.
    fn rebuild(&mut self, ckey: &Ckey, Build { taur, dipped, glow }: Build) {
        let own = &mut self.player(ckey).mannequin;
        let (slot, worn) = (own.slot, own.is_from(own.slot).then_some(&mut own.worn));
        for look in worn.into_iter().chain([&mut own.saved]) {
            look.is_taur = taur;
            look.set_dipped(dipped);
        }
        own.may_glow = glow;
        let looks = own.saved.base_looks();
        *self.preferences.of(ckey).character(slot) =
            preferences::Character { looks, taur, no_glow: !glow };
        self.save_preferences();
    }

    pub fn store_swatches(&mut self, ckey: &Ckey, colors: &[Color]) {
        let mut swatches = Swatches::default();
        colors.iter().for_each(|&color| _ = swatches.add(color.into()));
        self.player(ckey).swatches = swatches.iter().map(ToString::to_string).collect();
        self.preferences.of(ckey).swatches = swatches;
        self.save_preferences();
    }

    pub(super) fn save_preferences(&mut self) {
        if let Err(cause) = self.preferences.save() {
            self.log(&format!("Preferences could not be saved: {cause}"));
        }
    }

    fn show_mannequin(&mut self, ckey: &Ckey) {
        let message = self.player(ckey).look_message();
        self.broadcast(&message);
    }

    pub(super) fn look_changed(&mut self, ckey: &Ckey) -> Result<()> {
        self.show_mannequin(ckey);
        self.refresh_windows_on(ckey)
    }
}
