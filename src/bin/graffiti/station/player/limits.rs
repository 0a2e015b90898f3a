//! The game's limits on how many acts a player may send.
//!
//! The game counts acts in fixed periods, and starts again from zero as each one begins. That is
//! not the rule of the library's `RateLimiter`, which earns uses back gradually. The station copies
//! the game's rule so that a window which would lose acts there loses them here too.

use std::time::Duration;

/// Each limit's period in seconds, the acts that one period allows, and the period's name.
const LIMITS: [(u64, u32, &str); 2] = [(60, 200, "minute"), (1, 10, "second")];

/// For each limit, the number of the current period and the acts counted in it.
#[derive(Default)]
pub struct ActLimits([(u64, u32); 2]);

impl ActLimits {
    /// Counts an act, or says why it is dropped. As in the game, an act that the second's limit
    /// drops still counts towards the minute's.
    pub fn admit(&mut self, now: Duration) -> Result<(), String> {
        for ((period, count), (seconds, most, name)) in self.0.iter_mut().zip(LIMITS) {
            let current = now.as_secs() / seconds;
            *count = if *period == current { *count + 1 } else { 1 };
            *period = current;
            if *count > most {
                return Err(format!("An act was dropped: the game takes only {most} a {name}."));
            }
        }
        Ok(())
    }
}
