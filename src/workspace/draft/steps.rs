//! A draft's edits, and undoing what they change beside pixels.

use std::mem;

use super::{Draft, DraftTarget, TargetState};
use crate::Result;
use crate::drawing::{Target, Views, Zone};
use crate::json::Value;
use crate::workspace::history::Change;
use crate::workspace::sync::Editable;
use crate::workspace::{
    AppendageEdit, Dir, Edit, Jump, StepName, Transaction, Workspace, not_allowed,
};

/// What one step changes about one target, beside its pixels. Like a [`Change`], it holds the state
/// that the draft does not have just now.
#[derive(Clone, Debug)]
pub(super) struct StepMemo {
    /// The key that the step has as its `memo`.
    step: u32,
    target: usize,
    state: TargetState,
    /// The glow settings, only if the step changed them. Glow that is set by hand is not undone.
    emissive: Option<Views<bool>>,
}

/// A target's index, and the state and glow settings that a step gives it.
pub(super) type Restyle = (usize, TargetState, Views<bool>);

/// Does or undoes what the step with the key `step` changes about `targets`.
fn exchange(memos: &mut [StepMemo], targets: &mut [DraftTarget], step: u32) {
    for memo in memos.iter_mut().filter(|memo| memo.step == step) {
        let target = &mut targets[memo.target];
        mem::swap(&mut target.state, &mut memo.state);
        if let Some(flags) = &mut memo.emissive {
            mem::swap(&mut target.emissive, flags);
        }
    }
}

impl Editable for Draft {
    fn workspace(&self) -> &Workspace {
        &self.workspace
    }

    fn edit(&mut self, edit: &Edit) -> Result<usize> {
        let done = match edit {
            Edit::Transaction(transaction) => self.transact(transaction)?,
            Edit::Undo(count) => self.jump(Jump::Undo, *count)?,
            Edit::Redo(count) => self.jump(Jump::Redo, *count)?,
            Edit::ClearRegion(zone, dir) => self.clear_region(*zone, *dir)?.into(),
            Edit::Appendage(id, AppendageEdit::CopyOverHat) => {
                let copy = (self.workspace.next_layer, self.emissive(super::Part::Layer(id)));
                let done = edit.apply(&mut self.workspace)?;
                self.appendage_emissive.push(copy);
                done
            }
            _ => edit.apply(&mut self.workspace)?,
        };
        if done > 0 {
            self.revision += 1;
            self.forget_lost_layers();
            if self.offered.is_short {
                self.refresh_palette();
            }
        }
        Ok(done)
    }
}

impl Draft {
    /// The draft as it would be with the `transaction` of a `previewSelection` act.
    pub fn preview(&self, transaction: &Value) -> Result<Self> {
        let transaction = Transaction::of_type("move", transaction)?;
        let mut after = self.clone();
        after.transact(&transaction)?;
        Ok(after)
    }

    fn jump(&mut self, jump: Jump, count: usize) -> Result<usize> {
        self.workspace
            .jump(jump, count, |step| exchange(&mut self.memos, &mut self.targets, step.memo))
    }

    /// Makes `changes` and `restyles` as one step that counts `points`.
    pub(super) fn commit(
        &mut self,
        name: StepName,
        points: usize,
        changes: Vec<Change>,
        restyles: Vec<Restyle>,
    ) {
        self.workspace.commit(name, points, Change::Several(changes));
        self.add_to_step(restyles);
    }

    /// Makes `restyles` as part of the step that has just been made.
    fn add_to_step(&mut self, restyles: Vec<Restyle>) {
        self.last_memo += 1;
        let (step, steps) = (self.last_memo, &mut self.workspace.history.steps);
        self.memos.retain(|memo| steps.iter().any(|kept| kept.memo == memo.step));
        if let Some(last) = steps.back_mut() {
            last.memo = step;
        }
        for (target, state, flags) in restyles {
            let emissive = Some(flags).filter(|&flags| flags != self.targets[target].emissive);
            self.memos.push(StepMemo { step, target, state, emissive });
        }
        exchange(&mut self.memos, &mut self.targets, step);
    }

    /// Clears one view of the selected region, with its saved paint that other limbs hide.
    fn clear_region(&mut self, zone: Zone, dir: Dir) -> Result<bool> {
        let at = self.unlocked_index(Target::Markings(zone))?;
        self.check_view(dir)?;
        if self.selected != Some(zone) {
            return not_allowed("that region is not the selected one");
        }
        let mut state = self.targets[at].state.clone();
        state.reset[dir] = true;
        let restyle = vec![(at, state, self.targets[at].emissive)];
        if self.workspace.clear_region(zone, dir)? {
            self.add_to_step(restyle);
            return Ok(true);
        }
        let before = self.packages();
        let was_reset = mem::replace(&mut self.targets[at].state.reset[dir], true);
        let has_hidden_paint = self.packages() != before;
        self.targets[at].state.reset[dir] = was_reset;
        if has_hidden_paint {
            self.commit(StepName::Clear, 0, Vec::new(), restyle);
        }
        Ok(has_hidden_paint)
    }
}
