//! Finds the maps, skies, pictures and songs that `UMAPINFO` or `MUSINFO` names, and that no file has.

use std::collections::BTreeSet;

use doom_engine::game::MapInfo;
use doom_engine::info::Info;
use doom_engine::wad::{Archive, LumpName, Textures, WadFile};

/// How many names a notice lists.
const MAX_LISTED: usize = 6;

/// At most one notice for each file. A pack of some levels lacks the others' lumps on purpose, and gets none.
pub fn notices(archive: &Archive, textures: &Textures, info: &Info) -> Vec<String> {
    let notice = |wad: &WadFile| {
        let missing = missing(&MapInfo::read(std::slice::from_ref(wad), info), archive, textures);
        let names: Vec<String> = missing.iter().take(MAX_LISTED).map(LumpName::to_string).collect();
        let more = if missing.len() > MAX_LISTED {
            format!(" and {} more", missing.len() - MAX_LISTED)
        } else {
            String::new()
        };
        let lumps = ["UMAPINFO", "MUSINFO"].into_iter().filter(|&name| wad.find(name).is_some());
        let lumps = lumps.collect::<Vec<_>>().join(" or ");
        (!names.is_empty()).then(|| {
            format!("{}: lump {lumps} names what no file has: {}{more}", wad.name(), names.join(", "))
        })
    };
    archive.files().iter().filter(|wad| !wad.is_packed()).filter_map(notice).collect()
}

fn missing(map_info: &MapInfo, archive: &Archive, textures: &Textures) -> BTreeSet<LumpName> {
    let mut lumps: BTreeSet<LumpName> = map_info.songs().collect();
    let mut skies = Vec::new();
    for (_, level) in map_info.levels().filter(|&(map, _)| archive.locate(map.into()).is_some()) {
        lumps.extend(level.pictures().filter(|&name| archive.locate_flat(name).is_none()));
        lumps.extend(level.next.into_iter().chain(level.next_secret).map(LumpName::from));
        skies.extend(level.sky.filter(|&name| textures.get(name).is_none()));
    }
    lumps.retain(|&name| archive.locate(name).is_none());
    lumps.extend(skies);
    lumps
}
