//! Which views glow. Turning glow on or off by hand makes no step.

use super::Draft;
use crate::drawing::{Target, Views, Zone};
use crate::workspace::history::Change;
use crate::workspace::{Dir, Layer};
use crate::{Code, Error, Result};

/// A part of a draft that has its own glow settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part<'a> {
    Layer(&'a str),
    Region(Zone),
}

impl Change {
    /// Whether exchanging the change would bring back the layer with this number.
    fn holds(&self, number: u32) -> bool {
        match self {
            Self::Layer { held: Some(layer), .. } => layer.number == number,
            Self::Several(changes) => changes.iter().any(|change| change.holds(number)),
            _ => false,
        }
    }
}

impl Draft {
    /// Drops the flags of appendages that neither undo nor redo can bring back.
    pub(super) fn forget_lost_layers(&mut self) {
        let (layers, steps) = (&self.workspace.layers, &self.workspace.history.steps);
        self.appendage_emissive.retain(|&(number, _)| {
            layers.iter().any(|layer| layer.number == number)
                || steps.iter().any(|step| step.change.holds(number))
        });
    }

    /// The views in which `part` glows; none if there is no such part.
    pub fn emissive(&self, part: Part) -> Views<bool> {
        let flags = match part {
            Part::Region(zone) => self.region(zone).map(|target| target.emissive),
            Part::Layer(id) => {
                let index = self.workspace.layer_index(id).ok();
                index.map(|at| self.layer_emissive(&self.workspace.layers[at]))
            }
        };
        flags.unwrap_or_default()
    }

    pub(super) fn layer_emissive(&self, layer: &Layer) -> Views<bool> {
        match self.appendage_emissive.iter().find(|(number, _)| *number == layer.number) {
            Some(&(_, flags)) => flags,
            None if layer.number == 0 && self.map.is_none() => self.targets[0].emissive,
            None => Views::default(),
        }
    }

    /// Makes one view of `part` glow or not, without a step. Returns whether that is a change.
    pub fn set_emissive(&mut self, part: Part, dir: Dir, glows: bool) -> Result<bool> {
        self.check_view(dir)?;
        let mut flags = self.emissive(part);
        let differs = std::mem::replace(&mut flags[dir], glows) != glows;
        match part {
            Part::Region(zone) => {
                let at = self.unlocked_index(Target::Markings(zone))?;
                self.targets[at].emissive = flags;
            }
            Part::Layer(_) if self.map.is_some() => {
                return Err(Error::new(Code::BadEdit, "markings glow by region"));
            }
            Part::Layer(id) => {
                match self.workspace.layers[self.workspace.layer_index(id)?].number {
                    0 => self.targets[0].emissive = flags,
                    number => {
                        self.appendage_emissive.retain(|(other, _)| *other != number);
                        self.appendage_emissive.push((number, flags));
                    }
                }
            }
        }
        self.revision += u64::from(differs);
        Ok(differs)
    }
}
