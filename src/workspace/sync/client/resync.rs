//! When to send `canvasResync`, which asks for the whole canvas and also opts in to patches.

use std::time::Duration;

use serde_json::value::RawValue;

use super::act::WireAct;
use crate::workspace::sync::limits::RETRY_TIME;

#[derive(Debug, Default)]
pub(super) struct Resync {
    pub refuses_patches: bool,
    /// Whether an update was missed, and no whole canvas has come since.
    pub is_stale: bool,
    /// Whether the canvas has been asked for since it went stale.
    awaits_answer: bool,
    has_opted_in: bool,
    /// When the act may next be sent.
    ready_at: Duration,
}

impl Resync {
    pub fn mark_current(&mut self) {
        self.is_stale = false;
        self.awaits_answer = false;
    }

    /// When to send the act, if there is a reason to.
    pub fn due_at(&self, has_patches: bool) -> Option<Duration> {
        let must_opt_in = !(has_patches || self.has_opted_in || self.refuses_patches);
        (self.is_stale || must_opt_in).then_some(self.ready_at)
    }

    /// Until when no other act may go. tgui could merge that act's update over the awaited canvas.
    pub fn quiet_until(&self) -> Duration {
        if self.awaits_answer { self.ready_at } else { Duration::ZERO }
    }

    /// The act, which is taken as sent.
    pub fn ask(&mut self, now: Duration) -> WireAct {
        self.has_opted_in = true;
        self.awaits_answer = self.is_stale;
        self.ready_at = now + RETRY_TIME;
        let params = if self.refuses_patches { "{}" } else { r#"{"patches":1}"# };
        ("canvasResync".into(), RawValue::from_string(params.into()).expect("both are JSON"))
    }
}
