//! The stored form of the world, its players and its objects.

use std::collections::BTreeMap;

use super::layout::{Layout, Reader, stored_enum, stored_struct};
use super::specials::{StoredLight, StoredMovers, StoredPressedSwitch, StoredPusher, StoredScroller};
use crate::info::{Edition, FinalDoom, Traits, Weapon};
use crate::map::{SubsectorId, Thing};
use crate::math::Point;
use crate::sim::internals::{
    Friction, GameGlobals, Link, Marks, Scratch, Sides, Spawner, Thinker, Touching, seeded_generators,
};
use crate::sim::{
    Compatibility, Deathmatch, Exit, Life, Object, Objects, Options, Player, Ruleset, Score, SectorState,
    Skill, TicCommand, WeaponSprite, World,
};
use crate::wad::LumpName;

stored_struct!(StoredWorld for World {
    game: StoredGameGlobals,
    players: [StoredPlayer; 4],
    objects: StoredObjects,
    sectors: Vec<StoredSector>,
    line_specials: Vec<u16>,
    textures: Vec<[Option<LumpName>; 3]>,
    time: u32,
    totals: StoredScore,
    exit: Option<StoredExit>,
    thinkers: Vec<StoredThinker>,
    movers: StoredMovers,
    switches: Vec<StoredPressedSwitch>,
    cells: Vec<Option<u32>>,
    spawner: StoredSpawner,
    corpses: Vec<u32>,
    taken_items: Vec<(StoredThing, u32)>,
    scrollers: Vec<StoredScroller> = Vec::new(); before 2,
    touching: StoredTouching = Touching::default(); before 2,
    sides: StoredSides = Sides::default(); before 2,
    frictions: Vec<(u32, StoredFriction)> = Vec::new(); before 2,
    pushers: Vec<StoredPusher> = Vec::new(); before 2,
    changed_line_effects: Vec<(u16, u16)> = BTreeMap::new(); before 2,
} not stored {
    events: Vec::new(),
    scratch: Scratch::default(),
});

stored_struct!(StoredGameGlobals for GameGlobals {
    options: StoredOptions,
    edition: StoredEdition,
    final_doom: Option<StoredFinalDoom>,
    random: u8,
    tic: u32,
    shot_range: i32,
    on_ground: bool,
    flags: u8,
    generators: [u32; 64] = seeded_generators(Ruleset::default().seed); before 2,
    level_start: u32 = 0; before 2,
});

/// The layout of [`Options`], two of which share a byte.
pub struct StoredOptions;

const MULTIPLAYER_FLAG: u8 = 1;
const COOP_SPAWNS_FLAG: u8 = 1 << 1;

impl Layout<Options> for StoredOptions {
    fn write(live: &Options, out: &mut Vec<u8>) {
        let flags = (u8::from(live.is_multiplayer) * MULTIPLAYER_FLAG)
            | (u8::from(live.coop_spawns) * COOP_SPAWNS_FLAG);
        StoredSkill::write(&live.skill, out);
        bool::write(&live.fast, out);
        bool::write(&live.respawn, out);
        bool::write(&live.no_monsters, out);
        u8::write(&flags, out);
        Option::<StoredDeathmatch>::write(&live.deathmatch, out);
        StoredRuleset::write(&live.rules, out);
    }

    fn read(bytes: &mut Reader) -> Option<Options> {
        let skill = StoredSkill::read(bytes)?;
        let fast = bool::read(bytes)?;
        let respawn = bool::read(bytes)?;
        let no_monsters = bool::read(bytes)?;
        let flags: u8 = u8::read(bytes)?;
        let deathmatch = Option::<StoredDeathmatch>::read(bytes)?;
        let rules = if bytes.version < 2 { Ruleset::default() } else { StoredRuleset::read(bytes)? };
        let is_multiplayer = flags & MULTIPLAYER_FLAG != 0;
        let coop_spawns = flags & COOP_SPAWNS_FLAG != 0;
        Some(Options { skill, fast, respawn, no_monsters, is_multiplayer, coop_spawns, deathmatch, rules })
    }
}

stored_struct!(StoredRuleset for Ruleset {
    level: StoredCompatibility,
    features: u64,
    seed: u32,
    helpers: u8,
    friend_distance: u16,
});
stored_enum!(StoredCompatibility for Compatibility { Vanilla, Boom, Mbf, Mbf21 });
stored_enum!(StoredSkill for Skill { Gentle, Easy, Medium, Hard, Nightmare });

stored_enum!(StoredDeathmatch for Deathmatch { WeaponsStay, ItemsReturn });

stored_enum!(StoredEdition for Edition { Shareware, Registered, Ultimate, Doom2 });

