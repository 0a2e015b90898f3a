//! The paint that is showing, as cells of the DMI files that the server wrote.

use std::collections::BTreeMap;
use std::fs;
use std::io::Cursor;

use aphelion_graffiti::art::GlowKind;
use aphelion_graffiti::server::protocol::{Icon, Spot};
use aphelion_graffiti::{Code, Error, Result};
use axum::body::Bytes;

use crate::station::net::Connection;
use crate::station::net::wire::ToPage;

/// What a decal is painted on.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum DecalPlace {
    Poster,
    Spot(Spot),
}

struct IconFile {
    path: String,
    bytes: Bytes,
    /// The name of each cell's icon state.
    states: Vec<String>,
}

struct Decal {
    file: Bytes,
    cell: usize,
    /// The cell whose alpha says what glows.
    glow_cell: Option<usize>,
}

#[derive(Default)]
pub struct Decals {
    shown: BTreeMap<DecalPlace, Decal>,
    /// The server shows a sheet's decals one after another, so this lets them share one copy of it.
    last_read: Option<IconFile>,
}

impl IconFile {
    fn read(path: &str) -> Result<Self> {
        let bytes = Bytes::from(fs::read(path)?);
        let unreadable = |cause| Error::new(Code::Io, cause);
        let png = png::Decoder::new(Cursor::new(bytes.clone())).read_info().map_err(unreadable)?;
        let texts = png.info().compressed_latin1_text.iter().map(|chunk| chunk.get_text());
        let description: String =
            texts.collect::<std::result::Result<_, _>>().map_err(unreadable)?;
        let names = description.lines().filter_map(|line| line.strip_prefix("state = "));
        let states = names.map(|name| name.trim_matches('"').into()).collect();
        Ok(Self { path: path.into(), bytes, states })
    }

    fn cell(&self, state: &str) -> Result<usize> {
        let missing = || Error::new(Code::Io, format_args!("it has no state {state}"));
        self.states.iter().position(|name| name == state).ok_or_else(missing)
    }
}

impl Decals {
    /// Reads the icon's file now, because the server soon reuses the file.
    pub fn set(&mut self, place: DecalPlace, icon: Option<&Icon>) -> Result<()> {
        self.shown.remove(&place);
        let Some(Icon { file, state, glow, .. }) = icon else { return Ok(()) };
        let cached = self.last_read.take().filter(|last| last.path == *file);
        let file = self.last_read.insert(cached.map_or_else(|| IconFile::read(file), Ok)?);
        let cell = file.cell(&state.to_string())?;
        let glow_cell = match glow {
            GlowKind::None => None,
            GlowKind::All => Some(cell),
            GlowKind::Mixed => Some(file.cell(&format!("{state}_g"))?),
        };
        self.shown.insert(place, Decal { file: file.bytes.clone(), cell, glow_cell });
        Ok(())
    }

    pub fn has(&self, place: DecalPlace) -> bool {
        self.shown.contains_key(&place)
    }

    pub fn send(&self, place: DecalPlace, connection: &mut Connection) {
        let decal = self.shown.get(&place);
        if let Some(decal) = decal {
            connection.send_icon(&decal.file);
        }
        connection.send(&ToPage::Paint {
            spot: if let DecalPlace::Spot(spot) = place { Some(spot) } else { None },
            cell: decal.map(|decal| decal.cell),
            glow_cell: decal.and_then(|decal| decal.glow_cell),
        });
    }

    pub fn send_all(&self, connection: &mut Connection) {
        self.shown.keys().for_each(|&place| self.send(place, connection));
    }
}
