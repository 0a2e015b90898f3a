//! The ids of new layers. The DM protocol does not say which id is next, so a window guesses. It
//! holds back the acts that follow until the server has named the layer, and then corrects them.

use serde_json::Value as Json;

use super::act::OutgoingAct;
use crate::workspace::{AppendageEdit, Edit, Policy};

impl OutgoingAct {
    pub(super) fn makes_layer(&self) -> bool {
        matches!(
            self.edit,
            Some(
                Edit::AddLayer
                    | Edit::AddAppendage
                    | Edit::Appendage(_, AppendageEdit::CopyOverHat)
            )
        )
    }

    /// Adds `by` to the number of the layer that the act names, if that number is `from` or more.
    pub(super) fn renumber(&mut self, policy: Policy, from: u32, by: u32) {
        let renumber = |id: &mut String| {
            if let Some(number) = policy.layer_number(id).filter(|&number| number >= from) {
                *id = policy.layer_id(number.saturating_add(by));
            }
        };
        if let Some(id) = self.edit.as_mut().and_then(Edit::layer_id_mut) {
            renumber(id);
        }
        let has_transaction = self.params.get("transaction").is_some();
        let params =
            if has_transaction { &mut self.params["transaction"] } else { &mut self.params };
        for key in ["id", "layer", "layerId"] {
            if let Some(Json::String(id)) = params.get_mut(key) {
                renumber(id);
            }
        }
    }
}
