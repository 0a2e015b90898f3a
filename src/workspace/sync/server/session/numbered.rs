//! The acts that a window numbers and sends until they are settled. Each is taken once, in order.

use std::time::Duration;

use super::{MAX_WAITING, Session};
use crate::json::Value;
use crate::workspace::Edit;
use crate::workspace::sync::{Budget, Editable};

impl<OtherAct, Content: Editable> Session<OtherAct, Content> {
    /// Call this on every act before [`Self::handle`]. It gives the act inside a `numbered` one whose
    /// turn it is, and otherwise the act itself. Each carries one, so BYOND's limits still pace them.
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
            (self.received, self.owes_update) = (self.received + 1, true);
            return (action, params);
        }
        (action, params)
    }

    /// Takes the act `edits`. One that finds the queue full is not lost: it stays unsettled.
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

    /// Reads `{editor, first, edits}`, and gives how many of those have been taken already. A window
    /// resends from its oldest unsettled act, so `first` shows which refusals it has seen. A batch
    /// that is malformed, or follows one that was lost, is left for the window to send again.
    fn read_batch<'a>(&mut self, batch: &'a Value<'a>) -> Option<(usize, &'a [Value<'a>])> {
        let (first, acts) = (batch.read::<u32>("first").ok()?, batch.read::<&[_]>("edits").ok()?);
        let taken = (self.received + 1).checked_sub(first)?;
        if acts.len() > MAX_WAITING || batch.read::<u32>("editor").is_ok_and(|id| id != self.id) {
            return None;
        }
        self.refused.retain(|refusal| refusal.edit >= first);
        Some((taken as usize, acts))
    }
}
