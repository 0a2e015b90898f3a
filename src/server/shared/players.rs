//! The state that a player has once, however many editors they have open.

use std::time::Duration;

use foldhash::{HashMap, HashSet};

use crate::drawing::{Rgb, Swatches};
use crate::server::protocol::{Ckey, Handle};
use crate::workspace::sync::Budget;

/// A file dialog may never answer, so after this time it stops blocking another.
const UPLOAD_TIMEOUT: Duration = Duration::from_secs(60);

/// The window that asked a player for a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Importer {
    Can,
    GraffitiEditor(Handle),
    BodyEditor(Handle),
}

/// Every player who has been seen this round. Nobody is forgotten, so reconnecting resets no limit.
#[derive(Default)]
pub(crate) struct Players {
    players: HashMap<Ckey, PlayerState>,
    last_handle: Handle,
    /// The accounts whose editors have yet to be shown a change of swatches.
    swatch_changes: HashSet<Ckey>,
}

#[derive(Default)]
struct PlayerState {
    pixel_budget: Budget,
    swatches: Swatches,
    upload: Option<Upload>,
}

/// An open file dialog.
struct Upload {
    importer: Importer,
    expires: Duration,
}

impl Players {
    pub fn new_handle(&mut self) -> Handle {
        self.last_handle += 1;
        self.last_handle
    }

    fn player(&mut self, ckey: &Ckey) -> &mut PlayerState {
        self.players.entry(ckey.clone()).or_default()
    }

    pub(super) fn pixel_budget(&mut self, ckey: &Ckey) -> &mut Budget {
        &mut self.player(ckey).pixel_budget
    }

    pub fn swatches(&self, ckey: &Ckey) -> Swatches {
        self.players.get(ckey).map(|player| player.swatches.clone()).unwrap_or_default()
    }

    /// Takes the swatches that the host has saved for an account.
    pub fn load_swatches(&mut self, ckey: &Ckey, saved: Swatches) {
        let player = self.player(ckey);
        if player.swatches != saved {
            player.swatches = saved;
            self.swatch_changes.insert(ckey.clone());
        }
    }

    /// Takes the swatch `old` out and puts `new` in. Returns whether anything changed.
    pub(super) fn edit_swatches(
        &mut self,
        ckey: &Ckey,
        old: Option<Rgb>,
        new: Option<Rgb>,
    ) -> bool {
        let swatches = &mut self.player(ckey).swatches;
        // Another editor may have removed `old` while its dialog was open.
        let has_changed = match (old.filter(|old| swatches.contains(old)), new) {
            (Some(old), Some(new)) => swatches.replace(old, new),
            (Some(old), None) => swatches.remove(old),
            (None, Some(new)) => swatches.add(new),
            (None, None) => false,
        };
        if has_changed {
            self.swatch_changes.insert(ckey.clone());
        }
        has_changed
    }

    /// The accounts whose swatches have changed since this was last called.
    pub fn take_swatch_changes(&mut self) -> HashSet<Ckey> {
        std::mem::take(&mut self.swatch_changes)
    }

    /// Whether a colour dialog may open to replace the swatch `old`, or with `None` to add one.
    pub fn may_ask_swatch(&self, ckey: &Ckey, old: Option<Rgb>) -> bool {
        let swatches = self.swatches(ckey);
        old.map_or(!swatches.is_full(), |old| swatches.contains(&old))
    }

    /// Returns false if the player already has a file dialog open.
    pub(super) fn start_upload(&mut self, ckey: &Ckey, importer: Importer, now: Duration) -> bool {
        let upload = &mut self.player(ckey).upload;
        let is_free = upload.as_ref().is_none_or(|open| now >= open.expires);
        if is_free {
            *upload = Some(Upload { importer, expires: now + UPLOAD_TIMEOUT });
        }
        is_free
    }

    /// The window that the player's open file dialog is for.
    pub fn importer(&self, ckey: &Ckey) -> Option<Importer> {
        Some(self.players.get(ckey)?.upload.as_ref()?.importer)
    }

    /// Frees the player's file dialog, and returns the window that it was for.
    pub fn end_upload(&mut self, ckey: &Ckey) -> Option<Importer> {
        Some(self.players.get_mut(ckey)?.upload.take()?.importer)
    }
}
