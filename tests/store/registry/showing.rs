//! Anchors, dormancy, stacks and when the map is saved.

use aphelion_graffiti::art::GlowKind;
use aphelion_graffiti::server::FileFormat;
use aphelion_graffiti::server::map::{Caps, MapFile, Registry, Turf};
use aphelion_graffiti::server::protocol::{Ground, Pane, Spot, Surface, Tile};
use serde_json::json;

use crate::support::*;

const RED: [u8; 4] = [255, 0, 0, 255];

fn condo(owner: &str, x: i32, space: &str) -> Stored {
    let anchor = json!({"kind": "reserved", "owner": space, "x": x, "surface": "wall"});
    stored(owner, x, dot(x as usize)).with("anchor", anchor).with("miss", 3)
}

#[test]
fn misses_count_up_reset_and_drop_at_twenty() {
    let missing = |x, miss| stored("ada", x, dot(1)).with("miss", miss);
    let mut map = Map::of(&[missing(901, 18), missing(902, 19), missing(1, 7)]);
    assert_eq!(map.standing(), [(false, 19), (true, 0)]);
    assert_eq!(map.registry.save_deadline(), Some(at(60).game));
    assert_eq!(map.saved()["placements"][0]["miss"], 19);
    assert_eq!(Map::of(&[missing(1, 0)]).registry.save_deadline(), None);
}

#[test]
fn a_station_anchor_needs_its_level_area_surface_and_the_static_station() {
    let mut world = world(false);
    world.set_turf(tile(2), turf(Ground::Floor));
    world.set_turf(tile(3), Turf { station_area: false, ..turf(Ground::Wall) });
    world.add_template(tile(4), 9, 9);
    world.add_template(tile(4), 2, 1);
    world.set_turf(Tile { z: 7, ..tile(1) }, turf(Ground::Wall));
    let on = |x| stored("ada", x, dot(1));
    let cases = [
        (on(1).with("half", 2), true),
        (on(2).with("half", 1), false),
        (on(3), false),
        (on(4), false),
        (on(5), false),
        (on(6), true),
        (on(1).with("anchor/z", 2), true),
        (on(1).with("anchor/z", 3), false),
        (on(1).with("anchor/z", 0), false),
        (on(1).with("anchor/z", 1.5), false),
        (on(1).with("anchor/area", "/area/station/bar/back"), false),
    ];
    let (placements, shows): (Vec<_>, Vec<_>) = cases.into_iter().unzip();
    let map = Map::load(&map_json(&placements), Caps::default(), world);
    assert_eq!(
        map.standing(),
        Vec::from_iter(shows.into_iter().map(|shows| (shows, u16::from(!shows))))
    );
}

#[test]
fn a_turfs_surface_is_the_first_that_matches() {
    for (ground, pane, surface) in [
        (Ground::Wall, Some(Pane::Fastened), Some(Surface::Wall)),
        (Ground::Groundless, Some(Pane::Fastened), None),
        (Ground::Other, Some(Pane::Fastened), Some(Surface::Window)),
        (Ground::Floor, Some(Pane::Loose), None),
        (Ground::Floor, None, Some(Surface::Floor)),
        (Ground::Other, None, None),
    ] {
        assert_eq!(Turf { pane, ..turf(ground) }.surface(), surface);
    }
}

#[test]
fn a_floors_graffiti_stays_under_a_windows() {
    let mut map = Map::of(&[]);
    map.world.set_turf(tile(1), turf(Ground::Floor));
    map.paint("ada", 1, dot(1)).unwrap();
    map.world.set_turf(tile(1), Turf { pane: Some(Pane::Fastened), ..turf(Ground::Floor) });
    map.paint("bo", 1, dot(2)).unwrap();
    map.registry.clean(Spot { tile: tile(1), surface: Surface::Window }, at(9));
    assert_eq!(map.pids(), ["ada-1"]);
}

#[test]
fn an_anchor_of_an_unknown_kind_stays_whole_and_dormant_without_a_miss() {
    let placements = [condo("ada", 1, "flat"), condo("ada", 2, "loft"), stored("bo", 1, dot(9))];
    let mut map = Map::of(&placements);
    let standing = vec![(false, 3), (false, 3), (true, 0)];
    assert_eq!((map.standing(), map.registry.save_deadline()), (standing.clone(), None));
    map.connect("ada");
    assert_eq!(map.standing(), standing);
    assert_eq!(map.saved()["placements"][0], placements[0].0);
}

#[test]
fn a_dormant_placement_shows_on_top_when_its_owner_connects_and_keeps_its_misses() {
    let missing = |x| stored("ada", x, dot(1)).with("miss", 2);
    let mut map = Map::of(&[missing(901), missing(902)]);
    map.world.set_turf(tile(901), turf(Ground::Wall));
    map.world.set_turf(tile(902), turf(Ground::Wall));
    map.paint("bo", 901, dot(9)).unwrap();
    map.registry.take_changed();
    map.connect("ada");
    assert_eq!(map.stacked(901), ["bo-901", "ada-901"]);
    assert_eq!(map.saved()["placements"][0]["miss"], 3);
    assert_eq!(map.registry.take_changed(), [spot(901), spot(902)].into());
}

