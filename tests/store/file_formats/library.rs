//! A library's contents and its file.

use aphelion_graffiti::Code;
use aphelion_graffiti::server::FileFormat;
use aphelion_graffiti::server::library::{
    Library, LibraryChange, LibraryFile, LibraryRefusal, UnfinishedChange,
};
use aphelion_graffiti::server::map::MapKey;
use serde_json::{Value, json};

use crate::server::{ids, resume, save_new};
use crate::support::*;

fn holding(count: usize) -> Library {
    let mut library = Library::default();
    (0..count).for_each(|number| _ = library.edit(save_new(&number.to_string()), at(0)).unwrap());
    library
}

fn edited(library: &Library, change: impl FnOnce(&mut Value)) -> LibraryFile {
    let mut file = readable(&library.to_text());
    change(&mut file);
    LibraryFile::parse(&file.to_string()).unwrap()
}

fn rename(id: &str, name: &str) -> LibraryChange {
    LibraryChange::Rename { id: id.into(), name: name.into(), description: "a\u{1}\nb".into() }
}

#[test]
fn a_new_file_has_the_keys_in_order() {
    let mut library = holding(1);
    library.upkeep(UnfinishedChange::Leave(piece("Half"), Some(resume("Ice Box", "p", 3))), at(9));
    let (text, art) =
        (library.to_text(), aphelion_graffiti::json::to_string(&library.get("g1").unwrap().thumb));
    let stored = |name| aphelion_graffiti::json::to_string(&piece(name));
    let (saved, half) = (stored("0"), stored("Half"));
    let expected = format!(
        r#"{{"version":1,"next_id":2,"pieces":{{"g1":{{"piece":{saved},"created":"1800000000","updated":"1800000000","thumb":{art}}}}},"unfinished":{{"piece":{half},"resume":{{"map":"Ice Box","anchor":{{"kind":"station","x":1,"y":1,"z":1,"area":"{AREA}","surface":"wall"}},"pid":"p","progress":3,"width":32}},"created":"1800000009","thumb":{art}}}}}"#
    );
    assert_eq!(text, expected);
    let read = LibraryFile::parse(&text).unwrap().library;
    assert_eq!(read.unfinished().unwrap().resume(), Some(resume("Ice Box", "p", 3)));
    assert_eq!(
        Library::default().to_text(),
        r#"{"version":1,"next_id":1,"pieces":[],"unfinished":null}"#
    );
}

