//! PNG files.

use std::ops::Range;

use zune_png::PngDecoder;
use zune_png::error::PngDecodeErrors;
use zune_png::zune_core::bytestream::ZCursor;
use zune_png::zune_core::options::DecoderOptions;

use super::Picture;
use crate::color::Pixel;
use crate::error::check_size;
use crate::{Code, Error, Result};

/// The largest picture file, in bytes.
pub const MAX_BYTES: usize = 16 << 20;
/// The longest side of a picture, in pixels.
pub const MAX_SIDE: usize = 4096;
/// The most pixels in a picture: 2,048 squared, or a 1440p screenshot.
pub const MAX_PIXELS: usize = 1 << 22;

/// Where a PNG's header has its bit depth and its colour type.
const DEPTH_AND_TYPE: Range<usize> = 24..26;
/// Files that people take for PNGs, or rename to one: a signature, where it is, and the name.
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

fn unreadable(file: &[u8], cause: &PngDecodeErrors) -> Error {
    let is = |&&(signature, at, _): &&(&[u8], usize, _)| {
        file.get(at..).is_some_and(|rest| rest.starts_with(signature))
    };
    let cause = match (LOOKALIKES.iter().find(is), cause) {
        (Some((.., kind)), _) => format!("this is {kind} picture; save it as a PNG"),
        _ if !file.starts_with(b"\x89PNG") => "this is not a PNG picture".into(),
        (_, PngDecodeErrors::IoErrors(_)) => "the PNG file is cut short".into(),
        _ => DAMAGED.into(),
    };
    Error::new(Code::BadPicture, cause)
}

impl Picture {
    /// Reads a PNG; of an animated one, its still picture. A size past the limits is
    /// refused from the header.
    pub fn decode(file: &[u8]) -> Result<Self> {
        check_size("the picture", file.len(), MAX_BYTES)?;
        let refuse = |cause| unreadable(file, &cause);
        let options = DecoderOptions::default()
            .set_max_width(usize::MAX)
            .set_max_height(usize::MAX)
            .png_set_confirm_crc(true)
            // The chunks' checksums cover the same bytes.
            .inflate_set_confirm_adler(false)
            .png_set_strip_to_8bit(true);
        let mut decoder = PngDecoder::new_with_options(ZCursor::new(file), options);
        let headers = decoder.decode_headers();
        let (width, height) = decoder.dimensions().unwrap_or_default();
        if width.max(height) > MAX_SIDE || width * height > MAX_PIXELS {
            let cause = format_args!(
                "the picture is {width} by {height}; the most is {MAX_SIDE} a side and {MAX_PIXELS} pixels in all"
            );
            return Err(Error::new(Code::TooLarge, cause));
        }
        headers.map_err(refuse)?;
        // An animation states its first frame's size again, and the decoder believes that one.
        if decoder.frame_info().is_none_or(|frame| (frame.width, frame.height) != (width, height)) {
            return Err(Error::new(Code::BadPicture, DAMAGED));
        }
        // Asked to add alpha itself, the decoder forgets a transparent colour.
        let channels = decoder.colorspace().map_or(1, |space| space.num_components());
        // It also swaps the two bytes of a deep picture's transparent colour.
        let is_deep_without_alpha = matches!(file.get(DEPTH_AND_TYPE), Some([16, 0 | 2]));
        if is_deep_without_alpha && matches!(channels, 2 | 4) {
            let cause = "this is a 16-bit PNG with a transparent colour; save it as 8-bit";
            return Err(Error::new(Code::BadPicture, cause));
        }
        let bytes = decoder.decode_raw().map_err(refuse)?;
        let pixel = |samples: &[u8]| {
            Pixel::from_rgba(match *samples {
                [grey] => [grey, grey, grey, u8::MAX],
                [grey, alpha] => [grey, grey, grey, alpha],
                [red, green, blue] => [red, green, blue, u8::MAX],
                [red, green, blue, alpha] => [red, green, blue, alpha],
                _ => [0; 4],
            })
        };
        let pixels = bytes.chunks_exact(channels).map(pixel).collect();
        let exif = decoder.info().and_then(|info| info.exif.as_deref());
        Ok(Self { width, height, pixels }.upright(exif.unwrap_or_default()))
    }
}
