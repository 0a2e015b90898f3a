//! A draft's edits, and undoing what they change beside pixels.

use std::mem;

use super::{Draft, TargetState};
use crate::drawing::{Target, Views, Zone};
use crate::json::Value;
use crate::workspace::history::Change;
use crate::workspace::sync::Editable;
use crate::workspace::{AppendageEdit, Dir, Edit, MAX_JUMP, StepName, Transaction, Workspace};
use crate::{Code, Error, Result};

/// The other side of one step for one subject. Exchanging it does the step, or undoes it.
#[derive(Clone, Debug)]
pub(super) struct StepMemo {
    step: u32,
    subject: usize,
    state: TargetState,
    /// Only if the step changed them: flags that are set by hand are not undone.
    emissive: Option<Views<bool>>,
}

/// A subject's index, and what it is to have.
pub(super) type Restyle = (usize, TargetState, Views<bool>);

impl Editable for Draft {
    fn workspace(&self) -> &Workspace {
        &self.workspace
    }

    fn edit(&mut self, edit: &Edit) -> Result<usize> {
        let done = match edit {
            Edit::Transaction(transaction) => self.transact(transaction)?,
            Edit::Undo(count) => self.travel(*count, false)?,
            Edit::Redo(count) => self.travel(*count, true)?,
            Edit::ClearRegion(zone, dir) => self.clear_region(*zone, *dir)?.into(),
            Edit::Appendage(id, AppendageEdit::CopyOverHat) => {
                let copy = (self.workspace.next_layer, self.emissive(super::Part::Layer(id)));
                edit.apply(&mut self.workspace).inspect(|_| self.appendage_emissive.push(copy))?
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
        let (transaction, mut after) = (Transaction::of_type("move", transaction)?, self.clone());
        after.transact(&transaction).map(|_| after)
    }

    fn travel(&mut self, count: usize, forward: bool) -> Result<usize> {
        let mut done = 0;
        while done < count.min(MAX_JUMP) && self.workspace.travel(1, forward)? == 1 {
            let history = &self.workspace.history;
            self.exchange(history.steps[history.done - usize::from(forward)].memo);
            done += 1;
        }
        Ok(done)
    }

    fn exchange(&mut self, step: u32) {
        for memo in self.memos.iter_mut().filter(|memo| memo.step == step) {
            let subject = &mut self.targets[memo.subject];
            mem::swap(&mut subject.state, &mut memo.state);
            memo.emissive.iter_mut().for_each(|flags| mem::swap(&mut subject.emissive, flags));
        }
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
        steps.back_mut().into_iter().for_each(|last| last.memo = step);
        for (subject, state, flags) in restyles {
            let emissive = Some(flags).filter(|&flags| flags != self.targets[subject].emissive);
            self.memos.push(StepMemo { step, subject, state, emissive });
        }
        self.exchange(step);
    }

    /// Clears one view of the selected region, with its saved paint that other limbs hide.
    fn clear_region(&mut self, zone: Zone, dir: Dir) -> Result<bool> {
        let at = self.unlocked_index(Target::Markings(zone))?;
        self.check_view(dir)?;
        if self.selected != Some(zone) {
            return Err(Error::new(Code::NotAllowed, "that region is not the selected one"));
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
