//! Which zone owns each pixel of the whole-body canvas.

use super::{Dir, Shape, Views, Zone};
use crate::art::TILE;
use crate::codec::{PixelSet, into_ascii};
use crate::{Code, Error, Result};

/// How far above a hand its drawing may reach up the arm.
const WRIST_ROWS: usize = 3;

/// One layer of a region, as the game draws it. A hand's leaves out the wrist.
#[derive(Clone, Debug, PartialEq)]
pub struct RegionImage {
    /// The region.
    pub zone: Zone,
    /// Higher layers lie on top; on one layer, later regions do.
    pub layer: f32,
    /// The alpha of each pixel of the canvas.
    pub alpha: Views<Vec<u8>>,
}

/// The regions of one body. A region owns no pixel that its drawing could not hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RegionMap {
    zones: Vec<Zone>,
    shape: Shape,
    /// Each pixel's 1-based place in `zones`, or 0.
    pub(super) numbers: Views<Vec<u8>>,
}

fn refuse<T>(cause: &str) -> Result<T> {
    Err(Error::new(Code::BadMask, cause))
}

impl RegionMap {
    /// Gives each pixel to the region that shows most in it, or to the higher of two.
    pub fn from_images(zones: Vec<Zone>, shape: Shape, images: &[RegionImage]) -> Result<Self> {
        let mut stack = Vec::new();
        for image in images {
            match zones.iter().take(Zone::ALL.len()).position(|&zone| zone == image.zone) {
                Some(place) if image.alpha.iter().all(|view| view.len() == shape.pixels()) => {
                    stack.push((image, place))
                }
                _ => {
                    return refuse("a region's image is of a listed region, and the canvas's size");
                }
            }
        }
        stack.sort_by(|one, other| one.0.layer.total_cmp(&other.0.layer).then(one.1.cmp(&other.1)));
        let owner = |dir: Dir, at: usize| {
            let covering = stack.iter().filter(|(image, _)| image.alpha[dir][at] > 0);
            let (mut shares, mut left) = ([0.0; Zone::ALL.len()], 1.0);
            for &(image, place) in covering.clone().rev() {
                let alpha = f64::from(image.alpha[dir][at]) / 255.0;
                shares[place] += alpha * left;
                left *= 1.0 - alpha;
            }
            let most = covering.max_by(|one, other| shares[one.1].total_cmp(&shares[other.1]));
            most.map_or(0, |&(_, place)| place as u8 + 1)
        };
        let numbers = Views::from_fn(|dir| (0..shape.pixels()).map(|at| owner(dir, at)).collect());
        Self::new(zones, shape, numbers)
    }

    fn new(zones: Vec<Zone>, shape: Shape, mut numbers: Views<Vec<u8>>) -> Result<Self> {
        if (0..zones.len()).any(|at| zones[..at].contains(&zones[at])) {
            return refuse("a region is listed twice");
        } else if shape == Shape::Tall || !zones.iter().all(|zone| zone.shape().is_within(shape)) {
            return refuse("a body is 32 rows tall, and 64 columns wide if it has a taur region");
        }
        let margin = (shape.width() - TILE) / 2;
        for row in numbers.iter_mut().flat_map(|view| view.chunks_exact_mut(shape.width())) {
            for x in (0..margin).chain(margin + TILE..shape.width()) {
                if row[x] != 0 && zones[usize::from(row[x]) - 1] != Zone::Taur {
                    row[x] = 0;
                }
            }
        }
        Ok(Self { zones, shape, numbers })
    }

    /// The regions that the body has, in drawing order.
    pub fn zones(&self) -> &[Zone] {
        &self.zones
    }

    /// The canvas's size.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The 1-based place among the zones of the region that owns this pixel, or 0.
    pub fn number(&self, view: usize, position: usize) -> u8 {
        self.numbers.get(view).and_then(|view| view.get(position)).copied().unwrap_or(0)
    }

    /// The region that owns this pixel.
    pub fn owner(&self, view: usize, position: usize) -> Option<Zone> {
        usize::from(self.number(view, position)).checked_sub(1).map(|place| self.zones[place])
    }

    /// The map as a window takes it.
    pub fn rows(&self) -> Views<Vec<String>> {
        Views::from_fn(|dir| self.digit_rows(|at| self.number(dir.index(), at)))
    }

    /// Rows with a `1` wherever a region that is not `locked` owns the pixel.
    pub fn draw_mask(&self, view: usize, locked: &[Zone]) -> Vec<String> {
        self.digit_rows(|at| {
            self.owner(view, at).is_some_and(|zone| !locked.contains(&zone)).into()
        })
    }

    fn digit_rows(&self, digit: impl Fn(usize) -> u8) -> Vec<String> {
        let width = self.shape.width();
        let row = |y| into_ascii((y * width..).take(width).map(|at| b'0' + digit(at)).collect());
        (0..TILE).map(row).collect()
    }

    /// `[left, top, right, bottom]`, a pixel clear of every owned one where the canvas has room.
    pub fn bounds(&self, view: usize) -> Option<[i16; 4]> {
        let width = self.shape.width();
        let owned = (0..self.shape.pixels()).filter(|&at| self.number(view, at) != 0);
        let (columns, rows) = (owned.clone().map(|at| at % width), owned.map(|at| at / width));
        let edges = [
            columns.clone().min()?.saturating_sub(1),
            rows.clone().min()?.saturating_sub(1),
            (columns.max()? + 1).min(width - 1),
            (rows.max()? + 1).min(TILE - 1),
        ];
        Some(edges.map(|edge| edge as i16))
    }
}

/// Where a zone's drawing may have paint in one view, from its limb's pixels and its partner's,
/// covered or not. An arm takes in its hand, and a hand its arm from the wrist down.
pub fn silhouette(zone: Zone, own: &PixelSet, partner: Option<&PixelSet>) -> PixelSet {
    let partner = partner.unwrap_or(&PixelSet::EMPTY);
    match (zone.is_hand(), own.iter().next()) {
        (false, _) => own | partner,
        (true, Some(first)) => own | &partner.filter(|at| at / TILE + WRIST_ROWS >= first / TILE),
        (true, None) => PixelSet::EMPTY,
    }
}
