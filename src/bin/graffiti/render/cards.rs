//! What a contact sheet shows of a map, a library, a style or a sidecar.

use aphelion_graffiti::art::TILE;
use aphelion_graffiti::color::{AlphaMode, Pixel};
use aphelion_graffiti::drawing::{Dir, Drawing, HairLook, Package, Rgb, StyleFile};
use aphelion_graffiti::server::library::LibraryFile;
use aphelion_graffiti::server::map::{Anchor, MapFile, Placement};
use aphelion_graffiti::server::sidecar::Sidecar;
use aphelion_graffiti::server::{FileFormat, Findings, Stamp};
use aphelion_graffiti::text::unescape;
use aphelion_graffiti::{Art, Piece};
use jiff::Timestamp;

/// How many lines of text go under each art.
pub const LINES: usize = 4;

/// The columns between a drawing's views.
const GAP: usize = 2;

pub struct Card {
    pub subject: Subject,
    pub lines: [String; LINES],
}

/// What a card shows. The pixels are made only when the card is drawn.
pub enum Subject {
    Art(Art),
    /// A drawing, shown with its views side by side, and the colour of the hair under it.
    Drawing(Box<Drawing>, Option<Rgb>),
}

impl Subject {
    /// The width and height.
    pub fn size(&self) -> [usize; 2] {
        match self {
            Self::Art(art) => [art.record().w.columns(), TILE],
            Self::Drawing(drawing, _) => {
                [Dir::ALL.len() * (drawing.shape().width() + GAP) - GAP, drawing.shape().height()]
            }
        }
    }

    /// `alpha_mode` applies only to graffiti, and `paper` fills the gaps between a drawing's views.
    pub fn rgba(&self, alpha_mode: AlphaMode, paper: [u8; 3]) -> Vec<[u8; 4]> {
        match self {
            Self::Art(art) => {
                art.to_raster().pixels().iter().map(|pixel| pixel.drawn(alpha_mode)).collect()
            }
            Self::Drawing(drawing, hair) => {
                let (views, width) = (drawing.flattened(*hair), drawing.shape().width());
                let rows = (0..drawing.shape().height()).flat_map(|y| {
                    views
                        .slices()
                        .map(|view| &view[y * width..][..width])
                        .join(&[Rgb(paper).pixel(); GAP][..])
                });
                rows.map(Pixel::rgba).collect()
            }
        }
    }
}

/// A card for each placement, so that buried and dormant paint is seen too.
pub fn of_map(file: MapFile) -> (Vec<Card>, Findings) {
    let card = |placement: &Placement| {
        let place = match &placement.anchor {
            Some(Anchor::Station(at)) => {
                format!("{},{},{} {}", at.x, at.y, at.z, at.surface.name())
            }
            Some(Anchor::Foreign(anchor)) => anchor.kind.to_string(),
            None => String::new(),
        };
        let who = unescape(placement.who.as_str());
        let lines = [placement.ckey.to_string(), who, place, date(&placement.at)];
        Card { subject: Subject::Art(placement.art.art.clone()), lines }
    };
    (file.placements.iter().map(card).collect(), file.findings)
}

/// The Unfinished piece, then the saved ones as the game lists them.
pub fn of_library(file: LibraryFile) -> (Vec<Card>, Findings) {
    let card = |id: &str, piece: &Piece, art: &Art, created| {
        let name = unescape(piece.name().as_str());
        let lines = [id.into(), name, unescape(piece.description().as_str()), date(created)];
        Card { subject: Subject::Art(art.clone()), lines }
    };
    let LibraryFile { library, findings } = file;
    let mut cards = Vec::new();
    if let Some(left) = library.unfinished() {
        cards.push(card("Unfinished", &left.piece, &left.thumb, &left.created));
    }
    for (id, saved) in library.listing() {
        cards.push(card(id, &saved.piece, &saved.thumb, &saved.created));
    }
    (cards, findings)
}

fn of_drawing(title: String, drawing: &Drawing, hair: Option<&HairLook>) -> Card {
    let names = drawing.appendages().iter().map(|appendage| appendage.attachment.name.as_str());
    let style = hair.map(|look| look.style.clone()).unwrap_or_default();
    let glow = if drawing.glows() { "glows" } else { "" };
    let subject = Subject::Drawing(drawing.clone().into(), hair.map(|look| look.color));
    Card { subject, lines: [title, style, names.collect::<Vec<_>>().join(", "), glow.into()] }
}

fn of_package(prefix: &str, package: &Package) -> Option<Card> {
    let title = format!("{prefix}{}", package.target().key());
    Some(of_drawing(title, package.drawing()?, package.hair()))
}

pub fn of_style(file: &StyleFile) -> Vec<Card> {
    match file {
        StyleFile::DrawingOnly(drawing) => vec![of_drawing("drawing".into(), drawing, None)],
        _ => file.packages().iter().filter_map(|package| of_package("", package)).collect(),
    }
}

/// Each slot's drawings, then those of its previous styles.
pub fn of_sidecar(mut file: Sidecar) -> (Vec<Card>, Findings) {
    let mut cards = Vec::new();
    for (number, slot) in file.read_all() {
        for (target, drawing) in &slot.drawings {
            cards.push(of_drawing(format!("{number} {}", target.key()), drawing, None));
        }
        let prefix = format!("{number} previous ");
        cards.extend(
            slot.previous_styles.values().filter_map(|package| of_package(&prefix, package)),
        );
    }
    (cards, std::mem::take(file.findings()))
}

/// The date and time in UTC. A stamp that is not a number is shown as the file has it.
fn date(stamp: &Stamp) -> String {
    let time = stamp.as_str().parse().ok().and_then(|seconds| Timestamp::from_second(seconds).ok());
    time.map_or_else(|| stamp.as_str().into(), |time| time.strftime("%Y-%m-%d %H:%M").to_string())
}
