//! The thread that does a server's file work.

use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread::{self, JoinHandle};

use super::DataFolder;
use crate::server::{Reply, Request};
use crate::{Code, Error, Result};

/// The worker waits once this many replies are unread, which bounds the libraries that an admin's
/// delete can have in memory at once.
const UNREAD_REPLIES: usize = 32;

/// Does requests in order on a thread of its own. Dropping it finishes those already made, and
/// frees the folder.
#[derive(Debug)]
pub struct Worker {
    requests: Option<Sender<Request>>,
    replies: Receiver<Reply>,
    thread: Option<JoinHandle<()>>,
}

impl Worker {
    /// Starts the thread.
    pub fn start(mut folder: DataFolder) -> Result<Self> {
        let (requests, inbox) = mpsc::channel();
        let (outbox, replies) = mpsc::sync_channel(UNREAD_REPLIES);
        let thread = thread::Builder::new().name("graffiti-store".into()).spawn(move || {
            for reply in inbox.into_iter().filter_map(|request| folder.perform(request)) {
                outbox.send(reply).expect("replies are read until this thread has ended");
            }
        })?;
        Ok(Self { requests: Some(requests), replies, thread: Some(thread) })
    }

    /// Queues a request, without waiting.
    pub fn submit(&self, request: Request) -> Result<()> {
        self.requests.as_ref().and_then(|requests| requests.send(request).ok()).ok_or_else(stopped)
    }

    /// The next reply if there is one, without waiting.
    pub fn poll(&self) -> Result<Option<Reply>> {
        match self.replies.try_recv() {
            Ok(reply) => Ok(Some(reply)),
            Err(TryRecvError::Empty) => Ok(None),
            Err(TryRecvError::Disconnected) => Err(stopped()),
        }
    }

    /// Waits for the next reply, as a shutdown does. One must be owed.
    pub fn wait(&self) -> Result<Reply> {
        self.replies.recv().map_err(|_| stopped())
    }

    /// Finishes every request, ends the thread, and gives the replies that were not yet read.
    pub fn finish(mut self) -> Result<Vec<Reply>> {
        self.join()
    }

    fn join(&mut self) -> Result<Vec<Reply>> {
        self.requests = None;
        let replies = self.replies.iter().collect();
        self.thread.take().map_or(Ok(()), JoinHandle::join).map_err(|_| stopped())?;
        Ok(replies)
    }
}

/// The game may unload this library next, so no thread may outlive its owner.
impl Drop for Worker {
    fn drop(&mut self) {
        _ = self.join();
    }
}

fn stopped() -> Error {
    Error::new(Code::Internal, "the store's thread has stopped, so nothing more is saved")
}
