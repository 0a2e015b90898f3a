//! An editor's acts that are not edits. Each keeps its place among those.

use super::copy::BaseCopy;
use super::editor::Dialog;
use super::palette::Blend;
use crate::Result;
use crate::drawing::{Dir, Rgb, Zone};
use crate::json::{self, Value};
use crate::server::shared::SwatchAct;
use crate::workspace::Point;

/// The JSON of a placement that gives every pixel of the widest canvas its own colour is less.
const MAX_PLACEMENT: usize = 32 << 10;

#[derive(Debug)]
pub(super) enum Act {
    Palette(PaletteAct),
    Marking(Zone, MarkingAct),
    Transfer(TransferAct),
    SetHairStyle(String),
    PickHairColor,
    SetEmissive {
        dir: Dir,
        enabled: bool,
        layer: Option<String>,
        zone: Option<Zone>,
    },
    SelectRegion(Zone),
    PreviewSelection(Option<Floating>),
    LightsOff(bool),
    TryOn(Option<String>),
    ToggleParts,
    ToggleUnderwear,
    ToggleGradient,
    CopyBase(BaseCopy),
    CopyProblem {
        is_bounds: bool,
    },
    Save {
        closes: bool,
    },
    Discard,
    Finish,
    CloseEditor,
    DiscardDraft,
    /// A dialog's answer.
    Answer(Dialog, String),
}

#[derive(Debug)]
pub(super) enum PaletteAct {
    SelectCustom(Rgb),
    Swatch(SwatchAct<Rgb>),
    SetBlend(Blend),
    PickTint,
    Sample(Dir, Point),
    /// The guide's colour under the eyedropper.
    Sampled(Rgb),
}

/// An index counts from 0.
#[derive(Debug)]
pub(super) enum MarkingAct {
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

impl Act {
    /// `None` if the action is unknown or its parameters are invalid.
    pub fn read(action: &str, params: &Value) -> Option<Self> {
        let text = |key| params.get(key)?.as_str();
        let owned = |key| text(key).map(String::from);
        let given = |key| params.get(key).filter(|value| **value != Value::Null);
        let optional = |key| given(key).map_or(Some(None), |_| owned(key).map(Some));
        let flag = |key| params.get(key)?.as_flag();
        let number = |key| params.get(key)?.as_integer::<i16>();
        let color = || text("color")?.parse::<Rgb>().ok();
        let (dir, zone) = (|| Dir::from_wire(text("dir")?), || Zone::parse(text("zone")?));
        let index = || params.get("index")?.as_integer::<usize>()?.checked_sub(1);
        let (palette, transfer) = (Self::Palette, Self::Transfer);
        Some(match action {
            "selectCustomColor" => palette(PaletteAct::SelectCustom(color()?)),
            "setColorMode" => palette(PaletteAct::SetBlend(Blend::named(text("mode")?)?)),
            "pickTint" => palette(PaletteAct::PickTint),
            "sampleGuide" => palette(PaletteAct::Sample(dir()?, [number("x")?, number("y")?])),
            "addBaseMarking" => Self::Marking(zone()?, MarkingAct::Add(optional("name")?)),
            "setBaseMarking" => Self::Marking(zone()?, MarkingAct::Set(index()?, owned("name")?)),
            "removeBaseMarking" => Self::Marking(zone()?, MarkingAct::Remove(index()?)),
            "pickBaseMarkingColor" => Self::Marking(zone()?, MarkingAct::PickColor(index()?)),
            "importStyle" => transfer(TransferAct::Import),
            "exportStyle" => transfer(TransferAct::Export),
            "restorePrevious" => transfer(TransferAct::Restore),
            "confirmCandidate" => transfer(TransferAct::Confirm),
            "cancelCandidate" => transfer(TransferAct::Cancel),
            "dismissTransfer" => transfer(TransferAct::Dismiss),
            "setHairStyle" => Self::SetHairStyle(owned("style")?),
            "pickHairColor" => Self::PickHairColor,
            "setEmissive" => Self::SetEmissive {
                dir: dir()?,
                enabled: flag("enabled")?,
                layer: optional("layer")?,
                zone: zone(),
            },
            "selectRegion" => Self::SelectRegion(zone()?),
            "previewSelection" => Self::PreviewSelection(match given("transaction") {
                Some(placement) => Some(Floating::read(placement)?),
                None => None,
            }),
            "previewLights" => Self::LightsOff(flag("off")?),
            "setTryOn" => Self::TryOn(optional("hat")?),
            "toggleParts" => Self::ToggleParts,
            "toggleUnderwear" => Self::ToggleUnderwear,
            "toggleGradient" => Self::ToggleGradient,
            "copyBaseLayer" => Self::CopyBase(BaseCopy::read(dir()?, params)?),
            "baseCopyProblem" => Self::CopyProblem { is_bounds: text("problem") == Some("bounds") },
            "save" | "saveDraft" => Self::Save { closes: action == "save" },
            "discard" => Self::Discard,
            "finishWork" => Self::Finish,
            "closeEditor" => Self::CloseEditor,
            "discardDraft" => Self::DiscardDraft,
            _ => palette(PaletteAct::Swatch(SwatchAct::read(action, params)?)),
        })
    }
}

/// A selection that has not landed. It is checked only once its preview is due.
#[derive(Debug)]
pub(super) struct Floating {
    pub dir: Dir,
    pub placement: Value<'static>,
}

impl Floating {
    fn read(placement: &Value) -> Option<Self> {
        let dir = Dir::from_wire(placement.get("dir")?.as_str()?)?;
        let is_small = json::to_string(placement).len() <= MAX_PLACEMENT;
        is_small.then(|| Self { dir, placement: placement.clone().into_owned() })
    }
}
