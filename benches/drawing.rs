//! Times drawings, regions, icons and sidecars. `drawing.ts` builds this for 32 bits and runs
//! it with a seed. It prints its figures as one JSON object, in microseconds.

use std::collections::BTreeMap;
use std::fs;
use std::hint::black_box;
use std::time::Instant;

use aphelion_graffiti::color::Pixel;
use aphelion_graffiti::drawing::*;
use aphelion_graffiti::server::FileFormat;
use aphelion_graffiti::server::protocol::SlotNumber;
use aphelion_graffiti::server::sidecar::{
    FILE_NAME, MAX_BYTES, PackageChange, Sidecar, SidecarOperation,
};
use aphelion_graffiti::store::{self, RealDisk};
use fastrand::Rng;
use region_rows::region_map;

#[path = "../tests/support/region_rows.rs"]
mod region_rows;

struct Bench {
    random: Rng,
    figures: BTreeMap<String, f64>,
}

impl Bench {
    /// Records the median of `rounds` runs of `job`, which is given the round's number.
    fn time<T>(&mut self, name: &str, rounds: usize, mut job: impl FnMut(usize) -> T) {
        let run = |round| {
            let start = Instant::now();
            let _result = black_box(job(round));
            start.elapsed()
        };
        let mut times: Vec<_> = (0..rounds).map(run).collect();
        times.sort_unstable();
        self.figures.insert(name.into(), times[rounds / 2].as_secs_f64() * 1e6);
    }

    /// Noise in every colour, or runs of a few colours over about half of the canvas.
    fn views(&mut self, shape: Shape, is_noise: bool) -> Views<Vec<Pixel>> {
        let (colors, longest) = if is_noise { (MAX_COLORS as u8, 1) } else { (8, 12) };
        Views::from_fn(|_| {
            let mut pixels = Vec::new();
            while pixels.len() < shape.pixels() {
                let color = Rgb([self.random.u8(..colors) * 4, 80, 160]).pixel();
                let pixel = if is_noise || self.random.bool() { color } else { Pixel::CLEAR };
                pixels.extend(vec![pixel; self.random.usize(1..=longest)]);
            }
            pixels[..shape.pixels()].into()
        })
    }

    /// A random drawing. Hair is tall, with every appendage.
    fn drawing(&mut self, target: Target, is_noise: bool) -> Drawing {
        let (shape, appendages) = match target {
            Target::Hair => (Shape::Tall, MAX_APPENDAGES),
            _ => (target.zone().map_or(Shape::Normal, Zone::shape), 0),
        };
        let layers: Vec<_> = (0..=appendages).map(|_| self.views(shape, is_noise)).collect();
        let paint = |layer: usize| LayerPixels {
            views: layers[layer].slices(),
            emissive: Views([true, false, false, true]),
        };
        let others: Vec<_> =
            (1..=appendages).map(|at| (Attachment::numbered(at), paint(at))).collect();
        Drawing::from_hair(shape, None, paint(0), &others).unwrap().unwrap()
    }

    /// Times composing and splitting a body whose regions are all painted and own every pixel.
    fn regions(&mut self, name: &str, zones: &[Zone], width: usize) {
        let number = |x: usize, y: usize| {
            if (width / 2 - 16..width / 2 + 16).contains(&x) {
                1 + y / 8 * 2 + x / 8 % 2
            } else {
                zones.len()
            }
        };
        let rows: Vec<_> = (0..32)
            .map(|y| String::from_iter((0..width).map(|x| number(x, y).to_string())))
            .collect();
        let map = region_map(zones.into(), &Views::from_fn(|_| rows.clone())).unwrap();
        let body = BTreeMap::from_iter(
            zones.iter().map(|&zone| (zone, self.drawing(Target::Markings(zone), false))),
        );
        let saved = |zone| body.get(&zone);
        let edit = |zone| RegionEdit { emissive: body[&zone].emissive(), ..RegionEdit::default() };
        self.time(&format!("compose {name}"), 501, |_| map.compose(saved));
        let mut canvas = map.compose(saved);
        for (at, pixel) in canvas[Dir::South].iter_mut().enumerate() {
            if matches!(map.owner(0, at), Some(Zone::LeftArm | Zone::LeftHand)) {
                *pixel = Rgb::WHITE.pixel();
            }
        }
        assert_eq!(map.split(saved, canvas.slices(), edit).len(), 2);
        self.time(&format!("split {name}"), 501, |_| map.split(saved, canvas.slices(), edit));
        let canvas = self.views(map.shape(), false);
        assert_eq!(map.split(saved, canvas.slices(), edit).len(), zones.len());
        self.time(&format!("split all {name}"), 501, |_| map.split(saved, canvas.slices(), edit));
    }

