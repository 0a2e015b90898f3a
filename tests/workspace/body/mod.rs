//! Hair and markings, from the server's draft to the window.

mod hair;
mod markings;
#[path = "../../support/region_rows.rs"]
mod region_rows;
mod window;

use aphelion_graffiti::Code;
use aphelion_graffiti::color::Pixel;
use aphelion_graffiti::drawing::{
    Dir, Drawing, HairLook, LayerPixels, Package, RegionMap, Rgb, Shape, Target, Views, Zone,
};
use aphelion_graffiti::workspace::draft::Draft;
use aphelion_graffiti::workspace::sync::{Editable, Session};
use aphelion_graffiti::workspace::{self, Edit, StepName};
use region_rows::region_map;
use serde_json::{Value, json};

use super::support::*;

impl Served for Draft {
    fn data(session: &mut Session<&'static str, Self>) -> Value {
        let (draft, map) = (&session.content, session.content.map());
        let host = json!({
            "availableColors": draft.available(),
            "regions": map.map(RegionMap::rows),
            "regionZones": map.map(RegionMap::zones),
        });
        with(wire(&session.update()), host)
    }
}

fn rgb(color: &str) -> Rgb {
    Rgb::of(pixel(color)).unwrap()
}

fn shade(number: usize) -> Rgb {
    Rgb([1, 2, number as u8])
}

fn look(style: &str, color: &str) -> HairLook {
    let (style, gradient_style) = (style.into(), "None".into());
    HairLook {
        style,
        color: rgb(color),
        gradient_style,
        gradient_color: shade(0),
        opacity: None,
        emissive: false,
    }
}

/// A drawing whose front view has these pixels. Its tint is null.
fn drawing(shape: Shape, dots: impl IntoIterator<Item = (usize, Rgb)>) -> Option<Drawing> {
    let mut views = Views::from_fn(|_| vec![Pixel::CLEAR; shape.pixels()]);
    dots.into_iter().for_each(|(at, color)| views[Dir::South][at] = color.pixel());
    let paint = LayerPixels { views: views.slices(), emissive: Views::default() };
    let drawing = Drawing::from_hair(shape, Some(Rgb::WHITE), paint, &[]);
    drawing.unwrap()
}

fn hair_package(drawing: Option<Drawing>) -> Package {
    Package::new(Target::Hair, drawing, Some(look("Bob", "#ffffff")), None).unwrap()
}

fn region(zone: Zone, dots: impl IntoIterator<Item = (usize, Rgb)>) -> Package {
    Package::new(Target::Markings(zone), drawing(zone.shape(), dots), None, Some(Vec::new()))
        .unwrap()
}

fn offering(mut draft: Draft) -> Draft {
    draft.offer(&[rgb(R), rgb(G)], &[rgb(B)]);
    draft
}

fn hair() -> Draft {
    offering(Draft::hair(hair_package(None), false))
}

/// The head owns the top eight rows and the chest the next eight, in every view.
fn map() -> RegionMap {
    let rows = (0..32).map(|y| ["1", "2", "0", "0"][y / 8].repeat(32)).collect::<Vec<_>>();
    region_map(vec![Zone::Head, Zone::Chest], &Views::from_fn(|_| rows.clone())).unwrap()
}

fn markings(saved: [Package; 2]) -> Draft {
    offering(Draft::markings(saved.into(), map()))
}

fn bare() -> Draft {
    markings([region(Zone::Head, []), region(Zone::Chest, [])])
}

/// Makes an edit, and checks that the revision rises exactly when it changes something.
fn edit(draft: &mut Draft, action: &str, params: Value) -> Result<usize, Code> {
    let (before, revision) = (draft.packages(), draft.revision());
    let outcome = parsed(&params, |params| Edit::expect_act(action, params))
        .and_then(|edit| draft.edit(&edit));
    assert_eq!(draft.revision() > revision, matches!(outcome, Ok(1..)));
    assert!(matches!(outcome, Ok(1..)) || draft.packages() == before);
    outcome.map_err(|refusal| refusal.code)
}

fn paint(draft: &mut Draft, transaction: Value) -> Result<usize, Code> {
    edit(draft, "spriteEditorCommand", command(transaction))
}

fn travel(draft: &mut Draft, way: &str) {
    assert_eq!(edit(draft, "spriteEditorCommand", json!({"command": way})), Ok(1));
}

fn dot(color: &str, point: [usize; 2]) -> Value {
    json!({"type": "pencil", "layer": 1, "dir": "2", "color": color, "points": [point]})
}

/// `transaction`, on the appendage at `place` with the id `id`.
fn on(place: usize, id: &str, transaction: Value) -> Value {
    with(transaction, json!({"layer": place, "layerId": id}))
}

fn paste(area: [usize; 4], palette: Value, codes: &str) -> Value {
    json!({"type": "move", "layer": 1, "dir": "2", "area": area, "palette": palette, "digits": 1, "codes": codes})
}

fn front(draft: &Draft) -> &[Pixel] {
    draft.workspace().frame(workspace::FrameId { layer: 0, view: 0 })
}

fn packages(draft: &Draft) -> Vec<Package> {
    draft.packages().into_iter().map(Result::unwrap).collect()
}

fn steps(draft: &Draft) -> Vec<StepName> {
    draft.workspace().history().undo_stack().collect()
}
