//! `flatten`, `render`, `check` and `import`, on single pieces.

use std::fs;
use std::io::Cursor;
use std::process::Command;

use tempfile::TempDir;

const PINNED: &str = include_str!("../data/pinned-piece.json");
const HASH: &str = "dfb8008c48fd821254c6be4f72e292bc";

/// A folder that holds `piece.json`, which is also each command's standard input.
struct PieceFolder(TempDir);

impl PieceFolder {
    fn with(bytes: impl AsRef<[u8]>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("piece.json"), bytes).unwrap();
        Self(folder)
    }

    /// The exit status, output and errors.
    fn run(&self, line: &str) -> (i32, String, String) {
        let output = Command::new(env!("CARGO_BIN_EXE_graffiti"))
            .args(line.split(' '))
            .current_dir(&self.0)
            .stdin(fs::File::open(self.0.path().join("piece.json")).unwrap())
            .output()
            .unwrap();
        let [out, errors] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        (output.status.code().unwrap(), out, errors)
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }
}

#[test]
fn flatten_prints_the_art_its_hash_and_its_glow_kind() {
    let folder = PieceFolder::with(PINNED);
    let (status, out, errors) = folder.run("flatten piece.json");
    assert_eq!((status, errors.as_str()), (0, ""));
    assert!(out.starts_with(
        r##"{"art":{"w":32,"pal":"#ff0000ff#718e00ff#e1e8caff#ffcacaff","grid":"g1"##
    ));
    assert!(out.ends_with(&format!("\"hash\":\"{HASH}\",\"k\":2}}\n")));
    assert_eq!(folder.run("flatten -").1, out);
    assert!(
        folder
            .run("flatten piece.json --layer 1 --x 0")
            .1
            .contains("46e67ac63df9fe021411612c06c12386")
    );
    assert_eq!(folder.run("flatten piece.json --layer 1").0, 2);
}

#[test]
fn render_draws_the_pixels() {
    let folder = PieceFolder::with(PINNED);
    for (options, size, alpha) in [("", 32, 255), (" --scale 3 --placed", 96, 204)] {
        assert_eq!(folder.run(&format!("render piece.json -o out.png{options}")).0, 0);
        let mut reader =
            png::Decoder::new(Cursor::new(folder.read("out.png"))).read_info().unwrap();
        let mut rgba = vec![0; size * size * 4];
        assert_eq!(reader.next_frame(&mut rgba).unwrap().width as usize, size);
        let row = |y: usize| &rgba[y * size / 32 * size * 4..][..4];
        assert_eq!([row(7), row(8), row(31)], [[255, 0, 0, alpha], [0x71, 0x8e, 0, alpha], [0; 4]]);
    }
}

#[test]
fn render_never_overwrites_its_input() {
    let folder = PieceFolder::with(PINNED);
    let (status, _, errors) = folder.run("render piece.json -o ./piece.json");
    assert!(status == 1 && errors.contains("the piece itself"), "{errors}");
    assert_eq!(folder.read("piece.json"), PINNED.as_bytes());
}

#[test]
fn check_goes_through_every_file() {
    let folder = PieceFolder::with(PINNED.replace("Pinned", r"<Zo\u00eb>\u001b\u202e"));
    let (status, out, errors) = folder.run("check absent\x1b.json piece.json");
    assert_eq!(status, 1);
    assert_eq!(
        out,
        format!("piece.json: ok: \"<Zoë>\\u{{202e}}\", 32x32, 3 layers, 3 colours, hash {HASH}\n")
    );
    assert!(errors.starts_with("graffiti: absent\u{fffd}.json: No such file"), "{errors}");
    assert_eq!(folder.run("check piece.json").0, 0);
}

