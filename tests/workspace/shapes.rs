use aphelion_graffiti::workspace::tools::{Stroke, line};
use aphelion_graffiti::workspace::{LocalEditor, Rect};
use serde_json::{Value, json};

use super::random::Random;
use super::support::*;
use crate::case::case;

/// What `stroke`, in red unless it says, leaves on `before`, by way of its transaction's wire form.
fn draw(before: &str, stroke: Value) -> String {
    let stroke = parsed(&with(json!({"color": R}), stroke), Stroke::from_json).unwrap();
    let (mut window, mut server) = (LocalEditor::new(drawn(before)), drawn(before));
    let preview = window.shown("l1", Some(&stroke)).unwrap().into_owned();
    if let Some(sent) = window.draw("l1", &stroke).unwrap() {
        assert!(wire(&sent)["mask"].is_string());
        apply(&mut server, &wire(&sent)).unwrap();
    }
    assert!(preview == server.frame(BOTTOM) && *window.workspace() == server);
    picture(&preview)
}

#[case]
fn halves_round_towards_the_start() {
    assert_eq!(draw("", json!({"points": [[0, 0], [2, 1]]})), "RR/~~R");
    assert_eq!(draw("", json!({"points": [[2, 1], [0, 0]]})), "R/~RR");
}

#[case]
fn a_clipped_line_is_the_whole_lines_pixels() {
    let (mut random, window) = (Random(1), Rect::spanning([0, 0], [63, 31]));
    for _ in 0..2000 {
        let [from, to] = [(); 2].map(|()| [(); 2].map(|()| random.below(160) as i32 - 50));
        let steps = (to[0] - from[0]).abs().max((to[1] - from[1]).abs()).max(1);
        let along = |axis: usize, step| {
            let delta = to[axis] - from[axis];
            from[axis] + delta.signum() * ((2 * step * delta.abs() + steps - 1) / (2 * steps))
        };
        let mut whole: Vec<_> = (0..=steps).map(|step| [along(0, step), along(1, step)]).collect();
        whole.retain(|[x, y]| (0..64).contains(x) && (0..32).contains(y));
        whole.dedup();
        assert!(
            line(from.map(|at| at as i16), to.map(|at| at as i16), window).eq(whole),
            "{from:?} {to:?}"
        );
    }
    assert_eq!(line([i16::MIN; 2], [i16::MAX; 2], window).count(), 32);
}

#[case]
fn shapes_and_brushes() {
    for (stroke, expected) in [
        (json!({"points": [[0, 0], [2, 0], [2, 2]]}), "RRR/~~R/~~R"),
        (json!({"points": [[0, 0], [2, 0], [2, 2]], "shape": "line"}), "R/~R/~~R"),
        (json!({"points": [[3, 2], [0, 0]], "shape": "rectangle"}), "RRRR/R~~R/RRRR"),
        (json!({"points": [[-9, -9], [2, 1]], "shape": "rectangle"}), "~~R/RRR"),
        (json!({"points": [[0, 0], [2, 2]], "shape": "filledRectangle"}), "RRR/RRR/RRR"),
        (
            json!({"points": [[0, 0], [6, 4]], "shape": "ellipse"}),
            "~~RRR/RR~~~RR/R~~~~~R/RR~~~RR/~~RRR",
        ),
        (json!({"points": [[0, 0], [3, 3]], "shape": "filledEllipse"}), "~RR/RRRR/RRRR/~RR"),
        (json!({"points": [[0, 0], [8, 1]], "shape": "ellipse"}), "RRRRRRRRR/RRRRRRRRR"),
        (json!({"points": [[1, 1]], "shape": "ellipse"}), "/~R"),
        (json!({"points": [[1, 1]], "size": 2}), "RR/RR"),
        (json!({"points": [[1, 1]], "size": 3}), "~R/RRR/~R"),
        (json!({"points": [[-1, 1]], "size": 3}), "/R"),
        (json!({"points": [[-5, -5]]}), ""),
        (json!({"points": []}), ""),
    ] {
        assert_eq!(draw("", stroke.clone()), expected, "{stroke}");
    }
}

#[case]
fn mirrored_drawing() {
    let row = format!("~R{}R", "~".repeat(28));
    assert_eq!(draw("", json!({"points": [[1, 0]], "mirrorX": true})), row);
    let both = json!({"points": [[1, 0]], "mirrorX": true, "mirrorY": true});
    assert_eq!(draw("", both), format!("{row}{}{row}", "/".repeat(31)));
}

#[case]
fn replacing_a_colour_and_erasing() {
    assert_eq!(
        draw("GBG/~G", json!({"points": [[0, 0]], "shape": "replace", "size": 5})),
        "RBR/~R"
    );
    assert_eq!(
        draw("GBG/~G", json!({"points": [[0, 0]], "shape": "replace", "color": null})),
        "~B"
    );
    let eraser =
        parsed(&json!({"points": [[0, 0], [9, 0]], "color": null}), Stroke::from_json).unwrap();
    assert_eq!(wire(&drawn("~G").stroke(BOTTOM, &eraser))["mask"], format!("2{}", "0".repeat(170)));
    assert_eq!(studio().stroke(BOTTOM, &eraser), None);
    assert!(parsed(&json!({"points": [[0, 0]]}), Stroke::from_json).is_err());
}
