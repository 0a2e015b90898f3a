//! The pixels by which a frame differs from one that the window holds.

use serde::Serialize;

use crate::Result;
use crate::codec::{PixelSet, canvas, mask};
use crate::color::Pixel;
use crate::json::Value;
use crate::workspace::counts::ValueList;
use crate::workspace::pixel_codes::decode_codes;

/// Changed pixels. It has its own palette, so it depends on nothing but its base.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Patch {
    /// The serial of the frame that it changes; null for a blank one.
    base: Option<u32>,
    palette: Vec<Pixel>,
    /// Which pixels, as a stroke mask. Left out if there are none.
    #[serde(skip_serializing_if = "String::is_empty")]
    mask: String,
    /// Each one's value, as a canvas code. Left out if the palette has only one.
    #[serde(skip_serializing_if = "String::is_empty")]
    codes: String,
}

impl Patch {
    /// The patch that sets the pixels `changed` to their values in `frame`.
    pub fn new(base: Option<u32>, changed: &PixelSet, frame: &[Pixel]) -> Self {
        let mut palette = ValueList::default();
        let mut indices = Vec::with_capacity(changed.len());
        indices.extend(changed.iter().map(|at| palette.place(frame[at])));
        let entries = palette.values.len();
        Self {
            base,
            palette: palette.values,
            mask: if entries > 0 {
                mask::encode(changed.iter(), frame.len())
            } else {
                String::new()
            },
            codes: if entries > 1 {
                canvas::encode(&indices, canvas::digits_for(entries))
            } else {
                String::new()
            },
        }
    }

    pub fn base_of(patch: &Value) -> Result<Option<u32>> {
        patch.read_optional("base")
    }

    /// Applies a patch in its wire form to `frame`.
    pub fn apply(patch: &Value, frame: &mut [Pixel]) -> Result<()> {
        let palette: Vec<Pixel> = patch.read_list("palette", frame.len())?;
        if palette.is_empty() {
            return Ok(());
        }
        let changed = mask::decode(patch.read::<&str>("mask")?.as_bytes(), frame.len())?;
        let values = match palette[..] {
            [value] => vec![value; changed.len()],
            _ => decode_codes(
                patch.read("codes")?,
                canvas::digits_for(palette.len()),
                &palette,
                changed.len(),
            )?,
        };
        changed.iter().zip(values).for_each(|(at, value)| frame[at] = value);
        Ok(())
    }
}
