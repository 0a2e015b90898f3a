//! Both ends of an editor's link. An input is a list of steps, in which a number is a wait in
//! milliseconds and a pair is an action with its parameters.

use std::time::Duration;

use aphelion_graffiti::drawing::{Package, Rgb, Target as Part, Views, Zone};
use aphelion_graffiti::json;
use aphelion_graffiti::workspace::draft::Draft;
use aphelion_graffiti::workspace::sync::{Budget, Editable, MAX_WAITING, Session};
use aphelion_graffiti::workspace::tools::{Stroke, Turn};
use aphelion_graffiti::workspace::{Edit, Graffiti, LocalEditor, Rect, Workspace};
use serde_json::{Value, json};

use super::{Target, steps, wait, with_ours};

#[path = "../support/region_rows.rs"]
mod region_rows;
use region_rows::region_map;

const KINDS: [&str; 5] = ["studio", "surface", "hair", "facial_hair", "markings"];
const RED: &str = "#e43b44ff";

trait Served: Editable + Clone {
    /// The fields of the next update that a window reads.
    fn update(session: &mut Session<(), Self>) -> Value;
}

fn wire(text: String) -> Value {
    serde_json::from_str(&text).expect("an update is JSON")
}

impl Served for Workspace {
    fn update(session: &mut Session) -> Value {
        wire(json::to_string(&session.update(())))
    }
}

impl Served for Draft {
    fn update(session: &mut Session<(), Self>) -> Value {
        let mut data = wire(json::to_string(&session.update()));
        data["availableColors"] = wire(json::to_string(&session.content.available()));
        if let Some(map) = session.content.map() {
            (data["regions"], data["regionZones"]) =
                (wire(json::to_string(&map.rows())), wire(json::to_string(&map.zones())));
        }
        data
    }
}

fn draft(kind: &str) -> Option<Draft> {
    let look = json!({"style": "Bald", "color": "#6a3c1e", "gradient_style": "None", "gradient_color": "#000000", "opacity": null, "emissive": 0});
    let mut draft = if kind == "markings" {
        let rows = Views::from_fn(|_| vec![format!("{}{}00", "1".repeat(20), "2".repeat(10)); 32]);
        let blank = Package::new(Part::Markings(Zone::Chest), None, None, None).unwrap();
        let map = region_map(vec![Zone::Chest, Zone::Head], &rows).unwrap();
        Draft::markings(vec![blank], map)
    } else {
        let package = json!({"target": kind, "zone": null, "drawing": null, "hair": look});
        Draft::hair(with_ours(&package, |it| json::read_as(it).ok())?, false)
    };
    let colors: Vec<Rgb> = with_ours(&json!(["#e43b44", "#102030"]), |it| json::read_as(it).ok())?;
    draft.offer(&colors, &[]);
    draft.selected = Some(Zone::Chest);
    Some(draft)
}

/// Makes each edit by itself, and checks undo and redo against the pictures that there have been.
fn check_history(mut document: impl Served, steps: &[Value]) {
    let (mut pictures, mut at) = (vec![document.workspace().layers().to_vec()], 0);
    let edits = steps.iter().filter_map(|step| {
        with_ours(&step[1], |params| Edit::expect_act(step[0].as_str()?, params).ok())
    });
    for edit in edits.chain(vec![Edit::Undo(10); 10]) {
        let before = document.workspace().clone();
        match (document.edit(&edit), edit) {
            (Err(_), _) => assert!(*document.workspace() == before, "a refusal changed it"),
            (Ok(0), _) => {}
            (Ok(steps), Edit::Undo(_)) => at -= steps,
            (Ok(steps), Edit::Redo(_)) => at += steps,
            (Ok(_), _) => {
                at += 1;
                pictures.truncate(at);
                pictures.push(document.workspace().layers().to_vec());
            }
        }
        assert!(document.workspace().layers() == pictures[at], "it is not picture {at}");
    }
}

