//! A map's sprite sheets on disk.

use std::cell::LazyCell;
use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::sync::Arc;

use super::disk::replace_cached;
use super::dmi::{self, Dmi};
use super::layout::{self, about};
use super::read::read_if_present;
use crate::Result;
use crate::server::map::{Sheet, Stack, pack_sheets};

/// Writes the sheets of `stacks` to `folder`, reusing any file that already has the right pixels.
/// `progress` is called with each sheet, and whether it had to be written.
pub fn draw(
    folder: &Path,
    stacks: Vec<Arc<Stack>>,
    mut progress: impl FnMut(&Sheet, bool),
) -> Result<Vec<Sheet>> {
    let draw_one = |stacks: Vec<Arc<Stack>>| {
        let sheet = Sheet::of(&stacks);
        let path = folder.join(&sheet.name);
        let composites = || stacks.iter().map(|stack| stack.composite()).collect::<Vec<_>>();
        let dmi = LazyCell::new(|| Dmi::of(&composites()));
        let old = read_if_present(&path, dmi::MAX_BYTES).unwrap_or(None);
        let is_good =
            |old: Vec<u8>| dmi::is_sealed(&old, &sheet.appearances) || dmi.is_drawn_in(&old);
        let is_stale = !old.is_some_and(is_good);
        if is_stale {
            let written =
                fs::create_dir_all(folder).and_then(|()| replace_cached(&path, &dmi.encode()));
            written.map_err(|cause| about(&path, cause))?;
        }
        progress(&sheet, is_stale);
        Ok(sheet)
    };
    pack_sheets(stacks).into_iter().map(draw_one).collect()
}

/// Deletes every file in `folder` except `sheets`. A failure is harmless, and is retried next
/// round.
pub(super) fn delete_others(folder: &Path, sheets: &[Sheet]) {
    let used: HashSet<_> = sheets.iter().map(|sheet| folder.join(&sheet.name)).collect();
    for path in layout::list(folder).unwrap_or_default() {
        if !used.contains(&path) {
            _ = fs::remove_file(path);
        }
    }
}
