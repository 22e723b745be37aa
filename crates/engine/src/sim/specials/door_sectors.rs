//! Which sectors of a map are doors.

use super::general::GeneralEffect;
use super::lines::{Effect, LineSpecial, Trigger};
use crate::map::{IdVec, Map, SectorId};

/// The sector specials of a door that closes after 30 seconds, and of one that opens after five minutes.
const TIMED_DOORS: [u16; 2] = [10, 14];

/// For each sector, whether a line or its own special moves it as a door. Only the picture needs to know.
pub fn door_sectors(map: &Map) -> IdVec<SectorId, bool> {
    let mut is_door = map.sectors.map(|sector| TIMED_DOORS.contains(&sector.special));
    let mut is_door_tag = vec![false; 1 << u16::BITS];
    for line in map.lines.iter() {
        let Some(LineSpecial {
            effect: Effect::Door(..) | Effect::General(GeneralEffect::Door { .. }),
            trigger,
            ..
        }) = LineSpecial::numbered(line.special)
        else {
            continue;
        };
        match (trigger, line.back_sector) {
            (Trigger::Push, Some(door)) => is_door[door] = true,
            (Trigger::Push, None) => {}
            _ => is_door_tag[usize::from(line.tag)] = true,
        }
    }
    for (id, sector) in map.sectors.entries() {
        is_door[id] |= sector.tag != 0 && is_door_tag[usize::from(sector.tag)];
    }
    is_door
}
