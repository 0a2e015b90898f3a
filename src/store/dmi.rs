//! DMI files: a PNG of cells, and a text chunk that names them.

use std::collections::HashMap;
use std::io::{BufRead, Cursor, Seek};

use png::text_metadata::ZTXtChunk;
use png::{ColorType, DeflateCompression, Filter, Transformations};

use crate::art::{ArtHash, GlowKind, TILE};
use crate::color::{self, Look, Pixel};
use crate::server::stack::Picture;

/// No sheet is near this size, even with nothing compressed.
pub(super) const MAX_BYTES: usize = 1 << 20;
const KEYWORD: &str = "Description";
const MASK_SUFFIX: &str = "_g";
const CELL: usize = TILE * TILE;
const INDEXED_COLORS: usize = 256;

/// A sheet's states and their pixels.
pub struct Dmi {
    description: String,
    /// Cell after cell, as drawn.
    pixels: Vec<Pixel>,
}

impl Dmi {
    /// A blank state, then each picture under its key, followed by its glow mask if it has one.
    pub fn of(pictures: &[Picture]) -> Self {
        let mut description =
            format!("# BEGIN DMI\nversion = 4.0\n\twidth = {TILE}\n\theight = {TILE}\n");
        let mut name =
            |name: &str| description.extend(["state = \"", name, "\"\n\tdirs = 1\n\tframes = 1\n"]);
        let mut pixels = Vec::with_capacity((1 + 2 * pictures.len()) * CELL);
        name("");
        pixels.resize(CELL, Pixel::CLEAR);
        for Picture { appearance, raster } in pictures {
            name(&appearance.key.to_string());
            let drawn = raster.pixels().iter().map(|pixel| pixel.drawn(Look::Placed));
            pixels.extend(drawn.clone().map(Pixel::from_rgba));
            if appearance.glow == GlowKind::Mixed {
                name(&format!("{}{MASK_SUFFIX}", appearance.key));
                let white =
                    |([.., alpha], &lit): ([u8; 4], _)| [255, 255, 255, alpha * u8::from(lit)];
                pixels.extend(drawn.zip(raster.glow()).map(white).map(Pixel::from_rgba));
            }
        }
        Self { description: description + "# END DMI\n", pixels }
    }

    /// The file. The same pictures always give the same bytes, so clients keep their copies.
    ///
    /// The cells stand in one column, which keeps each one's colours together for deflate. No
    /// filter is used: pixel art repeats exact values, and filters turn those into new ones.
    pub fn encode(&self) -> Vec<u8> {
        self.try_encode().expect("the sizes agree, and memory takes every write")
    }

    fn try_encode(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut file = Vec::new();
        let mut encoder =
            png::Encoder::new(&mut file, TILE as u32, (self.pixels.len() / TILE) as u32);
        encoder.set_deflate_compression(DeflateCompression::Level(2));
        encoder.set_filter(Filter::NoFilter);
        let data = if let Some((palette, indices)) = self.indexed() {
            encoder.set_color(ColorType::Indexed);
            encoder.set_palette(Vec::from_iter(
                palette.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]),
            ));
            encoder.set_trns(Vec::from_iter(palette.iter().map(|&[.., alpha]| alpha)));
            indices
        } else {
            encoder.set_color(ColorType::Rgba);
            Vec::from_iter(self.pixels.iter().map(|pixel| pixel.rgba())).into_flattened()
        };
        let mut writer = encoder.write_header()?;
        // BYOND stops looking for this at the first IDAT.
        writer.write_text_chunk(&ZTXtChunk::new(KEYWORD, &self.description))?;
        writer.write_image_data(&data)?;
        writer.finish()?;
        Ok(file)
    }

    /// A palette and a byte for each pixel, if there are few enough colours.
    fn indexed(&self) -> Option<(Vec<[u8; 4]>, Vec<u8>)> {
        let mut palette = vec![Pixel::CLEAR.rgba()];
        let mut places = HashMap::new();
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
        self.compare(file).unwrap_or(false)
    }

    fn compare(&self, file: &[u8]) -> Option<bool> {
        let (mut reader, description) = open(Cursor::new(file))?;
        let size = reader.output_buffer_size().filter(|&size| size <= MAX_BYTES)?;
        let mut rgba = vec![0; size];
        let frame = reader.next_frame(&mut rgba).ok()?;
        reader.finish().ok()?;
        let columns = frame.width as usize / TILE;
        if description != self.description
            || frame.color_type != ColorType::Rgba
            || frame.width as usize != columns * TILE
        {
            return Some(false);
        }
        let rows = rgba.as_chunks::<4>().0.as_chunks::<TILE>().0;
        Some(self.pixels.as_chunks::<TILE>().0.iter().enumerate().all(|(at, expected)| {
            let (cell, y) = (at / TILE, at % TILE);
            let found = rows.get((cell / columns * TILE + y) * columns + cell % columns);
            // Bit operations, not `all`, so that this vectorises.
            let same = |same, (&found, &pixel)| same & (Pixel::from_rgba(found) == pixel);
            found.is_some_and(|found| found.iter().zip(expected).fold(true, same))
        }))
    }
}

/// The keys of the pictures in a file; `None` unless it is a sheet or icon with no other states.
pub(super) fn keys(file: &[u8]) -> Option<Vec<ArtHash>> {
    let (_, description) = open(Cursor::new(file))?;
    let states = description.lines().filter_map(|line| line.strip_prefix("state = "));
    let names = states.map(|name| name.trim_matches('"').trim_end_matches(MASK_SUFFIX));
    names.filter(|name| !name.is_empty()).map(ArtHash::parse).collect()
}

/// A reader of 8-bit pixels, and the description that came before them.
fn open<R: BufRead + Seek>(file: R) -> Option<(png::Reader<R>, String)> {
    let mut decoder = png::Decoder::new_with_limits(file, png::Limits { bytes: MAX_BYTES });
    decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
    let reader = decoder.read_info().ok()?;
    let chunks = &reader.info().compressed_latin1_text;
    let mut chunk = chunks.iter().find(|chunk| chunk.keyword == KEYWORD)?.clone();
    chunk.decompress_text_with_limit(MAX_BYTES).ok()?;
    Some((reader, chunk.get_text().ok()?))
}
