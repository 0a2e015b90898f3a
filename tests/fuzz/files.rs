//! Graffiti's files. What loads must save, and then load again with nothing wrong and no change.

use aphelion_graffiti::picture::Picture;
use aphelion_graffiti::server::library::LibraryFile;
use aphelion_graffiti::server::map::{Caps, MapFile, Offline, Registry};
use aphelion_graffiti::server::{FileFormat, Findings, Now, map};
use aphelion_graffiti::{Piece, Result, Reveal, json, store};
use serde_json::Value;

use super::Target;

const PIECE: &str = include_str!("../data/pinned-piece.json");

fn read<T>(input: &[u8], parse: impl FnOnce(&str) -> Result<T>) -> Option<T> {
    parse(&store::read_text(input, 1 << 20).ok()?).ok()
}

fn check_aside(findings: &Findings) {
    if let Some(aside) = &findings.aside {
        json::parse(aside).expect("what is set aside can be read");
    }
}

pub const PIECES: Target = Target {
    name: "pieces",
    check: |input| {
        let Some(piece) = read(input, Piece::parse) else { return false };
        assert_eq!(Piece::import(&piece.export()).as_ref(), Ok(&piece));
        let raster = piece.flatten(Reveal::WHOLE);
        assert_eq!(raster.to_art().record().decode(), Ok(raster));
        true
    },
    seeds: || {
        let wide = PIECE.encode_utf16().flat_map(u16::to_le_bytes);
        vec![PIECE.into(), [0xff, 0xfe].into_iter().chain(wide).collect()]
    },
};

/// The input is a PNG's chunks as a length byte, a name and data each: a fuzzer cannot find checksums.
pub const PICTURES: Target = Target {
    name: "pictures",
    check: |mut input| {
        let mut file = b"\x89PNG\r\n\x1a\n".to_vec();
        while let [length, rest @ ..] = input
            && let Some((chunk, rest)) = rest.split_at_checked(4 + usize::from(*length))
        {
            let (length, sum) = (u32::from(*length), crc32fast::hash(chunk));
            file.extend([&length.to_be_bytes(), chunk, &sum.to_be_bytes()].concat());
            input = rest;
        }
        let Ok(picture) = Picture::decode(&file) else { return false };
        let Ok(fitted) = picture.fit(picture.best_width(), &[]) else { return false };
        fitted.to_piece("", false).is_ok()
    },
    seeds: || {
        // Each depth and colour type, with the bytes of its one pixel after the row's filter.
        let kinds = [(1, 0, 1), (8, 2, 3), (4, 3, 1), (8, 4, 2), (16, 6, 8)];
        let seed = |(depth, kind, bytes): (u8, u8, u8), interlaced| {
            let header = [0, 0, 0, 1, 0, 0, 0, 1, depth, kind, 0, 0, interlaced];
            let row = [&[0], &[0x1f_u8 | u8::from(kind != 3) << 7; 8][..bytes.into()]].concat();
            let palette: &[u8] = if kind == 3 { b"\x06PLTEabcdef\x01tRNS\x80" } else { b"" };
            let stored = [0x78, 1, 1, bytes + 1, 0, !(bytes + 1), 0xff];
            let data = [&stored[..], &row, &[0; 4]].concat();
            let turn = b"\x14eXIfMM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06";
            let head = [b"\x0dIHDR", &header[..], palette, turn].concat();
            [&head[..], &[data.len() as u8], b"IDAT", &data, b"\0IEND"].concat()
        };
        kinds.into_iter().flat_map(|kind| [seed(kind, 0), seed(kind, 1)]).collect()
    },
};

fn saved(file: MapFile) -> String {
    let (mut registry, findings) = Registry::new(file, Caps::default());
    check_aside(&findings);
    registry.show_all(&Offline, &[], Now::default());
    registry.final_save().unwrap().to_text()
}

pub const MAPS: Target = Target {
    name: "maps",
    check: |input| {
        let Some(file) = read(input, MapFile::parse) else { return false };
        if let Some(owner) = file.placements.first().map(|placement| placement.ckey.clone()) {
            let purged = read(input, |text| map::purge(text, Some(&owner)));
            if let Some(purged) = purged {
                let left = MapFile::parse(&purged.text.unwrap()).unwrap();
                assert!(left.placements.iter().all(|placement| placement.ckey != owner));
            }
        }
        let text = saved(file);
        let again = MapFile::parse(&text).unwrap();
        assert_eq!(again.findings, Findings::default());
        assert_eq!(saved(again), text);
        true
    },
    seeds: || {
        let whole: Value = serde_json::from_str(include_str!("../data/map.json")).unwrap();
        let few = |placements: &[Value]| {
            let mut map = whole.clone();
            let is_used = |hash: &String| placements.iter().any(|entry| entry["art"] == **hash);
            map["art"].as_object_mut().unwrap().retain(|hash, _| is_used(hash));
            map["placements"] = placements.into();
            map.to_string().into()
        };
        whole["placements"].as_array().unwrap().chunks(3).step_by(3).map(few).collect()
    },
};

pub const LIBRARIES: Target = Target {
    name: "libraries",
    check: |input| {
        let Some(file) = read(input, LibraryFile::parse) else { return false };
        check_aside(&file.findings);
        let text = file.library.to_text();
        let again = LibraryFile::parse(&text).unwrap();
        assert_eq!(again.findings, Findings::default());
        assert_eq!(again.library.to_text(), text);
        true
    },
    seeds: || {
        let whole: Value = serde_json::from_str(include_str!("../data/library.json")).unwrap();
        let only = |id: &String| {
            let mut library = whole.clone();
            library["pieces"].as_object_mut().unwrap().retain(|kept, _| kept == id);
            library.to_string().into()
        };
        whole["pieces"].as_object().unwrap().keys().map(only).collect()
    },
};
