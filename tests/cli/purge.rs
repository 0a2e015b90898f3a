//! `purge`.

use std::io::{Read, Write};

use aphelion_graffiti::server::FileFormat;
use aphelion_graffiti::server::map::MapFile;
use serde_json::json;

use crate::purge_fixture::*;
use crate::server::*;
use crate::support::*;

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

#[test]
#[cfg(unix)]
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

#[test]
fn an_unknown_key_at_any_level_is_named_set_aside_by_a_save_and_reached_by_a_purge() {
    let clean = Map::of(&[stored("ada", 1, dot(1)), stored("evelyn", 2, dot(2))]).saved();
    let parse = |file: &serde_json::Value| MapFile::parse(&file.to_string()).unwrap();
    assert!(!parse(&clean).findings.keeps_whole);
    for (object, part) in [
        (String::new(), "at the top"),
        ("/stacks".into(), "the stack cache"),
        (format!("/art/{}", dot(1).hash), "art "),
        ("/placements/0".into(), "placement 1: key"),
        ("/placements/0/anchor".into(), "placement 1: its anchor"),
    ] {
        let mut file = clean.clone();
        file.pointer_mut(&object).unwrap()["note"] = json!("from an admin");
        let MapFile { placements, findings, .. } = parse(&file);
        assert_eq!((placements.len(), findings.problems.len()), (2, 1));
        assert!(findings.problems[0].starts_with(part), "{findings:?}");

        let (folder, aside) =
            (Folder::with(&[(MAP_FILE, &file.to_string())]), "maps/box.json.aside-1");
        Server::start(&folder).save().unwrap();
        assert_eq!((folder.json(aside), folder.json(MAP_FILE)), (file, clean.clone()));
        assert_eq!(folder.run("purge evelyn --data . --yes").0, 0);
        assert!(
            folder.read(aside).contains("from an admin") && !folder.read(aside).contains("evelyn")
        );
    }
}
