//! An editor's dialogs, of which one is open at a time.

use super::Context;
use crate::drawing::Rgb;
use crate::server::protocol::{Ckey, Effect, Handle};

/// The dialog that an editor is waiting on, if any: the handle that the host will answer with, and
/// what the answer is for.
pub(in crate::server) struct OpenDialog<Purpose>(Option<(Handle, Purpose)>);

impl<Purpose> Default for OpenDialog<Purpose> {
    fn default() -> Self {
        Self(None)
    }
}

impl<Purpose> OpenDialog<Purpose> {
    /// Unless a dialog is open already, calls `ask` to open one. `ask` returns the dialog's handle.
    pub fn open(&mut self, purpose: Purpose, ask: impl FnOnce() -> Handle) {
        self.0.get_or_insert_with(|| (ask(), purpose));
    }

    /// Opens the colour dialog under `handle`, unless a dialog is open already.
    pub fn ask_color(
        &mut self,
        cx: &mut Context,
        ckey: &Ckey,
        handle: Handle,
        purpose: Purpose,
        initial: Rgb,
    ) {
        self.open(purpose, || {
            cx.emit(Effect::AskColor { ckey: ckey.clone(), handle, initial: initial.into() });
            handle
        });
    }

    pub fn has_handle(&self, handle: Handle) -> bool {
        self.0.as_ref().is_some_and(|(open, _)| *open == handle)
    }

    /// Stops waiting, and returns what the dialog was for.
    pub fn close(&mut self) -> Option<Purpose> {
        self.0.take().map(|(_, purpose)| purpose)
    }
}
