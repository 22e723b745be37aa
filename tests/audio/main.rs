//! Music and effects, from lumps to samples.
#![cfg(not(target_arch = "wasm32"))]

mod clips;
mod damage;
mod formats;
mod freedoom;
mod music;
mod support;
