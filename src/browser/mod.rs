//! The browser's own APIs, as values that clean up after themselves when they are dropped.

mod audio;
mod crash;
mod downloads;
mod export;
mod fetch;
mod file_drop;
mod frame_clock;
mod images;
mod input;
#[cfg(feature = "site")]
pub mod library;
mod listener;
mod observers;
mod page;
mod persistence;
mod save_store;
mod storage;
mod support;
mod task;
mod write_queue;

pub use audio::{Mix, Speaker};
pub use crash::CrashWatch;
pub use downloads::{Downloads, fetch_piece};
#[cfg(feature = "site")]
pub use export::export_blob;
pub use export::export_file;
pub use fetch::{FetchError, fetch, fetch_checked, is_on_this_site};
pub use file_drop::{DropZone, read_blob, read_game_file};
pub use frame_clock::{FrameClock, now};
pub use images::Images;
pub use input::{Devices, Input, Pad, PointerRole, TEXT_FIELDS, focus, is_within};
pub use listener::Listener;
pub use observers::{OnScreenWatch, SizeWatch, prefers_reduced_motion, size_of};
#[cfg(feature = "site")]
pub use page::remembered_keys;
pub use page::{
    MediaQuery, date_now, free_pointer, ignore_refusal, random_id, recall, remember, toggle_full_screen,
};
pub use persistence::request_persistence;
pub use save_store::{SaveStore, USUAL_STORAGE};
pub use storage::{Storage, StorageError};
pub use support::{TOO_OLD, is_too_old};
pub use task::Task;
pub use write_queue::WriteQueue;
