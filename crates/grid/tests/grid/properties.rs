//! What holds for any grid.

use doom_content::files::{FileSet, Report};
use doom_engine::game::Phase;
use doom_engine::math::Point;
use doom_engine::sim::{Buttons, TicCommand};
use doom_grid::{FIRST_MAP, Grid, GridPosition, Tile, TileGroup, link};
use doom_testing::grids::*;
use proptest::prelude::*;

/// The ways in which editors and spreadsheets save the lines of a text.
fn saved_forms(text: &str) -> Vec<Vec<u8>> {
    let each_line =
        |change: &dyn Fn(&str) -> String| text.lines().map(|line| change(line) + "\n").collect::<String>();
    let cells = |before: &str, between: &str, after: &str| {
        each_line(&|line| {
            if line.starts_with("//") || line.starts_with("heights:") {
                return line.into();
            }
            let cells: Vec<String> = line.chars().map(String::from).collect();
            format!("{before}{}{after}", cells.join(between))
        })
    };
    let utf16 = |text: &str| {
        "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect()
    };
    let texts = [
        text.trim_end().into(),
        text.replace('\n', "\r"),
        format!("\u{feff}{}", text.replace('\n', "\r\n")),
        format!("\n\n{}", text.replace('\n', "\n\n")),
        each_line(&|line| format!("    {line}  \t")),
        each_line(&|line| format!("\t{line} // note")),
        each_line(&|line| format!("\"{line}\",,")),
        cells("", ",", ""),
        cells("", ", ", ","),
        cells(";", ";", ";;"),
        cells("", "\t", ""),
        cells("", " ", ""),
        cells("\"", "\",\"", "\""),
        cells("[", ", ", "],"),
    ];
    texts.map(String::into_bytes).into_iter().chain([utf16(&cells("", "\t", "\r"))]).collect()
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_level_is_the_same_however_it_is_saved(grid in any_grid(9)) {
        for bytes in saved_forms(&grid.to_text()) {
            let read = Grid::read("level.txt", &bytes).map(|(grid, _)| grid);
            prop_assert_eq!(read, Ok(grid.clone()), "{}", String::from_utf8_lossy(&bytes));
        }
        prop_assert_eq!(link::decode(&link::encode(&grid)), Ok(grid));
    }

    #[test]
    fn no_text_panics(text in "[#01P., \t;\n\n\\[\\]{}\"'=/*é-]{0,60}(\nheights:\n[0-9z, \n]{0,20})?") {
        if let Ok((grid, _)) = Grid::read("level.txt", text.as_bytes()) {
            prop_assert!(grid.compile("level.txt", FIRST_MAP).is_ok());
        }
    }

    #[test]
    fn any_grid_compiles_to_a_closed_map_that_check_accepts(grid in any_grid(12)) {
        let wad = grid.compile("level.txt", FIRST_MAP).unwrap().wad;
        let report = Report::of(FileSet::unpack([("level.wad", wad)]).unwrap());
        prop_assert!(report.playable && report.errors.is_empty() && report.notices.is_empty(), "{report:?}");

        // Round each sector, as many sides end at any corner as start there.
        let map = map(&grid);
        let mut loose_ends = std::collections::BTreeMap::<_, i32>::new();
        for line in map.lines.iter() {
            let back = line.back_sector.map(|sector| (sector, line.end, line.start));
            for (sector, start, end) in [(line.front_sector, line.start, line.end)].into_iter().chain(back) {
                *loose_ends.entry((sector, start.x.0, start.y.0)).or_default() += 1;
                *loose_ends.entry((sector, end.x.0, end.y.0)).or_default() -= 1;
            }
        }
        prop_assert!(loose_ends.values().all(|&count| count == 0));

        for (place, cell) in grid.places().zip(grid.cells()).filter(|(_, cell)| cell.tile.group() == TileGroup::Ground) {
            let sector = &map.sectors[map.sector_at(Point::from_units(place.centre()))];
            prop_assert_eq!(sector.floor.to_int(), 8 * i32::from(cell.height), "at {}", place);
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_player_cannot_leave(grid in any_grid(7), moves in prop::collection::vec((any::<i16>(), -50..=50_i8, 4..24_usize), 40)) {
        let mut game = play(&grid, true);
        let start = grid.start().0;
        let is_free = |place: GridPosition| place == start || grid.get(place).is_some_and(|cell| {
            !cell.tile.is_wall() && cell.tile.group() != TileGroup::City
        });
        prop_assert_eq!(grid.get(start).unwrap().tile == Tile::START, grid.has(Tile::START));
        for (turn, strafe, tics) in moves {
            for tic in 0..tics {
                let buttons = Buttons::new(false, tic % 4 == 0, None);
                run(&mut game, TicCommand { forward: 50, strafe, turn: if tic == 0 { turn } else { 0 }, buttons }, 1);
                if !matches!(game.phase(), Phase::Level) {
                    return Ok(());
                }
                prop_assert!(grid.place_at(position(&game)).is_some_and(is_free), "at {}", position(&game));
                prop_assert!(game.body().top() <= game.body().ceiling);
            }
        }
    }
}
