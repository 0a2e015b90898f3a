//! The region map, and the whole-body canvas.

use std::collections::BTreeMap;

use aphelion_graffiti::Code;
use aphelion_graffiti::codec::PixelSet;
use aphelion_graffiti::color::Pixel;
use aphelion_graffiti::drawing::Zone::*;
use aphelion_graffiti::drawing::*;
use fastrand::Rng;

use crate::region_rows::region_map;
use crate::support::*;

type Body = BTreeMap<Zone, Drawing>;

/// A map whose every view starts with `top`, and has no other region.
fn map(zones: &[Zone], width: usize, top: &str) -> aphelion_graffiti::Result<RegionMap> {
    let rows: Vec<_> =
        (0..32).map(|y| format!("{:0<width$}", if y == 0 { top } else { "" })).collect();
    region_map(zones.into(), &Views::from_fn(|_| rows.clone()))
}

fn untouched(body: &Body) -> impl Fn(Zone) -> RegionEdit {
    |zone| RegionEdit {
        emissive: body.get(&zone).map(Drawing::emissive).unwrap_or_default(),
        ..RegionEdit::default()
    }
}

/// The body after a save, and the zones that it wrote.
fn save(
    map: &RegionMap,
    body: &Body,
    canvas: &Views<Vec<Pixel>>,
    edit: impl Fn(Zone) -> RegionEdit,
) -> (Body, Vec<Zone>) {
    let (mut saved, mut written) = (body.clone(), Vec::new());
    for (zone, drawing) in map.split(|zone| body.get(&zone), canvas.slices(), edit) {
        saved.remove(&zone);
        saved.extend(drawing.unwrap().map(|drawing| (zone, drawing)));
        written.push(zone);
    }
    (saved, written)
}

fn pixels(body: &Body, zone: Zone, canvas: Shape) -> Views<Vec<Pixel>> {
    let blank = || Views::from_fn(|_| vec![Pixel::CLEAR; canvas.pixels()]);
    body.get(&zone).map_or_else(blank, |drawing| drawing.pixels(0, canvas).unwrap())
}

/// Some regions scattered over the canvas, and paint for any zone, anywhere.
fn random_body(random: &mut Rng) -> (RegionMap, Body) {
    let mut zones = Zone::ALL.to_vec();
    random.shuffle(&mut zones);
    zones.truncate(random.usize(1..=9));
    let width = if zones.contains(&Taur) || random.bool() { 64 } else { 32 };
    let mut row = || String::from_iter((0..width).map(|_| random.digit(zones.len() as u32 + 1)));
    let rows = Views::from_fn(|_| (0..32).map(|_| row()).collect::<Vec<_>>());
    let mut body = Body::new();
    for zone in Zone::ALL {
        let drawing = random_drawing(random, Target::Markings(zone));
        body.extend((drawing.palette().len() < 55).then_some((zone, drawing)));
    }
    (region_map(zones, &rows).unwrap(), body)
}

#[test]
fn a_pixel_goes_to_the_region_that_shows_most_in_it() {
    let owner = |images: &[(Zone, f32, u8)]| {
        let image = |&(zone, layer, alpha)| RegionImage {
            zone,
            layer,
            alpha: Views::from_fn(|_| vec![alpha; 1024]),
        };
        let images: Vec<_> = images.iter().map(image).collect();
        RegionMap::from_images(vec![Head, Chest], Shape::Normal, &images).unwrap().number(3, 1023)
    };
    assert_eq!(owner(&[(Head, 0.0, 255), (Chest, 0.0, 100)]), 1);
    assert_eq!(owner(&[(Chest, 0.0, 160), (Head, 0.0, 255)]), 2);
    assert_eq!(owner(&[(Head, -1.0, 255), (Chest, -2.5, 255)]), 1);
    assert_eq!(owner(&[(Head, 0.0, 255), (Chest, 1.0, 100), (Chest, 2.0, 100)]), 2);
    assert_eq!(owner(&[(Head, 0.0, 1), (Chest, 0.0, 0)]), 1);
    assert_eq!(owner(&[(Head, 0.0, 0)]), 0);
}

#[test]
fn locks_leave_the_mask_but_not_the_bounds() {
    let body = map(&[Head, Chest], 32, "00012").unwrap();
    assert_eq!(region_map(body.zones().into(), &body.rows()).as_ref(), Ok(&body));
    assert!(
        body.draw_mask(0, &[])[0].starts_with("000110")
            && body.draw_mask(0, &[Head])[0].starts_with("000010")
    );
    assert_eq!(body.bounds(0), Some([2, 0, 5, 1]));
    assert!((0..1024).filter(|&at| body.owner(0, at) == Some(Chest)).eq([4]));
    assert_eq!(map(&[Head], 32, "").unwrap().bounds(0), None);
    assert_eq!(map(&[Head], 64, "1").unwrap().owner(0, 0), None);
    for bad in [
        map(&[Head], 32, "2"),
        map(&[Head], 32, " "),
        map(&[Head], 33, ""),
        map(&[Head, Head], 32, ""),
        map(&[Taur], 32, ""),
    ] {
        assert_eq!(code(bad), Some(Code::BadMask));
    }
}

#[test]
fn an_arm_takes_in_its_hand_and_a_hand_its_wrist() {
    let column = |rows: std::ops::Range<usize>| PixelSet::from_iter(rows.map(|y| y * 32 + 5));
    let (arm, hand) = (column(10..20), column(20..23));
    assert_eq!(silhouette(LeftArm, &arm, Some(&hand)), column(10..23));
    assert_eq!(silhouette(LeftHand, &hand, Some(&arm)), column(17..23));
    assert_eq!(silhouette(LeftHand, &PixelSet::EMPTY, Some(&arm)), PixelSet::EMPTY);
}

