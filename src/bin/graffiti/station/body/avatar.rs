//! A player's characters, and the body that they have this round.

use aphelion_graffiti::drawing::{Package, Target};
use aphelion_graffiti::server::protocol::{Character, Ckey, EditorKind, PartFacts};

use super::appearance::{BodyAppearance, as_applied};
use super::preferences::{Account, SavedCharacter};
use super::render::floor_pictures;
use crate::station::net::wire::{AppearanceView, CharacterOptions, Equipment, StationSlot};

pub enum SetupChange {
    Options(CharacterOptions),
    Slot(StationSlot),
}

/// Where a body came from.
#[derive(Clone, Copy)]
struct Spawn {
    slot: StationSlot,
    /// How many bodies the player had before this one, this round.
    number: u32,
    /// Whether the body was built before the server had read its drawings.
    awaits_drawings: bool,
}

pub struct Avatar {
    ckey: Ckey,
    pub account: Account,
    /// The selected character, as character setup shows it.
    pub saved: BodyAppearance,
    /// Whether the server has given the selected character's drawings.
    has_drawings: bool,
    /// A change in character setup that is waiting for the player's drafts to be saved.
    pub pending_change: Option<SetupChange>,
    /// The body on the floor, which the salon can change for the round.
    pub worn: BodyAppearance,
    /// `None` until the player first joins the round.
    spawn: Option<Spawn>,
}

/// A character as the preferences have it, which is without drawings.
fn stored_appearance(ckey: &Ckey, character: &SavedCharacter) -> BodyAppearance {
    let mut appearance = BodyAppearance::new(ckey).wearing(&character.looks);
    appearance.is_taur = character.taur;
    appearance
}

impl Avatar {
    pub fn new(ckey: Ckey, account: Account) -> Self {
        let saved = stored_appearance(&ckey, account.selected_character());
        let worn = saved.clone();
        Self { ckey, account, saved, has_drawings: false, pending_change: None, worn, spawn: None }
    }

    /// Whether the selected character allows glowing paint.
    pub fn may_glow(&self) -> bool {
        !self.account.selected_character().no_glow
    }

    pub fn spawn_slot(&self) -> Option<StationSlot> {
        self.spawn.map(|spawn| spawn.slot)
    }

    pub fn select(&mut self, slot: StationSlot) {
        self.account.selected = slot;
        self.saved = stored_appearance(&self.ckey, self.account.selected_character());
        self.has_drawings = false;
    }

    /// Builds a new body from the selected character. The jacket stays on.
    pub fn spawn(&mut self) {
        let has_jacket = self.worn.has_jacket;
        self.worn = self.saved.as_applied(self.may_glow());
        self.worn.has_jacket = has_jacket;
        let (slot, number) = (self.account.selected, self.spawn.map_or(0, |last| last.number + 1));
        self.spawn = Some(Spawn { slot, number, awaits_drawings: !self.has_drawings });
    }

    /// Changes the selected character. A body built from that character changes shape at once. As
    /// in the game, glow is stripped only from drawings that go on afterwards.
    pub fn set_options(&mut self, CharacterOptions { taur, dipped, glow }: CharacterOptions) {
        let slot = self.account.selected;
        let worn = (self.spawn_slot() == Some(slot)).then_some(&mut self.worn);
        for appearance in worn.into_iter().chain([&mut self.saved]) {
            appearance.is_taur = taur;
            appearance.set_dipped(dipped);
        }
        let looks = self.saved.base_looks();
        self.account.characters[slot.index()] = SavedCharacter { looks, taur, no_glow: !glow };
    }

    /// Takes the drawings that the server read for a slot, and says whether the body changed. Only
    /// a body that was built without them is repainted. Any other keeps what the salon gave it.
    pub fn load_drawings(&mut self, slot: StationSlot, drawings: Vec<Package>) -> bool {
        if self.account.selected == slot {
            self.saved = self.saved.wearing(&self.saved.base_looks()).wearing(&drawings);
            self.has_drawings = true;
        }
        match &mut self.spawn {
            Some(spawn) if spawn.slot == slot && spawn.awaits_drawings => {
                spawn.awaits_drawings = false;
                let may_glow = !self.account.characters[slot.index()].no_glow;
                self.worn.wear(&as_applied(drawings, may_glow));
                true
            }
            _ => false,
        }
    }

    /// Takes packages that were just saved to a slot. The game would show them at the next spawn.
    /// Here, a body built from that slot shows them at once.
    pub fn publish(&mut self, slot: StationSlot, packages: Vec<Package>) {
        let is_spawned = self.spawn_slot() == Some(slot);
        let character = &mut self.account.characters[slot.index()];
        character.looks = stored_appearance(&self.ckey, character).wearing(&packages).base_looks();
        if self.account.selected == slot {
            self.saved.wear(&packages);
        }
        if is_spawned {
            self.worn.wear(&as_applied(packages, !character.no_glow));
        }
    }

    /// The selected character, as the server needs it.
    pub fn character(&self, name: &str) -> Character {
        let slot = self.account.selected.number();
        let (looks, may_glow) = (self.saved.base_looks(), self.may_glow());
        Character { slot, name: name.into(), looks, unsaved: Vec::new(), naked: false, may_glow }
    }

    /// The parts of the body that one kind of salon work is done on.
    pub fn parts(&self, kind: EditorKind) -> Vec<PartFacts> {
        let targets = match kind {
            EditorKind::Hair => vec![Target::Hair],
            EditorKind::FacialHair => vec![Target::FacialHair],
            EditorKind::Markings => self.worn.zones().into_iter().map(Target::Markings).collect(),
        };
        let body_number = self.spawn.map_or(0, |spawn| spawn.number);
        let is_covered = |zone| self.worn.is_under_jacket(zone);
        let part = |target: Target| PartFacts {
            id: format!("{}-{body_number}-{}", self.ckey, target.key()).into(),
            package: self.worn.package(target).clone(),
            blocked: target.zone().is_some_and(is_covered).then(|| "Covered by the jacket.".into()),
        };
        targets.into_iter().map(part).collect()
    }

    pub fn view(&self, has_mirror: bool) -> AppearanceView {
        let (taur, dipped) =
            (self.saved.is_taur, self.saved.hair(Target::Hair).gradient().is_some());
        AppearanceView {
            account: self.ckey.clone(),
            pictures: floor_pictures(&self.worn),
            options: CharacterOptions { taur, dipped, glow: self.may_glow() },
            equipment: Equipment { jacket: self.worn.has_jacket, mirror: has_mirror },
            slot: self.account.selected,
            spawn_slot: self.spawn_slot(),
        }
    }
}
