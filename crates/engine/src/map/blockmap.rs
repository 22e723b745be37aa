//! The blockmap, which finds the lines near a point.

use std::ops::{Range, RangeInclusive};

use rustc_hash::FxHashMap;

use super::{IdVec, Line, LineId};
use crate::math::{Bounds, Fixed, Point};
use crate::sorting::sort_by_key;

const END_OF_LIST: u16 = 0xffff;
const CELL_SIZE: i32 = 128;
/// The space around a built grid. It keeps the cells' edges off the walls, which mostly lie on multiples of 16.
const MARGIN: i32 = 8;
/// The limit on a built blockmap's entries. The widest possible map has a quarter of a million cells.
const MAX_ENTRIES: usize = 1 << 22;

/// The number of rings of cells that takes in the widest possible map.
const MAX_RINGS: i32 = 512;

/// A grid of 128-unit cells, each with the lines that touch it.
#[derive(Default)]
pub struct Blockmap {
    pub origin: Point,
    columns: i32,
    rows: i32,
    /// The list of each cell, as a range of `lines`, because lists may share their tails.
    lists: Vec<Range<u32>>,
    lines: Vec<LineId>,
}

/// The index of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(pub(crate) u32);

impl Cell {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Blockmap {
    /// The right shift that turns a distance into a number of cells.
    pub const CELL_SHIFT: u32 = 23;

    /// Reads a lump. `None` when it is empty or damaged, or so long that its 16-bit offsets have overflowed.
    pub(super) fn read(words: &[u16], line_count: usize, skips_markers: bool) -> Option<Self> {
        let &[x, y, columns @ (1..), rows @ (1..), ref rest @ ..] = words else { return None };
        if words.len() > 1 << 16 {
            return None;
        }
        let offsets = rest.get(..usize::from(columns) * usize::from(rows))?;
        let stops: Vec<usize> = (0..words.len())
            .filter(|&index| words[index] == END_OF_LIST || usize::from(words[index]) >= line_count)
            .collect();
        // The 0 that starts each list was meant as a marker, but the original reads it as line 0.
        let list = |&offset: &u16| {
            let start = u32::from(offset) + u32::from(skips_markers);
            let &stop = stops.get(stops.partition_point(|&stop| stop < start as usize))?;
            (words[stop] == END_OF_LIST).then_some(start..stop as u32)
        };
        Some(Self {
            origin: Point::new((x as i16).into(), (y as i16).into()),
            columns: columns.into(),
            rows: rows.into(),
            lists: offsets.iter().map(list).collect::<Option<_>>()?,
            lines: words.iter().map(|&word| LineId(word.into())).collect(),
        })
    }

    /// Whether every list of a lump starts with a 0.
    pub(super) fn has_markers(words: &[u16]) -> bool {
        let &[_, _, columns, rows, ref rest @ ..] = words else { return false };
        rest.iter()
            .take(usize::from(columns) * usize::from(rows))
            .all(|&offset| words.get(usize::from(offset)) == Some(&0))
    }

    pub(super) fn build(lines: &IdVec<LineId, Line>) -> Result<Self, String> {
        let ends = || lines.iter().flat_map(|line| [line.start, line.end]);
        let extent = |axis: fn(Point) -> Fixed| {
            let values = || ends().map(|point| axis(point).to_int());
            let low = (values().min().unwrap_or(0) - MARGIN).max(i16::MIN.into());
            (low, (values().max().unwrap_or(0) - low) / CELL_SIZE + 1)
        };
        let (x, columns) = extent(|point| point.x);
        let (y, rows) = extent(|point| point.y);
        let local = |point: Point| [point.x.to_int() - x, point.y.to_int() - y];

        let mut entries = lines.entries().flat_map(|(id, line)| {
            cells_touched(local(line.start), local(line.end)).map(move |cell| (cell, id))
        });
        // Line 0 leads every list, as in a stored blockmap, so the map plays alike once it is written.
        Self::of_entries([x, y], [columns, rows], true, &mut entries)
    }

    /// Makes a grid from each line's columns and rows. The lines of a cell keep their order.
    pub(super) fn of_entries(
        [x, y]: [i32; 2],
        [columns, rows]: [i32; 2],
        has_markers: bool,
        found: &mut dyn Iterator<Item = ((i32, i32), LineId)>,
    ) -> Result<Self, String> {
        let mut entries: Vec<_> = (0..columns * rows).map(|cell| (cell, LineId(0))).collect();
        entries.extend(found.map(|((column, row), id)| (row * columns + column, id)).take(MAX_ENTRIES));
        if entries.len() > MAX_ENTRIES {
            return Err(format!("needs a blockmap with more than the limit of {MAX_ENTRIES} entries"));
        }
        sort_by_key(&mut entries, |&(cell, _)| cell);

        let mut end = 0;
        let lists = entries.chunk_by(|a, b| a.0 == b.0).map(|list| {
            end += list.len() as u32;
            end - list.len() as u32 + u32::from(!has_markers)..end
        });
        let lists = lists.collect();
        let lines = entries.iter().map(|&(_, line)| line).collect();
        Ok(Self { origin: Point::from_ints(x, y), columns, rows, lists, lines })
    }

