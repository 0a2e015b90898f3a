//! What a contact sheet shows of a map or a library.

use aphelion_graffiti::server::anchor::Anchor;
use aphelion_graffiti::server::library::LibraryFile;
use aphelion_graffiti::server::map_file::MapFile;
use aphelion_graffiti::server::placement::Placement;
use aphelion_graffiti::server::{Findings, Stamp};
use aphelion_graffiti::text::unescape;
use aphelion_graffiti::{Art, Piece};
use jiff::Timestamp;

/// How many lines of text go under each art.
pub const LINES: usize = 4;

/// One art and its label.
pub struct Card {
    pub art: Art,
    pub lines: [String; LINES],
}

/// Every placement on its own, so that buried and dormant paint is seen too.
pub fn of_map(file: MapFile) -> (Vec<Card>, Findings) {
    let card = |placement: &Placement| {
        let place = match &placement.anchor {
            Some(Anchor::Station(at)) => {
                format!("{},{},{} {}", at.x, at.y, at.z, at.surface.name())
            }
            Some(Anchor::Foreign(anchor)) => anchor.kind().into(),
            None => String::new(),
        };
        let lines = [
            placement.ckey.to_string(),
            unescape(placement.who.as_str()),
            place,
            date(&placement.at),
        ];
        Card { art: placement.art.art.clone(), lines }
    };
    (file.placements.iter().map(card).collect(), file.findings)
}

/// The Unfinished piece, then the saved ones as the game lists them.
pub fn of_library(file: LibraryFile) -> (Vec<Card>, Findings) {
    let card = |id: &str, piece: &Piece, art: &Art, created| {
        let [name, description] =
            [piece.name(), piece.description()].map(|text| unescape(text.as_str()));
        Card { art: art.clone(), lines: [id.into(), name, description, date(created)] }
    };
    let unfinished = file
        .library
        .unfinished()
        .map(|slot| card("Unfinished", &slot.piece, &slot.thumb, &slot.created));
    let saved = file.library.listing().into_iter();
    let saved = saved.map(|(id, saved)| card(id, &saved.piece, &saved.thumb, &saved.created));
    (unfinished.into_iter().chain(saved).collect(), file.findings)
}

/// In UTC. A time that is no number is shown as the file has it.
fn date(stamp: &Stamp) -> String {
    let time = stamp.as_str().parse().ok().and_then(|seconds| Timestamp::from_second(seconds).ok());
    time.map_or_else(|| stamp.as_str().into(), |time| time.strftime("%Y-%m-%d %H:%M").to_string())
}
