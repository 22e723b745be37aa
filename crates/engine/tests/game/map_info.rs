//! UMAPINFO and MUSINFO: how they are read, and where they take a game.

use doom_engine::game::{
    Assets, Demo, Ending, Episode, Finale, FinaleStage, Game, GameEnd, LevelInfo, MapInfo, Override, Phase,
};
use doom_engine::info::{Edition, ThingKind};
use doom_engine::map::MapName;
use doom_engine::math::{Angle, Point};
use doom_engine::sim::Compatibility::{Mbf21, Vanilla};
use doom_engine::sim::{BossAction, Event};
use doom_engine::wad::{WadFile, write_wad};
use doom_testing::campaigns::*;
use doom_testing::games::*;
use doom_testing::samples::{MUSINFO, UMAPINFO};
use doom_testing::wads::{data, lump, words};
use proptest::prelude::*;

const FIRST: MapName = MapName::Numbered(1);

fn read(name: &str, files: &[&[u8]]) -> MapInfo {
    let wad = |text: &&[u8]| WadFile::parse("a.wad", write_wad([(name, text)])).unwrap();
    MapInfo::read(&files.iter().map(wad).collect::<Vec<_>>(), &FREEDOOM[1].info)
}

fn finale(game: &Game) -> &Finale {
    let Phase::Finale(finale) = game.phase() else { panic!("{:?}", game.phase()) };
    finale
}

fn song(game: &Game) -> String {
    game.music().unwrap().lump.to_string()
}

/// Plays to the end, saving and loading on the way, and lists each map, tally, text and ending.
fn story(mut game: Game) -> String {
    let mut seen: Vec<String> = Vec::new();
    for _ in 0..400 {
        let screen = match game.phase() {
            Phase::Level => game.map().name.to_string(),
            Phase::Intermission(_) => "tally".into(),
            Phase::Finale(finale) => match (finale.stage, finale.ending(game.assets())) {
                (FinaleStage::Text, _) => finale.story(game.assets()).chars().take(4).collect(),
                (FinaleStage::Cast, _) => "cast".into(),
                (_, Ending::Picture(lump)) => lump.to_string(),
                (_, Ending::Panorama { .. }) => "panorama".into(),
            },
        };
        if seen.last() != Some(&screen) {
            seen.push(screen);
            game = reloaded(&game);
        }
        let was_in_tally = matches!(game.phase(), Phase::Intermission(_));
        run(&mut game, WAIT, 1);
        // A press in a text's first tic could end it unseen.
        if was_in_tally == matches!(game.phase(), Phase::Intermission(_)) {
            run(&mut game, USE, 1);
        }
    }
    seen.join(" ")
}

#[test]
fn every_key_is_read() {
    let info = read("UMAPINFO", &[UMAPINFO.as_bytes()]);
    assert_eq!(info.notices, [""; 0]);
    let expected = LevelInfo {
        name: Some("The \"Gate\"".into()),
        label: Override::Set("Act 1".into()),
        author: Some("A. Mapper".into()),
        name_picture: Some("CWILV05".into()),
        exit_picture: Some("BOSSBACK".into()),
        enter_picture: Some("HELP".into()),
        sky: Some("SKY3".into()),
        music: Some("D_DOOM".into()),
        next: Some(MapName::Numbered(100)),
        next_secret: Some(MapName::Numbered(2)),
        par_seconds: Some(75),
        text: Override::Set("First line\n\nthird, with // and /* in it".into()),
        secret_text: Override::Cleared,
        text_backdrop: Some("RROCK04".into()),
        text_music: Some("D_DEAD".into()),
        end: Override::Usual,
        skips_tally: false,
        boss_actions: Some(vec![
            BossAction { kind: ThingKind::MANCUBUS, special: 23, tag: 666 },
            BossAction { kind: ThingKind::CYBERDEMON, special: 11, tag: 0 },
        ]),
    };
    assert_eq!(info.level(FIRST), Some(&expected));
    let ends: Vec<_> = info.levels().skip(1).map(|(_, level)| level.end).collect();
    let [picture, panorama, cast, usual] =
        [GameEnd::Picture("CREDIT".into()), GameEnd::Panorama, GameEnd::Cast, GameEnd::OfEpisode]
            .map(Override::Set);
    assert_eq!(ends, [picture, panorama, cast, Override::Cleared, usual]);
    let second = info.level(MapName::Numbered(2)).unwrap();
    assert_eq!((second.skips_tally, second.boss_actions.as_deref()), (true, Some(&[][..])));
    let titles = [1, 2, 3].map(|map| info.title(MapName::Numbered(map)));
    assert_eq!(titles, [Some("Act 1: The \"Gate\"".into()), Some("Two".into()), None]);
    assert_eq!(
        info.episodes,
        [Episode { first_map: FIRST, picture: "M_EPI1".into(), name: "The Start".into() }]
    );
}

