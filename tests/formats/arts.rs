use aphelion_graffiti::art::GlowKind;
use aphelion_graffiti::calls::{self, HashedArt};
use aphelion_graffiti::color::{AlphaMode, Pixel, paint_over};
use aphelion_graffiti::{Art, Code};
use serde_json::{Value, json};

use crate::support::{art, case};

fn merge(arts: &[Value]) -> Art {
    calls::merge(&json!(arts).to_string()).unwrap()
}

#[case]
fn single_dots_have_their_known_hashes() {
    let (red, blue) = (art(32, "#ff0000ff", &[1], &[]), art(32, "#0000ffff", &[0, 1], &[0, 1]));
    for (arts, hash, kind) in [
        (vec![red.clone()], "e55b05bf0b370b66dd504205deb4cf10", GlowKind::None),
        (vec![blue.clone()], "ca64f1a2f4e8e59348819abb04160c95", GlowKind::All),
        (vec![red, blue], "8dd8c8af1466371a0f4438686b18426e", GlowKind::Mixed),
    ] {
        let merged = merge(&arts);
        assert_eq!((merged.hash().to_string().as_str(), merged.glow_kind()), (hash, kind));
    }
}

#[case]
fn a_stored_art_is_hashed_as_it_is_written() {
    let canonical = art(32, "#ff0000ff", &[1, 1], &[]);
    let mut split_run = canonical.clone();
    split_run["grid"] = canonical["grid"].as_str().unwrap().replacen("21", "1111", 1).into();
    let stored = calls::check_art(&split_run.to_string()).unwrap();
    assert_eq!(json!(stored), split_run);
    assert_ne!(stored.hash(), merge(std::slice::from_ref(&canonical)).hash());
    assert_eq!(json!(stored.to_raster().to_art()), canonical);
}

#[case]
fn arts_older_than_the_ceiling_keep_their_alphas() {
    let old = art(32, "#102030e0#40506000#0a0b0c05", &[1, 2, 3], &[1, 1, 0]);
    assert_eq!(
        json!(merge(std::slice::from_ref(&old))),
        art(32, "#102030e0#0a0b0c05", &[1, 0, 2], &[1])
    );
    // e0 blends, where ff would have replaced; 00 leaves both the paint and its glow.
    let merged = merge(&[art(32, "#ffffffff", &[1, 1], &[]), old]);
    assert_eq!(json!(merged), art(32, "#283645ff#ffffffff#0a0b0c05", &[1, 2, 3], &[1]));
}

#[case]
fn a_merge_keeps_only_what_shows() {
    let hidden = art(32, "#111111ff#222222ff#222222ff", &[1, 3, 2], &[1, 1, 1, 1]);
    let merged = merge(&[hidden, art(32, "#333333ff", &[1], &[])]);
    assert_eq!(json!(merged), art(32, "#333333ff#222222ff", &[1, 2, 2], &[0, 1, 1]));
    assert_eq!(json!(merge(&[art(64, "#111111ff", &[], &[1])])), art(64, "", &[], &[]));
}

#[case]
fn a_bad_art_is_named_rather_than_left_out() {
    let good = art(32, "#ff0000ff", &[1], &[]);
    for (key, value, code, cause) in [
        ("w", json!(48), Code::BadWidth, "32 or 64"),
        ("w", json!("32"), Code::BadWidth, "32 or 64"),
        ("pal", json!("#FF0000ff"), Code::BadPalette, "lowercase"),
        ("pal", json!("#ff0000"), Code::BadPalette, "#rrggbbaa"),
        ("pal", json!("#ff0000ff".repeat(4096)), Code::BadPalette, "more than 4095"),
        ("pal", json!(""), Code::BadGrid, "colour 1"),
        ("grid", json!("g111"), Code::BadGrid, "1 pixels, not 1024"),
        ("glow", art(32, "", &[2], &[])["grid"].clone(), Code::BadGrid, "glow"),
        ("glow", json!(null), Code::MissingKey, "glow"),
    ] {
        let mut bad = good.clone();
        bad[key] = value;
        let refusal = calls::merge(&json!([good, bad]).to_string()).unwrap_err();
        assert_eq!(refusal.code, code, "{refusal}");
        assert!(
            refusal.message.starts_with("art 2: ") && refusal.message.contains(cause),
            "{refusal}"
        );
    }
    let mixed = calls::merge(&json!([good, art(64, "", &[], &[])]).to_string()).unwrap_err();
    assert_eq!(mixed.message, "art 2: it is 64 wide, but the art beneath it is 32");
    assert_eq!(calls::merge("[]").unwrap_err().code, Code::BadArgument);
    assert_eq!(calls::split(&good.to_string()).unwrap_err().code, Code::BadWidth);
}

