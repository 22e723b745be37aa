//! Ceilings that move, and crushers.

use super::look::Look;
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
    DownToLowestCeiling,
    DownToHighestFloor,
    /// A generalised ceiling, which moves once.
    General {
        crushes: bool,
    },
    GeneralCrusher {
        speed: Fixed,
        is_silent: bool,
    },
}

impl CeilingKind {
    /// Whether it goes up and down until it is stopped.
    pub fn is_crusher(self) -> bool {
        matches!(self, Self::Crusher | Self::FastCrusher | Self::SilentCrusher | Self::GeneralCrusher { .. })
    }

    fn speed(self) -> Fixed {
        match self {
            Self::FastCrusher => Fixed::from_int(2),
            Self::GeneralCrusher { speed, .. } => speed,
            _ => Fixed::ONE,
        }
    }

    /// Whether it slows down for whatever is under it.
    fn slows_down(self) -> bool {
        match self {
            Self::GeneralCrusher { speed, .. } => speed < Fixed::from_int(3),
            kind => matches!(kind, Self::Crusher | Self::SilentCrusher | Self::DownToAboveFloor),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ceiling {
    pub kind: CeilingKind,
    pub bottom: Fixed,
    pub top: Fixed,
    pub speed: Fixed,
    pub direction: Direction,
    /// What it takes on arriving.
    pub becomes: Option<Look>,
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
            speed: kind.speed(),
            direction: Direction::Down,
            becomes: None,
        };
        let ceiling = match kind {
            CeilingKind::DownToFloor => Ceiling { bottom: floor, ..usual },
            CeilingKind::UpToHighest => {
                Ceiling { top: self.highest_ceiling_near(sector), direction: Direction::Up, ..usual }
            }
            CeilingKind::DownToLowestCeiling => Ceiling { bottom: self.lowest_ceiling_near(sector), ..usual },
            CeilingKind::DownToHighestFloor => Ceiling { bottom: self.highest_floor_near(sector), ..usual },
            _ => usual,
        };
        self.start_mover(sector, MoverKind::Ceiling(ceiling));
    }

    #[doc(alias = "T_MoveCeiling")]
    pub(super) fn run_ceiling(&mut self, sector: SectorId, ceiling: &mut Ceiling) -> MoverStatus {
        let Ceiling { kind, bottom, top, speed, direction, becomes } = *ceiling;
        let crushes = kind.is_crusher() || kind == CeilingKind::General { crushes: true };
        let travel = match direction {
            Direction::Up => Travel::up(top, speed),
            Direction::Down if crushes => Travel { force: Force::Crushes, ..Travel::down(bottom, speed) },
            Direction::Down => Travel::down(bottom, speed),
        };
        let outcome = self.move_plane(sector, Plane::Ceiling, travel);
        match kind {
            CeilingKind::SilentCrusher if outcome == Outcome::Arrived => {
                self.sound_in(sector, Sound::LIFT_STOP)
            }
            CeilingKind::SilentCrusher | CeilingKind::GeneralCrusher { is_silent: true, .. } => {}
            _ => self.play_moving_sound(sector),
        }

        match (outcome, direction) {
            (Outcome::Arrived, _) if !kind.is_crusher() => {
                if let Some(look) = becomes {
                    self.take_look(sector, Plane::Ceiling, look);
                }
                return MoverStatus::Finished;
            }
            (Outcome::Arrived, Direction::Up) => ceiling.direction = Direction::Down,
            (Outcome::Arrived, Direction::Down) => {
                ceiling.direction = Direction::Up;
                if kind.slows_down() {
                    ceiling.speed = kind.speed();
                }
            }
            (Outcome::Blocked, _) if kind.slows_down() => ceiling.speed = Fixed::ONE / 8,
            _ => {}
        }
        MoverStatus::Running
    }
}
