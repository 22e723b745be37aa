//! Writes a map as the lumps that the original reads.

use std::f64::consts::TAU;

use rustc_hash::FxHashMap;

use super::load::NO_SIDE;
use super::{Child, Line, Map, MapError, Node, Sector, Seg, Side, Thing};
use crate::math::{Bounds, Facing, Fixed, Point};
use crate::wad::LumpName;

/// The most records of a kind in the original, which reads every index as a signed 16-bit number.
const MAX_CLASSIC: usize = i16::MAX as usize;
const LEAF_BIT: i32 = 0x8000;

impl Map {
    /// The marker and the ten lumps after it, nodes and blockmap included, ready for `write_wad`.
    /// Fails when the map is too large for the original's formats.
    pub fn to_lumps(&self) -> Result<Vec<(LumpName, Vec<u8>)>, MapError> {
        let mut vertices = Vertices::default();
        let lines = self.lines.iter().flat_map(|line| line_record(line, &mut vertices)).collect();
        let segs = self.segs.iter().flat_map(|seg| self.seg_record(seg, &mut vertices)).collect();
        self.fits_the_original()?;
        self.check_count("vertices", vertices.list.len())?;
        let blockmap =
            self.blockmap.to_words().ok_or_else(|| self.too_large("its blockmap is over 64 KB"))?;
        let subsectors = self.subsectors.iter().map(|leaf| [leaf.segs.len() as i32, leaf.segs.start as i32]);
        let built = [
            segs,
            subsectors.flat_map(|record| words(&record)).collect(),
            self.nodes.iter().flat_map(node_record).collect(),
            self.reject.to_lump(),
            blockmap.into_iter().flat_map(i16::to_le_bytes).collect(),
        ];
        Ok(self.lumps(lines, &vertices, built))
    }

    /// The same lumps, but with those that an engine can build for itself left empty. They hold twice as many lines.
    pub fn to_bare_lumps(&self) -> Vec<(LumpName, Vec<u8>)> {
        let mut vertices = Vertices::default();
        let lines = self.lines.iter().flat_map(|line| line_record(line, &mut vertices)).collect();
        self.lumps(lines, &vertices, Default::default())
    }

    /// Checks the original's limits, as far as can be told without writing the map, and even before it has nodes.
    pub fn fits_the_original(&self) -> Result<(), MapError> {
        let fewest_segs = self.lines.iter().map(|line| 1 + usize::from(line.back.is_some())).sum();
        let counts = [
            ("lines", self.lines.len()),
            ("sides", self.sides.len()),
            ("sectors", self.sectors.len()),
            ("segs", self.segs.len().max(fewest_segs)),
            ("subsectors", self.subsectors.len()),
            ("nodes", self.nodes.len()),
        ];
        counts.into_iter().try_for_each(|(kind, count)| self.check_count(kind, count))
    }

    fn check_count(&self, kind: &str, count: usize) -> Result<(), MapError> {
        match count {
            ..=MAX_CLASSIC => Ok(()),
            _ => Err(self.too_large(&format!("it has {count} {kind}, and the limit is {MAX_CLASSIC}"))),
        }
    }

    fn too_large(&self, what: &str) -> MapError {
        self.unusable(format!("is too large for the original engine: {what}"))
    }

    fn lumps(&self, lines: Vec<u8>, vertices: &Vertices, built: [Vec<u8>; 5]) -> Vec<(LumpName, Vec<u8>)> {
        let [segs, subsectors, nodes, reject, blockmap] = built;
        let lumps = [
            ("THINGS", self.things.iter().flat_map(thing_record).collect()),
            ("LINEDEFS", lines),
            ("SIDEDEFS", self.sides.iter().flat_map(side_record).collect()),
            ("VERTEXES", words(vertices.list.as_flattened())),
            ("SEGS", segs),
            ("SSECTORS", subsectors),
            ("NODES", nodes),
            ("SECTORS", self.sectors.iter().flat_map(sector_record).collect()),
            ("REJECT", reject),
            ("BLOCKMAP", blockmap),
        ];
        let marker = (self.name.into(), Vec::new());
        [marker].into_iter().chain(lumps.map(|(name, data)| (name.into(), data))).collect()
    }

    fn seg_record(&self, seg: &Seg, vertices: &mut Vertices) -> Vec<u8> {
        let line = &self.lines[seg.line];
        let [x0, y0] = units(line.start);
        let [x1, y1] = units(line.end);
        let is_back = i32::from(seg.facing == Facing::Back);
        let turns = f64::from(y1 - y0).atan2(f64::from(x1 - x0)) / TAU;
        let angle = (turns * 65536.0).round() as i32 + is_back * 0x8000;
        let [start, end] = [seg.start, seg.end].map(|end| vertices.number(end));
        words(&[start, end, angle, seg.line.0 as i32, is_back, round(seg.offset)])
    }
}

#[derive(Default)]
struct Vertices {
    list: Vec<[i32; 2]>,
    numbers: FxHashMap<[i32; 2], i32>,
}

impl Vertices {
    fn number(&mut self, point: Point) -> i32 {
        *self.numbers.entry(units(point)).or_insert_with_key(|&vertex| {
            self.list.push(vertex);
            self.list.len() as i32 - 1
        })
    }
}

fn thing_record(thing: &Thing) -> Vec<u8> {
    let [x, y] = units(thing.position);
    words(&[x, y, thing.degrees.into(), thing.editor_number.into(), thing.flags.bits().into()])
}

fn line_record(line: &Line, vertices: &mut Vertices) -> Vec<u8> {
    let [start, end] = [line.start, line.end].map(|end| vertices.number(end));
    let (front, back) = (line.front.0 as i32, line.back.map_or(NO_SIDE.into(), |side| side.0 as i32));
    words(&[start, end, line.flags.bits().into(), line.special.into(), line.tag.into(), front, back])
}

fn side_record(side: &Side) -> Vec<u8> {
    let textures = [side.upper, side.lower, side.middle].map(|name| name.unwrap_or("-".into()).padded());
    [&words(&units(side.offset)), textures.as_flattened(), &words(&[side.sector.0 as i32])].concat()
}

fn sector_record(sector: &Sector) -> Vec<u8> {
    let flats = [sector.floor_flat, sector.ceiling_flat].map(LumpName::padded);
    let rest = words(&[sector.light.into(), sector.special.into(), sector.tag.into()]);
    [&words(&[sector.floor, sector.ceiling].map(round)), flats.as_flattened(), &rest].concat()
}

fn node_record(node: &Node) -> Vec<u8> {
    let partition = [node.partition.origin, node.partition.delta].map(units);
    let bounds = node.bounds.map(|Bounds { left, right, bottom, top }| [top, bottom, left, right].map(round));
    let children = node.children.map(|child| match child {
        Child::Node(id) => id.0 as i32,
        Child::Leaf(id) => id.0 as i32 | LEAF_BIT,
    });
    words(&[partition.as_flattened(), bounds.as_flattened(), &children].concat())
}

fn words(numbers: &[i32]) -> Vec<u8> {
    numbers.iter().flat_map(|&number| (number as u16).to_le_bytes()).collect()
}

fn units(point: Point) -> [i32; 2] {
    [point.x, point.y].map(round)
}

fn round(value: Fixed) -> i32 {
    (value + (Fixed::ONE >> 1)).to_int()
}
