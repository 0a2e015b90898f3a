//! What holds for any input. The seed is fixed, so a failure repeats.
#![cfg(not(target_arch = "wasm32"))]

use aphelion_graffiti::codec::{canvas, flat_grid, layer_grid, mask};
use aphelion_graffiti::color::{Color, Pixel};
use aphelion_graffiti::text::CleanText;
use aphelion_graffiti::{Piece, Raster, Reveal, Width, calls, json};
use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

/// `count` indices up to `highest`, in runs that are mostly one long or mostly long.
fn indices(count: usize, highest: u16) -> impl Strategy<Value = Vec<u16>> {
    let runs = |longest: usize| vec((0..=highest, 1..=longest), 1..200);
    prop_oneof![runs(1), runs(3), runs(70)].prop_map(move |runs| {
        let pixels = runs.into_iter().flat_map(|(index, length)| vec![index; length]);
        pixels.cycle().take(count).collect()
    })
}

fn bytes(indices: &[u16]) -> Vec<u8> {
    indices.iter().map(|&index| index as u8).collect()
}

fn raster() -> impl Strategy<Value = Raster> {
    (vec(any::<[u8; 4]>(), 200), indices(1024, 220), indices(1024, 1)).prop_map(
        |(colors, at, glow)| {
            let pixel = |at: u16| {
                colors.get(usize::from(at)).map_or(Pixel::CLEAR, |&c| Pixel::from_rgba(c))
            };
            let glow = glow.iter().map(|&lit| lit == 1).collect();
            Raster::new(Width::OneTile, at.into_iter().map(pixel).collect(), glow)
        },
    )
}

const TEXT: &str =
    r#"(&amp;|&#3[0-9];|&#x[0-9a-f]{2};|&nbsp;|[&<>'"; a\r\n\t\x00\x01\u{200b}\u{a0}é🙂]|.){0,40}"#;

fn piece_text() -> impl Strategy<Value = String> {
    let layers =
        |width: usize| (Just(width), vec((TEXT, any::<bool>(), indices(width * 32, 8)), 1..=4));
    (TEXT, vec(1..=255_u8, 8), prop_oneof![layers(32), layers(64)]).prop_map(|(name, alphas, (width, layers))| {
        let palette = alphas.iter().enumerate().map(|(at, alpha)| format!("#{at}{at}AB3c{alpha:02X}"));
        let layers = layers.iter().map(|(name, glow, indices)| {
            json!({"name": name, "glow": glow, "grid": layer_grid::encode(&[&[1], &bytes(indices)[1..]].concat())})
        });
        let (palette, layers): (Vec<_>, Vec<_>) = (palette.collect(), layers.collect());
        json!({"name": name, "description": name, "width": width, "palette": palette, "layers": layers}).to_string()
    })
}

