//! Sound through Web Audio.

mod effects;
mod music;
mod node;
mod speaker;
mod stream;
#[cfg(all(test, target_arch = "wasm32"))]
mod tests;

pub use speaker::{Mix, Speaker};
