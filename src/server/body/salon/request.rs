//! The questions between using a tool on someone and the start of a salon session.

use std::collections::BTreeMap;
use std::time::Duration;

use super::agreement::{Inspection, SalonAgreement, require};
use super::sessions::Salon;
use crate::drawing::Zone;
use crate::server::body::services::{ANSWER_TIME, Env, Problem, WHOLE_BODY, ask, style_file};
use crate::server::protocol::{Ckey, EditorKind, Handle, ObjectId, SalonFacts};
use crate::server::shared::Context;

const NEW: &str = "Draw something new";
const RESTORE: &str = "Restore previous";
const KEEP: &str = "Keep it";
const EXPORT_DRAFT: &str = "Export and discard it";
const DISCARD: &str = "Discard it";
const CONTINUE: &str = "Continue";
const EXPORT_STYLE: &str = "Export current style and continue";
const DECLINE: &str = "Decline";

/// What a request waits for: the answer to a question, or facts.
enum RequestStage {
    NewOrRestore,
    WhichRegion,
    /// What to do with this draft, which is for the same recipient.
    OldDraft(Handle),
    /// Which of these named drafts to resume, in this body.
    WhichDraft(Vec<(String, Handle)>, ObjectId),
    /// Whether the artist may start. This is the only question for the recipient.
    Recipient,
    /// Fresh facts from the host.
    Facts(RequestGoal),
}

/// What a request does once fresh facts come.
enum RequestGoal {
    /// Asks the recipient, or starts a draft if the artist works on themselves.
    Propose,
    /// Starts the draft that the recipient has agreed to.
    StartAgreed,
    /// Restores one region, or with `None` everything.
    Restore(Option<Zone>),
}

struct SalonRequest {
    agreement: SalonAgreement,
    stage: RequestStage,
    expires: Duration,
}

impl SalonRequest {
    /// The player whose answer the request waits for.
    fn asked(&self) -> Option<&Ckey> {
        match self.stage {
            RequestStage::Recipient => Some(&self.agreement.recipient.ckey),
            RequestStage::Facts(_) => None,
            _ => Some(&self.agreement.artist.ckey),
        }
    }
}

/// The requests under way, each by the handle of the question or inspection that it waits for.
#[derive(Default)]
pub(in crate::server::body) struct SalonRequests(BTreeMap<Handle, SalonRequest>);

impl SalonRequests {
    pub fn is_prompting(&self, recipient: &Ckey) -> bool {
        let mut own = self.0.values().filter(|request| request.asked() == Some(recipient));
        own.any(|request| matches!(request.stage, RequestStage::Recipient))
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.0.values().map(|request| request.expires).min()
    }

    pub fn expire(&mut self, cx: &mut Context) {
        let now = cx.now.game;
        for (_, request) in self.0.extract_if(.., |_, request| request.expires <= now) {
            if let RequestStage::Recipient = request.stage {
                report_refusal(cx, &request.agreement);
            }
        }
    }

    pub fn on_disconnected(&mut self, ckey: &Ckey) {
        self.0.retain(|_, request| request.agreement.artist.ckey != *ckey);
    }

    /// An artist has used a tool on someone.
    pub fn start(&mut self, cx: &mut Context, salon: &Salon, kind: EditorKind, facts: &SalonFacts) {
        let Some(artist) = &facts.artist.ckey else { return };
        match SalonAgreement::start(kind, facts) {
            Err(problem) => cx.chat(artist, problem),
            Ok(agreement) if salon.previous_looks(&agreement).is_empty() => {
                self.draw_new(cx, salon, agreement)
            }
            Ok(agreement) => {
                let question = RequestStage::NewOrRestore;
                self.ask(cx, agreement, question, "What will you do?", &[NEW, RESTORE])
            }
        }
    }

