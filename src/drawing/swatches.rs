//! The colours that an account keeps for all its editors.

use std::ops::Deref;

use serde::{Deserialize, Deserializer, Serialize};

use super::Rgb;
use crate::json::Value;

pub const MAX_SWATCHES: usize = 16;

/// An account's custom colours, all different. Each editing method returns whether it changed them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Swatches(Vec<Rgb>);

impl Swatches {
    /// Reads the preference. As in the DM version, one bad colour refuses the whole list.
    pub fn read(value: &Value) -> Option<Self> {
        let mut swatches = Self::default();
        for item in value.as_list()? {
            if !swatches.add(item.as_str()?.parse().ok()?) {
                return None;
            }
        }
        Some(swatches)
    }

    pub fn is_full(&self) -> bool {
        self.len() >= MAX_SWATCHES
    }

    /// Puts `color` last, if it is new and there is room.
    pub fn add(&mut self, color: Rgb) -> bool {
        let is_added = !self.is_full() && !self.contains(&color);
        if is_added {
            self.0.push(color);
        }
        is_added
    }

    pub fn remove(&mut self, color: Rgb) -> bool {
        let was_kept = self.contains(&color);
        self.0.retain(|&other| other != color);
        was_kept
    }

    /// Puts `new` in the place of `old`, or only takes `old` out if `new` is there already.
    pub fn replace(&mut self, old: Rgb, new: Rgb) -> bool {
        if self.contains(&new) {
            return old != new && self.remove(old);
        }
        let Some(slot) = self.0.iter_mut().find(|color| **color == old) else { return false };
        *slot = new;
        true
    }
}

impl Deref for Swatches {
    type Target = [Rgb];

    fn deref(&self) -> &[Rgb] {
        &self.0
    }
}

/// A value that [`Swatches::read`] refuses is read as no colours.
impl<'a> Deserialize<'a> for Swatches {
    fn deserialize<D: Deserializer<'a>>(source: D) -> Result<Self, D::Error> {
        Ok(Self::read(&Value::deserialize(source)?).unwrap_or_default())
    }
}
