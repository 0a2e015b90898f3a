//! A round's hair and markings editors, and its salon: events in, effects out.
//!
//! Like [`GraffitiServer`](super::game::GraffitiServer), [`BodyServer`] has no clock and does no I/O. What it asks of the
//! game is in [`host`](super::host).

mod act;
mod base;
mod copy;
mod data;
mod editor;
mod mirror;
mod open;
mod pace;
mod palette;
mod perform;
mod pictures;
mod regions;
pub(super) mod salon;
mod save;
pub mod sidecar;
mod slots;
mod static_data;
mod transfer;
mod visit;
mod window;
mod work;

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use foldhash::HashMap;
use salon::Claims;
use sidecar::{Outcome, SidecarReply, SidecarRequest};

use super::protocol::{BodyConfig, BodyEffect, BodyEvent, Ckey, Deed, Handle, ObjectId, Window};
use super::shared::{Context, FairQueue, TickGate};
use crate::Result;
use crate::drawing::{Package, Target};

/// Gives 128 bits that no player can guess, or `None` if it cannot.
pub type Entropy = Box<dyn FnMut() -> Option<u128> + Send>;

/// A player's limits. They last the round, so that reconnecting does not reset them.
#[derive(Default)]
struct Account {
    pace: pace::Pace,
    next_style: Duration,
    next_import: Duration,
    next_export: Duration,
    /// How many `SaveDrafts` are not yet answered.
    settling: usize,
    slots: slots::Slots,
}

/// One round's hair and markings. After each call, carry out [`BodyServer::take_effects`] and pass
/// [`BodyServer::take_requests`] to the store. The time of each call is no earlier than the last's.
pub(super) struct BodyServer {
    config: BodyConfig,
    cx: Context,
    entropy: Entropy,
    accounts: HashMap<Ckey, Account>,
    /// An opening, its editor and its salon work share a handle.
    openings: BTreeMap<Handle, open::Opening>,
    editors: BTreeMap<Handle, Box<editor::Editor>>,
    works: BTreeMap<Handle, work::Work>,
    visits: BTreeMap<Handle, visit::Visit>,
    mirrors: BTreeMap<Handle, mirror::Mirror>,
    claims: Claims,
    /// The editors whose pictures are due, but must wait for others'.
    line: FairQueue<Handle>,
    /// The editor whose pictures are among `effects`.
    turn: Option<Handle>,
    /// What each body wore before the salon last changed it.
    previous: HashMap<ObjectId, BTreeMap<Target, Package>>,
    jobs: HashMap<u64, save::Pending>,
    /// The answers to temporary accounts' jobs, by ticket. They wait for the end of the call, as
    /// the editor that asked is in use until then.
    done_in_memory: VecDeque<(u64, Result<Outcome>)>,
    last_ticket: u64,
    timers: TickGate,
    is_shut_down: bool,
    requests: Vec<SidecarRequest>,
}

/// The handles of the entries that `is_wanted`.
fn handles<T>(all: &BTreeMap<Handle, T>, is_wanted: impl Fn(&T) -> bool) -> Vec<Handle> {
    all.iter().filter(|(_, it)| is_wanted(it)).map(|(&handle, _)| handle).collect()
}

impl BodyServer {
    /// Starts a round. `entropy` makes the salon's tokens.
    pub fn new(config: BodyConfig, entropy: Entropy) -> Self {
        Self {
            config,
            cx: Context::default(),
            entropy,
            accounts: HashMap::default(),
            openings: BTreeMap::new(),
            editors: BTreeMap::new(),
            works: BTreeMap::new(),
            visits: BTreeMap::new(),
            mirrors: BTreeMap::new(),
            claims: Claims::default(),
            line: FairQueue::default(),
            turn: None,
            previous: HashMap::default(),
            jobs: HashMap::default(),
            done_in_memory: VecDeque::new(),
            last_ticket: 0,
            timers: TickGate::default(),
            is_shut_down: false,
            requests: Vec::new(),
        }
    }

    /// Lends `cx` to `call`.
    fn with(&mut self, cx: &mut Context, call: impl FnOnce(&mut Self)) {
        std::mem::swap(&mut self.cx, cx);
        call(self);
        std::mem::swap(&mut self.cx, cx);
        self.cx.now = cx.now;
    }

    pub fn handle(&mut self, cx: &mut Context, event: BodyEvent) {
        self.with(cx, |bodies| bodies.take_event(event));
    }

