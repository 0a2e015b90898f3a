//! Sheets and live icons, read back with the `dmi` crate.

use std::fs;
use std::io::Cursor;

use aphelion_graffiti::Code;
use aphelion_graffiti::calls::HashedArt;
use aphelion_graffiti::server::map::{Sheet, pack_sheets};
use aphelion_graffiti::server::protocol::{Composite, Ground, Tile};
use aphelion_graffiti::store::dmi::{Dmi, read_keys};
use dmi::icon::Icon;

use crate::server::*;
use crate::support::*;

fn picture(art: HashedArt) -> Composite {
    Composite::of(&[art.into()])
}

fn states(file: &[u8]) -> Vec<(String, Vec<[u8; 4]>)> {
    let icon = Icon::load(Cursor::new(file)).unwrap();
    assert_eq!((icon.width, icon.height), (32, 32));
    assert!(icon.states.iter().all(|state| (state.dirs, state.frames) == (1, 1)));
    let pixels =
        |state: &dmi::icon::IconState| state.images[0].pixels().map(|pixel| pixel.0).collect();
    icon.states.iter().map(|state| (state.name.clone(), pixels(state))).collect()
}

fn packed(placements: &[Stored]) -> Vec<Sheet> {
    pack_sheets(Map::of(placements).registry.stacks())
        .iter()
        .map(|stacks| Sheet::of(stacks))
        .collect()
}

#[test]
fn the_worked_sheets_have_their_names_and_states() {
    let (a, b) = (art_of([(0, [255, 0, 0, 255], false)]), art_of([(1, [0, 0, 255, 255], true)]));
    assert_eq!(
        packed(&[stored("ada", 1, a.clone())])[0].name,
        "080fa1d173a30c2994fec0dde47dfe1d.dmi"
    );
    let both = packed(&[stored("ada", 2, b.clone()), stored("ada", 1, a.clone())]);
    assert_eq!(both[0].name, "7600b22072b6d07d8abb52ba295fd0ec.dmi");
    let expected = [String::new(), a.hash.to_string(), b.hash.to_string()];
    let file = Dmi::of(&[picture(a), picture(b)]).encode();
    assert!(states(&file).into_iter().map(|(name, _)| name).eq(expected));
}

#[test]
fn a_sheet_closes_at_32_and_at_a_chunks_edge_and_no_picture_is_packed_twice() {
    let sizes =
        |sheets: Vec<Sheet>| sheets.iter().map(|sheet| sheet.appearances.len()).collect::<Vec<_>>();
    let mut world = world(false);
    let placements = Vec::from_iter((0..33).map(|at| {
        let (x, y) = (1 + at % 15, 1 + at / 15);
        let place = Tile { y, ..tile(x) };
        world.set_turf(place, turf(Ground::Wall));
        stored("ada", x, rainbow(2, at as u8)).with("anchor/y", y)
    }));
    let stacks = Map::load(&map_json(&placements), Default::default(), world).registry.stacks();
    assert_eq!(
        sizes(pack_sheets(stacks).iter().map(|stacks| Sheet::of(stacks)).collect()),
        [32, 1]
    );
    let row =
        [(14, 1), (15, 2), (16, 3), (17, 1), (40, 2)].map(|(x, art)| stored("ada", x, dot(art)));
    assert_eq!(sizes(packed(&row)), [2, 1]);
}

#[test]
fn paint_is_drawn_under_the_ceiling_and_its_mask_in_white() {
    let art = art_of([
        (0, [9, 8, 7, 0xff], true),
        (33, [1, 2, 3, 0xe0], false),
        (1023, [4, 5, 6, 0x80], true),
    ]);
    let key = art.hash;
    let cell = |paint: &[(usize, [u8; 4])]| {
        let mut cell = vec![[0; 4]; 1024];
        paint.iter().for_each(|&(at, rgba)| cell[at] = rgba);
        cell
    };
    let expected = [
        (String::new(), cell(&[])),
        (
            key.to_string(),
            cell(&[(0, [9, 8, 7, 204]), (33, [1, 2, 3, 204]), (1023, [4, 5, 6, 128])]),
        ),
        (format!("{key}_g"), cell(&[(0, [255, 255, 255, 204]), (1023, [255, 255, 255, 128])])),
    ];
    assert_eq!(states(&Dmi::of(&[picture(art)]).encode()), expected);
}

#[test]
fn colour_is_indexed_while_it_fits_and_the_description_comes_before_the_pixels() {
    // Clear and the mask's white take two of the 256.
    for (counts, color_type) in
        [([254, 1], 3), ([255, 1], 6), ([127, 127], 3), ([128, 127], 6), ([1024, 1], 6)]
    {
        let tints = [0, u8::from(counts[1] > 1)];
        let file = Dmi::of(&[0, 1].map(|at| picture(rainbow(counts[at], tints[at])))).encode();
        let chunk = |name: &[u8]| file.windows(4).position(|window| window == name).unwrap();
        assert!(chunk(b"zTXt") < chunk(b"IDAT"));
        assert_eq!(file[25], color_type, "{counts:?}");
        let drawn = (0..1024)
            .map(|at| if at < counts[0] { [at as u8, (at >> 8) as u8, 0, 204] } else { [0; 4] });
        assert!(states(&file)[1].1.iter().copied().eq(drawn));
    }
}