#[test]
fn a_loaded_file_keeps_its_order_and_unknown_keys_exactly() {
    let text = r#"{"note":{"n":16777217,"t":"\udc01"},"pieces":{},"next_id":2.9}"#;
    assert_eq!(
        LibraryFile::parse(text).unwrap().library.to_text(),
        r#"{"note":{"n":16777217,"t":"\u0001"},"pieces":[],"next_id":2,"version":1,"unfinished":null}"#
    );
    assert_eq!(LibraryFile::parse(r#"{"version":2}"#).unwrap_err().code, Code::WrongVersion);
}

#[test]
fn ids_in_the_file_are_never_given_again() {
    let mut file = edited(&holding(1), |file| file["pieces"] = json!({"g7": file["pieces"]["g1"]}));
    assert_eq!(file.library.edit(save_new("x"), at(1)).unwrap().as_deref(), Some("g8"));
}

#[test]
fn a_large_next_id_outlasts_a_save_exactly() {
    for used in [16_777_216_u64, 324_495_671, 1 << 32, 1 << 40] {
        let file = LibraryFile::parse(&format!(r#"{{"pieces":{{"g{used}":0}}}}"#)).unwrap();
        let mut library = LibraryFile::parse(&file.library.to_text()).unwrap().library;
        let id = library.edit(save_new("x"), at(1)).unwrap().unwrap();
        assert_eq!(*id, format!("g{}", used + 1));
    }
}

#[test]
fn one_bad_piece_is_set_aside_and_its_id_stays_reserved() {
    let mut file = edited(&holding(50), |file| {
        file["pieces"]["g50"]["piece"]["width"] = json!(48);
        file["next_id"] = json!("x");
        file["unfinished"] = json!(7);
    });
    assert_eq!((ids(&file.library).len(), file.findings.problems.len()), (49, 2));
    let aside = readable(&file.findings.aside.unwrap());
    assert_eq!([&aside["pieces"]["g50"]["piece"]["width"], &aside["unfinished"]], [48, 7]);
    assert_eq!(aside["pieces"].as_object().unwrap().len(), 1);
    assert_eq!(file.library.edit(save_new("x"), at(1)).unwrap().as_deref(), Some("g51"));
}

#[test]
fn a_fifty_first_piece_is_set_aside() {
    let file = edited(&holding(50), |file| file["pieces"]["last"] = file["pieces"]["g1"].clone());
    assert_eq!(ids(&file.library).len(), 50);
    assert!(readable(&file.findings.aside.unwrap())["pieces"]["last"].is_object());
}

#[test]
fn thumbs_are_drawn_again() {
    let library = holding(1);
    let file = edited(&library, |file| file["pieces"]["g1"]["thumb"] = json!(dot(1).art));
    assert!(file.library.get("g1") == library.get("g1") && !file.findings.keeps_whole);
    assert_eq!(file.findings.problems, ["piece 1: its thumb is not a picture of it"]);
}

#[test]
fn a_field_that_a_save_would_drop_is_named_and_has_the_file_set_aside() {
    let mut library = holding(1);
    library.upkeep(UnfinishedChange::Leave(piece("Half"), None), at(0));
    for (object, key, cause) in [
        ("/pieces/g1", "extra", "piece 1: key"),
        ("/pieces/g1", "created", "piece 1: \"created\" must be text"),
        ("/pieces/g1/piece", "extra", "piece 1: \"piece\": key"),
        ("/unfinished", "updated", "the Unfinished piece: key"),
        ("/unfinished", "resume", "the Unfinished piece: \"resume\""),
    ] {
        let file = edited(&library, |file| file.pointer_mut(object).unwrap()[key] = json!(5));
        let [problem] = &file.findings.problems[..] else { panic!("{:?}", file.findings) };
        assert!(problem.starts_with(cause) && file.findings.keeps_whole, "{problem}");
        assert!(file.library.count() == 1 && file.library.unfinished() == library.unfinished());
    }
}

#[test]
fn a_repeated_id_or_key_has_the_file_set_aside() {
    let text = holding(2).to_text();
    for (old, new, count) in [(r#""g2""#, r#""g1""#, 1), (r#""next_id""#, r#""pieces""#, 2)] {
        let file = LibraryFile::parse(&text.replace(old, new)).unwrap();
        assert!(file.library.count() == count && file.findings.keeps_whole);
    }
}

#[test]
fn a_full_library_takes_only_overwrites() {
    let mut library = holding(50);
    library.upkeep(UnfinishedChange::Leave(piece("Half"), None), at(0));
    let before = library.clone();
    let over = |id: &str| LibraryChange::Save { id: Some(id.into()), piece: piece("New") };
    for edit in [save_new("x"), LibraryChange::Keep, over("unknown")] {
        assert_eq!(library.edit(edit, at(1)), Err(LibraryRefusal::Full));
    }
    assert_eq!(library, before);
    library.edit(over("g2"), at(5)).unwrap();
    let saved = library.get("g2").unwrap();
    assert_eq!([saved.created.as_str(), saved.updated.as_str()], ["1800000000", "1800000005"]);
    assert_eq!(ids(&library), ids(&before));
}

#[test]
fn keep_rename_discard_and_the_listings_order() {
    let mut library = holding(2);
    library.upkeep(UnfinishedChange::Leave(piece("Half"), None), at(0));
    assert_eq!(library.edit(LibraryChange::Keep, at(9)).unwrap().as_deref(), Some("g3"));
    library.edit(save_new("backdated"), at(5)).unwrap();
    assert_eq!((ids(&library), library.unfinished()), (vec!["g3", "g4", "g2", "g1"], None));

    library.edit(rename("g1", "  "), at(20)).unwrap();
    library.edit(rename("g1", ""), at(30)).unwrap();
    let saved = library.get("g1").unwrap();
    let texts =
        [saved.piece.name().as_str(), saved.piece.description().as_str(), saved.updated.as_str()];
    assert_eq!(texts, ["Untitled", "a b", "1800000020"]);
    for edit in [
        LibraryChange::Keep,
        LibraryChange::Discard,
        LibraryChange::Delete("g9".into()),
        rename("g9", "x"),
    ] {
        assert_eq!(library.edit(edit, at(40)), Err(LibraryRefusal::NoSuchPiece));
    }
}

#[test]
fn an_exported_piece_imports_as_a_new_one() {
    let mut library = LibraryFile::parse(LIBRARY).unwrap().library;
    let piece =
        aphelion_graffiti::Piece::import(&library.get("g6").unwrap().piece.export()).unwrap();
    library.edit(LibraryChange::Save { id: None, piece }, at(0)).unwrap();
    assert_eq!(library.get("g7").unwrap().thumb, library.get("g6").unwrap().thumb);
}

#[test]
fn a_saved_piece_with_no_progress_does_not_take_the_unfinished_slot() {
    let mut library = holding(1);
    let mut leave = |name, resume| {
        library.upkeep(UnfinishedChange::Leave(piece(name), resume), at(0));
        library.unfinished().unwrap().piece.name().as_str().to_owned()
    };
    assert_eq!(leave("Only copy", None), "Only copy");
    assert_eq!(leave("0", None), "Only copy");
    assert_eq!(leave("0", Some(resume("Box", "p", 0))), "Only copy");
    assert_eq!(leave("0", Some(resume("Box", "p", 2))), "0");

    for (map, pid, is_left) in [("Meta", "p", true), ("Box", "q", true), ("Box", "p", false)] {
        library
            .upkeep(UnfinishedChange::DropWork(MapKey::of(map).unwrap(), vec![pid.into()]), at(0));
        assert_eq!(library.unfinished().is_some(), is_left);
    }
}
