//! An editor window's static data, but for the pictures that the host adds.

use std::collections::BTreeMap;

use serde::Serialize;

use super::editor::Editor;
use crate::drawing::{MAX_MARKINGS, Views, Zone};
use crate::server::protocol::WindowData;

impl Editor {
    pub fn static_data(&self) -> WindowData {
        #[derive(Serialize)]
        struct CopyInfo<'a> {
            source: String,
            style: Option<&'a str>,
            origin: [i32; 2],
            height: usize,
        }
        #[derive(Serialize)]
        #[serde(rename_all = "camelCase")]
        struct OfBody<'a> {
            regions: Views<Vec<String>>,
            region_zones: &'a [Zone],
            region_labels: BTreeMap<Zone, &'static str>,
            region_marking_choices: BTreeMap<Zone, &'a [String]>,
            max_base_markings: usize,
            emissive: Views<bool>,
        }
        #[derive(Serialize)]
        #[serde(rename_all = "camelCase")]
        struct Static<'a> {
            draw_mask: Option<Views<Vec<String>>>,
            base_copy_info: Option<CopyInfo<'a>>,
            #[serde(skip_serializing_if = "Option::is_none")]
            hair_styles: Option<&'a [String]>,
            #[serde(flatten)]
            body: Option<OfBody<'a>>,
        }
        let (map, locked) = (self.regions.as_ref().map(|it| &it.map), self.locked_zones());
        let names = |zone| self.choices(zone).map_or(&[][..], |choices| &choices.names);
        let (look, zones) = (self.draft().hair_look(), self.zones().iter().copied());
        WindowData::with_protocol(&Static {
            draw_mask: map.map(|map| Views::from_fn(|dir| map.draw_mask(dir.index(), &locked))),
            base_copy_info: self.copy_source().map(|source| CopyInfo {
                source,
                style: look.map(|look| &*look.style),
                origin: self.figure.origin,
                height: self.draft().shape().height(),
            }),
            hair_styles: look.map(|_| names(None)),
            body: map.map(|map| OfBody {
                regions: map.rows(),
                region_zones: map.zones(),
                region_labels: zones.clone().map(|zone| (zone, zone.label())).collect(),
                region_marking_choices: zones
                    .filter(|&it| it != Zone::Taur)
                    .map(|it| (it, names(Some(it))))
                    .collect(),
                max_base_markings: MAX_MARKINGS,
                emissive: Views::default(),
            }),
        })
    }
}
