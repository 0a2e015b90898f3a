//! A draft as packages, and what it remembers of the last save.

use super::{Draft, DraftTarget};
use crate::Result;
use crate::drawing::{Drawing, LayerPixels, Package, RegionEdit, Rgb, Target};
use crate::workspace::Layer;

impl Draft {
    /// The draft as it would be saved: one package for hair, or one for each region. Paint that has
    /// not changed is as it was opened, byte for byte. A region with too many colours is an error.
    pub fn packages(&self) -> Vec<Result<Package>> {
        let mut changed = match &self.map {
            Some(map) => {
                let edit = |zone| match self.region(zone) {
                    Some(it) => RegionEdit { emissive: it.emissive, reset: it.state.reset },
                    None => RegionEdit::default(),
                };
                let canvas = self.layer_pixels(&self.workspace.layers[0]).views;
                let split = map.split(|zone| self.origin(zone), canvas, edit).into_iter();
                split.map(|(zone, drawing)| (Target::Markings(zone), drawing)).collect()
            }
            None => match self.hair_drawing() {
                Ok(drawing) if drawing == self.as_opened => Vec::new(),
                drawing => vec![(self.targets[0].origin.target(), drawing)],
            },
        };
        let package = |DraftTarget { origin, state, .. }: &DraftTarget| {
            let drawing = match changed.iter().position(|(target, _)| *target == origin.target()) {
                Some(at) => changed.swap_remove(at).1?,
                None => origin.drawing().cloned(),
            };
            Package::new(origin.target(), drawing, state.hair.clone(), state.markings.clone())
        };
        self.targets.iter().map(package).collect()
    }

    fn layer_pixels<'a>(&self, layer: &'a Layer) -> LayerPixels<'a> {
        LayerPixels {
            views: std::array::from_fn(|view| &*layer.views[view]),
            emissive: self.layer_emissive(layer),
        }
    }

    pub(super) fn hair_drawing(&self) -> Result<Option<Drawing>> {
        let (state, layers) = (&self.targets[0].state, &self.workspace.layers);
        let appendages = layers
            .iter()
            .filter_map(|layer| Some((layer.label.attachment.clone()?, self.layer_pixels(layer))));
        let color = state.hair.as_ref().map_or(Rgb::WHITE, |hair| hair.color);
        let follows = state.follows_hair.then_some(color);
        let base = self.layer_pixels(&layers[0]);
        Drawing::from_hair(self.shape, follows, base, &appendages.collect::<Vec<_>>())
    }

    /// The packages as they were last saved, in the order of [`Self::packages`].
    pub fn saved(&self) -> &[Package] {
        &self.saved
    }

    /// Whether the package at `index` comes from an import or a restoration since the last save. If
    /// so, saving it keeps the saved package as the previous style.
    pub fn rotates(&self, index: usize) -> bool {
        self.targets.get(index).is_some_and(|it| it.state.import > it.saved_import)
    }

    /// Notes that `packages`, which may be only some of the draft's, are now saved.
    pub fn mark_saved(&mut self, packages: Vec<Package>) {
        for package in packages {
            if let Ok(at) = self.target_index(package.target()) {
                self.targets[at].saved_import = self.targets[at].state.import;
                self.saved[at] = package;
            }
        }
    }
}
