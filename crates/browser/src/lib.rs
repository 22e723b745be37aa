//! The browser's own APIs, as values that clean up after themselves when they are dropped.
//!
//! [`Browser`] and [`WebAudioSpeaker`] are the platform that the client runs on. This crate is a part of `leptos-doom`,
//! which has the public API. It names nothing of Leptos.

mod audio;
mod crash;
mod export;
mod fetch;
mod file_drop;
mod frame_clock;
mod image_cache;
mod indexed_db;
mod input;
mod listener;
mod observers;
mod page;
mod persistence;
mod platform;
mod room;
mod saves;
mod style;
mod support;
mod text_storage;

pub use audio::{Synthesizer, WebAudioSpeaker};
pub use crash::CrashWatch;
pub use export::{export_blob, export_file};
pub use fetch::{fetch, is_on_this_site};
pub use file_drop::{DropZone, read_blob, read_game_file};
pub use frame_clock::{FrameClock, now};
pub use image_cache::ImageCache;
pub use indexed_db::IndexedDb;
pub use input::{Devices, TEXT_FIELDS, focus, is_within};
pub use listener::Listener;
pub use observers::{OnScreenWatch, SizeWatch, element_size};
pub use page::{
    MediaQuery, date_now, free_pointer, ignore_refusal, is_unfocused_frame, random_id, toggle_full_screen,
};
use page::{document, window};
pub use persistence::request_persistence;
pub use platform::{Browser, spawn};
pub use room::{RoomSocket, random_key};
pub use saves::{map_and_date, read_save_file};
pub use style::set_property;
pub use support::{TOO_OLD, is_chromium, is_too_old};
pub use text_storage::WebStorage;
