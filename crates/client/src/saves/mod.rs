//! What is stored of a player's games, under which keys, and for how long. `docs/saves.md` gives the rules.

mod autosaver;
mod autosaves;
mod backup;
mod bookmark;
mod change;
mod entry;
mod file_links;
mod key;
mod recording;
mod requests;
mod search;
mod store;
mod write_queue;

pub use autosaver::{Autosaver, Origin};
pub(crate) use autosaves::Autosaves;
pub use backup::{Area, BACKUP_PREAMBLE_BYTES, BackupItem, BackupList, is_backup, merge_stored};
pub(crate) use bookmark::Bookmark;
pub use change::Change;
pub use entry::{SaveEntry, find_save, save_to_continue, surplus_saves};
pub use file_links::FileLinks;
pub use key::{SAVES_PREFIX, SaveKey, SaveKind, files_key, saves_prefix, scores_key};
pub use recording::StoredRecording;
pub(crate) use requests::{ReadSave, SaveRequests, StorageEvent};
pub use search::{Candidate, find_files, may_hold};
pub use store::{ImportError, SaveStore, USUAL_STORAGE};
