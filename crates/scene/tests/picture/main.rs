//! The scene, painted without a browser, beside frames of the original.

mod frames;
mod likeness;
mod painter;
mod stage;
mod tricks;
