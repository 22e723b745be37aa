//! The simulation and the campaign around it.
#![cfg(not(target_arch = "wasm32"))]

mod automap;
mod autosaves;
mod backups;
mod cheats;
mod controls;
mod events;
mod hud;
mod lights;
mod packs;
mod players;
mod posters;
mod properties;
mod released;
mod save_files;
mod saves;
mod scene;
mod scores;
mod screens;
mod support;
mod theatre;
#[allow(dead_code)]
#[path = "../files/support.rs"]
mod wads;
