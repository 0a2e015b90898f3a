//! Every kind of PNG, full of noise, reads as it does with a second decoder.

use std::io::Cursor;

use aphelion_graffiti::color::Pixel;
use aphelion_graffiti::picture::Picture;
use fastrand::Rng;
use png::Transformations;

/// Each colour type, its channels and its depths.
const KINDS: [(u8, usize, &[u8]); 5] = [
    (0, 1, &[1, 2, 4, 8, 16]),
    (2, 3, &[8, 16]),
    (3, 1, &[1, 2, 4, 8]),
    (4, 2, &[8, 16]),
    (6, 4, &[8, 16]),
];
/// Each Adam7 pass's first column and row, and its steps across and down.
const PASSES: [[usize; 4]; 7] = [
    [0, 0, 8, 8],
    [4, 0, 8, 8],
    [0, 4, 4, 8],
    [2, 0, 4, 4],
    [0, 2, 2, 4],
    [1, 0, 2, 2],
    [0, 1, 1, 2],
];

fn chunk(name: &[u8], data: &[u8]) -> Vec<u8> {
    let body = [name, data].concat();
    [&(data.len() as u32).to_be_bytes(), &*body, &crc32fast::hash(&body).to_be_bytes()].concat()
}

/// A file, and what kind it is.
fn noise(random: &mut Rng) -> (Vec<u8>, String) {
    let (kind, channels, depths) = random.choice(KINDS).unwrap();
    let depth = *random.choice(depths).unwrap();
    let (width, height, interlaced) = (random.usize(1..20), random.usize(1..20), random.bool());
    // Few values, and often no filter, so that some pixels have the transparent colour.
    let bytes =
        |random: &mut Rng, count| Vec::from_iter((0..count).map(|_| [1, 0xb4][random.usize(..2)]));
    let mut rows = Vec::new();
    for &[left, top, across, down] in if interlaced { &PASSES[..] } else { &[[0, 0, 1, 1]] } {
        let bits = (left..width).step_by(across).len() * channels * usize::from(depth);
        for _ in (top..height).step_by(down).filter(|_| bits > 0) {
            rows.push(random.u8(..9).saturating_sub(4));
            rows.extend(bytes(random, bits.div_ceil(8)));
        }
    }
    let size = [width, height].map(|side| (side as u32).to_be_bytes());
    let header = [size.as_flattened(), &[depth, kind, 0, 0, interlaced.into()]].concat();
    let mut file = [b"\x89PNG\r\n\x1a\n", &*chunk(b"IHDR", &header)].concat();
    // A picture in true colour may suggest a palette.
    let has_palette = kind == 3 || kind & 2 > 0 && random.u8(..4) == 0;
    if has_palette {
        let entries = 1_usize << depth.min(8);
        file.extend(chunk(b"PLTE", &Vec::from_iter((0..3 * entries).map(|_| random.u8(..)))));
    }
    let is_keyed = kind < 4 && random.bool();
    if is_keyed {
        let mask = ((1_u32 << depth) - 1).to_be_bytes();
        let key = match kind {
            3 => bytes(random, 2),
            _ => bytes(random, 2 * channels)
                .iter()
                .zip(mask[2..].iter().cycle())
                .map(|(byte, mask)| byte & mask)
                .collect(),
        };
        file.extend(chunk(b"tRNS", &key));
    }
    let length = rows.len() as u16;
    let stored =
        [&[0x78, 1, 1], &length.to_le_bytes()[..], &(!length).to_le_bytes(), &rows, &[0; 4]];
    file.extend(stored.concat().chunks(random.usize(5..900)).flat_map(|part| chunk(b"IDAT", part)));
    file.extend(chunk(b"IEND", &[]));
    (
        file,
        format!(
            "type {kind}, depth {depth}, keyed {is_keyed}, interlaced {interlaced}, palette {has_palette}"
        ),
    )
}

fn expected(file: &[u8]) -> Vec<Pixel> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let channels = reader.next_frame(&mut bytes).unwrap().color_type.samples();
    let order = if channels == 4 { [0, 1, 2, 3] } else { [0, 0, 0, 1] };
    bytes.chunks(channels).map(|samples| Pixel::from_rgba(order.map(|at| samples[at]))).collect()
}

#[test]
fn two_decoders_agree_or_the_file_is_refused() {
    let mut random = Rng::with_seed(1);
    for _ in 0..4000 {
        let (file, kind) = noise(&mut random);
        match Picture::decode(&file) {
            Ok(picture) => assert_eq!(picture.pixels(), expected(&file), "{kind}"),
            Err(refusal) => {
                assert!(kind.contains("depth 16, keyed true"), "{kind}: {refusal}");
                assert!(refusal.message.ends_with("save it as 8-bit"));
            }
        }
    }
}

#[test]
fn a_picture_is_turned_as_its_exif_says() {
    let decode = |size: (u32, u32), greys: &[u8], exif: &[u8]| {
        let mut file = Vec::new();
        let mut writer = png::Encoder::new(&mut file, size.0, size.1).write_header().unwrap();
        writer.write_chunk(png::chunk::eXIf, exif).unwrap();
        writer.write_image_data(greys).unwrap();
        writer.finish().unwrap();
        Picture::decode(&file).unwrap()
    };
    let stored = [1, 2, 3, 4, 5, 6];
    for (turn, size, shown) in [
        (1, (3, 2), stored),
        (2, (3, 2), [3, 2, 1, 6, 5, 4]),
        (3, (3, 2), [6, 5, 4, 3, 2, 1]),
        (4, (3, 2), [4, 5, 6, 1, 2, 3]),
        (5, (2, 3), [1, 4, 2, 5, 3, 6]),
        (6, (2, 3), [4, 1, 5, 2, 6, 3]),
        (7, (2, 3), [6, 3, 5, 2, 4, 1]),
        (8, (2, 3), [3, 6, 2, 5, 1, 4]),
        (9, (3, 2), stored),
    ] {
        let big = [b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0", &[turn][..]].concat();
        let little = [b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0", &[turn, 0][..]].concat();
        for exif in [big, little] {
            assert_eq!(decode((3, 2), &stored, &exif), decode(size, &shown, b"MM\0*"), "{turn}");
            assert_eq!(decode((3, 2), &stored, &exif[..19]), decode((3, 2), &stored, b"MM\0*"));
        }
    }
}
