//! How objects come into the level, pass from state to state, and leave.

use rustc_hash::FxHashSet;

use super::chance::Cause;
use super::monster::Heading;
use super::motion::Friction;
use super::object::Marks;
use super::simulation::MAX_OBJECTS;
use super::space::Link;
use super::world::Thinker;
use super::{
    Compatibility, Deathmatch, Features, Object, ObjectId, PlayerId, Simulation, SimulationError, Skill,
};
use crate::info::{Action, Flags, Sound, State, StateId, TICS_PER_SECOND, ThingKind, Traits};
use crate::map::{SubsectorId, Thing, ThingFlags};
use crate::math::{Angle, Fixed, Point};

/// The most states that one object or weapon may pass through in a tic.
///
/// The game's own chains are under ten long, but a patched gun may fire all its ammo in one.
const MAX_STATE_CHAIN: u32 = 100_000;
/// The most changes of state that may be in progress at once. Each jump that a state makes is one more.
const MAX_STATE_DEPTH: u32 = 256;
const MONSTER_RESPAWN_TICS: i32 = 12 * TICS_PER_SECOND;
const ITEM_RETURN_TICS: u32 = 30 * TICS_PER_SECOND as u32;
const MAX_TAKEN_ITEMS: usize = 127;

impl Simulation<'_> {
    /// Adds an object to the level. The action of its first state is not run.
    #[doc(alias = "P_SpawnMobj")]
    pub(super) fn spawn(&mut self, kind: ThingKind, position: Point, z: Fixed) -> ObjectId {
        let info = self.info.thing(kind);
        let sector = self.map.sector_at(position);
        let object = Object {
            kind,
            serial: 0,
            is_removed: false,
            state: info.spawn_state,
            tics: self.tics_of(info.spawn_state),
            flags: self.flags_of(kind),
            health: info.health,
            position,
            z,
            angle: Angle::ZERO,
            momentum: Point::ZERO,
            momentum_z: Fixed::ZERO,
            radius: info.radius,
            height: info.height,
            floor: self[sector].floor,
            ceiling: self[sector].ceiling,
            sector,
            link: Link::default(),
            target: None,
            tracer: None,
            player: None,
            heading: Some(Heading::EAST),
            move_count: 0,
            reaction_time: if self.options().skill == Skill::Nightmare { 0 } else { info.reaction_time },
            target_lock: 0,
            last_look: PlayerId::wrapping(self.draw(Cause::Spawn)),
            origin: Thing::default(),
            lowest_floor: self[sector].floor,
            subsector: SubsectorId::default(),
            last_enemy: None,
            friction: Friction::NORMAL,
            changed_traits: Traits::empty(),
            marks: Marks::empty(),
            gear: 0,
            pursuit_count: 0,
            retreat_count: 0,
            blood_color: 0,
        };
        let id = self.world.objects.insert(object);
        self.place(id, position, sector);
        self.world.thinkers.push(Thinker::Object(id));
        self.join_side(id);
        if self.world.objects.count() > MAX_OBJECTS {
            self.world.scratch.error = Some(SimulationError::TooManyObjects);
        }
        id
    }

    /// The flags that a kind starts with. Three of them mean something only from MBF on, where players are friends.
    pub(super) fn flags_of(&self, kind: ThingKind) -> Flags {
        let flags = self.info.thing(kind).flags;
        match self.level() {
            Compatibility::Vanilla | Compatibility::Boom => {
                flags - (Flags::TOUCHY | Flags::BOUNCES | Flags::FRIEND)
            }
            _ if kind == ThingKind::PLAYER => flags | Flags::FRIEND,
            _ => flags,
        }
    }

    /// A kind's speed: in whole units a step for a monster, and in 16.16 a tic for a missile.
    pub(super) fn speed_of(&self, kind: ThingKind) -> i32 {
        let info = self.info.thing(kind);
        info.fast_speed.filter(|_| self.options().monsters_are_fast()).unwrap_or(info.speed)
    }

    pub(super) fn spawn_on_floor(&mut self, kind: ThingKind, position: Point) -> ObjectId {
        let id = self.spawn(kind, position, Fixed::ZERO);
        self[id].z = self[id].floor;
        id
    }

    /// Spawns an object as the map places it.
    pub(super) fn spawn_thing(&mut self, kind: ThingKind, thing: Thing) -> ObjectId {
        let id = self.spawn_on_floor(kind, thing.position);
        let object = &mut self[id];
        if object.has(Flags::SPAWN_ON_CEILING) {
            object.z = object.ceiling - object.height;
        }
        if thing.flags.contains(ThingFlags::AMBUSH) {
            object.flags.insert(Flags::AMBUSH);
        }
        object.angle = thing.angle();
        object.origin = thing;
        id
    }

    pub(super) fn spawn_teleport_fog(&mut self, position: Point, z: Fixed) {
        let fog = self.spawn(ThingKind::TELEPORT_FOG, position, z);
        self.play_from(fog, Sound::TELEPORT);
    }

    #[doc(alias = "P_RemoveMobj")]
    pub(super) fn remove(&mut self, id: ObjectId) {
        let Some(object) = self.world.objects.get(id) else { return };
        let returns = self.options().deathmatch == Some(Deathmatch::ItemsReturn)
            && object.has(Flags::ITEM)
            && !object.has(Flags::DROPPED)
            && !matches!(object.kind, ThingKind::INVULNERABILITY | ThingKind::INVISIBILITY);
        if returns {
            self.world.taken_items.push_back((object.origin, self.world.time));
            if self.world.taken_items.len() > MAX_TAKEN_ITEMS {
                self.world.taken_items.pop_front();
            }
        }
        self.unlink(id);
        if self.level() >= Compatibility::Boom {
            self.boom().leave_sectors(id);
        }
        self.leave_side(id);
        if self.level() >= Compatibility::Mbf {
            let object = &mut self[id];
            (object.target, object.tracer, object.last_enemy) = (None, None, None);
        }
        self.world.objects.remove(id);
        self.world.scratch.has_idle_thinkers = true;
    }

    /// Enters a state and runs its action, and goes straight on through states that take no time.
    ///
    /// From Boom on, a chain stops before it would enter a state again, and the object then stays as it is.
    #[doc(alias = "P_SetMobjState")]
    pub(super) fn set_state(&mut self, id: ObjectId, first: StateId) {
        let mut next = first;
        let mut passed = FxHashSet::default();
        self.chain_states(first, |this| {
            this[id].state = next;
            if next.is_null() {
                this.remove(id);
                return false;
            }
            let state = this.info.state(next);
            this[id].tics = this.tics_of(next);
            match state.action {
                Some(Action::Object(action)) => this.run_action(id, action),
                Some(Action::Mbf(action)) if this.level() >= Compatibility::Mbf => {
                    this.boom().run_mbf_action(id, action, next)
                }
                Some(Action::Mbf21(action)) if this.level() >= Compatibility::Mbf21 => {
                    this.boom().run_mbf21_action(id, action, state.args)
                }
                _ => {}
            }
            let entered = std::mem::replace(&mut next, state.next);
            this[id].tics == 0
                && (this.level() == Compatibility::Vanilla
                    || (passed.insert(entered) && !passed.contains(&next)))
        });
    }

    /// Repeats `enter` while it returns true, and gives up on a loop that never would end.
    pub(super) fn chain_states(&mut self, first: StateId, mut enter: impl FnMut(&mut Self) -> bool) {
        self.world.scratch.state_depth += 1;
        let mut length = 0;
        while self.world.scratch.error.is_none() {
            if length > MAX_STATE_CHAIN || self.world.scratch.state_depth > MAX_STATE_DEPTH {
                self.world.scratch.error = Some(SimulationError::StateLoop(first));
            } else if !enter(self) {
                break;
            }
            length += 1;
        }
        self.world.scratch.state_depth -= 1;
    }

    /// The length of a state. Fast demons run, bite and flinch in half the time.
    pub(super) fn tics_of(&self, state: StateId) -> i32 {
        let State { tics, is_halved_when_fast, .. } = *self.info.state(state);
        let is_halved = is_halved_when_fast && self.options().monsters_are_fast();
        if is_halved && (tics != 1 || self.level() == Compatibility::Vanilla) { tics >> 1 } else { tics }
    }

    /// Shortens a state by less than `limit` tics, so that objects made together do not move in step.
    pub(super) fn vary_tics(&mut self, id: ObjectId, cause: Cause, limit: i32) {
        let cut = self.draw(cause) % limit;
        self[id].tics = self[id].tics.saturating_sub(cut).max(1);
    }

    /// Runs an object's turn in a tic.
    #[doc(alias = "P_MobjThinker")]
    #[inline(never)]
    pub(super) fn think_for_object(&mut self, id: ObjectId) {
        let object = &self[id];
        if object.kind == ThingKind::MUSIC_CHANGER {
            return;
        }
        if !object.is_removed && (object.momentum != Point::ZERO || object.has(Flags::CHARGING)) {
            self.move_horizontally(id);
            self[id].marks.remove(Marks::CARRIED);
        }
        let object = &self[id];
        if !object.is_removed && (object.z != object.floor || !object.momentum_z.is_zero()) {
            self.move_vertically(id);
        } else if !object.is_removed && self.level() >= Compatibility::Mbf {
            self.boom().rest(id);
        }
        if self.level() >= Compatibility::Mbf21 {
            self.apply_deadly_floor(id);
        }
        let object = &mut self.world[id];
        if object.is_removed {
            return;
        }
        if object.tics != State::FOREVER {
            object.tics = object.tics.wrapping_sub(1);
            if object.tics == 0 {
                let next = self.info.state(object.state).next;
                self.set_state(id, next);
            }
        } else if object.has(Flags::COUNTS_AS_KILL) && self.options().monsters_respawn() {
            self[id].move_count += 1;
            if self[id].move_count >= MONSTER_RESPAWN_TICS && self.every(32) && self.draw(Cause::Respawn) <= 4
            {
                self.respawn_monster(id);
            }
        }
    }

    /// Replaces a corpse with a new monster at its start.
    ///
    /// A monster that the map did not place has a blank origin, and before MBF21 comes back at (0, 0).
    #[doc(alias = "P_NightmareRespawn")]
    fn respawn_monster(&mut self, corpse: ObjectId) {
        let Object { kind, position, sector, origin, .. } = self[corpse];
        let stays = origin.position == Point::ZERO && !self.has_feature(Features::RESPAWNS_AT_ORIGIN);
        let start = if stays { position } else { origin.position };
        if !self.fits_at(corpse, start) {
            return;
        }
        self.spawn_teleport_fog(position, self[sector].floor);
        self.spawn_teleport_fog(start, self[self.map.sector_at(start)].floor);
        let monster = self.spawn_thing(kind, Thing { position: start, ..origin });
        self[monster].origin = origin;
        self.take_side_of(monster, corpse);
        self[monster].reaction_time = 18;
        self.remove(corpse);
    }

    #[doc(alias = "P_RespawnSpecials")]
    pub(super) fn return_item(&mut self) {
        let Some(&(thing, taken)) = self.world.taken_items.front() else { return };
        if self.world.time - taken < ITEM_RETURN_TICS {
            return;
        }
        self.world.taken_items.pop_front();
        let fog = self.spawn_on_floor(ThingKind::ITEM_FOG, thing.position);
        self.play_from(fog, Sound::ITEM_RESPAWN);
        if let Some(kind) = self.kind_numbered(thing.editor_number) {
            self.spawn_thing(kind, thing);
        }
    }
}
