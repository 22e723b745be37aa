//! Music: a lump becomes a [`Score`], whose commands the [`Sequencer`] plays on an emulated OPL3 chip.

mod chip;
mod driver;
mod instruments;
mod midi;
mod mus;
mod score;
mod sequencer;

pub use instruments::Instruments;
pub use score::Score;
pub use sequencer::Sequencer;
