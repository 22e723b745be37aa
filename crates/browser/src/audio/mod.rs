//! Sound through Web Audio.

mod decoding;
mod effects;
mod music;
mod nodes;
mod session;
mod speaker;
mod stream;
#[cfg(all(test, target_arch = "wasm32"))]
mod tests;
mod track;

pub use speaker::WebAudioSpeaker;
