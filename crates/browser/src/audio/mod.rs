//! Sound through Web Audio.

mod decoding;
mod effects;
mod fetched_player;
mod music;
mod nodes;
mod session;
mod speaker;
mod stream;
mod stream_player;
mod synthesizer;
#[cfg(all(test, target_arch = "wasm32"))]
mod tests;
mod track;
mod wasm_instance;
mod worklet_player;

pub use speaker::WebAudioSpeaker;
pub use synthesizer::Synthesizer;
