//! Which song goes with which level or screen.

use super::{Assets, FinaleStage, Game, Phase};
use crate::info::Edition;
use crate::map::MapName;
use crate::wad::LumpName;

/// A song to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Music {
    pub lump: LumpName,
    pub loops: bool,
}

impl Music {
    pub fn of_title(assets: &Assets) -> Option<Self> {
        Self::of_screen("title", assets).map(Self::once)
    }

    pub(super) fn of(place: &str, assets: &Assets) -> Option<Self> {
        assets.info.music(place).map(|lump| Self { lump, loops: true })
    }

    fn of_screen(screen: &str, assets: &Assets) -> Option<Self> {
        let game = if assets.edition == Edition::Doom2 { "doom2" } else { "doom1" };
        Self::of(&format!("{game}-{screen}"), assets)
    }

    /// The song of a map. A map that the original does not know, such as E5M1, may bring a song named after it.
    fn of_map(map: MapName, assets: &Assets) -> Option<Self> {
        let named = assets.map_info.level(map).and_then(|level| Self::of_lump(level.music?, assets));
        let own = || Self::of_lump(format!("D_{map}").into(), assets);
        let first = || Self::of(&assets.first_map().to_string(), assets);
        named.or_else(|| Self::of(&map.to_string(), assets)).or_else(own).or_else(first)
    }

    /// The song in a lump, if the WADs have it.
    fn of_lump(lump: LumpName, assets: &Assets) -> Option<Self> {
        assets.archive.locate(lump).map(|_| Self { lump, loops: true })
    }

    fn once(self) -> Self {
        Self { loops: false, ..self }
    }
}

impl Game {
    /// The song that should be playing now.
    pub fn music(&self) -> Option<Music> {
        let of_screen = |screen| Music::of_screen(screen, &self.assets);
        match self.phase() {
            Phase::Level => self.changed_song().or_else(|| Music::of_map(self.map.name, &self.assets)),
            Phase::Intermission(_) => of_screen("intermission"),
            Phase::Finale(finale) if finale.stage == FinaleStage::Cast => of_screen("cast"),
            Phase::Finale(finale) if finale.is_panning(&self.assets) => {
                of_screen("e3-ending").map(Music::once)
            }
            Phase::Finale(finale) => {
                let own = self.assets.map_info.level(finale.map).and_then(|level| level.text_music);
                own.and_then(|lump| Music::of_lump(lump, &self.assets)).or_else(|| of_screen("text"))
            }
        }
    }

    /// The song that a music changer has put in place of the level's own.
    fn changed_song(&self) -> Option<Music> {
        let songs = self.assets.map_info.changer_songs(self.map.name);
        let &(_, lump) = songs.iter().find(|&&(changer, _)| changer == self.local.song.playing)?;
        Music::of_lump(lump, &self.assets)
    }
}
