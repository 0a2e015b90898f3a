//! A transaction: one edit to one frame, as a window sends it.

use serde::{Serialize, Serializer};

use super::{Dir, FrameId, Paste, Point, Rect, Size, StepName, Tools, Workspace};
use crate::codec::flat_grid::MAX_PIXELS;
use crate::codec::mask;
use crate::color::Color;
use crate::json::Value;
use crate::json::fields::must_be;
use crate::{Code, Error, Result};

/// The longest layer id, in bytes.
const MAX_LAYER_ID: usize = 16;

/// One edit to one frame, in its wire form.
// Reading one checks only its form and size. `Workspace::apply` checks that it fits the canvas.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Transaction {
    #[serde(flatten)]
    pub operation: Operation,
    /// The step's name. Servers ignore it.
    #[cfg_attr(feature = "typescript", ts(as = "Option<String>", optional))]
    pub name: StepName,
    /// The layer's place, 1 at the bottom.
    pub layer: usize,
    /// That layer's id, so that the edit cannot land on another that an undo has just moved there.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub layer_id: Option<String>,
    pub dir: Dir,
    /// The copy of base hair or markings that the transaction pastes.
    #[serde(flatten)]
    #[cfg_attr(feature = "typescript", ts(skip))]
    pub base_copy: Option<BaseCopy>,
}

/// Names one answer to `copyBaseLayer`. A paste that quotes it may bring that answer's colours.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct BaseCopy {
    #[serde(rename = "baseCopy")]
    pub request: u32,
    #[serde(rename = "baseCopySource")]
    pub source: String,
}

impl BaseCopy {
    const MAX_SOURCE: usize = 256;

    /// Reads the two given keys of `value`. A paste that lacks either is an ordinary paste.
    pub(super) fn read(value: &Value, [request, source]: [&str; 2]) -> Option<Self> {
        let request = value.read(request).ok()?;
        let source = value.read::<&str>(source).ok().filter(|it| it.len() <= Self::MAX_SOURCE)?;
        Some(Self { request, source: source.into() })
    }

    pub(super) fn quoted_by(value: &Value) -> Option<Self> {
        Self::read(value, ["baseCopy", "baseCopySource"])
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Operation {
    Pencil {
        #[serde(serialize_with = "with_alpha")]
        #[cfg_attr(feature = "typescript", ts(type = "string"))]
        color: Color,
        #[serde(flatten)]
        pixels: StrokePixels,
    },
    Eraser(StrokePixels),
    /// Paints the pixels that join `point` and have its value.
    Bucket {
        #[serde(serialize_with = "with_alpha")]
        #[cfg_attr(feature = "typescript", ts(type = "string"))]
        color: Color,
        point: Point,
    },
    Move(Movement),
}

fn with_alpha<S: Serializer>(color: &Color, out: S) -> std::result::Result<S::Ok, S::Error> {
    color.pixel().serialize(out)
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum StrokePixels {
    Mask(String),
    Points(Vec<Point>),
}

/// What a selection does to a frame when it lands.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Movement {
    /// The paint in a box, shifted.
    Shift { rect: Rect, offset: Point },
    /// Any other outcome, as the pixels it changes.
    Paste(Paste),
}

impl Operation {
    pub(super) fn tool_and_name(&self) -> (Tools, StepName) {
        match self {
            Self::Pencil { .. } => (Tools::PENCIL, StepName::Pencil),
            Self::Eraser(_) => (Tools::ERASER, StepName::Eraser),
            Self::Bucket { .. } => (Tools::BUCKET, StepName::Fill),
            Self::Move(_) => (Tools::SELECT, StepName::Move),
        }
    }
}

impl Transaction {
    /// Reads a transaction, ignoring `name` and unknown keys. Nothing longer than a canvas could
    /// use is read or copied.
    pub fn from_json(value: &Value) -> Result<Self> {
        if value.as_object().is_none() {
            return Err(Error::new(Code::BadEdit, "a transaction is an object"));
        }
        Self::of_type(value.read("type")?, value)
    }

    pub(super) fn of_type(kind: &str, value: &Value) -> Result<Self> {
        let (layer, dir) = (value.read("layer")?, value.read("dir")?);
        let layer_id = value.read::<&str>("layerId").ok().filter(|id| id.len() <= MAX_LAYER_ID);
        let operation = match kind {
            "pencil" => {
                Operation::Pencil { pixels: stroke_pixels(value)?, color: value.read("color")? }
            }
            "eraser" => Operation::Eraser(stroke_pixels(value)?),
            "bucket" => {
                Operation::Bucket { point: value.read("point")?, color: value.read("color")? }
            }
            "move" => Operation::Move(match value.optional("codes") {
                Some(_) => Movement::Paste(Paste::from_json(value)?),
                None => {
                    Movement::Shift { rect: value.read("rect")?, offset: value.read("offset")? }
                }
            }),
            _ => return Err(must_be("type", "pencil, eraser, bucket or move")),
        };
        let name = operation.tool_and_name().1;
        let base_copy = if name == StepName::Move { BaseCopy::quoted_by(value) } else { None };
        Ok(Self { operation, name, layer, layer_id: layer_id.map(String::from), dir, base_copy })
    }

    /// The quoted copy and the paste, if the transaction pastes base hair or markings.
    pub(super) fn base_paste(&self) -> Option<(&BaseCopy, &Paste)> {
        match (&self.base_copy, &self.operation) {
            (Some(copy), Operation::Move(Movement::Paste(paste))) => Some((copy, paste)),
            _ => None,
        }
    }

    /// The pixels that the transaction costs a player's budget. A fill costs 1 until its size is known.
    pub(super) fn cost(&self, size: Size) -> usize {
        let pixels = match &self.operation {
            Operation::Pencil { pixels, .. } | Operation::Eraser(pixels) => match pixels {
                StrokePixels::Mask(text) => {
                    mask::decode(text.as_bytes(), size.pixels()).map_or(usize::MAX, |set| set.len())
                }
                StrokePixels::Points(points) => points.len(),
            },
            Operation::Bucket { .. } => 1,
            Operation::Move(Movement::Shift { rect, .. }) => rect.pixels(),
            Operation::Move(Movement::Paste(paste)) => paste.area.pixels(),
        };
        pixels.min(size.pixels())
    }
}

fn stroke_pixels(value: &Value) -> Result<StrokePixels> {
    match value.get("mask").map(Value::as_str) {
        None => value.read_list("points", MAX_PIXELS).map(StrokePixels::Points),
        Some(Some(text)) if text.len() <= mask::length(MAX_PIXELS) => {
            Ok(StrokePixels::Mask(text.into()))
        }
        Some(_) => {
            Err(Error::new(Code::BadMask, "a stroke mask is text, a character to six pixels"))
        }
    }
}

impl Workspace {
    /// # Panics
    /// If there is no such frame.
    pub fn transaction(&self, frame_id: FrameId, operation: Operation) -> Transaction {
        Transaction {
            name: operation.tool_and_name().1,
            operation,
            layer: frame_id.layer + 1,
            layer_id: Some(self.policy.layer_id(self.layers[frame_id.layer].number)),
            dir: self.policy.views()[frame_id.view],
            base_copy: None,
        }
    }
}
