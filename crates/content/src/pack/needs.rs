//! Every sprite and sound that some things and weapons can come to need.

use std::collections::BTreeSet;

use doom_engine::info::{
    Action, Info, MbfAction, ObjectAction, Sound, StateId, ThingKind, Weapon, WeaponAction,
};
use doom_engine::sim::Item;

use crate::image::SpriteName;

/// The things that appear in the course of any level.
const USUAL_THINGS: [ThingKind; 5] =
    [ThingKind::PLAYER, ThingKind::PUFF, ThingKind::BLOOD, ThingKind::TELEPORT_FOG, ThingKind::ITEM_FOG];
/// The sounds of doors, lifts, pickups, the menu and the tally.
const USUAL_SOUNDS: [Sound; 19] = [
    Sound::PISTOL,
    Sound::SHOTGUN_COCK,
    Sound::LIFT_START,
    Sound::LIFT_STOP,
    Sound::DOOR_OPEN,
    Sound::DOOR_CLOSE,
    Sound::FAST_DOOR_OPEN,
    Sound::FAST_DOOR_CLOSE,
    Sound::STONE_MOVE,
    Sound::SWITCH,
    Sound::GIB,
    Sound::ITEM_PICKUP,
    Sound::WEAPON_PICKUP,
    Sound::POWER_UP,
    Sound::ITEM_RESPAWN,
    Sound::GRUNT,
    Sound::NO_WAY,
    Sound::TELEPORT,
    Sound::EXPLOSION,
];
/// The ranges of sounds of which the game picks one by chance, whichever a thing names.
const VARIANTS: [(Sound, Sound); 4] = [
    (Sound::ZOMBIE_SIGHT_1, Sound::ZOMBIE_SIGHT_3),
    (Sound::IMP_SIGHT_1, Sound::IMP_SIGHT_2),
    (Sound::ZOMBIE_DEATH_1, Sound::ZOMBIE_DEATH_3),
    (Sound::IMP_DEATH_1, Sound::IMP_DEATH_2),
];

/// The states and sounds that can be reached from the things and weapons that were added. It follows the actions of
/// the states, and so holds for patched tables too.
pub(super) struct Needs<'a> {
    info: &'a Info,
    kinds: BTreeSet<ThingKind>,
    states: BTreeSet<StateId>,
    pub sounds: BTreeSet<Sound>,
    /// What is still to be followed. A patch may chain too many of these for recursion.
    pending_things: Vec<ThingKind>,
    pending_states: Vec<StateId>,
}

impl<'a> Needs<'a> {
    /// The needs of a player in an empty level.
    pub fn new(info: &'a Info) -> Self {
        let mut needs = Self {
            info,
            kinds: BTreeSet::new(),
            states: BTreeSet::new(),
            sounds: USUAL_SOUNDS.into(),
            pending_things: USUAL_THINGS.into(),
            pending_states: vec![StateId::CRUSHED],
        };
        needs.add_weapon(Weapon::Fist);
        needs.add_weapon(Weapon::Pistol);
        needs
    }

    pub fn sprites(&self) -> BTreeSet<SpriteName> {
        self.states.iter().map(|&state| self.info.state(state).sprite).collect()
    }

    pub fn add_thing(&mut self, kind: ThingKind) {
        self.pending_things.push(kind);
        self.follow();
    }

    pub fn add_every_thing(&mut self) {
        self.pending_things.extend(self.info.kinds());
        self.follow();
    }

    pub fn add_weapon(&mut self, weapon: Weapon) {
        self.visit_weapon(weapon);
        self.follow();
    }

    /// Visits what is pending, and all that it leads to.
    fn follow(&mut self) {
        loop {
            if let Some(state) = self.pending_states.pop() {
                self.visit_state(state);
            } else if let Some(kind) = self.pending_things.pop() {
                self.visit_thing(kind);
            } else {
                return;
            }
        }
    }

