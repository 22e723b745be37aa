//! The simulation and the campaign around it.

mod cheats;
mod events;
mod players;
mod properties;
mod released;
mod saves;
mod scores;
mod screens;
mod theatre;
