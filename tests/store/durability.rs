//! Whatever stops a write, the next load has the old revision or the new one, and a confirmed
//! save is never lost.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use aphelion_graffiti::server::library::{Library, LibraryChange, LibraryOutcome, LibraryRequest};
use aphelion_graffiti::server::map::{Caps, MapKey};
use aphelion_graffiti::server::moderation::Deletion;
use aphelion_graffiti::server::{GraffitiReply, GraffitiRequest, Reply, Request};
use aphelion_graffiti::store::{DataFolder, Worker};

use crate::server::*;
use crate::support::*;

/// Runs `scenario` with each fault at each step in turn, until it has no more steps. It says
/// whether the fault struck. Gives how many steps there were.
pub fn at_every_step(scenario: impl Fn(i32, Fault) -> bool) -> usize {
    let faults = [Fault::Refused, Fault::Torn, Fault::Crash];
    faults.map(|fault| (0..).take_while(|&step| scenario(step, fault)).count())[0]
}

#[test]
fn a_map_save_that_fails_at_any_step_loses_nothing() {
    let older = map_json(&[]).to_string();
    let old = map_json(&[stored("ada", 1, dot(1))]).to_string();
    let damaged =
        map_json(&[stored("ada", 1, dot(1)), stored("keepsake", 9, dot(9)).with("half", 3)])
            .to_string();
    let backup = "maps/box.json.bak";
    for (files, steps, before) in [
        (&[][..], 7, &[][..]),
        (&[(MAP_FILE, &*old), (backup, &older)], 6, &["ada-1"]),
        (&[(MAP_FILE, "keepsake"), (backup, &old)], 9, &["ada-1"]),
        (&[(MAP_FILE, &damaged)], 9, &["ada-1"]),
    ] {
        let scenario = |step, fault| {
            let folder = Folder::with(files);
            let mut server = Server::start(&folder);
            server.map.paint("bo", 2, dot(2)).unwrap();
            server.disk.fail_at(step, fault);
            let (is_confirmed, struck) = (server.save().is_ok(), server.disk.mend());

            let copy = Folder::with(&[]);
            folder.files().iter().for_each(|(name, bytes)| copy.write(name, bytes));
            let next = Server::start(&copy);
            let is_old = !is_confirmed && next.map.pids() == before;
            assert!(
                next.findings.is_ok() && (is_old || next.map.pids() == server.map.pids()),
                "{step} {fault:?}"
            );

            server.save().unwrap();
            assert_eq!(folder.read(MAP_FILE), folder.read(backup));
            let has_keepsake = |text: &str| text.contains("keepsake");
            for folder in [&folder, &copy] {
                let kept = folder.names().into_iter().filter(|name| !name.ends_with(".new"));
                assert_eq!(
                    kept.map(|name| folder.read(&name)).any(|text| has_keepsake(&text)),
                    files.iter().any(|file| has_keepsake(file.1))
                );
            }
            struck
        };
        assert_eq!(at_every_step(scenario), steps);
    }
}

#[test]
fn a_library_write_or_deletion_that_fails_at_any_step_loses_nothing() {
    let mut old = Library::default();
    old.edit(save_new("Old"), at(0)).unwrap();
    for (edit, steps, after) in
        [(save_new("New"), 6, &["g2", "g1"][..]), (LibraryChange::Delete("g1".into()), 8, &[])]
    {
        let scenario = |step, fault| {
            let folder =
                Folder::with(&[(ADA, &old.to_text()), ("library/a/ada.json.bak", LIBRARY)]);
            let mut server = Server::start(&folder);
            server.open_library().unwrap();
            server.disk.fail_at(step, fault);
            let is_confirmed = matches!(server.edit(edit.clone()), LibraryOutcome::Written(_));
            assert_eq!(ids(server.library()), if is_confirmed { after } else { &["g1"] });
            let struck = server.disk.mend();
            drop(server);
            let mut next = Server::start(&folder);
            next.open_library().unwrap();
            assert!(
                ids(next.library()) == after || !is_confirmed && *next.library() == old,
                "{step} {fault:?}"
            );
            struck
        };
        assert_eq!(at_every_step(scenario), steps);
    }
}

