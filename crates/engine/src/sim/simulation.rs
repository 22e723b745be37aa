//! The order of a tic, and the helpers that every rule uses.

use std::cell::RefCell;
use std::ops::{Index, IndexMut};

use super::combat::Blast;
use super::space::{Probe, SectorCache, SightCache, VisitedSet};
use super::specials::SectorChange;
use super::world::Thinker;
use super::{BossAction, Compatibility, Event, Features, ObjectId, Options, PlayerId, Source, World};
use crate::info::{Edition, Info, Sound, StateId, ThingInfo, Traits};
use crate::map::Map;

use crate::wad::Textures;

/// The limit on a level's objects. The most crowded maps ever made have about 100,000.
pub(super) const MAX_OBJECTS: usize = 1 << 20;

/// Why a level cannot go on. Only a patch can bring these about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SimulationError {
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
    pub sector_change: SectorChange,
    pub visited_lines: RefCell<VisitedSet>,
    /// How many tests of a position are among the objects, if lines that a sight check visits then count as tested.
    pub tests_that_share_lines: u32,

    pub sector_cache: SectorCache,
    pub sight_cache: SightCache,
    /// Whether an object or a mover has ended since the list of thinkers was last tidied.
    pub has_idle_thinkers: bool,
    /// How many state changes are in progress, each caused by the action of the one before.
    pub state_depth: u32,
    pub error: Option<SimulationError>,
}

/// A world together with its map and the game's tables, which is all that a tic needs.
pub struct Simulation<'a> {
    pub map: &'a Map,
    pub info: &'a Info,
    /// The wall textures, because one kind of floor rises by the height of one.
    pub textures: &'a Textures,
    /// What replaces the usual effects of a boss's death on this map, if anything does.
    pub boss_actions: Option<&'a [BossAction]>,
    pub world: &'a mut World,
}

impl<'a> Simulation<'a> {
    /// Runs one tic, with the command that each player holds.
    #[doc(alias = "P_Ticker")]
    pub fn tick(&mut self) -> Result<(), SimulationError> {
        self.world.sweep_objects();
        for player in self.world.present_players() {
            self.think_for_player(player);
        }
        self.run_thinkers();
        self.release_switches();
        self.return_item();
        self.world.time = self.world.time.wrapping_add(1);
        self.world.scratch.error.map_or(Ok(()), Err)
    }

    /// Gives each thinker its turn. Whatever is added to the list on the way still gets its turn.
    fn run_thinkers(&mut self) {
        let has_rules_for_rest = self.options().monsters_respawn() || self.level() >= Compatibility::Mbf;
        let mut turn = 0;
        loop {
            if !has_rules_for_rest {
                turn += self.age_waiting_objects(turn);
            }
            match self.world.thinkers.get(turn).copied() {
                None => break,
                Some(Thinker::Object(id)) => self.think_for_object(id),
                Some(Thinker::Mover(id)) => self.run_mover(id),
                Some(Thinker::Forces) => self.boom().run_forces(),
                Some(Thinker::Light(light)) => {
                    self.world.thinkers[turn] = Thinker::Light(self.run_light(light))
                }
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
            Thinker::Light(_) | Thinker::Forces => true,
        });
    }

    /// Gives their turns to the thinkers from `first` on, as long as they are objects that stand still and wait, and
    /// returns how many those were. Most are, and this takes no branch for them that is hard to predict.
    fn age_waiting_objects(&mut self, first: usize) -> usize {
        let World { thinkers, objects, .. } = self.world;
        let waits =
            |thinker: &&Thinker| matches!(**thinker, Thinker::Object(id) if objects[id].age_if_waiting());
        thinkers[first..].iter().take_while(waits).count()
    }

    pub(super) fn start_forces(&mut self) {
        self.start_scrollers();
        self.start_friction();
        self.start_pushers();
        self.world.thinkers.push(Thinker::Forces);
    }

    pub(super) fn run_forces(&mut self) {
        self.run_scrollers();
        self.pass_on_friction();
        self.run_pushers();
    }

    pub(super) fn options(&self) -> &Options {
        &self.world.game.options
    }

    pub(super) fn level(&self) -> Compatibility {
        self.options().rules.level
    }

    pub(super) fn has_feature(&self, feature: Features) -> bool {
        self.options().rules.has(feature)
    }

    /// Whether the quirks of Final DOOM's own program apply.
    pub(super) fn is_final_doom_program(&self) -> bool {
        self.world.game.final_doom.is_some() && self.level() == Compatibility::Vanilla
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

    pub(super) fn traits(&self, id: ObjectId) -> Traits {
        self.kind_info(id).traits ^ self[id].changed_traits
    }

    pub(super) fn has_trait(&self, id: ObjectId, any_of: Traits) -> bool {
        self.traits(id).intersects(any_of)
    }

    /// Whether an object is alive, and of a kind that can wake.
    pub(super) fn is_sentient(&self, id: ObjectId) -> bool {
        self[id].health > 0 && !self.kind_info(id).see_state.is_null()
    }

    /// The player whose own body an object is. A voodoo doll has a player too, but is not his body.
    pub(super) fn player_in(&self, id: ObjectId) -> Option<PlayerId> {
        self[id].player.filter(|&player| self[player].body == id)
    }

    /// The player whose view an object's moves affect. In v1.9 those of his voodoo dolls do too.
    pub(super) fn player_moved_by(&self, id: ObjectId) -> Option<PlayerId> {
        if self.level() == Compatibility::Vanilla { self[id].player } else { self.player_in(id) }
    }

    pub(super) fn push_event(&mut self, event: Event) {
        self.world.events.push(event);
    }

    pub(super) fn play(&mut self, sound: Sound, source: Source) {
        self.push_event(Event::Sound(sound, source));
    }

    /// Plays a sound from an object, if the tables give it one.
    pub(super) fn play_from(&mut self, id: ObjectId, sound: impl Into<Option<Sound>>) {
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