/// `valid` with a few stretches replaced by characters that mean something to some decoder.
fn damaged(valid: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    let edit = (any::<prop::sample::Index>(), 0..3_usize, r#"[0-9a-gr_#"\\u{}\[\],:é-]{0,3}"#);
    (valid, vec(edit, 1..4)).prop_map(|(mut text, edits)| {
        for (at, length, replacement) in edits {
            let start = text.floor_char_boundary(at.index(text.len()));
            text.replace_range(start..text.floor_char_boundary(start + length), &replacement);
        }
        text
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(13),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn layer_grids_round_trip(indices in prop_oneof![indices(1024, 63), indices(1536, 1), indices(2048, 9)]) {
        let text = layer_grid::encode(&bytes(&indices));
        prop_assert!(text.len() <= indices.len() + 1);
        prop_assert_eq!(layer_grid::decode(text.as_bytes(), 63, indices.len()), Ok(bytes(&indices)));
    }

    #[test]
    fn flat_grids_round_trip(
        (colors, indices) in (prop_oneof![0..70_u16, 0..=4095_u16], 1..=2048_usize)
            .prop_flat_map(|(colors, count)| (Just(usize::from(colors)), indices(count, colors))),
    ) {
        let mut decoded = vec![u16::MAX; indices.len()];
        flat_grid::decode(flat_grid::encode(&indices, colors).as_bytes(), colors, &mut decoded).unwrap();
        prop_assert_eq!(decoded, indices);
    }

    #[test]
    fn masks_round_trip(positions in btree_set(0..1024_usize, 1..400), extra in 0..1025_usize) {
        let text = mask::encode(positions.iter().rev().copied(), 1024 + extra);
        prop_assert_eq!(mask::decode(text.as_bytes(), 1024 + extra), Ok(positions.into_iter().collect()));
    }

    #[test]
    fn canvas_codes_round_trip(indices in prop_oneof![indices(100, 63), indices(100, 64), indices(100, 9000)]) {
        let digits = canvas::digits_for(usize::from(*indices.iter().max().unwrap()) + 1);
        let mut decoded = [0; 100];
        canvas::decode(canvas::encode(&indices, digits).as_bytes(), digits, &mut decoded);
        prop_assert_eq!(decoded.map(|index| index as u16).to_vec(), indices);
    }

    #[test]
    fn colours_round_trip(rgba: [u8; 4]) {
        let color = Color::from_rgba(rgba);
        prop_assert_eq!(format!("#{:08X}", u32::from_be_bytes(rgba)).parse().ok(), color);
        prop_assert_eq!(color.map(|color| color.to_string().parse().unwrap()), color);
    }

    #[test]
    fn text_round_trips_through_json(text in r"[^\x00]*") {
        let written = json::to_string(&text);
        prop_assert!(written.is_ascii());
        prop_assert_eq!(json::parse(&written), Ok(json::Value::Text(text.into())));
    }

    #[test]
    fn arts_round_trip(raster in raster()) {
        let art = raster.to_art();
        prop_assert_eq!(art.to_raster(), raster);
        prop_assert_eq!(calls::check_art(&json::to_string(&art)), Ok(art));
    }

    #[test]
    fn pieces_round_trip(text in piece_text()) {
        let piece = Piece::parse(&text).unwrap();
        prop_assert_eq!(Piece::import(&piece.export()), Ok(piece));
    }

    #[test]
    fn cleaning_twice_changes_nothing(text in TEXT, limit in 0..40_usize) {
        let clean = CleanText::new(&text, limit);
        prop_assert!(!clean.as_str().contains(|c: char| c.is_control() || "<>'\"".contains(c)));
        prop_assert_eq!(CleanText::new(clean.as_str(), limit), clean);
    }

    #[test]
    fn a_half_hashes_like_the_same_one_tile_art(left in raster(), right in raster()) {
        fn side_by_side<T: Clone>(left: &[T], right: &[T]) -> Vec<T> {
            left.chunks(32).zip(right.chunks(32)).flat_map(|(one, other)| [one, other].concat()).collect()
        }
        let pixels = side_by_side(left.pixels(), right.pixels());
        let wide = Raster::new(Width::TwoTiles, pixels, side_by_side(left.glow(), right.glow()));
        let halves = calls::split(&json::to_string(&wide.to_art())).unwrap();
        prop_assert_eq!(halves.map(|half| half.hash()), [left, right].map(|tile| tile.to_art().hash()));
    }

    #[test]
    fn a_damaged_piece_is_refused_or_whole(text in damaged(piece_text()), layer in 0..6_usize, x in 0..70_usize) {
        if let Ok(piece) = Piece::parse(&text) {
            piece.flatten(Reveal { layer, x }).to_art();
            prop_assert_eq!(Piece::import(&piece.export()), Ok(piece));
        }
    }

    #[test]
    fn a_damaged_art_is_refused_or_whole(text in damaged(raster().prop_map(|r| json::to_string(&r.to_art())))) {
        let checked = calls::check_art(&text).ok().map(|art| art.to_raster().to_art());
        prop_assert_eq!(checked, calls::merge(&format!("[{text}]")).ok());
    }

    #[test]
    fn no_text_panics_a_decoder(text in "(g1|g2|r|f|#|\")?([1-3a-f_]{0,60}|.{0,20})", size in 0..70_usize, count in 0..90_usize) {
        let bytes = text.as_bytes();
        let mut flat = vec![0; count];
        if flat_grid::decode(bytes, size, &mut flat).is_ok() {
            prop_assert!(flat.iter().all(|&index| usize::from(index) <= size));
        }
        prop_assert!(layer_grid::decode(bytes, size, count).map_or(true, |indices| indices.len() == count));
        prop_assert!(mask::decode(bytes, count).map_or(true, |at| at.iter().all(|at| at < count)));
        canvas::decode(bytes, size % 4, &mut vec![0; count]);
        let _ = (text.parse::<Color>(), json::parse(&text), Piece::import(&text));
    }
}
