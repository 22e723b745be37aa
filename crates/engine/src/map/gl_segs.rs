//! The segs of GL nodes, which go all the way round each subsector.
//!
//! Minisegs, which lie on no line, are dropped: the simulation passes over them, and floors are cut from the partitions.

use std::ops::Range;

use super::LineId;
use super::lumps::Problem;
use super::records::GlSegRecord;
use super::tree::{Tree, UncheckedSeg};
use crate::math::Facing;

pub struct GlSeg {
    start: u32,
    partner: u32,
    /// `None` for a miniseg.
    side: Option<(LineId, Facing)>,
}

/// The segs of records of either size.
pub fn widened<Index: Copy>(records: &[GlSegRecord<Index>], widen: fn(Index) -> u32) -> Vec<GlSeg> {
    let no_line = u32::MAX >> (32 - 8 * size_of::<Index>());
    let seg = |record: &GlSegRecord<Index>| {
        let line = widen(record.line);
        let side = (line != no_line).then_some((LineId(line), Facing::back_if(record.is_back != 0)));
        GlSeg { start: record.start.get(), partner: record.partner.get(), side }
    };
    records.iter().map(seg).collect()
}

/// Gives a tree its subsectors and their segs. `subsectors` are ranges of `segs`, one after the other.
pub fn add_to(tree: &mut Tree, subsectors: &[Range<u32>], segs: &[GlSeg]) -> Result<(), Problem> {
    let mut rings = Vec::new();
    for (index, range) in subsectors.iter().enumerate() {
        let ring = segs.get(range.start as usize..range.end as usize).ok_or_else(|| {
            format!("is broken: subsector {index} needs seg {}, which does not exist", range.end - 1)
        })?;
        let first = tree.segs.len() as u32;
        for (seg, next) in ring.iter().zip(ring.iter().cycle().skip(1)) {
            if let Some((line, facing)) = seg.side {
                tree.segs.push(UncheckedSeg { ends: [seg.start, next.start], line, facing, offset: None });
            }
        }
        tree.subsectors.push(first..tree.segs.len() as u32);
        rings.push(ring);
    }

    // A subsector with only minisegs is in the sector of those across them. One without any is never reached.
    let mut has_sector: Vec<bool> = tree.subsectors.iter().map(|segs| !segs.is_empty()).collect();
    let mut pending: Vec<usize> = (0..rings.len()).filter(|&index| has_sector[index]).collect();
    for segs in tree.subsectors.iter_mut().filter(|segs| segs.start == segs.end) {
        *segs = 0..0;
    }
    while let Some(index) = pending.pop() {
        let first = tree.subsectors[index].start;
        for miniseg in rings[index].iter().filter(|seg| seg.side.is_none()) {
            let across = subsectors.partition_point(|range| range.end <= miniseg.partner);
            if has_sector.get(across) == Some(&false) {
                has_sector[across] = true;
                tree.subsectors[across] = first..first;
                pending.push(across);
            }
        }
    }
    Ok(())
}
