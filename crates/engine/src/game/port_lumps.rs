//! The lumps that the original does not read, and that count at every compatibility level.

use doom_lazy::lazy;

use super::{Assets, MapInfo, surface_lumps};
use crate::wad::Archive;

/// Their names.
pub const PORT_LUMPS: [&str; 4] = ["UMAPINFO", "MUSINFO", "ANIMATED", "SWITCHES"];

lazy! {
    /// Their reader, which must be loaded before [`Assets::new`] if [`has_port_lumps`]. Freedoom has none.
    #[module = files]
    pub static PORT_LUMP_READER: fn(&mut Assets) = read;
}

/// Whether any file has one of them.
pub fn has_port_lumps(archive: &Archive) -> bool {
    PORT_LUMPS.iter().any(|&name| archive.locate(name.into()).is_some())
}

fn read(Assets { archive, textures, info, edition, map_info, .. }: &mut Assets) {
    *map_info = MapInfo::read(archive.files(), info);
    let data = |name| archive.lump(name).map(|lump| lump.data).filter(|data| !data.is_empty());
    if let Some(lump) = data("ANIMATED") {
        info.animations = surface_lumps::animations(lump);
    }
    if let Some(lump) = data("SWITCHES") {
        info.switches = surface_lumps::switches(lump, *edition, textures);
    }
}
