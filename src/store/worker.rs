//! The thread that does a server's file work.

use std::cell::Cell;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread::{self, JoinHandle};

use super::{DataFolder, RealDisk, sidecar};
use crate::server::sidecar::{SidecarReply, SidecarRequest};
use crate::server::{Reply, Request};
use crate::{Code, Error, Result};

/// The worker waits once this many replies are unread, which bounds the libraries that an admin's
/// delete can have in memory at once.
const UNREAD_REPLIES: usize = 32;

/// A thread that carries out requests in order. Dropping the worker finishes the queued requests
/// and unlocks the data folder.
#[derive(Debug)]
pub struct Worker {
    requests: Option<Sender<Request>>,
    replies: Receiver<Reply>,
    thread: Option<JoinHandle<()>>,
    has_folder: bool,
    owed: Cell<usize>,
}

impl Worker {
    /// Starts the thread. With no `folder`, for a server without graffiti, it takes only sidecar
    /// requests.
    pub fn start(mut folder: Option<DataFolder>) -> Result<Self> {
        let has_folder = folder.is_some();
        let perform = move |request| match request {
            Request::Graffiti(request) => folder.as_mut()?.perform(request).map(Reply::Graffiti),
            Request::Sidecar(SidecarRequest { ticket, folder, operation }) => {
                let result = sidecar::perform(&RealDisk, &folder, operation);
                Some(Reply::Sidecar(SidecarReply { ticket, result }))
            }
        };
        let (requests, inbox) = mpsc::channel();
        let (outbox, replies) = mpsc::sync_channel(UNREAD_REPLIES);
        let thread = thread::Builder::new().name("graffiti-store".into()).spawn(move || {
            for reply in inbox.into_iter().filter_map(perform) {
                outbox.send(reply).expect("replies are read until this thread has ended");
            }
        })?;
        Ok(Self {
            requests: Some(requests),
            replies,
            thread: Some(thread),
            has_folder,
            owed: Cell::new(0),
        })
    }

    /// Queues a request, without waiting.
    pub fn submit(&self, request: Request) -> Result<()> {
        if !self.has_folder && !matches!(request, Request::Sidecar(_)) {
            return Err(Error::new(Code::NotRunning, "this server has no graffiti data folder"));
        }
        let replies = usize::from(request.has_reply());
        let requests = self.requests.as_ref().ok_or_else(stopped)?;
        requests.send(request).map_err(|_| stopped())?;
        self.owed.update(|owed| owed + replies);
        Ok(())
    }

    /// How many replies are still to be read.
    pub fn owed(&self) -> usize {
        self.owed.get()
    }

    /// The next reply if there is one, without waiting.
    pub fn poll(&self) -> Result<Option<Reply>> {
        match self.replies.try_recv() {
            Ok(reply) => Ok(Some(self.count(reply))),
            Err(TryRecvError::Empty) => Ok(None),
            Err(TryRecvError::Disconnected) => Err(stopped()),
        }
    }

    /// Waits for the next reply, as a shutdown does. If none is owed, that is an error.
    pub fn wait(&self) -> Result<Reply> {
        if self.owed() == 0 {
            return Err(Error::new(Code::Internal, "the store owes no reply"));
        }
        self.replies.recv().map(|reply| self.count(reply)).map_err(|_| stopped())
    }

    fn count(&self, reply: Reply) -> Reply {
        self.owed.update(|owed| owed - 1);
        reply
    }

    /// Finishes every request, ends the thread, and returns the unread replies.
    pub fn finish(&mut self) -> Result<Vec<Reply>> {
        self.requests = None;
        let replies = self.replies.iter().collect();
        self.thread.take().map_or(Ok(()), JoinHandle::join).map_err(|_| stopped())?;
        Ok(replies)
    }
}

/// The game may unload the native library next, so no thread may outlive its owner.
impl Drop for Worker {
    fn drop(&mut self) {
        _ = self.finish();
    }
}

fn stopped() -> Error {
    Error::new(Code::Internal, "the store's thread has stopped, so nothing more is saved")
}