/// Gives the window's data after each update.
fn serve<Doc: Served>(document: Doc, steps: &[Value]) -> Vec<Value> {
    check_history(document.clone(), steps);
    let (mut session, mut budget) = (Session::<(), _>::new(1, document), Budget::default());
    let mut window = LocalEditor::new(Workspace::open(Graffiti::Studio, None));
    let (mut now, mut data, mut sent) = (Duration::ZERO, json!({}), Vec::new());
    let mut follow = |session: &mut Session<(), Doc>| {
        let Value::Object(fields) = Doc::update(session) else { panic!("it is not an object") };
        data.as_object_mut().unwrap().extend(fields);
        assert!(!with_ours(&data, |data| Some(window.receive(data).unwrap())).unwrap().resync);
        let view = session.view().index();
        let shown = |it: &Workspace| {
            it.layers().iter().map(|layer| layer.views[view].clone()).collect::<Vec<_>>()
        };
        assert!(shown(window.workspace()) == shown(session.workspace()), "the pictures differ");
        sent.push(data.clone());
    };
    follow(&mut session);
    for step in steps {
        if let Some(time) = wait(step) {
            now += time;
            session.drain(&mut budget, now);
        } else if let Some(action) = step[0].as_str() {
            with_ours(&step[1], |params| {
                let (action, params) = session.open_numbered(action, params);
                Some(session.handle(action, params, &mut budget, now))
            });
        }
        if !session.is_waiting() {
            follow(&mut session);
        }
    }
    for _ in 0..MAX_WAITING {
        session.drain(&mut budget, now);
    }
    assert!(!session.is_waiting(), "the queue never empties");
    follow(&mut session);
    sent
}

/// The first step is one of [`KINDS`].
fn play(steps: &[Value]) -> Option<Vec<Value>> {
    Some(match steps.first()?.as_str()? {
        "studio" => serve(Workspace::open(Graffiti::Studio, None), steps),
        "surface" => serve(Workspace::open(Graffiti::Surface, None), steps),
        kind => serve(draft(kind)?, steps),
    })
}

fn script(kind: &str) -> Vec<Value> {
    let id = if KINDS[..2].contains(&kind) { "l1" } else { "hair" };
    let edit = |mut it: Value| {
        (it["layer"], it["layerId"], it["dir"]) = (json!(1), json!(id), json!("2"));
        json!(["spriteEditorCommand", {"command": "transaction", "transaction": it}])
    };
    let pencil = edit(json!({"type": "pencil", "color": RED, "points": [[1, 1], [2, 1], [21, 3]]}));
    let fill = edit(json!({"type": "bucket", "color": "#102030ff", "point": [9, 9]}));
    let mask = format!("3{}", "0".repeat(170));
    let own = match kind {
        "hair" => json!([
            ["addAppendage", {}], ["renameAppendage", {"id": "a1", "name": "Braid"}],
            ["setAppendageZone", {"id": "a1", "zone": 8}], ["copyToOverHat", {"id": "a1"}],
            ["setAppendageKind", {"id": "a1", "outer": 1}], ["removeAppendage", {"id": "a2"}],
            ["setView", {"dir": "4"}], ["clear", {"dir": "2", "layer": "a1"}],
        ]),
        "markings" | "facial_hair" => json!([["clear", {"dir": "2", "zone": "chest"}]]),
        _ => json!([
            ["layerAdd", {}], ["layerRename", {"id": "l2", "name": "Top"}],
            ["layerGlow", {"id": "l2", "enabled": 1}], ["layerMove", {"id": "l2", "delta": -1}],
            ["layerRemove", {"id": "l2"}], ["setWidth", {"width": 64, "confirm": 1}],
            ["addColor", {"color": "#00ff0080"}],
        ]),
    };
    let shared = json!([
        kind, pencil, fill, edit(json!({"type": "eraser", "mask": mask})), 500,
        edit(json!({"type": "move", "rect": [0, 0, 3, 3], "offset": [2, 1]})),
        edit(json!({"type": "move", "area": [4, 4, 5, 4], "palette": [RED, "#00000000"], "digits": 1, "codes": "01"})),
        ["spriteEditorCommand", {"command": "undo", "count": 2}],
        ["spriteEditorCommand", {"command": "redo"}], ["selectColor", {"color": RED}],
        ["canvasResync", {"patches": 1}], ["edits", {"first": 1, "edits": [pencil, fill]}], 1000,
        ["numbered", {"first": 3, "edits": [["sentAll", {}]]}],
    ]);
    [shared, own].iter().flat_map(|it| it.as_array().unwrap().clone()).collect()
}

