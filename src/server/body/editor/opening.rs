//! A set of editors, and how one opens: its slot is read, its dummy is dressed, and then it shows.

use std::collections::BTreeMap;
use std::time::Duration;

use super::base::needs_tall_canvas;
use super::pictures::{DummyVisibility, Outfit};
use super::regions::{RegionLocks, Regions};
use super::{BodyEditor, DraftInfo, DraftSubject, SalonStatus};
use crate::drawing::{Shape, Target, Zone};
use crate::server::body::services::{Env, Services, handles};
use crate::server::body::sidecar::Slot;
use crate::server::protocol::{
    CatalogueFacts, Character, Ckey, DummyFacts, EditorKind, Handle, SlotNumber, Window,
};
use crate::server::shared::Context;
use crate::workspace::draft::Draft;
use crate::{Code, Error, Result};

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
    editors: BTreeMap<Handle, Box<BodyEditor>>,
}

impl BodyEditors {
    /// Whether an editor or an opening has this handle.
    pub fn contains(&self, handle: Handle) -> bool {
        self.editors.contains_key(&handle) || self.openings.contains_key(&handle)
    }

    pub fn get(&self, handle: Handle) -> Option<&BodyEditor> {
        self.editors.get(&handle).map(Box::as_ref)
    }

    pub fn get_mut(&mut self, handle: Handle) -> Option<&mut BodyEditor> {
        self.editors.get_mut(&handle).map(Box::as_mut)
    }

