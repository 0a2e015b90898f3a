//! Each account's character slots, and the jobs on its sidecar.

mod slots;

use std::collections::VecDeque;
use std::path::PathBuf;

use foldhash::HashMap;
use slots::AccountSlots;

use super::sidecar::{PackageChange, SidecarOperation, SidecarReply, SidecarRequest, Slot};
use crate::drawing::Package;
use crate::server::protocol::{BodyEffect, Ckey, Handle, SlotNumber};
use crate::server::shared::Context;

/// Why a job was asked for.
pub(super) enum JobPurpose {
    /// To have every slot's drawings ready for when the game selects one.
    ReadAll,
    /// For the editor that is opening under this handle.
    Open(Handle),
    /// For the editor, salon session or mirror with this handle.
    Save { handle: Handle, slot: SlotNumber, packages: Vec<Package> },
    /// One slot, or with `None` every slot.
    Delete(Option<SlotNumber>),
    /// What the job read or saved has since been deleted or replaced, so its reply is ignored.
    Outdated,
}

struct PendingJob {
    ckey: Ckey,
    purpose: JobPurpose,
    /// Whether the account was temporary when the job began. That may have changed since.
    is_temporary: bool,
}

pub(super) struct FinishedJob {
    pub ckey: Ckey,
    pub purpose: JobPurpose,
    /// The slot that was read or saved to, as it now is. `None` if the job failed.
    pub stored: Option<Slot>,
}

/// Every account seen this round, and the sidecar jobs that have not been answered.
#[derive(Default)]
pub(super) struct Accounts {
    saves_folder: PathBuf,
    slots: HashMap<Ckey, AccountSlots>,
    /// By ticket.
    jobs: HashMap<u64, PendingJob>,
    last_ticket: u64,
    pub requests: Vec<SidecarRequest>,
    /// The replies to temporary accounts' jobs. They wait for the end of the call, because the
    /// editor that asked is in use until then.
    pub replies_from_memory: VecDeque<SidecarReply>,
}

impl Accounts {
    pub fn new(saves_folder: PathBuf) -> Self {
        Self { saves_folder, ..Self::default() }
    }

    pub fn slots_mut(&mut self, ckey: &Ckey) -> &mut AccountSlots {
        self.slots.entry(ckey.clone()).or_default()
    }

    pub fn selected_slot(&self, ckey: &Ckey) -> Option<SlotNumber> {
        self.slots.get(ckey)?.selected
    }

    /// Switches an account between its file and a sidecar in memory.
    pub fn set_temporary(&mut self, ckey: &Ckey, is_temporary: bool) {
        self.outdate_jobs(ckey, |_| false);
        let slots = self.slots_mut(ckey);
        slots.temporary = is_temporary.then(Box::default);
        slots.drawings = None;
    }

    /// Reads every slot if that is wanted, or else the slot of the opening that `next_opening` gives.
    ///
    /// A read waits for the account's other jobs, and is dropped if it is no longer wanted by then.
    /// So no player can fill the store's queue with reads of a large file.
    pub fn start_next_read(
        &mut self,
        ckey: &Ckey,
        next_opening: impl FnOnce() -> Option<(Handle, SlotNumber)>,
    ) {
        if self.jobs.values().any(|job| job.ckey == *ckey) {
            return;
        }
        if std::mem::take(&mut self.slots_mut(ckey).wants_read) {
            self.submit(ckey, SidecarOperation::LoadDrawings, JobPurpose::ReadAll);
        } else if let Some((handle, slot)) = next_opening() {
            self.submit(ckey, SidecarOperation::Load(slot), JobPurpose::Open(handle));
        }
    }

    pub fn is_saving(&self, ckey: &Ckey) -> bool {
        let is_save = |job: &PendingJob| matches!(job.purpose, JobPurpose::Save { .. });
        self.jobs.values().any(|job| job.ckey == *ckey && is_save(job))
    }

    /// Makes all of `changes` in one write. `handle` names the editor or mirror that waits for it.
    pub fn save(
        &mut self,
        ckey: &Ckey,
        handle: Handle,
        slot: SlotNumber,
        changes: Vec<PackageChange>,
    ) {
        let packages = changes.iter().map(|change| change.package.clone()).collect();
        let purpose = JobPurpose::Save { handle, slot, packages };
        self.submit(ckey, SidecarOperation::Commit(slot, changes), purpose);
    }

