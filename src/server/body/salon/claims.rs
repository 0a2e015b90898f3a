//! How often an artist may ask for someone's attention.

use std::time::Duration;

use super::Problem;
use crate::server::protocol::Ckey;

const COOLDOWN: Duration = Duration::from_secs(10);

/// The artists and recipients who are in their cooldown, and when each pair's ends.
#[derive(Default)]
pub struct Claims(Vec<([Ckey; 2], Duration)>);

impl Claims {
    /// Claims `recipient` for a prompt or a mirror. `is_busy` is whether they have one open.
    pub fn claim(
        &mut self,
        artist: &Ckey,
        recipient: &Ckey,
        is_busy: bool,
        now: Duration,
    ) -> Result<(), Problem> {
        let pair = [artist.clone(), recipient.clone()];
        self.0.retain(|&(_, ends)| now < ends);
        if is_busy {
            return Err("They are already answering a request.".into());
        } else if self.0.iter().any(|(other, _)| *other == pair) {
            return Err("Wait a few seconds before you ask them again.".into());
        }
        self.0.push((pair, now + COOLDOWN));
        Ok(())
    }
}
