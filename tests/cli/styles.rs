//! `check`, `render` and `upgrade`, on style files and sidecars.

use std::io::Cursor;

use aphelion_graffiti::drawing::StyleFile;

use crate::samples::*;
use crate::server::*;

/// `clean`, and the same as editors save it.
fn variants(clean: &str) -> [Vec<u8>; 4] {
    let spaced =
        format!("\u{feff}{}\r\n", clean.replace("\":", "\": ").replace(",\"", ",\r\n\t\""));
    let sorted =
        serde_json::to_string_pretty(&serde_json::from_str::<serde_json::Value>(clean).unwrap())
            .unwrap();
    let retyped = sorted.replace("\": 0", "\": false").replace("#aa5500", "#AA5500");
    let utf16 = spaced.encode_utf16().flat_map(u16::to_le_bytes).collect();
    [clean.into(), spaced.into(), utf16, retyped.into()]
}

#[test]
fn each_kind_is_known_by_its_content_however_it_was_saved() {
    for (text, summary) in [
        (HAIR_STYLE, "style for hair, 1 drawing"),
        (BODY_STYLE, "style for markings:head, markings:l_arm, 1 drawing"),
        (DRAWING_ONLY, "style for any target, 1 drawing"),
        (SIDECAR, "sidecar, 1 slot holding 3 drawings and 1 previous style"),
    ] {
        let clean = expand(text);
        let upgraded =
            StyleFile::parse(&clean).map_or_else(|_| clean.clone(), |file| file.to_text());
        let pictures = variants(&clean).map(|bytes| {
            let folder = Folder::with(&[]);
            folder.write("any", bytes);
            assert_eq!(
                folder.run("check any"),
                (0, format!("any: ok: {summary}\n"), String::new())
            );
            assert_eq!(
                (folder.run("render any -o out.png").0, folder.run("upgrade any").0),
                (0, 0)
            );
            assert_eq!(folder.read("any"), upgraded);
            folder.files().remove("out.png").unwrap()
        });
        assert!(pictures.iter().all(|picture| *picture == pictures[0]));
    }
}

#[test]
fn render_shows_every_layer_of_every_view() {
    let folder = Folder::with(&[("hair.json", &expand(HAIR_STYLE))]);
    assert_eq!(folder.run("render hair.json -o out.png --scale 3").0, 0);
    let mut reader = png::Decoder::new(Cursor::new(folder.files().remove("out.png").unwrap()))
        .read_info()
        .unwrap();
    let mut channels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut channels).unwrap();
    assert_eq!(channels.chunks(3).filter(|pixel| *pixel == [0xaa, 0x55, 0]).count(), 2 * 2 * 9);
}

#[test]
fn what_cannot_be_read_is_named_and_left_as_it_is() {
    let newer = expand(SIDECAR).replacen(r#""version":1"#, r#""version":9"#, 1);
    let style = expand(BODY_STYLE).replace(r#""drawing":null,"#, "");
    let preferences = r#"{"version":1,"character1":{"hair_color":"red"}}"#;
    for (text, cause, status) in [
        (&*newer, "character2: hair: a drawing's version is a number from 1 to 4", 0),
        (&style, "Head: \"drawing\" is missing", 1),
        (preferences, "is not one of a piece's", 1),
    ] {
        let folder = Folder::with(&[("any", text)]);
        for (line, status) in [("check any", 1), ("upgrade any", status)] {
            let (found, _, errors) = folder.run(line);
            assert!(found == status && errors.contains(cause), "{errors}");
        }
        assert_eq!(folder.read("any"), text);
    }
    let folder = Folder::with(&[("custom_sprites.json", "[]")]);
    let (status, out, _) = folder.run("check custom_sprites.json --json");
    assert!(
        status == 0
            && out.contains(
                r#""kind":"sidecar","contents":{"slots":0,"drawings":0,"previous_styles":0}"#
            )
    );
}

#[test]
fn an_appendage_named_like_a_slot_does_not_make_a_style_a_sidecar() {
    let folder = Folder::with(&[("any", &expand(HAIR_STYLE).replace("Braid", "character2"))]);
    assert_eq!(folder.run("check any").1, "any: ok: style for hair, 1 drawing\n");
}
