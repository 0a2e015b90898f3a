//! The shades of stock sprites: sampling them, making swatches, and dyeing paint to match.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Dir, HairLook, Rgb, Views};
use crate::art::TILE;

const MAX_SHADES: usize = 15;
const MIN_SAMPLED_ALPHA: u8 = 128;
/// The shades for a sprite with no pixels, such as a bald head.
const PLAIN_SHADES: [Rgb; 3] = [Rgb::WHITE, Rgb([0xd8; 3]), Rgb([0xb0; 3])];

/// The commonest colours in the bottom-left tile of a sprite. Each view is rows of `width` RGBA
/// pixels, from the top. Ties keep the order in which the DM version's scan meets the colours.
pub fn sample(views: Views<&[[u8; 4]]>, width: usize) -> Vec<Rgb> {
    let views = [Dir::North, Dir::South, Dir::East, Dir::West].map(|dir| views[dir]);
    let rows = views.into_iter().flat_map(|view| view.rchunks(width.max(1)).take(TILE));
    let mut seen = BTreeMap::new();
    for (at, &[red, green, blue, alpha]) in rows.flat_map(|row| row.iter().take(TILE)).enumerate() {
        if alpha >= MIN_SAMPLED_ALPHA {
            seen.entry([red, green, blue]).or_insert((0, at)).0 += 1;
        }
    }
    let mut ranked: Vec<_> = seen.into_iter().collect();
    ranked.sort_unstable_by_key(|&(_, (count, first))| (Reverse(count), first));
    let shades: Vec<_> = ranked.into_iter().take(MAX_SHADES).map(|(color, _)| Rgb(color)).collect();
    if shades.is_empty() { PLAIN_SHADES.into() } else { shades }
}

/// `colors` without repeats, in order of first use.
fn distinct(colors: impl Iterator<Item = Rgb>) -> Vec<Rgb> {
    let mut found = Vec::new();
    for color in colors {
        if !found.contains(&color) {
            found.push(color);
        }
    }
    found
}

/// A hair editor's own swatches: the hairstyle's samples in the hair's colour, then the gradient.
pub fn hair_swatches(samples: &[Rgb], color: Rgb, gradient: Option<Rgb>) -> Vec<Rgb> {
    distinct(samples.iter().map(|sample| sample.shaded(color)).chain(gradient))
}

/// A markings editor's own swatches: the mutant colours, then a marking's samples in each.
pub fn marking_swatches(mutant: [Rgb; 3], samples: &[Rgb]) -> Vec<Rgb> {
    let shades = samples.iter().flat_map(|sample| mutant.map(|color| sample.shaded(color)));
    distinct(mutant.into_iter().chain(shades)).into_iter().take(MAX_SHADES).collect()
}

/// A mapping from old colours to new, which keeps painted hair matching when the hair is dyed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Recolor(Vec<(Rgb, Rgb)>);

impl Recolor {
    /// Maps each of the hairstyle's `samples`, and the gradient, from the `old` look to the `new`.
    ///
    /// Nothing is mapped if the hairstyle itself changed. The account's `custom` colours are left
    /// alone, and so is a shade that could have come from either of two samples.
    pub fn new(samples: &[Rgb], old: &HairLook, new: &HairLook, custom: &[Rgb]) -> Self {
        if old.style != new.style {
            return Self::default();
        }
        let shades =
            samples.iter().map(|sample| (sample.shaded(old.color), sample.shaded(new.color)));
        let is_ambiguous = |color| {
            let dyed = shades.clone().filter(|&(from, _)| from == color).map(|(_, to)| to);
            distinct(dyed).len() > 1
        };
        let gradient =
            old.gradient().zip(new.gradient()).filter(|_| old.gradient_style == new.gradient_style);
        // `get` uses the first pair for a colour, so the gradient's pair overrides a shade's.
        let pairs = gradient.into_iter().chain(shades.clone());
        let changes = pairs
            .filter(|&(from, to)| from != to && !is_ambiguous(from) && !custom.contains(&from));
        Self(changes.collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, color: Rgb) -> Rgb {
        self.0.iter().find(|&&(from, _)| from == color).map_or(color, |&(_, to)| to)
    }
}
