//! A player's library as the game meets it: its listing, imports and exports, and news of writes.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::Serialize;

use super::editor::DEFAULT_PALETTE;
use super::libraries::Notice;
use super::library::{Edit, LIBRARY_CAP, Library, Refusal, Resume, Upkeep};
use super::{GraffitiServer, job};
use crate::server::protocol::{Ckey, Effect, Handle, WindowData};
use crate::server::shared::{Importer, Stamp};
use crate::text::CleanText;
use crate::{Art, Piece, Result, Width};

/// The wait after any library act, even one that fails.
const WRITE_GATE: Duration = Duration::from_secs(1);

/// A write that the player is told of once it is on disk.
pub(super) enum Write {
    /// An editor's save. If the editor has closed when it fails, the piece goes in the Unfinished slot.
    Save {
        handle: Handle,
        piece: Piece,
        id: String,
        is_copy: bool,
    },
    Import(Importer),
}

#[derive(Serialize)]
struct Entry<'a> {
    id: Option<&'a str>,
    name: &'a CleanText,
    description: &'a CleanText,
    width: Width,
    created: &'a Stamp,
    updated: &'a Stamp,
    glow: bool,
    layers: usize,
    thumb: &'a Art,
}

impl<'a> Entry<'a> {
    fn new(
        id: Option<&'a str>,
        piece: &'a Piece,
        [created, updated]: [&'a Stamp; 2],
        thumb: &'a Art,
    ) -> Self {
        Self {
            id,
            name: piece.name(),
            description: piece.description(),
            width: piece.width(),
            created,
            updated: if updated.as_str().is_empty() { created } else { updated },
            glow: piece.layers().iter().any(|layer| layer.glows()),
            layers: piece.layers().len(),
            thumb,
        }
    }
}

/// The static data of the Custom Graffiti tab.
pub(super) fn listing(library: &Library) -> WindowData {
    #[derive(Serialize)]
    struct Slot<'a> {
        #[serde(flatten)]
        entry: Entry<'a>,
        resume: Option<Resume>,
        progress: Option<i32>,
        revealed: Option<Art>,
    }
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Listing<'a> {
        count: usize,
        cap: usize,
        entries: Vec<Entry<'a>>,
        unfinished: Option<Slot<'a>>,
        default_palette: &'a [&'a str],
    }
    let entries = library.listing().into_iter();
    let entries: Vec<_> = entries
        .map(|(id, saved)| {
            Entry::new(Some(id), &saved.piece, [&saved.created, &saved.updated], &saved.thumb)
        })
        .collect();
    let unfinished = library.unfinished().map(|slot| {
        let resume = slot.resume();
        let progress = resume.as_ref().map(|resume| resume.progress);
        let revealed = progress
            .filter(|&strips| strips > 0)
            .map(|strips| job::revealed(&slot.piece, strips as usize).to_art());
        Slot {
            entry: Entry::new(None, &slot.piece, [&slot.created; 2], &slot.thumb),
            resume,
            progress,
            revealed,
        }
    });
    let listing = Listing {
        count: entries.len(),
        cap: LIBRARY_CAP,
        entries,
        unfinished,
        default_palette: &DEFAULT_PALETTE,
    };
    WindowData::with_protocol(&BTreeMap::from([("graffitiLibrary", listing)]))
}

impl GraffitiServer {
    pub(super) fn pass_write_gate(&mut self, ckey: &Ckey) -> std::result::Result<(), Refusal> {
        let now = self.cx.now.game;
        let pace = self.pace(ckey);
        if now < pace.next_write {
            return Err(Refusal::Paced);
        }
        pace.next_write = now + WRITE_GATE;
        Ok(())
    }

    pub(super) fn export(&mut self, ckey: &Ckey, id: &str) -> std::result::Result<(), Refusal> {
        let (library, _) = self.libraries.get(ckey).ok_or(Refusal::Loading)?;
        let text = library.get(id).ok_or(Refusal::NoSuchPiece)?.piece.export();
        // A file may give a piece any id.
        let id: String = id.chars().filter(char::is_ascii_alphanumeric).take(16).collect();
        self.cx.emit(Effect::Download {
            ckey: ckey.clone(),
            name: format!("graffiti-{id}.json"),
            text,
        });
        Ok(())
    }

    pub(super) fn ask_for_piece(
        &mut self,
        ckey: &Ckey,
        origin: Importer,
    ) -> std::result::Result<(), Refusal> {
        let (library, _) = self.libraries.get(ckey).ok_or(Refusal::Loading)?;
        if library.count() >= LIBRARY_CAP {
            return Err(Refusal::Full);
        }
        if self.accounts.contains_key(ckey) && self.cx.ask_for_file(ckey, origin) {
            Ok(())
        } else {
            Err(Refusal::Paced)
        }
    }

    pub(super) fn uploaded(&mut self, ckey: &Ckey, origin: Importer, text: Result<String>) {
        let piece = text
            .and_then(|text| Piece::import(&text))
            .map_err(|cause| format!("That piece can't be imported: {cause}."));
        let edit = |piece| {
            self.libraries
                .edit(ckey, Edit::Save { id: None, piece }, self.cx.now)
                .map_err(|refusal| refusal.to_string())
        };
        match piece.and_then(edit) {
            Ok(_) => _ = self.writes.insert(ckey.clone(), Write::Import(origin)),
            Err(problem) => self.import_ended(ckey, origin, Err(problem)),
        }
    }

    fn import_ended(
        &mut self,
        ckey: &Ckey,
        origin: Importer,
        outcome: std::result::Result<(), String>,
    ) {
        let is_shown = matches!(origin, Importer::GraffitiEditor(handle) if self.editor_transferred(ckey, handle, outcome.clone()));
        if let (Err(problem), false) = (outcome, is_shown) {
            self.cx.chat(ckey, problem);
        }
    }

    pub(super) fn library_notice(&mut self, ckey: &Ckey, notice: Notice) {
        const UNDONE: &str =
            "Your graffiti library could not be saved, so its last change was undone.";
        let outcome = match notice {
            Notice::Loaded(findings) => {
                self.report(
                    &format!("The graffiti library of {ckey}"),
                    findings,
                    "so it takes no changes",
                );
                return self.refresh_cans(ckey);
            }
            Notice::Written(warnings) => {
                warnings.into_iter().for_each(|warning| self.log(warning, false));
                Ok(())
            }
            Notice::Undone(cause) => {
                self.log(
                    format!("The graffiti library of {ckey} could not be saved: {cause}"),
                    false,
                );
                Err(UNDONE.to_owned())
            }
        };
        match self.writes.remove(ckey) {
            Some(Write::Import(origin)) => self.import_ended(ckey, origin, outcome),
            Some(Write::Save { handle, piece, id, is_copy }) => {
                let is_shown = self.editor_saved(
                    ckey,
                    handle,
                    outcome.clone().map(|()| (&piece, id, is_copy)),
                );
                if !is_shown && outcome.is_err() {
                    self.cx.chat(ckey, UNDONE);
                    self.libraries.upkeep(ckey, Upkeep::Leave(piece, None), self.cx.now);
                }
            }
            None if outcome.is_err() => self.cx.chat(ckey, UNDONE),
            None => {}
        }
        self.refresh_cans(ckey);
    }
}