#[test]
fn an_edit_on_a_wide_canvas_lands_in_the_narrow_drawing_or_is_refused_at_64_colours() {
    let map = map(&[Chest, Taur], 64, &"1".repeat(64)).unwrap();
    let mut canvas = map.compose(|_| None);
    canvas[Dir::East][20] = Rgb::WHITE.pixel();
    let (body, written) = save(&map, &Body::new(), &canvas, |_| RegionEdit::default());
    assert_eq!((written, body[&Chest].tint(), body[&Chest].version()), (vec![Chest], None, 1));
    assert_eq!(pixels(&body, Chest, Shape::Normal)[Dir::East][4], Rgb::WHITE.pixel());

    for at in 0..63 {
        canvas.0[at / 32][16 + at % 32] = Rgb([at as u8; 3]).pixel();
    }
    let [(Chest, Err(cause))] =
        &map.split(|_| None, canvas.slices(), |_| RegionEdit::default())[..]
    else {
        panic!()
    };
    assert!(cause.code == Code::TooManyColors && cause.message.starts_with("Torso"));
    let everywhere = Views::from_fn(|_| vec!["1".repeat(32); 32]);
    let noise: Vec<_> = (0..1024).map(|at| Rgb([at as u8, (at >> 8) as u8, 0]).pixel()).collect();
    let whole = region_map(vec![Head], &everywhere).unwrap();
    assert!(whole.split(|_| None, [&noise; 4], |_| RegionEdit::default())[0].1.is_err());
    let wide = random_drawing(&mut Rng::with_seed(1), Target::Markings(Taur));
    assert_eq!(map.compose(|zone| (zone == Chest).then_some(&wide)), map.compose(|_| None));
}

#[test]
fn hand_paint_lies_over_its_arms_until_it_is_painted_over() {
    let map = map(&[LeftArm, LeftHand], 32, "12").unwrap();
    let dot = |color| load(&with(DOT, "#aa5500", color), HEAD).unwrap();
    let body = Body::from([(LeftArm, dot("#111111")), (LeftHand, dot("#222222"))]);
    let [arm, hand, new] = ["#111111", "#222222", "#333333"].map(|color| rgb(color).pixel());
    let mut canvas = map.compose(|zone| body.get(&zone));
    assert_eq!(canvas[Dir::South][..2], [hand; 2]);
    canvas[Dir::South][0] = new;
    let (saved, _) = save(&map, &body, &canvas, untouched(&body));
    assert_eq!(pixels(&saved, LeftArm, Shape::Normal)[Dir::South][..2], [new, arm]);
    assert_eq!(pixels(&saved, LeftHand, Shape::Normal)[Dir::South][..2], [Pixel::CLEAR, hand]);
    canvas[Dir::South][..2].fill(Pixel::CLEAR);
    assert_eq!(save(&map, &body, &canvas, untouched(&body)).0, Body::new());
}

#[test]
fn with_no_edit_no_region_is_written_and_a_flag_changes_nothing_else() {
    for_seeds(60, |random| {
        let (map, body) = random_body(random);
        let canvas = map.compose(|zone| body.get(&zone));
        assert_eq!(save(&map, &body, &canvas, untouched(&body)), (body.clone(), Vec::new()));
        let emissive = Views([true; 4]);
        for (zone, drawing) in
            save(&map, &body, &canvas, |_| RegionEdit { emissive, ..RegionEdit::default() }).0
        {
            let old = body[&zone].clone();
            assert_eq!(
                drawing,
                if map.zones().contains(&zone) { old.with_emissive(emissive) } else { old }
            );
        }
    });
}

#[test]
fn an_edit_shows_as_it_was_made_and_only_a_reset_reaches_hidden_paint() {
    for_seeds(60, |random| {
        let (map, body) = random_body(random);
        let (shape, baseline) = (map.shape(), map.compose(|zone| body.get(&zone)));
        let mut canvas = baseline.clone();
        for _ in 0..random.choice([1, 30, 3000]).unwrap() {
            let pixel = Pixel::from_rgba([random.u8(..4), 1, 1, 255 * random.u8(..2)]);
            canvas.0[random.usize(..4)][random.usize(..shape.pixels())] = pixel;
        }
        let (cleared, reset) =
            (random.choice(Zone::ALL).unwrap(), Views::from_fn(|_| random.bool()));
        let reset = |zone| if zone == cleared { reset } else { Views::default() };
        let (saved, written) = save(&map, &body, &canvas, |zone| RegionEdit {
            reset: reset(zone),
            ..untouched(&body)(zone)
        });
        let shown = map.compose(|zone| saved.get(&zone));
        for &zone in map.zones() {
            let (old, new) = (pixels(&body, zone, shape), pixels(&saved, zone, shape));
            assert_eq!(written.contains(&zone), old != new);
            for (dir, at) in
                Dir::ALL.into_iter().flat_map(|dir| (0..shape.pixels()).map(move |at| (dir, at)))
            {
                let owner = map.owner(dir.index(), at);
                if owner.is_none_or(|owner| owner != zone && Some(owner) != zone.partner()) {
                    assert_eq!(
                        new[dir][at],
                        if reset(zone)[dir] { Pixel::CLEAR } else { old[dir][at] }
                    );
                } else {
                    assert_eq!(shown[dir][at], canvas[dir][at]);
                    assert!(canvas[dir][at] != baseline[dir][at] || new[dir][at] == old[dir][at]);
                }
            }
        }
    });
}
