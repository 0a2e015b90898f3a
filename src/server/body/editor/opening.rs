//! A set of editors, and how one opens: its slot is read, its dummy is dressed, and then it shows.

use std::collections::BTreeMap;
use std::time::Duration;

use super::base::needs_tall_canvas;
use super::core::{DummyVisibility, EditorCore, EditorWindow};
use super::pictures::Outfit;
use super::regions::{RegionLocks, Regions};
use super::{BodyEditor, DraftInfo, DraftSubject, SalonStatus};
use crate::Result;
use crate::drawing::{Shape, Target, Zone};
use crate::server::body::services::{Env, Services};
use crate::server::body::sidecar::Slot;
use crate::server::protocol::{
    CatalogueFacts, Ckey, DummyFacts, EditorKind, Handle, SlotNumber, Window,
};
use crate::server::shared::Context;
use crate::workspace::draft::Draft;
use crate::workspace::sync::Session;

/// What an opening waits for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum OpeningStage {
    /// The account's other sidecar jobs.
    Unread,
    /// The read of its slot.
    Loading,
    /// The player's pace, and a turn to ask for its dummy.
    Ready,
    /// The host, which is dressing its dummy.
    Dressing,
}

/// An editor that has no draft yet.
struct Opening {
    info: DraftInfo,
    /// The region to select once it opens.
    zone: Option<Zone>,
    stage: OpeningStage,
}

/// The editors of character setup or of the salon. An editor keeps the handle of its opening.
#[derive(Default)]
pub(in crate::server::body) struct BodyEditors {
    openings: BTreeMap<Handle, Opening>,
    pub opened: BTreeMap<Handle, Box<BodyEditor>>,
}

impl BodyEditors {
    /// Whether an editor or an opening has this handle.
    pub fn contains(&self, handle: Handle) -> bool {
        self.opened.contains_key(&handle) || self.openings.contains_key(&handle)
    }

    pub fn openings(&self) -> impl Iterator<Item = &DraftInfo> {
        self.openings.values().map(|opening| &opening.info)
    }

    pub fn openings_mut(&mut self) -> impl Iterator<Item = &mut DraftInfo> {
        self.openings.values_mut().map(|opening| &mut opening.info)
    }

    /// A player's drafts, whether or not their editors have opened yet.
    pub fn drafts_of(&self, ckey: &Ckey) -> impl Iterator<Item = &DraftInfo> {
        let opened = self.opened.values().map(|editor| &editor.core.info);
        self.openings().chain(opened).filter(move |info| info.ckey == *ckey)
    }

    pub fn deadline(&self, services: &Services, now: Duration) -> Option<Duration> {
        let pace = &services.pace;
        let ready = self.openings.values().filter(|opening| {
            opening.stage == OpeningStage::Ready && !pace.queue.contains(&opening.info.handle)
        });
        let editors = self.opened.values().filter_map(|editor| editor.deadline(services, now));
        ready.map(|opening| pace.ready_at(&opening.info.ckey)).chain(editors).min()
    }

    pub fn start_opening(&mut self, info: DraftInfo, zone: Option<Zone>) {
        // A salon draft starts from what the recipient wears, so it has no slot to read.
        let stage = if info.is_in_setup() { OpeningStage::Unread } else { OpeningStage::Ready };
        self.openings.insert(info.handle, Opening { info, zone, stage });
    }

    /// Shows a draft that character setup has asked for again.
    pub fn reopen(&mut self, cx: &mut Context, handle: Handle, zone: Option<Zone>, may_glow: bool) {
        if let Some(opening) = self.openings.get_mut(&handle) {
            opening.zone = zone;
        } else if let Some(editor) = self.opened.get_mut(&handle) {
            editor.core.info.may_glow = may_glow;
            editor.core.focus(zone);
            editor.core.show_window(cx);
        }
    }

    /// Picks one of a player's openings whose slot is now to be read.
    pub fn start_loading(&mut self, ckey: &Ckey) -> Option<(Handle, SlotNumber)> {
        let mut own = self.openings.values_mut().filter(|opening| opening.info.ckey == *ckey);
        let opening = own.find(|opening| opening.stage == OpeningStage::Unread)?;
        opening.stage = OpeningStage::Loading;
        Some((opening.info.handle, opening.info.slot()?))
    }

    /// Takes an opening's slot, or `None` if that could not be read.
    pub fn on_loaded(&mut self, env: &mut Env, handle: Handle, stored: Option<Slot>) {
        let Some(opening) = self.openings.get_mut(&handle) else { return };
        let Some(stored) = stored else {
            return self.fail_opening(env.cx, handle, "your saved drawings could not be read");
        };
        opening.info.stored = stored;
        opening.stage = OpeningStage::Ready;
        self.dress_opening(env, handle);
    }

