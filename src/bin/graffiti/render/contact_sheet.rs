//! Many cards in one PNG. It is drawn a row at a time, as a full map's pixels take hundreds of
//! megabytes.

use std::io::{self, Write};

use aphelion_graffiti::color::AlphaMode;
use aphelion_graffiti::{Code, Error, Result};
use font8x8::{BASIC_FONTS, GREEK_FONTS, LATIN_FONTS, UnicodeFonts};

use super::cards::{Card, LINES};
use crate::output;

type RgbBytes = [u8; 3];

const PAPER: RgbBytes = [24; 3];
const INK: RgbBytes = [235; 3];
/// Two greys, so that paint of any one colour shows against them.
const CHECKS: [u8; 2] = [104, 120];
const MARGIN: usize = 8;
const GLYPH: usize = 8;
const LINE_HEIGHT: usize = 10;
/// Room for a date and time.
const LEAST_CHARACTERS: usize = 16;
/// The label's first line may wrap once, as a moderator must be able to copy a whole ckey.
const FIRST_LINES: usize = 2;
const MOST_PIXELS: u64 = 1 << 28;

/// A band of the picture, one card tall.
struct Band {
    width: usize,
    pixels: Vec<RgbBytes>,
}

pub fn encode(cards: &[Card], alpha_mode: AlphaMode, scale: usize) -> Result<Vec<u8>> {
    let most = |side: usize| cards.iter().map(|card| card.subject.size()[side]).max();
    let refuse = || Error::new(Code::NoPaint, "it holds no paint to draw");
    let (widest, tallest) = most(0).zip(most(1)).ok_or_else(refuse)?;
    let characters = LEAST_CHARACTERS.max((widest * scale).div_ceil(GLYPH));
    let card_width = characters * GLYPH + 2 * MARGIN;
    let card_height = tallest * scale + (LINES + FIRST_LINES - 1) * LINE_HEIGHT + 2 * MARGIN;
    let columns = (cards.len() * card_height / card_width).isqrt().clamp(1, cards.len());
    let (width, height) = (columns * card_width, cards.len().div_ceil(columns) * card_height);
    if width as u64 * height as u64 > MOST_PIXELS {
        let cause = format_args!("its picture would be {width}x{height}: use a smaller --scale");
        return Err(Error::new(Code::TooLarge, cause));
    }

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_deflate_compression(png::DeflateCompression::Level(2));
    encoder.set_filter(png::Filter::Up);
    let mut writer = encoder.write_header().map_err(io::Error::from)?;
    let mut stream = writer.stream_writer().map_err(io::Error::from)?;
    let bar = output::progress("Drawing", cards.len());
    for row in cards.chunks(columns) {
        let mut band = Band { width, pixels: vec![PAPER; width * card_height] };
        for (left, card) in (MARGIN..).step_by(card_width).zip(row) {
            band.draw_art(card, left, alpha_mode, scale);
            let tops = (MARGIN + tallest * scale + MARGIN / 2..).step_by(LINE_HEIGHT);
            for (top, line) in tops.zip(wrap(&card.lines, characters)) {
                band.draw_text(&line, left, top);
            }
        }
        stream.write_all(band.pixels.as_flattened())?;
        bar.inc(row.len() as u64);
    }
    stream.finish().and_then(|()| writer.finish()).map_err(io::Error::from)?;
    Ok(file)
}

/// The label's lines that have text, cut to fit. A cut is marked with `~`.
fn wrap(lines: &[String], characters: usize) -> Vec<Vec<char>> {
    let mut wrapped = Vec::new();
    for (at, line) in lines.iter().enumerate() {
        let room = characters * if at == 0 { FIRST_LINES } else { 1 };
        let mut line: Vec<char> = line.chars().take(room + 1).collect();
        if line.len() > room {
            line.splice(room - 1.., ['~']);
        }
        wrapped.extend(line.chunks(characters).map(<[char]>::to_vec));
    }
    wrapped
}

impl Band {
    fn draw_art(&mut self, card: &Card, left: usize, alpha_mode: AlphaMode, scale: usize) {
        let [columns, _] = card.subject.size();
        for (at, pixel) in card.subject.rgba(alpha_mode, PAPER).into_iter().enumerate() {
            let (x, y) = (at % columns, at / columns);
            let [red, green, blue, alpha] = pixel.map(u16::from);
            let behind = u16::from(CHECKS[(x / 4 + y / 4) % 2]) * (255 - alpha);
            let color = [red, green, blue].map(|channel| ((channel * alpha + behind) / 255) as u8);
            for row in MARGIN + y * scale..MARGIN + (y + 1) * scale {
                self.pixels[row * self.width + left + x * scale..][..scale].fill(color);
            }
        }
    }

    fn draw_text(&mut self, text: &[char], left: usize, top: usize) {
        let glyph = |character| {
            let known = BASIC_FONTS.get(character).or_else(|| LATIN_FONTS.get(character));
            known.or_else(|| GREEK_FONTS.get(character)).or_else(|| BASIC_FONTS.get('?'))
        };
        for (left, rows) in (left..).step_by(GLYPH).zip(text.iter().copied().filter_map(glyph)) {
            for (y, bits) in (top..).zip(rows) {
                for x in (0..GLYPH).filter(|x| bits >> x & 1 == 1) {
                    self.pixels[y * self.width + left + x] = INK;
                }
            }
        }
    }
}
