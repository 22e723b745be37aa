//! ZDoom's GL nodes.

use doom_engine::map::Map;
use doom_engine::math::{Fixed, Point};
use doom_testing::samples::{XGLN, ZGLN, later_gl_nodes, lumps_of};
use doom_testing::wads::*;

const NONE: u32 = u32::MAX;

fn tree(map: &Map) -> String {
    format!("{:?}", (&map.segs, &map.subsectors, &map.nodes))
}

#[test]
fn every_version_gives_the_tree_that_was_stored() {
    let stored = load(lumps_of(XGLN)).unwrap();
    let built = load(with(lumps_of(XGLN), [lump("SSECTORS", "")])).unwrap();
    assert_ne!(tree(&stored), tree(&built));
    let places = [(100, 100), (280, 300), (780, 640), (520, 500), (1000, 200)];
    assert_eq!(places.map(|(x, y)| stored.sector_at(Point::from_ints(x, y)).0), [0, 1, 1, 0, 0]);

    let length = |start: Point, end: Point| (end - start).units().length();
    let of_segs: f32 = stored.segs.iter().map(|seg| length(seg.start, seg.end)).sum();
    let sides = stored
        .lines
        .iter()
        .map(|line| length(line.start, line.end) * if line.back.is_some() { 2.0 } else { 1.0 });
    assert!((of_segs - sides.sum::<f32>()).abs() < 0.5, "the segs cover each side once");

    for lumps in ["XGL2", "ZGL2", "XGL3", "ZGL3"].map(later_gl_nodes).into_iter().chain([lumps_of(ZGLN)]) {
        assert_eq!(tree(&load(lumps).unwrap()), tree(&stored));
    }
}

/// A square of sector 1 that is cut at x = 100.5. The eastern leaf has minisegs alone.
fn cut_square(last_partner: u32, last_vertex: u32) -> Lumps {
    let cut = (100 << 16) + 0x8000;
    let seg = |&[start, partner, line]: &[u32; 3]| [longs(&[start, partner, line]), vec![0]].concat();
    let west = [[0, NONE, 0], [1, NONE, 1], [4, last_partner, NONE], [last_vertex, NONE, 3]];
    let east = [[5, 2, NONE], [4, NONE, NONE], [2, NONE, NONE], [3, NONE, NONE]];
    let nodes = [
        b"XGL3".to_vec(),
        longs(&[4, 2, cut, 512 << 16, cut, 0, 2, 4, 4, 8]),
        west.iter().chain(&east).flat_map(seg).collect(),
        longs(&[1, cut, 0, 0, 512 << 16, 0, 0, 0, 0, 1 << 31 | 1, 1 << 31]),
    ];
    with(map_of("MAP01", &square(0, 512, 1, None)), [lump("SSECTORS", nodes.concat())])
}

#[test]
fn a_partition_keeps_its_fraction_and_a_leaf_of_minisegs_has_its_neighbours_sector() {
    let map = load(cut_square(4, 5)).unwrap();
    let at = |x: i32| Point::new(Fixed((100 << 16) + x), Fixed::ZERO);
    assert_eq!([0x7000, 0x9000].map(|x| map.subsector_at(at(x)).0), [0, 1]);
    assert_eq!([0x7000, 0x9000].map(|x| map.sector_at(at(x)).0), [1, 1]);
    assert_eq!(map.subsectors.iter().map(|leaf| leaf.segs().len()).collect::<Vec<_>>(), [3, 0]);
}

#[test]
fn damage_is_named_or_harmless() {
    assert!(load(cut_square(999, 5)).is_ok());
    assert!(load(cut_square(4, 77)).err().unwrap().ends_with("needs vertex 77, which does not exist"));
    let mut short = lumps_of(XGLN);
    data(&mut short, "SSECTORS").truncate(300);
    assert_eq!(load(short).err().unwrap(), "0.wad: MAP01 has extended nodes that are cut short");
    let garbled = with(lumps_of(ZGLN), [lump("SSECTORS", "ZGL3 and so on")]);
    assert_eq!(load(garbled).err().unwrap(), "0.wad: MAP01 has compressed nodes that are damaged");
}
