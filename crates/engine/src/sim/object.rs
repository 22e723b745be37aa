//! The objects of a level.

use std::ops::{Index, IndexMut};

use super::PlayerId;
use super::monster::Heading;
use super::motion::Friction;
use super::space::Link;
use crate::info::{Flags, State, StateId, ThingKind, Traits};
use crate::map::{SectorId, SubsectorId, Thing};
use crate::math::{Angle, Bounds, Fixed, Point};
use crate::sorting::sort_by_key;

/// How many more objects must be removed before the next sweep.
const SWEEP_BATCH: usize = 256;

/// An object's place in [`Objects`]. It is given out again once nothing refers to the object.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ObjectId(pub(crate) u32);

impl ObjectId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

bitflags::bitflags! {
    /// What the rules of MBF and MBF21 note about an object. No patch can set these.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Marks: u8 {
        /// It has come to rest once, so that a touch can set it off.
        const ARMED = 1;
        /// It is tipping off a ledge.
        const TOPPLING = 1 << 1;
        /// A conveyor or a pusher has added to its momentum since it last moved.
        const CARRIED = 1 << 2;
        /// It is in the list of one of the two sides.
        const LISTED = 1 << 3;
    }
}

/// A monster, a player's body, an item, a missile, a puff of smoke.
#[doc(alias = "mobj_t")]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Object {
    pub kind: ThingKind,
    /// How many objects were spawned in the level before it.
    pub serial: u32,
    pub is_removed: bool,
    pub state: StateId,
    /// The tics left in the state.
    pub tics: i32,
    pub flags: Flags,
    pub health: i32,

    pub position: Point,
    pub z: Fixed,
    pub angle: Angle,
    pub momentum: Point,
    pub momentum_z: Fixed,
    pub radius: Fixed,
    pub height: Fixed,
    /// The highest floor and the lowest ceiling that it overlaps.
    pub floor: Fixed,
    pub ceiling: Fixed,
    /// The sector under its centre.
    pub sector: SectorId,
    pub(crate) link: Link,

    /// Whom a monster is after, or who fired a missile.
    pub target: Option<ObjectId>,
    /// Whom a missile or a fire follows; an arch-vile's fire.
    pub(crate) tracer: Option<ObjectId>,
    /// A map with two starts for one player gives both bodies that player.
    pub player: Option<PlayerId>,
    pub(crate) heading: Option<Heading>,
    /// Steps until a monster picks a new heading, or tics that a corpse has lain.
    pub(crate) move_count: i32,
    /// Steps until a monster may attack; tics until a teleported player may move.
    pub reaction_time: i32,
    /// Steps for which a monster keeps its target, whoever hurts it.
    #[doc(alias = "threshold")]
    pub(crate) target_lock: i32,
    /// The slot at which a monster's search for a player starts.
    pub(crate) last_look: PlayerId,
    /// The thing of the map that it was spawned from.
    pub(crate) origin: Thing,
    /// The lowest floor that it overlaps. This and the fields after it count only from Boom on.
    #[doc(alias = "dropoffz")]
    pub(crate) lowest_floor: Fixed,
    pub(crate) subsector: SubsectorId,
    /// The target that a monster returns to when it has lost this one.
    pub(crate) last_enemy: Option<ObjectId>,
    /// What the floor has last done to a player, under Boom's own rules.
    pub(crate) friction: Friction,
    /// The traits in which it differs from its kind.
    pub(crate) changed_traits: Traits,
    pub(crate) marks: Marks,
    /// How much its toppling is damped.
    pub(crate) gear: u8,
    /// Steps until a monster thinks again about its target.
    pub(crate) pursuit_count: u8,
    /// Steps for which a monster backs away.
    pub(crate) retreat_count: u8,
    /// For blood and for a crushed corpse, the `blood_color` of the thing that it came from. It is only drawn.
    pub blood_color: u8,
}

impl Object {
    pub fn has(&self, any_of: Flags) -> bool {
        self.flags.intersects(any_of)
    }

