//! File work that differs on Windows.

use std::path::{self, Path, PathBuf};
use std::time::Duration;
use std::{io, thread};

/// The tries and their pauses add up to about a second.
const TRIES: usize = 50;
const PAUSE: Duration = Duration::from_millis(20);

/// Renames or deletes a file with `step`, waiting a little if another program has the file open.
/// Windows refuses until it is closed, and virus scanners and backups open files all the time.
pub(super) fn when_closed(step: impl Fn() -> io::Result<()>) -> io::Result<()> {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    let is_open = |cause: &io::Error| {
        cfg!(windows) && matches!(cause.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION))
    };
    for _ in 1..TRIES {
        match step() {
            Err(cause) if is_open(&cause) => thread::sleep(PAUSE),
            done => return done,
        }
    }
    step()
}

/// The absolute path of a folder that need not exist. On Windows it starts with `\\?\`, so that an
/// account named `nul` or `con` is a folder in it, and not a device.
pub(crate) fn literal_path(folder: &Path) -> io::Result<PathBuf> {
    let folder = path::absolute(folder)?;
    let drive = folder.ancestors().last().unwrap_or(&folder);
    Ok(drive.canonicalize()?.join(folder.strip_prefix(drive).unwrap_or(&folder)))
}

/// Waits until a folder's entries are on the disk, if its file system allows. Some network drives
/// refuse, which is no reason to fail a save.
#[cfg(windows)]
pub(super) fn sync_folder(folder: &Path) {
    use std::os::windows::fs::OpenOptionsExt;
    /// `FILE_FLAG_BACKUP_SEMANTICS`, without which a folder cannot be opened.
    const FOLDER: u32 = 0x0200_0000;
    let opened = std::fs::File::options().write(true).custom_flags(FOLDER).open(folder);
    _ = opened.and_then(|folder| folder.sync_all());
}
