//! Which sectors each object touches. Boom keeps these lists, and their order decides much.

use crate::info::Flags;
use crate::map::{IdVec, LineId, Map, SectorId};
use crate::math::Bounds;
use crate::sim::{Compatibility, ObjectId, Simulation, World};

/// Each pair of an object and a sector that it touches, listed for both. The newest pair of a list is its last.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Touching {
    pub sectors: Vec<Vec<SectorId>>,
    pub objects: IdVec<SectorId, Vec<ObjectId>>,
}

impl Touching {
    pub(in crate::sim) fn new(map: &Map) -> Self {
        Self { sectors: Vec::new(), objects: map.sectors.map(|_| Vec::new()) }
    }

    /// The sectors that an object touches, newest first.
    pub(in crate::sim) fn sectors_of(&self, id: ObjectId) -> impl Iterator<Item = SectorId> {
        self.sectors.get(id.index()).into_iter().flatten().rev().copied()
    }

    pub(in crate::sim) fn forget(&mut self, id: ObjectId) {
        if id.index() < self.sectors.len() {
            self.set(id, &[]);
        }
    }

    pub(in crate::sim) fn is_valid_for(&self, world: &World) -> bool {
        let has_lists = world.game.options.rules.level >= Compatibility::Boom;
        self.objects.len() == if has_lists { world.sectors.len() } else { 0 }
            && self.sectors.iter().flatten().all(|sector| sector.index() < self.objects.len())
            && self.objects.iter().flatten().all(|id| id.index() < world.objects.slots().len())
    }

    /// Replaces an object's pairs. Those that it has already keep their places.
    fn set(&mut self, id: ObjectId, touched: &[SectorId]) {
        if self.sectors.len() <= id.index() {
            self.sectors.resize(id.index() + 1, Vec::new());
        }
        let own = &mut self.sectors[id.index()];
        for left in own.extract_if(.., |sector| !touched.contains(sector)) {
            if let Some(place) = self.objects[left].iter().rposition(|&other| other == id) {
                self.objects[left].remove(place);
            }
        }
        for &sector in touched {
            if !own.contains(&sector) {
                own.push(sector);
                self.objects[sector].push(id);
            }
        }
    }
}

impl Simulation<'_> {
    /// Brings an object's lists up to date with its position.
    #[doc(alias = "P_CreateSecNodeList")]
    pub(in crate::sim) fn touch_sectors(&mut self, id: ObjectId) {
        self.note_touching_change();
        let position = self[id].position;
        let subsector = self.world.scratch.sector_cache.subsector_at(self.map, position);
        let sector = self.map.subsectors[subsector].sector;
        self[id].subsector = subsector;
        self[id].sector = sector;
        if self[id].has(Flags::INVISIBLE) || self[id].is_removed {
            return self.world.touching.forget(id);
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

    pub(in crate::sim) fn note_touching_change(&mut self) {
        self.world.scratch.touching_changes = self.world.scratch.touching_changes.wrapping_add(1);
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