#[test]
fn a_piece_as_people_save_it_reads_like_the_clean_one() {
    let clean = PINNED.replace("Pinned", "Zoë 🙂");
    let reordered =
        serde_json::to_string_pretty(&clean.parse::<serde_json::Value>().unwrap()).unwrap();
    let utf16 = |order: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{reordered}").encode_utf16().flat_map(order).collect()
    };
    let expected = PieceFolder::with(&clean).run("check piece.json");
    assert!(expected.1.contains("Zoë 🙂"));
    for bytes in [
        format!("\u{feff}{clean}\n").into_bytes(),
        reordered.replace('\n', "\r\n").into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        clean
            .replace(r#""glow":1"#, r#""glow":true"#)
            .replace(r#""glow":0"#, r#""glow":false"#)
            .into_bytes(),
        clean.replace("#ff0000", "#FF0000FF").replace(":32,", ":32.0,").into_bytes(),
    ] {
        assert_eq!(PieceFolder::with(bytes).run("check piece.json"), expected);
    }
}

#[test]
fn a_file_that_is_no_piece_gets_its_cause() {
    let latin1 = PINNED.replace("Pinned", "Zoë").chars().map(|character| character as u8).collect();
    for (bytes, cause) in [
        (Vec::new(), "it is empty"),
        (latin1, "save it as UTF-8"),
        (PINNED.encode_utf16().flat_map(u16::to_le_bytes).collect(), "save it as UTF-8"),
        (vec![b' '; 40_000], "over 32768 bytes"),
        (PINNED.replace("}]}", "},]}").into_bytes(), "trailing comma at line 1"),
    ] {
        for command in ["check piece.json", "flatten piece.json", "render piece.json -o out.png"] {
            let (status, out, errors) = PieceFolder::with(&bytes).run(command);
            assert_eq!((status, out.as_str()), (1, ""));
            assert!(
                errors.starts_with("graffiti: piece.json: ") && errors.contains(cause),
                "{errors}"
            );
        }
    }
}

#[test]
fn render_replaces_only_a_picture() {
    let folder = PieceFolder::with(PINNED);
    fs::write(folder.0.path().join("piece.json.bak"), PINNED).unwrap();
    for (input, output) in [("-", "piece.json"), ("piece.json", "piece.json.bak")] {
        let (status, _, errors) = folder.run(&format!("render {input} -o {output}"));
        assert!(status == 1 && errors.contains("name another output"), "{errors}");
        assert_eq!(folder.read(output), PINNED.as_bytes());
    }
    assert_eq!(folder.run("render - -o out.png").0, 0);
    let first = folder.read("out.png");
    assert_eq!(folder.run("render - -o out.png --scale 2").0, 0);
    assert_ne!(folder.read("out.png"), first);
}

#[test]
fn render_to_a_dash_writes_standard_output() {
    let folder = PieceFolder::with(PINNED);
    folder.run("render piece.json -o out.png");
    let output = Command::new(env!("CARGO_BIN_EXE_graffiti"))
        .args(["render", "piece.json", "-o", "-"])
        .current_dir(&folder.0)
        .output()
        .unwrap();
    assert!(output.status.success() && !folder.0.path().join("-").exists());
    assert_eq!(output.stdout, folder.read("out.png"));
}

#[test]
fn import_takes_back_what_render_drew_and_replaces_no_file_unasked() {
    let folder = PieceFolder::with(include_str!("../../www/example.json"));
    assert_eq!(folder.run("render piece.json -o first.png").0, 0);
    assert_eq!(folder.run("render piece.json -o 'big'.png --scale 5").0, 0);
    assert_eq!(folder.run("import 'big'.png -o back.json"), (0, String::new(), String::new()));
    assert_eq!(folder.run("render back.json -o second.png").0, 0);
    assert_eq!(folder.read("second.png"), folder.read("first.png"));
    assert!(folder.run("check back.json --json").1.contains(r#""name":"'big'""#));

    let before = folder.read("piece.json");
    assert!(folder.run("import first.png -o piece.json").2.contains("--force"));
    assert!(folder.run("import first.png -o first.png --force").2.contains("the picture itself"));
    assert!(folder.run("import piece.json -o other.json").2.contains("not a PNG"));
    assert_eq!(folder.read("piece.json"), before);
    assert_eq!(folder.run("import first.png -o piece.json --force --glow --width 32").0, 0);
    assert!(folder.run("flatten piece.json").1.ends_with("\"k\":1}\n"));
}
