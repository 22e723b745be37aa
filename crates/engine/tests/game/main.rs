//! The simulation and the campaign around it.

mod cheats;
mod demos;
mod events;
mod later_screens;
mod map_info;
mod patches;
mod players;
mod properties;
mod released;
mod saves;
mod scores;
mod screens;
mod surface_lumps;
