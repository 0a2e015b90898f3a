//! An account's sidecar: reading it, saving drafts to it, and deleting from it.

use std::path::Path;

use super::editor::{Editor, Origin, Showing};
use super::sidecar::{Change, Job, Outcome, SidecarRequest, Slot};
use super::{BodyServer, handles};
use crate::Result;
use crate::drawing::Package;
use crate::server::protocol::{BodyEffect, Ckey, Handle, SlotNumber};

/// Why a job was asked for.
pub(super) enum Purpose {
    /// To have every slot's drawings ready for when the game selects one.
    Select,
    Open(Handle),
    /// To save these, for the editor or the mirror with this handle.
    Commit {
        handle: Handle,
        slot: SlotNumber,
        packages: Vec<Package>,
    },
    Delete(Option<SlotNumber>),
    /// What it read or saved has since been deleted or replaced, so its answer is out of date.
    Overtaken,
}

pub(super) struct Pending {
    ckey: Ckey,
    purpose: Purpose,
    /// Whether it was done in memory. The account may have changed over since.
    is_temporary: bool,
}

/// An editor's save that is not yet on disk.
pub(super) struct Saving {
    closes: bool,
    /// All of the draft, changed or not.
    packages: Vec<Package>,
}

impl BodyServer {
    fn submit(&mut self, ckey: &Ckey, job: Job, purpose: Purpose) {
        self.last_ticket += 1;
        let (ticket, name) = (self.last_ticket, ckey.as_str());
        let sidecar = self.account(ckey).slots.temporary.as_mut();
        let is_temporary = sidecar.is_some();
        match sidecar.map(|sidecar| sidecar.perform(&job)) {
            Some(result) => self.done_in_memory.push_back((ticket, result)),
            None => {
                let folder = Path::new(&self.config.saves).join(&name[..1]).join(name);
                self.requests.push(SidecarRequest { ticket, folder, job });
            }
        }
        self.jobs.insert(ticket, Pending { ckey: ckey.clone(), purpose, is_temporary });
    }

    /// A read waits for the account's other jobs, and is dropped if it is no longer wanted by then.
    /// So no player can fill the store's queue with reads of a large file.
    pub(super) fn read_next(&mut self, ckey: &Ckey) {
        if self.jobs.values().any(|job| job.ckey == *ckey) {
            return;
        }
        if std::mem::take(&mut self.account(ckey).slots.needs_read) {
            self.submit(ckey, Job::LoadDrawings, Purpose::Select);
        } else if let Some((handle, slot)) = self.start_loading(ckey) {
            self.submit(ckey, Job::Load(slot), Purpose::Open(handle));
        }
    }

    /// Deletes one slot's drawings, or with `None` every slot's.
    pub(super) fn delete_drawings(&mut self, ckey: &Ckey, slot: Option<SlotNumber>) {
        let is_gone = |other| slot.is_none_or(|slot| slot == other);
        self.drop_setup(ckey, is_gone);
        self.overtake_jobs(ckey, is_gone);
        if let Some(drawings) = &mut self.account(ckey).slots.drawings {
            drawings.retain(|&other, _| !is_gone(other));
        }
        self.submit(ckey, slot.map_or(Job::DeleteAll, Job::RemoveSlot), Purpose::Delete(slot));
    }

    /// Keeps what is being saved to the slots that `is_gone` from whoever has them next, and has a
    /// read of every slot made again.
    pub(super) fn overtake_jobs(&mut self, ckey: &Ckey, is_gone: impl Fn(SlotNumber) -> bool) {
        let mut unsaved = Vec::new();
        for job in self.jobs.values_mut().filter(|job| job.ckey == *ckey) {
            match job.purpose {
                Purpose::Commit { handle, slot, .. } if is_gone(slot) => unsaved.push(handle),
                Purpose::Select => {
                    self.accounts.entry(ckey.clone()).or_default().slots.needs_read = true
                }
                _ => continue,
            }
            job.purpose = Purpose::Overtaken;
        }
        unsaved.retain(|handle| self.mirrors.contains_key(handle));
        for mirror in unsaved {
            self.salon_saved(ckey, mirror, Some("That character was deleted.".into()));
        }
    }

    /// Saves each package in place of the base look beside it, in one write. The flag keeps what it
    /// replaces as the previous style.
    pub(super) fn commit(
        &mut self,
        ckey: &Ckey,
        handle: Handle,
        slot: SlotNumber,
        changes: Vec<(Package, Option<&Package>, bool)>,
    ) {
        let packages = changes.iter().map(|change| change.0.clone()).collect();
        let change = |(package, old, rotate): (Package, Option<&Package>, bool)| Change {
            package,
            saved_hair: old.and_then(Package::hair).cloned(),
            saved_markings: old.and_then(Package::markings).map(Vec::from),
            rotate,
        };
        let job = Job::Commit(slot, changes.into_iter().map(change).collect());
        self.submit(ckey, job, Purpose::Commit { handle, slot, packages });
    }

    pub(super) fn save(&mut self, editor: &mut Editor, closes: bool) {
        let Some(slot) = editor.setup().map(|setup| setup.character.slot) else { return };
        let packages = match editor.packages() {
            Ok(packages) => packages,
            Err(problem) => return self.not_saved(editor, problem),
        };
        let changed = packages
            .iter()
            .zip(editor.draft().saved())
            .enumerate()
            .filter(|(_, (new, old))| new != old);
        let changes = Vec::from_iter(
            changed.map(|(at, (new, old))| (new.clone(), Some(old), editor.draft().rotates(at))),
        );
        if changes.is_empty() {
            return self.saved(editor, closes);
        }
        self.commit(&editor.ckey, editor.handle, slot, changes);
        editor.saving = Some(Saving { closes, packages });
    }

