//! The steps that change a durable file, and the one way that they are put together.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use super::layout;
use super::read::if_present;
use super::windows::when_closed;

/// The steps of a durable write. Tests wrap [`RealDisk`] to fail each one in turn.
pub trait Disk: Send + Sync {
    /// Makes a file of `content`, and waits until that is on the disk.
    fn write(&self, path: &Path, content: &mut dyn Read) -> io::Result<()>;

    /// Puts a file in another's place, in one step.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    /// Deletes a file, if it is there.
    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Waits until a folder's names are on the disk.
    fn sync_folder(&self, folder: &Path) -> io::Result<()>;
}

/// The file system.
#[derive(Clone, Copy, Debug)]
pub struct RealDisk;

impl Disk for RealDisk {
    fn write(&self, path: &Path, content: &mut dyn Read) -> io::Result<()> {
        // What a crash left here may be a link, which must not be written through.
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

/// Makes `path` hold `content`. Whatever fails, it holds all of that or what it held before.
/// [`sync_folder_of`] then makes the change last.
pub(super) fn replace(disk: &dyn Disk, path: &Path, mut content: impl Read) -> io::Result<()> {
    let staged = layout::staged(path);
    let replaced = disk.write(&staged, &mut content).and_then(|()| disk.rename(&staged, path));
    // A staged file is never read, so one that stays costs only its space.
    replaced.inspect_err(|_| _ = disk.remove(&staged))
}

/// Makes a file that has no backup hold `text`, lastingly, or leaves it as it was.
pub fn rewrite(disk: &dyn Disk, path: &Path, text: &str) -> io::Result<()> {
    replace(disk, path, text.as_bytes()).and_then(|()| sync_folder_of(disk, path))
}

pub(super) fn sync_folder_of(disk: &dyn Disk, path: &Path) -> io::Result<()> {
    disk.sync_folder(layout::folder_of(path))
}

/// Makes the folders that `path` goes in, so that they last too.
pub(super) fn make_folder_of(disk: &dyn Disk, path: &Path) -> io::Result<()> {
    let folder = layout::folder_of(path);
    if !folder.is_dir() {
        make_folder_of(disk, folder)?;
        fs::create_dir_all(folder)?;
        sync_folder_of(disk, folder)?;
    }
    Ok(())
}

/// As [`replace`], without waiting for the disk: for pictures, which are checked before reuse.
pub(super) fn replace_cached(path: &Path, content: &[u8]) -> io::Result<()> {
    let staged = layout::staged(path);
    let replaced =
        fs::write(&staged, content).and_then(|()| when_closed(|| fs::rename(&staged, path)));
    replaced.inspect_err(|_| _ = fs::remove_file(&staged))
}
