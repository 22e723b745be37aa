//! The lumps that the original does not read, and that count at every compatibility level.

use doom_lazy::lazy;

use super::{Assets, MapInfo, surface_lumps};

/// Their names.
pub const PORT_LUMPS: [&str; 4] = ["UMAPINFO", "MUSINFO", "ANIMATED", "SWITCHES"];

lazy! {
    #[module = files]
    pub(super) static PORT_LUMP_READER: fn(&mut Assets) = read;
}

pub(super) fn read(Assets { archive, textures, info, edition, map_info, .. }: &mut Assets) {
    *map_info = MapInfo::read(archive.files(), info);
    let data = |name| archive.lump(name).map(|lump| lump.data).filter(|data| !data.is_empty());
    if let Some(lump) = data("ANIMATED") {
        info.animations = surface_lumps::animations(lump);
    }
    if let Some(lump) = data("SWITCHES") {
        info.switches = surface_lumps::switches(lump, *edition, textures);
    }
}
