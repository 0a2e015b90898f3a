//! The worked cases in `data/codec.json`.

use aphelion_graffiti::codec::mask;
use aphelion_graffiti::color::{AlphaMode, Color, Pixel, paint_over};
use aphelion_graffiti::{Piece, Reveal, calls};
use md5::{Digest, Md5};
use serde_json::{Value, json};

use crate::support::{PINNED, art, case};

fn all() -> Value {
    serde_json::from_str(include_str!("../data/codec.json")).unwrap()
}

fn cases(name: &str, count: usize) -> Vec<Value> {
    let cases = all()[name].as_array().unwrap().clone();
    assert_eq!(cases.len(), count);
    cases
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

#[case]
fn the_published_hash() {
    let art = Piece::import(PINNED).unwrap().flatten(Reveal::WHOLE).to_art();
    assert_eq!(art.record().pal, "#ff0000ff#718e00ff#e1e8caff#ffcacaff");
    assert_eq!(art.hash().to_string(), "dfb8008c48fd821254c6be4f72e292bc");
}

#[case]
fn colors() {
    for case in cases("color", 11) {
        assert_eq!(json!(text(&case[0]).parse::<Color>().ok()), case[1], "{case}");
    }
}

#[case]
fn shown_colors() {
    let channels =
        |color: &Value| u32::from_str_radix(&text(color)[1..], 16).unwrap().to_be_bytes();
    for case in cases("shown", 9) {
        let shown = Pixel::from_rgba(channels(&case[0])).drawn(AlphaMode::Shown);
        assert_eq!(shown, Pixel::from_rgba(channels(&case[1])).rgba(), "{case}");
    }
}

#[case]
fn blends() {
    for case in cases("blend", 40) {
        let [under, over, expected] =
            [0, 1, 2].map(|at| text(&case[at]).parse::<Color>().unwrap().pixel());
        let mut pixels = [under; 4];
        paint_over(&mut pixels, &[over; 4]);
        assert_eq!(pixels, [expected; 4], "{case}");
    }
}

#[case]
fn the_merge_fingerprint() {
    let each = |rule: fn(usize) -> bool| (1..=1024).map(|at| rule(at).into()).collect::<Vec<u8>>();
    let bottom = art(32, "#c0392bff", &each(|at| at % 3 != 0), &each(|at| at % 5 == 0));
    let top = art(32, "#2e86c180", &each(|at| at % 2 == 1), &each(|at| at % 2 == 1));
    let hash = calls::merge(&json!([bottom, top]).to_string()).unwrap().hash();
    let print = u128::from_be_bytes(Md5::digest(format!("204|{hash}")).into());
    assert_eq!(format!("{print:032x}"), all()["fingerprint"]);
}

#[case]
fn masks() {
    for case in cases("masks", 3) {
        let width = number(&case["width"]);
        let pixels = width * number(&case["height"]);
        let points = case["points"].as_array().unwrap().iter();
        let positions: Vec<_> = points.map(|at| number(&at[1]) * width + number(&at[0])).collect();
        assert_eq!(mask::encode(positions.clone(), pixels), case["mask"]);
        assert_eq!(
            mask::decode(text(&case["mask"]).as_bytes(), pixels),
            Ok(positions.into_iter().collect())
        );
    }
}

#[case]
fn flatten_reveal_and_split() {
    for case in cases("flatten", 17) {
        let piece = Piece::import(&case["piece"].to_string()).unwrap();
        let raster = piece.flatten(Reveal::WHOLE);
        assert_eq!(json!(raster.to_art().hash()), case["hash"]);
        assert_eq!(json!(raster.glow_kind()), case["glowKind"]);
        let reveal =
            Reveal { layer: number(&case["reveal"]["layer"]), x: number(&case["reveal"]["x"]) };
        assert_eq!(json!(piece.flatten(reveal).to_art().hash()), case["reveal"]["hash"]);
        let halves = raster.split().ok().map(|halves| halves.map(|half| half.to_art().hash()));
        assert_eq!(json!(halves), case["halves"]);
    }
}

#[case]
fn merges() {
    for case in cases("merge", 8) {
        assert_eq!(json!(calls::merge(&case["arts"].to_string()).unwrap().hash()), case["hash"]);
    }
}
