//! The stored forms of a [`Card`] and a [`LoadOrder`]. `docs/library.md` says where they are kept.
//!
//! postcard writes fields in order and without names, so any change to a type here needs a new version.

use doom_engine::game::LoadError;
use doom_engine::game::stored::{self, Format};
use serde::{Deserialize, Serialize};

use super::{Card, DemoCard, LoadOrder, MapCard, Thumbnail};

const CARD: Format = Format { magic: *b"LDLC", version: 1, description: "a library card" };
const LOAD_ORDER: Format = Format { magic: *b"LDLO", version: 1, description: "a load order" };

#[derive(Serialize, Deserialize)]
struct StoredCard {
    size: u64,
    has_iwad: bool,
    has_wad_or_patch: bool,
    content: String,
    title_picture: Option<Vec<u8>>,
    texts: Vec<(String, String)>,
    maps: Vec<StoredMap>,
    demos: Vec<StoredDemo>,
    notices: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct StoredMap {
    name: String,
    title: String,
    walls: String,
    steps: String,
}

#[derive(Serialize, Deserialize)]
struct StoredDemo {
    name: String,
    tics: u32,
    players: u8,
}

/// The names of the files, in order.
type StoredLoadOrder = Vec<String>;

impl Card {
    /// The card in its stored form.
    pub fn to_bytes(&self) -> Vec<u8> {
        CARD.seal(&stored::encode(&StoredCard::from(self.clone())))
    }

    /// Reads what [`Card::to_bytes`] wrote, in this release or an earlier one.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError> {
        let (card, _) = stored::decode::<StoredCard>(CARD.open(bytes)?)?;
        Ok(card.into())
    }
}

impl LoadOrder {
    /// The load order in its stored form.
    pub fn to_bytes(&self) -> Vec<u8> {
        let names: &StoredLoadOrder = &self.0;
        LOAD_ORDER.seal(&stored::encode(names))
    }

    /// Reads what [`LoadOrder::to_bytes`] wrote, in this release or an earlier one.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError> {
        let (names, _) = stored::decode::<StoredLoadOrder>(LOAD_ORDER.open(bytes)?)?;
        Ok(Self(names))
    }
}

impl From<Card> for StoredCard {
    fn from(card: Card) -> Self {
        let Card { size, has_iwad, has_wad_or_patch, content, title_picture, texts, maps, demos, notices } =
            card;
        let map = |MapCard { name, title, thumbnail: Thumbnail { walls, steps } }| StoredMap {
            name,
            title,
            walls,
            steps,
        };
        let demo = |DemoCard { name, tics, players }| StoredDemo { name, tics, players };
        let maps = maps.into_iter().map(map).collect();
        let demos = demos.into_iter().map(demo).collect();
        Self { size, has_iwad, has_wad_or_patch, content, title_picture, texts, maps, demos, notices }
    }
}

impl From<StoredCard> for Card {
    fn from(card: StoredCard) -> Self {
        let StoredCard {
            size,
            has_iwad,
            has_wad_or_patch,
            content,
            title_picture,
            texts,
            maps,
            demos,
            notices,
        } = card;
        let map = |StoredMap { name, title, walls, steps }| MapCard {
            name,
            title,
            thumbnail: Thumbnail { walls, steps },
        };
        let demo = |StoredDemo { name, tics, players }| DemoCard { name, tics, players };
        let maps = maps.into_iter().map(map).collect();
        let demos = demos.into_iter().map(demo).collect();
        Self { size, has_iwad, has_wad_or_patch, content, title_picture, texts, maps, demos, notices }
    }
}
