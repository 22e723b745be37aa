//! A map as Boom and its successors read it.

use super::lumps::{MapLumps, Problem};
use super::records::PointRecord;
use super::{Blockmap, IdVec, Line, LineFlags, LineId, Map, MapError, Reject};
use crate::math::Point;
use crate::sim::{Compatibility, SKY_FLAT};
use crate::wad::Archive;

const CELL_SIZE: i32 = 128;
/// The number of words from which a BLOCKMAP's offsets may have overflowed.
const MAX_WORDS: usize = 1 << 16;

impl Map {
    /// Replaces what a later engine reads in another way than v1.9.
    pub(crate) fn reread(&mut self, archive: &Archive, level: Compatibility) -> Result<(), MapError> {
        let lumps = MapLumps::new(archive.lumps_after(self.name).into_iter().flatten());
        for id in self.lines.ids() {
            let line = &mut self.lines[id];
            line.flags.set(LineFlags::TWO_SIDED, line.is_two_sided() && line.back.is_some());
        }
        // All missing flats are one and the same, which matters to stairs.
        let mut missing = None;
        for id in self.sectors.ids() {
            let flat = &mut self.sectors[id].floor_flat;
            if *flat != SKY_FLAT && archive.locate_flat(*flat).is_none() {
                *flat = *missing.get_or_insert(*flat);
            }
        }
        self.reject = Reject::new(lumps.data("REJECT"), self.sectors.len(), None);

        let words = lumps.words("BLOCKMAP");
        // Each list should start with a marker of 0. Boom skips it unseen, and MBF21 looks first.
        let is_trusting = level < Compatibility::Mbf21;
        let stored = Blockmap::read(&words, self.lines.len(), is_trusting || Blockmap::has_markers(&words));
        self.blockmap = match stored.filter(|_| words.len() < MAX_WORDS) {
            Some(blockmap) => blockmap,
            None => lumps
                .records("VERTEXES")
                .and_then(|vertices| build_blockmap(vertices, &self.lines, !is_trusting))
                .map_err(|problem| self.unusable(problem))?,
        };
        Ok(())
    }
}

/// Builds the blockmap that Boom would, line for line: what a shot or a move meets first depends on it.
#[doc(alias = "P_CreateBlockMap")]
fn build_blockmap(
    vertices: &[PointRecord],
    lines: &IdVec<LineId, Line>,
    has_markers: bool,
) -> Result<Blockmap, Problem> {
    let units = |point: Point| [point.x.to_int(), point.y.to_int()];
    let all = |axis: usize| vertices.iter().map(move |&vertex| units(vertex.into())[axis]);
    let origin = [0, 1].map(|axis| all(axis).min().unwrap_or(0));
    let size = [0, 1].map(|axis| (all(axis).max().unwrap_or(0) - origin[axis]) / CELL_SIZE + 1);
    let local = |point: Point| [0, 1].map(|axis| units(point)[axis] - origin[axis]);

    let entries = lines.ids().rev().flat_map(|id| {
        let mut cells = cells_met(local(lines[id].start), local(lines[id].end));
        cells.retain(|cell| (0..2).all(|axis| (0..size[axis]).contains(&cell[axis])));
        cells.into_iter().map(move |[column, row]| ((column, row), id))
    });
    Blockmap::of_entries(origin, size, has_markers, &mut { entries })
}

/// The cells of a line's ends, and those around each place where it meets a line of the grid.
fn cells_met(start: [i32; 2], end: [i32; 2]) -> Vec<[i32; 2]> {
    let cell_of = |point: [i32; 2]| point.map(|axis| axis.div_euclid(CELL_SIZE));
    let delta = [end[0] - start[0], end[1] - start[1]];
    let low = [0, 1].map(|axis| start[axis].min(end[axis]));
    let signs = delta[0] ^ delta[1];
    let mut cells = vec![cell_of(start), cell_of(end)];

    for (along, across) in [(0, 1), (1, 0)].into_iter().filter(|&(along, _)| delta[along] != 0) {
        let first = (low[along] + CELL_SIZE - 1) / CELL_SIZE;
        for grid_line in first..=start[along].max(end[along]) / CELL_SIZE {
            let mut place = [grid_line * CELL_SIZE; 2];
            place[across] =
                start[across] + delta[across].wrapping_mul(place[along] - start[along]) / delta[along];
            let reaches_before = |axis: usize| low[axis] < place[axis];
            let mut add = |is_met: bool, back_along: i32, back_across: i32| {
                let mut cell = cell_of(place);
                cell[along] -= back_along;
                cell[across] -= back_across;
                if is_met && !cells.contains(&cell) {
                    cells.push(cell);
                }
            };
            add(true, 0, 0);
            match signs {
                _ if place[across] % CELL_SIZE != 0 => add(reaches_before(along), 1, 0),
                ..0 => {
                    add(reaches_before(along), 1, 0);
                    add(reaches_before(across), 0, 1);
                }
                0 => {}
                _ => add(reaches_before(along), 1, i32::from(delta[0] != 0)),
            }
        }
    }
    cells.dedup();
    cells
}
