//! What character setup, the salon and their editors all use.

use std::collections::BTreeMap;
use std::time::Duration;

use super::accounts::Accounts;
use super::pace::Pace;
use crate::drawing::{Package, StyleFile};
use crate::server::protocol::{BodyConfig, BodyEffect, CatalogueFacts, Ckey, Effect, Handle};
use crate::server::shared::Context;

/// Why something cannot go ahead, as a sentence for a player. It is not HTML.
pub(super) type Problem = String;

/// How long a question or a mirror waits for its answer.
pub(super) const ANSWER_TIME: Duration = Duration::from_secs(120);
const EXPORT_COOLDOWN: Duration = Duration::from_secs(2);
pub(super) const TOO_SOON: &str = "Wait a moment before trying that again.";
/// The answer that picks every region, where a question also offers single ones.
pub(super) const WHOLE_BODY: &str = "Whole body";

/// The state that belongs to no one editor or salon session.
pub(super) struct Services {
    pub catalogue: CatalogueFacts,
    pub accounts: Accounts,
    pub pace: Pace,
}

/// The [`Services`] and the server's [`Context`], lent together for one call.
pub(super) struct Env<'a> {
    pub cx: &'a mut Context,
    pub catalogue: &'a CatalogueFacts,
    pub accounts: &'a mut Accounts,
    pub pace: &'a mut Pace,
}

impl Services {
    pub fn new(BodyConfig { saves, catalogue }: BodyConfig) -> Self {
        Self { catalogue, accounts: Accounts::new(saves.into()), pace: Pace::default() }
    }

    pub fn lend<'a>(&'a mut self, cx: &'a mut Context) -> Env<'a> {
        Env { cx, catalogue: &self.catalogue, accounts: &mut self.accounts, pace: &mut self.pace }
    }
}

impl Env<'_> {
    pub fn now(&self) -> Duration {
        self.cx.now.game
    }

    /// Sends a player a style file, unless they exported one a moment ago.
    pub fn download(&mut self, ckey: &Ckey, file: &StyleFile) -> Result<(), Problem> {
        if !self.pace.player_mut(ckey).export.try_spend(EXPORT_COOLDOWN, self.cx.now.game) {
            return Err(TOO_SOON.into());
        }
        let (name, text) = (file.download_name(), file.to_text());
        self.cx.emit(Effect::Download { ckey: ckey.clone(), name, text });
        Ok(())
    }
}

/// Asks a player to choose, and returns the handle that the answer will have.
pub(super) fn ask(cx: &mut Context, ckey: &Ckey, question: String, choices: &[&str]) -> Handle {
    let handle = cx.players.new_handle();
    let choices = choices.iter().map(|&choice| choice.into()).collect();
    let deciseconds = deciseconds(ANSWER_TIME);
    cx.emit(BodyEffect::Ask { ckey: ckey.clone(), handle, question, choices, deciseconds });
    handle
}

pub(super) fn deciseconds(time: Duration) -> u32 {
    time.as_millis() as u32 / 100
}

/// The style file for one hair package, or for some of a body's regions.
pub(super) fn style_file(mut packages: Vec<Package>) -> StyleFile {
    match packages.pop_if(|package| package.target().zone().is_none()) {
        Some(hair) => StyleFile::Single(hair),
        None => StyleFile::Body(packages),
    }
}

/// The handles of the wanted entries, so that `all` can be changed while they are visited.
pub(super) fn handles<T>(all: &BTreeMap<Handle, T>, is_wanted: impl Fn(&T) -> bool) -> Vec<Handle> {
    all.iter().filter(|(_, entry)| is_wanted(entry)).map(|(&handle, _)| handle).collect()
}

/// A `bool` in a window's data. BYOND has none, so the window receives a number.
#[derive(serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "0 | 1"))]
pub(super) struct Flag(pub bool);
