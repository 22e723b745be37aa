//! Zips with bad files among the good, and with names in old encodings.

use doom_content::files::FileSet;
use doom_engine::wad::write_wad;
use doom_testing::samples::{PATCH, level};
use doom_testing::wads::*;

fn unpacked(bytes: impl Into<Vec<u8>>) -> FileSet {
    FileSet::playable("z", bytes.into()).unwrap()
}

/// `bytes` with `new` wherever they have `old`, which is as long.
fn replaced(mut bytes: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    while let Some(start) = bytes.windows(old.len()).position(|window| window == old) {
        bytes[start..][..new.len()].copy_from_slice(new);
    }
    bytes
}

#[test]
fn a_patch_for_an_old_doom_is_left_out() {
    let set = unpacked(include_bytes!("reported/old-patch-inside.zip"));
    assert_eq!((set.pwads.len(), set.patches.len()), (1, 0));
    assert_eq!(set.notices, ["z/old/for12.deh: line 2: the patch is for DOOM 1.2, whose tables differ"]);
}

#[test]
fn any_bad_file_beside_a_good_one_gets_a_notice() {
    for (bad, cause) in [
        (deflated("bad", &level("MAP02")[..50]), "cut short"),
        (Entry { crc: 0, ..deflated("bad", level("MAP02")) }, "is damaged"),
        (Entry { size: 300 << 20, ..deflated("bad", "film") }, "the limit for it is 256 MB"),
        (deflated("bad", "Patch File for DeHackEd v2.0\0\x02"), "a binary patch"),
        (deflated("bad", "Rar!\x1a\x07"), "a RAR archive"),
        (deflated("bad", "PK\x03\x04 and no more"), "zip"),
    ] {
        let set = unpacked(zip([bad, deflated("good", level("MAP01"))]));
        let [notice] = &set.notices[..] else { panic!("{cause}: {:?}", set.notices) };
        assert!(notice.starts_with("z/bad: ") && notice.contains(cause), "{notice}");
        assert_eq!(set.pwads.len(), 1);
    }
    let set = unpacked(zip([deflated("a", "Doom version = 12"), deflated("b", PATCH)]));
    assert_eq!((set.patches.len(), set.notices.len()), (1, 1));
}

#[test]
fn a_wad_plays_without_a_patch_lump_that_cannot_be_used() {
    let set = unpacked(write_wad(with(room("MAP01"), [lump("DEHACKED", "Doom version = 12")])));
    let notice =
        "z: lump DEHACKED: line 1: the patch is for DOOM 1.2, whose tables differ, so it is left out";
    assert_eq!(set.patched_info().unwrap().notices, [notice]);
}

#[test]
fn names_read_as_their_makers_saw_them() {
    let name = |bytes: Vec<u8>| unpacked(bytes).pwads[0].name().to_owned();
    assert_eq!(name(include_bytes!("reported/cp437-name.zip").into()), "z/ÜÄÖ.wad");
    let named = |path| zip([deflated(path, level("MAP01"))]);
    assert_eq!(name(named("地図.wad")), "z/地図.wad");
    assert_eq!(name(replaced(named("####"), b"####", b"\x80\xb0\xe1\xfe")), "z/Ç░ß■");

    // The end of the name becomes an extra field, by moving the border between the two.
    let stored = b"\x8a\xa0";
    let field =
        [words(&[0x7075, 9]), vec![1], longs(&[doom_engine::checksum::crc32(stored)]), "Ка".into()].concat();
    let old = [words(&[15, 0]), vec![0; 14], "#".repeat(15).into()].concat();
    let new = [words(&[2, 13]), vec![0; 14], stored.into(), field].concat();
    assert_eq!(name(replaced(named("###############"), &old, &new)), "z/Ка");
}

#[test]
fn the_encoding_of_names_does_not_change_the_load_order() {
    let files = zip([deflated("#1#b", level("MAP01")), deflated("#2#a", level("MAP02"))]);
    let set = unpacked(replaced(replaced(files, b"#1#", b"x\x8e_"), b"#2#", b"x\x9a_"));
    assert_eq!(set.pwads.iter().map(|wad| wad.name()).collect::<Vec<_>>(), ["z/xÜ_a", "z/xÄ_b"]);
}
