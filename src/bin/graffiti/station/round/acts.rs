//! Turning a window's acts, and its closing, into events.

use aphelion_graffiti::Result;
use aphelion_graffiti::json::{Value, parse_message, through_dm, to_string};
use aphelion_graffiti::server::protocol::{BodyEvent, Ckey, Event, GraffitiEvent, Params, Window};

use super::Station;
use crate::station::net::wire::Tone;

impl Station {
    /// Closes a window and tells the server. The server ignores a window that it closed itself.
    pub(super) fn close_window(&mut self, ckey: Ckey, window: Window) -> Result<()> {
        if self.players[&ckey].close_window(&window) {
            self.tell(Event::WindowClosed { ckey, window })?;
        }
        Ok(())
    }

    /// Takes tgui's `act/<action>` message.
    pub(super) fn act(&mut self, ckey: &Ckey, action: &str, message: &Value) -> Result<()> {
        let now = self.now();
        let player = &mut self.players[ckey];
        if let Err(reason) = player.mob.limits.admit(now) {
            player.chat(Tone::Warning, &reason);
            return Ok(());
        }
        let window_id = message.get("window_id").and_then(Value::as_integer);
        // In the game, DM decodes an act's parameters and encodes them again.
        let payload = through_dm(&to_string(&message.get("payload")))?;
        let payload = parse_message(&payload)?;
        let params = Params(&payload);
        let (ckey, action) = (ckey.clone(), action.into());
        match window_id.and_then(|id| player.window_with_id(id)) {
            // As in the game, the host answers this act and the server never sees it.
            Some(Window::Editor { handle }) if action == "markingSheets" => {
                let known_key = payload.get("have").and_then(Value::as_str);
                let window = player.body_windows.get(&handle);
                if let Some(fields) = window.and_then(|window| window.marking_sheets(known_key)) {
                    player.push_fields(handle, &fields);
                }
                Ok(())
            }
            Some(Window::Editor { handle }) if player.body_windows.contains_key(&handle) => {
                self.tell(BodyEvent::BodyAct { ckey, handle, action, params })
            }
            Some(Window::Editor { handle }) => {
                let status = player.status(handle);
                self.tell(GraffitiEvent::EditorAct { ckey, handle, status, action, params })
            }
            Some(Window::Can { .. }) => {
                let (painter, can) = (player.painter(), player.can());
                self.tell(GraffitiEvent::CanAct { painter, can, action, params })
            }
            Some(Window::Manager) => {
                self.tell(GraffitiEvent::ManagerAct { ckey, admin: true, action, params })
            }
            None => Ok(()),
        }
    }
}
