//! Knowing files by content, unpacking them, and choosing the IWAD.

use doom_content::files::{FileSet, Freedoom, Kind, Report};
use doom_engine::map::MapName;
use doom_engine::wad::write_wad;
use doom_testing::samples::{PATCH, level, pack};
use doom_testing::wads::*;

fn set<const N: usize>(files: [(&str, Vec<u8>); N]) -> FileSet {
    FileSet::unpack(files).unwrap()
}

fn refusal(bytes: impl Into<Vec<u8>>) -> String {
    let message = FileSet::unpack([("x", bytes.into())]).err().expect("refused").to_string();
    message.strip_prefix('x').expect("it starts with the file's name").into()
}

fn hexen(marker: &str) -> Lumps {
    with(room(marker), [lump("BEHAVIOR", "ACS")])
}

#[test]
fn names_do_not_matter() {
    let set = set([
        ("doom2 (1).wad", level("MAP01")),
        ("DOOM", iwad("MAP01")),
        ("a.wad", PATCH.into()),
        ("a.deh", demo()),
        ("a.lmp", zip([deflated("inner", zip([deflated("deep", level("MAP02"))]))])),
        ("DOOM.WAD", [b"I", &level("MAP03")[1..]].concat()),
        ("a.bex", "[STRINGS]\nGOTCLIP = x".into()),
        ("a.zip", "Thing 1 is the best map.\nPlay it.".into()),
    ]);
    use Kind::*;
    let kinds: Vec<Kind> = set.listing.iter().map(|&(_, kind)| kind).collect();
    assert_eq!(kinds, [Pwad, Iwad, Patch, Demo, Zip, Zip, Pwad, Pwad, Patch, Text]);
}

#[test]
fn everything_in_a_zip_is_loaded_in_the_order_of_its_names() {
    let set = set([("p.zip", pack())]);
    let wads: Vec<&str> = set.pwads.iter().map(|wad| wad.name()).collect();
    assert_eq!(wads, ["p.zip/Pack/PACK.WAD", "p.zip/Pack/pack_fix.wad"]);
    assert_eq!((&*set.patches[0].text, &set.demos[0].bytes), (PATCH, &demo()));
    assert_eq!(set.texts[0].text, "PWADs are fun\n\u{a9} 1996");
    assert_eq!(set.maps().iter().map(|map| map.marker.to_string()).collect::<Vec<_>>(), ["MAP01", "MAP02"]);
    let left_out: Vec<_> = set.notices.iter().map(|notice| notice.split(':').next().unwrap()).collect();
    assert_eq!(left_out, ["p.zip/zdoom.wad", "p.zip/zips/old.zip"]);
}

#[test]
fn zips_of_pkzip_1_open() {
    let song = [vec![7; 400], b"abbccc".into()].concat();
    for flags in [0, 2, 4, 6] {
        let set = set([("old.zip", zip([imploded("OLD.WAD", &write_wad([("D_RUNNIN", &song)]), flags)]))]);
        assert_eq!(set.pwads[0].find("D_RUNNIN").unwrap().data, song);
    }
}

#[test]
fn other_games_and_formats_are_refused_by_name() {
    let mut heretic = room("E1M1");
    // FLOOR becomes FLOOR07, which is one of Heretic's flats.
    for sector in data(&mut heretic, "SECTORS").chunks_mut(26) {
        sector[9..11].copy_from_slice(b"07");
    }
    for (bytes, cause) in [
        (write_wad(hexen("MAP01")), ": MAP01 is in Hexen format"),
        (write_wad(named("MAP01 TEXTMAP ENDMAP")), ": MAP01 is in UDMF format"),
        (write_wad(heretic), ": is made for Heretic"),
        (write_wad(with(iwad_lumps("E1M1"), named("MUS_E1M1"))), ": is made for Heretic"),
        (write_wad(with(room("MAP01"), named("LEAFS LIGHTS MACROS"))), ": is made for Doom 64"),
        (write_wad([("MAP01", level("MAP01"))]), ": is made for Doom 64"),
        (
            zip([deflated("zscript.zs", "class"), deflated("maps/map01.wad", level("MAP01"))]),
            ": is a PK3 mod",
        ),
        (
            zip([deflated("a.wad", write_wad(hexen("MAP01"))), deflated("a.txt", "Hi")]),
            "/a.wad: MAP01 is in Hexen",
        ),
        (zip([deflated("a.txt", "Hi")]), ": is a zip archive without a WAD"),
        ("\u{feff}\n<!DOCTYPE html><p>404".into(), "it is a web page"),
        ("Not Found".into(), "it is a text file"),
        ("Rar!\x1a\x07".into(), "it is a RAR archive"),
        ("".into(), "it is empty"),
        ("Doom version = 12".into(), ": line 1: the patch is for DOOM 1.2"),
    ] {
        let refusal = refusal(bytes);
        assert!(refusal.contains(cause), "{refusal} / {cause}");
    }
}

