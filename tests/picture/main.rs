//! The scene, painted without a browser, beside frames of the original.
#![cfg(not(target_arch = "wasm32"))]

mod frames;
mod likeness;
mod painter;
mod stage;
mod tricks;
