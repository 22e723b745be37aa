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
        Self::from_bytes(lump.data).map_err(|problem| lump.broken(problem))
    }

    /// Fails as [`Score::parse`] does, but reads only the header.
    pub fn check(lump: Lump) -> Result<(), WadError> {
        Events::find(lump.data).map(drop).map_err(|problem| lump.broken(problem))
    }

    pub(super) fn from_bytes(data: &[u8]) -> Result<Self, &'static str> {
        Ok(match Events::find(data)? {
            Events::Mus(events) => mus::read(events),
            Events::Midi(tracks) => midi::read(tracks),
        })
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

/// The part of a lump after its header. Nothing in it is an error.
enum Events<'a> {
    Mus(&'a [u8]),
    Midi(midi::Tracks<'a>),
}

impl<'a> Events<'a> {
    /// An error is worded to follow the lump's name.
    fn find(data: &'a [u8]) -> Result<Self, &'static str> {
        match data {
            _ if data.len() > MAX_LUMP_SIZE => Err("is music of more than 4 MiB, which is the limit"),
            [b'M', b'U', b'S', 0x1a, ..] => mus::find_events(data).map(Self::Mus),
            [b'M', b'T', b'h', b'd', ..] => midi::find_tracks(data).map(Self::Midi),
            // A RIFF file whose first chunk is MIDI.
            [b'R', b'I', b'F', b'F', _, _, _, _, b'R', b'M', b'I', b'D', rest @ ..] => {
                let midi = rest.get(8..).filter(|midi| midi.starts_with(b"MThd"));
                midi::find_tracks(midi.unwrap_or_default()).map(Self::Midi)
            }
            _ => Err("is music of an unknown format"),
        }
    }
}
