//! What a game looks like, as plain data.

mod automap;
mod grids;
mod hud;
mod lights;
mod posters;
mod scene;
mod titles;
