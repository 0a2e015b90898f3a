//! Undo and redo.

use std::collections::VecDeque;
use std::mem;

use serde::Serialize;

use super::{ColorCounts, Layer, Target};
use crate::codec::PixelSet;
use crate::color::Pixel;

/// The most steps that can be undone.
pub const MAX_STEPS: usize = 100;
/// The most points that those steps record.
pub const MAX_POINTS: usize = 40_000;
/// The most steps that one undo or redo takes.
pub const MAX_JUMP: usize = 10;

/// What a window calls a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[allow(missing_docs, reason = "each is named by its text")]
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
}

/// What a step changes. Each holds only the state that the workspace does not, so exchanging the
/// two does the step and exchanging again undoes it. A point then costs four bytes.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Change<Label> {
    Pixels { target: Target, at: Box<PixelSet>, values: Vec<Pixel> },
    Layer { index: usize, held: Option<Box<Layer<Label>>> },
    Label { index: usize, other: Label },
    Swap { lower: usize },
}

impl<Label> Change<Label> {
    pub fn exchange(&mut self, layers: &mut Vec<Layer<Label>>, counts: &mut ColorCounts) {
        match self {
            Self::Pixels { target, at, values } => {
                let frame = &mut layers[target.layer].views[target.view];
                let new = values.clone();
                at.iter()
                    .zip(&mut *values)
                    .for_each(|(at, value)| mem::swap(&mut frame[at], value));
                return counts.replace(values, &new);
            }
            Self::Label { index, other } => return mem::swap(&mut layers[*index].label, other),
            Self::Layer { index, held } => match held.take() {
                Some(layer) => layers.insert(*index, *layer),
                None => *held = Some(Box::new(layers.remove(*index))),
            },
            Self::Swap { lower } => layers.swap(*lower, *lower + 1),
        }
        *counts = ColorCounts::of(layers);
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Step<Label> {
    pub name: StepName,
    pub points: usize,
    pub change: Change<Label>,
}

/// A workspace's steps.
#[derive(Clone, Debug, PartialEq)]
pub struct History<Label> {
    /// Oldest first.
    steps: VecDeque<Step<Label>>,
    /// How many of them are done. The rest can be redone.
    done: usize,
}

impl<Label> Default for History<Label> {
    fn default() -> Self {
        Self { steps: VecDeque::new(), done: 0 }
    }
}

impl<Label> History<Label> {
    /// The steps that can be undone, the next one last.
    pub fn undo_stack(&self) -> impl DoubleEndedIterator<Item = StepName> + ExactSizeIterator {
        self.steps.range(..self.done).map(|step| step.name)
    }

    /// The steps that can be redone, the next one last.
    pub fn redo_stack(&self) -> impl DoubleEndedIterator<Item = StepName> + ExactSizeIterator {
        self.steps.range(self.done..).rev().map(|step| step.name)
    }

    /// Records a step that has been done. Redo is lost, and the oldest steps past the limits.
    pub(super) fn push(&mut self, step: Step<Label>) {
        self.steps.truncate(self.done);
        self.steps.push_back(step);
        let mut points: usize = self.steps.iter().map(|step| step.points).sum();
        while self.steps.len() > 1 && (self.steps.len() > MAX_STEPS || points > MAX_POINTS) {
            points -= self.steps.pop_front().map_or(0, |oldest| oldest.points);
        }
        self.done = self.steps.len();
    }

    /// Counts the next step that way as taken, and gives its change to exchange.
    pub(super) fn step(&mut self, forward: bool) -> Option<&mut Change<Label>> {
        let index = if forward { self.done } else { self.done.checked_sub(1)? };
        let step = self.steps.get_mut(index)?;
        self.done = index + usize::from(forward);
        Some(&mut step.change)
    }
}
