//! Where play may begin, and what the 3D view is given.

use doom_grid::{Grid, GridPosition, Tile};
use doom_testing::grids::grid;
use doom_workshop::{Excerpt, Viewpoint};

fn at(column: usize, row: usize) -> Viewpoint {
    Viewpoint { place: GridPosition::new(column, row), degrees: 0.0 }
}

#[test]
fn a_place_with_no_way_on_or_back_is_a_trap() {
    for (level, is_a_trap) in [
        ("PrR.RE", true),
        ("PrR.DE", false),
        ("P.D.##", false),
        ("P.R.rRE", false),
        ("P....E\nheights:\n999099", true),
    ] {
        assert_eq!(at(3, 0).is_a_trap(&grid(level)), is_a_trap, "{level}");
    }
}

#[test]
fn of_a_large_level_the_view_gets_only_the_part_around_it() {
    let mut level = Grid::room(256, 200);
    level.paint(GridPosition::new(251, 100), Tile::EXIT);
    let excerpt = Excerpt::around(&level, at(250, 100));
    let part = grid(&excerpt.text);
    let eye = part.place_at(excerpt.eye).unwrap();
    assert_eq!((part.width(), part.height()), (48, 48));
    assert_eq!(part.get(GridPosition::new(eye.column + 1, eye.row)).unwrap().tile, Tile::EXIT);

    level.paint(GridPosition::new(5, 5), Tile::WALL);
    level.set_name("Far away");
    assert_eq!(Excerpt::around(&level, at(250, 100)), excerpt);
}
