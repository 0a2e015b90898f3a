//! PNG files.

use std::io::Cursor;
use std::iter;

use png::{ColorType, DecodingError, Transformations};

use super::Picture;
use crate::art::{Raster, TILE};
use crate::color::{Look, Pixel};
use crate::error::check_size;
use crate::{Code, Error, Result};

/// The largest picture file, in bytes.
pub const MAX_BYTES: usize = 16 << 20;
/// The longest side of a picture, in pixels.
pub const MAX_SIDE: u32 = 4096;
/// The most pixels in a picture: 2,048 squared, or a 1440p screenshot.
pub const MAX_PIXELS: u32 = 1 << 22;
/// The most that an art is enlarged by.
pub const MAX_SCALE: u8 = 32;

/// Files that people take for PNGs, or rename to one: a signature, where it is, and the name.
const LOOKALIKES: [(&[u8], usize, &str); 5] = [
    (b"\xff\xd8\xff", 0, "a JPEG"),
    (b"GIF8", 0, "a GIF"),
    (b"WEBP", 8, "a WebP"),
    (b"BM", 0, "a BMP"),
    (b"ftyp", 4, "an AVIF or HEIC"),
];

fn unreadable(file: &[u8], cause: &DecodingError) -> Error {
    let is = |&&(signature, at, _): &&(&[u8], usize, _)| {
        file.get(at..).is_some_and(|rest| rest.starts_with(signature))
    };
    let cause = match (LOOKALIKES.iter().find(is), cause) {
        (Some((.., kind)), _) => format!("this is {kind} picture; save it as a PNG"),
        _ if !file.starts_with(b"\x89PNG") => "this is not a PNG picture".into(),
        (_, DecodingError::IoError(_)) => "the PNG file is cut short".into(),
        _ => "the PNG file is damaged".into(),
    };
    Error::new(Code::BadPicture, cause)
}

impl Picture {
    /// Reads a PNG of any kind; of an animated one, its still picture. A size past the limits is
    /// refused from the header.
    pub fn decode(file: &[u8]) -> Result<Self> {
        check_size("the picture", file.len(), MAX_BYTES)?;
        let refuse = |cause| unreadable(file, &cause);
        let mut decoder = png::Decoder::new(Cursor::new(file));
        decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
        // Either may inflate to far more than the file, and neither is used.
        decoder.set_ignore_text_chunk(true);
        decoder.set_ignore_iccp_chunk(true);
        let (width, height) = decoder.read_header_info().map_err(refuse)?.size();
        if width.max(height) > MAX_SIDE || width * height > MAX_PIXELS {
            let cause = format_args!(
                "the picture is {width} by {height}; the most is {MAX_SIDE} a side and {MAX_PIXELS} pixels in all"
            );
            return Err(Error::new(Code::TooLarge, cause));
        }
        let mut reader = decoder.read_info().map_err(refuse)?;
        let mut bytes = vec![0; reader.output_buffer_size().unwrap_or_default()];
        let frame = reader.next_frame(&mut bytes).map_err(refuse)?;
        let bytes = &bytes[..frame.buffer_size()];
        let pixels = if frame.color_type == ColorType::Rgba {
            bytes.as_chunks().0.iter().map(|&rgba| Pixel::from_rgba(rgba)).collect()
        } else {
            let grey = |&[grey, alpha]: &[u8; 2]| Pixel::from_rgba([grey, grey, grey, alpha]);
            bytes.as_chunks().0.iter().map(grey).collect()
        };
        Ok(Self { width: frame.width as usize, height: frame.height as usize, pixels })
    }
}

/// The PNG of `raster`, with each pixel `scale` times as wide and tall.
pub fn encode(raster: &Raster, look: Look, scale: usize) -> Result<Vec<u8>> {
    if !(1..=MAX_SCALE.into()).contains(&scale) {
        let cause = format_args!("the scale is a whole number from 1 to {MAX_SCALE}");
        return Err(Error::new(Code::BadArgument, cause));
    }
    let columns = raster.width().columns();
    let mut rgba = Vec::with_capacity(raster.pixels().len() * scale * scale);
    for row in raster.pixels().chunks(columns).flat_map(|row| iter::repeat_n(row, scale)) {
        rgba.extend(row.iter().flat_map(|pixel| iter::repeat_n(pixel.drawn(look), scale)));
    }
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, (columns * scale) as u32, (TILE * scale) as u32);
    encoder.set_color(ColorType::Rgba);
    encoder.set_compression(png::Compression::Fastest);
    let written = encoder.write_header().and_then(|mut writer| {
        writer.write_image_data(rgba.as_flattened())?;
        writer.finish()
    });
    written.map_err(|_| Error::new(Code::Internal, "the PNG could not be made"))?;
    Ok(file)
}
