//! The game's limits on a player's topics, of which each act is one.

use std::time::Duration;

/// Each period's length in seconds, the acts that it takes, and its name.
const LIMITS: [(u64, u32, &str); 2] = [(60, 200, "minute"), (1, 10, "second")];

/// Each limit's current period, and the acts counted in it.
#[derive(Default)]
pub struct ActLimits([(u64, u32); 2]);

impl ActLimits {
    /// Counts an act, or says why it is dropped. As in the game, one that the second's limit drops
    /// has still counted towards the minute's.
    pub fn admit(&mut self, now: Duration) -> Result<(), String> {
        for ((period, count), (seconds, most, name)) in self.0.iter_mut().zip(LIMITS) {
            if *period != now.as_secs() / seconds {
                (*period, *count) = (now.as_secs() / seconds, 0);
            }
            *count += 1;
            if *count > most {
                return Err(format!("An act was dropped: the game takes only {most} a {name}."));
            }
        }
        Ok(())
    }
}
