use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use std::sync::Arc;

use doom_content::pack::PieceId;
use doom_engine::game::Assets;
use doom_engine::wad::Piece;
use rustc_hash::FxHashMap;

use super::{FetchError, Task, fetch_checked, now};

/// How long the background waits after a failure.
const PAUSE_MS: f64 = 10_000.0;
/// Between two pieces of the background. Back to back, they halve the frame rate of a slow machine.
const REST_MS: f64 = 750.0;
/// After this long without a byte, a download no longer holds up the background.
const SILENT_MS: f64 = 3000.0;
/// The background starts no piece beside so many silent ones. Browsers allow a server six connections.
const MOST_SILENT: usize = 3;

/// Fetches the pieces of packed WADs: at once those that something waits for, and the rest one by one.
#[derive(Clone)]
pub struct Downloads(Rc<RefCell<State>>);

struct State {
    assets: Arc<Assets>,
    /// The URL of each file's index.
    urls: Vec<String>,
    running: FxHashMap<PieceId, Download>,
    /// The pieces that have failed in the background, which come after all the others.
    postponed: Vec<PieceId>,
    failure: Option<FetchError>,
    resume_at_ms: f64,
    rested_at_ms: f64,
}

/// A piece that is on its way.
struct Download {
    _task: Task,
    /// Since when something waits for it.
    awaited_since_ms: Option<f64>,
    last_byte_ms: Rc<Cell<f64>>,
}

/// Fetches the piece from beside its index, unless it is here. `on_progress` is called when more has come.
pub async fn fetch_piece(index_url: &str, piece: &Piece, on_progress: &dyn Fn()) -> Result<(), FetchError> {
    if piece.has_arrived() {
        return Ok(());
    }
    let path = index_url.split(['?', '#']).next().unwrap_or_default();
    let url = format!("{}{}", path.trim_end_matches(|character| character != '/'), piece.name);
    fetch_checked(&url, &|_, _| on_progress(), &mut |bytes, _| piece.receive(bytes).then_some(())).await
}

impl Downloads {
    pub fn new(assets: Arc<Assets>, urls: Vec<String>) -> Self {
        Self(Rc::new(RefCell::new(State {
            assets,
            urls,
            running: FxHashMap::default(),
            postponed: Vec::new(),
            failure: None,
            resume_at_ms: 0.0,
            rested_at_ms: 0.0,
        })))
    }

    /// Whether there was nothing to wait for. Nothing is started while a failure stands.
    pub fn demand(&self, pieces: Vec<PieceId>) -> bool {
        if self.failure().is_none() {
            pieces.iter().for_each(|&piece| self.start(piece, true));
        }
        pieces.is_empty()
    }

    /// Like [`Self::demand`], for what the game can do without: a failure is tried again later, and not reported.
    pub fn wish(&self, pieces: Vec<PieceId>) -> bool {
        if !pieces.is_empty() && now() >= self.0.borrow().resume_at_ms {
            pieces.iter().for_each(|&piece| self.start(piece, false));
        }
        pieces.is_empty()
    }

    /// Starts the next piece, unless one is arriving.
    pub fn go_on_in_background(&self) {
        let next = self.0.borrow().next_in_background();
        if let Some(piece) = next {
            self.start(piece, false);
        }
    }

    /// How long something has been waiting for a piece.
    pub fn waited_ms(&self) -> f64 {
        let state = self.0.borrow();
        let starts = state.running.values().filter_map(|download| download.awaited_since_ms);
        starts.map(|start| now() - start).fold(0.0, f64::max)
    }

    /// Of a piece that something waits for.
    pub fn failure(&self) -> Option<FetchError> {
        self.0.borrow().failure.clone()
    }

    pub fn forget_failure(&self) {
        self.0.borrow_mut().failure = None;
    }

    fn start(&self, id: PieceId, is_awaited: bool) {
        let State { assets, urls, running, .. } = &mut *self.0.borrow_mut();
        let download = running.entry(id).or_insert_with(|| {
            let (state, last_byte_ms) = (Rc::downgrade(&self.0), Rc::new(Cell::new(now())));
            let work = download(state, assets.clone(), urls[id.0].clone(), id, last_byte_ms.clone());
            Download { _task: Task::spawn(work), awaited_since_ms: None, last_byte_ms }
        });
        if is_awaited {
            download.awaited_since_ms.get_or_insert_with(now);
        }
    }
}

impl State {
    fn next_in_background(&self) -> Option<PieceId> {
        let now = now();
        let is_busy = self.running.values().any(|download| now - download.last_byte_ms.get() < SILENT_MS);
        if is_busy || self.running.len() >= MOST_SILENT || now < self.resume_at_ms.max(self.rested_at_ms) {
            return None;
        }
        let files = self.assets.archive.files();
        let all =
            (0..files.len()).flat_map(|file| (0..files[file].pieces().len()).map(move |piece| (file, piece)));
        let is_due =
            |id: &PieceId| !files[id.0].pieces()[id.1].has_arrived() && !self.running.contains_key(id);
        let fresh = all.filter(is_due).find(|id| !self.postponed.contains(id));
        fresh.or_else(|| self.postponed.iter().copied().find(is_due))
    }
}

async fn download(
    state: Weak<RefCell<State>>,
    assets: Arc<Assets>,
    url: String,
    id: PieceId,
    last_byte_ms: Rc<Cell<f64>>,
) {
    let piece = &assets.archive.files()[id.0].pieces()[id.1];
    let outcome = fetch_piece(&url, piece, &|| last_byte_ms.set(now())).await;
    let Some(state) = state.upgrade() else { return };
    let mut state = state.borrow_mut();
    let is_awaited = state.running.remove(&id).is_some_and(|download| download.awaited_since_ms.is_some());
    match outcome {
        Ok(()) => state.rested_at_ms = now() + REST_MS,
        Err(error) if is_awaited => state.failure = Some(error),
        Err(_) => {
            state.resume_at_ms = now() + PAUSE_MS;
            state.postponed.retain(|&other| other != id);
            state.postponed.push(id);
        }
    }
}
