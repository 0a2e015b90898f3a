//! Encoding the DM protocol's compact canvas: a palette, and each view as codes.

use crate::codec::{PixelSet, alphabet, ascii, canvas};
use crate::color::Pixel;
use crate::workspace::counts::ValueList;
use crate::workspace::{ColorCounts, Frame};

/// The codes of a set of views, kept between updates so that only changed pixels are encoded again.
///
/// A colour that has left the paint gives its entry to the next new colour. No other entry moves,
/// so untouched views keep their codes, and graffiti never needs a second digit.
#[derive(Clone, Debug, Default)]
pub struct CanvasEncoder {
    palette: ValueList,
    digits: usize,
    views: Vec<View>,
}

#[derive(Clone, Debug, Default)]
struct View {
    key: u32,
    frame: Frame,
    codes: Vec<u8>,
    changed: bool,
}

impl View {
    fn encode<const DIGITS: usize>(
        &mut self,
        frame: &[Pixel],
        changed: &PixelSet,
        palette: &mut ValueList,
    ) {
        let codes = self.codes.as_chunks_mut().0;
        let mut last = None;
        let mut code = [0; DIGITS];
        let mut differs = false;
        for at in changed.iter() {
            self.frame[at] = frame[at];
            if last.replace(frame[at]) != Some(frame[at]) {
                alphabet::spell(palette.place(frame[at]), &mut code);
            }
            differs |= std::mem::replace(&mut codes[at], code) != code;
        }
        self.changed |= differs;
    }
}

impl CanvasEncoder {
    /// Encodes `frames`, whose colours are `in_use`. Each frame comes with a key that the caller
    /// uses for it every time. The views of other keys are forgotten.
    pub fn refresh(&mut self, frames: &[(u32, &[Pixel])], in_use: &ColorCounts) {
        let is_dead = |&value: &Pixel| value.is_painted() && in_use.count(value) == 0;
        let mut held = std::mem::take(&mut self.views);
        let mut changes = Vec::with_capacity(frames.len());
        for &(key, frame) in frames {
            let kept =
                held.iter().position(|view| view.key == key && view.frame.len() == frame.len());
            let view = kept.map_or(View { key, ..View::default() }, |at| held.swap_remove(at));
            let changed = match kept {
                Some(_) => PixelSet::differing(&view.frame, frame),
                None => (0..frame.len()).collect(),
            };
            let mut last = None;
            for value in changed.iter().map(|at| frame[at]) {
                if last.replace(value) != Some(value) && self.palette.find(value).is_none() {
                    match self.palette.values.iter_mut().find(|entry| is_dead(entry)) {
                        Some(entry) => *entry = value,
                        None => self.palette.values.push(value),
                    }
                }
            }
            self.views.push(view);
            changes.push(changed);
        }
        while self.palette.values.pop_if(|last| is_dead(last)).is_some() {}

        let digits = canvas::digits_for(self.palette.values.len());
        self.digits = digits;
        for ((view, &(_, frame)), mut changed) in self.views.iter_mut().zip(frames).zip(changes) {
            view.changed = view.codes.len() != frame.len() * digits;
            if view.changed {
                view.frame = frame.to_vec();
                view.codes = vec![0; frame.len() * digits];
                changed = (0..frame.len()).collect();
            }
            match digits {
                1 => view.encode::<1>(frame, &changed, &mut self.palette),
                2 => view.encode::<2>(frame, &changed, &mut self.palette),
                _ => view.encode::<3>(frame, &changed, &mut self.palette),
            }
        }
    }

    /// The value of each code. Clear is an ordinary entry, and may be absent.
    pub fn palette(&self) -> &[Pixel] {
        &self.palette.values
    }

    pub fn digits(&self) -> usize {
        self.digits
    }

    /// The codes of the view at `index` in the last refresh.
    pub fn codes(&self, index: usize) -> &str {
        ascii(&self.views[index].codes)
    }

    /// Whether the last refresh changed the codes of the view at `index`.
    pub fn has_changed(&self, index: usize) -> bool {
        self.views[index].changed
    }
}
