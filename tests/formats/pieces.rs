use aphelion_graffiti::codec::layer_grid;
use aphelion_graffiti::{Code, Piece, Reveal, Width};
use serde_json::{Value, json};

use crate::support::{PINNED, case, padded};

/// The pinned piece with the value at each JSON pointer set, or removed if it is null.
fn edited(changes: &[(&str, Value)]) -> String {
    let mut piece: Value = serde_json::from_str(PINNED).unwrap();
    for (pointer, value) in changes {
        let (parent, key) = pointer.rsplit_once('/').unwrap();
        let members = piece.pointer_mut(parent).unwrap().as_object_mut().unwrap();
        match value {
            Value::Null => members.remove(key),
            _ => members.insert(key.into(), value.clone()),
        };
    }
    piece.to_string()
}

fn layer(first: &[u8], pixels: usize) -> Value {
    json!({"name": "A", "glow": false, "grid": layer_grid::encode(&padded(first, pixels))})
}

#[case]
fn export_gives_the_same_bytes_back() {
    assert_eq!(Piece::import(PINNED).unwrap().export(), PINNED);
}

#[case]
fn each_refusal_names_its_cause_and_quotes_nothing() {
    let colors: Vec<_> = (0..64).map(|at| format!("#{at:06x}")).collect();
    for (pointer, value, code, cause) in [
        ("/name", json!("SECRET".repeat(6000)), Code::TooLarge, "over 32768 bytes"),
        ("/id", json!([[[[[[["SECRET"]]]]]]]), Code::BadJson, "nesting"),
        ("/SECRET", json!(1), Code::UnknownKey, "key 1 is not"),
        ("/description", Value::Null, Code::MissingKey, "\"description\" is missing"),
        ("/format", Value::Null, Code::MissingKey, "\"format\" is missing"),
        ("/format", json!("SECRET"), Code::WrongFormat, "aphelion-graffiti"),
        ("/version", json!(2), Code::WrongVersion, "number 1"),
        ("/version", json!("1"), Code::WrongVersion, "number 1"),
        ("/width", json!(48), Code::BadWidth, "32 or 64"),
        ("/palette", json!([]), Code::BadPalette, "1 to 63 palette colours, not 0"),
        ("/palette", json!(colors), Code::BadPalette, "not 64"),
        ("/palette", json!({"#ff0000": 1}), Code::BadPalette, "must be an array"),
        ("/palette", json!(["#ff0000", "SECRET"]), Code::BadPalette, "colour 2: a colour is #"),
        ("/palette", json!(["#ff000000"]), Code::BadPalette, "alpha 00"),
        ("/palette", json!(["#FF0000", "#ff0000ff"]), Code::BadPalette, "repeats colour 1"),
        ("/palette", json!(["#11223301", "#11223302"]), Code::BadPalette, "repeats colour 1"),
        (
            "/palette",
            json!(["#112233", "#445566"]),
            Code::BadGrid,
            "layer 3: bad grid: it uses colour 3",
        ),
        ("/layers", json!([]), Code::BadLayer, "1 to 4 layers, not 0"),
        ("/layers", json!(vec![layer(&[1], 1024); 5]), Code::BadLayer, "not 5"),
        (
            "/layers/1/SECRET",
            json!(1),
            Code::BadLayer,
            "layer 2: it must be an object with exactly",
        ),
        (
            "/layers/1/name",
            Value::Null,
            Code::BadLayer,
            "layer 2: it must be an object with exactly",
        ),
        ("/layers/0/glow", json!(2), Code::BadLayer, "layer 1: glow must be"),
        ("/layers/0/glow", json!("1"), Code::BadLayer, "layer 1: glow must be"),
        (
            "/layers/2/grid",
            json!("SECRET"),
            Code::BadGrid,
            "layer 3: bad grid: it must start with r or f",
        ),
        ("/width", json!(64), Code::BadGrid, "1024 pixels, not 2048"),
        ("/layers", json!([layer(&[], 1024)]), Code::NoPaint, "no paint"),
    ] {
        let refusal = Piece::import(&edited(&[(pointer, value)])).unwrap_err();
        assert_eq!(refusal.code, code, "{pointer}: {refusal}");
        assert!(
            refusal.message.contains(cause) && !refusal.message.contains("SECRET"),
            "{refusal}"
        );
    }
    assert_eq!(Piece::import("[1]").unwrap_err().code, Code::NotObject);
    assert!(Piece::import(&PINNED[..300]).unwrap_err().message.contains("line 1 column 300"));
}