    pub fn iter(&self) -> impl Iterator<Item = &BodyEditor> {
        self.editors.values().map(Box::as_ref)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut BodyEditor> {
        self.editors.values_mut().map(Box::as_mut)
    }

    pub fn handles(&self, is_wanted: impl Fn(&BodyEditor) -> bool) -> Vec<Handle> {
        handles(&self.editors, |editor| is_wanted(editor))
    }

    pub fn opening_handles(&self) -> Vec<Handle> {
        self.openings.keys().copied().collect()
    }

    pub fn openings_mut(&mut self) -> impl Iterator<Item = &mut DraftInfo> {
        self.openings.values_mut().map(|opening| &mut opening.info)
    }

    /// Every draft, whether or not its editor has opened yet.
    pub fn drafts(&self) -> impl Iterator<Item = &DraftInfo> {
        let openings = self.openings.values().map(|opening| &opening.info);
        openings.chain(self.iter().map(|editor| editor.core.info()))
    }

    pub fn deadline(&self, services: &Services, now: Duration) -> Option<Duration> {
        let pace = &services.pace;
        let ready = self.openings.values().filter(|opening| {
            opening.stage == OpeningStage::Ready && !pace.is_queued(opening.info.handle)
        });
        let editors = self.iter().filter_map(|editor| editor.deadline(services, now));
        ready.map(|opening| pace.ready_at(&opening.info.ckey)).chain(editors).min()
    }

    pub fn start_opening(&mut self, info: DraftInfo, zone: Option<Zone>) {
        // A salon draft starts from what the recipient wears, so it has no slot to read.
        let stage = if info.is_in_setup() { OpeningStage::Unread } else { OpeningStage::Ready };
        self.openings.insert(info.handle, Opening { info, zone, stage });
    }

    /// Shows a draft that character setup has asked for again.
    pub fn reopen(&mut self, cx: &mut Context, handle: Handle, zone: Option<Zone>, new: Character) {
        if let Some(opening) = self.openings.get_mut(&handle) {
            opening.zone = zone;
        } else if let Some(editor) = self.get_mut(handle) {
            if let DraftSubject::Character { character, .. } = &mut editor.core.info.subject {
                *character = new;
            }
            editor.core.focus(zone);
            editor.core.show_window(cx);
        }
    }

    /// Picks one of a player's openings whose slot is now to be read.
    pub fn start_loading(&mut self, ckey: &Ckey) -> Option<(Handle, SlotNumber)> {
        let mut unread = self.openings.values_mut().filter(|it| it.stage == OpeningStage::Unread);
        let opening = unread.find(|opening| opening.info.ckey == *ckey)?;
        opening.stage = OpeningStage::Loading;
        Some((opening.info.handle, opening.info.slot()?))
    }

    /// Takes an opening's slot, or `None` if that could not be read.
    pub fn on_loaded(&mut self, cx: &mut Context, handle: Handle, slot: Option<Slot>) {
        let Some(slot) = slot else {
            return self.fail_opening(cx, handle, "your saved drawings could not be read");
        };
        if let Some(opening) = self.openings.get_mut(&handle)
            && let DraftSubject::Character { stored, .. } = &mut opening.info.subject
        {
            *stored = slot;
            opening.stage = OpeningStage::Ready;
        }
    }

    /// Asks for an opening's dummy, if it is ready and gets a turn.
    pub fn dress_opening(&mut self, env: &mut Env, handle: Handle, salon: Option<SalonStatus>) {
        let Some(Opening { info, stage: stage @ OpeningStage::Ready, .. }) =
            self.openings.get_mut(&handle)
        else {
            return;
        };
        if !env.pace.take_costly_turn(&info.ckey, handle, env.now()) {
            return;
        }
        let targets = Target::all().filter(|&target| EditorKind::from(target) == info.kind);
        match targets.map(|target| info.worn(target)).collect::<Result<Vec<_>>>() {
            Ok(looks) => {
                let is_tall = needs_tall_canvas(env.catalogue, &looks);
                let height = if is_tall { Shape::Tall } else { Shape::Normal }.height();
                let outfit = Outfit::of(&looks, height, DummyVisibility::at_first(info));
                env.cx.emit(outfit.dress(info, None, info.shows_glow(salon)));
                *stage = OpeningStage::Dressing;
            }
            Err(cause) => self.fail_opening(env.cx, handle, cause),
        }
    }

    /// Takes a dressed dummy. If it is an opening's, the editor opens with the locks that
    /// `find_locks` gives for its regions.
    pub fn on_dressed(
        &mut self,
        env: &mut Env,
        handle: Handle,
        dummy: Option<DummyFacts>,
        find_locks: impl FnOnce(&[Zone]) -> Option<RegionLocks>,
    ) {
        if let Some(editor) = self.get_mut(handle) {
            return editor.pictures.on_dressed(env.cx, &mut editor.core, dummy);
        }
        let Some(Opening { info, stage: OpeningStage::Dressing, .. }) = self.openings.get(&handle)
        else {
            return;
        };
        let ((draft, regions), dummy) = match dummy
            .ok_or_else(|| Error::new(Code::NotAllowed, "there is no body to draw on"))
            .and_then(|dummy| Ok((first_draft(env.catalogue, info, &dummy)?, dummy)))
        {
            Ok(parts) => parts,
            Err(cause) => return self.fail_opening(env.cx, handle, cause),
        };
        let Some(Opening { info, zone, .. }) = self.openings.remove(&handle) else { return };
        let locks = find_locks(regions.zones());
        let mut editor = BodyEditor::new(info, draft, regions, dummy, env.now());
        if let Some(locks) = locks {
            editor.set_locks(locks, env.now());
        }
        editor.core.focus(zone);
        editor.core.open_window(env.cx);
        self.editors.insert(handle, editor.into());
    }

    pub fn abandon_opening(&mut self, cx: &mut Context, handle: Handle) {
        // The host keeps a dummy until its window is closed.
        if let Some(Opening { info, stage: OpeningStage::Dressing, .. }) =
            self.openings.remove(&handle)
        {
            cx.close_window(&info.ckey, Window::Editor { handle });
        }
    }

    /// Returns the handles of the openings.
    pub fn abandon_openings_of(&mut self, cx: &mut Context, ckey: &Ckey) -> Vec<Handle> {
        let abandoned = handles(&self.openings, |opening| opening.info.ckey == *ckey);
        for &handle in &abandoned {
            self.abandon_opening(cx, handle);
        }
        abandoned
    }

    /// Throws a draft away, whether or not its editor has opened yet.
    pub fn drop_draft(&mut self, cx: &mut Context, handle: Handle) {
        self.abandon_opening(cx, handle);
        if let Some(editor) = self.get_mut(handle) {
            editor.drop_draft(cx);
        }
    }

    pub fn remove_if_dropped(&mut self, handle: Handle) {
        if self.get(handle).is_some_and(|editor| editor.core.window.is_dropped()) {
            self.editors.remove(&handle);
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
