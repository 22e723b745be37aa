//! Makes pages, and reads back where a visitor can go.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;
use std::sync::{Arc, LazyLock};

use doom_engine::game::Assets;
use doom_engine::map::{Map, MapName};
use doom_engine::wad::{Archive, WadFile};
use doom_export::page;
use doom_grid::{FIRST_MAP, Grid};
use doom_testing::freedoom_path;
use flate2::Compression;
use flate2::write::GzEncoder;
use glam::Vec2;

fn freedoom(name: &str) -> WadFile {
    WadFile::parse(name, std::fs::read(freedoom_path(name)).unwrap()).unwrap()
}

pub static E1M1: LazyLock<Page> = LazyLock::new(|| {
    let assets = Assets::new(Archive::new(freedoom("freedoom1.wad"), []), &[]).unwrap();
    Page::of(&Arc::new(assets), MapName::default())
});

pub fn on_freedoom2(pwad: Vec<u8>) -> Arc<Assets> {
    static IWAD: LazyLock<WadFile> = LazyLock::new(|| freedoom("freedoom2.wad"));
    let archive = Archive::new(IWAD.clone(), [WadFile::parse("level.wad", pwad).unwrap()]);
    Arc::new(Assets::new(archive, &[]).unwrap())
}

pub fn with_grid(text: &str) -> Arc<Assets> {
    on_freedoom2(Grid::from_text("level.txt", text).unwrap().0.compile("level.txt", FIRST_MAP).unwrap().wad)
}

pub struct Step {
    pub to: String,
    pub direction: usize,
    pub is_teleport: bool,
}

pub struct Stop {
    pub place: Vec2,
    pub steps: Vec<Step>,
}

/// An exported page, with its viewpoints parsed back out of the HTML.
pub struct Page {
    pub html: String,
    pub map: Map,
    /// The viewpoints, by the ids of their radio buttons.
    pub stops: BTreeMap<String, Stop>,
    pub start: String,
}

impl Page {
    pub fn of(assets: &Arc<Assets>, map: MapName) -> Self {
        let html = page(assets, map, "A level").unwrap();
        let place = |rule: &str| {
            let [x, y] = ["--eye-x:", "--eye-y:"].map(|name| word_after(rule, name).parse().unwrap());
            (word_after(rule, ":has(>*>#").to_string(), Vec2::new(x, y))
        };
        let places: BTreeMap<_, _> =
            html.lines().filter(|line| line.contains("{--eye-x:")).map(place).collect();
        let step = |label: &str| Step {
            to: word_after(label, "for=").into(),
            direction: word_after(label, "--way:").parse().unwrap(),
            is_teleport: label.contains("Teleport"),
        };
        let mut stops = BTreeMap::new();
        let mut start = String::new();
        for line in html.lines().filter(|line| line.contains("name=stop")) {
            let id = word_after(line, " id=").to_string();
            if line.contains(" checked") {
                start.clone_from(&id);
            }
            let stop = Stop { place: places[&id], steps: line.split("<label").skip(1).map(step).collect() };
            stops.insert(id, stop);
        }
        Self { html, map: Map::load(&assets.archive, map).unwrap(), stops, start }
    }

    /// The places that labels lead to, from the start.
    pub fn reached(&self) -> Vec<Vec2> {
        let mut seen = BTreeSet::new();
        let mut pending = vec![&self.start];
        while let Some(id) = pending.pop() {
            if seen.insert(id) {
                pending.extend(self.stops[id].steps.iter().map(|step| &step.to));
            }
        }
        seen.into_iter().map(|id| self.stops[id].place).collect()
    }

    pub fn gzipped_size(&self) -> usize {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(self.html.as_bytes()).unwrap();
        encoder.finish().unwrap().len()
    }
}

fn word_after<'a>(text: &'a str, prefix: &str) -> &'a str {
    text.split_once(prefix).unwrap().1.split([' ', ':', ';', '>']).next().unwrap()
}
