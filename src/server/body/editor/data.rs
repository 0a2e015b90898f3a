//! What the server sends an editor's window. The host adds the pictures.

use std::collections::BTreeMap;

use serde::Serialize;

use super::copy::{BaseCopyResult, copy_source};
use super::core::EditorCore;
use super::palette::SwatchBlend;
use super::regions::Regions;
use super::transfer::{CandidateSource, StyleCandidate, can_restore};
use super::{BodyEditor, DraftSubject, SalonState};
use crate::drawing::{
    Dir, MAX_APPENDAGE_NAME, MAX_APPENDAGES, MAX_COLORS, MAX_MARKINGS, MAX_SWATCHES, Marking, Rgb,
    Views, Zone,
};
use crate::server::body::services::{Env, Flag};
use crate::server::protocol::{CatalogueFacts, EditorKind, Window, WindowData};
use crate::server::shared::Notices;
use crate::workspace::draft::{Draft, DraftUpdate, Part};

/// A window's data. All of it is sent as one flat object.
#[derive(Serialize)]
struct WholeData<'a> {
    #[serde(flatten)]
    notices: &'a Notices,
    #[serde(flatten)]
    common: BodyEditorData<'a>,
    #[serde(flatten)]
    hair: Option<HairData>,
    #[serde(flatten)]
    head_hair: Option<HeadHairData<'a>>,
    #[serde(flatten)]
    markings: Option<MarkingsData<'a>>,
    #[serde(flatten)]
    salon: Option<SalonData<'a>>,
    #[serde(flatten)]
    update: DraftUpdate<'a>,
}

/// The data that every hair or markings window has.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct BodyEditorData<'a> {
    can_restore_previous: Flag,
    /// Sent once. tgui keeps a key until it is sent again.
    #[serde(skip_serializing_if = "Option::is_none")]
    base_copy_result: Option<BaseCopyResult>,
    #[cfg_attr(feature = "typescript", ts(type = "'preferences' | 'salon'"))]
    context: &'static str,
    resources_ready: Flag,
    locked_directions: Option<&'static [Dir]>,
    color_mode: SwatchBlend,
    custom_tint: Rgb,
    /// What the account's swatches are multiplied by.
    display_tint: Option<Rgb>,
    custom_palette: &'a [Rgb],
    available_colors: Vec<Rgb>,
    max_custom_colors: usize,
    emissive_allowed: Flag,
    candidate: Option<CandidateData>,
    can_hide_parts: Flag,
    hide_parts: Flag,
    can_hide_underwear: Flag,
    hide_underwear: Flag,
}

/// A style that waits for the player to confirm it.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
struct CandidateData {
    source: CandidateSource,
    /// Null. The host puts its pictures here.
    previews: (),
    summary: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<Vec<&'static str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    skipped: Option<Vec<String>>,
}

/// For hair and facial hair.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct HairData {
    emissive: Views<Flag>,
    hair_style: String,
    hair_color: Rgb,
    can_change_hair: Flag,
    has_gradient: Flag,
    show_gradient: Flag,
}

/// For hair, but not facial hair.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct HeadHairData<'a> {
    max_appendages: usize,
    max_appendage_name: usize,
    try_on: Option<&'a str>,
    focus_layer: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct MarkingsData<'a> {
    selected_zone: Option<Zone>,
    focus_revision: u32,
    region_emissive: BTreeMap<Zone, Views<Flag>>,
    /// The reason for each lock.
    locked_regions: &'a BTreeMap<Zone, String>,
    region_markings: BTreeMap<Zone, Vec<BaseMarkingData>>,
    palette_notice: Option<&'a str>,
}

/// One of a region's base markings. `index` counts from 1. `locked` means a fixed colour.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct BaseMarkingData {
    index: usize,
    name: String,
    color: Rgb,
    locked: Flag,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct SalonData<'a> {
    recipient_name: &'a str,
    self_work: Flag,
    salon_state: SalonState,
    /// In milliseconds.
    apply_duration: u32,
}

