//! The saves that the player does not have to ask for.

use doom_engine::game::{Demo, Game, Phase, SaveHeader, WadSet};
use doom_engine::info::TICS_PER_SECOND;
use doom_engine::sim::{Event, Life, TicCommand};

use super::{Change, SaveKey, SaveKind, StoredRecording};

/// The number of tics with input after which a game is kept until the player deletes it.
const REAL_PLAY_TICS: u32 = 30 * TICS_PER_SECOND as u32;

/// Where a game comes from.
#[derive(Clone, Copy)]
pub enum Origin<'a> {
    /// A new game.
    New,
    /// The save with this key.
    Loaded(&'a SaveKey),
    /// A save that the host has given.
    Given,
}

/// Makes the autosaves of one game in one tab. It writes no key that another game or tab writes.
pub struct Autosaver {
    wads: WadSet,
    /// The key of the next snapshot.
    key: SaveKey,
    /// The key of the snapshot that the next one replaces.
    last_snapshot: Option<SaveKey>,
    /// The key of the recording that the next one replaces.
    last_recording: Option<SaveKey>,
    /// The game's tic at the last snapshot.
    snapshot_tic: Option<u32>,
    /// The length of the recording when it was last stored.
    recorded_tics: usize,
    /// The tics in which the player did something.
    played_tics: u32,
    /// How long the game was when it was taken up from a snapshot.
    earlier_tics: u32,
    was_in_level: bool,
}

impl Autosaver {
    /// The autosaver of a game that has just begun or been loaded. `writer` is a random ID with no dot.
    pub fn new(game: &Game, wads: WadSet, origin: Origin, writer: &str) -> Self {
        let continued = match origin {
            Origin::Loaded(key) if key.kind.is_snapshot() => Some(key.clone()),
            _ => None,
        };
        let kind = match origin {
            Origin::New => SaveKind::New,
            Origin::Loaded(key) if key.kind.is_snapshot() => key.kind,
            Origin::Loaded(_) | Origin::Given => SaveKind::Recent,
        };
        let id = format!("{}.{writer}", continued.as_ref().map_or(writer, SaveKey::game));
        Self {
            key: SaveKey::new(wads.fingerprint, kind, id),
            wads,
            earlier_tics: if continued.is_some() { game.world().game.tic } else { 0 },
            last_snapshot: continued,
            last_recording: None,
            snapshot_tic: None,
            recorded_tics: 0,
            played_tics: 0,
            was_in_level: matches!(game.phase(), Phase::Level),
        }
    }

    /// The key that finds this game again.
    pub fn key(&self) -> &SaveKey {
        &self.key
    }

    /// Whether the game holds anything that starting it again would not give.
    pub fn has_progress(&self) -> bool {
        self.key.kind != SaveKind::New
    }

    /// Makes this the game that Continue resumes, for the player has saved it.
    pub fn note_save(&mut self) {
        if matches!(self.key.kind, SaveKind::New | SaveKind::Visit) {
            self.key.kind = SaveKind::Recent;
        }
    }

    /// Counts a tic's play, and gives the autosave of a level that was reached by an exit. A start after a death has
    /// only a pistol, and gets none.
    pub fn after_tic(&mut self, game: &Game, date: impl FnOnce() -> u64) -> Option<Change> {
        let was_in_level = std::mem::replace(&mut self.was_in_level, matches!(game.phase(), Phase::Level));
        let has_played = game.player().command != TicCommand::default();
        self.played_tics = self.played_tics.saturating_add(has_played.into());
        let is_long = self.played_tics.saturating_add(self.earlier_tics) >= REAL_PLAY_TICS;
        if has_played && is_long || game.events().contains(&Event::LevelEnd) {
            self.key.kind = SaveKind::Latest;
        } else if has_played && self.key.kind == SaveKind::New {
            self.key.kind = SaveKind::Visit;
        }
        if was_in_level || !game.events().contains(&Event::LevelStart) {
            return None;
        }
        let id = format!("{}.{}", self.key.id, game.world().game.tic);
        let key = SaveKey::new(self.key.files, SaveKind::Auto, id);
        Some(Change::write(key, game.save("Autosave", date(), &self.wads)))
    }

    /// Stores the game as it stands, in place of its last snapshot. There is nothing to store if it has not
    /// changed, or if the player is dead.
    pub fn snapshot(&mut self, game: &Game, date: u64) -> Change {
        let tic = game.world().game.tic;
        let is_dead = matches!(game.phase(), Phase::Level) && game.player().life != Life::Alive;
        if tic == 0 || is_dead || self.snapshot_tic.replace(tic) == Some(tic) {
            return Change::default();
        }
        let name = if self.has_progress() { "Autosave, last played" } else { "Autosave, new game" };
        replace_entry(&mut self.last_snapshot, self.key.clone(), game.save(name, date, &self.wads))
    }

    /// The key of the recording that belongs to a snapshot.
    pub fn recording_key(snapshot: &SaveKey) -> SaveKey {
        SaveKey { kind: SaveKind::Recording, ..snapshot.clone() }
    }

    /// Has the next recording replace that of the snapshot that this game was taken up from.
    pub fn continue_recording(&mut self, snapshot: &SaveKey) {
        self.last_recording = Some(Self::recording_key(snapshot));
    }

    /// Stores this game's recording, if it has grown.
    pub fn recording(&mut self, demo: &Demo, date: u64) -> Change {
        if std::mem::replace(&mut self.recorded_tics, demo.tics.len()) == demo.tics.len() {
            return Change::default();
        }
        let map = demo.setup.map;
        let skill = demo.setup.options.skill;
        let header = SaveHeader { name: "Recording".into(), map, skill, date, wads: self.wads.clone() };
        let bytes = StoredRecording { header, demo: demo.to_bytes() }.to_bytes();
        replace_entry(&mut self.last_recording, Self::recording_key(&self.key), bytes)
    }
}

/// Writes `bytes` under `key`, and deletes the `last` key if that is another.
fn replace_entry(last: &mut Option<SaveKey>, key: SaveKey, bytes: Vec<u8>) -> Change {
    let mut change = Change::write(&key, bytes);
    if let Some(old) = last.replace(key.clone())
        && old != key
    {
        change.deletions.push(old.to_string());
    }
    change
}
