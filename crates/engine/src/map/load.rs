//! Reads a map from its lumps.

use zerocopy::little_endian::U16;

use super::lumps::{MapLumps, Problem, read_each};
use super::records::{LineRecord, PointRecord, SectorRecord, SideRecord, ThingRecord};
use super::{
    Blockmap, Id, IdVec, Line, LineFlags, Map, MapError, MapName, Reject, Sector, SectorId, Side, TagIndex,
    Thing, ThingFlags, builder, nodes,
};
use crate::math::{Bounds, Fixed, Point};
use crate::sim::{BOOM, Compatibility, Features, Ruleset};
use crate::wad::{Archive, Lump, LumpName};

pub(super) const NO_SIDE: u16 = 0xffff;
const FAKE_HEIGHTS: u16 = 242;

impl Map {
    /// Loads a map to be played under these rules.
    pub fn load_for(archive: &Archive, name: MapName, rules: &Ruleset) -> Result<Self, MapError> {
        let mut map = Self::load(archive, name)?;
        for id in map.lines.ids() {
            let flags = &mut map.lines[id].flags;
            let first_unknown = match rules.level {
                Compatibility::Vanilla => LineFlags::PASSES_USE.bits(),
                Compatibility::Boom | Compatibility::Mbf => LineFlags::PASSES_USE.bits() << 1,
                _ if flags.contains(LineFlags::RESERVED) && rules.has(Features::RESERVED_LINE_FLAG) => {
                    LineFlags::PASSES_USE.bits()
                }
                Compatibility::Mbf21 => LineFlags::BLOCKS_PLAYERS.bits() << 1,
            };
            *flags &= LineFlags::from_bits_retain(first_unknown - 1);
        }
        if rules.level >= Compatibility::Boom {
            let missing =
                || map.unusable(format!("needs the rules of {}, which have not been loaded", rules.level));
            (BOOM.get().ok_or_else(missing)?.reread_map)(&mut map, archive, rules.level)?;
        }
        Ok(map)
    }

    /// Loads a map as v1.9 would, but with all the flags that its lines have.
    #[doc(alias = "P_SetupLevel")]
    pub fn load(archive: &Archive, name: MapName) -> Result<Self, MapError> {
        let (Some(marker), Some(following)) = (archive.lump(name), archive.lumps_after(name)) else {
            let files: Vec<&str> = archive.files().iter().map(|file| file.name()).collect();
            return Err(MapError::Missing { files: files.join(", "), map: name });
        };
        if Self::is_left_out(archive, name) {
            return Err(MapError::LeftOut { file: marker.file.into(), map: name });
        }
        Self::from_lumps(marker.file, name, following)
    }

    /// Whether a pack of only some maps has this one's marker alone.
    pub fn is_left_out(archive: &Archive, name: MapName) -> bool {
        archive.locate(name.into()).is_some_and(|marker| {
            let has_lumps =
                archive.following(marker).next().is_some_and(|(next, _)| super::is_map_lump(next));
            archive.files()[marker.file].is_packed() && !has_lumps
        })
    }

    /// Reads the lumps that follow a map's marker. Nodes and a blockmap are built if they are left out.
    pub fn from_lumps<'a>(
        file: &str,
        name: MapName,
        lumps: impl IntoIterator<Item = Lump<'a>>,
    ) -> Result<Self, MapError> {
        let mut map = Self { name, file: file.into(), ..Self::default() };
        map.read(&MapLumps::new(lumps)).map_err(|problem| map.unusable(problem))?;
        Ok(map)
    }

    /// Builds all else for a map that was put together from lines, sides, sectors and things.
    pub fn complete(&mut self) -> Result<(), MapError> {
        self.group_lines();
        builder::build(self).and_then(|tree| tree.link(self)).map_err(|problem| self.unusable(problem))?;
        self.blockmap = Blockmap::build(&self.lines).map_err(|problem| self.unusable(problem))?;
        self.reject = Reject::new(&[], self.sectors.len(), None);
        Ok(())
    }

    /// An error that reads "FILE: MAP `problem`".
    pub fn unusable(&self, problem: impl Into<String>) -> MapError {
        MapError::Unusable { file: self.file.clone(), map: self.name, problem: problem.into() }
    }

    fn read(&mut self, lumps: &MapLumps) -> Result<(), Problem> {
        if let Some(format) = lumps.foreign_format() {
            return Err(format!("is in {format} format, which is not supported"));
        }
        let vertices = lumps.records::<PointRecord>("VERTEXES")?;
        self.things = lumps.records("THINGS")?.iter().map(read_thing).collect();
        self.sectors = lumps.records("SECTORS")?.iter().map(read_sector).collect();
        let sides = lumps.records::<SideRecord>("SIDEDEFS")?;
        self.sides = sides.iter().map(|record| self.read_side(record)).collect();
        self.lines =
            read_each(lumps.records("LINEDEFS")?, "line", |record| self.read_line(record, vertices, sides))?;
        self.group_lines();

        let stored = nodes::read(lumps, vertices)?.filter(|tree| !tree.is_stale(&self.lines));
        let is_classic = stored.as_ref().is_some_and(|tree| tree.is_classic);
        stored.map_or_else(|| builder::build(self), Ok)?.link(self)?;

        self.blockmap = Blockmap::read(&lumps.words("BLOCKMAP"), self.lines.len(), false)
            .map_or_else(|| Blockmap::build(&self.lines), Ok)?;

        let sector_lines = self.sectors.iter().map(|sector| sector.lines.len()).sum();
        self.reject =
            Reject::new(lumps.data("REJECT"), self.sectors.len(), is_classic.then_some(sector_lines));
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

    #[doc(alias = "P_GroupLines")]
    fn group_lines(&mut self) {
        self.sector_tags = TagIndex::new(self.sectors.iter().map(|sector| sector.tag));
        self.line_tags = TagIndex::new(self.lines.iter().map(|line| line.tag));
        for (id, line) in self.lines.entries().filter(|(_, line)| line.special == FAKE_HEIGHTS) {
            for sector in self.sector_tags.find(line.tag) {
                self.sectors[SectorId(sector)].fake_heights = Some(id);
            }
        }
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

/// Widens a range to hold a value.
///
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
        fake_heights: None,
        lines: Vec::new(),
        bounds: Sector::NO_BOUNDS,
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
