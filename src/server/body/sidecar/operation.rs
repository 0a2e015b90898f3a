//! The operations that the server asks the store to do on a sidecar, and their results.

use std::collections::BTreeMap;

use super::{Sidecar, Slot};
use crate::Result;
use crate::drawing::{HairLook, Marking, Package, Target};
use crate::server::protocol::SlotNumber;

/// An operation on one account's sidecar. Each reads the file afresh, so two editors cannot undo
/// each other's saves.
#[derive(Clone, Debug)]
pub enum SidecarOperation {
    Load(SlotNumber),
    LoadDrawings,
    /// Saves several targets of a slot in one write.
    Commit(SlotNumber, Vec<PackageChange>),
    /// Deletes a slot from the sidecar, its backup and its set-aside files.
    RemoveSlot(SlotNumber),
    /// Deletes the sidecar, its backup and its set-aside files, as importing preferences does.
    DeleteAll,
}

#[derive(Clone, Debug)]
pub struct PackageChange {
    /// The new package. Only its drawing goes in the sidecar, as the game saves the base look.
    pub package: Package,
    /// The hair look that the game has saved for this target.
    pub saved_hair: Option<HairLook>,
    /// The base markings that the game has saved for this target.
    pub saved_markings: Option<Vec<Marking>>,
    /// Whether the package being replaced becomes the target's previous style.
    pub rotate: bool,
}

#[derive(Clone, Debug, Default)]
pub struct SidecarOutcome {
    /// The slot that was loaded or committed to, as it now is.
    pub slot: Slot,
    /// The targets of a commit whose drawing or base look differed from the saved one.
    pub changed: Vec<Target>,
    /// For [`SidecarOperation::LoadDrawings`]: the [`Sidecar::drawings`].
    pub drawings: BTreeMap<SlotNumber, Vec<Package>>,
    pub warnings: Vec<String>,
}

impl Sidecar {
    /// Every slot's drawings, as packages with no base look.
    pub fn drawings(&mut self) -> BTreeMap<SlotNumber, Vec<Package>> {
        self.slots().into_iter().map(|number| (number, self.slot(number).packages())).collect()
    }

    /// Does `operation` in memory. Anything unreadable is noted in the findings.
    pub fn perform(&mut self, operation: &SidecarOperation) -> Result<SidecarOutcome> {
        let mut outcome = SidecarOutcome::default();
        match *operation {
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

#[derive(Debug)]
pub struct SidecarRequest {
    /// Identifies the request, and comes back in the reply.
    pub ticket: u64,
    /// The account's save folder, which its `preferences.json` is in.
    pub folder: std::path::PathBuf,
    pub operation: SidecarOperation,
}

#[derive(Debug)]
pub struct SidecarReply {
    pub ticket: u64,
    /// After an error, nothing was saved.
    pub result: Result<SidecarOutcome>,
}
