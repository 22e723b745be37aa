use std::ops::{Index, IndexMut};

use super::combat::Blast;
use super::space::{Marks, Obstacles, Probe, Shortcuts};
use super::specials::Squeeze;
use super::world::Thinker;
use super::{Event, ObjectId, Options, Source, World};
use crate::info::{Edition, Info, Sound, StateId, ThingInfo};
use crate::map::Map;
use crate::math::Random;
use crate::wad::Textures;

/// The most crowded maps ever made have about 100,000.
pub(super) const MAX_OBJECTS: usize = 1 << 20;

/// Why a level cannot go on. Only a patch can bring these about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("cannot go on: a DeHackEd patch makes frame {} loop without taking a tic", .0.0)]
    StateLoop(StateId),
    #[error("cannot go on: it has more than {MAX_OBJECTS} objects")]
    TooManyObjects,
}

/// Working memory, of no use after a tic. The original shares these between nested calls, so that a monster
/// woken in the middle of a move changes the outcome of that move. Sharing them here does the same.
#[derive(Clone, Default)]
pub struct Scratch {
    pub probe: Probe,
    pub blast: Blast,
    pub squeeze: Squeeze,
    pub seen_lines: Marks,
    pub shortcuts: Shortcuts,
    pub obstacles: Obstacles,
    /// Whether an object or a mover has ended since the list of thinkers was last tidied.
    pub has_idle_thinkers: bool,
    /// How many state changes are in progress, each caused by the action of the one before.
    pub state_depth: u32,
    pub fault: Option<Fault>,
}

/// A world in motion.
pub struct Simulation<'a> {
    pub map: &'a Map,
    pub info: &'a Info,
    /// One kind of floor rises by the height of a texture.
    pub textures: &'a Textures,
    pub world: &'a mut World,
}

impl<'a> Simulation<'a> {
    /// Runs one tic, with the command that each player holds.
    #[doc(alias = "P_Ticker")]
    pub fn tick(&mut self) -> Result<(), Fault> {
        self.world.sweep_objects();
        for player in self.world.present_players() {
            self.think_for_player(player);
        }
        self.run_thinkers();
        self.release_switches();
        self.return_item();
        self.world.time = self.world.time.wrapping_add(1);
        self.world.scratch.fault.map_or(Ok(()), Err)
    }

    /// Whatever is added to the list on the way still gets its turn.
    fn run_thinkers(&mut self) {
        let mut turn = 0;
        while let Some(&thinker) = self.world.thinkers.get(turn) {
            match thinker {
                Thinker::Object(id) => self.think_for_object(id),
                Thinker::Mover(id) => self.run_mover(id),
                Thinker::Light(light) => self.world.thinkers[turn] = Thinker::Light(self.run_light(light)),
            }
            turn += 1;
        }
        if !std::mem::take(&mut self.world.scratch.has_idle_thinkers) {
            return;
        }
        let World { thinkers, objects, movers, .. } = self.world;
        thinkers.retain(|thinker| match *thinker {
            Thinker::Object(id) => !objects[id].is_removed,
            Thinker::Mover(id) => movers.contains(id),
            Thinker::Light(_) => true,
        });
    }

    pub(super) fn random(&mut self) -> &mut Random {
        &mut self.world.game.random
    }

    pub(super) fn options(&self) -> &Options {
        &self.world.game.options
    }

    pub(super) fn edition(&self) -> Edition {
        self.world.game.edition
    }

    /// Whether the level's time is a multiple of `tics`.
    pub(super) fn every(&self, tics: u32) -> bool {
        self.world.time.is_multiple_of(tics)
    }

    pub(super) fn kind_info(&self, id: ObjectId) -> &'a ThingInfo {
        self.info.thing(self[id].kind)
    }

    pub(super) fn report(&mut self, event: Event) {
        self.world.events.push(event);
    }

    pub(super) fn play(&mut self, sound: Sound, source: Source) {
        self.report(Event::Sound(sound, source));
    }

    /// A sound from an object, if the tables give it one.
    pub(super) fn emit(&mut self, id: ObjectId, sound: impl Into<Option<Sound>>) {
        if let Some(sound) = sound.into() {
            self.play(sound, Source::Object(id));
        }
    }
}

impl<Id> Index<Id> for Simulation<'_>
where
    World: Index<Id>,
{
    type Output = <World as Index<Id>>::Output;
    fn index(&self, id: Id) -> &Self::Output {
        &self.world[id]
    }
}

impl<Id> IndexMut<Id> for Simulation<'_>
where
    World: IndexMut<Id>,
{
    fn index_mut(&mut self, id: Id) -> &mut Self::Output {
        &mut self.world[id]
    }
}
