//! Storing the player's game as it goes, and whenever it is left.

use std::cell::RefCell;
use std::rc::Rc;

use doom_client::saves::{Autosaver, Change, Origin, SaveKey, StoredRecording, files_key};
use doom_engine::game::{Demo, Game, Recorder};
use leptos::prelude::*;

use super::Runtime;
use super::session::Session;
use crate::api::GameState;
use crate::browser::{SaveStore, WriteQueue, date_now, now, random_id};

/// The most play that a crash can cost.
const SNAPSHOT_INTERVAL_MS: f64 = 5000.0;
/// A level so large that a snapshot takes long gets them less often: one part of the time in this many.
const SNAPSHOT_SHARE: f64 = 500.0;

pub struct Autosaves {
    queue: WriteQueue,
    /// That of the running game, if it is the player's own.
    autosaver: Option<Autosaver>,
    /// A still picture gets no snapshots. Nor does a grid level: each edit is another set of files.
    takes_snapshots: bool,
    due_ms: f64,
    has_told_of_failure: bool,
}

/// A recording, which stays after its game has ended.
pub struct Recording {
    pub recorder: Rc<RefCell<Recorder>>,
    key: SaveKey,
}

impl Autosaves {
    pub fn new(store: SaveStore) -> Self {
        let queue = WriteQueue::new(store);
        Self { queue, autosaver: None, takes_snapshots: false, due_ms: 0.0, has_told_of_failure: false }
    }

    pub fn after_tic(&mut self, game: &Game) {
        if let Some(change) =
            self.autosaver.as_mut().and_then(|autosaver| autosaver.after_tic(game, date_now))
        {
            self.queue.write(change);
            self.due_ms = 0.0;
        }
    }

    /// Call it when the player saves.
    pub fn note_save(&mut self) {
        if let Some(autosaver) = &mut self.autosaver {
            autosaver.note_save();
        }
    }

    /// The key of the running game's snapshot.
    pub fn key(&self) -> Option<&SaveKey> {
        self.autosaver.as_ref().map(Autosaver::key)
    }

    pub fn has_progress(&self) -> bool {
        self.autosaver.as_ref().is_some_and(Autosaver::has_progress)
    }

    /// Whether closing the page now would lose play, because the browser does not store it.
    pub fn is_at_risk(&self) -> bool {
        self.has_progress() && self.queue.failure().is_some()
    }
}

impl Runtime {
    /// Call it when a game has begun. A demo gets no autosaves.
    pub(super) fn start_autosaves(&mut self, origin: Origin) {
        let Some(running) = &self.running else { return };
        if running.session.is_demo() {
            return self.bookmark.set(None);
        }
        let (stock, autosaves) = (&running.painter.stock, &mut self.autosaves);
        let autosaver = Autosaver::new(running.session.game(), stock.wad_set.clone(), origin, &random_id());
        autosaves.autosaver = Some(autosaver);
        autosaves.takes_snapshots = stock.grid.is_none() && !self.host.still.get_untracked();
        autosaves.due_ms = 0.0;
        if autosaves.takes_snapshots && self.bookmark.is_whole_page() {
            autosaves
                .queue
                .write(Change::write(files_key(stock.wad_set.fingerprint), stock.links.to_bytes()));
        }
    }

    /// Call it once a frame.
    pub(super) fn run_autosaves(&mut self) {
        let is_stopped = self.is_paused() || self.signals.state.get_untracked() == GameState::Error;
        if is_stopped || now() >= self.autosaves.due_ms {
            self.store_game();
        }
        let autosaves = &mut self.autosaves;
        if let Some(autosaver) = &autosaves.autosaver
            && autosaves.takes_snapshots
            && !self.bookmark.is_at(autosaver.key())
        {
            self.bookmark.set(Some(autosaver.key()));
            autosaves.queue.make_room_for(autosaver.key());
        }
        let failure = autosaves.queue.failure();
        if let (Some(error), false) = (&failure, autosaves.has_told_of_failure) {
            self.signals.notify([format!("There is no autosave: {error}.")]);
        }
        autosaves.has_told_of_failure = failure.is_some();
    }

    /// Stores the game and its recording, if they have changed. It reads no signal, so it works while unmounting.
    fn store_game(&mut self) {
        let (started_ms, autosaves) = (now(), &mut self.autosaves);
        let Some(autosaver) = &mut autosaves.autosaver else { return };
        let mut change = Change::default();
        if let Some(running) = &self.running
            && autosaves.takes_snapshots
        {
            change = autosaver.snapshot(running.session.game(), date_now());
        }
        if let Some(Recording { recorder, key }) = &self.recording
            && key.id == autosaver.key().id
        {
            change.append(autosaver.recording(recorder.borrow().demo(), date_now()));
        }
        if !change.is_empty() {
            autosaves.queue.write(change);
            autosaves.due_ms = now() + SNAPSHOT_INTERVAL_MS.max(SNAPSHOT_SHARE * (now() - started_ms));
        }
    }

    /// Call it before the game ends or gives way to another.
    pub(super) fn leave_game(&mut self) {
        self.store_game();
        self.autosaves.autosaver = None;
    }

    /// Call it when the page is hidden or closed, after which it may never run again.
    pub(super) fn leave_page(&mut self) {
        self.store_game();
        self.autosaves.queue.leave_for_next_visit();
    }

    /// Records the running game with `recorder`, and stores the recording with the game.
    pub(super) fn record_with(&mut self, recorder: Recorder) {
        let (Some(running), Some(autosaver)) = (&mut self.running, &self.autosaves.autosaver) else { return };
        let (recorder, key) = (Rc::new(RefCell::new(recorder)), Autosaver::recording_key(autosaver.key()));
        running.session.record_with(Some(&recorder));
        self.recording = Some(Recording { recorder, key });
    }

    /// Takes up the recording that was stored with the snapshot that has just been loaded. It goes on only if it
    /// leads to this very tic.
    pub(super) fn resume_recording(&mut self, snapshot: &SaveKey, bytes: &[u8]) {
        let Some(session) = self.running.as_ref().map(|running| &running.session) else { return };
        let Some(demo) = read_recording(bytes, session) else { return };
        let game = session.game();
        let goes_on = demo.tics.len() == game.world().game.tic as usize && !game.has_cheated();
        self.record_with(Recorder::continuing(demo));
        if let Some(autosaver) = &mut self.autosaves.autosaver {
            autosaver.continue_recording(snapshot);
        }
        if !goes_on {
            self.stop_recording();
        }
    }

    pub(super) fn discard_recording(&mut self) {
        self.store_game();
        if let Some(recording) = self.recording.take() {
            self.autosaves.queue.write(Change::delete(recording.key));
        }
    }
}

impl Drop for Runtime {
    fn drop(&mut self) {
        self.leave_page();
    }
}

fn read_recording(bytes: &[u8], session: &Session) -> Option<Demo> {
    let StoredRecording { header, demo } = StoredRecording::from_bytes(bytes).ok()?;
    Demo::parse(&header.name, &demo, session.game().assets().edition).ok()
}
