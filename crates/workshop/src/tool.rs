//! The tools, and what they draw with.

use doom_grid::Tile;

use crate::Block;

/// What a press and a drag on the plan do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// Paints each cell that the pointer crosses.
    Draw,
    Line,
    /// Paints a filled rectangle.
    Rectangle,
    /// Paints the edge of a rectangle.
    Outline,
    /// Paints all the connected cells that are like the pressed one.
    Fill,
    /// Leaves only the ground of each cell that the pointer crosses.
    Erase,
    /// Selects a rectangle, or moves the selected one.
    Select,
    /// Moves the plan, and changes no cell.
    Pan,
    /// Places the viewpoint, and changes no cell.
    Look,
}

impl Tool {
    /// Whether it paints with the brush.
    pub fn uses_brush(self) -> bool {
        matches!(self, Self::Draw | Self::Line | Self::Rectangle | Self::Outline | Self::Fill)
    }

    /// Whether it goes from one cell to another, so that the keys have to mark both.
    pub fn needs_two_cells(self) -> bool {
        matches!(self, Self::Line | Self::Rectangle | Self::Outline | Self::Select)
    }
}

/// What the tools paint with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Tile(Tile),
    /// Raises a cell by this many steps, or lowers it.
    Raise(i8),
    /// A ready-made block, after some quarter turns clockwise.
    Block(Block, usize),
}
