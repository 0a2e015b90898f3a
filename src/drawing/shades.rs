//! The shades of the game's own sprites: finding them, offering them, and moving paint with them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Dir, HairLook, Rgb, Views};
use crate::art::TILE;

const MAX_SHADES: usize = 15;
const MIN_SAMPLED_ALPHA: u8 = 128;
/// What a sprite with no pixels, such as a bald head, offers.
const PLAIN_SHADES: [Rgb; 3] = [Rgb::WHITE, Rgb([0xd8; 3]), Rgb([0xb0; 3])];

/// The commonest colours in the bottom-left tile of a sprite, whose views are RGBA rows of `width`
/// from the top. Of two as common, the one that the game's own scan meets first comes first.
pub fn sample(views: Views<&[[u8; 4]]>, width: usize) -> Vec<Rgb> {
    let views = [Dir::North, Dir::South, Dir::East, Dir::West].map(|dir| views[dir]);
    let rows = views.into_iter().flat_map(|view| view.rchunks(width.max(1)).take(TILE));
    let mut seen = BTreeMap::new();
    for (at, &[red, green, blue, alpha]) in rows.flat_map(|row| row.iter().take(TILE)).enumerate() {
        if alpha >= MIN_SAMPLED_ALPHA {
            seen.entry([red, green, blue]).or_insert((0, at)).0 += 1;
        }
    }
    let mut ranked = Vec::from_iter(seen);
    ranked.sort_unstable_by_key(|&(_, (count, first))| (Reverse(count), first));
    let shades = Vec::from_iter(ranked.into_iter().take(MAX_SHADES).map(|(color, _)| Rgb(color)));
    if shades.is_empty() { PLAIN_SHADES.into() } else { shades }
}

fn distinct(colors: impl Iterator<Item = Rgb>) -> impl Iterator<Item = Rgb> {
    let mut seen = Vec::new();
    colors.filter(move |color| {
        let is_new = !seen.contains(color);
        seen.extend(is_new.then_some(*color));
        is_new
    })
}

/// A hair editor's own swatches: the style's samples in the hair's colour, then its gradient's.
pub fn hair_swatches(samples: &[Rgb], color: Rgb, gradient: Option<Rgb>) -> Vec<Rgb> {
    distinct(samples.iter().map(|sample| sample.shaded(color)).chain(gradient)).collect()
}

/// A markings editor's own swatches: the mutant colours, then a marking's samples in each.
pub fn marking_swatches(mutant: [Rgb; 3], samples: &[Rgb]) -> Vec<Rgb> {
    let shades = samples.iter().flat_map(|sample| mutant.map(|color| sample.shaded(color)));
    distinct(mutant.into_iter().chain(shades)).take(MAX_SHADES).collect()
}

/// The colours that painted hair takes when the hair beneath it is dyed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Recolor(Vec<(Rgb, Rgb)>);

impl Recolor {
    /// Moves each of the style's `samples`, and the gradient, from the `old` look to the `new`. A
    /// new style moves nothing; nor do the account's `custom` colours, or a shade that could be
    /// either of two samples.
    pub fn new(samples: &[Rgb], old: &HairLook, new: &HairLook, custom: &[Rgb]) -> Self {
        if old.style != new.style {
            return Self::default();
        }
        let shades =
            samples.iter().map(|sample| (sample.shaded(old.color), sample.shaded(new.color)));
        let is_ambiguous = |color| {
            distinct(shades.clone().filter(|&(from, _)| from == color).map(|(_, to)| to)).count()
                > 1
        };
        let gradient =
            old.gradient().zip(new.gradient()).filter(|_| old.gradient_style == new.gradient_style);
        // The first move for a colour is the one used, so the gradient's overrides a shade's.
        let moves = gradient.into_iter().chain(shades.clone());
        Self(
            moves
                .filter(|&(from, to)| from != to && !is_ambiguous(from) && !custom.contains(&from))
                .collect(),
        )
    }

    /// Whether no colour moves.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// What `color` becomes.
    pub fn get(&self, color: Rgb) -> Rgb {
        self.0.iter().find(|&&(from, _)| from == color).map_or(color, |&(_, to)| to)
    }
}
