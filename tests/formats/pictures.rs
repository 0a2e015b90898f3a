//! Reading PNG files: every kind of PNG, written here from pixels that the test chose.

use aphelion_graffiti::Code;
use aphelion_graffiti::color::Pixel;
use aphelion_graffiti::picture::Picture;
use fastrand::Rng;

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

/// A PNG of `chunks`, which start with its header, and of `rows` stored without compression.
fn png_file(chunks: &[Vec<u8>], rows: &[u8], idat_bytes: usize) -> Vec<u8> {
    let length = rows.len() as u16;
    let stored =
        [&[0x78, 1, 1], &length.to_le_bytes()[..], &(!length).to_le_bytes(), rows, &[0; 4]];
    let mut file = [b"\x89PNG\r\n\x1a\n", &*chunks.concat()].concat();
    file.extend(stored.concat().chunks(idat_bytes).flat_map(|part| chunk(b"IDAT", part)));
    file.extend(chunk(b"IEND", &[]));
    file
}

fn header(size: [usize; 2], depth: u8, kind: u8, interlaced: bool) -> Vec<u8> {
    let size = size.map(|side| (side as u32).to_be_bytes());
    chunk(b"IHDR", &[size.as_flattened(), &[depth, kind, 0, 0, interlaced.into()]].concat())
}

/// `samples` of `depth` bits each, high bits first, padded to a whole byte.
fn pack(samples: impl Iterator<Item = u16>, depth: u8) -> Vec<u8> {
    let bits = samples.flat_map(|sample| (0..depth).rev().map(move |bit| sample >> bit & 1));
    let byte = |bits: &[u16]| bits.iter().zip((0..8).rev()).map(|(bit, at)| bit << at).sum::<u16>();
    bits.collect::<Vec<_>>().chunks(8).map(|bits| byte(bits) as u8).collect()
}

/// `row` as a file holds it: the filter's number, then each byte less the filter's prediction.
fn filtered(filter: u8, row: &[u8], above: &[u8], pixel_bytes: usize) -> Vec<u8> {
    let differences = (0..row.len()).map(|at| {
        let before = |line: &[u8]| at.checked_sub(pixel_bytes).map_or(0, |at| line[at].into());
        let (left, up, corner): (i32, i32, i32) = (before(row), above[at].into(), before(above));
        let paeth = [left, up, corner].into_iter().min_by_key(|n| n.abs_diff(left + up - corner));
        let predictions = [0, left, up, (left + up) / 2, paeth.unwrap()];
        row[at].wrapping_sub(predictions[usize::from(filter)] as u8)
    });
    [filter].into_iter().chain(differences).collect()
}

