//! Packs of only some levels.

use std::collections::BTreeSet;
use std::sync::Arc;

use doom_content::art::Art;
use doom_content::files::game_notices;
use doom_content::pack::{PackIndex, Packed, Selection, check_packed_for, split_selection};
use doom_engine::game::{Assets, Game, Setup, digest_of};
use doom_engine::info::{StateId, Weapon};
use doom_engine::map::{Map, MapName};
use doom_engine::sim::{Event, Options};
use doom_engine::wad::{Archive, LumpName, WadFile, write_wad};
use doom_testing::games::*;
use doom_testing::wads;

const FIRST: MapName = MapName::Numbered(1);

/// The WAD as a browser has it once every piece has arrived.
fn packed(wad: &WadFile, is_iwad: bool, selection: &Selection) -> WadFile {
    let Packed { index, pieces } = split_selection(wad, is_iwad, selection, |_| "piece.bin".into());
    let opened = PackIndex::open("", &index).unwrap();
    for (piece, (_, file)) in opened.pieces().iter().zip(pieces) {
        assert!(piece.receive(file));
    }
    opened
}

fn art(iwad: WadFile, pwads: &[WadFile]) -> Art {
    Art::new(Arc::new(Assets::new(Archive::new(iwad, pwads.to_vec()), &[]).unwrap())).unwrap()
}

/// Freedoom's first map as a PWAD, with a player and these kinds of things in place of its own.
fn level_with(editor_numbers: &[i32]) -> WadFile {
    let lumps = FREEDOOM[1].archive.lumps_after(FIRST).unwrap().take(10);
    let mut lumps: Vec<_> = lumps.map(|lump| (lump.name, lump.data.to_vec())).collect();
    let start = Game::new(FREEDOOM[1].clone(), Setup::alone(FIRST, Options::default())).unwrap();
    let [x, y] = start.body().position.units().to_array().map(|units| units as i32);
    let things = [1].iter().chain(editor_numbers).flat_map(|&number| wads::words(&[x, y, 0, number, 7]));
    lumps[0].1 = things.collect();
    lumps.insert(0, (FIRST.into(), Vec::new()));
    WadFile::parse("grid", write_wad(lumps)).unwrap()
}

#[test]
fn a_demo_plays_on_a_pack_of_its_map_with_every_sprite_and_sound() {
    for (whole, name) in [(&FREEDOOM[0], "DEMO1"), (&FREEDOOM[1], "DEMO3")] {
        let (iwad, demo) = (whole.archive.iwad(), built_in_demo(whole, name));
        let selection = Selection::new(iwad, &[], &[demo.setup.map], &[]).unwrap();
        let art = art(packed(iwad, true, &selection), &[]);
        let Assets { archive, textures, info, edition, .. } = &*art.assets;
        assert!(archive.iwad().size() < iwad.size() / 4);
        assert_eq!((*edition, digest_of(archive.iwad()).0), (whole.edition, digest_of(iwad).0));

        let mut game = Game::new(art.assets.clone(), demo.setup).unwrap();
        let mut on_whole = Game::new(whole.clone(), demo.setup).unwrap();
        let mut states = BTreeSet::<StateId>::new();
        let mut lumps =
            BTreeSet::from(["STBAR", "M_DOOM", "WIOSTK", "INTERPIC", "GENMIDI"].map(LumpName::new));
        for commands in &demo.tics {
            game.tick(commands).unwrap();
            on_whole.tick(commands).unwrap();
            states.extend(game.world().objects.iter().map(|(_, object)| object.state));
            lumps.extend(game.music().map(|song| song.lump));
            for event in game.events() {
                if let Event::Sound(sound, _) = event {
                    lumps.insert(info.sound(*sound).lump);
                }
            }
        }
        assert!(state(&game) == state(&on_whole) && lumps.len() > 15);
        // A cheat gives any weapon, though the first game has no pictures of the super shotgun.
        for (_, weapon) in info.weapons.iter().filter(|&(weapon, _)| weapon != Weapon::SuperShotgun) {
            states.extend([weapon.ready_state, weapon.flash_state]);
        }
        for state in states.into_iter().filter(|state| !state.is_null()).map(|state| info.state(state)) {
            assert!(art.cell(state, 0).is_some(), "{}", LumpName::from_bytes(&state.sprite));
        }
        for lump in lumps {
            assert!(archive.lump(lump).is_some(), "{lump}");
        }
        assert_eq!(game.map().notices(archive, textures), [""; 0]);
        assert_eq!(game_notices(archive, textures, info), [""; 0]);
    }
}

