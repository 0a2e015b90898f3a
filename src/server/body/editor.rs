//! A draft with its window: taking its acts in order, and following up whatever they change.

use std::collections::VecDeque;
use std::time::Duration;

use super::act::Act;
use super::copy::BaseCopy;
use super::palette::Colors;
use super::pictures::Pictures;
use super::regions::Regions;
use super::salon::{Problem, Terms};
use super::save::Saving;
use super::sidecar::Slot;
use super::transfer::Candidate;
use super::{BodyServer, data};
use crate::drawing::{Package, Rgb, Zone};
use crate::json::Value;
use crate::server::protocol::{Character, Ckey, Figure, Handle, Kind, SlotNumber};
use crate::server::shared::{LastSent, Notices, OpenDialog};
use crate::workspace::draft::Draft;
use crate::workspace::sync::{Handled, MAX_WAITING, Session};

/// Whose look a draft is.
pub(super) enum Origin {
    Setup(Setup),
    Salon(Terms),
}

impl Origin {
    /// The character slot of a draft in character setup.
    pub fn slot(&self) -> Option<SlotNumber> {
        match self {
            Self::Setup(setup) => Some(setup.character.slot),
            Self::Salon(_) => None,
        }
    }
}

pub(super) struct Setup {
    pub character: Character,
    /// The character's drawings and previous styles, as they are on disk.
    pub saved: Slot,
}

/// What an editor's open dialog is for.
#[derive(Clone, Debug)]
pub(super) enum Dialog {
    /// A new swatch, or one in place of this.
    Swatch(Option<Rgb>),
    Tint,
    HairColor,
    /// The colour of the base marking with this name.
    MarkingColor(Zone, String),
    /// The whole body or this region.
    Export(Zone),
    Restore(Zone),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Showing {
    Closed,
    /// The window opens once the preview body is dressed.
    Opening,
    Open,
    /// The draft is thrown away.
    Dropped,
}

/// What came while a save was being written.
pub(super) enum Held {
    Window(String, Value<'static>),
    Own(Act),
}

pub(super) struct Editor {
    pub handle: Handle,
    pub ckey: Ckey,
    pub kind: Kind,
    pub origin: Origin,
    pub session: Session<Act, Draft>,
    pub figure: Figure,
    pub regions: Option<Regions>,
    pub locks: Vec<(Zone, Problem)>,
    pub hides_back: bool,
    pub showing: Showing,
    pub needs_update: bool,
    pub needs_static: bool,
    /// The revision whose consequences have been followed up.
    pub followed: u64,
    pub pictures: Pictures,
    pub colors: Colors,
    pub notices: Notices,
    pub last_sent: LastSent,
    pub own: data::Own,
    pub dialog: OpenDialog<Dialog>,
    /// The revision at which the open file dialog was asked for.
    pub importing: Option<u64>,
    pub candidate: Option<Candidate>,
    pub copy: Option<BaseCopy>,
    /// The latest hairstyle picked too soon after the one before.
    pub waiting_style: Option<String>,
    /// The draft stands still during a save, so that what is marked as saved is what was written.
    pub saving: Option<Saving>,
    pub held: VecDeque<Held>,
    /// Whether it saves and closes once its edits are in.
    pub is_settling: bool,
}

/// The packages of `draft`. A region with too many colours keeps its saved one.
pub(super) fn shown_packages(draft: &Draft) -> Vec<Package> {
    let all = draft.packages().into_iter().zip(draft.saved());
    all.map(|(package, saved)| package.unwrap_or_else(|_| saved.clone())).collect()
}

impl Editor {
    pub fn draft(&self) -> &Draft {
        self.session.document()
    }

    pub fn draft_mut(&mut self) -> &mut Draft {
        self.session.document_mut()
    }

    pub fn setup(&self) -> Option<&Setup> {
        match &self.origin {
            Origin::Setup(setup) => Some(setup),
            Origin::Salon(_) => None,
        }
    }

    pub fn may_glow(&self) -> bool {
        match &self.origin {
            Origin::Setup(setup) => setup.character.may_glow,
            Origin::Salon(terms) => terms.may_glow,
        }
    }

    pub fn lock(&self, zone: Zone) -> Option<&str> {
        self.locks.iter().find(|(locked, _)| *locked == zone).map(|(_, reason)| &**reason)
    }

    /// Whether region acts may name `zone`.
    pub fn is_working_on(&self, zone: Zone) -> bool {
        self.draft().selected == Some(zone) && self.lock(zone).is_none()
    }

    /// Every package of the draft, as it would be saved.
    pub fn packages(&self) -> Result<Vec<Package>, Problem> {
        let named = |(package, saved): (crate::Result<Package>, &Package)| {
            let what = saved.target().zone().map_or("The drawing", Zone::label);
            package.map_err(|cause| format!("{what}: {cause}."))
        };
        self.draft().packages().into_iter().zip(self.draft().saved()).map(named).collect()
    }

    /// Whether the window has done things that the draft does not have yet.
    fn is_behind(&self) -> bool {
        self.session.is_waiting() || !self.held.is_empty()
    }

