//! A sector takes on the flat and the special of another.

use super::general::{Change, Model};
use super::plane::Plane;
use crate::map::SectorId;
use crate::sim::Simulation;
use crate::wad::LumpName;

/// A flat, and the special that goes with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub flat: LumpName,
    pub special: u16,
    pub kept_bits: u16,
    /// Whether only the flat is taken.
    pub leaves_special: bool,
}

impl Simulation<'_> {
    pub(super) fn look_of(&self, model: SectorId, plane: Plane, change: Change) -> Look {
        let model = &self[model];
        let flat = if plane == Plane::Floor { model.floor_flat } else { model.ceiling_flat };
        let (special, kept_bits) =
            if change == Change::FlatAndSpecial { (model.special, model.kept_bits) } else { (0, 0) };
        Look { flat, special, kept_bits, leaves_special: change == Change::Flat }
    }

    pub(super) fn take_look(&mut self, sector: SectorId, plane: Plane, look: Look) {
        let sector = &mut self[sector];
        *if plane == Plane::Floor { &mut sector.floor_flat } else { &mut sector.ceiling_flat } = look.flat;
        if !look.leaves_special {
            sector.special = look.special;
            sector.kept_bits = look.kept_bits;
        }
    }

    #[doc(alias = "EV_DoChange")]
    pub(super) fn match_floor(&mut self, sector: SectorId, model: Model, front: Option<SectorId>) {
        let model = if model == Model::Trigger {
            front
        } else {
            self.neighbour_at(sector, Plane::Floor, self[sector].floor)
        };
        if let Some(model) = model {
            self.take_look(sector, Plane::Floor, self.look_of(model, Plane::Floor, Change::FlatAndSpecial));
        }
    }
}
