//! What BEX, DEHEXTRA, DSDHacked and MBF21 add to patches.

use doom_engine::info::{
    Action, Edition, Flags, Info, Mbf21Action, MbfAction, PatchText, State, StateId, ThingKind, Traits,
    Weapon, WeaponFlags, is_patch,
};
use doom_engine::math::Fixed;
use doom_engine::wad::{WadFile, write_wad};

fn patched(patch: &str) -> Info {
    let mut info = Info::new(Edition::Doom2);
    assert_eq!(info.apply_patch(patch).unwrap(), [""; 0]);
    info
}

fn state(info: &Info, number: i32) -> &State {
    info.state(info.state_numbered(number).unwrap())
}

fn together(files: &[(&str, &str)]) -> Info {
    let patches = files.iter().map(|&(file, text)| PatchText { file: file.into(), text: text.into() });
    let mut info = Info::new(Edition::Doom2);
    info.apply_together(&patches.collect::<Vec<_>>()).unwrap();
    info
}

#[test]
fn the_tables_go_on_as_in_mbf() {
    let info = Info::new(Edition::Doom2);
    assert_eq!((info.states.len(), info.things.len(), info.sounds.len()), (1076, 145, 114));
    assert_eq!((info.kind_numbered(888), info.last_kind_numbered(888)), (None, Some(ThingKind::DOG)));
    assert_eq!(state(&info, 1075).action, Some(Action::Mbf(MbfAction::Mushroom)));
    assert_eq!(state(&info, 1000).action, Some(Action::FireOldBfg));
    assert_eq!([476, 477, 489, 490].map(|n| state(&info, n).is_halved_when_fast), [false, true, true, false]);
    assert_eq!(info.thing(ThingKind::REVENANT).traits, Traits::HALF_RANGE | Traits::LONG_MELEE);
    assert_eq!(info.thing(ThingKind::SS).drops, Some(ThingKind::CLIP));
    assert_eq!(info.thing_named("baronofhell"), Some(ThingKind::BARON));
    assert_eq!(info.weapons[Weapon::Launcher].flags, WeaponFlags::NO_AUTO_FIRE);
}

#[test]
fn every_higher_number_exists() {
    let info = patched(
        "Thing 2000000000\nID # = 3001\nInitial frame = 2147483647\nAlert sound = 501\nPain sound = 70000\n\
         Thing 151\nID # = 3001\n\
         Frame 5000\nSprite number = 9000\nFrame 5001\nSprite number = 146\n\
         [SPRITES]\n9000 = ogre\nSP01 = bats\n[SOUNDS]\n70000 = growl\nFRE002 = hiss\n",
    );
    let kind = info.last_kind_numbered(3001).unwrap();
    assert_eq!((info.thing_number(kind), info.kind_numbered(3001)), (1_999_999_999, Some(ThingKind::IMP)));
    assert_eq!(info.thing_named("Deh_Actor_150"), info.thing_numbered(151));
    let thing = info.thing(kind);
    assert_eq!((thing.health, thing.melee_range), (0, Fixed::from_int(64)));
    assert_eq!(info.state_number(thing.spawn_state), i32::MAX);
    let blank = info.state(thing.spawn_state);
    assert_eq!((blank.sprite, blank.tics, blank.next), (State::INVISIBLE, State::FOREVER, thing.spawn_state));
    let lump = |number| info.sound(info.sound_numbered(number).unwrap()).lump.to_string();
    assert_eq!([501, 502, 70000].map(lump), ["DSFRE001", "DSHISS", "DSGROWL"]);
    assert_eq!([5000, 5001].map(|n| info.renamed_sprites[&state(&info, n).sprite]), [*b"OGRE", *b"BATS"]);
}

#[test]
fn there_is_a_limit_on_new_rows() {
    let patch: String = (2000..70_000).map(|number| format!("Frame {number}\n")).collect();
    let refusal = Info::new(Edition::Doom2).apply_patch(&patch).unwrap_err();
    assert!(refusal.ends_with("there are more frames than the limit of 65535"), "{refusal}");
}

