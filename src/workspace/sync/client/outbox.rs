//! The acts that a window has yet to send, or to hear back about.

use std::mem;
use std::time::Duration;

use serde::Serialize;
use serde_json::value::RawValue;

use super::act::{OutgoingAct, WireAct, to_params};
use super::allowance::{Allowance, BURST_TIME};
use super::merge::merged;
use super::resync::Resync;
use crate::workspace::sync::limits::{MAX_WAITING, PIXELS_A_SECOND, RETRY_TIME};
use crate::workspace::{Size, Workspace};

/// An unnumbered edit that no update has shown after this long was lost.
const LOST_AFTER: Duration = Duration::from_secs(5);
/// The DM server answers a refused edit with an update that lacks it. But an update that left
/// before the edit arrived lacks it too, so the edit stays this much longer in case its answer is
/// on the way.
const ANSWER_TIME: Duration = Duration::from_secs(1);
/// A batch takes no more edits once it is this long. BYOND carries a message of 128 KiB.
const BATCH_BYTES: usize = 32 * 1024;

/// The acts to send now, and when to flush again.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Flushed {
    /// To pass to tgui's `act`, in order.
    #[cfg_attr(
        feature = "typescript",
        ts(type = "[action: string, params: Record<string, unknown>][]")
    )]
    pub acts: Vec<WireAct>,
    /// How many acts are still held back.
    pub waiting: usize,
    /// How many acts were sent, and have not shown in an update yet.
    pub unconfirmed: usize,
    /// The milliseconds until there may be more to send, unless something else happens first.
    pub wait: Option<u32>,
    /// Whether the window's pixels or history have changed.
    pub changed: bool,
}

/// A window's acts, in the order that they were made: `unnumbered`, `unacknowledged`, `waiting`.
#[derive(Debug, Default)]
pub(super) struct Outbox {
    /// Edits that were sent in the DM protocol, and that no update has shown yet.
    pub unnumbered: Vec<OutgoingAct>,
    /// Acts that were sent with numbers, in the patch protocol.
    pub unacknowledged: Vec<OutgoingAct>,
    pub waiting: Vec<OutgoingAct>,
    /// The number of the last act that the server has acknowledged. `None` until it sends patches.
    pub acknowledged: Option<u32>,
    /// The id of the editor that batches are for. tgui may give the window to another editor while
    /// a batch is on its way.
    pub editor: u32,
    /// An act that only makes a sound, so it has no place in the order and may be left out.
    pub sound: Option<OutgoingAct>,
    pub resync: Resync,
    /// Whether an update has come since the last flush that no edit of this window explains.
    pub may_be_refused: bool,
    /// When the unacknowledged acts are next sent again.
    resend_at: Duration,
    /// The pixels that unnumbered transactions have cost since the server was last sure to be idle.
    pixels_sent: usize,
    /// When the server's budget will have forgotten those pixels.
    idle_at: Duration,
    allowance: Allowance,
}

/// The parameters of `edits` and `numbered`. `first` is the number of the first act.
#[derive(Serialize)]
struct Batch<'a> {
    editor: u32,
    first: u32,
    edits: Vec<(&'a str, &'a RawValue)>,
}

/// When an unnumbered edit that no update has shown is taken off the window's canvas.
fn given_up_at(act: &OutgoingAct) -> Duration {
    let lost_at = act.sent_at + LOST_AFTER;
    act.missed_at.map_or(lost_at, |missed_at| lost_at.min(missed_at + ANSWER_TIME))
}

impl Outbox {
    pub fn acts(&self) -> impl Iterator<Item = &OutgoingAct> {
        self.unnumbered.iter().chain(&self.unacknowledged).chain(&self.waiting)
    }

    /// Whether the window has asked for a new layer whose id is only a guess.
    pub fn awaits_name(&self) -> bool {
        self.unnumbered.iter().any(OutgoingAct::makes_layer)
    }

    /// Takes out the acts that may go at `now`. The outbox's edits follow `confirmed`.
    pub fn flush(&mut self, confirmed: &Workspace, now: Duration, closing: bool) -> Flushed {
        let has_given_up = self.give_up_lost_edits(now);

        let left = self.allowance.left(now);
        let asks_resync = !closing && left > 0 && self.resync_at().is_some_and(|at| at <= now);
        let room = if closing {
            usize::MAX
        } else if now < self.resync.quiet_until() {
            0
        } else {
            left - usize::from(asks_resync)
        };
        let has_merged = self.merge_if_crowded(confirmed, room, closing);

        let mut acts = Vec::new();
        let mut batched = 0;
        let mut is_blocked = false;
        while acts.len() < room && !is_blocked {
            let next = match self.acknowledged {
                _ if !closing && self.awaits_name() => None,
                Some(acknowledged) => self.next_batch(acknowledged, &mut batched, now, closing),
                None => self.next_unnumbered(confirmed.size, now, closing),
            };
            is_blocked = next.is_none();
            acts.extend(next);
        }
        let has_spare_room = is_blocked && !closing && self.allowance.is_plentiful(now);
        acts.extend(self.sound.take().filter(|_| has_spare_room).map(|act| act.to_wire()));
        if asks_resync {
            acts.push(self.resync.ask(now));
        }
        for _ in &acts {
            self.allowance.spend(now);
        }

        let milliseconds_until = |at: Duration| at.saturating_sub(now).as_millis().max(1) as u32;
        Flushed {
            acts,
            waiting: self.waiting.len(),
            unconfirmed: self.unnumbered.len() + self.unacknowledged.len(),
            wait: self.next_flush_at(is_blocked).map(milliseconds_until),
            changed: has_given_up || has_merged,
        }
    }

