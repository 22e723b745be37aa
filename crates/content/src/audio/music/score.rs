//! A piece of music as timed commands, whether it came as MUS or as MIDI.

use doom_engine::wad::{Lump, WadError};

use super::{midi, mus};

/// The number of a score's channels. They are numbered as in MUS, where a lower one is more important.
pub const CHANNELS: usize = 16;
/// The channel of the drums.
pub const PERCUSSION: u8 = 15;

const MAX_LUMP_SIZE: usize = 4 << 20;

/// The part of MUS and MIDI that the original's driver plays. Every value is below 128.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    NoteOn {
        key: u8,
        velocity: u8,
    },
    NoteOff {
        key: u8,
    },
    AllNotesOff,
    Instrument(u8),
    Volume(u8),
    Pan(u8),
    /// The pitch bend, in 32nds of a semitone, with 64 for none.
    Bend(u8),
}

/// A command for one channel, at a time from the score's start.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TimedCommand {
    pub seconds: f64,
    pub channel: u8,
    pub command: Command,
}

/// A piece of music, whichever format it came in.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Score {
    /// The commands, in the order of their times.
    pub(super) commands: Vec<TimedCommand>,
    pub(super) seconds: f64,
}

impl Score {
    /// Reads a MUS or MIDI lump, told apart by content. A score that breaks off is kept as far as it goes.
    pub fn parse(lump: Lump) -> Result<Self, WadError> {
        let score = match lump.data {
            data if data.len() > MAX_LUMP_SIZE => Err("is music of more than 4 MiB, which is the limit"),
            [b'M', b'U', b'S', 0x1a, ..] => mus::parse(lump.data),
            [b'M', b'T', b'h', b'd', ..] => midi::parse(lump.data),
            // A RIFF file whose first chunk is MIDI.
            [b'R', b'I', b'F', b'F', _, _, _, _, b'R', b'M', b'I', b'D', rest @ ..] => {
                midi::parse(rest.get(8..).filter(|midi| midi.starts_with(b"MThd")).unwrap_or_default())
            }
            _ => Err("is music of an unknown format"),
        };
        score.map_err(|problem| lump.broken(problem))
    }

    /// The length of one pass.
    pub fn seconds(&self) -> f64 {
        self.seconds
    }

    /// Adds a command at the score's present end.
    pub(super) fn push(&mut self, channel: u8, command: Command) {
        self.commands.push(TimedCommand { seconds: self.seconds, channel, command });
    }
}
