//! Character setup: its editors, and what becomes of their drafts when the character changes.

use foldhash::HashMap;

use super::accounts::Accounts;
use super::editor::{BodyEditors, DraftInfo, DraftSubject};
use super::services::Env;
use super::sidecar::Slot;
use crate::drawing::{Package, Zone};
use crate::server::protocol::{
    BodyEffect, Character, Ckey, DummyFacts, EditorKind, Handle, SlotNumber,
};

#[derive(Default)]
pub(super) struct CharacterSetup {
    editors: BodyEditors,
    /// How many of each player's `SaveDrafts` events have not been answered.
    unanswered_saves: HashMap<Ckey, usize>,
    is_shut_down: bool,
}

impl CharacterSetup {
    pub fn editors(&self) -> &BodyEditors {
        &self.editors
    }

    pub fn editors_mut(&mut self) -> &mut BodyEditors {
        &mut self.editors
    }

    pub fn is_shut_down(&self) -> bool {
        self.is_shut_down
    }

    /// The kinds of draft that a player has of their selected character.
    pub fn kinds_in_progress(&self, accounts: &Accounts, ckey: &Ckey) -> Vec<EditorKind> {
        let drafts = self.editors.drafts().filter(|draft| draft.ckey == *ckey);
        drafts.filter(|draft| !draft.is_deselected(accounts)).map(|draft| draft.kind).collect()
    }

    pub fn select_slot(
        &mut self,
        env: &mut Env,
        ckey: &Ckey,
        slot: SlotNumber,
        is_temporary: bool,
    ) {
        if env.accounts.slots_mut(ckey).is_temporary() != is_temporary {
            // The game has replaced the preferences that these drafts were for.
            self.drop_drafts(env, ckey, None);
            env.accounts.set_temporary(ckey, is_temporary);
        }
        self.switch_to(env, ckey, slot);
        env.accounts.slots_mut(ckey).send_drawings(env.cx, ckey, slot);
        self.start_next_read(env.accounts, ckey);
    }

    /// Opens an editor, or shows the one that the character has already. `zone` must be given for
    /// markings, and only for markings.
    pub fn open(
        &mut self,
        env: &mut Env,
        ckey: Ckey,
        kind: EditorKind,
        zone: Option<Zone>,
        character: Character,
    ) {
        if zone.is_some() != (kind == EditorKind::Markings) {
            return;
        }
        self.switch_to(env, &ckey, character.slot);
        let is_same = |draft: &&DraftInfo| {
            draft.ckey == ckey && draft.kind == kind && draft.slot() == Some(character.slot)
        };
        let existing = self.editors.drafts().find(is_same).map(|draft| draft.handle);
        if let Some(handle) = existing {
            self.editors.reopen(env.cx, handle, zone, character);
            self.follow_up(env, handle);
        } else {
            let handle = env.cx.players.new_handle();
            let subject = DraftSubject::Character { character, stored: Slot::default() };
            self.editors
                .start_opening(DraftInfo { handle, ckey: ckey.clone(), kind, subject }, zone);
            self.start_next_read(env.accounts, &ckey);
        }
    }

    /// Goes on with an opening whose slot has been read.
    pub fn on_loaded(&mut self, env: &mut Env, handle: Handle, stored: Option<Slot>) {
        self.editors.on_loaded(env.cx, handle, stored);
        self.editors.dress_opening(env, handle, None);
    }

    pub fn on_dressed(&mut self, env: &mut Env, handle: Handle, dummy: Option<DummyFacts>) {
        self.editors.on_dressed(env, handle, dummy, |_| None);
        self.follow_up(env, handle);
    }

    /// An editor that began to open during a save was given the base looks from before the save.
    /// The saved ones go in front, where they are found first.
    pub fn on_published(&mut self, ckey: &Ckey, slot: SlotNumber, packages: &[Package]) {
        for draft in self.editors.openings_mut().filter(|draft| draft.ckey == *ckey) {
            if let DraftSubject::Character { character, .. } = &mut draft.subject
                && character.slot == slot
            {
                character.looks.splice(..0, packages.iter().cloned());
            }
        }
    }

    pub fn on_job_finished(&mut self, env: &mut Env, ckey: &Ckey) {
        self.answer_save_drafts(env, ckey);
        self.start_next_read(env.accounts, ckey);
    }

    pub fn on_connected(&mut self, env: &mut Env, ckey: &Ckey) {
        env.accounts.slots_mut(ckey).on_connected();
        self.start_next_read(env.accounts, ckey);
    }