/// The static data of a hair or markings window.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct BodyEditorStaticData<'a> {
    draw_mask: Option<Views<Vec<String>>>,
    base_copy_info: Option<BaseCopyInfo<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    hair_styles: Option<&'a [String]>,
    #[serde(flatten)]
    #[cfg_attr(feature = "typescript", ts(skip))]
    markings: Option<MarkingsStaticData<'a>>,
}

/// Where copies come from. `origin` is how far right and up a hairstyle moves the canvas.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct BaseCopyInfo<'a> {
    source: String,
    style: Option<&'a str>,
    origin: [i32; 2],
    height: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct MarkingsStaticData<'a> {
    /// Rows of digits. `0` is no region, and any other is a place in `regionZones`, from 1.
    regions: Views<Vec<String>>,
    region_zones: &'a [Zone],
    region_labels: BTreeMap<Zone, &'static str>,
    region_marking_choices: BTreeMap<Zone, &'a [String]>,
    max_base_markings: usize,
    emissive: Views<Flag>,
}

/// The window's data that costs too much to work out at every stroke.
#[derive(Default, PartialEq)]
pub(super) struct DraftReview {
    can_restore_previous: bool,
    palette_notice: Option<String>,
}

impl DraftReview {
    pub fn renew(&mut self, catalogue: &CatalogueFacts, core: &mut EditorCore) {
        let is_full = core.draft().workspace().colors().count() > MAX_COLORS;
        // Paint that other limbs hide can fill a region whose canvas still has room.
        let palette_notice = core.packages().err().or_else(|| {
            is_full.then(|| format!("The body has over {MAX_COLORS} colours, so new ones must wait until some are gone."))
        });
        let review = Self { can_restore_previous: can_restore(catalogue, core), palette_notice };
        core.window.needs_update |= review != *self;
        *self = review;
    }
}

