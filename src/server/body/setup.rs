//! Character setup: its editors, and what becomes of their drafts when the character changes.

use foldhash::HashMap;

use super::accounts::Accounts;
use super::editor::{BodyEditors, DraftInfo, DraftSubject};
use super::services::{Env, handles};
use super::sidecar::Slot;
use crate::drawing::{Package, Zone};
use crate::server::protocol::{BodyEffect, Character, Ckey, EditorKind, Handle, SlotNumber};
use crate::server::shared::Context;

#[derive(Default)]
pub(super) struct CharacterSetup {
    pub editors: BodyEditors,
    /// How many of each player's `SaveDrafts` events have not been answered.
    unanswered_saves: HashMap<Ckey, usize>,
    pub is_shut_down: bool,
}

impl CharacterSetup {
    /// The kinds of draft that a player has of their selected character.
    pub fn kinds_in_progress(&self, accounts: &Accounts, ckey: &Ckey) -> Vec<EditorKind> {
        let drafts = self.editors.drafts_of(ckey);
        drafts.filter(|draft| !draft.is_deselected(accounts)).map(|draft| draft.kind).collect()
    }

    pub fn select_slot(&mut self, env: &mut Env, ckey: &Ckey, slot: SlotNumber, temporary: bool) {
        if env.accounts.slots_mut(ckey).temporary.is_some() != temporary {
            // The game has replaced the preferences that these drafts were for.
            self.drop_drafts(env, ckey, None);
            env.accounts.set_temporary(ckey, temporary);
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
        let is_same =
            |draft: &&DraftInfo| draft.kind == kind && draft.slot() == Some(character.slot);
        let existing = self.editors.drafts_of(&ckey).find(is_same).map(|draft| draft.handle);
        if let Some(handle) = existing {
            self.editors.reopen(env.cx, handle, zone, character.may_glow);
            self.follow_up(env, handle);
        } else {
            let handle = env.cx.players.new_handle();
            let Character { slot, looks, naked, may_glow, .. } = character;
            let (subject, stored) = (DraftSubject::Character { slot, naked }, Slot::default());
            let info =
                DraftInfo { handle, ckey: ckey.clone(), kind, subject, looks, stored, may_glow };
            self.editors.start_opening(info, zone);
            self.start_next_read(env.accounts, &ckey);
        }
    }

    /// Has the game give a character the packages that were saved.
    pub fn publish(
        &mut self,
        cx: &mut Context,
        ckey: &Ckey,
        slot: SlotNumber,
        packages: Vec<Package>,
    ) {
        // An editor that began to open during the save was given the base looks from before it.
        // The saved ones go in front, where they are found first.
        for draft in self.editors.openings_mut() {
            if draft.ckey == *ckey && draft.slot() == Some(slot) {
                draft.looks.splice(..0, packages.iter().cloned());
            }
        }
        cx.emit(BodyEffect::Publish { ckey: ckey.clone(), slot, packages });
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
        for handle in self.handles_of(ckey, |slot| only.is_none_or(|only| only == slot)) {
            self.editors.drop_draft(env.cx, handle);
            self.answer_save_drafts(env, ckey);
        }
    }

    pub fn shut_down(&mut self, env: &mut Env) {
        self.is_shut_down = true;
        for handle in handles(&self.editors.opened, |_| true) {
            if let Some(editor) = self.editors.opened.get_mut(&handle) {
                editor.save_and_close_now(env);
            }
            self.follow_up(env, handle);
        }
    }

    /// Carries out what follows from a change to one of these editors, and updates its window.
    pub fn follow_up(&mut self, env: &mut Env, handle: Handle) {
        let Some(editor) = self.editors.opened.get_mut(&handle) else { return };
        let ckey = editor.ckey().clone();
        editor.advance(env);
        self.editors.refresh(env, handle);
        self.answer_save_drafts(env, &ckey);
    }

    /// Selects `slot`. Drafts of other slots save to their own slots, and close.
    fn switch_to(&mut self, env: &mut Env, ckey: &Ckey, slot: SlotNumber) {
        if env.accounts.slots_mut(ckey).selected.replace(slot) != Some(slot) {
            self.save_and_close(env, ckey, |other| other != slot);
        }
    }

    fn save_and_close(
        &mut self,
        env: &mut Env,
        ckey: &Ckey,
        is_wanted: impl Fn(SlotNumber) -> bool,
    ) {
        let drafts = self.handles_of(ckey, is_wanted);
        // All are marked before any is saved, or the first to finish would answer `SaveDrafts`.
        for &handle in &drafts {
            self.editors.abandon_opening(env.cx, handle);
            if let Some(editor) = self.editors.opened.get_mut(&handle) {
                editor.saver.is_closing = true;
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
        let editors = || self.editors.opened.values().filter(|editor| editor.ckey() == ckey);
        if env.accounts.is_saving(ckey) || editors().any(|editor| editor.saver.is_closing) {
            return;
        }
        // Another character's draft is no reason to refuse a change to this one.
        let saved = editors().all(|editor| editor.core.info.is_deselected(env.accounts));
        for _ in 0..count {
            env.cx.emit(BodyEffect::DraftsSaved { ckey: ckey.clone(), saved });
        }
        self.unanswered_saves.remove(ckey);
    }

    fn start_next_read(&mut self, accounts: &mut Accounts, ckey: &Ckey) {
        accounts.start_next_read(ckey, || self.editors.start_loading(ckey));
    }

    /// A player's drafts for the wanted slots, whether or not their editors have opened yet.
    fn handles_of(&self, ckey: &Ckey, is_wanted: impl Fn(SlotNumber) -> bool) -> Vec<Handle> {
        let drafts =
            self.editors.drafts_of(ckey).filter(|draft| draft.slot().is_some_and(&is_wanted));
        drafts.map(|draft| draft.handle).collect()
    }
}
