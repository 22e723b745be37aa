//! Blocks, resizing, and the steps that can be undone.

use doom_grid::{Grid, GridPosition, Tile};
use doom_testing::grids::grid;
use doom_workshop::{BLOCKS, History};

#[test]
fn blocks_turn_and_are_stamped_as_far_as_they_fit() {
    assert_eq!(grid("P.E\n234\nheights:\n1").rotated(), grid("2P\n3.\n4E\nheights:\n01"));
    for block in BLOCKS {
        assert_eq!(block.grid(3).rotated(), block.grid(0));
    }
    let mut level = Grid::room(3, 3);
    level.stamp(&grid("zi\ndc"), GridPosition::new(2, 1));
    level.resize(4, 2);
    assert_eq!(level, grid("####\n#.z#"));
}

#[test]
fn a_history_is_the_same_after_being_text() {
    let mut history = History::new(grid("P..."));
    for column in 1..4 {
        history.edit(|grid| grid.paint(GridPosition::new(column, 0), Tile::WALL));
    }
    history.edit(|grid| grid.resize(1, 1));
    history.undo();
    history.undo();
    assert_eq!(History::from_text(&history.to_text()), Some(history));

    let mut version_1 = History::from_text("leptos-doom history 1 1\n\x0cP.\n\x0cPE\n\x0cPi\n").unwrap();
    version_1.redo();
    assert_eq!(version_1.grid(), &grid("Pi"));
    assert_eq!(History::from_text("leptos-doom history 1 2\n\x0cP.\n"), None);
}

#[test]
fn the_text_of_a_large_history_keeps_the_latest_steps() {
    let mut history = History::new(Grid::room(256, 256));
    for side in [255, 254, 253, 252, 1] {
        history.edit(|grid| grid.resize(side, 256));
    }
    let mut read = History::from_text(&history.to_text()).unwrap();
    let mut widths = Vec::new();
    while read.can_undo() {
        read.undo();
        widths.push(read.grid().width());
    }
    assert_eq!(widths, [252, 253, 254]);
}

#[test]
fn cutting_off_plain_walls_is_no_crop() {
    let level = grid("#P.#\n####");
    assert!(!level.is_cropped_by(&Grid::room(3, 1)));
    assert!(level.is_cropped_by(&Grid::room(2, 9)));
}
