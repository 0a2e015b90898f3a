//! A workspace's layers, and the paint that shows through them.

use serde::Serialize;

use super::{Frame, Point, Size, Workspace};
use crate::color::{Color, Pixel};
use crate::drawing::Attachment;
use crate::text::CleanText;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layer {
    /// The number in the layer's id. It is never reused, so a window's choice of layer survives an undo.
    pub number: u32,
    pub label: Label,
    /// A frame for each of the policy's views.
    pub views: Vec<Frame>,
}

/// A layer's name and settings. A body's base layer has the default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Label {
    /// A graffiti layer's name.
    pub name: CleanText,
    pub glow: bool,
    /// An appendage's name and settings. Only appendages have them.
    pub attachment: Option<Attachment>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct LayerInfo {
    /// Never reused within a workspace.
    pub id: String,
    /// A graffiti layer's name, HTML-escaped.
    pub name: CleanText,
    #[serde(serialize_with = "crate::json::serialize_flag")]
    #[cfg_attr(feature = "typescript", ts(type = "0 | 1"))]
    pub glow: bool,
    /// An appendage's name, which is not escaped, its zone's bit, and whether it goes over hats.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub attachment: Option<Attachment>,
}

impl Layer {
    pub(super) fn is_painted(&self, view: usize) -> bool {
        self.views[view].iter().any(|pixel| pixel.is_painted())
    }

    fn is_over_hats(&self) -> bool {
        self.label.attachment.as_ref().is_some_and(|attachment| attachment.outer)
    }
}

impl Workspace {
    pub fn layer_infos(&self) -> Vec<LayerInfo> {
        let info = |Layer { number, label, .. }: &Layer| {
            let Label { name, glow, attachment } = label.clone();
            LayerInfo { id: self.policy.layer_id(*number), name, glow, attachment }
        };
        self.layers.iter().map(info).collect()
    }

    /// The ids of the layers that have paint in the view at index `view`.
    pub(super) fn painted_layers(&self, view: usize) -> Vec<String> {
        let painted = self.layers.iter().filter(|layer| layer.is_painted(view));
        painted.map(|layer| self.policy.layer_id(layer.number)).collect()
    }

    /// The topmost paint at one pixel, given the `paint` there for each layer's index. Layers that
    /// go over hats are above the rest.
    pub(super) fn topmost(&self, paint: impl Fn(usize) -> Pixel) -> Pixel {
        let mut top = Pixel::CLEAR;
        let mut is_over_hats = false;
        for (index, layer) in self.layers.iter().enumerate() {
            let pixel = paint(index);
            if pixel.is_painted() && layer.is_over_hats() >= is_over_hats {
                top = pixel;
                is_over_hats = layer.is_over_hats();
            }
        }
        top
    }

    /// The eyedropper: the paint at `point` in the view at index `view`. Reads the layer at
    /// `index`, or with no index the topmost layer that has paint there.
    pub fn sample(&self, index: Option<usize>, view: usize, point: Point) -> Option<Color> {
        let at = self.size.position(point.map(i32::from))?;
        let paint = self.topmost(|layer| match self.layers[layer].views.get(view) {
            Some(frame) if index.is_none_or(|index| index == layer) => frame[at],
            _ => Pixel::CLEAR,
        });
        Color::from_rgba(paint.rgba())
    }

    /// All the layers of the view at index `view` in one frame.
    pub fn merged(&self, view: usize) -> Frame {
        if !self.policy.is_body() {
            return self.composite().pixels().to_vec();
        }
        let paint = |at| self.topmost(|layer| self.layers[layer].views[view][at]);
        (0..self.size.pixels()).map(paint).collect()
    }

    /// A blank layer with the next number.
    pub(super) fn new_layer(&self, label: Label) -> Layer {
        let views = vec![vec![Pixel::CLEAR; self.size.pixels()]; self.policy.views().len()];
        Layer { number: self.next_layer, label, views }
    }

    /// Resizes the canvas about its bottom left. The history and paint areas are reset.
    pub(super) fn resize(&mut self, size: Size) {
        let mut layers = std::mem::take(&mut self.layers);
        let kept = size.width().min(self.size.width());
        for frame in layers.iter_mut().flat_map(|layer| &mut layer.views) {
            let old = std::mem::replace(frame, vec![Pixel::CLEAR; size.pixels()]);
            for (row, old) in frame.rchunks_mut(size.width()).zip(old.rchunks(self.size.width())) {
                row[..kept].copy_from_slice(&old[..kept]);
            }
        }
        *self =
            Self { next_layer: self.next_layer, ..Self::with_layers(self.policy, size, layers) };
    }
}
