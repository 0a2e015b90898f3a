//! Replacing a file atomically, and the file system calls that this is built from.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use super::layout;
use super::read::if_present;
use super::windows::when_closed;

/// The steps of a durable write. Tests wrap [`RealDisk`] to fail each one in turn.
pub trait Disk: Send + Sync {
    /// Creates a file of `content`, and waits until it is on the disk.
    fn write(&self, path: &Path, content: &mut dyn Read) -> io::Result<()>;

    /// Replaces `to` with `from` atomically.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    /// Deletes a file, if it is there.
    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Waits until a folder's entries are on the disk.
    fn sync_folder(&self, folder: &Path) -> io::Result<()>;
}

#[derive(Clone, Copy, Debug)]
pub struct RealDisk;

impl Disk for RealDisk {
    fn write(&self, path: &Path, content: &mut dyn Read) -> io::Result<()> {
        // A file left here by a crash may be a link, which must not be written through.
        self.remove(path)?;
        let mut file = io::BufWriter::with_capacity(1 << 18, File::create_new(path)?);
        io::copy(content, &mut file)?;
        file.into_inner()?.sync_all()
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        if let Some(old) = if_present(fs::metadata(to))?.filter(fs::Metadata::is_file) {
            fs::set_permissions(from, old.permissions())?;
        }
        when_closed(|| fs::rename(from, to))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        if_present(when_closed(|| fs::remove_file(path))).map(drop)
    }

    fn sync_folder(&self, folder: &Path) -> io::Result<()> {
        #[cfg(windows)]
        super::windows::sync_folder(folder);
        if cfg!(unix) { File::open(folder)?.sync_all() } else { Ok(()) }
    }
}

/// Replaces the file at `path` atomically: after any failure it is wholly old or wholly new. Call
/// [`sync_folder_of`] next, so that the change survives a power cut.
pub(super) fn replace(disk: &dyn Disk, path: &Path, mut content: impl Read) -> io::Result<()> {
    let staged = layout::staged(path);
    let replaced = disk.write(&staged, &mut content).and_then(|()| disk.rename(&staged, path));
    // A staged file is never read, so failing to remove one only wastes space.
    replaced.inspect_err(|_| _ = disk.remove(&staged))
}

/// Replaces a file that has no backup, atomically and durably.
pub fn rewrite(disk: &dyn Disk, path: &Path, text: &str) -> io::Result<()> {
    replace(disk, path, text.as_bytes()).and_then(|()| sync_folder_of(disk, path))
}

/// Deletes a file durably, if it is there.
pub(super) fn delete(disk: &dyn Disk, path: &Path) -> crate::Result<()> {
    let deleted = disk.remove(path).and_then(|()| sync_folder_of(disk, path));
    deleted.map_err(|cause| layout::about(path, cause))
}

pub(super) fn sync_folder_of(disk: &dyn Disk, path: &Path) -> io::Result<()> {
    disk.sync_folder(layout::folder_of(path))
}

/// Durably creates the folders that `path` goes in.
pub(super) fn make_folder_of(disk: &dyn Disk, path: &Path) -> io::Result<()> {
    let folder = layout::folder_of(path);
    if !folder.is_dir() {
        make_folder_of(disk, folder)?;
        fs::create_dir_all(folder)?;
        sync_folder_of(disk, folder)?;
    }
    Ok(())
}

/// As [`replace`], without waiting for the disk. This is for sheets, which are checked before
/// reuse.
pub(super) fn replace_cached(path: &Path, content: &[u8]) -> io::Result<()> {
    let staged = layout::staged(path);
    let replaced =
        fs::write(&staged, content).and_then(|()| when_closed(|| fs::rename(&staged, path)));
    replaced.inspect_err(|_| _ = fs::remove_file(&staged))
}
