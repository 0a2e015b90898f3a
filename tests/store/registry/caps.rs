//! Rank, caps and eviction.

use aphelion_graffiti::server::map::{Caps, Half, MapFile, PaintRefusal, Registry};
use aphelion_graffiti::{Raster, Width};
use serde_json::json;

use crate::support::*;

fn holding(placements: usize) -> Caps {
    Caps { placements, ..Caps::default() }
}

fn with_seen(placements: &[Stored], seen: serde_json::Value, caps: Caps) -> Map {
    let mut file = map_json(placements);
    file["seen"] = seen;
    Map::load(&file, caps, world(false))
}

/// Ada's 400 placements of 200 arts, in pairs that share one.
fn at_both_account_caps() -> Vec<Stored> {
    (0..400).map(|at| stored("ada", at + 1, dot(at as usize / 2))).collect()
}

#[test]
fn a_connected_owner_outranks_one_seen_since() {
    let placements = [stored("ada", 1, dot(1)), stored("bo", 2, dot(2))];
    let mut map = with_seen(&placements, json!({"bo": "1900000000"}), holding(2));
    map.connect("ada");
    assert_eq!(pids(&map.paint("cy", 3, dot(3)).unwrap().evicted), ["bo-2"]);
}

#[test]
fn of_two_placed_together_the_earlier_in_the_file_goes() {
    let mut map = Map::capped(&[stored("ada", 2, dot(1)), stored("ada", 1, dot(2))], holding(2));
    map.paint("cy", 3, dot(3)).unwrap();
    assert_eq!(map.pids(), ["ada-1", "cy-3"]);
}

#[test]
fn the_owner_seen_longest_ago_goes_first_and_one_never_seen_before_them() {
    let placements =
        [stored("day2", 1, dot(1)), stored("day1", 2, dot(2)), stored("never", 3, dot(3))];
    let seen = json!({"day1": "1700000000", "day2": "1700086400"});
    let mut map = with_seen(&placements, seen, holding(3));
    map.connect("cy");
    for (x, victim) in [(4, "never-3"), (5, "day1-2"), (6, "day2-1")] {
        let placed = map.paint("cy", x, dot(4)).unwrap();
        assert_eq!((pids(&placed.evicted), placed.own_evicted.len()), (vec![victim], 0));
    }
    assert_eq!(
        map.paint("cy", 7, dot(4)).unwrap_err().to_string(),
        "the walls here are caked in paint"
    );
    assert_eq!(map.pids(), ["cy-4", "cy-5", "cy-6"]);
}

#[test]
fn refused_paint_evicts_nobody() {
    let caps = Caps { art_bytes: 2 * dot(0).art.size(), ..Caps::default() };
    let mut map = Map::capped(&[stored("ada", 1, dot(1)), stored("bo", 2, dot(2))], caps);
    map.connect("bo");
    assert_eq!(map.paint("bo", 3, rainbow(3, 0)).unwrap_err(), PaintRefusal::NoRoom);
    assert_eq!(map.pids(), ["ada-1", "bo-2"]);
}

#[test]
fn a_painter_at_their_own_cap_makes_room_on_a_full_map() {
    let mut map = Map::capped(&at_both_account_caps(), holding(400));
    map.connect("ada");
    let placed = map.paint("ada", 450, dot(9)).unwrap();
    assert_eq!((pids(&placed.own_evicted), placed.evicted.len()), (vec!["ada-1"], 0));
}

#[test]
fn new_art_takes_the_oldest_placements_until_an_art_is_freed() {
    let mut map = Map::of(&at_both_account_caps()[..399]);
    assert_eq!(pids(&map.paint("ada", 450, dot(900)).unwrap().own_evicted), ["ada-1", "ada-2"]);
}

#[test]
fn new_art_for_a_placement_evicts_only_if_its_old_art_stays_in_use() {
    let mut placements = at_both_account_caps();
    placements[1] = stored("ada", 2, dot(1));
    placements[399] = stored("ada", 400, dot(1));
    for (pid, evicted) in [("ada-399", vec![]), ("ada-400", vec!["ada-1"])] {
        let mut map = Map::of(&placements);
        let id = map.registry.with_pid(&pid.into()).next().unwrap();
        assert_eq!(pids(&map.registry.repaint(id, dot(900), at(5)).unwrap().own_evicted), evicted);
        let changed = &map.registry.get(id).unwrap().placement;
        assert_eq!((changed.art.hash, changed.at.as_str()), (dot(900).hash, "1700000000"));
    }
}

