//! Lists of saves, and which one of them is meant.

use doom_engine::checksum::crc32;
use doom_engine::game::{LoadError, SaveHeader};
use doom_engine::sorting::sort_by_key;

use super::{SaveKey, SaveKind, StoredRecording};

/// How many saves of each [temporary](SaveKind::is_temporary) kind a set of files keeps.
const TEMPORARY_SAVES_KEPT: usize = 10;

/// A stored save or recording, as a list shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct SaveEntry {
    pub key: SaveKey,
    /// Its header, or why that cannot be read.
    pub header: Result<SaveHeader, LoadError>,
    /// The CRC-32 of all its bytes, to notice that another tab has written to it.
    pub checksum: u32,
}

impl SaveEntry {
    /// The saves among these keys and values, newest first.
    pub fn list(stored: &[(String, Vec<u8>)]) -> Vec<Self> {
        let entry = |(key, bytes): &(String, Vec<u8>)| Some(Self::new(SaveKey::parse(key)?, bytes));
        let mut entries: Vec<_> = stored.iter().filter_map(entry).collect();
        // The complement reverses the order.
        sort_by_key(&mut entries, |entry| !entry.header.as_ref().map_or(0, |header| header.date as i64));
        entries
    }

    /// The entry of the bytes that are stored under a key.
    pub fn new(key: SaveKey, bytes: &[u8]) -> Self {
        let header = match key.kind {
            SaveKind::Recording => StoredRecording::from_bytes(bytes).map(|recording| recording.header),
            _ => SaveHeader::read(bytes),
        };
        Self { key, header, checksum: crc32(bytes) }
    }

    /// The name that a list shows.
    pub fn name(&self) -> &str {
        match &self.header {
            Err(_) => "Unreadable save",
            Ok(_) if self.key.kind == SaveKind::Replaced => "Replaced by F6",
            Ok(header) => &header.name,
        }
    }

    /// The names of the WADs and patches that it needs.
    pub fn files(&self) -> String {
        self.header.as_ref().map_or("unknown files".into(), |header| header.wads.names.join(", "))
    }

    /// The name of the file that it is exported to.
    pub fn file_name(&self) -> String {
        if let (SaveKind::Recording, Ok(header)) = (self.key.kind, &self.header) {
            return format!("{}.lmp", header.map).to_ascii_lowercase();
        }
        let words = self.name().split(|letter: char| !letter.is_alphanumeric());
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        format!("{}.ldsave", if words.is_empty() { "game".into() } else { words.join("-") })
    }
}

/// The save that Continue loads, of a list that has the newest first. Merely following a link stores a game,
/// so one with little play counts only when there is nothing else.
pub fn save_to_continue(saves: &[SaveEntry]) -> Option<&SaveEntry> {
    let games = saves.iter().filter(|save| save.header.is_ok() && save.key.kind != SaveKind::Recording);
    games.min_by_key(|save| match save.key.kind {
        SaveKind::Start | SaveKind::New => 2,
        SaveKind::Visit => 1,
        _ => 0,
    })
}

/// The save that a key stands for, in a list that has the newest first. A snapshot's key changes as its game
/// goes on, so it also stands for the later snapshots of that game.
pub fn find_save<'a>(saves: &'a [SaveEntry], wanted: &SaveKey) -> Option<&'a SaveEntry> {
    if !wanted.kind.is_snapshot() {
        return saves.iter().find(|save| save.key == *wanted);
    }
    let mut snapshots =
        saves.iter().filter(|save| save.key.kind.is_snapshot() && save.key.game() == wanted.game());
    snapshots.clone().find(|save| save.key.id == wanted.id).or_else(|| snapshots.next())
}

/// The keys of the temporary saves of one kind that are too many. `saves` are those of one set of files, newest
/// first.
pub fn surplus_saves(saves: &[SaveEntry], kind: SaveKind) -> impl Iterator<Item = &SaveKey> {
    // One that cannot be read may be of a newer release.
    let temporary =
        saves.iter().filter(move |save| save.key.kind == kind && kind.is_temporary() && save.header.is_ok());
    temporary.skip(TEMPORARY_SAVES_KEPT).map(|save| &save.key)
}
