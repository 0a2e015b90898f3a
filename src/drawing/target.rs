//! What a drawing is worn on, and the sizes that it may have there.

use serde::{Deserialize, Serialize};

use super::Rgb;
use crate::art::TILE;
use crate::{Code, Error, Result};

/// The size of a drawing or a canvas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// 32 by 32.
    Normal,
    /// 64 by 32, for a taur: 16 more columns on each side.
    Wide,
    /// 32 by 48, for hair: 16 more rows on top.
    Tall,
}

impl Shape {
    pub const fn width(self) -> usize {
        if matches!(self, Self::Wide) { 2 * TILE } else { TILE }
    }

    pub const fn height(self) -> usize {
        if matches!(self, Self::Tall) { TILE * 3 / 2 } else { TILE }
    }

    pub const fn pixels(self) -> usize {
        self.width() * self.height()
    }

    pub fn is_within(self, canvas: Self) -> bool {
        self == canvas || self == Self::Normal
    }

    /// The tint that a drawing of this size takes if it has none. A tall drawing must have a tint.
    pub(super) fn required_tint(self) -> Option<Rgb> {
        (self == Self::Tall).then_some(Rgb::WHITE)
    }

    /// Where each row of a drawing of this size starts on `canvas`. The drawing is centred, at the
    /// bottom, and must fit.
    pub(super) fn rows_on(self, canvas: Self) -> impl Iterator<Item = usize> {
        let left = (canvas.width() - self.width()) / 2;
        (canvas.height() - self.height()..canvas.height()).map(move |y| y * canvas.width() + left)
    }
}

/// A part of the body that has its own markings drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "&'static str", try_from = "String")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub enum Zone {
    Head,
    Chest,
    LeftArm,
    RightArm,
    LeftHand,
    RightHand,
    LeftLeg,
    RightLeg,
    Taur,
}

impl Zone {
    /// The zones, in the order of files.
    pub const ALL: [Self; 9] = {
        use Zone::*;
        [Head, Chest, LeftArm, RightArm, LeftHand, RightHand, LeftLeg, RightLeg, Taur]
    };

    pub fn parse(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|zone| zone.key() == key)
    }

    /// The zone's key in files and messages.
    pub const fn key(self) -> &'static str {
        self.names().0
    }

    /// The zone's name for players.
    pub const fn label(self) -> &'static str {
        self.names().1
    }

    const fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Head => ("head", "Head"),
            Self::Chest => ("chest", "Torso"),
            Self::LeftArm => ("l_arm", "Left arm"),
            Self::RightArm => ("r_arm", "Right arm"),
            Self::LeftHand => ("l_hand", "Left hand"),
            Self::RightHand => ("r_hand", "Right hand"),
            Self::LeftLeg => ("l_leg", "Left leg"),
            Self::RightLeg => ("r_leg", "Right leg"),
            Self::Taur => ("taur", "Taur lower body"),
        }
    }

    /// An arm's hand, or a hand's arm.
    pub const fn partner(self) -> Option<Self> {
        match self {
            Self::LeftArm => Some(Self::LeftHand),
            Self::RightArm => Some(Self::RightHand),
            Self::LeftHand => Some(Self::LeftArm),
            Self::RightHand => Some(Self::RightArm),
            _ => None,
        }
    }

    /// Whether it is a hand, whose paint lies over its arm's.
    pub const fn is_hand(self) -> bool {
        matches!(self, Self::LeftHand | Self::RightHand)
    }

    pub const fn shape(self) -> Shape {
        if matches!(self, Self::Taur) { Shape::Wide } else { Shape::Normal }
    }
}

impl From<Zone> for &'static str {
    fn from(zone: Zone) -> Self {
        zone.key()
    }
}

impl TryFrom<String> for Zone {
    type Error = Error;

    fn try_from(key: String) -> Result<Self> {
        Self::parse(&key).ok_or_else(unknown_zone)
    }
}

pub(super) fn unknown_zone() -> Error {
    let zones = Zone::ALL.map(Zone::key).join(", ");
    Error::new(Code::WrongTarget, format_args!("the zone must be one of {zones}"))
}

/// What a drawing is worn on. On the wire it is its [`key`](Self::key).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Target {
    Hair,
    FacialHair,
    Markings(Zone),
}

impl Target {
    /// Every target, in the order of files.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Hair, Self::FacialHair].into_iter().chain(Zone::ALL.map(Self::Markings))
    }

    /// The target with this name. Markings need a zone, and nothing else takes one.
    pub fn new(name: &str, zone: Option<&str>) -> Result<Self> {
        let refuse = |cause| Err(Error::new(Code::WrongTarget, cause));
        match (name, zone) {
            ("hair", None) => Ok(Self::Hair),
            ("facial_hair", None) => Ok(Self::FacialHair),
            ("hair" | "facial_hair", Some(_)) => refuse("only markings have a zone"),
            ("markings", _) => {
                zone.and_then(Zone::parse).map(Self::Markings).ok_or_else(unknown_zone)
            }
            _ => {
                refuse("the target must be hair, facial_hair or markings, or in a style file, body")
            }
        }
    }

    /// `hair`, `facial_hair` or `markings`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Hair => "hair",
            Self::FacialHair => "facial_hair",
            Self::Markings(_) => "markings",
        }
    }

    pub const fn zone(self) -> Option<Zone> {
        if let Self::Markings(zone) = self { Some(zone) } else { None }
    }

    /// The target's key among previous styles: its name, then `:` and its zone if it has one.
    pub fn key(self) -> String {
        self.zone().map_or_else(|| self.name().into(), |zone| format!("markings:{}", zone.key()))
    }

    pub fn fits(self, shape: Shape) -> bool {
        shape == self.zone().map_or(Shape::Normal, Zone::shape)
            || (self, shape) == (Self::Hair, Shape::Tall)
    }
}

impl From<Target> for String {
    fn from(target: Target) -> Self {
        target.key()
    }
}

impl TryFrom<String> for Target {
    type Error = Error;

    fn try_from(key: String) -> Result<Self> {
        match key.split_once(':') {
            Some((name, zone)) => Self::new(name, Some(zone)),
            None => Self::new(&key, None),
        }
    }
}
