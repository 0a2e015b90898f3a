//! Rounds of random events, from fixed seeds.

use std::collections::BTreeSet;

use aphelion_graffiti::server::map::Caps;
use fastrand::Rng;
use serde_json::{Value, json};

use crate::ledger::Ledger;
use crate::player::{can, painter, pencil, poster, status, with};
use crate::round::{Effects, Round};

pub const PLAYERS: [&str; 6] = ["ann", "bob", "cat", "dan", "eve", "fay"];
pub const ADMIN: &str = "fay";
const TILES: [i32; 8] = [1, 2, 3, 30, 31, 32, 33, 34];
const CAN_ACTS: &str = "graffitiTab graffitiNew graffitiEdit graffitiRename graffitiDelete graffitiExport graffitiImport graffitiKeep graffitiDiscard graffitiDisarm";
const EDITOR_ACTS: &str = "save save save saveAs setWidth setWidth layerAdd layerGlow layerMove layerRename openTab exportPiece importPiece sampleGuide addColor addPaletteColor savePaletteColor canvasResync drawing edits";
const MANAGER_ACTS: &str =
    "refresh search sort page jump delete deleteCkeyMap deleteCkeyAll clearMap clearAll";

fn word(rng: &mut Rng, words: &'static str) -> &'static str {
    rng.choice(words.split(' ').collect::<Vec<_>>()).unwrap()
}

/// A colour that only this player paints with, and only in this editor.
pub fn color(who: &str, editor: u64) -> String {
    format!("#{:02x}77{:02x}", who.as_bytes()[0], editor % 256)
}

/// Replaces one value, at any depth, with junk.
fn spoil(value: &mut Value, rng: &mut Rng) {
    let inner = match value {
        Value::Object(members) => rng.choice(members.values_mut()),
        Value::Array(items) => rng.choice(items.iter_mut()),
        _ => None,
    };
    match inner.filter(|_| rng.u8(..8) > 0) {
        Some(inner) => spoil(inner, rng),
        None => {
            let junk = json!([
                null,
                -1,
                0,
                1,
                0.5,
                2147483520,
                -2147483648_i64,
                1e30,
                "",
                "\u{1}<é",
                [],
                {},
                [[]]
            ]);
            *value = rng.choice(junk.as_array().unwrap()).unwrap().clone();
        }
    }
}

/// Does one thing as `who`. Returns false if it was a change to the world, which may affect anyone.
fn step(round: &mut Round, rng: &mut Rng, who: &str) -> bool {
    let (x, other) = (rng.choice(TILES).unwrap(), rng.choice(PLAYERS).unwrap());
    let paint = color(who, round.editor(who)) + "ff";
    let id = word(rng, "g1 g1 g2 l1");
    let pids = rng
        .choice(round.placements())
        .into_iter()
        .map(|placement| placement.pid.to_string())
        .collect::<Vec<_>>();
    let mut params = json!({
        "id": id, "tab": "graffiti", "name": who, "description": "", "width": 64, "enabled": 1, "delta": 1, "x": 1, "y": 4,
        "color": color(who, 0), "pids": pids, "pid": pids.first(), "ckey": other, "text": "a", "key": "area", "n": 2,
    });
    if rng.u8(..4) == 0 {
        spoil(&mut params, rng);
    }
    match rng.u8(..100) {
        0..5 => round.connect(who),
        5 => round.disconnect(who),
        6..20 => {
            // A can for each attempt shows which piece a charge is for.
            let action = word(rng, "graffitiFreehand graffitiResume graffitiArm");
            let id = json!(format!("{action}-{}", round.effects.len()));
            let can = with(can(who), &[("/id", id.clone())]);
            round.send(json!({"type": "can_act", "painter": painter(who), "can": can, "action": action, "params": {"id": "g1"}}));
            let on = if rng.u8(..5) == 0 { poster(8) } else { Value::Null };
            round.click_with(who, x, &[("/target/poster", on), ("/can/id", id)]);
        }
        20..40 => {
            let points = (0..20)
                .map(|_| [rng.i32(0..32) * rng.i32(1..3), rng.i32(0..10)])
                .collect::<Vec<_>>();
            round.act(who, "spriteEditorCommand", pencil(1, &paint, &points));
        }
        40..52 => round.act(who, word(rng, EDITOR_ACTS), params),
        52..57 => round.can_act(who, word(rng, CAN_ACTS), params),
        57..60 => round.close(who),
        60..65 => round.end_action(who, rng.bool()),
        65 => round.send(
            json!({"type": "uploaded", "ckey": who, "path": round.last(who, "download")["text"]}),
        ),
        66..68 => {
            round.manage(who, who == ADMIN, word(rng, MANAGER_ACTS), params);
            round.confirm(who, who == ADMIN, true);
            return who != ADMIN;
        }
        68..71 if other != who => {
            let (handle, before) = (round.editor(other), round.effects.len());
            round.send(json!({"type": "editor_act", "ckey": who, "handle": handle, "status": status(who), "action": "canvasResync"}));
            round.send(json!({"type": "window_closed", "ckey": who, "window": {"type": "editor", "handle": handle}}));
            assert_eq!(round.effects.len(), before, "another player's editor answered");
        }
        roll => {
            match roll {
                71 => round.clean(x),
                72 => round.change_turf(x, word(rng, "wall wall floor groundless"), rng.choice([None, Some("fastened"), Some("loose")]).unwrap()),
                73 => round.send(json!({"type": word(rng, "poster_rolled poster_cleared poster_examined"), "poster": "poster"})),
                74 => round.send(json!({"type": "poster_hung", "poster": poster(rng.usize(..9))})),
                75..77 => round.fail_writes(rng.u8(..4) == 0),
                77..79 => round.store_is_slow = rng.u8(..3) == 0,
                79..81 => {round.answer();}
                81..85 => {
                    let mut event = if rng.bool() { round.click_event(who, x) } else { json!({"type": "editor_act", "ckey": who, "handle": round.editor(who), "status": status(who), "action": "spriteEditorCommand", "params": pencil(1, &paint, &[[1, 4]])}) };
                    spoil(&mut event, rng);
                    // The game would never say that a player holds some other can.
                    if event["can"]["id"].as_str().is_none_or(|id| id == who) {
                        round.try_send(&event);
                    }
                }
                85 => round.send(json!({"type": "can_act", "painter": painter(who), "can": can(other), "action": "graffitiFreehand"})),
                _ => round.wait(rng.u64(..2500)),
            }
            round.settle();
            return false;
        }
    }
    true
}

fn play(seed: u64) -> Effects {
    let caps = Caps { placements: 8, own_placements: 3, ..Caps::default() };
    let mut round = Round::loading(if seed.is_multiple_of(2) { caps } else { Caps::default() });
    let (mut rng, mut ledger) = (Rng::with_seed(seed), Ledger::default());
    PLAYERS.iter().for_each(|who| round.connect(who));
    for _ in 0..1500 {
        let who = rng.choice(PLAYERS).unwrap();
        let others = |round: &Round| {
            PLAYERS.map(|other| round.library(other).filter(|_| other != who).cloned())
        };
        let before = others(&round);
        let is_own = step(&mut round, &mut rng, who);
        let effects = round.take();
        if is_own {
            assert_eq!(others(&round), before, "seed {seed}: {who} changed another's library");
            assert!(effects.of("update").iter().all(|update| update["ckey"] == who), "seed {seed}");
        }
        ledger.check(&round, &effects);
        assert!(!round.has_missed_work(), "seed {seed}");
        let shown = round.decals.iter().filter(|place| place.contains("decal")).count();
        assert_eq!(shown, round.graffiti().registry().stacks().len(), "seed {seed}");
    }
    round.fail_writes(false);
    round.store_is_slow = false;
    PLAYERS.iter().for_each(|who| round.disconnect(who));
    let armed = round
        .effects
        .iter()
        .filter(|(_, effect)| effect["type"] == "armed" || effect["type"] == "open_can");
    let cans = armed.map(|(_, effect)| effect["can"].as_str().unwrap()).chain(PLAYERS);
    for can in BTreeSet::from_iter(cans.map(String::from)) {
        round.send(json!({"type": "can_deleted", "can": can}));
    }
    assert!(ledger.drawings_kept > 0 && ledger.pieces_paid > 0, "seed {seed}");
    round.send(json!({"type": "poster_cleared", "poster": "poster"}));
    round.wait(600_000);
    let census = round.graffiti().census();
    assert!(census.values().all(|&count| count == 0), "seed {seed}: {census:?}");
    assert_eq!(round.server.next_deadline(), None, "seed {seed}");
    Effects(round.effects)
}

#[test]
fn random_rounds_keep_every_promise() {
    let mut reached = BTreeSet::new();
    for (_, effect) in (0..16).flat_map(|seed| play(seed).0) {
        reached.extend(
            ["/type", "/text", "/place/type", "/data/saveError"]
                .map(|path| effect.pointer(path).map(Value::to_string))
                .into_iter()
                .flatten(),
        );
    }
    for wanted in [
        "\"charge\"",
        "\"credit\"",
        "\"stop_action\"",
        "\"download\"",
        "\"confirm\"",
        "\"poster\"",
        "\"open_can\"",
        "wrong wall!",
        "caked in paint",
        "made room",
        "someone's painting it!",
        "Your paint is gone.",
        "paint there any more",
        "was undone",
        "and their library",
        "could not be saved:",
    ] {
        assert!(reached.iter().any(|text| text.contains(wanted)), "{wanted} never happened");
    }
}

#[test]
fn a_seed_replays_exactly() {
    assert!(play(100).0 == play(100).0);
}
