//! The acts that a window has yet to send, or to hear back about. Times are milliseconds.

use super::act::OutgoingAct;
use super::allowance::{Allowance, BURST_TIME};
use super::merge::merged;
use crate::calls::ToJson;
use crate::workspace::sync::{MAX_WAITING, PIXELS_A_SECOND};
use crate::workspace::{Size, Workspace};

/// The time between two `canvasResync`s, and before a batch is sent again.
const RETRY_TIME: u64 = 1000;
/// An unnumbered edit that no update has shown after this long was lost.
const PATIENCE: u64 = 5000;
/// The DM server answers a refused edit with an update that lacks it. But so does any update that
/// left before the edit arrived, so the edit stays this much longer in case its answer is behind.
const ANSWER_TIME: u64 = 1000;
/// A batch takes no more edits once it is this long. BYOND carries a message of 128 KiB.
const BATCH_BYTES: usize = 32 * 1024;

/// What to send now, and when to ask again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Flushed {
    /// The JSON of each `[action, params]`, in order.
    pub acts: Vec<String>,
    /// The acts that are still held back.
    pub waiting: usize,
    /// The acts that were sent, and that no update has shown yet.
    pub unconfirmed: usize,
    /// The milliseconds until there may be more to send, unless something else happens first.
    pub wait: Option<u32>,
    /// Whether the window's picture or history has changed.
    pub changed: bool,
}

impl ToJson for Flushed {
    fn to_json(&self) -> String {
        let Self { acts, waiting, unconfirmed, wait, changed } = self;
        let (acts, wait) = (joined(acts), wait.to_json());
        format!(
            r#"{{"acts":[{acts}],"waiting":{waiting},"unconfirmed":{unconfirmed},"wait":{wait},"changed":{changed}}}"#
        )
    }
}

/// When an unnumbered edit that no update has shown leaves the window's picture.
fn given_up_at(act: &OutgoingAct) -> u64 {
    act.missed_at.map_or(u64::MAX, |at| at + ANSWER_TIME).min(act.sent_at + PATIENCE)
}

fn joined(items: &[String]) -> String {
    let mut text = String::new();
    items.iter().for_each(|item| push_item(&mut text, item));
    text
}

fn push_item(list: &mut String, item: &str) {
    if !list.is_empty() {
        list.push(',');
    }
    list.push_str(item);
}

/// Acts in the order that they were made: `unseen`, then `unsettled`, then `waiting`.
#[derive(Debug, Default)]
pub(super) struct Outbox {
    /// Edits sent without numbers.
    pub unseen: Vec<OutgoingAct>,
    /// Acts sent with numbers.
    pub unsettled: Vec<OutgoingAct>,
    pub waiting: Vec<OutgoingAct>,
    /// The number before the first unsettled act's, once the server takes batches.
    pub settled: Option<u32>,
    /// The editor that batches are for. tgui may have given the window to another by their arrival.
    pub editor: u32,
    /// An act that only makes a sound, so it has no turn and may be left out.
    pub sound: Option<OutgoingAct>,
    pub refuses_patches: bool,
    pub resync: Resync,
    /// Whether an update has come since the last flush that no edit of this window explains.
    pub may_be_refused: bool,
    has_opted_in: bool,
    resync_at: u64,
    resend_at: u64,
    /// What unnumbered transactions have cost since the server was last sure to be idle.
    spent: usize,
    idle_at: u64,
    allowance: Allowance,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Resync {
    #[default]
    Needless,
    Needed,
    Asked,
}

impl Outbox {
    pub fn acts(&self) -> impl Iterator<Item = &OutgoingAct> {
        [&self.unseen, &self.unsettled, &self.waiting].into_iter().flatten()
    }

