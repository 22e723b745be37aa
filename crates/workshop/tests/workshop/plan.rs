//! What the plan draws.

use doom_grid::{Grid, GridPosition, Tile};
use doom_testing::grids::grid;
use doom_workshop::plan::{Fill, chunks, thumbnail};

#[test]
fn a_thing_is_drawn_over_its_ground_and_a_wall_casts_a_shadow() {
    let index = |symbol| Tile::of(symbol).unwrap().index();
    let paths = Vec::from_iter(chunks(&grid("#gig\nheights:\n0002"))[0].paths());
    let expected = [
        (Fill::Ground(index('g')), "M1 0h3v1h-3z"),
        (Fill::Height(2), "M3 0h1v1h-1z"),
        (Fill::Shadow, "M1 0h0.16v1h-0.16z"),
        (Fill::Tile(index('#')), "M0 0h1v1h-1z"),
        (Fill::Tile(index('i')), "M2 0h1v1h-1z"),
    ];
    assert_eq!(paths, expected.map(|(fill, path)| (fill, path.to_owned())));
}

#[test]
fn a_change_to_the_largest_level_redraws_one_chunk() {
    let mut level = Grid::room(256, 256);
    let before = chunks(&level);
    level.paint(GridPosition::new(100, 100), Tile::WALL);
    let changed = chunks(&level).iter().zip(&before).filter(|(new, old)| new != old).count();
    assert_eq!((changed, before.len()), (1, 64));
}

#[test]
fn a_thumbnail_has_few_cells() {
    let small = thumbnail(&Grid::room(256, 100));
    assert_eq!((small.width(), small.height()), (37, 15));
    assert_eq!(thumbnail(&Grid::room(40, 3)), Grid::room(40, 3));
}
