//! A drawing together with the base look that it is worn over.

use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Drawing, Rgb, Strictness, Target, Zone, any_pair};
use crate::json::Value;
use crate::json::fields::missing;
use crate::{Code, Error, Result};

pub const MAX_MARKINGS: usize = 3;
const NO_GRADIENT: &str = "None";
const OPACITIES: &str = "null or a whole number from 40 to 255";

/// The game's hairstyles, gradients and markings that one character may use.
pub trait Catalogue {
    /// Whether this hairstyle or beard is registered and unlocked.
    fn has_style(&self, target: Target, name: &str) -> bool;

    /// Whether this gradient is registered. This is never called for the gradient named `None`.
    fn has_gradient(&self, target: Target, name: &str) -> bool;

    fn has_marking(&self, zone: Zone, name: &str) -> bool;

    /// The name that a retired marking has now.
    fn renamed_marking(&self, name: &str) -> Option<&str>;

    fn exclusion_group(&self, marking: &str) -> Option<&str>;
}

/// How solid hair is, from 40 to 255.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Opacity(u8);

impl TryFrom<u8> for Opacity {
    type Error = Error;

    fn try_from(alpha: u8) -> Result<Self> {
        let refuse = || Error::new(Code::BadEntry, format_args!("an opacity is {OPACITIES}"));
        (alpha >= 40).then_some(Self(alpha)).ok_or_else(refuse)
    }
}

/// The base look of hair: the stock hairstyle or beard beneath a drawing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HairLook {
    pub style: String,
    pub color: Rgb,
    /// The gradient's name, or the text `None`.
    pub gradient_style: String,
    /// The gradient's colour, which is kept even with no gradient.
    pub gradient_color: Rgb,
    /// The hair's opacity. If it is not set, the species decides.
    pub opacity: Option<Opacity>,
    pub emissive: bool,
}

impl HairLook {
    pub fn gradient(&self) -> Option<Rgb> {
        (self.gradient_style != NO_GRADIENT).then_some(self.gradient_color)
    }

    fn read(value: &Value) -> Result<Self> {
        let keys = ["style", "color", "gradient_style", "gradient_color", "opacity", "emissive"];
        value.check_keys("the look", &keys)?;
        Ok(Self {
            style: value.read_entry("style")?,
            color: value.read_entry("color")?,
            gradient_style: value.read_entry("gradient_style")?,
            gradient_color: value.read_entry("gradient_color")?,
            opacity: value.read_entry_with("opacity", OPACITIES, |opacity| match opacity {
                Value::Null => Some(None),
                _ => opacity.as_integer::<u8>()?.try_into().ok().map(Some),
            })?,
            emissive: value.read_entry("emissive")?,
        })
    }
}

/// A base marking: one of the stock markings beneath a drawing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marking {
    pub name: String,
    pub color: Rgb,
    pub emissive: bool,
}

impl Marking {
    fn read(value: &Value) -> Result<Self> {
        value.check_keys("a base marking", &["name", "color", "emissive"])?;
        Ok(Self {
            name: value.read_entry("name")?,
            color: value.read_entry("color")?,
            emissive: value.read_entry("emissive")?,
        })
    }
}

/// A base marking's name, and its exclusion group if it is in one.
#[derive(Clone, Copy, Debug)]
pub struct GroupedMarking<'a> {
    pub name: &'a str,
    /// The marking's exclusion group. A zone wears only one marking from each group.
    pub group: Option<&'a str>,
}

impl GroupedMarking<'_> {
    /// Whether the two cannot share a zone: they are the same marking, or are in the same group.
    pub fn clashes_with(self, other: Self) -> bool {
        self.name == other.name || (self.group.is_some() && self.group == other.group)
    }
}

/// One target's drawing and base look. A missing base look means "leave it as it is".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Package {
    target: Target,
    drawing: Option<Drawing>,
    hair: Option<HairLook>,
    markings: Option<Vec<Marking>>,
}

impl Package {
    /// Refuses any part that `target` cannot have.
    pub fn new(
        target: Target,
        drawing: Option<Drawing>,
        hair: Option<HairLook>,
        markings: Option<Vec<Marking>>,
    ) -> Result<Self> {
        if let Some(drawing) = &drawing {
            drawing.check_fit(target)?;
        }
        if hair.is_some() && target.zone().is_some() {
            return Err(Error::new(Code::WrongTarget, "markings have no hair look"));
        }
        if let Some(markings) = &markings {
            check_takes_markings(target)?;
            if markings.len() > MAX_MARKINGS || any_pair(markings, |a, b| a.name == b.name) {
                let cause =
                    format_args!("a zone has at most {MAX_MARKINGS} base markings, all different");
                return Err(Error::new(Code::BadEntry, cause));
            }
        }
        Ok(Self { target, drawing, hair, markings })
    }

    /// Reads a package in stored form, which is how a sidecar keeps previous styles.
    pub fn from_stored(value: &Value) -> Result<Self> {
        value.check_keys("the style", &["target", "zone", "drawing", "hair", "markings"])?;
        Self::read(value, read_target(value)?, Strictness::Relaxed)
    }

