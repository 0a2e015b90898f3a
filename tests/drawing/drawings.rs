//! One drawing: its grids, versions and stored form.

use aphelion_graffiti::codec::layer_grid;
use aphelion_graffiti::color::Pixel;
use aphelion_graffiti::drawing::Strictness::{Relaxed, Strict};
use aphelion_graffiti::drawing::*;
use aphelion_graffiti::{Code, json};

use crate::support::*;

const FULL: &str = r##"{"version":1,"palette":["#aa5500"],"tint":null,"dirs":{"2":"<D>","1":"<E>","4":"<E>","8":"<E>"},"emissive":<OFF>}"##;

fn stored(text: &str, target: Target) -> Option<String> {
    load(text, target).map(|drawing| json::to_string(&drawing))
}

fn palette(count: u8) -> String {
    json::to_string(&(0..count).map(|at| Rgb([at; 3])).collect::<Vec<_>>())
}

fn paint(pixels: &[Pixel]) -> LayerPixels<'_> {
    LayerPixels { views: [pixels; 4], emissive: Views::default() }
}

#[test]
fn grids_of_every_size_take_runs_only_where_those_are_shorter() {
    for (pixels, runs, last) in [(1024, 68, "40"), (1536, 102, "60"), (2048, 136, "80")] {
        assert_eq!(layer_grid::encode(&vec![0; pixels]), format!("r{}{last}", "f0".repeat(runs)));
    }
    for (painted, prefix, length) in [(474, 'r', 1023), (475, 'f', 1025)] {
        let grid: Vec<_> =
            (0..1024).map(|at| if at < painted { 1 + at as u8 % 2 } else { 0 }).collect();
        let text = layer_grid::encode(&grid);
        assert!(text.starts_with(prefix) && text.len() == length);
    }
}

