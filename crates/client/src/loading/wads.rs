//! A game's files, fetched and merged.

use std::sync::Arc;

use doom_content::art::Art;
use doom_content::files::DemoFile;
use doom_content::pack::{missing_pieces_of_lump, missing_pieces_of_map};
use doom_engine::game::{Assets, Demo, Game, WadSet};
use doom_engine::info::PatchText;
use doom_engine::map::MapName;
use doom_engine::wad::LumpName;

use super::gather::Gatherer;
use super::grid::GridLevel;
use super::parsers::parsers;
use super::wad_choices::{Ask, settle_wad_choices};
use super::{Downloads, FileReader, Files, OnFileProgress};
use crate::DoomError;
use crate::saves::FileLinks;

/// A set of WADs, whose pieces may still be arriving. A clone shares them.
#[derive(Clone)]
pub struct LoadedWads {
    pub art: Arc<Art>,
    pub downloads: Downloads,
    /// What saves and scores belong to.
    pub(crate) wad_set: WadSet,
    /// Where the files came from, and which alternative WADs were chosen.
    pub(crate) links: FileLinks,
    /// The first map that the PWADs bring.
    pub(crate) first_added_map: Option<MapName>,
    /// The last demo that came without a WAD, and so was brought to be watched.
    pub(super) featured_demo: Option<String>,
    /// What is amiss in the files.
    pub(crate) notices: Vec<String>,
    /// The level that a host has given as text, whose WADs come last.
    pub(super) grid: Option<Arc<GridLevel>>,
    pub(super) patches: Arc<[PatchText]>,
    pub(super) demos: Arc<[DemoFile]>,
    pub(super) reader: FileReader,
}

impl LoadedWads {
    /// Fetches and merges files, with the first of any alternative WADs.
    pub async fn load(files: &Files, reader: &FileReader) -> Result<Self, DoomError> {
        Self::load_for_map(files, None, reader, &|_, _| {}, None).await
    }

    /// Fetches and merges files. The `map` that is to be played helps to choose a Freedoom and among alternative WADs.
    pub(super) async fn load_for_map(
        files: &Files,
        map: Option<MapName>,
        reader: &FileReader,
        on_progress: OnFileProgress<'_>,
        ask: Option<Ask<'_>>,
    ) -> Result<Self, DoomError> {
        let mut gatherer = Gatherer::new(reader, on_progress);
        gatherer.add_all(files).await?;
        let choices = settle_wad_choices(&mut gatherer.set, &files.choices, map, ask).await?;
        gatherer.add_missing_iwad(files, map).await?;

        let (game, parsers) = match gatherer.set.take_lone_pack() {
            Some(game) => (game, None),
            None => {
                let parsers = parsers().await?;
                ((parsers.take_game)(&mut gatherer.set).map_err(DoomError::new)?, Some(parsers))
            }
        };
        let mut notices = std::mem::take(&mut gatherer.set.notices);

        let pack_urls = game.archive.files().iter().map(|wad| gatherer.pack_url(wad)).collect();
        let wad_set = WadSet::from(&game);
        let first_added_map = game.first_added_map();
        let assets = Arc::new(Assets::new(game.archive, &game.patches).map_err(DoomError::new)?);
        let first_added_map = assets.first_added_episode().or(first_added_map);
        if let Some(parsers) = parsers {
            notices.extend((parsers.game_notices)(&assets));
            notices.extend_from_slice(&assets.rule_choice.notices);
        }
        Ok(Self {
            art: Arc::new(Art::new(assets.clone()).map_err(DoomError::new)?),
            downloads: Downloads::new(reader.platform.clone(), assets, pack_urls),
            wad_set,
            links: FileLinks { choices, ..files.links() },
            first_added_map,
            featured_demo: gatherer.featured_demo,
            notices,
            grid: None,
            patches: game.patches.into(),
            demos: gatherer.set.demos.into(),
            reader: reader.clone(),
        })
    }

    /// The merged lumps and the game's tables.
    pub fn assets(&self) -> &Arc<Assets> {
        &self.art.assets
    }

    pub(crate) fn has_grid(&self) -> bool {
        self.grid.is_some()
    }

    /// Whether a map's lumps are here. If not, they are fetched, and a failure stops the game.
    pub(crate) fn has_map(&self, map: MapName) -> bool {
        self.downloads.require(missing_pieces_of_map(&self.assets().archive, map))
    }

    /// Whether the lumps of a map that the game can do without are here. If not, they are fetched.
    pub(crate) fn has_optional_map(&self, map: MapName) -> bool {
        self.downloads.request(missing_pieces_of_map(&self.assets().archive, map))
    }

    /// Whether a lump that the game can do without is here. If not, it is fetched.
    pub(crate) fn has_optional_lump(&self, lump: LumpName) -> bool {
        self.downloads.request(missing_pieces_of_lump(&self.assets().archive, lump))
    }

    /// Whether a game's next tic has all that it needs.
    pub(crate) fn can_tick(&self, game: &Game) -> bool {
        self.downloads.failure().is_none() && game.pending_map().is_none_or(|map| self.has_map(map))
    }

    /// Waits for a map's lumps.
    pub(super) async fn fetch_map(&self, map: MapName) -> Result<(), DoomError> {
        self.downloads.fetch(missing_pieces_of_map(&self.assets().archive, map)).await
    }

    /// A demo by its name, which is that of a demo among the files, or of a lump, or a URL.
    pub(super) async fn demo(&self, name: &str, on_progress: OnFileProgress<'_>) -> Result<Demo, DoomError> {
        let bytes = self.demo_bytes(name, on_progress).await?;
        let demo = Demo::parse(name, &bytes, self.assets().edition).map_err(DoomError::new)?;
        if demo.tics.is_empty() {
            return Err(DoomError::new(format!("{name}: the demo is empty")));
        }
        Ok(demo)
    }

    async fn demo_bytes(&self, name: &str, on_progress: OnFileProgress<'_>) -> Result<Vec<u8>, DoomError> {
        if let Some(added) = self.demos.iter().rfind(|demo| demo.name == name) {
            return Ok(added.bytes.clone());
        }
        if let Some(lump) = demo_lump(name) {
            let archive = &self.assets().archive;
            self.downloads.fetch(missing_pieces_of_lump(archive, lump)).await?;
            let missing =
                || DoomError::of_prop(format!("{}: there is no demo {name}", archive.iwad().name()));
            return Ok(archive.lump(lump).ok_or_else(missing)?.data.to_vec());
        }
        if !self.reader.platform.is_on_this_site(name) {
            return Err(DoomError::of_prop(format!(
                "{name}: a demo must be a lump's name, or a file on this site"
            )));
        }
        let bytes = self.reader.read(name, on_progress).await?;
        Ok((parsers().await?.unpack_demo)(name, bytes).map_err(DoomError::new)?.bytes)
    }
}

/// The lump that a demo's name stands for, unless it is a file's name or an address.
pub fn demo_lump(name: &str) -> Option<LumpName> {
    LumpName::parse(name).filter(|_| !name.contains(['.', '/']))
}
