//! Sprite sheets.

use std::ops::Range;

use doom_engine::wad::{Archive, LumpName, MAX_PICTURE_SIDE, Patch};
use rustc_hash::FxHashMap;

use super::{Picture, SpriteName};

/// The gap between frames, which keeps a scaled frame from showing the edge of its neighbour.
const GUTTER: u16 = 2;
const ROW_WIDTH: u16 = 1024;

/// Where one frame lies on its sheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    pub x: u16,
    pub y: u16,
    pub width: u16,
    pub height: u16,
    /// How far the frame's origin lies from its left edge.
    pub left: i16,
    /// How far the frame's origin lies below its top edge.
    pub top: i16,
    /// Whether it is shown flipped from left to right.
    pub mirrored: bool,
}

impl Cell {
    /// The part of the cell in `columns`, which count from the left as it is shown.
    pub fn strip(self, columns: Range<u16>) -> Self {
        Self {
            x: self.x + if self.mirrored { self.width - columns.end } else { columns.start },
            width: columns.end - columns.start,
            left: self.left.saturating_sub_unsigned(columns.start),
            ..self
        }
    }

    /// The part of the cell in `rows`, which count from the top.
    pub fn band(self, rows: Range<u16>) -> Self {
        Self {
            y: self.y + rows.start,
            height: rows.end - rows.start,
            top: self.top.saturating_sub_unsigned(rows.start),
            ..self
        }
    }
}

/// All frames of a sprite side by side, so that changing frame never waits for an image.
#[derive(Default)]
pub struct SpriteSheet {
    width: u16,
    height: u16,
    lumps: Vec<(LumpName, Cell)>,
    /// The cell of each frame and rotation, both counted from 0.
    cells: FxHashMap<(u8, u8), Cell>,
    /// The frames for which there was no room.
    pub(crate) left_out: Vec<LumpName>,
}

impl SpriteSheet {
    /// Gives each of a sprite's lumps a cell, in rows. Nothing is drawn yet.
    pub fn lay_out(archive: &Archive, sprite: SpriteName) -> Self {
        let mut sheet = Self::default();
        let mut x = 0;
        let mut y = 0;
        for &name in archive.sprite_names() {
            let Some(views) = name.as_bytes().strip_prefix(&sprite) else { continue };
            let Some(Patch { width, height, left, top, .. }) = patch(archive, name) else { continue };
            if x > 0 && x + width > ROW_WIDTH {
                x = 0;
                y = sheet.height;
            }
            if y + height > MAX_PICTURE_SIDE {
                sheet.left_out.push(name);
                continue;
            }
            let cell = Cell { x, y, width, height, left, top, mirrored: false };
            x += width + GUTTER;
            sheet.width = sheet.width.max(x);
            sheet.height = sheet.height.max(y + height + GUTTER);
            sheet.lumps.push((name, cell));
            sheet.assign(views, cell);
        }
        sheet
    }

    /// Records which frames and rotations a cell shows. `views` is like `A0` (from every side), `A2`, or
    /// `A2A8` (the second is the first, mirrored).
    fn assign(&mut self, views: &[u8], cell: Cell) {
        for (&[letter, digit], mirrored) in views.as_chunks().0.iter().zip([false, true]) {
            let rotations = match digit {
                b'0' => 0..8,
                b'1'..=b'8' => digit - b'1'..digit - b'0',
                _ => continue,
            };
            for rotation in rotations {
                self.cells.insert((letter.wrapping_sub(b'A'), rotation), Cell { mirrored, ..cell });
            }
        }
    }

    /// The cell of a frame. Rotation 0 shows the front; the others follow in eighths of a turn.
    pub fn cell(&self, frame: u8, rotation: u8) -> Option<Cell> {
        self.cells.get(&(frame, rotation)).copied()
    }

    /// The picture of one cell alone, never mirrored.
    pub fn picture_at(&self, place: [u16; 2], archive: &Archive) -> Option<Picture> {
        let &(name, cell) = self.lumps.iter().find(|(_, cell)| [cell.x, cell.y] == place)?;
        let mut picture = Picture::blank(cell.width.max(1).into(), cell.height.max(1).into());
        picture.draw(&patch(archive, name)?, 0, 0, archive.palette());
        Some(picture)
    }

    /// The picture of the whole sheet.
    pub(super) fn draw(&self, archive: &Archive) -> Picture {
        let mut picture = Picture::blank(self.width.max(1).into(), self.height.max(1).into());
        for &(name, cell) in &self.lumps {
            if let Some(patch) = patch(archive, name) {
                picture.draw(&patch, cell.x as isize, cell.y as isize, archive.palette());
            }
        }
        picture
    }
}

fn patch(archive: &Archive, name: LumpName) -> Option<Patch<'_>> {
    Patch::parse(archive.sprite(name)?.data)
}
