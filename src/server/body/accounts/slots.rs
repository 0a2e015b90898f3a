//! One account's character slots: which is selected, and the drawings of each.
//!
//! The game builds a body straight after it selects a slot, and cannot wait for a file. So every
//! slot's drawings are read once, and stay in memory while the player is connected.

use std::collections::BTreeMap;

use crate::drawing::Package;
use crate::server::body::sidecar::{Sidecar, Slot};
use crate::server::protocol::{BodyEffect, Ckey, SlotNumber};
use crate::server::shared::Context;

/// Each slot's drawings, as packages with no base look.
type SlotDrawings = BTreeMap<SlotNumber, Vec<Package>>;

#[derive(Default)]
pub(in crate::server::body) struct AccountSlots {
    pub selected: Option<SlotNumber>,
    /// `None` until the sidecar has been read, and again once the player has left.
    pub(super) drawings: Option<SlotDrawings>,
    /// Stands in for the file of a temporary account. It is the only copy, so it lasts the round.
    pub temporary: Option<Box<Sidecar>>,
    /// Whether a read of every slot has yet to be asked of the store.
    pub(super) wants_read: bool,
    /// The slots that were selected before the sidecar had been read, the latest last.
    unanswered: Vec<SlotNumber>,
    has_left: bool,
}

impl AccountSlots {
    /// Sends the game a slot's drawings: now if they are in memory, and otherwise once read.
    pub fn send_drawings(&mut self, cx: &mut Context, ckey: &Ckey, slot: SlotNumber) {
        self.unanswered.retain(|&other| other != slot);
        self.unanswered.push(slot);
        if self.drawings.is_none() {
            self.drawings = self.temporary.as_deref_mut().map(Sidecar::drawings);
        }
        match self.drawings {
            Some(_) => self.answer_selections(cx, ckey),
            None => self.wants_read = true,
        }
    }

    /// Reads the drawings again ahead of need. The game keeps a player's preferences while they are
    /// away, so it may not select a slot until it needs a body.
    pub fn on_connected(&mut self) {
        if std::mem::take(&mut self.has_left) && self.selected.is_some() {
            self.wants_read = true;
        }
    }

    pub fn on_disconnected(&mut self) {
        self.drawings = None;
        self.has_left = true;
    }

    /// Takes a read of every slot. After a read that failed, the next selection reads again.
    pub(super) fn on_read(&mut self, cx: &mut Context, ckey: &Ckey, read: Option<SlotDrawings>) {
        self.drawings = read;
        self.wants_read = false;
        self.answer_selections(cx, ckey);
        if self.has_left {
            self.drawings = None;
        }
    }

    /// Takes a save, unless it went to a sidecar that the account has since stopped using.
    pub(super) fn on_saved(&mut self, slot: SlotNumber, stored: &Slot, was_temporary: bool) {
        if self.temporary.is_some() == was_temporary
            && let Some(drawings) = &mut self.drawings
        {
            drawings.insert(slot, stored.packages());
        }
    }

    fn answer_selections(&mut self, cx: &mut Context, ckey: &Ckey) {
        let unreadable = self.drawings.is_none();
        for slot in self.unanswered.drain(..) {
            let packages = self.drawings.as_ref().and_then(|all| all.get(&slot));
            let packages = packages.cloned().unwrap_or_default();
            cx.emit(BodyEffect::SlotLoaded { ckey: ckey.clone(), slot, packages, unreadable });
        }
    }
}
