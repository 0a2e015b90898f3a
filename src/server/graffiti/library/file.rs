//! A library's file.

use std::collections::HashSet;
use std::sync::Arc;

use indexmap::IndexMap;

use super::{LIBRARY_CAP, Library, SavedPiece, UnfinishedPiece, thumb};
use crate::art::ArtRecord;
use crate::json::{self, Value, raw};
use crate::piece::PIECE_KEYS;
use crate::server::shared::file_format::{self, RawObject};
use crate::server::shared::{FileFormat, Findings, Stamp};
use crate::{Art, Code, Error, Piece, Result};

pub const MAX_BYTES: usize = 2 << 20;
const VERSION: u8 = 1;
/// Whole numbers are exact up to here in a 64-bit float.
const MAX_NEXT_ID: u64 = 1 << 53;
const KEYS: [&str; 4] = ["version", "next_id", "pieces", "unfinished"];
const SAVED_KEYS: [&str; 4] = ["piece", "created", "updated", "thumb"];
const UNFINISHED_KEYS: [&str; 4] = ["piece", "resume", "created", "thumb"];

/// The entries of a library file that can be read.
#[derive(Debug, Default)]
pub struct LibraryFile {
    /// The library, without its unreadable entries.
    pub library: Library,
    pub findings: Findings,
}

impl FileFormat for LibraryFile {
    fn parse(text: &str) -> Result<Self> {
        let top = file_format::parse(text)?;
        if top.get("version").is_some_and(|version| version.as_integer() != Some(VERSION)) {
            let cause =
                "the library's version must be the number 1, the only one this release reads";
            return Err(Error::new(Code::WrongVersion, cause));
        }
        let strict = raw::strict(text);
        let RawObject { members, has_repeated_key } = RawObject::of(&strict);
        let mut file = Self::default();
        // Parse the number's text: a 32-bit float could round it down to an id that is already
        // taken.
        let next_id = members.get("next_id").and_then(|text| text.parse::<f64>().ok());
        file.library.next_id = (next_id.unwrap_or(1.0) as u64).clamp(1, MAX_NEXT_ID);
        file.library.layout = layout(members.iter().map(|(key, text)| (key.as_str(), *text)));

        let pieces = file_format::section(&top, "pieces");
        // Pasting two libraries together gives several pieces one id.
        let listed = RawObject::of(members.get("pieces").copied().unwrap_or_default());
        if has_repeated_key || listed.has_repeated_key {
            file.findings.keep_whole("it has a key or an id twice, and only the last is read");
        }
        let bad_ids = file.read_pieces(pieces.unwrap_or_default());
        let unfinished_is_bad =
            !file.read_unfinished(top.get("unfinished").unwrap_or(&Value::Null));
        if pieces.is_none() {
            file.findings.keep_whole("\"pieces\" must be an object");
        } else if !file.findings.keeps_whole && (unfinished_is_bad || !bad_ids.is_empty()) {
            let pieces = listed.members.into_iter().filter(|(id, _)| bad_ids.contains(id.as_str()));
            file.findings.aside = Some(raw::object([
                ("version", VERSION.to_string().as_str()),
                ("pieces", &raw::object(pieces)),
                ("unfinished", if unfinished_is_bad { members["unfinished"] } else { "null" }),
            ]));
        }
        Ok(file)
    }

    fn findings(&mut self) -> &mut Findings {
        &mut self.findings
    }
}

