//! Hair or markings being edited on the server: a workspace, with the base looks, glow and
//! palette that go with it.

mod glow;
mod locks;
mod palette;
mod replace;
mod saving;
mod steps;
mod update;

pub use glow::Part;
pub use update::{AppendageInfo, DraftUpdate};

use palette::OfferedColors;
use steps::StepMemo;

use super::{Dir, Label, Layer, Policy, Workspace, not_allowed};
use crate::color::Pixel;
use crate::drawing::{Drawing, HairLook, Marking, Package, RegionMap, Shape, Target, Views, Zone};
use crate::{Code, Error, Result};

/// What steps change about one target, beside its pixels.
#[derive(Clone, Debug, PartialEq)]
struct TargetState {
    hair: Option<HairLook>,
    markings: Option<Vec<Marking>>,
    /// Whether the paint takes the hair's colour, as old drawings do.
    follows_hair: bool,
    /// The views whose hidden paint has been erased. Paint is hidden where another limb covers it.
    reset: Views<bool>,
    /// The number of the import or restoration that the target came from, or 0. Later is higher.
    import: u32,
}

/// What a draft keeps about one target: the hair, or a region.
#[derive(Clone, Debug)]
struct DraftTarget {
    /// What the canvas was made from. It outlasts saves, so that undo can bring back hidden paint.
    origin: Package,
    state: TargetState,
    emissive: Views<bool>,
    /// The value of `state.import` at the last save.
    saved_import: u32,
}

/// The hair, the facial hair or the whole body's markings of one editor.
#[derive(Clone, Debug)]
pub struct Draft {
    /// The region that the player has selected, which is the only region that can be cleared.
    pub selected: Option<Zone>,
    workspace: Workspace,
    shape: Shape,
    targets: Vec<DraftTarget>,
    /// Each target's package as it was last saved.
    saved: Vec<Package>,
    /// What the hair's canvas encoded to when it was opened. While it still does, it is unchanged.
    as_opened: Option<Drawing>,
    /// The views in which each appendage glows, by layer number. An entry outlasts its layer for as
    /// long as undo or redo can bring the layer back.
    appendage_emissive: Vec<(u32, Views<bool>)>,
    memos: Vec<StepMemo>,
    /// The last key that a step's memos were given.
    last_memo: u32,
    revision: u64,
    map: Option<RegionMap>,
    locked_views: Vec<Dir>,
    locked_regions: Vec<Zone>,
    offered: OfferedColors,
}

impl DraftTarget {
    fn of(origin: Package) -> Self {
        let drawing = origin.drawing();
        let state = TargetState {
            hair: origin.hair().cloned(),
            markings: origin.markings().map(<[_]>::to_vec),
            follows_hair: origin.target().zone().is_none()
                && drawing.is_some_and(|one| one.tint().is_none()),
            reset: Views::default(),
            import: 0,
        };
        let emissive = drawing.map(Drawing::emissive).unwrap_or_default();
        Self { origin, state, emissive, saved_import: 0 }
    }
}

impl Draft {
    fn blank(policy: Policy, shape: Shape, saved: Vec<Package>) -> Self {
        let views = vec![vec![Pixel::CLEAR; shape.pixels()]; Dir::ALL.len()];
        let base = Layer { number: 0, label: Label::default(), views };
        let workspace = Workspace::with_layers(policy, shape.into(), vec![base]);
        Self {
            selected: None,
            workspace,
            shape,
            targets: saved.iter().cloned().map(DraftTarget::of).collect(),
            saved,
            as_opened: None,
            appendage_emissive: Vec::new(),
            memos: Vec::new(),
            last_memo: 0,
            revision: 0,
            map: None,
            locked_views: Vec::new(),
            locked_regions: Vec::new(),
            offered: OfferedColors::default(),
        }
    }

    /// Opens hair or facial hair. Hair's canvas is `tall` if asked, or if its drawing is.
    pub fn hair(saved: Package, tall: bool) -> Self {
        let is_hair = saved.target() == Target::Hair;
        let drawing = saved.drawing().cloned();
        let shape = match drawing.as_ref().map_or(Shape::Normal, Drawing::shape) {
            _ if tall && is_hair => Shape::Tall,
            own => own,
        };
        let policy = if is_hair { Policy::Hair } else { Policy::FacialHair };
        let mut draft = Self::blank(policy, shape, vec![saved]);
        let layers = draft.layers_of(drawing.as_ref());
        draft.open(layers);
        draft.as_opened = draft.hair_drawing().ok().flatten();
        draft
    }

    /// Opens the whole body, with a package for each region. The package of a region that `map`
    /// lacks is kept as it is.
    pub fn markings(saved: Vec<Package>, map: RegionMap) -> Self {
        let mut draft = Self::blank(Policy::Markings, map.shape(), saved);
        for &zone in map.zones() {
            if draft.region(zone).is_none() {
                let blank = Package::new(Target::Markings(zone), None, None, None);
                draft.saved.extend(blank.clone());
                draft.targets.extend(blank.map(DraftTarget::of));
            }
        }
        let views = map.compose(|zone| draft.origin(zone)).0.into();
        draft.map = Some(map);
        draft.open(vec![Layer { number: 0, label: Label::default(), views }]);
        draft
    }

    fn open(&mut self, layers: Vec<Layer>) {
        self.workspace = Workspace::with_layers(self.workspace.policy, self.shape.into(), layers);
        self.update_paint_areas();
        self.refresh_palette();
    }

    fn target_index(&self, target: Target) -> Result<usize> {
        let found = self.targets.iter().position(|it| it.origin.target() == target);
        found.ok_or_else(|| {
            Error::new(Code::WrongTarget, "this editor is not for that part of the body")
        })
    }

    /// As [`Self::target_index`], for a target that is about to change, and so must not be locked.
    fn unlocked_index(&self, target: Target) -> Result<usize> {
        if target.zone().is_some_and(|zone| self.locked_regions.contains(&zone)) {
            return not_allowed("that region is locked");
        }
        self.target_index(target)
    }

    fn region(&self, zone: Zone) -> Option<&DraftTarget> {
        self.targets.iter().find(|it| it.origin.target() == Target::Markings(zone))
    }

    fn origin(&self, zone: Zone) -> Option<&Drawing> {
        self.region(zone)?.origin.drawing()
    }

    pub fn workspace(&self) -> &Workspace {
        &self.workspace
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The body's regions, if this is a draft of markings.
    pub fn map(&self) -> Option<&RegionMap> {
        self.map.as_ref()
    }

    /// A number that rises with every change to what would be saved.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The base look, if this is a draft of hair.
    pub fn hair_look(&self) -> Option<&HairLook> {
        self.targets.first()?.state.hair.as_ref()
    }

    /// A region's base markings, lowest first.
    pub fn base_markings(&self, zone: Zone) -> &[Marking] {
        self.region(zone).and_then(|it| it.state.markings.as_deref()).unwrap_or_default()
    }

    fn check_view(&self, dir: Dir) -> Result<()> {
        if self.locked_views.contains(&dir) {
            return not_allowed("that view is locked");
        }
        Ok(())
    }
}
