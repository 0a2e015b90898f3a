//! The practice station's poster, which can be rolled up and hung again.

use aphelion_graffiti::server::protocol::{ObjectId, PosterFacts};

const SIDE: usize = 32;
/// The column and row of the poster's top left corner in the tile.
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
    /// How often the poster has been rolled up. As in the game, each roll makes a new object.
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

    /// Rolls up the poster, and returns its new id.
    pub fn roll_up(&mut self) -> ObjectId {
        self.is_rolled = true;
        self.rolls += 1;
        self.id()
    }

    pub fn facts(&self) -> PosterFacts {
        PosterFacts { id: self.id(), ripped: false, pixels: Self::pixels() }
    }

    /// The colour of each pixel of the poster's tile, from the top left.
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
}
