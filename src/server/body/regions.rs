//! A body's regions, from the host's images of them.

use std::time::Duration;

use super::editor::Editor;
use super::salon::Problem;
use crate::codec::PixelSet;
use crate::drawing::{self, Dir, RegionImage, RegionMap, Shape, Views, Zone};
use crate::server::protocol::{Figure, RegionFacts};
use crate::{Code, Error, Result};

pub(super) struct Regions {
    pub map: RegionMap,
    /// Where each of the map's zones may have paint, in the zone's own drawing.
    pub silhouettes: Vec<Views<PixelSet>>,
}

fn read_alpha(text: &str) -> Result<Vec<u8>> {
    let digit = |byte: u8| char::from(byte).to_digit(16);
    let pair = |pair: &[u8]| Some((digit(pair[0])? * 16 + digit(*pair.get(1)?)?) as u8);
    let alpha = text.as_bytes().chunks(2).map(pair).collect::<Option<_>>();
    alpha.ok_or_else(|| Error::new(Code::BadMask, "a region's image is two hex digits a pixel"))
}

impl Regions {
    pub fn of(figure: &Figure) -> Result<Self> {
        let shape = if figure.wide { Shape::Wide } else { Shape::Normal };
        let mut images = Vec::new();
        for RegionFacts { zone, images: own } in &figure.regions {
            for image in own {
                let [south, north, east, west] = image.alpha.each_ref().map(|it| read_alpha(it));
                let alpha = Views([south?, north?, east?, west?]);
                images.push(RegionImage { zone: *zone, layer: image.layer, alpha });
            }
        }
        let zones = Vec::from_iter(figure.regions.iter().map(|region| region.zone));
        let map = RegionMap::from_images(zones, shape, &images)?;
        let covered = |zone: Zone, dir: Dir| {
            let (width, mut pixels) = (zone.shape().width(), PixelSet::EMPTY);
            let on_canvas =
                |at| at / width * shape.width() + at % width + (shape.width() - width) / 2;
            for image in images.iter().filter(|image| image.zone == zone) {
                for at in
                    (0..zone.shape().pixels()).filter(|&at| image.alpha[dir][on_canvas(at)] > 0)
                {
                    pixels.insert(at);
                }
            }
            pixels
        };
        let silhouette = |&zone: &Zone| {
            Views::from_fn(|dir| {
                let partner = zone.partner().map(|partner| covered(partner, dir));
                drawing::silhouette(zone, &covered(zone, dir), partner.as_ref())
            })
        };
        Ok(Self { silhouettes: map.zones().iter().map(silhouette).collect(), map })
    }
}

impl Editor {
    /// The regions of its canvas; none for hair.
    pub fn zones(&self) -> &[Zone] {
        self.regions.as_ref().map_or(&[], |regions| regions.map.zones())
    }

    pub fn locked_zones(&self) -> Vec<Zone> {
        self.locks.iter().map(|&(zone, _)| zone).collect()
    }

    /// Selects `zone` for character setup. With none selected yet, it falls back to another.
    pub fn focus(&mut self, zone: Option<Zone>) {
        if zone.is_some_and(|zone| !self.select(zone)) {
            self.notices.notify("This body does not have that region.");
        }
        if self.draft().selected.is_none() {
            let fallbacks = Vec::from_iter([Zone::Chest].iter().chain(self.zones()).copied());
            _ = fallbacks.into_iter().any(|zone| self.select(zone));
        }
        self.own.focus_revision += 1;
    }

    /// A selected region stays selected when it is locked, so that the window can say why.
    pub fn set_locks(&mut self, locks: Vec<(Zone, Problem)>, hides_back: bool, now: Duration) {
        if (&locks, hides_back) != (&self.locks, self.hides_back) {
            (self.locks, self.hides_back, self.needs_static) = (locks, hides_back, true);
            self.pictures.float(None, now);
            let zones = self.locked_zones();
            self.draft_mut().lock_regions(&zones);
            self.draft_mut().lock_views(hides_back.then_some(Dir::North).as_slice());
        }
    }
}
