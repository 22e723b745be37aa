//! One level, in each form that the first release wrote.

use doom_engine::map::Map;
use doom_engine::wad::{Archive, WadFile};
use doom_grid::{Analysis, FIRST_MAP, GridPosition, link};
use doom_testing::grids::{grid, map};

const TEXT: &str = include_str!("released/workshop-level.txt");

#[test]
fn the_text_has_all_that_was_drawn() {
    let level = grid(TEXT);
    assert_eq!((level.width(), level.height()), (11, 7));
    let totals = Analysis::of(&level).totals;
    assert_eq!(
        [totals.monsters, totals.health, totals.armour, totals.ammo(), totals.secrets],
        [1, 1, 0, 8, 1]
    );
    let cell = |(column, row)| level.get(GridPosition::new(column, row)).unwrap();
    assert_eq!([(5, 1), (2, 2), (5, 3), (3, 4)].map(|at| cell(at).tile.symbol()), ['S', 'X', 'R', 'H']);
    assert_eq!([(7, 2), (8, 2)].map(|at| cell(at).height), [1, 2]);
    assert_eq!(level.cells().iter().filter(|cell| cell.height > 0).count(), 2);
}

#[test]
fn the_link_gives_the_text_byte_for_byte() {
    let word = include_str!("released/workshop-link.txt").strip_prefix("workshop/#level=").unwrap();
    assert_eq!(link::decode(word).unwrap().to_text(), TEXT);
}

#[test]
fn the_wad_is_the_same_level_as_map01() {
    let wad = WadFile::parse("level.wad", include_bytes!("released/workshop-level.wad").to_vec()).unwrap();
    let released = Map::load(&Archive::new(wad, []), FIRST_MAP).unwrap();
    assert_eq!(released.to_lumps().unwrap(), map(&grid(TEXT)).to_lumps().unwrap());
}
