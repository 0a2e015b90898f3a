//! The pace of the pictures that cost the game tens of milliseconds: each player's, and everyone's.

use std::time::Duration;

use super::BodyServer;
use crate::server::protocol::{Ckey, Handle};

/// The least time between two pieces of a player's costly work.
pub(super) const SPACING: Duration = Duration::from_millis(500);
/// Each comes back after this long, and a player has `BURST` of them.
const REFILL: Duration = Duration::from_millis(1500);
const BURST: u32 = 4;
/// The milliseconds in each second by which everyone's pictures may overrun the game's ticks.
const OVERRUN_SHARE: f32 = 150.0;
/// A longer overrun is charged as this many, so that one stall cannot stop all pictures for long.
const LONGEST_OVERRUN: f32 = 1000.0;

/// One player's, over all their editors.
#[derive(Default)]
pub(super) struct Pace {
    next: Duration,
    refilled: Duration,
}

impl BodyServer {
    pub(super) fn pace_ready(&self, ckey: &Ckey) -> Duration {
        let ready = |Pace { next, refilled }: &Pace| {
            refilled.saturating_sub(REFILL * (BURST - 1)).max(*next)
        };
        self.accounts.get(ckey).map_or(Duration::ZERO, |account| ready(&account.pace))
    }

    /// Takes one of the player's pieces of costly work, if they have one.
    pub(super) fn take_pace(&mut self, ckey: &Ckey) -> bool {
        let (now, is_ready) = (self.cx.now.game, self.pace_ready(ckey) <= self.cx.now.game);
        if is_ready {
            let pace = &mut self.account(ckey).pace;
            *pace = Pace { next: now + SPACING, refilled: pace.refilled.max(now) + REFILL };
        }
        is_ready
    }

    /// Whether this call may ask for an editor's pictures. If not, the editor waits in line. A call
    /// asks for one editor's, so that the game can stop between any two when its tick runs out.
    pub(super) fn take_turn(&mut self, handle: Handle) -> bool {
        if self.turn.is_none() && self.line.is_clear(self.cx.now.game) {
            self.turn = Some(handle);
        } else if self.turn != Some(handle) && !self.line.contains(&handle) {
            self.line.join(handle);
        }
        self.turn == Some(handle)
    }

    /// Takes both, or neither.
    pub(super) fn take_paced_turn(&mut self, ckey: &Ckey, handle: Handle) -> bool {
        self.pace_ready(ckey) <= self.cx.now.game && self.take_turn(handle) && self.take_pace(ckey)
    }

    /// Asks for whatever the head of the line wants by now.
    pub(super) fn serve_line(&mut self) {
        if self.turn.is_none()
            && let Some(handle) = self.line.next(self.cx.now.game)
        {
            self.turn = Some(handle);
            self.dress_opening(handle);
            self.with_editor(handle, |_, _| {});
        }
    }

    pub(super) fn overran(&mut self, milliseconds: f32) {
        let seconds = milliseconds.clamp(0.0, LONGEST_OVERRUN) / OVERRUN_SHARE;
        self.line.spend(Duration::try_from_secs_f32(seconds).unwrap_or_default(), self.cx.now.game);
    }
}
