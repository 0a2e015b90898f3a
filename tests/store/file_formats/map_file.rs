//! What is read from a map file, and what is written to one.

use aphelion_graffiti::Code;
use aphelion_graffiti::art::GlowKind;
use aphelion_graffiti::server::FileFormat;
use aphelion_graffiti::server::map::{Caps, MapFile, MapKey, Registry, wrong_cached_stacks};
use aphelion_graffiti::server::protocol::Ckey;
use serde_json::{Value, json};

use crate::support::*;

fn parse(file: &Value) -> MapFile {
    MapFile::parse(&file.to_string()).unwrap()
}

fn saved_again(text: &str) -> String {
    let (mut registry, _) = Registry::new(MapFile::parse(text).unwrap(), Caps::default());
    registry.show_all(&world(false), &[], at(0));
    registry.save_now().unwrap().to_text()
}

#[test]
fn the_worked_stack_has_its_hashes_kinds_and_cache() {
    let (a, b) = (art_of([(0, [255, 0, 0, 255], false)]), art_of([(1, [0, 0, 255, 255], true)]));
    assert_eq!(a.art.record().grid, format!("g111{}30", "f0".repeat(68)));
    let (a_hash, b_hash) = ("e55b05bf0b370b66dd504205deb4cf10", "ca64f1a2f4e8e59348819abb04160c95");
    let file = Map::of(&[stored("ada", 1, a), stored("bo", 1, b), stored("bo", 2, dot(1))]).saved();
    assert_eq!([&file["art"][a_hash]["k"], &file["art"][b_hash]["k"]], [0, 1]);
    let keys = json!({format!("{a_hash}|{b_hash}"): ["8dd8c8af1466371a0f4438686b18426e", 2]});
    assert_eq!(file["stacks"], json!({"print": "d81f2bf9f42afe2a5d788148178d2808", "keys": keys}));
}

#[test]
fn a_map_with_nothing_left_is_written_with_empty_lists() {
    let mut map = Map::of(&[stored("ada", 1, dot(1))]);
    map.connect("ada");
    map.registry.clean(spot(1), at(1));
    map.paint("ada", 2, art_of([])).unwrap();
    assert_eq!(
        map.registry.save_now().unwrap().to_text(),
        r#"{"version":2,"art":[],"placements":[],"seen":[],"stacks":{"print":"d81f2bf9f42afe2a5d788148178d2808","keys":[]}}"#
    );
}

#[test]
fn only_checked_text_names_a_file() {
    let key = |name| MapKey::of(name).map(|key| key.as_str().to_owned());
    assert_eq!(
        [key("Ice Box (Old)"), key("../É\0"), key("")],
        [Some("ice_box__old_".into()), Some("_____".into()), None]
    );
    assert!(
        ["Ada", "a-b", "", "../a", "a.", "é"].into_iter().all(|text| Ckey::new(text).is_none())
    );
    assert_eq!(Ckey::of_typed("Mr. T-Bone_99@é"), Ckey::new("mrtbone99@"));
}

#[test]
fn a_version_other_than_1_or_2_is_refused() {
    for text in [r#"{"version":"2"}"#, r#"{"version":3}"#, r#"{"placements":[]}"#] {
        assert_eq!(MapFile::parse(text).unwrap_err().code, Code::WrongVersion);
    }
    assert_eq!(MapFile::parse("[]").unwrap_err().code, Code::NotObject);
    assert!(MapFile::parse("{}").unwrap().findings.problems.is_empty());
}

#[test]
fn a_bad_placement_is_named_and_set_aside_with_its_art() {
    let bad = || stored("bo", 2, dot(2));
    for (entry, cause) in [
        (bad().with("art", "0".repeat(32)), "\"art\" must be"),
        (bad().with("half", 3), "\"half\" must be 0, 1 or 2"),
        (bad().with("miss", -1), "\"miss\""),
        (bad().with("miss", Value::Null), "\"miss\""),
        (bad().with("at", 1_793_000_001), "\"at\" must be text"),
        (bad().with("who", Value::Null), "\"who\""),
        (bad().with("ckey", "Ada"), "\"ckey\""),
        (bad().with("anchor/kind", "template"), "templates"),
        (bad().with("anchor/surface", Value::Null), "\"surface\""),
        (bad().with("anchor/x", 1e39), "\"x\" must be a number"),
        (bad().with("anchor", "here"), "\"anchor\""),
    ] {
        let file = parse(&map_json(&[stored("ada", 1, dot(1)), entry.clone()]));
        let [problem] = &file.findings.problems[..] else { panic!("{:?}", file.findings) };
        assert!(problem.starts_with("placement 2: ") && problem.contains(cause), "{problem}");
        assert_eq!(file.placements.len(), 1);
        let aside = readable(&file.findings.aside.unwrap());
        assert_eq!(aside["placements"], json!([entry.0]));
        assert_eq!(aside["art"].get(dot(2).hash.to_string()).is_some(), !cause.contains("\"art\""));
    }
}

#[test]
fn art_is_checked_whatever_its_k_says() {
    let key = dot(1).hash.to_string();
    let mut file = map_json(&[stored("ada", 1, dot(1))]);
    file["art"][&key]["k"] = json!(2);
    let read = parse(&file);
    assert_eq!(
        (read.placements[0].art.k, read.findings.problems.len(), read.findings.aside),
        (GlowKind::None, 1, None)
    );
    for (field, value) in [("grid", json!("g1")), ("pal", json!("#123456ff")), ("w", json!(64))] {
        let mut file = file.clone();
        file["art"][&key][field] = value;
        let read = parse(&file);
        assert!(read.placements.is_empty());
        assert_eq!(readable(&read.findings.aside.unwrap())["art"], file["art"]);
    }
}

