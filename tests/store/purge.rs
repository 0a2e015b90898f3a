//! Deleting an account, or everything, from the files.

use std::io::{Read, Write};

use aphelion_graffiti::server::library::Upkeep;
use aphelion_graffiti::server::moderation::Deletion;
use aphelion_graffiti::server::protocol::Composite;
use serde_json::json;

use crate::moderation::resuming;
use crate::server::*;
use crate::support::*;

const META: &str = "maps/meta.json";
const EVE: &str = "library/e/evelyn.json";
/// The art that only evelyn uses.
const HERS: usize = 66;

fn shared_map() -> String {
    let mut file = map_json(&[
        stored("ada", 1, dot(1)),
        stored("evelyn", 1, art_of([(5, [HERS as u8, 0, 7, 255], false)])),
        stored("evelyn", 2, dot(HERS)),
        stored("evelyn", 3, dot(1)),
        stored("ada", 40, dot(2)),
        stored("Evelyn", 4, dot(HERS)),
        stored("ada", 5, dot(3)).with("at", 1_793_000_001),
    ]);
    file["seen"] = json!({"ada": "1700000000", "evelyn": "1700000000"});
    file.to_string()
}

/// A folder with evelyn in every kind of file, and the server that has been running on it.
fn lived_in() -> (Folder, Server) {
    let (map, library) = (shared_map(), resuming(MAP_NAME, "evelyn-1"));
    let folder = Folder::with(&[
        (MAP_FILE, &map),
        (META, &map),
        ("maps/meta.json.new", &map[..900]),
        ("maps/only.json.bak", &map),
        (ADA, &resuming("Meta", "ada-1")),
        (EVE, &library),
        ("library/e/evelyn.json.bak", "junk"),
        ("library/e/evelyn.json.aside-1", &library),
    ]);
    assert_eq!(
        folder.run("upgrade maps/meta.json").0
            + folder.run("sheets maps/meta.json --out sheets/meta").0,
        0
    );
    folder.write("maps/meta.json.new", &map[..900]);
    let mut server = Server::start(&folder);
    server.draw_sheets();
    (folder, server)
}

/// The files that hold her ckey, or in text or in pixels the colour that only she uses.
fn traces(folder: &Folder) -> Vec<String> {
    let has_trace = |(name, bytes): &(String, Vec<u8>)| {
        if name.ends_with(".dmi") {
            let states = dmi::icon::Icon::load(std::io::Cursor::new(bytes)).unwrap().states;
            return states
                .iter()
                .any(|state| state.images[0].pixels().any(|pixel| pixel.0[0] == HERS as u8));
        }
        let text = format!("{name}{}", String::from_utf8_lossy(bytes)).to_lowercase();
        text.contains("evelyn")
            || text.contains("#420007ff")
            || text.contains(&dot(HERS).hash.to_string())
    };
    folder.files().into_iter().filter(has_trace).map(|(name, _)| name).collect()
}

fn assert_only_hers_went(folder: &Folder) {
    assert_eq!(traces(folder), [""; 0]);
    for name in [MAP_FILE, META, "maps/meta.json.bak", "maps/only.json.bak"] {
        let file = folder.json(name);
        assert_eq!(
            [&file["placements"][0]["pid"], &file["placements"][1]["pid"]],
            ["ada-1", "ada-40"]
        );
        assert!(
            file["art"][dot(1).hash.to_string()].is_object() && file["seen"]["ada"].is_string()
        );
    }
    assert_eq!(folder.json("maps/meta.json.aside-1")["placements"][0]["at"], 1_793_000_001);
    assert_eq!(folder.read(ADA), resuming("Meta", "ada-1"));
    assert_eq!(folder.names().iter().filter(|name| name.starts_with("sheets/meta")).count(), 1);
}

