//! A click's refusals. Each test keeps later reasons true as well, which shows their order.

use aphelion_graffiti::server::map::Caps;
use serde_json::{Value, json};

use crate::player::{poster, with};
use crate::round::{FLOOR, LAST_WALL, PANE, Round, SHUTTLE, SPACE};

/// Ann's click gives only this balloon, and her can stays armed.
#[track_caller]
fn refused(round: &mut Round, x: i32, changes: &[(&str, Value)], text: &str, on: &str) {
    round.take();
    round.click_with("ann", x, changes);
    let effects = round.take();
    assert_eq!((effects.texts("balloon"), effects.0.len()), (vec![text], 1), "{effects:?}");
    assert_eq!(effects.of("balloon")[0]["place"]["type"], on);
    assert!(round.is_armed("ann"));
}

#[test]
fn a_click_on_no_surface_disarms_and_sprays() {
    let capped = ("/can/capped", json!(1));
    for (x, change) in [
        (1, ("/target", Value::Null)),
        (1, ("/target/adjacent", json!(0))),
        (SPACE, capped.clone()),
    ] {
        let mut round = Round::new();
        round.start_with("ann", "freehand", x, &[change, capped.clone()]);
        let effects = round.take();
        assert_eq!(
            (effects.texts("balloon"), effects.count("ordinary_spray")),
            (vec!["graffiti disarmed"], 1)
        );
        assert!(!round.is_armed("ann"));
    }
}

#[test]
fn a_capped_can_stays_armed_and_starts_no_cooldown() {
    let mut round = Round::new();
    round.start_with("ann", "freehand", SHUTTLE, &[("/can/capped", json!(1))]);
    assert_eq!(round.take().0, [(3000, json!({"type": "ordinary_spray"}))]);
    round.click_with("ann", 1, &[]);
    assert_eq!(round.take().count("open_editor"), 1);
}

#[test]
fn only_posters_take_paint_while_the_map_loads() {
    let mut round = Round::loading(Caps::default());
    round.connect("ann");
    round.arm("ann", "freehand");
    refused(&mut round, SHUTTLE, &[], "graffiti still loading!", "tile");
    round.click_with("ann", 1, &[("/target/poster", poster(8))]);
    assert_eq!(round.take().count("open_editor"), 1);
}

#[test]
fn the_wrong_place_starts_no_cooldown() {
    let mut round = Round::new();
    round.tag("ann", 5);
    round.wait(3000);
    round.arm("ann", "unfinished");
    refused(&mut round, SHUTTLE, &[], "can't paint here!", "tile");
    let ripped = with(poster(8), &[("/ripped", json!(1))]);
    refused(&mut round, 1, &[("/target/poster", ripped)], "can't paint here!", "poster");
    round.send(
        json!({"type": "template_loaded", "tile": crate::round::tile(9), "width": 1, "height": 1}),
    );
    refused(&mut round, 9, &[], "can't paint here!", "tile");
    for (x, text) in [(6, "wrong wall!"), (FLOOR, "wrong floor!"), (PANE, "wrong window!")] {
        refused(&mut round, x, &[("/can/charges", json!(0))], text, "tile");
    }
    refused(&mut round, 5, &[("/target/poster", poster(8))], "wrong poster!", "poster");
    round.click_with("ann", 5, &[]);
    assert_eq!(round.take().count("open_editor"), 1);
}

#[test]
fn a_refusal_past_the_cooldown_starts_it() {
    let mut round = Round::new();
    let wide = round.piece("ann", &[&[[0, 0], [40, 0]]]);
    round.arm("ann", &wide);
    refused(&mut round, LAST_WALL, &[], "no room!", "tile");
    round.wait(2999);
    refused(&mut round, 1, &[("/can/charges", json!(0))], "wait a moment!", "can");
    round.wait(1);
    refused(&mut round, 1, &[("/target/poster", poster(8))], "too wide!", "poster");
}

#[test]
fn an_empty_can_comes_before_a_running_job_and_that_before_the_poster() {
    let mut round = Round::new();
    let id = round.piece("ann", &[&[[0, 0]]]);
    round.start_on_poster("bob", "freehand");
    round.start("ann", &id, 1);
    round.start_with("ann", &id, 2, &[("/can/charges", json!(0))]);
    assert_eq!(round.take().count("can_empty"), 1);
    let blank = [("/target/poster", poster(0))];
    round.wait(3000);
    refused(&mut round, 2, &blank, "already painting!", "can");
    round.end_action("ann", true);
    round.wait(3000);
    refused(&mut round, 2, &blank, "someone's painting it!", "poster");
    round.close("bob");
    round.wait(3000);
    refused(&mut round, 2, &blank, "can't paint here!", "poster");
    round.wait(3000);
    refused(&mut round, 2, &[("/target/poster", poster(8))], "won't show on the poster!", "poster");
}

#[test]
fn a_full_stack_takes_only_the_piece_that_is_in_it() {
    let mut round = Round::new();
    let (narrow, wide) = (round.piece("ann", &[&[[0, 0]]]), round.piece("ann", &[&[[40, 0]]]));
    (0..5).for_each(|_| round.tag("ann", 5));
    for (what, x) in [("freehand", 5), (&narrow, 5), (&wide, 4), (&wide, 5)] {
        round.wait(3000);
        round.arm("ann", what);
        refused(&mut round, x, &[], "too much graffiti here!", "tile");
    }
    round.start("ann", "unfinished", 5);
    assert_eq!(round.take().count("open_editor"), 1);
}

#[test]
fn a_can_passed_on_paints_nothing_of_its_last_holder() {
    let mut round = Round::new();
    let id = round.piece("ann", &[&[[0, 0]]]);
    round.tag("ann", 5);
    for (what, text) in [(&*id, "that graffiti is gone!"), ("unfinished", "nothing to resume!")] {
        round.wait(3000);
        round.arm("ann", what);
        round.take();
        round.click_with("bob", 5, &[("/can/id", json!("ann"))]);
        assert_eq!(round.take().texts("balloon"), [text]);
        assert!(!round.is_armed("ann"));
    }
}

#[test]
fn resuming_paints_the_armed_piece_and_not_the_open_editors() {
    for on in [Value::Null, poster(8)] {
        let (mut round, on) = (Round::new(), [("/target/poster", on)]);
        round.can_act("ann", "graffitiNew", json!({}));
        round.stroke("ann", &[[0, 4], [1, 4], [2, 4], [3, 4]]);
        round.start_with("ann", "freehand", 1, &on);
        round.stroke("ann", &[[5, 5]]);
        round.start_with("ann", "unfinished", 1, &on);
        assert_eq!(round.last("ann", "start_action")["deciseconds"], 82);
    }
}
