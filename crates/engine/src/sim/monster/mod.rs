//! What monsters do: the actions that their states call for.

mod attacks;
mod bosses;
mod chase;
mod senses;
mod sides;
mod spawner;
mod tactics;
mod vile;
mod walk;

pub use bosses::BossAction;
pub use sides::Sides;
pub use spawner::Spawner;
pub use walk::Heading;

use super::chance::Cause;
use super::{Compatibility, Exit, ObjectId, Simulation, Source};
use crate::info::{Edition, Flags, ObjectAction, Sound, StateId, ThingKind, Traits};

impl Simulation<'_> {
    pub(super) fn run_action(&mut self, id: ObjectId, action: ObjectAction) {
        use ObjectAction::*;
        match action {
            Look => self.look(id),
            Chase => self.chase(id),
            MetalStepChase => self.chase_with_sound(id, Sound::METAL),
            ArachnotronStepChase => self.chase_with_sound(id, Sound::ARACHNOTRON_STEP),
            HoofStepChase => self.chase_with_sound(id, Sound::HOOF),
            FaceTarget => self.face_target(id),
            ChaingunnerRefire => self.keep_firing(id, Cause::ChaingunnerRefire, 40),
            SpiderRefire => self.keep_firing(id, Cause::SpiderRefire, 10),

            PainSound => self.play_from(id, self.kind_info(id).pain_sound),
            DeathSound => self.play_voice(id, self.kind_info(id).death_sound, Cause::DeathVoice),
            GibSound => self.play_from(id, Sound::GIB),
            PlayerDeathSound => {
                let first_edition =
                    if self.level() == Compatibility::Vanilla { Edition::Doom2 } else { Edition::Registered };
                let is_badly_hurt = self.edition() >= first_edition && self[id].health < -50;
                self.play_from(id, if is_badly_hurt { Sound::PLAYER_SCREAM } else { Sound::PLAYER_DEATH });
            }
            BecomeNonSolid => self[id].flags.remove(Flags::SOLID),
            Explode => self.blast(id, self[id].target, 128, 128),
            BfgSpray => self.spray_bfg(id),
            Homing => self.home_in(id),

            ZombiemanAttack | ShotgunnerAttack | ChaingunnerAttack | ImpAttack | DemonAttack
            | CacodemonAttack | BaronAttack | ArachnotronAttack | CyberdemonAttack | LostSoulCharge
            | PainElementalAttack | RevenantSwing | RevenantPunch | RevenantMissile | MancubusVolleyLeft
            | MancubusVolleyRight | MancubusVolleyCenter | VilePlaceFire | VileBlast => {
                self.attack(id, action)
            }
            MancubusAim => {
                self.face_target(id);
                self.play_from(id, Sound::MANCUBUS_ATTACK);
            }
            PainElementalDeath => self.burst_into_souls(id),

            VileChase => self.raise_or_chase(
                id,
                self.info.thing(ThingKind::ARCH_VILE).radius,
                StateId::VILE_HEAL,
                Some(Sound::GIB),
            ),
            VileAttackSound => self.play_from(id, Sound::VILE_ATTACK),
            FireStart => self.burn(id, Some(Sound::FLAME_START)),
            FireCrackle => self.burn(id, Some(Sound::FLAME)),
            FireFollow => self.burn(id, None),

            BossDeath => self.handle_boss_death(id),
            KeenDeath => self.handle_keen_death(id),
            BrainPain => self.play(Sound::BOSS_PAIN, Source::Everywhere),
            BrainDeathStart => self.start_brain_explosions(id),
            BrainExplosion => self.continue_brain_explosion(id),
            BrainExit => self.world.exit = Some(Exit::Normal),
            SpawnerWake => self.wake_spawner(),
            SpawnerLaunch => self.launch_cube(id),
            CubeSoundFly => {
                self.play_from(id, Sound::BOSS_CUBE);
                self.fly_cube(id);
            }
            CubeFly => self.fly_cube(id),
        }
    }

    fn chase_with_sound(&mut self, id: ObjectId, sound: Sound) {
        self.play_from(id, sound);
        self.chase(id);
    }

    /// Plays the sound of waking or dying. Some have variants, and the two largest monsters are heard everywhere.
    fn play_voice(&mut self, id: ObjectId, sound: Option<Sound>, cause: Cause) {
        const VARIANTS: [(Sound, Sound); 4] = [
            (Sound::ZOMBIE_SIGHT_1, Sound::ZOMBIE_SIGHT_3),
            (Sound::IMP_SIGHT_1, Sound::IMP_SIGHT_2),
            (Sound::ZOMBIE_DEATH_1, Sound::ZOMBIE_DEATH_3),
            (Sound::IMP_DEATH_1, Sound::IMP_DEATH_2),
        ];
        let Some(mut sound) = sound else { return };
        if let Some((first, last)) =
            VARIANTS.into_iter().find(|&(first, last)| (first..=last).contains(&sound))
        {
            sound = Sound(first.0 + self.draw(cause) as u16 % (last.0 - first.0 + 1));
        }
        let is_boss = self.has_trait(id, Traits::BOSS | Traits::LOUD);
        self.play(sound, if is_boss { Source::Everywhere } else { Source::Object(id) });
    }
}