    /// Asks for an opening's dummy, if it is ready and gets a turn.
    pub fn dress_opening(&mut self, env: &mut Env, handle: Handle) {
        let Some(Opening { info, stage, .. }) = self.openings.get_mut(&handle) else { return };
        if *stage != OpeningStage::Ready
            || !env.pace.take_costly_turn(&info.ckey, handle, env.now())
        {
            return;
        }
        let targets = Target::all().filter(|&target| EditorKind::from(target) == info.kind);
        match targets.map(|target| info.worn(target)).collect::<Result<Vec<_>>>() {
            Ok(looks) => {
                let is_tall = needs_tall_canvas(env.catalogue, &looks);
                let height = if is_tall { Shape::Tall } else { Shape::Normal }.height();
                let outfit = Outfit::of(&looks, height, DummyVisibility::at_first(info));
                env.cx.emit(outfit.dress(info, None));
                *stage = OpeningStage::Dressing;
            }
            Err(cause) => self.fail_opening(env.cx, handle, cause),
        }
    }

    /// Takes a dressed dummy. If it is an opening's, the editor opens with `locks`.
    pub fn on_dressed(
        &mut self,
        env: &mut Env,
        handle: Handle,
        dummy: Option<DummyFacts>,
        locks: RegionLocks,
    ) {
        if let Some(editor) = self.opened.get_mut(&handle) {
            return editor.pictures.on_dressed(env.cx, &mut editor.core, dummy);
        }
        let Some(Opening { info, stage: OpeningStage::Dressing, .. }) = self.openings.get(&handle)
        else {
            return;
        };
        let Some(dummy) = dummy else {
            return self.fail_opening(env.cx, handle, "there is no body to draw on");
        };
        let (draft, regions) = match first_draft(env.catalogue, info, &dummy) {
            Ok(parts) => parts,
            Err(cause) => return self.fail_opening(env.cx, handle, cause),
        };
        let Some(Opening { info, zone, .. }) = self.openings.remove(&handle) else { return };
        let mut window = EditorWindow::default();
        window.last_sent.take_new_layer(draft.workspace());
        // The regions' images are large, and are not needed again.
        let dummy = DummyFacts { regions: Vec::new(), ..dummy };
        let (session, visibility) = (Session::new(handle, draft), DummyVisibility::at_first(&info));
        let core = EditorCore { info, session, dummy, regions, window, visibility };
        let mut editor = BodyEditor::new(core, env.now());
        editor.set_locks(locks, env.now());
        editor.core.focus(zone);
        editor.core.open_window(env.cx);
        self.opened.insert(handle, editor.into());
    }

    pub fn set_salon_status(&mut self, handle: Handle, new: SalonStatus) {
        let opening = self.openings.get_mut(&handle).map(|opening| &mut opening.info);
        let info = opening.or(self.opened.get_mut(&handle).map(|editor| &mut editor.core.info));
        if let Some(DraftInfo { subject: DraftSubject::Recipient { status, .. }, .. }) = info {
            *status = new;
        }
    }

    pub fn abandon_opening(&mut self, cx: &mut Context, handle: Handle) {
        // The host keeps a dummy until its window is closed.
        if let Some(Opening { info, stage: OpeningStage::Dressing, .. }) =
            self.openings.remove(&handle)
        {
            cx.close_window(&info.ckey, Window::Editor { handle });
        }
    }

    /// Throws a draft away, whether or not its editor has opened yet.
    pub fn drop_draft(&mut self, cx: &mut Context, handle: Handle) {
        self.abandon_opening(cx, handle);
        if let Some(mut editor) = self.opened.remove(&handle) {
            editor.close_window(cx);
        }
    }

    /// Brings an editor's window up to date, or removes the editor if its draft has been dropped.
    pub fn refresh(&mut self, env: &mut Env, handle: Handle) {
        let Some(editor) = self.opened.get_mut(&handle) else { return };
        if editor.core.window.is_dropped() {
            self.opened.remove(&handle);
        } else {
            editor.refresh(env);
        }
    }

    fn fail_opening(&mut self, cx: &mut Context, handle: Handle, cause: impl std::fmt::Display) {
        if let Some(opening) = self.openings.get(&handle) {
            cx.chat(&opening.info.ckey, format_args!("The editor can't open: {cause}."));
            self.abandon_opening(cx, handle);
        }
    }
}

fn first_draft(
    catalogue: &CatalogueFacts,
    info: &DraftInfo,
    dummy: &DummyFacts,
) -> Result<(Draft, Regions)> {
    let target = match info.kind {
        EditorKind::Hair => Target::Hair,
        EditorKind::FacialHair => Target::FacialHair,
        EditorKind::Markings => {
            let (regions, map) = Regions::read(dummy)?;
            let looks = map.zones().iter().map(|&zone| info.worn(Target::Markings(zone)));
            return Ok((Draft::markings(looks.collect::<Result<_>>()?, map), regions));
        }
    };
    let look = info.worn(target)?;
    let is_tall = needs_tall_canvas(catalogue, std::slice::from_ref(&look));
    Ok((Draft::hair(look, is_tall), Regions::default()))
}
