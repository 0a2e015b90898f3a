//! What must hold of a random round's effects.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use crate::random::{ADMIN, PLAYERS, color};
use crate::round::{Effects, Round};

#[derive(Default)]
pub struct Ledger {
    charged_cans: BTreeSet<String>,
    /// The can of each player's latest editor and job.
    editor_cans: BTreeMap<String, String>,
    job_cans: BTreeMap<String, String>,
    /// The colour that marks each open editor's drawing, while that has never been saved.
    unsaved: BTreeMap<String, String>,
    pub drawings_kept: usize,
    pub pieces_paid: usize,
}

fn closes_editor(effect: &Value) -> bool {
    effect["type"] == "close" && effect["window"]["type"] == "editor"
}

impl Ledger {
    /// Takes the effects of one step.
    pub fn check(&mut self, round: &Round, effects: &Effects) {
        for (at, (_, effect)) in effects.0.iter().enumerate() {
            let [who, can] =
                ["ckey", "can"].map(|key| effect[key].as_str().unwrap_or_default().to_owned());
            let mut later = effects.0[at + 1..].iter().map(|(_, effect)| effect);
            match effect["type"].as_str().unwrap() {
                "open_editor" => {
                    self.editor_cans.insert(who, can);
                }
                "start_action" => {
                    self.job_cans.insert(who, can);
                }
                // A player's own can is used more than once.
                "charge" if PLAYERS.contains(&&*can) => {
                    self.charged_cans.insert(can);
                }
                "charge" => assert!(self.charged_cans.insert(can), "{effect} is a second charge"),
                "credit" => {
                    let is_editor =
                        later.find(|next| next["ckey"] == who).is_some_and(closes_editor);
                    let can = &if is_editor { &self.editor_cans } else { &self.job_cans }[&who];
                    if !can.starts_with("graffitiResume") {
                        assert!(self.charged_cans.contains(can), "{can} painted for free");
                        self.pieces_paid += 1;
                    }
                }
                "confirm" | "jump" => assert_eq!(who, ADMIN),
                "update" if effect["window"]["type"] == "manager" => assert_eq!(who, ADMIN),
                "update" | "download" => self.check_sent(who, effect),
                _ if closes_editor(effect) => {
                    // A later piece takes the one slot; a delete or a failed write may empty it.
                    let is_replaced = later.any(|next| {
                        next["type"] == "stop_action" || closes_editor(next) && next["ckey"] == who
                    });
                    let is_undone = |text: &&str| {
                        text.contains(" deleted ") || text.contains("could not be saved")
                    };
                    let is_excused = is_replaced || effects.texts("log").iter().any(is_undone);
                    self.check_kept(round, &who, is_excused);
                }
                _ => {}
            }
        }
    }

    fn check_sent(&mut self, who: String, effect: &Value) {
        // An editor's static data has the surface's paint, which anyone can see.
        let (editor, data) = (effect["window"]["handle"].as_u64(), &effect["data"]);
        let text = if editor.is_some() { data } else { effect }.to_string();
        for other in PLAYERS.iter().filter(|other| **other != who) {
            assert!(!text.contains(&color(other, 0)[..5]), "{who} saw the paint of {other}");
        }
        let Some(mark) = editor.map(|editor| color(&who, editor)) else { return };
        let is_painted =
            data["editorData"]["serverPalette"].as_array().unwrap().contains(&json!(mark));
        if is_painted && data["graffiti"]["pieceId"].is_null() {
            self.unsaved.insert(who, mark);
        } else {
            self.unsaved.remove(&who);
        }
    }

    fn check_kept(&mut self, round: &Round, who: &str, is_excused: bool) {
        let mark = self.unsaved.remove(who).filter(|_| !is_excused);
        let Some((mark, library)) = mark.zip(round.library(who)) else { return };
        let saved = library.listing().into_iter().map(|(_, saved)| &saved.piece);
        let mut pieces = saved.chain(library.unfinished().map(|slot| &slot.piece));
        assert!(
            pieces.any(|piece| piece.export().contains(&mark)),
            "a drawing by {who} disappeared"
        );
        self.drawings_kept += 1;
    }
}