    /// An artist in `body` has used a tool in hand, to take up a draft again.
    pub fn resume(
        &mut self,
        env: &mut Env,
        salon: &mut Salon,
        ckey: &Ckey,
        body: ObjectId,
        tattoo: bool,
    ) {
        let mut drafts = salon.drafts_of(ckey);
        drafts.retain(|(_, agreement)| (agreement.kind == EditorKind::Markings) == tattoo);
        match drafts[..] {
            [] => env.cx.chat(ckey, "You have no custom work to resume with this."),
            [(only, _)] => salon.resume(env, only, body),
            [(_, first), ..] => {
                let mut named = Vec::new();
                for (number, &(handle, agreement)) in (1..).zip(&drafts) {
                    let (recipient, label) = (&agreement.recipient.name, agreement.label());
                    named.push((format!("{number}. {recipient}: {label}"), handle));
                }
                let choices: Vec<_> = named.iter().map(|(name, _)| name.as_str()).collect();
                let question = RequestStage::WhichDraft(named.clone(), body);
                let text = "Which work will you resume?";
                self.ask(env.cx, first.clone(), question, text, &choices);
            }
        }
    }

    /// An answer that is late, or is not one of the choices, ends the request.
    pub fn on_answered(
        &mut self,
        env: &mut Env,
        salon: &mut Salon,
        ckey: &Ckey,
        handle: Handle,
        choice: Option<&str>,
    ) {
        let Some(SalonRequest { agreement, stage, expires }) = self.take(handle, Some(ckey)) else {
            return;
        };
        let choice = choice.filter(|_| env.now() < expires).unwrap_or(DECLINE);
        let previous = salon.previous_looks(&agreement);
        let zones: Vec<_> = previous.iter().filter_map(|old| old.target().zone()).collect();
        match (stage, choice) {
            (RequestStage::NewOrRestore, NEW) => self.draw_new(env.cx, salon, agreement),
            (RequestStage::NewOrRestore, RESTORE) if zones.len() > 1 => {
                let labels = zones.into_iter().map(Zone::label);
                let choices: Vec<_> = [WHOLE_BODY].into_iter().chain(labels).collect();
                let text = "What will you restore?";
                self.ask(env.cx, agreement, RequestStage::WhichRegion, text, &choices);
            }
            (RequestStage::NewOrRestore, RESTORE) | (RequestStage::WhichRegion, WHOLE_BODY) => {
                self.await_facts(env.cx, agreement, RequestGoal::Restore(None))
            }
            (RequestStage::WhichRegion, _) => {
                if let Some(zone) = zones.into_iter().find(|zone| zone.label() == choice) {
                    self.await_facts(env.cx, agreement, RequestGoal::Restore(Some(zone)));
                }
            }
            (RequestStage::OldDraft(draft), KEEP) => {
                salon.resume(env, draft, agreement.artist.body)
            }
            (RequestStage::OldDraft(draft), EXPORT_DRAFT | DISCARD) => {
                if choice == EXPORT_DRAFT
                    && let Some(editor) = salon.editors.opened.get(&draft)
                    && let Err(problem) =
                        editor.core.packages().and_then(|all| env.download(ckey, &style_file(all)))
                {
                    return env.cx.chat(ckey, format_args!("The draft is kept. {problem}"));
                }
                salon.discard(env.cx, draft);
                self.await_facts(env.cx, agreement, RequestGoal::Propose);
            }
            (RequestStage::WhichDraft(drafts, body), _) => {
                if let Some(&(_, draft)) = drafts.iter().find(|(name, _)| name == choice) {
                    salon.resume(env, draft, body);
                }
            }
            (RequestStage::Recipient, CONTINUE | EXPORT_STYLE) => {
                if choice == EXPORT_STYLE
                    && let Err(problem) = env.download(ckey, &style_file(agreement.looks()))
                {
                    env.cx.chat(ckey, problem);
                    return report_refusal(env.cx, &agreement);
                }
                self.await_facts(env.cx, agreement, RequestGoal::StartAgreed);
            }
            (RequestStage::Recipient, _) => report_refusal(env.cx, &agreement),
            _ => {}
        }
    }

    pub fn on_inspected(
        &mut self,
        env: &mut Env,
        salon: &mut Salon,
        handle: Handle,
        inspection: &Inspection,
    ) {
        if let Some(SalonRequest { agreement, stage: RequestStage::Facts(goal), .. }) =
            self.take(handle, None)
            && let Err(problem) = self.pursue(env, salon, &agreement, goal, inspection)
        {
            env.cx.chat(&agreement.artist.ckey, problem);
        }
    }