    /// Counts a tic off its state, if its turn has nothing else to do, and returns whether that is so.
    pub(super) fn age_if_waiting(&mut self) -> bool {
        let motion = self.momentum.x.0 | self.momentum.y.0 | self.momentum_z.0 | (self.z - self.floor).0;
        let is_waiting = (motion == 0) & (self.tics != 1) & !self.is_removed & !self.has(Flags::CHARGING);
        self.tics = self.tics.wrapping_sub(i32::from(is_waiting & (self.tics != State::FOREVER)));
        is_waiting
    }

    pub fn top(&self) -> Fixed {
        self.z + self.height
    }

    /// Whether the two are friends of the players, or both are not.
    pub(super) fn sides_with(&self, other: &Self) -> bool {
        self.has(Flags::FRIEND) == other.has(Flags::FRIEND)
    }

    /// Whether both are friends of the players.
    pub(super) fn is_fellow_friend(&self, other: &Self) -> bool {
        self.has(Flags::FRIEND) && other.has(Flags::FRIEND)
    }

    pub(super) fn bounds(&self) -> Bounds {
        Bounds::around(self.position, self.radius)
    }

    pub(super) fn halt(&mut self) {
        self.momentum = Point::ZERO;
        self.momentum_z = Fixed::ZERO;
    }
}

/// Every object of a level. A removed one keeps its last values while anything refers to it: the original
/// goes on reading freed memory, and demos depend on what it finds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Objects {
    pub(crate) slots: Vec<Object>,
    pub(crate) removed: Vec<ObjectId>,
    pub(crate) free: Vec<ObjectId>,
    pub(crate) spawned: u32,
    pub(crate) kept_at_last_sweep: u32,
}

impl Objects {
    /// The objects that are in the level, in no useful order.
    pub fn iter(&self) -> impl Iterator<Item = (ObjectId, &Object)> {
        (0..).map(ObjectId).zip(&self.slots).filter(|(_, object)| !object.is_removed)
    }

    /// An object, or `None` once it has left the level.
    pub fn get(&self, id: ObjectId) -> Option<&Object> {
        self.slots.get(id.index()).filter(|object| !object.is_removed)
    }

    pub fn count(&self) -> usize {
        self.slots.len() - self.removed.len() - self.free.len()
    }

    /// All objects, the removed ones too.
    pub(super) fn slots(&self) -> &[Object] {
        &self.slots
    }

    /// Whether each removed object is listed once, and no other.
    pub(super) fn lists_are_consistent(&self) -> bool {
        let mut listed: Vec<usize> = self.removed.iter().chain(&self.free).map(|id| id.index()).collect();
        sort_by_key(&mut listed, |&index| index as i64);
        listed.into_iter().eq((0..self.slots.len()).filter(|&index| self.slots[index].is_removed))
    }

    pub(super) fn insert(&mut self, mut object: Object) -> ObjectId {
        object.serial = self.spawned;
        self.spawned = self.spawned.wrapping_add(1);
        if let Some(id) = self.free.pop() {
            self[id] = object;
            return id;
        }
        self.slots.push(object);
        ObjectId(self.slots.len() as u32 - 1)
    }

    pub(super) fn remove(&mut self, id: ObjectId) {
        self[id].is_removed = true;
        self.removed.push(id);
    }

    /// Frees, in batches, the removed objects that neither `roots` nor a living object refers to.
    pub(super) fn sweep(&mut self, roots: impl Iterator<Item = ObjectId>) {
        if self.removed.len() < self.kept_at_last_sweep as usize + SWEEP_BATCH {
            return;
        }
        let mut is_needed = vec![false; self.slots.len()];
        let references =
            self.iter().flat_map(|(_, object)| [object.target, object.tracer, object.last_enemy]).flatten();
        for id in roots.chain(references) {
            is_needed[id.index()] = true;
        }
        self.free.extend(self.removed.extract_if(.., |id| !is_needed[id.index()]));
        self.kept_at_last_sweep = self.removed.len() as u32;
    }
}

impl Index<ObjectId> for Objects {
    type Output = Object;
    fn index(&self, id: ObjectId) -> &Object {
        &self.slots[id.index()]
    }
}

impl IndexMut<ObjectId> for Objects {
    fn index_mut(&mut self, id: ObjectId) -> &mut Object {
        &mut self.slots[id.index()]
    }
}