    fn take_event(&mut self, event: BodyEvent) {
        match event {
            BodyEvent::SlotSelected { ckey, slot, temporary } => {
                self.select_slot(&ckey, slot, temporary)
            }
            BodyEvent::SlotDeleted { ckey, slot } => self.delete_drawings(&ckey, Some(slot)),
            BodyEvent::PreferencesImported { ckey } => self.delete_drawings(&ckey, None),
            BodyEvent::SaveDrafts { ckey } => {
                let account = self.account(&ckey);
                account.settling += 1;
                let selected = account.slots.selected;
                self.settle_drafts(&ckey, |slot| Some(slot) == selected);
            }
            BodyEvent::SetupOpened { ckey, target, zone, character, swatches } => {
                self.cx.players.load_swatches(&ckey, swatches);
                self.open_setup(ckey, target, zone, character);
            }
            BodyEvent::BodyAct { ckey, handle, action, params } => {
                self.mirror_act(&ckey, handle, &action, params.0);
                self.editor_act(&ckey, handle, &action, params.0);
            }
            BodyEvent::Dressed { handle, figure } => self.dressed(handle, figure),
            BodyEvent::GuideRead { handle, color } => self.guide_read(handle, color),
            BodyEvent::BaseRead { handle, image } => self.base_read(handle, image),
            BodyEvent::Overran { milliseconds } => self.overran(milliseconds),
            BodyEvent::Answered { ckey, handle, choice } => {
                self.visit_answered(&ckey, handle, choice.as_deref());
                self.dialog_answered(&ckey, handle, choice);
            }
            BodyEvent::SalonStarted { target, scene } => self.start_visit(target, scene),
            BodyEvent::SalonResumed { ckey, artist, tattoo } => self.resume(ckey, artist, tattoo),
            BodyEvent::Inspected { handle, scene, redress } => {
                self.visit_inspected(handle, &scene);
                self.work_inspected(handle, &scene, redress);
                self.mirror_inspected(handle, &scene);
            }
            BodyEvent::TouchesEnded { handle, completed } => self.touches_ended(handle, completed),
            BodyEvent::BodyDeleted { body } => _ = self.previous.remove(&body),
        }
    }

    pub fn on_connected(&mut self, cx: &mut Context, ckey: &Ckey) {
        self.with(cx, |bodies| bodies.player_returned(ckey));
    }

    pub fn on_disconnected(&mut self, cx: &mut Context, ckey: &Ckey) {
        self.with(cx, |bodies| bodies.disconnect(ckey));
    }

    pub fn on_window_closed(&mut self, cx: &mut Context, ckey: &Ckey, window: &Window) {
        let &Window::Editor { handle } = window else { return };
        self.with(cx, |bodies| {
            bodies.mirror_act(ckey, handle, "close", &crate::json::Value::Null);
            bodies.with_own_editor(ckey, handle, Self::close_window);
        });
    }

    pub fn on_color_chosen(
        &mut self,
        cx: &mut Context,
        ckey: &Ckey,
        handle: Handle,
        color: Option<&str>,
    ) {
        self.with(cx, |bodies| bodies.dialog_answered(ckey, handle, color.map(String::from)));
    }

    pub fn on_uploaded(
        &mut self,
        cx: &mut Context,
        ckey: &Ckey,
        handle: Handle,
        text: Result<String>,
    ) {
        self.with(cx, |bodies| bodies.uploaded(ckey, handle, text));
    }

    pub fn on_swatches_changed(&mut self, cx: &mut Context, ckey: &Ckey) {
        self.with(cx, |bodies| bodies.swatches_changed(ckey));
    }

    pub fn reply(&mut self, cx: &mut Context, SidecarReply { ticket, result }: SidecarReply) {
        self.with(cx, |bodies| bodies.take_reply(ticket, result));
    }

    /// Shows a player's editors the account's swatches, if they have others.
    fn swatches_changed(&mut self, ckey: &Ckey) {
        let swatches = self.cx.players.swatches(ckey);
        for handle in
            handles(&self.editors, |it| it.ckey == *ckey && it.last_sent.swatches != swatches)
        {
            self.with_editor(handle, |_, editor| editor.needs_update = true);
        }
    }

    /// Does what is due, with one editor's pictures at most. Call it again while
    /// [`BodyServer::next_deadline`] has come and the tick has time left.
    pub fn poll(&mut self, cx: &mut Context) {
        self.with(cx, Self::do_due_work);
    }

