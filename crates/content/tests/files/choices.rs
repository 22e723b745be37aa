//! WADs in one zip of which the player has to choose one.

use doom_content::files::{Card, FileSet};
use doom_engine::game::Assets;
use doom_engine::wad::write_wad;
use doom_testing::wads::*;

const SAME_SLOT: &[u8] = include_bytes!("reported/same-slot.zip");
const PATCH: &str = "Thing 1\nMass = 5\n";

/// Maps that have no vertex in common with those of another `size`.
fn levels(markers: &str, size: i32) -> Lumps {
    let map = |(marker, number): (&str, i32)| map_of(marker, &square(-size - number, size + number, 0, None));
    markers.split(' ').zip(0..).flat_map(map).collect()
}

fn wad(markers: &str, size: i32) -> Vec<u8> {
    write_wad(levels(markers, size))
}

fn zipped<const N: usize>(files: [(&str, Vec<u8>); N]) -> FileSet {
    FileSet::unpack([("z", zip(files.map(|(path, bytes)| deflated(path, bytes))))]).unwrap()
}

/// The options of each choice, as a list of names.
fn choices(set: &FileSet) -> Vec<String> {
    set.wad_choices().iter().map(|group| group.describe().replace("z: has a choice of WADs: ", "")).collect()
}

/// The WADs and patches that are loaded after a choice.
fn after_choosing(set: &FileSet, path: &str) -> String {
    let mut set = set.clone();
    let count = set.wad_choices().len();
    set.choose(&format!("z/{path}"));
    assert_eq!(set.wad_choices().len(), count - 1);
    let names = set.wads().map(|wad| wad.name()).chain(set.patches.iter().map(|patch| patch.file.as_str()));
    names.map(|name| &name[2..]).collect::<Vec<_>>().join(" ")
}

#[test]
fn wads_for_one_slot_are_a_choice() {
    let set = FileSet::unpack([("z", SAME_SLOT.to_vec())]).unwrap();
    assert_eq!(choices(&set), ["ATTACK.WAD, CANYON.WAD"]);
    assert_eq!(set.wad_choices()[0].options[0].maps, ["MAP01"]);
    assert_eq!(after_choosing(&set, "ATTACK.WAD"), "ATTACK.WAD");

    let assets = Assets::new(archive([iwad_lumps("MAP01")]), &[]).unwrap();
    let card = Card::new(&set, 0, &assets, &[[0; 3]; 256]);
    let titles: Vec<&str> = card.maps.iter().map(|map| map.title.as_str()).collect();
    assert_eq!(titles, ["MAP01 (ATTACK.WAD)", "MAP01 (CANYON.WAD)"]);
    assert_eq!(card.notices, ["z: has a choice of WADs: ATTACK.WAD, CANYON.WAD"]);
}

#[test]
fn without_a_choice_all_are_loaded_and_a_notice_says_so() {
    let mut set = FileSet::unpack([("i", iwad("MAP01")), ("z", SAME_SLOT.to_vec())]).unwrap();
    set.choose("z/absent.wad");
    assert_eq!(set.take_game().unwrap().archive.files().len(), 3);
    assert!(set.notices[0].ends_with("none was chosen, so all are loaded"));
}

#[test]
fn the_same_levels_in_other_slots_are_a_choice() {
    let set = FileSet::unpack([("z", include_bytes!("reported/episode5.zip").to_vec())]).unwrap();
    assert_eq!(choices(&set), ["FIFTH_COMPAT_v1_21.wad, FIFTH_v1_21.wad"]);
    assert_eq!(after_choosing(&set, "FIFTH_v1_21.wad"), "FIFTH_v1_21.wad");
    for (first, second) in [("MAP01 MAP02", "MAP21 MAP22"), ("E5M1", "E3M1")] {
        assert_eq!(choices(&zipped([("a", wad(first, 100)), ("b", wad(second, 100))])), ["a, b"]);
    }
}

