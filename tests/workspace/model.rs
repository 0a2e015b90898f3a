//! Random edits against a naive model: a map of points, copied whole for every undo step.

use std::collections::{BTreeMap, BTreeSet};

use aphelion_graffiti::codec::alphabet::ALPHABET;
use aphelion_graffiti::text::CleanText;
use aphelion_graffiti::workspace::Edit;
use aphelion_graffiti::{Code, Reveal};
use md5::{Digest, Md5};
use serde_json::{Value, json};

use super::random::Random;
use super::support::*;
use crate::case::case;

type At = (i64, i64);
/// Whether paint may go at a point, and whether that is a mask rather than bounds.
type PaintArea = (fn(At) -> bool, bool);

#[derive(Clone, Debug, PartialEq)]
struct Layer {
    id: String,
    name: String,
    glow: bool,
    /// The colour of each painted point, as `0xrrggbbaa`.
    paint: BTreeMap<At, u32>,
}

struct Model {
    width: i64,
    limits: Option<PaintArea>,
    layers: Vec<Layer>,
    added: usize,
    /// The layers before each step, and its points.
    undo: Vec<(Vec<Layer>, usize)>,
    redo: Vec<(Vec<Layer>, usize)>,
}

fn color(text: &Value) -> u32 {
    u32::from_str_radix(&text.as_str().unwrap()[1..], 16).unwrap()
}

fn at(pair: &Value) -> At {
    (pair[0].as_i64().unwrap(), pair[1].as_i64().unwrap())
}

fn points_of(rect: &Value) -> Vec<At> {
    let [left, top, right, bottom] = [0, 1, 2, 3].map(|edge| rect[edge].as_i64().unwrap());
    (top..=bottom).flat_map(|y| (left..=right).map(move |x| (x, y))).collect()
}

fn digit(character: u8) -> Option<usize> {
    ALPHABET.iter().position(|&known| known == character)
}

fn need(condition: bool) -> Option<()> {
    condition.then_some(())
}

impl Model {
    fn on_canvas(&self, (x, y): At) -> bool {
        (0..self.width).contains(&x) && (0..32).contains(&y)
    }

    fn allows(&self, point: At) -> bool {
        self.on_canvas(point) && self.limits.is_none_or(|(allows, _)| allows(point))
    }

    fn has_room(&self, colors: impl IntoIterator<Item = u32>) -> bool {
        let in_use = self.layers.iter().flat_map(|layer| layer.paint.values().copied());
        in_use.chain(colors).filter(|&color| color != 0).collect::<BTreeSet<_>>().len() <= 63
    }

    fn stroked(&self, sent: &Value) -> BTreeSet<At> {
        let Some(mask) = sent["mask"].as_str() else {
            return sent["points"].as_array().unwrap().iter().map(at).collect();
        };
        let is_set = |p: &i64| digit(mask.as_bytes()[*p as usize / 6]).unwrap() >> (p % 6) & 1 == 1;
        (0..self.width * 32).filter(is_set).map(|p| (p % self.width, p / self.width)).collect()
    }

    fn flooded(&self, paint: &BTreeMap<At, u32>, start: At) -> BTreeSet<At> {
        let walled = self.limits.is_some_and(|(_, is_mask)| is_mask);
        let (mut found, mut next) = (BTreeSet::new(), vec![start]);
        while let Some((x, y)) = next.pop() {
            let open = if walled { self.allows((x, y)) } else { self.on_canvas((x, y)) };
            if open && paint.get(&(x, y)) == paint.get(&start) && found.insert((x, y)) {
                next.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
            }
        }
        found
    }

