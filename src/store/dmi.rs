//! DMI files: a PNG of cells, and a text chunk that names them.

use std::fs::File;
use std::io::Cursor;
use std::path::Path;

use foldhash::HashMap;
use png::{ColorType, Transformations, chunk};
use sirocco::deflate::Level;

use super::read::read_file;
use crate::art::{ArtHash, GlowKind, TILE};
use crate::color::{self, AlphaMode, Pixel};
use crate::drawing::{Dir, Drawing};
use crate::server::protocol::{Appearance, Composite};
use crate::{Code, Error};

/// No sheet is near this size, even with nothing compressed.
pub(super) const MAX_BYTES: usize = 1 << 20;
const KEYWORD: &str = "Description";
const MASK_SUFFIX: &str = "_g";
const CELL: usize = TILE * TILE;
const INDEXED_COLORS: usize = 256;
/// The name of the seal, a chunk that holds a checksum of the file and of its composites' keys.
///
/// The letter case marks the chunk as private, optional, and to be dropped by any image editor that
/// changes the pixels. Rename it if composites come to be drawn differently.
const SEAL: &[u8; 4] = b"grFT";
const SEAL_BYTES: usize = 16;
const IEND_BYTES: usize = 12;
const NO_FILTER: u8 = 0;
/// Level 2 makes sheets, which every player downloads, up to a twelfth larger.
const COMPRESSION: Level = Level::new(3);

pub struct Dmi {
    appearances: Vec<Appearance>,
    description: String,
    /// Each state's pixels in turn, with the alpha that they have on the map.
    pixels: Vec<Pixel>,
}

impl Dmi {
    /// A blank state, then each composite under its key, followed by its glow mask if it has one.
    pub fn of(composites: &[Composite]) -> Self {
        let mut names = vec![String::new()];
        let mut pixels = Vec::with_capacity((1 + 2 * composites.len()) * CELL);
        pixels.resize(CELL, Pixel::CLEAR);
        for Composite { appearance, raster } in composites {
            names.push(appearance.key.to_string());
            let drawn = raster.pixels().iter().map(|pixel| pixel.drawn(AlphaMode::Placed));
            pixels.extend(drawn.clone().map(Pixel::from_rgba));
            if appearance.glow == GlowKind::Mixed {
                names.push(format!("{}{MASK_SUFFIX}", appearance.key));
                let white =
                    |([.., alpha], &lit): ([u8; 4], _)| [255, 255, 255, alpha * u8::from(lit)];
                pixels.extend(drawn.zip(raster.glow()).map(white).map(Pixel::from_rgba));
            }
        }
        let appearances = composites.iter().map(|composite| composite.appearance).collect();
        Self { appearances, description: describe([TILE; 2], 1, &names), pixels }
    }

    /// The file. The same composites always give the same bytes, so clients can cache them.
    pub fn encode(&self) -> Vec<u8> {
        let mut file = match self.indexed() {
            Some((palette, indices)) => encode(&self.description, TILE, Some(&palette), &indices),
            None => {
                let channels: Vec<_> = self.pixels.iter().map(|pixel| pixel.rgba()).collect();
                encode(&self.description, TILE, None, channels.as_flattened())
            }
        };
        let end = file.len() - IEND_BYTES;
        file.splice(end..end, seal(&file[..end], &file[end..], &self.appearances));
        file
    }

    /// A palette and each pixel's index in it, if there are few enough colours.
    fn indexed(&self) -> Option<(Vec<[u8; 4]>, Vec<u8>)> {
        let mut palette = vec![Pixel::CLEAR.rgba()];
        let mut places = HashMap::default();
        let mut indices = Vec::with_capacity(self.pixels.len());
        for cell in self.pixels.chunks(CELL) {
            let (colors, cell_indices) = color::first_use_palette(cell);
            let mut to_sheet = [0; INDEXED_COLORS];
            for (slot, color) in to_sheet.get_mut(1..=colors.len())?.iter_mut().zip(colors) {
                let place = *places.entry(color).or_insert_with(|| {
                    palette.push(color.rgba());
                    palette.len() - 1
                });
                *slot = u8::try_from(place).ok()?;
            }
            indices.extend(cell_indices.iter().map(|&index| to_sheet[usize::from(index as u8)]));
        }
        Some((palette, indices))
    }

