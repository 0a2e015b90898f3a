//! What a salon session was started on, and whether the facts still agree with that.

use crate::color::Pixel;
use crate::drawing::{Dir, Drawing, HairZone, Package, Shape, Target};
use crate::server::body::services::Problem;
use crate::server::protocol::{
    BodyEffect, Character, Ckey, EditorKind, Handle, ObjectId, PartFacts, PersonFacts, SalonFacts,
};

pub(super) const NO_ARTIST: &str = "The artist has left that body.";
const NO_RECIPIENT: &str = "The person being worked on is no longer there.";

/// The host's latest facts, with what the server knows of the recipient's other windows.
pub(in crate::server::body) struct Inspection<'a> {
    pub facts: &'a SalonFacts,
    /// The kinds of draft that the recipient has in character setup.
    pub setup_drafts: Vec<EditorKind>,
    /// Whether the recipient is being asked to agree to a session.
    pub is_prompted: bool,
    /// Whether the pictures of the recipient are out of date.
    pub redress: bool,
}

/// A player, in a body.
#[derive(Clone)]
pub(super) struct Party {
    pub ckey: Ckey,
    pub body: ObjectId,
    pub name: String,
}

impl Party {
    fn of(person: &PersonFacts) -> Option<Self> {
        let PersonFacts { ckey, body, name, .. } = person.clone();
        Some(Self { ckey: ckey?, body, name })
    }

    fn is(&self, person: &PersonFacts) -> bool {
        person.ckey.as_ref() == Some(&self.ckey) && person.body == self.body
    }
}

/// Two players, and the recipient's look when the work on it began.
#[derive(Clone)]
pub(super) struct SalonAgreement {
    pub kind: EditorKind,
    pub artist: Party,
    pub recipient: Party,
    /// Whether the recipient allowed glowing paint.
    pub may_glow: bool,
    /// A restoration puts back an earlier look. It has no draft, so any setback ends it.
    pub is_restoration: bool,
    parts: Vec<PartFacts>,
}

impl SalonAgreement {
    /// Fails if work cannot start on these `facts`.
    pub fn start(kind: EditorKind, facts: &SalonFacts) -> Result<Self, Problem> {
        let is_of_kind = |part: &&PartFacts| EditorKind::from(part.package.target()) == kind;
        let agreement = Self {
            kind,
            artist: Party::of(&facts.artist).ok_or(NO_ARTIST)?,
            recipient: Party::of(&facts.recipient).ok_or("They cannot agree to that now.")?,
            may_glow: facts.may_glow,
            is_restoration: false,
            parts: facts.parts.iter().filter(is_of_kind).cloned().collect(),
        };
        agreement.check_people(facts)?;
        match &agreement.parts[..] {
            parts if parts.iter().any(|part| part.blocked.is_none()) => Ok(agreement),
            [PartFacts { blocked: Some(reason), .. }] => Err(reason.clone()),
            _ => Err("There is nowhere to work.".into()),
        }
    }

    /// Starts again after a question. The same two players must still be able to.
    pub fn renew(&self, facts: &SalonFacts) -> Result<Self, Problem> {
        self.check_people(facts)?;
        Self::start(self.kind, facts)
    }

    /// The effect that asks for fresh facts about these two, to be answered under `handle`.
    pub fn inspect(&self, handle: Handle) -> BodyEffect {
        let (artist, recipient) = (self.artist.body.clone(), self.recipient.body.clone());
        BodyEffect::Inspect { handle, target: self.kind, artist, recipient }
    }