#[test]
fn bombs_and_lying_headers_are_refused() {
    let entry = |path, size| Entry { size, ..deflated(path, vec![0; 100_000]) };
    assert_eq!(
        refusal(zip([entry("a", 4_000_000_000)])),
        "/a: unpacks to 3815 MB; the limit for it is 256 MB"
    );
    assert!(
        refusal(zip(["a", "b", "c"].map(|path| entry(path, 200 << 20)))).starts_with("/c: unpacks to 200 MB")
    );
    assert!(refusal(zip([entry("a", 10)])).starts_with("/a: is damaged"));
    assert!(refusal(zip([Entry { crc: 0, ..deflated("a", level("MAP01")) }])).starts_with("/a: is damaged"));
    assert!(refusal(zip([Entry { flags: 1, ..deflated("a", level("MAP01")) }])).contains("needs a password"));
    assert!(
        refusal(zip([Entry { method: 14, ..deflated("a", "a") }])).contains("method that is not supported")
    );
    assert!(
        refusal((0..4).fold(level("MAP01"), |inner, _| zip([deflated("z", inner)])))
            .contains("nested deeper")
    );
    assert!(refusal(&pack()[..500]).contains("damaged or cut short"));
    assert!(
        refusal(zip((0..=50_000).map(|_| Entry {
            path: "a",
            method: 0,
            flags: 0,
            packed: vec![],
            size: 0,
            crc: 0
        })))
        .contains("limit of 50000 files")
    );
    let many = FileSet::unpack(vec![("x", level("MAP01")); 257]).err().unwrap();
    assert_eq!(many.to_string(), "x: brings the files to more than the limit of 256 WADs and patches");
    assert!(FileSet::check_size("x", 3 << 30).is_err());
}

#[test]
fn a_refused_file_leaves_the_set_as_it_was() {
    let mut set = set([("a.wad", level("MAP01"))]);
    set.add("b.zip", zip([deflated("a.deh", PATCH), deflated("b.wad", &level("MAP03")[..50])])).unwrap_err();
    assert_eq!((set.pwads.len(), set.patches.len(), set.listing.len()), (1, 0, 1));
}

#[test]
fn a_pwad_gets_the_iwad_that_fits() {
    let missing = |bytes| set([("a", bytes)]).missing_iwad();
    assert_eq!([level("E2M1"), write_wad(named("D_E1M1"))].map(missing), [Some(Freedoom::Phase1); 2]);
    assert_eq!([level("MAP07"), PATCH.into()].map(missing), [Some(Freedoom::Phase2); 2]);
    assert_eq!(missing(iwad("E1M1")), None);

    let mut set = set([("doom.wad", iwad("E1M1")), ("a.wad", level("MAP07"))]);
    let message = "a.wad: MAP07 needs the IWAD of DOOM II or freedoom2.wad, not doom.wad";
    assert_eq!(set.take_game().err().unwrap().to_string(), message);
    set.add(set.missing_iwad().unwrap().file_name(), iwad("MAP01")).unwrap();
    let game = set.take_game().unwrap();
    assert_eq!(
        (game.archive.iwad().name(), game.first_added_map()),
        ("freedoom2.wad", Some(MapName::Numbered(7)))
    );
}

#[test]
fn a_game_starts_on_the_first_map_that_can_be_played() {
    let broken = with(room("MAP01"), [lump("SECTORS", "")]);
    let pwad = write_wad([broken, room("MAP02"), room("MAP03")].concat());
    let game = set([("i.wad", iwad("MAP01")), ("a.wad", pwad)]).take_game().unwrap();
    assert_eq!(game.first_added_map(), Some(MapName::Numbered(2)));
}

#[test]
fn a_wad_with_maps_of_two_formats_lists_both() {
    let report = Report::of(set([("m.wad", write_wad([room("MAP02"), hexen("MAP01")].concat()))]));
    let maps: Vec<_> = report.maps.iter().map(|map| (&*map.name, map.playable)).collect();
    assert_eq!((report.playable, maps), (true, vec![("MAP01", false), ("MAP02", true)]));
    let text = "m.wad: a PWAD\n  maps: MAP02\n  maps that cannot be played: MAP01\nCompatibility level: v1.9.\nPlays on freedoom2.wad.\n";
    assert_eq!(report.to_string(), text);
    assert_eq!(report.errors, ["m.wad: MAP01 is in Hexen format, which is not supported"]);
}

#[test]
fn the_fingerprint_follows_content_and_never_changes() {
    let of = |name: &str, pwad: Lumps, patch: String| {
        let iwad = [b"I", &write_wad(with(iwad_lumps("MAP01"), named("FLOOR")))[1..]].concat();
        let files = [(name, iwad), ("b", write_wad(pwad)), ("c", patch.into())];
        set(files).take_game().unwrap().fingerprint().to_string()
    };
    let plain = of("a", room("MAP01"), "Thing 1\nMass = 5".into());
    assert_eq!(plain, "93f11c8f0f430f51");
    assert_eq!(of("renamed", room("MAP01"), "\u{feff}THING 1\r\n\r\nMass = 5\r\n".into()), plain);
    assert_ne!(of("a", room("MAP01"), "Thing 1\nMass = 6".into()), plain);
    let moved = with(room("MAP01"), [lump("THINGS", words(&[33, 32, 0, 1, 7]))]);
    assert_ne!(of("a", moved, "Thing 1\nMass = 5".into()), plain);
}
