//! Controls, saves and all else that surrounds a game.

mod autosaves;
mod backups;
mod controls;
mod save_files;