    pub fn on_disconnected(&mut self, env: &mut Env, ckey: &Ckey) {
        self.save_and_close(env, ckey, |_| true);
        env.accounts.slots_mut(ckey).on_disconnected();
    }

    /// Saves and closes the selected character's drafts. `DraftsSaved` follows.
    pub fn save_drafts(&mut self, env: &mut Env, ckey: &Ckey) {
        *self.unanswered_saves.entry(ckey.clone()).or_default() += 1;
        let selected = env.accounts.selected_slot(ckey);
        self.save_and_close(env, ckey, |slot| Some(slot) == selected);
    }

    /// Throws away a player's drafts for one slot, or with `None` for every slot.
    pub fn drop_drafts(&mut self, env: &mut Env, ckey: &Ckey, only: Option<SlotNumber>) {
        for handle in self.drafts_of(ckey, |slot| only.is_none_or(|only| only == slot)) {
            self.editors.drop_draft(env.cx, handle);
            self.follow_up(env, handle);
        }
    }

    pub fn shut_down(&mut self, env: &mut Env) {
        self.is_shut_down = true;
        for handle in self.editors.handles(|_| true) {
            if let Some(editor) = self.editors.get_mut(handle) {
                editor.save_and_close_now(env);
            }
            self.follow_up(env, handle);
        }
    }

    /// Carries out what follows from a change to one of these editors, and updates its window.
    pub fn follow_up(&mut self, env: &mut Env, handle: Handle) {
        let Some(editor) = self.editors.get_mut(handle) else { return };
        let ckey = editor.ckey().clone();
        editor.advance(env);
        editor.refresh(env, None);
        self.editors.remove_if_dropped(handle);
        self.answer_save_drafts(env, &ckey);
    }

    /// Selects `slot`. Drafts of other slots save to their own slots, and close.
    fn switch_to(&mut self, env: &mut Env, ckey: &Ckey, slot: SlotNumber) {
        if env.accounts.slots_mut(ckey).select(slot) {
            self.save_and_close(env, ckey, |other| other != slot);
        }
    }

    fn save_and_close(
        &mut self,
        env: &mut Env,
        ckey: &Ckey,
        is_wanted: impl Fn(SlotNumber) -> bool,
    ) {
        let drafts = self.drafts_of(ckey, is_wanted);
        // All are marked before any is saved, or the first to finish would answer `SaveDrafts`.
        for &handle in &drafts {
            self.editors.abandon_opening(env.cx, handle);
            if let Some(editor) = self.editors.get_mut(handle) {
                editor.saver.start_closing();
            }
        }
        for handle in drafts {
            self.follow_up(env, handle);
        }
        self.answer_save_drafts(env, ckey);
    }

    /// Answers a player's `SaveDrafts` events, once nothing of theirs is still being saved. A base
    /// look that was published after the game changed the character would undo that change.
    fn answer_save_drafts(&mut self, env: &mut Env, ckey: &Ckey) {
        let Some(&count) = self.unanswered_saves.get(ckey) else { return };
        let editors = || self.editors.iter().filter(|editor| editor.ckey() == ckey);
        if env.accounts.is_saving(ckey) || editors().any(|editor| editor.saver.is_closing()) {
            return;
        }
        // Another character's draft is no reason to refuse a change to this one.
        let saved = editors().all(|editor| editor.core.info().is_deselected(env.accounts));
        for _ in 0..count {
            env.cx.emit(BodyEffect::DraftsSaved { ckey: ckey.clone(), saved });
        }
        self.unanswered_saves.remove(ckey);
    }

    fn start_next_read(&mut self, accounts: &mut Accounts, ckey: &Ckey) {
        if !accounts.may_read(ckey) {
            return;
        }
        if accounts.slots_mut(ckey).take_wanted_read() {
            accounts.read_all_slots(ckey);
        } else if let Some((handle, slot)) = self.editors.start_loading(ckey) {
            accounts.read_slot(ckey, slot, handle);
        }
    }

    /// A player's drafts for the wanted slots, whether or not their editors have opened yet.
    fn drafts_of(&self, ckey: &Ckey, is_wanted: impl Fn(SlotNumber) -> bool) -> Vec<Handle> {
        let drafts = self.editors.drafts().filter(|draft| draft.ckey == *ckey);
        drafts
            .filter(|draft| draft.slot().is_some_and(&is_wanted))
            .map(|draft| draft.handle)
            .collect()
    }
}
