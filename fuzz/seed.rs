//! Writes a few valid files of each kind to `corpus/`, for the fuzzer to start from.

use std::fs;
use std::io::Read;

use doom_engine::wad::write_wad;
use doom_testing::samples::*;
use doom_testing::wads::*;
use flate2::read::DeflateDecoder;

const OBJ: &str = "mtllib a\nnewmtl b\nKd 1 0 0\nusemtl b\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 1\nvt 0 1\nf 1/1 2 3 -1\nf 4 2 1";
const MUS: &[u8] = b"MUS\x1a\x0d\0\x10\0\x01\0\0\0\0\0\0\0\x40\0\x1e\x10\xbc\x7f\xa0\xff\x01\x00\x3c\x60\0";
const MIDI: &[u8] = b"MThd\0\0\0\x06\0\0\0\x01\0\x60MTrk\0\0\0\x16\0\xff\x51\x03\x07\xa1\x20\0\xc0\x1e\0\x90\x3c\x7f\x01\x80\x3c\0\0\xff\x2f\0";
/// Two players join a room, start a match, and send a command and a hash.
const ROOM: &[u8] = b"\0\0\x01\0\0\x07\x01\x05\0\0\0\x01\x01\x01\x03\x01\x04\x01\0\x02\x01\x06\x69\x08\x01\x08\0\x01\x32\0\0\0\x68\x04\x01\x09\x23\x05";

const LATER_PATCH: &str = "INCLUDE b.deh\nThing 300\nMBF21 Bits = RIP\nDropped item = 301\nFrame 5000\nArgs1 = 5001\n\
    Sprite number = 300\n[CODEPTR]\nFRAME 5000 = HealChase\n[SPRITES]\n300 = OGRE\n[SOUNDS]\n700 = GROWL\n\
    \x0c[HELPER]\nType = 12\n";

fn main() -> std::io::Result<()> {
    let maps = [classic(), xnod(), znod(), deepbsp(), room("MAP01"), lumps_of(XGLN), lumps_of(ZGLN), later_gl_nodes("XGL3")].map(write_wad);
    let old_zip = |flags| zip([imploded("a.wad", &level("E1M1"), flags)]);
    let format = [longs(&[16]), words(&[1, 2]), longs(&[8000, 32000]), words(&[4, 16])].concat();
    let wav = [b"RIFF\x64\0\0\0WAVEfmt ", &format[..], b"data\x40\0\0\0", &[9; 64]].concat();
    let mut index = Vec::new();
    DeflateDecoder::new(&include_bytes!("../crates/content/tests/files/samples/version-1.pack")[7..])
        .read_to_end(&mut index)?;
    let stored: [&[u8]; 3] = [
        include_bytes!("../crates/content/tests/files/samples/version-1.card"),
        include_bytes!("../crates/content/tests/files/samples/version-1.order"),
        include_bytes!("../crates/engine/tests/game/samples/version-1.scores"),
    ];
    let grids = [
        include_str!("../crates/grid/tests/grid/samples/version-1.txt"),
        include_str!("../crates/grid/tests/grid/samples/version-1.link"),
        "int map[2][3] = { {1, 0, 1}, // top\n {1, 10, '#'} };",
    ];
    let corpora = [
        ("pack", vec![index]),
        ("stored", stored.map(|file| file[10..].to_vec()).into()),
        ("settings", vec![b"version=1\nmute=1\nkeys.fire=Mouse0 Pad7 KeyA\n".into()]),
        ("model", vec![OBJ.into()]),
        ("grid", grids.map(Vec::from).into()),
        ("wad", vec![iwad("MAP01"), level("E1M1"), write_wad([("DEHACKED", PATCH)]), demo()]),
        ("textures", vec![[patch_names("A B").1, textures("", &[("X", 0), ("Y", 1)]).1].concat()]),
        ("picture", vec![picture()]),
        ("map", maps.into()),
        ("zip", vec![pack(), old_zip(0), old_zip(6)]),
        ("demo", vec![demo()]),
        ("dehacked", vec![PATCH.into(), LATER_PATCH.into()]),
        ("rules", vec![b"mbf21".into(), b"player_helpers 1\ncomp_pursuit 0 # note\n".into()]),
        ("port_lumps", vec![UMAPINFO.into(), MUSINFO.into(), animated(&[(true, "NONE", "WALL", 8)]), switches(&[("NONE", "WALL", 1)])]),
        ("music", vec![MUS.into(), MIDI.into()]),
        ("room", vec![ROOM.into()]),
        ("genmidi", vec![vec![1; 36]]),
        ("sound", vec![wav, [words(&[3, 11025, 64, 0]), vec![128; 64]].concat()]),
    ];
    for (target, files) in corpora {
        let folder = format!("{}/corpus/{target}", env!("CARGO_MANIFEST_DIR"));
        fs::create_dir_all(&folder)?;
        for (number, bytes) in files.iter().enumerate() {
            fs::write(format!("{folder}/seed-{number}"), bytes)?;
        }
    }
    Ok(())
}
