//! The forms in which maps are stored.

use doom_engine::map::{Map, MapName, SectorId};
use doom_engine::math::Point;
use doom_engine::wad::Textures;
use doom_testing::samples::{classic, deepbsp, xnod, znod};
use doom_testing::wads::*;

fn tree(map: &Map) -> String {
    format!("{:?}", (&map.segs, &map.subsectors, &map.nodes))
}

#[test]
fn every_format_of_nodes_gives_the_same_tree() {
    let expected = load(classic()).unwrap();
    assert_eq!([(256, 256), (9, 9)].map(|(x, y)| expected.sector_at(Point::from_ints(x, y)).0), [1, 0]);
    for lumps in [xnod(), znod(), deepbsp(), room("MAP01")] {
        assert_eq!(tree(&load(lumps).unwrap()), tree(&expected));
    }
}

#[test]
fn stored_nodes_are_used_as_they_are() {
    let mut lumps = classic();
    data(&mut lumps, "NODES")[0] = 77;
    assert_eq!(load(lumps).unwrap().nodes.first().unwrap().partition.origin.x.to_int() % 256, 77);
}

#[test]
fn an_empty_damaged_or_overflowing_blockmap_is_rebuilt() {
    let one_cell = words(&[0, 0, 1, 1, 5, 0, 0xffff]);
    let cells =
        |blockmap: &[u8]| load(with(classic(), [lump("BLOCKMAP", blockmap)])).unwrap().blockmap.cell_count();
    assert_eq!(cells(&one_cell), 1);
    assert_eq!(
        [&[][..], &one_cell[..12], &[one_cell.clone(), vec![0; 1 << 17]].concat()].map(cells),
        [25; 3]
    );
}

#[test]
fn a_short_reject_is_padded_as_the_original_does_if_it_could_load_the_map() {
    // The padding starts with 4 * 12 + 24: the bit for sector 1 seeing itself.
    let is_blind =
        |lumps| load(with(lumps, [lump("REJECT", "")])).unwrap().reject.hides(SectorId(1), SectorId(1));
    assert_eq!([classic(), xnod(), room("MAP01")].map(is_blind), [true, false, false]);
}

#[test]
fn zero_length_lines_and_unknown_types_are_ignored() {
    let mut lumps = map_of("MAP01", &[square(0, 512, 0, None), vec![([9, 9], [9, 9], 0, Some(0))]].concat());
    data(&mut lumps, "LINEDEFS")[6..8].copy_from_slice(&words(&[999]));
    data(&mut lumps, "SECTORS")[22] = 19;
    data(&mut lumps, "THINGS").extend(words(&[64, 64, 0, 32000, 7]));
    let map = load(lumps).unwrap();
    assert_eq!((map.lines.len(), map.segs.len(), map.id24_notice()), (5, 4, None));
}

#[test]
fn damage_is_named() {
    let refusal = |name: &str, at: usize, value: i32| {
        let mut lumps = classic();
        let data = data(&mut lumps, name);
        let at = at.min(data.len() - 2);
        data[at..at + 2].copy_from_slice(&words(&[value]));
        load(lumps).err().unwrap()
    };
    assert_eq!(
        refusal("LINEDEFS", 24, 153),
        "0.wad: MAP01 is broken: line 1 needs side 153, which does not exist"
    );
    assert!(refusal("SEGS", 0, 99).ends_with("seg 0 needs vertex 99, which does not exist"));
    assert!(refusal("SSECTORS", 0, 99).ends_with("subsector 0 needs seg 98, which does not exist"));
    assert!(refusal("NODES", 24, 99).ends_with("node 0 needs node 99, which does not exist"));
    assert!(refusal("NODES", usize::MAX, 3).contains("do not form a tree"));
    let lying = with(room("MAP01"), [lump("NODES", [&b"XNOD"[..], &longs(&[8, u32::MAX])].concat())]);
    assert!(load(lying).err().unwrap().contains("the limit is"));
}

#[test]
fn each_kind_of_shortcoming_gets_one_notice() {
    let notices = |changes: Lumps| {
        let archive = archive([iwad_lumps("MAP01"), changes]);
        Map::load(&archive, MapName::Numbered(1))
            .unwrap()
            .notices(&archive, &Textures::read(&archive).unwrap())
    };
    assert_eq!(notices(vec![]), [""; 0]);
    assert_eq!(notices(vec![lump("BRICK", "corrupt")]).len(), 1);
    assert!(
        notices(vec![patch_names("GONE"), textures("TEXTURE1", &[("WALL", 0)])])[0]
            .ends_with("patches are missing or damaged: GONE")
    );

    let mut lumps = room("MAP01");
    data(&mut lumps, "LINEDEFS")[7] = 8;
    data(&mut lumps, "SECTORS")[4] = b'X';
    data(&mut lumps, "SIDEDEFS")[20] = b'T';
    let id24 = "1.wad: MAP01 uses line types of ID24, which are not supported: 2048";
    assert_eq!(
        notices(lumps),
        [
            id24,
            "1.wad: MAP01 uses textures that no file has: TALL",
            "1.wad: MAP01 uses flats that no file has: XLOOR"
        ]
    );
}
