//! What a player does, and what they can see. Each player has a can that is named after them.

use aphelion_graffiti::server::library::{Library, Resume};
use aphelion_graffiti::server::map::Placement;
use aphelion_graffiti::server::protocol::Ckey;
use serde_json::{Value, json};

use crate::round::{Round, tile};

pub const RED: &str = "#e43b44ff";

pub fn painter(who: &str) -> Value {
    json!({"ckey": who, "name": "A. Painter", "tagger": 0, "slowdown": 1, "swatches": ["#102030"]})
}

pub fn can(who: &str) -> Value {
    json!({"id": who, "held": 1, "capped": 0, "charges": 30})
}

pub fn status(who: &str) -> Value {
    json!({"can": can(who), "incapacitated": 0, "adjacent": 1})
}

/// A poster that shows the first `columns` of rows 4 to 7.
pub fn poster(columns: usize) -> Value {
    let pixel = |at: usize| ((4..8).contains(&(at / 32)) && at % 32 < columns).then_some("#808080");
    json!({"id": "poster", "ripped": 0, "pixels": (0..1024).map(pixel).collect::<Vec<_>>()})
}

/// The first `count` points of a tile, row by row.
pub fn points(count: i32) -> Vec<[i32; 2]> {
    (0..count).map(|at| [at % 32, at / 32]).collect()
}

pub fn pencil(layer: usize, color: &str, points: &[[i32; 2]]) -> Value {
    transaction(layer, json!({"type": "pencil", "color": color, "points": points}))
}

pub fn transaction(layer: usize, mut body: Value) -> Value {
    (body["dir"], body["layer"], body["layerId"]) =
        (json!("2"), json!(layer), json!(format!("l{layer}")));
    json!({"command": "transaction", "transaction": body})
}

/// `value`, with the field at each JSON pointer replaced.
pub fn with(mut value: Value, changes: &[(&str, Value)]) -> Value {
    changes.iter().for_each(|(path, new)| *value.pointer_mut(path).unwrap() = new.clone());
    value
}

impl Round {
    pub fn connect(&mut self, who: &str) {
        self.send(json!({"type": "connected", "ckey": who}));
    }

    pub fn disconnect(&mut self, who: &str) {
        self.send(json!({"type": "disconnected", "ckey": who}));
    }

    /// The last effect of this kind for `who`.
    pub fn last(&self, who: &str, kind: &str) -> &Value {
        let mut effects = self.effects.iter().rev().map(|(_, effect)| effect);
        effects
            .find(|effect| effect["type"] == kind && effect["ckey"] == who)
            .unwrap_or(&Value::Null)
    }

    /// A key of a window's data, as tgui would have merged it.
    pub fn shown(&self, who: &str, window: &str, path: &str) -> Value {
        let key = path.split('/').nth(1).unwrap();
        let updates = self.effects.iter().rev().map(|(_, effect)| effect);
        let updates =
            updates.filter(|effect| effect["ckey"] == who && effect["window"]["type"] == window);
        let mut parts = updates.flat_map(|update| [&update["data"], &update["static_data"]]);
        let part = parts.find(|part| part.get(key).is_some()).expect(path);
        part.pointer(path).expect(path).clone()
    }

    /// A key of the data of Ann's editor.
    pub fn field(&self, path: &str) -> Value {
        self.shown("ann", "editor", path)
    }

    pub fn can_act(&mut self, who: &str, action: &str, params: Value) {
        self.send(json!({"type": "can_act", "painter": painter(who), "can": can(who), "action": action, "params": params}));
    }

    pub fn arm(&mut self, who: &str, what: &str) {
        match what {
            "freehand" => self.can_act(who, "graffitiFreehand", json!({})),
            "unfinished" => self.can_act(who, "graffitiResume", json!({})),
            id => self.can_act(who, "graffitiArm", json!({"id": id})),
        }
    }

    pub fn is_armed(&self, who: &str) -> bool {
        let mut effects = self.effects.iter().rev().map(|(_, effect)| effect);
        effects
            .find(|effect| effect["type"] == "armed" && effect["can"] == who)
            .is_some_and(|effect| effect["armed"] == 1)
    }

