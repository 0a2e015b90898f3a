//! The C exports. `dmsrc/aphelion_graffiti.dm` has a macro for each, with its documentation.

mod abi;
mod server;

use std::path::Path;

use serde::Serialize;
use serde_json::value::RawValue;

use abi::{Arguments, exports};

use crate::calls::{self, HashedArt};
use crate::codec::{flat_grid, mask};
use crate::color::{AlphaMode, Color, Pixel};
use crate::drawing::{Drawing, Target, Zone};
use crate::text::CleanText;
use crate::{Code, Error, PROTOCOL, Piece, Result, Reveal, art, json, piece, store};

exports! {
    fn graffiti_version(_) {
        Ok(env!("CARGO_PKG_VERSION"))
    }

    /// The number that the glue and the windows must share with the native library.
    fn graffiti_protocol(_) {
        Ok(PROTOCOL)
    }

    /// One of each JSON shape that must cross DM unchanged.
    fn graffiti_json_sample(_) {
        Ok(RawValue::from_string(json::sample()).expect("the sample is JSON"))
    }

    /// Checks what `json_encode` made of that sample. It answers `true` rather than 1.
    fn graffiti_json_check(arguments) {
        json::check_sample(&arguments.text(0, "echo")?).map(|()| RawValue::TRUE)
    }

    /// Returns the piece in its stored form, as `graffiti_read_piece` does.
    fn graffiti_validate_piece(arguments) {
        Piece::import(&arguments.text(0, "text")?)
    }

    fn graffiti_read_piece(arguments) {
        Piece::import(&store::read_text_file(Path::new(&*arguments.text(0, "path")?), piece::MAX_BYTES)?)
    }

    fn graffiti_export_piece(arguments) {
        Ok(Piece::parse(&arguments.text(0, "piece")?)?.export())
    }

    fn graffiti_flatten(arguments) {
        let piece = arguments.text(0, "piece")?;
        let reveal = match arguments.count() {
            1 => Reveal::WHOLE,
            _ => Reveal { layer: arguments.number(1, "layer")?, x: arguments.number(2, "x")? },
        };
        calls::flatten(&piece, reveal).map(HashedArt::from)
    }

    fn graffiti_merge(arguments) {
        calls::merge(&arguments.text(0, "arts")?).map(HashedArt::from)
    }

    fn graffiti_split(arguments) {
        Ok(calls::split(&arguments.text(0, "art")?)?.map(HashedArt::from))
    }

    fn graffiti_check_art(arguments) {
        calls::check_art(&arguments.text(0, "art")?).map(HashedArt::from)
    }

    fn graffiti_color(arguments) {
        arguments.text(0, "color")?.parse::<Color>()
    }

    /// An art's palette as windows and walls draw it.
    fn graffiti_drawn_colors(arguments) {
        #[derive(Serialize)]
        struct Drawn {
            shown: Vec<Pixel>,
            placed: Vec<Pixel>,
        }
        let pal = arguments.text_or_empty(0, "pal")?;
        let stored: Vec<_> = art::read_pal(pal.as_bytes())?.collect::<Result<_>>()?;
        let drawn = |look| stored.iter().map(|pixel| Pixel::from_rgba(pixel.drawn(look))).collect();
        Ok(Drawn { shown: drawn(AlphaMode::Shown), placed: drawn(AlphaMode::Placed) })
    }

    fn graffiti_clean_text(arguments) {
        Ok(CleanText::new(&arguments.text_or_empty(0, "text")?, arguments.number(1, "limit")?))
    }

    fn graffiti_mask_points(arguments) {
        let text = arguments.text(0, "mask")?;
        let (width, pixels) = canvas_size(arguments)?;
        let positions = mask::decode(text.as_bytes(), pixels)?;
        Ok(positions.iter().map(|at| [at % width, at / width]).collect::<Vec<_>>())
    }

    /// Writes a stored drawing's icons to a file, and returns how many appendages the drawing has.
    fn graffiti_drawing_icons(arguments) {
        let text = arguments.text(0, "drawing")?;
        let stored = calls::parse(&text)?;
        // Between them, these two targets accept every size of drawing.
        let targets = [Target::Hair, Target::Markings(Zone::Taur)];
        let drawing = targets.into_iter().find_map(|target| Drawing::load(&stored, target));
        let drawing = drawing.ok_or_else(|| Error::new(Code::NoPaint, "that is not a drawing with paint"))?;
        store::write_drawing_icon(Path::new(&*arguments.text(1, "path")?), &drawing)?;
        Ok(drawing.appendages().len())
    }

    /// Panics, to show that the build catches it.
    #[cfg(feature = "panic-probe")]
    fn graffiti_panic_probe(_) {
        Ok::<(), _>(()).inspect(|()| panic!("the probe was called"))
    }
}

/// The width and the pixel count of a canvas, from the second and third arguments.
fn canvas_size(arguments: Arguments) -> Result<(usize, usize)> {
    let (width, height) = (arguments.number(1, "width")?, arguments.number(2, "height")?);
    match width * height {
        pixels @ 1..=flat_grid::MAX_PIXELS => Ok((width, pixels)),
        _ => Err(Error::new(Code::BadArgument, "a canvas has 1 to 2048 pixels")),
    }
}
