//! A map, library or sidecar with its backup: recovery on load, and saves that lose nothing.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::disk::{Disk, delete, make_folder_of, replace, rewrite, sync_folder_of};
use super::layout::{self, about, label};
use super::read::{Revision, changed_underneath, decode, read_if_present, read_text_file};
use crate::error::check_size;
use crate::server::{FileFormat, Findings};
use crate::{Code, Error, Result};

/// The placeholder that the DM version puts in a backup before a file's first write.
pub const NO_REVISION: &[u8] = b"[]";

/// What a save does about a file that something else has written since it was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutsideChange {
    /// Sets the changed file aside, then saves, so that a server's players keep their paint.
    SetAside,
    /// Fails the save. A command can simply be run again.
    Refuse,
}

/// A map, library or sidecar file that has been loaded, and may be saved.
#[derive(Debug)]
pub struct DurableFile {
    path: PathBuf,
    limit: usize,
    on_change: OutsideChange,
    /// The file as it was last read or written.
    revision: Option<Revision>,
    /// Whether all of that revision was loaded, so that replacing it loses nothing.
    is_fully_loaded: bool,
    /// Whether the backup loaded only in part, and so must be set aside before it is replaced.
    keeps_backup: bool,
    /// The entries that did not load, until they are on disk in a file of their own.
    aside: Option<String>,
    /// Tests whether a backup is from a newer release. `None` once the first save has checked.
    is_newer: Option<fn(&str) -> bool>,
    /// Why the file could not be loaded. Such a file is never written.
    load_error: Option<Error>,
}

impl DurableFile {
    /// Loads the file at `path`, or its backup if the file is missing or damaged. With neither, the
    /// contents are empty.
    ///
    /// The load fails if both are unreadable, or if the file is from a newer release, as its backup
    /// would be out of date. Every later save then fails too.
    pub fn open<F: FileFormat>(
        path: &Path,
        limit: usize,
        on_change: OutsideChange,
    ) -> (Self, Result<F>) {
        let mut durable = Self {
            path: path.to_owned(),
            limit,
            on_change,
            revision: None,
            is_fully_loaded: false,
            keeps_backup: false,
            aside: None,
            is_newer: Some(|text| {
                F::parse(text).is_err_and(|cause| cause.code == Code::WrongVersion)
            }),
            load_error: None,
        };
        let mut loaded = durable.load::<F>().map_err(|cause| about(&durable.path, cause));
        match &mut loaded {
            Ok(contents) => durable.keep(contents.findings()),
            Err(cause) => durable.load_error = Some(cause.clone()),
        }
        (durable, loaded)
    }

    fn load<F: FileFormat>(&mut self) -> Result<F> {
        let bytes = read_if_present(&self.path, self.limit);
        self.revision = match &bytes {
            Ok(bytes) => bytes.as_deref().map(Revision::of),
            Err(_) => Revision::at(&self.path, self.limit).unwrap_or(None),
        };
        let parse = |bytes| F::from_text(decode(bytes)?);
        let damage = match bytes.transpose().map(|bytes| parse(bytes?)) {
            Some(Err(cause)) if cause.code != Code::WrongVersion => Some(cause),
            Some(loaded) => {
                self.is_fully_loaded = true;
                return loaded;
            }
            None => None,
        };
        let backup = read_if_present(&layout::backup(&self.path), self.limit).transpose();
        let mut contents = match backup {
            None => return damage.map_or_else(|| Ok(F::default()), Err),
            Some(Ok(bytes)) if bytes == NO_REVISION => F::default(),
            Some(bytes) => bytes.and_then(parse).map_err(|cause| match &damage {
                Some(damage) => Error::new(damage.code, format!("{damage}; its backup: {cause}")),
                None => cause.within("it is missing; its backup"),
            })?,
        };
        let why = damage.map_or_else(|| "it is missing".into(), |damage| damage.message);
        contents.findings().problems.insert(0, format!("{why}; its backup was loaded instead"));
        contents.findings().is_from_backup = true;
        Ok(contents)
    }

    /// Makes the next save first set aside whatever `findings` says it would erase. Call this again
    /// after anything adds to the load's findings.
    pub fn keep(&mut self, findings: &mut Findings) {
        self.aside = findings.aside.take().or(self.aside.take());
        self.is_fully_loaded &= !findings.keeps_whole;
        self.keeps_backup |= findings.keeps_whole && findings.is_from_backup;
    }

    /// Whether the backup matches the file as it was last read or written.
    pub(super) fn is_backed_up(&self) -> bool {
        Revision::at(&layout::backup(&self.path), self.limit)
            .is_ok_and(|backup| backup == self.revision)
    }

    /// Whether the file loaded, and so may be saved.
    pub(super) fn is_writable(&self) -> bool {
        self.load_error.is_none()
    }

    /// Whether the file or its backup is there.
    pub(super) fn exists(&self) -> bool {
        self.path.exists() || layout::backup(&self.path).exists()
    }

