//! Deleting graffiti from every file under a data folder. A purge is planned, then carried out.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use super::disk::{Disk, replace, sync_folder_of};
use super::dmi;
use super::durable_file::NO_REVISION;
use super::layout::{self, FileRole, about};
use super::read::{Revision, changed_underneath, decode, read_if_present};
use crate::art::ArtHash;
use crate::error::check_size;
use crate::server::map::{MapKey, PurgedMap};
use crate::server::protocol::Ckey;
use crate::server::{DeletedPiece, Purge, PurgeReport, map};
use crate::{Code, Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PurgeAction {
    /// Removes this many placements from a map file, with the art and times that only they used.
    Rewrite(usize),
    Delete,
    /// Deletes a sheet or icon that may show purged art. The next load redraws any that it needs.
    DeleteSprites,
}

#[derive(Debug)]
pub struct PurgeStep {
    pub path: PathBuf,
    pub action: PurgeAction,
    /// For a rewrite, the file's revision when the plan was made.
    revision: Option<Revision>,
}

/// What a purge would do. Making a plan changes nothing.
#[derive(Debug)]
pub struct PurgePlan {
    pub steps: Vec<PurgeStep>,
    /// An error for each file that may still hold the graffiti after the purge.
    pub left: Vec<Error>,
    purge: Purge,
    limit: usize,
    /// The arts and composites that some map still has after the purge.
    surviving: HashSet<ArtHash>,
}

impl PurgePlan {
    /// Plans a purge of the files under `root`, reading at most `limit` bytes of each. `progress`
    /// is called with the number of files done and the total.
    pub fn new(
        root: &Path,
        purge: Purge,
        limit: usize,
        mut progress: impl FnMut(usize, usize),
    ) -> Self {
        let (mut files, left) = layout::walk(root);
        let mut plan = Self { steps: Vec::new(), left, purge, limit, surviving: HashSet::new() };
        // The maps come first, as they decide which sheets and icons may stay.
        files.sort_by_key(|path| !path.starts_with(root.join(layout::MAPS)));
        for (done, path) in files.iter().enumerate() {
            progress(done, files.len());
            if let Err(cause) = plan.consider(root, path) {
                plan.left.push(about(path, cause));
            }
            // Replacing or deleting a link leaves the file behind it as it was.
            if plan.steps.last().is_some_and(|step| step.path == *path)
                && path.is_symlink()
                && let Ok(target) = path.canonicalize()
            {
                let cause = format_args!("only the link {} is purged", layout::label(path));
                plan.left.push(about(&target, Error::new(Code::BadArgument, cause)));
            }
        }
        plan
    }

    /// Carries out the plan. A map file that has changed since planning is left, and reported.
    pub fn carry_out(self, disk: &dyn Disk, mut progress: impl FnMut(usize, usize)) -> PurgeReport {
        let mut report = PurgeReport { left: self.left.clone(), ..PurgeReport::default() };
        let mut counts = BTreeMap::new();
        let mut pieces = BTreeSet::new();
        for (done, step) in self.steps.iter().enumerate() {
            progress(done, self.steps.len());
            let purged = match self.carry_out_step(step, disk) {
                Ok(purged) => purged,
                Err(cause) => {
                    report.left.push(about(&step.path, cause));
                    continue;
                }
            };
            report.files += 1;
            // A backup repeats its file's placements, so count only one of the two.
            let (name, role) = layout::role(&step.path);
            let is_counted = matches!(role, FileRole::Primary | FileRole::Backup);
            if is_counted && let Some(map) = MapKey::of(name) {
                for (ckey, pid) in purged.pieces {
                    pieces.insert(DeletedPiece { ckey, map: map.clone(), pid });
                }
                counts.entry(layout::primary(&step.path)).or_insert(purged.placements);
            }
        }
        report.placements = counts.values().sum();
        report.pieces = pieces.into_iter().collect();
        report
    }

    fn consider(&mut self, root: &Path, path: &Path) -> Result<()> {
        let under = |folder| path.starts_with(root.join(folder));
        let (name, role) = layout::role(path);
        let Purge { account, map } = self.purge.clone();
        if under(layout::MAPS) {
            return match role {
                _ if map.is_some_and(|map| map.as_str() != name) => Ok(()),
                FileRole::Staged => self.delete(path, PurgeAction::Delete),
                FileRole::Aside if account.is_none() => self.delete(path, PurgeAction::Delete),
                _ => self.consider_map(path),
            };
        }
        let is_sprite_file = role == FileRole::Staged || layout::is_dmi(path);
        if is_sprite_file && (under(layout::SHEETS) || under(layout::ICONS)) {
            let is_reached = map.is_none_or(|map| path.starts_with(layout::sheets(root, &map)));
            let goes = is_reached && !self.shows_only_survivors(path);
            return if goes { self.delete(path, PurgeAction::DeleteSprites) } else { Ok(()) };
        }
        let Some(ckey) = account.filter(|_| map.is_none()) else { return Ok(()) };
        let is_a_library =
            under(layout::LIBRARY) && role != FileRole::Other && Ckey::new(name).is_some();
        if under(layout::LIBRARY) && name == ckey.as_str() {
            self.delete(path, PurgeAction::Delete)
        } else if is_a_library || *path == root.join(layout::LOCK) {
            Ok(())
        } else {
            self.check_unknown_file(path, &ckey)
        }
    }

    fn delete(&mut self, path: &Path, action: PurgeAction) -> Result<()> {
        self.steps.push(PurgeStep { path: path.into(), action, revision: None });
        Ok(())
    }

    fn consider_map(&mut self, path: &Path) -> Result<()> {
        let Some((purged, revision)) = self.purge_map(path)? else { return Ok(()) };
        self.surviving.extend(purged.surviving);
        if purged.text.is_some() {
            let action = PurgeAction::Rewrite(purged.placements);
            self.steps.push(PurgeStep { path: path.into(), action, revision: Some(revision) });
        }
        if purged.is_incomplete {
            let cause = "it names the account under a key that this release does not read";
            return Err(Error::new(Code::UnknownKey, cause));
        }
        Ok(())
    }

    /// Reports an unknown file that names the account. We must not edit it, but the admin must
    /// know.
    fn check_unknown_file(&self, path: &Path, ckey: &Ckey) -> Result<()> {
        let bytes = read_if_present(path, self.limit)?.unwrap_or_default();
        // A library's text need not name its owner, so a copy may be known only by its name.
        if ckey.mentions_in(layout::role(path).0) > 0 || decode(bytes)?.contains(ckey.as_str()) {
            let cause = "it names the account, but is no file of ours";
            return Err(Error::new(Code::WrongFormat, cause));
        }
        Ok(())
    }

    fn shows_only_survivors(&self, path: &Path) -> bool {
        dmi::read_keys(path).is_ok_and(|keys| keys.iter().all(|key| self.surviving.contains(key)))
    }

    fn purge_map(&self, path: &Path) -> Result<Option<(PurgedMap, Revision)>> {
        let bytes = read_if_present(path, self.limit)?;
        let Some(bytes) = bytes.filter(|bytes| bytes != NO_REVISION) else { return Ok(None) };
        let revision = Revision::of(&bytes);
        Ok(Some((map::purge(&decode(bytes)?, self.purge.account.as_ref())?, revision)))
    }

    /// Carries out one step. A map is purged again here, rather than kept from the plan, so that
    /// only one file is in memory at a time.
    fn carry_out_step(&self, step: &PurgeStep, disk: &dyn Disk) -> Result<PurgedMap> {
        let mut purged = PurgedMap::default();
        if let PurgeAction::Rewrite(_) = step.action {
            purged = self.purge_map(&step.path)?.ok_or_else(changed_underneath)?.0;
            let is_unchanged = Revision::at(&step.path, self.limit)? == step.revision;
            let text =
                purged.text.take().filter(|_| is_unchanged).ok_or_else(changed_underneath)?;
            check_size("the file", text.len(), self.limit)?;
            replace(disk, &step.path, text.as_bytes())?;
        } else {
            disk.remove(&step.path)?;
        }
        sync_folder_of(disk, &step.path)?;
        Ok(purged)
    }
}
