//! Which game an IWAD is.

use strum::EnumString;

use crate::wad::WadFile;

/// Which game's rules apply, in order of release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Edition {
    Shareware,
    Registered,
    Ultimate,
    Doom2,
}

/// The two campaigns that play as [`Edition::Doom2`], but came with a slightly different program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FinalDoom {
    Tnt,
    Plutonia,
}

impl Edition {
    pub fn title(self) -> &'static str {
        match self {
            Self::Shareware => "shareware DOOM",
            Self::Registered => "DOOM",
            Self::Ultimate => "The Ultimate DOOM",
            Self::Doom2 => "DOOM II",
        }
    }

    /// The edition of an IWAD, or `None` when the file has no first map.
    pub fn of(iwad: &WadFile) -> Option<Self> {
        [
            ("MAP01", Self::Doom2),
            ("E4M1", Self::Ultimate),
            ("E3M1", Self::Registered),
            ("E1M1", Self::Shareware),
        ]
        .into_iter()
        .find_map(|(map, edition)| has(iwad, map).then_some(edition))
    }
}

impl FinalDoom {
    /// The campaign of an IWAD, which is known by a patch of its own.
    ///
    /// Freedoom has both patches, so that levels made for either will run.
    pub fn of(iwad: &WadFile) -> Option<Self> {
        match (has(iwad, "REDTNT2"), has(iwad, "CAMO1")) {
            _ if has(iwad, "FREEDOOM") || !has(iwad, "MAP01") => None,
            (true, false) => Some(Self::Tnt),
            (false, true) => Some(Self::Plutonia),
            _ => None,
        }
    }
}

fn has(file: &WadFile, name: &str) -> bool {
    file.find(name).is_some()
}
