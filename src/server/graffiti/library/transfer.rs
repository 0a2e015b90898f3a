//! Moving pieces between a library and files on the player's computer.

use super::{LIBRARY_CAP, Libraries, LibraryChange, LibraryRefusal, PendingWrite};
use crate::server::protocol::{Ckey, Effect};
use crate::server::shared::{Context, Importer};
use crate::{Error, Piece};

impl Libraries {
    /// Gives the player their saved piece `id` as a file.
    pub(crate) fn export(
        &self,
        cx: &mut Context,
        ckey: &Ckey,
        id: &str,
    ) -> Result<(), LibraryRefusal> {
        let library = self.library(ckey).ok_or(LibraryRefusal::Loading)?;
        let text = library.get(id).ok_or(LibraryRefusal::NoSuchPiece)?.piece.export();
        // A library's file may give a piece any id, so the id is made safe for a file name.
        let id: String = id.chars().filter(char::is_ascii_alphanumeric).take(16).collect();
        cx.emit(Effect::Download { ckey: ckey.clone(), name: format!("graffiti-{id}.json"), text });
        Ok(())
    }

    /// Asks the player for a file to import.
    pub(crate) fn ask_for_piece(
        &self,
        cx: &mut Context,
        ckey: &Ckey,
        importer: Importer,
    ) -> Result<(), LibraryRefusal> {
        if self.library(ckey).ok_or(LibraryRefusal::Loading)?.count() >= LIBRARY_CAP {
            return Err(LibraryRefusal::Full);
        }
        if cx.ask_for_file(ckey, importer) { Ok(()) } else { Err(LibraryRefusal::Paced) }
    }

    /// Starts to save an uploaded file as a new piece. The error is text for the player.
    pub(crate) fn import(
        &mut self,
        cx: &Context,
        ckey: &Ckey,
        importer: Importer,
        text: Result<String, Error>,
    ) -> Result<(), String> {
        let piece = text
            .and_then(|text| Piece::import(&text))
            .map_err(|cause| format!("That piece can't be imported: {cause}."))?;
        let save = LibraryChange::Save { id: None, piece };
        self.edit(ckey, save, cx.now).map_err(|refusal| refusal.to_string())?;
        self.pending_writes.insert(ckey.clone(), PendingWrite::Import(importer));
        Ok(())
    }
}
