//! Backups, outside changes, the lock and the worker.

use std::io::{self, Read};
use std::path::Path;
use std::sync::{Arc, Mutex};

use aphelion_graffiti::Code;
use aphelion_graffiti::server::map::{Caps, MapFile, MapKey};
use aphelion_graffiti::server::{GraffitiReply, GraffitiRequest, Reply, Request};
use aphelion_graffiti::store::{DataFolder, Disk, DurableFile, OutsideChange, RealDisk, Worker};

use crate::server::*;
use crate::support::*;

const BACKUP: &str = "maps/box.json.bak";
const ASIDE: &str = "maps/box.json.aside-1";

fn one_placement() -> String {
    map_json(&[stored("ada", 1, dot(1))]).to_string()
}

#[test]
fn a_map_gets_no_file_until_it_is_painted_then_a_file_and_an_equal_backup() {
    let folder = Folder::with(&[]);
    let mut server = Server::start(&folder);
    server.save().unwrap();
    assert!(folder.names().is_empty());
    server.map.paint("ada", 1, dot(1)).unwrap();
    server.save().unwrap();
    server.map.registry.clean(spot(1), at(2));
    server.disk.steps.lock().unwrap().clear();
    assert_eq!(server.save(), Ok(Vec::new()));
    assert_eq!(
        (folder.names(), folder.read(BACKUP)),
        (vec![MAP_FILE.into(), BACKUP.into()], folder.read(MAP_FILE))
    );
    assert!(!folder.read(BACKUP).contains("ada"));
    assert_eq!(
        server.disk.steps.lock().unwrap().join(", "),
        "write box.json.new, rename to box.json, sync maps, \
         write box.json.bak.new, rename to box.json.bak, sync maps"
    );
}

#[test]
fn a_file_changed_from_outside_is_set_aside_and_never_becomes_the_backup() {
    let folder = Folder::with(&[(MAP_FILE, &one_placement())]);
    let mut server = Server::start(&folder);
    let same_length = one_placement().replace("ada", "eve");
    for (text, aside) in [(&*same_length, ASIDE), ("junk", "maps/box.json.aside-2")] {
        folder.write(MAP_FILE, text);
        assert!(server.save().unwrap()[0].contains("set aside"));
        assert_eq!((folder.read(aside), folder.read(BACKUP)), (text.into(), folder.read(MAP_FILE)));
    }
    assert_eq!(folder.json(MAP_FILE)["placements"][0]["ckey"], "ada");
}

#[test]
fn a_command_refuses_a_file_that_changed_under_it() {
    let folder = Folder::with(&[(MAP_FILE, "{}")]);
    let (mut document, _) =
        DurableFile::open::<MapFile>(&folder.path(MAP_FILE), 99, OutsideChange::Refuse);
    assert_eq!(document.save(&RealDisk, &" ".repeat(100)).unwrap_err().code, Code::TooLarge);
    folder.write(MAP_FILE, "{ }");
    assert_eq!(document.save(&RealDisk, "{}").unwrap_err().code, Code::InUse);
    assert_eq!((folder.names().len(), folder.read(MAP_FILE)), (1, "{ }".into()));
}

#[test]
fn a_torn_or_missing_file_loads_from_its_backup_and_the_torn_one_is_kept() {
    let good = one_placement();
    let folder = Folder::with(&[(MAP_FILE, &good[..200]), (BACKUP, &good)]);
    let mut server = Server::start(&folder);
    assert!(server.findings.as_ref().unwrap().problems[0].contains("its backup was loaded"));
    server.save().unwrap();
    assert_eq!((server.map.pids(), folder.read(ASIDE)), (vec!["ada-1"], good[..200].into()));
    assert_eq!(Server::start(&Folder::with(&[(BACKUP, &good)])).map.pids(), ["ada-1"]);
}

#[test]
fn these_are_an_empty_map_that_can_be_saved() {
    let good = one_placement();
    let torn_first_write = [(MAP_FILE, &good[..9]), (BACKUP, "[]")];
    for files in [&[("maps/box.json.new", &*good)][..], &[(MAP_FILE, "{}")], &torn_first_write] {
        let folder = Folder::with(files);
        let mut server = Server::start(&folder);
        server.map.paint("bo", 2, dot(2)).unwrap();
        server.save().unwrap();
        assert_eq!(server.map.pids(), ["bo-2"]);
        assert!(
            folder.read(MAP_FILE).contains("bo-2") && !folder.path("maps/box.json.new").exists()
        );
    }
}

