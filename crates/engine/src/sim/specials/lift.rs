//! Lifts, which the original calls platforms.

use super::general::LiftGoal;
use super::lines::Pace;
use super::mover::{MoverKind, MoverStatus};
use super::plane::{Direction, Force, Outcome, Plane, Travel};
use crate::info::{Sound, TICS_PER_SECOND};
use crate::map::SectorId;
use crate::math::Fixed;
use crate::sim::chance::Cause;
use crate::sim::{Features, Simulation};

/// How a lift moves. The two kinds that only raise take the flat of the sector before the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LiftKind {
    DownAndBack(Pace),
    Perpetual,
    RaiseBy(i32),
    RaiseToNext,
    /// Jumps to the ceiling or back each time that it is set off.
    Toggle,
}

#[doc(alias = "plat_t")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lift {
    pub kind: LiftKind,
    pub low: Fixed,
    pub high: Fixed,
    pub speed: Fixed,
    /// The way that it moves, or `None` while it waits.
    pub direction: Option<Direction>,
    /// How long it waits at each end. Without a positive number, that is for ever.
    pub wait: i32,
    pub tics_left: i32,
}

impl Simulation<'_> {
    #[doc(alias = "EV_DoPlat")]
    pub(super) fn start_lift(&mut self, sector: SectorId, kind: LiftKind, model: Option<SectorId>) {
        let floor = self[sector].floor;
        let low = self.lowest_floor_near(sector);
        let direction = Some(Direction::Down);
        let wait = 3 * TICS_PER_SECOND;
        let lift = Lift { kind, low, high: floor, speed: Fixed::ONE, direction, wait, tics_left: 0 };
        let raise = |high| Lift {
            low: floor,
            high,
            speed: Fixed::ONE / 2,
            direction: Some(Direction::Up),
            wait: 0,
            ..lift
        };
        let lift = match kind {
            LiftKind::DownAndBack(Pace::Normal) => Lift { speed: Fixed::from_int(4), ..lift },
            LiftKind::DownAndBack(Pace::Fast) => Lift { speed: Fixed::from_int(8), ..lift },
            LiftKind::Perpetual => Lift {
                high: self.highest_floor_near(sector).max(floor),
                direction: Some(self.random_direction(Cause::LiftDirection)),
                ..lift
            },
            LiftKind::RaiseBy(units) => raise(floor + Fixed::from_int(units)),
            LiftKind::RaiseToNext => {
                self[sector].special = 0;
                self[sector].kept_bits = 0;
                raise(self.next_height(sector, Plane::Floor, Direction::Up))
            }
            // Going "down" to a goal above it takes it there at once.
            LiftKind::Toggle => Lift { low: self[sector].ceiling, ..lift },
        };
        if let Some(model) = model
            && lift.only_raises()
        {
            self[sector].floor_flat = self[model].floor_flat;
        }
        if kind != LiftKind::Toggle {
            self.sound_in(sector, if lift.only_raises() { Sound::STONE_MOVE } else { Sound::LIFT_START });
        }
        self.start_mover(sector, MoverKind::Lift(lift));
    }

    #[doc(alias = "EV_DoGenLift")]
    pub(super) fn start_general_lift(
        &mut self,
        sector: SectorId,
        tag: u16,
        goal: LiftGoal,
        speed: Fixed,
        wait: i32,
    ) {
        let high = self[sector].floor;
        let low = match goal {
            LiftGoal::LowestFloor | LiftGoal::Perpetual => self.lowest_floor_near(sector),
            LiftGoal::NextFloor => self.next_height(sector, Plane::Floor, Direction::Down),
            LiftGoal::LowestCeiling => self.lowest_ceiling_near(sector).min(high),
        };
        let kind = LiftKind::DownAndBack(Pace::Normal);
        let mut lift = Lift { kind, low, high, speed, direction: Some(Direction::Down), wait, tics_left: 0 };
        if goal == LiftGoal::Perpetual {
            lift.kind = LiftKind::Perpetual;
            lift.high = self.highest_floor_near(sector).max(high);
            lift.direction = Some(self.random_direction(Cause::GeneralLift));
        }
        self.sound_in(sector, Sound::LIFT_START);
        let id = self.start_mover(sector, MoverKind::Lift(lift));
        // A line stops it by the tag of the line that started it, which a pushed one need not share with its sector.
        if let Some(mover) = self.world.movers.get_mut(id) {
            mover.tag = tag;
        }
    }

    fn random_direction(&mut self, cause: Cause) -> Direction {
        if self.draw(cause) & 1 == 0 { Direction::Up } else { Direction::Down }
    }

    #[doc(alias = "T_PlatRaise")]
    pub(super) fn run_lift(&mut self, sector: SectorId, lift: &mut Lift) -> MoverStatus {
        let Some(direction) = lift.direction else {
            lift.tics_left = lift.tics_left.wrapping_sub(1);
            if lift.tics_left == 0 {
                lift.direction =
                    Some(if self[sector].floor == lift.low { Direction::Up } else { Direction::Down });
                self.sound_in(sector, Sound::LIFT_START);
            }
            return MoverStatus::Running;
        };
        let is_rising = direction == Direction::Up;
        let travel =
            if is_rising { Travel::up(lift.high, lift.speed) } else { Travel::down(lift.low, lift.speed) };
        if lift.kind == LiftKind::Toggle {
            let force = if is_rising { Force::Crushes } else { Force::Yields };
            let has_arrived =
                self.move_plane(sector, Plane::Floor, Travel { force, ..travel }) == Outcome::Arrived;
            return if has_arrived { MoverStatus::Stopped } else { MoverStatus::Running };
        }
        let outcome = self.move_plane(sector, Plane::Floor, travel);
        if is_rising && lift.only_raises() {
            self.play_moving_sound(sector);
        }
        if outcome == Outcome::Arrived {
            lift.direction = None;
            lift.tics_left = lift.wait;
            self.sound_in(sector, Sound::LIFT_STOP);
            // In v1.9 one that only raises, and was sent back, stays busy for ever.
            let was_sent_back = lift.only_raises() && !self.has_feature(Features::OLD_FLOORS);
            if (is_rising && lift.kind != LiftKind::Perpetual) || was_sent_back {
                return MoverStatus::Finished;
            }
        } else if outcome == Outcome::Blocked && is_rising {
            lift.direction = Some(Direction::Down);
            self.sound_in(sector, Sound::LIFT_START);
        }
        MoverStatus::Running
    }
}

impl Lift {
    fn only_raises(&self) -> bool {
        matches!(self.kind, LiftKind::RaiseBy(_) | LiftKind::RaiseToNext)
    }
}