    /// Takes out what may go at `now`. `confirmed` is the picture that its edits follow.
    pub fn flush(&mut self, confirmed: &Workspace, now: u64, closing: bool) -> Flushed {
        let mut out = Flushed::default();
        let is_stale = self.resync != Resync::Needless;
        // Strokes past the budget are queued, so an update without them says nothing of their fate.
        if std::mem::take(&mut self.may_be_refused) && self.spent <= PIXELS_A_SECOND {
            self.unseen.iter_mut().for_each(|act| _ = act.missed_at.get_or_insert(now));
        }
        while !is_stale && self.unseen.first().is_some_and(|act| given_up_at(act) <= now) {
            self.unseen.remove(0);
            out.changed = true;
        }

        let left = self.allowance.left(now);
        let asks = !closing && left > 0 && self.wants_resync() && now >= self.resync_at;
        let room = match closing {
            true => usize::MAX,
            false if now < self.quiet_until() => 0,
            false => left - usize::from(asks),
        };
        let is_crowded = match self.settled {
            Some(_) => closing && self.unsettled.len() + self.waiting.len() > MAX_WAITING,
            None => room > 0 && (closing || self.waiting.len() > room),
        };
        if is_crowded && self.waiting.len() > 1 {
            let mut before = confirmed.clone();
            self.unseen.iter().chain(&self.unsettled).for_each(|act| act.replay(&mut before));
            self.waiting = merged(std::mem::take(&mut self.waiting), before, !closing);
            out.changed = true;
        }

        let (mut batched, mut is_blocked) = (0, false);
        while out.acts.len() < room && !is_blocked {
            let next = match self.settled {
                _ if !closing && self.awaits_name() => None,
                Some(settled) => self.next_numbered(settled, &mut batched, now, closing),
                None => self.next_plain(confirmed.size, now, closing),
            };
            is_blocked = next.is_none();
            out.acts.extend(next);
        }
        let is_spare = is_blocked && !closing && self.allowance.is_plentiful(now);
        out.acts.extend(self.sound.take().filter(|_| is_spare).map(|act| act.wire));
        if asks {
            let params = if self.refuses_patches { "{}" } else { r#"{"patches":1}"# };
            out.acts.push(OutgoingAct::new(None, "canvasResync", params, 0).wire);
            (self.has_opted_in, self.resync_at) = (true, now + RETRY_TIME);
            self.resync = if is_stale { Resync::Asked } else { Resync::Needless };
        }
        out.acts.iter().for_each(|_| self.allowance.spend(now));

        let ready = self.allowance.next_at().max(self.quiet_until());
        let times = [
            (!is_blocked && !self.waiting.is_empty()).then_some(ready),
            (!self.unsettled.is_empty()).then_some(ready.max(self.resend_at)),
            self.wants_resync().then_some(ready.max(self.resync_at)),
            self.unseen.first().filter(|_| !is_stale).map(given_up_at),
        ];
        out.wait = times.iter().flatten().min().map(|at| at.saturating_sub(now).max(1) as u32);
        out.waiting = self.waiting.len();
        out.unconfirmed = self.unseen.len() + self.unsettled.len();
        out
    }

    /// Whether it has asked for a layer whose id is only a guess.
    pub fn awaits_name(&self) -> bool {
        self.unseen.iter().any(OutgoingAct::makes_layer)
    }

    fn wants_resync(&self) -> bool {
        let is_settled = self.has_opted_in || self.refuses_patches || self.settled.is_some();
        self.resync != Resync::Needless || !is_settled
    }

    /// Nothing follows a `canvasResync` until it is answered or due again: tgui could merge the next
    /// update over the answer.
    fn quiet_until(&self) -> u64 {
        if self.resync == Resync::Asked { self.resync_at } else { 0 }
    }

    fn next_plain(&mut self, size: Size, now: u64, closing: bool) -> Option<String> {
        match self.waiting.first()?.transaction() {
            Some(transaction) => {
                if self.unseen.is_empty() && now >= self.idle_at {
                    self.spent = 0;
                }
                let cost = transaction.cost(size).max(self.waiting[0].done);
                (self.spent, self.idle_at) = (self.spent.saturating_add(cost), now + BURST_TIME);
            }
            // Strokes past the budget are queued, and the DM server ignores all else meanwhile.
            None if !closing && self.spent > PIXELS_A_SECOND && !self.unseen.is_empty() => {
                return None;
            }
            None => {}
        }
        let act = self.waiting.remove(0);
        let wire = act.wire.clone();
        if act.edit.is_some() && !act.is_brush() {
            self.unseen.push(OutgoingAct { sent_at: now, ..act });
        }
        Some(wire)
    }

    /// `batched` counts the unsettled acts that this flush has sent.
    fn next_numbered(
        &mut self,
        settled: u32,
        batched: &mut usize,
        now: u64,
        closing: bool,
    ) -> Option<String> {
        if *batched > 0 && !closing {
            return None;
        }
        let mut acts = self.unsettled[*batched..].iter().chain(&self.waiting).peekable();
        // An act that is no edit goes alone.
        let (action, most) =
            if acts.peek()?.edit.is_some() { ("edits", MAX_WAITING) } else { ("numbered", 1) };
        let (mut edits, mut count) = (String::new(), 0);
        for act in acts {
            if count == most || (count > 0 && act.edit.is_none()) || edits.len() > BATCH_BYTES {
                break;
            }
            push_item(&mut edits, &act.wire);
            count += 1;
        }
        let new = (*batched + count).saturating_sub(self.unsettled.len());
        if new == 0 && !closing && now < self.resend_at {
            return None;
        }
        (0..new).for_each(|_| self.unsettled.push(self.waiting.remove(0)));
        let (editor, first) = (self.editor, settled + 1 + *batched as u32);
        (*batched, self.resend_at) = (*batched + count, now + RETRY_TIME);
        Some(format!(r#"["{action}",{{"editor":{editor},"first":{first},"edits":[{edits}]}}]"#))
    }
}
