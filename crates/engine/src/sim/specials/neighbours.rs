//! Heights and lights that a special takes from the sectors around its own.

use super::plane::{Direction, Plane};
use crate::map::{Line, SectorId};
use crate::math::Fixed;
use crate::sim::{Compatibility, Features, SectorState, Simulation};

/// How far from 0 Boom lets a search or a texture take a plane.
const HEIGHT_LIMIT: i32 = 32_000;

/// A height in whole units, moved by so many more.
pub fn shifted_within_limits(height: Fixed, units: i32) -> Fixed {
    Fixed::from_int((height.to_int() + units).clamp(-HEIGHT_LIMIT, HEIGHT_LIMIT))
}

impl<'a> Simulation<'a> {
    pub(super) fn lines_of(&self, sector: SectorId) -> impl Iterator<Item = &'a Line> + use<'a> {
        let map = self.map;
        map.sectors[sector].lines.iter().map(|&line| &map.lines[line])
    }

    /// The sector on the other side of a line, which may be the same one. Boom goes by the sides, and v1.9 by the flag.
    fn sector_beyond(&self, line: &Line, sector: SectorId) -> Option<SectorId> {
        let back = line
            .back_sector
            .filter(|_| line.is_two_sided() || !self.has_feature(Features::OLD_NEIGHBOURS))?;
        Some(if line.front_sector == sector { back } else { line.front_sector })
    }

    #[doc(alias = "getNextSector")]
    pub(super) fn neighbour_across(&self, line: &Line, sector: SectorId) -> Option<SectorId> {
        self.sector_beyond(line, sector)
            .filter(|&other| other != sector || self.has_feature(Features::OLD_NEIGHBOURS))
    }

    pub(super) fn neighbours(&self, sector: SectorId) -> impl Iterator<Item = &SectorState> {
        self.lines_of(sector)
            .filter_map(move |line| self.neighbour_across(line, sector))
            .map(|other| &self[other])
    }

    /// Where a search starts, which is its result if there is no neighbour.
    fn search_start(&self, original: Fixed, sign: i32) -> Fixed {
        if self.has_feature(Features::OLD_NEIGHBOURS) {
            original
        } else {
            Fixed::from_int(sign * HEIGHT_LIMIT)
        }
    }

    /// The lowest floor of a sector and its neighbours.
    pub(super) fn lowest_floor_near(&self, sector: SectorId) -> Fixed {
        self.neighbours(sector).map(|other| other.floor).fold(self[sector].floor, Fixed::min)
    }

    /// The highest floor of a sector's neighbours, but in v1.9 never below -500.
    pub(super) fn highest_floor_near(&self, sector: SectorId) -> Fixed {
        self.neighbours(sector)
            .map(|other| other.floor)
            .fold(self.search_start(Fixed::from_int(-500), -1), Fixed::max)
    }

    /// The nearest height of a neighbour's plane in one direction, or else the sector's own.
    pub(super) fn next_height(&self, sector: SectorId, plane: Plane, direction: Direction) -> Fixed {
        let own = self[sector].height(plane);
        let heights = self.neighbours(sector).map(|other| other.height(plane));
        match direction {
            Direction::Up => heights.filter(|&height| height > own).min().unwrap_or(own),
            Direction::Down => heights.filter(|&height| height < own).max().unwrap_or(own),
        }
    }

    pub(super) fn lowest_ceiling_near(&self, sector: SectorId) -> Fixed {
        self.neighbours(sector).map(|other| other.ceiling).fold(self.search_start(Fixed::MAX, 1), Fixed::min)
    }

    /// The highest ceiling of a sector's neighbours, but in v1.9 never below 0.
    pub(super) fn highest_ceiling_near(&self, sector: SectorId) -> Fixed {
        self.neighbours(sector)
            .map(|other| other.ceiling)
            .fold(self.search_start(Fixed::ZERO, -1), Fixed::max)
    }

    /// The lowest light level of a sector and its neighbours.
    pub(super) fn darkest_near(&self, sector: SectorId) -> i16 {
        self.neighbours(sector).map(|other| other.light).fold(self[sector].light, i16::min)
    }

    pub(super) fn brightest_near(&self, sector: SectorId) -> i16 {
        self.neighbours(sector).map(|other| other.light).fold(0, i16::max)
    }

    /// The first neighbour whose plane has this height.
    ///
    /// The original's search ends early after a neighbour that has few lines: it mixes up their counts.
    pub(super) fn neighbour_at(&self, sector: SectorId, plane: Plane, height: Fixed) -> Option<SectorId> {
        let mut limit = usize::MAX;
        for (index, line) in self.lines_of(sector).enumerate() {
            match self.sector_beyond(line, sector) {
                _ if index >= limit && self.level() == Compatibility::Vanilla => break,
                Some(other) if self[other].height(plane) == height => return Some(other),
                Some(other) => limit = self.map.sectors[other].lines.len(),
                None => {}
            }
        }
        None
    }

    /// The height of the shortest lower or upper texture around a sector.
    ///
    /// The WAD's first texture stands for none, and is passed over unless it `counts_none`.
    pub(super) fn shortest_texture(&self, sector: SectorId, plane: Plane, counts_none: bool) -> Fixed {
        let lines = self.lines_of(sector).filter(|line| self.sector_beyond(line, sector).is_some());
        let none = self.textures.all().first();
        let textures = lines.flat_map(|line| [Some(line.front), line.back]).flatten().filter_map(|side| {
            let [upper, _, lower] = self.world.textures[side];
            let texture = if plane == Plane::Floor { lower } else { upper }
                .and_then(|name| self.textures.get(name))
                .or(none);
            texture.filter(|texture| counts_none || none.is_none_or(|none| none.name != texture.name))
        });
        textures
            .map(|texture| Fixed::from_int(texture.height.into()))
            .fold(self.search_start(Fixed::MAX, 1), Fixed::min)
    }
}
