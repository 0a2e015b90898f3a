//! An editor window's data, but for the pictures that the host adds.

use std::collections::BTreeMap;

use serde::Serialize;

use super::BodyServer;
use super::copy::CopyResult;
use super::editor::{Editor, Origin};
use super::palette::Blend;
use super::salon::TOUCHES_TIME;
use super::transfer::{Candidate, Source};
use crate::drawing::{
    Dir, MAX_APPENDAGE_NAME, MAX_APPENDAGES, MAX_COLORS, MAX_SWATCHES, Marking, Rgb, Swatches,
    Views, Zone,
};
use crate::server::protocol::{Effect, Kind, Window, WindowData};
use crate::server::shared::Notices;
use crate::workspace::draft::Part;

/// What only a hair or markings window is told.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Own {
    can_restore_previous: bool,
    /// It is sent once. tgui keeps a key until it is sent again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub base_copy_result: Option<CopyResult>,
    #[serde(skip)]
    pub focus_revision: u32,
    #[serde(skip)]
    palette_notice: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Data<'a> {
    #[serde(flatten)]
    notices: &'a Notices,
    #[serde(flatten)]
    own: &'a Own,
    context: &'static str,
    resources_ready: bool,
    locked_directions: Option<[Dir; 1]>,
    color_mode: Blend,
    custom_tint: Rgb,
    display_tint: Option<Rgb>,
    custom_palette: &'a Swatches,
    available_colors: Vec<Rgb>,
    max_custom_colors: usize,
    emissive_allowed: bool,
    candidate: Option<CandidateData>,
    can_hide_parts: bool,
    hide_parts: bool,
    can_hide_underwear: bool,
    hide_underwear: bool,
    #[serde(flatten)]
    hair: Option<HairData<'a>>,
    #[serde(flatten)]
    head: Option<HeadData<'a>>,
    #[serde(flatten)]
    body: Option<BodyData<'a>>,
    #[serde(flatten)]
    salon: Option<SalonData<'a>>,
}

#[derive(Serialize)]
struct CandidateData {
    source: Source,
    previews: (),
    summary: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<Vec<&'static str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    skipped: Option<Vec<String>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct HairData<'a> {
    emissive: Views<bool>,
    hair_style: &'a str,
    hair_color: Rgb,
    can_change_hair: bool,
    has_gradient: bool,
    show_gradient: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct HeadData<'a> {
    max_appendages: usize,
    max_appendage_name: usize,
    try_on: Option<&'a str>,
    focus_layer: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct BodyData<'a> {
    selected_zone: Option<Zone>,
    focus_revision: u32,
    region_emissive: BTreeMap<Zone, Views<bool>>,
    locked_regions: BTreeMap<Zone, &'a str>,
    region_markings: BTreeMap<Zone, Vec<MarkingData<'a>>>,
    palette_notice: Option<&'a str>,
}

#[derive(Serialize)]
struct MarkingData<'a> {
    index: usize,
    name: &'a str,
    color: Rgb,
    locked: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct SalonData<'a> {
    recipient_name: &'a str,
    self_work: bool,
    salon_state: &'static str,
    apply_duration: u32,
}

impl CandidateData {
    fn of(Candidate { source, import, .. }: &Candidate) -> Self {
        let look = import.packages.first().and_then(|package| package.hair());
        let zones = import.packages.iter().filter_map(|package| package.target().zone());
        let skipped = import.skipped.iter().map(|(zone, why)| format!("{} ({why})", zone.label()));
        Self {
            source: *source,
            previews: (),
            summary: look.map(|look| format!("{}, {}", look.style, look.color)),
            regions: look.is_none().then(|| zones.map(Zone::label).collect()),
            skipped: look.is_none().then(|| skipped.collect()),
        }
    }
}

impl BodyServer {
    /// Works out what costs too much to work out at every stroke.
    pub(super) fn review(&self, editor: &mut Editor) {
        let can_restore = self.would_change(editor, &self.previous_styles(editor));
        let is_full = editor.draft().workspace().colors().count() > MAX_COLORS;
        // Paint that other limbs hide can fill a region whose canvas still has room.
        let notice = editor.packages().err().or_else(|| {
            is_full.then(|| format!("The body has over {MAX_COLORS} colours, so new ones must wait until some are gone."))
        });
        let told = &mut editor.own;
        editor.needs_update |=
            (can_restore, &notice) != (told.can_restore_previous, &told.palette_notice);
        (told.can_restore_previous, told.palette_notice) = (can_restore, notice);
    }

