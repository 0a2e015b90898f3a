//! Graffiti's policy, and the edits that only its workspace has.

use serde::Serialize;

use super::fields::{given, list, optional};
use super::history::Change;
use super::{
    ColorCounts, Dir, Frame, Layer, Limits, Point, Policy, Size, StepName, Tools, Workspace,
};
use crate::art::{Raster, TILE, Width};
use crate::color::{Color, Pixel};
use crate::json::Value;
use crate::piece::{MAX_COLORS, MAX_LAYER_NAME, MAX_LAYERS};
use crate::text::CleanText;
use crate::{Code, Error, Piece, Result};

/// One view of up to four layers, in up to 63 colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Graffiti {
    /// A piece for the library, with every tool.
    Studio,
    /// Live on a wall or poster: by hand only, and paint stays once it is drawn.
    Surface,
}

/// What is kept about a layer of graffiti.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    /// Its name.
    pub name: CleanText,
    /// Whether its paint glows.
    pub glow: bool,
}

/// A layer as a window lists it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct LayerInfo {
    /// Never reused within a workspace.
    pub id: String,
    /// Its name, HTML-escaped.
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    pub name: CleanText,
    /// Whether its paint glows.
    #[cfg_attr(feature = "typescript", ts(type = "0 | 1"))]
    pub glow: bool,
}

impl Policy for Graffiti {
    type Label = Label;
    const VIEWS: &'static [Dir] = &[Dir::South];

    fn layer_id(number: u32) -> String {
        format!("l{number}")
    }

    fn tools(&self) -> Tools {
        match self {
            Self::Studio => Tools::ALL,
            Self::Surface => Tools::FREEHAND,
        }
    }

    /// A new colour needs room even if it would cover an old one entirely.
    fn admit(&self, colors: &[Pixel], in_use: &ColorCounts) -> Result<()> {
        let new = colors.iter().filter(|&&color| in_use.count(color) == 0).count();
        if in_use.colors().len() + new > MAX_COLORS {
            let cause = format_args!("a piece can use at most {MAX_COLORS} colours");
            return Err(Error::new(Code::TooManyColors, cause));
        }
        Ok(())
    }
}

fn blank_layer(number: u32, place: usize, size: Size) -> Layer<Label> {
    let name = crate::piece::layer_name(place);
    Layer {
        number,
        label: Label { name, glow: false },
        views: vec![vec![Pixel::CLEAR; size.pixels()]],
    }
}

impl Workspace<Graffiti> {
    /// Opens `piece`, or one blank tile.
    pub fn open(kind: Graffiti, piece: Option<&Piece>) -> Self {
        let size = piece.map_or(Width::OneTile, Piece::width).into();
        let Some(piece) = piece else {
            return Self::with_layers(kind, size, vec![blank_layer(1, 1, size)]);
        };
        let layers = (1..).zip(piece.layer_pixels()).map(|(number, (layer, frame))| {
            let label = Label { name: layer.name().clone(), glow: layer.glows() };
            Layer { number, label, views: vec![frame] }
        });
        Self::with_layers(kind, size, layers.collect())
    }

    /// The same, within the `drawBounds` and `drawMask` of an editor's data, if it has them.
    pub fn limited_by(self, data: &Value) -> Result<Self> {
        let by_view = |key| given(data, key).unwrap_or(&Value::Null);
        let bounds = optional(by_view("drawBounds"), "2")?;
        let rows = given(by_view("drawMask"), "2")
            .map(|_| list(by_view("drawMask"), "2", TILE))
            .transpose()?;
        let limits = Limits::new(self.size, bounds, rows.as_deref())?;
        Ok(self.limited(0, limits))
    }

    /// How wide the canvas is.
    pub fn width(&self) -> Width {
        if self.size.width() > TILE { Width::TwoTiles } else { Width::OneTile }
    }

    /// The layers as a window lists them, bottom first.
    pub fn layer_infos(&self) -> Vec<LayerInfo> {
        let info = |Layer { number, label, .. }: &Layer<Label>| LayerInfo {
            id: Graffiti::layer_id(*number),
            name: label.name.clone(),
            glow: label.glow,
        };
        self.layers.iter().map(info).collect()
    }

    /// The eyedropper: the paint at `point` on the layer at `index`, or on the topmost that has some.
    pub fn sample(&self, index: Option<usize>, point: Point) -> Option<Color> {
        let at = self.size.position(point.map(i32::from))?;
        let layers =
            index.map_or(Some(&self.layers[..]), |index| self.layers.get(index..=index))?;
        layers.iter().rev().find_map(|layer| Color::from_rgba(layer.views[0][at].rgba()))
    }

