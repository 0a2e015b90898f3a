//! This round's map: its tiles, its graffiti, and loading that graffiti onto the tiles.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::decals::DecalQueue;
use super::{Anchor, MapKey, PieceId, Registry, Stack, Turf, World};
use crate::Result;
use crate::server::protocol::{
    Ckey, GraffitiEffect, Ground, MapFacts, Spot, Surface, Tile, TurfFacts,
};
use crate::server::shared::{Context, Findings, Now};

/// The most tiles that the host is asked to describe in one call.
const TILES_PER_CALL: usize = 200;

pub(crate) struct RoundMap {
    pub world: World,
    /// Empty, and refusing paint, until loading ends.
    pub registry: Registry,
    pub facts: MapFacts,
    loading: Option<Loading>,
    pub(super) decals: DecalQueue,
    /// The state of the generator that varies pids.
    random: u64,
}

/// Graffiti that has been read from the map's file, and waits for the host to describe its tiles.
struct Loading {
    registry: Registry,
    unasked: Vec<Tile>,
    /// How many `Describe` effects the host has yet to answer.
    unanswered: usize,
}

impl RoundMap {
    pub fn new(facts: MapFacts, seed: u64) -> Self {
        Self {
            world: World::new(facts.levels.clone(), facts.custom),
            registry: Registry::default(),
            facts,
            loading: None,
            decals: DecalQueue::default(),
            random: seed,
        }
    }

    /// The name of the map's file. A custom map has no file, because it may share another's name.
    pub fn key(&self) -> Option<MapKey> {
        MapKey::of(&self.facts.name).filter(|_| !self.facts.custom)
    }

    /// Takes the graffiti that was read from the map's file.
    pub fn start_loading(&mut self, cx: &mut Context, registry: Registry, read: Result<Findings>) {
        cx.log_load("The map's graffiti", read, "so this round's will not be saved");
        let tiles = registry.entries().filter_map(|(_, entry)| match &entry.placement.anchor {
            Some(Anchor::Station(anchor)) => self.world.tile_of(anchor),
            _ => None,
        });
        let mut unasked: Vec<_> = tiles.collect();
        unasked.sort_unstable();
        unasked.dedup();
        self.loading = Some(Loading { registry, unasked, unanswered: 0 });
    }

    /// Asks the host to describe some more of the tiles that the loaded graffiti is on.
    pub fn ask_for_turfs(&mut self, cx: &mut Context) {
        if let Some(Loading { unasked, unanswered, .. }) = &mut self.loading
            && !unasked.is_empty()
        {
            let tiles = unasked.split_off(unasked.len().saturating_sub(TILES_PER_CALL));
            *unanswered += 1;
            cx.emit(GraffitiEffect::Describe { tiles });
        }
    }

    pub fn on_described(&mut self, turfs: Vec<TurfFacts>, now: Now) {
        self.set_turfs(turfs, now);
        if let Some(loading) = &mut self.loading {
            loading.unanswered = loading.unanswered.saturating_sub(1);
        }
    }

    /// Puts the loaded graffiti on its tiles, if the host has described them all. Returns the stacks
    /// to draw into sheets, if the map has a file.
    pub fn finish_loading(
        &mut self,
        connected: &BTreeSet<Ckey>,
        now: Now,
    ) -> Option<Vec<Arc<Stack>>> {
        let is_described =
            |loading: &mut Loading| loading.unanswered == 0 && loading.unasked.is_empty();
        self.registry = self.loading.take_if(is_described)?.registry;
        let connected: Vec<_> = connected.iter().cloned().collect();
        self.registry.show_all(&self.world, &connected, now);
        self.key().map(|_| self.registry.stacks())
    }

    pub fn on_saved(&mut self, cx: &mut Context, result: Result<Vec<String>>) {
        match result {
            Ok(warnings) => warnings.into_iter().for_each(|warning| cx.log(warning)),
            Err(cause) => {
                let text = format!("The map's graffiti could not be saved: {cause}");
                let is_first_failure = self.registry.save_failed(cx.now);
                if is_first_failure { cx.warn_admins(text) } else { cx.log(text) }
            }
        }
    }

    /// Records tiles, and removes the graffiti of surfaces that have gone. A floor keeps its
    /// graffiti under a window, and a window keeps its graffiti while it is loose.
    pub fn set_turfs(&mut self, turfs: Vec<TurfFacts>, now: Now) {
        for TurfFacts { tile, area, station_area, ground, pane } in turfs {
            let turf = Turf { area, station_area, ground, pane };
            if self.world.turf(tile) == Some(&turf) {
                continue;
            }
            self.world.set_turf(tile, turf);
            for (surface, exists) in [
                (Surface::Wall, ground == Ground::Wall),
                (Surface::Floor, ground == Ground::Floor),
                (Surface::Window, pane.is_some()),
            ] {
                let spot = Spot { tile, surface };
                if !exists && self.registry.stack(spot).is_some() {
                    self.registry.clean(spot, now);
                }
            }
        }
    }

    pub fn new_pid(&mut self, ckey: &Ckey, now: Now) -> PieceId {
        self.registry.new_pid(ckey, now, || {
            // A linear congruential generator, whose high bits are the most random.
            self.random = self.random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (self.random >> 33) as u32
        })
    }

    /// How many tiles have yet to be asked about, and decals to be redrawn.
    pub fn backlog(&self) -> usize {
        self.loading.as_ref().map_or(0, |loading| loading.unasked.len()) + self.decals.backlog()
    }
}
