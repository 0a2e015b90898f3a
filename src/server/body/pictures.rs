//! When the host is asked to dress a preview body, and to draw it.

use std::time::Duration;

use super::BodyServer;
use super::act::Floating;
use super::editor::{Editor, Origin, Showing, shown_packages};
use crate::drawing::{Package, Zone};
use crate::server::protocol::{BodyEffect, Ckey, Figure, Handle, Kind, Shot};
use crate::workspace::draft::Draft;

/// A preview waits for the player to stop for this long.
const PAUSE: Duration = Duration::from_millis(600);
/// After the lights or the hat are switched, so that a burst of that costs one picture.
const SWITCH_PAUSE: Duration = Duration::from_millis(100);

/// The window's visibility toggles.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Shown {
    pub hide_parts: bool,
    pub hide_underwear: bool,
    pub show_gradient: bool,
}

/// All that a preview body is dressed from.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Outfit {
    pub looks: Vec<Package>,
    height: usize,
    shown: Shown,
}

impl Outfit {
    /// The base looks of `packages`.
    pub fn of(packages: &[Package], height: usize, shown: Shown) -> Self {
        let bare = |it: &Package| {
            Package::new(it.target(), None, it.hair().cloned(), it.markings().map(Vec::from)).ok()
        };
        Self { looks: packages.iter().filter_map(bare).collect(), height, shown }
    }

    fn of_draft(draft: &Draft, shown: Shown) -> Self {
        let bare = |saved: &Package| {
            let zone = saved.target().zone().filter(|&zone| zone != Zone::Taur);
            let markings = zone.map(|zone| draft.base_markings(zone).to_vec());
            Package::new(saved.target(), None, draft.hair_look().cloned(), markings).ok()
        };
        let looks = draft.saved().iter().filter_map(bare).collect();
        Self { looks, height: draft.workspace().size().height(), shown }
    }

    /// `width` is the canvas's, once there is one. Until then, markings need the body's regions.
    pub fn dress(
        self,
        ckey: &Ckey,
        handle: Handle,
        target: Kind,
        origin: &Origin,
        width: Option<usize>,
        may_glow: bool,
    ) -> BodyEffect {
        let Self { looks, height, shown: Shown { hide_parts, hide_underwear, show_gradient } } =
            self;
        let body = match origin {
            Origin::Setup(_) => None,
            Origin::Salon(terms) => Some(terms.recipient.body.clone()),
        };
        let ckey = ckey.clone();
        BodyEffect::Dress {
            ckey,
            handle,
            target,
            body,
            looks,
            width,
            height,
            regions: width.is_none() && target == Kind::Markings,
            hide_parts,
            hide_underwear,
            show_gradient,
            may_glow,
        }
    }
}

/// What the host has been asked to show in one editor.
pub(super) struct Pictures {
    pub shown: Shown,
    pub hat: Option<String>,
    lights_off: bool,
    /// A selection that has not landed.
    floating: Option<Floating>,
    /// What the figure was dressed in.
    pub worn: Outfit,
    /// Whether the host's body is gone or out of date, whatever it wears.
    is_stale: bool,
    /// What the host has yet to answer.
    asked: Option<Outfit>,
    preview_due: Option<Duration>,
    /// What the preview shows.
    drawn: Option<(Vec<Package>, Option<String>, bool)>,
}

impl Pictures {
    pub fn new(shown: Shown, draft: &Draft, now: Duration) -> Self {
        Self {
            shown,
            hat: None,
            lights_off: false,
            floating: None,
            worn: Outfit::of_draft(draft, shown),
            is_stale: false,
            asked: None,
            preview_due: Some(now),
            drawn: None,
        }
    }

    pub fn draft_changed(&mut self, now: Duration) {
        self.float(None, now);
    }

    pub fn float(&mut self, placement: Option<Floating>, now: Duration) {
        (self.floating, self.preview_due) = (placement, Some(now + PAUSE));
    }

    fn redraw_soon(&mut self, now: Duration) {
        self.preview_due.get_or_insert(now + SWITCH_PAUSE);
    }

    pub fn set_lights_off(&mut self, is_off: bool, now: Duration) {
        self.lights_off = is_off;
        self.redraw_soon(now);
    }

    pub fn try_on(&mut self, hat: Option<String>, now: Duration) {
        self.hat = hat;
        self.redraw_soon(now);
    }

    pub fn redress(&mut self) {
        self.is_stale = true;
    }

    /// The window has closed, and the host has let the body go. The next opens with its lights on.
    pub fn release(&mut self) {
        (self.is_stale, self.lights_off) = (true, false);
        (self.asked, self.floating) = (None, None);
    }
}

