//! Matters of chance.

use super::{Compatibility, Features, Simulation};
use crate::math::Angle;

pub(super) const GENERATORS: usize = 64;
/// The generator of all draws, unless each cause has its own.
const SHARED: usize = 49;

/// Why a random number is drawn. The value is the number of Boom's generator for it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    SlamDamage = 0,
    MissileDamage,
    CrushBlood,
    GeneralLift,
    DeathTics,
    FallForward,
    Pain,
    Lights,
    ExplosionTics,
    Respawn,
    Spawn,
    FirstTics,
    Puff,
    Blood,
    MissileTics,
    MissileAtShadow,
    LiftDirection,
    PunchDamage,
    PunchSpread,
    Saw,
    PlasmaFlash,
    BulletDamage,
    BulletSpread,
    SuperShotgun,
    Bfg,
    SuitLeak,
    DeathmatchStart,
    Firing,
    WalkCount,
    AxisSwap,
    SearchOrder,
    Voice,
    FacingShadow,
    Zombieman,
    Shotgunner,
    Chaingunner,
    SpiderRefire,
    ImpMelee,
    DemonMelee,
    CacodemonMelee,
    BaronMelee,
    SmokeTics,
    RevenantMelee,
    DeathVoice,
    BrainDeath,
    ChaingunnerRefire,
    BrainBlast,
    CubeMonster,
    Door = 50,
    Friends = 52,
    SkipTarget = 54,
    BackAway,
    AvoidCrusher,
    StayOnLift,
    HelpFriend,
    DogJump,
    RandomJump,
    Retaliation,
    Mbf21 = 63,
}

/// The first state of each of Boom's generators.
pub fn seeded_generators(seed: u32) -> [u32; GENERATORS] {
    let mut state = seed.wrapping_mul(2).wrapping_add(1);
    std::array::from_fn(|_| {
        state = state.wrapping_mul(69069);
        state
    })
}

impl Simulation<'_> {
    /// The next number, from 0 to 255.
    #[doc(alias = "P_Random")]
    pub(super) fn draw(&mut self, cause: Cause) -> i32 {
        // The original's sequence moves on at every level, because it counts the draws.
        let original = self.world.game.random.draw();
        if self.level() == Compatibility::Vanilla {
            return original;
        }
        let is_insured = self.has_feature(Features::DEMO_INSURANCE);
        let (number, drift) =
            if is_insured { (cause as usize, self.clock().wrapping_mul(7)) } else { (SHARED, 0) };
        let state = &mut self.world.game.generators[number];
        let drawn = (*state >> 20).wrapping_add(drift) as u8;
        *state = state.wrapping_mul(1_664_525).wrapping_add(221_297 + 2 * number as u32);
        drawn.into()
    }

    /// One draw less the next: from -255 to 255, and most often near 0.
    #[doc(alias = "P_SubRandom")]
    pub(super) fn spread(&mut self, cause: Cause) -> i32 {
        self.draw(cause) - self.draw(cause)
    }

    /// A number from 1 to `sides`. A patch may ask for a die with no sides, which shows 1.
    pub(super) fn roll(&mut self, cause: Cause, sides: i32) -> i32 {
        self.draw(cause).checked_rem(sides).unwrap_or(0) + 1
    }

    /// An error of up to 255 times 2 to the power of `bits`, either way.
    pub(super) fn random_turn(&mut self, cause: Cause, bits: u32) -> Angle {
        Angle((self.spread(cause) << bits) as u32)
    }

    /// The tics of the game, pauses included. Boom alone counts them from the start of the level.
    pub(super) fn clock(&self) -> u32 {
        let game = &self.world.game;
        if self.level() == Compatibility::Boom { game.tic.wrapping_sub(game.level_start) } else { game.tic }
    }
}
