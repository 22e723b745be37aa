//! Campaigns with UMAPINFO and ANIMATED: their routes, their cards and their packs.

use std::sync::Arc;

use doom_content::art::{Art, pictures_to_preload};
use doom_content::files::{Card, FileSet, MapEntry};
use doom_content::image::PictureId;
use doom_content::pack::{PackIndex, Selection, missing_pieces_of_lump, split, split_selection};
use doom_engine::game::{Assets, Demo, Ending, FinaleStage, Game, Phase};
use doom_engine::map::MapName;
use doom_engine::sim::Compatibility::Vanilla;
use doom_engine::wad::{Archive, LumpName, WadFile};
use doom_testing::campaigns::*;
use doom_testing::games::*;
use doom_testing::samples::{MUSINFO, UMAPINFO, animated, switches};
use doom_testing::wads::{data, lump};

const FIFTH: &[u8] = include_bytes!("reported/episode5.zip");

fn over_freedoom(phase: usize, wad: WadFile) -> Arc<Assets> {
    Arc::new(Assets::new(Archive::new(FREEDOOM[phase - 1].archive.iwad().clone(), [wad]), &[]).unwrap())
}

/// Plays a demo on `map`, and then presses on until the next level or the game's last screen.
fn after_demo(assets: &Arc<Assets>, demo: &[u8], map: &str) -> String {
    let mut demo = Demo::parse("demo", demo, assets.edition).unwrap();
    demo.setup.map = map.parse().unwrap();
    let mut game = Game::new(assets.clone(), demo.setup).unwrap();
    for commands in &demo.tics {
        game.tick(commands).unwrap();
    }
    pass_tally(&mut game);
    match game.phase() {
        Phase::Finale(finale) => match (finale.stage, finale.ending(assets)) {
            (FinaleStage::Ending, Ending::Picture(lump)) => lump.to_string(),
            (stage, _) => format!("{stage:?}"),
        },
        _ => game.map().name.to_string(),
    }
}

#[test]
fn nine_levels_and_a_fifth_episode_take_their_routes() {
    let secret = &include_bytes!("reported/nine-secret.lmp")[..];
    let ordinary = &include_bytes!("reported/nine-end.lmp")[..];
    let nine =
        over_freedoom(2, WadFile::parse("nine.wad", include_bytes!("reported/nine.wad").to_vec()).unwrap());
    let route = [(secret, "MAP04"), (ordinary, "MAP09"), (ordinary, "MAP06"), (ordinary, "MAP08")];
    assert_eq!(route.map(|(demo, map)| after_demo(&nine, demo, map)), ["MAP09", "MAP05", "MAP07", "Cast"]);

    let mut wads = FileSet::unpack([("z", FIFTH.to_vec())]).unwrap().pwads;
    let fifth = over_freedoom(1, wads.pop().unwrap());
    let route = [(ordinary, "E5M1"), (secret, "E5M6"), (ordinary, "E5M9"), (ordinary, "E5M8")];
    assert_eq!(route.map(|(demo, map)| after_demo(&fifth, demo, map)), ["E5M2", "E5M9", "E5M7", "CREDIT"]);
    assert_eq!(fifth.episodes().last().map(|episode| episode.name.as_str()), Some("Fifth"));
}

#[test]
fn a_card_has_the_titles_of_each_of_its_wads() {
    let card = Card::new(&FileSet::unpack([("z", FIFTH.to_vec())]).unwrap(), 0, &FREEDOOM[0], &[[0; 3]; 256]);
    let title = |name: &str| card.maps.iter().find(|map| map.name == name).unwrap().title.clone();
    assert_eq!(["E5M1", "E5M2"].map(title), ["E5M1: Fifth 1 (FIFTH_v1_21.wad)", "E5M2 (FIFTH_v1_21.wad)"]);
    assert!(card.notices.iter().all(|notice| !notice.contains("UMAPINFO")), "{:?}", card.notices);
}

