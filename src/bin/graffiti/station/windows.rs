//! tgui's side of the game: which windows a player has open, their updates and their acts.

use aphelion_graffiti::Result;
use aphelion_graffiti::json::{Value, parse_message, through_dm, to_string};
use aphelion_graffiti::server::protocol::{BodyEvent, Ckey, Event, GraffitiEvent, Params, Window};
use serde_json::json;

use super::player::Player;
use super::round::Station;
use super::wire::Tone;

struct Ui {
    /// Never reused, so an act that was on its way as its window closed reaches no other.
    id: u32,
    window: Window,
    /// tgui's `config`. A can's data can come before its window is opened, when this is `None`.
    config: Option<serde_json::Value>,
    data: Option<String>,
    static_data: Option<String>,
}

#[derive(Default)]
pub struct Windows {
    uis: Vec<Ui>,
    last_id: u32,
}

impl Windows {
    fn ui(&mut self, window: &Window) -> &mut Ui {
        let at = self.uis.iter().position(|ui| ui.window == *window).unwrap_or_else(|| {
            self.last_id += 1;
            let (id, window) = (self.last_id, window.clone());
            self.uis.push(Ui { id, window, config: None, data: None, static_data: None });
            self.uis.len() - 1
        });
        &mut self.uis[at]
    }

    pub fn is_open(&self, window: &Window) -> bool {
        self.uis.iter().any(|ui| ui.window == *window && ui.config.is_some())
    }

    pub fn by_id(&self, id: u32) -> Option<Window> {
        self.uis.iter().find(|ui| ui.id == id).map(|ui| ui.window.clone())
    }

    pub fn clear(&mut self) {
        self.uis.clear();
    }
}

impl Player {
    pub fn can_window(&self) -> Window {
        Window::Can { can: self.can_id() }
    }

    /// The page shows it once it has data. `title` is HTML-escaped.
    pub fn open_window(&mut self, window: &Window, interface: &str, title: &str) {
        self.windows.ui(window).config = Some(json!({"interface": interface, "title": title}));
        self.send_update(window, true);
    }

    pub fn open_can_window(&mut self) {
        self.open_window(&self.can_window(), "Crayon", "Spray can");
    }

    pub fn update_window(&mut self, window: &Window, data: String, static_data: Option<String>) {
        let (ui, is_full) = (self.windows.ui(window), static_data.is_some());
        // In the game, all that a window is sent has been decoded and encoded again by DM.
        let relay = |text: String| through_dm(&text).expect("the server's data is JSON");
        ui.data = Some(relay(data));
        ui.static_data = static_data.map(relay).or(ui.static_data.take());
        self.send_update(window, is_full);
    }

    fn send_update(&mut self, window: &Window, is_full: bool) {
        let Ui { id, config: Some(config), data: Some(data), static_data, .. } =
            self.windows.ui(window)
        else {
            return;
        };
        let static_data = static_data.as_deref().filter(|_| is_full).unwrap_or("null");
        let payload = format!(r#"{{"config":{config},"data":{data},"static_data":{static_data}}}"#);
        let message = format!(r#"{{"type":"update","window_id":{id},"payload":{payload}}}"#);
        if let Some(link) = self.link() {
            link.send_text(message);
        }
    }
}

impl Station {
    /// Closes a window, and tells the server, which ignores one that it closed itself.
    pub fn close_window(&mut self, ckey: &Ckey, window: Window) -> Result<()> {
        let player = self.player(ckey);
        player.mannequin.forget_window(&window);
        let Some(at) = player.windows.uis.iter().position(|ui| ui.window == window) else {
            return Ok(());
        };
        let id = player.windows.uis.remove(at).id;
        player.send(&json!({"type": "suspend", "window_id": id}));
        player.body.work.retain(|work| window != Window::Editor { handle: work.handle });
        self.tell(Event::WindowClosed { ckey: ckey.clone(), window })
    }

    /// Takes tgui's `act/<action>` message.
    pub fn act(&mut self, ckey: &Ckey, action: &str, message: &Value) -> Result<()> {
        let now = self.now();
        let player = self.player(ckey);
        if let Err(reason) = player.body.limits.admit(now) {
            player.chat(Tone::Warning, &reason);
            return Ok(());
        }
        let id = message.get("window_id").and_then(Value::as_integer);
        // An act's parameters make the same trip through DM.
        let payload = through_dm(&to_string(&message.get("payload")))?;
        let payload = parse_message(&payload)?;
        let params = Params(&payload);
        let (ckey, action) = (ckey.clone(), action.into());
        let event = match id.and_then(|id| player.windows.by_id(id)) {
            Some(Window::Editor { handle }) if action == "markingSheets" => {
                let have = message.get("payload").and_then(|payload| payload.get("have"));
                player.send_marking_sheets(handle, have.and_then(Value::as_str));
                return Ok(());
            }
            Some(Window::Editor { handle }) if player.mannequin.has_window(handle) => {
                return self.tell(BodyEvent::BodyAct { ckey, handle, action, params });
            }
            Some(Window::Editor { handle }) => GraffitiEvent::EditorAct {
                ckey,
                handle,
                status: player.status(handle),
                action,
                params,
            },
            Some(Window::Can { .. }) => GraffitiEvent::CanAct {
                painter: player.painter(),
                can: player.can(),
                action,
                params,
            },
            Some(Window::Manager) => {
                GraffitiEvent::ManagerAct { ckey, admin: true, action, params }
            }
            _ => return Ok(()),
        };
        self.tell(event)
    }
}
