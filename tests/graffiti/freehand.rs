//! Freehand sessions, and the pace of their composites.

use std::time::Duration;

use aphelion_graffiti::server::map::Caps;
use serde_json::{Value, json};

use crate::player::{RED, status, transaction, with};
use crate::round::{LAST_WALL, PANE, Round};

fn session() -> Round {
    let mut round = Round::new();
    round.start("ann", "freehand", 1);
    round
}

#[test]
fn a_session_without_a_stroke_leaves_nothing() {
    let mut round = session();
    assert!(!round.is_armed("ann"));
    round.close("ann");
    assert_eq!(
        (round.take().count("charge"), round.placements().len(), round.slot("ann")),
        (0, 0, None)
    );
}

#[test]
fn a_freehand_piece_is_charged_once_and_resumes_free_until_it_changes() {
    let mut round = Round::new();
    round.tag("ann", 1);
    assert_eq!(round.take().costs(), [5.0]);
    let slot = round.slot("ann");
    let resume = slot.clone().unwrap().unwrap();
    assert_eq!(
        (resume.progress, &resume.pid, &*resume.map),
        (-1, &round.placements()[0].pid, "Box Station")
    );
    round.start("ann", "unfinished", 1);
    assert_eq!(round.field("/graffitiBackground"), json!([null]));
    round.close("ann");
    assert_eq!((round.take().count("charge"), round.slot("ann")), (0, slot));
    round.start("ann", "unfinished", 1);
    round.stroke("ann", &[[9, 9]]);
    round.close("ann");
    assert_eq!((round.take().costs(), round.placements().len()), (vec![5.0], 1));
}

#[test]
fn a_freehand_piece_whose_paint_is_gone_becomes_a_paid_job() {
    let mut round = Round::new();
    round.tag("ann", 1);
    round.clean(1);
    round.start("ann", "unfinished", 7);
    round.end_action("ann", true);
    let effects = round.take();
    assert_eq!(
        (effects.count("start_action"), effects.costs(), round.slot("ann")),
        (1, vec![5.0], None)
    );
}

#[test]
fn composites_are_spaced_and_slow_down_after_600() {
    let mut round = session();
    for step in 0..1900 {
        // Two sessions, as one cannot last for 600 composites.
        if step == 900 {
            round.arm("ann", "freehand");
            round.click_with("ann", 2, &[]);
        }
        round.stroke("ann", &[[step % 32, step / 32 % 32]]);
        round.wait(500);
    }
    let times = round.take().times("show");
    let gaps = times.windows(2).map(|pair| pair[1] - pair[0]).collect::<Vec<_>>();
    assert_eq!((times[0], &gaps[..300]), (3000, &[1500; 300][..]));
    assert_eq!(gaps[597..601], [1500, 10_000, 10_000, 10_000]);
}

#[test]
fn painters_share_a_tenth_of_the_time_in_turn() {
    let mut round = Round::new();
    let painters = (1..=10).map(|x| format!("p{x}")).collect::<Vec<_>>();
    for (x, who) in (1..).zip(&painters) {
        round.connect(who);
        round.start(who, "freehand", x);
    }
    round.poll_cost = Duration::from_millis(50);
    for step in 0..100 {
        painters.iter().for_each(|who| round.stroke(who, &[[step % 32, step / 32]]));
        round.wait(200);
    }
    let effects = round.take();
    let order = effects
        .of("show")
        .iter()
        .map(|show| show["place"]["spot"]["tile"]["x"].clone())
        .collect::<Vec<_>>();
    // Twenty seconds earn forty composites, and the share starts with room for three.
    assert_eq!(order, (1..=10).cycle().take(43).map(Value::from).collect::<Vec<_>>());
}

#[test]
fn each_failed_check_ends_the_session_and_charges_it() {
    for change in [
        ("/can", Value::Null),
        ("/can/held", json!(0)),
        ("/can/capped", json!(1)),
        ("/incapacitated", json!(1)),
        ("/adjacent", json!(0)),
    ] {
        let mut round = session();
        round.stroke("ann", &[[0, 0]]);
        round.send(json!({"type": "checked", "ckey": "ann", "handle": round.editor("ann"), "status": with(status("ann"), &[change]), "turfs": []}));
        let effects = round.take();
        assert_eq!(
            (effects.count("chat"), effects.costs(), round.progress("ann")),
            (1, vec![5.0], -1)
        );
    }
}

