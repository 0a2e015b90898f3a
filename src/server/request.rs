//! File work that the server asks of the store, and what comes of it.

use super::body::sidecar::{SidecarReply, SidecarRequest};
use super::graffiti::library::LibraryRequest;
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
    pub(crate) fn has_reply(&self) -> bool {
        use GraffitiRequest::{Discard, Library};
        !matches!(self, Self::Graffiti(Library(LibraryRequest::Unload(_)) | Discard(_)))
    }
}

/// What came of a [`Request`].
#[derive(Debug)]
pub enum Reply {
    Graffiti(GraffitiReply),
    Sidecar(SidecarReply),
}
