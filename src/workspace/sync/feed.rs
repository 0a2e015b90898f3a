//! What a window has been sent of each layer, and so what it needs next.

use super::CompactCanvas;
use super::patch::Patch;
use super::update::{ById, Canvas, PatchedView, South};
use crate::codec::PixelSet;
use crate::color::Pixel;
use crate::workspace::{Frame, Graffiti, Policy, Workspace};

#[derive(Debug, Default)]
pub(super) struct Feed {
    /// The last serial given out. It never starts again, so no two frames share one.
    serial: u32,
    /// The layers of the last update.
    sent: Vec<Sent>,
    compact: CompactCanvas,
}

#[derive(Debug)]
struct Sent {
    layer: u32,
    serial: u32,
    /// Kept only for patches.
    frame: Frame,
}

impl Feed {
    /// Makes the next update carry every layer whole.
    pub fn forget(&mut self) {
        self.sent.clear();
    }

    pub fn is_fresh(&self) -> bool {
        self.sent.is_empty()
    }

    fn next_serial(&mut self) -> u32 {
        self.serial += 1;
        self.serial
    }

    /// The compact canvas, with null for each layer whose codes the window has.
    pub fn views(&mut self, workspace: &Workspace<Graffiti>) -> Canvas<'_> {
        let frames: Vec<_> =
            workspace.layers.iter().map(|layer| (layer.number, &*layer.views[0])).collect();
        self.compact.refresh(&frames, workspace.counts());
        let before = std::mem::take(&mut self.sent);
        let last_serial = self.serial;
        for (index, &(layer, _)) in frames.iter().enumerate() {
            let kept =
                before.iter().find(|sent| sent.layer == layer && !self.compact.has_changed(index));
            let serial = kept.map_or_else(|| self.next_serial(), |sent| sent.serial);
            self.sent.push(Sent { layer, serial, frame: Frame::new() });
        }

        let id = |index: usize| Graffiti::layer_id(self.sent[index].layer);
        let view = |index: usize| South {
            view: (self.sent[index].serial > last_serial).then(|| self.compact.codes(index)),
        };
        Canvas {
            palette: self.compact.palette(),
            digits: self.compact.digits(),
            views: view(0),
            appendages: ById((1..frames.len()).map(|index| (id(index), view(index))).collect()),
            views_layer: id(0),
            view_serials: ById(
                (0..frames.len()).map(|index| (id(index), self.sent[index].serial)).collect(),
            ),
        }
    }

    /// Each layer's serial, with a patch if that is new.
    pub fn patches(&mut self, workspace: &Workspace<Graffiti>) -> Vec<PatchedView> {
        let mut before = std::mem::take(&mut self.sent);
        let mut views = Vec::with_capacity(workspace.layers.len());
        for layer in &workspace.layers {
            let frame = &layer.views[0];
            let kept = before
                .iter()
                .position(|sent| sent.layer == layer.number && sent.frame.len() == frame.len());
            let mut sent = kept.map_or_else(
                || Sent { layer: layer.number, serial: 0, frame: vec![Pixel::CLEAR; frame.len()] },
                |at| before.swap_remove(at),
            );
            let changed = PixelSet::differing(&sent.frame, frame);
            let patch = (kept.is_none() || !changed.is_empty()).then(|| {
                sent.frame.copy_from_slice(frame);
                let base = std::mem::replace(&mut sent.serial, self.next_serial());
                Patch::new(kept.map(|_| base), &changed, frame)
            });
            views.push(PatchedView { serial: sent.serial, patch });
            self.sent.push(sent);
        }
        views
    }
}
