//! A window and a server with messages dropped, merged and replayed between them.

use aphelion_graffiti::workspace::sync::Handled;
use aphelion_graffiti::workspace::{Label, Layer, Window};
use serde_json::{Value, json};

use super::random::Random;
use super::support::*;
use crate::support::case;

struct Link {
    random: Random,
    server: Server,
    window: Window,
    patches: bool,
    /// Every update so far, and the layers that the server had when it sent each.
    sent: Vec<(Value, Vec<Layer<Label>>)>,
    /// The window's data: tgui merges updates into it by top-level key.
    data: Value,
    lossy: bool,
    resyncs: usize,
}

impl Link {
    fn new(seed: u64, patches: bool) -> Self {
        let (server, window) = (Server::new(studio()), Window::new(studio()));
        let mut link = Self {
            random: Random(seed),
            server,
            window,
            patches,
            sent: vec![],
            data: json!({}),
            lossy: false,
            resyncs: 0,
        };
        link.send_update();
        link.act("canvasResync", &json!({"patches": patches}));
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
        if self.window.batch().is_none() {
            let shown = self.window.workspace().layers();
            assert!(
                self.sent.iter().rev().any(|(_, had)| had == shown),
                "the server never had this picture"
            );
        }
        if received.resync && !self.fails(2) {
            self.resyncs += 1;
            self.act("canvasResync", &json!({"patches": self.patches}));
        }
    }

    fn send_batch(&mut self) {
        if let Some(batch) = self.window.batch() {
            self.act("edits", &batch.parse().unwrap());
        }
    }

    /// Lets messages through, and checks that an ordinary update is enough to recover.
    fn settle(&mut self) {
        self.lossy = false;
        for _ in 0..200 {
            self.tick();
            self.send_batch();
        }
        self.send_update();
        assert!(
            self.window.batch().is_none()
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
        for _ in 0..200 {
            let (action, params) = link.random.act(link.window.workspace(), 90);
            if link.window.edit(action, &params.to_string()).is_ok() {
                _ = act(&mut direct, action, &params);
            }
            if link.random.one_in(3) {
                link.send_batch();
                link.tick();
            }
        }
        link.settle();
        assert!(*link.server.session.workspace() == direct && link.resyncs > 0);
    }
}
