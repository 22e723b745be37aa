//! All that surrounds a game, with no browser.

mod autosaves;
mod backups;
mod controls;
mod demos;
mod input;
mod loading;
mod pausing;
mod progress;
mod save_files;
mod support;
mod title;
