//! Picks: the colours that a player has chosen lately, but may not have painted with.

use crate::color::Color;
use crate::workspace::Workspace;

const MAX_PICKS: usize = 16;

/// Makes `color` the newest of `picks`, and forgets the oldest if there are too many.
pub(in crate::workspace) fn add_pick<T: Copy + PartialEq>(picks: &mut Vec<T>, color: T) {
    picks.retain(|&pick| pick != color);
    picks.push(color);
    if picks.len() > MAX_PICKS {
        picks.remove(0);
    }
}

/// The colours in the paint, followed by the other picks.
pub(super) fn palette(workspace: &Workspace, picks: &[Color]) -> Vec<Color> {
    let is_unpainted = |pick: &Color| workspace.counts().count(pick.pixel()) == 0;
    workspace.colors().chain(picks.iter().copied().filter(is_unpainted)).collect()
}
