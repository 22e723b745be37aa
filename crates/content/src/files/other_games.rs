//! Recognises WADs and zips that were made for other games and engines.

use doom_engine::wad::{LumpName, WadFile};

use super::MapEntry;

/// Lumps that only one other game has.
const SIGNATURE_LUMPS: [(&str, &str); 5] = [
    ("WINNOWR", "Hexen"),
    ("MUS_E1M1", "Heretic"),
    ("ENDSTRF", "Strife"),
    ("LEAFS", "Doom 64"),
    ("T_START", "Doom 64"),
];
const ZDOOM_SCRIPTS: [&str; 3] = ["DECORATE", "ZSCRIPT", "LOADACS"];

/// Why nothing in a WAD can be played, worded to follow its name.
pub fn refusal(wad: &WadFile) -> Option<String> {
    let maps = MapEntry::all_in(wad);
    if let Some(game) = other_game(wad, &maps) {
        return Some(format!("is made for {game}, not DOOM"));
    }
    if maps.is_empty() && wad.find("DEHACKED").is_none() {
        return zdoom_script(wad).map(|lump| format!("is a ZDoom mod ({lump}), which is not supported"));
    }
    // One map in DOOM's format is enough to load it.
    let formats: Vec<_> = maps.iter().map(|map| map.lumps().foreign_format()).collect::<Option<_>>()?;
    Some(format!("{} is in {} format, which is not supported", maps.first()?.marker, formats[0]))
}

/// The name of the game that a WAD is for, unless that is DOOM.
fn other_game(wad: &WadFile, maps: &[MapEntry]) -> Option<&'static str> {
    if let Some(&(_, game)) = SIGNATURE_LUMPS.iter().find(|(lump, _)| wad.find(*lump).is_some()) {
        Some(game)
    } else if wad.find("MAP01").is_some_and(|lump| lump.data.get(1..4) == Some(b"WAD")) {
        // Its maps are WADs inside the WAD.
        Some("Doom 64")
    } else if has_heretic_floors(wad, maps) {
        Some("Heretic")
    } else {
        None
    }
}

/// The name of a lump of the WAD that holds code for ZDoom.
pub fn zdoom_script(wad: &WadFile) -> Option<&'static str> {
    ZDOOM_SCRIPTS.into_iter().find(|&lump| wad.find(lump).is_some())
}

/// Whether most floors of the first `ExMy` map are Heretic's. Heretic's maps have DOOM's format, but its
/// flats are called FLOOR07, FLAT502 or FLTWAWA1.
fn has_heretic_floors(wad: &WadFile, maps: &[MapEntry]) -> bool {
    let is_heretic_flat = |flat: &LumpName| match flat.as_bytes() {
        [b'F', b'L', b'O', b'O', b'R', b'0'..=b'3', b'0'..=b'9'] | [b'F', b'L', b'T', _, _, _, _, _] => true,
        name => matches!(name, [b'F', b'L', b'A', b'T', b'5', b'0'..=b'2', b'0'..=b'9']),
    };
    let Some(map) = maps.iter().find(|map| map.name().is_some_and(|name| name.episode().is_some())) else {
        return false;
    };
    let (heretic_flats, others): (Vec<_>, Vec<_>) = map.lumps().floors().partition(is_heretic_flat);
    heretic_flats.len() > others.len() && wad.find(heretic_flats[0]).is_none()
}

/// Whether a zip with these paths is a PK3. A PK3 is a zip that is itself the mod: lumps lie loose in it, and
/// only its maps are WADs.
#[cfg(feature = "zip")]
pub fn is_pk3<'a>(paths: impl Iterator<Item = &'a str>) -> bool {
    const TOP_LEVEL: &str = "zscript decorate mapinfo zmapinfo gameinfo gldefs sndinfo keyconf loadacs acs \
                             actors sprites textures flats patches hires";
    let mut has_lumps = false;
    for path in paths.map(str::to_ascii_lowercase) {
        let top = path.split(['/', '.']).next().unwrap_or_default();
        if path.ends_with(".wad") && !path.starts_with("maps/") {
            return false;
        }
        has_lumps |= TOP_LEVEL.split(' ').any(|name| name == top);
    }
    has_lumps
}
