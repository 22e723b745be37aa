//! A session, as a pointer works it.

use doom_grid::{GridPosition, Tile};
use doom_testing::grids::grid;
use doom_workshop::{Brush, History, Session, Tool};

/// A session on the level with these rows, which spaces separate.
pub fn session(rows: &str) -> Session {
    Session::new(History::new(grid(&rows.replace(' ', "\n"))))
}

pub fn tile(symbol: char) -> Brush {
    Brush::Tile(Tile::of(symbol).unwrap())
}

/// Presses on the first cell, and moves through the others.
pub fn hold(session: &mut Session, tool: Tool, cells: &[(usize, usize)]) {
    for (index, &(column, row)) in cells.iter().enumerate() {
        session.move_to(GridPosition::new(column, row));
        if index == 0 {
            session.press(tool);
        }
    }
}

pub fn drag(session: &mut Session, tool: Tool, cells: &[(usize, usize)]) {
    hold(session, tool, cells);
    session.release();
}

/// The rows that the plan shows, and any heights, with spaces between them.
pub fn shown(session: &Session) -> String {
    let text = session.grid().to_text();
    let rows = text.lines().skip(1).filter(|line| !line.is_empty() && !line.starts_with("facing"));
    rows.collect::<Vec<_>>().join(" ")
}
