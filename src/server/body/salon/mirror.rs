//! The mirror, in which a recipient approves a design, or saves one that they put on themselves.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::Serialize;

use super::agreement::{Inspection, SalonAgreement, require};
use super::consent::{Acceptance, ProposalToken};
use crate::drawing::{Dir, Package, Zone};
use crate::json::Value;
use crate::server::body::accounts::change_to;
use crate::server::body::services::{ANSWER_TIME, Env, Flag, Problem, handles, style_file};
use crate::server::protocol::{
    BodyEffect, Character, Ckey, Handle, Interface, PreviewKind, Window, WindowData,
};
use crate::server::shared::Context;

const COUNTDOWN_STEP: Duration = Duration::from_secs(1);
const SAVED: &str = "Saved for future rounds.";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum MirrorMode {
    /// Shows a session's proposal, for as long as that waits for approval.
    Approval { session: Handle, token: ProposalToken, expires: Duration },
    /// Shows a design that is on the body already.
    Result(MirrorSave),
}

/// How far the save of a result has got.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum MirrorSave {
    Unsaved,
    Inspecting,
    Writing,
    Saved,
    Failed,
}

/// The recipient's answer to a proposal.
pub(super) enum MirrorVerdict {
    Accepted(Acceptance),
    Declined,
}

/// The static data of a mirror's window.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(in crate::server::body) struct MirrorStaticData<'a> {
    /// `result` follows work on oneself, which is already applied.
    #[cfg_attr(feature = "typescript", ts(type = "'approval' | 'result'"))]
    mode: &'static str,
    /// What kind of work it is, such as `tattoo`.
    label: &'static str,
    /// The regions that a tattoo changes.
    changes: Vec<&'static str>,
    artist_name: &'a str,
    restoration: Flag,
    /// Names the exact design on show.
    token: Option<String>,
}

/// The data of a mirror's window. The host adds the pictures.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(in crate::server::body) struct MirrorData<'a> {
    /// The share of the time to answer that is left, from 1 to 0.
    timeout: Option<f32>,
    can_save: Flag,
    #[cfg_attr(feature = "typescript", ts(type = "'saved' | 'error' | null"))]
    save_state: Option<&'static str>,
    save_message: Option<&'a str>,
    message_error: Flag,
    visible_view: Dir,
}

pub(super) struct Mirror {
    mode: MirrorMode,
    agreement: SalonAgreement,
    design: Vec<Package>,
    view: Dir,
    /// Why the design cannot be saved, or was not.
    problem: Option<Problem>,
    /// When the countdown is next sent.
    next_update: Option<Duration>,
}

impl Mirror {
    pub fn new(mode: MirrorMode, agreement: &SalonAgreement, design: &[Package]) -> Self {
        let (agreement, design, view) = (agreement.clone(), design.to_vec(), Dir::South);
        Self { mode, agreement, design, view, problem: None, next_update: None }
    }

    fn ckey(&self) -> &Ckey {
        &self.agreement.recipient.ckey
    }

    /// The session that waits for this mirror's answer.
    fn session(&self) -> Option<Handle> {
        match self.mode {
            MirrorMode::Approval { session, .. } => Some(session),
            MirrorMode::Result(_) => None,
        }
    }

    fn check_save(&mut self, inspection: &Inspection) {
        self.problem = self.agreement.check_save(inspection, &self.design).err();
    }

    fn draw(&self, cx: &mut Context, handle: Handle, inspection: &Inspection) {
        cx.emit(BodyEffect::Draw {
            handle,
            shot: PreviewKind::Mirror,
            body: Some(self.agreement.recipient.body.clone()),
            packages: self.design.clone(),
            hat: None,
            glows: false,
            may_glow: inspection.facts.may_glow,
        });
    }

    fn static_data(&self) -> WindowData {
        let mut zones: Vec<_> = self.design.iter().filter_map(|new| new.target().zone()).collect();
        zones.sort();
        let (mode, token) = match self.mode {
            MirrorMode::Approval { token, .. } => ("approval", Some(token.to_string())),
            MirrorMode::Result(_) => ("result", None),
        };
        WindowData::with_protocol(&MirrorStaticData {
            mode,
            label: self.agreement.label(),
            changes: zones.into_iter().map(Zone::label).collect(),
            artist_name: &self.agreement.artist.name,
            restoration: Flag(self.agreement.is_restoration),
            token,
        })
    }

