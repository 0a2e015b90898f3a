//! What passes between the station and a page. `www/station/wire.ts` is the other end.

use std::sync::Arc;

use aphelion_graffiti::drawing::MAX_STYLE_BYTES;
use aphelion_graffiti::server::protocol::{Handle, Tile};
use axum::body::Bytes;
use axum::extract::ws::{Message, Utf8Bytes};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tokio::sync::mpsc::Sender;

use super::body::BodyCommand;

/// The largest message, which is also the most that BYOND takes in one act.
pub const MAX_MESSAGE: usize = 128 << 10;
/// One byte more than any editor imports, so that the server can refuse a file for its size.
pub const MAX_UPLOAD: usize = MAX_STYLE_BYTES + 1;

pub type LinkId = u64;

pub enum Input {
    Opened(LinkId, Link),
    Text(LinkId, Utf8Bytes),
    /// The file that the page was asked for.
    File(LinkId, Bytes),
    Closed(LinkId),
}

/// What a click does.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tool {
    Walk,
    Spray,
    Wash,
    Examine,
    Scissors,
    Tattoo,
    /// Rolls up the poster, or hangs it again.
    Roll,
}

/// What a player does, apart from a window's own `act/…`.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    /// A page's first message. With no account, it gets the first that is free.
    Join {
        account: Option<String>,
    },
    /// The character's name, and what their timed actions are multiplied by.
    Character {
        name: Option<String>,
        slowdown: f32,
    },
    Step {
        dx: i8,
        dy: i8,
    },
    Click {
        tool: Tool,
        tile: Tile,
    },
    OpenCan,
    ExamineCan,
    RefillCan,
    OpenManager,
    Lights {
        on: bool,
    },
    NewRound {
        map: String,
    },
    /// tgui's word for closing a window.
    Suspend {
        window_id: u32,
    },
    ColorChosen {
        handle: Handle,
        color: Option<String>,
    },
    Confirmed {
        handle: Handle,
        yes: bool,
    },
    UploadCancelled,
    Body {
        command: BodyCommand,
    },
}

/// How a line of chat is styled.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    Notice,
    Warning,
    Log,
}

/// The way to one page.
pub struct Link {
    sender: Sender<Message>,
    /// The DMI file that the page got last, which the paint that follows is cut from.
    icon: Option<Arc<Bytes>>,
    /// It fell too far behind and missed a message, so it must be let go.
    pub is_lost: bool,
}

impl Link {
    pub fn new(sender: Sender<Message>) -> Self {
        Self { sender, icon: None, is_lost: false }
    }

    pub fn send(&mut self, message: &Value) {
        self.send_text(message.to_string());
    }

    pub fn send_text(&mut self, json: String) {
        self.is_lost |= self.sender.try_send(Message::text(json)).is_err();
    }

    pub fn send_icon(&mut self, file: &Arc<Bytes>) {
        if !self.icon.replace(file.clone()).is_some_and(|last| Arc::ptr_eq(&last, file)) {
            self.is_lost |= self.sender.try_send(Message::Binary(Bytes::clone(file))).is_err();
        }
    }

    /// `html` has entities, as the server's text does, and no tags.
    pub fn chat(&mut self, tone: Tone, html: &str) {
        self.send(&json!({"type": "chat", "tone": tone, "html": html}));
    }
}
