//! Storing the player's game and its recording as they go, and whenever they are left.

use std::rc::Rc;

use doom_engine::game::{Commands, Demo, Game, Recorder};
use doom_engine::info::TICS_PER_SECOND;

use super::write_queue::WriteQueue;
use super::{Autosaver, Bookmark, Change, Origin, SaveKey, SaveStore, StoredRecording, files_key};
use crate::loading::LoadedWads;
use crate::notices::Notices;
use crate::platform::Platform;
use crate::playback::RecordingStatus;

/// The most play that a crash can cost.
const SNAPSHOT_INTERVAL_MS: f64 = 5000.0;
/// A level so large that a snapshot takes long gets them less often: one part of the time in this many.
const SNAPSHOT_SHARE: f64 = 500.0;

/// A recording, which stays after its game has ended.
pub struct Recording {
    recorder: Recorder,
    key: SaveKey,
    is_running: bool,
}

impl Recording {
    /// What has been recorded so far.
    pub fn demo(&self) -> &Demo {
        self.recorder.demo()
    }

    pub fn status(&self) -> RecordingStatus {
        RecordingStatus {
            seconds: self.demo().tics.len() / TICS_PER_SECOND as usize,
            is_running: self.is_running,
        }
    }
}

/// When the autosaves of one game after another are written.
///
/// Where a method takes the `game` as an option, it is the player's own, if one is running and sound.
pub struct Autosaves {
    pub recording: Option<Recording>,
    /// Whether the host wants nothing written.
    pub is_off: bool,
    platform: Rc<dyn Platform>,
    queue: WriteQueue,
    /// The autosaver of the running game, if that is the player's own.
    autosaver: Option<Autosaver>,
    /// A still picture gets no snapshots. Nor does a grid level: each edit is another set of files.
    takes_snapshots: bool,
    due_ms: f64,
    has_told_of_failure: bool,
}

impl Autosaves {
    pub fn new(store: SaveStore) -> Self {
        Self {
            recording: None,
            is_off: false,
            platform: store.platform.clone(),
            queue: WriteQueue::new(store),
            autosaver: None,
            takes_snapshots: false,
            due_ms: 0.0,
            has_told_of_failure: false,
        }
    }

    /// The key of the running game's snapshot.
    pub fn key(&self) -> Option<&SaveKey> {
        self.autosaver.as_ref().map(Autosaver::key)
    }

    /// Whether the running game is kept, and holds anything that starting it again would not give.
    pub fn has_progress(&self) -> bool {
        !self.is_off && self.autosaver.as_ref().is_some_and(Autosaver::has_progress)
    }

    /// Whether closing the page now would lose play, because the browser does not store it.
    pub fn is_at_risk(&self) -> bool {
        self.has_progress() && self.queue.failure().is_some()
    }

    /// Begins the autosaves of a game. A whole page also stores where its files are, to find them from a save.
    pub fn begin_game(
        &mut self,
        game: &Game,
        wads: &LoadedWads,
        origin: Origin,
        is_still: bool,
        is_whole_page: bool,
    ) {
        self.autosaver = Some(Autosaver::new(game, wads.wad_set.clone(), origin, &self.platform.random_id()));
        self.takes_snapshots = !wads.has_grid() && !is_still;
        self.due_ms = 0.0;
        if self.takes_snapshots && is_whole_page && !self.is_off {
            self.queue.write(Change::write(files_key(wads.wad_set.fingerprint), wads.links.to_bytes()));
        }
    }

    /// Stores the game a last time, before it ends or gives way to another.
    pub fn end_game(&mut self, game: Option<&Game>) {
        self.store(game);
        self.stop_recording();
        self.autosaver = None;
    }

    /// Stores the game for a page that is hidden or closed, and may never run again.
    pub fn leave_page(&mut self, game: Option<&Game>) {
        self.store(game);
        self.queue.leave_for_next_visit();
    }

    /// Notes that the player has saved the game.
    pub fn note_save(&mut self) {
        if let Some(autosaver) = &mut self.autosaver {
            autosaver.note_save();
        }
    }

