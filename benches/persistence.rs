//! Times the registry and the store. `persistence.ts` builds this for 32 bits, makes the data
//! folders, and runs `MODE FOLDER SCALE`. It prints its figures as one JSON object: times in
//! microseconds, sizes in bytes.

use std::collections::BTreeMap;
use std::fs;
use std::hint::black_box;
use std::io::Cursor;
use std::path::PathBuf;
use std::time::Instant;

use aphelion_graffiti::calls::HashedArt;
use aphelion_graffiti::color::Pixel;
use aphelion_graffiti::server::library::{Libraries, Library, LibraryRequest};
use aphelion_graffiti::server::map::{
    Anchor, Caps, Half, MapKey, NewPlacement, Offline, Registry, Turf, World, pack_sheets,
};
use aphelion_graffiti::server::moderation::{self, Deletion, Query, Sort};
use aphelion_graffiti::server::protocol::{Ckey, Ground, MapFacts, Tile};
use aphelion_graffiti::server::{GraffitiReply, GraffitiRequest, Now, Purge};
use aphelion_graffiti::store::dmi::Dmi;
use aphelion_graffiti::store::{DataFolder, LIVE_ICONS};
use aphelion_graffiti::{Raster, Width, json};

const ROUNDS: usize = 9;
const NOW: Now = Now { game: std::time::Duration::ZERO, unix: 1_800_000_000 };

struct Bench {
    root: PathBuf,
    folder: DataFolder,
    caps: Caps,
    samples: BTreeMap<&'static str, Vec<f64>>,
}

impl Bench {
    fn record(&mut self, name: &'static str, value: f64) {
        self.samples.entry(name).or_default().push(value);
    }

    fn time<T>(&mut self, name: &'static str, job: impl FnOnce(&mut Self) -> T) -> T {
        let start = Instant::now();
        let result = black_box(job(self));
        self.record(name, start.elapsed().as_secs_f64() * 1e6);
        result
    }

    fn load(&mut self) -> Registry {
        match self.folder.perform(GraffitiRequest::LoadMap(MapKey::of("bench").unwrap(), self.caps))
        {
            Some(GraffitiReply::MapLoaded(registry, Ok(findings)))
                if findings.problems.is_empty() =>
            {
                *registry
            }
            _ => panic!("the map did not load whole"),
        }
    }

    fn show(&mut self, world: &World) -> Registry {
        let mut registry = self.time("load", Self::load);
        self.time("show", |_| registry.show_all(world, &[], NOW));
        assert_eq!(registry.usage().shown_arts, registry.usage().arts);
        registry
    }

    fn draw_sheets(&mut self, world: &World) -> Registry {
        let registry = self.show(world);
        let reply = self.folder.perform(GraffitiRequest::DrawSheets(registry.stacks()));
        assert!(matches!(reply, Some(GraffitiReply::SheetsDrawn(Ok(_)))));
        registry
    }

    fn save(&mut self, registry: &mut Registry) {
        let map = self.time("snapshot", |_| registry.save_now().unwrap());
        self.time("text", |_| map.to_text());
        let reply = self.time("save", |bench| bench.folder.perform(GraffitiRequest::SaveMap(map)));
        assert!(matches!(reply, Some(GraffitiReply::MapSaved(Ok(_)))));
    }

    /// Our encoder and the `dmi` crate's, each from the same pixels to the file's bytes.
    fn race_sheet(&mut self, registry: &Registry) {
        let stacks = pack_sheets(registry.stacks()).into_iter().find(|sheet| sheet.len() == 32);
        let pictures: Vec<_> = stacks.unwrap().iter().map(|stack| stack.composite()).collect();
        let ours = self.time("sheet", |_| Dmi::of(&pictures).encode());
        let icon = dmi::icon::Icon::load(Cursor::new(&ours)).unwrap();
        let theirs = self.time("dmi sheet", |_| icon.save(&mut Vec::new()).unwrap());
        self.record("sheet bytes", ours.len() as f64);
        self.record("dmi sheet bytes", theirs as f64);
        let mut icons = self.folder.live_icons(LIVE_ICONS).unwrap();
        pictures.iter().for_each(|picture| _ = self.time("icon", |_| icons.file(picture).unwrap()));
    }

    fn play(&mut self, registry: &mut Registry, world: &World) {
        let owner = registry.entries().next().unwrap().1.placement.ckey.clone();
        self.time("connect", |_| registry.connect(&owner, world, NOW));
        let mut query = Query::default();
        for (name, sort) in
            [("by date", Sort::Date), ("by area", Sort::Area), ("search", Sort::Ckey)]
        {
            query.sort(sort);
            query.search(if name == "search" { "neil" } else { "" });
            self.time(name, |_| json::to_string(&query.page(registry, world)));
        }
        for number in 0..50 {
            let pixels = vec![Pixel::from_rgba([number, 1, 2, 255]); Width::OneTile.pixels()];
            let glow = vec![false; pixels.len()];
            let art = HashedArt::from(Raster::new(Width::OneTile, pixels, glow).to_art());
            let (tile, pid) = (Tile { x: number.into(), y: 0, z: 2 }, number.to_string().into());
            let paint =
                NewPlacement { tile, art, ckey: owner.clone(), who: "Ada", pid, half: Half::Whole };
            self.time("add", |_| registry.add(paint, world, NOW).unwrap());
        }
        let spot = registry.stacks()[0].spot;
        self.time("clean", |_| registry.clean(spot, NOW));
        let map = MapFacts { name: "bench".into(), custom: false, levels: Vec::new() };
        let libraries = &mut Libraries::default();
        // The store's thread frees what the requests hold, so they outlive the timing.
        let requests = &mut Vec::new();
        let clear = |_: &mut Self| {
            moderation::delete(&Deletion::Map, &map, registry, libraries, requests, NOW)
                .unwrap()
                .len()
        };
        self.time("clear", clear);
    }

