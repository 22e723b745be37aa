//! The simulation and the campaign around it.

mod cheats;
mod demos;
mod events;
mod patches;
mod players;
mod properties;
mod released;
mod saves;
mod scores;
mod screens;
