//! An editor's acts other than edits. Each keeps its place in the order of edits.

use super::copy::CopyRequest;
use super::palette::SwatchBlend;
use crate::Result;
use crate::drawing::{Dir, Rgb, Zone};
use crate::json::fields::{Field, fields, must_be};
use crate::json::{self, Value};
use crate::server::shared::SwatchAct;
use crate::workspace::Point;

/// Room for the JSON of a paste that gives every pixel of the widest canvas its own colour.
const MAX_PASTE_BYTES: usize = 32 << 10;
const COPY_TOO_LARGE: &str = "That copy does not fit this canvas.";
const COPY_FAILED: &str = "That copy could not be made. Select it and copy it again.";

/// What a player asked for, or the host's answer to that.
#[derive(Debug)]
pub(super) enum BodyAct {
    Palette(PaletteAct),
    Marking(Zone, MarkingAct),
    Transfer(TransferAct),
    SetHairStyle(String),
    PickHairColor,
    SetEmissive { dir: Dir, enabled: bool, layer: Option<String>, zone: Option<Zone> },
    SelectRegion(Zone),
    PreviewSelection(Option<FloatingPaste>),
    LightsOff(bool),
    TryOn(Option<String>),
    ToggleParts,
    ToggleUnderwear,
    ToggleGradient,
    CopyBase(CopyRequest),
    CopyFailed(&'static str),
    Save { closes: bool },
    Discard,
    Finish,
    CloseEditor,
    DiscardDraft,
    Answer(DialogPurpose, String),
}

#[derive(Debug)]
pub(super) enum PaletteAct {
    SelectSwatch(Rgb),
    Swatch(SwatchAct<Rgb>),
    SetBlend(SwatchBlend),
    PickTint,
    /// The eyedropper was used here.
    Sample(Dir, Point),
    /// The host found this colour of the guide under the eyedropper.
    Sampled(Rgb),
}

/// A change to a region's base markings. An index counts from 0.
#[derive(Debug)]
pub(super) enum MarkingAct {
    /// Adds the named marking, or with `None` the first that fits.
    Add(Option<String>),
    Set(usize, String),
    Remove(usize),
    PickColor(usize),
}

#[derive(Debug)]
pub(super) enum TransferAct {
    Import,
    Uploaded(Result<String>),
    Export,
    Restore,
    Confirm,
    Cancel,
    Dismiss,
}

/// What an editor's open dialog is for.
#[derive(Debug)]
pub(super) enum DialogPurpose {
    /// A colour in place of this swatch, or with `None` a new swatch.
    Swatch(Option<Rgb>),
    Tint,
    HairColor,
    /// The colour of the base marking with this name.
    MarkingColor(Zone, String),
    /// Whether to export the whole body or this region.
    Export(Zone),
    /// Whether to restore the whole body or this region.
    Restore(Zone),
}

impl BodyAct {
    /// `Ok(None)` if the action is unknown.
    pub fn read(action: &str, params: &Value) -> Result<Option<Self>> {
        let marking = |act| params.read("zone").map(|zone| Self::Marking(zone, act));
        Ok(Some(match action {
            "selectCustomColor" => {
                Self::Palette(PaletteAct::SelectSwatch(params.read::<&str>("color")?.parse()?))
            }
            "setColorMode" => Self::Palette(PaletteAct::SetBlend(params.read("mode")?)),
            "pickTint" => Self::Palette(PaletteAct::PickTint),
            "sampleGuide" => {
                let point = [params.read("x")?, params.read("y")?];
                Self::Palette(PaletteAct::Sample(params.read("dir")?, point))
            }
            "addBaseMarking" => marking(MarkingAct::Add(params.read_optional("name")?))?,
            "setBaseMarking" => {
                marking(MarkingAct::Set(read_index(params)?, params.read("name")?))?
            }
            "removeBaseMarking" => marking(MarkingAct::Remove(read_index(params)?))?,
            "pickBaseMarkingColor" => marking(MarkingAct::PickColor(read_index(params)?))?,
            "importStyle" => Self::Transfer(TransferAct::Import),
            "exportStyle" => Self::Transfer(TransferAct::Export),
            "restorePrevious" => Self::Transfer(TransferAct::Restore),
            "confirmCandidate" => Self::Transfer(TransferAct::Confirm),
            "cancelCandidate" => Self::Transfer(TransferAct::Cancel),
            "dismissTransfer" => Self::Transfer(TransferAct::Dismiss),
            "setHairStyle" => Self::SetHairStyle(params.read("style")?),
            "pickHairColor" => Self::PickHairColor,
            "setEmissive" => Self::SetEmissive {
                dir: params.read("dir")?,
                enabled: params.read("enabled")?,
                layer: params.read_optional("layer")?,
                zone: params.read("zone").ok(),
            },
            "selectRegion" => Self::SelectRegion(params.read("zone")?),
            "previewSelection" => Self::PreviewSelection(params.read_optional("transaction")?),
            "previewLights" => Self::LightsOff(params.read("off")?),
            "setTryOn" => Self::TryOn(params.read_optional("hat")?),
            "toggleParts" => Self::ToggleParts,
            "toggleUnderwear" => Self::ToggleUnderwear,
            "toggleGradient" => Self::ToggleGradient,
            "copyBaseLayer" => Self::CopyBase(CopyRequest::read(params)?),
            "baseCopyProblem" if params.read("problem") == Ok("bounds") => {
                Self::CopyFailed(COPY_TOO_LARGE)
            }
            "baseCopyProblem" => Self::CopyFailed(COPY_FAILED),
            "save" => Self::Save { closes: true },
            "saveDraft" => Self::Save { closes: false },
            "discard" => Self::Discard,
            "finishWork" => Self::Finish,
            "closeEditor" => Self::CloseEditor,
            "discardDraft" => Self::DiscardDraft,
            _ if let Some(act) = SwatchAct::read(action, params) => {
                Self::Palette(PaletteAct::Swatch(act))
            }
            _ => return Ok(None),
        }))
    }

    /// Whether the window shows the act's result by itself, and so needs no update.
    pub fn is_shown_already(&self) -> bool {
        matches!(self, Self::SelectRegion(_) | Self::PreviewSelection(_) | Self::TryOn(_))
    }
}

/// A window counts a region's markings from 1.
fn read_index(params: &Value) -> Result<usize> {
    params.read::<usize>("index")?.checked_sub(1).ok_or_else(|| must_be("index", "at least 1"))
}

/// A paste that the player has not put down. It is checked only once its preview is due.
#[derive(Debug)]
pub(super) struct FloatingPaste {
    pub dir: Dir,
    pub transaction: Value<'static>,
}

impl Field<'_> for FloatingPaste {
    const WANTED: &'static str = "a paste";

    fn read(transaction: &Value) -> Option<Self> {
        let dir = transaction.read("dir").ok()?;
        let is_small = json::to_string(transaction).len() <= MAX_PASTE_BYTES;
        is_small.then(|| Self { dir, transaction: transaction.clone().into_owned() })
    }
}

fields! {
    Zone, "a body zone", |value| Self::parse(value.as_str()?);
    SwatchBlend, "a colour mode", |value| value.as_str().and_then(|_| json::read_as(value).ok());
}
