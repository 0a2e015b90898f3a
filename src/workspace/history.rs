//! Undo and redo.

use std::collections::VecDeque;
use std::{fmt, mem};

use serde::Serialize;

use super::{ColorCounts, FrameId, Label, Layer};
use crate::codec::PixelSet;
use crate::color::Pixel;

/// The most steps that can be undone.
const MAX_STEPS: usize = 100;
/// The most pixels that a history's steps may record between them.
const MAX_POINTS: usize = 40_000;
/// The most steps that one undo or redo takes.
pub(super) const MAX_JUMP: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Jump {
    Undo,
    Redo,
}

/// What a window calls a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum StepName {
    Pencil,
    Eraser,
    #[serde(rename = "Flood Fill")]
    Fill,
    #[serde(rename = "Move selection")]
    Move,
    #[serde(rename = "Add layer")]
    AddLayer,
    #[serde(rename = "Remove layer")]
    RemoveLayer,
    #[serde(rename = "Rename layer")]
    RenameLayer,
    #[serde(rename = "Move layer")]
    MoveLayer,
    #[serde(rename = "Change layer glow")]
    LayerGlow,
    #[serde(rename = "Add appendage layer")]
    AddAppendage,
    #[serde(rename = "Remove appendage layer")]
    RemoveAppendage,
    #[serde(rename = "Copy to over-hat layer")]
    CopyOverHat,
    #[serde(rename = "Rename appendage")]
    RenameAppendage,
    #[serde(rename = "Move appendage")]
    MoveAppendage,
    #[serde(rename = "Change appendage kind")]
    AppendageKind,
    Clear,
    #[serde(rename = "Import style")]
    Import,
    #[serde(rename = "Restore previous style")]
    Restore,
    #[serde(rename = "Change hairstyle")]
    Hairstyle,
    #[serde(rename = "Change hair color")]
    HairColor,
    #[serde(rename = "Change base markings")]
    BaseMarkings,
}

impl fmt::Display for StepName {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(out)
    }
}

/// What a step changes. A change holds only the state that the workspace does not have just now.
/// Exchanging the two states does the step, and exchanging them again undoes it. So a pixel costs
/// only four bytes.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Change {
    Pixels {
        frame_id: FrameId,
        at: Box<PixelSet>,
        values: Vec<Pixel>,
    },
    Layer {
        index: usize,
        held: Option<Box<Layer>>,
    },
    Label {
        index: usize,
        other: Label,
    },
    Swap {
        lower: usize,
    },
    /// Several changes, in the order of their next exchange.
    #[cfg(feature = "server")]
    Several(Vec<Change>),
}

impl Change {
    /// The change that gives the pixels `at` their values in `after`.
    pub fn pixels(frame_id: FrameId, at: PixelSet, after: &[Pixel]) -> Self {
        // Sized exactly, as a full history holds a hundred of these.
        let mut values = Vec::with_capacity(at.len());
        values.extend(at.iter().map(|at| after[at]));
        Self::Pixels { frame_id, at: Box::new(at), values }
    }

    pub fn exchange(&mut self, layers: &mut Vec<Layer>, counts: &mut ColorCounts) {
        match self {
            Self::Pixels { frame_id, at, values } => {
                let frame = &mut layers[frame_id.layer].views[frame_id.view];
                let new = values.clone();
                for (at, value) in at.iter().zip(&mut *values) {
                    mem::swap(&mut frame[at], value);
                }
                counts.replace(values, &new);
            }
            Self::Label { index, other } => mem::swap(&mut layers[*index].label, other),
            Self::Layer { index, held } => {
                match held.take() {
                    Some(layer) => layers.insert(*index, *layer),
                    None => *held = Some(Box::new(layers.remove(*index))),
                }
                *counts = ColorCounts::of(layers);
            }
            Self::Swap { lower } => {
                layers.swap(*lower, *lower + 1);
                *counts = ColorCounts::of(layers);
            }
            #[cfg(feature = "server")]
            Self::Several(changes) => {
                for change in changes.iter_mut() {
                    change.exchange(layers, counts);
                }
                changes.reverse();
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Step {
    pub name: StepName,
    /// The pixels that the step counts towards [`MAX_POINTS`].
    pub points: usize,
    pub change: Change,
    /// The key of a draft's memos about this step, or 0 if it has none.
    pub memo: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    /// Oldest first.
    pub(super) steps: VecDeque<Step>,
    /// How many of the steps are done. The rest can be redone.
    pub(super) done: usize,
}

impl History {
    /// The next step is last, here and in [`Self::redo_stack`].
    pub fn undo_stack(&self) -> impl DoubleEndedIterator<Item = StepName> + ExactSizeIterator {
        self.steps.range(..self.done).map(|step| step.name)
    }

    pub fn redo_stack(&self) -> impl DoubleEndedIterator<Item = StepName> + ExactSizeIterator {
        self.steps.range(self.done..).rev().map(|step| step.name)
    }

    pub(super) fn next_step(&self, jump: Jump) -> Option<StepName> {
        match jump {
            Jump::Undo => self.undo_stack().next_back(),
            Jump::Redo => self.redo_stack().next_back(),
        }
    }

    /// Records a step that has been done. Redo is lost, as are the oldest steps past the limits.
    pub(super) fn push(&mut self, step: Step) {
        self.steps.truncate(self.done);
        self.steps.push_back(step);
        let mut points: usize = self.steps.iter().map(|step| step.points).sum();
        while self.steps.len() > 1 && (self.steps.len() > MAX_STEPS || points > MAX_POINTS) {
            points -= self.steps.pop_front().map_or(0, |oldest| oldest.points);
        }
        self.done = self.steps.len();
    }

    /// Counts the next step as undone or redone, and returns it for its change to be exchanged.
    pub(super) fn take_step(&mut self, jump: Jump) -> Option<&mut Step> {
        let is_redo = jump == Jump::Redo;
        let index = if is_redo { self.done } else { self.done.checked_sub(1)? };
        let step = self.steps.get_mut(index)?;
        self.done = index + usize::from(is_redo);
        Some(step)
    }
}