impl CandidateData {
    fn of(StyleCandidate { source, import, .. }: &StyleCandidate) -> Self {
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

impl<'a> MarkingsData<'a> {
    fn of(
        catalogue: &CatalogueFacts,
        draft: &Draft,
        regions: &'a Regions,
        review: &'a DraftReview,
    ) -> Self {
        let zones = regions.zones.iter().copied();
        let row = |(marking, index): (&Marking, usize)| BaseMarkingData {
            index,
            name: marking.name.clone(),
            color: marking.color,
            locked: Flag(catalogue.has_fixed_color(&marking.name)),
        };
        let rows = |zone| (zone, draft.base_markings(zone).iter().zip(1..).map(row).collect());
        let glow = |zone| (zone, emissive(draft, Part::Region(zone)));
        Self {
            selected_zone: draft.selected,
            focus_revision: regions.focus_revision,
            region_emissive: zones.clone().map(glow).collect(),
            locked_regions: &regions.locks.zones,
            region_markings: zones.filter(|&zone| zone != Zone::Taur).map(rows).collect(),
            palette_notice: review.palette_notice.as_deref(),
        }
    }
}

fn emissive(draft: &Draft, part: Part) -> Views<Flag> {
    Views(draft.emissive(part).map(Flag))
}

impl BodyEditor {
    /// Sends the window its data, if it is open.
    pub fn send_update(&mut self, env: &mut Env) {
        if !self.core.window.is_open() {
            return;
        }
        let needs_static_data = std::mem::take(&mut self.core.window.needs_static_data);
        let static_data = needs_static_data.then(|| static_data(&self.core));
        let display_tint = self.palette.multiplier(&self.core);
        let EditorCore { info, session, regions, window, visibility, .. } = &mut self.core;
        window.needs_update = false;
        window.last_sent.swatches = env.cx.players.swatches(&info.ckey);
        let focus_layer = window.last_sent.take_new_layer(session.workspace());
        let draft = &session.content;
        let common = BodyEditorData {
            can_restore_previous: Flag(self.review.can_restore_previous),
            base_copy_result: self.copier.result.take(),
            context: if info.is_in_setup() { "preferences" } else { "salon" },
            resources_ready: Flag(true),
            locked_directions: regions.locks.back_view.then_some(&[Dir::North]),
            color_mode: self.palette.blend,
            custom_tint: self.palette.tint(),
            display_tint,
            custom_palette: &window.last_sent.swatches,
            available_colors: draft.available(),
            max_custom_colors: MAX_SWATCHES,
            emissive_allowed: Flag(info.may_glow),
            candidate: self.transfers.candidate.as_ref().map(CandidateData::of),
            can_hide_parts: Flag(info.is_markings()),
            hide_parts: Flag(visibility.hide_parts),
            can_hide_underwear: Flag(info.is_markings() && info.is_in_setup()),
            hide_underwear: Flag(visibility.hide_underwear),
        };
        let data = WindowData::new(&WholeData {
            notices: &window.notices,
            common,
            hair: draft.hair_look().map(|look| HairData {
                emissive: emissive(draft, Part::Layer("hair")),
                hair_style: self.styles.waiting_style.as_ref().unwrap_or(&look.style).clone(),
                hair_color: look.color,
                can_change_hair: Flag(true),
                has_gradient: Flag(look.gradient().is_some()),
                show_gradient: Flag(visibility.show_gradient),
            }),
            head_hair: (info.kind == EditorKind::Hair).then_some(HeadHairData {
                max_appendages: MAX_APPENDAGES,
                max_appendage_name: MAX_APPENDAGE_NAME,
                try_on: self.pictures.hat.as_deref(),
                focus_layer,
            }),
            markings: draft
                .map()
                .map(|_| MarkingsData::of(env.catalogue, draft, regions, &self.review)),
            salon: match &info.subject {
                DraftSubject::Recipient { name, is_artist, status, .. } => Some(SalonData {
                    recipient_name: name,
                    self_work: Flag(*is_artist),
                    salon_state: status.state,
                    apply_duration: status.touches_milliseconds,
                }),
                DraftSubject::Character { .. } => None,
            },
            // This borrows the session mutably, so no field above may borrow from the draft.
            update: session.update(),
        });
        env.cx.update_window(&info.ckey, Window::Editor { handle: info.handle }, data, static_data);
    }
}

fn static_data(core: &EditorCore) -> WindowData {
    let (draft, dummy) = (core.draft(), &core.dummy);
    let (zones, locked) = (core.regions.zones.iter().copied(), core.regions.locked_zones());
    let choices = |zone| (zone, dummy.names(Some(zone)));
    WindowData::with_protocol(&BodyEditorStaticData {
        draw_mask: draft.map().map(|map| Views::from_fn(|dir| map.draw_mask(dir.index(), &locked))),
        base_copy_info: copy_source(&core.info).map(|source| BaseCopyInfo {
            source,
            style: draft.hair_look().map(|look| look.style.as_str()),
            origin: dummy.origin,
            height: draft.shape().height(),
        }),
        hair_styles: draft.hair_look().map(|_| dummy.names(None)),
        markings: draft.map().map(|map| MarkingsStaticData {
            regions: map.rows(),
            region_zones: map.zones(),
            region_labels: zones.clone().map(|zone| (zone, zone.label())).collect(),
            region_marking_choices: zones.filter(|&zone| zone != Zone::Taur).map(choices).collect(),
            max_base_markings: MAX_MARKINGS,
            emissive: Views::from_fn(|_| Flag(false)),
        }),
    })
}

#[cfg(feature = "typescript")]
pub(in crate::server::body) fn visit_types(visitor: &mut impl ts_rs::TypeVisitor) {
    visitor.visit::<BodyEditorData>();
    visitor.visit::<HairData>();
    visitor.visit::<HeadHairData>();
    visitor.visit::<MarkingsData>();
    visitor.visit::<SalonData>();
    visitor.visit::<DraftUpdate>();
    visitor.visit::<BodyEditorStaticData>();
    visitor.visit::<MarkingsStaticData>();
}
