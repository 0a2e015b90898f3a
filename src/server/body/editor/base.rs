//! The base look under a drawing: the hairstyle and its colour, or each region's base markings.

use std::time::Duration;

use super::act::{DialogPurpose, MarkingAct};
use super::core::EditorCore;
use crate::drawing::{
    Catalogue, GroupedMarking, HairLook, MAX_MARKINGS, Marking, Package, Recolor, Rgb, Shape, Zone,
};
use crate::server::body::pace::Pace;
use crate::server::body::services::{Env, Problem, TOO_SOON};
use crate::server::protocol::{CatalogueFacts, Choices, Ckey, DummyFacts};

const HAIRSTYLE_COOLDOWN: Duration = Duration::from_millis(500);

/// Paces changes of hairstyle. Of a burst of picks, only the first and the last are applied.
#[derive(Default)]
pub(super) struct StylePicker {
    /// The latest hairstyle that was picked too soon after the one before.
    pub waiting_style: Option<String>,
}

impl StylePicker {
    pub fn deadline(&self, pace: &Pace, ckey: &Ckey) -> Option<Duration> {
        self.waiting_style.as_ref().map(|_| pace.player(ckey).hairstyle.ready_at())
    }

    pub fn pick_style(&mut self, env: &mut Env, core: &mut EditorCore, style: String) {
        if core.dummy.names(None).contains(&style) && core.draft().hair_look().is_some() {
            self.waiting_style = Some(style);
            self.apply_style_if_due(env, core);
        }
    }

    pub fn apply_style_if_due(&mut self, env: &mut Env, core: &mut EditorCore) {
        if self.deadline(env.pace, &core.info.ckey).is_some_and(|due| due <= env.now()) {
            self.apply_waiting_style(env, core);
        }
    }

    pub fn apply_waiting_style(&mut self, env: &mut Env, core: &mut EditorCore) {
        let Some(style) = self.waiting_style.take() else { return };
        let Some(old) = core.draft().hair_look().cloned() else { return };
        env.pace.player_mut(&core.info.ckey).hairstyle.restart(HAIRSTYLE_COOLDOWN, env.cx.now.game);
        let is_tall = env.catalogue.is_tall(core.info.kind, &style);
        let new = HairLook { style, ..old };
        core.make_step(|draft| draft.set_hair(new, &Recolor::default(), is_tall));
    }
}

pub(super) fn needs_tall_canvas(catalogue: &CatalogueFacts, packages: &[Package]) -> bool {
    packages.iter().any(|package| {
        let is_tall_style =
            |look: &HairLook| catalogue.is_tall(package.target().into(), &look.style);
        package.drawing().is_some_and(|drawing| drawing.shape() == Shape::Tall)
            || package.hair().is_some_and(is_tall_style)
    })
}

/// Recolours the hair and its paint. That needs the hairstyle's shades, which the dummy has only
/// for `worn_style`.
pub(super) fn set_hair_color(
    env: &Env,
    core: &mut EditorCore,
    worn_style: Option<&str>,
    color: Rgb,
) {
    let Some((old, worn_style)) = core.draft().hair_look().zip(worn_style) else { return };
    if worn_style != old.style {
        return core.window.notices.fail(TOO_SOON);
    }
    let new = HairLook { color, ..old.clone() };
    let swatches = env.cx.players.swatches(&core.info.ckey);
    let recolor = Recolor::new(&core.dummy.shades, old, &new, &swatches);
    let is_tall = env.catalogue.is_tall(core.info.kind, &new.style);
    core.make_step(|draft| draft.set_hair(new, &recolor, is_tall));
}

pub(super) fn set_marking_color(core: &mut EditorCore, zone: Zone, name: &str, color: Rgb) {
    let mut markings = core.draft().base_markings(zone).to_vec();
    if core.regions.lock(zone).is_none()
        && let Some(marking) = markings.iter_mut().find(|marking| marking.name == name)
    {
        marking.color = color;
        core.make_step(|draft| draft.set_markings(zone, markings));
    }
}

