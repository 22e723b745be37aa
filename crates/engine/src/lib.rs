//! The rules of DOOM, exact to the tic: WADs, maps, the simulation, and the campaign around it.
//!
//! It is a part of `leptos-doom`, which has the public API. Nothing here names Leptos or the browser.

pub mod checksum;
pub mod decimal;
pub mod game;
pub mod info;
pub mod map;
pub mod math;
pub mod sim;
pub mod sorting;
pub mod unpacking;
pub mod wad;
