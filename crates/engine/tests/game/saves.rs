//! Saving and loading.

use std::io::{Read, Write};

use doom_engine::game::{Fingerprint, Game, SaveHeader, WadSet};
use doom_engine::map::{LineId, MapName};
use doom_engine::sim::{Compatibility, Options, Ruleset, Skill};
use doom_testing::games::*;
use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;

/// A save from DEMO1 of Freedoom's second IWAD, made after `SAMPLE_TIC` tics.
const SAMPLE: &[u8] = include_bytes!("samples/version-1.save");
const SAMPLE_TIC: usize = 700;
const ENVELOPE_BYTES: usize = 10;

fn refusal(save: &[u8], wads: &WadSet) -> String {
    Game::load(save, FREEDOOM[1].clone(), wads).err().unwrap().to_string()
}

/// The encoded header of a save and its unpacked body, which do not depend on the compressor's version.
fn header_and_body(save: &[u8]) -> (&[u8], Vec<u8>) {
    let (_, packed) = SaveHeader::decode(&save[ENVELOPE_BYTES..]).unwrap();
    let mut body = Vec::new();
    DeflateDecoder::new(packed).read_to_end(&mut body).unwrap();
    (&save[ENVELOPE_BYTES..save.len() - packed.len()], body)
}

#[test]
fn a_demo_goes_on_from_a_save_with_the_same_trace() {
    for (assets, name) in [(&FREEDOOM[0], "DEMO1"), (&FREEDOOM[1], "DEMO2")] {
        let demo = built_in_demo(assets, name);
        let (before, after) = demo.tics.split_at(demo.tics.len() / 2);
        let mut game = Game::new(assets.clone(), demo.setup).unwrap();
        for commands in before {
            game.tick(commands).unwrap();
        }
        assert!(trace(&mut reloaded(&game), after) == trace(&mut game, after), "{name}");
    }
}

#[test]
fn a_save_of_version_1_still_loads_and_plays() {
    let demo = built_in_demo(&FREEDOOM[1], "DEMO1");
    let (before, after) = demo.tics.split_at(SAMPLE_TIC);
    let mut game = Game::new(FREEDOOM[1].clone(), demo.setup).unwrap();
    for commands in before {
        game.tick(commands).unwrap();
    }
    let map = demo.setup.map;
    let skill = demo.setup.options.skill;
    let header = SaveHeader { name: "Évening".into(), map, skill, date: 755_481_600_000, wads: wad_set() };
    assert_eq!(SaveHeader::read(SAMPLE).as_ref(), Ok(&header));

    let mut loaded = Game::load(SAMPLE, FREEDOOM[1].clone(), &wad_set()).unwrap();
    assert!(trace(&mut loaded, after) == trace(&mut game, after));
}

#[test]
fn each_refusal_gives_its_reason() {
    let changed = |index: usize, byte| [&SAMPLE[..index], &[byte], &SAMPLE[index + 1..]].concat();
    assert_eq!(refusal(b"<html>", &wad_set()), "is not a saved game of leptos-doom");
    assert_eq!(refusal(&SAMPLE[..7], &wad_set()), "is damaged: it is cut short");
    assert_eq!(refusal(&SAMPLE[..999], &wad_set()), "is damaged: its checksum is wrong");
    assert_eq!(refusal(&changed(999, !SAMPLE[999]), &wad_set()), "is damaged: its checksum is wrong");
    assert_eq!(
        refusal(&changed(4, 9), &wad_set()),
        "was made by a newer leptos-doom: its format is version 9"
    );
    assert_eq!(
        refusal(SAMPLE, &WadSet { fingerprint: Fingerprint(1), ..wad_set() }),
        "was made with other WADs: it needs game.wad, extra.wad"
    );
}

#[test]
fn damage_under_a_right_checksum_is_refused_or_plays() {
    let things = &[[400, 400, 180, 3001], [300, 100, 180, 3004], [100, 300, 0, 2035]];
    let options = Options { rules: Ruleset::of(Compatibility::Mbf21), ..Options::default() };
    let mut game = Room { special: 62, things, options, ..Room::default() }.start();
    run(&mut game, USE, 1);
    run(&mut game, FIRE, 20);
    let save = state(&game);
    let (header, plain) = header_and_body(&save);

    let mut refused = 0;
    let mut played = 0;
    for (index, flip) in (0..plain.len()).flat_map(|index| [0x01, 0x06, 0x7f, 0x80].map(|flip| (index, flip)))
    {
        let mut encoder = DeflateEncoder::new(header.to_vec(), Compression::none());
        encoder.write_all(&[&plain[..index], &[plain[index] ^ flip], &plain[index + 1..]].concat()).unwrap();
        let content = encoder.finish().unwrap();
        let damaged = [&save[..6], &crc32fast::hash(&content).to_le_bytes(), &content].concat();
        match Game::load(&damaged, game.assets().clone(), &wad_set()) {
            Ok(mut game) => played += usize::from((0..40).all(|_| game.tick(&[FIRE; 4]).is_ok())),
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 100 && played > 100, "{refused} refused, {played} played");
}

#[test]
fn seen_lines_are_saved_and_forgotten_with_the_level() {
    let mut game = Room { special: EXIT_SWITCH, ..Room::default() }.start();
    let seen = |game: &Game| game.seen_lines().iter().filter(|&&is_seen| is_seen).count();
    game.mark_seen(LineId(2));
    game.mark_seen(LineId(9999));
    run(&mut game, USE, 2);
    game = reloaded(&game);
    assert!(game.seen_lines()[LineId(2)] && seen(&game) == 1);
    for _ in 0..20 {
        run(&mut game, WAIT, 1);
        run(&mut game, FIRE, 1);
    }
    let header = SaveHeader::read(&state(&game)).unwrap();
    assert_eq!((header.map, header.skill, seen(&game)), (MapName::Numbered(2), Skill::Medium, 0));
}