#[test]
fn a_view_that_does_not_decode_is_refused_and_one_with_split_runs_is_rewritten() {
    let long = format!("r{}", "f1".repeat(69));
    let past = |index: &str| with(&expand("<D>"), "r21", &format!("r2{index}"));
    for (colors, view) in [
        (1, "r01"),
        (1, "r111"),
        (1, "rF1"),
        (1, "r11"),
        (1, &long),
        (2, &past("3")),
        (15, &past("A")),
    ] {
        let text = with(&with(FULL, "<D>", view), r##"["#aa5500"]"##, &palette(colors));
        assert_eq!(code(import(&text, HEAD, Strict)), Some(Code::BadGrid), "{view}");
        assert_eq!(load(&text, HEAD), None);
    }
    let (split, greedy) = (format!("r{}", "21".repeat(512)), format!("r{}41", "f1".repeat(68)));
    assert_eq!(stored(&with(DOT, "<D>", &split), HEAD), Some(expand(&with(DOT, "<D>", &greedy))));
}

#[test]
fn the_version_follows_the_size_and_the_palette() {
    assert_eq!(stored(&with(DOT, ":1,", ":2,"), HEAD), Some(expand(DOT)));
    let sixteen = with(DOT, r##"["#aa5500"]"##, &palette(16));
    assert_eq!(load(&sixteen, HEAD), None);
    assert_eq!(load(&with(&sixteen, ":1,", ":2,"), HEAD).unwrap().version(), 2);

    let tall = with(&with(DOT, ":1,", ":4,"), "<D>", "<T>");
    let wide = with(&with(DOT, ":1,", ":3,"), "<D>", "<W>");
    assert_eq!(stored(&tall, Target::Hair), Some(expand(&with(&tall, "null", "\"#ffffff\""))));
    for target in Target::all() {
        let is_taur = target.zone() == Some(Zone::Taur);
        for (text, fits) in [(DOT, !is_taur), (&tall, target == Target::Hair), (&wide, is_taur)] {
            assert_eq!(load(text, target).is_some(), fits);
            assert_eq!(code(import(text, target, Relaxed)), (!fits).then_some(Code::WrongTarget));
        }
    }
}

#[test]
fn loading_salvages_what_importing_refuses() {
    let all_on = with(DOT, "<OFF>", r#"{"2":1,"1":1,"4":1,"8":1}"#);
    let no_flags = with(DOT, r#","emissive":<OFF>"#, "");
    // What changes, what loading gives, and whether a relaxed import takes it.
    for (from, to, loaded, is_relaxed) in [
        (r#""1":"<E>""#, r#""1":"r01""#, Some(DOT), false),
        (r#""1":"<E>""#, r#""1":null"#, Some(DOT), false),
        (r#","1":"<E>""#, "", Some(DOT), true),
        (r#""1":"<E>""#, r#""1":"<E>","16":"<D>""#, Some(DOT), false),
        (r#""tint":null,"#, "", Some(DOT), true),
        ("null", r##""#aa5500ff""##, Some(DOT), false),
        ("null", r#"null,"extra":1"#, Some(DOT), false),
        ("null", r#"null,"appendages":[]"#, Some(DOT), false),
        (r#","emissive":<OFF>"#, "", Some(&no_flags), true),
        ("<OFF>", "1", Some(&all_on), true),
        ("<OFF>", "2", Some(DOT), false),
        ("<OFF>", "null", Some(DOT), false),
        ("<OFF>", r#"{"2":0}"#, Some(DOT), true),
        ("<OFF>", r#"{"2":"1","1":0,"4":0,"8":0}"#, Some(DOT), false),
        ("<OFF>", r#"{"2":0,"1":0,"4":0,"8":0,"6":1}"#, Some(DOT), false),
        (r##"["#aa5500"]"##, r##"{"#aa5500":1}"##, Some(DOT), false),
        (r##"["#aa5500"]"##, r##"["#aa5500","#AA5500"]"##, None, false),
        (r##"["#aa5500"]"##, r##"["#a50"]"##, None, false),
        (r##"["#aa5500"]"##, "[]", None, false),
        (":1,", r#":"1","#, None, false),
        (":1,", ":5,", None, false),
        ("<D>", "<E>", None, false),
        (r#"{"2":"<D>","1":"<E>","4":"<E>","8":"<E>"}"#, "7", None, false),
        (FULL, "[1]", None, false),
    ] {
        let text = with(FULL, from, to);
        assert_eq!(stored(&text, HEAD), loaded.map(expand), "{to}");
        assert_eq!(import(&text, HEAD, Relaxed).is_ok(), is_relaxed, "{to}");
        assert!(import(&text, HEAD, Strict).is_err(), "{to}");
    }
    let retyped =
        with(&with(FULL, "aa55", "AA55"), "<OFF>", r#"{"8":false,"4":0,"1":0,"2":false}"#);
    assert_eq!(import(&retyped, HEAD, Strict).ok(), load(DOT, HEAD));
    assert_eq!(import(&no_flags, HEAD, Relaxed).ok(), load(DOT, HEAD));
}

#[test]
fn stored_forms_have_the_md5s_that_the_dm_version_gives_them() {
    use md5::{Digest, Md5};
    let md5 = |text: String| format!("{:032x}", u128::from_be_bytes(Md5::digest(text).into()));
    let drawing = load(DOT, HEAD).unwrap();
    let stored = json::to_string(&drawing);
    assert_eq!(md5(stored.clone()), "decd42047f8c40f1059c109918d73b86");
    let value = json::parse(&stored).unwrap();
    let pixels = (drawing.shape().width(), drawing.palette(), value.get("dirs"));
    assert_eq!(md5(json::to_string(&pixels)), "f7e0a523b651c20e6196cde8909235b5");
    assert_eq!(drawing.pixels(1, Shape::Normal), None);

    let bare = Package::new(HEAD, None, None, None).unwrap();
    let cleared = Package::new(HEAD, None, None, Some(Vec::new())).unwrap();
    let parts = (HEAD.name(), HEAD.zone(), "empty", bare.hair());
    assert_eq!(md5(json::to_string(&parts)), "2f919a2c59e74dfb426312d12f3f7bfd");
    assert_eq!(json::to_string(&cleared.markings()), "[]");
    assert!(bare.matches(&cleared) && !cleared.matches(&bare));
    let hair = Package::new(Target::Hair, Some(drawing), Some(look()), None).unwrap();
    assert_eq!(json::to_string(&hair.hair()), expand("<LOOK>"));
}

#[test]
fn a_hair_draft_saves_its_used_colours_in_order_and_no_taller_than_its_paint() {
    let [red, green, blue] = ["#ff0000", "#00ff00", "#0000ff"].map(rgb);
    let blank = vec![Pixel::CLEAR; Shape::Tall.pixels()];
    let (mut base, mut piece) = (blank.clone(), blank.clone());
    (base[512], base[600], piece[512], piece[513]) =
        (blue.pixel(), red.pixel(), green.pixel(), red.pixel());
    let save = |piece: &[Pixel]| {
        let layers =
            [(Attachment::numbered(1), paint(&blank)), (Attachment::numbered(2), paint(piece))];
        Drawing::from_hair(Shape::Tall, None, paint(&base), &layers).unwrap().unwrap()
    };
    let short = save(&piece);
    assert_eq!(
        (short.version(), short.palette(), short.tint()),
        (1, &[blue, red, green][..], Some(Rgb::WHITE))
    );
    assert_eq!(short.appendages().len(), 1);
    assert_eq!(short.pixels(1, Shape::Tall).unwrap()[Dir::West], piece);
    piece[511] = red.pixel();
    assert_eq!((save(&piece).version(), save(&piece).pixels(0, Shape::Normal)), (4, None));
    assert_eq!(Drawing::from_hair(Shape::Tall, None, paint(&blank), &[]), Ok(None));
    assert_eq!(
        code(Drawing::from_hair(Shape::Normal, None, paint(&blank), &[])),
        Some(Code::BadLayer)
    );
}

#[test]
fn hair_that_follows_its_colour_looks_the_same_once_it_is_tall() {
    let (grey, hair) = (rgb("#d8d8d8"), look().color);
    let mut pixels = vec![Pixel::CLEAR; Shape::Tall.pixels()];
    pixels[1000] = grey.pixel();
    let short = Drawing::from_hair(Shape::Tall, Some(hair), paint(&pixels), &[]).unwrap().unwrap();
    assert_eq!((short.tint(), short.palette()), (None, &[grey][..]));
    pixels[0] = grey.pixel();
    let tall = Drawing::from_hair(Shape::Tall, Some(hair), paint(&pixels), &[]).unwrap().unwrap();
    assert_eq!(
        tall.flattened(Some(hair))[Dir::South][512..],
        short.flattened(Some(hair))[Dir::South]
    );
    let dyed = Recolor::new(&[grey], &look(), &HairLook { color: rgb("#2040c0"), ..look() }, &[]);
    assert_eq!((tall.tint(), dyed.get(tall.palette()[0])), (Some(Rgb::WHITE), rgb("#1b36a2")));
}

#[test]
fn a_drawing_grows_about_the_body_and_never_shrinks() {
    let drawing = load(DOT, HEAD).unwrap();
    for (canvas, first, other) in [(Shape::Wide, 16, Shape::Tall), (Shape::Tall, 512, Shape::Wide)]
    {
        let grown = drawing.clone().grown(canvas).unwrap();
        let pixels = grown.pixels(0, canvas).unwrap();
        assert_eq!(pixels[Dir::South].iter().position(|pixel| pixel.is_painted()), Some(first));
        assert_eq!(Some(pixels), drawing.pixels(0, canvas));
        assert_eq!((grown.clone().grown(Shape::Normal), grown.grown(other)), (None, None));
    }
}

#[test]
fn the_stored_form_reads_back_as_it_is_in_a_file_or_an_event() {
    for_seeds(100, |random| {
        let target = random.choice(Target::all().collect::<Vec<_>>()).unwrap();
        let drawing = random_drawing(random, target);
        let text = json::to_string(&drawing);
        assert_eq!(
            Drawing::salvage(&json::parse(&text).unwrap(), target),
            (Some(drawing.clone()), None)
        );
        let package = Package::new(target, Some(drawing), None, None).unwrap();
        assert_eq!(json::read_as(&json::parse(&json::to_string(&package)).unwrap()), Ok(package));
    });
}
