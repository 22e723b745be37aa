//! Levels drawn on a grid.
#![cfg(not(target_arch = "wasm32"))]

#[cfg(feature = "cli")]
mod command_line;
mod editing;
mod levels;
mod properties;
mod reading;
mod released;
mod sliders;
mod spreadsheets;
mod store;
mod support;