#[test]
fn maps_for_two_games_and_two_iwads_are_a_choice() {
    assert_eq!(choices(&zipped([("a", wad("E1M1", 100)), ("b", wad("MAP05", 200))])), ["a, b"]);
    assert_eq!(after_choosing(&zipped([("a", iwad("E1M1")), ("b", iwad("MAP01"))]), "b"), "b");
}

#[test]
fn parts_resources_and_fixes_load_together() {
    let megawad = wad("MAP01 MAP02 MAP03", 100);
    for (path, other) in [
        ("mega2.wad", wad("MAP04 MAP05 MAP06", 200)),
        ("megamus.wad", write_wad(named("D_RUNNIN"))),
        ("mega_v2.wad", wad("MAP01", 100)),
        ("megafix.wad", wad("MAP02", 200)),
    ] {
        assert!(zipped([("mega.wad", megawad.clone()), (path, other)]).wad_choices().is_empty(), "{path}");
    }
    let apart = FileSet::unpack([("a", wad("MAP01", 100)), ("b", wad("MAP01", 200))]).unwrap();
    assert!(apart.wad_choices().is_empty(), "the player has put these in order");
}

#[test]
fn a_bonus_map_is_an_option_and_a_hidden_fix_can_be_chosen() {
    let megawad = || ("mega.wad", wad("MAP01 MAP02 MAP03", 100));
    assert_eq!(after_choosing(&zipped([megawad(), ("xtra.wad", wad("MAP01", 200))]), "xtra.wad"), "xtra.wad");
    let set = zipped([("fix.wad", wad("MAP01", 100)), megawad()]);
    assert_eq!(after_choosing(&set, "fix.wad"), "mega.wad fix.wad");
}

#[test]
fn an_option_whose_pictures_are_used_stays_beneath() {
    let resources = write_wad([levels("MAP01", 200), named("FF_START FLOOR FF_END")].concat());
    let set = zipped([("level.wad", wad("MAP01", 100)), ("textures.wad", resources)]);
    assert_eq!(after_choosing(&set, "level.wad"), "textures.wad level.wad");
    assert_eq!(after_choosing(&set, "textures.wad"), "textures.wad");
}

#[test]
fn one_choice_settles_a_whole_group() {
    let set = zipped([
        ("all", wad("MAP01 MAP02", 100)),
        ("one", wad("MAP01", 200)),
        ("seven", wad("MAP07", 300)),
        ("sieben", wad("MAP07", 400)),
        ("two", wad("MAP02", 500)),
        ("zwei", wad("MAP02", 600)),
    ]);
    assert_eq!(choices(&set), ["all, one, two, zwei", "seven, sieben"]);
    assert_eq!(after_choosing(&set, "one"), "one seven sieben two");
}

#[test]
fn patches_and_music_go_with_their_own_wad() {
    let first = || wad("MAP01", 100);
    let second = || wad("MAP01", 200);
    let patch = || Vec::from(PATCH);
    let music = write_wad(named("D_RUNNIN"));
    let by_name = zipped([
        ("all.deh", patch()),
        ("m1.deh", patch()),
        ("m1.wad", first()),
        ("M10.DEH", patch()),
        ("m10.wad", second()),
        ("m1mus.wad", music),
    ]);
    assert_eq!(after_choosing(&by_name, "m1.wad"), "m1.wad m1mus.wad all.deh m1.deh");
    assert_eq!(after_choosing(&by_name, "m10.wad"), "m10.wad all.deh M10.DEH");

    let by_folder =
        zipped([("a.deh", patch()), ("b.wad", first()), ("old/b.wad", second()), ("old/c.deh", patch())]);
    assert_eq!(after_choosing(&by_folder, "b.wad"), "b.wad a.deh");
    assert_eq!(after_choosing(&by_folder, "old/b.wad"), "old/b.wad a.deh old/c.deh");

    let shared = zipped([("x.deh", patch()), ("x.wad", first()), ("x_dm.wad", second())]);
    assert_eq!(after_choosing(&shared, "x_dm.wad"), "x_dm.wad x.deh");
}
