//! The editor's acts that are not edits: saving, transfers, swatches and leaving.

use super::{Editor, is_changed};
use crate::color::Color;
use crate::drawing::Rgb;
use crate::json::Value;
use crate::server::graffiti::GraffitiServer;
use crate::server::graffiti::can::Tab;
use crate::server::graffiti::library::{Edit, Refusal};
use crate::server::graffiti::library_acts::Write;
use crate::server::graffiti::site::On;
use crate::server::protocol::{Ckey, Handle};
use crate::server::shared::{Importer, SwatchAct};
use crate::workspace::Point;
use crate::workspace::sync::Handled;
use crate::{Piece, Width};

/// An act that keeps its place among the edits.
#[derive(Debug)]
pub(super) enum Act {
    Save {
        as_copy: bool,
    },
    Import,
    Export,
    DismissTransfer,
    /// The eyedropper, on the layer with this id.
    Sample(Point, Option<String>),
    Swatch(SwatchAct<Color>),
    OpenTab(Tab),
}

/// A swatch is a colour without its alpha.
pub(super) fn swatch(text: &str) -> Option<Rgb> {
    text.parse::<Color>().ok().map(Rgb::from)
}

impl Act {
    fn read(action: &str, params: &Value) -> Option<Self> {
        let text = |key| params.get(key).and_then(Value::as_str);
        let number = |key| params.get(key).and_then(Value::as_integer);
        Some(match action {
            "save" | "saveDraft" | "saveAs" => Self::Save { as_copy: action == "saveAs" },
            "importPiece" => Self::Import,
            "exportPiece" => Self::Export,
            "dismissTransfer" => Self::DismissTransfer,
            "sampleGuide" => Self::Sample(
                [number("x")?, number("y")?],
                text("layer").filter(|id| id.len() < 16).map(String::from),
            ),
            "openTab" => Self::OpenTab(Tab::from_params(params)?),
            _ => Self::Swatch(SwatchAct::read(action, params)?),
        })
    }
}

impl GraffitiServer {
    pub(in crate::server::graffiti) fn editor_act(
        &mut self,
        ckey: &Ckey,
        handle: Handle,
        action: &str,
        params: &Value,
    ) {
        self.work_on(ckey, handle, |game, editor| {
            if let Some(live) = &mut editor.live {
                let site = &mut live.site;
                if action == "drawing" && editor.ended.is_none() {
                    game.spray(site);
                }
                // A poster's canvas refuses for itself.
                editor.session.may_widen = match site.on {
                    On::Surface(surface) => game.takes_paint(site.tile, surface, Width::TwoTiles),
                    On::Poster(_) => true,
                };
            }
            let session = &mut editor.session;
            let (action, params) = session.open_numbered(action, params);
            match game.cx.pass_act(ckey, session, action, params) {
                Handled::Update => game.update_editor(editor),
                Handled::Quiet => {}
                Handled::Unknown => {
                    let act = editor.session.in_turn(Act::read(action, params)?)?;
                    return game.perform(editor, act);
                }
            }
            None
        });
    }

    /// Runs `work`, which gives the tab to leave for if that was asked, and follows it up.
    pub(super) fn work_on(
        &mut self,
        ckey: &Ckey,
        handle: Handle,
        work: impl FnOnce(&mut Self, &mut Editor) -> Option<Tab>,
    ) {
        let leaves = self.with_editor(ckey, Some(handle), |game, editor| {
            let tab = work(game, editor);
            if editor.session.owes_update() {
                game.update_editor(editor);
            }
            editor.ended.is_none().then(|| game.join_line_if_due(editor))?;
            Some((tab?, editor.can.clone()))
        });
        self.finish_parting_if_due(ckey);
        if let Some((tab, can)) = leaves.flatten() {
            self.editor_closed(ckey, Some(handle));
            can.iter().for_each(|can| self.open_can(ckey, can, tab));
        }
    }

    /// Makes one pass over what waits. Gives the tab to leave for, if that was asked.
    pub(super) fn drain(&mut self, editor: &mut Editor) -> Option<Tab> {
        let act = self.cx.drain(&editor.ckey, &mut editor.session)?;
        self.perform(editor, act)
    }

    pub(super) fn drain_all(&mut self, editor: &mut Editor) {
        while editor.session.is_waiting() {
            self.drain(editor);
        }
    }

    fn perform(&mut self, editor: &mut Editor, act: Act) -> Option<Tab> {
        let workspace = editor.session.workspace();
        match act {
            Act::OpenTab(tab) => return Some(tab),
            Act::Save { as_copy } => self.save(editor, as_copy),
            Act::Import | Act::Export if editor.live.is_some() => {
                editor.notices.notify("Import and export from the can's Custom Graffiti tab.")
            }
            Act::Import => self.transfer(editor, None),
            Act::Export => match editor.piece_id.clone().filter(|_| {
                self.piece_of(editor)
                    .is_some_and(|piece| !is_changed(editor.baseline.as_ref(), &piece))
            }) {
                Some(id) => self.transfer(editor, Some(&id)),
                None => editor.notices.notify("Save the piece before you export it."),
            },
            Act::DismissTransfer => editor.notices.dismiss(),
            Act::Sample(point, layer) => {
                let color = workspace.sample(
                    layer.and_then(|id| workspace.layer_index(&id).ok()),
                    0,
                    point,
                )?;
                editor.session.set_brush(color);
            }
            Act::Swatch(SwatchAct::Save(color)) => {
                workspace.admit(&[color.pixel()]).ok()?;
                self.edit_swatches(editor, None, Some(color.into()));
                return None;
            }
            Act::Swatch(SwatchAct::Remove(color)) => {
                self.edit_swatches(editor, Some(color), None);
                return None;
            }
            Act::Swatch(SwatchAct::Ask(old)) => {
                if self.cx.players.may_ask_swatch(&editor.ckey, old) {
                    let initial = old.unwrap_or(editor.session.brush().into());
                    editor.dialog.ask_color(
                        &mut self.cx,
                        &editor.ckey,
                        editor.handle,
                        old,
                        initial,
                    );
                }
                return None;
            }
        }
        self.update_editor(editor);
        None
    }