#[case]
fn a_hashed_art_is_written_as_the_serialiser_would() {
    let art = merge(&[art(64, "#ff000080", &[0, 1], &[0, 1])]);
    let expected = format!(
        r#"{{"art":{},"hash":"{}","k":1}}"#,
        aphelion_graffiti::json::to_string(&art),
        art.hash()
    );
    assert_eq!(aphelion_graffiti::json::to_string(&HashedArt::from(art)), expected);
}

#[case]
fn placed_paint_is_never_above_the_ceiling() {
    let placed = |alpha| Pixel::from_rgba([1, 2, 3, alpha]).drawn(AlphaMode::Placed);
    assert_eq!([0xff, 0xe0, 0x80].map(placed), [204, 204, 128].map(|alpha| [1, 2, 3, alpha]));
}

/// The vector blend uses floats, so it is held to the integer rule for every pair of alphas.
#[case]
fn blending_is_exact() {
    let integer = |under: [u8; 4], over: [u8; 4]| {
        let under_alpha = if under[3] == 255 { 204 } else { u32::from(under[3]) };
        let weights = (u32::from(over[3]) * 255, under_alpha * (255 - u32::from(over[3])));
        let total = weights.0 + weights.1;
        let half_up = |n: u32, d: u32| ((2 * n + d) / (2 * d)) as u8;
        let mix = |at: usize| {
            half_up(u32::from(over[at]) * weights.0 + u32::from(under[at]) * weights.1, total)
        };
        let alpha = half_up(total, 255);
        Pixel::from_rgba([mix(0), mix(1), mix(2), if alpha >= 204 { 255 } else { alpha }])
    };
    for (under_alpha, over_alpha) in
        (1..=255).flat_map(|under| (1..=254).map(move |over| (under, over)))
    {
        // A quotient's fraction depends only on the channels' difference: try all 511.
        let pairs: [_; 256] = std::array::from_fn(|at| {
            let step = at as u8;
            ([255, step, 0, under_alpha], [step, 255, step, over_alpha])
        });
        let mut pixels = pairs.map(|(under, _)| Pixel::from_rgba(under));
        paint_over(&mut pixels, &pairs.map(|(_, over)| Pixel::from_rgba(over)));
        assert_eq!(pixels, pairs.map(|(under, over)| integer(under, over)));
    }
}

#[case]
fn colours_crafted_to_share_a_slot_keep_their_order() {
    use aphelion_graffiti::color::{Pixel, first_use_palette};
    // The table's multiplier turns these into 1, 2, 3 and so on, which all land in its first slot.
    let crafted = (1_u32..).map(|hash| hash.wrapping_mul(0x0e8b_2f51).to_le_bytes());
    let painted = crafted.map(Pixel::from_rgba).filter(|pixel| pixel.is_painted());
    let colors: Vec<_> = painted.take(2047).collect();
    let (palette, indices) = first_use_palette(&[&colors, &[Pixel::CLEAR][..], &colors].concat());
    assert_eq!(palette, colors);
    assert_eq!(indices, (1..2048).chain(0..2048).collect::<Vec<_>>());
}
