//! Sidecars on disk. They are in the game's own save folders, so no data folder is needed.

use std::path::{Path, PathBuf};

use super::disk::{rewrite, sync_folder_of};
use super::layout::{self, Role, about};
use super::{Disk, Document, OutsideChange, read_text_file};
use crate::server::FileFormat;
use crate::server::sidecar::{FILE_NAME, Job, MAX_BYTES, Outcome, Sidecar, SlotNumber};
use crate::{Code, Error, Result};

/// Does `job` to the sidecar in an account's save `folder`, and waits for the disk. After an error
/// the file has all of the job's changes or none.
pub fn perform(disk: &dyn Disk, folder: &Path, job: Job) -> Result<Outcome> {
    let path = folder.join(FILE_NAME);
    let (Job::Load(number) | Job::Commit(number, _) | Job::RemoveSlot(number)) = job else {
        return delete_all(disk, &path).map(|()| Outcome::default());
    };
    let (mut document, sidecar) =
        Document::open::<Sidecar>(&path, MAX_BYTES, OutsideChange::SetAside);
    let mut sidecar = sidecar?;
    let is_from_backup = !sidecar.findings().problems.is_empty();
    let mut outcome = Outcome::default();
    match job {
        Job::Commit(_, changes) => {
            outcome.changed = sidecar.commit(number, &changes)?;
            sidecar.findings().aside.take().into_iter().for_each(|entries| document.keep(entries));
            if sidecar.is_changed() || is_from_backup {
                outcome.warnings = document.save(disk, &sidecar.to_text())?;
            }
        }
        // The backup may have the slot even if the file does not.
        Job::RemoveSlot(_) if document.exists() => {
            sidecar.remove(number);
            outcome.warnings = document.save(disk, &sidecar.to_text())?;
            if !document.is_backed_up() {
                return Err(about(
                    &path,
                    Error::new(Code::Io, "its backup could not be rewritten without the slot"),
                ));
            }
            remove_set_aside(disk, &path, number)?;
        }
        _ => {}
    }
    outcome.slot = sidecar.slot(number);
    let label = layout::label(&path);
    outcome
        .warnings
        .extend(sidecar.findings().problems.iter().map(|problem| format!("{label}: {problem}")));
    Ok(outcome)
}

/// The files named after `path`, with their roles.
fn family(path: &Path) -> Result<impl Iterator<Item = (Role, PathBuf)>> {
    let files = layout::list(layout::folder_of(path)).map_err(|cause| about(path, cause))?;
    Ok(files
        .into_iter()
        .filter(move |file| layout::primary(file) == path)
        .map(|file| (layout::role(&file).1, file)))
}

/// A set-aside file that is too damaged to take apart is left as it is.
fn remove_set_aside(disk: &dyn Disk, path: &Path, number: SlotNumber) -> Result<()> {
    for (_, file) in family(path)?.filter(|(role, _)| *role == Role::Aside) {
        let Ok(mut kept) = read_text_file(&file, MAX_BYTES).and_then(Sidecar::from_text) else {
            continue;
        };
        kept.remove(number);
        let done = match (kept.is_changed(), kept.is_empty()) {
            (false, _) => continue,
            (true, true) => disk.remove(&file).and_then(|()| sync_folder_of(disk, &file)),
            (true, false) => rewrite(disk, &file, &kept.to_text()),
        };
        done.map_err(|cause| about(&file, cause))?;
    }
    Ok(())
}

fn delete_all(disk: &dyn Disk, path: &Path) -> Result<()> {
    let mut doomed = Vec::from_iter(family(path)?.filter(|(role, _)| *role != Role::Other));
    // The file goes last, or a stale backup could come back in its place.
    doomed.sort_by_key(|(role, _)| *role == Role::Primary);
    doomed.iter().try_for_each(|(_, file)| {
        disk.remove(file)
            .and_then(|()| sync_folder_of(disk, file))
            .map_err(|cause| about(file, cause))
    })
}
