//! `check`, `upgrade`, `sheets` and `render`, on maps, libraries and data folders.

use std::collections::BTreeMap;
use std::io::Cursor;

use aphelion_graffiti::Code;
use aphelion_graffiti::store::DataFolder;
use serde_json::{Value, json};

use crate::MAP;
use crate::server::*;
use crate::support::*;

#[test]
fn upgrade_gives_current_files_back_byte_for_byte_however_they_were_saved() {
    for clean in [MAP, LIBRARY] {
        let spaced =
            clean.replace("\":", "\": ").replace(",\"", ",\r\n\t\"").replace("\\u00eb", "ë");
        let utf16 = format!("\u{feff}{spaced}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let flags = clean
            .replace(r#""glow":1"#, r#""glow":true"#)
            .replace(r#""half":0"#, r#""half":false"#);
        let escaped = clean.replace('/', "\\/").replace("\"#795b92\"", "\"#795B92FF\"");
        for bytes in [
            clean.into(),
            format!("\u{feff}{spaced}\n").into_bytes(),
            utf16,
            flags.into(),
            escaped.into(),
        ] {
            let folder = Folder::with(&[]);
            folder.write("any-name", bytes);
            let (status, _, errors) = folder.run("upgrade any-name");
            assert!(
                status == 0 && errors.contains("must be stopped") && errors.lines().count() == 1,
                "{errors}"
            );
            assert!(folder.read("any-name") == clean && folder.read("any-name.bak") == clean);
        }
    }
}

#[test]
fn upgrade_turns_version_1_into_2_and_never_changes_a_miss() {
    let current = MAP.replacen(r#""miss":0"#, r#""miss":19"#, 1);
    let mut old = current[..current.find(r#","stacks""#).unwrap()].to_owned() + "}";
    for (new, former) in [
        (r#""version":2"#, r#""version":1"#),
        (r#""surface":"wall""#, r#""wall":1"#),
        (r#""at":"#, r#""name":"Dot","description":"","at":"#),
        (r#","k":0"#, ""),
        (r#","k":2"#, ""),
    ] {
        assert!(old.contains(new));
        old = old.replace(new, former);
    }
    let folder = Folder::with(&[(MAP_FILE, &old)]);
    assert_eq!(folder.run("upgrade maps/box.json").1, "maps/box.json: saved as a version 2 map\n");
    assert_eq!(folder.read(MAP_FILE), current);
}

#[test]
fn upgrade_leaves_what_it_cannot_load() {
    let newer = MAP.replace(r#""version":2"#, r#""version":3"#);
    for (text, cause) in [
        (&*newer, "version must be"),
        (&MAP[..35_000], "not valid JSON"),
        (&piece("A").export(), "a piece"),
    ] {
        let folder = Folder::with(&[("a.json", text)]);
        let (status, _, errors) = folder.run("upgrade a.json");
        assert!(status == 1 && errors.contains(cause), "{errors}");
        assert_eq!((folder.names().len(), folder.read("a.json")), (1, text.into()));
    }
    assert!(Folder::with(&[]).run("upgrade absent.json").2.contains("No such file"));
}

#[test]
fn sheets_draws_the_expected_files_reuses_them_and_deletes_nothing() {
    let expected: BTreeMap<String, Vec<String>> =
        serde_json::from_str(include_str!("../data/map.sheets.json")).unwrap();
    let folder = Folder::with(&[("map.json", MAP), ("out/mine.txt", "")]);
    assert_eq!(
        folder.run("sheets map.json --out out").1,
        "out: 10 pictures in 2 sheets: 2 written, 0 reused\n"
    );
    assert!(folder.run("sheets map.json --out out").1.ends_with("0 written, 2 reused\n"));
    folder.run("sheets map.json --out again");
    let files = folder.files();
    assert_eq!(files.len(), 6);
    for (name, keys) in expected {
        let file = &files[&format!("out/{name}")];
        let states = dmi::icon::Icon::load(Cursor::new(file)).unwrap().states.into_iter();
        assert_eq!(
            Vec::from_iter(states.map(|state| state.name).filter(|name| name.len() == 32)),
            keys
        );
        assert_eq!(*file, files[&format!("again/{name}")]);
    }
    folder.write("library.json", LIBRARY);
    assert!(folder.run("sheets library.json --out out").2.contains("a library file, not a map"));
}

#[test]
fn check_sums_up_a_clean_folder_and_writes_nothing() {
    let folder =
        Folder::with(&[(MAP_FILE, MAP), (ADA, LIBRARY), ("maps/box.json.aside-1", "junk")]);
    let expected = "./maps/box.json.aside-1: set aside by an earlier save\n\
        ./maps/box.json: ok: version 2 map, 60 placements by 40 accounts, 30 arts (19 KiB)\n\
        .: ok: 1 map, 1 library holding 6 pieces, 0 sheets\n";
    assert_eq!(folder.run("check ."), (0, expected.into(), String::new()));
    assert!(!folder.path("graffiti.lock").exists());
    assert_eq!(
        folder.run("check library/a/ada.json").1,
        "library/a/ada.json: ok: library, 6 pieces\n"
    );
    assert!(folder.run("check maps").2.contains("not a graffiti data folder"));
}

#[test]
fn check_notes_anchors_of_a_kind_that_nothing_shows() {
    let of_kind = |x, kind| stored("ada", x, dot(1)).with("anchor/kind", kind);
    let map =
        map_json(&[of_kind(1, "station"), of_kind(2, "Station\x1b"), of_kind(3, "Station\x1b")]);
    let folder = Folder::with(&[(MAP_FILE, &map.to_string())]);
    for command in ["check .", "check maps/box.json"] {
        let (status, out, _) = folder.run(command);
        assert!(
            status == 0 && out.contains(r#""Station\u{1b}" keeps 2 placements dormant"#),
            "{out}"
        );
    }
    let report = readable(&folder.run("check . --json").1);
    assert_eq!(report["files"][0]["notes"].as_array().unwrap().len(), 1);
}

#[test]
fn check_finds_a_torn_sheet() {
    let folder = Folder::with(&[(MAP_FILE, MAP)]);
    folder.run("sheets maps/box.json --out sheets/box");
    let (name, whole) = folder.files().pop_last().unwrap();
    assert_eq!(folder.run(&format!("check {name}")).1, format!("{name}: ok: sheet, 6 pictures\n"));
    folder.write(&name, &whole[..whole.len() - 99]);
    let (status, out, errors) = folder.run("check .");
    assert!(status == 1 && out.ends_with("2 sheets\n") && errors.contains(&name), "{errors}");
}

#[test]
fn a_server_and_upgrade_both_keep_the_file_or_backup_that_was_past_the_caps() {
    let text = map_json(&Vec::from_iter((0..4001).map(|x| stored("ada", x, dot(1))))).to_string();
    for name in [MAP_FILE, "maps/box.json.bak"] {
        let [upgraded, served] = [(); 2].map(|()| Folder::with(&[(name, &text)]));
        assert!(upgraded.run("upgrade maps/box.json").2.contains("evicts 1 of its placements"));
        let mut server = Server::start(&served);
        assert_eq!([(); 2].map(|()| server.save().unwrap().len()), [1, 0]);
        for folder in [upgraded, served] {
            assert_eq!(folder.json(MAP_FILE)["placements"][0]["pid"], "ada-1");
            assert!(folder.read("maps/box.json.aside-1") == text && folder.names().len() == 3);
        }
    }
}

#[test]
fn check_reads_the_backup_of_a_file_that_loads() {
    let sidecar = r#"{"character1":{"hair":null}}"#;
    for (name, text, damaged) in [
        (MAP_FILE, MAP, MAP.replacen(r#""half":0"#, r#""half":7"#, 1)),
        (ADA, LIBRARY, LIBRARY.replacen(r#""width":32"#, r#""width":33"#, 1)),
        ("custom_sprites.json", sidecar, sidecar.replace("null", "7")),
    ] {
        let (backup, older) = (format!("{name}.bak"), format!("{text}\n"));
        for (kept, status) in [(text, 0), (&older, 0), ("[]", 0), (&text[..20], 1), (&damaged, 1)] {
            let folder = Folder::with(&[(name, text), (&backup, kept)]);
            let (found, _, errors) = folder.run(&format!("check {name}"));
            assert_eq!((found, errors.contains(&backup)), (status, status == 1), "{errors}");
        }
    }
}

#[test]
fn check_names_every_problem_for_people_and_as_json() {
    let mut crowded =
        Vec::from_iter((1..=6).map(|number| stored(&format!("p{number}"), 1, dot(number))));
    crowded.push(stored("ada", 2, dot(1)).with("ckey", "\u{1b}[2J"));
    let folder = Folder::with(&[
        (MAP_FILE, &map_json(&crowded).to_string()),
        ("maps/lost.json.bak", MAP),
        ("maps/new\u{1b}.json", r#"{"version":3}"#),
        (ADA, &LIBRARY.replacen(r#""width":32"#, r#""width":48"#, 1)),
    ]);
    let (status, out, errors) = folder.run("check .");
    assert!(
        status == 1
            && out.ends_with(".: 5 problems: 3 maps, 1 library holding 5 pieces, 0 sheets\n"),
        "{out}"
    );
    let causes = [
        "placement 7: \"ckey\"",
        "the wall at 1,1,1 has more than 5 pieces: p6's",
        "its backup was loaded",
        "version must be",
        "piece 1: the width",
    ];
    assert!(errors.lines().zip(causes).all(|(line, cause)| line.contains(cause)), "{errors}");
    assert!(!(out + &errors).contains('\u{1b}'));

    let (status, out, errors) = folder.run("check . --json");
    let report: Value = serde_json::from_str(&out).unwrap();
    assert_eq!((status, &report["ok"], errors.as_str()), (1, &json!(false), ""));
    let problem = "./library/a/ada.json: piece 1: the width must be the number 32 or 64";
    let contents = json!({"pieces": 5, "unfinished": false});
    assert_eq!(
        report["files"][3],
        json!({"path": "./library/a/ada.json", "kind": "library", "contents": contents, "problems": [problem]})
    );
}

/// The width and pixels of the contact sheet of `text`.
fn contact_sheet(text: &str) -> (usize, Vec<[u8; 3]>) {
    let folder = Folder::with(&[("in.json", text)]);
    assert_eq!(folder.run("render in.json -o out.png"), (0, String::new(), String::new()));
    let mut reader = png::Decoder::new(Cursor::new(folder.files().remove("out.png").unwrap()))
        .read_info()
        .unwrap();
    let mut rgb = vec![0; reader.output_buffer_size().unwrap()];
    (reader.next_frame(&mut rgb).unwrap().width as usize, rgb.as_chunks().0.to_vec())
}

#[test]
fn render_shows_every_placement_even_a_covered_one_and_labels_it() {
    let stack = Vec::from_iter((1..=7).map(|number| stored("ada", 1, dot(number))));
    let (_, pixels) = contact_sheet(&map_json(&stack).to_string());
    assert!((1..=7).all(|red| pixels.iter().filter(|&&pixel| pixel == [red, 0, 7]).count() == 16));

    let one = || stored("ada", 1, dot(1));
    let (width, plain) = contact_sheet(&map_json(&[one()]).to_string());
    let long = "x".repeat(99);
    for (field, value) in [
        ("ckey", json!(long)),
        ("who", json!("Zoë 🙂")),
        ("anchor/x", json!(2)),
        ("at", json!("1700000060")),
    ] {
        let (_, labelled) = contact_sheet(&map_json(&[one().with(field, value)]).to_string());
        let art = ..width * (8 + 128);
        assert!(labelled[art] == plain[art] && labelled != plain, "{field}");
    }
}

#[test]
fn render_shows_a_library_and_refuses_what_it_cannot_draw() {
    let (_, pixels) = contact_sheet(LIBRARY);
    assert!(pixels.contains(&[0x79, 0x5b, 0x92]) && pixels.contains(&[0x2a, 0xcb, 0xfb]));
    let folder = Folder::with(&[(MAP_FILE, "{}"), (ADA, LIBRARY)]);
    assert!(folder.run("render maps/box.json -o out.png").2.contains("no paint"));
    assert!(
        folder
            .run("render library/a/ada.json -o library/a/ada.json")
            .2
            .contains("the library itself")
    );
    assert!(folder.run("flatten library/a/ada.json").2.contains("a library file, not a piece"));
}

#[test]
fn commands_finish_when_nothing_reads_their_errors() {
    let map = map_json(&[stored("ada", 1, dot(1)), stored("bo", 2, dot(2)).with("half", 3)]);
    let folder = Folder::with(&[(MAP_FILE, &map.to_string()), ("maps/torn.json", "{")]);
    for (line, status) in [
        ("flatten missing.json", 1),
        ("check .", 1),
        ("upgrade maps/box.json", 0),
        ("purge ada --data .", 1),
        ("purge ada --data . --yes", 1),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_graffiti"));
        command.args(line.split(' ')).current_dir(folder.root()).stderr(writer);
        assert_eq!(command.output().unwrap().status.code(), Some(status), "{line}");
    }
    assert!(!folder.read(MAP_FILE).contains("ada"));
}

#[test]
fn a_map_whose_placements_key_is_damaged_keeps_its_art() {
    let damaged = MAP.replace("\"placements\"", "\"placement\"");
    let folder = Folder::with(&[(MAP_FILE, &damaged)]);
    for line in ["check .", "purge painter0 --data . --yes"] {
        let (status, _, errors) = folder.run(line);
        assert!(status == 1 && errors.contains("\"placements\" is missing"), "{errors}");
    }
    assert_eq!(folder.run("upgrade maps/box.json").0, 0);
    assert!(folder.read("maps/box.json.aside-1") == damaged);
}

#[test]
fn a_folder_has_one_writer_at_a_time() {
    let folder = Folder::with(&[(MAP_FILE, MAP), (ADA, LIBRARY)]);
    let server = Server::start(&folder);
    assert_eq!(DataFolder::open(folder.root()).err().unwrap().code, Code::InUse);
    let commands = [
        "upgrade maps/box.json",
        "upgrade library/a/ada.json",
        "purge ada --data . --yes",
        "sheets maps/box.json --out sheets/box",
    ];
    for command in commands {
        let (status, _, errors) = folder.run(command);
        assert!(
            status == 1 && errors.contains("another command is using this data folder"),
            "{errors}"
        );
    }
    assert_eq!((folder.run("check .").0, folder.names().len()), (0, 2));
    drop(server);
    assert!(commands.into_iter().all(|command| folder.run(command).0 == 0));
}
