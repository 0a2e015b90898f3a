//! Appendages, the extra layers of hair: their names, where they attach, and what hats do to them.

use serde::{Serialize, Serializer};

pub const MAX_APPENDAGES: usize = 3;
/// The most code points in an appendage's name.
pub const MAX_APPENDAGE_NAME: usize = 20;
/// A longer name is refused without being cleaned.
const MAX_RAW_NAME_BYTES: usize = 256;
const OVER_HAT_SUFFIX: &str = " (over)";

/// Where an appendage attaches. On the wire it is the game's `HAIR_APPENDAGE_` bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "number"))]
pub enum HairZone {
    Crown = 16,
    Forehead = 1,
    Left = 2,
    Right = 4,
    BackOfHead = 8,
    DownFront = 32,
    DownBack = 64,
}

impl HairZone {
    /// The zones, as windows list them.
    pub const ALL: [Self; 7] = {
        use HairZone::*;
        [Crown, Forehead, Left, Right, BackOfHead, DownFront, DownBack]
    };

    pub fn from_bits(bits: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|zone| zone.bits() == bits)
    }

    pub const fn bits(self) -> u8 {
        self as u8
    }
}

impl Serialize for HairZone {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_u8(self.bits())
    }
}

/// An appendage's name: short, not empty, and with no markup. It is not HTML-escaped.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct AppendageName(String);

impl AppendageName {
    /// `text` without tags, control characters or spare spaces; `None` if that leaves nothing.
    /// Cleaning the result changes nothing.
    pub fn clean(text: &str) -> Option<Self> {
        if text.len() > MAX_RAW_NAME_BYTES {
            return None;
        }
        let (mut untagged, mut rest) = (String::new(), text);
        while let Some((before, tag)) = rest.split_once('<')
            && let Some((_, after)) = tag.split_once('>')
        {
            untagged.push_str(before);
            rest = after;
        }
        let mut name = String::new();
        for character in untagged.chars().chain(rest.chars()) {
            match character {
                ' ' | '\t'..='\r' if name.is_empty() || name.ends_with(' ') => {}
                ' ' | '\t'..='\r' => name.push(' '),
                '<' | '>' | '\\' | ..='\u{1f}' | '\u{7f}' => {}
                _ => name.push(character),
            }
        }
        let name: String = name.chars().take(MAX_APPENDAGE_NAME).collect();
        (!name.is_empty()).then(|| Self(name.trim_end_matches(' ').into()))
    }

    pub(super) fn numbered(number: usize) -> Self {
        Self(format!("Appendage {number}"))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// An appendage's settings: everything except its paint and glow.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Attachment {
    pub name: AppendageName,
    pub zone: HairZone,
    /// Whether the appendage is drawn over hats.
    #[serde(serialize_with = "crate::json::serialize_flag")]
    #[cfg_attr(feature = "typescript", ts(type = "0 | 1"))]
    pub outer: bool,
}

/// What a hat does to a layer of hair. Every hat trims the base layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum HatEffect {
    Shown,
    /// The hat's mask cuts the layer.
    Trimmed,
    Hidden,
}

impl Attachment {
    /// The settings of a new appendage. The first is number 1.
    pub fn numbered(number: usize) -> Self {
        Self { name: AppendageName::numbered(number), zone: HairZone::BackOfHead, outer: false }
    }

    /// The settings for a copy of this appendage that is drawn over hats.
    pub fn over_hat_copy(&self) -> Self {
        let stem = self.name.0.chars().take(MAX_APPENDAGE_NAME - OVER_HAT_SUFFIX.len());
        let name = AppendageName::clean(&stem.chain(OVER_HAT_SUFFIX.chars()).collect::<String>());
        Self { name: name.expect("the suffix is clean"), zone: self.zone, outer: true }
    }

    /// What a hat does to this appendage. `strict` has the bits of the zones that the hat's mask
    /// strictly covers.
    pub fn under_hat(&self, strict: u8) -> HatEffect {
        match (strict & self.zone.bits() != 0, self.outer) {
            (false, _) => HatEffect::Shown,
            (true, false) => HatEffect::Trimmed,
            (true, true) => HatEffect::Hidden,
        }
    }
}