    /// Drops the unnumbered edits that were refused or lost. Returns whether there were any.
    fn give_up_lost_edits(&mut self, now: Duration) -> bool {
        // Strokes past the budget are queued, so an update without them says nothing of their fate.
        if mem::take(&mut self.may_be_refused) && self.pixels_sent <= PIXELS_A_SECOND {
            for act in &mut self.unnumbered {
                act.missed_at.get_or_insert(now);
            }
        }
        let is_lost = |act: &&OutgoingAct| !self.resync.is_stale && given_up_at(act) <= now;
        let lost = self.unnumbered.iter().take_while(is_lost).count();
        self.unnumbered.drain(..lost);
        lost > 0
    }

    /// Merges the waiting acts if they do not fit in `room` acts. Returns whether it did.
    fn merge_if_crowded(&mut self, confirmed: &Workspace, room: usize, closing: bool) -> bool {
        let is_crowded = match self.acknowledged {
            Some(_) => closing && self.unacknowledged.len() + self.waiting.len() > MAX_WAITING,
            None => room > 0 && (closing || self.waiting.len() > room),
        };
        if !is_crowded || self.waiting.len() < 2 {
            return false;
        }
        let mut before = confirmed.clone();
        for act in self.unnumbered.iter().chain(&self.unacknowledged) {
            act.replay(&mut before);
        }
        self.waiting = merged(mem::take(&mut self.waiting), before, !closing);
        true
    }

    fn resync_at(&self) -> Option<Duration> {
        self.resync.due_at(self.acknowledged.is_some())
    }

    /// When to flush next. If `is_blocked`, time alone will not free the waiting acts.
    fn next_flush_at(&self, is_blocked: bool) -> Option<Duration> {
        let ready_at = self.allowance.ready_at().max(self.resync.quiet_until());
        let times = [
            (!is_blocked && !self.waiting.is_empty()).then_some(ready_at),
            (!self.unacknowledged.is_empty()).then_some(ready_at.max(self.resend_at)),
            self.resync_at().map(|at| at.max(ready_at)),
            self.unnumbered.first().filter(|_| !self.resync.is_stale).map(given_up_at),
        ];
        times.into_iter().flatten().min()
    }

    /// Sends the next waiting act in the DM protocol, unless it must wait for an update.
    fn next_unnumbered(&mut self, size: Size, now: Duration, closing: bool) -> Option<WireAct> {
        let next = self.waiting.first()?;
        if let Some(transaction) = next.transaction() {
            if self.unnumbered.is_empty() && now >= self.idle_at {
                self.pixels_sent = 0;
            }
            let cost = transaction.cost(size).max(next.changed);
            self.pixels_sent = self.pixels_sent.saturating_add(cost);
            self.idle_at = now + BURST_TIME;
        } else if !closing && self.pixels_sent > PIXELS_A_SECOND && !self.unnumbered.is_empty() {
            // The DM server queues strokes past the budget, and ignores every other act meanwhile.
            return None;
        }
        let act = self.waiting.remove(0);
        let wire = act.to_wire();
        if act.edit.is_some() && !act.is_brush() {
            self.unnumbered.push(OutgoingAct { sent_at: now, ..act });
        }
        Some(wire)
    }

    /// Sends the next batch of numbered acts, if it has a new act or is due to be sent again.
    /// `batched` counts the unacknowledged acts that this flush has sent.
    fn next_batch(
        &mut self,
        acknowledged: u32,
        batched: &mut usize,
        now: Duration,
        closing: bool,
    ) -> Option<WireAct> {
        if *batched > 0 && !closing {
            return None;
        }
        let mut acts = self.unacknowledged[*batched..].iter().chain(&self.waiting).peekable();
        // An act that is not an edit goes alone.
        let (action, count) = if acts.peek()?.edit.is_some() {
            ("edits", batch_length(acts))
        } else {
            ("numbered", 1)
        };
        let batch = *batched..*batched + count;
        let new = batch.end.saturating_sub(self.unacknowledged.len());
        if new == 0 && !closing && now < self.resend_at {
            return None;
        }
        self.unacknowledged.extend(self.waiting.drain(..new));
        self.resend_at = now + RETRY_TIME;
        *batched = batch.end;

        let first = acknowledged + 1 + batch.start as u32;
        let acts = self.unacknowledged[batch].iter();
        let edits = acts.map(|act| (&*act.action, &*act.params)).collect();
        Some((action.into(), to_params(&Batch { editor: self.editor, first, edits })))
    }
}

/// How many of the edits at the start of `acts` fit in one batch.
fn batch_length<'a>(acts: impl Iterator<Item = &'a OutgoingAct>) -> usize {
    let mut bytes = 0;
    let mut length = 0;
    for act in acts.take(MAX_WAITING) {
        if act.edit.is_none() || bytes > BATCH_BYTES {
            break;
        }
        bytes += act.action.len() + act.params.get().len() + r#"["",],"#.len();
        length += 1;
    }
    length
}