    /// Stores the start of a level that the latest tic has reached.
    pub fn after_tic(&mut self, game: &Game) {
        if let Some(autosaver) = &mut self.autosaver
            && let Some(change) = autosaver.after_tic(game, || self.platform.date())
            && !self.is_off
        {
            self.queue.write(change);
            self.due_ms = 0.0;
        }
    }

    /// Takes a snapshot if one is due or the game `is_stopped`, keeps the bookmark on it, and tells of a failure.
    pub fn frame(
        &mut self,
        game: Option<&Game>,
        is_stopped: bool,
        bookmark: &mut Bookmark,
        notices: &mut Notices,
    ) {
        if is_stopped || self.platform.now_ms() >= self.due_ms {
            self.store(game);
        }
        if let Some(key) = self.key()
            && self.takes_snapshots
            && !self.is_off
            && !bookmark.is_at(key)
        {
            bookmark.set(Some(key));
            self.queue.make_room_for(key);
        }
        let failure = self.queue.failure();
        if let Some(error) = &failure
            && !self.has_told_of_failure
        {
            notices.remark(format!("There is no autosave: {error}."));
        }
        self.has_told_of_failure = failure.is_some();
    }

    /// Records the running game with `recorder`, and stores the recording with the game.
    pub fn start_recording(&mut self, recorder: Recorder) {
        if let Some(snapshot) = self.key() {
            self.recording =
                Some(Recording { recorder, key: Autosaver::recording_key(snapshot), is_running: true });
        }
    }

    /// Takes up the recording that was stored with the snapshot that has just been loaded. It goes on only if it leads
    /// to this very tic.
    pub fn resume_recording(&mut self, snapshot: &SaveKey, bytes: &[u8], game: &Game) {
        let Ok(StoredRecording { header, demo }) = StoredRecording::from_bytes(bytes) else { return };
        let Ok(demo) = Demo::parse(&header.name, &demo, game.assets().edition) else { return };
        let goes_on = demo.tics.len() == game.world().game.tic as usize && !game.has_cheated();
        self.start_recording(Recorder::continuing(demo));
        if let Some(autosaver) = &mut self.autosaver {
            autosaver.continue_recording(snapshot);
        }
        if !goes_on {
            self.stop_recording();
        }
    }

    /// Records a tic if a recording is running. Returns the commands that the game must be given, which a recording
    /// rounds.
    pub fn record(&mut self, commands: Commands, game: &Game) -> Commands {
        // A demo holds no cheats, so it ends at the last tic that it can reproduce.
        if game.has_cheated() {
            self.stop_recording();
        }
        match &mut self.recording {
            Some(recording) if recording.is_running => recording.recorder.record(&commands),
            _ => commands,
        }
    }

    pub fn stop_recording(&mut self) {
        if let Some(recording) = &mut self.recording {
            recording.is_running = false;
        }
    }

    /// Deletes the recording, from the storage too.
    pub fn discard_recording(&mut self, game: Option<&Game>) {
        self.store(game);
        if let Some(recording) = self.recording.take() {
            self.queue.write(Change::delete(recording.key));
        }
    }

    /// Stores the game and its recording, if they have changed.
    fn store(&mut self, game: Option<&Game>) {
        let (Some(autosaver), false) = (&mut self.autosaver, self.is_off) else { return };
        let started_ms = self.platform.now_ms();
        let mut change = match game {
            Some(game) if self.takes_snapshots => autosaver.snapshot(game, self.platform.date()),
            _ => Change::default(),
        };
        if let Some(recording) = &self.recording
            && recording.key.id == autosaver.key().id
        {
            change.append(autosaver.recording(recording.demo(), self.platform.date()));
        }
        if !change.is_empty() {
            self.queue.write(change);
            let now_ms = self.platform.now_ms();
            self.due_ms = now_ms + SNAPSHOT_INTERVAL_MS.max(SNAPSHOT_SHARE * (now_ms - started_ms));
        }
    }
}
