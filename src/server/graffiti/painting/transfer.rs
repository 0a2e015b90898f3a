//! Moving pieces between a library and files on the player's computer.

use super::PaintEnv;
use crate::server::graffiti::library::{LIBRARY_CAP, LibraryChange, LibraryRefusal, PendingWrite};
use crate::server::protocol::{Ckey, Effect};
use crate::server::shared::Importer;
use crate::{Error, Piece};

impl PaintEnv<'_> {
    /// Gives the player their saved piece `id` as a file.
    pub fn export_piece(&mut self, ckey: &Ckey, id: &str) -> Result<(), LibraryRefusal> {
        let library = self.libraries.library(ckey).ok_or(LibraryRefusal::Loading)?;
        let text = library.get(id).ok_or(LibraryRefusal::NoSuchPiece)?.piece.export();
        // A library's file may give a piece any id, so the id is made safe for a file name.
        let id: String = id.chars().filter(char::is_ascii_alphanumeric).take(16).collect();
        let name = format!("graffiti-{id}.json");
        self.cx.emit(Effect::Download { ckey: ckey.clone(), name, text });
        Ok(())
    }

    /// Asks the player for a file to import.
    pub fn ask_for_piece(&mut self, ckey: &Ckey, importer: Importer) -> Result<(), LibraryRefusal> {
        if self.libraries.library(ckey).ok_or(LibraryRefusal::Loading)?.count() >= LIBRARY_CAP {
            return Err(LibraryRefusal::Full);
        }
        if self.cx.ask_for_file(ckey, importer) { Ok(()) } else { Err(LibraryRefusal::Paced) }
    }

    /// Starts to save an uploaded file as a new piece. The error is text for the player.
    pub fn import_piece(
        &mut self,
        ckey: &Ckey,
        importer: Importer,
        text: Result<String, Error>,
    ) -> Result<(), String> {
        let piece = text
            .and_then(|text| Piece::import(&text))
            .map_err(|cause| format!("That piece can't be imported: {cause}."))?;
        let save = LibraryChange::Save { id: None, piece };
        self.libraries.edit(ckey, save, self.cx.now).map_err(|refusal| refusal.to_string())?;
        self.libraries.pending_writes.insert(ckey.clone(), PendingWrite::Import(importer));
        Ok(())
    }
}
