//! File work that the server asks of the store, and what comes of it.

use super::body::sidecar::{SidecarReply, SidecarRequest};
use super::graffiti::{GraffitiReply, GraffitiRequest};

/// File work. The store does it in the order asked.
#[derive(Debug)]
pub enum Request {
    /// Work in graffiti's data folder.
    Graffiti(GraffitiRequest),
    /// Work on an account's hair and markings.
    Sidecar(SidecarRequest),
}

impl Request {
    /// Whether the store answers this request.
    pub fn has_reply(&self) -> bool {
        match self {
            Self::Graffiti(request) => request.has_reply(),
            Self::Sidecar(_) => true,
        }
    }
}

/// What came of a [`Request`].
#[derive(Debug)]
pub enum Reply {
    /// Answers [`Request::Graffiti`].
    Graffiti(GraffitiReply),
    /// Answers [`Request::Sidecar`].
    Sidecar(SidecarReply),
}
