//! The simulation and the campaign around it.
#![cfg(not(target_arch = "wasm32"))]

mod automap;
mod cheats;
mod controls;
mod events;
mod hud;
mod lights;
mod packs;
mod players;
mod posters;
mod properties;
mod saves;
mod scene;
mod scores;
mod screens;
mod support;
mod theatre;
#[allow(dead_code)]
#[path = "../files/support.rs"]
mod wads;
