//! Loading and saving the map's graffiti, and keeping its decals drawn.

use std::collections::BTreeSet;
use std::sync::Arc;

use foldhash::HashMap;

use super::map::{Anchor, Caps, MapFile, MapKey, Registry, Sheet, Turf};
use super::{GraffitiRequest, GraffitiServer};
use crate::Result;
use crate::art::ArtHash;
use crate::server::protocol::{
    Composite, GraffitiEffect, Ground, Icon, Place, Spot, Surface, Tile, TurfFacts,
};
use crate::server::shared::Findings;

/// The tiles or decals in one call's effects, which bounds the game's time on them too.
const PAGE: usize = 200;
/// Drawing a live icon counts as this many of them.
const LIVE_WEIGHT: usize = PAGE / 2;

/// A loaded map that waits for the game to describe its tiles.
#[derive(Default)]
pub(super) struct Loading {
    registry: Option<Registry>,
    unasked: Vec<Tile>,
    unanswered: usize,
}

impl Loading {
    pub fn has_tiles_to_ask(&self) -> bool {
        !self.unasked.is_empty()
    }
}

#[derive(Default)]
pub(super) struct Decals {
    /// Spots that have changed since they were drawn.
    changed: BTreeSet<Spot>,
    /// Loaded spots that have not been drawn yet.
    loaded: Vec<Spot>,
    /// The sheet that holds each picture, until those are drawn.
    sheets: HashMap<ArtHash, Arc<str>>,
    /// A purge may have deleted any sheet.
    pub sheets_are_stale: bool,
}

impl Decals {
    pub fn waiting(&self) -> usize {
        self.changed.len() + self.loaded.len()
    }
}

impl From<Composite> for Icon {
    fn from(picture: Composite) -> Self {
        let (state, glow) = (picture.appearance.key, picture.appearance.glow);
        Self { file: String::new(), state, glow, live: Some(picture) }
    }
}

impl GraffitiServer {
    /// See [`World::treat_as_sketch`](crate::server::world::World::treat_as_sketch). Call it before
    /// the first poll.
    pub(in crate::server) fn treat_map_as_sketch(&mut self) {
        self.world.treat_as_sketch();
    }

    /// A custom map's name may be another map's, so it has no file.
    fn map_key(&self) -> Option<MapKey> {
        MapKey::of(&self.map.name).filter(|_| !self.map.custom)
    }

    pub(super) fn start_loading(&mut self, caps: Caps) {
        match self.map_key() {
            Some(key) => self.libraries.request(GraffitiRequest::LoadMap(key, caps)),
            None => {
                let (mut registry, findings) = Registry::new(MapFile::default(), caps);
                registry.stop_saving();
                self.map_loaded(registry, Ok(findings));
            }
        }
    }

    pub(super) fn map_loaded(&mut self, registry: Registry, findings: Result<Findings>) {
        self.report("The map's graffiti", findings, "so this round's will not be saved");
        let tiles = registry.entries().filter_map(|(_, entry)| match &entry.placement.anchor {
            Some(Anchor::Station(anchor)) => self.world.tile_of(anchor),
            _ => None,
        });
        let mut unasked: Vec<_> = tiles.collect();
        unasked.sort_unstable();
        unasked.dedup();
        self.loading = Loading { unasked, registry: Some(registry), unanswered: 0 };
        self.described(Vec::new());
    }

    /// Logs what was wrong with a file that was loaded.
    pub(super) fn report(&mut self, what: &str, findings: Result<Findings>, consequence: &str) {
        match findings {
            Ok(Findings { problems, .. }) if problems.is_empty() => {}
            Ok(findings) => self.log(
                format!("{what} loaded with problems: {}", findings.problems.join("; ")),
                false,
            ),
            Err(cause) => {
                self.log(format!("{what} could not be read, {consequence}: {cause}"), true)
            }
        }
    }

    pub(super) fn ask_for_turfs(&mut self) {
        if self.loading.has_tiles_to_ask() {
            let tiles =
                self.loading.unasked.split_off(self.loading.unasked.len().saturating_sub(PAGE));
            self.loading.unanswered += 1;
            self.cx.emit(GraffitiEffect::Describe { tiles });
        }
    }

