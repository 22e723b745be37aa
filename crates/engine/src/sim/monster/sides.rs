//! MBF's two sides, the friends of the players and their enemies, and how the monsters of one find those of the other.

use std::collections::VecDeque;

use crate::info::{Flags, ThingKind};
use crate::sim::chance::Cause;
use crate::sim::combat::TARGET_LOCK_STEPS;
use crate::sim::object::Marks;
use crate::sim::{Compatibility, Features, Object, ObjectId, Simulation};

/// How many rings of cells around its own a monster searches.
const SEARCH_RINGS: i32 = 4;

/// The enemies and then the friends, each with the most wounded first and the most recently targeted last.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sides {
    pub lists: [VecDeque<ObjectId>; 2],
}

impl Sides {
    pub(in crate::sim) fn members(&self) -> impl Iterator<Item = ObjectId> {
        self.lists.iter().flatten().copied()
    }
}

impl Object {
    fn side(&self) -> usize {
        self.has(Flags::FRIEND).into()
    }

    fn is_living_monster(&self) -> bool {
        self.health > 0 && (self.has(Flags::COUNTS_AS_KILL) || self.kind == ThingKind::LOST_SOUL)
    }

    fn is_badly_hurt(&self, full_health: i32) -> bool {
        self.health.wrapping_mul(2) < full_health
    }
}

