//! Style files, and the editors that they are imported into.

use aphelion_graffiti::codec::PixelSet;
use aphelion_graffiti::drawing::*;
use aphelion_graffiti::{Code, Result, json};

use crate::support::*;

const HAIR: DestinationCanvas =
    DestinationCanvas::Hair { target: Target::Hair, shape: Shape::Normal };
const STRIPE: &str = r##"{"name":"Tiger Stripe","color":"#204060","emissive":0}"##;

struct Game;

impl Catalogue for Game {
    fn has_style(&self, _: Target, name: &str) -> bool {
        name == "Bald"
    }

    fn has_gradient(&self, _: Target, name: &str) -> bool {
        name == "Fade"
    }

    fn has_marking(&self, zone: Zone, name: &str) -> bool {
        zone == Zone::LeftArm && name.contains(' ')
    }

    fn renamed_marking(&self, _: &str) -> Option<&str> {
        None
    }

    fn exclusion_group(&self, marking: &str) -> Option<&str> {
        marking.starts_with("Tiger").then_some("tiger")
    }
}

fn parse(text: &str) -> Result<StyleFile> {
    StyleFile::parse(&expand(text))
}

fn fit(text: &str, canvas: DestinationCanvas, may_glow: bool) -> Result<Import> {
    parse(text).unwrap().fit(&Destination { catalogue: &Game, may_glow, canvas })
}

/// Imports onto a body with these zones and locks, each covering `pixels`. The first is selected.
fn fit_body(
    text: &str,
    zones: &[(Zone, Option<&str>)],
    pixels: std::ops::Range<usize>,
) -> Result<Import> {
    let silhouette = &Views::from_fn(|_| PixelSet::from_iter(pixels.clone()));
    let regions =
        &zones.iter().map(|&(zone, lock)| Region { zone, lock, silhouette }).collect::<Vec<_>>();
    fit(
        text,
        DestinationCanvas::Body { selected: zones.first().map(|first| first.0), regions },
        true,
    )
}

#[test]
fn an_export_has_the_games_keys_order_and_layout() {
    for text in [HAIR_STYLE, BODY_STYLE] {
        let pretty = json::to_pretty_string(&json::parse(&expand(text)).unwrap());
        assert_eq!(parse(text).unwrap().to_text(), pretty);
    }
    let single = |target| StyleFile::Single(Package::new(target, None, None, None).unwrap());
    let hand = single(Target::Markings(Zone::LeftHand));
    assert_eq!(
        hand.to_text().replace(char::is_whitespace, ""),
        r#"{"format":"aphelion-custom-style","version":1,"target":"markings","zone":"l_hand","drawing":null}"#
    );
    assert_eq!(
        [single(Target::Hair), single(Target::FacialHair), hand, parse(BODY_STYLE).unwrap()]
            .map(|file| file.download_name()),
        ["hair-style", "facial-hair-style", "tattoo-l-hand", "markings-body"]
            .map(|name| format!("custom-{name}.json"))
    );
}

#[test]
fn an_export_imports_as_the_same_style() {
    for_seeds(60, |random| {
        let mut packages: Vec<_> = Target::all()
            .map(|target| {
                let drawing = random_drawing(random, target);
                let drawing = Some(drawing.clone().with_emissive(drawing.emissive()))
                    .filter(|_| random.u8(..8) > 0);
                let marking = Marking {
                    name: "Spots".into(),
                    color: Rgb([random.u8(..); 3]),
                    emissive: random.bool(),
                };
                let takes_markings =
                    target.zone().is_some_and(|zone| zone != Zone::Taur) && random.bool();
                let hair = HairLook { opacity: random.u8(..).try_into().ok(), ..look() };
                Package::new(
                    target,
                    drawing,
                    target.zone().is_none().then_some(hair),
                    takes_markings.then(|| vec![marking]),
                )
                .unwrap()
            })
            .collect();
        random.shuffle(&mut packages[2..]);
        let body = StyleFile::Body(packages[2..].to_vec());
        for file in packages.into_iter().map(StyleFile::Single).chain([body]) {
            assert_eq!(StyleFile::parse(&file.to_text()), Ok(file));
        }
    });
}

