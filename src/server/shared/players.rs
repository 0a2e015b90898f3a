//! The state that a player has once, however many editors they have open.

use std::time::Duration;

use foldhash::{HashMap, HashSet};

use super::Context;
use crate::drawing::{Rgb, Swatches};
use crate::server::protocol::{Ckey, Effect, Handle};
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
    pub swatch_changes: HashSet<Ckey>,
}

#[derive(Default)]
pub(super) struct PlayerState {
    pub pixel_budget: Budget,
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

    pub(super) fn state(&mut self, ckey: &Ckey) -> &mut PlayerState {
        self.players.entry(ckey.clone()).or_default()
    }

    pub fn swatches(&self, ckey: &Ckey) -> Swatches {
        self.players.get(ckey).map(|player| player.swatches.clone()).unwrap_or_default()
    }

    /// Takes the swatches that the host has saved for an account.
    pub fn load_swatches(&mut self, ckey: &Ckey, saved: Swatches) {
        let player = self.state(ckey);
        if player.swatches != saved {
            player.swatches = saved;
            self.swatch_changes.insert(ckey.clone());
        }
    }

    /// Whether a colour dialog may open to replace the swatch `old`, or with `None` to add one.
    pub fn may_ask_swatch(&self, ckey: &Ckey, old: Option<Rgb>) -> bool {
        let swatches = self.swatches(ckey);
        old.map_or(!swatches.is_full(), |old| swatches.contains(&old))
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

impl Context {
    /// Opens a file dialog, unless the player has one open already. Returns whether it did.
    pub fn ask_for_file(&mut self, ckey: &Ckey, importer: Importer) -> bool {
        let upload = &mut self.players.state(ckey).upload;
        let is_free = upload.as_ref().is_none_or(|open| self.now.game >= open.expires);
        if is_free {
            *upload = Some(Upload { importer, expires: self.now.game + UPLOAD_TIMEOUT });
            self.emit(Effect::AskFile { ckey: ckey.clone() });
        }
        is_free
    }

    /// Takes the swatch `old` out and puts `new` in, and has the host save the result. Returns whether
    /// anything changed. The server shows the change in the account's editors at the end of the call.
    pub fn edit_swatches(&mut self, ckey: &Ckey, old: Option<Rgb>, new: Option<Rgb>) -> bool {
        let swatches = &mut self.players.state(ckey).swatches;
        // Another editor may have removed `old` while its dialog was open.
        let has_changed = match (old.filter(|old| swatches.contains(old)), new) {
            (Some(old), Some(new)) => swatches.replace(old, new),
            (Some(old), None) => swatches.remove(old),
            (None, Some(new)) => swatches.add(new),
            (None, None) => false,
        };
        if has_changed {
            let swatches = swatches.iter().map(|&swatch| swatch.into()).collect();
            self.emit(Effect::StoreSwatches { ckey: ckey.clone(), swatches });
            self.players.swatch_changes.insert(ckey.clone());
        }
        has_changed
    }
}
