//! Floors that move once: singly, or as a pillar and its ring.

use super::general::{Change, Model};
use super::lines::Pace;
use super::look::Look;
use super::mover::{MoverKind, MoverStatus};
use super::neighbours::shifted_within_limits;
use super::plane::{Direction, Force, Outcome, Plane, Travel};
use crate::info::Sound;
use crate::map::SectorId;
use crate::math::Fixed;
use crate::sim::{Compatibility, Features, Simulation};

const GAP: Fixed = Fixed::from_int(8);

/// Where a floor moves to. The heights are those of neighbouring floors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FloorGoal {
    DownToHighest,
    DownToAboveHighest,
    DownToLowest,
    /// Down to the lowest neighbour, whose flat and special it takes on arriving.
    DownToLowestAndMatch,
    DownToNext,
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
    /// What it takes on arriving.
    pub becomes: Option<Look>,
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
            DownToNext => Travel::down(self.next_height(sector, Plane::Floor, Direction::Down), speed),
            UpToNext => Travel::up(self.next_height(sector, Plane::Floor, Direction::Up), speed),
            UpBy(units) => Travel::up(floor + Fixed::from_int(units), speed),
            UpAndMatch => Travel::up(floor + Fixed::from_int(24), speed),
            UpByTexture if self.has_feature(Features::OLD_NEIGHBOURS) => {
                Travel::up(floor + self.shortest_texture(sector, Plane::Floor, true), speed)
            }
            UpByTexture => Travel::up(
                shifted_within_limits(floor, self.shortest_texture(sector, Plane::Floor, false).to_int()),
                speed,
            ),
        };
        if goal == UpAndMatch {
            self.match_floor(sector, Model::Trigger, model);
        }
        let own = (self.level() >= Compatibility::Boom).then_some(sector);
        let matched = if goal == DownToLowestAndMatch {
            self.neighbour_at(sector, Plane::Floor, travel.goal).or(own)
        } else {
            None
        };
        let becomes = matched.map(|other| self.look_of(other, Plane::Floor, Change::FlatAndSpecial));
        self.start_mover(sector, MoverKind::Floor(Floor { travel, becomes }));
    }

    /// Starts a donut: the pillar sinks and the ring rises, both to the floor around the ring. Returns whether the switch
    /// clicks, which in v1.9 it does for any idle pillar.
    #[doc(alias = "EV_DoDonut")]
    pub(super) fn start_donut(&mut self, pillar: SectorId) -> bool {
        let is_busy = |sector| self.mover_of(sector, Plane::Floor).is_some();
        if is_busy(pillar) {
            return false;
        }
        let ring = self.lines_of(pillar).next().and_then(|line| self.neighbour_across(line, pillar));
        let ring = ring.filter(|&ring| self.has_feature(Features::OLD_FLOORS) || !is_busy(ring));
        let is_outside = |back: &Option<SectorId>| {
            *back != Some(pillar) && (back.is_some() || self.has_feature(Features::OLD_NEIGHBOURS))
        };
        let outside = ring.and_then(|ring| self.lines_of(ring).map(|line| line.back_sector).find(is_outside));
        let (Some(ring), Some(outside)) = (ring, outside) else {
            return self.level() == Compatibility::Vanilla;
        };

        // With nothing behind that line the original reads address 0, where DOS keeps a zero.
        let height = outside.map_or(Fixed::ZERO, |outside| self[outside].floor);
        let becomes = Some(self.look_of(outside.unwrap_or(ring), Plane::Floor, Change::FlatAndNoSpecial));
        let speed = Fixed::ONE / 2;
        self.start_mover(ring, MoverKind::Floor(Floor { travel: Travel::up(height, speed), becomes }));
        self.start_mover(
            pillar,
            MoverKind::Floor(Floor { travel: Travel::down(height, speed), becomes: None }),
        );
        true
    }

    #[doc(alias = "T_MoveFloor")]
    pub(super) fn run_floor(&mut self, sector: SectorId, floor: &Floor) -> MoverStatus {
        let outcome = self.move_plane(sector, Plane::Floor, floor.travel);
        self.play_moving_sound(sector);
        if outcome != Outcome::Arrived {
            return MoverStatus::Running;
        }
        if let Some(look) = floor.becomes {
            self.take_look(sector, Plane::Floor, look);
        }
        self.sound_in(sector, Sound::LIFT_STOP);
        MoverStatus::Finished
    }
}
