//! What a player has just one of, whichever editors they have open.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use foldhash::HashMap;

use super::{Ckey, Handle};
use crate::color::Color;
use crate::workspace::sync::Budget;

/// The most swatches that an account keeps.
pub const MAX_SWATCHES: usize = 16;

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
}

#[derive(Default)]
pub(super) struct Player {
    pub strokes: Budget,
    swatches: Vec<Color>,
    /// The editor that the open file dialog is for, or `None` for graffiti; and when it opened.
    upload: Option<(Option<Handle>, Duration)>,
}

/// A change to an account's swatches.
#[derive(Clone, Copy, Debug)]
pub(super) enum SwatchEdit {
    Add(Color),
    Remove(Color),
    /// The second takes the first's place, or merges with a swatch that it equals.
    Replace(Color, Color),
}

impl SwatchEdit {
    /// What a colour dialog's answer asks for, if it was opened on the swatch `old`.
    pub fn of_dialog(old: Option<Color>, new: Color) -> Self {
        old.map_or(Self::Add(new), |old| Self::Replace(old, new))
    }
}

/// A swatch is a colour without its alpha.
pub(super) fn swatch(text: &str) -> Option<Color> {
    text.parse().ok().and_then(opaque)
}

pub(super) fn opaque(color: Color) -> Option<Color> {
    let [red, green, blue, _] = color.pixel().rgba();
    Color::from_rgba([red, green, blue, u8::MAX])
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

    pub(super) fn swatches(&self, ckey: &Ckey) -> Vec<Color> {
        self.with(ckey, |player| player.swatches.clone())
    }

    /// Takes the swatches that the game has saved for an account.
    pub(super) fn load_swatches(&self, ckey: &Ckey, saved: &[String]) {
        self.with(ckey, |player| player.swatches.clear());
        for color in saved.iter().filter_map(|text| swatch(text)).take(MAX_SWATCHES) {
            self.edit_swatches(ckey, SwatchEdit::Add(color));
        }
    }

    /// Whether a colour dialog may open on the swatch `old`, or for a new one.
    pub(super) fn may_ask_swatch(&self, ckey: &Ckey, old: Option<Color>) -> bool {
        let swatches = self.swatches(ckey);
        old.map_or(swatches.len() < MAX_SWATCHES, |old| swatches.contains(&old))
    }

    /// Gives the swatches to store, if `edit` changed them.
    pub(super) fn edit_swatches(&self, ckey: &Ckey, edit: SwatchEdit) -> Option<Vec<Color>> {
        self.with(ckey, |Player { swatches, .. }| {
            let place = |color| swatches.iter().position(|&swatch| swatch == color);
            let (old, new) = match edit {
                SwatchEdit::Add(new) => (None, Some(new)),
                SwatchEdit::Remove(old) => (place(old), None),
                SwatchEdit::Replace(old, new) if old == new => return None,
                SwatchEdit::Replace(old, new) => (place(old), Some(new)),
            };
            match (old, new.filter(|new| !swatches.contains(new))) {
                (Some(at), Some(new)) => swatches[at] = new,
                (Some(at), None) => _ = swatches.remove(at),
                (None, Some(new)) if swatches.len() < MAX_SWATCHES => swatches.push(new),
                (None, _) => return None,
            }
            Some(swatches.clone())
        })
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