pub const TRANSACTIONS: Target = Target {
    name: "transactions",
    check: |input| play(&steps(input)).is_some(),
    seeds: || KINDS.map(|kind| json!(script(kind)).to_string().into()).into(),
};

/// A gesture on the layer that `step` names third. Any other action is sent as an act.
fn gesture(window: &mut LocalEditor, step: &Value) -> Option<()> {
    let (given, layer) = (&step[1], step[2].as_str().unwrap_or_default());
    let point = |at: usize| {
        let coordinate = |at: usize| given[at].as_i64()?.try_into().ok();
        Some([coordinate(at)?, coordinate(at + 1)?])
    };
    let rect = || Some(Rect::spanning(point(0)?, point(2)?));
    // A refusal is as good as a success here: only a panic fails.
    match step[0].as_str()? {
        "draw" => drop(window.draw(layer, &with_ours(given, |it| Stroke::from_json(it).ok())?)),
        "select" => drop(window.select(layer, rect()?)),
        "subtract" => drop(window.subtract(rect()?)),
        "drag" => window.drag(point(0)?),
        "turn" => window.turn(Turn::from_name(given.as_str()?).ok()?),
        "release" => drop(window.release()),
        "erase" => drop(window.erase()),
        "paste" => {
            drop(window.paste(layer, window.selection()?.copy(window.workspace(), given == 1)))
        }
        "preview" => drop(window.preview_selection()),
        "deselect" => drop(window.deselect()),
        action => drop(window.send(action, &given.to_string())),
    }
    window.shown(layer, None).ok().map(drop)
}

/// An object among the steps is the window's data.
pub const UPDATES: Target = Target {
    name: "updates",
    check: |input| {
        let mut window = LocalEditor::new(Workspace::open(Graffiti::Studio, None));
        let (mut now, mut is_taken) = (0, false);
        for step in steps(input) {
            if let Some(time) = wait(&step) {
                now += time.as_millis() as u64;
                window.flush(now, time.is_zero());
            } else if step.is_object() {
                let before = window.workspace().clone();
                let received = with_ours(&step, |data| window.receive(data).ok());
                let is_whole = received.is_some_and(|it| !it.resync);
                assert!(is_whole || *window.workspace() == before, "half of an update was taken");
                is_taken |= is_whole;
            } else {
                gesture(&mut window, &step);
            }
        }
        is_taken
    },
    seeds: || {
        let seed = |kind, is_patched| {
            let script = script(kind);
            let opt_in = json!(["canvasResync", {"patches": u8::from(is_patched)}]);
            let sent = play(&[json!(kind), opt_in, script[1].clone()]).unwrap();
            let [mut first, mut second] = [2, 3].map(|at| sent[at].clone());
            for data in [&mut first, &mut second].into_iter().filter(|_| is_patched) {
                data["editorData"].take();
            }
            let id = &script[1][1]["transaction"]["layerId"];
            let stroke =
                json!({"shape": "ellipse", "points": [[1, 1], [9, 7]], "color": RED, "size": 2});
            let steps = json!([
                first,
                1,
                script[1],
                600,
                second,
                ["draw", stroke, id],
                ["select", [0, 0, 5, 5], id],
                ["subtract", [1, 1, 2, 2]],
                ["drag", [30, 2]],
                ["release"],
                ["turn", "mirror"],
                ["preview"],
                ["paste", 1, id],
                ["deselect"],
                ["select", [0, 0, 9, 9], id],
                ["erase"],
                script[7],
                script[13],
                9000,
                0,
            ]);
            steps.to_string().into()
        };
        KINDS.iter().flat_map(|kind| [seed(kind, false), seed(kind, true)]).collect()
    },
};
