use zerocopy::little_endian::U16;
use zerocopy::{FromBytes, Immutable};

use super::records::{
    LineRecord, NodeRecord, PointRecord, SectorRecord, SegRecord, SideRecord, SubsectorRecord, ThingRecord,
};
use super::{
    Blockmap, Child, Id, IdVec, Line, LineFlags, Map, MapError, MapName, Node, NodeId, Reject, Sector, Seg,
    Side, Subsector, Thing, ThingFlags, bsp,
};
use crate::math::{Bounds, Facing, Fixed, Point, Ray};
use crate::wad::{Archive, Lump, LumpName};

const MAP_LUMPS: [&str; 12] = [
    "THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES", "SEGS", "SSECTORS", "NODES", "SECTORS", "REJECT",
    "BLOCKMAP", "BEHAVIOR", "TEXTMAP",
];
/// The format's indices have 16 bits.
const MAX_RECORDS: usize = 1 << 16;
const NO_SIDE: u16 = 0xffff;
const LEAF_BIT: u16 = 0x8000;

/// What is wrong, worded to follow the map's name.
type Problem = String;

impl Map {
    #[doc(alias = "P_SetupLevel")]
    pub fn load(archive: &Archive, name: MapName) -> Result<Self, MapError> {
        let (Some(marker), Some(following)) = (archive.lump(name), archive.lumps_after(name)) else {
            let files: Vec<&str> = archive.files().iter().map(|file| file.name()).collect();
            return Err(MapError::Missing { files: files.join(", "), map: name });
        };
        let is_part = |lump: &Lump| MAP_LUMPS.map(LumpName::new).contains(&lump.name);
        let lumps = MapLumps(following.take(MAP_LUMPS.len()).take_while(is_part).collect());
        let mut map = Self { name, file: marker.file.into(), ..Self::default() };
        map.read(&lumps).map_err(|problem| map.unusable(problem))?;
        Ok(map)
    }

    /// An error that reads "FILE: MAP `problem`".
    pub fn unusable(&self, problem: impl Into<String>) -> MapError {
        MapError::Unusable { file: self.file.clone(), map: self.name, problem: problem.into() }
    }

    fn read(&mut self, lumps: &MapLumps) -> Result<(), Problem> {
        lumps.check_format()?;
        let vertices = lumps.records::<PointRecord>("VERTEXES")?;
        self.things = lumps.records("THINGS")?.iter().map(read_thing).collect();
        self.sectors = lumps.records("SECTORS")?.iter().map(read_sector).collect();
        let sides = lumps.records::<SideRecord>("SIDEDEFS")?;
        self.sides = sides.iter().map(|record| self.read_side(record)).collect();
        self.lines = lumps.each("LINEDEFS", "line", |record| self.read_line(record, vertices, sides))?;
        self.segs = lumps.each("SEGS", "seg", |record| self.read_seg(record, vertices))?;
        self.subsectors = lumps.each("SSECTORS", "subsector", |record| self.read_subsector(record))?;
        if self.subsectors.is_empty() {
            return Err("has no nodes; run a node builder on it".into());
        }
        let node_count = lumps.records::<NodeRecord>("NODES")?.len();
        self.nodes = lumps.each("NODES", "node", |record| self.read_node(record, node_count))?;
        self.root = self.nodes.ids().next_back().map(Child::Node).unwrap_or_default();
        bsp::check_tree(&self.nodes, self.root)?;

        self.group_lines();
        let (words, _) = lumps.data("BLOCKMAP").as_chunks();
        let words: Vec<u16> = words.iter().copied().map(u16::from_le_bytes).collect();
        self.blockmap = Blockmap::read(&words, self.lines.len())?;
        let sector_lines = self.sectors.iter().map(|sector| sector.lines.len()).sum();
        self.reject = Reject::new(lumps.data("REJECT"), self.sectors.len(), sector_lines);
        Ok(())
    }

    fn read_side(&self, record: &SideRecord) -> Side {
        let texture = |name: &[u8; 8]| (!matches!(name[0], b'-' | 0)).then(|| LumpName::from_bytes(name));
        Side {
            offset: record.offset.into(),
            upper: texture(&record.upper),
            middle: texture(&record.middle),
            lower: texture(&record.lower),
            // Editors leave anything in a side that no line uses. The others are checked with their line.
            sector: self.sectors.id(record.sector.get().into()).unwrap_or_default(),
        }
    }

    fn read_line(
        &self,
        record: &LineRecord,
        vertices: &[PointRecord],
        sides: &[SideRecord],
    ) -> Result<Line, Problem> {
        let side = |index: U16| -> Result<_, Problem> {
            let side = find(&self.sides, index, "side")?;
            Ok((side, find(&self.sectors, sides[side.index()].sector, "sector")?))
        };
        let (start, end) = (vertex(vertices, record.start)?, vertex(vertices, record.end)?);
        let (front, front_sector) = side(record.front)?;
        let (back, back_sector) = (record.back != NO_SIDE).then(|| side(record.back)).transpose()?.unzip();
        Ok(Line {
            start,
            end,
            bounds: Bounds::between(start, end),
            flags: LineFlags::from_bits_retain(record.flags.get()),
            special: record.special.get(),
            tag: record.tag.get(),
            front,
            back,
            front_sector,
            back_sector,
        })
    }