#[test]
fn a_pack_for_a_grid_has_what_its_monsters_throw_and_drop_and_refuses_another_level() {
    let iwad = FREEDOOM[1].archive.iwad();
    let (chaingunner, revenant, imp) = (65, 66, 3001);
    let grid = [level_with(&[chaingunner, revenant])];
    let pack = packed(iwad, true, &Selection::new(iwad, &[], &[], &grid).unwrap());
    let has = |start: &str| pack.names().any(|name| name.to_string().starts_with(start));
    for start in
        ["CPOS", "MGUN", "CHGG", "SKEL", "FATB", "FBXP", "DSSKESWG", "DSPODTH3", "D_RUNNIN", "CWILV00"]
    {
        assert!(has(start), "{start}");
    }
    for start in ["THINGS", "TROO", "BAL1", "DSCLAW", "D_STALKS", "CWILV01"] {
        assert!(!has(start), "{start}");
    }

    assert_eq!(check_packed_for(FIRST, &art(pack.clone(), &grid)), Ok(()));
    // Neither the dog nor the source of a wind has a picture.
    assert_eq!(check_packed_for(FIRST, &art(pack.clone(), &[level_with(&[888, 5001])])), Ok(()));
    let refusal = check_packed_for(FIRST, &art(pack, &[level_with(&[imp])])).unwrap_err();
    assert!(
        refusal.starts_with("grid: needs the picture ") && refusal.contains("freedoom2.wad"),
        "{refusal}"
    );
}

#[test]
fn a_weapon_that_only_a_cheat_gives_comes_last_and_is_missed_when_it_is_drawn() {
    let iwad = FREEDOOM[1].archive.iwad();
    let selection = Selection::new(iwad, &[], &[], &[level_with(&[])]).unwrap();
    let Packed { index, mut pieces } = split_selection(iwad, true, &selection, |_| "piece.bin".into());
    let (_, last) = pieces.pop().unwrap();
    let opened = PackIndex::open("", &index).unwrap();
    for (piece, (_, file)) in opened.pieces().iter().zip(&pieces) {
        piece.receive(file.clone());
    }
    let art = art(opened, &[]);
    let info = &art.assets.info;
    let is_drawn = |weapon| art.cell(info.state(info.weapons[weapon].ready_state), 0).is_some();

    assert!(is_drawn(Weapon::Pistol) && art.take_missed_pieces().is_empty());
    assert!(!is_drawn(Weapon::Bfg));
    assert_eq!(art.take_missed_pieces(), [(0, pieces.len())]);
    art.assets.archive.iwad().pieces()[pieces.len()].receive(last);
    assert!(is_drawn(Weapon::Bfg) && art.take_missed_pieces().is_empty());
}

#[test]
fn a_pwad_keeps_only_the_maps_that_are_named() {
    let iwad = WadFile::parse("game.wad", wads::iwad("MAP01")).unwrap();
    let pwad =
        WadFile::parse("mod.wad", write_wad([wads::room("MAP01"), wads::room("MAP02")].concat())).unwrap();
    let second = MapName::Numbered(2);
    let selection = Selection::new(&iwad, std::slice::from_ref(&pwad), &[second], &[]).unwrap();
    let archive = Archive::new(packed(&iwad, true, &selection), [packed(&pwad, false, &selection)]);
    assert_eq!(Map::load(&archive, second).unwrap().file, "mod.wad");
    let refusal = Map::load(&archive, FIRST).err().unwrap().to_string();
    assert_eq!(refusal, "game.wad: MAP01 was left out when it was packed");
    assert_eq!(Assets::new(archive, &[]).unwrap().start_from(FIRST), Some(second));
}