    fn send_update(&mut self, cx: &mut Context, handle: Handle, static_data: Option<WindowData>) {
        let time_left = match self.mode {
            MirrorMode::Approval { expires, .. } => Some(expires.saturating_sub(cx.now.game)),
            MirrorMode::Result(_) => None,
        };
        self.next_update = time_left.map(|_| cx.now.game + COUNTDOWN_STEP);
        let (save_state, success) = match self.mode {
            MirrorMode::Result(MirrorSave::Saved) => (Some("saved"), Some(SAVED)),
            MirrorMode::Result(MirrorSave::Failed) => (Some("error"), None),
            _ => (None, None),
        };
        let data = WindowData::new(&MirrorData {
            timeout: time_left.map(|left| left.div_duration_f32(ANSWER_TIME)),
            // A result's save is checked when it is asked for, as the player may have mended things.
            can_save: Flag(time_left.is_none() || self.problem.is_none()),
            save_state,
            save_message: self.problem.as_deref().or(success),
            message_error: Flag(self.problem.is_some()),
            visible_view: self.view,
        });
        cx.update_window(self.ckey(), Window::Editor { handle }, data, static_data);
    }

    fn show_save(&mut self, cx: &mut Context, handle: Handle, problem: Option<Problem>) {
        let save = if problem.is_some() { MirrorSave::Failed } else { MirrorSave::Saved };
        self.mode = MirrorMode::Result(save);
        self.problem = problem;
        self.send_update(cx, handle, None);
    }
}

/// The open mirrors, by their windows' handles.
#[derive(Default)]
pub(in crate::server::body) struct Mirrors(BTreeMap<Handle, Mirror>);

impl Mirrors {
    pub fn count_down(&mut self, cx: &mut Context) {
        for (&handle, mirror) in &mut self.0 {
            if mirror.next_update.is_some_and(|due| due <= cx.now.game) {
                mirror.send_update(cx, handle, None);
            }
        }
    }

    /// Says how a save went, in its mirror if that is open. Otherwise a failure goes to chat.
    pub fn report_save(
        &mut self,
        cx: &mut Context,
        ckey: &Ckey,
        handle: Handle,
        problem: Option<Problem>,
    ) {
        if let Some(mirror) = self.0.get_mut(&handle) {
            mirror.show_save(cx, handle, problem);
        } else if let Some(problem) = problem {
            cx.chat(ckey, format_args!("Your look was not saved. {problem}"));
        }
    }

    /// The character that a mirror was saving to is gone.
    pub fn on_character_deleted(&mut self, cx: &mut Context, handle: Handle) {
        if let Some(mirror) = self.0.get_mut(&handle) {
            mirror.show_save(cx, handle, Some("That character was deleted.".into()));
        }
    }

    pub(super) fn deadline(&self) -> Option<Duration> {
        self.0.values().filter_map(|mirror| mirror.next_update).min()
    }

    pub(super) fn handles_of(&self, ckey: &Ckey) -> Vec<Handle> {
        handles(&self.0, |mirror| mirror.ckey() == ckey)
    }

    pub(super) fn session_of(&self, handle: Handle) -> Option<Handle> {
        self.0.get(&handle)?.session()
    }

    /// A new result takes the place of the player's last result of the same kind.
    pub(super) fn open(&mut self, cx: &mut Context, mut mirror: Mirror, inspection: &Inspection) {
        if mirror.session().is_none() {
            let kind = mirror.agreement.kind;
            self.close(cx, |_, old| {
                old.session().is_none() && old.ckey() == mirror.ckey() && old.agreement.kind == kind
            });
        }
        let (handle, ckey) = (cx.players.new_handle(), mirror.ckey().clone());
        let interface = Interface::CustomSpriteMirror;
        cx.emit(BodyEffect::OpenWindow { ckey, handle, interface, title: "Mirror".into() });
        mirror.check_save(inspection);
        mirror.send_update(cx, handle, Some(mirror.static_data()));
        mirror.draw(cx, handle, inspection);
        self.0.insert(handle, mirror);
    }

