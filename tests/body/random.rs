//! Random salon events, judged only by what the recipient was shown and said.

use std::collections::BTreeMap;

use fastrand::Rng;
use serde_json::{Value, json};

use crate::host::Host;
use crate::markings::{ARM, CHEST, HAND};

const PEOPLE: [&str; 3] = ["ann", "bob", "cat"];

/// A design that a recipient accepted in their mirror, with the right token.
struct Approval {
    packages: Value,
    save: bool,
}

#[derive(Default)]
struct Ledger {
    /// Keyed by the mirror's handle.
    shown: BTreeMap<u64, Value>,
    approvals: BTreeMap<u64, (String, Approval)>,
    /// What each recipient's mirror or accept allows to be saved.
    savable: Vec<(String, Value)>,
    tokens: Vec<Value>,
    /// Each editor's undo stack, as of its last update.
    histories: BTreeMap<u64, Value>,
    read: usize,
    applied: usize,
    saved: usize,
}

impl Ledger {
    fn audit(&mut self, host: &Host) {
        for effect in &host.effects[std::mem::replace(&mut self.read, host.effects.len())..] {
            let packages = &effect["packages"];
            match effect["type"].as_str().unwrap() {
                "draw" if effect["shot"] == "mirror" => {
                    let first = self
                        .shown
                        .entry(effect["handle"].as_u64().unwrap())
                        .or_insert(packages.clone());
                    assert_eq!(first, packages, "a mirror's design changed");
                }
                "update" if let Some(token) = effect["static_data"].get("token") => {
                    assert!(!self.tokens.contains(token), "a token was used again");
                    self.tokens.push(token.clone());
                }
                "update" if let Some(state) = effect["data"].get("salonState") => {
                    let history = &effect["data"]["editorData"]["undoStack"];
                    let last = self
                        .histories
                        .insert(effect["window"]["handle"].as_u64().unwrap(), history.clone());
                    assert!(
                        state == "drafting" || last.as_ref() == Some(history),
                        "a proposal outlived an edit"
                    );
                }
                "apply" => {
                    let is_it = |(_, (who, it)): &(&u64, &(String, Approval))| {
                        effect["body"] == **who && it.packages == *packages
                    };
                    let mirror = *self
                        .approvals
                        .iter()
                        .rfind(is_it)
                        .expect("it was approved, and not yet applied")
                        .0;
                    let (who, approval) = self.approvals.remove(&mirror).unwrap();
                    self.savable.extend(approval.save.then_some((who, approval.packages)));
                    self.applied += 1;
                }
                "publish" => {
                    let at = self
                        .savable
                        .iter()
                        .position(|(who, it)| effect["ckey"] == **who && it == packages);
                    self.savable
                        .remove(at.expect("it was applied, asked to be saved, and not yet saved"));
                    self.saved += 1;
                }
                _ => {}
            }
        }
    }
}

/// Picks a recent effect of one type, usually the very last.
fn recent(host: &Host, kind: &str, random: &mut Rng) -> Option<Value> {
    let back = if random.bool() { 0 } else { random.usize(..3) };
    host.all(kind).into_iter().nth_back(back).cloned()
}

fn step(host: &mut Host, ledger: &mut Ledger, random: &mut Rng) -> Option<()> {
    let (who, other) = (random.usize(..3), random.usize(1..3));
    let (who, other) = (PEOPLE[who], PEOPLE[(who + other) % 3]);
    let mut window = |name| {
        random.choice(
            host.windows
                .iter()
                .filter(|it| it.1.1.contains(name))
                .map(|it| *it.0)
                .collect::<Vec<_>>(),
        )
    };
    let (editor, mirror) = (window("Editor"), window("Mirror"));
    match random.u8(..40) {
        0..3 => host.use_tool(if random.bool() { "hair" } else { "markings" }, who, other),
        3..8 => {
            let asked = recent(host, "ask", random)?;
            let choices = asked["choices"].as_array()?;
            let choice = &choices[if random.bool() { 0 } else { random.usize(..choices.len()) }];
            host.send(json!({"type": "answered", "ckey": asked["ckey"], "handle": asked["handle"], "choice": choice}));
        }
        8..11 => {
            let [x, y] = random.choice([CHEST, ARM, HAND])?;
            host.paint(
                editor?,
                random.choice(["2", "1"])?,
                &[[x + random.usize(..2), y + random.usize(..2)]],
            );
        }
        11 => host.act(
            editor?,
            "spriteEditorCommand",
            json!({"command": random.choice(["undo", "redo"]), "count": 1}),
        ),
        12..17 => host.press(editor?, "finishWork"),
        17..24 => {
            let (mirror, save) = (mirror?, random.bool());
            let (owner, own_token) = (host.windows[&mirror].0.clone(), host.data(mirror, "/token"));
            let token = if random.u8(..4) == 0 {
                random.choice(&ledger.tokens)?.clone()
            } else {
                own_token.clone()
            };
            let sender = if random.u8(..4) == 0 { who } else { &owner };
            if sender == owner && token == own_token {
                let approval = Approval { packages: ledger.shown[&mirror].clone(), save };
                ledger.approvals.entry(mirror).or_insert((owner.clone(), approval));
            }
            let action = if save { "acceptPermanent" } else { "accept" };
            host.send(json!({"type": "body_act", "ckey": sender, "handle": mirror, "action": action, "params": {"token": token}}));
        }
        24 => {
            ledger.approvals.remove(&mirror?);
            if random.bool() { host.press(mirror?, "decline") } else { host.close(mirror?) }
        }
        25..30 => {
            let touches = recent(host, "start_touches", random)?;
            host.send(json!({"type": "touches_ended", "handle": touches["handle"], "completed": random.u8(..5) > 0}));
        }
        30..34 => host.wait(random.choice([1, 700, 5000, 5000, 10_000, 10_000, 60_000])?),
        34 => host.press(
            editor?,
            random.choice(["closeEditor", "discardDraft", "addAppendage", "save"])?,
        ),
        35 => host.send(
            json!({"type": "salon_resumed", "ckey": who, "artist": who, "tattoo": random.bool()}),
        ),
        36 => {
            let person = host.person(who);
            (person.able, person.tool) = (random.u8(..6) > 0, random.u8(..6) > 0);
            person.covered = if random.u8(..4) == 0 { vec!["l_hand", "hair"] } else { Vec::new() };
        }
        37 if random.u8(..4) == 0 => host.send(json!({"type": "disconnected", "ckey": who})),
        37 if random.bool() => host.send(json!({"type": "overran", "milliseconds": 250})),
        _ => {
            (host.is_slow, host.store_is_slow) = (random.u8(..4) == 0, random.u8(..4) == 0);
            for asked in std::mem::take(&mut host.unanswered) {
                host.send(host.inspected(&asked));
            }
        }
    }
    Some(())
}

#[test]
fn nothing_is_applied_or_saved_without_approval_of_that_design_and_never_twice() {
    let (mut applied, mut saved) = (0, 0);
    for seed in 0..40 {
        let (mut host, mut ledger, mut random) =
            (Host::new(), Ledger::default(), Rng::with_seed(seed));
        for _ in 0..500 {
            step(&mut host, &mut ledger, &mut random);
            ledger.audit(&host);
        }
        (applied, saved) = (applied + ledger.applied, saved + ledger.saved);
    }
    assert!(applied > 40 && saved > 15, "only {applied} were applied, and {saved} saved");
}