#[test]
fn an_unreadable_or_newer_map_is_left_as_it_is_with_its_sheets() {
    let (good, newer) =
        (one_placement(), one_placement().replace(r#""version":2"#, r#""version":3"#));
    for files in [
        &[(MAP_FILE, "[]")][..],
        &[(MAP_FILE, "x"), (BACKUP, "")],
        &[(MAP_FILE, &newer), (BACKUP, &good)],
    ] {
        let folder = Folder::with(files);
        folder.write("sheets/box/old.dmi", "");
        let before = folder.files();
        let mut server = Server::start(&folder);
        assert!(server.findings.as_ref().unwrap_err().message.contains("box.json"));
        server.draw_sheets();
        server.map.paint("bo", 2, dot(2)).unwrap();
        assert!(server.map.pids() == ["bo-2"] && server.map.registry.final_save().is_none());

        server.map = Map::of(&[stored("bo", 2, dot(2))]);
        server.save().unwrap_err();
        assert_eq!(folder.files(), before);
    }
}

#[test]
fn a_newer_backup_behind_a_restored_file_is_set_aside() {
    let folder = Folder::with(&[(MAP_FILE, &one_placement()), (BACKUP, r#"{"version":3}"#)]);
    Server::start(&folder).save().unwrap();
    assert_eq!(folder.read(ASIDE), r#"{"version":3}"#);
}

#[test]
fn a_damaged_placement_survives_later_saves_and_rounds() {
    let bad = stored("bo", 2, dot(2)).with("at", 1_793_000_001);
    let folder = Folder::with(&[(
        MAP_FILE,
        &map_json(&[stored("ada", 1, dot(1)), bad.clone()]).to_string(),
    )]);
    for _round in 0..2 {
        let mut server = Server::start(&folder);
        (0..2).for_each(|_| _ = server.save().unwrap());
    }
    assert_eq!(folder.names(), [MAP_FILE, ASIDE, BACKUP]);
    let [aside, expected] = [folder.json(ASIDE), map_json(&[bad])];
    assert_eq!([&aside["art"], &aside["placements"]], [&expected["art"], &expected["placements"]]);
}

/// A disk whose writes wait for as long as the test holds this.
struct Gate(Mutex<()>);

impl Disk for Gate {
    fn write(&self, path: &Path, content: &mut dyn Read) -> io::Result<()> {
        drop(self.0.lock());
        RealDisk.write(path, content)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        RealDisk.rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        RealDisk.remove(path)
    }

    fn sync_folder(&self, folder: &Path) -> io::Result<()> {
        RealDisk.sync_folder(folder)
    }
}

#[test]
fn the_caller_never_waits_for_the_worker_which_finishes_everything_before_it_ends() {
    let (folder, gate) =
        (Folder::with(&[(MAP_FILE, &one_placement())]), Arc::new(Gate(Mutex::new(()))));
    let mut worker =
        Worker::start(Some(DataFolder::open_on(folder.root(), gate.clone()).unwrap())).unwrap();
    worker
        .submit(Request::Graffiti(GraffitiRequest::LoadMap(
            MapKey::of(MAP_NAME).unwrap(),
            Caps::default(),
        )))
        .unwrap();
    let Reply::Graffiti(GraffitiReply::MapLoaded(registry, Ok(_))) = worker.wait().unwrap() else {
        panic!()
    };
    let mut map = Map { registry: *registry, world: world(false), seconds: 0 };
    map.registry.show_all(&map.world, &[], at(0));

    let stalled = gate.0.lock().unwrap();
    for x in 2..=41 {
        map.paint("bo", x, dot(2)).unwrap();
        worker
            .submit(Request::Graffiti(GraffitiRequest::SaveMap(map.registry.save_now().unwrap())))
            .unwrap();
        assert!(worker.poll().unwrap().is_none());
    }
    drop(stalled);
    let replies = worker.finish().unwrap();
    assert_eq!(
        replies
            .iter()
            .filter(|reply| matches!(reply, Reply::Graffiti(GraffitiReply::MapSaved(Ok(_)))))
            .count(),
        40
    );
    assert_eq!(Server::start(&folder).map.pids().len(), 41);
}
