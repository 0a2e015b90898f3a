use aphelion_graffiti::codec::canvas::{self, ViewFate};
use aphelion_graffiti::codec::mask;
use aphelion_graffiti::codec::{GridError, alphabet, flat_grid, layer_grid};

use crate::support::{case, padded};

#[case]
fn every_byte_reads_as_its_place_in_the_alphabet() {
    let bytes: Vec<u8> = (0..=255).collect();
    let place =
        |byte| alphabet::ALPHABET.iter().position(|known| known == byte).unwrap_or(255) as u8;
    assert_eq!(alphabet::read(&bytes), bytes.iter().map(place).collect::<Vec<_>>());
}

#[case]
fn blank_layers() {
    for (pixels, runs, last) in [(1024, 68, "40"), (1536, 102, "60"), (2048, 136, "80")] {
        assert_eq!(layer_grid::encode(&vec![0; pixels]), format!("r{}{last}", "f0".repeat(runs)));
    }
}

#[case]
fn a_layer_is_flat_unless_runs_are_shorter() {
    let alternating = |count| layer_grid::encode(&padded(&[1, 2].repeat(238)[..count], 1024));
    assert_eq!((&alternating(474)[..5], alternating(474).len()), ("r1112", 1023));
    assert_eq!((&alternating(475)[..5], alternating(475).len()), ("f1212", 1025));
}

#[case]
fn a_layer_may_have_split_runs() {
    let indices = layer_grid::decode(format!("r{}", "21".repeat(512)).as_bytes(), 1, 1024).unwrap();
    assert_eq!(layer_grid::encode(&indices), format!("r{}41", "f1".repeat(68)));
}

#[case]
fn bad_layers() {
    let flat = |last: &str| format!("f{}{last}", "0".repeat(1023));
    for (text, colors, cause) in [
        ("r01".into(), 1, GridError::RunLength),
        ("r111".into(), 1, GridError::PartialRun),
        ("rF1".into(), 1, GridError::RunLength),
        ("r11".into(), 1, GridError::TooShort { found: 1, expected: 1024 }),
        (format!("r{}", "f1".repeat(69)), 1, GridError::TooLong(1024)),
        (format!("r1111{}", "21".repeat(511)), 1, GridError::Prefix("f when runs are longer")),
        (format!("r{}43", "f1".repeat(68)), 2, GridError::Index(3)),
        (flat("A"), 15, GridError::Index(36)),
        (flat("!"), 63, GridError::Character),
        (flat("00"), 1, GridError::TooLong(1024)),
        (flat(""), 1, GridError::TooShort { found: 1023, expected: 1024 }),
        (flat("0").to_uppercase(), 1, GridError::Prefix("r or f")),
        (String::new(), 1, GridError::Prefix("r or f")),
    ] {
        assert_eq!(layer_grid::decode(text.as_bytes(), colors, 1024), Err(cause), "{text}");
    }
}

#[case]
fn flat_grids_widen_at_64_colours() {
    assert_eq!(flat_grid::encode(&[0_u16, 0, 99, 64], 100), "g220011z110");
    assert_eq!(flat_grid::encode(&[63_u16], 63), "g11_");
    assert_eq!(flat_grid::encode(&[63_u16], 64), "g210_");
    assert!(matches!(flat_grid::decode(b"g210_", 63, &mut [0]), Err(GridError::Prefix(_))));
    assert!(matches!(flat_grid::decode(b"g11_", 64, &mut [0]), Err(GridError::Prefix(_))));
}

#[case]
fn stroke_masks() {
    assert_eq!(mask::encode([0, 5, 6], 1024), format!("x1{}", "0".repeat(169)));
    let full = "_".repeat(170);
    assert_eq!(mask::encode(0..1024, 1024), format!("{full}f"));
    for (text, cause) in [
        (format!("{full}g"), "past the end"),
        (format!("{full}!"), "a character outside"),
        ("0".repeat(171), "marks no pixel"),
        (full, "has 171 characters"),
    ] {
        let error = mask::decode(text.as_bytes(), 1024).unwrap_err();
        assert!(
            error.code == aphelion_graffiti::Code::BadMask && error.message.contains(cause),
            "{error}"
        );
    }
}

#[case]
fn canvas_codes() {
    assert_eq!([1, 64, 65, 4096, 4097].map(canvas::digits_for), [1, 1, 2, 2, 3]);
    assert_eq!(canvas::encode(&[64_u16, 1], 2), "1001");
    let mut indices = [9; 3];
    canvas::decode(b"1!", 1, &mut indices);
    assert_eq!(indices, [1, 0, 0]);
    canvas::decode(b"!21", 2, &mut indices);
    assert_eq!(indices, [2, 64, 0]);
}

#[case]
fn a_view_is_filled_only_under_its_own_serial() {
    assert_eq!(ViewFate::of(true, Some(5), Some(Some(4))), ViewFate::Keep);
    assert_eq!(ViewFate::of(false, Some(4), Some(Some(4))), ViewFate::Fill);
    assert_eq!(ViewFate::of(false, Some(5), Some(Some(4))), ViewFate::Missing);
    assert_eq!(ViewFate::of::<u8>(false, None, Some(None)), ViewFate::Fill);
    assert_eq!(ViewFate::of::<u8>(false, None, None), ViewFate::Missing);
}