    /// What players call this kind of work.
    pub fn label(&self) -> &'static str {
        match self.kind {
            EditorKind::Hair => "hairstyle",
            EditorKind::FacialHair => "facial hair",
            EditorKind::Markings => "tattoo",
        }
    }

    /// Whether the artist works on themselves, and so asks nobody.
    pub fn is_self_work(&self) -> bool {
        self.artist.ckey == self.recipient.ckey
    }

    /// What the recipient wore.
    pub fn looks(&self) -> Vec<Package> {
        self.parts.iter().map(|part| part.package.clone()).collect()
    }

    /// What the recipient wore on one target.
    pub fn look(&self, target: Target) -> Option<&Package> {
        find_part(&self.parts, target).map(|part| &part.package)
    }

    /// Why `target` cannot be changed now, if it cannot.
    pub fn lock(&self, target: Target, facts: &SalonFacts) -> Option<Problem> {
        match (find_part(&self.parts, target), find_part(&facts.parts, target)) {
            (None, _) | (_, None) => Some("That part is missing.".into()),
            (Some(then), Some(now)) if then.id != now.id => Some("That part was replaced.".into()),
            (_, Some(PartFacts { blocked: Some(reason), .. })) => Some(reason.clone()),
            (Some(then), Some(now)) => (then.package != now.package)
                .then(|| "Its look has changed since the work began.".into()),
        }
    }

    /// Whether the artist cannot see the back view.
    pub fn hides_back(&self, facts: &SalonFacts) -> bool {
        self.is_self_work() && !facts.mirror
    }

    /// Checks that `design` can go on now. Only the targets that it changes matter.
    pub fn check(&self, facts: &SalonFacts, design: &[Package]) -> Result<(), Problem> {
        self.check_people(facts)?;
        for target in design.iter().map(Package::target) {
            match (self.lock(target, facts), target.zone()) {
                (Some(reason), Some(zone)) => return Err(format!("{}: {reason}", zone.label())),
                (Some(reason), None) => return Err(reason),
                (None, _) => {}
            }
        }
        require(!design.is_empty(), "Nothing has changed yet.")?;
        let glows = design.iter().filter_map(Package::drawing).any(Drawing::glows);
        require(self.may_glow || !glows, "They do not allow glowing paint.")?;
        let keeps_back = |new: &Package| {
            self.look(new.target()).is_some_and(|old| back_view(old) == back_view(new))
        };
        require(
            !self.hides_back(facts) || design.iter().all(keeps_back),
            "You need a mirror to change the Back view.",
        )
    }

    /// The recipient's character, if `design` may be saved to it.
    pub fn check_save<'a>(
        &self,
        Inspection { facts, setup_drafts, .. }: &'a Inspection,
        design: &[Package],
    ) -> Result<&'a Character, Problem> {
        require(self.recipient.is(&facts.recipient), "You have left that body.")?;
        let character = facts.character.as_ref().ok_or("You have no character to save it to.")?;
        let is_this_body = facts.spawn_slot.is_none_or(|slot| slot == character.slot)
            && character.name == facts.recipient.name;
        require(is_this_body, "Select this character in character setup first.")?;
        let has_draft = setup_drafts.contains(&self.kind);
        require(!has_draft, "Save or discard this drawing's draft in character setup first.")?;
        let is_unsaved = |package: &Package| character.unsaved.contains(&package.target().key());
        require(!design.iter().any(is_unsaved), "Save your changes in character setup first.")?;
        Ok(character)
    }

    fn check_people(&self, facts: &SalonFacts) -> Result<(), Problem> {
        require(self.artist.is(&facts.artist), NO_ARTIST)?;
        require(self.recipient.is(&facts.recipient), NO_RECIPIENT)?;
        require(facts.artist.able, "The artist cannot work right now.")?;
        require(facts.recipient.able, "The person being worked on must be awake.")?;
        require(facts.tool, "The artist must hold the tool.")?;
        require(facts.adjacent || self.is_self_work(), "You must be next to each other.")
    }
}

pub(super) fn require(is_met: bool, problem: &str) -> Result<(), Problem> {
    if is_met { Ok(()) } else { Err(problem.into()) }
}

fn find_part(parts: &[PartFacts], target: Target) -> Option<&PartFacts> {
    parts.iter().find(|part| part.package.target() == target)
}

/// A layer's pixels, whether they glow, and for an appendage its zone and whether it is outer.
type SeenLayer = (Vec<Pixel>, bool, Option<(HairZone, bool)>);

/// What shows from behind. Neither the canvas's height nor a layer with no paint in that view makes
/// any difference.
fn back_view(package: &Package) -> Vec<SeenLayer> {
    let Some(drawing) = package.drawing() else { return Vec::new() };
    let canvas = package.target().zone().map_or(Shape::Tall, |zone| zone.shape());
    let appendages = drawing.appendages().iter().map(|appendage| {
        let attachment = &appendage.attachment;
        (appendage.emissive, Some((attachment.zone, attachment.outer)))
    });
    let layers = [(drawing.emissive(), None)].into_iter().chain(appendages).enumerate();
    layers
        .filter(|&(layer, _)| drawing.is_painted(layer, Dir::North))
        .filter_map(|(layer, (glows, attachment))| {
            let pixels = drawing.pixels(layer, canvas)?[Dir::North].clone();
            Some((pixels, glows[Dir::North], attachment))
        })
        .collect()
}