    /// The new paint and the step's points; `None` if refused.
    fn transact(
        &self,
        before: &BTreeMap<At, u32>,
        sent: &Value,
    ) -> Option<(BTreeMap<At, u32>, usize)> {
        let mut paint = before.clone();
        let writes: Vec<(At, u32)> = match sent["type"].as_str()? {
            "eraser" => {
                let reached = self
                    .stroked(sent)
                    .into_iter()
                    .filter(|&p| self.allows(p) || paint.contains_key(&p));
                reached.map(|point| (point, 0)).collect()
            }
            kind @ ("pencil" | "bucket") => {
                need(
                    self.has_room([color(&sent["color"])])
                        && (kind == "pencil" || self.allows(at(&sent["point"]))),
                )?;
                let points = if kind == "pencil" {
                    self.stroked(sent)
                } else {
                    self.flooded(&paint, at(&sent["point"]))
                };
                points
                    .into_iter()
                    .filter(|&point| self.allows(point))
                    .map(|point| (point, color(&sent["color"])))
                    .collect()
            }
            _ if sent["codes"].is_string() => {
                let palette: Vec<_> = sent["palette"].as_array()?.iter().map(color).collect();
                let area = points_of(&sent["area"]);
                need(
                    area.iter().all(|&point| self.on_canvas(point))
                        && palette.iter().all(|&entry| self.has_room([entry])),
                )?;
                let cells = area
                    .into_iter()
                    .zip(sent["codes"].as_str()?.bytes())
                    .filter_map(|(p, code)| Some((p, palette[digit(code)?])));
                let landed: Vec<_> =
                    cells.filter(|&(point, value)| value == 0 || self.allows(point)).collect();
                need(self.has_room(landed.iter().map(|&(_, value)| value)))?;
                landed
            }
            _ => {
                let (rect, (dx, dy)) = (points_of(&sent["rect"]), at(&sent["offset"]));
                need(
                    rect.iter()
                        .all(|&(x, y)| self.on_canvas((x, y)) && self.on_canvas((x + dx, y + dy))),
                )?;
                let lifted: Vec<_> = rect
                    .iter()
                    .filter_map(|&(x, y)| Some(((x + dx, y + dy), paint.remove(&(x, y))?)))
                    .collect();
                need(lifted.iter().all(|&(point, _)| self.allows(point)))?;
                lifted
            }
        };
        let accepted = writes.len();
        paint.extend(writes);
        paint.retain(|_, value| *value != 0);
        let points = match sent["type"] == "move" {
            true => before
                .keys()
                .chain(paint.keys())
                .filter(|p| before.get(p) != paint.get(p))
                .collect::<BTreeSet<_>>()
                .len(),
            false => accepted,
        };
        (points > 0).then_some((paint, points))
    }

    /// `None` if the act is refused.
    fn act(&mut self, action: &str, params: &Value) -> Option<()> {
        let mut layers = self.layers.clone();
        let named = ["id", "layer"]
            .iter()
            .find_map(|key| layers.iter().position(|layer| layer.id == params[key]));
        let mut points = 0;
        match (action, params["command"].as_str()) {
            (_, Some("transaction")) => {
                let sent = &params["transaction"];
                let layer = &mut layers[sent["layer"].as_u64()? as usize - 1];
                need(layer.id == sent["layerId"])?;
                (layer.paint, points) = self.transact(&layer.paint, sent)?;
            }
            (_, Some(way)) => {
                let (from, to) = if way == "undo" {
                    (&mut self.undo, &mut self.redo)
                } else {
                    (&mut self.redo, &mut self.undo)
                };
                for (layers, points) in (0..params["count"].as_u64()?).filter_map(|_| from.pop()) {
                    to.push((std::mem::replace(&mut self.layers, layers), points));
                }
                return Some(());
            }
            ("setWidth", _) => {
                let width = params["width"].as_i64()?;
                if width != self.width {
                    layers.iter_mut().for_each(|layer| layer.paint.retain(|&(x, _), _| x < width));
                    need(
                        self.limits.is_none() && (layers == self.layers || params["confirm"] == 1),
                    )?;
                    (self.width, self.layers, self.undo, self.redo) =
                        (width, layers, vec![], vec![]);
                }
                return Some(());
            }
            ("layerAdd", _) => {
                need(layers.len() < 4)?;
                self.added += 1;
                let (id, name) =
                    (format!("l{}", self.added), format!("Layer {}", layers.len() + 1));
                layers.push(Layer { id, name, glow: false, paint: BTreeMap::new() });
                points = self.width as usize * 32;
            }
            ("layerRemove", _) => {
                need(layers.len() > 1)?;
                layers.remove(named?);
                points = self.width as usize * 32;
            }
            ("layerMove", _) => {
                let other = named?
                    .checked_add_signed(params["delta"].as_i64()? as isize)
                    .filter(|&at| at < layers.len())?;
                layers.swap(named?, other);
            }
            ("layerGlow", _) => layers[named?].glow = params["enabled"] == 1,
            ("layerRename", _) => layers[named?].name = params["name"].as_str()?.into(),
            _ => points = std::mem::take(&mut layers[named?].paint).len(),
        }
        if layers != self.layers {
            self.undo.push((std::mem::replace(&mut self.layers, layers), points));
            self.redo.clear();
            while self.undo.len() > 100
                || self.undo.iter().map(|step| step.1).sum::<usize>() > 40_000
            {
                self.undo.remove(0);
            }
        }
        Some(())
    }
}

