//! A window and a server with messages dropped, merged and replayed between them.

use aphelion_graffiti::workspace::sync::Handled;
use aphelion_graffiti::workspace::{Layer, LocalEditor};
use serde_json::{Value, json};

use super::random::Random;
use super::support::*;
use crate::case::case;

struct Link {
    random: Random,
    server: Server,
    window: LocalEditor,
    has_drawn: bool,
    now: u64,
    /// Every update so far, and the layers that the server had when it sent each.
    sent: Vec<(Value, Vec<Layer>)>,
    /// The window's data: tgui merges updates into it by top-level key.
    data: Value,
    lossy: bool,
    resyncs: usize,
}

impl Link {
    fn new(seed: u64, patches: bool) -> Self {
        let (server, window) = (Server::new(studio()), LocalEditor::new(studio()));
        let mut link = Self {
            random: Random(seed),
            server,
            window,
            has_drawn: false,
            now: 0,
            sent: vec![],
            data: json!({}),
            lossy: false,
            resyncs: 0,
        };
        link.send_update();
        if !patches {
            link.window.refuse_patches();
        }
        link.flush();
        Self { lossy: true, ..link }
    }

    fn fails(&mut self, odds: usize) -> bool {
        self.lossy && self.random.one_in(odds)
    }

    fn act(&mut self, action: &str, params: &Value) {
        if !self.fails(5) && self.server.handle(action, params) == Handled::Update {
            self.send_update();
        }
    }

    fn tick(&mut self) {
        if self.server.tick() {
            self.send_update();
        }
    }

    fn send_update(&mut self) {
        self.sent.push((self.server.update(), self.server.session.workspace().layers().to_vec()));
        if !self.fails(5) {
            self.deliver(self.sent.len() - 1);
        }
        if self.fails(5) {
            let back = self.random.below(self.sent.len().min(12));
            self.deliver(self.sent.len() - 1 - back);
        }
    }

    fn deliver(&mut self, update: usize) {
        self.data = with(self.data.take(), self.sent[update].0.clone());
        // Without a render, the next update is merged over this one.
        if self.fails(4) {
            return;
        }
        let received = parsed(&self.data, |data| self.window.receive(data)).unwrap();
        self.resyncs += usize::from(received.resync);
        if !self.has_drawn {
            let shown = self.window.workspace().layers();
            assert!(
                self.sent.iter().rev().any(|(_, had)| had == shown),
                "the server never had this picture"
            );
        }
    }

    /// Sends what the window has half a second later.
    fn flush(&mut self) {
        self.now += 500;
        for (action, params) in flushed(&mut self.window, self.now, false) {
            self.act(&action, &params);
        }
    }

    /// Lets messages through, and checks that an ordinary update is enough to recover.
    fn settle(&mut self) {
        self.lossy = false;
        for _ in 0..200 {
            self.tick();
            self.flush();
        }
        self.send_update();
        self.flush();
        assert!(
            self.window.flush(self.now, false).wait.is_none()
                && self.window.workspace().layers() == self.server.session.workspace().layers()
        );
        self.lossy = true;
    }
}

#[case]
fn a_window_converges_and_shows_only_what_the_server_had() {
    for (seed, patches) in (0..12).map(|seed| (seed, seed % 2 == 0)) {
        let mut link = Link::new(seed, patches);
        for step in 1..=200 {
            let (action, params) = link.random.act(link.server.session.workspace(), 90);
            link.act(action, &params);
            link.flush();
            link.tick();
            if step % 50 == 0 {
                link.settle();
            }
        }
        assert!(link.resyncs > 5);
    }
}

#[case]
fn numbered_edits_all_arrive_once_and_in_order() {
    for seed in 0..8 {
        let (mut link, mut direct) = (Link::new(seed, true), studio());
        link.has_drawn = true;
        for _ in 0..200 {
            let (action, params) = link.random.act(link.window.workspace(), 90);
            if link.window.edit(action, &params.to_string()).is_ok() {
                let _ = act(&mut direct, action, &params);
            }
            if link.random.one_in(3) {
                link.flush();
                link.tick();
            }
        }
        link.settle();
        assert!(*link.server.session.workspace() == direct && link.resyncs > 0);
    }
}
