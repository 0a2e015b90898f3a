//! A running server deleting an account, or everything, from the files.

use aphelion_graffiti::server::library::UnfinishedChange;
use aphelion_graffiti::server::moderation::Deletion;
use aphelion_graffiti::server::protocol::Composite;

use crate::purge_fixture::*;
use crate::server::*;
use crate::support::*;

#[test]
fn a_running_server_leaves_no_trace_then_or_at_its_next_saves() {
    let (folder, mut server) = lived_in();
    let evelyn = ckey("evelyn");
    let mut icons = server.store.live_icons(9).unwrap();
    icons.file(&Composite::of(&[dot(HERS).into()])).unwrap();
    // Her library's load is still under way, with a change waiting on it.
    server.libraries.hold(&evelyn);
    server.libraries.upkeep(&evelyn, UnfinishedChange::Leave(piece("Late"), None), at(0));
    assert_eq!(server.delete(Deletion::AccountEverywhere(evelyn.clone())), 3);
    assert_eq!((server.purges[0].placements, &server.purges[0].left[..]), (7, &[][..]));
    assert!(server.libraries.get(&evelyn).unwrap().0.is_empty());
    assert_eq!(server.save(), Ok(Vec::new()));
    server.libraries.flush();
    server.settle();
    assert_only_hers_went(&folder);
}

#[test]
fn a_purge_after_the_saves_have_failed_still_reaches_the_running_maps_file() {
    let (folder, mut server) = lived_in();
    server.disk.fail_at(0, Fault::Refused);
    server.delete(Deletion::AccountEverywhere(ckey("evelyn")));
    assert_eq!(server.save().unwrap().len(), 1);
    assert_only_hers_went(&folder);
    assert_eq!(folder.json("maps/box.json.aside-1")["placements"][0]["ckey"], "ada");
}

#[test]
fn each_delete_reaches_only_as_far_as_it_says() {
    for (deletion, gone, [here, elsewhere], is_slot_kept) in [
        (Deletion::AccountOnMap(ckey("evelyn")), 3, [2, 5], true),
        (Deletion::Map, 5, [0, 5], true),
        (Deletion::AllMaps, 5, [0, 0], false),
    ] {
        let (folder, mut server) = lived_in();
        assert_eq!(server.delete(deletion), gone);
        let count = |name| folder.json(name)["placements"].as_array().unwrap().len();
        assert_eq!([count(MAP_FILE), count(META)], [here, elsewhere]);
        assert_eq!(folder.path("maps/box.json.aside-1").exists(), here > 0);
        assert!(traces(&folder).iter().all(|name| !name.contains("box")));
        assert_eq!(folder.json(ADA)["unfinished"].is_object(), is_slot_kept);
        let hers = folder.json(EVE);
        assert!(hers["pieces"]["g1"].is_object() && hers["unfinished"].is_null());
    }
}
