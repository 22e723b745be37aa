//! What the game sounds like, as samples and volumes. `docs/sound.md` describes the rules.

mod channels;
mod clip;
mod encoded;
mod format;
mod listener;
mod music;
mod sources;

pub use channels::{Channels, Playback};
pub use clip::Clip;
pub use encoded::Encoded;
pub use format::{EffectData, SongData};
pub use listener::Stereo;
pub use music::{Instruments, Score, Sequencer};
pub use sources::{channel_source, stereo_of_source};