    fn saved(&mut self, editor: &mut Editor, closes: bool) {
        editor.notices.save_revision += 1;
        (editor.notices.save_error, editor.needs_update) = (None, true);
        self.review(editor);
        if closes {
            editor.is_settling = false;
            self.drop_draft(editor);
        }
    }

    fn not_saved(&mut self, editor: &mut Editor, problem: String) {
        editor.session.stay();
        if std::mem::take(&mut editor.is_settling) || editor.showing != Showing::Open {
            self.cx.chat(
                &editor.ckey,
                format_args!("Your drawing was not saved, and its draft is kept. {problem}"),
            );
        }
        (editor.notices.save_error, editor.needs_update) = (Some(problem), true);
        // The player can open the draft again once they have selected its character.
        if self.is_left_behind(&editor.ckey, &editor.origin) {
            self.close_window(editor);
        }
    }

    /// Takes the store's answer to a sidecar's job.
    pub(super) fn take_reply(&mut self, ticket: u64, result: Result<Outcome>) {
        let Some(Pending { ckey, purpose, is_temporary }) = self.jobs.remove(&ticket) else {
            return;
        };
        let trouble =
            result.as_ref().map_or_else(|cause| vec![cause.to_string()], |it| it.warnings.clone());
        trouble.iter().for_each(|text| self.log(format!("The custom sprites of {ckey}: {text}")));
        match purpose {
            Purpose::Select => self.drawings_read(&ckey, result.ok().map(|it| it.drawings)),
            Purpose::Open(handle) => self.loaded_for(handle, result.map(|it| it.slot)),
            Purpose::Delete(_) if result.is_err() => {
                self.cx.chat(&ckey, "Your old drawings could not be deleted.")
            }
            Purpose::Delete(None) | Purpose::Overtaken => {}
            Purpose::Delete(Some(slot)) => {
                let (ckey, packages) = (ckey.clone(), Vec::new());
                self.emit(BodyEffect::SlotLoaded { ckey, slot, packages, unreadable: false })
            }
            Purpose::Commit { handle, slot, packages } => {
                let saved = result.map(|outcome| outcome.slot);
                if let Ok(saved) = &saved {
                    let slots = &mut self.account(&ckey).slots;
                    if let Some(drawings) = &mut slots.drawings
                        && slots.temporary.is_some() == is_temporary
                    {
                        drawings.insert(slot, saved.packages());
                    }
                    self.publish(&ckey, slot, packages);
                }
                // The cause names a path on the server, so it goes only to the log.
                let saved = saved.map_err(|_| {
                    String::from("The file could not be written. Try again, or tell an admin.")
                });
                match self.editors.contains_key(&handle) {
                    true => {
                        self.with_editor(handle, |bodies, editor| bodies.committed(editor, saved))
                    }
                    false => self.salon_saved(&ckey, handle, saved.err()),
                }
            }
        }
        self.answer_settling(&ckey);
        self.read_next(&ckey);
    }

    fn publish(&mut self, ckey: &Ckey, slot: SlotNumber, packages: Vec<Package>) {
        // An editor that began to open during the write was given the base looks from before it.
        for opening in self.openings.values_mut().filter(|opening| opening.ckey == *ckey) {
            if let Origin::Setup(setup) = &mut opening.origin
                && setup.character.slot == slot
            {
                setup.character.looks.splice(..0, packages.iter().cloned());
            }
        }
        self.emit(BodyEffect::Publish { ckey: ckey.clone(), slot, packages });
    }

    fn committed(&mut self, editor: &mut Editor, saved: std::result::Result<Slot, String>) {
        let Some(Saving { closes, packages }) = editor.saving.take() else { return };
        match (saved, &mut editor.origin) {
            (Ok(saved), Origin::Setup(setup)) => {
                setup.saved = saved;
                editor.draft_mut().mark_saved(packages);
                // What came during the write is saved too, before the draft goes.
                editor.is_settling |= closes;
                self.saved(editor, false);
            }
            (Ok(_), Origin::Salon(_)) => {}
            (Err(problem), _) => self.not_saved(editor, problem),
        }
        self.release_held(editor);
        if self.is_shut_down && editor.is_settling {
            self.settle_now(editor);
        }
    }

    /// Has a draft save and close, without waiting for its window or for the player's pace.
    pub(super) fn settle_now(&mut self, editor: &mut Editor) {
        editor.is_settling = true;
        editor.session.part_now();
        while editor.saving.is_none()
            && editor.session.is_waiting()
            && editor.showing != Showing::Dropped
        {
            self.drain(editor);
        }
    }

    pub(super) fn answer_settling(&mut self, ckey: &Ckey) {
        if self.account(ckey).settling == 0 {
            return;
        }
        let left =
            handles(&self.editors, |editor| editor.ckey == *ckey && editor.setup().is_some());
        // A base look that was published after the change would undo it.
        let is_writing =
            |job: &Pending| job.ckey == *ckey && matches!(job.purpose, Purpose::Commit { .. });
        if !left.iter().any(|handle| self.editors[handle].is_settling)
            && !self.jobs.values().any(is_writing)
        {
            // Another character's draft is no reason to refuse a change to this one.
            let saved = left.iter().all(|it| self.is_left_behind(ckey, &self.editors[it].origin));
            for _ in 0..std::mem::take(&mut self.account(ckey).settling) {
                self.emit(BodyEffect::DraftsSaved { ckey: ckey.clone(), saved });
            }
        }
    }
}