#[test]
fn maps_are_listed_by_their_numbers() {
    let wad = campaign_wad("E1M10 E10M1 E2M1 E1M2 E1M0", vec![]);
    let names: Vec<_> = MapEntry::all_in(&wad).iter().map(|map| map.name().unwrap().to_string()).collect();
    assert_eq!(names, ["E1M0", "E1M2", "E1M10", "E2M1", "E10M1"]);
}

#[test]
fn animated_replaces_the_animations_and_their_frames_are_preloaded() {
    let mut room = exit_room("MAP01", EXIT_SWITCH);
    data(&mut room, "SIDEDEFS")[20..28].copy_from_slice(&LumpName::new("BROWN1").padded());
    let lists = vec![
        lump("ANIMATED", animated(&[(false, "NUKAGE2", "NUKAGE3", 4), (true, "FIREBLU1", "FIREBLU2", 0)])),
        lump("SWITCHES", switches(&[("BROWN1", "FIREBLU1", 1)])),
    ];
    let art = Art::new(campaign("MAP02", [room, lists].concat())).unwrap();
    let frames = |name: &str| [1, 4, 5, 9].map(|time| art.flats.frame(name.into(), time).to_string());
    assert_eq!(frames("NUKAGE2"), ["NUKAGE2", "NUKAGE2", "NUKAGE3", "NUKAGE2"]);
    assert_eq!(frames("LAVA1"), ["LAVA1"; 4]);
    assert_eq!(art.textures.frame("FIREBLU1".into(), 2), "FIREBLU2".into());
    let game = Game::new(art.assets.clone(), setup_at("MAP01", Vanilla)).unwrap();
    assert!(pictures_to_preload(&game, &art).contains(&PictureId::Wall("FIREBLU2".into())));
}

#[test]
fn a_pack_of_a_level_has_all_that_its_entries_name() {
    let iwad = FREEDOOM[1].archive.iwad();
    let lumps = vec![lump("UMAPINFO", UMAPINFO), lump("MUSINFO", MUSINFO), lump("TUNE", "MThd")];
    let pwads = [campaign_wad("MAP01 MAP04", lumps)];
    let names = |map| {
        let selection = Selection::new(iwad, &pwads, &[MapName::Numbered(map)], &[]).unwrap();
        let open = |wad, is_iwad| {
            PackIndex::open("", &split_selection(wad, is_iwad, &selection, |_| "a.bin".into()).index)
        };
        let packs = [open(iwad, true).unwrap(), open(&pwads[0], false).unwrap()];
        packs.iter().flat_map(WadFile::names).collect::<Vec<_>>()
    };
    let [first, last] = [1, 4].map(names);
    for name in ["RSKY3", "D_DOOM", "D_DEAD", "D_STALKS", "TUNE", "CWILV05", "RROCK04"].map(LumpName::new) {
        assert!(first.contains(&name) && !last.contains(&name), "{name}");
    }
    let has_cast = |names: &[LumpName]| names.iter().any(|name| name.as_bytes().starts_with(b"VILE"));
    assert!(has_cast(&last) && !has_cast(&first));
}

#[test]
fn the_lumps_come_first_in_a_pack_and_a_song_of_any_name_comes_later() {
    let wad = campaign_wad("MAP01", vec![lump("MUSINFO", MUSINFO), lump("TUNE", "MThd")]);
    let packed = split(&wad, |_| "a.bin".into());
    let opened = PackIndex::open("", &packed.index).unwrap();
    assert!(opened.needs_readers);
    opened.pieces()[0].receive(packed.pieces[0].1.clone());
    let assets = over_freedoom(2, opened);
    assert_eq!(assets.map_info.songs_of(MapName::Numbered(1)).count(), 2);
    assert_eq!(missing_pieces_of_lump(&assets.archive, "TUNE".into()).len(), 1);
}
