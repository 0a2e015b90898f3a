//! Limits on costly work. Dressing or drawing a dummy takes the game tens of milliseconds.

use std::time::Duration;

use foldhash::HashMap;

use crate::rate::RateLimiter;
use crate::server::protocol::{Ckey, Handle};
use crate::server::shared::FairQueue;

/// The least time between two of a player's costly requests.
const SPACING: Duration = Duration::from_millis(500);
/// A player may make `BURST` costly requests in a row, and earns one back every `REFILL`.
const BURST: u32 = 4;
const REFILL: Duration = Duration::from_millis(1500);
/// The milliseconds in each second by which everyone's pictures may overrun the game's ticks.
const OVERRUN_SHARE: f32 = 150.0;
/// The most milliseconds charged for one overrun, so that a stall cannot stop pictures for long.
const LONGEST_OVERRUN: f32 = 1000.0;

/// One player's limits, over all their editors. Reconnecting does not reset them.
#[derive(Clone, Copy, Default)]
pub(super) struct PlayerPace {
    pub hairstyle: RateLimiter,
    pub import: RateLimiter,
    pub export: RateLimiter,
    spacing: RateLimiter,
    allowance: RateLimiter,
}

/// Each player's limits, and the turns in which editors ask for pictures.
///
/// One call to the server asks for only one editor's pictures, so that the game can stop between
/// any two editors when its tick runs out.
#[derive(Default)]
pub(super) struct Pace {
    players: HashMap<Ckey, PlayerPace>,
    /// The editors whose pictures are due, but must wait for a turn.
    pub queue: FairQueue<Handle>,
    /// The editor that this call asks for pictures for.
    pub turn: Option<Handle>,
}

impl Pace {
    pub fn player(&self, ckey: &Ckey) -> PlayerPace {
        self.players.get(ckey).copied().unwrap_or_default()
    }

    pub fn player_mut(&mut self, ckey: &Ckey) -> &mut PlayerPace {
        self.players.entry(ckey.clone()).or_insert_with(|| {
            let allowance = RateLimiter::with_burst(REFILL * (BURST - 1));
            PlayerPace { allowance, ..PlayerPace::default() }
        })
    }

    /// When the player may next make a costly request.
    pub fn ready_at(&self, ckey: &Ckey) -> Duration {
        let player = self.player(ckey);
        player.spacing.ready_at().max(player.allowance.ready_at())
    }

    /// Charges the player for a costly request if they may make one, and returns whether they may.
    pub fn try_spend(&mut self, ckey: &Ckey, now: Duration) -> bool {
        let is_ready = self.ready_at(ckey) <= now;
        if is_ready {
            let player = self.player_mut(ckey);
            player.spacing.spend(SPACING, now);
            player.allowance.spend(REFILL, now);
        }
        is_ready
    }

    /// Whether this call may ask for an editor's pictures. If not, the editor joins the queue.
    pub fn take_turn(&mut self, handle: Handle, now: Duration) -> bool {
        if self.turn.is_none() && self.queue.is_clear(now) {
            self.turn = Some(handle);
        } else if self.turn != Some(handle) && !self.queue.contains(&handle) {
            self.queue.join(handle);
        }
        self.turn == Some(handle)
    }

    /// Takes a turn and charges the player for a costly request, or does neither.
    pub fn take_costly_turn(&mut self, ckey: &Ckey, handle: Handle, now: Duration) -> bool {
        self.ready_at(ckey) <= now && self.take_turn(handle, now) && self.try_spend(ckey, now)
    }

    /// Gives this call's turn to the editor at the front of the queue, if it may start.
    pub fn start_next_turn(&mut self, now: Duration) -> Option<Handle> {
        if self.turn.is_some() {
            return None;
        }
        self.turn = self.queue.next(now);
        self.turn
    }

    pub fn charge_overrun(&mut self, milliseconds: f32, now: Duration) {
        let seconds = milliseconds.clamp(0.0, LONGEST_OVERRUN) / OVERRUN_SHARE;
        self.queue.spend(Duration::try_from_secs_f32(seconds).unwrap_or_default(), now);
    }
}