impl LibraryFile {
    /// Returns the ids of the entries that did not load. Those ids stay reserved.
    fn read_pieces<'a>(&mut self, entries: &'a json::Object) -> HashSet<&'a str> {
        let mut bad_ids = HashSet::new();
        for (number, (id, entry)) in (1_usize..).zip(entries) {
            if let Some(used) = id.strip_prefix('g').and_then(|digits| digits.parse::<u64>().ok()) {
                self.library.next_id = self.library.next_id.max(used.min(MAX_NEXT_ID - 1) + 1);
            }
            let label = format!("piece {number}");
            if self.library.pieces.len() == LIBRARY_CAP {
                self.findings.note(format_args!("{label}: a library holds {LIBRARY_CAP} pieces"));
            } else if let Some((piece, thumb)) = self.read_piece(entry, &label) {
                self.findings.check_keys(&label, Some(entry), &SAVED_KEYS);
                let [created, updated] =
                    ["created", "updated"].map(|key| self.read_time(entry, key, &label));
                let saved = SavedPiece { piece, created, updated, thumb };
                self.library.pieces.insert(id.as_ref().into(), saved.into());
                continue;
            }
            bad_ids.insert(id.as_ref());
        }
        bad_ids
    }

    /// Returns false if there is an Unfinished piece that cannot be read.
    fn read_unfinished(&mut self, entry: &Value) -> bool {
        if *entry == Value::Null {
            return true;
        }
        let label = "the Unfinished piece";
        let Some((piece, thumb)) = self.read_piece(entry, label) else { return false };
        self.findings.check_keys(label, Some(entry), &UNFINISHED_KEYS);
        let resume = match entry.get("resume").unwrap_or(&Value::Null) {
            Value::Number(_) | Value::Text(_) => {
                self.findings.keep_whole(format_args!("{label}: \"resume\" must be an object"));
                Value::Null
            }
            resume => resume.clone().into_owned(),
        };
        let created = self.read_time(entry, "created", label);
        self.library.unfinished = Some(UnfinishedPiece { piece, resume, created, thumb }.into());
        true
    }

    /// Reads an entry's piece, and flattens it for a new thumb.
    fn read_piece(&mut self, entry: &Value, label: &str) -> Option<(Piece, Art)> {
        let read = entry.read_entry_with("piece", "an object", Some).and_then(Piece::from_stored);
        let piece =
            read.inspect_err(|cause| self.findings.note(cause.clone().within(label))).ok()?;
        let part = format_args!("{label}: \"piece\"");
        self.findings.check_keys(part, entry.get("piece"), &PIECE_KEYS);
        let thumb = thumb(&piece);
        let stored = entry.get("thumb").and_then(|thumb| ArtRecord::from_json(thumb).ok());
        // Narrowing a piece leaves a thumb of the old width, which the DM version redraws.
        if stored.is_some_and(|stored| stored.w == piece.width() && stored != thumb.record()) {
            self.findings.note(format_args!("{label}: its thumb is not a picture of it"));
        }
        Some((piece, thumb))
    }

    fn read_time(&mut self, entry: &Value, key: &str, label: &str) -> Stamp {
        let time = entry.read_optional::<&str>(key).unwrap_or_else(|cause| {
            self.findings.keep_whole(cause.within(label));
            None
        });
        time.unwrap_or_default().into()
    }
}

/// The keys to save: the file's own in their order, then any of [`KEYS`] that it lacks.
pub(super) fn layout<'a>(
    members: impl IntoIterator<Item = (&'a str, &'a str)>,
) -> Arc<[(String, Option<String>)]> {
    let mut layout: IndexMap<_, _> =
        members.into_iter().map(|(key, text)| (key, Some(text))).collect();
    layout.extend(KEYS.map(|key| (key, None)));
    layout.into_iter().map(|(key, text)| (key.into(), text.map(String::from))).collect()
}

impl Library {
    /// The file, with the bytes that the DM version would write.
    pub fn to_text(&self) -> String {
        raw::object(self.layout.iter().map(|(key, foreign)| {
            let text = match key.as_str() {
                "version" => VERSION.to_string(),
                "next_id" => self.next_id.to_string(),
                "pieces" => json::to_string(&self.pieces),
                "unfinished" => json::to_string(&self.unfinished),
                _ => foreign.clone().unwrap_or_default(),
            };
            (key, text)
        }))
    }
}
