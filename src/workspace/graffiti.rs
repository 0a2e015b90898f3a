//! The edits that only graffiti has, and the piece that they make.

use serde::Serialize;

use super::history::Change;
use super::{Label, Layer, PaintArea, Policy, StepName, Workspace, not_allowed};
use crate::art::{Raster, TILE, Width};
use crate::color::Pixel;
use crate::piece::{MAX_LAYER_NAME, MAX_LAYERS, layer_name};
use crate::text::CleanText;
use crate::{Code, Error, Piece, Result};

/// Where graffiti is being painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "GraffitiKind"))]
pub enum Graffiti {
    /// A piece for the library, with every tool.
    Studio,
    /// Live on a wall or poster: by hand only, and paint stays once it is drawn.
    Surface,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LayerEdit {
    Remove,
    Rename(String),
    Move { up: bool },
    Glow(bool),
}

impl Label {
    pub(super) fn graffiti(name: CleanText, glow: bool) -> Self {
        Self { name, glow, attachment: None }
    }

    fn numbered(place: usize) -> Self {
        Self::graffiti(layer_name(place), false)
    }
}

impl Workspace {
    /// Opens `piece`, or one blank tile.
    pub fn open(kind: Graffiti, piece: Option<&Piece>) -> Self {
        let width = piece.map_or(Width::OneTile, Piece::width);
        let layers = match piece {
            Some(piece) => (1..)
                .zip(piece.layer_pixels())
                .map(|(number, (layer, frame))| {
                    let label = Label::graffiti(layer.name.clone(), layer.glow);
                    Layer { number, label, views: vec![frame] }
                })
                .collect(),
            None => {
                let views = vec![vec![Pixel::CLEAR; width.pixels()]];
                vec![Layer { number: 1, label: Label::numbered(1), views }]
            }
        };
        Self::with_layers(Policy::Graffiti(kind), width.into(), layers)
    }

    pub fn check_is_graffiti(&self) -> Result<()> {
        if self.policy.is_body() {
            return not_allowed("hair and markings have no such thing");
        }
        Ok(())
    }

    pub fn width(&self) -> Width {
        if self.size.width() > TILE { Width::TwoTiles } else { Width::OneTile }
    }

    pub fn add_layer(&mut self) -> Result<()> {
        self.check_is_graffiti()?;
        let index = self.layers.len();
        if index >= MAX_LAYERS {
            return not_allowed(format_args!("a piece has at most {MAX_LAYERS} layers"));
        }
        let layer = self.new_layer(Label::numbered(index + 1));
        self.commit_layer(StepName::AddLayer, index, Some(layer));
        Ok(())
    }

    /// Returns whether anything changed.
    pub(super) fn edit_layer(&mut self, id: &str, edit: &LayerEdit) -> Result<bool> {
        self.check_is_graffiti()?;
        let index = self.layer_index(id)?;
        let mut label = self.layers[index].label.clone();
        match edit {
            LayerEdit::Remove => {
                self.check_may_take_away()?;
                if self.layers.len() == 1 {
                    return not_allowed("a piece keeps at least one layer");
                }
                self.commit_layer(StepName::RemoveLayer, index, None);
                Ok(true)
            }
            LayerEdit::Move { up } => {
                let lower = index.checked_sub(usize::from(!up));
                let Some(lower) = lower.filter(|lower| lower + 1 < self.layers.len()) else {
                    return not_allowed("there is no layer that way");
                };
                self.commit(StepName::MoveLayer, 0, Change::Swap { lower });
                Ok(true)
            }
            LayerEdit::Rename(name) => {
                label.name = CleanText::new(name, MAX_LAYER_NAME);
                if label.name.as_str().is_empty() {
                    return Err(Error::new(Code::BadEdit, "a layer's name cannot be empty"));
                }
                Ok(self.relabel(StepName::RenameLayer, index, label))
            }
            LayerEdit::Glow(glow) => {
                label.glow = *glow;
                Ok(self.relabel(StepName::LayerGlow, index, label))
            }
        }
    }

    /// Adds or removes the right tile, which empties the history. Paint on that tile is lost
    /// only if `confirmed`. Returns whether the width changed.
    pub fn set_width(&mut self, width: Width, confirmed: bool) -> Result<bool> {
        self.check_is_graffiti()?;
        if width == self.width() {
            return Ok(false);
        }
        if self.paint_areas[0] != PaintArea::everywhere(self.size) {
            return not_allowed("this canvas has a fixed size");
        }
        if self.policy == Policy::Graffiti(Graffiti::Surface) && !self.counts.colors().is_empty() {
            return not_allowed("the width is fixed once paint is on the surface");
        }
        if !confirmed && self.paints_right_tile() {
            let cause = "the right tile has paint; confirm to lose it";
            return Err(Error::new(Code::LosesPaint, cause));
        }
        self.resize(width.into());
        Ok(true)
    }

    fn paints_right_tile(&self) -> bool {
        let mut rows =
            self.layers.iter().flat_map(|layer| layer.views[0].chunks(self.size.width()));
        rows.any(|row| row[TILE..].iter().any(|pixel| pixel.is_painted()))
    }

    /// The canonical piece, which is one tile wide if the right tile is empty.
    ///
    /// # Errors
    /// If there is no paint.
    pub fn to_piece(&self, name: CleanText, description: CleanText) -> Result<Piece> {
        self.check_is_graffiti()?;
        let layers = self
            .layers
            .iter()
            .map(|layer| (layer.label.name.clone(), layer.label.glow, &*layer.views[0]));
        Piece::compose(name, description, self.width(), layers)
    }

    /// The layers merged, at the canvas's width.
    ///
    /// # Panics
    /// May panic if the workspace holds hair or markings.
    pub fn composite(&self) -> Raster {
        let mut raster = Raster::blank(self.width());
        for layer in &self.layers {
            raster.paint_layer(&layer.views[0], layer.label.glow);
        }
        raster
    }

    /// What flattening [`Self::to_piece`] gives, without making the piece.
    pub fn flatten(&self) -> Raster {
        let whole = self.composite();
        if self.width() == Width::OneTile || self.paints_right_tile() {
            return whole;
        }
        whole.split().map_or(whole, |[left, _]| left)
    }
}
