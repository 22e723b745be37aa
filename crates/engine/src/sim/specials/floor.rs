//! Floors that move once: singly, as stairs, or as a pillar and its ring.

use super::lines::Pace;
use super::mover::{MoverKind, MoverStatus};
use super::plane::{Force, Outcome, Plane, Travel};
use crate::info::Sound;
use crate::map::SectorId;
use crate::math::Fixed;
use crate::sim::Simulation;
use crate::wad::LumpName;

const GAP: Fixed = Fixed::from_int(8);

/// Where a floor moves to. The heights are those of neighbouring floors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FloorGoal {
    DownToHighest,
    DownToAboveHighest,
    DownToLowest,
    /// Down to the lowest neighbour, whose flat and special it takes on arriving.
    DownToLowestAndMatch,
    UpToCeiling,
    UpAndCrush,
    UpToNext,
    UpBy(i32),
    /// Up by 24, with the flat and the special of the sector before the line.
    UpAndMatch,
    /// Up by the height of the shortest lower texture around it.
    UpByTexture,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Floor {
    pub travel: Travel,
    /// The flat and the special that it takes on arriving.
    pub becomes: Option<(LumpName, u16)>,
}

impl Simulation<'_> {
    #[doc(alias = "EV_DoFloor")]
    pub(super) fn start_floor(
        &mut self,
        sector: SectorId,
        goal: FloorGoal,
        pace: Pace,
        model: Option<SectorId>,
    ) {
        use FloorGoal::*;
        let floor = self[sector].floor;
        let speed = Fixed::from_int(if pace == Pace::Fast { 4 } else { 1 });
        let highest = self.highest_floor_near(sector);
        let ceiling = self.lowest_ceiling_near(sector).min(self[sector].ceiling);
        let travel = match goal {
            DownToAboveHighest if highest != floor => Travel::down(highest + GAP, speed),
            DownToHighest | DownToAboveHighest => Travel::down(highest, speed),
            DownToLowest | DownToLowestAndMatch => Travel::down(self.lowest_floor_near(sector), speed),
            UpToCeiling => Travel::up(ceiling, speed),
            UpAndCrush => Travel { force: Force::Crushes, ..Travel::up(ceiling - GAP, speed) },
            UpToNext => Travel::up(self.next_floor_above(sector), speed),
            UpBy(units) => Travel::up(floor + Fixed::from_int(units), speed),
            UpAndMatch => Travel::up(floor + Fixed::from_int(24), speed),
            UpByTexture => Travel::up(floor + self.shortest_lower_texture(sector), speed),
        };
        if let (UpAndMatch, Some(model)) = (goal, model) {
            self[sector].floor_flat = self[model].floor_flat;
            self[sector].special = self[model].special;
        }
        let matched =
            if goal == DownToLowestAndMatch { self.neighbour_at(sector, travel.goal) } else { None };
        let becomes = matched.map(|other| (self[other].floor_flat, self[other].special));
        self.start_mover(sector, MoverKind::Floor(Floor { travel, becomes }));
    }

    /// The first neighbour whose floor has this height.
    ///
    /// The original's search ends early after a neighbour that has few lines: it mixes up their counts.
    fn neighbour_at(&self, sector: SectorId, height: Fixed) -> Option<SectorId> {
        let mut limit = usize::MAX;
        for (index, &line) in self.map.sectors[sector].lines.iter().enumerate() {
            match self.map.lines[line].across_from(sector) {
                _ if index >= limit => break,
                Some(other) if self[other].floor == height => return Some(other),
                Some(other) => limit = self.map.sectors[other].lines.len(),
                None => {}
            }
        }
        None
    }

    /// The height of the shortest lower texture around a sector.
    ///
    /// A side without one counts as having the WAD's first texture.
    fn shortest_lower_texture(&self, sector: SectorId) -> Fixed {
        let lines = self.map.sectors[sector].lines.iter().map(|&line| &self.map.lines[line]);
        let sides =
            lines.filter(|line| line.is_two_sided()).flat_map(|line| [Some(line.front), line.back]).flatten();
        let textures = sides.filter_map(|side| {
            let [.., lower] = self.world.textures[side];
            lower.and_then(|name| self.textures.get(name)).or(self.textures.all().first())
        });
        textures.map(|texture| Fixed::from_int(texture.height.into())).fold(Fixed::MAX, Fixed::min)
    }

    /// Starts the stairs of each tagged sector.
    ///
    /// The search for the next tagged sector goes on from the last step built, wherever that is.
    #[doc(alias = "EV_BuildStairs")]
    pub(super) fn build_stairs(&mut self, tag: u16, pace: Pace) -> bool {
        let (rise, speed) = if pace == Pace::Fast { (16, Fixed::from_int(4)) } else { (8, Fixed::ONE / 4) };
        let mut last = None;
        while let Some(first) =
            self.map.sectors_tagged(tag).find(|&id| Some(id) > last && self[id].mover.is_none())
        {
            let mut next = Some((first, self[first].floor + Fixed::from_int(rise)));
            while let Some((step, height)) = next {
                let travel = Travel { force: Force::HurtsAndYields, ..Travel::up(height, speed) };
                self.start_mover(step, MoverKind::Floor(Floor { travel, becomes: None }));
                last = Some(step);
                next = self.next_step(step, height, rise);
            }
        }
        last.is_some()
    }

    /// The step after this one, and its height.
    ///
    /// A step that is already moving is passed over, but still adds to the height.
    fn next_step(&self, step: SectorId, height: Fixed, rise: i32) -> Option<(SectorId, Fixed)> {
        let lines = self.map.sectors[step].lines.iter().map(|&line| &self.map.lines[line]);
        let behind = lines.filter(|line| line.front_sector == step).filter_map(|line| line.across_from(step));
        let alike = behind.filter(|&other| self[other].floor_flat == self[step].floor_flat);
        let (next, count) = alike.zip(1..).find(|&(other, _)| self[other].mover.is_none())?;
        Some((next, height + Fixed::from_int(rise) * count))
    }

    /// Starts a donut: the pillar sinks and the ring rises, both to the floor around the ring.
    #[doc(alias = "EV_DoDonut")]
    pub(super) fn start_donut(&mut self, pillar: SectorId) {
        let lines_of = |sector| self.map.sectors[sector].lines.iter().map(|&line| &self.map.lines[line]);
        let Some(ring) = lines_of(pillar).next().and_then(|line| line.across_from(pillar)) else { return };
        let Some(outside) = lines_of(ring).map(|line| line.back_sector).find(|&back| back != Some(pillar))
        else {
            return;
        };
        // With nothing behind that line the original reads address 0, where DOS keeps a zero.
        let (height, flat) =
            outside.map_or((Fixed::ZERO, self[ring].floor_flat), |id| (self[id].floor, self[id].floor_flat));
        let speed = Fixed::ONE / 2;
        self.start_mover(
            ring,
            MoverKind::Floor(Floor { travel: Travel::up(height, speed), becomes: Some((flat, 0)) }),
        );
        self.start_mover(
            pillar,
            MoverKind::Floor(Floor { travel: Travel::down(height, speed), becomes: None }),
        );
    }

    #[doc(alias = "T_MoveFloor")]
    pub(super) fn run_floor(&mut self, sector: SectorId, floor: &Floor) -> MoverStatus {
        let outcome = self.move_plane(sector, Plane::Floor, floor.travel);
        self.play_moving_sound(sector);
        if outcome != Outcome::Arrived {
            return MoverStatus::Running;
        }
        if let Some((flat, special)) = floor.becomes {
            self[sector].floor_flat = flat;
            self[sector].special = special;
        }
        self.sound_in(sector, Sound::LIFT_STOP);
        MoverStatus::Finished
    }
}
