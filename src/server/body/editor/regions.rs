//! A body's regions, read from the host's images of them, and the salon's locks on them.

use std::collections::BTreeMap;

use crate::codec::PixelSet;
use crate::drawing::{self, Dir, Region, RegionImage, RegionMap, Shape, Views, Zone};
use crate::server::body::services::Problem;
use crate::server::protocol::DummyFacts;
use crate::{Code, Error, Result};

/// What a salon artist may not draw on at present.
#[derive(Default, PartialEq)]
pub(in crate::server::body) struct RegionLocks {
    /// Each locked region, and why.
    pub zones: BTreeMap<Zone, Problem>,
    pub back_view: bool,
}

/// The regions of an editor's canvas. Hair has none.
#[derive(Default)]
pub(super) struct Regions {
    pub zones: Vec<Zone>,
    /// Where each of `zones` may have paint, in the zone's own drawing.
    silhouettes: Vec<Views<PixelSet>>,
    pub locks: RegionLocks,
    /// Rises whenever the server chooses the selected region, so that the window follows.
    pub focus_revision: u32,
}

impl Regions {
    pub fn read(dummy: &DummyFacts) -> Result<(Self, RegionMap)> {
        let shape = if dummy.wide { Shape::Wide } else { Shape::Normal };
        let mut images = Vec::new();
        for region in &dummy.regions {
            for image in &region.images {
                let [south, north, east, west] = image.alpha.each_ref().map(|hex| read_alpha(hex));
                let alpha = Views([south?, north?, east?, west?]);
                images.push(RegionImage { zone: region.zone, layer: image.layer, alpha });
            }
        }
        let zones = dummy.regions.iter().map(|region| region.zone).collect();
        let map = RegionMap::from_images(zones, shape, &images)?;
        let silhouette = |&zone: &Zone| {
            Views::from_fn(|dir| {
                let partner = zone.partner().map(|partner| coverage(&images, shape, partner, dir));
                drawing::silhouette(zone, &coverage(&images, shape, zone, dir), partner.as_ref())
            })
        };
        let silhouettes = map.zones().iter().map(silhouette).collect();
        Ok((Self { zones: map.zones().to_vec(), silhouettes, ..Self::default() }, map))
    }

    /// The regions, as an imported style is fitted to them.
    pub fn for_import(&self) -> Vec<Region<'_>> {
        let all = self.zones.iter().zip(&self.silhouettes);
        all.map(|(&zone, silhouette)| Region { zone, lock: self.lock(zone), silhouette }).collect()
    }

    /// Why `zone` is locked, if it is.
    pub fn lock(&self, zone: Zone) -> Option<&str> {
        self.locks.zones.get(&zone).map(String::as_str)
    }

    pub fn locked_zones(&self) -> Vec<Zone> {
        self.locks.zones.keys().copied().collect()
    }

    pub fn is_selectable(&self, zone: Zone) -> bool {
        self.zones.contains(&zone) && self.lock(zone).is_none()
    }
}

fn read_alpha(hex: &str) -> Result<Vec<u8>> {
    let digit = |byte: u8| char::from(byte).to_digit(16);
    let pair = |pair: &[u8]| Some((digit(pair[0])? * 16 + digit(*pair.get(1)?)?) as u8);
    let alpha = hex.as_bytes().chunks(2).map(pair).collect::<Option<_>>();
    alpha.ok_or_else(|| Error::new(Code::BadMask, "a region's image is two hex digits a pixel"))
}

/// The pixels of a zone's own drawing that its images cover. That drawing is centred on the canvas.
fn coverage(images: &[RegionImage], canvas: Shape, zone: Zone, dir: Dir) -> PixelSet {
    let width = zone.shape().width();
    let on_canvas = |at| at / width * canvas.width() + at % width + (canvas.width() - width) / 2;
    let mut pixels = PixelSet::EMPTY;
    for image in images.iter().filter(|image| image.zone == zone) {
        for at in (0..zone.shape().pixels()).filter(|&at| image.alpha[dir][on_canvas(at)] > 0) {
            pixels.insert(at);
        }
    }
    pixels
}
