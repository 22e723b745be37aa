//! Whatever is left out of a file, and would be seen or heard, gets a notice.

use doom_content::files::{Card, FileSet, Report};
use doom_engine::game::Assets;
use doom_engine::wad::write_wad;
use doom_testing::samples::{animated, switches};
use doom_testing::wads::*;
use png::ColorType;

use crate::pictures::png;

/// The notices of a file, which must be the same with an IWAD, without one, and on the file's card.
fn notices_of(bytes: Vec<u8>) -> Vec<String> {
    let alone = FileSet::unpack([("a", bytes.clone())]).unwrap();
    let assets = Assets::new(archive([iwad_lumps("MAP01")]), &[]).unwrap();
    let card = Card::new(&alone, 0, &assets, &[[0; 3]; 256]);
    let notices = Report::of(alone).notices;
    let mut in_game = Report::of(FileSet::unpack([("i", iwad("MAP01")), ("a", bytes)]).unwrap()).notices;
    in_game.retain(|notice| !notice.contains("that no file has"));
    assert_eq!((&in_game, &card.notices), (&notices, &notices));
    notices
}

fn notices(lumps: impl IntoIterator<Item = (String, Vec<u8>)>) -> Vec<String> {
    notices_of(write_wad(lumps))
}

fn between(kind: &str, inner: (String, Vec<u8>)) -> Lumps {
    vec![lump(&format!("{kind}_START"), ""), inner, lump(&format!("{kind}_END"), "")]
}

#[test]
fn pictures_that_cannot_be_drawn_are_named() {
    let jpeg = b"\xff\xd8\xff\xe0\0\x10JFIF";
    let whole = png([8, 8], ColorType::Grayscale, &[7; 64]);
    let wide = png([5000, 1], ColorType::Grayscale, &[7; 5000]);
    let tall = png([1000, 3000], ColorType::Grayscale, &vec![7; 3_000_000]);
    for (lumps, notice) in [
        (
            vec![lump("TITLEPIC", jpeg), lump("WALL01", jpeg)],
            "TITLEPIC is a JPEG picture, which is not supported, like 1 more",
        ),
        (vec![lump("STBAR", &whole[..45])], "STBAR is a damaged picture"),
        (vec![lump("RSKY1", wide)], "RSKY1 is a PNG that is damaged, or over 4096 pixels wide or high"),
        (vec![lump("M_DOOM", [words(&[1, 1, 0, 0]), longs(&[999])].concat())], "M_DOOM is a damaged picture"),
        (between("SS", lump("TROOA1", "junk")), "TROOA1 is a damaged picture"),
        (between("FF", lump("FLAT1", [0; 100])), "FLAT1 is a damaged picture"),
        (
            [between("SS", lump("TROOA0", tall.clone())), between("SS", lump("TROOB0", tall))].concat(),
            "TROOB0 is left out, because its sprite's frames are too large together",
        ),
    ] {
        assert_eq!(notices(lumps), [format!("a: lump {notice}")]);
    }
}

#[test]
fn sounds_and_songs_that_cannot_be_played_are_named() {
    let lumps = [lump("D_RUNNIN", b"IMPM".repeat(20)), lump("D_E5M1", [1; 99]), lump("DSPISTOL", [1; 99])];
    let expected = [
        "a: lump D_RUNNIN is tracker music, which is not supported",
        "a: lump D_E5M1 is music of an unknown format",
        "a: lump DSPISTOL is a sound of an unknown format",
    ];
    assert_eq!(notices(lumps), expected);
}

#[test]
fn a_title_demo_of_another_version_is_named() {
    let notice = "a: lump DEMO2 is left out of the title (not a demo of DOOM v1.9, Boom 2.02, MBF or MBF21: it is a demo of DOOM v1.6)";
    assert_eq!(notices([lump("DEMO1", demo()), lump("DEMO2", [106, 2, 1, 1])]), [notice]);
}

#[test]
fn lumps_for_later_engines_are_named() {
    for name in ["MAPINFO", "ZMAPINFO"] {
        let purpose = "the names, order, skies and music of levels";
        assert_eq!(
            notices(named(name)),
            [format!("a: lump {name} ({purpose}) is for later engines, and is ignored")]
        );
    }
}

#[test]
fn mistakes_in_umapinfo_and_its_unplayable_songs_are_named() {
    let text = "map MAP01 {\n  music = \"TUNE\"\n  next = \"MAP1\"\n}";
    let expected = [
        "a: lump UMAPINFO has a mistake in line 3: next needs a map name such as E1M1 or MAP01",
        "a: lump TUNE is music of an unknown format",
    ];
    assert_eq!(notices([lump("UMAPINFO", text), lump("TUNE", [1; 99])]), expected);
}

#[test]
fn what_umapinfo_names_in_vain_is_listed() {
    let text = r#"map MAP01 { next = "MAP77" skytexture = "DUSK" music = "TUNE" interbackdrop = "FLOOR" }"#;
    let set = FileSet::unpack([("i", iwad("MAP01")), ("a", write_wad([lump("UMAPINFO", text)]))]).unwrap();
    let notices = Report::of(set).notices;
    assert_eq!(notices[0], "a: lump UMAPINFO names what no file has: DUSK, MAP77, TUNE");
}

#[test]
fn a_zdoom_script_beside_a_map_is_named() {
    let set = FileSet::unpack([("a", write_wad([room("MAP01"), named("DECORATE")].concat()))]).unwrap();
    assert_eq!(set.notices, ["a: lump DECORATE is for ZDoom, and is ignored"]);
}

#[test]
fn what_nobody_would_miss_gets_no_notice() {
    let lumps = [
        vec![
            lump("ANIMATED", animated(&[(false, "GOO1", "GOO4", 8)])),
            lump("SWITCHES", switches(&[("OFF", "ON", 1)])),
            lump("UMAPINFO", "map MAP01 { levelname = \"One\" kex_key = 1.5 }"),
        ],
        vec![lump("DEHACKED", "[PARS]\npar 1 30"), lump("MAPINFO", "map MAP01 lookup HUSTR_1")],
        vec![
            lump("PLATFORM", [1; 99]),
            lump("D_UNUSED", [1; 99]),
            lump("DSUNUSED", [1; 99]),
            lump("DSPISTOL", ""),
        ],
        between("SS", lump("NONEA0", "junk")),
    ];
    assert_eq!(notices(lumps.concat()), [""; 0]);
    assert_eq!(notices([lump("UMAPINFO", ""), lump("ZMAPINFO", "map MAP01 {}")]), [""; 0]);
    for sample in [&include_bytes!("reported/png.wad")[..], include_bytes!("reported/ogg.wad")] {
        assert_eq!(notices_of(sample.into()), [""; 0]);
    }
    for name in ["freedoom1.wad", "freedoom2.wad"] {
        let mut set = FileSet::default();
        set.add_iwad(name, std::fs::read(doom_testing::freedoom_path(name)).unwrap()).unwrap();
        assert_eq!(Report::of(set).notices, [""; 0]);
    }
}
