//! Whose draft an editor holds, and what the draft is of.

use serde::Serialize;

use crate::drawing::{Package, Target, Zone};
use crate::server::body::accounts::Accounts;
use crate::server::body::sidecar::Slot;
use crate::server::protocol::{Ckey, EditorKind, Handle, ObjectId, SlotNumber};
use crate::{Code, Error, Result};

/// What is known of a draft from the moment that its editor starts to open.
pub(in crate::server::body) struct DraftInfo {
    pub handle: Handle,
    /// The player who draws.
    pub ckey: Ckey,
    pub kind: EditorKind,
    pub subject: DraftSubject,
    /// What the subject wore at first. A character's drawings are not here, but in `stored`.
    pub looks: Vec<Package>,
    /// What the sidecar holds for the character. It is empty in the salon.
    pub stored: Slot,
    /// Whether the draft may be given glowing paint.
    pub may_glow: bool,
}

/// Who a draft is drawn on.
pub(in crate::server::body) enum DraftSubject {
    /// A character in character setup, which previews it with no underwear if `naked`.
    Character { slot: SlotNumber, naked: bool },
    /// Someone in the salon. The salon keeps `status` up to date.
    Recipient { body: ObjectId, name: String, is_artist: bool, status: SalonStatus },
}

/// How an editor's salon session stands now.
#[derive(Clone, Copy)]
pub(in crate::server::body) struct SalonStatus {
    pub state: SalonState,
    /// Whether the recipient allows glowing paint. They can change that during the session.
    pub may_glow: bool,
    pub touches_milliseconds: u32,
}

/// How far a salon session has got.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(in crate::server::body) enum SalonState {
    Drafting,
    #[serde(rename = "awaiting approval")]
    AwaitingApproval,
    Applying,
    Completed,
}

/// Something that the player did in an editor, which is for the salon to act on.
#[derive(Clone, Copy)]
pub(in crate::server::body) enum SalonSignal {
    Drawing,
    Finish,
}

impl DraftInfo {
    /// The character's slot, or `None` in the salon.
    pub fn slot(&self) -> Option<SlotNumber> {
        match self.subject {
            DraftSubject::Character { slot, .. } => Some(slot),
            DraftSubject::Recipient { .. } => None,
        }
    }

    /// Whether the draft is of a character that its player no longer has selected.
    pub fn is_deselected(&self, accounts: &Accounts) -> bool {
        self.slot().is_some_and(|slot| Some(slot) != accounts.selected_slot(&self.ckey))
    }

    pub(super) fn is_in_setup(&self) -> bool {
        self.slot().is_some()
    }

    pub(super) fn is_markings(&self) -> bool {
        self.kind == EditorKind::Markings
    }

    /// Whether the dummy shows glowing paint.
    pub(super) fn shows_glow(&self) -> bool {
        match self.subject {
            DraftSubject::Character { .. } => self.may_glow,
            DraftSubject::Recipient { status, .. } => status.may_glow,
        }
    }

    /// What the subject wears on `target`. A zone whose base markings were not given has none.
    pub(super) fn worn(&self, target: Target) -> Result<Package> {
        let base = self.looks.iter().find(|look| look.target() == target);
        let drawing = if self.is_in_setup() {
            self.stored.drawings.get(&target)
        } else {
            base.and_then(Package::drawing)
        };
        let hair = base.and_then(Package::hair).cloned();
        if hair.is_none() && target.zone().is_none() {
            return Err(Error::new(Code::MissingKey, "the character has no base look for it"));
        }
        let takes_markings = target.zone().is_some_and(|zone| zone != Zone::Taur);
        let markings = base.and_then(Package::markings).unwrap_or_default();
        Package::new(target, drawing.cloned(), hair, takes_markings.then(|| markings.to_vec()))
    }
}
