//! The lumps of a WAD that only later engines read, and that would change what a player sees or hears.

use doom_engine::wad::{LumpName, WadFile};

const LEVELS: &str = "the names, order, skies and music of levels";

/// The lumps that many source ports read, each with what it sets.
const FOR_ANY_PORT: [(&str, &str); 5] = [
    ("SKYDEFS", "ID24's skies"),
    ("SBARDEF", "ID24's status bar"),
    ("GAMECONF", "ID24's settings of the game"),
    ("DEMOLOOP", "ID24's title sequence"),
    ("HI_START", "finer pictures"),
];
/// The lumps of one family of ports, each with what it sets. A WAD with a DEHACKED lump is made for the
/// original too, and these only repeat it.
const FOR_ONE_PORT: [(&str, &str); 9] = [
    ("MAPINFO", LEVELS),
    ("ZMAPINFO", LEVELS),
    ("EMAPINFO", LEVELS),
    ("DMAPINFO", LEVELS),
    ("ANIMDEFS", "animations"),
    ("TEXTURES", "textures"),
    ("SNDINFO", "sounds"),
    ("LANGUAGE", "texts"),
    ("SBARINFO", "the status bar"),
];

/// One notice that names all such lumps of a WAD, if it has any.
pub fn notice(wad: &WadFile) -> Option<String> {
    let has = |name: &str| wad.names().any(|other| other == LumpName::new(name));
    // Freedoom plays alike in every engine.
    if has("FREEDOOM") {
        return None;
    }
    let for_one_port = if has("DEHACKED") { &[][..] } else { &FOR_ONE_PORT };
    let mut lumps: Vec<(&str, &str)> =
        FOR_ANY_PORT.iter().chain(for_one_port).copied().filter(|(name, _)| has(name)).collect();
    // A WAD for several ports says the same in `UMAPINFO` and `ANIMATED`, which are read.
    lumps.retain(|&(name, purpose)| {
        !(purpose == LEVELS && has("UMAPINFO") || name == "ANIMDEFS" && has("ANIMATED"))
    });
    lumps.dedup_by_key(|(_, purpose)| *purpose);
    let described: Vec<String> = lumps.iter().map(|(name, purpose)| format!("{name} ({purpose})")).collect();
    match &described[..] {
        [] => None,
        [one] => Some(format!("{}: lump {one} is for later engines, and is ignored", wad.name())),
        _ => Some(format!(
            "{}: lumps {} are for later engines, and are ignored",
            wad.name(),
            described.join(", ")
        )),
    }
}
