//! Showing and closing the window of a draft, which outlasts it.

use super::BodyServer;
use super::editor::{Editor, Origin, Showing};
use crate::server::protocol::{BodyEffect, Interface, Kind};

impl BodyServer {
    /// Brings a window forward, or opens it once its body is dressed again.
    pub(super) fn show_window(&mut self, editor: &mut Editor) {
        match editor.showing {
            Showing::Closed => editor.showing = Showing::Opening,
            Showing::Open => self.open_window(editor),
            Showing::Opening | Showing::Dropped => {}
        }
    }

    pub(super) fn open_window(&mut self, editor: &mut Editor) {
        if editor.showing != Showing::Open {
            editor.session.new_window();
        }
        (editor.showing, editor.needs_static) = (Showing::Open, true);
        let (interface, name) = match editor.kind {
            Kind::Hair => (Interface::CustomHairEditor, "Hair"),
            Kind::FacialHair => (Interface::CustomFacialHairEditor, "Facial Hair"),
            Kind::Markings if editor.setup().is_some() => {
                (Interface::CustomMarkingsEditor, "Markings")
            }
            Kind::Markings => (Interface::CustomMarkingsEditor, "Tattoo"),
        };
        let title = match &editor.origin {
            Origin::Setup(_) => format!("Custom {name}"),
            Origin::Salon(terms) => format!("Custom {name} for {}", terms.recipient.name),
        };
        let (ckey, handle) = (editor.ckey.clone(), editor.handle);
        self.emit(BodyEffect::OpenWindow { ckey, handle, interface, title });
    }

    /// The draft stays. A colour dialog or a question that is still open no longer counts.
    pub(super) fn close_window(&mut self, editor: &mut Editor) {
        if matches!(editor.showing, Showing::Open | Showing::Opening) {
            editor.showing = Showing::Closed;
            editor.importing = None;
            editor.dialog.close();
            (editor.candidate, editor.copy) = (None, None);
            // A window shows any notice that its first update has.
            editor.notices.transfer_notice = None;
            editor.pictures.release();
            self.close(&editor.ckey, editor.handle);
        }
    }

    pub(super) fn drop_draft(&mut self, editor: &mut Editor) {
        self.close_window(editor);
        editor.showing = Showing::Dropped;
    }
}
