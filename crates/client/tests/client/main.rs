//! All that surrounds a game, with no browser.

mod autosaves;
mod backups;
mod banners;
mod complevels;
mod controls;
mod demos;
mod dying;
mod handle;
mod input;
mod inserts;
mod loading;
mod pausing;
mod prefetching;
mod progress;
mod results;
mod rooms;
mod save_files;
mod support;
mod title;
