//! Sectors that mappers build so that the original draws another in their place.

use std::collections::VecDeque;

use doom_engine::map::{IdVec, Map, SectorId, Seg, SubsectorId};

use super::layout::Layout;

/// How many leaves are searched for the sector around a self-referencing one.
const MAX_LEAVES_SEARCHED: usize = 256;

/// Whether a seg has one sector on both sides. The original draws no floor or ceiling up to such a seg.
pub fn is_self_referencing(seg: &Seg) -> bool {
    seg.back_sector == Some(seg.front_sector)
}

/// The sector whose floor and ceiling are drawn in a leaf. If the leaf has only self-referencing segs, the planes
/// around it run on across it, which makes deep water and invisible bridges.
pub fn sector_drawn_in(leaf: SubsectorId, map: &Map, layout: &Layout) -> SectorId {
    let mut pending = VecDeque::from([leaf]);
    let mut found = vec![leaf];
    while let Some(next) = pending.pop_front() {
        let subsector = &map.subsectors[next];
        if subsector.segs().any(|seg| !is_self_referencing(&map.segs[seg])) {
            return subsector.sector;
        }
        for edge in layout.leaves[next].polygon.edges().filter(|edge| edge.delta().length() > 2.0) {
            let neighbour = layout.leaf_at(edge.shifted(-0.5).at(0.5), map);
            if !found.contains(&neighbour) && found.len() < MAX_LEAVES_SEARCHED {
                found.push(neighbour);
                pending.push_back(neighbour);
            }
        }
    }
    map.subsectors[leaf].sector
}

/// For each sector that has no lower texture on any side, a neighbour. While it is a pit, that neighbour's floor
/// runs on over it, which is the other way to make deep water.
pub fn pit_surroundings(map: &Map) -> IdVec<SectorId, Option<SectorId>> {
    let surroundings = |id: SectorId| {
        let mut neighbour = None;
        for line in map.sectors[id].lines.iter().map(|&line| &map.lines[line]) {
            let (side, other) = if line.front_sector == id {
                (line.front, line.back_sector?)
            } else {
                (line.back?, line.front_sector)
            };
            if other != id && map.sides[side].lower.is_some() {
                return None;
            }
            let is_lower = |known: SectorId| map.sectors[other].floor < map.sectors[known].floor;
            if other != id && neighbour.is_none_or(is_lower) {
                neighbour = Some(other);
            }
        }
        neighbour
    };
    map.sectors.ids().map(surroundings).collect()
}