#[case]
fn the_first_fault_in_the_games_order_is_the_one_reported() {
    let faults = [
        ("/extra", json!(1), Code::UnknownKey),
        ("/name", Value::Null, Code::MissingKey),
        ("/format", json!("other"), Code::WrongFormat),
        ("/version", json!(0), Code::WrongVersion),
        ("/width", json!(0), Code::BadWidth),
        ("/palette", json!(0), Code::BadPalette),
        ("/layers", json!(0), Code::BadLayer),
    ];
    for first in 0..faults.len() {
        let changes: Vec<_> =
            faults[first..].iter().map(|(at, value, _)| (*at, value.clone())).collect();
        assert_eq!(Piece::import(&edited(&changes)).unwrap_err().code, faults[first].2);
    }
}

#[case]
fn the_size_limit_is_inclusive() {
    let padded = |size: usize| format!("{PINNED:size$}");
    assert!(Piece::import(&padded(32_768)).is_ok());
    assert_eq!(Piece::import(&padded(32_769)).unwrap_err().code, Code::TooLarge);
}

#[case]
fn only_parse_takes_the_stored_form() {
    let stored = edited(&[("/format", Value::Null), ("/version", Value::Null)]);
    assert_eq!(Piece::parse(&stored), Piece::import(PINNED));
    assert_eq!(Piece::import(&stored).unwrap_err().code, Code::MissingKey);
    assert_eq!(
        Piece::parse(&edited(&[("/version", json!(2))])).unwrap_err().code,
        Code::WrongVersion
    );
}

#[case]
fn a_librarys_keys_are_ignored_and_names_are_cleaned() {
    let text = edited(&[
        ("/id", json!("g1")),
        ("/created", json!("1793000000")),
        ("/updated", json!({"a": 1})),
        ("/name", json!(5)),
        ("/description", json!(format!("<b>{}", "é".repeat(300)))),
        ("/layers/0/name", json!(" \n ")),
        ("/layers/1/name", json!("x".repeat(30))),
    ]);
    let piece = json!(Piece::import(&text).unwrap());
    assert_eq!(piece["name"], "Untitled");
    assert_eq!(piece["description"], format!("&lt;b&gt;{}", "é".repeat(197)));
    assert_eq!(piece["layers"][0]["name"], "Untitled");
    assert_eq!(piece["layers"][1]["name"], "x".repeat(20));
}

#[case]
fn an_empty_right_tile_is_dropped_and_the_palette_is_not() {
    let import = |first: &[u8]| {
        Piece::import(&edited(&[("/width", json!(64)), ("/layers", json!([layer(first, 2048)]))]))
            .unwrap()
    };
    let narrowed = import(&[padded(&[2], 64), vec![3]].concat());
    assert_eq!((narrowed.width(), narrowed.palette().len()), (Width::OneTile, 3));
    assert_eq!(
        json!(narrowed.layers()),
        json!([layer(&[padded(&[2], 32), vec![3]].concat(), 1024)])
    );
    assert_eq!(import(&[vec![0; 32], vec![1]].concat()).width(), Width::TwoTiles);
}

#[case]
fn a_reveal_past_the_end_is_the_whole_piece() {
    let piece = Piece::import(PINNED).unwrap();
    for (layer, x) in [(3, 32), (3, usize::MAX), (4, 0), (usize::MAX, 0), (0, 7)] {
        assert_eq!(piece.flatten(Reveal { layer, x }), piece.flatten(Reveal::WHOLE));
    }
}

#[case]
fn an_unknown_key_is_told_with_a_wrong_format_or_version() {
    for (changes, ending) in [
        (vec![], "layers"),
        (vec![("/format", Value::Null), ("/version", Value::Null)], "layers"),
        (vec![("/format", json!("hair"))], "the format must be \"aphelion-graffiti\""),
        (vec![("/version", json!(2))], "the only one this release reads"),
    ] {
        let text = edited(&[changes, vec![("/views", json!(1))]].concat());
        let error = Piece::import(&text).unwrap_err();
        assert_eq!(error.code, Code::UnknownKey);
        assert!(error.message.ends_with(ending), "{error}");
    }
}
