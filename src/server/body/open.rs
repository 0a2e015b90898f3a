//! Opening an editor: its drawings are read and its preview body is dressed, and then it shows.

use std::collections::VecDeque;
use std::time::Duration;

use super::BodyServer;
use super::editor::{Editor, Origin, Setup, Showing};
use super::pictures::{Outfit, Pictures, Shown};
use super::regions::Regions;
use super::salon::Terms;
use super::sidecar::Slot;
use crate::drawing::{Package, Shape, Target, Zone};
use crate::server::protocol::{Character, Ckey, Figure, Handle, Kind, SlotNumber};
use crate::workspace::draft::Draft;
use crate::workspace::sync::Session;
use crate::{Code, Error, Result};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// It waits for the account's other file work.
    Unread,
    Loading,
    /// It waits for the player's pace, and for its turn.
    Ready,
    Dressing,
}

/// An editor that has no draft yet.
pub(super) struct Opening {
    pub ckey: Ckey,
    pub kind: Kind,
    pub origin: Origin,
    zone: Option<Zone>,
    stage: Stage,
}

impl Opening {
    pub fn of_salon(terms: Terms) -> Self {
        let (ckey, kind) = (terms.artist.ckey.clone(), terms.kind);
        Self { ckey, kind, origin: Origin::Salon(terms), zone: None, stage: Stage::Ready }
    }

    /// What its character wears on `target`. A zone with no base markings given has none.
    fn look(&self, target: Target) -> Result<Package> {
        let (base, drawing) = match &self.origin {
            Origin::Setup(Setup { character, saved }) => {
                (character.looks.iter().find(|look| look.target() == target), saved.drawing(target))
            }
            Origin::Salon(terms) => {
                (terms.look(target), terms.look(target).and_then(Package::drawing))
            }
        };
        let hair = base.and_then(Package::hair).cloned();
        if hair.is_none() && target.zone().is_none() {
            return Err(Error::new(Code::MissingKey, "the character has no base look for it"));
        }
        let takes_markings = target.zone().is_some_and(|zone| zone != Zone::Taur);
        let markings = base.and_then(Package::markings).unwrap_or_default();
        Package::new(target, drawing.cloned(), hair, takes_markings.then(|| markings.to_vec()))
    }

    fn looks(&self) -> Result<Vec<Package>> {
        Target::all().filter(|&it| Kind::from(it) == self.kind).map(|it| self.look(it)).collect()
    }

    fn shown(&self) -> Shown {
        let is_body = self.kind == Kind::Markings;
        let is_naked = matches!(&self.origin, Origin::Setup(setup) if setup.character.naked);
        Shown { hide_parts: is_body, hide_underwear: is_body && is_naked, show_gradient: true }
    }
}

impl BodyServer {
    pub(super) fn open_setup(
        &mut self,
        ckey: Ckey,
        kind: Kind,
        zone: Option<Zone>,
        character: Character,
    ) {
        if zone.is_some() != (kind == Kind::Markings) {
            return;
        }
        self.leave_other_slots(&ckey, character.slot);
        let Some(handle) = self.setup_editor(&ckey, kind) else {
            let (handle, setup) =
                (self.cx.players.new_handle(), Setup { character, saved: Slot::default() });
            let opening = Opening {
                ckey: ckey.clone(),
                kind,
                origin: Origin::Setup(setup),
                zone,
                stage: Stage::Unread,
            };
            self.openings.insert(handle, opening);
            return self.read_next(&ckey);
        };
        if let Some(opening) = self.openings.get_mut(&handle) {
            opening.zone = zone;
        }
        self.with_editor(handle, |bodies, editor| {
            if let Origin::Setup(setup) = &mut editor.origin {
                setup.character = character;
            }
            editor.focus(zone);
            bodies.show_window(editor);
        });
    }

    /// A player's draft of their selected character, whether or not it has opened yet.
    pub(super) fn setup_editor(&self, ckey: &Ckey, kind: Kind) -> Option<Handle> {
        let opening =
            self.openings.iter().map(|(handle, it)| (handle, &it.ckey, it.kind, &it.origin));
        let open = self.editors.iter().map(|(handle, it)| (handle, &it.ckey, it.kind, &it.origin));
        let mut all = opening.chain(open);
        let is_selected =
            |origin: &Origin| origin.slot().is_some() && !self.is_left_behind(ckey, origin);
        all.find(|it| (it.1, it.2) == (ckey, kind) && is_selected(it.3)).map(|it| *it.0)
    }

    /// Gives one of a player's openings whose slot is now to be read.
    pub(super) fn start_loading(&mut self, ckey: &Ckey) -> Option<(Handle, SlotNumber)> {
        self.openings.iter_mut().find_map(|(&handle, opening)| match &opening.origin {
            Origin::Setup(setup) if opening.ckey == *ckey && opening.stage == Stage::Unread => {
                opening.stage = Stage::Loading;
                Some((handle, setup.character.slot))
            }
            _ => None,
        })
    }

    /// Goes on with an opening whose slot has been read.
    pub(super) fn loaded_for(&mut self, handle: Handle, slot: Result<Slot>) {
        let Some(opening) = self.openings.get_mut(&handle) else { return };
        match (slot, &mut opening.origin) {
            (Ok(slot), Origin::Setup(setup)) => (setup.saved, opening.stage) = (slot, Stage::Ready),
            (Ok(_), Origin::Salon(_)) => {}
            // The cause names a file on the server, and has been logged.
            (Err(_), _) => {
                return self.fail_opening(
                    handle,
                    &Error::new(Code::Io, "your saved drawings could not be read"),
                );
            }
        }
        self.dress_opening(handle);
    }

