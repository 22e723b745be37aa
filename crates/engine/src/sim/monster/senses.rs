//! How a monster notices a player.

use crate::info::Flags;
use crate::map::LineFlags;
use crate::math::Angle;
use crate::sim::chance::Cause;
use crate::sim::combat::MELEE_RANGE;
use crate::sim::{Compatibility, Features, Life, ObjectId, Simulation};

/// The steps for which a monster keeps a player that it has found, where it would otherwise look again.
const PURSUIT_STEPS: i32 = 60;

impl Simulation<'_> {
    /// Alerts the sectors that a noise reaches.
    ///
    /// It spreads through every open gap, and through one line that blocks sound but not two.
    #[doc(alias = "P_NoiseAlert")]
    pub(in crate::sim) fn make_noise(&mut self, maker: ObjectId) {
        self.alert_to(maker, maker);
    }

    /// Makes a noise in the sector of `maker` that wakes monsters to `target`.
    pub(in crate::sim) fn alert_to(&mut self, target: ObjectId, maker: ObjectId) {
        let mut is_reached = self.map.sectors.map(|_| false);
        let mut pending = vec![self[maker].sector];
        let mut muffled = Vec::new();
        for _blocking_lines in 0..=1 {
            while let Some(sector) = pending.pop() {
                if std::mem::replace(&mut is_reached[sector], true) {
                    continue;
                }
                self[sector].heard = Some(target);
                for line in self.map.sectors[sector].lines.iter().map(|&line| &self.map.lines[line]) {
                    if let Some(beyond) = line.across_from(sector).filter(|&beyond| !is_reached[beyond])
                        && self.world.opening(line).is_some_and(|opening| opening.is_open())
                    {
                        let blocks = line.flags.contains(LineFlags::BLOCKS_SOUND);
                        if blocks { muffled.push(beyond) } else { pending.push(beyond) }
                    }
                }
            }
            pending.append(&mut muffled);
        }
    }

    #[doc(alias = "A_Look")]
    pub(super) fn look(&mut self, id: ObjectId) {
        self[id].target_lock = 0;
        self[id].pursuit_count = 0;
        let is_friend = self[id].has(Flags::FRIEND);
        if (is_friend && self.finds_target(id, false))
            || self.hears_target(id)
            || (!is_friend && self.finds_target(id, false))
        {
            let info = self.kind_info(id);
            self.play_voice(id, info.see_sound, Cause::Voice);
            self.set_state(id, info.see_state);
        }
    }

    fn hears_target(&mut self, id: ObjectId) -> bool {
        let Some(target) = self[self[id].sector].heard.filter(|&target| self[target].has(Flags::SHOOTABLE))
        else {
            return false;
        };
        self[id].target = Some(target);
        !self[id].has(Flags::AMBUSH) || self.sees(id, target)
    }

    /// Whether a monster finds anybody to go after. A friend turns to the players only when it sees no enemy.
    #[doc(alias = "P_LookForTargets")]
    pub(super) fn finds_target(&mut self, id: ObjectId, all_around: bool) -> bool {
        let is_friend = self[id].has(Flags::FRIEND);
        (is_friend && self.finds_monster(id, all_around))
            || self.finds_player(id, all_around)
            || (!is_friend && self.finds_monster(id, all_around))
    }

    fn finds_monster(&mut self, id: ObjectId, all_around: bool) -> bool {
        self.returns_to_last_enemy(id)
            || (self.level() >= Compatibility::Mbf && self.boom().finds_opponent(id, all_around))
    }

    fn returns_to_last_enemy(&mut self, id: ObjectId) -> bool {
        let is_worth_it =
            |&enemy: &ObjectId| self[enemy].health > 0 && !self[id].is_fellow_friend(&self[enemy]);
        let returns = self[id].last_enemy.filter(is_worth_it).is_some()
            && self.has_feature(Features::MONSTERS_REMEMBER);
        if returns {
            self[id].target = self[id].last_enemy.take();
        }
        returns
    }

    /// Makes a friend follow a living player, if it can one that it sees.
    pub(in crate::sim) fn follows_player(&mut self, id: ObjectId, all_around: bool) -> bool {
        let living = || {
            self.world
                .present_players()
                .filter(|&player| self[player].life == Life::Alive)
                .map(|player| self[player].body)
        };
        let Some(body) = living().find(|&body| self.notices(id, body, all_around)).or(living().next()) else {
            return false;
        };
        self[id].target = Some(body);
        let info = self.kind_info(id);
        // This ends a burst of fire, which would otherwise go on at the player.
        if !info.missile_state.is_null() {
            self.set_state(id, info.see_state);
            self[id].flags.remove(Flags::JUST_HIT);
        }
        true
    }

    #[doc(alias = "P_IsVisible")]
    pub(super) fn notices(&self, id: ObjectId, other: ObjectId, all_around: bool) -> bool {
        (all_around || self.is_facing(id, other)) && self.sees(id, other)
    }

    /// Whether a monster sees a player, who then becomes its target.
    ///
    /// It tries two players at most, and never the slot before the one that it starts at. So a monster that starts at
    /// the second slot misses a lone player on its first look.
    #[doc(alias = "P_LookForPlayers")]
    pub(super) fn finds_player(&mut self, id: ObjectId, all_around: bool) -> bool {
        if self[id].has(Flags::FRIEND) && self.level() >= Compatibility::Mbf {
            return self.boom().follows_player(id, all_around);
        }
        let tries_all = self.level() == Compatibility::Boom && self.has_feature(Features::MONSTERS_REMEMBER);
        let stop = self[id].last_look.previous();
        let mut tries = 0;
        let mut missed = None;
        loop {
            let slot = self[id].last_look;
            let player = &self[slot];
            if player.is_present {
                if tries == if tries_all { 4 } else { 2 } || slot == stop {
                    return false;
                }
                // Sight is by far the dearest test, so it comes last, and only once for a lone player.
                let is_worth_a_look = missed != Some(slot) && player.health > 0;
                if is_worth_a_look && self.notices(id, player.body, all_around) {
                    self[id].target = Some(player.body);
                    if !self.has_feature(Features::KEEPS_TARGET) {
                        self[id].target_lock = PURSUIT_STEPS;
                    }
                    return true;
                }
                tries += 1;
                missed = Some(slot);
            }
            self[id].last_look = slot.next();
        }
    }

    /// Whether `other` is in the half of the circle that a monster faces.
    ///
    /// Whatever is close enough to touch is noticed from behind too.
    fn is_facing(&self, id: ObjectId, other: ObjectId) -> bool {
        let (from, to) = (self[id].position, self[other].position);
        let bearing = from.angle_to(to) - self[id].angle;
        bearing <= Angle::QUARTER || bearing >= -Angle::QUARTER || from.rough_distance(to) <= MELEE_RANGE
    }
}
