//! Working out which of a window's edits an update includes.

use super::{Follower, ServerState};
use crate::calls::ToJson;
use crate::color::Color;
use crate::workspace::sync::client::act::OutgoingAct;
use crate::workspace::sync::client::outbox::Resync;
use crate::workspace::sync::picks::add_pick;
use crate::workspace::{BrushAct, ColorCounts, Dir, Edit, StepName, Workspace};

impl Follower {
    /// Takes `server` as the confirmed picture, and forgets the edits that it includes: `settled`
    /// numbered ones, or else the fewest unnumbered ones that lead to it.
    pub(super) fn confirm(
        &mut self,
        mut server: Workspace,
        mut state: ServerState,
        settled: usize,
    ) {
        if let Some(mut expected) = self.confirmed.take() {
            let guess = expected.next_layer;
            let mut is_unnamed = self.outbox.awaits_name();
            if is_unnamed && server.next_layer > guess {
                is_unnamed = server.layers.iter().all(|layer| layer.number < guess);
                expected.next_layer = server.next_layer - u32::from(!is_unnamed);
                for act in &mut self.outbox.waiting {
                    act.renumber(server.policy, guess, expected.next_layer - guess);
                }
            }
            server.next_layer = server.next_layer.max(guess);
            // An appendage's view can be compared only if both updates carried it.
            let is_known = |dir| self.holds(dir) && state.only_view.is_none_or(|view| view == dir);
            let known = Dir::ALL.map(is_known);
            let outbox = &mut self.outbox;
            let has_moved =
                state.depths.zip(self.state.depths).is_some_and(|(new, old)| new != old);
            // Only the server knows if a wall has room for a second tile. It says no with a notice.
            let is_refused = state.notices > self.state.notices
                && matches!(
                    outbox.unseen[..],
                    [OutgoingAct { edit: Some(Edit::SetWidth { .. }), .. }, ..]
                );
            let mut agrees = !has_moved && !is_refused && is_alike(&expected, &server, known);
            let mut seen = 0;
            for _ in 0..settled.min(outbox.unsettled.len()) {
                outbox.unseen.push(outbox.unsettled.remove(0));
            }
            while (!agrees || settled > 0)
                && let Some(act) = outbox.unseen.get(seen)
            {
                act.replay(&mut expected);
                seen += 1;
                agrees = (settled == 0 || seen == outbox.unseen.len())
                    && is_alike(&expected, &server, known);
            }
            outbox.may_be_refused = seen == 0 || !agrees;
            // If none leads there, the oldest did something that the window could not foresee.
            let oldest = seen.min(1).min(outbox.unseen.len().saturating_sub(is_unnamed.into()));
            outbox.unseen.drain(..if agrees || settled > 0 { seen } else { oldest });
            if let Some(sent) = state.only_view.filter(|_| expected.size == server.size) {
                keep_unsent_views(&mut server, &expected, sent);
            }
            // A step that leaves the paint alone, such as a new hairstyle, shows only by its name.
            let is_named = |way| {
                next_step(&expected, way)
                    .is_none_or(|name| name.to_json() == state.next[way].as_deref().to_json())
            };
            if agrees && is_named(0) && is_named(1) {
                // The server did just that, so its history ends as ours does, and undo shows at once.
                server.history = expected.history;
            }
            if agrees {
                server.next_layer = server.next_layer.max(expected.next_layer);
            }
        }
        self.outbox.acts().for_each(|act| note_pick(act, &mut state.picks));
        (self.confirmed, self.state, self.outbox.resync) = (Some(server), state, Resync::Needless);
    }
}

/// The step that an undo (`way` 0) or a redo (1) would take, if the window made it.
pub(super) fn next_step(workspace: &Workspace, way: usize) -> Option<StepName> {
    match way {
        0 => workspace.history.undo_stack().next_back(),
        _ => workspace.history.redo_stack().next_back(),
    }
}

/// Whether two pictures are the same, as far as the views of the upper layers are `known`.
fn is_alike(one: &Workspace, other: &Workspace, known: [bool; 4]) -> bool {
    one.size == other.size
        && one.policy == other.policy
        && one.layers.len() == other.layers.len()
        && one.layers.iter().zip(&other.layers).all(|(one, other)| {
            let is_same = |view: usize| {
                (one.number > 0 && !known[view]) || one.views[view] == other.views[view]
            };
            (one.number, &one.label) == (other.number, &other.label)
                && (0..one.views.len()).all(is_same)
        })
}

fn keep_unsent_views(server: &mut Workspace, held: &Workspace, sent: Dir) {
    for layer in &mut server.layers[1..] {
        if let Some(old) = held
            .layers
            .iter()
            .find(|old| old.number == layer.number && old.views.len() == layer.views.len())
        {
            let frame = std::mem::take(&mut layer.views[sent.index()]);
            layer.views = old.views.clone();
            layer.views[sent.index()] = frame;
        }
    }
    server.counts = ColorCounts::of(&server.layers);
}

pub(super) fn note_pick(act: &OutgoingAct, picks: &mut Vec<Color>) {
    if let Some(Edit::Brush { color, act: BrushAct::Add }) = act.edit {
        add_pick(picks, color);
    }
}
