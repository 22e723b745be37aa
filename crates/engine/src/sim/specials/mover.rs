//! The doors, floors, lifts and ceilings that are in motion.

use std::collections::BTreeMap;

use super::ceiling::Ceiling;
use super::door::Door;
use super::floor::Floor;
use super::lift::Lift;
use super::slider::Slider;
use crate::info::Sound;
use crate::map::{Map, SectorId};
use crate::sim::world::Thinker;
use crate::sim::{Simulation, Source};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MoverId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoverKind {
    Door(Door),
    Floor(Floor),
    Lift(Lift),
    Ceiling(Ceiling),
    Slider(Slider),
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
#[derive(PartialEq, Eq)]
pub(super) enum MoverStatus {
    Running,
    Finished,
}

/// The movers of a level. A sector can have several: not every special checks that it is idle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Movers {
    pub active: BTreeMap<MoverId, Mover>,
    pub started: u32,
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

    pub(super) fn set_lifts_stopped(&mut self, tag: u16, is_stopped: bool) -> bool {
        self.set_stopped(tag, is_stopped, |kind| matches!(kind, MoverKind::Lift(_)))
    }

    pub(super) fn set_ceilings_stopped(&mut self, tag: u16, is_stopped: bool) -> bool {
        self.set_stopped(tag, is_stopped, |kind| matches!(kind, MoverKind::Ceiling(_)))
    }

    /// Stops or restarts the movers of one kind that have a tag, and returns whether there were any.
    fn set_stopped(&mut self, tag: u16, is_stopped: bool, is_meant: fn(&MoverKind) -> bool) -> bool {
        let mut found = false;
        for mover in self.active.values_mut().filter(|mover| mover.tag == tag && is_meant(&mover.kind)) {
            mover.is_stopped = is_stopped;
            found = true;
        }
        found
    }
}

impl Simulation<'_> {
    pub(super) fn start_mover(&mut self, sector: SectorId, kind: MoverKind) {
        let movers = &mut self.world.movers;
        let id = MoverId(movers.started);
        movers.started = movers.started.wrapping_add(1);
        movers
            .active
            .insert(id, Mover { sector, tag: self.map.sectors[sector].tag, is_stopped: false, kind });
        self.world.thinkers.push(Thinker::Mover(id));
        self[sector].mover = Some(id);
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
        };
        if status == MoverStatus::Finished {
            self.world.movers.active.remove(&id);
            self.world.scratch.has_idle_thinkers = true;
            self[sector].mover = None;
        } else if let Some(mover) = self.world.movers.get_mut(id) {
            mover.kind = kind;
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
