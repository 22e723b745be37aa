//! Models: reading OBJ files, laying faces out, and ordering them.
#![cfg(not(target_arch = "wasm32"))]

mod depth;
mod faces;
mod reading;
mod shapes;
mod support;
