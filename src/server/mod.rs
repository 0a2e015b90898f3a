//! The rules of a round: events in, effects out.
//!
//! The host keeps what only a game can, such as turfs, mobs, sounds and windows, and a [`Server`]
//! decides the rest. It has two halves, graffiti and body (hair, markings and the salon). Either
//! runs without the other, and neither knows of the other.
//!
//! Nothing here reads a file or a clock, so the same events and replies replay the same round. Time
//! and randomness are arguments, and file work leaves as a [`Request`], whose [`Reply`] comes back
//! in order.

mod body;
mod graffiti;
pub mod protocol;
mod request;
mod shared;

use std::time::Duration;

use body::BodyServer;
#[cfg(feature = "typescript")]
pub use body::visit_body_types;
pub use body::{Entropy, sidecar};
use graffiti::GraffitiCall;
#[cfg(feature = "typescript")]
pub use graffiti::visit_graffiti_types;
pub use graffiti::{
    DeletedPiece, GraffitiReply, GraffitiRequest, GraffitiServer, Purge, PurgeReport, library, map,
    moderation,
};
use map::Caps;
use protocol::{BodyConfig, Ckey, Effect, Event, MapFacts};
pub use request::{Reply, Request};
use shared::{Context, Importer};
pub use shared::{FileFormat, Findings, Now, Stamp};

use crate::drawing::MAX_STYLE_BYTES;
use crate::{Result, piece};

/// One round. The default has neither half; add them with [`Server::with_graffiti`] and
/// [`Server::with_body`].
///
/// After each call, give the host [`Server::take_effects`], and then give the store
/// [`Server::take_requests`]. The game time of each call must be no earlier than the last's.
#[derive(Default)]
pub struct Server {
    graffiti: Option<GraffitiServer>,
    body: Option<BodyServer>,
    cx: Context,
    requests: Vec<Request>,
}

impl Server {
    /// Adds graffiti on `map`, and asks for the map's file. `seed` varies the pieces' ids.
    pub fn with_graffiti(mut self, map: MapFacts, caps: Caps, seed: u64) -> Self {
        self.graffiti = Some(GraffitiServer::new(map, seed));
        self.in_graffiti(|graffiti| graffiti.load_map(caps));
        self
    }

    /// Adds hair, markings and the salon. `entropy` makes the salon's tokens.
    pub fn with_body(mut self, config: BodyConfig, entropy: Entropy) -> Self {
        self.body = Some(BodyServer::new(config, entropy));
        self
    }

    /// Says that the host has only a guess at the map's tiles, so no placement may be dropped or
    /// counted as a miss for not matching them. Call this before the first poll.
    pub fn treat_map_as_sketch(&mut self) {
        self.in_graffiti(|graffiti| graffiti.env.map.world.is_sketch = true);
    }

    /// Takes an event. It is ignored if it is for a half that is not running, or names something
    /// that is gone, such as a closed editor.
    pub fn handle(&mut self, event: Event, now: Now) {
        self.cx.now = now;
        match event {
            Event::Graffiti(event) => self.in_graffiti(|graffiti| graffiti.handle(event)),
            Event::Body(event) => return self.in_body(|body, cx| body.handle(cx, event)),
            Event::Connected { ckey } => {
                self.in_graffiti(|graffiti| graffiti.on_connected(&ckey));
                self.in_body(|body, cx| body.on_connected(cx, &ckey));
            }
            Event::Disconnected { ckey } => {
                self.cx.players.end_upload(&ckey);
                self.in_graffiti(|graffiti| graffiti.on_disconnected(&ckey));
                self.in_body(|body, cx| body.on_disconnected(cx, &ckey));
            }
            // A handle is used once in a round, so at most one half knows it.
            Event::WindowClosed { ckey, window } => {
                self.in_graffiti(|graffiti| graffiti.on_window_closed(&ckey, &window));
                self.in_body(|body, cx| body.on_window_closed(cx, &ckey, &window));
            }
            Event::ColorChosen { ckey, handle, color } => {
                let color = color.as_deref();
                self.in_graffiti(|graffiti| graffiti.on_color_chosen(&ckey, handle, color));
                self.in_body(|body, cx| body.on_dialog_answered(cx, &ckey, handle, color));
            }
            Event::SwatchesChanged { ckey, swatches } => {
                self.cx.players.load_swatches(&ckey, swatches);
            }
            Event::Uploaded { ckey, text, .. } => self.on_uploaded(&ckey, text),
        }
        self.in_graffiti(|GraffitiCall { env, .. }| env.map.redraw(env.cx));
    }

