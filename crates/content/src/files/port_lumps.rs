//! The lumps of a WAD that only later engines read, and that would change what a player sees or hears.

use doom_engine::info::{Edition, Info};
use doom_engine::wad::{LumpName, WadFile};

const LEVELS: &str = "the names, order, skies and music of levels";

/// The lumps that many source ports read, each with what it sets.
const FOR_ANY_PORT: [(&str, &str); 5] = [
    ("UMAPINFO", LEVELS),
    ("MUSINFO", "changes of music"),
    ("SKYDEFS", "skies"),
    ("SBARDEF", "the status bar"),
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
const ANIMATED_RECORD_BYTES: usize = 23;
const SWITCHES_RECORD_BYTES: usize = 20;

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
    if wad.find("ANIMATED").is_some_and(|lump| has_new_animation(lump.data)) {
        lumps.push(("ANIMATED", "animations"));
    }
    if wad.find("SWITCHES").is_some_and(|lump| has_new_switch(lump.data)) {
        lumps.push(("SWITCHES", "switches"));
    }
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

/// Whether an `ANIMATED` lump has an animation that the original lacks. Editors write out the original's
/// animations too. A record has a kind, the last and the first name, and a speed.
fn has_new_animation(data: &[u8]) -> bool {
    let known = Info::new(Edition::Doom2).animations;
    data.chunks_exact(ANIMATED_RECORD_BYTES).take_while(|record| record[0] != 0xff).any(|record| {
        let last = LumpName::from_bytes(&record[1..]);
        let first = LumpName::from_bytes(&record[10..]);
        known.iter().all(|old| {
            (old.first, old.last) != (first, last) || record[19..] != old.tics_per_frame.to_le_bytes()
        })
    })
}

/// Whether a `SWITCHES` lump has a switch that the original lacks. A record has two names and an episode,
/// which is 0 at the end.
fn has_new_switch(data: &[u8]) -> bool {
    let known = Info::new(Edition::Doom2).switches;
    let mut records = data.chunks_exact(SWITCHES_RECORD_BYTES).take_while(|record| record[18] != 0);
    records.any(|record| !known.contains(&[LumpName::from_bytes(record), LumpName::from_bytes(&record[9..])]))
}
