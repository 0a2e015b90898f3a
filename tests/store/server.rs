//! A data folder, and a server on it whose disk can be made to fail.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::{fs, mem};

use aphelion_graffiti::server::library::{
    Libraries, Library, LibraryChange, LibraryOutcome, Resume, UnfinishedChange,
};
use aphelion_graffiti::server::map::{Caps, MapKey, Sheet};
use aphelion_graffiti::server::moderation::{self, Deletion};
use aphelion_graffiti::server::protocol::MapFacts;
use aphelion_graffiti::server::{Findings, GraffitiReply, GraffitiRequest, PurgeReport};
use aphelion_graffiti::store::{DataFolder, Disk, RealDisk, layout};
use aphelion_graffiti::{Result, Width};
use serde_json::Value;
use tempfile::TempDir;

use crate::support::{Map, at, ckey, piece, readable, tile, world};

pub const MAP_NAME: &str = "Box";
pub const MAP_FILE: &str = "maps/box.json";
pub const ADA: &str = "library/a/ada.json";

pub struct Folder(TempDir);

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn json(&self, name: &str) -> Value {
        readable(&self.read(name))
    }

    /// Every file but the lock.
    pub fn files(&self) -> BTreeMap<String, Vec<u8>> {
        let name = |path: &Path| {
            path.strip_prefix(self.root()).unwrap().to_str().unwrap().replace('\\', "/")
        };
        let paths =
            layout::walk(self.root()).0.into_iter().filter(|path| !path.ends_with(layout::LOCK));
        paths.map(|path| (name(&path), fs::read(path).unwrap())).collect()
    }

    pub fn names(&self) -> Vec<String> {
        self.files().into_keys().collect()
    }
}

/// How a step goes wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// It does nothing, as on a full disk or a refused rename.
    Refused,
    /// A write stops half-way; any other step happens, but reports failure.
    Torn,
    /// As `Torn`, and no later step happens, as when the process dies.
    Crash,
}

/// The real disk, until the step that it is told to fail.
#[derive(Default)]
pub struct FaultyDisk {
    /// The steps left before the fault. It is negative once that has struck.
    pub countdown: Mutex<Option<(i32, Fault)>>,
    /// Each step's name and file.
    pub steps: Mutex<Vec<String>>,
}

impl FaultyDisk {
    pub fn fail_at(&self, step: i32, fault: Fault) {
        *self.countdown.lock().unwrap() = Some((step, fault));
    }

    /// Whether the fault struck. The disk is well again.
    pub fn mend(&self) -> bool {
        self.countdown.lock().unwrap().take().is_some_and(|(left, _)| left < 0)
    }

    fn step(
        &self,
        name: &str,
        path: &Path,
        act: impl FnOnce(bool) -> io::Result<()>,
    ) -> io::Result<()> {
        self.steps.lock().unwrap().push(format!("{name} {}", path.file_name().unwrap().display()));
        let due = self
            .countdown
            .lock()
            .unwrap()
            .as_mut()
            .map(|(left, fault)| (mem::replace(left, *left - 1), *fault));
        match due {
            Some((0, Fault::Refused) | (..0, Fault::Crash)) => {}
            Some((0, _)) => act(true)?,
            _ => return act(false),
        }
        Err(io::ErrorKind::StorageFull.into())
    }
}

impl Disk for FaultyDisk {
    fn write(&self, path: &Path, content: &mut dyn Read) -> io::Result<()> {
        let mut bytes = Vec::new();
        content.read_to_end(&mut bytes)?;
        self.step("write", path, |torn| fs::write(path, &bytes[..bytes.len() >> usize::from(torn)]))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.step("rename to", to, |_| RealDisk.rename(from, to))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.step("remove", path, |_| RealDisk.remove(path))
    }

    fn sync_folder(&self, folder: &Path) -> io::Result<()> {
        self.step("sync", folder, |_| Ok(()))
    }
}

/// What a host does with the registry, the libraries and the store, without a thread.
pub struct Server {
    pub store: DataFolder,
    pub disk: Arc<FaultyDisk>,
    pub map: Map,
    pub findings: Result<Findings>,
    pub libraries: Libraries,
    requests: Vec<GraffitiRequest>,
    pub purges: Vec<PurgeReport>,
}

