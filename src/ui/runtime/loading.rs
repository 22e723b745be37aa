//! From a host's props to a game that is ready for its first tic.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::*;

use super::session::Session;
use crate::browser::{Downloads, Task, fetch, fetch_piece, is_on_this_site};
use crate::game::{Assets, Demo};
use crate::map::MapName;
use crate::pack::{Pack, PieceId, awaited_by_lump, awaited_by_map, is_pack};
use crate::scene::Art;
use crate::ui::api::{DoomError, Start};
use crate::ui::rows::SetIfChanged;
use crate::ui::screens::Screen;
use crate::wad::{Archive, LumpName, WadFile};

/// A game to start.
#[derive(Clone)]
pub struct Order {
    /// The URLs of an IWAD and any PWADs.
    pub wads: Vec<String>,
    pub start: Start,
}

impl Order {
    pub fn iwad(&self) -> Option<&str> {
        self.wads.first().map(String::as_str)
    }
}

type Outcome = Result<(Stock, Session), DoomError>;

/// A set of WADs, which may still be arriving.
#[derive(Clone)]
pub struct Stock {
    pub art: Arc<Art>,
    pub downloads: Downloads,
    urls: Vec<String>,
}

/// As context, pairs of a WAD's URL and its pack's. The site's links name the one and get the other.
#[derive(Clone, Copy, Default)]
pub struct Packs(pub &'static [(&'static str, &'static str)]);

pub struct Loader {
    task: Option<Task>,
    shared: Rc<Shared>,
}

impl Default for Loader {
    fn default() -> Self {
        Self {
            task: None,
            shared: Rc::new(Shared { packs: use_context().unwrap_or_default(), ..Shared::default() }),
        }
    }
}

#[derive(Default)]
struct Shared {
    packs: Packs,
    /// The WADs of the last game, which the next most likely uses too.
    cached: RefCell<Option<Stock>>,
    outcome: RefCell<Option<Outcome>>,
}

impl Loader {
    /// Gives up whatever it was loading.
    pub fn start(&mut self, order: Order, screen: RwSignal<Screen>) {
        screen.set(Screen::default());
        self.shared.outcome.take();
        let shared = self.shared.clone();
        let load = async move { _ = shared.outcome.replace(Some(shared.load(order, screen).await)) };
        self.task = Some(Task::spawn(load));
    }

    pub fn take_result(&mut self) -> Option<Outcome> {
        self.shared.outcome.take()
    }
}

impl Shared {
    async fn load(&self, Order { wads, start }: Order, screen: RwSignal<Screen>) -> Outcome {
        let pack_of = |url: &str| self.packs.0.iter().find(|pair| pair.0 == url).map(|pair| pair.1.into());
        let wads: Vec<String> = wads.into_iter().map(|url| pack_of(&url).unwrap_or(url)).collect();
        let stock = match self.cached.take().filter(|stock| stock.urls == wads) {
            Some(stock) => stock,
            None => Stock::load(wads, screen).await?,
        };
        stock.downloads.forget_failure();
        self.cached.replace(Some(stock.clone()));
        let assets = stock.art.assets.clone();
        let session = match &start.demo {
            Some(name) => {
                let demo = stock.demo(name, screen).await?;
                stock.fetch_map(demo.setup.map).await?;
                Session::of_demo(assets, demo)?
            }
            None => {
                stock
                    .fetch_map(
                        start.map.as_ref().and_then(|map| map.parse().ok()).unwrap_or(assets.first_map()),
                    )
                    .await?;
                Session::new(assets, &start)?
            }
        };
        Ok((stock, session))
    }
}

impl Stock {
    async fn load(urls: Vec<String>, screen: RwSignal<Screen>) -> Result<Self, DoomError> {
        let mut files = Vec::new();
        for url in &urls {
            let bytes = download(url, screen).await?;
            let file = if is_pack(&bytes) { Pack::open(url, &bytes) } else { WadFile::parse(url, bytes) };
            let file = file.map_err(DoomError::new)?;
            fetch_piece(url, &file.pieces()[0]).await.map_err(DoomError::new)?;
            files.push(file);
        }
        let assets =
            Arc::new(Assets::new(Archive::new(files.remove(0), files), &[]).map_err(DoomError::new)?);
        let art = Arc::new(Art::new(assets.clone()).map_err(DoomError::new)?);
        Ok(Self { art, downloads: Downloads::new(assets, urls.clone()), urls })
    }

    /// Asks for the map's lumps if they are not here yet.
    pub fn has_map(&self, map: MapName) -> bool {
        self.downloads.demand(awaited_by_map(&self.art.assets.archive, map))
    }

    async fn fetch_map(&self, map: MapName) -> Result<(), DoomError> {
        self.fetch(awaited_by_map(&self.art.assets.archive, map)).await
    }

    async fn fetch(&self, pieces: Vec<PieceId>) -> Result<(), DoomError> {
        for (file, piece) in pieces {
            fetch_piece(&self.urls[file], &self.art.assets.archive.files()[file].pieces()[piece])
                .await
                .map_err(DoomError::new)?;
        }
        Ok(())
    }

    async fn demo(&self, name: &str, screen: RwSignal<Screen>) -> Result<Demo, DoomError> {
        let Assets { archive, edition, .. } = &*self.art.assets;
        let bytes = match LumpName::parse(name).filter(|_| !name.contains(['.', '/'])) {
            Some(lump) => {
                self.fetch(awaited_by_lump(archive, lump)).await?;
                let missing =
                    || DoomError::new(format!("{}: there is no demo {name}", archive.iwad().name()));
                archive.lump(lump).ok_or_else(missing)?.data.to_vec()
            }
            None if is_on_this_site(name) => download(name, screen).await?,
            None => {
                return Err(DoomError::new(format!(
                    "{name}: a demo must be a lump's name, or a file on this site"
                )));
            }
        };
        Demo::parse(name, &bytes, *edition).map_err(DoomError::new)
    }
}

async fn download(url: &str, screen: RwSignal<Screen>) -> Result<Vec<u8>, DoomError> {
    let name = url.rsplit('/').next().unwrap_or(url);
    let show = |done: usize, total: Option<usize>| {
        let percent = total.map(|total| (done as u64 * 100 / total.max(1) as u64) as u8);
        screen.set_if_changed(Screen::Loading { what: format!("Loading {name}"), percent });
    };
    show(0, None);
    fetch(url, show).await.map_err(DoomError::new)
}
