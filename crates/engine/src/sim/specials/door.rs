//! Doors that rise.

use super::lines::Pace;
use super::mover::{MoverKind, MoverStatus};
use super::plane::{Outcome, Plane, Travel};
use crate::info::{Sound, TICS_PER_SECOND};
use crate::map::{LineId, SectorId};
use crate::math::Fixed;
use crate::sim::{Compatibility, Features, ObjectId, SectorState, Simulation};

const OPEN_TICS: i32 = 150;
const CLOSED_TICS: i32 = 30 * TICS_PER_SECOND;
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
    pub speed: Fixed,
    /// How long it stays before it goes back.
    pub wait: i32,
    /// The tag of the sectors whose light follows it, or 0.
    pub light_tag: u16,
}

impl Pace {
    pub fn of_door(self) -> Fixed {
        Fixed::from_int(if self == Self::Fast { 8 } else { 2 })
    }
}

impl DoorKind {
    pub fn usual_wait(self) -> i32 {
        if self == Self::CloseThenOpen { CLOSED_TICS } else { OPEN_TICS }
    }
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
        self.run_new_door(sector, self.new_door(sector, kind, pace.of_door(), 0), false);
    }

    /// Starts a door. One that is open already makes no sound, unless it `always_sounds`.
    pub(super) fn run_new_door(&mut self, sector: SectorId, door: Door, always_sounds: bool) {
        if always_sounds || door.motion == DoorMotion::Closing || door.top != self[sector].ceiling {
            self.sound_in(sector, door.sound());
        }
        self.start_mover(sector, MoverKind::Door(door));
    }

    pub(super) fn close_door_after(&mut self, sector: SectorId, seconds: i32) {
        let motion = DoorMotion::Waiting { tics: seconds * TICS_PER_SECOND };
        let door = Door {
            top: self[sector].ceiling,
            motion,
            ..self.new_door(sector, DoorKind::OpenThenClose, Pace::Normal.of_door(), 0)
        };
        self.start_mover(sector, MoverKind::Door(door));
    }

    pub(super) fn open_door_after(&mut self, sector: SectorId, seconds: i32) {
        let motion = DoorMotion::Waiting { tics: seconds * TICS_PER_SECOND };
        self.start_mover(
            sector,
            MoverKind::Door(Door {
                motion,
                ..self.new_door(sector, DoorKind::Delayed, Pace::Normal.of_door(), 0)
            }),
        );
    }

    pub(super) fn new_door(&self, sector: SectorId, kind: DoorKind, speed: Fixed, light_tag: u16) -> Door {
        let frame = self.lowest_ceiling_near(sector) - CEILING_GAP;
        let (top, motion) = match kind {
            DoorKind::CloseThenOpen => (self[sector].ceiling, DoorMotion::Closing),
            DoorKind::Close => (frame, DoorMotion::Closing),
            _ => (frame, DoorMotion::Opening),
        };
        let pace = if speed >= Pace::Fast.of_door() { Pace::Fast } else { Pace::Normal };
        let light_tag = if self.has_feature(Features::NO_DOOR_LIGHT) { 0 } else { light_tag };
        Door { kind, pace, top, motion, speed, wait: kind.usual_wait(), light_tag }
    }

    /// Opens or reverses the door behind a line, and returns whether there is one. One that stays open starts even if its
    /// sector is already moving.
    #[doc(alias = "EV_VerticalDoor")]
    pub(super) fn push_door(
        &mut self,
        user: ObjectId,
        line: LineId,
        tag: u16,
        kind: DoorKind,
        pace: Pace,
    ) -> bool {
        let is_player = self[user].player.is_some();
        let is_vanilla = self.level() == Compatibility::Vanilla;
        let Some(sector) = self.map.lines[line].back_sector else {
            self.play_from(user, (is_player && !is_vanilla).then_some(Sound::GRUNT));
            return false;
        };
        if kind != DoorKind::Open {
            if let Some(mover) =
                self.mover_of(sector, Plane::Ceiling).and_then(|id| self.world.movers.get_mut(id))
            {
                if is_vanilla || matches!(mover.kind, MoverKind::Door(_) | MoverKind::Slider(_)) {
                    reverse(&mut mover.kind, is_player);
                }
                return true;
            }
            if self.slide_door(sector) {
                return true;
            }
        }
        self.run_new_door(sector, self.new_door(sector, kind, pace.of_door(), tag), true);
        true
    }

    /// Moves a door by one tic. A door that a push has sent the wrong way for its kind never finishes.
    #[doc(alias = "T_VerticalDoor")]
    pub(super) fn run_door(&mut self, sector: SectorId, door: &mut Door) -> MoverStatus {
        use DoorKind::*;
        let speed = door.speed;
        let travel = match door.motion {
            DoorMotion::Opening => Travel::up(door.top, speed),
            DoorMotion::Closing => Travel::down(self[sector].floor, speed),
            DoorMotion::Waiting { tics } => {
                self.count_door_down(sector, door, tics - 1);
                return MoverStatus::Running;
            }
        };
        let outcome = self.move_plane(sector, Plane::Ceiling, travel);
        self.light_from_door(sector, door, outcome);
        let has_old_sounds = self.has_feature(Features::OLD_FAST_DOORS);
        match (door.motion, outcome, door.kind) {
            (DoorMotion::Opening, Outcome::Arrived, OpenThenClose) => {
                door.motion = DoorMotion::Waiting { tics: door.wait }
            }
            (DoorMotion::Opening, Outcome::Arrived, Open | CloseThenOpen) => return MoverStatus::Finished,
            (DoorMotion::Closing, Outcome::Arrived, CloseThenOpen) => {
                door.motion = DoorMotion::Waiting { tics: door.wait };
            }
            (DoorMotion::Closing, Outcome::Arrived, OpenThenClose | Close) => {
                // In v1.9 a fast door sounds twice as it closes.
                if door.pace == Pace::Fast && has_old_sounds {
                    self.sound_in(sector, door.sound());
                }
                return MoverStatus::Finished;
            }
            (DoorMotion::Closing, Outcome::Blocked, kind) if kind != Close => {
                door.motion = DoorMotion::Opening;
                self.sound_in(
                    sector,
                    if kind == OpenThenClose && !has_old_sounds { door.sound() } else { Sound::DOOR_OPEN },
                );
            }
            _ => {}
        }
        MoverStatus::Running
    }

    /// Sets the light that follows a door: in Boom when the door stops, and from MBF on all the way.
    fn light_from_door(&mut self, sector: SectorId, door: &Door, outcome: Outcome) {
        let SectorState { floor, ceiling, .. } = self[sector];
        let openness = match door.motion {
            _ if door.light_tag == 0 || door.top == floor => return,
            _ if self.level() >= Compatibility::Mbf => (ceiling - floor) / (door.top - floor),
            _ if outcome != Outcome::Arrived => return,
            DoorMotion::Opening => Fixed::ONE,
            _ => Fixed::ZERO,
        };
        self.blend_lights(door.light_tag, openness.clamp(Fixed::ZERO, Fixed::ONE));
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
        MoverKind::Door(_) | MoverKind::Floor(_) | MoverKind::Elevator(_) => {}
    }
}
