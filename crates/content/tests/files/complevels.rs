//! The choice of a compatibility level.

use doom_content::files::{Card, FileSet, Freedoom, Report};
use doom_content::pack::{PackIndex, split};
use doom_engine::game::Assets;
use doom_engine::sim::Compatibility::{self, *};
use doom_engine::sim::{Features, Ruleset};
use doom_engine::wad::{Archive, WadFile, write_wad};
use doom_testing::games::FREEDOOM;
use doom_testing::wads::*;

fn assets(pwads: impl IntoIterator<Item = Lumps>) -> Assets {
    Assets::new(archive([iwad_lumps("MAP01")].into_iter().chain(pwads)), &[]).unwrap()
}

fn level_of(pwad: Lumps) -> Compatibility {
    assets([pwad]).options(None).rules.level
}

/// A room in which some words of a lump are changed, from the `first` on.
fn changed(lump: &str, first: usize, values: &[i32]) -> Lumps {
    let mut lumps = room("MAP02");
    data(&mut lumps, lump)[2 * first..][..2 * values.len()].copy_from_slice(&words(values));
    lumps
}

fn line(flags: i32, special: i32, tag: i32) -> Lumps {
    changed("LINEDEFS", 2, &[flags, special, tag])
}

#[test]
fn a_map_gets_the_lowest_level_at_which_it_works() {
    let sector = |special| changed("SECTORS", 11, &[special]);
    let thing = |number, flags| changed("THINGS", 3, &[number, flags]);
    let cases = [
        (
            Vanilla,
            vec![line(1, 141, 1), line(1, 242, 0), line(1, 0xffff, 1), line(1, 0x6000, 0), line(0x201, 0, 0)],
        ),
        (Vanilla, vec![line(0xfe01, 1, 0), sector(17), sector(-1), thing(3001, 0x67), thing(3001, 0xffe7)]),
        (Boom, vec![line(1, 242, 1), line(1, 85, 0), line(1, 271, 1), line(1, 0x6006, 0), line(0x201, 1, 0)]),
        (Boom, vec![sector(128), thing(5001, 7)]),
        (Mbf, vec![thing(888, 7), thing(3001, 0x87)]),
        (Mbf21, vec![line(1, 1024, 1), line(0x1001, 0, 0), sector(0x1020)]),
    ];
    for (level, maps) in cases {
        assert_eq!(maps.iter().cloned().map(level_of).collect::<Vec<_>>(), vec![level; maps.len()]);
    }
}

#[test]
fn a_patch_gets_the_lowest_level_at_which_it_works() {
    for (level, patch) in [
        (Vanilla, "[CODEPTR]\nFRAME 1 = Look\nThing 12\nBits = TRANSLUCENT\nBlood color = 2"),
        (Vanilla, "Doom version = 2021\nFrame 9670\nDuration = 1"),
        (Boom, "Thing 151\nID # = 4000\nInitial frame = 1100"),
        (Mbf, "[CODEPTR]\nFRAME 1 = RandomJump"),
        (Mbf, "Thing 12\nBits = SOLID+FRIEND"),
        (Mbf, "Thing 34\nDeath frame = 1075"),
        (Mbf21, "[CODEPTR]\nFRAME 1 = SpawnObject"),
        (Mbf21, "Weapon 1\nAmmo per shot = 2"),
        (Mbf21, "Frame 1\nNext frame = 4000"),
    ] {
        assert_eq!(level_of(vec![lump("DEHACKED", patch)]), level, "{patch}");
    }
}

#[test]
fn umapinfo_needs_boom_only_for_a_boss_action_of_booms() {
    let with_action =
        |special| vec![lump("UMAPINFO", format!("map MAP01 {{ bossaction = Fatso, {special}, 1 }}"))];
    assert_eq!([23, 219].map(with_action).map(level_of), [Vanilla, Boom]);
}

#[test]
fn freedoom_is_for_v19_unless_a_pwad_is_not() {
    for assets in &*FREEDOOM {
        assert_eq!(assets.options(None).rules, Ruleset::default());
    }
    let pwad = WadFile::parse("a.wad", write_wad(line(1, 242, 1))).unwrap();
    let assets = Assets::new(Archive::new(FREEDOOM[1].archive.iwad().clone(), [pwad]), &[]).unwrap();
    assert_eq!(assets.rule_choice.requirement.reason().unwrap(), "a.wad: MAP02 has line type 242");
}

