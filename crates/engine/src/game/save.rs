//! Saved games.

use std::sync::Arc;

use super::stored::{self, Format, Layout, LoadError, Reader, SAVE_VERSION, StoredHeader, UNREADABLE};
use super::{Assets, Fingerprint, Game, Phase};
use crate::map::{Map, MapName};
use crate::sim::{Compatibility, Event, Skill};

const FORMAT: Format = Format { magic: *b"LDSV", version: SAVE_VERSION, description: "a saved game" };

/// The files that a game is played with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WadSet {
    /// The files' names, which are only for messages: the fingerprint decides.
    pub names: Vec<String>,
    pub fingerprint: Fingerprint,
}

/// What a list of saves shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveHeader {
    pub name: String,
    pub map: MapName,
    pub skill: Skill,
    /// Milliseconds since 1970.
    pub date: u64,
    pub wads: WadSet,
}

impl SaveHeader {
    /// Whether a file starts as a save does, even if it is damaged.
    pub fn has_magic(file: &[u8]) -> bool {
        file.starts_with(&FORMAT.magic)
    }

    /// Reads the header of a save. It verifies the checksum, but unpacks nothing.
    pub fn read(save: &[u8]) -> Result<Self, LoadError> {
        Ok(Self::decode(FORMAT.open(save)?)?.0)
    }

    /// The header's bytes, without an envelope.
    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        StoredHeader::write(self, &mut bytes);
        bytes
    }

    /// Reads what [`Self::encode`] wrote, and returns it with the bytes after it.
    pub fn decode(bytes: &[u8]) -> Result<(Self, &[u8]), LoadError> {
        let mut reader = Reader { rest: bytes, version: SAVE_VERSION };
        let header = StoredHeader::read(&mut reader).ok_or(UNREADABLE)?;
        Ok((header, reader.rest))
    }
}

impl Game {
    /// Saves the game. That works at any tic, between levels too.
    pub fn save(&self, name: &str, date: u64, wads: &WadSet) -> Vec<u8> {
        let map = self.map.name;
        let skill = self.world().game.options.skill;
        let header = SaveHeader { name: name.into(), map, skill, date, wads: wads.clone() };
        FORMAT.seal(&[header.encode(), stored::pack(self)].concat())
    }

    /// Loads a save. `wads` are the files that `assets` were made of.
    pub fn load(save: &[u8], assets: Arc<Assets>, wads: &WadSet) -> Result<Self, LoadError> {
        let Reader { rest, version } = FORMAT.reader(save)?;
        let (header, packed) = SaveHeader::decode(rest)?;
        if header.wads.fingerprint != wads.fingerprint {
            return Err(LoadError::OtherWads(header.wads.names));
        }
        let (shared, local) = stored::unpack(packed, version)?;
        let map = Map::load_for(&assets.archive, header.map, &shared.world.game.options.rules)?;
        let mut game = Self::resume(assets, Arc::new(map), shared, local);
        if !game.is_valid() {
            return Err(LoadError::Damaged("it does not fit its map"));
        }
        if version == 1 {
            for (id, sector) in game.map.sectors.entries() {
                game.shared.world[id].ceiling_flat = sector.ceiling_flat;
            }
        }
        if game.world().game.tic == 0 {
            game.shared.world.events.push(Event::LevelStart);
        }
        Ok(game)
    }

    /// The level that a save is played at, unless it is damaged. Only its start is unpacked.
    pub fn level_of_save(save: &[u8]) -> Option<Compatibility> {
        let Reader { rest, version } = FORMAT.reader(save).ok()?;
        Some(stored::unpack_options(SaveHeader::decode(rest).ok()?.1, version)?.rules.level)
    }

    /// Whether all that the game's state refers to exists in its map and its tables.
    fn is_valid(&self) -> bool {
        let info = &self.assets.info;
        let cast = if let Phase::Finale(finale) = self.phase() { finale.cast } else { None };
        self.world().is_valid_for(&self.map, info)
            && self.player().is_present
            && self.seen_lines().len() == self.map.lines.len()
            && cast.is_none_or(|cast| usize::from(cast.state.0) < info.states.len())
    }
}
