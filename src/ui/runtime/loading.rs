//! From a host's props to a game that is ready for its first tic.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::*;

use super::session::Session;
use crate::browser::{Task, fetch, is_on_this_site};
use crate::game::{Assets, Demo};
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

type Outcome = Result<(Arc<Art>, Session), DoomError>;

#[derive(Default)]
pub struct Loader {
    task: Option<Task>,
    shared: Rc<Shared>,
}

#[derive(Default)]
struct Shared {
    /// The WADs of the last game, which the next most likely uses too.
    cached: RefCell<Option<(Vec<String>, Arc<Art>)>>,
    outcome: RefCell<Option<Outcome>>,
}

impl Loader {
    /// Gives up whatever it was loading.
    pub fn start(&mut self, order: Order, screen: RwSignal<Screen>) {
        screen.set(Screen::default());
        self.shared.outcome.take();
        let shared = self.shared.clone();
        self.task =
            Some(Task::spawn(
                async move { _ = shared.outcome.replace(Some(shared.load(order, screen).await)) },
            ));
    }

    pub fn take_result(&mut self) -> Option<Outcome> {
        self.shared.outcome.take()
    }
}

impl Shared {
    async fn load(&self, Order { wads, start }: Order, screen: RwSignal<Screen>) -> Outcome {
        let art = match self.cached.take().filter(|(urls, _)| *urls == wads) {
            Some((_, art)) => art,
            None => Arc::new(load_art(&wads, screen).await?),
        };
        self.cached.replace(Some((wads, art.clone())));
        let session = match &start.demo {
            Some(name) => Session::of_demo(art.assets.clone(), load_demo(name, &art.assets, screen).await?)?,
            None => Session::new(art.assets.clone(), &start)?,
        };
        Ok((art, session))
    }
}

async fn load_art(urls: &[String], screen: RwSignal<Screen>) -> Result<Art, DoomError> {
    let mut files = Vec::new();
    for url in urls {
        files.push(WadFile::parse(url, download(url, screen).await?).map_err(DoomError::new)?);
    }
    let assets = Assets::new(Archive::new(files.remove(0), files), &[]).map_err(DoomError::new)?;
    Art::new(Arc::new(assets)).map_err(DoomError::new)
}

async fn load_demo(name: &str, assets: &Assets, screen: RwSignal<Screen>) -> Result<Demo, DoomError> {
    let lump = LumpName::parse(name).filter(|_| !name.contains(['.', '/']));
    let bytes = match lump.map(|lump| assets.archive.lump(lump)) {
        Some(Some(lump)) => lump.data.to_vec(),
        Some(None) => {
            return Err(DoomError::new(format!("{}: there is no demo {name}", assets.archive.iwad().name())));
        }
        None if is_on_this_site(name) => download(name, screen).await?,
        None => {
            return Err(DoomError::new(format!(
                "{name}: a demo must be a lump's name, or a file on this site"
            )));
        }
    };
    Demo::parse(name, &bytes, assets.edition).map_err(DoomError::new)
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
