//! The compatibility level that the maps of a WAD call for.
//!
//! Old editors left garbage in unused bits and types, so only what would have an effect counts.

use super::MapLumps;
use super::records::{LineRecord, SectorRecord, ThingRecord};
use crate::info::Requirement;
use crate::sim::Compatibility::{self, *};
use crate::wad::{LumpName, WadFile};

/// The limit on the maps that are examined in one WAD. Their lumps may overlap, so its size is none.
const MAX_MAPS: usize = 256;

/// The flags that no editor for Boom, MBF or MBF21 sets. A map with any has garbage in its others too.
const GARBAGE_LINE_FLAGS: u16 = 0xc800;
const GARBAGE_THING_FLAGS: u16 = 0xff00;
const PASSES_USE: u16 = 0x200;
const BLOCKS_WALKERS_OR_PLAYERS: u16 = 0x3000;
const FRIEND: u16 = 0x80;

/// The lowest level at which all of a WAD's maps work.
pub fn requirement_of_maps(wad: &WadFile) -> Requirement {
    if wad.is_packed() {
        return Requirement { file: wad.name().into(), ..wad.packed_requirement.clone() };
    }
    let mut requirement = Requirement::default();
    // Freedoom's maps are made for v1.9, and have a few stray types from the years when they were not.
    if wad.find("FREEDOOM").is_some() && !wad.find("DEMO1").is_some_and(|demo| matches!(demo.data, [202, ..]))
    {
        return requirement;
    }
    let markers = wad.names().zip(1..).filter(|&(_, next)| MapLumps::is_first(wad.lumps_from(next).next()));
    for (marker, first) in markers.take(MAX_MAPS) {
        let lumps = MapLumps::new(wad.lumps_from(first));
        if lumps.foreign_format().is_none() {
            examine(&lumps, marker, wad.name(), &mut requirement);
        }
    }
    requirement
}

fn examine(lumps: &MapLumps, map: LumpName, file: &str, requirement: &mut Requirement) {
    let mut note =
        |level, what, number: u16| requirement.raise(level, file, format_args!("{map} has {what} {number}"));
    let lines = lumps.records::<LineRecord>("LINEDEFS").unwrap_or_default();
    let has_clean_flags = lines.iter().all(|line| line.flags.get() & GARBAGE_LINE_FLAGS == 0);
    for line in lines {
        let special = line.special.get();
        note(level_of_line_type(special, line.tag != 0), "line type", special);
        let flags = if has_clean_flags { line.flags.get() } else { 0 };
        if flags & BLOCKS_WALKERS_OR_PLAYERS != 0 {
            note(Mbf21, "line flag", flags & BLOCKS_WALKERS_OR_PLAYERS);
        } else if flags & PASSES_USE != 0 && special != 0 {
            note(Boom, "line flag", PASSES_USE);
        }
    }
    for sector in lumps.records::<SectorRecord>("SECTORS").unwrap_or_default() {
        let special = sector.special.get();
        note(level_of_sector_type(special), "sector type", special);
    }
    let things = lumps.records::<ThingRecord>("THINGS").unwrap_or_default();
    let has_clean_flags = things.iter().all(|thing| thing.flags.get() & GARBAGE_THING_FLAGS == 0);
    for thing in things {
        match thing.editor_number.get() as u16 {
            number @ (5001 | 5002) => note(Boom, "thing type", number),
            number @ 888 => note(Mbf, "thing type", number),
            _ if has_clean_flags && thing.flags.get() & FRIEND != 0 => note(Mbf, "thing flag", FRIEND),
            _ => {}
        }
    }
}

/// The lowest level at which a line of this type does something, or v1.9 if it never does.
pub fn level_of_line_type(special: u16, has_tag: bool) -> Compatibility {
    let is_manual = special & 6 == 6;
    match special {
        // Scrolling and translucent walls, exits, lights and teleports work without a tag.
        85 | 255 | 260 | 197 | 198 | 156 | 157 | 169..=174 | 192..=195 | 207..=210 => Boom,
        0x2f80..0x8000 if has_tag || is_manual => Boom,
        // MBF's two for skies are common in maps for Boom, and work there.
        78 | 142..=269 | 271 | 272 if has_tag => Boom,
        1024..=1026 if has_tag => Mbf21,
        _ => Vanilla,
    }
}

fn level_of_sector_type(special: u16) -> Compatibility {
    match special {
        0x1000..0x4000 => Mbf21,
        0x20..0x1000 => Boom,
        _ => Vanilla,
    }
}
