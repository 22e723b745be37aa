//! A level that a host gives as text, as the first map of a set of WADs.

use std::sync::Arc;

use doom_content::art::Art;
use doom_content::files::GameFiles;
use doom_content::pack::check_packed_for;
use doom_engine::game::{Assets, WadSet};
use doom_engine::map::MapName;
use doom_engine::wad::{Archive, WadFile, write_wad};

use super::LoadedWads;
use crate::platform::Platform;
use crate::{DoomError, ErrorKind};

/// What messages call the level.
const GRID_NAME: &str = "grid";

/// What the last WADs of a set were made from.
pub struct GridLevel {
    text: String,
    title: Option<String>,
    /// How many WADs the set has without them.
    files_before: usize,
}

impl LoadedWads {
    /// The same WADs with this level as their first map, in place of any other grid.
    pub fn with_grid(&self, text: &str, title: Option<&str>) -> Result<Self, DoomError> {
        if self.grid.as_ref().is_some_and(|grid| grid.text == text && grid.title.as_deref() == title) {
            return Ok(self.clone());
        }
        let map = self.assets().first_map();
        let old = &self.assets().archive;
        let files_before = self.grid.as_ref().map_or(old.files().len(), |grid| grid.files_before);
        let mut pwads = old.files()[1..files_before].to_vec();
        let wad = compile(text, map, &*self.reader.platform)?;
        pwads.push(WadFile::parse(GRID_NAME, wad).map_err(DoomError::new)?);
        let mut files = GameFiles {
            archive: Archive::new(old.iwad().clone(), pwads.clone()),
            patches: self.patches.to_vec(),
        };
        // The title is no part of this, so that saves outlast a change of it.
        let wad_set = WadSet::from(&files);

        if title.is_some() {
            pwads.push(without_title_graphic(map)?);
            files.archive = Archive::new(old.iwad().clone(), pwads);
        }
        let mut assets = Assets::new(files.archive, &files.patches).map_err(DoomError::new)?;
        if let Some(title) = title {
            assets.set_level_title(map, title);
        }
        let art = Arc::new(Art::new(Arc::new(assets)).map_err(DoomError::new)?);
        check_packed_for(map, &art).map_err(|error| DoomError::with_kind(ErrorKind::Grid, error))?;
        let grid = GridLevel { text: text.into(), title: title.map(String::from), files_before };
        Ok(Self { art, wad_set, first_added_map: Some(map), grid: Some(Arc::new(grid)), ..self.clone() })
    }
}

/// A WAD that empties the graphic of the first map's title, so that the tally writes the title as text.
fn without_title_graphic(map: MapName) -> Result<WadFile, DoomError> {
    let lump = if map.episode().is_some() { "WILV00" } else { "CWILV00" };
    WadFile::parse("grid_title", write_wad([(lump, b"")])).map_err(DoomError::new)
}

#[cfg(feature = "grid")]
fn compile(text: &str, map: MapName, platform: &dyn Platform) -> Result<Vec<u8>, DoomError> {
    let fault = |error| DoomError::with_kind(ErrorKind::Grid, error);
    let (grid, reading_notices) = doom_grid::Grid::from_text(GRID_NAME, text).map_err(fault)?;
    let compiled = grid.compile(GRID_NAME, map).map_err(fault)?;
    // They are for the level's author, and not for its players.
    for notice in reading_notices.iter().chain(&compiled.notices) {
        platform.log(notice);
    }
    Ok(compiled.wad)
}

#[cfg(not(feature = "grid"))]
fn compile(_: &str, _: MapName, _: &dyn Platform) -> Result<Vec<u8>, DoomError> {
    Err(DoomError::with_kind(
        ErrorKind::Feature,
        "The grid prop needs the Cargo feature `grid` of leptos-doom.",
    ))
}
