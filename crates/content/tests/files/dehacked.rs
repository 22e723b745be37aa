//! DeHackEd and BEX patches.

use doom_engine::info::{
    Action, Ammo, Cheat, Edition, Flags, Info, ObjectAction, PatchText, Sound, StateId, ThingKind, Weapon,
};
use doom_engine::math::Fixed;
use doom_engine::wad::decode_text;
use doom_testing::samples::PATCH;
use doom_testing::wads::{archive, lump};

fn patched(patch: &str) -> (Info, Vec<String>) {
    let mut info = Info::new(Edition::Doom2);
    let notices = info.apply_patch(patch).unwrap();
    (info, notices)
}

fn refusal(patch: &str) -> String {
    Info::new(Edition::Doom2).apply_patch(patch).unwrap_err()
}

fn assert_everything(patch: &str) {
    let (info, notices) = patched(patch);
    assert_eq!(notices, [""; 0]);
    let imp = info.thing(ThingKind::IMP);
    assert_eq!((imp.health, imp.radius, imp.editor_number), (500, Fixed::from_int(32), 4000));
    assert_eq!((imp.see_state, imp.see_sound, imp.pain_sound), (StateId(176), None, Some(Sound::BFG)));
    assert_eq!(imp.flags, Flags::SOLID | Flags::SHOOTABLE | Flags::FLOAT);
    let state = info.state(StateId(185));
    assert_eq!((&state.sprite, state.frame, state.bright, state.tics), (b"TLP2", 5, true, 3));
    assert_eq!((state.next, state.weapon_offset), (StateId(174), [7, -8]));
    // The two swap their actions.
    assert_eq!(info.state(StateId(174)).action, Some(Action::Object(ObjectAction::Chase)));
    assert_eq!(info.state(StateId(176)).action, Some(Action::Object(ObjectAction::Look)));
    assert_eq!(info.state(StateId(177)).action, Some(Action::Object(ObjectAction::CyberdemonAttack)));
    assert_eq!(info.state(StateId(178)).action, None);
    let fist = info.weapons[Weapon::Fist];
    assert_eq!((fist.ammo, fist.ammo_per_shot), (Some(Ammo::Rockets), 1));
    assert_eq!((fist.raise_state, fist.lower_state), (StateId(12), StateId(11)));
    assert_eq!((info.ammo[Ammo::Shells].max, info.ammo[Ammo::Shells].clip), (99, 7));
    assert_eq!((info.sound(Sound::PISTOL).priority, info.sound(Sound::PISTOL).lump), (12, "DSPOP".into()));
    assert_eq!((&*info.cheats[Cheat::God], &*info.cheats[Cheat::AmmoAndKeys]), ("holy", "rich"));
    assert_eq!((info.rules.start_health, info.rules.keys_cheat_armor), (50, (200, 1)));
    assert_eq!((info.rules.monsters_infight, info.weapons[Weapon::Bfg].ammo_per_shot), (true, 30));
    assert_eq!(info.renamed_sprites, [(*b"TROO", *b"OGRE"), (*b"ARM1", *b"VEST")].into());
    assert_eq!((info.music("MAP01"), info.music("MAP02")), (Some("D_SONG".into()), Some("D_TUNE".into())));
    assert_eq!(info.animations[0].first, "GOO1".into());
    let text = |mnemonic| info.strings.get(mnemonic).unwrap().to_lowercase();
    assert_eq!([text("HUSTR_1"), text("HUSTR_2")], ["1: caf\u{e9}", "2: two\nlines"]);
    assert_eq!([text("GOTCLIP"), text("GOTSTIM")], ["one\n\"two\" = 2", "health +10."]);
    assert_eq!(["E1M2", "MAP03", "MAP17"].map(|map| info.patched_par_seconds(map)), [11, 22, 420].map(Some));
    assert_eq!(info.par_seconds("E1M2"), Some(75));
}

