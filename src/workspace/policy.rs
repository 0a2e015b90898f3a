//! What differs between one kind of editor and another.

use serde::Serialize;

use super::{Dir, Edit, Graffiti, Workspace};
use crate::color::Pixel;
use crate::json::Value;
use crate::piece::MAX_COLORS;
use crate::{Code, Error, Result};

/// The kind of editor that a workspace serves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Policy {
    /// One view of up to four layers, in any 63 colours.
    Graffiti(Graffiti),
    /// Four views of a base layer and up to three appendages, in the colours of a palette.
    Hair,
    /// Four views of a base layer, in the colours of a palette.
    FacialHair,
    /// Four views of the whole body, in regions.
    Markings,
}

impl Policy {
    pub fn is_body(self) -> bool {
        !matches!(self, Self::Graffiti(_))
    }

    pub fn views(self) -> &'static [Dir] {
        if self.is_body() { &Dir::ALL } else { &[Dir::South] }
    }

    /// The id that windows know the layer with this number by. A body's base layer is number 0.
    pub fn layer_id(self, number: u32) -> String {
        match (self.is_body(), number) {
            (false, _) => format!("l{number}"),
            (true, 0) => "hair".into(),
            (true, _) => format!("a{number}"),
        }
    }

    /// The number in a layer's id. A body's base layer has none.
    pub(super) fn layer_number(self, id: &str) -> Option<u32> {
        id.strip_prefix(if self.is_body() { 'a' } else { 'l' })?.parse().ok()
    }

    /// Whether a transaction must give the id of the layer at `index` as well as its place.
    pub(super) fn needs_layer_id(self, index: usize) -> bool {
        index > 0 || !self.is_body()
    }

    /// `None` if the act is not an edit under this policy.
    pub(super) fn read_edit(self, action: &str, params: &Value) -> Option<Result<Edit>> {
        // On a body a swatch is blended before it becomes the brush, which a workspace cannot do.
        if self.is_body() && matches!(action, "selectCustomColor" | "addColor") {
            return None;
        }
        Edit::read(action, params).transpose()
    }

    /// The tools on offer. Without the eraser, nothing else takes paint away either.
    pub fn tools(self) -> Tools {
        if self == Self::Graffiti(Graffiti::Surface) { Tools::FREEHAND } else { Tools::ALL }
    }
}

impl Workspace {
    /// Checks that all of `colors`, which are distinct, may be painted.
    ///
    /// # Errors
    /// On a body, if a new colour is not in the palette. On graffiti, if the new colours would be
    /// too many, even where they would cover an old colour entirely.
    pub(crate) fn admit(&self, colors: &[Pixel]) -> Result<()> {
        let mut new = colors.iter().filter(|&&color| self.counts.count(color) == 0);
        if self.policy.is_body() {
            if new.any(|color| !self.palette.contains(color)) {
                return Err(Error::new(Code::BadColor, "that colour is not in the palette"));
            }
        } else if self.counts.colors().len() + new.count() > MAX_COLORS {
            let cause = format_args!("a piece can use at most {MAX_COLORS} colours");
            return Err(Error::new(Code::TooManyColors, cause));
        }
        Ok(())
    }
}

/// A set of tools: the protocol's `toolFlags`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Tools(u8);

impl Tools {
    pub const PENCIL: Self = Self(1);
    pub const ERASER: Self = Self(2);
    pub const DROPPER: Self = Self(4);
    pub const BUCKET: Self = Self(8);
    pub const SELECT: Self = Self(16);
    /// The tools of a freehand session, which only add paint.
    const FREEHAND: Self = Self(Self::PENCIL.0 | Self::DROPPER.0 | Self::BUCKET.0);
    const ALL: Self = Self(Self::FREEHAND.0 | Self::ERASER.0 | Self::SELECT.0);

    pub(super) fn contains(self, tools: Self) -> bool {
        self.0 & tools.0 == tools.0
    }
}
