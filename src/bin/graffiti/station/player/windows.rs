//! One player's tgui windows, as the game's end of tgui keeps them.

use aphelion_graffiti::json::through_dm;
use aphelion_graffiti::server::protocol::Window;
use serde::Serialize;
use serde_json::value::RawValue;

use crate::station::net::wire::{ToPage, WindowConfig, WindowUpdate};

pub struct WindowState {
    /// Never reused, so that an act sent just as its window closed cannot reach another window.
    id: u32,
    window: Window,
    /// `None` until the window is opened. A can's data can arrive before that.
    pub config: Option<WindowConfig>,
    data: Option<Box<RawValue>>,
    static_data: Option<Box<RawValue>>,
}

impl WindowState {
    pub fn set_data<Data: Serialize>(&mut self, data: &Data, static_data: Option<&Data>) {
        // In the game, DM decodes and encodes again everything that a window is sent.
        let relay = |data: &Data| {
            let text = through_dm(&serde_json::to_string(data).expect("every key is text"));
            RawValue::from_string(text.expect("the text is JSON")).expect("the text is still JSON")
        };
        self.data = Some(relay(data));
        self.static_data = static_data.map(relay).or(self.static_data.take());
    }

    /// The update to send, once the window is open and has data. A full update has static data too.
    pub fn update(&self, is_full: bool) -> Option<ToPage<'_>> {
        let payload = WindowUpdate {
            config: self.config.as_ref()?,
            data: self.data.as_deref()?,
            static_data: self.static_data.as_deref().filter(|_| is_full),
        };
        Some(ToPage::Update { window_id: self.id, payload })
    }
}

#[derive(Default)]
pub struct Windows {
    states: Vec<WindowState>,
    last_id: u32,
}

impl Windows {
    fn position(&self, window: &Window) -> Option<usize> {
        self.states.iter().position(|state| state.window == *window)
    }

    pub(super) fn get_or_add(&mut self, window: &Window) -> &mut WindowState {
        let at = self.position(window).unwrap_or_else(|| {
            self.last_id += 1;
            let (id, window) = (self.last_id, window.clone());
            self.states.push(WindowState {
                id,
                window,
                config: None,
                data: None,
                static_data: None,
            });
            self.states.len() - 1
        });
        &mut self.states[at]
    }

    /// Forgets a window, and returns the id that it had.
    pub(super) fn remove(&mut self, window: &Window) -> Option<u32> {
        self.position(window).map(|at| self.states.remove(at).id)
    }

    pub fn is_open(&self, window: &Window) -> bool {
        self.position(window).is_some_and(|at| self.states[at].config.is_some())
    }

    pub fn by_id(&self, id: u32) -> Option<Window> {
        self.states.iter().find(|state| state.id == id).map(|state| state.window.clone())
    }

    pub fn clear(&mut self) {
        self.states.clear();
    }
}
