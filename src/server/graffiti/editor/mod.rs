//! The graffiti editor, in the studio or in a freehand session on a surface.

mod act;
mod closing;
mod data;
mod editors;
mod freehand;
mod outcomes;
mod saving;

use std::time::Duration;

use act::GraffitiAct;
use closing::Closing;
#[cfg(feature = "typescript")]
pub(super) use data::{EditorStaticData, PieceStatus};
pub(super) use editors::Editors;
use freehand::Freehand;

use super::library::Libraries;
use super::painting::{CompositeQueue, PaintEnv, Site, painter_problem};
use crate::color::Color;
use crate::drawing::{Rgb, Swatches};
use crate::server::protocol::{CanFacts, Ckey, Handle, ObjectId, Painter, PainterStatus};
use crate::server::shared::{Context, LastSent, Notices, OpenDialog};
use crate::workspace::Workspace;
use crate::workspace::sync::Session;
use crate::{Piece, Width};

/// One player's editor.
pub(super) struct GraffitiEditor {
    handle: Handle,
    ckey: Ckey,
    /// The can whose window the editor's tabs go back to. `None` once that can is deleted.
    can: Option<ObjectId>,
    /// The can's charges, as last reported.
    charges: Option<f32>,
    session: Session<GraffitiAct>,
    /// `None` in the studio.
    freehand: Option<Freehand>,
    /// The piece's id in the player's library, if it has been saved there.
    piece_id: Option<String>,
    /// The piece as it was opened or last saved.
    baseline: Option<Piece>,
    /// The colour dialog, with the swatch that its answer will replace.
    dialog: OpenDialog<Option<Rgb>>,
    notices: Notices,
    last_sent: LastSent,
    /// The canvas's width at the last update.
    sent_width: Option<Width>,
    closing: Option<Closing>,
}

impl GraffitiEditor {
    /// An editor in the studio. `workspace` was opened on `piece`.
    fn new(
        cx: &mut Context,
        painter: &Painter,
        can: &CanFacts,
        workspace: Workspace,
        piece: Option<&Piece>,
    ) -> Self {
        let handle = cx.players.new_handle();
        let mut swatches = Swatches::default();
        for swatch in painter.swatches.iter().filter_map(|text| read_swatch(text)) {
            swatches.add(swatch);
        }
        cx.players.load_swatches(&painter.ckey, swatches);
        let mut last_sent = LastSent::default();
        last_sent.take_new_layer(&workspace);
        // The workspace may write the palette in another order, which must not count as a change.
        let baseline = piece.and_then(|piece| {
            workspace.to_piece(piece.name().clone(), piece.description().clone()).ok()
        });
        Self {
            handle,
            ckey: painter.ckey.clone(),
            can: Some(can.id.clone()),
            charges: can.charges,
            session: Session::new(handle, workspace),
            freehand: None,
            piece_id: None,
            baseline,
            dialog: OpenDialog::default(),
            notices: Notices::default(),
            last_sent,
            sent_width: None,
            closing: None,
        }
    }

    fn site(&self) -> Option<&Site> {
        Some(&self.freehand.as_ref()?.site)
    }

    /// The piece that the library now has under `piece_id`.
    fn saved_piece<'a>(&self, libraries: &'a Libraries) -> Option<&'a Piece> {
        Some(&libraries.library(&self.ckey)?.get(self.piece_id.as_ref()?)?.piece)
    }

    /// The canvas as a piece, under the name that the library now has for it. `None` if it is blank.
    fn piece(&self, libraries: &Libraries) -> Option<Piece> {
        let named = self.saved_piece(libraries).or(self.baseline.as_ref());
        let (name, description) = named
            .map(|piece| (piece.name().clone(), piece.description().clone()))
            .unwrap_or_default();
        self.session.workspace().to_piece(name, description).ok()
    }

    /// Why a freehand session must end, in words for the painter. Nothing ends the studio.
    fn problem(&self, env: &PaintEnv, status: Option<&PainterStatus>) -> Option<&'static str> {
        let freehand = self.freehand.as_ref()?;
        if env.cx.now.game >= freehand.ends {
            return Some("You have been painting for too long.");
        }
        let is_too_far = status.is_some_and(|status| !status.adjacent);
        status
            .and_then(painter_problem)
            .or(is_too_far.then_some("You are too far away to paint."))
            .or_else(|| freehand.site.problem(env, self.session.workspace().width()))
    }

    /// When the editor's timer next has work.
    fn deadline(&self, now: Duration, composites: &CompositeQueue) -> Option<Duration> {
        let drain = self.session.is_waiting().then_some(now);
        if self.closing.is_some() {
            return drain.or(self.session.closes_at());
        }
        let ends = self.freehand.as_ref().map(|freehand| freehand.ends);
        [drain, self.composite_due(composites), ends].into_iter().flatten().min()
    }
}

/// A swatch is a colour without its alpha.
fn read_swatch(text: &str) -> Option<Rgb> {
    text.parse::<Color>().ok().map(Rgb::from)
}

fn has_paint(workspace: &Workspace) -> bool {
    !workspace.counts().colors().is_empty()
}

/// Whether `new` has other pixels or layers than `old`. A new name alone is no change.
fn is_changed(old: Option<&Piece>, new: &Piece) -> bool {
    old.is_none_or(|old| (old.palette(), old.layers()) != (new.palette(), new.layers()))
}
