//! What one body looks like.

use std::collections::BTreeMap;

use aphelion_graffiti::drawing::{HairLook, Package, Rgb, Target, Zone};
use aphelion_graffiti::server::protocol::Ckey;

use super::art::GRADIENT;

/// The colours of skin, shorts and hair that a ckey can start with, so that players look different.
const STARTING_COLORS: [[[u8; 3]; 3]; 4] = [
    [[0xf0, 0xc3, 0x9c], [0xf0, 0x7f, 0x2e], [0x6b, 0x4a, 0x8c]],
    [[0xc9, 0x8d, 0x62], [0x22, 0xb3, 0xa6], [0x5c, 0x3a, 0x2c]],
    [[0xff, 0xd9, 0xb8], [0x5a, 0x7c, 0xe0], [0xe0, 0x68, 0x38]],
    [[0xb4, 0x7a, 0x52], [0x8a, 0x5c, 0xd6], [0x2c, 0xb4, 0xdc]],
];
/// The colour of dipped hair's tips.
const DIP: Rgb = Rgb([0xff, 0x5f, 0xb0]);

#[derive(Clone)]
pub struct BodyAppearance {
    pub skin: Rgb,
    pub shorts: Rgb,
    pub is_taur: bool,
    pub has_jacket: bool,
    /// Every target has a package, and every package has its base look.
    packages: BTreeMap<Target, Package>,
}

fn without_drawing(package: &Package) -> Package {
    let empty = Package::new(package.target(), None, None, None);
    empty.expect("any target can be bare").filled_from(package)
}

/// `packages` as the game puts them on a body: with no glow, unless its character allows that.
pub fn as_applied(packages: Vec<Package>, may_glow: bool) -> Vec<Package> {
    if may_glow { packages } else { packages.into_iter().map(Package::without_glow).collect() }
}

impl BodyAppearance {
    pub fn new(ckey: &Ckey) -> Self {
        let sum: usize = ckey.as_str().bytes().map(usize::from).sum();
        let [skin, shorts, color] = STARTING_COLORS[sum % STARTING_COLORS.len()].map(Rgb);
        let hair = |style: &str| HairLook {
            style: style.into(),
            color,
            gradient_style: "None".into(),
            gradient_color: DIP,
            opacity: None,
            emissive: false,
        };
        let package = |target| {
            let (hair, markings) = match target {
                Target::Hair => (Some(hair("Crop")), None),
                Target::FacialHair => (Some(hair("Shaved")), None),
                Target::Markings(zone) => (None, (zone != Zone::Taur).then(Vec::new)),
            };
            (target, Package::new(target, None, hair, markings).expect("each has its own kind"))
        };
        let packages = Target::all().map(package).collect();
        Self { skin, shorts, is_taur: false, has_jacket: false, packages }
    }

    pub fn package(&self, target: Target) -> &Package {
        &self.packages[&target]
    }

    pub fn hair(&self, target: Target) -> &HairLook {
        self.package(target).hair().expect("hair and beards are never without a look")
    }

    /// A package with no base look keeps the one that the body has.
    pub fn wear(&mut self, packages: &[Package]) {
        for package in packages {
            let filled = package.clone().filled_from(self.package(package.target()));
            self.packages.insert(package.target(), filled);
        }
    }

    pub fn wearing(&self, packages: &[Package]) -> Self {
        let mut changed = self.clone();
        changed.wear(packages);
        changed
    }

    /// This body with no glow, unless its character allows that.
    pub fn as_applied(&self, may_glow: bool) -> Self {
        self.wearing(&as_applied(self.packages.values().cloned().collect(), may_glow))
    }

    /// The packages without their drawings.
    pub fn base_looks(&self) -> Vec<Package> {
        self.packages.values().map(without_drawing).collect()
    }

    /// The first colour is the brush that an editor starts with, so it must show up on skin.
    pub fn mutant_colors(&self) -> [Rgb; 3] {
        [self.shorts, self.hair(Target::Hair).color, self.skin]
    }

    pub fn set_dipped(&mut self, is_dipped: bool) {
        let gradient_style = if is_dipped { GRADIENT } else { "None" }.into();
        let hair = HairLook { gradient_style, ..self.hair(Target::Hair).clone() };
        let drawing = self.package(Target::Hair).drawing().cloned();
        self.wear(Package::new(Target::Hair, drawing, Some(hair), None).ok().as_slice());
    }

    /// The body's zones in limb order, with each hand right after its arm.
    pub fn zones(&self) -> Vec<Zone> {
        use Zone::*;
        let below: &[Zone] = if self.is_taur { &[Taur] } else { &[LeftLeg, RightLeg] };
        [&[Head, Chest, LeftArm, LeftHand, RightArm, RightHand], below].concat()
    }

    pub fn is_under_jacket(&self, zone: Zone) -> bool {
        self.has_jacket && matches!(zone, Zone::Chest | Zone::LeftArm | Zone::RightArm)
    }
}
