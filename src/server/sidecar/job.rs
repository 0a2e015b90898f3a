//! What a server asks to have done to a sidecar, and what comes of it.

use super::{Slot, SlotNumber};
use crate::drawing::{HairLook, Marking, Package, Target};

/// Work on one account's sidecar. Each job reads the file afresh, so two editors cannot undo each
/// other's saves, and nothing stays in memory between jobs.
#[derive(Clone, Debug)]
pub enum Job {
    /// Reads a slot.
    Load(SlotNumber),
    /// Saves several targets of a slot in one write.
    Commit(SlotNumber, Vec<Change>),
    /// Deletes a slot from the file, its backup and what was set aside.
    RemoveSlot(SlotNumber),
    /// Deletes all of those files, as importing preferences does.
    DeleteAll,
}

/// A new style for one target.
#[derive(Clone, Debug)]
pub struct Change {
    /// The style. Only its drawing goes in the sidecar: the base look is the game's to save.
    pub package: Package,
    /// The hair look that the game has saved for this target.
    pub saved_hair: Option<HairLook>,
    /// The base markings that the game has saved for this target.
    pub saved_markings: Option<Vec<Marking>>,
    /// Whether the style that it replaces becomes the previous one.
    pub rotate: bool,
}

/// A [`Job`] that is done, and on the disk.
#[derive(Clone, Debug, Default)]
pub struct Outcome {
    /// The job's slot as it now is.
    pub slot: Slot,
    /// The targets of a commit whose drawing or base look differed from the saved one.
    pub changed: Vec<Target>,
    /// For the log.
    pub warnings: Vec<String>,
}
