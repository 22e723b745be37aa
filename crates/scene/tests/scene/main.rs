//! What a game looks like, as plain data.

mod automap;
mod cameras;
mod full_screen_images;
mod grids;
mod hud;
mod lights;
mod scene;
mod titles;
