//! What only the game knows about characters, bodies and the people in a salon.

use serde::{Deserialize, Serialize};

use super::{Ckey, ObjectId, SlotNumber};
use crate::drawing::{Package, Rgb, Swatches, Target, Zone};

/// What a body editor draws. The markings of every zone share one editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum EditorKind {
    Hair,
    FacialHair,
    Markings,
}

impl From<Target> for EditorKind {
    fn from(target: Target) -> Self {
        match target {
            Target::Hair => Self::Hair,
            Target::FacialHair => Self::FacialHair,
            Target::Markings(_) => Self::Markings,
        }
    }
}

/// The character that an account has selected in character setup.
#[derive(Clone, Debug, Deserialize)]
pub struct Character {
    /// The character's slot, from 1.
    pub slot: SlotNumber,
    pub name: String,
    /// The character's base looks, as packages with no drawing: hair, facial hair and each zone's markings.
    pub looks: Vec<Package>,
    /// The style keys, such as `hair` or `markings:l_arm`, whose base look has unsaved changes.
    pub unsaved: Vec<String>,
    /// Whether character setup previews it with no underwear.
    pub naked: bool,
    /// Whether it may have glowing paint.
    pub may_glow: bool,
}

/// A dummy, dressed as `Dress` asked. A dummy is the body that the host draws for previews.
#[derive(Clone, Debug, Deserialize)]
pub struct DummyFacts {
    /// The sampled shades of its hairstyle, or of the first base marking that it draws.
    pub shades: Vec<Rgb>,
    /// The colour that its hair or beard is drawn in, if something overrides its base look's.
    pub hair_color: Option<Rgb>,
    /// The dummy's three mutant colours.
    pub mutant_colors: [Rgb; 3],
    /// How far its hair is drawn to the right of the tile, and above it.
    pub origin: [i32; 2],
    /// The keys of the hats that can be tried on.
    pub hats: Vec<String>,
    /// The hairstyles or base markings that it may have.
    pub choices: Vec<Choices>,
    /// Whether it may have hair that is not opaque.
    pub may_fade: bool,
    /// Whether it has a taur organ, even a hidden one.
    pub wide: bool,
    /// The dummy's regions in limb order, each hand right after its arm and a visible taur last. Empty
    /// unless `Dress` asked for them.
    pub regions: Vec<RegionFacts>,
}

impl DummyFacts {
    /// The base markings that `zone` may have, or with `None` the hairstyles.
    pub(in crate::server) fn choices(&self, zone: Option<Zone>) -> Option<&Choices> {
        self.choices.iter().find(|choices| choices.zone == zone)
    }

    /// The names in [`Self::choices`].
    pub(in crate::server) fn names(&self, zone: Option<Zone>) -> &[String] {
        self.choices(zone).map_or(&[], |choices| &choices.names)
    }
}

/// Names from the catalogue, in the order that a window lists them.
#[derive(Clone, Debug, Deserialize)]
pub struct Choices {
    /// The zone whose base markings these are, or null for hairstyles.
    pub zone: Option<Zone>,
    /// The names.
    pub names: Vec<String>,
    /// The colour that each base marking starts with. Empty for hairstyles.
    pub colors: Vec<Rgb>,
}

/// One region of a body.
#[derive(Clone, Debug, Deserialize)]
pub struct RegionFacts {
    /// The body part.
    pub zone: Zone,
    /// The masks that its paint is drawn through. A hand's masks leave out the wrist.
    pub images: Vec<RegionImageFacts>,
}

/// The part of a region that is drawn on one layer.
#[derive(Clone, Debug, Deserialize)]
pub struct RegionImageFacts {
    /// Higher layers draw over lower ones.
    pub layer: f32,
    /// Front, back, right and left: two hex digits of alpha for each pixel of the canvas, from the
    /// top left.
    pub alpha: [String; 4],
}

/// One view of the base hair or base markings alone.
#[derive(Clone, Debug, Deserialize)]
pub struct BaseImage {
    /// A colour for each pixel of the canvas, from the top left, with null for none.
    pub pixels: Vec<Option<String>>,
}

/// Someone in a salon.
#[derive(Clone, Debug, Deserialize)]
pub struct PersonFacts {
    /// Their body.
    pub body: ObjectId,
    /// The connected player who controls the body. Null if nobody does, or the body is gone.
    pub ckey: Option<Ckey>,
    /// The body's real name.
    pub name: String,
    /// Whether an artist can act, or a recipient is awake.
    pub able: bool,
}

/// A part of the recipient's body that can wear a drawing.
#[derive(Clone, Debug, Deserialize)]
pub struct PartFacts {
    /// Names the bodypart, and for the taur zone the organ too. It changes if either is replaced.
    pub id: ObjectId,
    /// What the body part wears now.
    pub package: Package,
    /// Why it cannot be worked on, such as "Covered by the black jacket".
    pub blocked: Option<String>,
}

/// An artist and a recipient, as they are now.
#[derive(Clone, Debug, Deserialize)]
pub struct SalonFacts {
    /// Who draws.
    pub artist: PersonFacts,
    /// Who is drawn on, who may be the artist.
    pub recipient: PersonFacts,
    /// Whether the artist holds the right kind of tool.
    pub tool: bool,
    /// What the game multiplies the artist's timed actions by. 1 if it is left out.
    pub slowdown: Option<f32>,
    /// Whether the artist and the recipient are next to each other.
    pub adjacent: bool,
    /// Whether the artist holds a mirror or is within a tile of a mounted one.
    pub mirror: bool,
    /// For hair, the recipient's head. For a tattoo, each region that the recipient has.
    pub parts: Vec<PartFacts>,
    /// Whether the recipient allows glowing paint.
    pub may_glow: bool,
    /// The artist's saved swatches.
    pub swatches: Swatches,
    /// The character that the recipient's player has selected in character setup.
    pub character: Option<Character>,
    /// The slot that the recipient's body was spawned from, if it records one.
    pub spawn_slot: Option<SlotNumber>,
}