    /// Whether `file` has exactly these states and pixels, whoever wrote it and in whatever layout.
    pub fn is_drawn_in(&self, file: &[u8]) -> bool {
        let Some(Decoded { description, frame, channels }) = decode(file) else { return false };
        let columns = frame.width as usize / TILE;
        if description != self.description
            || frame.color_type != ColorType::Rgba
            || frame.width as usize != columns * TILE
        {
            return false;
        }
        let rows = channels.as_chunks::<4>().0.as_chunks::<TILE>().0;
        self.pixels.as_chunks::<TILE>().0.iter().enumerate().all(|(at, expected)| {
            let (cell, y) = (at / TILE, at % TILE);
            let found = rows.get((cell / columns * TILE + y) * columns + cell % columns);
            // Bit operations, not `all`, so that this vectorises.
            let same = |same, (&found, &pixel)| same & (Pixel::from_rgba(found) == pixel);
            found.is_some_and(|found| found.iter().zip(expected).fold(true, same))
        })
    }
}

/// A drawing's DMI file, with four directions to each state.
///
/// The state `paint` is the base layer with its tint baked in. `glow` is a white mask of that paint
/// in the views that glow, and `blocker` is the mask in the other views. Appendages follow as
/// `paint_1`, `glow_1`, `blocker_1` and so on.
pub fn of_drawing(drawing: &Drawing) -> Vec<u8> {
    let (shape, colors) = (drawing.shape(), drawing.palette().len());
    let mut palette: Vec<_> =
        drawing.shown_palette()[..=colors].iter().map(|pixel| pixel.rgba()).collect();
    let white = palette.len() as u8;
    palette.push([u8::MAX; 4]);
    let (mut names, mut indices) = (Vec::new(), Vec::new());
    for (layer, (grids, emissive)) in drawing.layers().enumerate() {
        for (name, mask_of) in [("paint", None), ("glow", Some(true)), ("blocker", Some(false))] {
            names.push(if layer == 0 { name.into() } else { format!("{name}_{layer}") });
            for dir in Dir::ALL {
                match (&grids[dir], mask_of) {
                    (Some(grid), None) => indices.extend(grid),
                    (Some(grid), Some(glows)) if glows == emissive[dir] => {
                        indices.extend(grid.iter().map(|&index| u8::from(index != 0) * white));
                    }
                    _ => indices.resize(indices.len() + shape.pixels(), 0),
                }
            }
        }
    }
    let description = describe([shape.width(), shape.height()], Dir::ALL.len(), &names);
    encode(&description, shape.width(), Some(&palette), &indices)
}

/// The text chunk that describes states of one frame each. No name needs escaping.
fn describe([width, height]: [usize; 2], dirs: usize, names: &[String]) -> String {
    let mut text = format!("# BEGIN DMI\nversion = 4.0\n\twidth = {width}\n\theight = {height}\n");
    let layout = format!("\"\n\tdirs = {dirs}\n\tframes = 1\n");
    for name in names {
        text.extend(["state = \"", name, &layout]);
    }
    text + "# END DMI\n"
}

/// A DMI file of `data`, which is indices into `palette`, or RGBA if there is no palette.
///
/// The cells stand in one column, which keeps each cell's colours together for the compressor. No
/// PNG filter is used: pixel art repeats exact values, and filters would hide the repeats.
fn encode(description: &str, width: usize, palette: Option<&[[u8; 4]]>, data: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let color = if palette.is_some() { ColorType::Indexed } else { ColorType::Rgba };
    let rows = data.chunks_exact(width * color.samples());
    let mut encoder = png::Encoder::new(&mut file, width as u32, rows.len() as u32);
    encoder.set_color(color);
    if let Some(palette) = palette {
        encoder
            .set_palette(palette.iter().flat_map(|rgba| &rgba[..3]).copied().collect::<Vec<_>>());
        encoder.set_trns(palette.iter().map(|rgba| rgba[3]).collect::<Vec<_>>());
    }
    let mut scanlines = Vec::with_capacity(data.len() + rows.len());
    for row in rows {
        scanlines.push(NO_FILTER);
        scanlines.extend_from_slice(row);
    }
    // One zero ends the keyword, and the other names the compression method.
    let text = [KEYWORD.as_bytes(), &[0, 0], &deflate(description.as_bytes())];
    let written = encoder.write_header().and_then(|mut writer| {
        // BYOND stops looking for the description at the first IDAT.
        writer.write_chunk(chunk::zTXt, &text.concat())?;
        writer.write_chunk(chunk::IDAT, &deflate(&scanlines))?;
        writer.finish()
    });
    written.expect("the sizes agree, and memory takes every write");
    file
}

