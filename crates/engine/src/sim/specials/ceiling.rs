//! Ceilings that move, and crushers.

use super::mover::{MoverKind, MoverStatus};
use super::plane::{Direction, Force, Outcome, Plane, Travel};
use crate::info::Sound;
use crate::map::SectorId;
use crate::math::Fixed;
use crate::sim::Simulation;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CeilingKind {
    DownToFloor,
    /// A ceiling that was meant to crush, and slows down as if it did.
    DownToAboveFloor,
    UpToHighest,
    Crusher,
    FastCrusher,
    SilentCrusher,
}

impl CeilingKind {
    pub fn crushes(self) -> bool {
        matches!(self, Self::Crusher | Self::FastCrusher | Self::SilentCrusher)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ceiling {
    pub kind: CeilingKind,
    pub bottom: Fixed,
    pub top: Fixed,
    pub speed: Fixed,
    pub direction: Direction,
}

impl Simulation<'_> {
    #[doc(alias = "EV_DoCeiling")]
    pub(super) fn start_ceiling(&mut self, sector: SectorId, kind: CeilingKind) {
        let floor = self[sector].floor;
        let top = self[sector].ceiling;
        let usual = Ceiling {
            kind,
            bottom: floor + Fixed::from_int(8),
            top,
            speed: Fixed::ONE,
            direction: Direction::Down,
        };
        let ceiling = match kind {
            CeilingKind::DownToFloor => Ceiling { bottom: floor, ..usual },
            CeilingKind::UpToHighest => {
                Ceiling { top: self.highest_ceiling_near(sector), direction: Direction::Up, ..usual }
            }
            CeilingKind::FastCrusher => Ceiling { speed: Fixed::from_int(2), ..usual },
            _ => usual,
        };
        self.start_mover(sector, MoverKind::Ceiling(ceiling));
    }

    #[doc(alias = "T_MoveCeiling")]
    pub(super) fn run_ceiling(&mut self, sector: SectorId, ceiling: &mut Ceiling) -> MoverStatus {
        use CeilingKind::*;
        let Ceiling { kind, bottom, top, speed, direction } = *ceiling;
        let travel = match direction {
            Direction::Up => Travel::up(top, speed),
            Direction::Down if kind.crushes() => {
                Travel { force: Force::Crushes, ..Travel::down(bottom, speed) }
            }
            Direction::Down => Travel::down(bottom, speed),
        };
        let outcome = self.move_plane(sector, Plane::Ceiling, travel);
        if kind != SilentCrusher {
            self.play_moving_sound(sector);
        } else if outcome == Outcome::Arrived {
            self.sound_in(sector, Sound::LIFT_STOP);
        }
        match (outcome, direction, kind) {
            (Outcome::Arrived, _, DownToFloor | DownToAboveFloor | UpToHighest) => {
                return MoverStatus::Finished;
            }
            (Outcome::Arrived, Direction::Up, _) => ceiling.direction = Direction::Down,
            (Outcome::Arrived, _, FastCrusher) => ceiling.direction = Direction::Up,
            (Outcome::Arrived, ..) => {
                ceiling.direction = Direction::Up;
                ceiling.speed = Fixed::ONE;
            }
            (Outcome::Blocked, _, Crusher | SilentCrusher | DownToAboveFloor) => {
                ceiling.speed = Fixed::ONE / 8
            }
            _ => {}
        }
        MoverStatus::Running
    }
}
