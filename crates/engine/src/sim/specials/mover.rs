//! The doors, floors, lifts and ceilings that are in motion.

use std::collections::BTreeMap;

use super::ceiling::Ceiling;
use super::door::Door;
use super::elevator::Elevator;
use super::floor::Floor;
use super::lift::{Lift, LiftKind};
use super::plane::{Direction, Plane};
use super::slider::Slider;
use crate::info::Sound;
use crate::map::{Map, SectorId};
use crate::sim::world::Thinker;
use crate::sim::{Compatibility, Simulation, Source, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MoverId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoverKind {
    Door(Door),
    Floor(Floor),
    Lift(Lift),
    Ceiling(Ceiling),
    Slider(Slider),
    Elevator(Elevator),
}

impl MoverKind {
    fn occupies(&self, plane: Plane) -> bool {
        match self {
            Self::Floor(_) | Self::Lift(_) => plane == Plane::Floor,
            Self::Door(_) | Self::Ceiling(_) => plane == Plane::Ceiling,
            Self::Slider(_) | Self::Elevator(_) => true,
        }
    }
}

/// A part of a sector that is moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mover {
    pub sector: SectorId,
    pub tag: u16,
    /// Whether a line has stopped it, until another starts it again.
    #[doc(alias = "in_stasis")]
    pub is_stopped: bool,
    pub kind: MoverKind,
}

/// Whether a mover goes on after this tic.
#[derive(Default, PartialEq, Eq)]
pub enum MoverStatus {
    #[default]
    Running,
    /// It waits until a line starts it again.
    Stopped,
    Finished,
}

/// The movers of a level. A sector can have several: not every special checks that it is idle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Movers {
    pub active: BTreeMap<MoverId, Mover>,
    pub started: u32,
    /// The steps of each flight of generalised stairs, with their movers.
    pub flights: Vec<Vec<(SectorId, MoverId)>>,
}

impl Movers {
    pub fn contains(&self, id: MoverId) -> bool {
        self.active.contains_key(&id)
    }

    pub(in crate::sim) fn is_valid_for(&self, map: &Map) -> bool {
        self.active.values().all(|mover| {
            mover.sector.index() < map.sectors.len()
                && !matches!(mover.kind, MoverKind::Slider(slider) if !slider.is_valid_for(map))
        })
    }

    pub(super) fn find(&self, id: MoverId) -> Option<(SectorId, MoverKind)> {
        self.active.get(&id).map(|mover| (mover.sector, mover.kind))
    }

    pub(super) fn get_mut(&mut self, id: MoverId) -> Option<&mut Mover> {
        self.active.get_mut(&id)
    }

    pub(super) fn add_flight(&mut self, flight: Vec<(SectorId, MoverId)>) {
        self.flights.push(flight);
        self.flights.retain(|flight| flight.iter().any(|(_, id)| self.active.contains_key(id)));
    }

    /// Whether a sector is a step of a flight that has not finished.
    pub(super) fn locks_step(&self, sector: SectorId) -> bool {
        let mut flights = self.flights.iter().filter(|flight| flight.iter().any(|&(step, _)| step == sector));
        flights.any(|flight| flight.iter().any(|&(_, id)| self.contains(id)))
    }

    pub(super) fn set_lifts_stopped(&mut self, tag: u16, is_stopped: bool) -> bool {
        self.set_stopped(tag, is_stopped, |kind| matches!(kind, MoverKind::Lift(_)))
    }

    pub(super) fn set_ceilings_stopped(&mut self, tag: u16, is_stopped: bool) -> bool {
        self.set_stopped(tag, is_stopped, |kind| matches!(kind, MoverKind::Ceiling(_)))
    }