    /// The words of the lump, with equal lists stored once. `None` when an offset is too large for the original.
    pub(super) fn to_words(&self) -> Option<Vec<i16>> {
        let header = [self.origin.x.to_int(), self.origin.y.to_int(), self.columns, self.rows];
        let mut words: Vec<i16> = header.map(|word| word as i16).into();
        words.resize(header.len() + self.lists.len(), 0);
        let mut offsets = FxHashMap::default();
        for cell in (0..self.lists.len() as u32).map(Cell) {
            let list = self.lines_in(cell);
            let offset = *offsets.entry(list).or_insert_with(|| {
                words.extend(list.iter().map(|line| line.0 as i16).chain([END_OF_LIST as i16]));
                words.len() - list.len() - 1
            });
            words[header.len() + cell.index()] = offset.try_into().ok()?;
        }
        Some(words)
    }

    pub fn cell_count(&self) -> usize {
        self.lists.len()
    }

    /// The cell at a column and a row, or `None` outside the grid.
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
        let (mut column, right) = (0.max(*columns.start()), (self.columns - 1).min(*columns.end()));
        let (bottom, top) = (0.max(*rows.start()), (self.rows - 1).min(*rows.end()));
        let mut row = bottom - 1;
        // Every move asks twice, and with `flat_map` the whole simulation is about 3% slower.
        std::iter::from_fn(move || {
            (column, row) = if row < top { (column, row + 1) } else { (column + 1, bottom) };
            (column <= right && row <= top).then(|| Cell((row * self.columns + column) as u32))
        })
    }

    /// The cells under a box, in the order that blasts visit them.
    pub fn cells_by_row(&self, bounds: Bounds) -> impl Iterator<Item = Cell> {
        let (columns, rows) = self.span(bounds);
        rows.flat_map(move |row| columns.clone().filter_map(move |column| self.cell(column, row)))
    }

    /// The cell at a point, and then so many square rings around it, each anticlockwise from its south-west corner.
    pub fn cells_by_ring(&self, center: Point, rings: i32) -> impl Iterator<Item = Cell> {
        let (column, row) = self.column_and_row(center);
        let ring = move |size: i32| {
            let [left, right] = [column - size, column + size].map(|x| x.min(self.columns - 1).max(0));
            let [bottom, top] = [row - size, row + size].map(|y| y.min(self.rows - 1).max(0));
            let sides =
                (left..=right).map(move |x| (x, bottom)).chain((bottom..=top).map(move |y| (right, y)));
            let sides = sides.chain((left..=right).rev().map(move |x| (x, top)));
            sides.chain((bottom + 1..=top).rev().map(move |y| (left, y)))
        };
        let sizes = (1..=rings.min(MAX_RINGS)).filter(move |size| column + size >= 0 && row + size >= 0);
        [(column, row)].into_iter().chain(sizes.flat_map(ring)).filter_map(|(x, y)| self.cell(x, y))
    }

    pub fn column_and_row(&self, point: Point) -> (i32, i32) {
        (self.column(point.x), self.row(point.y))
    }

    fn span(&self, bounds: Bounds) -> (RangeInclusive<i32>, RangeInclusive<i32>) {
        (self.column(bounds.left)..=self.column(bounds.right), self.row(bounds.bottom)..=self.row(bounds.top))
    }

    fn column(&self, x: Fixed) -> i32 {
        cells_between(self.origin.x, x, self.columns)
    }

    fn row(&self, y: Fixed) -> i32 {
        cells_between(self.origin.y, y, self.rows)
    }
}

/// The number of cells from the origin to a place.
///
/// The original's distance overflows after 256 cells, so a wider grid gets one that does not.
fn cells_between(origin: Fixed, place: Fixed, cells: i32) -> i32 {
    let distance =
        if cells > 256 { i64::from(place.0) - i64::from(origin.0) } else { (place - origin).0.into() };
    (distance >> Blockmap::CELL_SHIFT) as i32
}

/// The column and row of each cell that a line touches, if only at an edge or a corner.
fn cells_touched(a: [i32; 2], b: [i32; 2]) -> impl Iterator<Item = (i32, i32)> {
    let [left, left_y] = a.min(b);
    let [right, right_y] = a.max(b);
    let span = |low: i32, high: i32| (low - 1).max(0) / CELL_SIZE..=high / CELL_SIZE;
    span(left, right).flat_map(move |column| {
        let y_at = |x: i32| {
            let rise = f64::from(x.clamp(left, right) - left) * f64::from(right_y - left_y);
            f64::from(left_y) + rise / f64::from(right - left)
        };
        let [from, to] = if left == right {
            [left_y, right_y].map(f64::from)
        } else {
            [column, column + 1].map(|edge| y_at(edge * CELL_SIZE))
        };
        span(from.min(to).ceil() as i32, from.max(to) as i32).map(move |row| (column, row))
    })
}
