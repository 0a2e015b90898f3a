//! What the host tells the server about hair and markings.

use serde::Deserialize;

use super::{
    BaseImage, Character, Ckey, DummyFacts, EditorKind, Handle, ObjectId, Params, SalonFacts,
    SlotNumber,
};
use crate::drawing::{Rgb, Swatches, Zone};

/// Something that happened in the game. `action` and `params` are a window's act, and untrusted.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BodyEvent<'a> {
    /// An account's preferences loaded a character slot, from 1. `SlotLoaded` is in the same reply
    /// if the account's sidecar has been read, and follows if not. Drafts of another slot are saved
    /// to that slot, and close.
    ///
    /// `temporary` marks a guest, or preferences that an import has made stale. Until an event
    /// clears it, the account's files are left alone and its saves are kept in memory.
    SlotSelected {
        ckey: Ckey,
        slot: SlotNumber,
        #[serde(default)]
        temporary: bool,
    },
    /// A character slot was deleted, and its drawings and drafts go with it.
    SlotDeleted { ckey: Ckey, slot: SlotNumber },
    /// An account's preferences were replaced by an import, so all its drawings go.
    PreferencesImported { ckey: Ckey },
    /// Character setup is closing, or about to change the character. Its editors save and close,
    /// and `DraftsSaved` follows.
    SaveDrafts { ckey: Ckey },
    /// Character setup asked for an editor. `zone` is given for markings, and only for them.
    SetupOpened {
        ckey: Ckey,
        target: EditorKind,
        zone: Option<Zone>,
        character: Character,
        swatches: Swatches,
    },

    /// An act of an editor or a mirror.
    BodyAct {
        ckey: Ckey,
        handle: Handle,
        action: String,
        #[serde(skip)]
        params: Params<'a>,
    },
    /// Answers `Dress`. `figure` is the dummy, or null if there is no body to dress.
    Dressed { handle: Handle, figure: Option<DummyFacts> },
    /// Answers `ReadGuide`; `color` is null where the guide is clear.
    GuideRead { handle: Handle, color: Option<Rgb> },
    /// Answers `ReadBase`; `image` is null if it could not be drawn.
    BaseRead { handle: Handle, image: Option<BaseImage> },
    /// A picture took the game this far past the end of its tick. Send this before that picture's
    /// answer. Other editors' pictures then wait until the time is earned back.
    Overran { milliseconds: f32 },
    /// Answers `Ask` with one of its choices, or null if it was closed or ran out.
    Answered { ckey: Ckey, handle: Handle, choice: Option<String> },

    /// An artist used scissors or a tattoo machine on someone, or on themselves.
    SalonStarted { target: EditorKind, scene: SalonFacts },
    /// An artist in the body `artist` used a tool in hand, to take up a draft again.
    SalonResumed { ckey: Ckey, artist: ObjectId, tattoo: bool },
    /// Answers `Inspect`. Also sent unasked, while a session has a window open, when the recipient's
    /// look or clothes change or the artist gains or loses a mirror. `redress` is set if the
    /// pictures of the recipient are out of date.
    Inspected { handle: Handle, scene: SalonFacts, redress: bool },
    /// The timed action of `StartTouches` ended, however long it took.
    TouchesEnded { handle: Handle, completed: bool },
    /// A body that `Apply` had changed was deleted, and its previous looks with it.
    BodyDeleted { body: ObjectId },
}
