//! A map, library or sidecar with its backup: recovery on load, and saves that lose nothing.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::disk::{Disk, make_folder_of, replace, sync_folder_of};
use super::layout::{self, about, label};
use super::read::{Revision, changed_underneath, decode, read_if_present, read_text_file};
use crate::error::check_size;
use crate::server::{FileFormat, Findings};
use crate::{Code, Error, Result};

/// What the DM version puts in a backup before a file's first write.
pub const NO_REVISION: &[u8] = b"[]";

/// What a save does about a file that something else has written since it was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutsideChange {
    /// Sets it aside, then saves: a server's players must not lose their paint over it.
    SetAside,
    /// Fails: a command can be run again.
    Refuse,
}

/// A file that has been loaded, and may be saved.
#[derive(Debug)]
pub struct DurableFile {
    path: PathBuf,
    limit: usize,
    on_change: OutsideChange,
    /// The file as it was last read or written.
    revision: Option<Revision>,
    /// Whether that revision's contents were loaded, so that replacing it loses nothing.
    is_sound: bool,
    /// Whether the backup was loaded, and only in part.
    keeps_backup: bool,
    /// The entries that did not load, until they are on disk in a file of their own.
    aside: Option<String>,
    /// Whether a text is of a newer version. It is taken once the backup has been looked at.
    is_newer: Option<fn(&str) -> bool>,
    /// Why it could not be loaded, and so is never written.
    refusal: Option<Error>,
}