#[test]
fn noise_that_does_not_compress_is_drawn_whole() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut noise = || {
        let pixels =
            [(); 1024].map(|()| [random.u8(..), random.u8(..), random.u8(..), random.u8(51..=204)]);
        (picture(art_of((0..).zip(pixels).map(|(at, rgba)| (at, rgba, false)))), pixels.to_vec())
    };
    for count in [1, 2, 32] {
        let (pictures, pixels): (Vec<_>, Vec<_>) = (0..count).map(|_| noise()).unzip();
        let drawn = states(&Dmi::of(&pictures).encode()).into_iter().skip(1);
        assert!(drawn.map(|(_, pixels)| pixels).eq(pixels));
    }
}

#[test]
fn a_good_sheet_is_reused_a_bad_one_redrawn_and_the_rest_deleted() {
    let placements = [stored("ada", 1, rainbow(9, 1)), stored("ada", 2, rainbow(9, 2))];
    let folder = Folder::with(&[
        (MAP_FILE, &map_json(&placements).to_string()),
        ("sheets/box/old.dmi", ""),
        ("sheets/box/kept/a", ""),
    ]);
    let mut server = Server::start(&folder);
    let name = format!("sheets/box/{}", server.draw_sheets()[0].name);
    assert_eq!(folder.names(), [MAP_FILE, &name, "sheets/box/kept/a"]);
    let ours = folder.files()[&name].clone();

    let rewritten = |change: fn(&mut Icon)| {
        let (mut icon, mut file) = (Icon::load(Cursor::new(&ours)).unwrap(), Vec::new());
        change(&mut icon);
        icon.save(&mut file).unwrap();
        file
    };
    let mut flipped = ours.clone();
    flipped[ours.len() - 50] ^= 1;
    let in_a_grid = rewritten(|_| {});
    for (found, expected) in [
        (&in_a_grid[..], &in_a_grid),
        (&ours[..ours.len() - 40], &ours),
        (&flipped, &ours),
        (&Dmi::of(&[picture(dot(1)), picture(dot(2))]).encode(), &ours),
        (&rewritten(|icon| icon.states[3].images[0].get_pixel_mut(31, 31).0[3] = 9), &ours),
        (&rewritten(|icon| icon.states[2].name.push('x')), &ours),
    ] {
        folder.write(&name, found);
        server.draw_sheets();
        assert_eq!(folder.files()[&name], *expected);
    }
    assert_ne!(in_a_grid, ours);
}

#[test]
fn a_sheet_whose_palette_ends_part_way_through_a_colour_is_damaged_and_redrawn() {
    let folder = Folder::with(&[(MAP_FILE, &map_json(&[stored("ada", 1, dot(1))]).to_string())]);
    let mut server = Server::start(&folder);
    let name = format!("sheets/box/{}", server.draw_sheets()[0].name);
    let ours = folder.files()[&name].clone();
    // A chunk is its data's length, its name, its data, and a checksum of the name and data.
    let start = ours.windows(4).position(|window| window == b"PLTE").unwrap();
    let length = u32::from_be_bytes(ours[start - 4..start].try_into().unwrap());
    let end = start + 4 + length as usize;
    for extra in [1, 2] {
        let body = [&ours[start..end], &vec![0; extra as usize]].concat();
        let chunk =
            [&(length + extra).to_be_bytes(), &body[..], &crc32fast::hash(&body).to_be_bytes()];
        folder.write(&name, [&ours[..start - 4], &chunk.concat(), &ours[end + 4..]].concat());
        assert_eq!(read_keys(&folder.root().join(&name)).unwrap_err().code, Code::WrongFormat);
        server.draw_sheets();
        assert_eq!(folder.files()[&name], ours);
    }
}

#[test]
fn live_icons_are_bounded_and_leave_nothing_behind() {
    let folder = Folder::with(&[("icons/last-round.dmi", "")]);
    let server = Server::start(&folder);
    let mut icons = server.store.live_icons(3).unwrap();
    let paths = [1, 2, 3, 1, 4, 5].map(|number| icons.file(&picture(dot(number))).unwrap());
    assert_eq!(paths.each_ref().map(|path| path.exists()), [true, false, false, true, true, true]);
    assert_eq!(folder.names().len(), 3);

    fs::remove_file(&paths[5]).unwrap();
    let (name, pixels) =
        states(&fs::read(icons.file(&picture(dot(5))).unwrap()).unwrap()).remove(1);
    assert_eq!((name, pixels[0]), (dot(5).hash.to_string(), [5, 0, 7, 204]));
    drop(icons);
    assert!(folder.names().is_empty());
}