    /// Writes the file, then its backup. `Ok` means that the file is on the disk, and holds
    /// warnings for the log. After an error, the file is whole: either the old revision or the new
    /// one.
    pub fn save(&mut self, disk: &dyn Disk, text: &str) -> Result<Vec<String>> {
        let saved = check_size("the file", text.len(), self.limit).and_then(|()| {
            let warnings = self.set_aside_unread(disk)?;
            make_folder_of(disk, &self.path)?;
            replace(disk, &self.path, text.as_bytes())?;
            self.revision = Some(Revision::of(text.as_bytes()));
            self.is_fully_loaded = true;
            sync_folder_of(disk, &self.path)?;
            Ok(warnings)
        });
        let mut warnings = saved.map_err(|cause| about(&self.path, cause))?;
        let backup = layout::backup(&self.path);
        let copied = rewrite(disk, &backup, text);
        warnings.extend(copied.err().map(|cause| about(&backup, cause).message));
        Ok(warnings)
    }

    /// Deletes the file and its backup, for contents that have become empty. If there are set-aside
    /// files, the text `empty` is saved instead, which keeps their entries' ids reserved.
    pub(super) fn delete(&mut self, disk: &dyn Disk, empty: &str) -> Result<Vec<String>> {
        let path = self.path.clone();
        let mut warnings = self.set_aside_unread(disk).map_err(|cause| about(&path, cause))?;
        if layout::has_aside(&path).map_err(|cause| about(&path, cause))? {
            warnings.extend(self.save(disk, empty)?);
        } else if self.exists() {
            // The file goes last, or a stale backup could come back in its place.
            let backup = layout::backup(&path);
            for doomed in [layout::staged(&path), layout::staged(&backup), backup, path] {
                delete(disk, &doomed)?;
            }
            self.revision = None;
        }
        Ok(warnings)
    }

    /// Lets `edit` rewrite the file without the next save treating that as an outside change.
    pub(super) fn edited_by<F: FileFormat, T>(&mut self, edit: impl FnOnce() -> T) -> T {
        let revision = |path: &Path| Revision::at(path, self.limit).ok();
        let revisions = || [revision(&self.path), revision(&layout::backup(&self.path))];
        let before = revisions();
        let result = edit();
        if revisions() != before && self.is_writable() {
            let was_fully_loaded = self.is_fully_loaded && before[0] == Some(self.revision);
            let keeps_backup = self.keeps_backup;
            *self = Self::open::<F>(&self.path, self.limit, self.on_change).0;
            self.is_fully_loaded &= was_fully_loaded;
            self.keeps_backup = keeps_backup;
        }
        result
    }

    /// Sets aside whatever replacing the file would erase.
    fn set_aside_unread(&mut self, disk: &dyn Disk) -> Result<Vec<String>> {
        if let Some(cause) = &self.load_error {
            return Err(Error::new(cause.code, "it could not be loaded, so it is left as it is"));
        }
        let mut warnings = Vec::new();
        let current = Revision::at(&self.path, self.limit)?;
        let has_changed = current != self.revision;
        if has_changed && self.on_change == OutsideChange::Refuse {
            return Err(changed_underneath());
        } else if current.is_some() && (has_changed || !self.is_fully_loaded) {
            let why = if has_changed {
                "something else wrote the file"
            } else {
                "not all of the file was loaded"
            };
            warnings.push(set_aside(disk, &self.path, File::open(&self.path)?, why)?);
            self.revision = current;
            self.is_fully_loaded = true;
        }
        let backup = layout::backup(&self.path);
        let is_newer = self.is_newer.is_some_and(|is_newer| {
            Revision::at(&backup, self.limit).is_ok_and(|revision| revision != current)
                && read_text_file(&backup, self.limit).is_ok_and(|text| is_newer(&text))
        });
        if is_newer || self.keeps_backup && backup.exists() {
            let why = if is_newer {
                "the backup was of another version"
            } else {
                "not all of the backup was loaded"
            };
            warnings.push(set_aside(disk, &self.path, File::open(backup)?, why)?);
        }
        self.is_newer = None;
        self.keeps_backup = false;
        if let Some(entries) = &self.aside {
            let why = "some entries could not be read";
            warnings.push(set_aside(disk, &self.path, entries.as_bytes(), why)?);
            self.aside = None;
        }
        Ok(warnings)
    }
}

/// Writes `content` to a new set-aside file next to `original`, and returns a line for the log.
pub(crate) fn set_aside(
    disk: &dyn Disk,
    original: &Path,
    content: impl Read,
    why: &str,
) -> Result<String> {
    let path = layout::next_aside(original);
    make_folder_of(disk, &path)?;
    replace(disk, &path, content)?;
    sync_folder_of(disk, &path)?;
    Ok(format!("{}: set aside, as {why}", label(&path)))
}
