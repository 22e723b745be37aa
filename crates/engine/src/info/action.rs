//! The actions that states run.

use std::str::FromStr;

use strum::EnumString;

/// What happens on entering a state. DeHackEd calls it a code pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Weapon(WeaponAction),
    Object(ObjectAction),
    Mbf(MbfAction),
    /// MBF's one action of a weapon.
    FireOldBfg,
    Mbf21(Mbf21Action),
    Mbf21Weapon(Mbf21WeaponAction),
}

impl FromStr for Action {
    type Err = strum::ParseError;

    fn from_str(label: &str) -> Result<Self, Self::Err> {
        if label == "FireOldBFG" {
            return Ok(Self::FireOldBfg);
        }
        let original = label.parse().map(Self::Weapon).or_else(|_| label.parse().map(Self::Object));
        original.or_else(|_| label.parse().map(Self::Mbf))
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

/// An action of an object that MBF adds. Its arguments are the state's `weapon_offset`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(ascii_case_insensitive)]
pub enum MbfAction {
    Die,
    Detonate,
    Mushroom,
    Spawn,
    Turn,
    Face,
    Scratch,
    PlaySound,
    RandomJump,
    LineEffect,
    Stop,
    BetaSkullAttack,
}

/// An action of an object that MBF21 adds. Its arguments are the state's `args`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Mbf21Action {
    SpawnObject,
    MonsterProjectile,
    MonsterBulletAttack,
    MonsterMeleeAttack,
    RadiusDamage,
    NoiseAlert,
    HealChase,
    SeekTracer,
    FindTracer,
    ClearTracer,
    JumpIfHealthBelow,
    JumpIfTargetInSight,
    JumpIfTargetCloser,
    JumpIfTracerInSight,
    JumpIfTracerCloser,
    JumpIfFlagsSet,
    AddFlags,
    RemoveFlags,
}

/// An action of a weapon that MBF21 adds. Its arguments are the state's `args`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Mbf21WeaponAction {
    WeaponProjectile,
    WeaponBulletAttack,
    WeaponMeleeAttack,
    WeaponSound,
    WeaponAlert,
    WeaponJump,
    ConsumeAmmo,
    CheckAmmo,
    RefireTo,
    GunFlashTo,
}