    pub fn click_event(&self, who: &str, x: i32) -> Value {
        let turfs = self.turfs.range(x - 1..=x + 1).map(|(_, turf)| turf).collect::<Vec<_>>();
        let target = json!({"tile": tile(x), "name": "wall", "adjacent": 1, "adjacent_west": 1, "turfs": turfs, "poster": null});
        json!({"type": "clicked", "painter": painter(who), "can": can(who), "target": target})
    }

    pub fn click_with(&mut self, who: &str, x: i32, changes: &[(&str, Value)]) {
        self.send(with(self.click_event(who, x), changes));
    }

    /// Waits out the cooldown, arms the can, forgets the effects so far, and clicks.
    pub fn start_with(&mut self, who: &str, what: &str, x: i32, changes: &[(&str, Value)]) {
        self.wait(3000);
        self.arm(who, what);
        self.take();
        self.click_with(who, x, changes);
    }

    pub fn start(&mut self, who: &str, what: &str, x: i32) {
        self.start_with(who, what, x, &[]);
    }

    pub fn start_on_poster(&mut self, who: &str, what: &str) {
        self.start_with(who, what, 1, &[("/target/poster", poster(8))]);
    }

    pub fn editor(&self, who: &str) -> u64 {
        self.last(who, "open_editor")["handle"].as_u64().unwrap_or(0)
    }

    pub fn act(&mut self, who: &str, action: &str, params: Value) {
        self.send(json!({"type": "editor_act", "ckey": who, "handle": self.editor(who), "status": status(who), "action": action, "params": params}));
    }

    pub fn stroke(&mut self, who: &str, points: &[[i32; 2]]) {
        self.act(who, "spriteEditorCommand", pencil(1, RED, points));
    }

    pub fn close(&mut self, who: &str) {
        self.send(json!({"type": "window_closed", "ckey": who, "window": {"type": "editor", "handle": self.editor(who)}}));
    }

    pub fn end_action(&mut self, who: &str, completed: bool) {
        let handle = self.last(who, "start_action")["handle"].as_u64().unwrap_or(0);
        self.send(json!({"type": "action_ended", "ckey": who, "handle": handle, "completed": completed, "status": status(who)}));
    }

    /// Draws a piece in the studio, saves it, and gives its id.
    pub fn piece(&mut self, who: &str, layers: &[&[[i32; 2]]]) -> String {
        self.can_act(who, "graffitiNew", json!({}));
        self.act(who, "setWidth", json!({"width": 64}));
        for (layer, points) in (1..).zip(layers) {
            if layer > 1 {
                self.act(who, "layerAdd", json!({}));
            }
            self.act(who, "spriteEditorCommand", pencil(layer, RED, points));
        }
        self.wait(1000);
        self.act(who, "save", json!({}));
        self.close(who);
        self.wait(1000);
        self.shown(who, "editor", "/graffiti/pieceId").as_str().unwrap().into()
    }

    /// Leaves a freehand dot on a tile.
    pub fn tag(&mut self, who: &str, x: i32) {
        self.start(who, "freehand", x);
        self.stroke(who, &[[x % 32, 0]]);
        self.close(who);
    }

    pub fn library(&self, who: &str) -> Option<&Library> {
        Some(self.graffiti().libraries.get(&Ckey::new(who).unwrap())?.0)
    }

    /// `None` for an empty Unfinished slot.
    pub fn slot(&self, who: &str) -> Option<Option<Resume>> {
        Some(self.library(who).unwrap().unfinished()?.resume())
    }

    pub fn progress(&self, who: &str) -> i32 {
        self.slot(who).unwrap().unwrap().progress
    }

    pub fn placements(&self) -> Vec<&Placement> {
        self.graffiti().registry().entries().map(|(_, entry)| &*entry.placement).collect()
    }

    pub fn manage(&mut self, who: &str, admin: bool, action: &str, params: Value) {
        self.send(json!({"type": "manager_act", "ckey": who, "admin": admin, "action": action, "params": params}));
    }

    pub fn confirm(&mut self, who: &str, admin: bool, yes: bool) {
        let handle = self.last(who, "confirm")["handle"].as_u64().unwrap_or(0);
        self.send(
            json!({"type": "confirmed", "ckey": who, "admin": admin, "handle": handle, "yes": yes}),
        );
    }
}