#[test]
fn dormant_placements_wake_best_ranked_first() {
    let missing = |pid| stored("ada", 901, dot(1)).with("pid", pid);
    let mut map = Map::of(&[missing("old"), missing("new")]);
    map.world.set_turf(tile(901), turf(Ground::Wall));
    map.connect("ada");
    assert_eq!(map.stacked(901), ["new", "old"]);
}

#[test]
fn a_sixth_piece_stays_dormant_until_the_tile_is_washed() {
    let mut placements: Vec<_> = (1..=6).map(|n| stored(&format!("p{n}"), 1, dot(n))).collect();
    placements.push(stored("ada", 1, dot(1)).with("anchor/area", "/area/later"));
    let mut map = Map::of(&placements);
    map.world.set_turf(tile(1), Turf { area: "/area/later".into(), ..turf(Ground::Wall) });
    map.connect("ada");
    assert_eq!(map.stacked(1), ["p1-1", "p2-1", "p3-1", "p4-1", "p5-1"]);
    assert_eq!(map.saved()["placements"].as_array().unwrap().len(), 7);
    assert_eq!(map.registry.clean(spot(1), at(1)).len(), 7);
    assert_eq!(map.registry.usage(), Default::default());
}

#[test]
fn the_display_budget_goes_to_the_best_ranked_with_the_connected_first() {
    let placements = [stored("ada", 1, dot(1)), stored("bo", 2, dot(2)), stored("bo", 3, dot(1))];
    let file = MapFile::parse(&map_json(&placements[..]).to_string()).unwrap();
    let mut map = Map::of(&[]);
    map.registry = Registry::new(file, Caps { shown_arts: 1, ..Caps::default() }).0;
    map.registry.show_all(&map.world, &[ckey("ada")], at(7));
    map.connect("bo");
    assert_eq!(map.standing(), [(true, 0), (false, 0), (true, 0)]);
    assert_eq!(map.saved()["seen"], json!({"ada": "1800000007", "bo": "1800000000"}));
}

#[test]
fn a_stacks_glow_counts_only_the_paint_that_shows() {
    let unlit = || art_of([(0, RED, false)]);
    for (top, glow) in [
        (art_of([(1, RED, true), (2, RED, false)]), GlowKind::Mixed),
        (art_of([(0, RED, true), (1, RED, true)]), GlowKind::All),
    ] {
        let map = Map::of(&[stored("ada", 1, unlit()), stored("bo", 1, top)]);
        assert_eq!(map.registry.stack(spot(1)).unwrap().appearance().glow, glow);
    }
}

#[test]
fn examining_tells_of_older_paint_only_where_the_top_leaves_it_bare() {
    let mut map = Map::of(&[stored("ada", 1, art_of([(0, RED, false)]))]);
    map.paint("bo", 1, art_of([(0, [0, 0, 255, 60], false)])).unwrap();
    assert_eq!(map.registry.examine(spot(1)), ["A piece of graffiti."]);
    map.paint("bo", 1, art_of([(1, RED, false)])).unwrap();
    assert_eq!(map.registry.examine(spot(1))[1], "Older graffiti shows through underneath.");
    assert!(map.registry.examine(spot(2)).is_empty());
}

#[test]
fn a_custom_maps_paint_lasts_the_round_and_counts_toward_the_caps() {
    let mut map = Map::load(&json!({}), Caps { placements: 1, ..Caps::default() }, world(true));
    map.paint("ada", 1, dot(1)).unwrap();
    assert_eq!(
        map.registry.examine(spot(1)),
        ["A piece of graffiti.", "It won't outlast the shift."]
    );
    assert!(map.registry.save_now().unwrap().is_empty());
    assert_eq!(pids(&map.paint("bo", 2, dot(2)).unwrap().evicted), ["ada-1"]);
}

#[test]
fn the_save_comes_a_minute_after_the_first_change_and_none_after_the_last() {
    let mut map = Map::of(&[]);
    map.connect("nobody");
    assert_eq!(map.registry.save_deadline(), None);
    map.paint("ada", 1, dot(1)).unwrap();
    map.seconds = 50;
    map.paint("ada", 2, dot(1)).unwrap();
    assert!(map.registry.poll_save(at(60)).is_none());
    assert!(map.registry.poll_save(at(61)).unwrap().to_text().contains("ada-2"));
    assert!(map.registry.poll_save(at(999)).is_none());

    assert_eq!([map.registry.save_failed(at(62)), map.registry.save_failed(at(63))], [true, false]);
    assert_eq!(map.registry.save_deadline(), Some(at(122).game));

    assert!(map.registry.final_save().is_some());
    map.paint("ada", 3, dot(1)).unwrap();
    assert!(map.registry.poll_save(at(999)).is_none() && map.registry.final_save().is_none());
    assert!(Registry::new(MapFile::default(), Caps::default()).0.final_save().is_none());
}

#[test]
fn dormant_placements_wake_newest_first_and_the_later_in_the_file_breaks_a_tie() {
    let missing = |(pid, at)| stored("ada", 901, dot(1)).with("pid", pid).with("at", at);
    let placed = [("new", "1700000009"), ("early", "1700000001"), ("late", "1700000001")];
    let mut map = Map::of(&placed.map(missing));
    map.world.set_turf(tile(901), turf(Ground::Wall));
    map.connect("ada");
    assert_eq!(map.stacked(901), ["new", "late", "early"]);
}