    fn do_due_work(&mut self) {
        let now = self.cx.now.game;
        self.serve_line();
        // The rest looks at every editor, so it is done once a tick.
        if !self.timers.try_enter(now) {
            return;
        }
        let is_due = |due: Option<Duration>| due.is_some_and(|due| due <= now);
        handles(&self.openings, |_| true).into_iter().for_each(|it| self.dress_opening(it));
        for handle in handles(&self.editors, |editor| is_due(self.editor_deadline(editor))) {
            self.with_editor(handle, Self::drain);
        }
        for handle in handles(&self.works, |work| is_due(work.consent.expires())) {
            self.fail(handle, work::EXPIRED.into());
        }
        for handle in handles(&self.visits, |visit| visit.expires <= now) {
            self.expire_visit(handle);
        }
        for handle in handles(&self.mirrors, |mirror| is_due(mirror.next_tick)) {
            self.update_mirror(handle, false);
        }
    }

    /// The game time at which [`BodyServer::poll`] next has work.
    pub fn next_deadline(&self, _cx: &Context) -> Option<Duration> {
        let due = (self.openings.keys().filter_map(|&handle| self.opening_deadline(handle)))
            .chain(self.editors.values().filter_map(|editor| self.editor_deadline(editor)))
            .chain(self.works.values().filter_map(|work| work.consent.expires()))
            .chain(self.visits.values().map(|visit| visit.expires))
            .chain(self.mirrors.values().filter_map(|mirror| mirror.next_tick))
            .min();
        due.map(|due| self.timers.delay(due))
            .into_iter()
            .chain(self.line.deadline(self.cx.now.game))
            .min()
    }

    /// Saves character setup's drafts. Go on passing replies until none is owed.
    pub fn shut_down(&mut self, cx: &mut Context) {
        self.is_shut_down = true;
        self.with(cx, |bodies| {
            for handle in handles(&bodies.editors, |editor| editor.setup().is_some()) {
                bodies.with_editor(handle, Self::settle_now);
            }
        });
    }

    /// Answers the jobs of temporary accounts, which the store never sees.
    pub fn finish_call(&mut self, cx: &mut Context) {
        self.with(cx, |bodies| {
            while let Some((ticket, result)) = bodies.done_in_memory.pop_front() {
                bodies.take_reply(ticket, result);
            }
        });
    }

    /// Lets the next call ask for another editor's pictures.
    pub fn end_turn(&mut self) {
        self.turn = None;
    }

    /// The file work asked for since this was last called.
    pub fn take_requests(&mut self) -> Vec<SidecarRequest> {
        std::mem::take(&mut self.requests)
    }

    /// Salon drafts are kept for when the player comes back.
    fn disconnect(&mut self, ckey: &Ckey) {
        self.visits.retain(|_, visit| visit.artist() != ckey);
        for handle in handles(&self.mirrors, |mirror| mirror.terms.recipient.ckey == *ckey) {
            self.close_mirror(handle);
        }
        // A game may never report the end of a timed action whose player has gone.
        let is_touching =
            |work: &work::Work| work.consent.is_applying() && work.terms.artist.ckey == *ckey;
        for handle in handles(&self.works, is_touching) {
            self.fail(handle, work::INTERRUPTED.into());
        }
        for handle in handles(&self.openings, |opening| opening.ckey == *ckey) {
            self.abandon_opening(handle);
        }
        for handle in handles(&self.editors, |editor| editor.ckey == *ckey) {
            self.with_editor(handle, Self::close_window);
        }
        self.settle_drafts(ckey, |_| true);
        self.account(ckey).slots.player_left();
    }

    fn account(&mut self, ckey: &Ckey) -> &mut Account {
        self.accounts.entry(ckey.clone()).or_default()
    }

    fn emit(&mut self, effect: BodyEffect) {
        self.cx.emit(effect);
    }

    fn close(&mut self, ckey: &Ckey, handle: Handle) {
        self.cx.close_window(ckey, Window::Editor { handle });
    }

    fn log(&mut self, text: String) {
        self.cx.log(text);
    }

    fn log_deed(&mut self, ckey: &Ckey, did: String) {
        self.cx.emit(Deed { ckey: ckey.clone(), did, tile: None, admin: false });
    }

    /// Gives the question's handle.
    fn ask(&mut self, ckey: &Ckey, question: String, choices: &[impl AsRef<str>]) -> Handle {
        let handle = self.cx.players.new_handle();
        let choices = choices.iter().map(|choice| choice.as_ref().into()).collect();
        let deciseconds = salon::ANSWER_TIME.as_secs() as u32 * 10;
        self.emit(BodyEffect::Ask { ckey: ckey.clone(), handle, question, choices, deciseconds });
        handle
    }
}
