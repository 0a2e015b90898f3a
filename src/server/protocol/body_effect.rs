//! What the server asks the host to do about hair and markings.
//!
//! The server decides what is drawn, saved and applied. The host keeps the bodies, draws every
//! picture of them, and adds those pictures to a window's data itself. The server sees no picture.

use serde::Serialize;

use super::{Ckey, EditorKind, Handle, ObjectId, SlotNumber};
use crate::drawing::{Dir, Package};

/// A tgui interface, by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Interface {
    CustomHairEditor,
    CustomFacialHairEditor,
    CustomMarkingsEditor,
    CustomSpriteMirror,
}

/// Which of a window's pictures to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum PreviewKind {
    /// An editor's `previews`, and its `glows`.
    Preview,
    /// An editor's `candidate.previews`.
    Candidate,
    /// A mirror's `after`, and its `before`, which is drawn without the packages.
    Mirror,
}

/// Something for the game to do, in order. A `dir` is BYOND's, as text.
///
/// `may_glow` is whether the character, or in the salon the recipient, allows glowing paint.
/// Packages keep their glow either way. If it is false, the game leaves the glow off the body.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "snake_case", tag = "type")]
pub enum BodyEffect {
    /// `packages` holds all of a slot's drawings, with no base looks. It is empty if the sidecar was
    /// `unreadable`, though the character may have drawings.
    SlotLoaded { ckey: Ckey, slot: SlotNumber, packages: Vec<Package>, unreadable: bool },
    /// `packages` has been saved. Give it to that slot's character, base looks included, and save
    /// the preferences. The player may have left by now, or have another slot selected.
    Publish { ckey: Ckey, slot: SlotNumber, packages: Vec<Package> },
    /// Answers `SaveDrafts`. Unless `saved`, do not change the character. The player knows why.
    DraftsSaved { ckey: Ckey, saved: bool },

    /// Build an editor's dummy, draw its guides and other static pictures, and answer with
    /// `Dressed`. The dummy copies `body`, or with null the character that `ckey` has selected. It
    /// wears the base looks in `looks`. The canvas is `width` by `height`. The first time, `width`
    /// is null and the body decides it. After that it stays, whatever becomes of the body.
    Dress {
        ckey: Ckey,
        handle: Handle,
        target: EditorKind,
        body: Option<ObjectId>,
        looks: Vec<Package>,
        width: Option<usize>,
        height: usize,
        regions: bool,
        hide_parts: bool,
        hide_underwear: bool,
        show_gradient: bool,
        may_glow: bool,
    },
    /// Draw all four views of a body wearing `packages`, and show them in the window.
    /// Draw the editor's dummy, or for a mirror a copy of `body`. `hat` is the key of a hat to
    /// wear, and `glows` asks for the glow pictures too.
    Draw {
        handle: Handle,
        shot: PreviewKind,
        body: Option<ObjectId>,
        packages: Vec<Package>,
        hat: Option<String>,
        glows: bool,
        may_glow: bool,
    },
    /// Answer with `GuideRead`. `x` and `y` count from 0 at the canvas's top left.
    ReadGuide { handle: Handle, dir: Dir, x: usize, y: usize },
    /// Answer with `BaseRead`.
    ReadBase { handle: Handle, dir: Dir },
    /// Open a window, or bring it forward. An `Update` with static data follows. After a `Close`,
    /// the same handle may be dressed and opened again. `title` is not HTML.
    OpenWindow { ckey: Ckey, handle: Handle, interface: Interface, title: String },
    /// Ask a player to choose, for at most `deciseconds`, and answer with `Answered`. The text is
    /// not HTML.
    Ask { ckey: Ckey, handle: Handle, question: String, choices: Vec<String>, deciseconds: u32 },

    /// Answer with `Inspected`, even if a body is gone.
    Inspect { handle: Handle, target: EditorKind, artist: ObjectId, recipient: ObjectId },
    /// The artist is drawing. At the recipient, keep a tattoo's ambience going, and play the work's
    /// sound if `sound`.
    Working { artist: ObjectId, recipient: ObjectId, target: EditorKind, sound: bool },
    /// Start the artist's timed action on the recipient, with the work's sounds, and answer with
    /// `TouchesEnded`. The game scales the time by the artist's action speed.
    StartTouches {
        handle: Handle,
        target: EditorKind,
        artist: ObjectId,
        recipient: ObjectId,
        deciseconds: u32,
    },
    /// Put `packages` on a body and its DNA, with one redraw. With `award_with`, give both that
    /// artist and the recipient their achievement. `restores` marks an earlier look being put back,
    /// which cuts no hair.
    Apply {
        body: ObjectId,
        packages: Vec<Package>,
        award_with: Option<ObjectId>,
        may_glow: bool,
        restores: bool,
    },
}
