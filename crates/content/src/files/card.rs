//! What the library shows of a file, and its load order. `docs/wads.md` gives both formats.

use doom_engine::game::stored::{self, Format};
use doom_engine::game::{Assets, Demo, LoadError};
use doom_engine::info::Info;
use doom_engine::wad::{Palette, Patch, WadFile};
use serde::{Deserialize, Serialize};

use super::unreadable::TITLE_DEMOS;
use super::{FileSet, Kind, MapEntry, Rivals, Thumbnail};
use crate::image::{Picture, Png};

const CARD: Format = Format { magic: *b"LDLC", version: 1, description: "a library card" };
const ORDER: Format = Format { magic: *b"LDLO", version: 1, description: "a load order" };
/// The longest real ones have about a quarter of this, and a page stalls on megabytes.
const MAX_TEXT_CHARACTERS: usize = 200_000;
const MAX_LISTED: usize = 200;

/// It is made once, when its file is added, so that the library opens without reading any WAD.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub size: u64,
    pub has_iwad: bool,
    /// Whether it has a WAD or a patch, and so a place in the load order.
    pub is_layer: bool,
    /// Such as `a PWAD`, or the names of the files in a zip.
    pub content: String,
    /// A PNG file.
    pub title_picture: Option<Vec<u8>>,
    /// Each with its name.
    pub texts: Vec<(String, String)>,
    pub maps: Vec<MapCard>,
    pub demos: Vec<DemoCard>,
    /// What is broken or unsupported.
    pub notices: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MapCard {
    pub name: String,
    /// What the file's own patch calls it, or else its name. That of a rival WAD ends with the WAD's name.
    pub title: String,
    pub thumbnail: Thumbnail,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DemoCard {
    /// A lump's name, or what follows the name of the card's file: nothing, or a path like `/run.lmp`.
    pub name: String,
    pub tics: u32,
    pub players: u8,
}

impl Card {
    /// `assets` are those of a game that has the set's files, and `palette` is its normal one.
    pub fn new(set: &FileSet, size: usize, assets: &Assets, palette: &Palette) -> Self {
        let wads: Vec<&WadFile> = set.iwads.iter().take(1).chain(&set.pwads).collect();
        let mut card = Self {
            size: size as u64,
            has_iwad: !set.iwads.is_empty(),
            is_layer: set.has_wad() || !set.patches.is_empty(),
            content: content(&set.listing),
            title_picture: wads.iter().rev().find_map(|wad| title_picture(wad, palette)),
            notices: set.notices.clone(),
            ..Self::default()
        };
        set.texts.iter().for_each(|text| card.add_text(&text.name, &text.text));

        let own_info = set.patched_info().unwrap_or_else(|_| Info::new(assets.edition));
        card.notices.extend(own_info.notices.iter().filter(|_| set.iwads.is_empty()).cloned());
        card.notices.extend(set.lump_notices(&own_info));
        let rivals = set.rivals();
        card.notices.splice(..0, rivals.iter().map(Rivals::describe));
        let is_rival = |wad: &WadFile| rivals.iter().any(|group| group.has(wad.name()));
        let mut entries = MapEntry::merged(wads.iter().copied().filter(|wad| !is_rival(wad)));
        entries.extend(set.wads().filter(|wad| is_rival(wad)).flat_map(MapEntry::all_in));
        for entry in entries {
            match entry.playable() {
                Ok(map) => {
                    card.notices.extend(map.boom_notice().filter(|_| set.iwads.is_empty()));
                    let mut title = own_info.level_title(map.name, assets.final_doom);
                    if is_rival(entry.wad) {
                        title =
                            format!("{title} ({})", entry.wad.name().rsplit('/').next().unwrap_or_default());
                    }
                    card.maps.push(MapCard {
                        name: map.name.to_string(),
                        title,
                        thumbnail: Thumbnail::of(&map),
                    });
                }
                Err(problem) => card.notices.push(problem),
            }
        }

        let lumps = TITLE_DEMOS.into_iter();
        let lumps =
            lumps.filter_map(|name| Some((name, wads.iter().rev().find_map(|wad| wad.find(name))?.data)));
        let files = set.demos.iter().map(|demo| (&*demo.name, &*demo.bytes, false));
        let own_name = set.listing.first().map_or("", |(name, _)| name);
        for (name, bytes, is_lump) in lumps.map(|(name, bytes)| (name, bytes, true)).chain(files) {
            match Demo::parse(name, bytes, assets.edition) {
                Ok(Demo { setup, tics, notices }) => {
                    card.notices.extend(notices);
                    card.demos.push(DemoCard {
                        name: name.strip_prefix(own_name).filter(|_| !is_lump).unwrap_or(name).into(),
                        tics: tics.len() as u32,
                        players: setup.players.map(u8::from).iter().sum(),
                    });
                }
                // A lump has had its notice.
                Err(_) if is_lump => {}
                Err(error) => card.notices.push(error.to_string()),
            }
        }
        card.demos.truncate(MAX_LISTED);
        card.notices.truncate(MAX_LISTED);
        card
    }

    pub fn add_text(&mut self, name: &str, text: &str) {
        if self.texts.len() < MAX_LISTED && self.texts.iter().all(|(other, _)| other != name) {
            self.texts.push((name.into(), text.chars().take(MAX_TEXT_CHARACTERS).collect()));
        }
    }

    pub fn has_map(&self, name: &str) -> bool {
        self.maps.iter().any(|map| map.name == name)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        CARD.seal(&stored::encode(self))
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError> {
        Ok(stored::decode(CARD.open(bytes)?)?.0)
    }
}

/// The names of the library's files that are played together. A later one is laid over an earlier one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LoadOrder(pub Vec<String>);

impl LoadOrder {
    pub fn to_bytes(&self) -> Vec<u8> {
        ORDER.seal(&stored::encode(&self.0))
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError> {
        Ok(Self(stored::decode(ORDER.open(bytes)?)?.0))
    }
}

fn content(listing: &[(String, Kind)]) -> String {
    let Some(((_, kind), inner)) = listing.split_first() else { return String::new() };
    let used = inner.iter().filter(|(_, kind)| matches!(kind, Kind::Iwad | Kind::Pwad | Kind::Patch));
    let names: Vec<&str> = used.filter_map(|(name, _)| name.rsplit('/').next()).collect();
    let description = kind.description();
    if names.is_empty() { description.into() } else { format!("{description} with {}", names.join(", ")) }
}

fn title_picture(wad: &WadFile, palette: &Palette) -> Option<Vec<u8>> {
    let title = wad.find("TITLEPIC").or_else(|| wad.find("DMENUPIC"))?;
    let picture = Picture::of_patch(&Patch::parse_named(title.name, title.data)?, palette);
    Some(Png::encode(&picture, palette).file(palette))
}