#[test]
fn a_purge_that_fails_at_any_step_says_so_and_harms_nobody_else() {
    let both = map_json(&[stored("ada", 1, dot(1)), stored("bo", 2, dot(2))]).to_string();
    let scenario = |step, fault| {
        let folder = Folder::with(&[
            ("maps/meta.json", &both),
            ("maps/meta.json.bak", &both),
            (ADA, LIBRARY),
        ]);
        let mut server = Server::start(&folder);
        server.disk.fail_at(step, fault);
        server.delete(Deletion::AccountEverywhere(ckey("ada")));
        let struck = server.disk.mend();
        assert_eq!(server.purges[0].left.is_empty(), !struck);
        assert!(folder.json("maps/meta.json").to_string().contains("bo-2"));
        struck
    };
    assert_eq!(at_every_step(scenario), 8);
}

/// Names the data folder of a copy of this test that is to write until it is killed.
const VICTIM_FOLDER: &str = "GRAFFITI_TEST_VICTIM_FOLDER";

/// The revision of a map is its count of placements, and of a library its one piece's name.
fn write_forever(root: &Path) -> ! {
    let worker = Worker::start(Some(DataFolder::open(root).unwrap())).unwrap();
    let ask = |request| {
        worker.submit(Request::Graffiti(request)).unwrap();
        let Ok(Reply::Graffiti(reply)) = worker.wait() else { panic!() };
        reply
    };
    ask(GraffitiRequest::LoadMap(MapKey::of(MAP_NAME).unwrap(), Caps::default()));
    ask(GraffitiRequest::Library(LibraryRequest::Load { ckey: ckey("ada"), ticket: 0 }));
    let (mut map, mut library) = (Map::of(&[]), Library::default());
    for revision in 1.. {
        map.paint("ada", revision, rainbow(1000, revision as u8)).unwrap();
        let save =
            LibraryChange::Save { id: Some("g1".into()), piece: piece(&revision.to_string()) };
        library.edit(save, at(0)).unwrap();
        assert!(matches!(
            ask(GraffitiRequest::SaveMap(map.registry.save_now().unwrap())),
            GraffitiReply::MapSaved(Ok(_))
        ));
        println!("map {revision}");
        let saved = ask(GraffitiRequest::Library(LibraryRequest::Save {
            ckey: ckey("ada"),
            library: library.clone(),
        }));
        assert!(matches!(saved, GraffitiReply::LibrarySaved { result: Ok(_), .. }));
        println!("library {revision}");
    }
    unreachable!()
}

#[test]
fn a_process_killed_at_random_moments_loses_no_confirmed_save() {
    if let Some(root) = env::var_os(VICTIM_FOLDER) {
        write_forever(root.as_ref());
    }
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..60 {
        let folder = Folder::with(&[]);
        let mut victim = Command::new(env::current_exe().unwrap())
            .args(["--nocapture", "a_process_killed_at_random_moments"])
            .env(VICTIM_FOLDER, folder.root())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(victim.stdout.take().unwrap()).lines().map(Result::unwrap);
        assert!(lines.any(|line| line == "library 1"));
        thread::sleep(Duration::from_micros(random.u64(..30_000)));
        victim.kill().unwrap();
        victim.wait().unwrap();

        let lines: Vec<_> = lines.collect();
        let mut next = Server::start(&folder);
        assert!(next.open_library().unwrap().problems.is_empty());
        assert!(next.findings.as_ref().unwrap().problems.is_empty());
        let name = next.library().get("g1").unwrap().piece.name().as_str();
        for (file, loaded) in [("map", next.map.pids().len()), ("library", name.parse().unwrap())] {
            let confirmed = 1 + lines.iter().filter(|line| line.starts_with(file)).count();
            assert!(
                loaded == confirmed || loaded == confirmed + 1,
                "{file}: {loaded} after {confirmed}"
            );
        }
    }
}
