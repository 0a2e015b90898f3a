//! Region maps written as rows of digits.

use aphelion_graffiti::Result;
use aphelion_graffiti::drawing::{RegionImage, RegionMap, Shape, Views, Zone};

/// The map of `zones` with these rows, in which `0` is no region and `1` is the first zone. Any
/// character that numbers none of `zones` stands for a zone that the body does not have.
pub fn region_map(zones: Vec<Zone>, rows: &Views<Vec<String>>) -> Result<RegionMap> {
    let shape = if rows.0[0][0].len() == Shape::Wide.width() { Shape::Wide } else { Shape::Normal };
    let digits = Views::from_fn(|dir| rows[dir].concat().into_bytes());
    let image = |zone, digit| {
        let alpha = |&found: &u8| if found == digit { u8::MAX } else { 0 };
        let alpha = Views::from_fn(|dir| digits[dir].iter().map(alpha).collect());
        RegionImage { zone, layer: 0.0, alpha }
    };
    let mut images: Vec<_> = zones.iter().zip(b'1'..).map(|(&zone, at)| image(zone, at)).collect();
    let numbered = b'0'..=b'0' + zones.len() as u8;
    if let Some(&stray) = digits.iter().flatten().find(|digit| !numbered.contains(digit)) {
        let missing = Zone::ALL.into_iter().find(|zone| !zones.contains(zone)).unwrap();
        images.push(image(missing, stray));
    }
    RegionMap::from_images(zones, shape, &images)
}
