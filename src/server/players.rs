//! What a player has just one of, whichever editors they have open.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use foldhash::{HashMap, HashSet};

use super::{Ckey, Handle};
use crate::color::Color;
use crate::drawing::{Rgb, Swatches};
use crate::workspace::sync::Budget;

/// A file dialog that has not answered in this time may never, so it no longer blocks another.
const UPLOAD_TIME: Duration = Duration::from_secs(60);

/// A round's players. Graffiti and the body editors each hold a clone, and see the same ones.
#[derive(Clone, Default)]
pub struct Players(Arc<Mutex<Shared>>);

#[derive(Default)]
struct Shared {
    /// These last the round, so that reconnecting resets no limit.
    players: HashMap<Ckey, Player>,
    last_handle: Handle,
    /// The accounts whose swatches have changed since their editors were last told.
    new_swatches: HashSet<Ckey>,
}

#[derive(Default)]
pub(super) struct Player {
    pub strokes: Budget,
    swatches: Swatches,
    /// The editor that the open file dialog is for, or `None` for graffiti; and when it opened.
    upload: Option<(Option<Handle>, Duration)>,
}

impl Players {
    fn lock(&self) -> MutexGuard<'_, Shared> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn new_handle(&self) -> Handle {
        let mut shared = self.lock();
        shared.last_handle += 1;
        shared.last_handle
    }

    /// `work` must not use these players again.
    pub(super) fn with<T>(&self, ckey: &Ckey, work: impl FnOnce(&mut Player) -> T) -> T {
        work(self.lock().players.entry(ckey.clone()).or_default())
    }

    pub(super) fn swatches(&self, ckey: &Ckey) -> Swatches {
        self.with(ckey, |player| player.swatches.clone())
    }

    /// Takes the swatches that the game has saved for an account.
    pub(super) fn load_swatches(&self, ckey: &Ckey, saved: Swatches) {
        if self.with(ckey, |player| std::mem::replace(&mut player.swatches, saved.clone())) != saved
        {
            self.lock().new_swatches.insert(ckey.clone());
        }
    }

    /// The accounts whose swatches have changed since this was last called, by an editor or in the
    /// game. Each side's `swatches_changed` should be told of them.
    pub fn take_swatch_changes(&self) -> Vec<Ckey> {
        self.lock().new_swatches.drain().collect()
    }

    /// Whether a colour dialog may open on the swatch `old`, or for a new one.
    pub(super) fn may_ask_swatch(&self, ckey: &Ckey, old: Option<Rgb>) -> bool {
        let swatches = self.swatches(ckey);
        old.map_or(!swatches.is_full(), |old| swatches.contains(&old))
    }

    /// Takes the swatch `old` out and puts `new` in. Gives the swatches to store, if they changed.
    pub(super) fn edit_swatches(
        &self,
        ckey: &Ckey,
        old: Option<Rgb>,
        new: Option<Rgb>,
    ) -> Option<Vec<Color>> {
        let stored = self.with(ckey, |Player { swatches, .. }| {
            // Another editor may have removed `old` while its dialog was open.
            let has_changed = match (old.filter(|old| swatches.contains(old)), new) {
                (Some(old), Some(new)) => swatches.replace(old, new),
                (Some(old), None) => swatches.remove(old),
                (None, new) => swatches.add(new?),
            };
            has_changed.then(|| swatches.iter().map(|&swatch| swatch.into()).collect())
        })?;
        self.lock().new_swatches.insert(ckey.clone());
        Some(stored)
    }

    /// Takes the account's one file dialog for a body's editor, or with `None` for graffiti.
    pub(super) fn start_upload(&self, ckey: &Ckey, editor: Option<Handle>, now: Duration) -> bool {
        self.with(ckey, |player| {
            let is_free = player.upload.is_none_or(|(_, asked)| now >= asked + UPLOAD_TIME);
            player.upload = player.upload.filter(|_| !is_free).or(Some((editor, now)));
            is_free
        })
    }

    /// The body editor that the account's open file dialog is for.
    pub fn uploading_to(&self, ckey: &Ckey) -> Option<Handle> {
        self.with(ckey, |player| player.upload?.0)
    }

    pub(super) fn end_upload(&self, ckey: &Ckey) {
        self.with(ckey, |player| player.upload = None);
    }
}
