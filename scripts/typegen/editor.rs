//! The root types and the constants of the typed API and the drop-in modules.

use std::collections::BTreeMap;

use aphelion_graffiti::codec::alphabet::ALPHABET;
use aphelion_graffiti::codec::canvas::{self, ViewFate};
use aphelion_graffiti::drawing::{HairZone, HatEffect};
use aphelion_graffiti::workspace::sync::{
    BODY_UPDATE_KEYS, EditorUpdate, Flushed, GRAFFITI_UPDATE_KEYS, Received,
};
use aphelion_graffiti::workspace::tools::{MAX_BRUSH, Outline, Stroke, Turn, WireClip};
use aphelion_graffiti::workspace::{Tools, Transaction, WorkspaceState};
use aphelion_graffiti::{Art, Error, PROTOCOL, Piece, Reveal, Width, art, color, picture, piece};
use ts_rs::TypeVisitor;

use crate::Module;

pub fn declare(module: &mut Module) {
    module.visit::<Error>();
    module.visit::<Art>();
    module.visit::<Piece>();
    module.visit::<Transaction>();
    module.visit::<Turn>();
    module.visit::<Outline>();
    module.visit::<Received>();
    module.visit::<Flushed>();
    module.visit::<WorkspaceState>();
    module.visit::<Stroke>();
    module.visit::<WireClip>();
    module.visit::<HatEffect>();
    module.visit::<Reveal>();
    module.visit::<picture::Fitted>();
    module.visit::<EditorUpdate>();

    module.collection("GRAFFITI_UPDATE_KEYS", GRAFFITI_UPDATE_KEYS);
    module.collection("BODY_UPDATE_KEYS", BODY_UPDATE_KEYS);

    let zones = HairZone::ALL.map(|zone| (format!("{zone:?}"), zone));
    module.collection("HAIR_ZONES", BTreeMap::from(zones));
    let tools = [
        ("pencil", Tools::PENCIL),
        ("eraser", Tools::ERASER),
        ("eyedropper", Tools::DROPPER),
        ("fill", Tools::BUCKET),
        ("select", Tools::SELECT),
    ];
    module.collection("TOOL_FLAG", BTreeMap::from(tools));
    module.constant("CANVAS_ALPHABET", ALPHABET.escape_ascii().to_string());
    println!("export const PROTOCOL: number = {PROTOCOL};");
    for (name, value) in [
        ("GRAFFITI_WIDTH", Width::OneTile.columns()),
        ("GRAFFITI_WIDE_WIDTH", Width::TwoTiles.columns()),
        ("GRAFFITI_HEIGHT", art::TILE),
        ("GRAFFITI_MAX_LAYERS", piece::MAX_LAYERS),
        ("GRAFFITI_MAX_LAYER_NAME", piece::MAX_LAYER_NAME),
        ("GRAFFITI_MAX_NAME", piece::MAX_NAME),
        ("GRAFFITI_MAX_DESCRIPTION", piece::MAX_DESCRIPTION),
        ("GRAFFITI_MAX_COLORS", piece::MAX_COLORS),
        ("GRAFFITI_ALPHA_CEILING", color::ALPHA_CEILING.into()),
        ("GRAFFITI_ALPHA_FLOOR", color::ALPHA_FLOOR.into()),
        ("MAX_PIECE_BYTES", piece::MAX_BYTES),
        ("MAX_PICTURE_BYTES", picture::MAX_BYTES),
        ("MAX_BRUSH", MAX_BRUSH),
        ("WIDE_CANVAS", canvas::WIDE),
        ("MIDDLE_HALF_START", canvas::MIDDLE_HALF.start),
        ("MIDDLE_HALF_END", canvas::MIDDLE_HALF.end),
        ("VIEW_KEEP", ViewFate::Keep as usize),
        ("VIEW_FILL", ViewFate::Fill as usize),
    ] {
        module.constant(name, value);
    }
}
