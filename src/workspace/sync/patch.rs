//! The pixels by which a frame differs from one that the window holds.

use serde::Serialize;

use crate::Result;
use crate::codec::{PixelSet, canvas, mask};
use crate::color::Pixel;
use crate::json::Value;
use crate::workspace::counts::ValueList;
use crate::workspace::wire::decode_codes;

/// The changed pixels of one frame. A patch has its own palette, so it depends only on its base.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Patch {
    /// The serial of the frame that it changes; null for a blank one.
    base: Option<u32>,
    palette: Vec<Pixel>,
    /// Which pixels, as a stroke mask. Left out if there are none.
    #[serde(skip_serializing_if = "String::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<_>", optional))]
    mask: String,
    /// Each changed pixel's value, as a canvas code. Left out if the palette has only one entry.
    #[serde(skip_serializing_if = "String::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<_>", optional))]
    codes: String,
}

impl Patch {
    /// The patch that sets the pixels `changed` to their values in `frame`.
    pub fn new(base: Option<u32>, changed: &PixelSet, frame: &[Pixel]) -> Self {
        let mut palette = ValueList::default();
        let mut indices = Vec::with_capacity(changed.len());
        indices.extend(changed.iter().map(|at| palette.place(frame[at])));
        let entries = palette.values.len();
        let mut patch =
            Self { base, palette: palette.values, mask: String::new(), codes: String::new() };
        if entries > 0 {
            patch.mask = mask::encode(changed.iter(), frame.len());
        }
        if entries > 1 {
            patch.codes = canvas::encode(&indices, canvas::digits_for(entries));
        }
        patch
    }

    pub fn apply(patch: &Value, frame: &mut [Pixel]) -> Result<()> {
        let palette: Vec<Pixel> = patch.read_list("palette", frame.len())?;
        if palette.is_empty() {
            return Ok(());
        }
        let changed = mask::decode(patch.read::<&str>("mask")?.as_bytes(), frame.len())?;
        let digits = canvas::digits_for(palette.len());
        let values = match palette[..] {
            [value] => vec![value; changed.len()],
            _ => decode_codes(patch.read("codes")?, digits, &palette, changed.len())?,
        };
        for (at, value) in changed.iter().zip(values) {
            frame[at] = value;
        }
        Ok(())
    }
}