#[test]
fn a_session_lasts_fifteen_minutes() {
    let mut round = session();
    round.wait(1_000_000);
    assert_eq!(round.take().times("chat"), [903_000]);
    assert_eq!(round.graffiti().census()["editors"], 0);
}

#[test]
fn losing_the_paint_or_the_pane_keeps_a_plain_freehand_piece_for_free() {
    let losses: [fn(&mut Round); 3] = [
        |round| round.clean(1),
        |round| round.change_turf(1, "floor", None),
        |round| round.change_turf(PANE, "floor", Some("loose")),
    ];
    for (x, lose) in [1, 1, PANE].into_iter().zip(losses) {
        let mut round = Round::new();
        round.start("ann", "freehand", x);
        round.stroke("ann", &[[0, 0]]);
        lose(&mut round);
        assert_eq!(
            (round.take().count("charge"), round.decals.len(), round.slot("ann")),
            (0, 0, Some(None))
        );
    }
}

#[test]
fn paint_stays_once_drawn() {
    let mut round = session();
    assert_eq!(round.field("/editorData/toolFlags"), 13);
    round.act("ann", "layerAdd", json!({}));
    round.stroke("ann", &[[0, 0]]);
    round.take();
    for (action, params) in [
        ("spriteEditorCommand", json!({"command": "undo", "count": 1})),
        ("spriteEditorCommand", transaction(1, json!({"type": "eraser", "points": [[0, 0]]}))),
        (
            "spriteEditorCommand",
            transaction(1, json!({"type": "move", "rect": [0, 0, 1, 1], "offset": [3, 3]})),
        ),
        ("clear", json!({"dir": "2"})),
        ("layerRemove", json!({"id": "l1"})),
        ("setWidth", json!({"width": 64})),
    ] {
        round.act("ann", action, params);
        round.wait(2000);
        assert_eq!(round.take().count("show"), 0, "{action}");
    }
    round.act(
        "ann",
        "spriteEditorCommand",
        transaction(1, json!({"type": "bucket", "color": RED, "point": [5, 5]})),
    );
    round.act("ann", "drawing", json!({}));
    round.act("ann", "drawing", json!({}));
    let effects = round.take();
    assert_eq!((effects.count("show"), effects.count("sound")), (1, 1));
}

#[test]
fn a_canvas_widens_only_onto_a_matching_tile() {
    let mut round = Round::new();
    round.tag("bob", 2);
    round.start("ann", "freehand", LAST_WALL);
    round.act("ann", "setWidth", json!({"width": 64}));
    assert_eq!(
        (round.field("/graffiti/width"), round.field("/noticeRevision")),
        (json!(32), json!(1))
    );
    round.start("ann", "freehand", 1);
    round.act("ann", "setWidth", json!({"width": 64}));
    let background = round.field("/graffitiBackground");
    assert!(background[0].is_null() && background[1]["w"] == 32);
    round.stroke("ann", &[[0, 0]]);
    round.stroke("ann", &[[40, 0]]);
    round.close("ann");
    assert_eq!(round.last("ann", "credit")["places"].as_array().unwrap().len(), 2);
}

#[test]
fn a_full_map_is_asked_again_only_after_ten_seconds() {
    let mut round = Round::capped(Caps { placements: 1, ..Caps::default() });
    round.tag("bob", 2);
    round.start("ann", "freehand", 1);
    round.stroke("ann", &[[0, 0]]);
    assert_eq!(round.field("/noticeRevision"), 1);
    round.clean(2);
    round.take();
    round.stroke("ann", &[[1, 0]]);
    round.wait(11_000);
    assert_eq!(round.take().times("show"), [16_000]);
}

#[test]
fn the_next_round_shows_the_same_art_from_sheets() {
    let mut round = session();
    round.stroke("ann", &[[0, 0]]);
    let live = round.take().of("show")[0].clone();
    round.restart();
    let effects = round.take();
    let [loaded] = effects.of("show")[..] else { panic!("{effects:?}") };
    assert_eq!(
        (&loaded["place"], &loaded["icon"]["state"]),
        (&live["place"], &live["icon"]["state"])
    );
    assert!(loaded["icon"]["file"].as_str().unwrap().starts_with("sheets/"));
    round.connect("ann");
    round.start("ann", "unfinished", 1);
    assert_eq!(round.take().count("open_editor"), 1);
}
