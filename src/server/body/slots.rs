//! An account's character slots: which is selected, and the drawings of each.
//!
//! The game builds a body straight after it selects a slot, and cannot wait for a file. So every
//! slot's drawings are read once, and stay in memory while the player is connected.

use std::collections::BTreeMap;

use super::editor::Origin;
use super::sidecar::Sidecar;
use super::{BodyServer, handles};
use crate::drawing::Package;
use crate::server::protocol::{BodyEffect, Ckey, Handle, SlotNumber};

/// Each slot's drawings, as packages with no base look.
pub(super) type Drawings = BTreeMap<SlotNumber, Vec<Package>>;

#[derive(Default)]
pub(super) struct Slots {
    pub selected: Option<SlotNumber>,
    /// `None` until the sidecar has been read, and again once the player has left.
    pub drawings: Option<Drawings>,
    /// Stands in for the file of a temporary account. It is the only copy, so it lasts the round.
    pub temporary: Option<Box<Sidecar>>,
    /// Whether a read of every slot waits to be asked of the store.
    pub needs_read: bool,
    /// The slots that were selected before the sidecar had been read, the latest last.
    unanswered: Vec<SlotNumber>,
    has_left: bool,
}

impl Slots {
    /// Lets go of what can be read again.
    pub fn player_left(&mut self) {
        (self.drawings, self.has_left) = (None, true);
    }
}

impl BodyServer {
    pub(super) fn select_slot(&mut self, ckey: &Ckey, slot: SlotNumber, is_temporary: bool) {
        if self.account(ckey).slots.temporary.is_some() != is_temporary {
            // The game has replaced the preferences that these drafts and reads were for.
            self.drop_setup(ckey, |_| true);
            self.overtake_jobs(ckey, |_| false);
            let slots = &mut self.account(ckey).slots;
            (slots.temporary, slots.drawings) = (is_temporary.then(Box::default), None);
        }
        self.leave_other_slots(ckey, slot);
        let slots = &mut self.account(ckey).slots;
        slots.unanswered.retain(|&other| other != slot);
        slots.unanswered.push(slot);
        if slots.drawings.is_none() {
            slots.drawings = slots.temporary.as_deref_mut().map(Sidecar::drawings);
        }
        match slots.drawings {
            Some(_) => self.answer_selections(ckey),
            None => self.ask_for_drawings(ckey),
        }
    }

    /// The game keeps a player's preferences while they are away, so it may select no slot when
    /// they come back, until it needs a body.
    pub(super) fn player_returned(&mut self, ckey: &Ckey) {
        if let Some(slots) = self.accounts.get_mut(ckey).map(|account| &mut account.slots)
            && std::mem::take(&mut slots.has_left)
            && slots.selected.is_some()
        {
            self.ask_for_drawings(ckey);
        }
    }

    fn ask_for_drawings(&mut self, ckey: &Ckey) {
        self.account(ckey).slots.needs_read = true;
        self.read_next(ckey);
    }

    /// Takes a read of every slot. After one that failed, the next selection reads again.
    pub(super) fn drawings_read(&mut self, ckey: &Ckey, drawings: Option<Drawings>) {
        let slots = &mut self.account(ckey).slots;
        (slots.drawings, slots.needs_read) = (drawings, false);
        self.answer_selections(ckey);
        let slots = &mut self.account(ckey).slots;
        slots.drawings.take_if(|_| slots.has_left);
    }

    fn answer_selections(&mut self, ckey: &Ckey) {
        for slot in std::mem::take(&mut self.account(ckey).slots.unanswered) {
            let drawings = self.account(ckey).slots.drawings.as_ref();
            let unreadable = drawings.is_none();
            let packages = drawings.and_then(|all| all.get(&slot)).cloned().unwrap_or_default();
            self.emit(BodyEffect::SlotLoaded { ckey: ckey.clone(), slot, packages, unreadable });
        }
    }

    /// Makes `slot` the selected one. Drafts of the others save to their own slots, and close.
    pub(super) fn leave_other_slots(&mut self, ckey: &Ckey, slot: SlotNumber) {
        if self.account(ckey).slots.selected.replace(slot) != Some(slot) {
            self.settle_drafts(ckey, |other| other != slot);
        }
    }

    /// Whether a draft is of a character that its player no longer has selected.
    pub(super) fn is_left_behind(&self, ckey: &Ckey, origin: &Origin) -> bool {
        let selected = || self.accounts.get(ckey).and_then(|account| account.slots.selected);
        origin.slot().is_some_and(|slot| Some(slot) != selected())
    }

    /// Has each of a player's drafts for the slots that `is_named` save and close.
    pub(super) fn settle_drafts(&mut self, ckey: &Ckey, is_named: impl Fn(SlotNumber) -> bool) {
        let drafts = self.drafts_of(ckey, is_named);
        // All are marked before any is saved, or the first to finish would answer `SaveDrafts`.
        for &handle in &drafts {
            self.abandon_opening(handle);
            self.editors.entry(handle).and_modify(|editor| editor.is_settling = true);
        }
        drafts.into_iter().for_each(|handle| self.with_editor(handle, |_, _| {}));
        self.answer_settling(ckey);
    }

    /// Throws away a player's drafts for the slots that `is_gone`.
    pub(super) fn drop_setup(&mut self, ckey: &Ckey, is_gone: impl Fn(SlotNumber) -> bool) {
        for handle in self.drafts_of(ckey, is_gone) {
            self.abandon_opening(handle);
            self.with_editor(handle, Self::drop_draft);
        }
    }

    /// A player's drafts for the slots that `is_named`, whether or not they have opened yet.
    fn drafts_of(&self, ckey: &Ckey, is_named: impl Fn(SlotNumber) -> bool) -> Vec<Handle> {
        let is_draft =
            |owner: &Ckey, origin: &Origin| owner == ckey && origin.slot().is_some_and(&is_named);
        let mut drafts = handles(&self.openings, |it| is_draft(&it.ckey, &it.origin));
        drafts.extend(handles(&self.editors, |it| is_draft(&it.ckey, &it.origin)));
        drafts
    }
}