#[test]
fn arguments_get_the_defaults_of_the_final_pointer() {
    let mut info = patched("Frame 1\nArgs2 = 0\n[CODEPTR]\nFRAME 1 = A_MonsterBulletAttack");
    assert_eq!(state(&info, 1).args, [0, 0, 1, 3, 5, 0, 0, 0]);
    info.apply_patch("Frame 1\nArgs3 = 800\n[CODEPTR]\nframe 1 = monstermeleeattack").unwrap();
    assert_eq!(state(&info, 1).action, Some(Action::Mbf21(Mbf21Action::MonsterMeleeAttack)));
    assert_eq!(state(&info, 1).args, [3, 0, 800, 0, 0, 0, 0, 0]);
    assert!(info.sound_numbered(800).is_some());
}

#[test]
fn what_the_game_looks_up_by_number_exists() {
    let info = patched(
        "Frame 1\nUnknown 1 = 6000\nFrame 2\nUnknown 1 = 300\nWeapon 3\nFiring frame = 7000\n\
         [CODEPTR]\nFRAME 1 = RandomJump\nFRAME 2 = Spawn",
    );
    assert_eq!([6000, 7001, 7002].map(|number| info.state_numbered(number).is_some()), [true, true, false]);
    assert!(info.thing_numbered(300).is_some());
    assert_eq!((info.thing_numbered(0), info.sound_numbered(0)), (None, None));
}

#[test]
fn the_fields_of_mbf21_apply() {
    let info = patched(
        "Thing 32\nBits = SOLID+FRIEND|UNUSED2\nMBF21 Bits = LOGRAV, RIP FULLVOLSOUNDS\nDropped item = 64\n\
         Projectile group = 0\nSplash group = 3\nFast speed = -1\nMelee range = 65536\nBlood color = 2\n\
         Frame 477\nMBF21 Bits = 0\nWeapon 6\nAmmo per shot = 5\nMBF21 Bits = SILENT\n\
         Misc 0\nBFG Cells/Shot = 7\nMax Health = 120\n[HELPER]\nType = 12",
    );
    let ball = info.thing(ThingKind::IMP_MISSILE);
    assert_eq!((ball.flags, ball.is_translucent), (Flags::SOLID | Flags::FRIEND, false));
    assert_eq!(ball.traits, Traits::LOW_GRAVITY | Traits::RIPS | Traits::LOUD);
    assert_eq!((ball.drops, ball.splash_group, ball.fast_speed), (Some(ThingKind::CLIP), Some(3), None));
    assert_eq!((ball.melee_range, ball.blood_color), (Fixed::from_int(1), 2));
    assert_ne!(ball.projectile_group, info.thing(ThingKind::BARON).projectile_group);
    assert!(!info.state(StateId::DEMON_RUN_FIRST).is_halved_when_fast);
    let bfg = info.weapons[Weapon::Bfg];
    assert_eq!((bfg.patched_ammo_per_shot, bfg.flags), (Some(7), WeaponFlags::SILENT));
    assert_eq!((info.rules.patched_max_health, info.rules.helper), (Some(120), Some(ThingKind::IMP)));
}

#[test]
fn an_included_patch_applies_in_its_place() {
    let main = "INCLUDE NOTEXT ..\\deh\\Base.deh\nThing 12\nMass = 2\nInclude lost.bex";
    let base = "Text 4 4\nTROOOGRE\nThing 12\nMass = 1\nSpeed = 1";
    assert!(is_patch(main));
    let info = together(&[("main.bex", main), ("mod/BASE.DEH", base)]);
    assert_eq!((info.thing(ThingKind::IMP).mass, info.thing(ThingKind::IMP).speed), (2, 1));
    assert!(info.renamed_sprites.is_empty());
    assert_eq!(
        info.notices,
        ["main.bex: line 4: the included \"lost.bex\" is not among the patch files, so it is ignored"]
    );
    let circle = together(&[("a.deh", "INCLUDE b.deh"), ("b.deh", "INCLUDE a.deh\nThing 12\nMass = 3")]);
    assert_eq!(circle.thing(ThingKind::IMP).mass, 3);
}

#[test]
fn all_of_a_wads_patches_apply_in_order() {
    let lumps = [("DEHACKED", "Thing 12\nMass = 1\nSpeed = 1"), ("DEHACKED", "Thing 12\nMass = 2")];
    let mut info = Info::new(Edition::Doom2);
    info.apply_lump(&WadFile::parse("two.wad", write_wad(lumps)).unwrap());
    assert_eq!((info.thing(ThingKind::IMP).mass, info.thing(ThingKind::IMP).speed), (2, 1));
}
