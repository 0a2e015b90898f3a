//! Icon files for paint that has changed since the sheets were drawn.

use std::path::{Path, PathBuf};
use std::{fs, slice};

use indexmap::IndexSet;

use super::disk::replace_cached;
use super::dmi::Dmi;
use super::layout::{self, about};
use super::sheets;
use crate::Result;
use crate::art::ArtHash;
use crate::server::stack::Picture;

/// How many live icon files a server keeps.
pub const LIVE_ICONS: usize = 128;

/// The newest icon files. They are written on the caller's thread, as the game needs each at once.
///
/// The game copies a file as it is handed one, so an old file can go while its paint still shows.
#[derive(Debug)]
pub struct LiveIcons {
    folder: PathBuf,
    capacity: usize,
    /// Least recently wanted first.
    written: IndexSet<ArtHash>,
}

impl LiveIcons {
    pub(super) fn new(root: &Path, capacity: usize) -> Result<Self> {
        let folder = root.join(layout::ICONS);
        fs::create_dir_all(&folder).map_err(|cause| about(&folder, cause))?;
        sheets::delete_others(&folder, &[]);
        Ok(Self { folder, capacity, written: IndexSet::new() })
    }

    /// The file of `picture`, whose states are named as a sheet's are. It lasts until as many other
    /// pictures as the capacity have been asked for.
    pub fn file(&mut self, picture: &Picture) -> Result<PathBuf> {
        let key = picture.appearance.key;
        let path = self.path(key);
        // A purge may have deleted it.
        if !(self.written.shift_remove(&key) && path.exists()) {
            let file = Dmi::of(slice::from_ref(picture)).encode();
            replace_cached(&path, &file).map_err(|cause| about(&path, cause))?;
        }
        if self.written.len() >= self.capacity
            && let Some(oldest) = self.written.shift_remove_index(0)
        {
            _ = fs::remove_file(self.path(oldest));
        }
        self.written.insert(key);
        Ok(path)
    }

    fn path(&self, key: ArtHash) -> PathBuf {
        self.folder.join(format!("{key}.dmi"))
    }
}

impl Drop for LiveIcons {
    fn drop(&mut self) {
        self.written.iter().for_each(|&key| _ = fs::remove_file(self.path(key)));
    }
}
