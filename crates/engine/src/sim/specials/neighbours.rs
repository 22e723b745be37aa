//! Heights and lights that a special takes from the sectors around its own.

use crate::map::SectorId;
use crate::math::Fixed;
use crate::sim::{SectorState, Simulation};

impl Simulation<'_> {
    pub(super) fn neighbours(&self, sector: SectorId) -> impl Iterator<Item = &SectorState> {
        self.map.neighbours(sector).map(|neighbour| &self[neighbour])
    }

    /// The lowest floor of a sector and its neighbours.
    pub(super) fn lowest_floor_near(&self, sector: SectorId) -> Fixed {
        self.neighbours(sector).map(|other| other.floor).fold(self[sector].floor, Fixed::min)
    }

    /// The highest floor of a sector's neighbours, but never below -500.
    pub(super) fn highest_floor_near(&self, sector: SectorId) -> Fixed {
        self.neighbours(sector).map(|other| other.floor).fold(Fixed::from_int(-500), Fixed::max)
    }

    pub(super) fn next_floor_above(&self, sector: SectorId) -> Fixed {
        let own = self[sector].floor;
        self.neighbours(sector).map(|other| other.floor).filter(|&floor| floor > own).min().unwrap_or(own)
    }

    pub(super) fn lowest_ceiling_near(&self, sector: SectorId) -> Fixed {
        self.neighbours(sector).map(|other| other.ceiling).fold(Fixed::MAX, Fixed::min)
    }

    /// The highest ceiling of a sector's neighbours, but never below 0.
    pub(super) fn highest_ceiling_near(&self, sector: SectorId) -> Fixed {
        self.neighbours(sector).map(|other| other.ceiling).fold(Fixed::ZERO, Fixed::max)
    }

    /// The lowest light level of a sector and its neighbours.
    pub(super) fn darkest_near(&self, sector: SectorId) -> i16 {
        self.neighbours(sector).map(|other| other.light).fold(self[sector].light, i16::min)
    }
}
