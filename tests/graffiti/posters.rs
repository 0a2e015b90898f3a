//! Posters.

use aphelion_graffiti::Reveal;
use serde_json::{Value, json};

use crate::player::{points, poster};
use crate::round::Round;

fn icon(round: &Round) -> Value {
    let mut shows = round.effects.iter().rev().filter(|(_, effect)| effect["type"] == "show");
    shows.next().unwrap().1["icon"]["state"].clone()
}

/// The icon state of red paint on all of a poster of this many columns.
fn covered(round: &mut Round, columns: i32) -> Value {
    let mask = (4..8).flat_map(|y| (0..columns).map(move |x| [x, y])).collect::<Vec<_>>();
    let id = round.piece("bob", &[&mask]);
    json!(
        round
            .library("bob")
            .unwrap()
            .get(&id)
            .unwrap()
            .piece
            .flatten(Reveal::WHOLE)
            .to_art()
            .hash()
    )
}

#[test]
fn a_session_paints_only_the_posters_pixels() {
    let mut round = Round::new();
    round.start_on_poster("ann", "freehand");
    round.act("ann", "setWidth", json!({"width": 64}));
    let fields = [
        "/graffiti/oneTile",
        "/graffiti/roundOnly",
        "/noticeRevision",
        "/drawBounds/2",
        "/drawMask/2/4",
    ];
    assert_eq!(
        json!(fields.map(|path| round.field(path))),
        json!([1, 1, 1, [0, 3, 8, 8], "1".repeat(8) + &"0".repeat(24)])
    );
    round.stroke("ann", &points(1024));
    round.close("ann");
    assert_eq!(
        (round.take().costs(), round.slot("ann"), round.placements().len()),
        (vec![5.0], Some(None), 0)
    );
    assert_eq!(icon(&round), covered(&mut round, 8));
}

#[test]
fn a_job_counts_only_what_shows_and_pays_again_when_started_again() {
    let mut round = Round::new();
    let id = round.piece("ann", &[&points(1024)]);
    round.start_on_poster("ann", &id);
    assert_eq!(round.last("ann", "start_action")["deciseconds"], 96);
    round.wait(1300);
    round.end_action("ann", false);
    assert_eq!(round.take().costs(), [5.0]);
    assert_eq!(icon(&round), covered(&mut round, 4));
    round.start_on_poster("ann", &id);
    round.end_action("ann", true);
    assert_eq!(round.take().costs(), [5.0]);
    assert_eq!(icon(&round), covered(&mut round, 8));
}

#[test]
fn rolling_up_carries_only_finished_paint_and_rehanging_clips_it() {
    let mut round = Round::new();
    round.start_on_poster("ann", "freehand");
    round.stroke("ann", &points(1024));
    round.start_on_poster("ann", "freehand");
    round.act("ann", "spriteEditorCommand", crate::player::pencil(1, "#0000ffff", &[[0, 4]]));
    round.wait(2000);
    round.take();
    for columns in [8, 4] {
        round.send(json!({"type": "poster_rolled", "poster": "poster"}));
        assert_eq!(
            (icon(&round), round.take().count("charge"), round.graffiti().census()["editors"]),
            (Value::Null, 0, 0)
        );
        round.send(json!({"type": "poster_hung", "poster": poster(columns)}));
        assert_eq!(icon(&round), covered(&mut round, columns as i32));
    }
}

#[test]
fn washing_clears_the_paint_and_the_painter() {
    let mut round = Round::new();
    round.start_on_poster("ann", "freehand");
    round.stroke("ann", &[[0, 4]]);
    round.send(json!({"type": "poster_cleared", "poster": "poster"}));
    assert_eq!(
        (icon(&round), round.take().count("charge"), round.slot("ann")),
        (Value::Null, 0, Some(None))
    );
    assert_eq!(
        (round.graffiti().census()["posters"], round.graffiti().census()["editors"]),
        (0, 0)
    );
}

#[test]
fn finished_paint_moves_to_the_poster_that_rolling_made() {
    let mut round = Round::new();
    round.start_on_poster("ann", "freehand");
    round.stroke("ann", &points(1024));
    round.start_on_poster("ann", "freehand");
    round.act("ann", "spriteEditorCommand", crate::player::pencil(1, "#0000ffff", &[[0, 4]]));
    round.wait(2000);
    round.take();
    round.send(json!({"type": "poster_rolled", "poster": "poster", "into": "new"}));
    round.send(json!({"type": "poster_cleared", "poster": "poster"}));
    let effects = round.take();
    assert_eq!(
        effects.of("show").iter().map(|it| &it["place"]["poster"]).collect::<Vec<_>>(),
        ["new"]
    );
    assert_eq!(
        (round.graffiti().census()["posters"], round.graffiti().census()["editors"]),
        (1, 0)
    );
    assert_eq!(icon(&round), covered(&mut round, 8));
    round.send(json!({"type": "poster_cleared", "poster": "new"}));
    assert_eq!(round.graffiti().census()["posters"], 0);
}
