//! WADs in pieces.

use doom_content::pack::{PackIndex, Packed, missing_pieces_of_map, split};
use doom_engine::game::{Assets, Game, Setup};
use doom_engine::info::has_only_plain_patches;
use doom_engine::sim::Options;
use doom_engine::wad::{Archive, WadFile, write_wad};
use doom_testing::games::*;
use doom_testing::wads;
use proptest::prelude::*;

fn wad() -> WadFile {
    WadFile::parse("game.wad", write_wad([wads::iwad_lumps("MAP01"), wads::room("MAP02")].concat())).unwrap()
}

fn packed() -> Packed {
    split(&wad(), |bytes| format!("{:x}.bin", doom_engine::checksum::crc32(bytes)))
}

fn contents(wad: &WadFile) -> Vec<(String, Vec<u8>)> {
    wad.lumps().map(|lump| (lump.name.to_string(), lump.data.to_vec())).collect()
}

#[test]
fn a_whole_pack_is_the_wad_and_a_wrong_piece_is_refused() {
    let Packed { index, pieces } = packed();
    let opened = PackIndex::open("game.wad.pack", &index).unwrap();
    for (piece, (name, file)) in opened.pieces().iter().zip(pieces) {
        assert!(!piece.receive(file[1..].to_vec()) && !piece.has_arrived());
        assert!(piece.receive(file) && piece.name == name);
    }
    assert_eq!(contents(&opened), contents(&wad()));
}

#[test]
fn a_map_starts_without_the_others() {
    let Packed { index, pieces } = packed();
    let opened = PackIndex::open("game.wad.pack", &index).unwrap();
    opened.pieces()[0].receive(pieces[0].1.clone());
    let assets = Assets::new(Archive::new(opened, []), &[]).unwrap();
    let [first, second] = ["MAP01", "MAP02"].map(|name| name.parse().unwrap());
    for (_, piece) in missing_pieces_of_map(&assets.archive, second) {
        assets.archive.iwad().pieces()[piece].receive(pieces[piece].1.clone());
    }
    assert_eq!(missing_pieces_of_map(&assets.archive, first).len(), 1);
    assert!(Game::new(assets.into(), Setup::alone(second, Options::default())).is_ok());
}

#[test]
fn an_index_of_version_1_opens_and_a_later_one_is_named() {
    let mut index = include_bytes!("samples/version-1.pack").to_vec();
    let opened = PackIndex::open("game.wad.pack", &index).unwrap();
    assert!(opened.name() == "game.wad" && opened.names().any(|name| name.to_string() == "MAP02"));
    index[6] = 3;
    let error = PackIndex::open("game.wad.pack", &index).err().unwrap().to_string();
    assert!(error.starts_with("game.wad.pack") && error.contains("newer release"), "{error}");
}

/// A picture with two columns, whose second offset is stored differently in each version.
const PICTURE: &[u8] = b"\x02\0\x01\0\0\0\0\0\x10\0\0\0\x16\0\0\0\0\x01aaa\xff\0\x01bbb\xff";

#[test]
fn a_picture_comes_out_of_a_pack_of_each_version() {
    let samples: [(&[u8], &[u8], bool); 2] = [
        (include_bytes!("samples/picture-1.pack"), include_bytes!("samples/picture-1.bin"), true),
        (include_bytes!("samples/picture-2.pack"), include_bytes!("samples/picture-2.bin"), false),
    ];
    for (index, piece, needs_readers) in samples {
        let opened = PackIndex::open("picture.wad.pack", index).unwrap();
        assert!(opened.pieces()[0].receive(piece.to_vec()));
        assert_eq!((opened.find("PICTURE").unwrap().data, opened.needs_readers), (PICTURE, needs_readers));
    }
}

#[test]
fn an_index_says_whether_its_wad_needs_the_readers() {
    let needs_readers =
        |wad| PackIndex::open("a", &split(&wad, |_| "a.bin".into()).index).unwrap().needs_readers;
    for (name, data, expected) in [
        ("PICTURE", PICTURE, false),
        ("PICTURE", b"\x89PNG\r\n\x1a\n", true),
        ("COMPLVL", b"boom", true),
        ("DEHACKED", b"[STRINGS]\nGOTCLIP = Ammo", false),
        ("DEHACKED", b"Thing 1\nMass = 1", true),
    ] {
        assert_eq!(
            needs_readers(WadFile::parse("a.wad", write_wad([(name, data)])).unwrap()),
            expected,
            "{name}"
        );
    }
    assert!(FREEDOOM.iter().all(|assets| has_only_plain_patches(assets.archive.iwad())));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_damaged_index_is_refused_by_name_or_can_be_read(at: prop::sample::Index, byte: u8) {
        let mut index = packed().index;
        *at.get_mut(&mut index) = byte;
        match PackIndex::open("game.wad.pack", &index) {
            Ok(opened) => prop_assert!(contents(&opened).iter().all(|(_, data)| data.is_empty())),
            Err(error) => prop_assert!(error.to_string().starts_with("game.wad.pack")),
        }
    }
}
