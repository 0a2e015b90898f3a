//! Sidecars on disk. They are in the game's own save folders, so no data folder is needed.

use std::path::{Path, PathBuf};

use super::disk::{delete, rewrite};
use super::layout::{self, FileRole, about};
use super::{Disk, DurableFile, OutsideChange, read_text_file};
use crate::server::FileFormat;
use crate::server::protocol::SlotNumber;
use crate::server::sidecar::{FILE_NAME, MAX_BYTES, Sidecar, SidecarOperation, SidecarOutcome};
use crate::{Code, Error, Result};

/// Does `operation` on the sidecar in an account's save `folder`, and waits for the disk. After an
/// error, the file has all of the operation's changes or none.
pub fn perform(
    disk: &dyn Disk,
    folder: &Path,
    operation: SidecarOperation,
) -> Result<SidecarOutcome> {
    let path = folder.join(FILE_NAME);
    if matches!(operation, SidecarOperation::DeleteAll) {
        return delete_all(disk, &path).map(|()| SidecarOutcome::default());
    }
    let (mut durable, sidecar) =
        DurableFile::open::<Sidecar>(&path, MAX_BYTES, OutsideChange::SetAside);
    let mut sidecar = sidecar?;
    let mut outcome = sidecar.perform(&operation)?;
    match operation {
        SidecarOperation::Commit(..) => {
            durable.keep(sidecar.findings());
            if sidecar.is_changed() || sidecar.findings().is_from_backup {
                outcome.warnings = durable.save(disk, &sidecar.to_text())?;
            }
        }
        SidecarOperation::RemoveSlot(number) => {
            // The backup may have the slot even if the file does not.
            if durable.exists() {
                outcome.warnings = durable.save(disk, &sidecar.to_text())?;
                if !durable.is_backed_up() {
                    let cause = "its backup could not be rewritten without the slot";
                    return Err(about(&path, Error::new(Code::Io, cause)));
                }
            }
            outcome.warnings.extend(remove_from_siblings(disk, &path, number)?);
        }
        _ => {}
    }
    for problem in &sidecar.findings().problems {
        outcome.warnings.push(format!("{}: {problem}", layout::label(&path)));
    }
    Ok(outcome)
}

/// The sidecar at `path`, and the files named after it.
fn related_files(path: &Path) -> Result<Vec<PathBuf>> {
    let mut files = layout::list(layout::folder_of(path)).map_err(|cause| about(path, cause))?;
    files.retain(|file| layout::primary(file) == path);
    Ok(files)
}

/// Removes a slot from the set-aside files, and deletes unfinished writes. A file that is too
/// damaged to split may hold other slots, so it is left with a warning.
fn remove_from_siblings(disk: &dyn Disk, path: &Path, number: SlotNumber) -> Result<Vec<String>> {
    let mut warnings = Vec::new();
    for file in related_files(path)? {
        match layout::role(&file).1 {
            FileRole::Staged => delete(disk, &file)?,
            FileRole::Aside => {
                match read_text_file(&file, MAX_BYTES).and_then(Sidecar::from_text) {
                    Ok(mut kept) => {
                        kept.remove(number);
                        if kept.is_changed() && kept.is_empty() {
                            delete(disk, &file)?;
                        } else if kept.is_changed() {
                            rewrite(disk, &file, &kept.to_text())
                                .map_err(|cause| about(&file, cause))?;
                        }
                    }
                    Err(cause) => {
                        let cause = cause.within(format!("it may still hold the deleted {number}"));
                        warnings.push(about(&file, cause).message);
                    }
                }
            }
            _ => {}
        }
    }
    Ok(warnings)
}

fn delete_all(disk: &dyn Disk, path: &Path) -> Result<()> {
    let mut doomed = related_files(path)?;
    doomed.retain(|file| layout::role(file).1 != FileRole::Other);
    // The file goes last, or a stale backup could come back in its place.
    doomed.sort_by_key(|file| layout::role(file).1 == FileRole::Primary);
    doomed.iter().try_for_each(|file| delete(disk, file))
}
