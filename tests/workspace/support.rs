use std::time::Duration;

use aphelion_graffiti::codec::mask;
use aphelion_graffiti::color::{Color, Pixel};
use aphelion_graffiti::workspace::sync::{Budget, Editable, Handled, Session};
use aphelion_graffiti::workspace::{Edit, FrameId, Graffiti, LocalEditor, Transaction, Workspace};
use aphelion_graffiti::{Code, json};
use serde_json::{Value, json};

pub type Canvas = Workspace;

pub const R: &str = "#ff0000ff";
pub const G: &str = "#00ff00ff";
pub const B: &str = "#0000ffff";
pub const CLEAR: &str = "#00000000";
pub const BOTTOM: FrameId = FrameId { layer: 0, view: 0 };

pub fn pixel(color: &str) -> Pixel {
    color.parse().map_or(Pixel::CLEAR, Color::pixel)
}

/// Any number of distinct colours, some translucent.
pub fn nth_color(number: usize) -> String {
    format!("#{:06x}{}", number * 0x0101 + 1, if number.is_multiple_of(3) { "80" } else { "ff" })
}

/// Runs `read` on `value` as the library parses it.
pub fn parsed<T>(value: &Value, read: impl FnOnce(&json::Value) -> T) -> T {
    read(&json::parse(&value.to_string()).unwrap())
}

/// `value` as a window would get it.
pub fn wire(value: &impl serde::Serialize) -> Value {
    json::to_string(value).parse().unwrap()
}

/// `base` with the members of `more`.
pub fn with(mut base: Value, more: Value) -> Value {
    base.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    base
}

/// A transaction on the bottom layer.
pub fn transaction(kind: &str, more: Value) -> Value {
    with(json!({"type": kind, "layer": 1, "layerId": "l1", "dir": "2"}), more)
}

pub fn pencil(color: &str, points: Value) -> Value {
    transaction("pencil", json!({"color": color, "points": points}))
}

/// A pencil over all of a one-tile canvas.
pub fn cover(color: &str) -> Value {
    transaction("pencil", json!({"color": color, "mask": mask::encode(0..1024, 1024)}))
}

pub fn command(transaction: Value) -> Value {
    json!({"command": "transaction", "transaction": transaction})
}

/// Applies a transaction, and checks that a refusal changed nothing.
pub fn apply(workspace: &mut Workspace, transaction: &Value) -> Result<usize, Code> {
    let before = workspace.clone();
    let outcome =
        parsed(transaction, Transaction::from_json).and_then(|read| workspace.apply(&read));
    assert!(matches!(outcome, Ok(1..)) || *workspace == before, "{transaction}");
    outcome.map_err(|refusal| refusal.code)
}

/// As [`apply`], for any of graffiti's acts.
pub fn act(workspace: &mut Canvas, action: &str, params: &Value) -> Result<usize, Code> {
    let before = workspace.clone();
    let outcome = parsed(params, |params| Edit::expect_act(action, params))
        .and_then(|edit| edit.apply(workspace));
    assert!(matches!(outcome, Ok(1..)) || *workspace == before, "{action} {params}");
    outcome.map_err(|refusal| refusal.code)
}

pub fn studio() -> Canvas {
    Workspace::open(Graffiti::Studio, None)
}

/// `workspace` within the `drawBounds` and `drawMask` of `data`.
pub fn limited(workspace: Canvas, data: Value) -> Canvas {
    parsed(&data, |data| workspace.limited_by(data)).unwrap()
}

/// A draw mask of the pixels that `allows` takes.
pub fn draw_mask(allows: impl Fn(usize, usize) -> bool) -> Value {
    let row = |y| (0..32).map(|x| if allows(x, y) { '1' } else { '0' }).collect::<String>();
    json!({"2": (0..32).map(row).collect::<Vec<_>>()})
}

/// A studio whose top left is `rows` of `R`, `G`, `B` and `~` for clear, split by `/`.
pub fn drawn(rows: &str) -> Canvas {
    let mut workspace = studio();
    for (y, row) in rows.split('/').enumerate() {
        for (x, cell) in row.chars().enumerate() {
            if let Some(at) = "RGB".find(cell) {
                apply(&mut workspace, &pencil([R, G, B][at], json!([[x, y]]))).unwrap();
            }
        }
    }
    workspace
}

/// The top left of a one-tile `frame` as [`drawn`] takes it, as far as there is paint.
pub fn picture(frame: &[Pixel]) -> String {
    let letter = |value: &Pixel| {
        [R, G, B]
            .iter()
            .position(|color| pixel(color) == *value)
            .map_or('~', |at| b"RGB"[at].into())
    };
    let rows = frame
        .chunks(32)
        .map(|row| row.iter().map(letter).collect::<String>().trim_end_matches('~').to_owned());
    rows.collect::<Vec<_>>().join("/").trim_end_matches('/').into()
}

/// The acts that `window` sends at `now`.
pub fn flushed(window: &mut LocalEditor, now: u64, closing: bool) -> Vec<(String, Value)> {
    let acts = window.flush(now, closing).acts.into_iter();
    acts.map(|(action, params)| (action, params.get().parse().unwrap())).collect()
}

/// The batch of the edits that are not acknowledged, whenever the last one went.
pub fn batch(window: &mut LocalEditor) -> Option<Value> {
    flushed(window, 0, true).into_iter().find(|act| act.0 == "edits").map(|act| act.1)
}

/// Something whose session can fill in a window's data.
pub trait Served: Editable + Sized {
    fn data(session: &mut Session<&'static str, Self>) -> Value;
}

impl Served for Canvas {
    fn data(session: &mut Session<&'static str>) -> Value {
        wire(&session.update(()))
    }
}

/// A session with its player's budget and a clock.
pub struct Server<Content = Canvas> {
    pub session: Session<&'static str, Content>,
    pub budget: Budget,
    pub now: Duration,
}

impl<Content: Served> Server<Content> {
    pub fn new(content: Content) -> Self {
        Self {
            session: Session::new(1, content),
            budget: Budget::default(),
            now: Duration::from_secs(100),
        }
    }

    pub fn handle(&mut self, action: &str, params: &Value) -> Handled {
        parsed(params, |params| {
            let (action, params) = self.session.open_numbered(action, params);
            self.session.handle(action, params, &mut self.budget, self.now)
        })
    }

    pub fn send(&mut self, transaction: Value) -> Handled {
        self.handle("spriteEditorCommand", &command(transaction))
    }

    /// Moves on a tick and drains. Returns whether an update is due.
    pub fn tick(&mut self) -> bool {
        self.now += Duration::from_millis(50);
        let was_waiting = self.session.is_waiting();
        self.session.drain(&mut self.budget, self.now);
        was_waiting && !self.session.is_waiting()
    }

    pub fn update(&mut self) -> Value {
        Content::data(&mut self.session)
    }

    pub fn picture(&self) -> String {
        picture(self.session.workspace().frame(BOTTOM))
    }
}
