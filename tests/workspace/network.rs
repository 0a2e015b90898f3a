//! A window and a session on one clock, with BYOND and tgui between them.

use std::collections::VecDeque;
use std::time::Duration;

use aphelion_graffiti::workspace::sync::Handled;
use aphelion_graffiti::workspace::{Frame, LocalEditor};
use serde_json::{Value, json};

use super::random::Random;
use super::support::*;

const TICK: u64 = 50;

/// Which server the window meets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Peer {
    Ours,
    /// Ours, with the window's opt-in switched off.
    OursUnpatched,
    /// Ours, acting as the DM server: it ignores patches, and other acts while strokes are queued.
    Dm,
}

pub const PEERS: [Peer; 3] = [Peer::Ours, Peer::OursUnpatched, Peer::Dm];

pub struct Network<Content = Canvas> {
    pub random: Random,
    pub server: Server<Content>,
    pub window: LocalEditor,
    pub now: u64,
    /// How many acts the server got.
    pub heard: usize,
    /// The bottom layer at each save.
    pub saved: Vec<Frame>,
    pub waiting: usize,
    /// One act in this many is dropped, as when other windows use up BYOND's limits. 0 drops none.
    pub drops: usize,
    peer: Peer,
    next_flush: Option<u64>,
    /// The acts on their way, each with its time of arrival.
    acts: VecDeque<(u64, String, Value)>,
    updates: VecDeque<(u64, Value)>,
    /// When each message arrived, tgui's own included.
    topics: Vec<u64>,
    data: Value,
    is_unrendered: bool,
}

impl<Content: Served> Network<Content> {
    pub fn new(seed: u64, peer: Peer, content: Content) -> Self {
        let mut network = Self {
            random: Random(seed),
            server: Server::new(content),
            window: LocalEditor::new(studio()),
            now: 1_000_000,
            heard: 0,
            saved: Vec::new(),
            waiting: 0,
            drops: 0,
            peer,
            next_flush: None,
            acts: VecDeque::new(),
            updates: VecDeque::new(),
            topics: Vec::new(),
            data: json!({}),
            is_unrendered: false,
        };
        if peer == Peer::OursUnpatched {
            network.window.refuse_patches();
        }
        network.data = network.server.update();
        network.render();
        network
    }

    /// When a message sent now arrives: 300 ms on average, and never before the last.
    fn arrival(&mut self, last: Option<u64>) -> u64 {
        (self.now + 175 + self.random.below(250) as u64).max(last.unwrap_or(0))
    }

    pub fn flush(&mut self, closing: bool) {
        let flushed = self.window.flush(self.now, closing);
        self.next_flush = flushed.wait.map(|wait| self.now + u64::from(wait));
        self.waiting = flushed.waiting;
        for (action, params) in flushed.acts {
            let at = self.arrival(self.acts.back().map(|act| act.0));
            self.acts.push_back((at, action, params.get().parse().unwrap()));
        }
    }

    pub fn send(&mut self, action: &str, params: &Value) {
        self.window.send(action, &params.to_string()).unwrap();
        self.flush(false);
    }

    pub fn paint(&mut self, transaction: Value) {
        self.send("spriteEditorCommand", &command(transaction));
    }

    fn render(&mut self) {
        parsed(&self.data, |data| self.window.receive(data)).unwrap();
        self.flush(false);
    }

    /// Counts a message, and fails if BYOND would drop it wherever its seconds and minutes start.
    fn count_topic(&mut self) {
        self.topics.push(self.now);
        let within =
            |span| self.topics.iter().rev().take_while(|&&at| at + span >= self.now).count();
        assert!(within(1000) <= 10 && within(60_000) <= 200, "a message was dropped");
    }

    pub fn update(&mut self) {
        let at = self.arrival(self.updates.back().map(|update| update.0));
        self.updates.push_back((at, self.server.update()));
    }

    fn save(&mut self) {
        self.saved.push(self.server.session.workspace().frame(BOTTOM).to_vec());
    }

    fn hear(&mut self, action: &str, params: &Value) {
        let is_heard_anyway =
            matches!(action, "canvasResync" | "setView") || params["command"] == "transaction";
        let params = match self.peer {
            Peer::Dm if self.server.session.is_waiting() && !is_heard_anyway => return,
            Peer::Dm if action == "canvasResync" => &json!({}),
            _ => params,
        };
        let is_save = action == "save" || params["edits"][0][0] == "save";
        match self.server.handle(action, params) {
            Handled::Update => self.update(),
            Handled::Unknown if is_save && self.server.session.in_turn("save").is_some() => {
                self.save()
            }
            _ => {}
        }
        if self.server.session.owes_update() && !self.server.session.is_waiting() {
            self.update();
        }
    }

    /// Lets `time` milliseconds pass.
    pub fn run(&mut self, time: u64) {
        for _ in 0..time / 10 {
            self.now += 10;
            self.server.now = Duration::from_millis(self.now);
            if self.now.is_multiple_of(3000) {
                self.count_topic();
            }
            while let Some((_, action, params)) = self.acts.pop_front_if(|act| act.0 <= self.now) {
                self.count_topic();
                if self.drops == 0 || !self.random.one_in(self.drops) {
                    self.hear(&action, &params);
                }
                self.heard += 1;
            }
            if self.now.is_multiple_of(TICK) && self.server.session.is_waiting() {
                let Server { session, budget, now } = &mut self.server;
                if session.drain(budget, *now).is_some() {
                    self.save();
                }
                if !self.server.session.is_waiting() {
                    self.update();
                }
            }
            while let Some((_, update)) = self.updates.pop_front_if(|update| update.0 <= self.now) {
                self.data = with(self.data.take(), update);
                self.is_unrendered = true;
            }
            // A slow render lets the next update merge over this one.
            if self.is_unrendered && self.random.one_in(12) {
                self.is_unrendered = false;
                self.render();
            }
            if self.next_flush.is_some_and(|at| at <= self.now) {
                self.flush(false);
            }
        }
    }

    /// Runs until all is quiet, and checks that both ends then have the same picture.
    pub fn settle(&mut self) {
        let deadline = self.now + 60_000;
        while self.next_flush.is_some()
            || self.is_unrendered
            || self.server.session.is_waiting()
            || !(self.acts.is_empty() && self.updates.is_empty())
        {
            assert!(self.now < deadline, "{:?} never went quiet", self.peer);
            self.run(10);
        }
        let seen = |workspace: &Canvas| {
            let frames = workspace
                .layers()
                .iter()
                .map(|layer| layer.views[self.window.view().index()].clone());
            (workspace.layer_infos(), frames.collect::<Vec<_>>())
        };
        assert!(seen(self.window.workspace()) == seen(self.server.session.workspace()));
    }

    pub fn shown(&self) -> Frame {
        self.window.workspace().frame(BOTTOM).to_vec()
    }
}
