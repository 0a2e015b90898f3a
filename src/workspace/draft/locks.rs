//! Locking a draft's views and regions, and the paint areas that follow.

use super::Draft;
use crate::drawing::Zone;
use crate::workspace::{Dir, PaintArea, Rect};

impl Draft {
    /// Locks these views against every edit but undo and redo, and frees the others.
    pub fn lock_views(&mut self, views: &[Dir]) {
        self.locked_views = views.to_vec();
        self.update_paint_areas();
    }

    /// Locks these regions against every edit but undo and redo, and frees the others.
    pub fn lock_regions(&mut self, zones: &[Zone]) {
        self.locked_regions = zones.to_vec();
        self.update_paint_areas();
    }

    pub(super) fn update_paint_areas(&mut self) {
        let size = self.workspace.size;
        self.workspace.zones = self.map.as_ref().map_or(Vec::new(), |map| map.zones().to_vec());
        let is_locked = |zone| u16::from(self.locked_regions.contains(zone));
        let locked =
            (1..).zip(&self.workspace.zones).map(|(number, zone)| is_locked(zone) << number).sum();
        for (view, dir) in Dir::ALL.into_iter().enumerate() {
            let spanned =
                |[left, top, right, bottom]: [i16; 4]| Rect::spanning([left, top], [right, bottom]);
            let bounds =
                self.map.as_ref().map_or(Some(size.rect()), |map| map.bounds(view).map(spanned));
            let mut area = match bounds {
                _ if self.locked_views.contains(&dir) => PaintArea::locked(size),
                Some(bounds) => PaintArea::within(size, bounds),
                None => PaintArea::nowhere(),
            };
            if let Some(map) = &self.map {
                let regions = (0..size.pixels()).map(|at| map.number(view, at)).collect();
                area = area.in_regions(size, regions, locked);
            }
            self.workspace.paint_areas[view] = area;
        }
    }
}