    pub(super) fn described(&mut self, turfs: Vec<TurfFacts>) {
        self.set_turfs(turfs);
        self.loading.unanswered = self.loading.unanswered.saturating_sub(1);
        let is_described = self.loading.unanswered == 0 && !self.loading.has_tiles_to_ask();
        let Some(registry) = self.loading.registry.take_if(|_| is_described) else { return };
        (self.registry, self.loading) = (registry, Loading::default());
        self.registry.show_all(
            &self.world,
            &Vec::from_iter(self.accounts.keys().cloned()),
            self.cx.now,
        );
        if self.map_key().is_some() {
            self.libraries.request(GraffitiRequest::DrawSheets(self.registry.stacks()));
        }
    }

    pub(super) fn sheets_drawn(&mut self, sheets: Result<Vec<Sheet>>) {
        let folder =
            self.map_key().map(|key| format!("sheets/{}", key.as_str())).unwrap_or_default();
        let sheets = sheets.unwrap_or_else(|cause| {
            self.log(format!("The graffiti sheets could not be drawn: {cause}"), false);
            Vec::new()
        });
        for Sheet { name, appearances } in sheets {
            let file: Arc<str> = format!("{folder}/{name}").into();
            self.decals
                .sheets
                .extend(appearances.iter().map(|appearance| (appearance.key, file.clone())));
        }
        self.decals.loaded = self.registry.stacks().iter().map(|stack| stack.spot()).collect();
    }

    /// Records tiles, and removes the graffiti of surfaces that have gone. A floor's lasts under a
    /// window, and a window's while it is loose.
    pub(super) fn set_turfs(&mut self, turfs: Vec<TurfFacts>) {
        for TurfFacts { tile, area, station_area, ground, pane } in turfs {
            let turf = Turf { area, station_area, ground, pane };
            if self.world.turf(tile) == Some(&turf) {
                continue;
            }
            self.world.set_turf(tile, turf);
            for (surface, remains) in [
                (Surface::Wall, ground == Ground::Wall),
                (Surface::Floor, ground == Ground::Floor),
                (Surface::Window, pane.is_some()),
            ] {
                if !remains && self.registry.stack(Spot { tile, surface }).is_some() {
                    self.registry.clean(Spot { tile, surface }, self.cx.now);
                }
            }
        }
    }

    /// Shows one decal ahead of the others, if it is out of date.
    pub(super) fn draw_now(&mut self, spot: Spot) {
        self.decals.changed.extend(self.registry.take_changed());
        if self.decals.changed.remove(&spot) {
            let icon = self.registry.stack(spot).map(|stack| stack.picture().into());
            self.cx.emit(GraffitiEffect::Show { place: Place::Decal { spot }, icon });
        }
    }

    /// Shows a page of the decals that are out of date, changed ones first.
    pub(super) fn redraw(&mut self) {
        let decals = &mut self.decals;
        decals.changed.extend(self.registry.take_changed());
        let mut weight = 0;
        while weight < PAGE {
            let changed = decals.changed.pop_first();
            let Some(spot) = changed.or_else(|| decals.loaded.pop()) else {
                return decals.sheets = HashMap::default();
            };
            let icon = self.registry.stack(spot).map(|stack| {
                let appearance =
                    (changed.is_none() && !decals.sheets_are_stale).then(|| stack.appearance());
                match appearance
                    .and_then(|appearance| Some((appearance, decals.sheets.get(&appearance.key)?)))
                {
                    Some((shown, file)) => Icon {
                        file: file.to_string(),
                        state: shown.key,
                        glow: shown.glow,
                        live: None,
                    },
                    None => stack.picture().into(),
                }
            });
            weight +=
                if icon.as_ref().is_some_and(|icon| icon.live.is_some()) { LIVE_WEIGHT } else { 1 };
            self.cx.emit(GraffitiEffect::Show { place: Place::Decal { spot }, icon });
        }
    }

    pub(super) fn save_if_due(&mut self) {
        self.libraries.poll(self.cx.now);
        if let Some(snapshot) = self.registry.poll_save(self.cx.now) {
            self.libraries.request(GraffitiRequest::SaveMap(snapshot));
        }
    }

    pub(super) fn save_last(&mut self) {
        self.libraries.flush();
        if let Some(snapshot) = self.registry.final_save() {
            self.libraries.request(GraffitiRequest::SaveMap(snapshot));
        }
    }

    pub(super) fn map_saved(&mut self, result: Result<Vec<String>>) {
        match result {
            Ok(warnings) => warnings.into_iter().for_each(|warning| self.log(warning, false)),
            Err(cause) => {
                let is_first = self.registry.save_failed(self.cx.now);
                self.log(format!("The map's graffiti could not be saved: {cause}"), is_first);
            }
        }
    }
}
