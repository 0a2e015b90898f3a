//! The paint on show, as the DMI files that the server wrote for it.

use std::collections::BTreeMap;
use std::fs;
use std::io::Cursor;
use std::sync::Arc;

use aphelion_graffiti::art::GlowKind;
use aphelion_graffiti::server::protocol::{Icon, Spot};
use aphelion_graffiti::{Code, Error, Result};
use axum::body::Bytes;
use serde_json::json;

use super::wire::Link;

/// A decal's spot, or `None` for the poster.
pub type Holder = Option<Spot>;

struct IconFile {
    path: String,
    bytes: Arc<Bytes>,
    /// In the order of their cells.
    states: Vec<String>,
}

struct Decal {
    file: Arc<Bytes>,
    cell: usize,
    /// The cell whose alpha says what glows.
    glow_cell: Option<usize>,
}

#[derive(Default)]
pub struct Decals {
    shown: BTreeMap<Holder, Decal>,
    /// A sheet's decals come one after another, and share one copy of it.
    last_read: Option<IconFile>,
}

impl IconFile {
    fn read(path: &str) -> Result<Self> {
        let bytes = Bytes::from(fs::read(path)?);
        let unreadable = |cause| Error::new(Code::Io, cause);
        let png = png::Decoder::new(Cursor::new(&bytes)).read_info().map_err(unreadable)?;
        let texts = png.info().compressed_latin1_text.iter().map(|chunk| chunk.get_text());
        let description: String =
            texts.collect::<std::result::Result<_, _>>().map_err(unreadable)?;
        let names = description.lines().filter_map(|line| line.strip_prefix("state = "));
        let states = names.map(|name| name.trim_matches('"').into()).collect();
        Ok(Self { path: path.into(), bytes: Arc::new(bytes.clone()), states })
    }

    fn cell(&self, state: &str) -> Result<usize> {
        let missing = || Error::new(Code::Io, format_args!("it has no state {state}"));
        self.states.iter().position(|name| name == state).ok_or_else(missing)
    }
}

impl Decals {
    /// Copies the icon now, as the server soon reuses its file.
    pub fn set(&mut self, holder: Holder, icon: Option<&Icon>) -> Result<()> {
        self.shown.remove(&holder);
        let Some(Icon { file, state, glow, .. }) = icon else { return Ok(()) };
        let cached = self.last_read.take().filter(|last| last.path == *file);
        let file = self.last_read.insert(cached.map_or_else(|| IconFile::read(file), Ok)?);
        let cell = file.cell(&state.to_string())?;
        let glow_cell = match glow {
            GlowKind::None => None,
            GlowKind::All => Some(cell),
            GlowKind::Mixed => Some(file.cell(&format!("{state}_g"))?),
        };
        self.shown.insert(holder, Decal { file: file.bytes.clone(), cell, glow_cell });
        Ok(())
    }

    pub fn has(&self, holder: Holder) -> bool {
        self.shown.contains_key(&holder)
    }

    pub fn send(&self, holder: Holder, link: &mut Link) {
        let decal = self.shown.get(&holder);
        decal.iter().for_each(|decal| link.send_icon(&decal.file));
        let (cell, glow_cell) = (decal.map(|own| own.cell), decal.and_then(|own| own.glow_cell));
        link.send(&json!({"type": "paint", "spot": holder, "cell": cell, "glowCell": glow_cell}));
    }

    pub fn send_all(&self, link: &mut Link) {
        self.shown.keys().for_each(|&holder| self.send(holder, link));
    }
}
