//! Character setup: each account's one character, and the body that it wears on the floor.

use aphelion_graffiti::Result;
use aphelion_graffiti::color::Color;
use aphelion_graffiti::drawing::{Package, Swatches, Zone};
use aphelion_graffiti::server::Ckey;
use aphelion_graffiti::server::host::{BodyEvent, Character, Kind};
use aphelion_graffiti::server::sidecar::SlotNumber;
use serde_json::{Value, json};

use super::super::player::Player;
use super::super::station::Station;
use super::look::Look;
use super::{BodyCommand, Build, Mannequin, Preferences, pictures};

pub(super) fn slot() -> SlotNumber {
    SlotNumber::new(1).expect("slots start at 1")
}

impl Mannequin {
    pub fn new(ckey: &Ckey, preferences: &mut Preferences) -> Self {
        let account = preferences.of(ckey);
        let mut saved = Look::new(ckey).wearing(&account.looks);
        saved.is_taur = account.taur;
        let (is_spawned, has_mirror, build, customer, touches, windows) = Default::default();
        Self {
            worn: saved.clone(),
            saved,
            is_spawned,
            has_mirror,
            build,
            customer,
            touches,
            windows,
        }
    }
}

impl Player {
    pub(super) fn character(&self) -> Character {
        let (name, looks) = (self.name.clone(), self.mannequin.saved.base_looks());
        Character { slot: slot(), name, looks, unsaved: Vec::new(), naked: false, may_glow: true }
    }

    /// What every page is shown of their mannequin.
    fn look_message(&self) -> Value {
        let Mannequin { saved, worn, has_mirror, .. } = &self.mannequin;
        json!({
            "type": "look", "account": self.ckey, "pictures": pictures::standing(worn),
            "taur": saved.is_taur, "dipped": saved.is_dipped(),
            "jacket": worn.has_jacket, "mirror": has_mirror,
        })
    }
}

impl Station {
    /// Shows a newcomer everyone's mannequin, and has the server load theirs.
    pub fn welcome_mannequin(&mut self, ckey: &Ckey) -> Result<()> {
        let mut messages = vec![json!({"type": "icons", "css": pictures::picker_icons()})];
        let others = self.players.values().filter(|it| it.link.is_some() && it.ckey != *ckey);
        messages.extend(others.map(Player::look_message));
        messages.iter().for_each(|message| self.player(ckey).send(message));
        self.show_mannequin(ckey);
        self.tell_bodies(BodyEvent::SlotSelected { ckey: ckey.clone(), slot: slot() })
    }

    pub fn obey_body(&mut self, ckey: Ckey, command: BodyCommand) -> Result<()> {
        let (swatches, player) = (self.preferences.of(&ckey).swatches.clone(), self.player(&ckey));
        match command {
            BodyCommand::OpenSetup { target } => {
                let (zone, character) =
                    ((target == Kind::Markings).then_some(Zone::Chest), player.character());
                self.tell_bodies(BodyEvent::SetupOpened { ckey, target, zone, character, swatches })
            }
            BodyCommand::Build(build) => {
                player.mannequin.build = Some(build);
                self.tell_bodies(BodyEvent::SaveDrafts { ckey })
            }
            BodyCommand::Equip { jacket, mirror } => {
                (player.mannequin.worn.has_jacket, player.mannequin.has_mirror) = (jacket, mirror);
                self.look_changed(&ckey)
            }
            BodyCommand::Resume { tattoo } => self.tell_bodies(BodyEvent::SalonResumed {
                artist: ckey.as_str().into(),
                ckey,
                tattoo,
            }),
            BodyCommand::Answered { handle: Some(handle), choice } => {
                self.tell_bodies(BodyEvent::Answered { ckey, handle, choice })
            }
            BodyCommand::Answered { handle: None, choice } => self.cut(&ckey, choice.as_deref()),
        }
    }

    /// A body keeps what a salon gave it when its player comes back.
    pub(super) fn slot_loaded(&mut self, ckey: &Ckey, packages: &[Package]) -> Result<()> {
        let Mannequin { saved, worn, is_spawned, .. } = &mut self.player(ckey).mannequin;
        *saved = saved.wearing(&saved.base_looks()).wearing(packages);
        if !std::mem::replace(is_spawned, true) {
            worn.wear(packages);
        }
        self.look_changed(ckey)
    }

    /// The game would show a saved character next round. Here the body takes it at once.
    pub(super) fn publish(&mut self, ckey: &Ckey, packages: &[Package]) -> Result<()> {
        self.restyle(ckey, |look| look.wear(packages))
    }

    pub(super) fn drafts_saved(&mut self, ckey: &Ckey, are_saved: bool) -> Result<()> {
        let Some(Build { taur, dipped }) = self.player(ckey).mannequin.build.take() else {
            return Ok(());
        };
        self.restyle(ckey, |look| {
            if are_saved {
                look.is_taur = taur;
                look.set_dipped(dipped);
            }
        })
    }

    fn restyle(&mut self, ckey: &Ckey, change: impl Fn(&mut Look)) -> Result<()> {
        let Mannequin { saved, worn, .. } = &mut self.player(ckey).mannequin;
        change(saved);
        change(worn);
        let (looks, taur) = (saved.base_looks(), saved.is_taur);
        let account = self.preferences.of(ckey);
        (account.looks, account.taur) = (looks, taur);
        self.save_preferences();
        self.look_changed(ckey)
    }

    pub fn store_swatches(&mut self, ckey: &Ckey, colors: &[Color]) {
        let mut swatches = Swatches::default();
        colors.iter().for_each(|&color| _ = swatches.add(color.into()));
        self.player(ckey).swatches = swatches.iter().map(ToString::to_string).collect();
        self.preferences.of(ckey).swatches = swatches;
        self.save_preferences();
    }

    fn save_preferences(&mut self) {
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
