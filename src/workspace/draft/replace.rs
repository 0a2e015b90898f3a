//! Steps that replace much of a draft at once: imports, restorations and new base looks.

use super::steps::Restyle;
use super::{Draft, DraftTarget, TargetState};
use crate::codec::PixelSet;
use crate::color::Pixel;
use crate::drawing::{
    Drawing, HairLook, MAX_COLORS, Marking, Package, Recolor, Rgb, Shape, Target, Views, Zone,
};
use crate::workspace::body::no_room;
use crate::workspace::history::Change;
use crate::workspace::{Dir, FrameId, Label, Layer, Policy, StepName};
use crate::{Code, Error, Result};

impl Draft {
    /// Replaces the targets of `packages` outright, as one step. A package with no base look keeps
    /// the draft's. Hair's canvas becomes `tall` or not, but stays tall if its paint needs the
    /// rows. A change of size empties the history. Returns whether anything changed.
    pub fn replace(&mut self, packages: &[Package], tall: bool, name: StepName) -> Result<bool> {
        self.attempt(Some(tall), |draft| {
            let mut restyles = Vec::new();
            for (place, package) in packages.iter().enumerate() {
                let at = draft.unlocked_index(package.target())?;
                if packages[..place].iter().any(|other| other.target() == package.target()) {
                    let cause = "a style has one entry for each target";
                    return Err(Error::new(Code::BadEntry, cause));
                }
                let DraftTarget { state: new, emissive, .. } = DraftTarget::of(package.clone());
                let old = &draft.targets[at].state;
                let state = TargetState {
                    hair: new.hair.or_else(|| old.hair.clone()),
                    markings: new.markings.or_else(|| old.markings.clone()),
                    follows_hair: new.follows_hair,
                    reset: Views([true; 4]),
                    import: draft.last_memo + 1,
                };
                restyles.push((at, state, emissive));
            }
            let layers = match packages {
                _ if draft.map.is_some() => vec![draft.with_regions_of(packages)],
                [package]
                    if package.drawing().is_none_or(|one| one.shape().is_within(draft.shape)) =>
                {
                    draft.layers_of(package.drawing())
                }
                _ => {
                    let cause = "the drawing does not fit this canvas";
                    return Err(Error::new(Code::WrongTarget, cause));
                }
            };
            draft.commit_layers(name, layers, restyles);
            Ok(())
        })
    }

    /// Puts `look` under the hair as one step, moving the paint's colours by `recolor`. With a new
    /// style the canvas becomes as `tall` says, as for [`Self::replace`].
    pub fn set_hair(&mut self, look: HairLook, recolor: &Recolor, tall: bool) -> Result<bool> {
        let Some(old) = self.hair_look() else {
            return Err(Error::new(Code::WrongTarget, "this editor has no base hair"));
        };
        let is_new_style = old.style != look.style;
        self.attempt(is_new_style.then_some(tall), |draft| {
            let DraftTarget { state: old, emissive, .. } = &draft.targets[0];
            let mut layers = draft.workspace.layers.clone();
            if !old.follows_hair && !recolor.is_empty() {
                for pixel in layers.iter_mut().flat_map(|layer| &mut layer.views).flatten() {
                    *pixel =
                        Rgb::of(*pixel).map_or(Pixel::CLEAR, |color| recolor.get(color).pixel());
                }
            }
            let restyle = (0, TargetState { hair: Some(look), ..old.clone() }, *emissive);
            let name = if is_new_style { StepName::Hairstyle } else { StepName::HairColor };
            draft.commit_layers(name, layers, vec![restyle]);
            Ok(())
        })
    }

    /// Gives a region new base markings, lowest first, as one step. Returns whether they differ.
    pub fn set_markings(&mut self, zone: Zone, markings: Vec<Marking>) -> Result<bool> {
        let target = Target::Markings(zone);
        let at = self.unlocked_index(target)?;
        if self.base_markings(zone) == markings {
            return Ok(false);
        }
        Package::new(target, None, None, Some(markings.clone()))?;
        let DraftTarget { state, emissive, .. } = &self.targets[at];
        let restyle = (at, TargetState { markings: Some(markings), ..state.clone() }, *emissive);
        self.commit(StepName::BaseMarkings, 0, Vec::new(), vec![restyle]);
        self.revision += 1;
        self.refresh_palette();
        Ok(true)
    }

