//! Version 2 of the text: a level's name, and the way that its start faces.

use doom_grid::{Grid, Heading, MAX_NAME_LENGTH, link};
use doom_testing::grids::*;
use proptest::prelude::*;

const VERSION_2: &str = include_str!("samples/version-2.txt");
const NAME: &str = "The keep, \"east\" wing";

#[test]
fn version_2_is_read_and_written() {
    let level = grid(VERSION_2);
    assert_eq!((level.name(), level.facing), (NAME, Some(Heading::West)));
    assert_eq!(level.to_text(), VERSION_2);
    assert_eq!(map(&level).things[0].degrees, 180);
}

#[test]
fn a_level_of_version_1_becomes_version_2_only_when_it_needs_to() {
    let text = include_str!("released/workshop-level.txt");
    let mut level = grid(text);
    assert_eq!((level.name(), level.facing, level.to_text().as_str()), ("", None, text));
    level.set_name("Old");
    assert_eq!(level.to_text(), text.replace("grid 1\n", "grid 2\nname: Old\n"));
}

#[test]
fn the_name_and_the_facing_outlast_an_edit() {
    let mut level = grid(VERSION_2);
    level.resize(20, 9);
    assert_eq!((level.name(), level.start().1), (NAME, Heading::West));
}

#[test]
fn a_spreadsheet_may_save_them_in_one_cell_or_in_two() {
    for head in [
        "\"name: The keep, \"\"east\"\" wing\",,\r\nfacing: west,,\r\n",
        "\u{feff}// leptos-doom grid 2;;\nName:;\"The keep, \"\"east\"\" wing\";\nFacing:;West;\n",
        "\"name:\",\"The keep, \"\"east\"\" wing\",\"\"\n\"facing: west\",\"\",\"\"\n",
        "sep=,\n,,\n  facing:\twest // to the door\t\n\nname: The keep, \"east\" wing\t\t\n",
    ] {
        let level = grid(&format!("{head}#,P,#\n"));
        assert_eq!(
            (level.name(), level.facing, level.cells().len()),
            (NAME, Some(Heading::West), 3),
            "{head}"
        );
    }
}

#[test]
fn comments_and_source_code_are_not_taken_for_them() {
    for text in ["// name: x\n// facing: the door\n#P#", "level = {\nfacing: 0,\nrows: [\"#P#\"]\n}"] {
        assert_eq!(grid(text), grid("#P#"), "{text}");
    }
}

#[test]
fn faults_name_their_row() {
    for (text, problem) in [
        ("name: x\nfacing: up\n#P#", "row 2: the facing is north, east, south or west"),
        ("facing: north-east\n#P#", "row 1: the facing is north, east, south or west"),
        ("name: x\n#P?", "row 2, column 3: unknown character '?'"),
    ] {
        assert_eq!(Grid::from_text("level.txt", text).unwrap_err().problem, problem);
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_name_comes_back_from_a_link(name in "([a-c\"',;: \t\n\x0c/*#<é🙂\u{feff}]|heights:){0,70}") {
        let mut level = grid("#P#");
        level.set_name(&name);
        prop_assert!(level.name().chars().count() <= MAX_NAME_LENGTH);
        prop_assert_eq!(link::decode(&link::encode(&level)), Ok(level));
    }
}
