//! Levels drawn on a grid.

mod analysis;
mod levels;
mod named_levels;
mod properties;
mod reading;
mod released;
mod spreadsheets;
