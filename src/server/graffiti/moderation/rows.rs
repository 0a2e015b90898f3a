//! The Graffiti Manager's list.

use std::borrow::Cow;

use foldhash::HashMap;
use serde::Serialize;

use super::PAGE_SIZE;
use crate::Art;
use crate::art::GlowKind;
use crate::json::Value;
use crate::server::graffiti::map::{
    Anchor, PieceId, Placement, PlacementId, Registry, RegistryEntry, Resolve, Visibility, World,
};
use crate::server::protocol::{Ckey, Tile};
use crate::server::shared::Stamp;
use crate::text::{CleanText, unescape};

/// The longest search, in code points.
pub const MAX_SEARCH: usize = 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Sort {
    /// Newest first.
    #[default]
    Date,
    Ckey,
    Area,
}

/// What one admin's window is looking at.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query {
    search: CleanText,
    sort: Sort,
    pages_before: usize,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Page<'a> {
    pub rows: Vec<Row<'a>>,
    /// How many placements match the search, on all pages.
    pub total: usize,
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    pub search: CleanText,
    pub sort: Sort,
    /// Which page this is, from 1.
    pub page: usize,
    pub page_size: usize,
}

/// Whether a listed placement shows, and whether it lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum RowState {
    Shown,
    /// Kept, but not on a tile.
    Dormant,
    /// Never saved, so gone next round.
    RoundOnly,
}

/// One placement. The area and coordinates are its tile's, or its anchor's if it has no tile.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Row<'a> {
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    pub pid: &'a PieceId,
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    pub ckey: &'a Ckey,
    /// The character who painted the piece.
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    pub who: &'a CleanText,
    /// The area's type path.
    pub area: Option<Cow<'a, str>>,
    pub x: Option<f32>,
    pub y: Option<f32>,
    /// The real z level, or 0 if that is unknown.
    pub z: i32,
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    pub at: &'a Stamp,
    pub state: RowState,
    #[cfg_attr(feature = "typescript", ts(as = "Art"))]
    art: Thumb<'a>,
}

#[derive(Debug, Serialize)]
struct Thumb<'a> {
    #[serde(flatten)]
    art: &'a Art,
    k: GlowKind,
}

/// A placement, behind the key that it is sorted by. Its id breaks ties.
type Sortable<'a> = (Cow<'a, str>, PlacementId, &'a RegistryEntry);

impl Query {
    /// Looks for `text` in ckeys and character names, from the first page.
    pub fn search(&mut self, text: &str) {
        self.search = CleanText::new(text, MAX_SEARCH);
        self.pages_before = 0;
    }

    /// Changes the order, from the first page.
    pub fn sort(&mut self, sort: Sort) {
        self.sort = sort;
        self.pages_before = 0;
    }

    /// Turns to a page, from 1.
    pub fn turn_to(&mut self, page: usize) {
        self.pages_before = page.saturating_sub(1);
    }

    /// The current page. If that is past the end, the query turns to the last page.
    pub fn page<'a>(&mut self, registry: &'a Registry, world: &'a World) -> Page<'a> {
        let wanted = unescape(self.search.as_str()).to_lowercase();
        let key = |entry: &'a RegistryEntry| match self.sort {
            Sort::Date => entry.placement.at.as_str().into(),
            Sort::Ckey => entry.placement.ckey.as_str().into(),
            Sort::Area => lowercase(row(entry, world).area.unwrap_or_default()),
        };
        // A character paints many pieces, and decoding names is most of a search's time.
        let mut names = HashMap::default();
        let found = registry.entries().filter(|(_, entry)| {
            let Placement { ckey, who, .. } = &*entry.placement;
            let is_in_name = || unescape(who.as_str()).to_lowercase().contains(&wanted);
            ckey.as_str().contains(&wanted) || *names.entry(who).or_insert_with(is_in_name)
        });
        let mut found: Vec<_> = found.map(|(id, entry)| (key(entry), id, entry)).collect();
        let order = |one: &Sortable, other: &Sortable| {
            let ascending = (&one.0, one.1).cmp(&(&other.0, other.1));
            if self.sort == Sort::Date { ascending.reverse() } else { ascending }
        };

        let total = found.len();
        let pages_before = self.pages_before.min(total.saturating_sub(1) / PAGE_SIZE);
        // Only the page itself needs to be in order.
        let mut page = &mut found[..];
        if total > PAGE_SIZE {
            page.select_nth_unstable_by(pages_before * PAGE_SIZE, order);
            page = &mut page[pages_before * PAGE_SIZE..];
        }
        if page.len() > PAGE_SIZE {
            page = page.select_nth_unstable_by(PAGE_SIZE, order).0;
        }
        page.sort_unstable_by(order);
        let rows = page.iter().map(|&(_, _, entry)| row(entry, world)).collect();
        self.pages_before = pages_before;
        let (search, sort) = (self.search.clone(), self.sort);
        Page { rows, total, search, sort, page: pages_before + 1, page_size: PAGE_SIZE }
    }
}

/// The tile that an admin jumps to: the first that has part of the piece.
pub fn jump_target(registry: &Registry, world: &World, pid: &PieceId) -> Option<Tile> {
    registry.with_pid(pid).find_map(|id| tile(registry.get(id)?, world))
}

fn lowercase(text: Cow<str>) -> Cow<str> {
    // Unlike `any`, a fold has no early exit, so it is vectorised.
    let has_capital = text.bytes().fold(false, |any, byte| any | byte.is_ascii_uppercase());
    if has_capital { text.to_ascii_lowercase().into() } else { text }
}

fn tile(entry: &RegistryEntry, world: &World) -> Option<Tile> {
    match entry.state {
        Visibility::Shown(spot) => Some(spot.tile),
        _ => world.resolve(entry.placement.anchor.as_ref()?).spot().map(|spot| spot.tile),
    }
}

fn row<'a>(entry: &'a RegistryEntry, world: &'a World) -> Row<'a> {
    let Placement { anchor, art, ckey, who, at, pid, .. } = &*entry.placement;
    let level = |z: Option<f32>| world.level(Value::Number(z?).as_integer()?);
    let (area, x, y, z) = match (tile(entry, world), anchor) {
        (Some(tile), _) => {
            let area = world.turf(tile).map(|turf| Cow::from(&*turf.area));
            (area, Some(tile.x as f32), Some(tile.y as f32), Some(tile.z))
        }
        (None, Some(Anchor::Station(anchor))) => {
            (Some(Cow::from(&*anchor.area)), Some(anchor.x), Some(anchor.y), level(Some(anchor.z)))
        }
        (None, Some(Anchor::Foreign(anchor))) => {
            let fields = anchor.fields();
            let number = |key| fields.get(key).and_then(Value::as_number);
            let area =
                fields.get("area").and_then(Value::as_str).map(|area| area.to_owned().into());
            (area, number("x"), number("y"), level(number("z")))
        }
        (None, None) => (None, None, None, None),
    };
    let state = match (anchor, entry.state) {
        (None, _) => RowState::RoundOnly,
        (_, Visibility::Shown(_)) => RowState::Shown,
        _ => RowState::Dormant,
    };
    let art = Thumb { art: &art.art, k: art.k };
    Row { pid, ckey, who, area, x, y, z: z.unwrap_or(0), at, state, art }
}
