//! Which colours a draft may be painted in.

use super::Draft;
use crate::Result;
use crate::color::Pixel;
use crate::drawing::{MAX_COLORS, Rgb};
use crate::workspace::body::no_room;
use crate::workspace::counts::ValueList;
use crate::workspace::history::Change;
use crate::workspace::sync::picks::add_pick;
use crate::workspace::{BaseCopy, Dir, Point, Transaction};

/// The colours that fill whatever room the paint leaves in the palette.
#[derive(Clone, Debug, Default)]
pub(super) struct OfferedColors {
    /// From the eyedropper, oldest first.
    picks: Vec<Rgb>,
    /// The base look's shades.
    sampled: Vec<Rgb>,
    /// The account's Custom colours.
    custom: Vec<Rgb>,
    /// Whether some of the colours found no room, so that an edit might let them in.
    pub is_short: bool,
    /// The last copy of base hair or markings, and the colours that pasting it may bring.
    base_copy: Option<(BaseCopy, Vec<Rgb>)>,
}

impl Change {
    /// Adds the colours that exchanging the change would bring back.
    fn list_colors(&self, colors: &mut ValueList) {
        let mut list = |pixels: &[Pixel]| {
            for run in pixels.chunk_by(PartialEq::eq).filter(|run| run[0].is_painted()) {
                colors.place(run[0]);
            }
        };
        match self {
            Self::Pixels { values, .. } => list(values),
            Self::Layer { held, .. } => {
                held.iter().flat_map(|layer| &layer.views).for_each(|frame| list(frame))
            }
            Self::Several(changes) => changes.iter().for_each(|change| change.list_colors(colors)),
            Self::Label { .. } | Self::Swap { .. } => {}
        }
    }
}

impl Draft {
    /// The colours of the paint and of its history, which stay paintable however many they are.
    pub(super) fn kept_colors(&self) -> ValueList {
        let mut kept = ValueList::default();
        kept.values = self.workspace.counts.colors().to_vec();
        self.workspace.history.steps.iter().for_each(|step| step.change.list_colors(&mut kept));
        kept
    }

    pub(super) fn refresh_palette(&mut self) {
        let mut palette = self.kept_colors();
        let offered = &mut self.offered;
        offered.is_short = palette.values.len() >= MAX_COLORS;
        // The newest pick is the brush, so it is the first to get room.
        let (older, newest) = offered.picks.split_at(offered.picks.len().saturating_sub(1));
        for color in [newest, &offered.sampled, older, &offered.custom].into_iter().flatten() {
            if palette.values.len() < MAX_COLORS {
                palette.place(color.pixel());
            } else {
                offered.is_short = true;
            }
        }
        self.workspace.palette = palette.values;
    }

    /// Offers the base look's shades, and then the account's colours as they are blended.
    pub fn offer(&mut self, sampled: &[Rgb], custom: &[Rgb]) {
        self.offered.sampled = sampled.to_vec();
        self.offered.custom = custom.to_vec();
        self.refresh_palette();
    }

    /// Offers a colour from the eyedropper, unless the paint and its history leave no room.
    pub fn pick(&mut self, color: Rgb) -> Result<()> {
        let kept = self.kept_colors();
        if kept.values.len() >= MAX_COLORS && kept.find(color.pixel()).is_none() {
            return Err(no_room());
        }
        add_pick(&mut self.offered.picks, color);
        self.refresh_palette();
        Ok(())
    }

    pub fn sample(&self, dir: Dir, point: Point) -> Option<Rgb> {
        self.workspace.sample(None, dir.index(), point).map(Rgb::from)
    }

    /// Every colour that may be painted: `availableColors`.
    pub fn available(&self) -> Vec<Rgb> {
        self.workspace.palette.iter().copied().filter_map(Rgb::of).collect()
    }

    pub fn admits(&self, color: Rgb) -> bool {
        self.workspace.admit(&[color.pixel()]).is_ok()
    }

    /// The protocol's `serverPalette`: the base look's shades and the picks that may be painted.
    pub fn swatches(&self) -> Vec<Rgb> {
        let OfferedColors { sampled, picks, .. } = &self.offered;
        let picks = picks.iter().filter(|pick| !sampled.contains(pick));
        sampled.iter().chain(picks).copied().filter(|&color| self.admits(color)).collect()
    }

    /// Lets a paste that quotes `request` and `source` bring `colors`, in place of the last copy's.
    pub fn allow_base_copy(&mut self, request: u32, source: &str, colors: &[Rgb]) {
        self.offered.base_copy =
            Some((BaseCopy { request, source: source.into() }, colors.to_vec()));
    }

    /// Carries `transaction` out, with the colours of the base copy that it quotes.
    pub(super) fn transact(&mut self, transaction: &Transaction) -> Result<usize> {
        let (paste, copied) = match (transaction.base_paste(), &self.offered.base_copy) {
            (Some((quoted, paste)), Some((copy, copied))) if quoted == copy => (paste, copied),
            _ => return self.workspace.carry_out(transaction),
        };
        let mut needed = self.kept_colors();
        let room = MAX_COLORS.max(needed.values.len());
        for &color in paste.palette.iter().filter(|color| color.is_painted()) {
            if !copied.iter().any(|one| one.pixel() == color) {
                self.workspace.admit(&[color])?;
            }
            if needed.place(color) >= room {
                return Err(no_room());
            }
        }
        let mut after = self.clone();
        after.workspace.palette = needed.values;
        let done = after.workspace.carry_out(transaction)?;
        // A region's hidden paint has colours that the canvas does not count.
        for (before, after) in self.packages().iter().zip(after.packages()) {
            if before.is_ok() {
                after?;
            }
        }
        *self = after;
        self.refresh_palette();
        Ok(done)
    }
}
