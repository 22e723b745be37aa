//! The pieces of packed WADs, on their way.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::{Rc, Weak};
use std::sync::Arc;

use doom_content::pack::PieceId;
use doom_engine::game::Assets;
use doom_engine::wad::Piece;
use futures::channel::oneshot;
use rustc_hash::FxHashMap;

use crate::DoomError;
use crate::platform::{FetchError, Platform, Task, fetch_checked};

/// How long the pieces that nothing needs wait after a failure.
const PAUSE_MS: f64 = 10_000.0;
/// The time between two prefetched pieces. Back to back, they halve the frame rate of a slow machine.
const REST_MS: f64 = 750.0;
/// After this long without a byte, a download no longer holds up the prefetching.
const SILENT_MS: f64 = 3000.0;
/// No piece is prefetched beside so many silent ones. Browsers allow a server six connections.
const MOST_SILENT: usize = 3;
/// A game that waits longer than this for a piece says so.
const UNNOTICED_WAIT_MS: f64 = 700.0;

/// Fetches the pieces of packed WADs: at once those that something asks for, and those that are wanted later one by
/// one. A clone shares the downloads.
#[derive(Clone)]
pub struct Downloads(Rc<RefCell<State>>);

struct State {
    platform: Rc<dyn Platform>,
    assets: Arc<Assets>,
    /// The URL of each file's index.
    urls: Vec<String>,
    running: FxHashMap<PieceId, Download>,
    /// The pieces to prefetch, in order. One that fails goes to the end.
    wanted: VecDeque<PieceId>,
    failure: Option<FetchError>,
    paused_until_ms: f64,
    rests_until_ms: f64,
}

/// A piece that is on its way.
struct Download {
    _task: Task,
    /// Since when the game waits for it.
    required_since_ms: Option<f64>,
    /// The tasks that wait for it.
    waiters: Vec<oneshot::Sender<Result<(), FetchError>>>,
    last_byte_ms: Rc<Cell<f64>>,
}

/// Fetches a piece from beside its index, unless it is here. `on_progress` is called when more has come.
pub(super) async fn fetch_piece(
    platform: &dyn Platform,
    index_url: &str,
    piece: &Piece,
    on_progress: &dyn Fn(),
) -> Result<(), FetchError> {
    if piece.has_arrived() {
        return Ok(());
    }
    let path = index_url.split(['?', '#']).next().unwrap_or_default();
    let url = format!("{}{}", path.trim_end_matches(|character| character != '/'), piece.name);
    fetch_checked(platform, &url, &|_, _| on_progress(), &|bytes, _| piece.receive(bytes).then_some(())).await
}

impl Downloads {
    pub(super) fn new(platform: Rc<dyn Platform>, assets: Arc<Assets>, urls: Vec<String>) -> Self {
        Self(Rc::new(RefCell::new(State {
            platform,
            assets,
            urls,
            running: FxHashMap::default(),
            wanted: VecDeque::new(),
            failure: None,
            paused_until_ms: 0.0,
            rests_until_ms: 0.0,
        })))
    }

    /// Asks for pieces that the game cannot go on without, and returns whether there were none. If one fails, that is
    /// the [`Downloads::failure`], and no more are started while it stands.
    pub fn require(&self, pieces: Vec<PieceId>) -> bool {
        if self.failure().is_none() {
            for &piece in &pieces {
                let now_ms = self.now_ms();
                self.start(piece, &mut |download| _ = download.required_since_ms.get_or_insert(now_ms));
            }
        }
        pieces.is_empty()
    }

    /// Asks for pieces that the game can do without, and returns whether there were none. One that fails is tried again
    /// later, and not reported.
    pub(crate) fn request(&self, pieces: Vec<PieceId>) -> bool {
        if !pieces.is_empty() && self.now_ms() >= self.0.borrow().paused_until_ms {
            for &piece in &pieces {
                self.start(piece, &mut |_| {});
            }
        }
        pieces.is_empty()
    }

    /// Waits until pieces are here.
    pub async fn fetch(&self, pieces: Vec<PieceId>) -> Result<(), DoomError> {
        let mut outcomes = Vec::new();
        for piece in pieces {
            self.start(piece, &mut |download| {
                let (sender, receiver) = oneshot::channel();
                download.waiters.push(sender);
                outcomes.push(receiver);
            });
        }
        for outcome in outcomes {
            outcome.await.map_err(DoomError::of_download)?.map_err(DoomError::of_piece)?;
        }
        Ok(())
    }