impl Simulation<'_> {
    /// Puts a living monster at the end of its side's list.
    #[doc(alias = "P_UpdateThinker")]
    pub(in crate::sim) fn join_side(&mut self, id: ObjectId) {
        self.leave_side(id);
        if self.level() >= Compatibility::Mbf && self[id].is_living_monster() && !self[id].is_removed {
            self[id].marks.insert(Marks::LISTED);
            self.world.sides.lists[self.world.objects[id].side()].push_back(id);
        }
    }

    pub(in crate::sim) fn leave_side(&mut self, id: ObjectId) {
        if self[id].marks.contains(Marks::LISTED) {
            self[id].marks.remove(Marks::LISTED);
            for list in &mut self.world.sides.lists {
                if let Some(place) = list.iter().position(|&other| other == id) {
                    list.remove(place);
                }
            }
        }
    }

    /// Makes an object a friend if its maker is one, and otherwise not. It stays in the list that it is in.
    pub(in crate::sim) fn take_side_of(&mut self, id: ObjectId, maker: ObjectId) {
        let is_friend = self[maker].has(Flags::FRIEND);
        self[id].flags.set(Flags::FRIEND, is_friend);
    }

    /// Lets the friends of a victim know who hurt it, and how badly.
    pub(in crate::sim) fn call_for_help(&mut self, victim: ObjectId, attacker: Option<ObjectId>) {
        if self[victim].player.is_some() {
            self[victim].target = attacker;
        }
        if self[victim].is_badly_hurt(self.kind_info(victim).health) {
            self.leave_side(victim);
            self[victim].marks.insert(Marks::LISTED);
            self.world.sides.lists[self.world.objects[victim].side()].push_front(victim);
        }
    }

    /// Lets a monster that is free to change its target do so now and then. Returns whether that ends its step.
    pub(in crate::sim) fn reconsiders_target(&mut self, id: ObjectId, target: ObjectId) -> bool {
        if self.has_feature(Features::HELPS_FRIENDS) && self.helps_friend(id) {
            return true;
        }
        if self[id].pursuit_count > 0 {
            self[id].pursuit_count -= 1;
            return false;
        }
        self[id].pursuit_count = TARGET_LOCK_STEPS as u8;

        let is_friend = self[id].has(Flags::FRIEND);
        let is_enemy =
            !self[id].sides_with(&self[target]) || (!is_friend && self.has_feature(Features::INFIGHTING));
        let keeps_any = self.has_feature(Features::KEEPS_TARGET) && !self.options().is_multiplayer;
        let is_content = self[target].health > 0 && (keeps_any || (is_enemy && self.sees(id, target)));
        if !is_content && self.finds_target(id, true) {
            return true;
        }
        // A friend that can only bite goes back to a player, unless it has been in a fight since the last time.
        if !is_friend || !self.kind_info(id).missile_state.is_null() {
            return false;
        }
        let has_fought = self[id].has(Flags::JUST_HIT);
        self[id].flags.remove(Flags::JUST_HIT);
        !has_fought && self.finds_player(id, true)
    }

    /// Searches the cells nearby for a monster of the other side, and then a part of that side's list.
    #[doc(alias = "P_LookForMonsters")]
    pub(in crate::sim) fn finds_opponent(&mut self, id: ObjectId, all_around: bool) -> bool {
        let other_side = 1 - self[id].side();
        if self.world.sides.lists[other_side].is_empty() {
            return false;
        }
        let blockmap = &self.map.blockmap;
        let (column, row) = blockmap.column_and_row(self[id].position);
        let rings = (1..=SEARCH_RINGS).flat_map(|ring| {
            let across = (1 - ring..ring).flat_map(move |x| [(x, -ring), (x, ring)]);
            across.chain((-ring..=ring).rev().flat_map(move |y| [(-ring, y), (ring, y)]))
        });
        let cells = [(0, 0)].into_iter().chain(rings).filter_map(|(x, y)| blockmap.cell(column + x, row + y));
        let is_only_player = self.world.sides.lists[other_side]
            .iter()
            .take(2)
            .map(|&other| self[other].player.is_some())
            .eq([true]);
        if !is_only_player && !self.all_objects_in(cells, |this, other| !this.takes_on(id, other, all_around))
        {
            return true;
        }

        let count = (self.draw(Cause::Friends) & 31) as usize + 15;
        for place in 0..count {
            let Some(&other) = self.world.sides.lists[other_side].get(place) else { return false };
            if self.takes_on(id, other, all_around) {
                return true;
            }
        }
        // The next search starts with those that this one did not reach.
        self.world.sides.lists[other_side].rotate_left(count);
        false
    }

    /// Makes another monster this one's target, if it is a fair one, and returns whether it is.
    #[doc(alias = "PIT_FindTarget")]
    fn takes_on(&mut self, id: ObjectId, other: ObjectId, all_around: bool) -> bool {
        if self[id].sides_with(&self[other]) || !self[other].is_living_monster() {
            return false;
        }
        // One that is in a duel with somebody healthy is mostly left to it.
        if let Some(opponent) = self[other].target.filter(|&opponent| self[opponent].target == Some(other))
            && self.draw(Cause::SkipTarget) > 100
            && !self[opponent].sides_with(&self[other])
            && !self[opponent].is_badly_hurt(self.kind_info(opponent).health)
        {
            return false;
        }
        if !self.notices(id, other, all_around) {
            return false;
        }
        self[id].last_enemy = self[id].target.replace(other);
        self.join_side(other);
        true
    }

    /// Turns a monster on the attacker of a badly hurt one of its side, and returns whether it did.
    #[doc(alias = "P_HelpFriend")]
    fn helps_friend(&mut self, id: ObjectId) -> bool {
        if self[id].health.wrapping_mul(3) < self.kind_info(id).health {
            return false;
        }
        let side = self[id].side();
        let mut place = 0;
        while let Some(&friend) = self.world.sides.lists[side].get(place) {
            place += 1;
            if !self[friend].is_badly_hurt(self.kind_info(friend).health) {
                if self.draw(Cause::HelpFriend) < 180 {
                    break;
                }
            } else if let Some(attacker) = self[friend].target
                && self[friend].has(Flags::JUST_HIT)
                && self[id].target != Some(attacker)
                && self.takes_on(id, attacker, true)
            {
                self[id].target_lock = TARGET_LOCK_STEPS;
                return true;
            }
        }
        false
    }
}
