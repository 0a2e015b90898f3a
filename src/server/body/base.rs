//! The base look under a drawing: the hairstyle and its colour, and each region's own markings.

use super::BodyServer;
use super::act::MarkingAct;
use super::editor::{Dialog, Editor, Origin};
use super::pace::SPACING;
use super::salon::Problem;
use crate::Result;
use crate::drawing::{
    Catalogue, GroupedMarking, HairLook, MAX_MARKINGS, Marking, Package, Recolor, Rgb, Zone,
};
use crate::server::protocol::Choices;
use crate::workspace::draft::Draft;

pub(super) const TOO_SOON: &str = "Wait a moment before trying that again.";

impl Editor {
    /// The base markings that a zone may have, or with `None` the hairstyles.
    pub fn choices(&self, zone: Option<Zone>) -> Option<&Choices> {
        self.figure.choices.iter().find(|choices| choices.zone == zone)
    }

    fn offers(&self, zone: Option<Zone>, name: &String) -> bool {
        self.choices(zone).is_some_and(|choices| choices.names.contains(name))
    }

    /// Makes a step that may change the canvas's size. False if the draft refused it.
    pub fn step(&mut self, make: impl FnOnce(&mut Draft) -> Result<bool>) -> bool {
        let size = self.draft().workspace().size();
        let outcome = make(self.draft_mut());
        if let Err(cause) = &outcome {
            self.notices.fail(format_args!("That can't be done: {cause}."));
        } else if self.draft().workspace().size() != size {
            self.notices.notify("The canvas changed size, so the undo history starts over.");
            self.needs_static = true;
        }
        self.needs_update = true;
        outcome.is_ok()
    }

    pub fn set_marking_color(&mut self, zone: Zone, name: &str, color: Rgb) -> Option<()> {
        let mut markings = self.draft().base_markings(zone).to_vec();
        markings.iter_mut().find(|it| it.name == name && self.lock(zone).is_none())?.color = color;
        self.step(|draft| draft.set_markings(zone, markings));
        Some(())
    }

    /// An incoming style's base look, as this character may have it in place of `current`. What it
    /// has already is always allowed.
    pub fn adapt(
        &self,
        incoming: Package,
        current: &Package,
    ) -> std::result::Result<Package, Problem> {
        let incoming = incoming.filled_from(current);
        let (zone, worn) = (current.target().zone(), current.markings().unwrap_or_default());
        let is_foreign = |it: &Marking| {
            !self.offers(zone, &it.name) && worn.iter().all(|worn| worn.name != it.name)
        };
        if incoming.markings().unwrap_or_default().iter().any(is_foreign) {
            return Err("this character cannot have one of its base markings".into());
        }
        let (Some(new), Some(old)) = (incoming.hair(), current.hair()) else { return Ok(incoming) };
        let look = match self.origin {
            Origin::Setup(_) => new.clone(),
            Origin::Salon(_) => {
                HairLook { style: new.style.clone(), color: new.color, ..old.clone() }
            }
        };
        if look.style != old.style && !self.offers(None, &look.style) {
            return Err("this character cannot have its base style".into());
        } else if look.opacity.is_some() && look.opacity != old.opacity && !self.figure.may_fade {
            return Err("this character cannot change their hair's opacity".into());
        }
        Package::new(incoming.target(), incoming.drawing().cloned(), Some(look), None)
            .map_err(|it| it.message)
    }
}

impl BodyServer {
    /// Whether a base marking's colour cannot be chosen.
    pub(super) fn is_fixed(&self, name: &str) -> bool {
        self.config.catalogue.markings.iter().any(|marking| marking.fixed && marking.name == name)
    }

    pub(super) fn may_restyle(&self, editor: &Editor) -> bool {
        self.accounts.get(&editor.ckey).is_none_or(|account| account.next_style <= self.cx.now.game)
    }

    /// Of a burst of picks, only the first and the last are applied.
    pub(super) fn pick_style(&mut self, editor: &mut Editor, style: String) {
        if editor.offers(None, &style) && editor.draft().hair_look().is_some() {
            editor.waiting_style = Some(style);
            if self.may_restyle(editor) {
                self.apply_waiting_style(editor);
            }
        }
    }

    pub(super) fn apply_waiting_style(&mut self, editor: &mut Editor) {
        let Some(style) = editor.waiting_style.take() else { return };
        let Some(old) = editor.draft().hair_look().cloned() else { return };
        self.account(&editor.ckey).next_style = self.cx.now.game + SPACING;
        let is_tall = self.is_tall_style(editor.kind, &style);
        editor
            .step(|draft| draft.set_hair(HairLook { style, ..old }, &Recolor::default(), is_tall));
    }

    pub(super) fn set_hair_color(&mut self, editor: &mut Editor, color: Rgb) -> Option<()> {
        let old = editor.draft().hair_look()?.clone();
        // The figure's shades are of the style that it was dressed in.
        if editor.pictures.worn.looks.first()?.hair()?.style != old.style {
            editor.notices.fail(TOO_SOON);
            return None;
        }
        let (new, swatches) =
            (HairLook { color, ..old.clone() }, self.cx.players.swatches(&editor.ckey));
        let recolor = Recolor::new(&editor.figure.shades, &old, &new, &swatches);
        let is_tall = self.is_tall_style(editor.kind, &new.style);
        editor.step(|draft| draft.set_hair(new, &recolor, is_tall));
        Some(())
    }

    pub(super) fn marking_act(
        &mut self,
        editor: &mut Editor,
        zone: Zone,
        act: MarkingAct,
    ) -> Option<()> {
        (editor.is_working_on(zone) && zone != Zone::Taur).then_some(())?;
        let mut markings = editor.draft().base_markings(zone).to_vec();
        let catalogue = &self.config.catalogue;
        let fresh = |wanted: Option<&String>, others: &[Marking]| {
            let clashes = |name: &String, other: &Marking| {
                let [one, other] = [name, &other.name]
                    .map(|name| GroupedMarking { name, group: catalogue.exclusion_group(name) });
                one.clashes_with(other)
            };
            let Choices { names, colors, .. } = editor.choices(Some(zone))?;
            let (name, &color) = names.iter().zip(colors).find(|(name, _)| {
                wanted.is_none_or(|it| it == *name) && !others.iter().any(|it| clashes(name, it))
            })?;
            Some(Marking { name: name.clone(), color, emissive: false })
        };
        match act {
            MarkingAct::Add(name) if markings.len() < MAX_MARKINGS => {
                markings.push(fresh(name.as_ref(), &markings)?)
            }
            MarkingAct::Set(at, name) if markings.get(at)?.name != name => {
                let old = markings.remove(at);
                let new = fresh(Some(&name), &markings)?;
                // A marking whose colour is fixed brings its own.
                let color = if self.is_fixed(&old.name) || self.is_fixed(&name) {
                    new.color
                } else {
                    old.color
                };
                markings.insert(at, Marking { name, color, ..old });
            }
            MarkingAct::Remove(at) if at < markings.len() => _ = markings.remove(at),
            MarkingAct::PickColor(at) => {
                let Marking { name, color, .. } =
                    markings.get(at).filter(|it| !self.is_fixed(&it.name))?.clone();
                self.ask_color(editor, Dialog::MarkingColor(zone, name), color);
                return Some(());
            }
            _ => return None,
        }
        editor.step(|draft| draft.set_markings(zone, markings));
        Some(())
    }
}
