//! Icon files for hair and markings, and for paint that has changed since the sheets were drawn.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::slice;

use indexmap::IndexSet;

use super::dmi::{self, Dmi};
use super::layout::{self, about};
use super::sheets;
use crate::Result;
use crate::art::ArtHash;
use crate::drawing::Drawing;
use crate::server::protocol::Composite;

/// How many live icon files a server keeps.
pub const LIVE_ICONS: usize = 128;

/// A cache of icon files for recent composites. Files are written on the caller's thread, as the
/// game needs each at once.
///
/// The game copies a file when it is given one, so an old file can be deleted while its paint still
/// shows.
#[derive(Debug)]
pub struct LiveIcons {
    folder: PathBuf,
    capacity: usize,
    /// Least recently used first.
    written: IndexSet<ArtHash>,
}

impl LiveIcons {
    /// Empties the `icons` folder of `root`, and allows `capacity` files in it.
    pub(super) fn open(root: &Path, capacity: usize) -> Result<Self> {
        let folder = root.join(layout::ICONS);
        fs::create_dir_all(&folder).map_err(|cause| about(&folder, cause))?;
        sheets::delete_others(&folder, &[]);
        Ok(Self { folder, capacity, written: IndexSet::new() })
    }

    /// The icon file of `composite`, with states named as in a sheet. The file lasts until
    /// `capacity` other composites have been asked for.
    pub fn file(&mut self, composite: &Composite) -> Result<PathBuf> {
        let key = composite.appearance.key;
        let path = self.path(key);
        // A purge may have deleted the file.
        if !(self.written.shift_remove(&key) && path.exists()) {
            let is_full = self.written.len() >= self.capacity;
            let oldest = is_full.then(|| self.written.shift_remove_index(0)).flatten();
            let staged = oldest.map_or_else(|| layout::staged(&path), |oldest| self.path(oldest));
            let file = Dmi::of(slice::from_ref(composite)).encode();
            // Windows cannot rename a file that another program has open, and the game cannot wait.
            let written = rewrite_as(&staged, &path, &file).or_else(|_| overwrite(&path, &file));
            written.map_err(|cause| about(&path, cause))?;
        }
        self.written.insert(key);
        Ok(path)
    }

    fn path(&self, key: ArtHash) -> PathBuf {
        self.folder.join(format!("{key}.dmi"))
    }
}

/// Writes the icon of `drawing` at `path`, creating its folder.
pub fn write_drawing_icon(path: &Path, drawing: &Drawing) -> Result<()> {
    let made = path.parent().map_or(Ok(()), fs::create_dir_all);
    made.and_then(|()| overwrite(path, &dmi::of_drawing(drawing)))
        .map_err(|cause| about(path, cause))
}

/// Overwrites `old` and renames it to `new`. Creating one file and deleting another is far slower.
fn rewrite_as(old: &Path, new: &Path, content: &[u8]) -> io::Result<()> {
    let rewritten = overwrite(old, content).and_then(|()| fs::rename(old, new));
    rewritten.inspect_err(|_| _ = fs::remove_file(old))
}

/// Does not truncate first, as ext4 would then start writing to the disk when the file is closed.
fn overwrite(path: &Path, content: &[u8]) -> io::Result<()> {
    let mut file = File::options().write(true).create(true).truncate(false).open(path)?;
    file.write_all(content)?;
    file.set_len(content.len() as u64)
}

impl Drop for LiveIcons {
    fn drop(&mut self) {
        for &key in &self.written {
            _ = fs::remove_file(self.path(key));
        }
    }
}
