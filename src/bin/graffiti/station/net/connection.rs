//! The station's end of one page's socket.

use std::sync::Arc;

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
    last_icon: Option<Arc<Bytes>>,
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
    pub fn send_icon(&mut self, file: &Arc<Bytes>) {
        if !self.last_icon.replace(file.clone()).is_some_and(|last| Arc::ptr_eq(&last, file)) {
            self.is_lost |= self.outbox.try_send(Message::Binary(Bytes::clone(file))).is_err();
        }
    }
}