    fn icons(&mut self, name: &str, target: Target, is_noise: bool) {
        let drawings: Vec<_> = (0..201).map(|_| self.drawing(target, is_noise)).collect();
        self.time(&format!("icon {name}"), drawings.len(), |at| {
            store::dmi::of_drawing(&drawings[at])
        });
        let root = tempfile::tempdir().unwrap();
        let path = root.path().join("icon.dmi");
        self.time(&format!("icon file {name}"), drawings.len(), |at| {
            store::write_drawing_icon(&path, &drawings[at]).unwrap()
        });
    }

    fn changes(&mut self) -> Vec<PackageChange> {
        let black = Rgb([0; 3]);
        let look = HairLook {
            style: "Bald".into(),
            color: black,
            gradient_style: "None".into(),
            gradient_color: black,
            opacity: None,
            emissive: false,
        };
        let change = |target: Target| PackageChange {
            package: Package::new(target, Some(self.drawing(target, true)), None, None).unwrap(),
            saved_hair: target.zone().is_none().then(|| look.clone()),
            saved_markings: None,
            rotate: true,
        };
        Target::all().map(change).collect()
    }

    /// Times the largest sidecar. Every slot has every target and its previous style, all noise.
    /// Spaces pad the file to its size limit.
    fn sidecar(&mut self) {
        let (mut file, changes) = (Sidecar::default(), [self.changes(), self.changes()]);
        for number in (1..).map_while(SlotNumber::new) {
            for changes in &changes {
                file.commit(number, changes).unwrap();
            }
        }
        let mut text = file.to_text();
        text += &" ".repeat(MAX_BYTES - text.len());
        let (folder, number) = (tempfile::tempdir().unwrap(), SlotNumber::new(50).unwrap());
        let path = folder.path().join(FILE_NAME);
        fs::write(&path, &text).unwrap();

        let value = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
        let perform = |job| store::sidecar::perform(&RealDisk, folder.path(), job).unwrap();
        assert_eq!(
            perform(SidecarOperation::Load(number)).slot.previous_styles.len(),
            Target::all().count()
        );
        let mut copies = vec![text.clone(); 9];
        self.time("parse", 9, |_| {
            let mut file = Sidecar::from_text(copies.pop().unwrap()).unwrap();
            (file.slot(number), file)
        });
        self.time("serde parse", 9, |_| value(&text));
        self.time("load", 9, |_| perform(SidecarOperation::Load(number)));
        self.time("serde load", 9, |_| value(&fs::read_to_string(&path).unwrap()));
        self.time("commit", 9, |round| {
            perform(SidecarOperation::Commit(number, changes[round % 2].clone()))
        });
    }
}

fn main() {
    let seed =
        std::env::args().nth(1).and_then(|seed| seed.parse().ok()).expect("run `npm run bench`");
    let mut bench = Bench { random: Rng::with_seed(seed), figures: BTreeMap::new() };
    bench.regions("body", &Zone::ALL[..8], 32);
    bench.regions("taur", &Zone::ALL, 64);
    bench.icons("typical", Target::FacialHair, false);
    bench.icons("noise", Target::FacialHair, true);
    bench.icons("largest", Target::Hair, false);
    bench.sidecar();
    println!("{}", serde_json::to_string(&bench.figures).unwrap());
}