impl Editor {
    /// What its preview body must be dressed in, if it is not.
    fn new_outfit(&self) -> Option<Outfit> {
        let outfit = Outfit::of_draft(self.draft(), self.pictures.shown);
        (self.pictures.is_stale || outfit != self.pictures.worn).then_some(outfit)
    }
}

impl BodyServer {
    /// Whether an editor's character allows glow now. A recipient can change that during the work.
    pub(super) fn may_glow_now(&self, handle: Handle, origin: &Origin) -> bool {
        match origin {
            Origin::Setup(setup) => setup.character.may_glow,
            Origin::Salon(_) => self.works.get(&handle).is_some_and(|work| work.scene.may_glow),
        }
    }

    /// The game can dress only the character that is selected.
    fn may_ask(&self, editor: &Editor) -> bool {
        matches!(editor.showing, Showing::Opening | Showing::Open)
            && editor.pictures.asked.is_none()
            && !self.is_left_behind(&editor.ckey, &editor.origin)
    }

    pub(super) fn pictures_deadline(&self, editor: &Editor) -> Option<Duration> {
        let paced = self.pace_ready(&editor.ckey);
        if !self.may_ask(editor) || self.line.contains(&editor.handle) {
            return None;
        } else if editor.new_outfit().is_some() {
            return Some(paced);
        }
        let copy = editor.copy.as_ref().filter(|copy| !copy.is_asked).map(|_| paced);
        copy.into_iter().chain(editor.pictures.preview_due).min()
    }

    /// Asks for whatever is due. Nothing is drawn on a body that is about to be dressed again.
    pub(super) fn ask_for_pictures(&mut self, editor: &mut Editor) {
        if !self.may_ask(editor) {
            return;
        }
        if let Some(outfit) = editor.new_outfit() {
            if self.take_paced_turn(&editor.ckey, editor.handle) {
                (editor.pictures.asked, editor.pictures.is_stale) = (Some(outfit.clone()), false);
                self.emit(outfit.dress(
                    &editor.ckey,
                    editor.handle,
                    editor.kind,
                    &editor.origin,
                    Some(editor.session.workspace().size().width()),
                    self.may_glow_now(editor.handle, &editor.origin),
                ));
            }
            return;
        }
        self.ask_for_base(editor);
        if editor.pictures.floating.as_ref().is_some_and(|it| it.dir != editor.session.view()) {
            editor.pictures.float(None, self.cx.now.game);
        }
        if editor.pictures.preview_due.is_some_and(|due| due <= self.cx.now.game)
            && self.take_turn(editor.handle)
        {
            editor.pictures.preview_due = None;
            self.draw_preview(editor);
        }
        if let Some(candidate) = editor.candidate.as_mut().filter(|it| !it.is_drawn)
            && self.take_turn(editor.handle)
        {
            candidate.is_drawn = true;
            let incoming = candidate.import.packages.clone();
            let replaced = |old: Package| {
                incoming.iter().find(|new| new.target() == old.target()).cloned().unwrap_or(old)
            };
            let packages = shown_packages(editor.draft()).into_iter().map(replaced).collect();
            self.draw(editor, Shot::Candidate, (packages, None, false));
        }
    }

    fn draw_preview(&mut self, editor: &mut Editor) {
        let Pictures { floating, hat, lights_off, .. } = &editor.pictures;
        let landed = floating.as_ref().and_then(|it| editor.draft().preview(&it.placement).ok());
        let packages = shown_packages(landed.as_ref().unwrap_or(editor.draft()));
        let picture = (packages, hat.clone(), *lights_off);
        if editor.pictures.drawn.as_ref() != Some(&picture) {
            editor.pictures.drawn = Some(picture.clone());
            self.draw(editor, Shot::Preview, picture);
        }
        self.review(editor);
    }

    fn draw(
        &mut self,
        editor: &Editor,
        shot: Shot,
        (packages, hat, glows): (Vec<Package>, Option<String>, bool),
    ) {
        let (handle, may_glow) = (editor.handle, self.may_glow_now(editor.handle, &editor.origin));
        self.emit(BodyEffect::Draw { handle, shot, body: None, packages, hat, glows, may_glow });
    }

    /// With no body to dress, a salon draft still opens on the figure it had, so it can be exported.
    pub(super) fn redressed(&mut self, editor: &mut Editor, figure: Option<Figure>) {
        let Some(outfit) = editor.pictures.asked.take() else { return };
        if let Some(figure) = figure {
            editor.figure = Figure { regions: Vec::new(), ..figure };
        }
        let pictures = &mut editor.pictures;
        (pictures.worn, pictures.drawn, pictures.preview_due) =
            (outfit, None, Some(self.cx.now.game));
        editor.needs_static = true;
        if editor.showing == Showing::Opening {
            self.open_window(editor);
        }
    }
}
