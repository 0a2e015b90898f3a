//! What a window has been sent of each layer, and so what it needs next.

use super::compact::CanvasEncoder;
use super::update::{ById, ByView, CompactCanvas, PatchedView};
use crate::codec::PixelSet;
use crate::color::Pixel;
use crate::workspace::sync::patch::Patch;
use crate::workspace::{Dir, Frame, Layer, Workspace};

/// Turns a workspace into the pixels of an update. A *serial* names one state of one frame.
#[derive(Debug, Default)]
pub(super) struct Feed {
    /// The last serial given out. It is never reset, so no two frames share a serial.
    serial: u32,
    /// The frames of the last update.
    sent: Vec<Sent>,
    compact: CanvasEncoder,
}

#[derive(Debug)]
struct Sent {
    key: u32,
    serial: u32,
    /// The pixels that were sent. They are kept only in the patch protocol.
    frame: Frame,
}

/// A frame, under a key that it keeps wherever its layer moves.
fn keyed(layer: &Layer, view: usize) -> (u32, &[Pixel]) {
    (layer.number << 2 | view as u32, &layer.views[view])
}

impl Feed {
    /// Makes the next update carry every layer whole.
    pub fn forget(&mut self) {
        self.sent.clear();
    }

    /// Whether the next update will carry every layer whole.
    pub fn is_fresh(&self) -> bool {
        self.sent.is_empty()
    }

    fn next_serial(&mut self) -> u32 {
        self.serial += 1;
        self.serial
    }

    /// A body's compact canvas: every view of the base layer, and the `visible` one of the others.
    pub fn body_views(&mut self, workspace: &Workspace, visible: Dir) -> CompactCanvas<'_> {
        let (base, appendages) = workspace.layers.split_at(1);
        let shown = appendages.iter().map(|layer| keyed(layer, visible.index()));
        let frames: Vec<_> =
            Dir::ALL.map(|dir| keyed(&base[0], dir.index())).into_iter().chain(shown).collect();
        self.compact.refresh(&frames, workspace.counts());
        let codes = |index| self.compact.codes(index);
        let appendages = appendages.iter().zip(Dir::ALL.len()..).map(|(layer, index)| {
            (workspace.policy.layer_id(layer.number), ByView::one(visible, codes(index)))
        });
        CompactCanvas {
            palette: self.compact.palette(),
            digits: self.compact.digits(),
            views: ByView(Dir::ALL.map(|dir| Some(codes(dir.index())))),
            appendages: ById(appendages.collect()),
            views_layer: None,
            view_serials: None,
        }
    }

    /// Graffiti's compact canvas, with no codes for a layer that the window has.
    pub fn graffiti_views(&mut self, workspace: &Workspace) -> CompactCanvas<'_> {
        let frames: Vec<_> = workspace.layers.iter().map(|layer| keyed(layer, 0)).collect();
        self.compact.refresh(&frames, workspace.counts());
        let before = std::mem::take(&mut self.sent);
        let last_serial = self.serial;
        for (index, &(key, _)) in frames.iter().enumerate() {
            let kept =
                before.iter().find(|sent| sent.key == key && !self.compact.has_changed(index));
            let serial = kept.map_or_else(|| self.next_serial(), |sent| sent.serial);
            self.sent.push(Sent { key, serial, frame: Frame::new() });
        }

        let id = |index: usize| workspace.policy.layer_id(workspace.layers[index].number);
        let view = |index: usize| {
            let is_new = self.sent[index].serial > last_serial;
            ByView::one(Dir::South, if is_new { self.compact.codes(index) } else { "" })
        };
        CompactCanvas {
            palette: self.compact.palette(),
            digits: self.compact.digits(),
            views: view(0),
            appendages: ById((1..frames.len()).map(|index| (id(index), view(index))).collect()),
            views_layer: Some(id(0)),
            view_serials: Some(ById(
                (0..frames.len()).map(|index| (id(index), self.sent[index].serial)).collect(),
            )),
        }
    }

    /// The serial of each view of each layer, with a patch if the window lacks that serial.
    pub fn patches(&mut self, workspace: &Workspace) -> Vec<PatchedView> {
        let mut before = std::mem::take(&mut self.sent);
        let mut views = Vec::with_capacity(workspace.layers.len());
        let frames = workspace
            .layers
            .iter()
            .flat_map(|layer| (0..layer.views.len()).map(move |view| keyed(layer, view)));
        for (key, frame) in frames {
            let kept =
                before.iter().position(|sent| sent.key == key && sent.frame.len() == frame.len());
            let mut sent = kept.map_or_else(
                || Sent { key, serial: 0, frame: vec![Pixel::CLEAR; frame.len()] },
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