    /// Adds a blank layer on top.
    pub fn add_layer(&mut self) -> Result<()> {
        let index = self.layers.len();
        if index >= MAX_LAYERS {
            let cause = format_args!("a piece has at most {MAX_LAYERS} layers");
            return Err(Error::new(Code::NotAllowed, cause));
        }
        self.commit_layer(
            StepName::AddLayer,
            index,
            Some(blank_layer(self.next_layer, index + 1, self.size)),
        );
        self.next_layer += 1;
        Ok(())
    }

    /// Removes a layer with its paint.
    pub fn remove_layer(&mut self, id: &str) -> Result<()> {
        let index = self.layer_index(id)?;
        self.check_may_take_away()?;
        if self.layers.len() == 1 {
            return Err(Error::new(Code::NotAllowed, "a piece keeps at least one layer"));
        }
        self.commit_layer(StepName::RemoveLayer, index, None);
        Ok(())
    }

    /// Renames a layer. Returns whether the name differs, once cleaned.
    pub fn rename_layer(&mut self, id: &str, name: &str) -> Result<bool> {
        let (index, name) = (self.layer_index(id)?, CleanText::new(name, MAX_LAYER_NAME));
        if name.as_str().is_empty() {
            return Err(Error::new(Code::BadEdit, "a layer's name cannot be empty"));
        }
        let glow = self.layers[index].label.glow;
        Ok(self.relabel(StepName::RenameLayer, index, Label { name, glow }))
    }

    /// Makes a layer glow or not. Returns whether that is a change.
    pub fn set_layer_glow(&mut self, id: &str, glow: bool) -> Result<bool> {
        let index = self.layer_index(id)?;
        let name = self.layers[index].label.name.clone();
        Ok(self.relabel(StepName::LayerGlow, index, Label { name, glow }))
    }

    /// Swaps a layer with the one above it, or below.
    pub fn move_layer(&mut self, id: &str, up: bool) -> Result<()> {
        let lower = self.layer_index(id)?.checked_sub(usize::from(!up));
        let Some(lower) = lower.filter(|lower| lower + 1 < self.layers.len()) else {
            return Err(Error::new(Code::NotAllowed, "there is no layer that way"));
        };
        self.commit(StepName::MoveLayer, 0, Change::Swap { lower });
        Ok(())
    }

    /// Adds or removes the right tile, which empties the history. Paint on it is lost only if
    /// `confirmed`. Returns whether the width changed.
    pub fn set_width(&mut self, width: Width, confirmed: bool) -> Result<bool> {
        if width == self.width() {
            return Ok(false);
        } else if self.limits[0] != Limits::none(self.size) {
            return Err(Error::new(Code::NotAllowed, "this canvas has a fixed size"));
        } else if self.policy == Graffiti::Surface && !self.counts.colors().is_empty() {
            return Err(Error::new(
                Code::NotAllowed,
                "the width is fixed once paint is on the surface",
            ));
        } else if !confirmed && self.paints_right_tile() {
            return Err(Error::new(
                Code::LosesPaint,
                "the right tile has paint; confirm to lose it",
            ));
        }
        let resized = |frame: &Frame| {
            let mut resized = vec![Pixel::CLEAR; width.pixels()];
            for (row, old) in
                resized.chunks_mut(width.columns()).zip(frame.chunks(self.size.width()))
            {
                row[..TILE].copy_from_slice(&old[..TILE]);
            }
            resized
        };
        let layers = self.layers.iter().map(|layer| Layer {
            number: layer.number,
            label: layer.label.clone(),
            views: vec![resized(&layer.views[0])],
        });
        *self = Self {
            next_layer: self.next_layer,
            ..Self::with_layers(self.policy, width.into(), layers.collect())
        };
        Ok(true)
    }

    fn paints_right_tile(&self) -> bool {
        let mut rows =
            self.layers.iter().flat_map(|layer| layer.views[0].chunks(self.size.width()));
        rows.any(|row| row[TILE..].iter().any(|pixel| pixel.is_painted()))
    }

    /// The canonical piece: one tile wide if the right one is empty, and refused with no paint.
    pub fn to_piece(&self, name: CleanText, description: CleanText) -> Result<Piece> {
        let layers = self
            .layers
            .iter()
            .map(|layer| (layer.label.name.clone(), layer.label.glow, &*layer.views[0]));
        Piece::compose(name, description, self.width(), layers)
    }

    /// The layers merged, at the canvas's width.
    pub fn composite(&self) -> Raster {
        let mut raster = Raster::blank(self.width());
        self.layers.iter().for_each(|layer| raster.paint_layer(&layer.views[0], layer.label.glow));
        raster
    }

    /// What flattening [`Self::to_piece`] gives, without making the piece.
    pub fn flatten(&self) -> Raster {
        let whole = self.composite();
        match self.width() == Width::TwoTiles && !self.paints_right_tile() {
            true => whole.split().map_or(whole, |[left, _]| left),
            false => whole,
        }
    }
}