    fn visit_thing(&mut self, kind: ThingKind) {
        if !self.kinds.insert(kind) {
            return;
        }
        let thing = self.info.thing(kind);
        let sounds =
            [thing.see_sound, thing.attack_sound, thing.pain_sound, thing.death_sound, thing.active_sound];
        for sound in sounds.into_iter().flatten() {
            let variants = VARIANTS.into_iter().find(|&(first, last)| (first..=last).contains(&sound));
            let (first, last) = variants.unwrap_or((sound, sound));
            self.sounds.extend((first.0..=last.0).map(Sound));
        }
        self.pending_states.extend([
            thing.spawn_state,
            thing.see_state,
            thing.pain_state,
            thing.melee_state,
            thing.missile_state,
            thing.death_state,
            thing.gib_state,
            thing.raise_state,
        ]);
        self.sounds.extend(thing.rip_sound);
        self.pending_things.extend(thing.drops);
        if let Some((Item::Weapon(weapon), _)) = Item::with_sprite(self.info.state(thing.spawn_state).sprite)
        {
            self.visit_weapon(weapon);
        }
    }

    fn visit_weapon(&mut self, weapon: Weapon) {
        if weapon == Weapon::Chainsaw {
            self.sounds.extend([Sound::SAW_START, Sound::SAW_IDLE]);
        }
        let weapon = &self.info.weapons[weapon];
        self.pending_states.extend([
            weapon.raise_state,
            weapon.lower_state,
            weapon.ready_state,
            weapon.fire_state,
            weapon.flash_state,
        ]);
    }

    fn visit_state(&mut self, id: StateId) {
        if id.is_null() || !self.states.insert(id) {
            return;
        }
        let info = self.info;
        let state = info.state(id);
        let references = state.references();
        self.pending_states.push(state.next);
        self.pending_states.extend(references.state.and_then(|number| info.state_numbered(number)));
        self.pending_things.extend(references.thing.and_then(|number| info.thing_numbered(number)));
        self.sounds.extend(references.sound.and_then(|number| info.sound_numbered(number)));
        if let Some(action) = state.action {
            self.visit_action(action);
        }
    }

    fn visit_action(&mut self, action: Action) {
        let (kinds, sounds) = match action {
            Action::Weapon(action) => made_by_weapon(action),
            Action::Object(action) => made_by_object(action),
            Action::Mbf(MbfAction::Mushroom) => (&[ThingKind::MANCUBUS_MISSILE][..], &[][..]),
            Action::FireOldBfg => (&[ThingKind::OLD_PLASMA_A, ThingKind::OLD_PLASMA_B][..], &[][..]),
            Action::Mbf(_) | Action::Mbf21(_) | Action::Mbf21Weapon(_) => return,
        };
        self.sounds.extend(sounds);
        self.pending_things.extend(kinds);
        match action {
            Action::Object(ObjectAction::VileChase) => self.pending_states.push(StateId::VILE_HEAL),
            Action::Object(ObjectAction::BrainDeathStart | ObjectAction::BrainExplosion) => {
                self.pending_states.push(StateId::BRAIN_EXPLOSION)
            }
            // A cube turns into almost any monster.
            Action::Object(ObjectAction::CubeFly | ObjectAction::CubeSoundFly) => {
                self.pending_things.extend(self.info.kinds())
            }
            _ => {}
        }
    }
}

/// The things that an action spawns, and the sounds that it plays whoever runs it.
type Made = (&'static [ThingKind], &'static [Sound]);

