//! New layers' ids. The existing protocol does not say which is next, so a window guesses, and
//! holds back what follows until the server has named the layer.

use super::act::OutgoingAct;
use crate::calls;
use crate::workspace::{AppendageEdit, Edit, Policy};

impl OutgoingAct {
    pub fn makes_layer(&self) -> bool {
        matches!(
            self.edit,
            Some(
                Edit::AddLayer
                    | Edit::AddAppendage
                    | Edit::Appendage(_, AppendageEdit::CopyOverHat)
            )
        )
    }

    /// Adds `by` to the number of each layer that it names, if that is `from` or more.
    pub fn renumber(&mut self, policy: Policy, from: u32, by: u32) {
        // A quote inside a string has a backslash before it, so only a key can match these.
        let (mut wire, mut last) = (String::new(), ["", ""]);
        for part in self.wire.split_inclusive('"') {
            let number = part.get(1..part.len() - 1).and_then(|it| it.parse::<u32>().ok());
            match (last[0], number) {
                ("id\"" | "layer\"" | "layerId\"", Some(number)) if number >= from => {
                    wire.push_str(&policy.layer_id(number.saturating_add(by)));
                    wire.push('"');
                }
                _ => wire.push_str(part),
            }
            last = [last[1], part];
        }
        if let Ok(act) = calls::parse(&wire) {
            self.edit = self.edit.as_ref().and_then(|_| Edit::from_pair(&act).ok());
        }
        self.wire = wire;
    }
}