    /// Deletes one slot's drawings, or with `None` every slot's. Returns the handles of the saves
    /// that this cancels.
    pub fn delete_drawings(&mut self, ckey: &Ckey, slot: Option<SlotNumber>) -> Vec<Handle> {
        let is_deleted = |other| slot.is_none_or(|slot| slot == other);
        let cancelled = self.outdate_jobs(ckey, is_deleted);
        if let Some(drawings) = &mut self.slots_mut(ckey).drawings {
            drawings.retain(|&slot, _| !is_deleted(slot));
        }
        let job = slot.map_or(SidecarOperation::DeleteAll, SidecarOperation::RemoveSlot);
        self.submit(ckey, job, JobPurpose::Delete(slot));
        cancelled
    }

    /// Takes the reply to a job. Returns `None` if no job has its ticket.
    pub fn finish_job(&mut self, cx: &mut Context, reply: SidecarReply) -> Option<FinishedJob> {
        let PendingJob { ckey, purpose, is_temporary } = self.jobs.remove(&reply.ticket)?;
        let warnings = match &reply.result {
            Ok(outcome) => outcome.warnings.clone(),
            Err(cause) => vec![cause.to_string()],
        };
        for warning in warnings {
            cx.log(format_args!("The custom sprites of {ckey}: {warning}"));
        }
        let (stored, drawings) =
            reply.result.map(|outcome| (outcome.slot, outcome.drawings)).ok().unzip();
        match purpose {
            JobPurpose::ReadAll => self.slots_mut(&ckey).on_read(cx, &ckey, drawings),
            JobPurpose::Save { slot, .. } if let Some(stored) = &stored => {
                self.slots_mut(&ckey).on_saved(slot, stored, is_temporary)
            }
            JobPurpose::Delete(_) if stored.is_none() => {
                cx.chat(&ckey, "Your old drawings could not be deleted.")
            }
            JobPurpose::Delete(Some(slot)) => {
                let (ckey, packages) = (ckey.clone(), Vec::new());
                cx.emit(BodyEffect::SlotLoaded { ckey, slot, packages, unreadable: false })
            }
            _ => {}
        }
        Some(FinishedJob { ckey, purpose, stored })
    }

    fn submit(&mut self, ckey: &Ckey, job: SidecarOperation, purpose: JobPurpose) {
        self.last_ticket += 1;
        let (ticket, name) = (self.last_ticket, ckey.as_str());
        let from_memory =
            self.slots_mut(ckey).temporary.as_mut().map(|sidecar| sidecar.perform(&job));
        let is_temporary = from_memory.is_some();
        match from_memory {
            Some(result) => self.replies_from_memory.push_back(SidecarReply { ticket, result }),
            None => {
                let folder = self.saves_folder.join(&name[..1]).join(name);
                self.requests.push(SidecarRequest { ticket, folder, operation: job });
            }
        }
        self.jobs.insert(ticket, PendingJob { ckey: ckey.clone(), purpose, is_temporary });
    }

    /// Ignores the saves under way to deleted slots, so that a slot's next character does not get
    /// them, and returns their handles. A read of every slot that is under way will be made again.
    fn outdate_jobs(
        &mut self,
        ckey: &Ckey,
        is_deleted: impl Fn(SlotNumber) -> bool,
    ) -> Vec<Handle> {
        let mut cancelled = Vec::new();
        for job in self.jobs.values_mut().filter(|job| job.ckey == *ckey) {
            match job.purpose {
                JobPurpose::Save { handle, slot, .. } if is_deleted(slot) => cancelled.push(handle),
                JobPurpose::ReadAll => {
                    self.slots.entry(ckey.clone()).or_default().wants_read = true
                }
                _ => continue,
            }
            job.purpose = JobPurpose::Outdated;
        }
        cancelled
    }
}

/// The change that saves `package` in place of the base look in `old`. With `rotate`, the style
/// that it replaces becomes the previous style.
pub(super) fn change_to(package: &Package, old: Option<&Package>, rotate: bool) -> PackageChange {
    PackageChange {
        package: package.clone(),
        saved_hair: old.and_then(Package::hair).cloned(),
        saved_markings: old.and_then(Package::markings).map(Vec::from),
        rotate,
    }
}
