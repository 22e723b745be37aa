use std::cell::RefCell;
use std::rc::{Rc, Weak};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{FetchError, Task, fetch, now};
use crate::game::Assets;
use crate::pack::PieceId;
use crate::wad::Piece;

/// How long the background waits after a failure.
const PAUSE_MS: f64 = 10_000.0;
/// Between two pieces of the background. Back to back, they halve the frame rate of a slow machine.
const REST_MS: f64 = 750.0;

/// Fetches the pieces of packed WADs: at once those that something waits for, and the rest one by one.
#[derive(Clone)]
pub struct Downloads(Rc<RefCell<State>>);

struct State {
    assets: Arc<Assets>,
    /// The URL of each file's index.
    urls: Vec<String>,
    /// Those under way, and whether anything waits for each.
    running: FxHashMap<PieceId, (Task, bool)>,
    failure: Option<FetchError>,
    resume_at_ms: f64,
    rested_at_ms: f64,
}

/// Fetches the piece from beside its index, unless it is here.
pub async fn fetch_piece(index_url: &str, piece: &Piece) -> Result<(), FetchError> {
    if piece.has_arrived() {
        return Ok(());
    }
    let path = index_url.split(['?', '#']).next().unwrap_or_default();
    let url = format!("{}{}", path.trim_end_matches(|character| character != '/'), piece.name);
    if piece.receive(fetch(&url, |_, _| {}).await?) { Ok(()) } else { Err(FetchError::damaged(&url)) }
}

impl Downloads {
    pub fn new(assets: Arc<Assets>, urls: Vec<String>) -> Self {
        Self(Rc::new(RefCell::new(State {
            assets,
            urls,
            running: FxHashMap::default(),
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

    /// Starts the next piece, unless one is on its way.
    pub fn go_on_in_background(&self) {
        let next = {
            let state = self.0.borrow();
            if !state.running.is_empty() || now() < state.resume_at_ms.max(state.rested_at_ms) {
                return;
            }
            let mut files = state.assets.archive.files().iter().enumerate();
            files.find_map(|(file, wad)| {
                Some((file, wad.pieces().iter().position(|piece| !piece.has_arrived())?))
            })
        };
        next.into_iter().for_each(|piece| self.start(piece, false));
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
        let task = || Task::spawn(download(Rc::downgrade(&self.0), assets.clone(), urls[id.0].clone(), id));
        running.entry(id).or_insert_with(|| (task(), false)).1 |= is_awaited;
    }
}

async fn download(state: Weak<RefCell<State>>, assets: Arc<Assets>, url: String, id: PieceId) {
    let outcome = fetch_piece(&url, &assets.archive.files()[id.0].pieces()[id.1]).await;
    let Some(state) = state.upgrade() else { return };
    let mut state = state.borrow_mut();
    match (outcome, state.running.remove(&id)) {
        (Err(error), Some((_, true))) => state.failure = Some(error),
        (Err(_), _) => state.resume_at_ms = now() + PAUSE_MS,
        (Ok(()), _) => state.rested_at_ms = now() + REST_MS,
    }
}
