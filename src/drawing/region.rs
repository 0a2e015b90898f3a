//! Which zone owns each pixel of the whole-body canvas.

use super::{Dir, Shape, Views, Zone, any_pair};
use crate::art::TILE;
use crate::codec::{PixelSet, into_ascii};
use crate::{Code, Error, Result};

/// How far above a hand its drawing may reach up the arm.
const WRIST_ROWS: usize = 3;

/// One layer of a region, as the game draws it. A hand's image leaves out the wrist.
#[derive(Clone, Debug, PartialEq)]
pub struct RegionImage {
    pub zone: Zone,
    /// The BYOND layer. Higher layers lie on top. Within a layer, later regions lie on top.
    pub layer: f32,
    /// The alpha of each pixel of the canvas.
    pub alpha: Views<Vec<u8>>,
}

/// Which zone owns each pixel of one body. A zone owns no pixel that its drawing could not hold.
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
    /// Gives each pixel to the region that shows most in it, and on a tie to the higher region.
    pub fn from_images(zones: Vec<Zone>, shape: Shape, images: &[RegionImage]) -> Result<Self> {
        let mut stack = Vec::new();
        for image in images {
            let place = zones.iter().position(|&zone| zone == image.zone);
            let is_canvas_size = image.alpha.iter().all(|view| view.len() == shape.pixels());
            let (Some(place), true) = (place, is_canvas_size) else {
                return refuse("a region's image is of a listed region, and the canvas's size");
            };
            stack.push((image, place));
        }
        if any_pair(&zones, Zone::eq) {
            return refuse("a region is listed twice");
        } else if shape == Shape::Tall || !zones.iter().all(|zone| zone.shape().is_within(shape)) {
            return refuse("a body is 32 rows tall, and 64 columns wide if it has a taur region");
        }
        stack.sort_by(|(a, a_place), (b, b_place)| {
            a.layer.total_cmp(&b.layer).then(a_place.cmp(b_place))
        });
        let margin = (shape.width() - TILE) / 2;
        let owner = |dir: Dir, at: usize| {
            let covering = stack.iter().filter(|(image, _)| image.alpha[dir][at] > 0);
            // How much of the pixel each region shows in, and how much is still uncovered.
            let (mut shares, mut left) = ([0.0; Zone::ALL.len()], 1.0);
            for &(image, place) in covering.clone().rev() {
                let alpha = f64::from(image.alpha[dir][at]) / 255.0;
                shares[place] += alpha * left;
                left *= 1.0 - alpha;
            }
            let most = covering.max_by(|(_, a), (_, b)| shares[*a].total_cmp(&shares[*b]));
            let Some(&(image, place)) = most else { return 0 };
            // Only the taur's drawing is wide enough to reach the margins of a wide canvas.
            let is_in_margin = !(margin..margin + TILE).contains(&(at % shape.width()));
            if is_in_margin && image.zone != Zone::Taur { 0 } else { place as u8 + 1 }
        };
        let numbers = Views::from_fn(|dir| (0..shape.pixels()).map(|at| owner(dir, at)).collect());
        Ok(Self { zones, shape, numbers })
    }

    /// The regions that the body has, in drawing order.
    pub fn zones(&self) -> &[Zone] {
        &self.zones
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The 1-based place among the zones of the region that owns this pixel, or 0.
    pub fn number(&self, view: usize, position: usize) -> u8 {
        self.numbers.get(view).and_then(|view| view.get(position)).copied().unwrap_or(0)
    }

    pub fn owner(&self, view: usize, position: usize) -> Option<Zone> {
        usize::from(self.number(view, position)).checked_sub(1).map(|place| self.zones[place])
    }

    /// The map as a window takes it: rows of digits, each digit a pixel's [`number`](Self::number).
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

    /// The box around all owned pixels as `[left, top, right, bottom]`, with a margin of one pixel
    /// where the canvas has room.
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

/// The pixels of one view where a zone's drawing may have paint.
///
/// `own` and `partner` are the pixels of the zone's limb and its partner's, covered or not. An
/// arm's drawing may reach over all of its hand. A hand's may reach up the arm to the wrist.
pub fn silhouette(zone: Zone, own: &PixelSet, partner: Option<&PixelSet>) -> PixelSet {
    let partner = partner.unwrap_or(&PixelSet::EMPTY);
    match (zone.is_hand(), own.iter().next()) {
        (false, _) => own | partner,
        (true, Some(first)) => own | &partner.filter(|at| at / TILE + WRIST_ROWS >= first / TILE),
        (true, None) => PixelSet::EMPTY,
    }
}
