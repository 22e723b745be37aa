//! A level that a host gives as text.

use std::sync::Arc;

use doom_client::saves::Origin;
use doom_content::art::Art;
use doom_content::files::GameFiles;
use doom_engine::game::{Assets, WadSet};
use doom_engine::wad::{Archive, WadFile};
use doom_grid::{Compiled, Grid};

use super::session::Session;
use super::{Order, Runtime, Stock};
use crate::api::DoomError;

/// Stands for a file's name in messages.
const NAME: &str = "grid";

impl Stock {
    /// With this level as its first map, in place of any other grid.
    pub fn with_grid(&self, text: &str) -> Result<Self, DoomError> {
        if self.grid.as_deref() == Some(text) {
            return Ok(self.clone());
        }
        let (grid, notices) = Grid::from_text(NAME, text).map_err(DoomError::new)?;
        let (old, map) = (&self.art.assets.archive, self.art.assets.first_map());
        let Compiled { wad, notices: more } = grid.compile(NAME, map).map_err(DoomError::new)?;
        // They are for the level's author, and not for its players.
        notices.iter().chain(&more).for_each(|notice| leptos::logging::log!("{notice}"));

        let kept = old.files()[1..old.files().len() - usize::from(self.grid.is_some())].iter().cloned();
        let added = WadFile::parse(NAME, wad).map_err(DoomError::new)?;
        let archive = Archive::new(old.iwad().clone(), kept.chain([added]));
        let files = GameFiles { archive, patches: self.patches.to_vec() };
        let wad_set = WadSet::from(&files);
        let assets = Assets::new(files.archive, &files.patches).map_err(DoomError::new)?;
        let art = Arc::new(Art::new(Arc::new(assets)).map_err(DoomError::new)?);
        Ok(Self { art, wad_set, first_added_map: Some(map), grid: Some(text.into()), ..self.clone() })
    }
}

impl Runtime {
    /// Goes from one grid to the next within a frame, and keeps the images, so that an editor's picture never
    /// blinks. Returns `false` for an order that has to be loaded, or whose fault has to be reported.
    pub(super) fn redraw_grid(&mut self, order: &Order) -> bool {
        let is_alike =
            self.order.as_ref().is_some_and(|old| old.files == order.files && old.start.grid.is_some());
        let next = || {
            let (start, stock) = (&order.start, &self.running.as_ref()?.painter.stock);
            let is_on_grid = start.map.as_ref().is_none_or(|map| map.parse().ok() == stock.first_added_map);
            (is_alike && is_on_grid && start.demo.is_none() && !start.resume).then_some(())?;
            let stock = stock.with_grid(start.grid.as_ref()?).ok()?;
            Some((Session::new(stock.art.assets.clone(), start).ok()?, stock))
        };
        let Some(((session, stock), mut running)) = next().zip(self.running.take()) else { return false };
        self.front.clear(self.signals);
        self.set_campaign(&stock);
        running.painter.restock(stock, session.game());
        self.go_on_with(running.painter, session);
        self.start_autosaves(Origin::New);
        true
    }
}
