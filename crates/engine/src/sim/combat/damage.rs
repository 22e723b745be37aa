//! Damage, pain and death.

use crate::info::{Flags, ThingKind, Traits, WeaponFlags};
use crate::math::{Angle, Fixed};
use crate::sim::chance::Cause;
use crate::sim::specials::EXIT_DAMAGE_SECTOR;
use crate::sim::{Compatibility, Event, Features, Life, ObjectId, PlayerId, Power, Simulation, Skill};

pub const TARGET_LOCK_STEPS: i32 = 100;
/// The least damage that gets past invulnerability, as a telefrag does.
const UNBLOCKABLE_DAMAGE: i32 = 1000;

impl Simulation<'_> {
    /// Deals damage that comes from the attacker in person.
    pub(in crate::sim) fn hurt(&mut self, victim: ObjectId, attacker: ObjectId, amount: i32) {
        self.damage(victim, Some(attacker), Some(attacker), amount);
    }

    /// Takes all of an object's health, with nobody to blame.
    pub(in crate::sim) fn destroy(&mut self, id: ObjectId) {
        self.damage(id, None, None, self[id].health);
    }

    /// Deals damage. The victim is pushed away from `inflictor`, and turns on `attacker`. Floors and crushers have
    /// neither.
    #[doc(alias = "P_DamageMobj")]
    pub(in crate::sim) fn damage(
        &mut self,
        victim: ObjectId,
        inflictor: Option<ObjectId>,
        attacker: Option<ObjectId>,
        mut amount: i32,
    ) {
        if !self[victim].has(Flags::SHOOTABLE | Flags::BOUNCES) || self[victim].health <= 0 {
            return;
        }
        if self[victim].has(Flags::CHARGING) {
            self[victim].halt();
        }
        if self[victim].player.is_some() && self.options().skill == Skill::Gentle {
            amount >>= 1;
        }
        // The chainsaw keeps its victim in reach, and so does anything else of its owner's while he holds it.
        let holds_saw = attacker
            .and_then(|id| self[id].player)
            .is_some_and(|id| self.weapon_info(id).flags.contains(WeaponFlags::NO_THRUST));
        if let Some(inflictor) = inflictor
            && !holds_saw
            && !self[victim].has(Flags::NO_CLIP)
        {
            self.knock_back(victim, inflictor, amount);
        }
        if let Some(player) = self[victim].player {
            if self[self[victim].sector].special == EXIT_DAMAGE_SECTOR {
                amount = amount.min(self[victim].health - 1);
            }
            let is_blockable = amount < UNBLOCKABLE_DAMAGE
                || (self[player].is_god && !self.has_feature(Features::WEAK_GOD_MODE));
            let player = &mut self[player];
            if is_blockable && (player.is_god || player.has(Power::Invulnerability)) {
                return;
            }
            amount = player.take_damage(amount, attacker);
        }

        self[victim].health = self[victim].health.wrapping_sub(amount);
        if self[victim].health <= 0 { self.kill(victim, attacker) } else { self.provoke(victim, attacker) }
    }

    fn knock_back(&mut self, victim: ObjectId, inflictor: ObjectId, amount: i32) {
        let mut angle = self[inflictor].position.angle_to(self[victim].position);
        // This overflows for a telefrag.
        let mut thrust = Fixed::ONE / 8 * amount * 100 / self.kind_info(victim).mass;
        let may_topple = amount < 40
            && amount > self[victim].health
            && self[victim].z - self[inflictor].z > Fixed::from_int(64);
        if may_topple && self.draw(Cause::FallForward) & 1 == 1 {
            angle += Angle::HALF;
            thrust = thrust * 4;
        }
        self[victim].momentum += angle.vector(thrust);
        self[victim].unsettle();
    }

    fn provoke(&mut self, victim: ObjectId, attacker: Option<ObjectId>) {
        let info = self.kind_info(victim);
        let has_sides = self.level() >= Compatibility::Mbf;
        if has_sides {
            self.call_for_help(victim, attacker);
        }
        let flinches = self.draw(Cause::Pain) < info.pain_chance && !self[victim].has(Flags::CHARGING);
        if flinches {
            if !has_sides {
                self[victim].flags.insert(Flags::JUST_HIT);
            }
            self.set_state(victim, info.pain_state);
        }
        self[victim].reaction_time = 0;
        if let Some(attacker) = attacker.filter(|&attacker| self.turns_on(victim, attacker)) {
            if self.remembers_target(victim, attacker) {
                self[victim].last_enemy = self[victim].target;
            }
            self[victim].target = Some(attacker);
            self[victim].target_lock = TARGET_LOCK_STEPS;
            if self[victim].state == info.spawn_state && !info.see_state.is_null() {
                self.set_state(victim, info.see_state);
            }
        }
        // A friend does not hit back at a friend that it only follows.
        let target = self[victim].target;
        let is_following =
            target != attacker && target.is_some_and(|target| self[victim].is_fellow_friend(&self[target]));
        if has_sides && flinches && !is_following {
            self[victim].flags.insert(Flags::JUST_HIT);
        }
    }

    /// Whether a victim makes its attacker its target. Nobody turns on an arch-vile, which turns on anybody at once.
    fn turns_on(&self, victim: ObjectId, attacker: ObjectId) -> bool {
        let group = self.kind_info(victim).infighting_group;
        attacker != victim
            && !self.has_trait(attacker, Traits::DAMAGE_IGNORED)
            && (self[victim].target_lock == 0 || self.has_trait(victim, Traits::NO_TARGET_LOCK))
            && (self.has_feature(Features::INFIGHTING) || !self[victim].sides_with(&self[attacker]))
            && (group.is_none() || group != self.kind_info(attacker).infighting_group)
    }

    /// Whether the target that a victim gives up matters more than the last enemy that it has in mind.
    fn remembers_target(&self, victim: ObjectId, attacker: ObjectId) -> bool {
        let victim = &self[victim];
        let enemy = victim.last_enemy.map(|enemy| &self[enemy]).filter(|enemy| enemy.health > 0);
        match self.level() {
            Compatibility::Vanilla => false,
            Compatibility::Boom => enemy.is_none_or(|enemy| enemy.player.is_none()),
            _ => enemy.is_none_or(|enemy| enemy.sides_with(victim) && victim.target != Some(attacker)),
        }
    }

    #[doc(alias = "P_KillMobj")]
    fn kill(&mut self, id: ObjectId, attacker: Option<ObjectId>) {
        let victim = &mut self[id];
        victim.flags.remove(Flags::SHOOTABLE | Flags::FLOAT | Flags::CHARGING);
        if victim.kind != ThingKind::LOST_SOUL {
            victim.flags.remove(Flags::NO_GRAVITY);
        }
        victim.flags.insert(Flags::CORPSE | Flags::DROP_OFF);
        victim.height = victim.height >> 2;

        self.leave_side(id);
        self.credit_kill(id, attacker);
        if let Some(player) = self[id].player {
            self[id].flags.remove(Flags::SOLID);
            self[player].life = Life::Dead;
            self.lower_weapon(player);
            self.push_event(Event::Death(player));
        }

        let info = self.kind_info(id);
        let is_gibbed = self[id].health < info.health.wrapping_neg() && !info.gib_state.is_null();
        self.set_state(id, if is_gibbed { info.gib_state } else { info.death_state });
        self.vary_tics(id, Cause::DeathTics, 4);

        let Some(dropped) = info.drops else { return };
        let item = self.spawn_on_floor(dropped, self[id].position);
        self[item].flags.insert(Flags::DROPPED);
    }

    /// The player who gets a kill that no player made. One who is alone gets them all, and Boom shares them out in co-op.
    fn heir_to_kill(&mut self, victim: ObjectId) -> Option<PlayerId> {
        if !self.options().is_multiplayer {
            return Some(PlayerId::FIRST);
        }
        if self.options().deathmatch.is_some() || self.level() == Compatibility::Vanilla {
            return None;
        }
        let enemy = self[victim].last_enemy.filter(|&enemy| self[enemy].health > 0);
        enemy.and_then(|enemy| self[enemy].player).or_else(|| {
            let present = self.world.present_players().count() as i32;
            let place =
                if self.level() >= Compatibility::Mbf { self.roll(Cause::Friends, present) - 1 } else { 0 };
            self.world.present_players().nth(place as usize)
        })
    }

    /// Counts a kill or a frag. A death with no attacker is a frag of oneself.
    fn credit_kill(&mut self, victim: ObjectId, attacker: Option<ObjectId>) {
        let killer = attacker.and_then(|id| self[id].player);
        if self[victim].has(Flags::COUNTS_AS_KILL)
            && let Some(player) = killer.or_else(|| self.heir_to_kill(victim))
        {
            self[player].score.kills += 1;
        }
        if let Some(dead) = self[victim].player
            && let Some(killer) = if attacker.is_some() { killer } else { Some(dead) }
        {
            self[killer].frags[dead.index()] += 1;
        }
    }
}