#[test]
fn encodings_and_line_ends_do_not_matter() {
    for (name, text) in [("UMAPINFO", UMAPINFO), ("MUSINFO", MUSINFO)] {
        let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let windows = format!("\u{feff}{}\u{1a}\0\0", text.replace('\n', " \t\r\n"));
        for variant in [utf16, windows.into(), text.replace('\n', "\r").into()] {
            assert_eq!(
                format!("{:?}", read(name, &[&variant])),
                format!("{:?}", read(name, &[text.as_bytes()]))
            );
        }
    }
}

#[test]
fn a_later_entry_replaces_an_earlier_one_and_others_stay() {
    let info = read("UMAPINFO", &[UMAPINFO.as_bytes(), br#"map map01 { levelname = "New" }"#]);
    assert_eq!(info.level(FIRST), Some(&LevelInfo { name: Some("New".into()), ..LevelInfo::default() }));
    assert_eq!(info.levels().count(), 6);
}

#[test]
fn a_mistake_is_named_and_costs_only_its_key_or_entry() {
    for (text, problem) in [
        ("map MAP01 { partime = soon }", "partime needs a whole number of seconds, up to 65535"),
        ("map MAP01 { music = \"NINELETTE\" }", "music needs a name of up to eight characters"),
        ("map MAP01 { endcast = 1 }", "endcast needs true or false"),
        (
            "map MAP01 { bossaction = Ghost, 23, 5 }",
            "bossaction needs a type of thing, and \"Ghost\" is none",
        ),
        (
            "map MAP01 { bossaction = Fatso, 23, 0 }",
            "bossaction needs a tag other than 0, unless it is an exit",
        ),
        ("map MAP01 { levelname }", "\"levelname\" is not a key followed by \"=\""),
        ("map MAP01 { levelname = \"One\"", "MAP01 lacks its closing brace"),
        ("map START { levelname = \"One\" }", "\"START\" is not a map name such as E1M1 or MAP01"),
        ("}", "\"}\" stands where an entry such as \"map MAP01 {\" should start"),
    ] {
        let info =
            read("UMAPINFO", &[format!("/*\n*/\n{text}\nmap MAP02 {{ levelname = \"Two\", }}").as_bytes()]);
        assert_eq!(info.notices, [format!("a.wad: lump UMAPINFO has a mistake in line 3: {problem}")]);
        assert_eq!(info.title(MapName::Numbered(2)).unwrap(), "MAP02: Two", "{text}");
    }
    let notices = |name, text: &[u8]| read(name, &[text]).notices.concat();
    assert!(
        notices("UMAPINFO", b"map MAP01 {\nlabel = \"A }")
            .ends_with("first in line 2: a string is never closed")
    );
    assert!(
        notices("UMAPINFO", &vec![b' '; 2 << 20]).ends_with("larger than the limit of 1 MB, and is ignored")
    );
    assert!(
        notices("MUSINFO", b"MAP01\n65 D_DOOM")
            .ends_with("line 2: a song needs a number from 1 to 64, and a lump's name")
    );
}

#[test]
fn exits_lead_where_the_entries_say_at_every_level() {
    let cases = [
        (
            "MAP01 MAP100* MAP06 MAP07",
            r#"map MAP01 { next = "MAP100" }
               map MAP100 { next = "MAP01" nextsecret = "MAP06" intertext = "Nope" intertextsecret = "Psst" }
               map MAP06 { intertext = clear }
               map MAP07 { endcast = true }"#,
            "MAP01 tally MAP100 tally Psst MAP06 tally MAP07 tally cast",
        ),
        (
            "MAP05* MAP09",
            r#"map MAP05 { next = "MAP09" } map MAP09 { endpic = "HELP" nointermission = true }"#,
            "MAP05 tally MAP09 HELP",
        ),
        (
            "MAP08* MAP09",
            r#"map MAP08 { endcast = true nextsecret = "MAP09" } map MAP09 { endbunny = true }"#,
            "MAP08 tally MAP09 tally panorama",
        ),
        (
            "MAP30 MAP31",
            "map MAP30 { endgame = false intertext = clear } map MAP31 { endgame = true }",
            "MAP30 tally MAP31 tally cast",
        ),
        ("MAP30", r#"map MAP30 { intertext = "Done" }"#, "MAP30 tally Done cast"),
        (
            "E1M8 E1M10 E10M1 E2M0",
            r#"map E1M8 { next = "E1M10" intertext = "More" }
               map E1M10 { next = "E10M1" }
               map E10M1 { next = "E2M0" }
               map E2M0 { endgame = true intertext = "Done" }"#,
            "E1M8 tally More E1M10 tally E10M1 tally E2M0 tally Done VICTORY2",
        ),
    ];
    for level in [Vanilla, Mbf21] {
        for (maps, text, expected) in cases {
            assert_eq!(story(described(maps, text, level)), expected, "{level}");
        }
    }
}

#[test]
fn an_entry_gives_a_level_its_sky_and_songs_unless_no_file_has_them() {
    let mut game = described("MAP01 MAP100", UMAPINFO, Vanilla);
    assert_eq!((game.assets().sky(FIRST), song(&game)), ("SKY3".into(), "D_DOOM".into()));
    assert_eq!(game.next_map(), Some(MapName::Numbered(100)));
    take_exit(&mut game);
    pass_tally(&mut game);
    assert_eq!(
        (finale(&game).backdrop_lump(game.assets()), song(&game)),
        ("RROCK04".into(), "D_DEAD".into())
    );

    let text = r#"map MAP01 { skytexture = "GONE" music = "GONE" intertext = "" interbackdrop = "GONE" }"#;
    let mut game = described("MAP01", text, Vanilla);
    assert_eq!((game.assets().sky(FIRST), song(&game)), ("SKY1".into(), "D_RUNNIN".into()));
    take_exit(&mut game);
    while !matches!(game.phase(), Phase::Finale(_)) {
        press(&mut game);
    }
    assert_eq!(finale(&game).backdrop_lump(game.assets()), "FLOOR4_8".into());
}

#[test]
fn a_text_on_a_map_with_an_entry_ends_by_itself() {
    for level in [Vanilla, Mbf21] {
        let mut game = described("MAP01 MAP02", r#"map MAP01 { intertext = "Four", "five." }"#, level);
        take_exit(&mut game);
        press(&mut game);
        press(&mut game);
        run(&mut game, WAIT, 10);
        assert_eq!(finale(&game).tics, 0);
        run(&mut game, WAIT, 250 + 3 * 10);
        assert_eq!(game.pending_map(), None);
        run(&mut game, WAIT, 1);
        assert_eq!(game.pending_map(), Some(MapName::Numbered(2)));
    }
}

#[test]
fn a_demo_counts_an_entrys_par_time_only_if_the_entry_chose_the_next_map() {
    let par = |keys: &str, is_demo| {
        let assets = campaign("MAP01", vec![lump("UMAPINFO", format!("map MAP01 {{ {keys} }}"))]);
        let mut game =
            Game::new(assets, doom_engine::game::Setup { is_demo, ..setup_at("MAP01", Mbf21) }).unwrap();
        take_exit(&mut game);
        let Phase::Intermission(intermission) = game.phase() else { panic!() };
        intermission.tally.par_seconds
    };
    let keys = ["partime = 7", "partime = 7 next = \"MAP05\"", "next = \"MAP05\""];
    assert_eq!(keys.map(|keys| par(keys, true)), [30, 7, 0]);
    assert_eq!(keys.map(|keys| par(keys, false)), [7, 7, 30]);
}

#[test]
fn episodes_are_added_to_the_menu_or_replace_it() {
    let menu = |maps, text: &str| {
        let assets = campaign(maps, vec![lump("UMAPINFO", text)]);
        let names: Vec<_> = Assets::episodes(&assets).into_iter().map(|episode| episode.name).collect();
        (names.join(", "), assets.only_start().map(|map| map.to_string()))
    };
    let fifth = r#"map E5M0 { episode = "M_EPI5", "Fifth", "f" }"#;
    assert_eq!(menu("E5M0 E5M1", fifth), ("Episode 1, Episode 2, Episode 3, Episode 4, Fifth".into(), None));
    let only = r#"map E2M3 { episode = clear episode = "M_EPI2", "Only", "o" }"#;
    assert_eq!(menu("E2M3", only), ("Only".into(), Some("E2M3".into())));
    let two = r#"map MAP01 { episode = "A", "One", "o" } map MAP12 { episode = "B", "Two", "t" }
                 map MAP90 { episode = "C", "Gone", "g" }"#;
    assert_eq!(menu("MAP01", two), ("One, Two".into(), None));
    assert_eq!(menu("MAP01", ""), (String::new(), Some("MAP01".into())));
}

#[test]
fn a_music_changer_changes_the_song_after_a_moment_and_a_save_keeps_it() {
    // Changer 0 is beside the start, and changer 1 on the platform.
    let mut room = exit_room("MAP01", EXIT_SWITCH);
    data(&mut room, "THINGS").extend(words(&[100, 100, 0, 14100, 7, 256, 256, 0, 14101, 7]));
    let assets = campaign("MAP02", [room, vec![lump("MUSINFO", MUSINFO)]].concat());
    let mut game = Game::new(assets, setup_at("MAP01", Vanilla)).unwrap();
    for (x, before, after) in [(256, "D_RUNNIN", "D_STALKS"), (56, "D_STALKS", "D_RUNNIN")] {
        run(&mut game, WAIT, 5);
        game.move_viewer(Point::from_ints(x, 256), Angle::default());
        run(&mut game, WAIT, 30);
        game = reloaded(&game);
        assert_eq!(song(&game), before);
        run(&mut game, WAIT, 1);
        assert_eq!([song(&game), song(&reloaded(&game))], [after; 2]);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_edit_of_a_lump_panics(edits in prop::collection::vec((0..UMAPINFO.len(), prop::sample::select(&b"{}=\",/*\\ \n\xc3m0"[..])), 1..12)) {
        let mut text = UMAPINFO.as_bytes().to_vec();
        for (index, byte) in edits {
            text[index] = byte;
        }
        for name in ["UMAPINFO", "MUSINFO"] {
            let notices = read(name, &[&text]).notices;
            prop_assert!(notices.len() <= 1 && notices.iter().all(|notice| !notice.contains('\n')));
        }
    }
}

#[test]
fn an_episodes_last_map_announces_a_next_one_unless_its_entry_speaks_of_the_end() {
    let tics_to_next = |keys: &str| {
        let text = format!("map E1M8 {{ next = \"E2M1\" intertext = clear {keys} }}");
        let mut game = described("E1M8 E2M1", &text, Vanilla);
        take_exit(&mut game);
        press(&mut game);
        press(&mut game);
        (0..200).find(|_| game.pending_map().is_some() || game.tick(&[WAIT; 4]).is_err())
    };
    assert_eq!(["", "endgame = false"].map(tics_to_next), [Some(150), Some(0)]);
}

#[test]
fn a_demo_keeps_a_map_beyond_the_usual_numbers() {
    for (map, edition) in
        [("MAP00", Edition::Doom2), ("MAP200", Edition::Doom2), ("E10M0", Edition::Ultimate)]
    {
        for level in [Vanilla, Mbf21] {
            let mut demo = built_in_demo(&FREEDOOM[1], "DEMO1");
            demo.setup = setup_at(map, level);
            let read = Demo::parse("a.lmp", &demo.to_bytes(), edition).unwrap();
            assert_eq!(read.setup.map.to_string(), map);
        }
    }
}

#[test]
fn boss_actions_reach_the_simulation() {
    // A zombie stands before the player, and the last frame of its death runs BossDeath.
    let mut room = exit_room("MAP01", 0);
    data(&mut room, "THINGS").extend(words(&[17, 256, 0, 3004, 7]));
    let lumps = vec![
        lump("DEHACKED", "[CODEPTR]\nFrame 193 = BossDeath\n"),
        lump("UMAPINFO", "map MAP01 { bossaction = ZombieMan, 11, 0 }"),
    ];
    let mut game = Game::new(campaign("MAP02", [room, lumps].concat()), setup_at("MAP01", Vanilla)).unwrap();
    assert_eq!(game.next_map(), Some(MapName::Numbered(2)));
    assert!(run(&mut game, FIRE, 200).contains(&Event::LevelEnd));
}
