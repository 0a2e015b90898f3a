//! Working out which of a window's edits an update includes.
//!
//! Here `server` is the workspace in the update. `expected` starts as the workspace in the update
//! before, and the window's edits are replayed on it to see whether they lead to `server`.

use std::mem;

use super::{Follower, ServerState};
use crate::workspace::{ColorCounts, Dir, Edit, Jump, Workspace};

impl Follower {
    /// Takes `server` as the confirmed workspace, and drops the edits that it includes from the
    /// outbox. `acknowledged` counts the numbered acts that the update is the first to acknowledge.
    pub(super) fn confirm(
        &mut self,
        mut server: Workspace,
        mut state: ServerState,
        acknowledged: usize,
    ) {
        if let Some(mut expected) = self.confirmed.take() {
            let awaits_name = self.correct_guessed_ids(&mut expected, &mut server);
            let agrees =
                self.drop_included_edits(&mut expected, &server, &state, acknowledged, awaits_name);
            if let Some(sent) = state.only_view.filter(|_| expected.size == server.size) {
                keep_unsent_views(&mut server, &expected, sent);
            }
            if agrees {
                server.next_layer = server.next_layer.max(expected.next_layer);
                if has_same_next_steps(&expected, &state) {
                    // The server's history ends as the window's does, so an undo can show at once.
                    server.history = expected.history;
                }
            }
        }
        for act in self.outbox.acts() {
            state.note_pick(act);
        }
        self.confirmed = Some(server);
        self.server_state = state;
        self.outbox.resync.mark_current();
    }

    /// The DM protocol does not say which layer id is next, so a window guesses, and holds back
    /// the acts that follow. This renumbers those acts if the server has passed the guess. Returns
    /// whether the window's new layer has still to be named.
    fn correct_guessed_ids(&mut self, expected: &mut Workspace, server: &mut Workspace) -> bool {
        let guess = expected.next_layer;
        let mut awaits_name = self.outbox.awaits_name();
        if awaits_name && server.next_layer > guess {
            awaits_name = server.layers.iter().all(|layer| layer.number < guess);
            expected.next_layer = server.next_layer - u32::from(!awaits_name);
            for act in &mut self.outbox.waiting {
                act.renumber(server.policy, guess, expected.next_layer - guess);
            }
        }
        server.next_layer = server.next_layer.max(guess);
        awaits_name
    }

    /// Drops the `acknowledged` acts, or else the fewest unnumbered edits that lead to `server`,
    /// and replays them on `expected`. Returns whether `expected` then agrees with `server`.
    fn drop_included_edits(
        &mut self,
        expected: &mut Workspace,
        server: &Workspace,
        state: &ServerState,
        acknowledged: usize,
        awaits_name: bool,
    ) -> bool {
        let (outbox, last_state) = (&mut self.outbox, &self.server_state);
        // An appendage's view can be compared only if both updates carried it.
        let known_views = Dir::ALL.map(|dir| last_state.has_view(dir) && state.has_view(dir));
        let lengths = state.history_lengths.zip(last_state.history_lengths);
        let has_history_moved = lengths.is_some_and(|(new, old)| new != old);
        // Only the server knows if a wall has room for a second tile. It refuses by notice.
        let oldest_edit = outbox.unnumbered.first().and_then(|act| act.edit.as_ref());
        let is_width_refused = state.notices > last_state.notices
            && matches!(oldest_edit, Some(Edit::SetWidth { .. }));
        let mut agrees =
            !has_history_moved && !is_width_refused && is_alike(expected, server, known_views);

        // Acts go in order, so an acknowledgement covers every unnumbered edit as well.
        let sent = &mut outbox.unnumbered;
        sent.extend(outbox.unacknowledged.drain(..acknowledged.min(outbox.unacknowledged.len())));
        let includes_all = acknowledged > 0;
        let mut replayed = 0;
        while (includes_all || !agrees)
            && let Some(act) = sent.get(replayed)
        {
            act.replay(expected);
            replayed += 1;
            agrees = (!includes_all || replayed == sent.len())
                && is_alike(expected, server, known_views);
        }
        outbox.may_be_refused = replayed == 0 || !agrees;
        if agrees || includes_all {
            sent.drain(..replayed);
        } else if sent.len() > usize::from(awaits_name) {
            // No edits lead there, so the oldest did something that the window could not foresee.
            // The request for a layer stays until the layer is named.
            sent.remove(0);
        }
        agrees
    }
}

/// Whether the server names the same next steps as `expected` does. A step that leaves the paint
/// alone, such as a new hairstyle, shows only by its name.
fn has_same_next_steps(expected: &Workspace, state: &ServerState) -> bool {
    [Jump::Undo, Jump::Redo].into_iter().all(|jump| {
        let name = expected.history.next_step(jump);
        name.is_none_or(|name| state.next_step(jump) == Some(&name.to_string()))
    })
}

/// Whether two workspaces have the same layers. Above the base layer, only `known_views` count.
fn is_alike(one: &Workspace, other: &Workspace, known_views: [bool; 4]) -> bool {
    one.size == other.size
        && one.policy == other.policy
        && one.layers.len() == other.layers.len()
        && one.layers.iter().zip(&other.layers).all(|(one, other)| {
            let is_same = |view: usize| {
                (one.number > 0 && !known_views[view]) || one.views[view] == other.views[view]
            };
            one.number == other.number
                && one.label == other.label
                && (0..one.views.len()).all(is_same)
        })
}

/// Gives each of `server`'s appendages the views that `held` has for it, except the view `sent`.
fn keep_unsent_views(server: &mut Workspace, held: &Workspace, sent: Dir) {
    for layer in &mut server.layers[1..] {
        let old = held.layers.iter().find(|old| old.number == layer.number);
        if let Some(old) = old.filter(|old| old.views.len() == layer.views.len()) {
            let frame = mem::take(&mut layer.views[sent.index()]);
            layer.views = old.views.clone();
            layer.views[sent.index()] = frame;
        }
    }
    server.counts = ColorCounts::of(&server.layers);
}
