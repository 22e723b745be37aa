//! Cells as spreadsheets copy them.

use doom_grid::Grid;
use doom_testing::grids::{any_grid, grid, seeded};
use doom_workshop::clipboard::{read, write};
use proptest::prelude::*;

fn cells(text: &str) -> Grid {
    read(text).unwrap_or_else(|error| panic!("{error} in {text:?}")).0
}

#[test]
fn a_range_keeps_its_size_and_its_empty_cells_are_floor() {
    // With CRLF after each row, with LF after each, and with LF between them.
    let rows = ["\t\t", "\t#\t", "\t+\ti", "\t\t"];
    for text in [rows.join("\r\n") + "\r\n", rows.join("\n") + "\n", rows.join("\n")] {
        assert_eq!(cells(&text), grid("...\n.#.\n.+i\n..."), "{text:?}");
    }
    assert_eq!(cells("\n#\tP\n  \n#\tE\n\n\n"), grid("#P\n#E"));
}

#[test]
fn one_column_one_row_and_one_cell_are_ranges_too() {
    assert_eq!(cells("#\r\n\r\nE\r\n"), grid("#\n.\nE"));
    assert_eq!(cells("\t#\t\tE\t"), grid(".#.E."));
    assert_eq!(cells("i\r\n"), grid("i"));
}

#[test]
fn cells_may_be_padded_quoted_or_formatted_as_numbers() {
    assert_eq!(cells(" # \t\"P\"\t\u{a0}\n1.00\t0,00\t 2,0 \n"), grid("#P.\n#.2"));
}

#[test]
fn a_whole_sheet_brings_its_heights() {
    let text = "// leptos-doom grid 1\t\r\nP\t\r\n\tE\r\n\t\r\nheights:\t\r\n\t12\r\n1\t\r\n";
    assert_eq!(cells(text), grid("P.\n.E\n..\nheights:\n0c\n10"));
}

#[test]
fn other_notations_are_read_as_from_a_file() {
    for text in ["###\n#P#", "\t###\n\t#P#\n", "#,#,#\r\n#,P,#", "[[1, 1, 1], [1, 'P', 1]]"] {
        assert_eq!(cells(text), grid("###\n#P#"), "{text:?}");
    }
    assert_eq!(cells("111\n101"), grid("###\n#.#"));
}

#[test]
fn what_is_no_cell_is_refused_with_its_place() {
    for (text, problem) in [
        ("#\t#\n#\t#NAME?", "row 2, column 2: \"#NAME?\" is not a cell"),
        ("\t\n\t?", "row 2, column 2: unknown character '?'"),
        ("", "has no rows of cells"),
        (&"#\t".repeat(300), "is 301 by 1 cells"),
    ] {
        let error = read(text).unwrap_err().to_string();
        assert!(error.starts_with(&format!("What was pasted: {problem}")), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn copied_cells_come_back(copied in any_grid(5)) {
        prop_assert_eq!(cells(&write(&copied)), copied);
    }
}
