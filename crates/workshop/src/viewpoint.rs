//! Where the 3D view looks from, and how much of the level it is given.

use doom_grid::{Analysis, Grid, GridPosition, Tile, TileGroup};
use glam::Vec2;

use crate::Area;

/// The most columns and rows that are compiled for the 3D view at each change.
const EXCERPT_SIDE: usize = 48;

/// A place to look from, or to begin play at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewpoint {
    pub place: GridPosition,
    /// The direction, anticlockwise from east.
    pub degrees: f32,
}

impl Viewpoint {
    /// The level's own start.
    pub fn start_of(level: &Grid) -> Self {
        let (place, heading) = level.start();
        Self { place, degrees: heading.degrees().into() }
    }

    /// Whether the player can stand there.
    pub fn is_free(self, level: &Grid) -> bool {
        level.get(self.place).is_some_and(|cell| {
            cell.tile == Tile::START || matches!(cell.tile.group(), TileGroup::Ground | TileGroup::Items)
        })
    }

    /// Whether a player who begins there, with no keys, can get neither to an exit nor back to the start.
    pub fn is_a_trap(self, level: &Grid) -> bool {
        let mut moved = level.clone();
        moved.paint(self.place, Tile::START);
        let reachable = Analysis::of(&moved).reachable;
        let start = level.start().0;
        let cells = level.places().zip(level.cells()).zip(reachable);
        !cells
            .into_iter()
            .any(|((place, cell), is_reached)| is_reached && (place == start || cell.tile == Tile::EXIT))
    }
}

/// What the game is given while a level is edited: all of a small level, and of a large one the part around the
/// viewpoint, so that a change costs the same at any size.
#[derive(Clone, Debug, PartialEq)]
pub struct Excerpt {
    /// The text of the cells. It has no name, since a new one should not start the game again.
    pub text: String,
    /// Where the viewpoint is on the map of those cells, in map units.
    pub eye: Vec2,
    pub degrees: f32,
}

impl Excerpt {
    /// The part of a level around a viewpoint.
    pub fn around(level: &Grid, Viewpoint { place, degrees }: Viewpoint) -> Self {
        let [column, row] = [place.column, place.row].map(|middle| middle.saturating_sub(EXCERPT_SIDE / 2));
        let [width, height] = [level.width(), level.height()].map(|side| side.min(EXCERPT_SIDE));
        let area = Area { corner: GridPosition::new(column, row), width, height }.moved_into(level);
        let eye = GridPosition::new(place.column - area.corner.column, place.row - area.corner.row);
        Self { text: area.copy_from(level).to_text(), eye: eye.centre(), degrees }
    }

    /// Whether a level is too large to be given whole.
    pub fn is_partial(level: &Grid) -> bool {
        level.width().max(level.height()) > EXCERPT_SIDE
    }
}
