//! Building nodes and blockmaps.

use doom_content::files::MapEntry;
use doom_engine::map::{Child, Map, SectorId};
use doom_engine::math::{Fixed, Point};
use doom_engine::wad::WadFile;
use doom_testing::seeded;
use doom_testing::wads::*;
use proptest::prelude::*;

fn depth(map: &Map, child: Child) -> usize {
    match child {
        Child::Leaf(_) => 0,
        Child::Node(id) => {
            1 + map.nodes[id].children.map(|child| depth(map, child)).into_iter().max().unwrap()
        }
    }
}

fn sector_at(map: &Map, x: i32, y: i32) -> u32 {
    map.sector_at(Point::from_ints(x, y)).0
}

/// 64-unit cells, each in the sector that `cell` gives, or solid.
fn grid(size: i32, cell: impl Fn(i32, i32) -> Option<i32>) -> Lumps {
    let cell = |x, y| ((0..size).contains(&x) && (0..size).contains(&y)).then(|| cell(x, y)).flatten();
    let mut walls = Vec::new();
    for (x, y) in (0..=size).flat_map(|x| (0..=size).map(move |y| (x, y))) {
        let corner = [64 * x, 64 * y];
        for (from, to, left) in
            [(corner, [64 * x, 64 * y + 64], cell(x - 1, y)), ([64 * x + 64, 64 * y], corner, cell(x, y - 1))]
        {
            match (cell(x, y), left) {
                (right, left) if right == left => {}
                (Some(right), left) => walls.push((from, to, right, left)),
                (None, left) => walls.push((to, from, left.unwrap(), None)),
            }
        }
    }
    map_of("MAP01", &walls)
}

fn assert_grid(map: &Map, size: i32, cell: impl Fn(i32, i32) -> Option<i32>) {
    for (x, y) in (0..size).flat_map(|x| (0..size).map(move |y| (x, y))) {
        for (dx, dy) in [(1, 1), (63, 2), (32, 63)] {
            assert!(
                cell(x, y).is_none_or(|sector| sector_at(map, 64 * x + dx, 64 * y + dy) == sector as u32)
            );
        }
    }
}

#[test]
fn a_large_grid_gets_a_shallow_tree_and_fits_the_classic_formats() {
    let cell = |x: i32, y: i32| (x % 8 != 7 || y % 8 == 3).then_some((x / 4 * 7 + y / 3 * 3) % 5);
    let map = load(grid(128, cell)).unwrap();
    assert!(depth(&map, map.root) <= 24, "{}", depth(&map, map.root));
    assert_grid(&load(written(&map)).unwrap(), 128, cell);
}

#[test]
fn a_map_too_large_for_the_classic_formats_still_loads() {
    let cell = |x: i32, y: i32| Some((x + y) % 2);
    let map = load(grid(128, cell)).unwrap();
    assert_grid(&map, 128, cell);
    assert!(map.to_lumps().unwrap_err().to_string().contains("too large for the original engine"));
}

#[test]
fn a_round_room_does_not_make_the_tree_deep() {
    let corner = |step: i32| {
        let (sine, cosine) = (f64::from(step) * std::f64::consts::TAU / 2000.0).sin_cos();
        [(sine * 30000.0) as i32, (cosine * 30000.0) as i32]
    };
    let circle = outline(&(0..2000).map(corner).collect::<Vec<_>>(), 1, Some(0));
    let map = load(map_of("MAP01", &[square(-32000, 32000, 0, None), circle].concat())).unwrap();
    assert!(depth(&map, map.root) < 40, "{}", depth(&map, map.root));
    assert_eq!([sector_at(&map, 100, 29000), sector_at(&map, 100, 31000)], [1, 0]);
    let far_corner = map.blockmap.cell_at(Point::from_ints(31999, 31999)).unwrap();
    assert_eq!(map.blockmap.lines_in(far_corner).iter().map(|line| line.0).collect::<Vec<_>>(), [0, 1, 2]);
}

#[test]
fn rebuilt_freedoom_maps_agree_with_their_own_nodes() {
    let path = doom_testing::freedoom_path("freedoom2.wad");
    let wad = WadFile::parse("freedoom2.wad", std::fs::read(path).unwrap()).unwrap();
    let mut segs = [0, 0];
    let mut things = 0;
    let mut misplaced = 0;
    for entry in MapEntry::all_in(&wad).iter().step_by(3) {
        let stored = entry.load().unwrap().unwrap();
        let mut lumps =
            with(written(&stored), ["SEGS", "SSECTORS", "NODES", "BLOCKMAP"].map(|name| lump(name, "")));
        lumps[0].0 = "MAP01".into();
        let built = load(written(&load(lumps).unwrap())).unwrap();
        segs = [segs[0] + stored.segs.len(), segs[1] + built.segs.len()];
        // Off the lines, where either side would be right.
        let places =
            stored.things.iter().map(|thing| thing.position + Point::new(Fixed(20_000), Fixed(9_000)));
        things += stored.things.len();
        misplaced += places.filter(|&place| stored.sector_at(place) != built.sector_at(place)).count();
    }
    println!("segs {segs:?}, {misplaced} of {things} things misplaced");
    assert!(misplaced * 1000 <= things && segs[1] * 100 <= segs[0] * 110);
}

#[test]
fn unclosed_and_self_referencing_sectors_leave_no_hole() {
    let open = load(map_of("MAP01", &square(0, 512, 0, None)[..3])).unwrap();
    assert_eq!((open.segs.len(), open.sector_at(Point::from_ints(9, 9))), (3, SectorId(0)));
    let bridge =
        load(map_of("MAP01", &[square(0, 512, 0, None), square(192, 320, 1, Some(1))].concat())).unwrap();
    let places = [(256, 256), (100, 256), (400, 256), (256, 100), (256, 400)];
    assert_eq!(places.map(|(x, y)| sector_at(&bridge, x, y)), [1, 0, 0, 0, 0]);
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn every_cell_of_any_grid_is_in_its_sector(cells in prop::collection::vec(-1..3, 144)) {
        let cell = |x: i32, y: i32| Some(cells[(y * 12 + x) as usize]).filter(|&sector| sector >= 0);
        assert_grid(&load(written(&load(grid(12, cell)).unwrap())).unwrap(), 12, cell);
    }

    #[test]
    fn every_point_of_any_line_is_in_a_cell_that_lists_it(ends in prop::collection::vec([[-999..999, -999..999], [-999..999, -999..999]], 2..30)) {
        let walls: Vec<Wall> = ends.iter().map(|&[from, to]| (from, to, 0, Some(1))).collect();
        let map = load(written(&load(map_of("MAP01", &walls)).unwrap())).unwrap();
        for (id, line) in map.lines.entries() {
            for point in (0..=64).map(|step| line.ray().at(Fixed(step << 10))) {
                prop_assert!(map.blockmap.lines_in(map.blockmap.cell_at(point).unwrap()).contains(&id));
            }
        }
    }
}