    /// Removes a request if it waits for the player `asked`, or with `None` for the host.
    fn take(&mut self, handle: Handle, asked: Option<&Ckey>) -> Option<SalonRequest> {
        self.0.get(&handle).filter(|request| request.asked() == asked)?;
        self.0.remove(&handle)
    }

    fn await_facts(&mut self, cx: &mut Context, agreement: SalonAgreement, goal: RequestGoal) {
        let handle = cx.players.new_handle();
        cx.emit(agreement.inspect(handle));
        let (stage, expires) = (RequestStage::Facts(goal), cx.now.game + ANSWER_TIME);
        self.0.insert(handle, SalonRequest { agreement, stage, expires });
    }

    /// Asks the question of `stage`. A question for the artist replaces any other about their work.
    fn ask(
        &mut self,
        cx: &mut Context,
        agreement: SalonAgreement,
        stage: RequestStage,
        text: &str,
        choices: &[&str],
    ) {
        let request = SalonRequest { agreement, stage, expires: cx.now.game + ANSWER_TIME };
        let Some(asked) = request.asked() else { return };
        if *asked == request.agreement.artist.ckey {
            self.0
                .retain(|_, old| old.agreement.artist.ckey != *asked || old.asked() != Some(asked));
        }
        self.0.insert(ask(cx, asked, text.into(), choices), request);
    }

    fn ask_recipient(&mut self, cx: &mut Context, agreement: SalonAgreement) {
        let has_drawing = agreement.looks().iter().any(|look| look.drawing().is_some());
        let choices =
            if has_drawing { &[CONTINUE, EXPORT_STYLE, DECLINE][..] } else { &[CONTINUE, DECLINE] };
        let (name, label) = (&agreement.artist.name, agreement.label());
        let text = format!(
            "{name} wants to draw you a custom {label}. You will see it before it goes on."
        );
        self.ask(cx, agreement, RequestStage::Recipient, &text, choices);
    }

    fn draw_new(&mut self, cx: &mut Context, salon: &Salon, agreement: SalonAgreement) {
        let Some(draft) = existing_draft(salon, &agreement) else {
            return self.await_facts(cx, agreement, RequestGoal::Propose);
        };
        let (label, name) = (agreement.label(), &agreement.recipient.name);
        let text = format!("You already have a {label} draft for {name}.");
        let choices = [KEEP, EXPORT_DRAFT, DISCARD];
        self.ask(cx, agreement, RequestStage::OldDraft(draft), &text, &choices);
    }

    /// Goes on to `goal`, if the same two players can still start on the fresh facts.
    fn pursue(
        &mut self,
        env: &mut Env,
        salon: &mut Salon,
        old: &SalonAgreement,
        goal: RequestGoal,
        inspection: &Inspection,
    ) -> Result<(), Problem> {
        let agreement = old.renew(inspection.facts)?;
        if let RequestGoal::Restore(only) = goal {
            let mut design = salon.previous_looks(&agreement);
            design.retain(|old| only.is_none_or(|zone| old.target().zone() == Some(zone)));
            return salon.start_restoration(env.cx, agreement, design, inspection);
        }
        require(existing_draft(salon, &agreement).is_none(), "You already have that draft.")?;
        if let RequestGoal::StartAgreed = goal {
            require(agreement.looks() == old.looks(), "Their look has changed since you asked.")?;
        } else if !agreement.is_self_work() {
            salon.claim_attention(&agreement, inspection, env.now())?;
            self.ask_recipient(env.cx, agreement);
            return Ok(());
        }
        salon.start_draft(env, agreement, inspection.facts);
        Ok(())
    }
}

/// The artist's draft of the same kind for the same recipient.
fn existing_draft(salon: &Salon, new: &SalonAgreement) -> Option<Handle> {
    let mut drafts = salon.drafts_of(&new.artist.ckey).into_iter();
    let (handle, _) =
        drafts.find(|(_, old)| old.kind == new.kind && old.recipient.ckey == new.recipient.ckey)?;
    Some(handle)
}

fn report_refusal(cx: &mut Context, SalonAgreement { artist, recipient, .. }: &SalonAgreement) {
    cx.chat(&artist.ckey, format_args!("{} did not agree.", recipient.name));
}
