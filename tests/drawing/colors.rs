//! Tints, shades, dyeing and the account's palette.

use aphelion_graffiti::drawing::*;
use aphelion_graffiti::json;

use crate::support::*;

#[test]
fn a_tint_rounds_to_the_nearest_and_a_shade_rounds_down() {
    let (grey, brown) = (rgb("#d8d8d8"), rgb("#6a3c1e"));
    assert_eq!((grey.tinted(brown), grey.shaded(brown)), (rgb("#5a3319"), rgb("#593219")));
    assert_eq!((brown.tinted(Rgb::WHITE), brown.shaded(Rgb::WHITE)), (brown, brown));
}

#[test]
fn a_tint_is_baked_into_the_pixels() {
    let tinted = load(&with(DOT, "null", "\"#ff8000\""), HEAD).unwrap();
    let pixels = &tinted.pixels(0, Shape::Normal).unwrap()[Dir::South];
    assert_eq!(
        pixels.iter().filter_map(|&pixel| Rgb::of(pixel)).collect::<Vec<_>>(),
        [rgb("#aa2b00"); 2]
    );
}

#[test]
fn sampling_ranks_the_bottom_left_tile_by_count_and_then_by_the_order_of_the_scan() {
    let mut views = Views::from_fn(|_| vec![[0; 4]; 40 * 40]);
    assert_eq!(sample(Views(views.slices()), 40), ["#ffffff", "#d8d8d8", "#b0b0b0"].map(rgb));
    for (dir, x, y, grey, alpha) in [
        (Dir::South, 0, 39, 4, 255),
        (Dir::North, 0, 8, 3, 255),
        (Dir::North, 31, 39, 2, 128),
        (Dir::West, 5, 20, 1, 255),
        (Dir::West, 6, 20, 1, 200),
        (Dir::North, 1, 39, 9, 127),
        (Dir::North, 32, 39, 9, 255),
        (Dir::North, 0, 7, 9, 255),
    ] {
        views[dir][y * 40 + x] = [grey, grey, grey, alpha];
    }
    assert_eq!(sample(Views(views.slices()), 40), [1, 2, 3, 4].map(|grey| Rgb([grey; 3])));
    let many: Vec<_> = (0..32).map(|at| [at, 0, 0, 255]).collect();
    assert_eq!(sample(Views([&many[..]; 4]), 32).len(), 15);
}

#[test]
fn swatches_are_shades_without_repeats() {
    let (samples, red) = (["#ffffff", "#808080", "#80ffff"].map(rgb), rgb("#ff0000"));
    assert_eq!(
        hair_swatches(&samples, red, Some(rgb("#0000ff"))),
        ["#ff0000", "#800000", "#0000ff"].map(rgb)
    );
    let mutant = [red, red, rgb("#00ff00")];
    assert_eq!(
        marking_swatches(mutant, &samples),
        ["#ff0000", "#00ff00", "#800000", "#008000"].map(rgb)
    );
    assert_eq!(
        marking_swatches(mutant, &(1..16).map(|at| Rgb([at; 3])).collect::<Vec<_>>()).len(),
        15
    );
}

#[test]
fn dyeing_moves_the_styles_own_shades_and_nothing_else() {
    let (grey, old, new) = (rgb("#d8d8d8"), rgb("#593219"), rgb("#1b36a2"));
    let blue = HairLook { color: rgb("#2040c0"), ..look() };
    let dye = Recolor::new(&[grey], &look(), &blue, &[]);
    assert_eq!((dye.get(old), dye.get(grey)), (new, grey));
    assert!(Recolor::new(&[grey], &look(), &blue, &[old]).is_empty());
    assert!(Recolor::new(&[grey], &look(), &look(), &[]).is_empty());
    assert!(
        Recolor::new(&[grey], &look(), &HairLook { style: "Afro".into(), ..blue.clone() }, &[])
            .is_empty()
    );
    let black = HairLook { color: Rgb([0; 3]), ..look() };
    assert!(Recolor::new(&[grey, Rgb::WHITE], &black, &blue, &[]).is_empty());

    let faded =
        |look, color| HairLook { gradient_style: "Fade".into(), gradient_color: color, ..look };
    assert_eq!(
        Recolor::new(&[grey], &faded(look(), old), &faded(blue.clone(), grey), &[]).get(old),
        grey
    );
    assert_eq!(
        Recolor::new(&[grey], &faded(look(), old), &faded(blue.clone(), old), &[]).get(old),
        new
    );
    let swap = Recolor::new(&[grey], &faded(look(), new), &faded(blue, grey), &[]);
    assert_eq!([old, grey, new].map(|color| swap.get(color)), [new, grey, grey]);
}

#[test]
fn an_accounts_palette_has_sixteen_different_colours_or_is_refused_whole() {
    let read = |text: &str| Swatches::read(&json::parse(text).unwrap());
    let greys = |count| json::to_string(&(0..count).map(|at| Rgb([at; 3])).collect::<Vec<_>>());
    for bad in [
        &greys(17),
        r##"["#aa5500","#AA5500"]"##,
        r##"["#aa550080"]"##,
        r##"{"#aa5500":1}"##,
        "null",
    ] {
        assert_eq!(read(bad), None);
        assert_eq!(json::read_as(&json::parse(bad).unwrap()), Ok(Swatches::default()));
    }
    assert!(!read(&greys(16)).unwrap().add(Rgb::WHITE));

    let [one, two, three] = ["#aa5500", "#204060", "#010203"].map(rgb);
    let mut swatches = read(r##"["#AA5500"]"##).unwrap();
    assert!(
        !swatches.add(one)
            && swatches.add(two)
            && !swatches.replace(one, one)
            && !swatches.replace(three, one)
    );
    assert!(swatches.replace(one, three));
    assert_eq!(json::to_string(&swatches), r##"["#010203","#204060"]"##);
    assert!(swatches.replace(three, two) && *swatches == [two]);
    assert!(swatches.remove(two) && !swatches.remove(two));
}
