//! Fewer acts that leave the same picture.

use super::act::OutgoingAct;
use crate::codec::mask;
use crate::workspace::{
    Edit, MAX_JUMP, Movement, Operation, Paste, StrokePixels, Tools, Transaction, Workspace,
};

/// Shortens `acts`, which follow the picture `workspace`. Each run of transactions becomes a few,
/// followed, if `keeps_brush`, by the last of the brush acts among them. Undos in a row become one.
pub(super) fn merged(
    mut acts: Vec<OutgoingAct>,
    mut workspace: Workspace,
    keeps_brush: bool,
) -> Vec<OutgoingAct> {
    // A step that a waiting undo takes back stays a step of its own, or the undo would take more.
    let mut may_join = vec![false; acts.len()];
    let mut undone = 0;
    for (act, may_join) in acts.iter().zip(&mut may_join).rev() {
        match act.edit {
            Some(Edit::Undo(count)) => undone += count.min(MAX_JUMP),
            Some(Edit::Redo(_)) => {}
            _ if undone > 0 && act.done > 0 => undone -= 1,
            _ => {
                *may_join =
                    act.is_brush() || act.transaction().is_some_and(|one| one.base_copy.is_none())
            }
        }
    }

    let (mut fewer, mut may_join) = (Vec::<OutgoingAct>::new(), &may_join[..]);
    while !acts.is_empty() {
        let mut length = may_join.iter().take_while(|&&joins| joins).count();
        // Paint can pass through more colours than one step may bring, so a run may need cutting.
        while length > 1 && !join(&acts[..length], &mut workspace, &mut fewer) {
            length /= 2;
        }
        if length > 1 {
            let run = (0..length).map(|_| acts.remove(0));
            if let Some(brush) = run.filter(|act| keeps_brush && act.is_brush()).last() {
                fewer.push(brush);
            }
        } else {
            let act = acts.remove(0);
            act.replay(&mut workspace);
            match fewer.last_mut().and_then(|last| Some((longer_jump(last, &act)?, last))) {
                Some((jump, last)) => *last = jump,
                None => fewer.push(act),
            }
        }
        may_join = &may_join[length.max(1)..];
    }
    fewer
}

/// Two undos, or two redos, as one.
fn longer_jump(first: &OutgoingAct, second: &OutgoingAct) -> Option<OutgoingAct> {
    let (command, one, other) = match (first.edit.as_ref()?, second.edit.as_ref()?) {
        (Edit::Undo(one), Edit::Undo(other)) => ("undo", one, other),
        (Edit::Redo(one), Edit::Redo(other)) => ("redo", one, other),
        _ => return None,
    };
    let count = one.checked_add(*other).filter(|&count| count <= MAX_JUMP)?;
    let edit = if command == "undo" { Edit::Undo(count) } else { Edit::Redo(count) };
    let params = format!(r#"{{"command":"{command}","count":{count}}}"#);
    Some(OutgoingAct::new(Some(edit), Transaction::ACTION, &params, first.done + second.done))
}

/// Adds transactions that do what `run` does to `fewer`, and does it. False, with nothing done, if there
/// are none that the server would take.
fn join(run: &[OutgoingAct], workspace: &mut Workspace, fewer: &mut Vec<OutgoingAct>) -> bool {
    let (mut wanted, mut reached) = (workspace.clone(), workspace.clone());
    run.iter().for_each(|act| act.replay(&mut wanted));
    let before = fewer.len();
    for transaction in run.iter().filter_map(OutgoingAct::transaction) {
        if let Some(step) = towards(&reached, &wanted, transaction)
            && let Ok(done) = reached.apply(&step)
        {
            let params = step.params();
            fewer.push(OutgoingAct::new(
                Some(Edit::Transaction(step)),
                Transaction::ACTION,
                &params,
                done,
            ));
        }
    }
    // A run that ends where it began is still made of steps, which empty redo and can be undone.
    let is_enough = reached.layers == wanted.layers
        && (fewer.len() > before || run.iter().all(|act| act.done == 0));
    if is_enough {
        *workspace = reached;
    } else {
        fewer.truncate(before);
    }
    is_enough
}

/// One step from `reached` towards `wanted`, on the frame that `like` paints: all of the way, or
/// where there are no pastes, as far as its colour goes.
fn towards(reached: &Workspace, wanted: &Workspace, like: &Transaction) -> Option<Transaction> {
    let frame_id = reached.frame_id(like.layer.wrapping_sub(1), like.dir).ok()?;
    let (before, after) = (reached.frame(frame_id), wanted.frame(frame_id));
    let operation = match like.operation {
        Operation::Pencil { color, .. } | Operation::Bucket { color, .. }
            if !reached.policy.tools().contains(Tools::SELECT) =>
        {
            let pixels = reached
                .size
                .pixels_where(|at| before[at] != after[at] && after[at] == color.pixel());
            let pixels = StrokePixels::Mask(mask::encode(pixels.iter(), after.len()));
            Operation::Pencil { color, pixels }
        }
        _ => Operation::Move(Movement::Paste(Paste::between(reached.size, before, after)?)),
    };
    Some(reached.transaction(frame_id, operation))
}
