//! Models: reading OBJ files, laying faces out, and ordering them.
#![cfg(not(target_arch = "wasm32"))]

#[cfg(feature = "cli")]
mod command_line;
mod depth;
mod faces;
mod reading;
mod shapes;
mod support;
mod textures;
