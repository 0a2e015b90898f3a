//! Keeping the host's decals up to date with the registry, a few at a time.

use std::collections::BTreeSet;
use std::sync::Arc;

use foldhash::HashMap;

use super::{RoundMap, Sheet, Stack};
use crate::Result;
use crate::art::ArtHash;
use crate::server::protocol::{Appearance, GraffitiEffect, Icon, Place, Spot};
use crate::server::shared::Context;

/// The most decals that one call shows from sheets. This bounds the host's time on them too.
const DECALS_PER_CALL: usize = 200;
/// A live icon has to be drawn and written, so it counts as this many decals.
const LIVE_ICON_COST: usize = DECALS_PER_CALL / 2;

/// The decals that are out of date.
#[derive(Default)]
pub(super) struct DecalQueue {
    /// The spots that have changed since they were shown.
    changed: BTreeSet<Spot>,
    /// The spots from the map's file that have not been shown yet.
    loaded: Vec<Spot>,
    /// The path of the sheet that holds each composite. Emptied once `loaded` is.
    sheets: HashMap<ArtHash, Arc<str>>,
    has_abandoned_sheets: bool,
}

impl DecalQueue {
    pub fn backlog(&self) -> usize {
        self.changed.len() + self.loaded.len()
    }

    fn sheet_icon(&self, stack: &Stack) -> Option<Icon> {
        if self.has_abandoned_sheets {
            return None;
        }
        let Appearance { key, glow } = stack.appearance();
        Some(Icon { file: self.sheets.get(&key)?.to_string(), state: key, glow, live: None })
    }
}

impl RoundMap {
    /// Queues every spot of a map that has just loaded.
    pub fn on_sheets_drawn(&mut self, cx: &mut Context, sheets: Result<Vec<Sheet>>) {
        let folder = self.key().map(|key| format!("sheets/{}", key.as_str())).unwrap_or_default();
        let sheets = sheets.unwrap_or_else(|cause| {
            cx.log(format!("The graffiti sheets could not be drawn: {cause}"));
            Vec::new()
        });
        for Sheet { name, appearances } in sheets {
            let file: Arc<str> = format!("{folder}/{name}").into();
            self.decals.sheets.extend(appearances.iter().map(|shown| (shown.key, file.clone())));
        }
        self.decals.loaded = self.registry.stacks().iter().map(|stack| stack.spot).collect();
    }

    /// Stops using the sheets, because a purge may delete any of them.
    pub fn abandon_sheets(&mut self) {
        self.decals.has_abandoned_sheets = true;
    }

    /// Shows one decal ahead of the others, if it is out of date.
    pub fn redraw_spot(&mut self, cx: &mut Context, spot: Spot) {
        self.decals.changed.extend(self.registry.take_changed());
        if self.decals.changed.remove(&spot) {
            let icon = self.registry.stack(spot).map(|stack| stack.composite().into());
            cx.emit(GraffitiEffect::Show { place: Place::Decal { spot }, icon });
        }
    }

    /// Shows one call's worth of decals, changed spots first.
    pub fn redraw(&mut self, cx: &mut Context) {
        self.decals.changed.extend(self.registry.take_changed());
        let mut cost = 0;
        while cost < DECALS_PER_CALL {
            let changed = self.decals.changed.pop_first();
            let Some(spot) = changed.or_else(|| self.decals.loaded.pop()) else {
                self.decals.sheets = HashMap::default();
                return;
            };
            let icon = self.registry.stack(spot).map(|stack| {
                let in_sheet = if changed.is_none() { self.decals.sheet_icon(stack) } else { None };
                in_sheet.unwrap_or_else(|| stack.composite().into())
            });
            let is_live = icon.as_ref().is_some_and(|icon| icon.live.is_some());
            cost += if is_live { LIVE_ICON_COST } else { 1 };
            cx.emit(GraffitiEffect::Show { place: Place::Decal { spot }, icon });
        }
    }
}