#[test]
fn the_last_complvl_lump_decides() {
    let says = |text: &str| vec![lump("COMPLVL", text)];
    assert_eq!(level_of(says("\u{feff}MBF21\r\n")), Mbf21);
    let own = assets([says("mbf21"), [line(1, 242, 1), says("vanilla")].concat()]).rule_choice;
    assert_eq!((own.requirement.level, own.notices), (Vanilla, vec![]));
    let other = assets([says("vanilla"), line(1, 242, 1)]).rule_choice;
    assert!(
        other.notices[0].starts_with("2.wad: MAP02 has line type 242, but the game has the rules of v1.9")
    );
    let unknown = assets([[line(1, 242, 1), says("id24")].concat()]).rule_choice;
    assert_eq!(unknown.requirement.level, Boom);
    assert_eq!(
        unknown.notices,
        ["1.wad: lump COMPLVL says \"id24\" and not vanilla, boom, mbf or mbf21, so it is ignored"]
    );
}

#[test]
fn an_options_lump_counts_from_mbf_on() {
    let text =
        "# Ours\r\nWeapon_Recoil 1 # kicks\r\nplayer_helpers\t9\r\nmapcolor_back 247\r\nmonkeys yes\r\n";
    let assets = assets([vec![lump("OPTIONS", text)]]);
    assert_eq!(assets.options(Some(Boom)).rules, Ruleset::of(Boom));
    let usual = Ruleset::of(Mbf21);
    let changed = Ruleset { features: usual.features | Features::RECOIL, helpers: 3, ..usual };
    assert_eq!(assets.options(Some(Mbf21)).rules, changed);
    assert_eq!(
        assets.rule_choice.notices,
        ["1.wad: lump OPTIONS has no whole number after monkeys in line 5, so that line is ignored"]
    );
}

#[test]
fn a_pack_knows_its_level_before_its_maps_arrive() {
    let wad = WadFile::parse("game.wad", write_wad([iwad_lumps("MAP01"), line(1, 242, 1)].concat())).unwrap();
    let packed = split(&wad, |bytes| format!("{:x}.bin", doom_engine::checksum::crc32(bytes)));
    let opened = PackIndex::open("game.wad.pack", &packed.index).unwrap();
    assert!(opened.needs_readers && opened.pieces()[0].receive(packed.pieces[0].1.clone()));
    let requirement = Assets::new(Archive::new(opened, []), &[]).unwrap().rule_choice.requirement;
    assert_eq!(
        (requirement.level, requirement.reason().unwrap()),
        (Boom, "game.wad: MAP02 has line type 242".into())
    );
}

#[test]
fn a_card_and_a_report_say_which_level_and_why() {
    let set = FileSet::playable("a.zip", zip([deflated("b/a.wad", write_wad(line(1, 242, 1)))])).unwrap();
    let card = Card::new(&set, 0, &assets([]), &[[0; 3]; 256]);
    assert_eq!(card.content, "a zip archive with a.wad, for Boom (a.wad: MAP02 has line type 242)");
    let report = Report::of(set.clone());
    assert!(
        report.to_string().contains("Compatibility level: Boom (a.zip/b/a.wad: MAP02 has line type 242).\n")
    );
    assert_eq!((card.notices, report.notices), (vec![], vec![]));
    assert_eq!(
        [Vanilla, Mbf21].map(|level| Report::at_level(set.clone(), Some(level)).notices.len()),
        [1, 0]
    );
}

#[test]
fn a_later_demo_in_a_zip_is_a_demo_and_its_episode_chooses_the_freedoom() {
    for header in [
        &b"\xca\x1dBoom\xe6\0\x02\x03\x01"[..],
        b"\xcb\x1dMBF\xe6\0\0\x02\x03\x01",
        b"\xdd\x1dMBF\xe6\0\x02\x03\x01",
    ] {
        let set = FileSet::unpack([("a.zip", zip([deflated("run", header)]))]).unwrap();
        assert_eq!((set.demos.len(), set.fitting_freedoom()), (1, Freedoom::Phase1));
    }
}
