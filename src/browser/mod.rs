//! The browser's own APIs, as values that clean up after themselves when they are dropped.

mod audio;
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
mod storage;
mod task;

pub use audio::{Mix, Speaker};
pub use downloads::{Downloads, fetch_piece};
pub use export::export_file;
pub use fetch::{FetchError, fetch, is_on_this_site};
pub use file_drop::{DropZone, read_game_file};
pub use frame_clock::{FrameClock, now};
pub use images::Images;
pub use input::{Devices, Input, Pad, PointerRole, TEXT_FIELDS, focus, is_within};
pub use listener::Listener;
pub use observers::{OnScreenWatch, SizeWatch, prefers_reduced_motion, size_of};
pub use page::{MediaQuery, ignore_refusal, recall, remember, toggle_full_screen};
pub use persistence::request_persistence;
pub use storage::{Storage, StorageError};
pub use task::Task;
