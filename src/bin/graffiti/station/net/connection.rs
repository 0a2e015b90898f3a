//! The station's end of one page's socket.

use axum::body::Bytes;
use axum::extract::ws::Message;
use tokio::sync::mpsc::Sender;

use super::wire::ToPage;

pub type ConnectionId = u64;

pub struct Connection {
    pub id: ConnectionId,
    /// Whether the page fell so far behind that it missed a message. Its player must then leave.
    pub is_lost: bool,
    outbox: Sender<Message>,
    last_icon: Option<Bytes>,
}

impl Connection {
    pub(super) fn new(id: ConnectionId, outbox: Sender<Message>) -> Self {
        Self { id, is_lost: false, outbox, last_icon: None }
    }

    pub fn send(&mut self, message: &ToPage) {
        let text = serde_json::to_string(message).expect("every key is text");
        self.is_lost |= self.outbox.try_send(Message::text(text)).is_err();
    }

    /// Sends a DMI file for the next `Paint` to be cut from, unless the page has just had that file.
    pub fn send_icon(&mut self, file: &Bytes) {
        // Clones of one file share their memory.
        if self.last_icon.replace(file.clone()).is_none_or(|last| last.as_ptr() != file.as_ptr()) {
            self.is_lost |= self.outbox.try_send(Message::Binary(file.clone())).is_err();
        }
    }
}
