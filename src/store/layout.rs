//! Where things are in a data folder.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::read::if_present;
use crate::Error;
use crate::server::map::MapKey;
use crate::server::protocol::Ckey;

pub const MAPS: &str = "maps";
/// The folder of libraries, which has a folder for each first character.
pub const LIBRARY: &str = "library";
/// The folder of sheets, which has a folder for each map.
pub const SHEETS: &str = "sheets";
pub const ICONS: &str = "icons";
/// The file whose lock a writer holds.
pub const LOCK: &str = "graffiti.lock";

const JSON: &str = ".json";
const BACKUP: &str = ".bak";
const STAGED: &str = ".new";
const ASIDE: &str = ".aside-";

/// How a file relates to the `.json` file that it is named after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileRole {
    /// The `.json` file itself.
    Primary,
    Backup,
    /// A write that never finished.
    Staged,
    /// Data that was set aside, as a save would have erased it.
    Aside,
    /// A file that we did not write.
    Other,
}

/// The part of a file's name before `.json`, and the file's role.
pub fn role(path: &Path) -> (&str, FileRole) {
    let name = path.file_name().and_then(OsStr::to_str).unwrap_or("\u{fffd}");
    let (stem, suffix) = name.rsplit_once(JSON).unwrap_or((name, name));
    let role = match suffix {
        "" => FileRole::Primary,
        BACKUP => FileRole::Backup,
        _ if suffix.ends_with(STAGED) => FileRole::Staged,
        _ if suffix.starts_with(ASIDE) => FileRole::Aside,
        _ => FileRole::Other,
    };
    (stem, role)
}

pub fn is_dmi(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "dmi")
}

/// The `.json` file that `path` is named after.
pub fn primary(path: &Path) -> PathBuf {
    path.with_file_name(format!("{}{JSON}", role(path).0))
}

pub fn map(root: &Path, key: &MapKey) -> PathBuf {
    root.join(MAPS).join(format!("{}{JSON}", key.as_str()))
}

pub fn sheets(root: &Path, key: &MapKey) -> PathBuf {
    root.join(SHEETS).join(key.as_str())
}

pub fn library(root: &Path, ckey: &Ckey) -> PathBuf {
    root.join(LIBRARY).join(&ckey.as_str()[..1]).join(format!("{ckey}{JSON}"))
}

/// If `folder` holds a data folder's maps, libraries or sheets: that data folder, and which of
/// [`MAPS`], [`LIBRARY`] and [`SHEETS`] it is under.
pub fn enclosing(folder: &Path) -> Option<(PathBuf, &'static str)> {
    let folder = folder.canonicalize().ok()?;
    [(0, MAPS), (1, LIBRARY), (1, SHEETS)].into_iter().find_map(|(up, name)| {
        let section = folder.ancestors().nth(up).filter(|section| section.ends_with(name))?;
        Some((section.parent()?.into(), name))
    })
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."))
}

/// The entries of `folder`, sorted by name. A missing folder is empty.
pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = if_present(fs::read_dir(folder))?.into_iter().flatten();
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort_unstable();
    Ok(paths)
}

/// Every file under `root`, and an error for each folder that could not be listed.
pub fn walk(root: &Path) -> (Vec<PathBuf>, Vec<Error>) {
    /// Our files are two folders down. Links are followed, so a limit is needed to end a loop.
    const DEEPEST: usize = 8;
    let (mut files, mut errors) = (Vec::new(), Vec::new());
    let mut folders = vec![(root.to_owned(), 0)];
    while let Some((folder, depth)) = folders.pop() {
        let listed = match depth {
            DEEPEST => Err(io::Error::other("its folders nest too deeply")),
            _ => list(&folder),
        };
        let paths = listed.unwrap_or_else(|cause| {
            errors.push(about(&folder, cause));
            Vec::new()
        });
        for path in paths {
            if path.is_dir() { folders.push((path, depth + 1)) } else { files.push(path) }
        }
    }
    files.sort_unstable();
    (files, errors)
}

/// A path for a message. Control characters are replaced, as players choose some file names and
/// could otherwise send escape codes to an admin's terminal.
pub fn label(path: &Path) -> String {
    path.to_string_lossy().replace(char::is_control, "\u{fffd}")
}

/// Prefixes an error's message with the file's path.
pub fn about(path: &Path, cause: impl Into<Error>) -> Error {
    cause.into().within(label(path))
}

pub fn backup(path: &Path) -> PathBuf {
    sibling(path, BACKUP)
}

pub(super) fn staged(path: &Path) -> PathBuf {
    sibling(path, STAGED)
}

/// The first unused name for a set-aside copy of `path`. The name does not end in `.json`, so the
/// DM version ignores it.
pub(super) fn next_aside(path: &Path) -> PathBuf {
    let mut names = (1_u64..).map(|number| sibling(path, &format!("{ASIDE}{number}")));
    names.find(|name| !name.exists()).expect("the numbers do not run out")
}

pub(super) fn has_aside(path: &Path) -> io::Result<bool> {
    Ok(list(folder_of(path))?.iter().any(|other| role(other) == (role(path).0, FileRole::Aside)))
}

fn sibling(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