    pub(in crate::server::graffiti) fn color_chosen(
        &mut self,
        ckey: &Ckey,
        handle: Handle,
        color: Option<&str>,
    ) {
        self.with_editor(ckey, Some(handle), |game, editor| {
            let (old, new) = (editor.dialog.close()?, swatch(color?)?);
            game.edit_swatches(editor, old, Some(new));
            Some(())
        });
    }

    fn edit_swatches(&mut self, editor: &mut Editor, old: Option<Rgb>, new: Option<Rgb>) {
        if self.cx.edit_swatches(&editor.ckey, old, new) {
            self.update_editor(editor);
        }
    }

    /// Shows a player's editor the account's swatches, if it has others.
    pub(in crate::server::graffiti) fn swatches_changed(&mut self, ckey: &Ckey) {
        self.with_editor(ckey, None, |game, editor| {
            if editor.last_sent.swatches != game.cx.players.swatches(ckey) {
                game.update_editor(editor);
            }
        });
    }

    /// Exports the saved piece `id`, or with none asks for one to import.
    fn transfer(&mut self, editor: &mut Editor, id: Option<&str>) {
        let started = self.pass_write_gate(&editor.ckey).and_then(|()| match id {
            Some(id) => self.export(&editor.ckey, id),
            None => self.ask_for_piece(&editor.ckey, Importer::GraffitiEditor(editor.handle)),
        });
        match started {
            Err(Refusal::Paced) => editor.notices.notify(Refusal::Paced),
            _ => editor.notices.transfer_error = started.err().map(|refusal| refusal.to_string()),
        }
        if started.is_ok() && id.is_some() {
            editor.notices.notify("Exported.");
        }
    }

    /// Shows how an import went. False if that editor has closed.
    pub(in crate::server::graffiti) fn editor_transferred(
        &mut self,
        ckey: &Ckey,
        handle: Handle,
        outcome: Result<(), String>,
    ) -> bool {
        let shown = self.with_editor(ckey, Some(handle), |game, editor| {
            editor.notices.transfer_error = outcome.err();
            if editor.notices.transfer_error.is_none() {
                editor.notices.notify("Imported to your library.");
            }
            game.update_editor(editor);
        });
        shown.is_some()
    }

    fn save(&mut self, editor: &mut Editor, is_copy: bool) {
        let ckey = &editor.ckey.clone();
        let Some(piece) = self.piece_of(editor) else {
            return editor.notices.notify("Paint something first.");
        };
        let is_saved = |id: &String| {
            self.libraries.get(ckey).is_some_and(|(library, _)| library.get(id).is_some())
        };
        let id = editor.piece_id.clone().filter(|id| !is_copy && is_saved(id));
        if id.is_some()
            && !is_changed(editor.baseline.as_ref(), &piece)
            && !self.writes.contains_key(ckey)
        {
            return editor.notices.save_revision += 1;
        }
        let edit = Edit::Save { id, piece: piece.clone() };
        match self.pass_write_gate(ckey).and_then(|()| self.libraries.edit(ckey, edit, self.cx.now))
        {
            Ok(edited) => {
                let id = edited.id.as_deref().unwrap_or_default().to_owned();
                match edited.writing {
                    true => {
                        _ = self.writes.insert(
                            ckey.clone(),
                            Write::Save { handle: editor.handle, piece, id, is_copy },
                        )
                    }
                    false => editor.saved(&piece, id, is_copy),
                }
            }
            Err(Refusal::Paced) => editor.notices.notify(Refusal::Paced),
            Err(refusal) => editor.notices.save_error = Some(refusal.to_string()),
        }
    }

    /// Shows how a save went. False if that editor has closed.
    pub(in crate::server::graffiti) fn editor_saved(
        &mut self,
        ckey: &Ckey,
        handle: Handle,
        outcome: Result<(&Piece, String, bool), String>,
    ) -> bool {
        let shown = self.with_editor(ckey, Some(handle), |game, editor| {
            match outcome {
                Ok((piece, id, is_copy)) => editor.saved(piece, id, is_copy),
                Err(problem) => editor.notices.save_error = Some(problem),
            }
            game.update_editor(editor);
        });
        shown.is_some()
    }
}

impl Editor {
    fn saved(&mut self, piece: &Piece, id: String, is_copy: bool) {
        self.baseline = Some(piece.clone());
        self.piece_id = Some(id);
        self.notices.saved();
        if is_copy || self.live.is_some() {
            self.notices.notify("Saved to your library.");
        }
    }
}
