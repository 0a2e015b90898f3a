//! The Graffiti Manager's rows, and its deletes on the running map.

use aphelion_graffiti::json;
use aphelion_graffiti::server::library::Libraries;
use aphelion_graffiti::server::map::{Caps, PaintRefusal, Registry};
use aphelion_graffiti::server::moderation::{self, Deletion, Query, RowState, Sort};
use aphelion_graffiti::server::{GraffitiRequest, Purge};
use serde_json::json;

use crate::server::*;
use crate::support::*;

fn listed(query: &mut Query, map: &Map) -> Vec<String> {
    query.page(&map.registry, &map.world).rows.iter().map(|row| row.pid.to_string()).collect()
}

/// A library whose Unfinished piece resumes on this placement.
#[test]
fn a_page_is_the_windows_data() {
    let map = Map::of(&[stored("ada", 3, dot(1)).with("who", "A&B")]);
    let mut query = Query::default();
    query.search("a&");
    let art = json::to_string(&dot(1).art).replace('}', r#","k":0}"#);
    assert_eq!(
        json::to_string(&query.page(&map.registry, &map.world)),
        format!(
            r#"{{"rows":[{{"pid":"ada-3","ckey":"ada","who":"A&amp;B","area":"{AREA}","x":3,"y":1,"z":5,"at":"1700000000","state":"shown","art":{art}}}],"total":1,"search":"a&amp;","sort":"date","page":1,"pageSize":24}}"#
        )
    );
}

#[test]
fn a_row_with_no_tile_says_what_its_anchor_does() {
    let foreign = json!({"kind": "reserved", "surface": "wall"});
    let lost = stored("ada", 900, dot(1)).with("anchor/z", 2).with("pid", "wide");
    let file = map_json(&[stored("ada", 1, dot(1)).with("anchor", foreign), lost]);
    let mut map = Map::load(&file, Caps::default(), world(true));
    map.paint_half("ada", 4, dot(1), "wide", aphelion_graffiti::server::map::Half::Right).unwrap();
    let rows = Query::default().page(&map.registry, &map.world).rows;
    assert_eq!(
        rows.iter().map(|row| (row.area.as_deref(), row.x, row.z, row.state)).collect::<Vec<_>>(),
        [
            (Some(AREA), Some(4.0), 5, RowState::RoundOnly),
            (Some(AREA), Some(900.0), 7, RowState::Dormant),
            (None, None, 0, RowState::Dormant),
        ]
    );
    let jump = |pid: &str| moderation::jump_target(&map.registry, &map.world, &pid.into());
    assert_eq!([jump("wide"), jump("ada-1")], [Some(tile(4)), None]);
}

#[test]
fn rows_sort_by_date_ckey_or_area_and_search_matches_decoded_text() {
    let in_area = |owner, x, area: &str| stored(owner, x, dot(1)).with("anchor/area", area);
    let map = Map::of(&[
        in_area("bob", 1, "/area/B").with("at", "1700000005").with("who", "ZOË & Co"),
        in_area("bo", 2, "/area/a/b"),
        in_area("bob", 3, "/area/a"),
    ]);
    let mut query = Query::default();
    for (sort, order) in [
        (Sort::Date, ["bob-1", "bob-3", "bo-2"]),
        (Sort::Ckey, ["bo-2", "bob-1", "bob-3"]),
        (Sort::Area, ["bob-3", "bo-2", "bob-1"]),
    ] {
        query.sort(sort);
        assert_eq!(listed(&mut query, &map), order);
    }
    for (search, found) in [("BOB", 2), ("zoë & c", 1), ("amp", 0), ("", 3)] {
        query.search(search);
        assert_eq!(listed(&mut query, &map).len(), found, "{search}");
    }
}

#[test]
fn pages_cover_every_row_once_and_are_clamped() {
    let mut query = Query::default();
    let map = Map::of(&(1..=73).map(|x| stored("ada", x, dot(1))).collect::<Vec<_>>());
    let pages = (1..=4).flat_map(|page| (query.turn_to(page), listed(&mut query, &map)).1);
    assert!(pages.eq((1..=73).rev().map(|x| format!("ada-{x}"))));

    let fewer = Map::of(&(1..=25).map(|x| stored("ada", x, dot(1))).collect::<Vec<_>>());
    query.turn_to(9);
    assert_eq!(listed(&mut query, &fewer), ["ada-1"]);
    assert_eq!(query.page(&map.registry, &map.world).page, 2);
    query.search("nobody");
    let page = query.page(&map.registry, &map.world);
    assert_eq!((page.page, page.total, page.rows.len()), (1, 0, 0));
}

#[test]
fn an_act_with_bad_params_deletes_nothing() {
    let act = |action, params: serde_json::Value| {
        Deletion::from_act(action, &json::parse(&params.to_string()).unwrap())
    };
    for pids in [json!([]), json!(vec!["p"; 25]), json!(["p", 1]), json!("p")] {
        assert_eq!(act("delete", json!({"pids": pids})), None);
    }
    assert_eq!(
        act("delete", json!({"pids": vec!["p"; 24]})),
        Some(Deletion::Pieces(vec!["p".into(); 24]))
    );
    assert_eq!(act("deleteCkeyAll", json!({"ckey": "../ "})), None);
    assert_eq!(
        act("deleteCkeyAll", json!({"ckey": "A da!"})),
        Some(Deletion::AccountEverywhere(ckey("ada")))
    );
    assert_eq!(
        act("deleteCkeyMap", json!({"ckey": "bo"})),
        Some(Deletion::AccountOnMap(ckey("bo")))
    );
    let plain = ["clearMap", "clearAll", "refresh"].map(|action| act(action, json!({})));
    assert_eq!(plain, [Some(Deletion::Map), Some(Deletion::AllMaps), None]);
}

#[test]
fn deleting_a_piece_keeps_the_stacks_order_and_discards_an_offline_owners_unfinished_one() {
    let stack = [stored("bo", 1, dot(1)), stored("ada", 1, dot(2)), stored("cy", 1, dot(3))];
    let folder = Folder::with(&[
        (MAP_FILE, &map_json(&stack).to_string()),
        (ADA, &resuming(MAP_NAME, "ada-1")),
    ]);
    let mut server = Server::start(&folder);
    assert_eq!(
        server.delete(Deletion::Pieces(vec!["ada-1".into(), "unknown".into(), "ada-1".into()])),
        1
    );
    assert_eq!(server.map.stacked(1), ["bo-1", "cy-1"]);
    let library = folder.json(ADA);
    assert!(library["unfinished"].is_null() && library["pieces"]["g1"].is_object());
    assert_eq!(
        (server.libraries.count(), server.map.registry.save_deadline()),
        (0, Some(at(60).game))
    );
}

#[test]
fn nothing_is_deleted_before_the_load_and_a_custom_map_has_no_files_of_its_own() {
    let mut libraries = Libraries::default();
    let mut delete = |deletion, registry: &mut Registry| {
        let mut requests = Vec::new();
        let result = moderation::delete(
            &deletion,
            &facts(true),
            registry,
            &mut libraries,
            &mut requests,
            at(0),
        );
        assert!(libraries.take_requests().is_empty());
        result.map(|_| requests)
    };
    assert_eq!(
        delete(Deletion::AllMaps, &mut Registry::default()).unwrap_err(),
        PaintRefusal::Loading
    );
    let mut registry = Map::load(&json!({}), Caps::default(), world(true)).registry;
    registry.stop_saving();
    assert!(matches!(
        delete(Deletion::Map, &mut registry).unwrap()[..],
        [GraffitiRequest::Discard(_)]
    ));
    let requests = delete(Deletion::AllMaps, &mut registry).unwrap();
    assert!(matches!(
        requests[..],
        [_, GraffitiRequest::Purge(Purge { account: None, map: None })]
    ));
}
