//! A server's data folder, and the file work that it does.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use super::layout::{self, about};
use super::purge::PurgePlan;
use super::{Disk, DurableFile, LiveIcons, Lock, OutsideChange, RealDisk, sheets};
use crate::server::library::{self, Library, LibraryRequest};
use crate::server::map::{Caps, MapFile, MapKey, MapSnapshot, Registry, Sheet, Stack};
use crate::server::protocol::Ckey;
use crate::server::{GraffitiReply, GraffitiRequest, Purge, PurgeReport};
use crate::{Code, Error, Result};

/// An open data folder. It stays locked until this is dropped.
pub struct DataFolder {
    pub(crate) root: PathBuf,
    disk: Arc<dyn Disk>,
    map: Option<(MapKey, DurableFile)>,
    map_limit: usize,
    libraries: HashMap<Ckey, DurableFile>,
    _lock: Lock,
}

impl DataFolder {
    /// Locks the folder at `root`, creating it if needed. The path is resolved now, so a later
    /// change of working directory does not affect it.
    pub fn open(root: &Path) -> Result<Self> {
        Self::open_on(root, Arc::new(RealDisk))
    }

    /// As [`DataFolder::open`], writing through `disk`.
    pub fn open_on(root: &Path, disk: Arc<dyn Disk>) -> Result<Self> {
        let resolved = fs::create_dir_all(root).and_then(|()| root.canonicalize());
        let root = resolved.map_err(|cause| about(root, cause))?;
        let _lock = Lock::take(&root)?;
        let map_limit = Caps::default().file_bytes;
        Ok(Self { root, disk, map: None, map_limit, libraries: HashMap::new(), _lock })
    }

    /// Opens the cache of live icons with room for `capacity`, deleting any from an earlier round.
    pub fn live_icons(&self, capacity: usize) -> Result<LiveIcons> {
        LiveIcons::open(&self.root, capacity)
    }

    /// Carries out one request on this thread, and returns its reply if it has one.
    pub fn perform(&mut self, request: GraffitiRequest) -> Option<GraffitiReply> {
        Some(match request {
            GraffitiRequest::LoadMap(key, caps) => self.load_map(key, caps),
            GraffitiRequest::SaveMap(map) => GraffitiReply::MapSaved(self.save_map(&map)),
            GraffitiRequest::DrawSheets(stacks) => {
                GraffitiReply::SheetsDrawn(self.draw_sheets(stacks))
            }
            GraffitiRequest::Library(LibraryRequest::Load { ckey, ticket }) => {
                let path = layout::library(&self.root, &ckey);
                let (durable, file) =
                    DurableFile::open(&path, library::MAX_BYTES, OutsideChange::SetAside);
                self.libraries.insert(ckey.clone(), durable);
                GraffitiReply::LibraryLoaded { ckey, ticket, file }
            }
            GraffitiRequest::Library(LibraryRequest::Save { ckey, library }) => {
                let start = Instant::now();
                let result = self.save_library(&ckey, &library);
                GraffitiReply::LibrarySaved { ckey, result, took: start.elapsed() }
            }
            GraffitiRequest::Library(LibraryRequest::Unload(ckey)) => {
                self.libraries.remove(&ckey);
                return None;
            }
            GraffitiRequest::Discard(_) => return None,
            GraffitiRequest::Purge(purge) => GraffitiReply::Purged(self.purge(purge)),
        })
    }

    fn load_map(&mut self, key: MapKey, caps: Caps) -> GraffitiReply {
        let path = layout::map(&self.root, &key);
        let (durable, file) = DurableFile::open(&path, caps.file_bytes, OutsideChange::SetAside);
        self.map_limit = caps.file_bytes;
        let (_, durable) = self.map.insert((key, durable));
        match file.map(|file| Registry::new(file, caps)) {
            Ok((registry, mut findings)) => {
                durable.keep(&mut findings);
                GraffitiReply::MapLoaded(registry.into(), Ok(findings))
            }
            Err(cause) => {
                let (mut registry, _) = Registry::new(MapFile::default(), caps);
                registry.stop_saving();
                GraffitiReply::MapLoaded(registry.into(), Err(cause))
            }
        }
    }

    fn save_map(&mut self, map: &MapSnapshot) -> Result<Vec<String>> {
        let (_, durable) = self.map.as_mut().ok_or_else(|| not_loaded("map"))?;
        if map.is_empty() && !durable.exists() {
            return Ok(Vec::new());
        }
        durable.save(&*self.disk, &map.to_text())
    }

    fn draw_sheets(&self, stacks: Vec<Arc<Stack>>) -> Result<Vec<Sheet>> {
        let (key, durable) = self.map.as_ref().ok_or_else(|| not_loaded("map"))?;
        let folder = layout::sheets(&self.root, key);
        let drawn = sheets::draw(&folder, stacks, |_, _| {})?;
        if durable.is_writable() {
            sheets::delete_others(&folder, &drawn);
        }
        Ok(drawn)
    }

    fn save_library(&mut self, ckey: &Ckey, library: &Library) -> Result<Vec<String>> {
        let durable = self.libraries.get_mut(ckey).ok_or_else(|| not_loaded("library"))?;
        let write = if library.is_empty() { DurableFile::delete } else { DurableFile::save };
        write(durable, &*self.disk, &library.to_text())
    }

    fn purge(&mut self, purge: Purge) -> PurgeReport {
        if let Purge { account: Some(ckey), map: None } = &purge {
            self.libraries.remove(ckey);
        }
        let run = || {
            PurgePlan::new(&self.root, purge, self.map_limit, |_, _| {})
                .carry_out(&*self.disk, |_, _| {})
        };
        match &mut self.map {
            Some((_, durable)) => durable.edited_by::<MapFile, _>(run),
            None => run(),
        }
    }
}

fn not_loaded(what: &str) -> Error {
    Error::new(Code::BadArgument, format_args!("the {what} has not been loaded"))
}