    fn body_data<'a>(&self, editor: &'a Editor) -> BodyData<'a> {
        let (draft, zones) = (editor.draft(), editor.zones().iter().copied());
        let row = |(marking, index): (&'a Marking, usize)| MarkingData {
            index,
            name: &marking.name,
            color: marking.color,
            locked: self.is_fixed(&marking.name),
        };
        let rows = |zone| (zone, draft.base_markings(zone).iter().zip(1..).map(row).collect());
        BodyData {
            selected_zone: draft.selected,
            focus_revision: editor.own.focus_revision,
            region_emissive: zones
                .clone()
                .map(|it| (it, draft.emissive(Part::Region(it))))
                .collect(),
            locked_regions: editor.locks.iter().map(|(zone, why)| (*zone, &**why)).collect(),
            region_markings: zones.filter(|&zone| zone != Zone::Taur).map(rows).collect(),
            palette_notice: editor.own.palette_notice.as_deref(),
        }
    }

    pub(super) fn update_editor(&mut self, editor: &mut Editor) {
        editor.last_sent.swatches = self.cx.players.swatches(&editor.ckey);
        let focus_layer = editor.last_sent.take_new_layer(editor.session.workspace());
        let static_data = std::mem::take(&mut editor.needs_static).then(|| editor.static_data());
        let (draft, shown, is_body) =
            (editor.draft(), editor.pictures.shown, editor.kind == Kind::Markings);
        let work = self.works.get(&editor.handle);
        let slowdown = work.and_then(|work| work.scene.slowdown).unwrap_or(1.0);
        let own = serde_json::to_value(Data {
            notices: &editor.notices,
            own: &editor.own,
            context: if editor.setup().is_some() { "preferences" } else { "salon" },
            resources_ready: true,
            locked_directions: editor.hides_back.then_some([Dir::North]),
            color_mode: editor.colors.blend,
            custom_tint: editor.colors.tint,
            display_tint: editor.multiplier(),
            custom_palette: &editor.last_sent.swatches,
            available_colors: draft.available(),
            max_custom_colors: MAX_SWATCHES,
            emissive_allowed: editor.may_glow(),
            candidate: editor.candidate.as_ref().map(CandidateData::of),
            can_hide_parts: is_body,
            hide_parts: shown.hide_parts,
            can_hide_underwear: is_body && editor.setup().is_some(),
            hide_underwear: shown.hide_underwear,
            hair: draft.hair_look().map(|look| HairData {
                emissive: draft.emissive(Part::Layer("hair")),
                hair_style: editor.waiting_style.as_ref().unwrap_or(&look.style),
                hair_color: look.color,
                can_change_hair: true,
                has_gradient: look.gradient().is_some(),
                show_gradient: shown.show_gradient,
            }),
            head: (editor.kind == Kind::Hair).then_some(HeadData {
                max_appendages: MAX_APPENDAGES,
                max_appendage_name: MAX_APPENDAGE_NAME,
                try_on: editor.pictures.hat.as_deref(),
                focus_layer,
            }),
            body: is_body.then(|| self.body_data(editor)),
            salon: match &editor.origin {
                Origin::Setup(_) => None,
                Origin::Salon(terms) => Some(SalonData {
                    recipient_name: &terms.recipient.name,
                    self_work: terms.is_self_work(),
                    // Work that is gone while its editor is not has been applied.
                    salon_state: work.map_or("completed", |it| it.consent.name()),
                    apply_duration: (TOUCHES_TIME.as_millis() as f32 * slowdown) as u32,
                }),
            },
        });
        #[derive(Serialize)]
        struct Whole<Update> {
            #[serde(flatten)]
            own: serde_json::Value,
            #[serde(flatten)]
            update: Update,
        }
        let own = own.expect("it has no map with keys that are not text");
        let data = WindowData::new(&Whole { own, update: editor.session.update() });
        (editor.needs_update, editor.own.base_copy_result) = (false, None);
        let (ckey, window) = (editor.ckey.clone(), Window::Editor { handle: editor.handle });
        self.cx.emit(Effect::Update { ckey, window, data, static_data });
    }
}
