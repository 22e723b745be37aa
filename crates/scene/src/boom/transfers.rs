//! What the lines of a map give to the sectors and the lines with their tags. Where several do, the last one counts.

use doom_engine::map::{IdVec, Line, LineId, SectorId, SideId};
use doom_engine::wad::LumpName;

use super::BoomView;
use super::blending::{TRANMAP, is_blending_table};
use crate::interpolation::InterpolatedWorld;

#[derive(Clone, Copy, Default)]
pub struct SectorTransfers {
    /// The sectors that light its floor and its ceiling.
    pub lights: [Option<SectorId>; 2],
    /// The line whose upper texture is its sky.
    pub sky: Option<LineId>,
}

pub struct Transfers {
    pub sectors: IdVec<SectorId, SectorTransfers>,
    /// The name of the blending table of each translucent line.
    pub blendings: IdVec<LineId, Option<LumpName>>,
    /// Whether a side may name tables in place of textures.
    has_tables: IdVec<SideId, bool>,
}

impl Transfers {
    pub fn of(world: &InterpolatedWorld) -> Self {
        let map = world.map();
        let mut transfers = Self {
            sectors: map.sectors.map(|_| SectorTransfers::default()),
            blendings: map.lines.map(|_| None),
            has_tables: map.sides.map(|_| false),
        };
        for (id, line) in map.lines.entries() {
            transfers.has_tables[line.front] |= line.may_name_tables();
            let mut give = |change: &dyn Fn(&mut SectorTransfers)| {
                map.sectors_tagged(line.tag).for_each(|sector| change(&mut transfers.sectors[sector]));
            };
            match line.special {
                Line::FLOOR_LIGHT => give(&|sector| sector.lights[0] = Some(line.front_sector)),
                Line::CEILING_LIGHT => give(&|sector| sector.lights[1] = Some(line.front_sector)),
                Line::SKY | Line::MIRRORED_SKY => give(&|sector| sector.sky = Some(id)),
                Line::TRANSLUCENT => {
                    let own = map.sides[line.front].middle.filter(|&name| is_blending_table(name, world.art));
                    let table = own.or(Some(TRANMAP));
                    match line.tag {
                        0 => transfers.blendings[id] = table,
                        tag => map.lines_tagged(tag).for_each(|other| transfers.blendings[other] = table),
                    }
                }
                _ => {}
            }
        }
        transfers
    }
}

/// A side's upper, middle and lower textures, without the names of tables.
pub fn textures(boom: BoomView, world: &InterpolatedWorld, side: SideId) -> [Option<LumpName>; 3] {
    let is_texture = |&name: &LumpName| {
        !boom.level.transfers.has_tables[side] || world.art.assets.textures.get(name).is_some()
    };
    world.game.world().textures[side].map(|name| name.filter(is_texture))
}
