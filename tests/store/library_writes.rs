//! Loading and unloading libraries, and pacing, confirming and undoing their writes.

use std::time::Duration;

use aphelion_graffiti::server::Now;
use aphelion_graffiti::server::library::{
    Libraries, LibraryChange, LibraryFile, LibraryOutcome, LibraryRefusal, LibraryRequest,
    UnfinishedChange,
};

use crate::server::*;
use crate::support::*;

fn leave(name: &str) -> UnfinishedChange {
    UnfinishedChange::Leave(piece(name), None)
}

fn started(folder: &Folder) -> Server {
    let mut server = Server::start(folder);
    server.open_library().unwrap();
    server
}

#[test]
fn a_write_paces_the_next_by_twenty_times_its_cost_and_at_least_a_second() {
    let ada = ckey("ada");
    let after = |millis| Now { game: Duration::from_millis(millis), unix: 0 };
    for (took, wait) in [(209, 4180), (10, 1000)] {
        let mut libraries = Libraries::default();
        libraries.hold(&ada);
        assert_eq!(libraries.edit(&ada, save_new("a"), after(0)), Err(LibraryRefusal::Loading));
        let [LibraryRequest::Load { ticket, .. }] = libraries.take_requests()[..] else { panic!() };
        libraries.loaded(&ada, ticket, Ok(LibraryFile::default()), after(0));
        assert!(libraries.edit(&ada, save_new("a"), after(0)).unwrap().writing);
        assert_eq!(libraries.edit(&ada, save_new("b"), after(99_000)), Err(LibraryRefusal::Paced));
        libraries.written(&ada, Ok(Vec::new()), Duration::from_millis(took), after(0));
        assert_eq!(
            libraries.edit(&ada, save_new("b"), after(wait - 1)),
            Err(LibraryRefusal::Paced)
        );
        assert!(libraries.edit(&ada, save_new("b"), after(wait)).is_ok());
    }
}

#[test]
fn a_save_is_confirmed_only_once_it_is_on_disk_and_a_no_op_writes_nothing() {
    let folder = Folder::with(&[]);
    let mut server = started(&folder);
    server.libraries.edit(&ckey("ada"), save_new("Dot"), at(0)).unwrap();
    assert!(folder.names().is_empty());
    assert_eq!(server.settle(), [LibraryOutcome::Written(Vec::new())]);
    assert_eq!(folder.json(ADA)["pieces"]["g1"]["piece"]["name"], "Dot");

    let same =
        LibraryChange::Rename { id: "g1".into(), name: " Dot ".into(), description: String::new() };
    assert!(!server.libraries.edit(&ckey("ada"), same, at(999)).unwrap().writing);
    assert!(server.libraries.take_requests().is_empty());
}

#[test]
fn the_servers_changes_wait_their_turn_and_keep_the_library_loaded() {
    let (folder, ada) = (Folder::with(&[]), ckey("ada"));
    let mut server = started(&folder);
    server.edit(save_new("Dot"));
    server.libraries.upkeep(&ada, leave("First"), at(1000));
    server.libraries.upkeep(&ada, leave("Second"), at(1000));
    server.libraries.release(&ada);
    server.libraries.poll(at(1000));
    assert_eq!((server.settle(), server.libraries.count()), (vec![], 1));

    server.libraries.poll(Now { game: server.libraries.next_deadline().unwrap(), unix: 0 });
    assert_eq!((server.settle().len(), server.libraries.count()), (1, 0));
    assert_eq!(folder.json(ADA)["unfinished"]["piece"]["name"], "Second");
}

#[test]
fn a_players_write_takes_held_changes_along_and_a_flush_waits_for_nothing() {
    let (folder, ada) = (Folder::with(&[]), ckey("ada"));
    let mut server = started(&folder);
    server.edit(save_new("One"));
    server.libraries.upkeep(&ada, leave("Held"), at(1000));
    server.edit(save_new("Two"));
    assert!(
        folder.json(ADA)["unfinished"].is_object() && server.libraries.next_deadline().is_none()
    );

    server.libraries.upkeep(&ada, UnfinishedChange::Finish, at(2000));
    server.libraries.flush();
    server.settle();
    assert!(folder.json(ADA)["unfinished"].is_null() && server.settle().is_empty());
    assert_eq!(server.libraries.next_deadline(), None);
}

