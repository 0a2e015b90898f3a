//! Character slots: selecting one, and building a body from it.

use aphelion_graffiti::Result;
use aphelion_graffiti::drawing::Package;
use aphelion_graffiti::server::protocol::{BodyEvent, Ckey};

use super::super::round::Station;
use super::look::{Look, as_applied};
use super::preferences::{Slot, is_guest};
use super::{Mannequin, Preferences};

/// Where a body came from.
#[derive(Clone, Copy)]
pub struct Spawn {
    pub slot: Slot,
    /// How many bodies its player had before it this round.
    pub number: u32,
    /// Whether it was built before the server had read its drawings.
    awaits_drawings: bool,
}

/// A character as its preferences have it, with no drawings.
fn base_look(ckey: &Ckey, slot: Slot, preferences: &mut Preferences) -> Look {
    let character = preferences.of(ckey).character(slot);
    let mut look = Look::new(ckey).wearing(&character.looks);
    look.is_taur = character.taur;
    look
}

impl Mannequin {
    pub fn new(ckey: &Ckey, preferences: &mut Preferences) -> Self {
        let slot = preferences.of(ckey).selected;
        let saved = base_look(ckey, slot, preferences);
        let (spawn, has_mirror, change, customer, touches, windows) = Default::default();
        Self {
            slot,
            worn: saved.clone(),
            saved,
            has_drawings: false,
            may_glow: !preferences.of(ckey).character(slot).no_glow,
            spawn,
            has_mirror,
            change,
            customer,
            touches,
            windows,
        }
    }

    /// Whether the body was built from `slot`.
    pub(super) fn is_from(&self, slot: Slot) -> bool {
        self.spawn.is_some_and(|spawn| spawn.slot == slot)
    }
}

impl Station {
    /// The game's `load_character()`.
    pub(super) fn select_slot(&mut self, ckey: &Ckey, slot: Slot) -> Result<()> {
        if std::mem::replace(&mut self.preferences.of(ckey).selected, slot) != slot {
            self.save_preferences();
        }
        let Mannequin { saved, may_glow, .. } = Mannequin::new(ckey, &mut self.preferences);
        let own = &mut self.player(ckey).mannequin;
        (own.slot, own.saved, own.may_glow, own.has_drawings) = (slot, saved, may_glow, false);
        let (slot, temporary) = (slot.number(), is_guest(ckey.as_str()));
        self.tell(BodyEvent::SlotSelected { ckey: ckey.clone(), slot, temporary })
    }

    /// As at the start of the game's round, no draft is saved first and nothing is waited for: the
    /// body gets the drawings that selecting its slot gave at once.
    pub(super) fn spawn(&mut self, ckey: &Ckey, slot: Slot) -> Result<()> {
        self.select_slot(ckey, slot)?;
        let own = &mut self.player(ckey).mannequin;
        let has_jacket = own.worn.has_jacket;
        own.worn = own.saved.wearing(&as_applied(own.saved.packages(), own.may_glow));
        own.worn.has_jacket = has_jacket;
        let number = own.spawn.map_or(0, |last| last.number + 1);
        own.spawn = Some(Spawn { slot, number, awaits_drawings: !own.has_drawings });
        self.tell(BodyEvent::BodyDeleted { body: ckey.as_str().into() })?;
        self.look_changed(ckey)
    }

    /// Only a body that was built too soon is repainted. Any other keeps what a salon gave it.
    pub(super) fn slot_loaded(
        &mut self,
        ckey: &Ckey,
        slot: Slot,
        drawings: Vec<Package>,
    ) -> Result<()> {
        let may_glow = !self.preferences.of(ckey).character(slot).no_glow;
        let own = &mut self.player(ckey).mannequin;
        if own.slot == slot {
            own.saved = own.saved.wearing(&own.saved.base_looks()).wearing(&drawings);
            own.has_drawings = true;
        }
        match &mut own.spawn {
            Some(spawn) if spawn.slot == slot && spawn.awaits_drawings => {
                spawn.awaits_drawings = false;
                own.worn.wear(&as_applied(drawings, may_glow));
                self.look_changed(ckey)
            }
            _ => Ok(()),
        }
    }

    /// The game would show a saved character at its next spawn. Here its body takes it at once.
    pub(super) fn publish(
        &mut self,
        ckey: &Ckey,
        slot: Slot,
        packages: Vec<Package>,
    ) -> Result<()> {
        let looks = base_look(ckey, slot, &mut self.preferences).wearing(&packages).base_looks();
        let character = self.preferences.of(ckey).character(slot);
        character.looks = looks;
        let may_glow = !character.no_glow;
        self.save_preferences();
        let own = &mut self.player(ckey).mannequin;
        if own.slot == slot {
            own.saved.wear(&packages);
        }
        if own.is_from(slot) {
            own.worn.wear(&as_applied(packages, may_glow));
        }
        self.look_changed(ckey)
    }
}