/// A file of any kind, the pixels that it holds, and its kind in words.
fn random_png(random: &mut Rng) -> (Vec<u8>, Vec<Pixel>, String) {
    let (kind, channels, depths) = random.choice(KINDS).unwrap();
    let depth = *random.choice(depths).unwrap();
    let (width, height, interlaced) = (random.usize(1..20), random.usize(1..20), random.bool());
    let highest = ((1_u32 << depth) - 1) as u16;
    // Samples take few values, so that some pixels have the transparent colour.
    let values = [(); 3].map(|()| random.u16(..=highest));
    let color = |random: &mut Rng| -> Vec<u16> {
        (0..channels).map(|_| random.choice(values).unwrap()).collect()
    };
    let colors: Vec<_> = (0..width * height).map(|_| color(random)).collect();

    let mut chunks = vec![header([width, height], depth, kind, interlaced)];
    let palette: Vec<u8> = (0..3 << depth.min(8)).map(|_| random.u8(..)).collect();
    // A picture in true colour may suggest a palette.
    if kind == 3 || kind & 2 > 0 && random.u8(..4) == 0 {
        chunks.push(chunk(b"PLTE", &palette));
    }
    let (mut key, mut alphas) = (Vec::new(), Vec::new());
    if kind == 3 && random.bool() {
        alphas.extend((0..=random.u16(..=highest)).map(|_| random.u8(..)));
        chunks.push(chunk(b"tRNS", &alphas));
    } else if kind < 3 && random.bool() {
        key = color(random);
        chunks.push(chunk(b"tRNS", &pack(key.iter().copied(), 16)));
    }

    let (mut rows, pixel_bytes) = (Vec::new(), (channels * usize::from(depth)).div_ceil(8));
    for &[left, top, across, down] in if interlaced { &PASSES[..] } else { &[[0, 0, 1, 1]] } {
        let mut above = vec![0; width * pixel_bytes];
        for line in colors.chunks(width).skip(top).step_by(down).filter(|_| left < width) {
            let row = pack(line[left..].iter().step_by(across).flatten().copied(), depth);
            rows.extend(filtered(random.u8(..5), &row, &above, pixel_bytes));
            above = row;
        }
    }

    let byte = |sample: u16| (if depth == 16 { sample >> 8 } else { sample * 255 / highest }) as u8;
    let pixel = |color: &Vec<u16>| {
        let keyed_alpha = if *color == key { 0 } else { highest };
        Pixel::from_rgba(match color[..] {
            [index] if kind == 3 => {
                let [red, green, blue] = palette.as_chunks().0[usize::from(index)];
                [red, green, blue, *alphas.get(usize::from(index)).unwrap_or(&255)]
            }
            [grey] => [grey, grey, grey, keyed_alpha].map(byte),
            [grey, alpha] => [grey, grey, grey, alpha].map(byte),
            [red, green, blue] => [red, green, blue, keyed_alpha].map(byte),
            _ => std::array::from_fn(|channel| byte(color[channel])),
        })
    };
    let words = format!("type {kind}, depth {depth}, key {key:?}, interlaced {interlaced}");
    (png_file(&chunks, &rows, random.usize(5..900)), colors.iter().map(pixel).collect(), words)
}

#[test]
fn every_kind_of_png_gives_back_its_pixels() {
    let mut random = Rng::with_seed(1);
    for _ in 0..4000 {
        let (file, pixels, kind) = random_png(&mut random);
        assert_eq!(Picture::decode(&file).expect(&kind).pixels(), pixels, "{kind}");
    }
}

#[test]
fn a_16_bit_colour_key_is_matched_on_both_bytes() {
    let chunks = [header([3, 1], 16, 0, false), chunk(b"tRNS", &[0x12, 0x34])];
    let file = png_file(&chunks, &[0, 0x12, 0x34, 0x34, 0x12, 0x12, 0x35], 99);
    let grey = |level| Pixel::from_rgba([level, level, level, 255]);
    assert_eq!(Picture::decode(&file).unwrap().pixels(), [Pixel::CLEAR, grey(0x34), grey(0x12)]);
}

#[test]
fn a_refusal_names_its_cause() {
    let file = png_file(&[header([2, 1], 8, 0, false)], &[0, 1, 2], 99);
    let message = |file: &[u8]| Picture::decode(file).unwrap_err().message;
    assert_eq!(message(&file[..45]), "the PNG file is cut short");
    assert_eq!(message(&[&file[..49], &[9], &file[50..]].concat()), "the PNG file is damaged");
    let ragged_palette = [header([2, 1], 8, 3, false), chunk(b"PLTE", &[1, 2, 3, 4])];
    assert_eq!(message(&png_file(&ragged_palette, &[0, 0, 0], 99)), "the PNG file is damaged");
    assert_eq!(message(b""), "this is not a PNG picture");
    for size in [[i32::MAX as usize; 2], [2049, 2048], [4097, 1]] {
        let only_a_header = [&file[..8], &header(size, 16, 6, false)].concat();
        assert_eq!(Picture::decode(&only_a_header).unwrap_err().code, Code::TooLarge);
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
