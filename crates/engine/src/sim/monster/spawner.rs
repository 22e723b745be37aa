//! DOOM II's last boss: a brain to shoot, and a spawner whose cubes turn into monsters.

use crate::info::{Sound, StateId, ThingKind};
use crate::math::{Fixed, Point};
use crate::sim::chance::Cause;
use crate::sim::{Compatibility, GlobalFlags, Object, ObjectId, Simulation, Skill, Source};

/// The targets that the cubes go to in turn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Spawner {
    pub targets: Vec<ObjectId>,
    pub next: u32,
}

impl Simulation<'_> {
    #[doc(alias = "A_BrainAwake")]
    pub(super) fn wake_spawner(&mut self) {
        // Boom has done this at the start of the level.
        if self.level() == Compatibility::Vanilla {
            self.find_cube_targets();
        }
        self.play(Sound::BOSS_SIGHT, Source::Everywhere);
    }

    pub(in crate::sim) fn find_cube_targets(&mut self) {
        self.world.spawner =
            Spawner { targets: self.world.objects_of(ThingKind::SPAWN_TARGET).collect(), next: 0 };
    }

    #[doc(alias = "A_BrainSpit")]
    pub(super) fn launch_cube(&mut self, id: ObjectId) {
        self.world.game.flags.toggle(GlobalFlags::ODD_CUBE);
        if self.options().skill <= Skill::Easy && !self.world.game.flags.contains(GlobalFlags::ODD_CUBE) {
            return;
        }
        let spawner = &mut self.world.spawner;
        let Some(&target) = spawner.targets.get(spawner.next as usize) else { return };
        spawner.next = (spawner.next + 1) % spawner.targets.len() as u32;

        let cube = self.launch_at(id, target, ThingKind::CUBE);
        // The flight is timed by the distance north or south alone.
        let tics = (self[target].position.y - self[id].position.y) / self[cube].momentum.y.0;
        self[cube].reaction_time = (tics / self.tics_of(self[cube].state)).0;
        self[cube].target = Some(target);
        self.take_side_of(cube, id);
        self.join_side(cube);
        self.play(Sound::BOSS_SPIT, Source::Everywhere);
    }

    #[doc(alias = "A_SpawnFly")]
    pub(super) fn fly_cube(&mut self, cube: ObjectId) {
        self[cube].reaction_time = self[cube].reaction_time.wrapping_sub(1);
        if self[cube].reaction_time != 0 {
            return;
        }
        let Some(target) = self[cube].target else { return };
        let Object { position, z, .. } = self[target];
        let fire = self.spawn(ThingKind::SPAWN_FIRE, position, z);
        self.play_from(fire, Sound::TELEPORT);

        let kind = match self.draw(Cause::CubeMonster) {
            ..50 => ThingKind::IMP,
            50..90 => ThingKind::DEMON,
            90..120 => ThingKind::SPECTRE,
            120..130 => ThingKind::PAIN_ELEMENTAL,
            130..160 => ThingKind::CACODEMON,
            160..162 => ThingKind::ARCH_VILE,
            162..172 => ThingKind::REVENANT,
            172..192 => ThingKind::ARACHNOTRON,
            192..222 => ThingKind::MANCUBUS,
            222..246 => ThingKind::KNIGHT,
            246.. => ThingKind::BARON,
        };
        let monster = self.spawn(kind, position, z);
        self.take_side_of(monster, cube);
        self.join_side(monster);
        if self.finds_target(monster, true) {
            self.set_state(monster, self.info.thing(kind).see_state);
        }
        self.force_move(monster, self[monster].position, true);
        self.remove(cube);
    }

    /// Spawns a row of explosions across the wall in front of the brain.
    #[doc(alias = "A_BrainScream")]
    pub(super) fn start_brain_explosions(&mut self, brain: ObjectId) {
        for x in (-196..320).step_by(8) {
            self.spawn_brain_explosion(self[brain].position + Point::from_ints(x, -320), Cause::BrainDeath);
        }
        self.play(Sound::BOSS_DEATH, Source::Everywhere);
    }

    #[doc(alias = "A_BrainExplode")]
    pub(super) fn continue_brain_explosion(&mut self, id: ObjectId) {
        let drift = Point::new(Fixed(self.spread(Cause::BrainBlast) * 2048), Fixed::ZERO);
        self.spawn_brain_explosion(self[id].position + drift, Cause::BrainBlast);
    }

    fn spawn_brain_explosion(&mut self, position: Point, cause: Cause) {
        // The 128 was surely meant as whole units.
        let z = Fixed(128) + Fixed::from_int(self.draw(cause) * 2);
        let explosion = self.spawn(ThingKind::ROCKET, position, z);
        self[explosion].momentum_z = Fixed(self.draw(cause) * 512);
        self.set_state(explosion, StateId::BRAIN_EXPLOSION);
        self.vary_tics(explosion, cause, 8);
    }
}