    /// Takes the store's answer to a request.
    pub fn reply(&mut self, reply: Reply, now: Now) {
        self.cx.now = now;
        match reply {
            Reply::Graffiti(reply) => self.in_graffiti(|graffiti| graffiti.reply(reply)),
            Reply::Sidecar(reply) => self.in_body(|body, cx| body.reply(cx, reply)),
        }
    }

    /// Does a small part of what is due. Call it again while [`Server::next_deadline`] has come and
    /// the game's tick has time left.
    pub fn poll(&mut self, now: Now) {
        self.poll_body(now);
        self.poll_graffiti(now);
    }

    /// The halves can be polled apart, so that the runtime can time graffiti alone.
    pub(crate) fn poll_body(&mut self, now: Now) {
        self.cx.now = now;
        self.in_body(BodyServer::poll);
    }

    pub(crate) fn poll_graffiti(&mut self, now: Now) {
        self.cx.now = now;
        self.in_graffiti(|graffiti| graffiti.poll());
    }

    /// The game time at which [`Server::poll`] next has work. A reply may bring it forward.
    pub fn next_deadline(&self) -> Option<Duration> {
        let graffiti = self.graffiti.as_ref().and_then(|graffiti| graffiti.next_deadline(&self.cx));
        let body = self.body.as_ref().and_then(|body| body.next_deadline(&self.cx));
        graffiti.into_iter().chain(body).min()
    }

    /// Tells the server how long the last call took, with the icons that it needed. If the call
    /// made a composite, that time counts against the painters' share.
    pub fn spend(&mut self, took: Duration) {
        self.in_graffiti(|GraffitiCall { env, .. }| env.composites.spend(took, env.cx.now.game));
    }

    /// Ends every editor and paint job, and saves. Go on passing replies, each followed by
    /// [`Server::flush`], until none is owed.
    pub fn shut_down(&mut self, now: Now) {
        self.cx.now = now;
        self.in_graffiti(|graffiti| graffiti.shut_down());
        self.in_body(BodyServer::shut_down);
    }

    /// Starts every library write that is waiting for its cooldown.
    pub fn flush(&mut self) {
        self.in_graffiti(|graffiti| graffiti.env.libraries.flush());
    }

    /// Ends a call, and returns what the host should do, in order.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.in_body(BodyServer::finish_call);
        for ckey in std::mem::take(&mut self.cx.players.swatch_changes) {
            self.in_graffiti(|graffiti| graffiti.on_swatches_changed(&ckey));
            self.in_body(|body, cx| body.on_swatches_changed(cx, &ckey));
        }
        self.in_body(|body, _| body.end_turn());
        std::mem::take(&mut self.cx.effects)
    }

    /// The file work asked for since this was last called.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    /// The largest file that the player's open file dialog takes, in bytes.
    pub fn max_upload_bytes(&self, ckey: &Ckey) -> usize {
        match self.cx.players.importer(ckey) {
            Some(Importer::BodyEditor(_)) => MAX_STYLE_BYTES,
            _ => piece::MAX_BYTES,
        }
    }

    pub fn graffiti(&self) -> Option<&GraffitiServer> {
        self.graffiti.as_ref()
    }

    /// `text` is `None` if the player cancelled.
    fn on_uploaded(&mut self, ckey: &Ckey, text: Option<Result<String>>) {
        match self.cx.players.end_upload(ckey).zip(text) {
            Some((Importer::BodyEditor(handle), text)) => {
                self.in_body(|body, cx| body.on_uploaded(cx, ckey, handle, text));
            }
            Some((importer, text)) => {
                self.in_graffiti(|graffiti| graffiti.on_uploaded(ckey, importer, text));
            }
            None => {}
        }
    }

    /// Calls the graffiti half if it is running, and queues the file work that it asks for.
    fn in_graffiti(&mut self, call: impl FnOnce(&mut GraffitiCall)) {
        if let Some(graffiti) = &mut self.graffiti {
            let mut requests = Vec::new();
            let mut graffiti = graffiti.call(&mut self.cx, &mut requests);
            call(&mut graffiti);
            graffiti.env.queue_library_requests();
            self.requests.extend(requests.into_iter().map(Request::Graffiti));
        }
    }

    /// Calls the body half if it is running, and queues the file work that it asks for.
    fn in_body(&mut self, call: impl FnOnce(&mut BodyServer, &mut Context)) {
        if let Some(body) = &mut self.body {
            call(body, &mut self.cx);
            self.requests.extend(body.take_requests().into_iter().map(Request::Sidecar));
        }
    }
}
