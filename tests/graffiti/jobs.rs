//! Paint jobs: their timing, their one charge, stopping and resuming.

use aphelion_graffiti::Reveal;
use aphelion_graffiti::server::map::{Caps, Half};
use serde_json::json;

use crate::player::points;
use crate::round::{PANE, Round};

fn deciseconds(round: &Round) -> f64 {
    round.last("ann", "start_action")["deciseconds"].as_f64().unwrap()
}

#[test]
fn timing_follows_the_paint_and_the_painter() {
    let (few, some, all) = (points(3), points(60), points(1024));
    for (layers, tagger, slowdown, length, first_step, strips, cost) in [
        (vec![&few[..], &few], 0, 1, 81.5, 1018, 2, 5.0),
        (vec![&all[..]], 0, 0, 592.0, 7400, 1, 5.0),
        (vec![&some[..], &few], 1, 1, 55.0, 916, 3, 2.5),
        (vec![&few[..], &few], 0, 2, 81.5, 1018, 1, 5.0),
    ] {
        let mut round = Round::new();
        let id = round.piece("ann", &layers);
        round.start_with(
            "ann",
            &id,
            1,
            &[("/painter/tagger", json!(tagger)), ("/painter/slowdown", json!(slowdown))],
        );
        let started = round.now.as_millis() as u64;
        round.wait(first_step + 1);
        round.end_action("ann", false);
        let effects = round.take();
        assert_eq!(
            (deciseconds(&round), effects.times("show")),
            (length, vec![started + first_step])
        );
        assert_eq!((round.progress("ann"), effects.costs()), (strips, vec![cost]));
    }
}

#[test]
fn strips_go_left_to_right_and_layer_by_layer() {
    // Enough paint for one strip in each batch.
    for (wide, progress, layer, x) in [(false, 8, 1, 32), (false, 9, 2, 4), (true, 9, 1, 36)] {
        let mut round = Round::new();
        let east = (0..64).filter(|_| wide).map(|x| [x, 31]).collect::<Vec<_>>();
        let id = round.piece("ann", &[&[points(512), east].concat(), &points(1024)[512..]]);
        round.start("ann", &id, 1);
        let step = deciseconds(&round) * 100.0 / if wide { 32.0 } else { 16.0 };
        round.wait((step * progress as f64) as u64 + 1);
        round.end_action("ann", false);
        round.can_act("ann", "graffitiTab", json!({"tab": "graffiti"}));
        let art = round
            .library("ann")
            .unwrap()
            .get(&id)
            .unwrap()
            .piece
            .flatten(Reveal { layer, x })
            .to_art();
        assert_eq!(round.progress("ann"), progress);
        assert_eq!(round.shown("ann", "can", "/graffitiLibrary/unfinished/revealed"), json!(art));
        assert!(wide || round.placements()[0].art.hash == art.hash());
    }
}

#[test]
fn the_charge_comes_with_the_first_paint_and_the_last_strip_with_the_end() {
    let mut round = Round::new();
    let id = round.piece("ann", &[&[[9, 0], [31, 0]]]);
    round.start("ann", &id, 1);
    round.wait(2500);
    assert_eq!((round.take().count("charge"), round.placements().len()), (0, 0));
    round.wait(1000);
    assert_eq!((round.take().count("charge"), round.placements().len()), (1, 1));
    round.wait(100_000);
    assert_eq!(round.take().count("show"), 0);
    round.end_action("ann", true);
    let effects = round.take();
    assert_eq!(["show", "charge", "credit"].map(|kind| effects.count(kind)), [1, 0, 1]);
    assert!(round.is_armed("ann") && round.slot("ann").is_none());
}

#[test]
fn a_refused_batch_stops_the_job_which_resumes_free_unless_its_paint_is_gone() {
    for is_washed in [false, true] {
        let mut round = Round::capped(Caps { arts: 1, ..Caps::default() });
        let (dot, id) =
            (round.piece("bob", &[&[[0, 0]]]), round.piece("ann", &[&[[0, 0], [9, 0]]]));
        // The placement shares Bob's art, so repainting it frees no room for a new art.
        round.start("bob", &dot, 2);
        round.end_action("bob", true);
        round.start("ann", &id, 1);
        round.wait(5000);
        let effects = round.take();
        assert_eq!(
            (effects.costs(), effects.count("stop_action"), round.progress("ann")),
            (vec![5.0], 1, 3)
        );
        let pid = round.placements()[1].pid.clone();
        round.clean(2);
        if is_washed {
            round.clean(1);
        }
        round.start("ann", "unfinished", 1);
        round.end_action("ann", true);
        assert_eq!(deciseconds(&round), if is_washed { 81.0 } else { 81.0 * 5.0 / 8.0 });
        assert_eq!(
            (round.take().count("charge") == 1, round.placements()[0].pid != pid),
            (is_washed, is_washed)
        );
        assert!(round.slot("ann").is_none() && !round.is_armed("ann"));
    }
}

#[test]
fn a_wide_job_is_one_piece_and_resumes_from_either_tile() {
    let mut round = Round::new();
    let id = round.piece("ann", &[&[[0, 0], [63, 0]]]);
    round.start("ann", &id, 1);
    round.wait(20_000);
    round.end_action("ann", false);
    assert_eq!((round.take().costs(), round.progress("ann")), (vec![5.0], 15));
    round.start_with("ann", "unfinished", 2, &[("/target/adjacent_west", json!(0))]);
    assert_eq!(round.take().texts("balloon"), ["wrong wall!"]);
    round.start("ann", "unfinished", 2);
    round.end_action("ann", true);
    assert_eq!(round.take().count("charge"), 0);
    let [left, right] = round.placements()[..] else { panic!() };
    assert_eq!((left.half, right.half, &left.pid), (Half::Left, Half::Right, &right.pid));
}

#[test]
fn a_loosened_pane_takes_only_the_paint_under_way() {
    let mut round = Round::new();
    let id = round.piece("ann", &[&[[0, 0], [63, 0]]]);
    round.tag("bob", PANE);
    round.start("ann", &id, PANE);
    round.wait(1000 + 3000);
    assert_eq!(round.placements().len(), 2);
    round.change_turf(PANE + 1, "floor", Some("loose"));
    assert_eq!((round.placements().len(), round.graffiti().census()["jobs"]), (1, 0));
    assert_eq!((round.placements()[0].ckey.to_string(), round.slot("ann")), ("bob".into(), None));
}

#[test]
fn a_saved_piece_with_no_progress_leaves_the_slot_alone() {
    let mut round = Round::new();
    let id = round.piece("ann", &[&[[0, 0]]]);
    round.tag("ann", 5);
    round.start("ann", &id, 1);
    round.end_action("ann", false);
    assert_eq!((round.take().count("charge"), round.progress("ann")), (0, -1));
}

#[test]
fn a_painter_is_told_when_their_own_graffiti_makes_room() {
    let mut round = Round::capped(Caps { own_placements: 1, ..Caps::default() });
    let id = round.piece("ann", &[&[[0, 0]]]);
    round.tag("ann", 5);
    round.start("ann", &id, 1);
    round.wait(5000);
    assert_eq!(round.take().texts("balloon"), ["your oldest graffiti made room!"]);
}
