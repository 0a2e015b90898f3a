//! One player's tgui windows, as the game's end of tgui keeps them.

use aphelion_graffiti::json::through_dm;
use aphelion_graffiti::server::protocol::{Handle, Window, WindowData};
use serde::Serialize;
use serde_json::value::RawValue;

use super::Player;
use crate::station::body::Fields;
use crate::station::net::wire::{ToPage, WindowConfig, WindowUpdate};

#[derive(Default)]
pub struct TguiWindow {
    /// Never reused, so that an act sent just as its window closed cannot reach another window.
    id: u32,
    /// `None` until the window is opened. A can's data can arrive before that.
    config: Option<WindowConfig>,
    data: Option<Box<RawValue>>,
    static_data: Option<Box<RawValue>>,
}

/// In the game, DM decodes and encodes again everything that a window is sent.
fn as_relayed(data: &impl Serialize) -> Box<RawValue> {
    let text = through_dm(&serde_json::to_string(data).expect("every key is text"));
    RawValue::from_string(text.expect("the text is JSON")).expect("the text is still JSON")
}

impl Player {
    pub fn can_window(&self) -> Window {
        Window::Can { can: self.object_id() }
    }

    pub fn is_can_open(&self) -> bool {
        self.windows.get(&self.can_window()).is_some_and(|tgui| tgui.config.is_some())
    }

    pub fn window_with_id(&self, id: u32) -> Option<Window> {
        self.windows.iter().find(|(_, tgui)| tgui.id == id).map(|(window, _)| window.clone())
    }

    pub fn open_can_window(&mut self) {
        self.open_window(&self.can_window(), "Crayon", "Spray can");
    }

    /// The page shows the window once it has data. `title` is HTML-escaped.
    pub fn open_window(&mut self, window: &Window, interface: &str, title: &str) {
        let config = WindowConfig { interface: interface.into(), title: title.into() };
        self.get_or_add_window(window).config = Some(config);
        self.send_update(window, true);
    }

    /// Closes a window, and says whether the player had it.
    pub fn close_window(&mut self, window: &Window) -> bool {
        if let Window::Editor { handle } = window {
            self.body_windows.remove(handle);
            self.mob.paintings.retain(|painting| painting.handle != *handle);
        }
        let Some(closed) = self.windows.remove(window) else { return false };
        self.send(&ToPage::Suspend { window_id: closed.id });
        true
    }

    /// Passes on one of the server's updates. A body window gets the station's pictures with it.
    pub fn relay_update(
        &mut self,
        window: &Window,
        data: &WindowData,
        static_data: Option<&WindowData>,
    ) {
        if let Window::Editor { handle } = window
            && let Some(body_window) = self.body_windows.get_mut(handle)
        {
            let (data, static_data) = body_window.add_pictures(data, static_data);
            self.update_window(window, &data, static_data.as_ref());
        } else {
            self.update_window(window, data, static_data);
        }
    }

    /// Sends a body window just these fields, if it has the server's data to merge them into.
    pub fn push_fields(&mut self, handle: Handle, fields: &Fields) {
        let window = Window::Editor { handle };
        if self.windows.get(&window).is_some_and(|tgui| tgui.data.is_some()) {
            self.update_window(&window, fields, None);
        }
    }

    fn get_or_add_window(&mut self, window: &Window) -> &mut TguiWindow {
        self.windows.entry(window.clone()).or_insert_with(|| {
            self.last_window_id += 1;
            TguiWindow { id: self.last_window_id, ..TguiWindow::default() }
        })
    }

    fn update_window<T: Serialize>(&mut self, window: &Window, data: &T, static_data: Option<&T>) {
        let tgui = self.get_or_add_window(window);
        tgui.data = Some(as_relayed(data));
        tgui.static_data = static_data.map(as_relayed).or(tgui.static_data.take());
        self.send_update(window, static_data.is_some());
    }

    /// Sends nothing until the window is open and has data.
    fn send_update(&mut self, window: &Window, with_static_data: bool) {
        let TguiWindow { id, config, data, static_data } = &self.windows[window];
        if let (Some(connection), Some(config), Some(data)) = (&mut self.connection, config, data) {
            let static_data = static_data.as_deref().filter(|_| with_static_data);
            let payload = WindowUpdate { config, data, static_data };
            connection.send(&ToPage::Update { window_id: *id, payload });
        }
    }
}
