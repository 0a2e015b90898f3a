//! Checking a style against the editor that imports it, using facts that the host supplies.

use super::{Catalogue, Dir, Drawing, GroupedMarking, Package, Shape, StyleFile};
use super::{Target, Views, Zone, any_pair};
use crate::codec::PixelSet;
use crate::{Code, Error, Result};

/// The editor that a style is imported into.
#[derive(Clone, Copy)]
pub struct Destination<'a> {
    pub catalogue: &'a dyn Catalogue,
    pub may_glow: bool,
    pub canvas: DestinationCanvas<'a>,
}

/// What the importing editor edits.
#[derive(Clone, Copy, Debug)]
pub enum DestinationCanvas<'a> {
    Hair {
        /// [`Target::Hair`] or [`Target::FacialHair`].
        target: Target,
        /// The canvas's present size.
        shape: Shape,
    },
    Body {
        /// Where a drawing with no target goes.
        selected: Option<Zone>,
        regions: &'a [Region<'a>],
    },
}

/// One region of the body that a style is imported onto.
#[derive(Clone, Copy, Debug)]
pub struct Region<'a> {
    pub zone: Zone,
    /// Why the region cannot be changed now, if it is locked.
    pub lock: Option<&'a str>,
    /// The region's [`silhouette`](super::silhouette), as positions in the zone's own drawing.
    pub silhouette: &'a Views<PixelSet>,
}

/// What an import would do.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Import {
    /// The packages to put on. There is at least one.
    pub packages: Vec<Package>,
    /// The regions that are left out, and why.
    pub skipped: Vec<(Zone, String)>,
}

fn wrong_target(cause: impl std::fmt::Display) -> Error {
    Error::new(Code::WrongTarget, cause)
}

impl StyleFile {
    /// What importing this style into `destination` would do. Regions that the body lacks or has
    /// locked are skipped. Any other problem refuses the whole style.
    pub fn fit(self, destination: &Destination) -> Result<Import> {
        let packages = match (self, destination.canvas) {
            (Self::Single(package), _) => vec![package],
            (Self::Body(packages), _) => packages,
            (Self::DrawingOnly(drawing), DestinationCanvas::Hair { target, .. }) => {
                vec![package_for(target, drawing)?]
            }
            (Self::DrawingOnly(drawing), DestinationCanvas::Body { selected, .. }) => {
                let zone = selected
                    .ok_or_else(|| wrong_target("select the region that this drawing is for"))?;
                vec![package_for(Target::Markings(zone), drawing)?]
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
                    let Some(region @ Region { lock: None, .. }) = region else {
                        let lock = region.and_then(|region| region.lock);
                        let reason = lock.unwrap_or("this body does not have it");
                        import.skipped.push((zone, reason.into()));
                        continue;
                    };
                    let checked = destination.check(&package).and_then(|()| region.check(&package));
                    checked.map_err(|cause| cause.within(zone.label()))?;
                }
                (_, own) => {
                    let name = own.name().replace('_', " ");
                    return Err(wrong_target(format_args!("this style is for {name}")));
                }
            }
            import.packages.push(package);
        }
        if import.packages.is_empty() {
            let reasons =
                import.skipped.iter().map(|(zone, reason)| format!("{}: {reason}", zone.label()));
            let reasons = reasons.collect::<Vec<_>>().join("; ");
            return Err(wrong_target(format!("no region of this style can be used ({reasons})")));
        }
        Ok(import)
    }
}

/// The package for a drawing that came with no target. Old taur drawings are 32 wide, so a taur
/// drawing of that size is centred on the wide canvas.
fn package_for(target: Target, drawing: Drawing) -> Result<Package> {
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
        let group = |name| GroupedMarking { name, group: self.catalogue.exclusion_group(name) };
        let grouped: Vec<_> = markings.iter().map(|marking| group(&marking.name)).collect();
        if any_pair(&grouped, |a, b| a.clashes_with(*b)) {
            return not_allowed("two of its base markings cannot be worn together");
        }
        Ok(())
    }
}

impl Region<'_> {
    fn check(&self, package: &Package) -> Result<()> {
        let Some(drawing) = package.drawing() else { return Ok(()) };
        let has_paint_outside = |&dir: &Dir| {
            let mut indices = drawing.base[dir].iter().flatten().enumerate();
            indices.any(|(at, &index)| index != 0 && !self.silhouette[dir].contains(at))
        };
        let Some(dir) = Dir::ALL.into_iter().find(has_paint_outside) else { return Ok(()) };
        not_allowed(format_args!("the {} view has paint outside this body part", dir.label()))
    }
}
