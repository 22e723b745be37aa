use std::ops::{Range, RangeInclusive};

use serde::{Deserialize, Serialize};

use super::LineId;
use crate::math::{Bounds, Fixed, Point};

const END_OF_LIST: u16 = 0xffff;

/// A grid of 128-unit cells, each with the lines that touch it.
#[derive(Default)]
pub struct Blockmap {
    pub origin: Point,
    columns: i32,
    rows: i32,
    /// Lists may share their tails, so each is a range of `lines`.
    lists: Vec<Range<u32>>,
    lines: Vec<LineId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cell(u32);

impl Cell {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Blockmap {
    /// Shifting a distance right by this turns it into a number of cells.
    pub const CELL_SHIFT: u32 = 23;

    pub(super) fn read(words: &[u16], line_count: usize) -> Result<Self, String> {
        let &[x, y, columns, rows, ref rest @ ..] = words else {
            return Err("has no blockmap".into());
        };
        let offsets =
            rest.get(..usize::from(columns) * usize::from(rows)).ok_or("has a blockmap that is cut short")?;
        let stops: Vec<usize> = (0..words.len())
            .filter(|&index| words[index] == END_OF_LIST || usize::from(words[index]) >= line_count)
            .collect();
        // The 0 that starts each list was meant as a marker, but the original reads it as line 0.
        let list = |&start: &u16| match stops.get(stops.partition_point(|&stop| stop < start.into())) {
            Some(&stop) if words[stop] == END_OF_LIST => Ok(start.into()..stop as u32),
            Some(&stop) => {
                Err(format!("has a blockmap that lists line {}, which does not exist", words[stop]))
            }
            None => Err("has a blockmap that is cut short".into()),
        };
        Ok(Self {
            origin: Point::new((x as i16).into(), (y as i16).into()),
            columns: columns.into(),
            rows: rows.into(),
            lists: offsets.iter().map(list).collect::<Result<_, _>>()?,
            lines: words.iter().map(|&word| LineId(word.into())).collect(),
        })
    }

    pub fn cell_count(&self) -> usize {
        self.lists.len()
    }

    /// `None` outside the grid.
    pub fn cell(&self, column: i32, row: i32) -> Option<Cell> {
        let is_inside = (0..self.columns).contains(&column) && (0..self.rows).contains(&row);
        is_inside.then(|| Cell((row * self.columns + column) as u32))
    }

    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        self.cell(self.column(point.x), self.row(point.y))
    }

    pub fn lines_in(&self, cell: Cell) -> &[LineId] {
        let Range { start, end } = self.lists[cell.index()];
        &self.lines[start as usize..end as usize]
    }

    /// The cells under a box, in the order that collisions visit them.
    pub fn cells_by_column(&self, bounds: Bounds) -> impl Iterator<Item = Cell> {
        let (columns, rows) = self.span(bounds);
        columns.flat_map(move |column| rows.clone().filter_map(move |row| self.cell(column, row)))
    }

    /// The cells under a box, in the order that blasts visit them.
    pub fn cells_by_row(&self, bounds: Bounds) -> impl Iterator<Item = Cell> {
        let (columns, rows) = self.span(bounds);
        rows.flat_map(move |row| columns.clone().filter_map(move |column| self.cell(column, row)))
    }

    fn span(&self, bounds: Bounds) -> (RangeInclusive<i32>, RangeInclusive<i32>) {
        (self.column(bounds.left)..=self.column(bounds.right), self.row(bounds.bottom)..=self.row(bounds.top))
    }

    fn column(&self, x: Fixed) -> i32 {
        (x - self.origin.x).0 >> Self::CELL_SHIFT
    }

    fn row(&self, y: Fixed) -> i32 {
        (y - self.origin.y).0 >> Self::CELL_SHIFT
    }
}