#[test]
fn a_file_with_any_fault_is_refused_without_being_quoted() {
    let padding = |bytes| format!("{}{{", " ".repeat(bytes));
    let four = ["a", "b", "c", "d"].map(|name| with(STRIPE, "Tiger", name)).to_vec().join(",");
    for (text, from, to, expected) in [
        (HAIR_STYLE, HAIR_STYLE, "", Code::BadJson),
        (HAIR_STYLE, HAIR_STYLE, "[1]", Code::NotObject),
        (HAIR_STYLE, "<LOOK>}", "<LOOK>} secret", Code::BadJson),
        (HAIR_STYLE, "{", &padding(32 << 10), Code::TooLarge),
        (DRAWING_ONLY, "{", &padding(32 << 10), Code::TooLarge),
        (BODY_STYLE, "{", &padding(160 << 10), Code::TooLarge),
        (HAIR_STYLE, "custom-style", "secret", Code::WrongFormat),
        (HAIR_STYLE, ":1,", r#":"1","#, Code::WrongVersion),
        (HAIR_STYLE, ":1,", ":2,", Code::WrongVersion),
        (HAIR_STYLE, ":1,", r#":1,"secret":0,"#, Code::UnknownKey),
        (HAIR_STYLE, ":1,", r#":1,"zone":"head","#, Code::WrongTarget),
        (HAIR_STYLE, ":1,", r#":1,"markings":null,"#, Code::WrongTarget),
        (HAIR_STYLE, r#":"hair""#, r#":"markings""#, Code::WrongTarget),
        (HAIR_STYLE, r#":"hair""#, r#":"facial_hair""#, Code::UnknownKey),
        (HAIR_STYLE, "<LOOK>", "null", Code::MissingKey),
        (HAIR_STYLE, r#""2":"<E>","#, "", Code::MissingKey),
        (HAIR_STYLE, "Braid", "<secret>", Code::BadLayer),
        (&expand(HAIR_STYLE), ":null", ":39", Code::BadEntry),
        (&expand(HAIR_STYLE), ":null", ":80.5", Code::BadEntry),
        (&expand(HAIR_STYLE), r#""opacity":null,"#, "", Code::BadEntry),
        (BODY_STYLE, r#""drawing":null,"#, "", Code::MissingKey),
        (BODY_STYLE, r#""drawing":null"#, r#""drawing":null,"hair":null"#, Code::UnknownKey),
        (BODY_STYLE, "body", "Body", Code::WrongTarget),
        (BODY_STYLE, "head", "secret", Code::WrongTarget),
        (BODY_STYLE, "head", "taur", Code::WrongTarget),
        (BODY_STYLE, STRIPE, &[STRIPE; 2].join(","), Code::BadEntry),
        (BODY_STYLE, STRIPE, &four, Code::BadEntry),
        (BODY_STYLE, &BODY_STYLE[BODY_STYLE.find("{\"head").unwrap()..], "[]}", Code::MissingKey),
        (DRAWING_ONLY, ":1}", r#":1,"appendages":[]}"#, Code::UnknownKey),
        (SIDECAR, "character", "CHARACTER", Code::WrongFormat),
    ] {
        let cause = parse(&with(text, from, to)).unwrap_err();
        assert!(
            cause.code == expected && !cause.message.contains("secret"),
            "{}: {cause:?}",
            to.trim()
        );
    }
    assert!(parse(&with(BODY_STYLE, "{", &padding(150 << 10))).is_ok());
    assert!(parse(&with(&expand(HAIR_STYLE), ":null", ":40")).is_ok());
}

#[test]
fn hair_is_refused_by_an_editor_that_cannot_wear_it() {
    let hair = expand(HAIR_STYLE);
    assert_eq!(fit(&hair, HAIR, false).unwrap().packages, parse(&hair).unwrap().packages());
    assert!(fit(&with(&hair, "None", "Fade"), HAIR, false).is_ok());
    for (from, to) in [("Bald", "Gone"), ("None", "Gone")] {
        assert_eq!(code(fit(&with(&hair, from, to), HAIR, true)), Some(Code::NotAllowed));
    }
    let beard = DestinationCanvas::Hair { target: Target::FacialHair, shape: Shape::Normal };
    assert_eq!(code(fit(&hair, beard, true)), Some(Code::WrongTarget));
    assert_eq!(code(fit(BODY_STYLE, HAIR, true)), Some(Code::WrongTarget));
    assert_eq!(code(fit_body(&hair, &[(Zone::Head, None)], 0..2)), Some(Code::WrongTarget));
    let shaved = expand(
        r#"{"format":"aphelion-custom-style","version":1,"target":"facial_hair","drawing":null,"hair":<LOOK>}"#,
    );
    assert!(fit(&shaved, beard, true).is_ok());
    for (from, to) in [("ity\":null", "ity\":255"), (":0}", ":1}")] {
        assert_eq!(code(fit(&with(&shaved, from, to), beard, true)), Some(Code::NotAllowed));
    }
}

#[test]
fn glow_anywhere_needs_permission_even_on_an_appendage() {
    for text in [
        with(HAIR_STYLE, "<OFF>}}}", r#"{"2":0,"1":1,"4":0,"8":0}}}}"#),
        with(&expand(HAIR_STYLE), r#""emissive":0"#, r#""emissive":1"#),
        DRAWING_ONLY.into(),
    ] {
        assert_eq!(
            (code(fit(&text, HAIR, false)), code(fit(&text, HAIR, true))),
            (Some(Code::NotAllowed), None)
        );
    }
}

#[test]
fn a_bare_drawing_of_the_wrong_size_is_refused_and_never_clears() {
    let sized = |version, view| with(&with(DRAWING_ONLY, ":1,", version), "<D>", view);
    let (wide, tall, taur) = (sized(":3,", "<W>"), sized(":4,", "<T>"), [(Zone::Taur, None)]);
    assert_eq!(code(fit(&wide, HAIR, true)), Some(Code::WrongTarget));
    assert_eq!(code(fit_body(&tall, &taur, 0..2048)), Some(Code::WrongTarget));
    assert_eq!(code(fit_body(&wide, &[(Zone::Head, None)], 0..2048)), Some(Code::WrongTarget));
    assert_eq!(code(fit_body(DRAWING_ONLY, &[], 0..2)), Some(Code::WrongTarget));
    assert_eq!(code(fit(&tall, HAIR, true)), Some(Code::NotAllowed));
    assert!(
        fit(&tall, DestinationCanvas::Hair { target: Target::Hair, shape: Shape::Tall }, true)
            .is_ok()
    );
    let centred = fit_body(DRAWING_ONLY, &taur, 16..18).unwrap();
    assert_eq!(centred.packages[0].drawing().unwrap().version(), 3);
}

#[test]
fn a_body_skips_what_is_missing_or_locked_and_refuses_what_does_not_fit() {
    let arm = (Zone::LeftArm, None);
    let import = fit_body(BODY_STYLE, &[arm], 0..2).unwrap();
    assert_eq!(import.packages, parse(BODY_STYLE).unwrap().packages()[1..]);
    assert_eq!(import.skipped, [(Zone::Head, "this body does not have it".into())]);
    let sleeve = (Zone::LeftArm, Some("a sleeve covers it"));
    let import = fit_body(BODY_STYLE, &[(Zone::Head, None), sleeve], 0..0).unwrap();
    assert_eq!(
        (import.packages.len(), import.skipped),
        (1, vec![(Zone::LeftArm, "a sleeve covers it".into())])
    );
    assert!(
        fit_body(BODY_STYLE, &[sleeve], 0..2).unwrap_err().message.contains("Left arm: a sleeve")
    );

    let stray = fit_body(BODY_STYLE, &[arm], 0..1).unwrap_err();
    assert_eq!(stray.message, "Left arm: the Front view has paint outside this body part");
    let beside = |name| {
        with(BODY_STYLE, STRIPE, &format!("{STRIPE},{}", with(STRIPE, "Tiger Stripe", name)))
    };
    for (name, refusal) in [
        ("Leopard Spot", None),
        ("Tiger Paw", Some(Code::NotAllowed)),
        ("Gone", Some(Code::NotAllowed)),
    ] {
        assert_eq!(code(fit_body(&beside(name), &[arm], 0..2)), refusal);
    }
}
