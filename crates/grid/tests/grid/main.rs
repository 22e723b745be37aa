//! Levels drawn on a grid.

mod editing;
mod levels;
mod properties;
mod reading;
mod released;
mod spreadsheets;
mod store;
