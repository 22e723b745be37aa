//! Doors that rise, and their locks.

use super::lines::{Pace, Trigger};
use super::mover::{MoverKind, MoverStatus};
use super::plane::{Outcome, Plane, Travel};
use crate::info::{Sound, TICS_PER_SECOND};
use crate::map::{LineId, SectorId};
use crate::math::Fixed;
use crate::sim::{Event, Key, ObjectId, Simulation, Source};

const OPEN_TICS: i32 = 150;
const CEILING_GAP: Fixed = Fixed::from_int(4);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DoorKind {
    OpenThenClose,
    Open,
    Close,
    CloseThenOpen,
    /// A door that turns into `OpenThenClose` when its time has come.
    Delayed,
}

/// The colour of the key that a door needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lock {
    Blue,
    Yellow,
    Red,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DoorMotion {
    Opening,
    Closing,
    Waiting { tics: i32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Door {
    pub kind: DoorKind,
    pub pace: Pace,
    pub top: Fixed,
    pub motion: DoorMotion,
}

impl Door {
    fn sound(&self) -> Sound {
        match (self.motion, self.pace) {
            (DoorMotion::Closing, Pace::Normal) => Sound::DOOR_CLOSE,
            (DoorMotion::Closing, Pace::Fast) => Sound::FAST_DOOR_CLOSE,
            (_, Pace::Normal) => Sound::DOOR_OPEN,
            (_, Pace::Fast) => Sound::FAST_DOOR_OPEN,
        }
    }
}

impl Simulation<'_> {
    #[doc(alias = "EV_DoDoor")]
    pub(super) fn start_door(&mut self, sector: SectorId, kind: DoorKind, pace: Pace) {
        let door = self.new_door(sector, kind, pace);
        if door.motion == DoorMotion::Closing || door.top != self[sector].ceiling {
            self.sound_in(sector, door.sound());
        }
        self.start_mover(sector, MoverKind::Door(door));
    }

    pub(super) fn close_door_after(&mut self, sector: SectorId, seconds: i32) {
        let motion = DoorMotion::Waiting { tics: seconds * TICS_PER_SECOND };
        let door =
            Door { kind: DoorKind::OpenThenClose, pace: Pace::Normal, top: self[sector].ceiling, motion };
        self.start_mover(sector, MoverKind::Door(door));
    }

    pub(super) fn open_door_after(&mut self, sector: SectorId, seconds: i32) {
        let motion = DoorMotion::Waiting { tics: seconds * TICS_PER_SECOND };
        self.start_mover(
            sector,
            MoverKind::Door(Door { motion, ..self.new_door(sector, DoorKind::Delayed, Pace::Normal) }),
        );
    }

    fn new_door(&self, sector: SectorId, kind: DoorKind, pace: Pace) -> Door {
        let frame = self.lowest_ceiling_near(sector) - CEILING_GAP;
        let (top, motion) = match kind {
            DoorKind::CloseThenOpen => (self[sector].ceiling, DoorMotion::Closing),
            DoorKind::Close => (frame, DoorMotion::Closing),
            _ => (frame, DoorMotion::Opening),
        };
        Door { kind, pace, top, motion }
    }

    /// Opens or reverses the door behind a line. One that stays open starts even if its sector is already moving.
    #[doc(alias = "EV_VerticalDoor")]
    pub(super) fn push_door(&mut self, user: ObjectId, line: LineId, kind: DoorKind, pace: Pace) {
        let Some(sector) = self.map.lines[line].back_sector else { return };
        let is_player = self[user].player.is_some();
        if kind == DoorKind::Open {
            self.world.line_specials[line] = 0;
        } else if let Some(mover) = self[sector].mover.and_then(|id| self.world.movers.get_mut(id)) {
            reverse(&mut mover.kind, is_player);
            return;
        } else if self.slide_door(sector) {
            return;
        }
        let door = self.new_door(sector, kind, pace);
        self.sound_in(sector, door.sound());
        self.start_mover(sector, MoverKind::Door(door));
    }

    pub(super) fn unlocks(&mut self, user: ObjectId, lock: Lock, trigger: Trigger) -> bool {
        let Some(player) = self[user].player else { return false };
        let (keys, door_message, switch_message) = match lock {
            Lock::Blue => ([Key::BlueCard, Key::BlueSkull], "PD_BLUEK", "PD_BLUEO"),
            Lock::Yellow => ([Key::YellowCard, Key::YellowSkull], "PD_YELLOWK", "PD_YELLOWO"),
            Lock::Red => ([Key::RedCard, Key::RedSkull], "PD_REDK", "PD_REDO"),
        };
        let has_key = keys.iter().any(|&key| self[player].keys[key]);
        if !has_key {
            self.push_event(Event::Message(
                player,
                if trigger == Trigger::Push { door_message } else { switch_message },
            ));
            self.play(Sound::GRUNT, Source::Everywhere);
        }
        has_key
    }

    /// Moves a door by one tic. A door that a push has sent the wrong way for its kind never finishes.
    #[doc(alias = "T_VerticalDoor")]
    pub(super) fn run_door(&mut self, sector: SectorId, door: &mut Door) -> MoverStatus {
        use DoorKind::*;
        let speed = Fixed::from_int(if door.pace == Pace::Fast { 8 } else { 2 });
        let travel = match door.motion {
            DoorMotion::Opening => Travel::up(door.top, speed),
            DoorMotion::Closing => Travel::down(self[sector].floor, speed),
            DoorMotion::Waiting { tics } => {
                self.count_door_down(sector, door, tics - 1);
                return MoverStatus::Running;
            }
        };
        match (door.motion, self.move_plane(sector, Plane::Ceiling, travel), door.kind) {
            (DoorMotion::Opening, Outcome::Arrived, OpenThenClose) => {
                door.motion = DoorMotion::Waiting { tics: OPEN_TICS }
            }
            (DoorMotion::Opening, Outcome::Arrived, Open | CloseThenOpen) => return MoverStatus::Finished,
            (DoorMotion::Closing, Outcome::Arrived, CloseThenOpen) => {
                door.motion = DoorMotion::Waiting { tics: 30 * TICS_PER_SECOND };
            }
            (DoorMotion::Closing, Outcome::Arrived, OpenThenClose | Close) => {
                // A fast door sounds twice as it closes.
                if door.pace == Pace::Fast {
                    self.sound_in(sector, door.sound());
                }
                return MoverStatus::Finished;
            }
            (DoorMotion::Closing, Outcome::Blocked, kind) if kind != Close => {
                door.motion = DoorMotion::Opening;
                self.sound_in(sector, Sound::DOOR_OPEN);
            }
            _ => {}
        }
        MoverStatus::Running
    }

    fn count_door_down(&mut self, sector: SectorId, door: &mut Door, tics: i32) {
        if tics > 0 {
            door.motion = DoorMotion::Waiting { tics };
            return;
        }
        match door.kind {
            DoorKind::Delayed => {
                door.kind = DoorKind::OpenThenClose;
                door.motion = DoorMotion::Opening;
            }
            DoorKind::CloseThenOpen => door.motion = DoorMotion::Opening,
            _ => door.motion = DoorMotion::Closing,
        }
        self.sound_in(sector, door.sound());
    }
}

/// Reverses a door that is used while it moves. Only a player closes one.
///
/// The original takes any mover for a door, and writes the direction over whichever field lies there.
fn reverse(kind: &mut MoverKind, is_player: bool) {
    let toggle = |field: &mut i32| {
        *field = if *field == -1 {
            1
        } else if is_player {
            -1
        } else {
            *field
        }
    };
    match kind {
        MoverKind::Door(door) if door.motion == DoorMotion::Closing => door.motion = DoorMotion::Opening,
        MoverKind::Door(door) if is_player => door.motion = DoorMotion::Closing,
        MoverKind::Lift(lift) => toggle(&mut lift.wait),
        MoverKind::Ceiling(ceiling) => toggle(&mut ceiling.speed.0),
        MoverKind::Slider(slider) => slider.reverse(is_player),
        MoverKind::Door(_) | MoverKind::Floor(_) => {}
    }
}