#[test]
fn a_placement_that_outgrows_the_byte_budget_keeps_its_old_art() {
    let mut map = Map::capped(&[], Caps { art_bytes: 1000, ..Caps::default() });
    let id = map.paint("ada", 1, dot(1)).unwrap().id;
    map.saved();
    assert_eq!(map.registry.repaint(id, rainbow(200, 0), at(2)).unwrap_err(), PaintRefusal::NoRoom);
    map.registry.repaint(id, dot(1), at(2)).unwrap();
    assert_eq!(map.registry.get(id).unwrap().placement.art.hash, dot(1).hash);
    assert_eq!(map.registry.save_deadline(), None);
    map.registry.clean(spot(1), at(3));
    assert_eq!(map.registry.repaint(id, dot(2), at(4)).unwrap_err(), PaintRefusal::Gone);
}

#[test]
fn refusals_come_in_order() {
    let mut map = Map::capped(&[], holding(5));
    map.connect("ada");
    (1..=5).for_each(|number| _ = map.paint("ada", 1, dot(number)).unwrap());
    let wide = Raster::blank(Width::TwoTiles).to_art().into();
    assert_eq!(map.paint("ada", 1, wide).unwrap_err(), PaintRefusal::NotPaintable);
    assert_eq!(map.paint("ada", 999, dot(6)).unwrap_err(), PaintRefusal::NotPaintable);
    assert_eq!(map.paint("ada", 1, dot(6)).unwrap_err().to_string(), "too much graffiti here!");
    assert_eq!(map.stacked(1).len(), 5);
    map.registry = Registry::new(MapFile::default(), Caps::default()).0;
    assert_eq!(map.paint("ada", 999, dot(6)).unwrap_err(), PaintRefusal::Loading);
}

#[test]
fn a_load_past_the_byte_budget_skips_what_is_too_big_and_goes_on() {
    let placements = [stored("ada", 1, dot(1)), stored("ada", 2, rainbow(200, 0))];
    let caps = Caps { art_bytes: 1000, own_placements: 0, ..Caps::default() };
    let map = Map::capped(&placements, caps);
    assert_eq!((map.pids(), map.registry.save_deadline()), (vec!["ada-1"], None));
}

#[test]
fn a_wide_pieces_halves_are_evicted_together() {
    let half = |x, half| stored("ada", x, dot(x as usize)).with("pid", "wide").with("half", half);
    let placements = [half(1, 1), stored("ada", 3, dot(3)), half(2, 2)];
    let mut map = Map::capped(&placements, holding(3));
    assert_eq!(pids(&map.paint("bo", 4, dot(4)).unwrap().evicted), ["wide", "wide"]);

    let mut map = Map::capped(&placements, Caps { own_placements: 3, ..Caps::default() });
    assert_eq!(pids(&map.paint("ada", 4, dot(4)).unwrap().own_evicted), ["wide", "wide"]);

    assert_eq!(Map::capped(&placements, holding(1)).pids(), ["ada-3"]);
}

#[test]
fn a_second_half_never_evicts_the_first() {
    let mut map = Map::capped(&[], holding(1));
    map.paint_half("ada", 1, dot(1), "wide", Half::Left).unwrap();
    assert_eq!(
        map.paint_half("ada", 2, dot(2), "wide", Half::Right).unwrap_err(),
        PaintRefusal::NoRoom
    );
}

#[test]
fn a_new_pid_avoids_those_in_use_for_ten_draws() {
    let map = Map::of(&[stored("ada", 1, dot(1)).with("pid", "ada-1800000000-1000")]);
    let mut draws = [9000, 0, 8999].into_iter();
    let pid = map.registry.new_pid(&ckey("ada"), at(0), || draws.next().unwrap());
    assert_eq!(&*pid, "ada-1800000000-9999");
    let mut count = 0;
    map.registry.new_pid(&ckey("ada"), at(0), || (count += 1, 0).1);
    assert_eq!(count, 11);
}
