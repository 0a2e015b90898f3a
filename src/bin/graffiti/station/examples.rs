//! The pieces that a new data folder starts with.

use std::path::Path;
use std::time::SystemTime;

use aphelion_graffiti::server::library::{Library, LibraryChange, LibraryRequest};
use aphelion_graffiti::server::map::{Caps, Half, MapKey, NewPlacement, Registry, Turf, World};
use aphelion_graffiti::server::protocol::{Ckey, Tile, TurfFacts};
use aphelion_graffiti::server::{GraffitiReply, GraffitiRequest, Now};
use aphelion_graffiti::store::DataFolder;
use aphelion_graffiti::store::layout::{self, about};
use aphelion_graffiti::{Code, Error, Piece, Result, Reveal};

use super::map::{Floorplan, PRACTICE};

/// Each piece, and the x and y of its left tile.
const EXAMPLES: [(&str, i32, i32); 6] = [
    (include_str!("../../../../www/examples/compass.json"), 8, 5),
    (include_str!("../../../../www/examples/shrooms.json"), 4, 5),
    (include_str!("../../../../www/examples/jelly.json"), 8, 9),
    (include_str!("../../../../www/examples/cat.json"), 12, 5),
    (include_str!("../../../../www/examples/honk.json"), 11, 9),
    (include_str!("../../../../www/example.json"), 4, 9),
];
/// The accounts that the first two tabs get.
const OWNERS: [&str; 2] = ["player1", "player2"];

/// Fills a data folder that is missing or empty. Any other folder is left as it is.
pub fn seed_if_fresh(data: &Path) -> Result<()> {
    if !layout::list(data).map_err(|cause| about(data, cause))?.is_empty() {
        return Ok(());
    }
    let unix = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
    let now = Now { unix, ..Now::default() };
    let mut folder = DataFolder::open(data)?;
    let key = MapKey::of(PRACTICE).expect("the name is not empty");
    let Some(GraffitiReply::MapLoaded(mut registry, _)) =
        folder.perform(GraffitiRequest::LoadMap(key, Caps::default()))
    else {
        unreachable!("a load is answered with `MapLoaded`");
    };
    let library = paint_examples(&mut registry, now)?;
    let mut perform = |request| match folder.perform(request) {
        Some(GraffitiReply::MapSaved(result) | GraffitiReply::LibrarySaved { result, .. }) => {
            result.map(drop)
        }
        _ => Ok(()),
    };
    if let Some(save) = registry.save_now() {
        perform(GraffitiRequest::SaveMap(save))?;
    }
    for ckey in OWNERS.into_iter().filter_map(Ckey::new) {
        let library = library.clone();
        perform(GraffitiRequest::Library(LibraryRequest::Load { ckey: ckey.clone(), ticket: 0 }))?;
        perform(GraffitiRequest::Library(LibraryRequest::Save { ckey, library }))?;
    }
    Ok(())
}

/// Puts each example on its tiles, and returns a library that holds them all.
fn paint_examples(registry: &mut Registry, now: Now) -> Result<Library> {
    let floorplan = Floorplan::practice();
    let mut world = World::new(floorplan.map.levels.clone(), false);
    for facts in floorplan.facts(floorplan.charted().map(|(tile, _)| tile)) {
        let TurfFacts { tile, area, station_area, ground, pane } = facts;
        world.set_turf(tile, Turf { area, station_area, ground, pane });
    }
    registry.show_all(&world, &[], now);

    let mut library = Library::default();
    let ckey = Ckey::new("example").expect("it is a ckey");
    for (&(text, x, y), number) in EXAMPLES.iter().zip(0..) {
        let piece = Piece::import(text)?;
        let whole = piece.flatten(Reveal::WHOLE);
        let halves = match whole.split() {
            Ok([left, right]) => vec![(left, Half::Left), (right, Half::Right)],
            Err(_) => vec![(whole, Half::Whole)],
        };
        let pid = registry.new_pid(&ckey, now, || number);
        for ((raster, half), dx) in halves.into_iter().zip(0..) {
            let (tile, art) = (Tile { x: x + dx, y, z: 1 }, raster.to_art().into());
            let (ckey, pid) = (ckey.clone(), pid.clone());
            let paint = NewPlacement { tile, art, ckey, who: "Example", pid, half };
            registry.add(paint, &world, now).map_err(|cause| Error::new(Code::Internal, cause))?;
        }
        let save = LibraryChange::Save { id: None, piece };
        library.edit(save, now).map_err(|cause| Error::new(Code::Internal, cause))?;
    }
    Ok(library)
}
