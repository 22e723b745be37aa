//! Damage, pain and death.

use crate::info::{Flags, ThingKind, Weapon};
use crate::math::{Angle, Fixed};
use crate::sim::specials::EXIT_DAMAGE_SECTOR;
use crate::sim::{Event, Life, ObjectId, PlayerId, Power, Simulation, Skill};

const TARGET_LOCK_STEPS: i32 = 100;
/// The least damage that gets past invulnerability, as a telefrag does.
const UNBLOCKABLE_DAMAGE: i32 = 1000;

impl Simulation<'_> {
    /// Deals damage that comes from the attacker in person.
    pub(in crate::sim) fn hurt(&mut self, victim: ObjectId, attacker: ObjectId, amount: i32) {
        self.damage(victim, Some(attacker), Some(attacker), amount);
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
        if !self[victim].has(Flags::SHOOTABLE) || self[victim].health <= 0 {
            return;
        }
        if self[victim].has(Flags::CHARGING) {
            self[victim].halt();
        }
        if self[victim].player.is_some() && self.options().skill == Skill::Gentle {
            amount >>= 1;
        }
        // The chainsaw keeps its victim in reach, and so does anything else of its owner's while he holds it.
        let holds_saw =
            attacker.and_then(|id| self[id].player).is_some_and(|id| self[id].weapon == Weapon::Chainsaw);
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
            let player = &mut self[player];
            if amount < UNBLOCKABLE_DAMAGE && (player.is_god || player.has(Power::Invulnerability)) {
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
        if may_topple && self.random().draw() & 1 == 1 {
            angle += Angle::HALF;
            thrust = thrust * 4;
        }
        self[victim].momentum += angle.vector(thrust);
    }

    fn provoke(&mut self, victim: ObjectId, attacker: Option<ObjectId>) {
        let info = self.kind_info(victim);
        if self.random().draw() < info.pain_chance && !self[victim].has(Flags::CHARGING) {
            self[victim].flags.insert(Flags::JUST_HIT);
            self.set_state(victim, info.pain_state);
        }
        self[victim].reaction_time = 0;

        // Nobody turns on an arch-vile, and an arch-vile turns on anybody at once.
        let may_change_target = self[victim].target_lock == 0 || self[victim].kind == ThingKind::ARCH_VILE;
        if may_change_target
            && attacker.is_some_and(|id| id != victim && self[id].kind != ThingKind::ARCH_VILE)
        {
            self[victim].target = attacker;
            self[victim].target_lock = TARGET_LOCK_STEPS;
            if self[victim].state == info.spawn_state && !info.see_state.is_null() {
                self.set_state(victim, info.see_state);
            }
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
        self.vary_tics(id, 4);

        let dropped = match self[id].kind {
            ThingKind::ZOMBIEMAN | ThingKind::SS => ThingKind::CLIP,
            ThingKind::SHOTGUNNER => ThingKind::SHOTGUN,
            ThingKind::CHAINGUNNER => ThingKind::CHAINGUN,
            _ => return,
        };
        let item = self.spawn_on_floor(dropped, self[id].position);
        self[item].flags.insert(Flags::DROPPED);
    }

    /// Counts a kill or a frag.
    ///
    /// A player alone gets every kill, whoever made it. A death with no attacker is a frag of oneself.
    fn credit_kill(&mut self, victim: ObjectId, attacker: Option<ObjectId>) {
        let killer = attacker.and_then(|id| self[id].player);
        let credited = if self.options().is_multiplayer { killer } else { killer.or(Some(PlayerId::FIRST)) };
        if let Some(player) = credited
            && self[victim].has(Flags::COUNTS_AS_KILL)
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