    fn library(&mut self) {
        let ckey = Ckey::new("ada").unwrap();
        let request =
            GraffitiRequest::Library(LibraryRequest::Load { ckey: ckey.clone(), ticket: 0 });
        let library: Library =
            match self.time("library load", |bench| bench.folder.perform(request)) {
                Some(GraffitiReply::LibraryLoaded { file, .. }) => file.unwrap().library,
                _ => panic!("a load has its reply"),
            };
        assert_eq!(library.listing().len(), 50);
        let request = GraffitiRequest::Library(LibraryRequest::Save { ckey, library });
        let reply = self.time("library save", |bench| bench.folder.perform(request));
        assert!(matches!(reply, Some(GraffitiReply::LibrarySaved { result: Ok(_), .. })));
    }

    /// A station with a wall under every placement, and a row of bare ones.
    fn world(&mut self) -> World {
        let mut world = World::new(vec![2], false);
        let wall = |area: &str| Turf {
            area: area.into(),
            station_area: true,
            ground: Ground::Wall,
            pane: None,
        };
        (0..50).for_each(|x| world.set_turf(Tile { x, y: 0, z: 2 }, wall("/area/station")));
        for (_, entry) in self.load().entries() {
            let Some(Anchor::Station(anchor)) = &entry.placement.anchor else { continue };
            world.set_turf(world.tile_of(anchor).unwrap(), wall(&anchor.area));
        }
        world
    }

    /// What the process holds, by the kernel's count, so the allocator's overhead is included.
    fn memory(&mut self) {
        let bytes = |field: &str| {
            let status = fs::read_to_string("/proc/self/status").unwrap();
            let line = status.lines().find_map(|line| line.strip_prefix(field)).unwrap();
            line.trim_end_matches("kB").trim().parse::<f64>().unwrap() * 1024.0
        };
        let before = [bytes("RssAnon:"), bytes("VmHWM:")];
        let mut registry = self.load();
        registry.show_all(&Offline, &[], NOW);
        self.record("held", bytes("RssAnon:") - before[0]);
        self.folder.perform(GraffitiRequest::DrawSheets(registry.stacks()));
        self.record("peak", bytes("VmHWM:") - before[1]);
    }

    fn run(&mut self, mode: &str) {
        if mode == "memory" {
            return self.memory();
        }
        let world = self.world();
        for _ in 0..ROUNDS {
            match mode {
                "sheets" => {
                    fs::remove_dir_all(self.root.join("sheets")).unwrap_or_default();
                    self.time("cold", |bench| bench.draw_sheets(&world));
                    self.time("warm", |bench| bench.draw_sheets(&world));
                }
                "sheet" => {
                    let registry = self.show(&world);
                    self.race_sheet(&registry);
                }
                "save" => {
                    let mut registry = self.show(&world);
                    self.save(&mut registry);
                }
                "play" => {
                    let mut registry = self.show(&world);
                    self.play(&mut registry, &world);
                }
                "library" => self.library(),
                "purge" => {
                    let owner = self.load().entries().next().unwrap().1.placement.ckey.clone();
                    let request = GraffitiRequest::Purge(Purge { account: Some(owner), map: None });
                    let reply = self.time("purge", |bench| bench.folder.perform(request));
                    assert!(
                        matches!(reply, Some(GraffitiReply::Purged(report)) if report.placements > 0)
                    );
                }
                _ => panic!("run `npm run bench`"),
            }
        }
    }
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [mode, root, scale] = &arguments[..] else { panic!("run `npm run bench`") };
    let (scale, caps): (usize, _) = (scale.parse().unwrap(), Caps::default());
    let caps = Caps {
        placements: caps.placements * scale,
        arts: caps.arts * scale,
        art_bytes: caps.art_bytes * scale,
        shown_arts: caps.shown_arts * scale,
        file_bytes: caps.file_bytes * scale,
        ..caps
    };
    let folder = DataFolder::open(root.as_ref()).unwrap();
    let mut bench = Bench { root: root.into(), folder, caps, samples: BTreeMap::new() };
    bench.run(mode);
    let median = |(name, mut values): (_, Vec<f64>)| {
        values.sort_by(f64::total_cmp);
        (name, values[values.len() / 2])
    };
    let medians: BTreeMap<_, _> = bench.samples.into_iter().map(median).collect();
    println!("{}", serde_json::to_string(&medians).unwrap());
}
