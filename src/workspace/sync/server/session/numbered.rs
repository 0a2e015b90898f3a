//! The patch protocol's numbered acts. A window sends each until it is acknowledged, and the
//! session takes each once, in order.

use std::time::Duration;

use super::{Budget, Editable, Session};
use crate::json::Value;
use crate::workspace::Edit;
use crate::workspace::sync::limits::MAX_WAITING;

impl<OtherAct, Content: Editable> Session<OtherAct, Content> {
    /// Unwraps a `numbered` act whose turn has come, and returns any other act as it is. Call this
    /// on every act before [`Self::handle`]. A `numbered` act holds just one act, so BYOND's limits
    /// on messages still pace those.
    pub fn open_numbered<'a>(
        &mut self,
        action: &'a str,
        params: &'a Value<'a>,
    ) -> (&'a str, &'a Value<'a>) {
        if action == "numbered"
            && self.queue.len() < MAX_WAITING
            && let Some((0, [act])) = self.read_batch(params)
            && let Some([Value::Text(action), params]) = act.as_list()
        {
            self.received += 1;
            self.owes_update = true;
            return (action, params);
        }
        (action, params)
    }

    /// Takes the act `edits`. An edit that finds the queue full is left to be sent again.
    pub(super) fn take_batch(&mut self, batch: &Value, budget: &mut Budget, now: Duration) {
        let Some((taken, edits)) = self.read_batch(batch) else { return };
        for act in edits.iter().skip(taken) {
            if self.queue.len() >= MAX_WAITING {
                break;
            }
            self.received += 1;
            self.take(Edit::from_pair(act), Some(self.received), budget, now);
        }
    }

    /// Reads `{editor, first, edits}`, and returns how many of the edits have been taken already,
    /// and the edits. A batch that is malformed, or that follows a lost batch, is left to be sent
    /// again.
    fn read_batch<'a>(&mut self, batch: &'a Value<'a>) -> Option<(usize, &'a [Value<'a>])> {
        let (first, acts) = (batch.read::<u32>("first").ok()?, batch.read::<&[_]>("edits").ok()?);
        let taken = (self.received + 1).checked_sub(first)?;
        if acts.len() > MAX_WAITING || batch.read::<u32>("editor").is_ok_and(|id| id != self.id) {
            return None;
        }
        // A batch starts at the oldest unacknowledged act, so earlier refusals have been seen.
        self.refused.retain(|refusal| refusal.edit >= first);
        Some((taken as usize, acts))
    }
}
