//! A data folder with the account `evelyn` in every kind of file, and checks that she is gone.

use aphelion_graffiti::server::map::{Caps, MapKey, Offline};
use aphelion_graffiti::server::{GraffitiReply, GraffitiRequest};
use aphelion_graffiti::store::DataFolder;
use serde_json::json;

use crate::server::*;
use crate::support::*;

pub const META: &str = "maps/meta.json";
pub const EVE: &str = "library/e/evelyn.json";
/// The art that only evelyn uses.
pub const HERS: usize = 66;

pub fn shared_map() -> String {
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

/// Gives the other map a backup, a set-aside file and sheets.
fn play_a_round_on_meta(folder: &Folder) {
    let mut store = DataFolder::open(folder.root()).unwrap();
    let load = GraffitiRequest::LoadMap(MapKey::of("meta").unwrap(), Caps::default());
    let Some(GraffitiReply::MapLoaded(mut registry, Ok(_))) = store.perform(load) else { panic!() };
    registry.show_all(&Offline, &[], at(0));
    let saved = store.perform(GraffitiRequest::SaveMap(registry.final_save().unwrap()));
    assert!(matches!(saved, Some(GraffitiReply::MapSaved(Ok(_)))));
    let drawn = store.perform(GraffitiRequest::DrawSheets(registry.stacks()));
    assert!(matches!(drawn, Some(GraffitiReply::SheetsDrawn(Ok(_)))));
}

/// A folder with evelyn in every kind of file, and the server that has been running on it.
pub fn lived_in() -> (Folder, Server) {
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
    play_a_round_on_meta(&folder);
    folder.write("maps/meta.json.new", &map[..900]);
    let mut server = Server::start(&folder);
    server.draw_sheets();
    (folder, server)
}

/// The files that hold her ckey, or in text or in pixels the colour that only she uses.
pub fn traces(folder: &Folder) -> Vec<String> {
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

pub fn assert_only_hers_went(folder: &Folder) {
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
