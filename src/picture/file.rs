//! Reading a PNG file, and saying why one is refused.

use std::io::Cursor;

use png::{Decoder, DecodingError, Transformations};

use super::Picture;
use crate::color::Pixel;
use crate::error::check_size;
use crate::{Code, Error, Result};

pub const MAX_BYTES: usize = 16 << 20;
/// The longest side of a picture, in pixels.
pub const MAX_SIDE: usize = 4096;
/// The most pixels in a picture: 2,048 squared, or a 1440p screenshot.
pub const MAX_PIXELS: usize = 1 << 22;

/// Formats that players mistake for PNG: a signature, its offset, and the format's name.
const LOOKALIKES: [(&[u8], usize, &str); 10] = [
    (b"\xff\xd8\xff", 0, "a JPEG"),
    (b"GIF8", 0, "a GIF"),
    (b"WEBP", 8, "a WebP"),
    (b"BM", 0, "a BMP"),
    (b"ftyp", 4, "an AVIF or HEIC"),
    (b"II*\0", 0, "a TIFF"),
    (b"MM\0*", 0, "a TIFF"),
    (b"\0\0\x01\0", 0, "an ICO"),
    (b"8BPS", 0, "a Photoshop"),
    (b"\xe0\xa5", 4, "an Aseprite"),
];

const DAMAGED: &str = "the PNG file is damaged";

impl Picture {
    /// Reads a PNG. Of an animated PNG, the still picture is read.
    ///
    /// # Errors
    /// `TooLarge` past a size limit, before any pixels are allocated. Otherwise `BadPicture`.
    pub fn decode(file: &[u8]) -> Result<Self> {
        check_size("the picture", file.len(), MAX_BYTES)?;
        let refuse = |cause| unreadable(file, &cause);
        let mut decoder = Decoder::new(Cursor::new(file));
        decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
        decoder.set_ignore_text_chunk(true);
        decoder.set_ignore_iccp_chunk(true);
        let header = decoder.read_header_info().map_err(refuse)?;
        let (width, height) = (header.width as usize, header.height as usize);
        if width.max(height) > MAX_SIDE || width * height > MAX_PIXELS {
            let cause = format_args!(
                "the picture is {width} by {height}; the most is {MAX_SIDE} a side and {MAX_PIXELS} pixels in all"
            );
            return Err(Error::new(Code::TooLarge, cause));
        }
        let mut reader = decoder.read_info().map_err(refuse)?;
        // `png` panics on a palette that ends part-way through a colour.
        if reader.info().palette.as_ref().is_some_and(|palette| !palette.len().is_multiple_of(3)) {
            return Err(Error::new(Code::BadPicture, DAMAGED));
        }
        // The transformations leave one of two layouts: RGBA, or grey and alpha.
        let channels = reader.output_color_type().0.samples();
        let mut bytes = vec![0; width * height * channels];
        reader.next_frame(&mut bytes).map_err(refuse)?;
        // EXIF data may follow the pixels.
        reader.finish().map_err(refuse)?;
        let pixels = if channels == 4 {
            bytes.as_chunks().0.iter().copied().map(Pixel::from_rgba).collect()
        } else {
            let pixel = |&[grey, alpha]: &[u8; 2]| Pixel::from_rgba([grey, grey, grey, alpha]);
            bytes.as_chunks().0.iter().map(pixel).collect()
        };
        let exif = reader.info().exif_metadata.as_deref().unwrap_or_default();
        Ok(Self { width, height, pixels }.upright(exif))
    }
}

fn unreadable(file: &[u8], cause: &DecodingError) -> Error {
    let lookalike = LOOKALIKES.iter().find(|(signature, offset, _)| {
        file.get(*offset..).is_some_and(|rest| rest.starts_with(signature))
    });
    let cause = match (lookalike, cause) {
        (Some((.., name)), _) => format!("this is {name} picture; save it as a PNG"),
        _ if !file.starts_with(b"\x89PNG") => "this is not a PNG picture".into(),
        (_, DecodingError::IoError(_)) => "the PNG file is cut short".into(),
        _ => DAMAGED.into(),
    };
    Error::new(Code::BadPicture, cause)
}
