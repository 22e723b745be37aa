//! What an editor asks of a grid.

use doom_grid::{Analysis, BLOCKS, Grid, GridPosition, History, Tile, Totals};
use doom_testing::grids::*;

fn warnings(text: &str) -> Vec<String> {
    Analysis::of(&grid(text)).warnings.iter().map(ToString::to_string).collect()
}

#[test]
fn an_analysis_warns_of_what_cannot_be_reached() {
    let no_way = |column| format!("The exit at row 1, column {column} cannot be reached.");
    assert_eq!(warnings("P."), ["There is no exit (E)."]);
    assert_eq!(warnings("PrRDSoE"), [""; 0]);
    assert_eq!(warnings("PIE"), [no_way(3)]);
    assert_eq!(warnings("PRrE"), [no_way(4), "The red key at row 1, column 3 cannot be reached.".into()]);
    assert_eq!(warnings("EPB"), ["The blue door at row 1, column 3 has no key."]);
    // There is no way back up from the key.
    assert_eq!(warnings("rPRE\nheights:\n0999"), [no_way(4)]);
    // The doorway is too low to enter from the ledge.
    assert_eq!(warnings("PDE\nheights:\n900"), [no_way(3)]);
    // The wall comes to rest in the corridor.
    assert_eq!(warnings("PX..E"), [no_way(5)]);
    assert_eq!(warnings("PX..E\n##..."), [""; 0]);
}

#[test]
fn an_analysis_totals_the_level_and_weighs_threat_against_supplies() {
    let analysis = Analysis::of(&grid("zi.......P.......h+aeGvX"));
    let totals = Totals {
        monsters: 2,
        monster_health: 80,
        health: 35,
        armour: 100,
        bullets: 50,
        shells: 12,
        secrets: 1,
    };
    assert_eq!(analysis.totals, totals);
    let density = analysis.density;
    assert!(density[0] > density[3] && density[3] > 0.0 && density[9] == 0.0 && density[15] < 0.0);
    assert!(density.iter().all(|value| value.abs() < 1.0));
}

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
fn a_stroke_is_one_step_of_the_history() {
    let paint = |column, tile| move |grid: &mut Grid| grid.paint(GridPosition::new(column, 0), tile);
    let mut history = History::new(grid("P..."));
    assert!(!history.edit(paint(1, Tile::FLOOR)) && !history.can_undo());
    history.amend(paint(2, Tile::WALL));
    history.amend(paint(3, Tile::WALL));
    history.edit(paint(1, Tile::START));
    assert_eq!(history.grid(), &grid(".P##"));
    history.undo();
    history.undo();
    assert_eq!((history.grid(), history.can_undo()), (&grid("P..."), false));
    history.redo();
    assert_eq!(history.grid(), &grid("P.##"));
    history.edit(paint(1, Tile::EXIT));
    assert!(!history.can_redo());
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
