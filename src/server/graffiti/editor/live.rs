//! A surface session's composites: its canvas put on the wall, at a pace.

use std::time::Duration;

use super::Editor;
use crate::Width;
use crate::server::graffiti::GraffitiServer;
use crate::server::graffiti::click::DRAFT;
use crate::server::graffiti::library::Resume;
use crate::server::graffiti::site::{On, tiles};
use crate::server::graffiti::turns::Work;
use crate::server::protocol::Ckey;

const SPACING: Duration = Duration::from_millis(1500);
/// The spacing once a player has had `ROUND_COMPOSITES`.
const SLOW_SPACING: Duration = Duration::from_secs(10);
const ROUND_COMPOSITES: u32 = 600;
/// The least time between a player's composites, from one session to the next too.
const PLAYER_SPACING: Duration = Duration::from_millis(500);

impl GraffitiServer {
    /// When its wall may next be redrawn, if that needs it.
    pub(super) fn composite_due(&self, editor: &Editor) -> Option<Duration> {
        let live = editor
            .live
            .as_ref()
            .filter(|live| !live.in_line && live.shown < editor.session.changes())?;
        let retry = tiles(live.site.tile, editor.width())
            .zip(live.site.paint.retry)
            .map(|(_, retry)| retry)
            .min()?;
        let player =
            self.paces.get(&editor.ckey).map_or(Duration::ZERO, |pace| pace.next_composite);
        (editor.has_paint() && !editor.session.is_waiting())
            .then(|| live.next_composite.max(retry).max(player))
    }

    pub(super) fn join_line_if_due(&mut self, editor: &mut Editor) {
        let is_due = self.composite_due(editor).is_some_and(|due| due <= self.cx.now.game);
        if let Some(live) = editor.live.as_mut().filter(|_| is_due) {
            live.in_line = true;
            self.turns.join(&editor.ckey, Work::Editor);
        }
    }

    pub(in crate::server::graffiti) fn editor_turn(&mut self, ckey: &Ckey) {
        self.with_editor(ckey, None, |game, editor| {
            if let Some(notice) = game.composite(editor) {
                editor.notices.notify(notice);
                game.update_editor(editor);
            }
        });
    }

    /// Puts the canvas on its surface, and gives anything that the painter should be told.
    fn composite(&mut self, editor: &mut Editor) -> Option<String> {
        let (now, live) = (self.cx.now.game, editor.live.as_mut()?);
        let placing = self.place(&mut live.site, editor.session.workspace().composite());
        let spacing = if self.count_composite(&editor.ckey) < ROUND_COMPOSITES {
            SPACING
        } else {
            SLOW_SPACING
        };
        (live.in_line, live.shown, live.next_composite) =
            (false, editor.session.changes(), now + spacing);
        self.pace(&editor.ckey).next_composite = now + PLAYER_SPACING;
        match (placing.refusal, placing.evicted.len()) {
            (Some(refusal), _) => Some(format!("Your paint isn't showing: {refusal}")),
            (None, 0) => None,
            (None, count) => Some(format!("{count} of your oldest pieces on this map made room.")),
        }
    }

    /// The last composite, the charge and the credit. Gives where the draft can be resumed.
    pub(super) fn finish_surface(&mut self, editor: &mut Editor, width: Width) -> Option<Resume> {
        let canvas = editor.width();
        let site = &mut editor.live.as_mut()?.site;
        let has_lost_poster =
            matches!(&site.on, On::Poster(poster) if !self.is_painting_poster(poster, &site.ckey));
        if has_lost_poster || self.drop_loose_paint(site, canvas) {
            return None;
        }
        site.paint.retry = Default::default();
        let is_washed = self.has_lost_paint(site);
        if let Some(notice) = self.composite(editor).filter(|_| !is_washed) {
            self.cx.chat(&editor.ckey, notice);
        }
        let site = &editor.live.as_ref()?.site;
        if self.painted_places(site).is_empty() {
            return None;
        } else if editor.session.changes() > 0 {
            self.charge(site);
        }
        self.credit(site);
        self.resume_data(site, DRAFT, width)
    }
}