fn deflate(data: &[u8]) -> Vec<u8> {
    sirocco::compress(sirocco::Format::Zlib, COMPRESSION, data)
}

/// Whether `file` is, to the byte, what [`Dmi::encode`] wrote for these composites. Checking the
/// seal spares a load from inflating every sheet and decoding every art.
pub(super) fn is_sealed(file: &[u8], appearances: &[Appearance]) -> bool {
    let parts = file
        .split_last_chunk::<IEND_BYTES>()
        .and_then(|(rest, end)| Some((rest.split_last_chunk::<SEAL_BYTES>()?, end)));
    parts.is_some_and(|((body, found), end)| found[..] == seal(body, end, appearances))
}

/// The seal chunk for a file with these bytes before and after it.
fn seal(before: &[u8], after: &[u8], appearances: &[Appearance]) -> Vec<u8> {
    let mut sum = crc32fast::Hasher::new();
    sum.update(before);
    sum.update(after);
    for appearance in appearances {
        sum.update(appearance.key.to_string().as_bytes());
    }
    let body = [*SEAL, sum.finalize().to_be_bytes()].concat();
    [&4_u32.to_be_bytes(), &body[..], &crc32fast::hash(&body).to_be_bytes()].concat()
}

/// The keys of the composites in `file`; `None` if it is unreadable or has any other state.
fn keys(file: &[u8]) -> Option<Vec<ArtHash>> {
    let Decoded { description, .. } = decode(file)?;
    let states = description.lines().filter_map(|line| line.strip_prefix("state = "));
    let names = states.map(|name| name.trim_matches('"').trim_end_matches(MASK_SUFFIX));
    names.filter(|name| !name.is_empty()).map(ArtHash::parse).collect()
}

/// The keys of the composites in the sheet or icon at `path`, if all of it can be read.
pub fn read_keys(path: &Path) -> crate::Result<Vec<ArtHash>> {
    let cause =
        "it is damaged, or is not a sheet of graffiti: delete it, and a server draws it again";
    let keys = keys(&read_file(File::open(path)?, MAX_BYTES)?);
    keys.ok_or_else(|| Error::new(Code::WrongFormat, cause))
}

struct Decoded {
    /// The text chunk. As in BYOND, it counts only if it comes before the pixels.
    description: String,
    frame: png::OutputInfo,
    /// Eight bits a channel, with alpha.
    channels: Vec<u8>,
}

fn decode(file: &[u8]) -> Option<Decoded> {
    let limits = png::Limits { bytes: MAX_BYTES };
    let mut decoder = png::Decoder::new_with_limits(Cursor::new(file), limits);
    decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
    let mut reader = decoder.read_info().ok()?;
    // `png` panics on a palette that ends part-way through a colour.
    if reader.info().palette.as_ref().is_some_and(|palette| !palette.len().is_multiple_of(3)) {
        return None;
    }
    let chunks = &reader.info().compressed_latin1_text;
    let mut chunk = chunks.iter().find(|chunk| chunk.keyword == KEYWORD)?.clone();
    chunk.decompress_text_with_limit(MAX_BYTES).ok()?;
    let mut channels = vec![0; reader.output_buffer_size().filter(|&size| size <= MAX_BYTES)?];
    let frame = reader.next_frame(&mut channels).ok()?;
    reader.finish().ok()?;
    Some(Decoded { description: chunk.get_text().ok()?, frame, channels })
}
