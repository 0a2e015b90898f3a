//! The practice station's poster.

use aphelion_graffiti::server::game::{PosterFacts, Thing};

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

pub fn id() -> Thing {
    "poster".into()
}

pub fn facts() -> PosterFacts {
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
    PosterFacts { id: id(), ripped: false, pixels: (0..SIDE * SIDE).map(color).collect() }
}