    /// Makes `step` on a copy of the draft, and keeps the copy if it differs and its colours fit.
    /// `tall` says whether hair's canvas should be tall afterwards. `None` leaves its size alone.
    fn attempt(
        &mut self,
        tall: Option<bool>,
        step: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<bool> {
        let tall = tall.filter(|_| self.workspace.policy == Policy::Hair);
        let mut after = self.clone();
        if tall == Some(true) {
            after.reshape(Shape::Tall);
        }
        step(&mut after)?;
        let extra = after.shape.pixels() - Shape::Normal.pixels();
        let mut frames = after.workspace.layers.iter().flat_map(|layer| &layer.views);
        if tall == Some(false)
            && !frames.any(|frame| frame[..extra].iter().any(|pixel| pixel.is_painted()))
        {
            after.reshape(Shape::Normal);
        }
        let is_same = |(new, old): (&Result<Package>, Result<Package>)| old.is_ok() && *new == old;
        if after.shape != self.shape {
            after.workspace.history = Default::default();
        } else if after.packages().iter().zip(self.packages()).all(is_same) {
            return Ok(false);
        }
        // Markings may have more colours in all, as each region is saved by itself.
        if after.map.is_none() && after.kept_colors().values.len() > MAX_COLORS {
            return Err(no_room());
        }
        *self = after;
        self.forget_lost_layers();
        self.revision += 1;
        self.refresh_palette();
        Ok(true)
    }

    /// Adds or removes the top rows, keeping the paint where it is on the head.
    fn reshape(&mut self, shape: Shape) {
        if shape != self.shape {
            self.shape = shape;
            self.workspace.resize(shape.into());
            self.update_paint_areas();
        }
    }

    /// The layers of `drawing` on this canvas. Its appendages get new numbers.
    pub(super) fn layers_of(&mut self, drawing: Option<&Drawing>) -> Vec<Layer> {
        let mut layers = vec![Layer { number: 0, ..self.workspace.new_layer(Label::default()) }];
        for appendage in drawing.map_or(&[][..], Drawing::appendages) {
            layers.push(self.workspace.new_layer(appendage.attachment.clone().into()));
            self.appendage_emissive.push((self.workspace.next_layer, appendage.emissive));
            self.workspace.next_layer += 1;
        }
        for (index, layer) in layers.iter_mut().enumerate() {
            if let Some(views) = drawing.and_then(|drawing| drawing.pixels(index, self.shape)) {
                layer.views = views.0.into();
            }
        }
        layers
    }

    /// The markings' layer, with each region that `packages` has replaced by its package's paint.
    fn with_regions_of(&self, packages: &[Package]) -> Layer {
        let mut layer = self.workspace.layers[0].clone();
        if let Some(map) = &self.map {
            let package = |zone| packages.iter().find(|one| one.target().zone() == Some(zone));
            let new = map.compose(|zone| package(zone)?.drawing());
            for (view, frame) in layer.views.iter_mut().enumerate() {
                for (at, pixel) in frame.iter_mut().enumerate() {
                    if map.owner(view, at).and_then(package).is_some() {
                        *pixel = new.0[view][at];
                    }
                }
            }
        }
        layer
    }

    /// Replaces the workspace's layers with `layers`, as one step. Only what differs is recorded.
    fn commit_layers(&mut self, name: StepName, layers: Vec<Layer>, restyles: Vec<Restyle>) {
        let old = &self.workspace.layers;
        let mut changes = Vec::new();
        let mut points = 0;
        let kept =
            old.iter().zip(&layers).take_while(|(old, new)| old.number == new.number).count();
        for (layer, (old, new)) in old.iter().zip(&layers).enumerate().take(kept) {
            for (view, (before, after)) in old.views.iter().zip(&new.views).enumerate() {
                let at = PixelSet::differing(before, after);
                if !at.is_empty() {
                    points += at.len();
                    changes.push(Change::pixels(FrameId { layer, view }, at, after));
                }
            }
        }
        points += (old.len() + layers.len() - 2 * kept) * self.shape.pixels() * Dir::ALL.len();
        changes.extend((kept..old.len()).map(|_| Change::Layer { index: kept, held: None }));
        let added = layers.into_iter().enumerate().skip(kept);
        changes.extend(
            added.map(|(index, layer)| Change::Layer { index, held: Some(Box::new(layer)) }),
        );
        self.commit(name, points, changes, restyles);
    }
}