#[test]
fn a_failed_write_undoes_pieces_slot_and_next_id_under_a_new_revision() {
    let (folder, ada) = (Folder::with(&[]), ckey("ada"));
    let mut server = started(&folder);
    server.edit(save_new("One"));
    let (before, revision) = (server.library().clone(), server.libraries.get(&ada).unwrap().1);
    server.libraries.upkeep(&ada, leave("Held"), at(1000));
    server.disk.fail_at(0, Fault::Refused);
    assert!(
        matches!(server.edit(save_new("Two")), LibraryOutcome::Undone(cause) if cause.message.contains("ada.json"))
    );
    assert_eq!((server.library(), folder.read(ADA)), (&before, before.to_text()));
    assert!(server.libraries.get(&ada).unwrap().1 > revision + 2);
    assert_eq!(server.libraries.next_deadline(), None);
    server.edit(save_new("Two"));
    assert_eq!(ids(server.library()), ["g2", "g1"]);
}

#[test]
fn an_emptied_library_has_no_files_and_its_ids_start_again_after_a_reload() {
    let (folder, ada) = (Folder::with(&[]), ckey("ada"));
    let mut server = started(&folder);
    let delete = |id: &str| LibraryChange::Delete(id.into());
    for change in [save_new("a"), save_new("b"), delete("g1")] {
        server.edit(change);
    }
    folder.write("library/a/ada.json.new", "left by a crash");
    server.edit(delete("g2"));
    assert!(folder.names().is_empty());
    server.edit(save_new("c"));
    assert_eq!(ids(server.library()), ["g3"]);
    server.edit(delete("g3"));

    let revision = server.libraries.get(&ada).unwrap().1;
    server.libraries.release(&ada);
    server.open_library().unwrap();
    assert!(server.libraries.get(&ada).unwrap().1 > revision);
    server.edit(save_new("d"));
    assert_eq!(ids(server.library()), ["g1"]);
}

#[test]
fn a_damaged_piece_survives_every_later_write_even_an_emptying_one() {
    let mut file = readable(LIBRARY);
    file["pieces"] = serde_json::json!({"g1": file["pieces"]["g1"], "g9": {"piece": 16_777_217}});
    let folder = Folder::with(&[(ADA, &file.to_string())]);
    let mut server = Server::start(&folder);
    assert_eq!(server.open_library().unwrap().problems.len(), 1);
    server.edit(LibraryChange::Delete("g1".into()));
    drop(server);
    let mut server = started(&folder);
    server.edit(save_new("New"));
    assert_eq!(ids(server.library()), ["g10"]);
    assert_eq!(folder.names(), [ADA, "library/a/ada.json.aside-1", "library/a/ada.json.bak"]);
    assert_eq!(folder.json("library/a/ada.json.aside-1")["pieces"]["g9"]["piece"], 16_777_217);
}

#[test]
fn an_unreadable_or_newer_library_takes_no_changes() {
    for text in ["junk", r#"{"version":2,"pieces":[]}"#] {
        let (folder, ada) = (Folder::with(&[(ADA, text)]), ckey("ada"));
        let mut server = Server::start(&folder);
        server.open_library().unwrap_err();
        assert_eq!(
            server.libraries.edit(&ada, save_new("a"), at(0)),
            Err(LibraryRefusal::Unreadable)
        );
        server.libraries.upkeep(&ada, leave("Lost"), at(0));
        server.libraries.flush();
        assert!(server.settle().is_empty());
        assert_eq!((folder.names(), folder.read(ADA)), (vec![ADA.into()], text.into()));
    }
}