stored_enum!(StoredFinalDoom for FinalDoom { Tnt, Plutonia });

stored_struct!(StoredPlayer for Player {
    is_present: bool,
    life: StoredLife,
    body: u32,
    command: StoredTicCommand,
    holds_fire: bool,
    holds_use: bool,
    eye_z: i32,
    eye_height: i32,
    eye_speed: i32,
    bob: i32,
    health: i32,
    armor: i32,
    armor_class: i32,
    powers: [i32; 6],
    keys: [bool; 6],
    weapons: [bool; 9],
    ammo: [i32; 4],
    max_ammo: [i32; 4],
    has_backpack: bool,
    weapon: StoredWeapon,
    next_weapon: Option<StoredWeapon>,
    weapon_sprites: [StoredWeaponSprite; 2],
    weapon_offset: StoredPoint,
    is_refiring: bool,
    muzzle_light: i32,
    damage_flash: i32,
    pickup_flash: i32,
    attacker: Option<u32>,
    score: StoredScore,
    frags: [i32; 4],
    is_god: bool,
    has_no_clip: bool,
    bob_momentum: StoredPoint = Point::ZERO; before 2,
});

stored_enum!(StoredLife for Life { Alive, Dead, Respawning });

stored_struct!(StoredTicCommand for TicCommand { forward: i8, strafe: i8, turn: i16, buttons: u8 });

stored_enum!(StoredWeapon for Weapon {
    Fist, Pistol, Shotgun, Chaingun, Launcher, Plasma, Bfg, Chainsaw, SuperShotgun,
});

stored_struct!(StoredWeaponSprite for WeaponSprite { state: u16, tics: i32 });

stored_struct!(StoredScore for Score { kills: i32, items: i32, secrets: i32 });

stored_struct!(StoredObjects for Objects {
    slots: Vec<StoredObject>,
    removed: Vec<u32>,
    free: Vec<u32>,
    spawned: u32,
    kept_at_last_sweep: u32,
});

stored_struct!(StoredObject for Object {
    kind: u16,
    serial: u32,
    is_removed: bool,
    state: u16,
    tics: i32,
    flags: u32,
    health: i32,
    position: StoredPoint,
    z: i32,
    angle: u32,
    momentum: StoredPoint,
    momentum_z: i32,
    radius: i32,
    height: i32,
    floor: i32,
    ceiling: i32,
    sector: u32,
    link: StoredLink,
    target: Option<u32>,
    tracer: Option<u32>,
    player: Option<u8>,
    heading: Option<u8>,
    move_count: i32,
    reaction_time: i32,
    target_lock: i32,
    last_look: u8,
    origin: StoredThing,
    lowest_floor: i32 = floor; before 2,
    subsector: u32 = SubsectorId::default(); before 2,
    last_enemy: Option<u32> = None; before 2,
    friction: StoredFriction = Friction::NORMAL; before 2,
    changed_traits: u32 = Traits::empty(); before 2,
    marks: u8 = Marks::empty(); before 2,
    gear: u8 = 0; before 2,
    pursuit_count: u8 = 0; before 2,
    retreat_count: u8 = 0; before 2,
    blood_color: u8 = 0; before 2,
});
stored_struct!(StoredFriction for Friction { kept: i32, grip: i32 });
stored_struct!(StoredTouching for Touching {
    sectors: Vec<Vec<(u64, u32)>>,
    objects: Vec<Vec<(u64, u32)>>,
    pairs_made: u64,
});
stored_struct!(StoredSides for Sides { lists: [Vec<u32>; 2] });

stored_struct!(StoredPoint for Point { x: i32, y: i32 });

stored_struct!(StoredLink for Link { cell: Option<u32>, newer: Option<u32>, older: Option<u32> });

stored_struct!(StoredThing for Thing { position: StoredPoint, degrees: i16, editor_number: i16, flags: u16 });

stored_struct!(StoredSector for SectorState {
    floor: i32,
    ceiling: i32,
    floor_flat: LumpName,
    light: i16,
    special: u16,
    heard: Option<u32>,
    mover: Option<u32>,
    // Loading puts the map's own in its place.
    ceiling_flat: LumpName = LumpName::default(); before 2,
    ceiling_mover: Option<u32> = None; before 2,
    kept_bits: u16 = 0; before 2,
    friction: StoredFriction = Friction::NORMAL; before 2,
});

stored_enum!(StoredExit for Exit { Normal, Secret });

stored_enum!(StoredThinker for Thinker { Object(id: u32), Mover(id: u32), Light(light: StoredLight), Forces });

stored_struct!(StoredSpawner for Spawner { targets: Vec<u32>, next: u32 });
