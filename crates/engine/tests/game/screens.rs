//! Text screens, endings, the cast call, and the music and titles that go with them.

use doom_engine::game::{Cast, Ending, Finale, FinaleStage, Game, Music, Phase};
use doom_engine::info::{Edition, Info, ThingKind};
use doom_engine::map::MapName;
use doom_engine::sim::Source;
use doom_testing::games::*;

fn finale(game: &Game) -> &Finale {
    let Phase::Finale(finale) = game.phase() else { panic!("{:?}", game.phase()) };
    finale
}

fn cast(game: &Game) -> Cast {
    finale(game).cast.unwrap()
}

fn song(game: &Game) -> (String, bool) {
    game.music().map(|Music { lump, loops }| (lump.to_string(), loops)).unwrap()
}

fn leave(map: &'static str) -> Game {
    let mut game = Room { map, special: EXIT_SWITCH, ..Room::default() }.start();
    run(&mut game, USE, 2);
    game
}

#[test]
fn the_cast_attacks_and_dies_in_turn() {
    let mut game = leave("MAP30");
    assert_eq!(song(&game), ("D_DM2INT".into(), true));
    for _ in 0..8 {
        run(&mut game, WAIT, 1);
        run(&mut game, FIRE, 1);
    }
    assert_eq!((song(&game).0, finale(&game).text.as_str()), ("D_READ_M".into(), "C4TEXT"));
    let heard = sounds(&run(&mut game, FIRE, 130));
    assert_eq!(heard, [("pistol", Source::Screen)], "a held button skips the text, and kills nobody");
    assert_eq!(song(&game), ("D_EVIL".into(), true));
    assert_eq!(finale(&game).backdrop_lump(game.assets()), "BOSSBACK".into());

    let mut attacks = Vec::new();
    for _ in 0..17 {
        let kind = cast(&game).kind();
        attacks.push(sounds(&run(&mut game, WAIT, 120)).first().map_or("-", |(name, _)| name));
        run(&mut game, USE, 1);
        game = reloaded(&game);
        assert_eq!(cast(&game).state, game.assets().info.thing(kind).death_state);
        assert!(!cast(&game).name(&game.assets().info).is_empty());
        assert!((0..200).any(|_| game.tick(&[WAIT; 4]).is_ok() && cast(&game).kind() != kind));
    }
    assert_eq!(cast(&game).kind(), ThingKind::ZOMBIEMAN);
    assert_eq!(attacks[..7], ["pistol", "shotgn", "shotgn", "claw", "sgtatk", "sklatk", "firsht"]);
    assert_eq!(attacks[13..], ["vilatk", "shotgn", "rlaunc", "-"]);
}

#[test]
fn the_third_episode_pans_and_shoots_its_sign() {
    let mut game = leave("E3M8");
    assert_eq!(song(&game), ("D_VICTOR".into(), true));
    assert!((0..2000).any(|_| game.tick(&[FIRE; 4]).is_ok() && finale(&game).stage == FinaleStage::Ending));
    assert_eq!(song(&game), ("D_BUNNY".into(), false));
    for (tics, scroll, sign, shots) in [
        (230, 320, None, 0),
        (320, 160, None, 0),
        (579, 0, None, 0),
        (1, 0, Some("END0"), 0),
        (55, 0, Some("END1"), 1),
        (500, 0, Some("END6"), 5),
    ] {
        assert_eq!(sounds(&run(&mut game, WAIT, tics)), vec![("pistol", Source::Screen); shots]);
        assert_eq!(
            finale(&game).ending(game.assets()),
            Ending::Panorama { scroll, sign: sign.map(Into::into) }
        );
    }
}

#[test]
fn the_other_episodes_end_with_a_picture() {
    for (map, picture) in [("E1M8", "HELP2"), ("E2M8", "VICTORY2"), ("E4M8", "ENDPIC")] {
        let game = leave(map);
        assert_eq!(finale(&game).ending(game.assets()), Ending::Picture(picture.into()));
    }
    assert_eq!(finale(&leave("E1M8")).ending(&FREEDOOM[0]), Ending::Picture("CREDIT".into()));
}

#[test]
fn every_story_has_a_built_in_text_that_fits_the_screen() {
    let strings = Info::new(Edition::Doom2).strings;
    for (game, chapters) in [('E', 4), ('C', 6), ('P', 6), ('T', 6)] {
        for chapter in 1..=chapters {
            let text = strings.get(&format!("{game}{chapter}TEXT")).unwrap();
            assert!(text.lines().all(|line| line.len() <= 38), "{text}");
        }
    }
}

#[test]
fn a_level_has_a_song_and_its_patched_title_or_else_its_name() {
    let game = Room { patch: "[STRINGS]\nHUSTR_2 = Cellar\n", ..Room::default() }.start();
    assert_eq!(
        [1, 2, 40].map(|map| game.assets().level_title(MapName::Numbered(map))),
        ["MAP01", "Cellar", "MAP40"]
    );
    assert_eq!(song(&game), ("D_RUNNIN".into(), true));
    assert_eq!(song(&Room { map: "MAP40", ..Room::default() }.start()).0, "D_RUNNIN");
    assert_eq!(Music::of_title(&FREEDOOM[0]), Some(Music { lump: "D_INTRO".into(), loops: false }));
}
