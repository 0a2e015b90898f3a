//! The practice station's poster, which can be rolled up and hung again.

use aphelion_graffiti::Result;
use aphelion_graffiti::server::protocol::{Ckey, GraffitiEvent, ObjectId, PosterFacts, Tile};

use super::round::Station;
use super::wire::Tone;

const SIDE: usize = 32;
/// The column and row of its top left corner in the tile.
const CORNER: (usize, usize) = (6, 3);
const ROWS: [&str; 26] = [
    "wwwwwwwwwwwwwwwwwwww",
    "wnnnnnnnnnnnnnnnnnnw",
    "wnnwnnnnnnnnnnnnwnnw",
    "wnnnnnnnnrrnnnnnnnnw",
    "wnnnnnnnrrrdnnnnnnnw",
    "wnnnnnnnwwwsnnnnnnnw",
    "wnnnnnnwwwwssnnnnwnw",
    "wbnbwbnwwccwsnbnbnbw",
    "wnbnbnbwwccwsbnbnbnw",
    "wbbbbbbwwwwssbbbbbbw",
    "wbbbbbbwwwwssbbbbbbw",
    "wbbbbbrwwwwssdbbbbbw",
    "wpbpbrrwwwwssddbpbpw",
    "wbpbprrpssssbddpbpbw",
    "wpppprppoyyoppdppppw",
    "wpppppppoyyopppppppw",
    "wpopopopoyyoopopopow",
    "wooowwooowwooowwooow",
    "wowwwwwwwwwwwwwwwwow",
    "wwwwwwwwwwwwwwwwwwww",
    "wwwwdddwdwwwdwdwdwww",
    "wwwwdwwwdwwwdwdwdwww",
    "wwwwddwwdwwwwdwwdwww",
    "wwwwdwwwdwwwwdwwwwww",
    "wwwwdwwwdddwwdwwdwws",
    "wwwwwwwwwwwwwwwwwws ",
];

#[derive(Default)]
pub struct Poster {
    /// How often it has been rolled up. As in the game, each time makes a new poster.
    rolls: u32,
    pub is_rolled: bool,
}

impl Poster {
    pub fn id(&self) -> ObjectId {
        format!("poster-{}", self.rolls).into()
    }

    pub fn is_hanging(&self, id: &ObjectId) -> bool {
        !self.is_rolled && *id == self.id()
    }

    pub fn facts(&self) -> PosterFacts {
        PosterFacts { id: self.id(), ripped: false, pixels: pixels() }
    }
}

impl Station {
    pub fn has_poster(&self, tile: Tile) -> bool {
        self.plan.poster == Some(tile) && !self.poster.is_rolled
    }

    /// Rolls up the poster, or hangs it back in its place.
    pub fn roll_or_hang(&mut self, ckey: &Ckey, tile: Tile) -> Result<()> {
        if self.plan.poster != Some(tile) {
            self.player(ckey).chat(Tone::Notice, "Click the poster, or the wall that it hung on.");
            return Ok(());
        }
        self.poster.is_rolled ^= true;
        if !self.poster.is_rolled {
            self.player(ckey).chat(Tone::Notice, "You hang the poster.");
            return self.tell(GraffitiEvent::PosterHung { poster: self.poster.facts() });
        }
        self.player(ckey).chat(Tone::Notice, "You roll up the poster.");
        self.show(None, None);
        let poster = self.poster.id();
        self.poster.rolls += 1;
        self.tell(GraffitiEvent::PosterRolled {
            poster: poster.clone(),
            into: Some(self.poster.id()),
        })?;
        self.tell(GraffitiEvent::PosterCleared { poster })
    }
}

pub fn pixels() -> Vec<Option<String>> {
    let color = |at: usize| {
        let row = ROWS.get((at / SIDE).checked_sub(CORNER.1)?)?;
        let color = match row.as_bytes().get((at % SIDE).checked_sub(CORNER.0)?)? {
            b'w' => "#f2e9d4",
            b's' => "#b9b2a6",
            b'n' => "#1d2547",
            b'b' => "#38407e",
            b'p' => "#9a4b8a",
            b'o' => "#f08a4b",
            b'y' => "#ffe27a",
            b'r' => "#e0483e",
            b'd' => "#a02c38",
            b'c' => "#3fb6dc",
            _ => return None,
        };
        Some(color.into())
    };
    (0..SIDE * SIDE).map(color).collect()
}