/// An act that names a marking which the region does not have, or cannot have, is ignored.
pub(super) fn change_markings(env: &mut Env, core: &mut EditorCore, zone: Zone, act: MarkingAct) {
    let catalogue = env.catalogue;
    if !core.is_working_on(zone) || zone == Zone::Taur {
        return;
    }
    let mut markings = core.draft().base_markings(zone).to_vec();
    let find = |name, others: &[Marking]| new_marking(catalogue, &core.dummy, zone, name, others);
    match act {
        MarkingAct::Add(name) if markings.len() < MAX_MARKINGS => {
            let Some(new) = find(name, &markings) else { return };
            markings.push(new);
        }
        MarkingAct::Set(index, name) if markings.get(index).is_some_and(|old| old.name != name) => {
            let old = markings.remove(index);
            let Some(new) = find(Some(name), &markings) else { return };
            // A fixed colour is neither passed on to another marking nor overridden.
            let is_fixed =
                catalogue.has_fixed_color(&old.name) || catalogue.has_fixed_color(&new.name);
            let color = if is_fixed { new.color } else { old.color };
            markings.insert(index, Marking { name: new.name, color, ..old });
        }
        MarkingAct::Remove(index) if index < markings.len() => {
            markings.remove(index);
        }
        MarkingAct::PickColor(index)
            if let Some(Marking { name, color, .. }) = markings.get(index) =>
        {
            if !catalogue.has_fixed_color(name) {
                core.ask_color(env.cx, DialogPurpose::MarkingColor(zone, name.clone()), *color);
            }
            return;
        }
        _ => return,
    }
    core.make_step(|draft| draft.set_markings(zone, markings));
}

/// The `wanted` marking, or with `None` the first, if `zone` may wear it beside `others`.
fn new_marking(
    catalogue: &CatalogueFacts,
    dummy: &DummyFacts,
    zone: Zone,
    wanted: Option<String>,
    others: &[Marking],
) -> Option<Marking> {
    let grouped = |name| GroupedMarking { name, group: catalogue.exclusion_group(name) };
    let Choices { names, colors, .. } = dummy.choices(Some(zone))?;
    let (name, &color) = names.iter().zip(colors).find(|&(name, _)| {
        wanted.as_ref().is_none_or(|wanted| wanted == name)
            && !others.iter().any(|other| grouped(name).clashes_with(grouped(&other.name)))
    })?;
    Some(Marking { name: name.clone(), color, emissive: false })
}

/// Gives `incoming` a base look that the subject may have in place of `current`. Whatever the
/// subject has already is allowed. The salon changes only a hairstyle and its colour.
pub(super) fn adapt(
    core: &EditorCore,
    incoming: Package,
    current: &Package,
) -> Result<Package, Problem> {
    let dummy = &core.dummy;
    let incoming = incoming.filled_from(current);
    let (zone, worn) = (current.target().zone(), current.markings().unwrap_or_default());
    let is_allowed = |new: &Marking| {
        dummy.names(zone).contains(&new.name) || worn.iter().any(|worn| worn.name == new.name)
    };
    if !incoming.markings().unwrap_or_default().iter().all(is_allowed) {
        return Err("this character cannot have one of its base markings".into());
    }
    let (Some(new), Some(old)) = (incoming.hair(), current.hair()) else { return Ok(incoming) };
    let unchanged = if core.info.is_in_setup() { new } else { old };
    let look = HairLook { style: new.style.clone(), color: new.color, ..unchanged.clone() };
    if look.style != old.style && !dummy.names(None).contains(&look.style) {
        return Err("this character cannot have its base style".into());
    } else if look.opacity.is_some() && look.opacity != old.opacity && !dummy.may_fade {
        return Err("this character cannot change their hair's opacity".into());
    }
    Package::new(incoming.target(), incoming.drawing().cloned(), Some(look), None)
        .map_err(|cause| cause.message)
}
