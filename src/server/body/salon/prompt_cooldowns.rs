//! How often an artist may ask for someone's attention.

use std::time::Duration;

use foldhash::HashMap;

use super::agreement::SalonAgreement;
use crate::rate::RateLimiter;
use crate::server::protocol::Ckey;

const COOLDOWN: Duration = Duration::from_secs(10);

/// The cooldowns that are running, by artist and recipient.
#[derive(Default)]
pub(super) struct PromptCooldowns(HashMap<[Ckey; 2], RateLimiter>);

impl PromptCooldowns {
    /// Starts a pair's cooldown unless it is running, and returns whether it did.
    pub fn try_start(&mut self, agreement: &SalonAgreement, now: Duration) -> bool {
        self.0.retain(|_, cooldown| !cooldown.is_ready(now));
        let pair = [agreement.artist.ckey.clone(), agreement.recipient.ckey.clone()];
        self.0.entry(pair).or_default().try_spend(COOLDOWN, now)
    }
}
