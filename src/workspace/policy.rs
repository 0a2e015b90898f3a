//! What differs between one kind of editor and another.

use std::fmt::Debug;

use serde::Serialize;

use super::{ColorCounts, Dir, Rect, Size};
use crate::codec::PixelSet;
use crate::color::Pixel;
use crate::{Code, Error, Result};

/// The rules of one kind of editor. Pixels are named by view index and position.
pub trait Policy {
    /// What is kept about each layer, such as its name.
    type Label: Clone + Debug + PartialEq;

    /// The views that each layer has.
    const VIEWS: &'static [Dir];

    /// The id that windows know the layer with this number by.
    fn layer_id(number: u32) -> String;

    /// Whether a transaction must give the id of the layer at `index` as well as its place.
    fn needs_layer_id(_index: usize) -> bool {
        true
    }

    /// The tools on offer. Without the eraser, nothing else takes paint away either.
    fn tools(&self) -> Tools;

    /// Refuses to paint with `colors`, which are distinct, beside those `in_use`.
    fn admit(&self, colors: &[Pixel], in_use: &ColorCounts) -> Result<()>;

    /// Whether no edit may change this pixel.
    fn is_locked(&self, _view: usize, _position: usize) -> bool {
        false
    }

    /// The region that owns this pixel. A fill stays in the one it starts in.
    fn region(&self, _view: usize, _position: usize) -> u8 {
        0
    }
}

/// A set of tools: the protocol's `toolFlags`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Tools(u8);

impl Tools {
    /// Strokes that paint.
    pub const PENCIL: Self = Self(1);
    /// Strokes that erase.
    pub const ERASER: Self = Self(2);
    /// Picking a colour from the canvas.
    pub const DROPPER: Self = Self(4);
    /// Filling.
    pub const BUCKET: Self = Self(8);
    /// Moving and placing selections.
    pub const SELECT: Self = Self(16);
    /// Those that only add paint by hand.
    pub const FREEHAND: Self = Self(Self::PENCIL.0 | Self::DROPPER.0 | Self::BUCKET.0);
    /// Every tool.
    pub const ALL: Self = Self(Self::FREEHAND.0 | Self::ERASER.0 | Self::SELECT.0);

    /// Whether all of `tools` are in this set.
    pub fn contains(self, tools: Self) -> bool {
        self.0 & tools.0 == tools.0
    }
}

/// Where one view takes new paint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Limits {
    pub(super) bounds: Rect,
    pub(super) allowed: PixelSet,
    /// With a draw mask, disallowed pixels stop a fill. Bounds alone only clip it.
    pub(super) has_mask: bool,
}

impl Limits {
    /// The whole canvas.
    pub fn none(size: Size) -> Self {
        Self { bounds: size.rect(), allowed: size.all(), has_mask: false }
    }

    /// Inside `bounds` if given, and where `mask`, a row of `0` and `1` for each of the canvas's,
    /// has a `1`.
    pub fn new(size: Size, bounds: Option<Rect>, mask: Option<&[&str]>) -> Result<Self> {
        let fits =
            |row: &&str| row.len() == size.width() && row.bytes().all(|cell| b"01".contains(&cell));
        if mask.is_some_and(|rows| rows.len() != size.height() || !rows.iter().all(fits)) {
            let cause = "a draw mask has a 0 or a 1 for each pixel of the canvas, in rows";
            return Err(Error::new(Code::BadMask, cause));
        }
        let bounds = bounds.unwrap_or(size.rect());
        let allowed = size.all().filter(|at| {
            let [x, y] = size.point(at);
            bounds.contains([x, y])
                && mask.is_none_or(|rows| rows[y as usize].as_bytes()[x as usize] == b'1')
        });
        Ok(Self { bounds, allowed, has_mask: mask.is_some() })
    }
}
