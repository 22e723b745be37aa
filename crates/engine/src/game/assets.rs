//! The WADs and patches of a game, read and ready to play.

use crate::info::{Edition, FinalDoom, Info, PatchError, PatchText};
use crate::map::{Map, MapName};
use crate::wad::{Archive, Textures, WadError};

/// A set of files that is ready to play. Games share it, and never change it.
pub struct Assets {
    pub archive: Archive,
    pub textures: Textures,
    pub info: Info,
    pub edition: Edition,
    pub final_doom: Option<FinalDoom>,
}

/// Why a set of files cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AssetsError {
    #[error(transparent)]
    Wad(#[from] WadError),
    #[error(transparent)]
    Patch(#[from] PatchError),
    #[error("{0}: has neither E1M1 nor MAP01, so it is not a complete game (an IWAD)")]
    NoFirstMap(String),
}

impl Assets {
    /// Reads the textures and the tables. `patches` are applied after those inside the WADs.
    pub fn new(mut archive: Archive, patches: &[PatchText]) -> Result<Self, AssetsError> {
        let iwad = archive.iwad();
        let edition = Edition::of(iwad).ok_or_else(|| AssetsError::NoFirstMap(iwad.name().into()))?;
        let final_doom = FinalDoom::of(iwad);
        let info = Info::patched(edition, &archive, patches)?;
        archive.rename_sprites(&info.renamed_sprites);
        Ok(Self { textures: Textures::read(&archive)?, info, final_doom, edition, archive })
    }

    pub fn first_map(&self) -> MapName {
        if self.edition == Edition::Doom2 { MapName::Numbered(1) } else { MapName::default() }
    }

    /// Where a new game starts that would start on `first`: there, or on the next map that a pack has not left out.
    pub fn start_from(&self, first: MapName) -> Option<MapName> {
        let mut maps = (first.number()..=99).map(|number| first.with_number(number));
        let map = maps.find(|&map| !Map::is_left_out(&self.archive, map))?;
        self.archive.locate(map.into()).map(|_| map)
    }

    /// The par time of a map.
    ///
    /// The fourth episode has none. It shows none either, but its tally counts up to the time of DOOM II's next map,
    /// which the original finds past the end of its table.
    pub(super) fn par_seconds(&self, map: MapName, is_demo: bool) -> i32 {
        let patched = if is_demo { None } else { self.info.patched_par_seconds(map) };
        let beyond = MapName::Numbered(map.number() + 1);
        patched.or(self.info.par_seconds(map)).or(self.info.par_seconds(beyond)).unwrap_or(0)
    }
}