impl Server {
    pub fn start(folder: &Folder) -> Self {
        let disk = Arc::new(FaultyDisk::default());
        let mut store = DataFolder::open_on(folder.root(), disk.clone()).unwrap();
        let load = GraffitiRequest::LoadMap(MapKey::of(MAP_NAME).unwrap(), Caps::default());
        let Some(GraffitiReply::MapLoaded(registry, findings)) = store.perform(load) else {
            panic!()
        };
        let mut map = Map { registry: *registry, world: world(false), seconds: 0 };
        map.registry.show_all(&map.world, &[], at(0));
        Self {
            store,
            disk,
            map,
            findings,
            libraries: Libraries::default(),
            requests: Vec::new(),
            purges: Vec::new(),
        }
    }

    pub fn save(&mut self) -> Result<Vec<String>> {
        let request = GraffitiRequest::SaveMap(self.map.registry.save_now().unwrap());
        let Some(GraffitiReply::MapSaved(result)) = self.store.perform(request) else { panic!() };
        result
    }

    pub fn draw_sheets(&mut self) -> Vec<Sheet> {
        let request = GraffitiRequest::DrawSheets(self.map.registry.stacks());
        let Some(GraffitiReply::SheetsDrawn(result)) = self.store.perform(request) else {
            panic!()
        };
        result.unwrap()
    }

    fn take_requests(&mut self) -> Vec<GraffitiRequest> {
        let for_libraries = self.libraries.take_requests().into_iter();
        self.requests.drain(..).chain(for_libraries.map(GraffitiRequest::Library)).collect()
    }

    /// Does the queued file work, and whatever that leads to.
    pub fn settle(&mut self) -> Vec<LibraryOutcome> {
        let (mut outcomes, now) = (Vec::new(), at(self.map.seconds));
        while let requests = self.take_requests()
            && !requests.is_empty()
        {
            for reply in requests.into_iter().filter_map(|request| self.store.perform(request)) {
                match reply {
                    GraffitiReply::LibraryLoaded { ckey, ticket, file } => {
                        outcomes.extend(self.libraries.loaded(&ckey, ticket, file, now));
                    }
                    GraffitiReply::LibrarySaved { ckey, result, took } => {
                        outcomes.push(self.libraries.written(&ckey, result, took, now));
                    }
                    GraffitiReply::Purged(report) => {
                        moderation::discard_unfinished(
                            report.pieces.clone(),
                            &mut self.libraries,
                            now,
                        );
                        self.purges.push(report);
                    }
                    _ => {}
                }
            }
        }
        outcomes
    }

    /// Loads ada's library, and keeps it loaded.
    pub fn open_library(&mut self) -> Result<Findings> {
        self.libraries.hold(&ckey("ada"));
        let Some(LibraryOutcome::Loaded(findings)) = self.settle().pop() else { panic!() };
        findings
    }

    pub fn library(&self) -> &Library {
        self.libraries.get(&ckey("ada")).unwrap().0
    }

    /// Waits out the pacing, then makes one of ada's changes and writes it.
    pub fn edit(&mut self, edit: LibraryChange) -> LibraryOutcome {
        self.map.seconds += 1000;
        self.libraries.edit(&ckey("ada"), edit, at(self.map.seconds)).unwrap();
        self.settle().pop().unwrap()
    }

    pub fn delete(&mut self, deletion: Deletion) -> usize {
        let (registry, now) = (&mut self.map.registry, at(self.map.seconds));
        let (libraries, requests) = (&mut self.libraries, &mut self.requests);
        let gone = moderation::delete(&deletion, &facts(false), registry, libraries, requests, now);
        self.settle();
        gone.unwrap().len()
    }
}

pub fn facts(custom: bool) -> MapFacts {
    MapFacts { name: MAP_NAME.into(), custom, levels: Vec::new() }
}

pub fn save_new(name: &str) -> LibraryChange {
    LibraryChange::Save { id: None, piece: piece(name) }
}

pub fn ids(library: &Library) -> Vec<&str> {
    library.listing().into_iter().map(|(id, _)| id).collect()
}

pub fn resume(map: &str, pid: &str, progress: i32) -> Resume {
    let anchor = world(false).anchor_for(tile(1));
    Resume { map: map.into(), anchor, pid: pid.into(), progress, width: Width::OneTile }
}

/// A library file whose Unfinished piece resumes on the placed piece `pid`.
pub fn resuming(map: &str, pid: &str) -> String {
    let mut library = Library::default();
    library.edit(save_new("Saved"), at(0)).unwrap();
    library.upkeep(UnfinishedChange::Leave(piece("Half"), Some(resume(map, pid, 3))), at(0));
    library.to_text()
}