    fn read_seg(&self, record: &SegRecord, vertices: &[PointRecord]) -> Result<Seg, Problem> {
        let id = find(&self.lines, record.line, "line")?;
        let line = &self.lines[id];
        let facing = Facing::back_if(record.is_back != 0);
        let side = line.side(facing).ok_or_else(|| format!("the back of line {}", id.0))?;
        let other_side = line.side(facing.opposite()).filter(|_| line.is_two_sided());
        Ok(Seg {
            start: vertex(vertices, record.start)?,
            end: vertex(vertices, record.end)?,
            line: id,
            facing,
            side,
            offset: record.offset.get().into(),
            front_sector: self.sides[side].sector,
            back_sector: other_side.map(|side| self.sides[side].sector),
        })
    }

    fn read_subsector(&self, record: &SubsectorRecord) -> Result<Subsector, Problem> {
        let first = find(&self.segs, record.first_seg, "seg")?;
        let end = first.0 + u32::from(record.seg_count.get());
        if end as usize > self.segs.len() {
            return Err(format!("seg {}", end - 1));
        }
        Ok(Subsector { sector: self.segs[first].front_sector, segs: first.0..end })
    }

    fn read_node(&self, record: &NodeRecord, node_count: usize) -> Result<Node, Problem> {
        let [front, back] = record.children.map(|child| match child.get() {
            leaf @ LEAF_BIT.. => {
                find(&self.subsectors, (leaf - LEAF_BIT).into(), "subsector").map(Child::Leaf)
            }
            node if usize::from(node) < node_count => Ok(Child::Node(NodeId(node.into()))),
            node => Err(format!("node {node}")),
        });
        Ok(Node {
            partition: Ray { origin: record.origin.into(), delta: record.delta.into() },
            children: [front?, back?],
            bounds: record.bounds.map(Bounds::from),
        })
    }

    #[doc(alias = "P_GroupLines")]
    fn group_lines(&mut self) {
        for (id, line) in self.lines.entries() {
            let back = line.back_sector.filter(|&back| back != line.front_sector);
            for sector in [line.front_sector].into_iter().chain(back) {
                let sector = &mut self.sectors[sector];
                sector.lines.push(id);
                for point in [line.start, line.end] {
                    stretch(&mut sector.bounds.left, &mut sector.bounds.right, point.x);
                    stretch(&mut sector.bounds.bottom, &mut sector.bounds.top, point.y);
                }
            }
        }
    }
}

/// A value that lowers the minimum never raises the maximum, not even the first: a box can come out short.
#[doc(alias = "M_AddToBox")]
fn stretch(min: &mut Fixed, max: &mut Fixed, value: Fixed) {
    if value < *min {
        *min = value;
    } else if value > *max {
        *max = value;
    }
}

fn read_thing(record: &ThingRecord) -> Thing {
    Thing {
        position: record.position.into(),
        degrees: record.degrees.get(),
        editor_number: record.editor_number.get(),
        flags: ThingFlags::from_bits_truncate(record.flags.get()),
    }
}

fn read_sector(record: &SectorRecord) -> Sector {
    Sector {
        floor: record.floor.get().into(),
        ceiling: record.ceiling.get().into(),
        floor_flat: LumpName::from_bytes(&record.floor_flat),
        ceiling_flat: LumpName::from_bytes(&record.ceiling_flat),
        light: record.light.get(),
        special: record.special.get(),
        tag: record.tag.get(),
        lines: Vec::new(),
        bounds: Bounds { left: Fixed::MAX, right: Fixed::MIN, bottom: Fixed::MAX, top: Fixed::MIN },
    }
}

fn find<I: Id, T>(list: &IdVec<I, T>, index: U16, kind: &str) -> Result<I, Problem> {
    list.id(index.get().into()).ok_or_else(|| format!("{kind} {index}"))
}

fn vertex(vertices: &[PointRecord], index: U16) -> Result<Point, Problem> {
    vertices
        .get(usize::from(index.get()))
        .map(|&record| record.into())
        .ok_or_else(|| format!("vertex {index}"))
}

struct MapLumps<'a>(Vec<Lump<'a>>);

impl<'a> MapLumps<'a> {
    fn find(&self, name: &str) -> Option<&'a [u8]> {
        self.0.iter().find(|lump| lump.name == name.into()).map(|lump| lump.data)
    }

    /// A missing lump reads as an empty one.
    fn data(&self, name: &str) -> &'a [u8] {
        self.find(name).unwrap_or_default()
    }

    fn check_format(&self) -> Result<(), Problem> {
        let format = if self.find("TEXTMAP").is_some() {
            "is in UDMF format"
        } else if self.find("BEHAVIOR").is_some() {
            "is in Hexen format"
        } else if [b"XNOD", b"ZNOD", b"xNd4"].iter().any(|&magic| self.data("NODES").starts_with(magic)) {
            "has extended nodes"
        } else {
            return Ok(());
        };
        Err(format!("{format}, which is not supported"))
    }

    /// Bytes after the last whole record are ignored, as in the original.
    fn records<R: FromBytes + Immutable>(&self, name: &str) -> Result<&'a [R], Problem> {
        let data = self.data(name);
        let count = data.len() / size_of::<R>();
        match <[R]>::ref_from_prefix_with_elems(data, count) {
            Ok((records, _)) if count <= MAX_RECORDS => Ok(records),
            _ => Err(format!("has {count} {name}; the limit is {MAX_RECORDS}")),
        }
    }

    /// `read` fails with the name of whatever the record refers to in vain.
    fn each<R: FromBytes + Immutable + 'a, I, T>(
        &self,
        name: &str,
        kind: &str,
        read: impl Fn(&R) -> Result<T, Problem>,
    ) -> Result<IdVec<I, T>, Problem> {
        let read = |(index, record)| {
            read(record)
                .map_err(|missing| format!("is broken: {kind} {index} needs {missing}, which does not exist"))
        };
        self.records(name)?.iter().enumerate().map(read).collect()
    }
}