impl DurableFile {
    /// Loads the file at `path`, or its backup if that is missing or damaged. With neither, the
    /// contents are empty. A newer version is an error, as its backup would be out of date.
    pub fn open<F: FileFormat>(
        path: &Path,
        limit: usize,
        on_change: OutsideChange,
    ) -> (Self, Result<F>) {
        let path = path.to_owned();
        let mut durable = Self {
            path,
            limit,
            on_change,
            revision: None,
            is_sound: false,
            keeps_backup: false,
            aside: None,
            is_newer: Some(|text| {
                F::parse(text).is_err_and(|cause| cause.code == Code::WrongVersion)
            }),
            refusal: None,
        };
        let mut loaded = durable.load::<F>().map_err(|cause| about(&durable.path, cause));
        match &mut loaded {
            Ok(contents) => durable.keep(contents.findings()),
            Err(cause) => durable.refusal = Some(cause.clone()),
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
                self.is_sound = true;
                return loaded;
            }
            None => None,
        };
        let mut contents =
            match read_if_present(&layout::backup(&self.path), self.limit).transpose() {
                None => return damage.map_or_else(|| Ok(F::default()), Err),
                Some(Ok(bytes)) if bytes == NO_REVISION => F::default(),
                Some(bytes) => bytes.and_then(parse).map_err(|cause| match &damage {
                    Some(damage) => {
                        Error::new(damage.code, format_args!("{damage}; its backup: {cause}"))
                    }
                    None => cause.within("it is missing; its backup"),
                })?,
            };
        let why = damage.map_or_else(|| "it is missing".into(), |damage| damage.message);
        contents.findings().problems.insert(0, format!("{why}; its backup was loaded instead"));
        contents.findings().is_from_backup = true;
        Ok(contents)
    }

    /// Has the next save first set aside whatever `findings` says that it would erase. Call it
    /// again after anything that adds to the findings of the load.
    pub fn keep(&mut self, findings: &mut Findings) {
        self.aside = findings.aside.take().or(self.aside.take());
        self.is_sound &= !findings.keeps_whole;
        self.keeps_backup |= findings.keeps_whole && findings.is_from_backup;
    }

    /// Whether the backup is the file as it was last read or written.
    pub fn is_backed_up(&self) -> bool {
        Revision::at(&layout::backup(&self.path), self.limit)
            .is_ok_and(|backup| backup == self.revision)
    }

    /// Whether it loaded.
    pub fn is_writable(&self) -> bool {
        self.refusal.is_none()
    }

    /// Whether the file or its backup is there.
    pub fn exists(&self) -> bool {
        self.path.exists() || layout::backup(&self.path).exists()
    }

    /// Writes the file, then its backup. `Ok` means that the file is on the disk, and holds
    /// warnings for the log. After an error it has the old revision or the new one.
    pub fn save(&mut self, disk: &dyn Disk, text: &str) -> Result<Vec<String>> {
        let saved = check_size("the file", text.len(), self.limit).and_then(|()| {
            let warnings = self.rescue(disk)?;
            make_folder_of(disk, &self.path)?;
            replace(disk, &self.path, text.as_bytes())?;
            (self.revision, self.is_sound) = (Some(Revision::of(text.as_bytes())), true);
            sync_folder_of(disk, &self.path)?;
            Ok(warnings)
        });
        let mut warnings = saved.map_err(|cause| about(&self.path, cause))?;
        let backup = layout::backup(&self.path);
        let copied =
            replace(disk, &backup, text.as_bytes()).and_then(|()| sync_folder_of(disk, &backup));
        warnings.extend(copied.err().map(|cause| about(&backup, cause).message));
        Ok(warnings)
    }

    /// Deletes the file and its backup, as there is nothing in `empty` worth keeping. Beside
    /// entries that were set aside it is saved instead, which keeps their ids reserved.
    pub fn delete(&mut self, disk: &dyn Disk, empty: &str) -> Result<Vec<String>> {
        let path = self.path.clone();
        let mut warnings = self.rescue(disk).map_err(|cause| about(&path, cause))?;
        if layout::has_aside(&path).map_err(|cause| about(&path, cause))? {
            warnings.extend(self.save(disk, empty)?);
        } else if self.exists() {
            // The file goes last, or a stale backup could come back in its place.
            let backup = layout::backup(&path);
            for doomed in [layout::staged(&path), layout::staged(&backup), backup, path] {
                let removed = disk.remove(&doomed).and_then(|()| sync_folder_of(disk, &doomed));
                removed.map_err(|cause| about(&doomed, cause))?;
            }
            self.revision = None;
        }
        Ok(warnings)
    }

    /// Lets `edit` rewrite the file, without the next save taking that for an outside change.
    pub(super) fn edited_by<F: FileFormat, T>(&mut self, edit: impl FnOnce() -> T) -> T {
        let revision = |path: &Path| Revision::at(path, self.limit).ok();
        let revisions = || [revision(&self.path), revision(&layout::backup(&self.path))];
        let before = revisions();
        let result = edit();
        if revisions() != before && self.is_writable() {
            let was_sound = self.is_sound && before[0] == Some(self.revision);
            let keeps_backup = self.keeps_backup;
            *self = Self::open::<F>(&self.path, self.limit, self.on_change).0;
            (self.is_sound, self.keeps_backup) = (self.is_sound && was_sound, keeps_backup);
        }
        result
    }

    /// Sets aside whatever replacing the file would erase.
    fn rescue(&mut self, disk: &dyn Disk) -> Result<Vec<String>> {
        if let Some(refusal) = &self.refusal {
            return Err(Error::new(refusal.code, "it could not be loaded, so it is left as it is"));
        }
        let mut warnings = Vec::new();
        let current = Revision::at(&self.path, self.limit)?;
        let has_changed = current != self.revision;
        if has_changed && self.on_change == OutsideChange::Refuse {
            return Err(changed_underneath());
        } else if current.is_some() && (has_changed || !self.is_sound) {
            let why = if has_changed {
                "something else wrote the file"
            } else {
                "not all of the file was loaded"
            };
            warnings.push(set_aside(disk, &self.path, File::open(&self.path)?, why)?);
            (self.revision, self.is_sound) = (current, true);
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
        (self.is_newer, self.keeps_backup) = (None, false);
        if let Some(entries) = &self.aside {
            warnings.push(set_aside(
                disk,
                &self.path,
                entries.as_bytes(),
                "some entries could not be read",
            )?);
            self.aside = None;
        }
        Ok(warnings)
    }
}

/// Writes `content` to a new file beside `of`, and gives a line that says so.
pub(crate) fn set_aside(
    disk: &dyn Disk,
    of: &Path,
    content: impl Read,
    why: &str,
) -> Result<String> {
    let path = layout::next_aside(of);
    make_folder_of(disk, &path)?;
    replace(disk, &path, content)?;
    sync_folder_of(disk, &path)?;
    Ok(format!("{}: set aside, as {why}", label(&path)))
}
