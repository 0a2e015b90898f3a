//! Seeded acts, the same on every target.

use aphelion_graffiti::codec::{alphabet, mask};
use serde_json::{Value, json};

use super::support::*;

pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, limit: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (((self.0 >> 32) * limit as u64) >> 32) as usize
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    /// An act for `workspace` in `colors` colours. It is well formed, but often refused.
    pub fn act(&mut self, workspace: &Canvas, colors: usize) -> (&'static str, Value) {
        let (width, layers) = (workspace.size().width(), workspace.layer_infos());
        let index = self.below(layers.len());
        let id = &layers[if self.one_in(40) { 0 } else { index }].id;
        let color = nth_color(self.below(colors));
        let [x, y] = [self.below(width + 2) as i32 - 1, self.below(34) as i32 - 1];
        let rect = [x, y, x + self.below(9) as i32, y + self.below(9) as i32];
        let near =
            |random: &mut Self| [x + random.below(7) as i32 - 3, y + random.below(7) as i32 - 3];
        let pixels = if self.one_in(2) {
            json!({"points": (0..self.below(30)).map(|_| near(self)).collect::<Vec<_>>()})
        } else {
            let count = if self.one_in(6) { 1500 } else { 20 };
            json!({"mask": mask::encode((0..count).map(|_| self.below(width * 32)), width * 32)})
        };
        let (kind, fields) = match self.below(100) {
            0..45 => ("pencil", with(pixels, json!({"color": color}))),
            45..52 => ("eraser", pixels),
            52..57 => ("bucket", json!({"color": color, "point": [x, y]})),
            57..65 => (
                "move",
                json!({"rect": rect, "offset": [self.below(5) as i32 - 2, self.below(5) as i32 - 2]}),
            ),
            65..75 => {
                let count = ((rect[2] - x + 1) * (rect[3] - y + 1)) as usize;
                let entry = |random: &mut Self| {
                    if random.one_in(4) { CLEAR.into() } else { nth_color(random.below(colors)) }
                };
                let palette: Vec<String> = (0..count.min(5)).map(|_| entry(self)).collect();
                let code = |at: usize| {
                    if at < palette.len() { char::from(alphabet::digit(at)) } else { '.' }
                };
                let codes: String =
                    (0..count).map(|_| code(self.below(palette.len() + 2))).collect();
                ("move", json!({"area": rect, "palette": palette, "digits": 1, "codes": codes}))
            }
            75..81 => {
                return (
                    "spriteEditorCommand",
                    json!({"command": "undo", "count": 1 + self.below(3)}),
                );
            }
            81..86 => {
                return (
                    "spriteEditorCommand",
                    json!({"command": "redo", "count": 1 + self.below(3)}),
                );
            }
            86..90 => return ("layerAdd", json!({})),
            90 => return ("layerRemove", json!({"id": id})),
            91..94 => {
                return ("layerMove", json!({"id": id, "delta": self.below(2) as i32 * 2 - 1}));
            }
            94..96 => return ("layerGlow", json!({"id": id, "enabled": self.below(2)})),
            96..98 => {
                return ("layerRename", json!({"id": id, "name": format!("N{}", self.below(3))}));
            }
            98 => return ("clear", json!({"dir": "2", "layer": id})),
            _ => {
                return (
                    "setWidth",
                    json!({"width": 32 << self.below(2), "confirm": self.below(2)}),
                );
            }
        };
        let target = json!({"layer": index + 1, "layerId": id});
        ("spriteEditorCommand", command(with(transaction(kind, fields), target)))
    }
}
