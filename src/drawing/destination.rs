//! Whether a style can go where it is being imported. The facts are the game's.

use super::{Catalogue, Dir, Drawing, Marking, Package, Shape, StyleFile, Target, Views, Zone};
use crate::codec::PixelSet;
use crate::{Code, Error, Result};

/// The editor that a style is imported into.
#[derive(Clone, Copy)]
pub struct Destination<'a> {
    /// What its character may wear.
    pub catalogue: &'a dyn Catalogue,
    /// Whether its character may glow.
    pub may_glow: bool,
    /// What it edits.
    pub canvas: DestinationCanvas<'a>,
}

/// What an editor edits.
#[derive(Clone, Copy, Debug)]
pub enum DestinationCanvas<'a> {
    /// Hair or a beard.
    Hair {
        /// Which.
        target: Target,
        /// The canvas's present size.
        shape: Shape,
    },
    /// A body's markings.
    Body {
        /// Where a drawing with no target goes.
        selected: Option<Zone>,
        /// The regions that the body has.
        regions: &'a [Region<'a>],
    },
}

/// One region of the body that a style is imported onto.
#[derive(Clone, Copy, Debug)]
pub struct Region<'a> {
    /// Which.
    pub zone: Zone,
    /// Why it cannot be changed now, if it cannot.
    pub lock: Option<&'a str>,
    /// Its [`silhouette`](super::silhouette), as positions in the zone's own drawing.
    pub silhouette: &'a Views<PixelSet>,
}

/// What an import would do.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Import {
    /// The styles to put on, at least one.
    pub packages: Vec<Package>,
    /// The regions that are left out, and why.
    pub skipped: Vec<(Zone, String)>,
}

fn wrong_target(cause: impl std::fmt::Display) -> Error {
    Error::new(Code::WrongTarget, cause)
}

impl StyleFile {
    /// What it would put on `destination`. A whole body leaves out the regions that are missing or
    /// locked; any other problem refuses all of it.
    pub fn fit(self, destination: &Destination) -> Result<Import> {
        let packages = match (self, destination.canvas) {
            (Self::Single(package), _) => vec![package],
            (Self::Body(packages), _) => packages,
            (Self::DrawingOnly(drawing), DestinationCanvas::Hair { target, .. }) => {
                vec![bare(target, drawing)?]
            }
            (Self::DrawingOnly(drawing), DestinationCanvas::Body { selected, .. }) => {
                let zone = selected
                    .ok_or_else(|| wrong_target("select the region that this drawing is for"))?;
                vec![bare(Target::Markings(zone), drawing)?]
            }
        };
        let mut import = Import::default();
        for package in packages {
            let package = package.with_current_names(destination.catalogue);
            match (destination.canvas, package.target()) {
                (DestinationCanvas::Hair { target, shape }, own) if own == target => {
                    check_hair(&package, shape)?;
                    destination.check(&package)?;
                }
                (DestinationCanvas::Body { regions, .. }, Target::Markings(zone)) => {
                    let region = regions.iter().find(|region| region.zone == zone);
                    let Some(region) = region.filter(|region| region.lock.is_none()) else {
                        let reason = region
                            .and_then(|region| region.lock)
                            .unwrap_or("this body does not have it");
                        import.skipped.push((zone, reason.into()));
                        continue;
                    };
                    let checked = destination.check(&package).and_then(|()| region.check(&package));
                    checked.map_err(|cause| cause.within(zone.label()))?;
                }
                (_, own) => {
                    return Err(wrong_target(format_args!(
                        "this style is for {}",
                        own.name().replace('_', " ")
                    )));
                }
            }
            import.packages.push(package);
        }
        if import.packages.is_empty() {
            let reasons =
                import.skipped.iter().map(|(zone, reason)| format!("{}: {reason}", zone.label()));
            return Err(wrong_target(format_args!(
                "no region of this style can be used ({})",
                Vec::from_iter(reasons).join("; ")
            )));
        }
        Ok(import)
    }
}

/// A taur's drawing was once 32 wide, so one of that size is centred.
fn bare(target: Target, drawing: Drawing) -> Result<Package> {
    let drawing = match (target.zone(), drawing.shape()) {
        (Some(Zone::Taur), Shape::Normal) => drawing.grown(Shape::Wide),
        _ => Some(drawing),
    };
    Package::new(target, drawing, None, None)
}

fn not_allowed<T>(cause: impl std::fmt::Display) -> Result<T> {
    Err(Error::new(Code::NotAllowed, cause))
}

fn check_hair(package: &Package, canvas: Shape) -> Result<()> {
    if package.drawing().is_some_and(|drawing| !drawing.shape().is_within(canvas)) {
        return not_allowed(
            "this drawing is taller than the canvas: choose the tall base style first",
        );
    }
    let is_styled = package.hair().is_some_and(|look| look.opacity.is_some() || look.emissive);
    if package.target() == Target::FacialHair && is_styled {
        return not_allowed("facial hair has no opacity or glow of its own");
    }
    Ok(())
}

impl Destination<'_> {
    fn check(&self, package: &Package) -> Result<()> {
        package.check_names(self.catalogue)?;
        let markings = package.markings().unwrap_or_default();
        let glows = package.drawing().is_some_and(Drawing::glows)
            || package.hair().is_some_and(|look| look.emissive)
            || markings.iter().any(|marking| marking.emissive);
        if glows && !self.may_glow {
            return not_allowed("this style glows, and emissive appearance is turned off");
        }
        let group = |marking: &Marking| self.catalogue.exclusion_group(&marking.name);
        let groups = Vec::from_iter(markings.iter().filter_map(group));
        if (0..groups.len()).any(|at| groups[..at].contains(&groups[at])) {
            return not_allowed("two of its base markings cannot be worn together");
        }
        Ok(())
    }
}

impl Region<'_> {
    fn check(&self, package: &Package) -> Result<()> {
        let Some(drawing) = package.drawing() else { return Ok(()) };
        let strays = |&dir: &Dir| {
            let mut indices = drawing.base[dir].iter().flatten().enumerate();
            indices.any(|(at, &index)| index != 0 && !self.silhouette[dir].contains(at))
        };
        match Dir::ALL.into_iter().find(strays) {
            Some(dir) => not_allowed(format_args!(
                "the {} view has paint outside this body part",
                dir.label()
            )),
            None => Ok(()),
        }
    }
}
