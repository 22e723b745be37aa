//! Where the graphics of the screens between levels go.

use doom_engine::game::{Assets, Game, Phase};
use doom_engine::sim::Compatibility;
use doom_engine::wad::{Archive, WadFile, write_wad};
use doom_scene::FullScreenImage;
use doom_testing::campaigns::{described, pass_tally, press, take_exit};
use doom_testing::games::*;
use doom_testing::wads::{self, data, words};

/// A game of Freedoom that has just left a room in this map's place.
fn leave(map: &'static str, players: usize) -> Game {
    let mut lumps = wads::room(map);
    *data(&mut lumps, "THINGS") =
        [[56, 256, 180, 1, 7], [200, 400, 0, 2, 7]].iter().flat_map(|thing| words(thing)).collect();
    data(&mut lumps, "LINEDEFS")[6..8].copy_from_slice(&words(&[EXIT_SWITCH]));
    let iwad = FREEDOOM[usize::from(map.starts_with('M'))].archive.iwad().clone();
    let archive = Archive::new(iwad, [WadFile::parse("room.wad", write_wad(lumps)).unwrap()]);
    let assets = Assets::new(archive, &[]).unwrap();
    let setup = Room { map, players, ..Room::default() }.setup();
    let mut game = Game::new(assets.into(), setup).unwrap();
    run(&mut game, WAIT, 40);
    run(&mut game, USE, 2);
    game
}

/// The graphics whose names have a prefix, each written like `WITIME 16 168`.
fn graphics(game: &Game, prefix: &str) -> Vec<String> {
    let graphics = FullScreenImage::of_game(game).unwrap().graphics.into_iter();
    graphics
        .map(|graphic| format!("{} {} {}", graphic.lump, graphic.x, graphic.y))
        .filter(|graphic| graphic.starts_with(prefix))
        .collect()
}

#[test]
fn the_tally_has_the_originals_layout() {
    let mut game = leave("MAP01", 1);
    assert_eq!(graphics(&game, "WINUM"), [""; 0]);
    press(&mut game);
    assert_eq!(graphics(&game, "WIPCNT"), ["WIPCNT 270 50", "WIPCNT 270 72", "WIPCNT 270 94"]);
    assert_eq!(
        graphics(&game, "WINUM")[3..],
        ["WINUM1 129 168", "WINUM0 114 168", "WINUM0 289 168", "WINUM3 274 168"]
    );
    let text = "MAP01: Hydroelectric Plant finished. Kills 0%. Items 0%. Secrets 0%. Time 0:01. Par 0:30.";
    assert_eq!(FullScreenImage::of_game(&game).unwrap().text, text);
}

#[test]
fn a_team_has_a_row_for_each_player() {
    assert_eq!(graphics(&leave("MAP01", 2), "STPB").len(), 2);
}

#[test]
fn an_episodes_map_marks_the_way_so_far_and_the_fourth_has_neither_map_nor_par() {
    let mut game = leave("E1M2", 1);
    press(&mut game);
    press(&mut game);
    assert_eq!(graphics(&game, "WISPLAT"), ["WISPLAT 185 164", "WISPLAT 148 143"]);
    assert_eq!((graphics(&game, "WIURH"), graphics(&game, "WIA0").len()), (vec!["WIURH0 69 122".into()], 10));
    let game = leave("E4M1", 1);
    assert_eq!((graphics(&game, "INTERPIC").len(), graphics(&game, "WIPAR").len()), (1, 0));
}

#[test]
fn each_episode_types_its_story_and_ends_on_its_picture() {
    for (map, picture) in [("E1M8", "CREDIT"), ("E2M8", "VICTORY2"), ("E3M8", "PFUB1"), ("E4M8", "ENDPIC")] {
        let mut game = leave(map, 1);
        run(&mut game, WAIT, 13);
        assert!(matches!(&graphics(&game, "")[..], [letter] if letter.ends_with(" 10 10")), "{map}");
        run(&mut game, WAIT, 3000);
        assert_eq!(graphics(&game, picture).len(), 1, "{map}");
    }
}

#[test]
fn the_cast_stands_above_its_name() {
    let mut game = leave("MAP30", 1);
    while !matches!(game.phase(), Phase::Finale(finale) if finale.cast.is_some()) {
        press(&mut game);
    }
    assert_eq!(graphics(&game, "POSS"), ["POSSA1 160 170"]);
    assert_eq!(FullScreenImage::of_game(&game).unwrap().text.to_lowercase(), "zombie");
}

#[test]
fn umapinfo_chooses_the_names_and_the_backdrops() {
    let text = r#"map E1M1 { levelname = "Hi" author = "Me" exitpic = "HELP1" next = "E2M3" }
                  map E2M3 { levelpic = "WILV35" intertext = "Bye" interbackdrop = "TITLEPIC" endpic = "CREDIT" }"#;
    let mut game = described("E1M1 E2M3", text, Compatibility::Boom);
    take_exit(&mut game);
    press(&mut game);
    let letters: Vec<_> =
        graphics(&game, "STCFN").iter().map(|glyph| glyph[5..8].parse::<u8>().unwrap()).collect();
    assert_eq!((&letters[..], graphics(&game, "WILV").len()), (&b"HIME"[..], 0));
    assert!(graphics(&game, "")[0].starts_with("HELP1") && graphics(&game, "WIA").is_empty());
    assert_eq!(graphics(&game, "WIMSTT"), ["WIMSTT 16 184"]);
    assert!(FullScreenImage::of_game(&game).unwrap().text.ends_with("Time 0:01. Par 0:30. Total 0:01."));
    press(&mut game);
    assert_eq!((graphics(&game, "WILV35").len(), graphics(&game, "WIENTER").len()), (1, 1));

    pass_tally(&mut game);
    take_exit(&mut game);
    assert!(graphics(&game, "")[0].starts_with("WIMAP1"));
    pass_tally(&mut game);
    assert!(graphics(&game, "")[0].starts_with("TITLEPIC"));
    assert_eq!(FullScreenImage::of_game(&game).unwrap().backdrop, None);
    run(&mut game, WAIT, 300);
    assert!(graphics(&game, "")[0].starts_with("CREDIT"));
}

#[test]
fn the_way_into_another_episode_is_shown_on_that_ones_map() {
    let mut game = described("E1M5", r#"map E1M5 { next = "E2M2" }"#, Compatibility::Vanilla);
    take_exit(&mut game);
    press(&mut game);
    press(&mut game);
    assert!(graphics(&game, "")[0].starts_with("WIMAP1"));
    assert_eq!(graphics(&game, "WISPLAT"), ["WISPLAT 254 25"]);
}
