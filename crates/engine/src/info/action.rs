//! The actions that states run.

use std::str::FromStr;

use strum::EnumString;

/// What happens on entering a state. DeHackEd calls it a code pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Weapon(WeaponAction),
    Object(ObjectAction),
}

impl FromStr for Action {
    type Err = strum::ParseError;

    fn from_str(label: &str) -> Result<Self, Self::Err> {
        label.parse().map(Self::Weapon).or_else(|_| label.parse().map(Self::Object))
    }
}

/// An action of the weapon in a player's hands, or of its muzzle flash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum WeaponAction {
    WeaponReady,
    WeaponLower,
    WeaponRaise,
    WeaponRefire,
    MuzzleFlash,
    FlashLightOff,
    #[strum(serialize = "flash-light-1")]
    FlashLightDim,
    #[strum(serialize = "flash-light-2")]
    FlashLightBright,
    Punch,
    Saw,
    FirePistol,
    FireShotgun,
    FireSsg,
    SsgCheckAmmo,
    SsgOpen,
    SsgLoad,
    SsgClose,
    FireChaingun,
    FireRocket,
    FirePlasma,
    BfgCharge,
    FireBfg,
}

/// An action of an object in the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum ObjectAction {
    Look,
    Chase,
    MetalStepChase,
    ArachnotronStepChase,
    HoofStepChase,
    FaceTarget,
    PainSound,
    DeathSound,
    PlayerDeathSound,
    GibSound,
    BecomeNonSolid,
    Explode,
    BfgSpray,
    ZombiemanAttack,
    ShotgunnerAttack,
    ChaingunnerAttack,
    ChaingunnerRefire,
    SpiderRefire,
    ImpAttack,
    DemonAttack,
    CacodemonAttack,
    BaronAttack,
    ArachnotronAttack,
    CyberdemonAttack,
    LostSoulCharge,
    PainElementalAttack,
    PainElementalDeath,
    RevenantSwing,
    RevenantPunch,
    RevenantMissile,
    Homing,
    MancubusAim,
    #[strum(serialize = "mancubus-volley-1")]
    MancubusVolleyLeft,
    #[strum(serialize = "mancubus-volley-2")]
    MancubusVolleyRight,
    #[strum(serialize = "mancubus-volley-3")]
    MancubusVolleyCenter,
    VileChase,
    VileAttackSound,
    VilePlaceFire,
    VileBlast,
    FireStart,
    FireFollow,
    FireCrackle,
    BossDeath,
    KeenDeath,
    BrainPain,
    BrainDeathStart,
    BrainExplosion,
    BrainExit,
    SpawnerWake,
    SpawnerLaunch,
    CubeSoundFly,
    CubeFly,
}
