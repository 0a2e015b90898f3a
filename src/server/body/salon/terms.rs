//! What a piece of work was started on, and whether a scene still agrees with it.

use crate::color::Pixel;
use crate::drawing::{Dir, Drawing, HairZone, Package, Shape, Target};
use crate::server::protocol::{Character, Ckey, Kind, ObjectId, Part, Person, Scene};

/// Why something cannot go ahead, as a sentence for a player. It is not HTML.
pub type Problem = String;

/// A player, in a body.
#[derive(Clone, Debug)]
pub struct Party {
    /// Their account.
    pub ckey: Ckey,
    /// The body.
    pub body: ObjectId,
    /// Its name.
    pub name: String,
}

impl Party {
    fn of(person: &Person) -> Option<Self> {
        let Person { ckey, body, name, .. } = person.clone();
        Some(Self { ckey: ckey?, body, name })
    }

    fn is(&self, person: &Person) -> bool {
        person.ckey.as_ref() == Some(&self.ckey) && person.body == self.body
    }
}

/// Two players, and the recipient's look as work on it began.
#[derive(Clone, Debug)]
pub struct Terms {
    /// What is being worked on.
    pub kind: Kind,
    /// Who draws.
    pub artist: Party,
    /// Who is drawn on.
    pub recipient: Party,
    /// Whether the recipient allowed glowing paint.
    pub may_glow: bool,
    parts: Vec<Part>,
}

fn require(is_met: bool, problem: &str) -> Result<(), Problem> {
    if is_met { Ok(()) } else { Err(problem.into()) }
}

fn part(parts: &[Part], target: Target) -> Option<&Part> {
    parts.iter().find(|part| part.package.target() == target)
}

const NO_ARTIST: &str = "The artist has left that body.";
const NO_RECIPIENT: &str = "The person being worked on is no longer there.";

impl Terms {
    /// The terms of work that starts in `scene`, if any can.
    pub fn start(kind: Kind, scene: &Scene) -> Result<Self, Problem> {
        let is_own = |part: &&Part| Kind::from(part.package.target()) == kind;
        let terms = Self {
            kind,
            artist: Party::of(&scene.artist).ok_or(NO_ARTIST)?,
            recipient: Party::of(&scene.recipient).ok_or("They cannot agree to that now.")?,
            may_glow: scene.may_glow,
            parts: scene.parts.iter().filter(is_own).cloned().collect(),
        };
        terms.check_people(scene)?;
        let reasons: Option<Vec<_>> = terms.parts.iter().map(|it| it.blocked.as_ref()).collect();
        match reasons.as_deref() {
            None => Ok(terms),
            Some([reason]) => Err(reason.to_string()),
            Some(_) => Err("There is nowhere to work.".into()),
        }
    }

    /// The terms after a prompt: the same players must be able to start again in `scene`.
    pub fn renew(&self, scene: &Scene) -> Result<Self, Problem> {
        self.check_people(scene)?;
        Self::start(self.kind, scene)
    }

    /// Whether the artist works on themselves, and so asks nobody.
    pub fn is_self_work(&self) -> bool {
        self.artist.ckey == self.recipient.ckey
    }

    /// What the recipient wore.
    pub fn looks(&self) -> Vec<Package> {
        self.parts.iter().map(|part| part.package.clone()).collect()
    }

    /// What they wore on one target.
    pub fn look(&self, target: Target) -> Option<&Package> {
        part(&self.parts, target).map(|part| &part.package)
    }

    /// Why `target` cannot be changed in `scene`, if it cannot.
    pub fn lock(&self, target: Target, scene: &Scene) -> Option<Problem> {
        match (part(&self.parts, target), part(&scene.parts, target)) {
            (None, _) | (_, None) => Some("That part is missing.".into()),
            (Some(then), Some(now)) if then.id != now.id => Some("That part was replaced.".into()),
            (_, Some(Part { blocked: Some(reason), .. })) => Some(reason.clone()),
            (Some(then), Some(now)) => (then.package != now.package)
                .then(|| "Its look has changed since the work began.".into()),
        }
    }

    /// Whether the artist cannot see the back view.
    pub fn hides_back(&self, scene: &Scene) -> bool {
        self.is_self_work() && !scene.mirror
    }

    fn check_people(&self, scene: &Scene) -> Result<(), Problem> {
        require(self.artist.is(&scene.artist), NO_ARTIST)?;
        require(self.recipient.is(&scene.recipient), NO_RECIPIENT)?;
        require(scene.artist.able, "The artist cannot work right now.")?;
        require(scene.recipient.able, "The person being worked on must be awake.")?;
        require(scene.tool, "The artist must hold the tool.")?;
        require(scene.adjacent || self.is_self_work(), "You must be next to each other.")
    }

    /// Whether `design` can go on in `scene`. Only the targets that it changes matter.
    pub fn check(&self, scene: &Scene, design: &[Package]) -> Result<(), Problem> {
        self.check_people(scene)?;
        for target in design.iter().map(Package::target) {
            match (self.lock(target, scene), target.zone()) {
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
            !self.hides_back(scene) || design.iter().all(keeps_back),
            "You need a mirror to change the Back view.",
        )
    }
}

/// A layer's pixels, whether they glow, and an appendage's zone and kind.
type SeenLayer = (Vec<Pixel>, bool, Option<(HairZone, bool)>);

/// What shows from behind. Neither the canvas's height nor a layer with no paint in that view makes
/// any difference.
fn back_view(package: &Package) -> Vec<SeenLayer> {
    let Some(drawing) = package.drawing() else { return Vec::new() };
    let canvas = package.target().zone().map_or(Shape::Tall, |zone| zone.shape());
    let pieces = drawing
        .appendages()
        .iter()
        .map(|piece| (piece.emissive(), Some((piece.attachment().zone, piece.attachment().outer))));
    let layers = [(drawing.emissive(), None)].into_iter().chain(pieces).enumerate();
    let painted = layers.filter(|&(layer, _)| drawing.is_painted(layer, Dir::North));
    painted
        .filter_map(|(layer, (glows, hats))| {
            Some((drawing.pixels(layer, canvas)?[Dir::North].clone(), glows[Dir::North], hats))
        })
        .collect()
}

/// The character that `design` may be saved to. `is_editing` is whether the recipient has the same
/// kind of editor in character setup.
pub fn check_save<'a>(
    recipient: &Party,
    scene: &'a Scene,
    design: &[Package],
    is_editing: bool,
) -> Result<&'a Character, Problem> {
    require(recipient.is(&scene.recipient), "You have left that body.")?;
    let character = scene.character.as_ref().ok_or("You have no character to save it to.")?;
    require(
        scene.spawn_slot.is_none_or(|slot| slot == character.slot)
            && character.name == scene.recipient.name,
        "Select this character in character setup first.",
    )?;
    require(!is_editing, "Save or discard this drawing's draft in character setup first.")?;
    let is_unsaved = |package: &Package| character.unsaved.contains(&package.target().key());
    require(!design.iter().any(is_unsaved), "Save your changes in character setup first.")?;
    Ok(character)
}