    /// Stops or restarts the movers of one kind that have a tag, and returns whether that changed any.
    fn set_stopped(&mut self, tag: u16, is_stopped: bool, is_meant: fn(&MoverKind) -> bool) -> bool {
        let mut found = false;
        for mover in self
            .active
            .values_mut()
            .filter(|mover| mover.tag == tag && mover.is_stopped != is_stopped && is_meant(&mover.kind))
        {
            if let MoverKind::Lift(lift) = &mut mover.kind
                && lift.kind == LiftKind::Toggle
                && !is_stopped
            {
                lift.direction =
                    Some(if lift.direction == Some(Direction::Up) { Direction::Down } else { Direction::Up });
            }
            mover.is_stopped = is_stopped;
            found = true;
        }
        found
    }
}

impl World {
    fn running(&self, id: Option<MoverId>) -> Option<&MoverKind> {
        self.movers.active.get(&id?).filter(|mover| !mover.is_stopped).map(|mover| &mover.kind)
    }

    pub(in crate::sim) fn has_running_lift(&self, sector: SectorId) -> bool {
        matches!(self.running(self[sector].mover), Some(MoverKind::Lift(_)))
    }

    /// The way that a sector's ceiling is moving, unless it is a door or an elevator.
    pub(in crate::sim) fn ceiling_direction(&self, sector: SectorId) -> Option<Direction> {
        if let MoverKind::Ceiling(ceiling) = self.running(self[sector].ceiling_mover)? {
            Some(ceiling.direction)
        } else {
            None
        }
    }
}

impl Simulation<'_> {
    /// What keeps a plane busy. In v1.9 either plane's mover does.
    #[doc(alias = "P_SectorActive")]
    pub(super) fn mover_of(&self, sector: SectorId, plane: Plane) -> Option<MoverId> {
        let is_shared = self.level() == Compatibility::Vanilla;
        if is_shared || plane == Plane::Floor { self[sector].mover } else { self[sector].ceiling_mover }
    }

    fn set_mover(&mut self, sector: SectorId, kind: &MoverKind, id: Option<MoverId>) {
        let is_shared = self.level() == Compatibility::Vanilla;
        if is_shared || kind.occupies(Plane::Floor) {
            self[sector].mover = id;
        }
        if !is_shared && kind.occupies(Plane::Ceiling) {
            self[sector].ceiling_mover = id;
        }
    }

    pub(super) fn start_mover(&mut self, sector: SectorId, kind: MoverKind) -> MoverId {
        let movers = &mut self.world.movers;
        let id = MoverId(movers.started);
        movers.started = movers.started.wrapping_add(1);
        movers
            .active
            .insert(id, Mover { sector, tag: self.map.sectors[sector].tag, is_stopped: false, kind });
        self.world.thinkers.push(Thinker::Mover(id));
        self.set_mover(sector, &kind, Some(id));
        id
    }

    pub(in crate::sim) fn run_mover(&mut self, id: MoverId) {
        let Some(&mut Mover { sector, mut kind, is_stopped: false, .. }) = self.world.movers.get_mut(id)
        else {
            return;
        };
        let status = match &mut kind {
            MoverKind::Door(door) => self.run_door(sector, door),
            MoverKind::Floor(floor) => self.run_floor(sector, floor),
            MoverKind::Lift(lift) => self.run_lift(sector, lift),
            MoverKind::Ceiling(ceiling) => self.run_ceiling(sector, ceiling),
            MoverKind::Slider(slider) => self.run_slider(sector, slider),
            MoverKind::Elevator(elevator) => self.boom().run_elevator(sector, elevator),
        };
        if status == MoverStatus::Finished {
            self.world.movers.active.remove(&id);
            self.world.scratch.has_idle_thinkers = true;
            self.set_mover(sector, &kind, None);
        } else if let Some(mover) = self.world.movers.get_mut(id) {
            mover.kind = kind;
            mover.is_stopped |= status == MoverStatus::Stopped;
        }
    }

    pub(super) fn sound_in(&mut self, sector: SectorId, sound: Sound) {
        self.play(sound, Source::Sector(sector));
    }

    /// Plays the grinding of stone, a few times a second.
    pub(super) fn play_moving_sound(&mut self, sector: SectorId) {
        if self.every(8) {
            self.sound_in(sector, Sound::STONE_MOVE);
        }
    }
}
