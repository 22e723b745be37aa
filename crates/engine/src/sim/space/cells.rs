//! The objects in each cell of the blockmap, as linked lists: their order decides what is hit first.

use crate::info::Flags;
use crate::map::{Cell, SectorId};
use crate::math::Point;
use crate::sim::{Compatibility, ObjectId, Simulation};

/// An object's place in the list of its cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Link {
    pub cell: Option<Cell>,
    pub newer: Option<ObjectId>,
    pub older: Option<ObjectId>,
}

impl Simulation<'_> {
    /// Puts an object somewhere without any check, as the newest in the cell under its centre.
    #[doc(alias = "P_SetThingPosition")]
    pub(in crate::sim) fn place(&mut self, id: ObjectId, position: Point, sector: SectorId) {
        self.unlink(id);
        self[id].position = position;
        self[id].sector = sector;
        if self.level() >= Compatibility::Boom {
            self.boom().touch_sectors(id);
        }
        let object = &self.world[id];
        if object.has(Flags::NO_BLOCKMAP) || object.is_removed {
            return;
        }
        let cell = self.map.blockmap.cell_at(position);
        let older = cell.and_then(|cell| self.world.cells[cell.index()].replace(id));
        self[id].link = Link { cell, newer: None, older };
        if let Some(older) = older {
            self[older].link.newer = Some(id);
        }
    }

    /// Takes an object out of its cell's list. It keeps its own link, so that a walk of the list can go on from it.
    #[doc(alias = "P_UnsetThingPosition")]
    pub(in crate::sim) fn unlink(&mut self, id: ObjectId) {
        let Link { cell: Some(cell), newer, older } = self[id].link else { return };
        self[id].link.cell = None;
        if let Some(older) = older {
            self[older].link.newer = newer;
        }
        match newer {
            Some(newer) => self[newer].link.older = older,
            None => self.world.cells[cell.index()] = older,
        }
    }

    /// Whether `visit` says yes to every object in the cells. It stops at the first no.
    ///
    /// If a visit moves its object, the walk goes on from the object's new place in the lists.
    #[doc(alias = "P_BlockThingsIterator")]
    pub(in crate::sim) fn all_objects_in(
        &mut self,
        cells: impl IntoIterator<Item = Cell>,
        mut visit: impl FnMut(&mut Self, ObjectId) -> bool,
    ) -> bool {
        cells.into_iter().all(|cell| {
            let mut next = self.world.cells[cell.index()];
            while let Some(id) = next {
                if !visit(self, id) {
                    return false;
                }
                next = self[id].link.older;
            }
            true
        })
    }
}
