//! MUS, the original's own format: one stream of events at 140 ticks a second.

use super::score::{CHANNELS, Command, Score};

const TICKS_PER_SECOND: f64 = 140.0;
/// The top bit of a byte, which says that something follows: a delay, a velocity or another digit.
const MORE: u8 = 0x80;

/// The part of a MUS lump after its header. An error is worded to follow the lump's name.
pub fn find_events(data: &[u8]) -> Result<&[u8], &'static str> {
    let start = data.get(6..8).map(|word| u16::from_le_bytes([word[0], word[1]]));
    start.and_then(|start| data.get(start.into()..)).ok_or("has a damaged MUS header")
}

/// Reads events as far as they go.
pub fn read(events: &[u8]) -> Score {
    let mut reader = Reader { events, velocities: [127; CHANNELS], score: Score::default() };
    while reader.read_event().is_some() {}
    reader.score
}

struct Reader<'a> {
    events: &'a [u8],
    /// Each channel's last velocity, which a note without one repeats.
    velocities: [u8; CHANNELS],
    score: Score,
}

impl Reader<'_> {
    /// Adds the next event to the score. `None` at the end of the score.
    fn read_event(&mut self) -> Option<()> {
        let descriptor = self.read_byte()?;
        let channel = descriptor & 15;
        let command = match descriptor >> 4 & 7 {
            0 => Some(Command::NoteOff { key: self.read_byte()? & !MORE }),
            1 => Some(self.read_note_on(channel)?),
            2 => Some(Command::Bend(self.read_byte()? / 2)),
            3 => matches!(self.read_byte()?, 10 | 11).then_some(Command::AllNotesOff),
            4 => controller(self.read_byte()?, self.read_byte()?.min(127)),
            // The end of a bar.
            5 => None,
            _ => return None,
        };
        if let Some(command) = command {
            self.score.push(channel, command);
        }
        if descriptor & MORE != 0 {
            self.score.seconds += f64::from(self.read_delay()?) / TICKS_PER_SECOND;
        }
        Some(())
    }

    fn read_note_on(&mut self, channel: u8) -> Option<Command> {
        let key = self.read_byte()?;
        if key & MORE != 0 {
            self.velocities[usize::from(channel)] = self.read_byte()?.min(127);
        }
        Some(Command::NoteOn { key: key & !MORE, velocity: self.velocities[usize::from(channel)] })
    }

    fn read_delay(&mut self) -> Option<u32> {
        let mut ticks = 0;
        loop {
            let digit = self.read_byte()?;
            ticks = ticks << 7 | u32::from(digit & !MORE);
            if digit & MORE == 0 {
                return Some(ticks);
            }
        }
    }

    fn read_byte(&mut self) -> Option<u8> {
        self.events.split_off_first().copied()
    }
}

fn controller(number: u8, value: u8) -> Option<Command> {
    match number {
        0 => Some(Command::Instrument(value)),
        3 => Some(Command::Volume(value)),
        4 => Some(Command::Pan(value)),
        _ => None,
    }
}
