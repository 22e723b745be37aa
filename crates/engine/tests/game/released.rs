//! The saves of the first release, which every later one has to load.

use std::path::Path;
use std::sync::Arc;

use doom_engine::game::{Assets, FinaleStage, Fingerprint, Game, Phase, SaveHeader};
use doom_engine::sim::{Skill, TicCommand};
use doom_engine::wad::{Archive, WadFile};
use doom_testing::games::*;

/// The sizes of Debian's IWADs, with which the saves were made. The official ones have other fingerprints.
const DEBIAN_SIZES: [usize; 2] = [27_284_992, 28_544_136];

fn read(name: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/game/released").join(name)).unwrap()
}

/// Loads a save on the files that it names.
fn load(name: &str) -> Game {
    let save = read(&format!("{name}.ldsave"));
    let header = SaveHeader::read(&save).unwrap();
    let phase = usize::from(header.wads.names[0] == "freedoom2.wad");
    let iwad = FREEDOOM[phase].archive.iwad();
    let pwads = header.wads.names[1..].iter().map(|name| WadFile::parse(name, read(name)).unwrap());
    let archive = Archive::new(iwad.clone(), pwads);
    if iwad.size() == DEBIAN_SIZES[phase] {
        assert_eq!(Fingerprint::of(archive.files(), &[]), header.wads.fingerprint);
    }
    let game = Game::load(&save, Arc::new(Assets::new(archive, &[]).unwrap()), &header.wads).unwrap();
    assert_eq!((&*header.name, header.skill, game.player().health), (name, Skill::Medium, 100));
    let again = Game::load(&game.save(name, header.date, &header.wads), game.assets().clone(), &header.wads);
    assert!(again.unwrap().shared_state() == game.shared_state(), "saving {name} again changes it");
    game
}

fn place(game: &Game) -> (String, i32, i32) {
    let position = game.body().position.units().round();
    (game.map().name.to_string(), position.x as i32, position.y as i32)
}

fn press_until_a_level(game: &mut Game) {
    for _ in 0..1000 {
        for command in [WAIT, USE] {
            if !matches!(game.phase(), Phase::Level) {
                run(game, command, 1);
            }
        }
    }
}

fn walk(game: &mut Game, command: TicCommand, tics: usize) -> i32 {
    run(game, command, tics);
    place(game).1
}

#[test]
fn a_level_goes_on_sliding() {
    let mut game = load("level");
    let (map, x, y) = place(&game);
    assert!(map == "E1M1" && (x - 95).abs() <= 1 && (y - 304).abs() <= 1, "{map} {x} {y}");
    assert_eq!(game.player().ammo.values().next(), Some(&49));
    assert!(walk(&mut game, WAIT, 20) > x);
}

#[test]
fn an_intermission_leads_on() {
    let mut game = load("intermission");
    assert!(matches!(game.phase(), Phase::Intermission(_)) && game.world().game.options.no_monsters);
    assert!(game.assets().level_title(game.map().name).ends_with("Outer Prison"));
    press_until_a_level(&mut game);
    assert_eq!(place(&game), ("E1M2".into(), 608, 48));
}

#[test]
fn a_crusher_bursts_its_barrel() {
    let mut game = load("crusher");
    assert_eq!(place(&game), ("MAP01".into(), 219, 512));
    assert!(sounds(&run(&mut game, WAIT, 200)).iter().any(|(name, _)| *name == "barexp"));
}

#[test]
fn the_story_leads_on() {
    let mut game = load("story");
    assert!(
        matches!(game.phase(), Phase::Finale(finale) if finale.text == "C1TEXT" && finale.cast.is_none())
    );
    press_until_a_level(&mut game);
    assert_eq!(place(&game), ("MAP07".into(), 224, -672));
}

#[test]
fn the_cast_is_at_its_first_member() {
    let game = load("cast");
    let Phase::Finale(finale) = game.phase() else { panic!("{:?}", game.phase()) };
    assert_eq!((finale.map.to_string(), finale.stage), ("MAP30".into(), FinaleStage::Cast));
    assert_eq!(finale.cast.unwrap().name(&game.assets().info).to_lowercase(), "zombie");
}

#[test]
fn a_sliding_door_opens_fully() {
    let mut game = load("sliding-door");
    assert_eq!(place(&game), ("MAP01".into(), 96, -96));
    assert!(walk(&mut game, WALK, 60) > 208);
}

#[test]
fn a_push_wall_moves_on() {
    let mut game = load("push-wall");
    assert_eq!(place(&game), ("MAP01".into(), 160, -96));
    assert_eq!(walk(&mut game, WALK, 300), 304);
}
