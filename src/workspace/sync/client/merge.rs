//! Replacing waiting acts with fewer that leave the same pixels.

use super::act::OutgoingAct;
use crate::codec::mask;
use crate::workspace::{
    Edit, Jump, MAX_JUMP, Movement, Operation, Paste, StrokePixels, Tools, Transaction, Workspace,
};

/// Shortens `acts`, which follow `workspace`. Each run of transactions and brush acts becomes a few
/// transactions, followed by its last brush act if `keeps_brush`. Undos in a row become one.
pub(super) fn merged(
    mut acts: Vec<OutgoingAct>,
    mut workspace: Workspace,
    keeps_brush: bool,
) -> Vec<OutgoingAct> {
    let mut is_mergeable = &mergeable(&acts)[..];
    let mut fewer = Vec::new();
    while !acts.is_empty() {
        let mut length = is_mergeable.iter().take_while(|&&merges| merges).count();
        // Paint can pass through more colours than one step may bring, so a run may need cutting.
        while length > 1 && !merge_run(&acts[..length], &mut workspace, &mut fewer) {
            length /= 2;
        }
        if length > 1 {
            fewer.extend(acts.drain(..length).rfind(|act| keeps_brush && act.is_brush()));
        } else {
            let act = acts.remove(0);
            act.replay(&mut workspace);
            match fewer.last_mut().and_then(|last| Some((longer_jump(last, &act)?, last))) {
                Some((jump, last)) => *last = jump,
                None => fewer.push(act),
            }
        }
        is_mergeable = &is_mergeable[length.max(1)..];
    }
    fewer
}

/// Whether each act may be merged with its neighbours. A step that a later undo takes back must
/// stay a step of its own, or the undo would take back more.
fn mergeable(acts: &[OutgoingAct]) -> Vec<bool> {
    let mut is_mergeable = vec![false; acts.len()];
    let mut undone = 0;
    for (index, act) in acts.iter().enumerate().rev() {
        match &act.edit {
            Some(Edit::Undo(count)) => undone += MAX_JUMP.min(*count),
            Some(Edit::Redo(_)) => {}
            _ if undone > 0 && act.changed > 0 => undone -= 1,
            Some(Edit::Transaction(it)) => is_mergeable[index] = it.base_copy.is_none(),
            _ => is_mergeable[index] = act.is_brush(),
        }
    }
    is_mergeable
}

/// Two undos, or two redos, as one.
fn longer_jump(first: &OutgoingAct, second: &OutgoingAct) -> Option<OutgoingAct> {
    let (jump, one, other) = match (first.edit.as_ref()?, second.edit.as_ref()?) {
        (Edit::Undo(one), Edit::Undo(other)) => (Jump::Undo, one, other),
        (Edit::Redo(one), Edit::Redo(other)) => (Jump::Redo, one, other),
        _ => return None,
    };
    let count = one.checked_add(*other).filter(|&count| count <= MAX_JUMP)?;
    let changed = first.changed + second.changed;
    Some(OutgoingAct { changed, ..OutgoingAct::of_jump(jump, count) })
}

/// Finds transactions with the same result as `run`, applies them to `workspace` and adds them to
/// `fewer`. Returns false, with nothing changed, if the server would take no such transactions.
fn merge_run(run: &[OutgoingAct], workspace: &mut Workspace, fewer: &mut Vec<OutgoingAct>) -> bool {
    let mut wanted = workspace.clone();
    for act in run {
        act.replay(&mut wanted);
    }
    let mut reached = workspace.clone();
    let mut steps = Vec::new();
    for transaction in run.iter().filter_map(OutgoingAct::transaction) {
        if let Some(step) = step_towards(&reached, &wanted, transaction)
            && let Ok(changed) = reached.apply(&step)
        {
            steps.push(OutgoingAct { changed, ..OutgoingAct::of_transaction(step) });
        }
    }
    // A run that ends where it began has still made steps, which empty redo and can be undone.
    let loses_steps = steps.is_empty() && run.iter().any(|act| act.changed > 0);
    if reached.layers != wanted.layers || loses_steps {
        return false;
    }
    *workspace = reached;
    fewer.append(&mut steps);
    true
}

/// A transaction that takes the frame which `like` paints from `reached` towards `wanted`. A paste
/// goes all the way. Where pasting is not allowed, a stroke paints the pixels of `like`'s colour.
fn step_towards(
    reached: &Workspace,
    wanted: &Workspace,
    like: &Transaction,
) -> Option<Transaction> {
    let frame_id = reached.frame_id(like.layer.wrapping_sub(1), like.dir).ok()?;
    let (before, after) = (reached.frame(frame_id), wanted.frame(frame_id));
    let operation = match like.operation {
        Operation::Pencil { color, .. } | Operation::Bucket { color, .. }
            if !reached.policy.tools().contains(Tools::SELECT) =>
        {
            let is_new_paint = |at| before[at] != after[at] && after[at] == color.pixel();
            let positions = reached.size.pixels_where(&is_new_paint);
            let pixels = StrokePixels::Mask(mask::encode(positions.iter(), after.len()));
            Operation::Pencil { color, pixels }
        }
        _ => Operation::Move(Movement::Paste(Paste::between(reached.size, before, after)?)),
    };
    Some(reached.transaction(frame_id, operation))
}