#[test]
fn the_command_shows_what_would_go_asks_and_leaves_no_trace() {
    let (folder, _) = lived_in();
    let before = folder.files();
    assert_eq!(traces(&folder).len(), 11);
    for typed in ["", "n\n", "yeah\n"] {
        let (status, out, errors) = folder.answer("purge evelyn --data .", typed);
        assert!(
            status == 1 && errors.contains("must be stopped") && errors.contains("[y/N]"),
            "{errors}"
        );
        assert!(
            out.contains("remove 3 placements from ./maps/meta.json\n")
                && out.contains("delete ./library/e/evelyn.json\n"),
            "{out}"
        );
    }
    assert_eq!(folder.files(), before);
    let (status, out, _) = folder.answer("purge Evelyn --data .", "Y\r\n");
    assert!(status == 0 && out.contains("Removed 11 placements"), "{out}");
    assert_only_hers_went(&folder);
    assert_eq!(folder.run("purge evelyn --data .").1, "Found nothing of evelyn's.\n");
}

#[test]
fn a_running_server_leaves_no_trace_then_or_at_its_next_saves() {
    let (folder, mut server) = lived_in();
    let evelyn = ckey("evelyn");
    let mut icons = server.store.live_icons(9).unwrap();
    icons.file(&Composite::of(&[dot(HERS).into()])).unwrap();
    // Her library's load is still under way, with a change waiting on it.
    server.libraries.hold(&evelyn);
    server.libraries.upkeep(&evelyn, Upkeep::Leave(piece("Late"), None), at(0));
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
fn a_file_that_cannot_be_read_is_left_and_named() {
    let newer = shared_map().replace(r#""version":2"#, r#""version":3"#);
    let strays = [
        ("maps/new.json", &*newer),
        ("maps/meta.json.aside-1", &newer[..700]),
        ("notes.txt", "ban evelyn"),
    ];
    let folder = Folder::with(&strays);
    folder.write(META, shared_map());
    folder.write("readme.txt", "nobody");
    let (status, _, errors) = folder.run("purge evelyn --data . --yes");
    assert!(status == 1 && errors.contains("the purge is incomplete: 3 files"), "{errors}");
    assert!(strays.iter().all(|(name, text)| errors.contains(name) && folder.read(name) == *text));
    assert!(!folder.read(META).contains("evelyn"));
}

#[test]
fn a_file_written_while_the_command_waits_is_not_overwritten() {
    let folder = Folder::with(&[(META, &shared_map())]);
    let mut child = folder.start("purge evelyn --data .");
    child.stderr.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    let newer = shared_map().replace("ada-40", "ada-41");
    folder.write(META, &newer);
    child.stdin.take().unwrap().write_all(b"y\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().contains("changed while this command ran"));
    assert_eq!((output.status.code(), folder.read(META)), (Some(1), newer));
}

#[test]
fn another_maps_file_keeps_its_version_order_and_unknown_keys() {
    let [hers, his] = [stored("evelyn", 1, dot(HERS)), stored("bo", 2, dot(2)).with("name", "Dot")];
    let art = |stored: &Stored| format!("\"{}\":{}", stored.1.hash, json!(stored.1.art));
    let file = |placements: &str, art: &str| {
        format!(r#"{{"x":16777217,"placements":[{placements}],"version":1,"art":{{{art}}}}}"#)
    };
    let folder = Folder::with(&[(
        META,
        &file(&format!("{},{}", hers.0, his.0), &[art(&hers), art(&his)].join(",")),
    )]);
    assert_eq!(folder.run("purge evelyn --data . -y").0, 0);
    assert_eq!(folder.read(META), file(&his.0.to_string(), &art(&his)));
}

#[test]
fn a_mistyped_folder_or_ckey_is_refused() {
    let folder = Folder::with(&[("elsewhere/a.txt", ""), (ADA, LIBRARY)]);
    let statuses = ["ada --data elsewhere", "ada --data absent", "../ada --data .", "! --data ."];
    assert_eq!(statuses.map(|rest| folder.run(&format!("purge -y {rest}")).0), [1, 1, 2, 2]);
    assert!(folder.names().len() == 2 && !folder.path("absent").exists());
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

#[test]
fn a_renamed_copy_of_the_library_is_left_and_named() {
    for copy in ["library/e/evelyn - Copy.json", "library/e/Evelyn.json.bak", "old-evelyn.json"] {
        let folder = Folder::with(&[(copy, LIBRARY), ("library/e/evelyn2.json", LIBRARY)]);
        let before = folder.files();
        let (status, _, errors) = folder.run("purge evelyn --data . --yes");
        let errors = errors.replace('\\', "/");
        assert!(status == 1 && errors.contains(copy) && errors.contains("1 file may"), "{errors}");
        assert_eq!(folder.files(), before);
    }
}

#[test]
fn a_name_that_could_be_another_accounts_key_is_pointed_out() {
    let folder = Folder::with(&[("library/m/mrbone.json", LIBRARY)]);
    assert!(folder.run("purge mr_bone --data . --yes").2.contains("purge mrbone instead"));
    assert_eq!(folder.names().len(), 1);
    assert!(!folder.run("purge Mr_Bone --data . --yes").2.contains("instead"));
    assert!(folder.names().is_empty());
}

#[test]
fn a_ckey_that_is_a_word_of_the_format_spares_anothers_damaged_entry() {
    let map = map_json(&[stored("ada", 1, dot(1)).with("ckey", "Ada")]).to_string();
    let folder = Folder::with(&[(MAP_FILE, &map)]);
    for name in ["wall", "station", "art"] {
        assert_eq!(folder.run(&format!("purge {name} --data . --yes")).0, 0);
        assert_eq!(folder.read(MAP_FILE), map);
    }
}

#[cfg(unix)]
#[test]
fn the_file_behind_a_link_is_named() {
    for (name, text) in [(MAP_FILE, shared_map().as_str()), (EVE, LIBRARY)] {
        let (folder, outside) = (Folder::with(&[(name, "")]), Folder::with(&[("linked", text)]));
        std::fs::remove_file(folder.path(name)).unwrap();
        std::os::unix::fs::symlink(outside.path("linked"), folder.path(name)).unwrap();
        let (status, _, errors) = folder.run("purge evelyn --data . --yes");
        assert!(status == 1 && errors.contains("linked: only the link"), "{errors}");
        assert_eq!(outside.read("linked"), text);
    }
}

#[test]
fn a_map_that_names_the_account_under_a_key_that_is_not_read_is_purged_and_named() {
    let [ada, hers] = [("ada", 1), ("evelyn", 2)].map(|(who, x)| stored(who, x, dot(1)));
    let (clean, shared) = (map_json(std::slice::from_ref(&ada)), map_json(&[ada.clone(), hers]));
    let before =
        |member: &str, map: &serde_json::Value| format!("{{{member},{}", &map.to_string()[1..]);
    for (text, status) in [
        (before(r#""old":[{"ckey":"evelyn"}]"#, &clean), 1),
        (before(r#""notes":"ask\n\u0045velyn""#, &shared), 1),
        (before(r#""stacks":{"by":{"evelyn":1}}"#, &clean), 1),
        (before(r#""seen":{"evelyn":"1"}"#, &clean), 1),
        (map_json(&[ada.clone().with("anchor/for", "evelyn")]).to_string(), 1),
        (map_json(&[ada.with("helper", "evelyn-7")]).to_string(), 1),
        (before(r#""notes":"evelyn2""#, &shared), 0),
    ] {
        let folder = Folder::with(&[(MAP_FILE, &text)]);
        let (found, _, errors) = folder.run("purge evelyn --data . --yes");
        let is_named = errors.contains("box.json: it names the account");
        assert_eq!((found, is_named), (status, status == 1), "{text}: {errors}");
        assert_eq!(folder.json(MAP_FILE)["placements"].as_array().unwrap().len(), 1);
    }
}
