//! How a PWAD's sprites, flats and textures join the IWAD's.

use doom_content::files::game_notices;
use doom_engine::info::{Edition, Info};
use doom_engine::wad::{Archive, LumpName, Textures, WadFile, write_wad};
use doom_testing::wads::*;

fn joined(names: &[LumpName]) -> String {
    names.iter().map(LumpName::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn any_mix_of_markers_merges_and_the_later_name_wins() {
    let archive = archive([
        named("S_START TROOA0 TROOB0 S_END F_START F1_START ROCK F1_END F_END"),
        named("SS_START TROOA1 S_END D_E1M1 FF_START F2_START MUD F2_END F_END S_START POSSA0 SS_END"),
        named("F_START ROCK FF_END SS_START TROOA0 SS_END"),
    ]);
    assert_eq!(joined(archive.sprite_names()), "TROOB0 TROOA1 POSSA0 TROOA0");
    assert_eq!(["ROCK", "MUD"].map(|name| archive.flat(name.into()).unwrap().file), ["2.wad", "1.wad"]);
    assert_eq!(archive.lump("D_E1M1").unwrap().file, "1.wad");
}

#[test]
fn sprites_and_flats_without_a_start_marker_are_found() {
    let pwad = vec![lump("TROOA0", picture()), lump("MUD", [0; 4096]), lump("F_END", "")];
    let archive = archive([named("S_START TROOA0 S_END"), pwad]);
    assert_eq!(archive.sprite("TROOA0".into()).unwrap().file, "1.wad");
    assert_eq!(joined(archive.flat_names()), "MUD");
}

#[test]
fn frames_added_to_an_animated_flat_stay_inside_it() {
    let iwad = named("F_START A NUKAGE1 NUKAGE2 NUKAGE3 B C D E F_END");
    let archive = archive([iwad, named("FF_START W NUKAGE1 X NUKAGE3 Y E Z FF_END")]);
    assert_eq!(joined(archive.flat_names()), "A NUKAGE1 NUKAGE2 X NUKAGE3 B C D E W Y Z");
}

#[test]
fn a_broken_animation_gets_one_notice() {
    let flats = ["NUKAGE3", "NUKAGE1", "FWATER1"].map(|name| lump(name, [0; 64 * 64]));
    let archive =
        archive([iwad_lumps("MAP01"), with(named("FF_START NUKAGE3 NUKAGE1 FWATER1 FF_END"), flats)]);
    let notices = game_notices(&archive, &Textures::read(&archive).unwrap(), &Info::new(Edition::Doom2));
    assert_eq!(
        notices,
        ["1.wad: animations have no last frame, and stand still: NUKAGE1 to NUKAGE3, FWATER1 to FWATER4"]
    );
}

#[test]
fn the_iwad_supplies_textures_that_a_pwad_leaves_out() {
    let iwad = vec![
        patch_names("OLD0 OLD1"),
        textures("TEXTURE1", &[("BOTH", 0), ("LEFT", 1)]),
        textures("TEXTURE2", &[("SECOND", 0)]),
    ];
    let pwad = vec![patch_names("NEW0 NEW1"), textures("TEXTURE1", &[("ADDED", 0), ("BOTH", 1)])];
    let textures = Textures::read(&archive([iwad, pwad])).unwrap();
    let names: Vec<_> =
        textures.all().iter().flat_map(|texture| [texture.name, texture.patches[0].patch]).collect();
    assert_eq!(joined(&names), "ADDED NEW0 BOTH NEW1 SECOND OLD0 LEFT OLD1");
}

#[test]
fn odd_names_are_accepted() {
    let mut bytes = write_wad(named("S_START VILE[1 VILE\\1 A+\"' S_END DSPISTOL"));
    let last_name = bytes.len() - 8;
    bytes[last_name..].copy_from_slice(b"dsoof\0xy");
    let archive = Archive::new(WadFile::parse("odd.wad", bytes).unwrap(), []);
    assert_eq!(joined(archive.sprite_names()), "VILE[1 VILE\\1 A+\"'");
    assert!(archive.lump("DSOOF").is_some());
}

#[test]
fn renamed_sprites_take_the_pictures_of_their_new_names() {
    let mut archive = archive([named("S_START TROOA0 TROOB0 OGREA1 POSSA0 S_END")]);
    archive.rename_sprites(&[(*b"TROO", *b"OGRE"), (*b"POSS", *b"TROO")].into());
    assert_eq!(joined(archive.sprite_names()), "POSSA0 POSSB0 OGREA1 TROOA1");
    assert_eq!(archive.sprite("TROOA1".into()).unwrap().data, b"OGREA1");
}
