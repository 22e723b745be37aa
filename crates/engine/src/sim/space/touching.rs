//! Which sectors each object touches. Boom keeps these lists, and their order decides much.

use std::collections::BTreeMap;

use crate::info::Flags;
use crate::map::{IdVec, LineId, Map, SectorId};
use crate::math::Bounds;
use crate::sim::{Compatibility, ObjectId, Simulation, World};

/// Each pair of an object and a sector that it touches, listed for both. Pairs are numbered as they are made.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Touching {
    pub sectors: Vec<Vec<(u64, SectorId)>>,
    pub objects: IdVec<SectorId, BTreeMap<u64, ObjectId>>,
    pub pairs_made: u64,
}

impl Touching {
    pub(in crate::sim) fn new(map: &Map) -> Self {
        Self { sectors: Vec::new(), objects: map.sectors.map(|_| BTreeMap::new()), pairs_made: 0 }
    }

    /// The sectors that an object touches, newest first.
    pub(in crate::sim) fn sectors_of(&self, id: ObjectId) -> impl Iterator<Item = SectorId> {
        self.sectors.get(id.index()).into_iter().flatten().rev().map(|&(_, sector)| sector)
    }

    /// The objects that touch a sector, oldest first.
    pub(in crate::sim) fn objects_in(&self, sector: SectorId) -> impl Iterator<Item = ObjectId> {
        self.objects[sector].values().copied()
    }

    pub(in crate::sim) fn is_valid_for(&self, world: &World) -> bool {
        let has_lists = world.game.options.rules.level >= Compatibility::Boom;
        self.objects.len() == if has_lists { world.sectors.len() } else { 0 }
            && self.sectors.iter().flatten().all(|(_, sector)| sector.index() < self.objects.len())
            && self
                .objects
                .iter()
                .flat_map(BTreeMap::values)
                .all(|id| id.index() < world.objects.slots().len())
    }

    /// Replaces an object's pairs. Those that it has already keep their places.
    fn set(&mut self, id: ObjectId, touched: &[SectorId]) {
        if self.sectors.len() <= id.index() {
            self.sectors.resize(id.index() + 1, Vec::new());
        }
        let own = &mut self.sectors[id.index()];
        for (pair, left) in own.extract_if(.., |(_, sector)| !touched.contains(sector)) {
            self.objects[left].remove(&pair);
        }
        for &sector in touched {
            if own.iter().all(|&(_, other)| other != sector) {
                self.pairs_made = self.pairs_made.wrapping_add(1);
                own.push((self.pairs_made, sector));
                self.objects[sector].insert(self.pairs_made, id);
            }
        }
    }
}

impl Simulation<'_> {
    /// Brings an object's lists up to date with its position.
    #[doc(alias = "P_CreateSecNodeList")]
    pub(in crate::sim) fn touch_sectors(&mut self, id: ObjectId) {
        let position = self[id].position;
        let subsector = self.world.scratch.sector_cache.subsector_at(self.map, position);
        let sector = self.map.subsectors[subsector].sector;
        self[id].subsector = subsector;
        self[id].sector = sector;
        if self[id].has(Flags::INVISIBLE) || self[id].is_removed {
            return self.leave_sectors(id);
        }
        self.disturb_probe(id);
        let lines = self.lines_across(self[id].bounds());
        if lines.is_empty() {
            return self.world.touching.set(id, &[sector]);
        }
        let sides = lines.iter().map(|&line| &self.map.lines[line]);
        let sides = sides.flat_map(|line| [Some(line.front_sector), line.back_sector]).flatten();
        let touched: Vec<SectorId> = sides.chain([sector]).collect();
        self.world.touching.set(id, &touched);
    }

    pub(in crate::sim) fn leave_sectors(&mut self, id: ObjectId) {
        self.world.touching.set(id, &[]);
    }

    /// The lines that pass through a box, in the order that collisions find them.
    pub(in crate::sim) fn lines_across(&self, bounds: Bounds) -> Vec<LineId> {
        let mut found = Vec::new();
        for cell in self.map.blockmap.cells_by_column(bounds) {
            for &id in self.map.blockmap.lines_in(cell) {
                if self.map.lines[id].crosses(&bounds) && !found.contains(&id) {
                    found.push(id);
                }
            }
        }
        found
    }
}