    pub(super) fn opening_deadline(&self, handle: Handle) -> Option<Duration> {
        let opening = self.openings.get(&handle).filter(|it| it.stage == Stage::Ready)?;
        (!self.line.contains(&handle)).then(|| self.pace_ready(&opening.ckey))
    }

    /// Asks for an opening's preview body, if that is due.
    pub(super) fn dress_opening(&mut self, handle: Handle) {
        let ready = self.openings.get(&handle).filter(|it| it.stage == Stage::Ready);
        let Some(ckey) = ready.map(|opening| opening.ckey.clone()) else { return };
        if !self.take_paced_turn(&ckey, handle) {
            return;
        }
        let opening = &self.openings[&handle];
        let looks = match opening.looks() {
            Ok(looks) => looks,
            Err(cause) => return self.fail_opening(handle, &cause),
        };
        let is_tall = looks.iter().any(|look| self.is_tall(look));
        let height = if is_tall { Shape::Tall } else { Shape::Normal }.height();
        let outfit = Outfit::of(&looks, height, opening.shown());
        let may_glow = self.may_glow_now(handle, &opening.origin);
        let dress = outfit.dress(&ckey, handle, opening.kind, &opening.origin, None, may_glow);
        self.openings.entry(handle).and_modify(|opening| opening.stage = Stage::Dressing);
        self.emit(dress);
    }

    /// Whether hair needs the tall canvas.
    pub(super) fn is_tall(&self, package: &Package) -> bool {
        package.drawing().is_some_and(|drawing| drawing.shape() == Shape::Tall)
            || package
                .hair()
                .is_some_and(|look| self.is_tall_style(package.target().into(), &look.style))
    }

    pub(super) fn is_tall_style(&self, kind: Kind, style: &String) -> bool {
        kind == Kind::Hair && self.config.catalogue.tall_styles.contains(style)
    }

    fn fail_opening(&mut self, handle: Handle, cause: &Error) {
        if let Some(ckey) = self.openings.get(&handle).map(|opening| opening.ckey.clone()) {
            self.cx.chat(&ckey, format_args!("The editor can't open: {cause}."));
            self.abandon_opening(handle);
        }
    }

    pub(super) fn abandon_opening(&mut self, handle: Handle) {
        if let Some(opening) =
            self.openings.remove(&handle).filter(|it| it.stage == Stage::Dressing)
        {
            self.close(&opening.ckey, handle);
        }
        self.end_work(handle);
    }

    pub(super) fn dressed(&mut self, handle: Handle, figure: Option<Figure>) {
        let Some(opening) = self.openings.get(&handle).filter(|it| it.stage == Stage::Dressing)
        else {
            return self.with_editor(handle, |bodies, editor| bodies.redressed(editor, figure));
        };
        let figure =
            figure.ok_or_else(|| Error::new(Code::NotAllowed, "there is no body to draw on"));
        match figure.and_then(|figure| Ok((self.first_draft(opening, &figure)?, figure))) {
            Ok(((draft, regions), figure)) => self.start_editor(handle, draft, regions, figure),
            Err(cause) => self.fail_opening(handle, &cause),
        }
    }

    fn first_draft(&self, opening: &Opening, figure: &Figure) -> Result<(Draft, Option<Regions>)> {
        let target = match opening.kind {
            Kind::Hair => Target::Hair,
            Kind::FacialHair => Target::FacialHair,
            Kind::Markings => {
                let regions = Regions::of(figure)?;
                let looks =
                    regions.map.zones().iter().map(|&it| opening.look(Target::Markings(it)));
                let draft = Draft::markings(looks.collect::<Result<_>>()?, regions.map.clone());
                return Ok((draft, Some(regions)));
            }
        };
        let look = opening.look(target)?;
        let is_tall = self.is_tall(&look);
        Ok((Draft::hair(look, is_tall), None))
    }

    fn start_editor(
        &mut self,
        handle: Handle,
        draft: Draft,
        regions: Option<Regions>,
        figure: Figure,
    ) {
        let Some(opening) = self.openings.remove(&handle) else { return };
        let mut editor = Editor {
            handle,
            kind: opening.kind,
            figure: Figure { regions: Vec::new(), ..figure },
            regions,
            locks: Vec::new(),
            hides_back: false,
            showing: Showing::Opening,
            needs_update: true,
            needs_static: true,
            followed: draft.revision(),
            pictures: Pictures::new(opening.shown(), &draft, self.cx.now.game),
            colors: Default::default(),
            notices: Default::default(),
            last_sent: Default::default(),
            own: Default::default(),
            dialog: Default::default(),
            importing: None,
            candidate: None,
            copy: None,
            waiting_style: None,
            saving: None,
            held: VecDeque::new(),
            is_settling: false,
            session: Session::new(handle, draft),
            ckey: opening.ckey,
            origin: opening.origin,
        };
        editor.last_sent.take_new_layer(editor.session.workspace());
        if let Some(work) = self.works.get(&handle) {
            work.lock(&mut editor, self.cx.now.game);
        }
        editor.focus(opening.zone);
        self.open_window(&mut editor);
        self.editors.insert(handle, editor.into());
        self.with_editor(handle, |_, _| {});
    }
}