fn layers_of(workspace: &Canvas) -> Vec<Layer> {
    let width = workspace.size().width() as i64;
    let layers = workspace.layers().iter().zip(workspace.layer_infos()).map(|(layer, info)| {
        let painted = (0..).zip(&layer.views[0]).filter(|(_, pixel)| pixel.is_painted());
        let paint = painted
            .map(|(p, pixel)| ((p % width, p / width), u32::from_be_bytes(pixel.rgba())))
            .collect();
        Layer { id: info.id, name: info.name.as_str().into(), glow: info.glow, paint }
    });
    layers.collect()
}

fn assert_counts_equal_a_recount(workspace: &Canvas) {
    let mut recount = BTreeMap::new();
    for pixel in workspace
        .layers()
        .iter()
        .flat_map(|layer| &layer.views[0])
        .filter(|pixel| pixel.is_painted())
    {
        *recount.entry(pixel.rgba()).or_default() += 1;
    }
    let counts = workspace.counts();
    assert_eq!(counts.colors().len(), recount.len());
    assert_eq!(
        counts
            .colors()
            .iter()
            .map(|&color| (color.rgba(), counts.count(color)))
            .collect::<BTreeMap<_, _>>(),
        recount
    );
}

#[case]
fn random_edits_match_the_model_and_end_on_one_hash_everywhere() {
    let (mut hashes, mut refusals) = (Md5::new(), Vec::new());
    for seed in 0..9 {
        let (data, limits): (_, Option<PaintArea>) = match seed % 3 {
            0 => (json!({}), None),
            1 => (
                json!({"drawBounds": {"2": [3, 0, 31, 27]}}),
                Some((|(x, y)| x >= 3 && y <= 27, false)),
            ),
            _ => (
                json!({"drawMask": draw_mask(|x, y| (x + y) % 11 != 0)}),
                Some((|(x, y)| (x + y) % 11 != 0, true)),
            ),
        };
        let (mut random, mut workspace) = (Random(seed), limited(studio(), data));
        let mut model = Model {
            width: 32,
            limits,
            layers: layers_of(&workspace),
            added: 1,
            undo: vec![],
            redo: vec![],
        };
        for step in 0..400 {
            let (action, params) = random.act(&workspace, if seed < 3 { 4 } else { 400 });
            // `act` checks that a refusal changed nothing.
            let outcome = act(&mut workspace, action, &params);
            assert_eq!(
                outcome.is_ok(),
                model.act(action, &params).is_some(),
                "{seed}/{step}: {params}"
            );
            assert!(layers_of(&workspace) == model.layers, "{seed}/{step}: {params}");
            let history = workspace.history();
            assert_eq!(
                (history.undo_stack().len(), history.redo_stack().len()),
                (model.undo.len(), model.redo.len())
            );
            assert_counts_equal_a_recount(&workspace);
            refusals.extend(outcome.err());
        }
        let piece = workspace.to_piece(CleanText::default(), CleanText::default()).unwrap();
        assert!(workspace.flatten() == piece.flatten(Reveal::WHOLE));
        hashes.update(piece.export());
    }
    for code in [Code::TooManyColors, Code::NotAllowed, Code::NoChange, Code::BadEdit] {
        assert!(refusals.contains(&code), "no edit was refused with {code:?}");
    }
    // The model vouches for the pixels. This pins that native and wasm agree on them.
    assert_eq!(
        format!("{:032x}", u128::from_be_bytes(hashes.finalize().into())),
        "8cf0d93186adf89b59c06dc15755f446"
    );
}

#[case]
fn undoing_everything_restores_the_start_and_redoing_the_end() {
    for seed in 0..30 {
        let (mut random, mut workspace) = (Random(seed), drawn("RGB/BGR"));
        let (start, steps) = (workspace.layers().to_vec(), workspace.history().undo_stack().len());
        // Too few to reach the history's limits, and none that empties it or undoes the drawing.
        for _ in 0..35 {
            let (action, params) = random.act(&workspace, 100);
            if action != "setWidth" && params["command"] != "undo" {
                let _ = act(&mut workspace, action, &params);
            }
        }
        let end = workspace.layers().to_vec();
        let made = workspace.history().undo_stack().len() - steps;
        for _ in 0..made {
            let _ = Edit::Undo(1).apply(&mut workspace);
        }
        assert!(workspace.layers() == start && start != end);
        assert_counts_equal_a_recount(&workspace);
        while Edit::Redo(10).apply(&mut workspace) != Ok(0) {}
        assert!(workspace.layers() == end);
    }
}
