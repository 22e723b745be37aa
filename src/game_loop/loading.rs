//! From a host's props to a game that is ready for its first tic.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;

use super::rivals::{Asking, Chooser};
use super::session::Session;
use super::source::Files;
use super::stock::Progress;
pub use super::stock::{Packs, Stock};
use crate::api::{DoomError, Start};
use crate::browser::{Task, now};
use crate::components::screens::Screen;
use crate::signals::rows::SetIfChanged;
use doom_engine::game::DemoPlayer;

/// How long a demo is wound forward before the page gets a turn.
const WINDING_MS: f64 = 40.0;

/// A game to start.
#[derive(Clone, Default)]
pub struct Order {
    pub files: Files,
    pub start: Start,
}

type Outcome = Result<(Stock, Option<Session>), DoomError>;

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
    cached: RefCell<Option<(Files, Stock)>>,
    outcome: RefCell<Option<Outcome>>,
    chooser: Chooser,
}

impl Loader {
    /// Gives up whatever it was loading.
    pub fn start(&mut self, order: Order, screen: RwSignal<Screen>) {
        screen.set(Screen::default());
        self.shared.outcome.take();
        let shared = self.shared.clone();
        let show = move |name: &str, percent| {
            screen.set_if_changed(Screen::Loading { what: format!("Loading {name}"), percent });
        };
        let load = async move { _ = shared.outcome.replace(Some(shared.load(order, &show, screen).await)) };
        self.task = Some(Task::spawn(load));
    }

    pub fn take_result(&mut self) -> Option<Outcome> {
        self.shared.outcome.take()
    }

    pub fn packs(&self) -> Packs {
        self.shared.packs
    }

    /// Answers the question which rival WAD to play. Returns whether one was open.
    pub fn choose(&self, name: String) -> bool {
        self.shared.chooser.answer(name)
    }

    /// Has the next order fetch its files afresh.
    pub fn forget_files(&self) {
        self.shared.cached.take();
    }

    /// The next order for these files finds them loaded.
    pub fn keep(&self, files: Files, stock: Stock) {
        self.shared.cached.replace(Some((files, stock)));
    }
}

impl Shared {
    async fn load(&self, order: Order, progress: Progress<'_>, screen: RwSignal<Screen>) -> Outcome {
        let stock = match self.cached.take().filter(|(files, _)| *files == order.files) {
            Some((_, stock)) => stock,
            None => order.stock(self.packs, progress, Some((&self.chooser, screen))).await?,
        };
        stock.downloads.forget_failure();
        self.cached.replace(Some((order.files, stock.clone())));
        let stock = order.start.grid.as_ref().map_or(Ok(stock.clone()), |text| stock.with_grid(text))?;
        let session = session(&stock, order.start, progress).await?;
        Ok((stock, session))
    }
}

impl Order {
    /// Finds out whether the game would start, and disturbs none that is running.
    pub async fn rehearse(&self, packs: Packs) -> Result<Stock, DoomError> {
        let stock = self.stock(packs, &|_, _| {}, None).await?;
        session(&stock, self.start.clone(), &|_, _| {}).await?;
        Ok(stock)
    }

    async fn stock(
        &self,
        packs: Packs,
        progress: Progress<'_>,
        asking: Asking<'_>,
    ) -> Result<Stock, DoomError> {
        let map = self.start.map.as_ref().and_then(|map| map.parse().ok());
        Stock::load_asking(&self.files, map, packs, progress, asking).await
    }
}

/// Without a map or a demo to start, it shows what the added files bring. `None` is the title, or a save.
async fn session(
    stock: &Stock,
    mut start: Start,
    progress: Progress<'_>,
) -> Result<Option<Session>, DoomError> {
    let assets = stock.art.assets.clone();
    if let Some(name) = start.demo.as_ref().or(stock.featured_demo.as_ref().filter(|_| start.map.is_none())) {
        let demo = stock.demo(name, progress).await?;
        stock.fetch_map(demo.setup.map).await?;
        let mut notices = demo.notices.clone();
        // A demo does not say which files it was made for, and goes astray on any others.
        if assets.archive.lump(name.as_str()).is_none() {
            notices.push(format!("{name} plays on {}.", stock.wad_set.names.join(", ")));
        }
        let mut session = Session::of_demo(assets, demo, true)?;
        session.notices = notices;
        if let (Some(tic), Some(showing)) = (start.tic, session.showing()) {
            wind_to(&mut showing.theatre, tic as usize, name, stock, progress).await?;
        }
        return Ok(Some(session));
    }
    start.map = start.map.or_else(|| Some(stock.first_added_map.filter(|_| !start.resume)?.to_string()));
    if start.map.is_none() && [start.x, start.y, start.degrees] == [None; 3] {
        return Ok(None);
    }
    stock
        .fetch_map(start.map.as_ref().and_then(|map| map.parse().ok()).unwrap_or(assets.first_map()))
        .await?;
    Session::new(assets, &start).map(Some)
}

/// Plays a demo unseen, up to and including `tic`.
async fn wind_to(
    theatre: &mut DemoPlayer,
    tic: usize,
    name: &str,
    stock: &Stock,
    progress: Progress<'_>,
) -> Result<(), DoomError> {
    if tic >= theatre.length() {
        let last = theatre.length() - 1;
        return Err(DoomError::new(format!("{name}: has no tic {tic}; its last is {last}")));
    }
    let mut rested_ms = now();
    while theatre.indexed() <= tic {
        if let Some(map) = theatre.map_to_index() {
            stock.fetch_map(map).await?;
        }
        theatre.index(1).map_err(DoomError::new)?;
        if now() - rested_ms > WINDING_MS {
            progress(name, Some((theatre.indexed() as u64 * 100 / (tic as u64 + 1)) as u8));
            TimeoutFuture::new(0).await;
            rested_ms = now();
        }
    }
    theatre.seek(tic + 1).map_err(DoomError::new)
}