    /// Reads `drawing`, `hair` and `markings`. The caller has refused any other key.
    pub(super) fn read(value: &Value, target: Target, strictness: Strictness) -> Result<Self> {
        value.required("drawing")?;
        let import = |drawing| Drawing::import(drawing, Some(target), strictness);
        let drawing = value.optional("drawing").map(import).transpose()?;
        let hair = value.optional("hair").map(HairLook::read).transpose();
        let hair = hair.map_err(|cause| cause.within("hair"))?;
        if hair.is_none() && target.zone().is_none() {
            return Err(missing("hair"));
        }
        if value.get("markings").is_some() {
            check_takes_markings(target)?;
        }
        let markings = value.optional("markings").map(|_| {
            let markings: &[Value] = value.read_entry("markings")?;
            markings.iter().map(Marking::read).collect()
        });
        Self::new(target, drawing, hair, markings.transpose()?)
    }

    pub fn target(&self) -> Target {
        self.target
    }

    /// `None` if nothing is painted.
    pub fn drawing(&self) -> Option<&Drawing> {
        self.drawing.as_ref()
    }

    pub fn hair(&self) -> Option<&HairLook> {
        self.hair.as_ref()
    }

    /// The package's base markings, lowest first.
    pub fn markings(&self) -> Option<&[Marking]> {
        self.markings.as_deref()
    }

    /// The same package, taking any missing base look from `current` if they share a target.
    pub fn filled_from(mut self, current: &Self) -> Self {
        if self.target == current.target {
            self.hair = self.hair.or_else(|| current.hair.clone());
            self.markings = self.markings.or_else(|| current.markings.clone());
        }
        self
    }

    /// Whether wearing this package would leave `current` as it is.
    pub fn matches(&self, current: &Self) -> bool {
        self.clone().filled_from(current) == *current
    }

    /// The same package, with each retired marking under its current name. If two markings then
    /// share a name, the upper one stays, and it glows if either did.
    pub fn with_current_names(mut self, catalogue: &dyn Catalogue) -> Self {
        let Some(markings) = &mut self.markings else { return self };
        for mut marking in std::mem::take(markings) {
            if let Some(name) = catalogue.renamed_marking(&marking.name) {
                marking.name = name.into();
            }
            if let Some(at) = markings.iter().position(|lower| lower.name == marking.name) {
                marking.emissive |= markings.remove(at).emissive;
            }
            markings.push(marking);
        }
        self
    }

    pub fn without_unknown_markings(mut self, catalogue: &dyn Catalogue) -> Self {
        if let (Some(zone), Some(markings)) = (self.target.zone(), &mut self.markings) {
            markings.retain(|marking| catalogue.has_marking(zone, &marking.name));
        }
        self
    }

    /// The same package, as a character who may not glow wears it.
    pub fn without_glow(mut self) -> Self {
        self.markings.iter_mut().flatten().for_each(|marking| marking.emissive = false);
        Self { drawing: self.drawing.map(Drawing::without_glow), ..self }
    }

    /// Refuses a hairstyle, gradient or marking that the game does not have.
    pub(super) fn check_names(&self, catalogue: &dyn Catalogue) -> Result<()> {
        let refuse = |what: &str| {
            Err(Error::new(Code::NotAllowed, format_args!("{what} is not available here")))
        };
        if let Some(hair) = &self.hair {
            if !catalogue.has_style(self.target, &hair.style) {
                return refuse("the base style");
            } else if hair.gradient().is_some()
                && !catalogue.has_gradient(self.target, &hair.gradient_style)
            {
                return refuse("the gradient");
            }
        }
        let is_known = |marking: &Marking| {
            self.target.zone().is_some_and(|zone| catalogue.has_marking(zone, &marking.name))
        };
        match self.markings.iter().flatten().position(|marking| !is_known(marking)) {
            Some(at) => refuse(&format!("base marking {}", at + 1)),
            None => Ok(()),
        }
    }
}

fn check_takes_markings(target: Target) -> Result<()> {
    match target.zone() {
        None | Some(Zone::Taur) => {
            Err(Error::new(Code::WrongTarget, "hair and the taur zone have no base markings"))
        }
        Some(_) => Ok(()),
    }
}

pub(super) fn read_target(value: &Value) -> Result<Target> {
    let zone = value.optional("zone").map(Value::as_text);
    Target::new(value.required("target")?.as_text(), zone)
}

/// The stored form.
impl Serialize for Package {
    fn serialize<S: Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
        let mut map = out.serialize_map(None)?;
        map.serialize_entry("target", self.target.name())?;
        map.serialize_entry("zone", &self.target.zone())?;
        map.serialize_entry("drawing", &self.drawing)?;
        map.serialize_entry("hair", &self.hair)?;
        if let Some(markings) = &self.markings {
            map.serialize_entry("markings", markings)?;
        }
        map.end()
    }
}

/// Reads the stored form that the host sends. A damaged drawing is salvaged, and unknown keys are
/// ignored.
impl<'a> Deserialize<'a> for Package {
    fn deserialize<D: Deserializer<'a>>(source: D) -> std::result::Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct StoredPackage<'a> {
            target: String,
            zone: Option<String>,
            #[serde(borrow)]
            drawing: Option<Value<'a>>,
            hair: Option<HairLook>,
            markings: Option<Vec<Marking>>,
        }
        let StoredPackage { target, zone, drawing, hair, markings } =
            StoredPackage::deserialize(source)?;
        let target = Target::new(&target, zone.as_deref()).map_err(de::Error::custom)?;
        let drawing = drawing.and_then(|drawing| Drawing::load(&drawing, target));
        Self::new(target, drawing, hair, markings).map_err(de::Error::custom)
    }
}