fn made_by_weapon(action: WeaponAction) -> Made {
    use WeaponAction::*;
    match action {
        Punch => (&[], &[Sound::PUNCH]),
        Saw => (&[], &[Sound::SAW_MISS, Sound::SAW_HIT]),
        FirePistol | FireChaingun => (&[], &[Sound::PISTOL]),
        FireShotgun => (&[], &[Sound::SHOTGUN]),
        FireSsg => (&[], &[Sound::SSG]),
        SsgOpen => (&[], &[Sound::SSG_OPEN]),
        SsgLoad => (&[], &[Sound::SSG_LOAD]),
        SsgClose => (&[], &[Sound::SSG_CLOSE]),
        FireRocket => (&[ThingKind::ROCKET], &[]),
        FirePlasma => (&[ThingKind::PLASMA_BALL], &[]),
        BfgCharge => (&[], &[Sound::BFG]),
        FireBfg => (&[ThingKind::BFG_BALL], &[]),
        WeaponReady | WeaponLower | WeaponRaise | WeaponRefire | MuzzleFlash | FlashLightOff
        | FlashLightDim | FlashLightBright | SsgCheckAmmo => (&[], &[]),
    }
}

fn made_by_object(action: ObjectAction) -> Made {
    use ObjectAction::*;
    match action {
        MetalStepChase => (&[], &[Sound::METAL]),
        ArachnotronStepChase => (&[], &[Sound::ARACHNOTRON_STEP]),
        HoofStepChase => (&[], &[Sound::HOOF]),
        PlayerDeathSound => (&[], &[Sound::PLAYER_DEATH, Sound::PLAYER_SCREAM]),
        GibSound => (&[], &[Sound::GIB]),
        BfgSpray => (&[ThingKind::BFG_SPRAY], &[]),
        ZombiemanAttack => (&[], &[Sound::PISTOL]),
        ShotgunnerAttack | ChaingunnerAttack => (&[], &[Sound::SHOTGUN]),
        ImpAttack => (&[ThingKind::IMP_MISSILE], &[Sound::CLAW]),
        CacodemonAttack => (&[ThingKind::CACODEMON_MISSILE], &[]),
        BaronAttack => (&[ThingKind::BARON_MISSILE], &[Sound::CLAW]),
        ArachnotronAttack => (&[ThingKind::ARACHNOTRON_MISSILE], &[]),
        CyberdemonAttack => (&[ThingKind::ROCKET], &[]),
        PainElementalAttack | PainElementalDeath => (&[ThingKind::LOST_SOUL], &[]),
        RevenantSwing => (&[], &[Sound::REVENANT_SWING]),
        RevenantPunch => (&[], &[Sound::REVENANT_PUNCH]),
        RevenantMissile => (&[ThingKind::REVENANT_MISSILE], &[]),
        Homing => (&[ThingKind::SMOKE], &[]),
        MancubusAim => (&[], &[Sound::MANCUBUS_ATTACK]),
        MancubusVolleyLeft | MancubusVolleyRight | MancubusVolleyCenter => {
            (&[ThingKind::MANCUBUS_MISSILE], &[])
        }
        VileAttackSound => (&[], &[Sound::VILE_ATTACK]),
        VilePlaceFire => (&[ThingKind::VILE_FIRE], &[]),
        VileBlast => (&[], &[Sound::EXPLOSION]),
        FireStart => (&[], &[Sound::FLAME_START]),
        FireCrackle => (&[], &[Sound::FLAME]),
        BrainPain => (&[], &[Sound::BOSS_PAIN]),
        BrainDeathStart | BrainExplosion => (&[ThingKind::ROCKET], &[Sound::BOSS_DEATH]),
        SpawnerWake => (&[], &[Sound::BOSS_SIGHT]),
        SpawnerLaunch => (&[ThingKind::CUBE], &[Sound::BOSS_SPIT]),
        CubeSoundFly => (&[], &[Sound::BOSS_CUBE]),
        Look | Chase | FaceTarget | PainSound | DeathSound | BecomeNonSolid | Explode | ChaingunnerRefire
        | SpiderRefire | DemonAttack | LostSoulCharge | VileChase | FireFollow | BossDeath | KeenDeath
        | BrainExit | CubeFly => (&[], &[]),
    }
}
