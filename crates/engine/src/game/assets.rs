//! The WADs and patches of a game, read and ready to play.

use doom_lazy::lazy;

use super::port_lumps::{self, PORT_LUMP_READER};
use super::{MapInfo, RuleChoice};
use crate::info::{Edition, FinalDoom, Info, PatchError, PatchText, include_patcher};
use crate::map::{Map, MapName};
use crate::sim::{BossAction, Compatibility, Options};
use crate::wad::{Archive, LumpName, Textures, WadError, WadFile};

lazy! {
    #[module = files]
    static CHOOSE_RULES: fn(&[WadFile], &Info) -> RuleChoice = RuleChoice::of;
}

/// Has all that [`Assets::new`] needs for any files but Freedoom come with the caller's own code.
pub fn include_later_formats() {
    include_patcher();
    CHOOSE_RULES.provide(RuleChoice::of);
    PORT_LUMP_READER.provide(port_lumps::read);
}

/// A set of files that is ready to play. Games share it, and never change it.
pub struct Assets {
    pub archive: Archive,
    pub textures: Textures,
    pub info: Info,
    pub map_info: MapInfo,
    pub edition: Edition,
    pub final_doom: Option<FinalDoom>,
    pub rule_choice: RuleChoice,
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
        let rule_choice = CHOOSE_RULES.get().map(|choose| choose(archive.files(), &info)).unwrap_or_default();
        let textures = Textures::read(&archive)?;
        let mut assets =
            Self { textures, info, map_info: MapInfo::default(), final_doom, edition, archive, rule_choice };
        if let Some(read) = PORT_LUMP_READER.get() {
            read(&mut assets);
        }
        Ok(assets)
    }

    /// The options of a new game at a compatibility level, or else at the files' own.
    pub fn options(&self, level: Option<Compatibility>) -> Options {
        Options { rules: self.rule_choice.rules(level), ..Options::default() }
    }

    pub fn first_map(&self) -> MapName {
        if self.edition == Edition::Doom2 { MapName::Numbered(1) } else { MapName::default() }
    }

    /// Where a new game starts that would start on `first`: there, or on the next map that a pack has not left out.
    pub fn start_from(&self, first: MapName) -> Option<MapName> {
        let mut maps = (first.number()..=u8::MAX).map(|number| first.with_number(number));
        let map = maps.find(|&map| !Map::is_left_out(&self.archive, map))?;
        self.archive.locate(map.into()).map(|_| map)
    }

    /// What `UMAPINFO` has the deaths of monsters do on a map, in place of what they usually do.
    pub fn boss_actions(&self, map: MapName) -> Option<&[BossAction]> {
        self.map_info.level(map)?.boss_actions.as_deref()
    }

    /// The texture of a map's sky.
    pub fn sky(&self, map: MapName) -> LumpName {
        let own = self.map_info.level(map).and_then(|level| level.sky);
        let number = match map {
            MapName::Episode { episode, .. } => episode.clamp(1, 4),
            MapName::Numbered(..12) => 1,
            MapName::Numbered(12..21) => 2,
            MapName::Numbered(21..) => 3,
        };
        own.filter(|&name| self.textures.get(name).is_some()).unwrap_or_else(|| format!("SKY{number}").into())
    }
}