#[test]
fn a_section_of_the_wrong_kind_sets_the_whole_file_aside() {
    let mut file = map_json(&[stored("ada", 1, dot(1))]);
    file["placements"] = json!("gone");
    assert!(parse(&file).findings.keeps_whole);
}

#[test]
fn a_wall_flag_stands_for_a_surface_that_is_absent() {
    let old = |wall: Value| {
        stored("ada", 1, dot(1)).with("anchor/surface", Value::Null).with("anchor/wall", wall)
    };
    let entries = [
        old(json!(1)),
        old(json!(false)),
        old(json!(1)).with("anchor/surface", "window"),
        old(json!(2)),
    ];
    let read = parse(&map_json(&entries)).placements.into_iter();
    let surfaces: Vec<_> =
        read.map(|placement| json!(placement.anchor)["surface"].clone()).collect();
    assert_eq!(surfaces, ["wall", "floor", "window"]);
}

#[test]
fn only_exact_repeats_are_dropped() {
    let one = || stored("ada", 1, dot(1));
    let entries = [one(), one().with("name", "Dot").with("miss", 0.5), one().with("miss", 1)];
    let file = parse(&map_json(&entries));
    assert_eq!((file.placements.len(), file.findings.aside), (2, None));
    assert!(!file.findings.keeps_whole);
}

#[test]
fn another_kinds_anchor_is_kept_whole_and_old_control_escapes_are_read() {
    let text = map_json(&[stored("ada", 1, dot(1)).with("anchor", "?")]).to_string();
    let text = text.replace(r#""?""#, r#"{"z":[1,{"é":0.5}],"wall":1,"kind":"reserved"}"#);
    let saved = saved_again(&text.replace("Someone", r"<A\udc01>"));
    assert!(
        saved.contains(r#""anchor":{"z":[1,{"\u00e9":0.5}],"kind":"reserved","surface":"wall"}"#)
    );
    assert_eq!(readable(&saved)["placements"][0]["who"], "&lt;A&gt;");
}

#[test]
fn the_stack_cache_is_rebuilt_not_believed() {
    let clean =
        saved_again(&map_json(&[stored("ada", 1, dot(1)), stored("bo", 1, dot(2))]).to_string());
    let poisoned = clean.replace(r#"",0]"#, r#"",1]"#);
    let wrong = |text: &str| wrong_cached_stacks(text, &MapFile::parse(text).unwrap());
    assert_eq!([wrong(&clean), wrong(&poisoned)], [0, 1]);
    assert_eq!(saved_again(&poisoned), clean);
}

/// Whatever a file has in place of one of its values, reading it does not panic, and what is
/// written can be read again with nothing wrong.
#[test]
fn a_file_with_any_value_replaced_loads_or_is_refused() {
    let clean = map_json(&[stored("ada", 1, dot(1)), stored("bo", 1, dot(2))]).to_string();
    let junk =
        ["null", "[]", "{\"a\":1}", "-1e30", "1e39", "0.5", "\"\"", "\"\\udc02\"", "[[[0]]]"];
    let mut loaded = 0;
    for (at, _) in clean.match_indices("\":") {
        let mut values = serde_json::Deserializer::from_str(&clean[at + 2..]).into_iter::<Value>();
        values.next();
        for junk in junk {
            let text = [&clean[..at + 2], junk, &clean[at + 2 + values.byte_offset()..]].concat();
            let Ok(file) = MapFile::parse(&text) else { continue };
            file.findings.aside.as_deref().map(readable);
            assert!(parse(&readable(&saved_again(&text))).findings.problems.is_empty(), "{text}");
            loaded += 1;
        }
    }
    assert!(loaded > 300, "{loaded}");
}

#[test]
fn a_repeated_section_has_the_file_set_aside() {
    let text = map_json(&[stored("ada", 1, dot(1))]).to_string();
    let file = MapFile::parse(&text.replace(r#""seen":{}"#, r#""placements":[]"#)).unwrap();
    assert!(file.findings.keeps_whole && file.findings.problems[0].contains("twice"));
}

#[test]
fn a_huge_placement_or_heap_of_damage_has_the_whole_file_set_aside() {
    let ada = || stored("ada", 1, dot(1));
    let (huge, bad) =
        (ada().with("pid", "p".repeat(1 << 16)), ada().with("ckey", "A".repeat(60_000)));
    for rest in [vec![huge], vec![bad; 20]] {
        let file = parse(&map_json(&[vec![ada()], rest].concat()));
        assert!(file.placements.len() == 1 && file.findings.keeps_whole);
        assert_eq!(file.findings.aside, None);
    }
}

#[test]
fn a_full_map_of_either_version_is_clean() {
    for version in [1, 2] {
        let owners = Vec::from_iter((0..4000).map(|number| format!("p{number}")));
        let entry = |(number, owner): (usize, &String)| {
            let entry = stored(owner, 1, dot(1));
            match (number % 2, version) {
                (0, _) => entry.with(
                    "anchor",
                    json!({"kind": "reserved", "owner": [1, {"a": []}], "surface": "wall"}),
                ),
                (_, 1) => entry.with("title", "Dot").with("desc", ",[{".repeat(66)),
                _ => entry,
            }
        };
        let mut file = map_json(&Vec::from_iter(owners.iter().enumerate().map(entry)));
        file["version"] = json!(version);
        file["seen"] = Value::from_iter(owners.iter().map(|owner| (owner, "1793000000")));
        let MapFile { placements, seen, findings, .. } = parse(&file);
        assert_eq!((placements.len(), seen.len()), (4000, 4000));
        assert!(findings.problems.is_empty() && !findings.keeps_whole, "{findings:?}");
    }
}
