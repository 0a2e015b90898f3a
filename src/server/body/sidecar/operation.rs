//! What a server asks to have done to a sidecar, and what comes of it.

use std::collections::BTreeMap;

use super::{Sidecar, Slot};
use crate::Result;
use crate::drawing::{HairLook, Marking, Package, Target};
use crate::server::protocol::SlotNumber;

/// Work on one account's sidecar. Each job reads the file afresh, so two editors cannot undo each
/// other's saves.
#[derive(Clone, Debug)]
pub enum SidecarOperation {
    /// Reads a slot.
    Load(SlotNumber),
    /// Reads the drawings of every slot.
    LoadDrawings,
    /// Saves several targets of a slot in one write.
    Commit(SlotNumber, Vec<PackageChange>),
    /// Deletes a slot from the file, its backup and what was set aside.
    RemoveSlot(SlotNumber),
    /// Deletes all of those files, as importing preferences does.
    DeleteAll,
}

/// A new style for one target.
#[derive(Clone, Debug)]
pub struct PackageChange {
    /// The style. Only its drawing goes in the sidecar: the base look is the game's to save.
    pub package: Package,
    /// The hair look that the game has saved for this target.
    pub saved_hair: Option<HairLook>,
    /// The base markings that the game has saved for this target.
    pub saved_markings: Option<Vec<Marking>>,
    /// Whether the style that it replaces becomes the previous one.
    pub rotate: bool,
}

/// What came of a [`SidecarOperation`].
#[derive(Clone, Debug, Default)]
pub struct SidecarOutcome {
    /// The job's slot as it now is.
    pub slot: Slot,
    /// The targets of a commit whose drawing or base look differed from the saved one.
    pub changed: Vec<Target>,
    /// For [`SidecarOperation::LoadDrawings`]: the [`Sidecar::drawings`].
    pub drawings: BTreeMap<SlotNumber, Vec<Package>>,
    /// For the log.
    pub warnings: Vec<String>,
}

impl Sidecar {
    /// Each slot's [`Slot::packages`].
    pub fn drawings(&mut self) -> BTreeMap<SlotNumber, Vec<Package>> {
        self.slots().into_iter().map(|number| (number, self.slot(number).packages())).collect()
    }

    /// Does `job` in memory. What could not be read is noted in the findings.
    pub fn perform(&mut self, job: &SidecarOperation) -> Result<SidecarOutcome> {
        let mut outcome = SidecarOutcome::default();
        match *job {
            SidecarOperation::Load(number) => outcome.slot = self.slot(number),
            SidecarOperation::LoadDrawings => outcome.drawings = self.drawings(),
            SidecarOperation::Commit(number, ref changes) => {
                outcome.changed = self.commit(number, changes)?;
                outcome.slot = self.slot(number);
            }
            SidecarOperation::RemoveSlot(number) => self.remove(number),
            SidecarOperation::DeleteAll => *self = Self::default(),
        }
        Ok(outcome)
    }
}

/// A job for the store to do on one account's sidecar.
#[derive(Debug)]
pub struct SidecarRequest {
    /// Comes back in the reply.
    pub ticket: u64,
    /// The account's save folder, which its `preferences.json` is in.
    pub folder: std::path::PathBuf,
    /// What to do.
    pub job: SidecarOperation,
}

/// What came of a [`SidecarRequest`].
#[derive(Debug)]
pub struct SidecarReply {
    /// The request's ticket.
    pub ticket: u64,
    /// After an error, nothing was saved.
    pub result: Result<SidecarOutcome>,
}
