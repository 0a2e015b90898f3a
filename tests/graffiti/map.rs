//! Which paint outlasts the round, and what examining it says.

use aphelion_graffiti::server::map::Caps;
use aphelion_graffiti::server::protocol::MapFacts;
use serde_json::{Value, json};

use crate::player::{points, poster, status};
use crate::round::{Round, tile};

fn examined(round: &mut Round, event: Value) -> Value {
    round.take();
    round.send(event);
    round.take().of("examine")[0]["lines"].clone()
}

fn decal(x: i32) -> Value {
    json!({"type": "graffiti_examined", "spot": {"tile": tile(x), "surface": "wall"}})
}

#[test]
fn a_custom_map_neither_shows_nor_changes_the_file_of_its_namesake() {
    let mut round = Round::new();
    round.tag("ann", 5);
    round.restart();
    assert_eq!(examined(&mut round, decal(5)), json!(["A piece of graffiti."]));

    let custom = MapFacts { name: "Box Station".into(), custom: true, levels: vec![2] };
    round.server =
        aphelion_graffiti::server::Server::default().with_graffiti(custom, Caps::default(), 1);
    round.connect("bob");
    round.tag("bob", 9);
    assert_eq!(
        (round.placements().len(), round.shown("bob", "editor", "/graffiti/roundOnly")),
        (1, json!(1))
    );
    assert_eq!(examined(&mut round, decal(9))[1], "It won't outlast the shift.");
    round.wait(61_000);
    round.restart();
    assert_eq!(
        round.placements().iter().map(|kept| kept.ckey.as_str()).collect::<Vec<_>>(),
        ["ann"]
    );
}

#[test]
fn paint_after_the_round_has_ended_is_not_saved() {
    let mut round = Round::new();
    round.tag("ann", 5);
    round.send(json!({"type": "round_ended"}));
    round.tag("bob", 9);
    assert_eq!(round.placements().len(), 2);
    round.wait(61_000);
    round.restart();
    assert_eq!(
        round.placements().iter().map(|kept| kept.ckey.as_str()).collect::<Vec<_>>(),
        ["ann"]
    );
}

#[test]
fn a_poster_mentions_graffiti_only_while_it_has_some() {
    let mut round = Round::new();
    let event = |kind: &str| json!({"type": kind, "poster": poster(8)["id"]});
    round.start_on_poster("ann", "freehand");
    round.stroke("ann", &points(1024));
    assert!(
        examined(&mut round, event("poster_examined"))[0].as_str().unwrap().contains("graffiti")
    );
    round.send(event("poster_cleared"));
    assert_eq!(examined(&mut round, event("poster_examined")), json!([]));
}

#[test]
fn a_job_stops_when_its_can_is_capped() {
    let mut round = Round::new();
    let id = round.piece("ann", &[&points(1024)]);
    round.start("ann", &id, 5);
    round.wait(20_000);
    let (handle, mut capped) = (round.last("ann", "start_action")["handle"].clone(), status("ann"));
    capped["can"]["capped"] = json!(1);
    round.send(
        json!({"type": "checked", "ckey": "ann", "handle": handle, "status": capped, "turfs": []}),
    );
    assert_eq!((round.take().count("stop_action"), round.progress("ann")), (1, 2));
}

#[test]
fn a_failed_last_save_is_made_again_as_it_was() {
    let mut round = Round::new();
    round.tag("ann", 5);
    round.fail_writes(true);
    round.send(json!({"type": "round_ended"}));
    round.fail_writes(false);
    round.clean(5);
    round.wait(61_000);
    round.restart();
    assert_eq!(round.placements().len(), 1);
}

#[test]
fn a_cans_data_comes_before_its_window_and_a_lost_upload_blocks_only_a_minute() {
    let mut round = Round::new();
    round.can_act("ann", "graffitiNew", json!({}));
    round.take();
    round.act("ann", "openTab", json!({"tab": "graffiti"}));
    let kinds =
        round.take().0.into_iter().map(|(_, effect)| effect["type"].clone()).collect::<Vec<_>>();
    assert_eq!(json!(kinds), json!(["close", "update", "open_can"]));
    let asked = [0, 59_000, 1000].map(|wait| {
        round.wait(wait);
        round.can_act("ann", "graffitiImport", json!({}));
        round.take().count("ask_file")
    });
    assert_eq!(asked, [1, 0, 1]);
}

#[test]
fn only_templates_on_the_stations_levels_are_kept() {
    let mut round = Round::new();
    for z in 1..=9 {
        let tile = json!({"x": 1, "y": 1, "z": z});
        round.send(json!({"type": "template_loaded", "tile": tile, "width": 5, "height": 5}));
    }
    assert_eq!(round.graffiti().census()["templates"], 1);
}
