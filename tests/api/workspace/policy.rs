//! A body-paint policy written against the public trait: the workspace needs no change to host one.

use aphelion_graffiti::color::Pixel;
use aphelion_graffiti::workspace::sync::CompactCanvas;
use aphelion_graffiti::workspace::{
    ColorCounts, Dir, Layer, Policy, Size, Target, Tools, Workspace,
};
use aphelion_graffiti::{Code, Error, Result};
use serde_json::{Value, json};

use super::support::*;
use crate::support::case;

/// Four views in opaque colours. Each row is a region, and the third is locked.
#[derive(Clone, Debug, PartialEq)]
struct Body;

impl Policy for Body {
    type Label = ();
    const VIEWS: &'static [Dir] = &[Dir::South, Dir::North, Dir::East, Dir::West];

    fn layer_id(number: u32) -> String {
        if number == 0 { "hair".into() } else { format!("a{number}") }
    }

    fn needs_layer_id(index: usize) -> bool {
        index > 0
    }

    fn tools(&self) -> Tools {
        Tools::ALL
    }

    fn admit(&self, colors: &[Pixel], _: &ColorCounts) -> Result<()> {
        let opaque = colors.iter().all(|color| color.rgba()[3] == 255);
        opaque.then_some(()).ok_or_else(|| Error::new(Code::BadColor, "not opaque"))
    }

    fn is_locked(&self, _: usize, position: usize) -> bool {
        position / 32 == 2
    }

    fn region(&self, _: usize, position: usize) -> u8 {
        (position / 32) as u8
    }
}

fn body() -> Workspace<Body> {
    let size = Size::new(32, 48).unwrap();
    let layer =
        |number| Layer { number, label: (), views: vec![vec![Pixel::CLEAR; size.pixels()]; 4] };
    Workspace::with_layers(Body, size, vec![layer(0), layer(1)])
}

fn dot(color: &str, point: [usize; 2]) -> Value {
    json!({"type": "pencil", "layer": 1, "dir": "4", "color": color, "points": [point]})
}

#[case]
fn only_appendages_need_their_id_and_only_opaque_paint_is_taken() {
    let mut workspace = body();
    assert_eq!(apply(&mut workspace, &dot("#ff0000", [0, 47])), Ok(1));
    assert_eq!(workspace.frame(Target { layer: 0, view: 2 })[47 * 32], pixel(R));
    assert_eq!(apply(&mut workspace, &dot("#ffffff80", [0, 0])), Err(Code::BadColor));
    assert_eq!(
        apply(&mut workspace, &with(dot(R, [0, 0]), json!({"layer": 2}))),
        Err(Code::BadEdit)
    );
    assert_eq!(
        apply(&mut workspace, &with(dot(R, [0, 0]), json!({"layer": 2, "layerId": "a1"}))),
        Ok(1)
    );
}

#[case]
fn regions_bound_a_fill_and_a_locked_one_takes_nothing() {
    let mut workspace = body();
    assert_eq!(
        apply(&mut workspace, &transaction("bucket", json!({"color": R, "point": [5, 1]}))),
        Ok(32)
    );
    assert_eq!(apply(&mut workspace, &dot(R, [0, 2])), Err(Code::NotAllowed));
    let onto_locked = json!({"area": [0, 1, 0, 2], "palette": [G], "digits": 1, "codes": "00"});
    assert_eq!(apply(&mut workspace, &transaction("move", onto_locked)), Err(Code::NotAllowed));
}

#[case]
fn the_65th_entry_takes_a_second_digit_until_it_dies() {
    let (mut workspace, mut canvas) = (body(), CompactCanvas::default());
    let mut refresh = |workspace: &Workspace<Body>| {
        canvas.refresh(&[(0, workspace.frame(Target { layer: 0, view: 2 }))], workspace.counts());
        (
            canvas.palette().len(),
            canvas.digits(),
            canvas.codes(0)[63 * canvas.digits()..][..2].to_owned(),
        )
    };
    refresh(&workspace);
    (0..63).for_each(|at| {
        _ = apply(&mut workspace, &dot(&format!("#{at:06x}"), [at % 32, at / 32])).unwrap()
    });
    assert_eq!(refresh(&workspace), (64, 1, "00".into()));
    apply(&mut workspace, &dot(R, [31, 1])).unwrap();
    assert_eq!(refresh(&workspace), (65, 2, "10".into()));
    workspace.undo(1).unwrap();
    assert_eq!(refresh(&workspace), (64, 1, "00".into()));
}
