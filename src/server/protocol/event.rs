//! What the host tells the server.

use serde::Deserialize;

use super::{BodyEvent, Ckey, GraffitiEvent, Handle, Window};
use crate::Result;
use crate::drawing::Swatches;
use crate::json::{self, Value};

/// Something that happened in the game. The events that concern both halves of the server are
/// listed here, and each half's own are in the last two variants.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event<'a> {
    /// A player joined. Graffiti ignores a player's other events until this one.
    Connected { ckey: Ckey },
    /// A player left, which ends their editors and their paint job.
    Disconnected { ckey: Ckey },
    /// A player closed a window.
    WindowClosed { ckey: Ckey, window: Window },
    /// Answers [`AskColor`](super::Effect::AskColor). `color` is null if the player cancelled.
    ColorChosen { ckey: Ckey, handle: Handle, color: Option<String> },
    /// Something other than the server's editors changed an account's swatches, such as a hair
    /// editor that is still in DM.
    SwatchesChanged { ckey: Ckey, swatches: Swatches },
    /// Answers [`AskFile`](super::Effect::AskFile). `path` is null if the player cancelled.
    /// The server reads no files, so the runtime reads this one into `text`.
    Uploaded {
        ckey: Ckey,
        path: Option<String>,
        #[serde(skip)]
        text: Option<Result<String>>,
    },

    #[serde(skip)]
    Graffiti(GraffitiEvent<'a>),
    #[serde(skip)]
    Body(BodyEvent<'a>),
}

/// The parameters of a window's act. They are untrusted, and stay unparsed until the editor that
/// knows the action reads them, so that a bad act is ignored instead of refusing the whole event.
#[derive(Clone, Copy, Debug)]
pub struct Params<'a>(pub &'a Value<'a>);

impl Default for Params<'_> {
    fn default() -> Self {
        Self(&Value::Null)
    }
}

impl<'a> Event<'a> {
    /// Reads an event from the wire.
    ///
    /// # Errors
    /// If no event has the message's `type`, or a field is missing or of the wrong kind.
    pub fn from_json(message: &'a Value<'a>) -> Result<Self> {
        let mut event = if let Some(event) = json::read_variant(message)? {
            Self::Graffiti(event)
        } else if let Some(event) = json::read_variant(message)? {
            Self::Body(event)
        } else {
            json::read_as(message)?
        };
        if let Some(params) = event.params_mut() {
            *params = message.get("params").map(Params).unwrap_or_default();
        }
        Ok(event)
    }

    fn params_mut(&mut self) -> Option<&mut Params<'a>> {
        match self {
            Self::Graffiti(
                GraffitiEvent::CanAct { params, .. }
                | GraffitiEvent::EditorAct { params, .. }
                | GraffitiEvent::ManagerAct { params, .. },
            )
            | Self::Body(BodyEvent::BodyAct { params, .. }) => Some(params),
            _ => None,
        }
    }
}

impl<'a> From<GraffitiEvent<'a>> for Event<'a> {
    fn from(event: GraffitiEvent<'a>) -> Self {
        Self::Graffiti(event)
    }
}

impl<'a> From<BodyEvent<'a>> for Event<'a> {
    fn from(event: BodyEvent<'a>) -> Self {
        Self::Body(event)
    }
}