    pub(super) fn refresh_approval(
        &mut self,
        cx: &mut Context,
        session: Handle,
        inspection: &Inspection,
    ) {
        let found = self.0.iter_mut().find(|(_, mirror)| mirror.session() == Some(session));
        let Some((&handle, mirror)) = found else { return };
        mirror.check_save(inspection);
        if inspection.redress {
            mirror.draw(cx, handle, inspection);
        }
    }

    pub(super) fn close_approval(&mut self, cx: &mut Context, session: Handle) {
        self.close(cx, |_, mirror| mirror.session() == Some(session));
    }

    /// Takes a window's act. If it answers a proposal, returns the session and the answer. Closing
    /// an approval declines it.
    pub(super) fn act(
        &mut self,
        env: &mut Env,
        ckey: &Ckey,
        handle: Handle,
        action: &str,
        params: &Value,
    ) -> Option<(Handle, MirrorVerdict)> {
        let mirror = self.0.get_mut(&handle).filter(|mirror| mirror.ckey() == ckey)?;
        match (action, mirror.mode) {
            ("setView", _) => {
                mirror.view = params.read("dir").ok()?;
                mirror.send_update(env.cx, handle, None);
            }
            ("close" | "decline", MirrorMode::Approval { session, .. }) => {
                return Some((session, MirrorVerdict::Declined));
            }
            // The other acts of an approval must name the proposal, while it lasts.
            (_, MirrorMode::Approval { token, expires, .. })
                if env.now() >= expires || params.read("token") != Ok(token.to_string()) => {}
            ("accept" | "acceptPermanent", MirrorMode::Approval { session, token, .. }) => {
                let save = action == "acceptPermanent";
                return Some((session, MirrorVerdict::Accepted(Acceptance { token, save })));
            }
            ("export", MirrorMode::Approval { .. }) => {
                if let Err(problem) = env.download(ckey, &style_file(mirror.design.clone())) {
                    env.cx.chat(ckey, problem);
                }
            }
            ("save", MirrorMode::Result(MirrorSave::Unsaved | MirrorSave::Failed)) => {
                mirror.mode = MirrorMode::Result(MirrorSave::Inspecting);
                env.cx.emit(mirror.agreement.inspect(handle));
            }
            ("close", MirrorMode::Result(_)) => self.close(env.cx, |other, _| other == handle),
            _ => {}
        }
        None
    }

    /// Starts the save of a result that was waiting for these facts.
    pub(super) fn save_if_asked(&mut self, env: &mut Env, handle: Handle, inspection: &Inspection) {
        let waiting = MirrorMode::Result(MirrorSave::Inspecting);
        let Some(mirror) = self.0.get_mut(&handle).filter(|mirror| mirror.mode == waiting) else {
            return;
        };
        mirror.mode = MirrorMode::Result(MirrorSave::Writing);
        let Mirror { agreement, design, .. } = &*mirror;
        let parts = &inspection.facts.parts;
        let is_worn = design.iter().all(|new| parts.iter().any(|part| new.matches(&part.package)));
        let started = require(is_worn, "Your look has changed since, so this was not saved.")
            .and_then(|()| save_design(env, handle, agreement, design, inspection));
        if let Err(problem) = started {
            mirror.show_save(env.cx, handle, Some(problem));
        }
    }

    fn close(&mut self, cx: &mut Context, is_wanted: impl Fn(Handle, &Mirror) -> bool) {
        for (handle, mirror) in self.0.extract_if(.., |&handle, mirror| is_wanted(handle, mirror)) {
            cx.close_window(mirror.ckey(), Window::Editor { handle });
        }
    }
}

/// Starts saving an applied design to the recipient's character. The result will have `handle`.
pub(super) fn save_design(
    env: &mut Env,
    handle: Handle,
    agreement: &SalonAgreement,
    design: &[Package],
    inspection: &Inspection,
) -> Result<(), Problem> {
    let Character { slot, looks, .. } = agreement.check_save(inspection, design)?;
    let old = |new: &Package| looks.iter().find(|look| look.target() == new.target());
    let changes = design.iter().map(|new| change_to(new, old(new), true)).collect();
    env.accounts.save(&agreement.recipient.ckey, handle, *slot, changes);
    Ok(())
}