#[test]
fn every_block_applies_however_the_file_was_saved() {
    let utf16 = |unit: fn(u16) -> [u8; 2]| format!("\u{feff}{PATCH}").encode_utf16().flat_map(unit).collect();
    let saved: [Vec<u8>; 14] = [
        PATCH.replace('\n', "  \n").into(),
        PATCH.into(),
        PATCH.replace('\n', "\r\n").into(),
        PATCH.replace('\n', "\r").into(),
        format!("\u{feff}{PATCH}").into(),
        format!("{PATCH}\u{1a}").into(),
        PATCH.chars().map(|character| character as u8).collect(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        PATCH.to_ascii_lowercase().into(),
        PATCH.to_ascii_uppercase().into(),
        PATCH.replace("\n\n", "\n").into(),
        PATCH.replace('\n', "\n\n").replace("two\n\n", "two\n").into(),
        PATCH.lines().map(str::trim_end).collect::<Vec<_>>().join("\n").into(),
    ];
    for (number, bytes) in saved.iter().enumerate() {
        println!("form {number}");
        assert_everything(&decode_text(bytes));
    }
}

#[test]
fn a_story_is_recognised_with_spaces_after_its_lines() {
    // Any text of 92 characters with the CRC-32 of the original's C6TEXT will do.
    let old =
        "ThIs IS NOT ThE StorY tHAT the ORigiNAl tells\nbut it has the same length and the checksum t\n";
    let patch = format!("Text 92 7\n{old}The\nend\n");
    for patch in [patch.replace('\n', " \t\n"), patch] {
        assert_eq!(patched(&patch).0.strings.get("C6TEXT"), Some("The\nend"));
    }
}

#[test]
fn a_patch_applied_twice_is_harmless() {
    assert_everything(&PATCH.repeat(2));
}

#[test]
fn the_iwad_comes_first_then_pwads_then_loose_patches() {
    let patch = |keys: &[&str], text: &str| {
        keys.iter().fold("[STRINGS]\n".to_owned(), |patch, key| format!("{patch}{key} = {text}\n"))
    };
    let archive = archive([
        vec![lump("DEHACKED", patch(&["A", "B", "C"], "iwad"))],
        vec![lump("DEHACKED", patch(&["B", "C"], "pwad") + "[WIDGETS]\nType = 3")],
    ]);
    let loose = PatchText { file: "my.deh".into(), text: patch(&["C"], "loose") };
    let info = Info::patched(Edition::Doom2, &archive, &[loose]).unwrap();
    assert_eq!(["A", "B", "C"].map(|key| info.strings.get(key).unwrap()), ["iwad", "pwad", "loose"]);
    assert!(info.notices[0].starts_with("1.wad: lump DEHACKED: line 5: \"type\""), "{:?}", info.notices);
}

#[test]
fn a_value_is_its_leading_integer() {
    let (info, notices) = patched(include_str!("reported/fraction.deh"));
    assert_eq!(notices, ["line 6: \"1310720.0\" is not a whole number, and is read as 1310720"]);
    assert_eq!(info.thing(ThingKind::IMP).health, 200);
    for (value, number) in [("7.9", 7), ("-7,5", -7), ("+7 tics", 7), ("1e3", 1), ("x", 0), ("", 0)] {
        let (info, notices) =
            patched(&format!("Thing 12\nMass = {value}\nBits = 6.0\nMisc 0\nMax Armor = {value}"));
        let imp = info.thing(ThingKind::IMP);
        assert_eq!((imp.mass, imp.flags.bits(), info.rules.max_armor, notices.len()), (number, 6, number, 1));
    }
}

#[test]
fn what_does_not_exist_is_skipped_with_one_notice() {
    for (mistake, notice) in [
        ("Frame -9\nDuration = 1\nMass = 1", "line 4: there is no frame -9, so it is ignored"),
        ("Thing 0\nMass = 1", "line 4: there is no thing 0, so it is ignored"),
        ("Pain sound = -9", "line 4: there is no sound -9, so it is ignored"),
        ("Frame 1\nNext frame = -1", "line 5: there is no frame -1, so it is ignored"),
        ("Weapon 9\nAmmo type = 1", "line 5: there is no weapon 9, so it is ignored"),
        ("Widget 3\nMass = 1", "line 4: \"Widget 3\" is not part of DeHackEd, BEX or MBF21, and is ignored"),
        (
            "Thing 0\nThing 12\nSpeed = 8.0",
            "line 4: there is no thing 0, so it is ignored; mistakes in other lines: 1",
        ),
    ] {
        let (info, notices) =
            patched(&format!("Thing 12\nMass = 5\n\n{mistake}\n\nThing 12\nHit points = 6"));
        assert_eq!(notices, [notice]);
        assert_eq!((info.thing(ThingKind::IMP).mass, info.thing(ThingKind::IMP).health), (5, 6));
    }
    assert!(refusal("Text 4000000000 1\nab").contains("longer than the limit"));
}

#[test]
fn a_loop_without_a_tic_gets_a_notice_unless_a_weapon_can_end_it() {
    let (mut info, notices) = patched("Frame 174\nDuration = 0\nFrame 175\nDuration = 0");
    assert_eq!(notices, ["frame 174 leads back to itself without taking a tic, which may stop a level"]);
    assert_eq!(info.apply_patch("Thing 1\nMass = 5").unwrap(), [""; 0], "the next patch is not to blame");
    assert_eq!(patched("Frame 12\nDuration = 0").1, [""; 0], "an instant weapon change");
    assert_eq!(patched(include_str!("reported/instant-chaingun.deh")).1, [""; 0]);
}

#[test]
fn only_what_a_player_would_see_gets_a_notice() {
    let text = |old: &str| format!("Text {} 3\n{old}NEW\n\nThing 12\nMass = 5\n", old.len());
    let settings =
        "Doom version = 19\nEngine config = Doom 1.9\nIWAD = C:\\DOOM2.WAD\nThing 12\nMass = 5".to_owned();
    for patch in [
        settings,
        text("W_Init: starting up\n"),
        text("leaving so soon?"),
        text("default.cfg"),
        text("ENDOOM"),
    ] {
        let (info, notices) = patched(&patch);
        assert_eq!((info.thing(ThingKind::IMP).mass, notices), (5, vec![]), "{patch}");
    }
    for name in ["SKY1", "TITLEPIC", "WIMAP%d"] {
        assert!(patched(&text(name)).1[0].contains("is the name of a lump"), "{name}");
    }
}