    fn hold(&mut self, held: Held) {
        match self.held.len() < MAX_WAITING {
            true => self.held.push_back(held),
            false => self.notices.notify("Some of what you did during the save was lost."),
        }
    }
}

impl BodyServer {
    /// Runs `work` on an editor, then follows up what it changed and tells the window. Inside
    /// `work`, that editor cannot be found by its handle.
    pub(super) fn with_editor(
        &mut self,
        handle: Handle,
        work: impl FnOnce(&mut Self, &mut Editor),
    ) {
        let Some(mut editor) = self.editors.remove(&handle) else { return };
        let ckey = editor.ckey.clone();
        work(self, &mut editor);
        self.follow_up(&mut editor);
        match editor.showing {
            Showing::Dropped => self.end_work(handle),
            _ => _ = self.editors.insert(handle, editor),
        }
        self.answer_settling(&ckey);
    }

    pub(super) fn with_own_editor(
        &mut self,
        ckey: &Ckey,
        handle: Handle,
        work: impl FnOnce(&mut Self, &mut Editor),
    ) {
        if self.editors.get(&handle).is_some_and(|editor| editor.ckey == *ckey) {
            self.with_editor(handle, work);
        }
    }

    fn follow_up(&mut self, editor: &mut Editor) {
        let is_idle = |editor: &Editor| {
            editor.showing != Showing::Dropped && !editor.is_behind() && editor.saving.is_none()
        };
        if is_idle(editor) && (editor.is_settling || self.may_restyle(editor)) {
            self.apply_waiting_style(editor);
        }
        if is_idle(editor)
            && editor.is_settling
            && !(editor.showing == Showing::Open && editor.session.part(self.cx.now.game))
        {
            self.save(editor, true);
        }
        editor.needs_update |= editor.session.owes_update();
        if editor.showing == Showing::Dropped {
            return;
        }
        let revision = editor.draft().revision();
        if std::mem::replace(&mut editor.followed, revision) != revision {
            editor.pictures.draft_changed(self.cx.now.game);
            self.withdraw(editor.handle, super::work::REDRAWN);
            editor.needs_update = true;
        }
        // Waiting strokes were drawn with the palette as it was, and the window already shows them.
        if !editor.is_behind() {
            self.offer_colors(editor);
            self.ask_for_pictures(editor);
            if editor.showing == Showing::Open && (editor.needs_update || editor.needs_static) {
                self.update_editor(editor);
            }
        }
    }

    pub(super) fn editor_act(&mut self, ckey: &Ckey, handle: Handle, action: &str, params: &Value) {
        self.with_own_editor(ckey, handle, |bodies, editor| match editor.showing {
            Showing::Open if action == "drawing" => bodies.working(handle),
            Showing::Open => bodies.take(editor, action, params),
            _ => {}
        });
    }

    fn take(&mut self, editor: &mut Editor, action: &str, params: &Value) {
        if editor.saving.is_some() {
            return editor.hold(Held::Window(action.into(), params.clone().into_owned()));
        }
        let (action, params) = editor.session.open_numbered(action, params);
        if action != "setHairStyle" && !editor.session.is_waiting() {
            self.apply_waiting_style(editor);
        }
        match self.cx.pass_act(&editor.ckey, &mut editor.session, action, params) {
            Handled::Update => editor.needs_update = true,
            Handled::Quiet => editor.needs_update |= editor.session.is_waiting(),
            Handled::Unknown => {
                Act::read(action, params).into_iter().for_each(|act| self.in_turn(editor, act))
            }
        }
    }

    /// Performs `act` now, or once all that came before it is done.
    pub(super) fn in_turn(&mut self, editor: &mut Editor, act: Act) {
        if editor.saving.is_some() {
            editor.hold(Held::Own(act));
        } else if let Some(act) = editor.session.in_turn(act) {
            self.perform(editor, act);
        }
    }

    /// Takes what came during a save.
    pub(super) fn release_held(&mut self, editor: &mut Editor) {
        for held in std::mem::take(&mut editor.held) {
            match held {
                _ if editor.showing == Showing::Dropped => {}
                Held::Window(action, params) => self.take(editor, &action, &params),
                Held::Own(act) => self.in_turn(editor, act),
            }
        }
    }

    /// Makes one pass over what waits.
    pub(super) fn drain(&mut self, editor: &mut Editor) {
        if editor.saving.is_none() && editor.session.is_waiting() {
            self.apply_waiting_style(editor);
            editor.needs_update = true;
            if let Some(act) = self.cx.drain(&editor.ckey, &mut editor.session) {
                self.perform(editor, act);
            }
        }
    }

    pub(super) fn editor_deadline(&self, editor: &Editor) -> Option<Duration> {
        if editor.is_behind() {
            return editor.saving.is_none().then_some(self.cx.now.game);
        }
        let account = self.accounts.get(&editor.ckey);
        let style = editor.waiting_style.as_ref().and(account).map(|account| account.next_style);
        let parts_at = editor.session.parts_at().filter(|_| editor.saving.is_none());
        style.into_iter().chain(parts_at).chain(self.pictures_deadline(editor)).min()
    }

    pub(super) fn dialog_answered(&mut self, ckey: &Ckey, asked: Handle, answer: Option<String>) {
        let is_asking = |editor: &Editor| editor.dialog.has_handle(asked);
        for handle in super::handles(&self.editors, |editor| is_asking(editor)) {
            self.with_own_editor(ckey, handle, |bodies, editor| {
                if let Some((dialog, answer)) = editor.dialog.close().zip(answer.clone()) {
                    bodies.in_turn(editor, Act::Answer(dialog, answer));
                }
            });
        }
    }
}
