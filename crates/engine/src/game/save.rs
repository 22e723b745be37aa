//! Saved games. The layout of [`Progress`] and of all that it holds is part of the format.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::stored::{self, Format, LoadError};
use super::{Assets, Fingerprint, Game, Phase, Progress};
use crate::map::{Map, MapName};
use crate::sim::{Event, Skill};

const FORMAT: Format = Format { magic: *b"LDSV", version: 1, description: "a saved game" };

/// The files that a game is played with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WadSet {
    /// Only to tell the player: the fingerprint decides.
    pub names: Vec<String>,
    pub fingerprint: Fingerprint,
}

/// What a list of saves shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SaveHeader {
    pub name: String,
    pub map: MapName,
    pub skill: Skill,
    /// Milliseconds since 1970.
    pub date: u64,
    pub wads: WadSet,
}

impl SaveHeader {
    /// Whether a file that starts so is meant to be a save, sound or not.
    pub fn begins(file: &[u8]) -> bool {
        file.starts_with(&FORMAT.magic)
    }

    /// Verifies the checksum, but unpacks nothing.
    pub fn read(save: &[u8]) -> Result<Self, LoadError> {
        Ok(stored::decode(FORMAT.open(save)?)?.0)
    }
}

impl Game {
    /// At any tic, between levels too.
    pub fn save(&self, name: &str, date: u64, wads: &WadSet) -> Vec<u8> {
        let (map, skill) = (self.map.name, self.world().game.options.skill);
        let header = SaveHeader { name: name.into(), map, skill, date, wads: wads.clone() };
        FORMAT.seal(&[stored::encode(&header), stored::pack(&self.progress)].concat())
    }

    /// `wads` are those that `assets` were made of.
    pub fn load(save: &[u8], assets: Arc<Assets>, wads: &WadSet) -> Result<Self, LoadError> {
        let (header, packed): (SaveHeader, _) = stored::decode(FORMAT.open(save)?)?;
        if header.wads.fingerprint != wads.fingerprint {
            return Err(LoadError::OtherWads(header.wads.names));
        }
        let mut progress: Progress = stored::unpack(packed)?;
        let map = Map::load(&assets.archive, header.map)?;
        if !progress.fits(&map, &assets) {
            return Err(LoadError::Damaged("it does not fit its map"));
        }
        if progress.world.game.tic == 0 {
            progress.world.events.push(Event::LevelStart);
        }
        Ok(Self::resume(assets, Arc::new(map), progress))
    }
}

impl Progress {
    fn fits(&self, map: &Map, assets: &Assets) -> bool {
        let cast = if let Phase::Finale(finale) = &self.phase { finale.cast } else { None };
        self.world.fits(map, &assets.info)
            && self.world[self.viewer].is_present
            && self.seen_lines.len() == map.lines.len()
            && cast.is_none_or(|cast| usize::from(cast.state.0) < assets.info.states.len())
    }
}
