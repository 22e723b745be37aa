//! Empty cells, as spreadsheets save them.

use doom_grid::Grid;
use doom_testing::grids::grid;

#[test]
fn a_row_of_empty_cells_is_a_row_in_every_dialect() {
    let expected = grid(include_str!("samples/heights-zeros.csv"));
    assert_eq!(expected, grid("#######\n#P...E#\n#.....#\n#######\nheights:\n0\n0\n00123"));
    let csv = include_str!("samples/heights-empty-cells.csv");
    let quoted: String = csv.lines().map(|line| format!("\"{}\"\n", line.replace(',', "\",\""))).collect();
    for text in [
        csv.into(),
        csv.replace(',', ";"),
        csv.replace(',', "\t"),
        csv.replace(',', ", "),
        csv.replace('\n', "\r\n\r\n  \r\n"),
        csv.replace("heights:", ",,,,,,\nheights:") + &",,,,,,\n".repeat(300),
        csv.lines().map(|line| format!(",,{line},\n")).collect(),
        quoted,
    ] {
        assert_eq!(Grid::from_text("level.csv", &text), Ok((expected.clone(), Vec::new())), "{text}");
    }
}

#[test]
fn a_height_that_is_alone_in_its_row_is_one_cell() {
    for separator in [",", ";", "\t"] {
        let text = "P,.,.\n.,.,.\n.,.,.\nheights:,,\n12,,\n,,\n,,35".replace(',', separator);
        assert_eq!(grid(&text), grid("P..\n...\n...\nheights:\nc\n0\n00z"), "{text}");
    }
}

#[test]
fn an_empty_row_within_a_level_keeps_the_rows_below_in_place() {
    assert_eq!(
        grid("#,P,#\n,,\n,,\n#,E,#\nheights:\n,,\n,,\n,,\n,1,"),
        grid("#P#\n...\n...\n#E#\nheights:\n0\n0\n0\n01")
    );
}

#[test]
fn empty_rows_above_a_level_are_a_margin_and_a_notice_says_where_the_heights_go() {
    let level = "#,#,#\nP,.,E\nheights:,,\n";
    for (text, own, of) in [
        (format!(",,\n{level},,\n,,\n,1,"), 7, 3),
        (format!(",,\n{level}0,0,0\n0,0,0\n0,1,0"), 6, 2),
        (format!(",,\n{level}0,0,0\n0,1,0"), 5, 2),
        (format!("{level},,\n0,0,0\n0,1,0"), 5, 1),
    ] {
        let notice = format!("level.csv: row {own} is read as the heights of row {of}");
        assert_eq!(
            Grid::from_text("level.csv", &text),
            Ok((grid("###\nP.E\nheights:\n0\n01"), vec![notice]))
        );
    }
}

#[test]
fn a_title_is_refused_with_a_way_to_keep_it() {
    let error = Grid::from_text("level.csv", "Castle,,\n#,P,#").unwrap_err();
    assert!(error.problem.starts_with("row 1, column 1") && error.problem.ends_with("needs // before it"));
    assert_eq!(grid("// Castle,,\n#,P,#"), grid("#P#"));
}

#[test]
fn a_workbook_is_told_to_be_saved_as_csv() {
    let large = [&b"PK\x03\x04"[..], &vec![0; 3 << 20]].concat();
    for (file, bytes) in [
        ("Level.XLSX", &large[..]),
        ("level", b"PK\x03\x04....xl/workbook.xml"),
        ("level.ods", b"PK\x03\x04"),
        ("level.xls", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"),
        ("level.xls", b"<html><table>"),
    ] {
        let error = Grid::read(file, bytes).unwrap_err().to_string();
        assert_eq!(error, format!("{file}: is a workbook; save its sheet as CSV, and bring that file"));
    }
    assert_eq!(Grid::read("level.xls", b"#\tP\t#").unwrap().0, grid("#P#"));
}
