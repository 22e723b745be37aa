//! Boom's elevators, whose floor and ceiling move together.

use super::mover::{MoverKind, MoverStatus};
use super::plane::{Direction, Outcome, Plane, Travel};
use crate::info::Sound;
use crate::map::SectorId;
use crate::math::Fixed;
use crate::sim::Simulation;

const SPEED: Fixed = Fixed::from_int(4);

/// The floor that an elevator goes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ElevatorGoal {
    Up,
    Down,
    /// That of the sector in front of the line.
    Trigger,
}

/// An elevator on its way, with the heights at which it stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Elevator {
    pub direction: Direction,
    pub floor: Fixed,
    pub ceiling: Fixed,
}

impl Simulation<'_> {
    /// Starts an elevator, and returns whether the sector was idle.
    #[doc(alias = "EV_DoElevator")]
    pub(super) fn start_elevator(
        &mut self,
        sector: SectorId,
        goal: ElevatorGoal,
        front: Option<SectorId>,
    ) -> bool {
        if self.mover_of(sector, Plane::Floor).or(self.mover_of(sector, Plane::Ceiling)).is_some() {
            return false;
        }
        let now = self[sector].floor;
        let called_to = self[front.unwrap_or(sector)].floor;
        let goes_up = goal == ElevatorGoal::Up || (goal == ElevatorGoal::Trigger && called_to > now);
        let direction = if goes_up { Direction::Up } else { Direction::Down };
        let floor = if goal == ElevatorGoal::Trigger {
            called_to
        } else {
            self.next_height(sector, Plane::Floor, direction)
        };
        self.start_mover(
            sector,
            MoverKind::Elevator(Elevator { direction, floor, ceiling: floor + self[sector].ceiling - now }),
        );
        true
    }

    /// Moves an elevator by one tic. The plane that could be blocked goes first.
    #[doc(alias = "T_MoveElevator")]
    pub(in crate::sim) fn run_elevator(&mut self, sector: SectorId, elevator: &Elevator) -> MoverStatus {
        let Elevator { direction, floor, ceiling } = *elevator;
        let first = if direction == Direction::Up { Plane::Floor } else { Plane::Ceiling };
        let travel = |plane| Travel {
            direction,
            ..Travel::up(if plane == Plane::Floor { floor } else { ceiling }, SPEED)
        };
        let outcome = self.move_plane(sector, first, travel(first));
        if outcome != Outcome::Blocked {
            self.move_plane(sector, first.opposite(), travel(first.opposite()));
        }
        self.play_moving_sound(sector);
        if outcome != Outcome::Arrived {
            return MoverStatus::Running;
        }
        self.sound_in(sector, Sound::LIFT_STOP);
        MoverStatus::Finished
    }
}