    /// Says which pieces [`Downloads::prefetch`] is to fetch, in place of any others.
    pub(crate) fn set_wanted(&self, pieces: Vec<PieceId>) {
        self.0.borrow_mut().wanted = pieces.into();
    }

    /// Whether [`Downloads::prefetch`] has found all the wanted pieces here.
    pub(crate) fn has_wanted(&self) -> bool {
        self.0.borrow().wanted.is_empty()
    }

    /// Starts the next wanted piece, unless one is arriving.
    pub(crate) fn prefetch(&self) {
        let next = self.0.borrow_mut().next_to_prefetch();
        if let Some(piece) = next {
            self.start(piece, &mut |_| {});
        }
    }

    /// Whether the game has waited for a piece long enough to tell the player.
    pub(crate) fn is_wait_noticeable(&self) -> bool {
        let state = self.0.borrow();
        let mut starts = state.running.values().filter_map(|download| download.required_since_ms);
        starts.any(|start_ms| state.platform.now_ms() - start_ms > UNNOTICED_WAIT_MS)
    }

    /// Why a required piece has not arrived.
    pub(crate) fn failure(&self) -> Option<FetchError> {
        self.0.borrow().failure.clone()
    }

    /// Lets required pieces be tried again.
    pub(crate) fn forget_failure(&self) {
        self.0.borrow_mut().failure = None;
    }

    fn now_ms(&self) -> f64 {
        self.0.borrow().platform.now_ms()
    }

    /// Starts a download unless it is running, and lets `note` change it.
    fn start(&self, id: PieceId, note: &mut dyn FnMut(&mut Download)) {
        let State { platform, running, .. } = &mut *self.0.borrow_mut();
        note(running.entry(id).or_insert_with(|| {
            let last_byte_ms = Rc::new(Cell::new(platform.now_ms()));
            let task = Task::spawn(&**platform, download(Rc::downgrade(&self.0), id, last_byte_ms.clone()));
            Download { _task: task, required_since_ms: None, waiters: Vec::new(), last_byte_ms }
        }));
    }
}

impl State {
    fn next_to_prefetch(&mut self) -> Option<PieceId> {
        let files = self.assets.archive.files();
        let has_arrived = |&(file, piece): &PieceId| files[file].pieces()[piece].has_arrived();
        while has_arrived(self.wanted.front()?) {
            self.wanted.pop_front();
        }
        let now_ms = self.platform.now_ms();
        let is_resting = now_ms < self.paused_until_ms.max(self.rests_until_ms);
        let is_busy = self.running.values().any(|download| now_ms - download.last_byte_ms.get() < SILENT_MS);
        if is_resting || is_busy || self.running.len() >= MOST_SILENT {
            return None;
        }
        self.wanted.iter().copied().find(|id| !has_arrived(id) && !self.running.contains_key(id))
    }

    fn finish(&mut self, id: PieceId, outcome: Result<(), FetchError>) {
        let Some(download) = self.running.remove(&id) else { return };
        let now_ms = self.platform.now_ms();
        match &outcome {
            Ok(()) => self.rests_until_ms = now_ms + REST_MS,
            Err(error) if download.required_since_ms.is_some() => self.failure = Some(error.clone()),
            Err(_) if download.waiters.is_empty() => {
                self.paused_until_ms = now_ms + PAUSE_MS;
                if self.wanted.contains(&id) {
                    self.wanted.retain(|&other| other != id);
                    self.wanted.push_back(id);
                }
            }
            // Those who wait report it.
            Err(_) => {}
        }
        for waiter in download.waiters {
            _ = waiter.send(outcome.clone());
        }
    }
}

/// The task of one download. It holds the state weakly, since the state holds it.
async fn download(state: Weak<RefCell<State>>, id: PieceId, last_byte_ms: Rc<Cell<f64>>) {
    let parts = |state: Rc<RefCell<State>>| {
        let state = state.borrow();
        (state.platform.clone(), state.assets.clone(), state.urls[id.0].clone())
    };
    let Some((platform, assets, url)) = state.upgrade().map(parts) else { return };
    let piece = &assets.archive.files()[id.0].pieces()[id.1];
    let outcome = fetch_piece(&*platform, &url, piece, &|| last_byte_ms.set(platform.now_ms())).await;
    if let Some(state) = state.upgrade() {
        state.borrow_mut().finish(id, outcome);
    }
}
