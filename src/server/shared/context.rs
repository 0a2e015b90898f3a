//! What the server lends to either half for the length of a call.

use super::Findings;
use super::players::Players;
use super::time::Now;
use crate::Result;
use crate::json::Value;
use crate::server::protocol::{Ckey, Effect, GraffitiEffect, Place, Window, WindowData};
use crate::text::CleanText;
use crate::workspace::sync::{Editable, Handled, Session};

/// The time, the players, and the effects that the host has yet to be given.
#[derive(Default)]
pub(crate) struct Context {
    pub now: Now,
    pub players: Players,
    pub effects: Vec<Effect>,
}

impl Context {
    pub fn emit(&mut self, effect: impl Into<Effect>) {
        self.effects.push(effect.into());
    }

    /// Warns a player in chat, with `text` made safe as HTML.
    pub fn chat(&mut self, ckey: &Ckey, text: impl ToString) {
        let text = CleanText::new(&text.to_string(), usize::MAX).as_str().into();
        self.emit(Effect::Chat { ckey: ckey.clone(), text });
    }

    /// Shows a player a balloon. `text` must be safe as HTML.
    pub fn balloon(&mut self, ckey: &Ckey, place: Place, text: impl ToString) {
        self.emit(GraffitiEffect::Balloon { ckey: ckey.clone(), place, text: text.to_string() });
    }

    /// Writes to the game log.
    pub fn log(&mut self, text: impl ToString) {
        self.emit(Effect::log(text, false));
    }

    /// Writes to the game log, and tells the admins.
    pub fn warn_admins(&mut self, text: impl ToString) {
        self.emit(Effect::log(text, true));
    }

    /// Logs any problems in the file `what`. If it could not be read at all, tells the admins the
    /// `consequence`.
    pub fn log_load(&mut self, what: &str, read: Result<Findings>, consequence: &str) {
        match read {
            Ok(findings) if findings.problems.is_empty() => {}
            Ok(findings) => {
                self.log(format!("{what} loaded with problems: {}", findings.problems.join("; ")));
            }
            Err(cause) => {
                self.warn_admins(format!("{what} could not be read, {consequence}: {cause}"));
            }
        }
    }

    pub fn update_window(
        &mut self,
        ckey: &Ckey,
        window: Window,
        data: WindowData,
        static_data: Option<WindowData>,
    ) {
        self.emit(Effect::Update { ckey: ckey.clone(), window, data, static_data });
    }

    pub fn close_window(&mut self, ckey: &Ckey, window: Window) {
        self.emit(Effect::Close { ckey: ckey.clone(), window });
    }

    /// Passes a window's act to its session, which charges the player's pixel budget.
    pub fn pass_act<Act, Content: Editable>(
        &mut self,
        ckey: &Ckey,
        session: &mut Session<Act, Content>,
        action: &str,
        params: &Value,
    ) -> Handled {
        session.handle(action, params, &mut self.players.state(ckey).pixel_budget, self.now.game)
    }

    /// Carries out a session's waiting edits, as far as the player's pixel budget allows. Stops at
    /// the first act that is not an edit, and returns it for the editor to perform.
    pub fn drain<Act, Content: Editable>(
        &mut self,
        ckey: &Ckey,
        session: &mut Session<Act, Content>,
    ) -> Option<Act> {
        session.drain(&mut self.players.state(ckey).pixel_budget, self.now.game)
    }
}
