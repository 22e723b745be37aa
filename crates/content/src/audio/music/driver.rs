//! Shares the chip's voices among the notes, by the rules of the original's OPL driver.

use std::collections::VecDeque;

use super::chip::{Chip, MAX_ATTENUATION, VOICES};
use super::instruments::{Instruments, Layer};
use super::score::{CHANNELS, Command, PERCUSSION};

/// The note of a drum that has no fixed pitch.
const MIDDLE_C: u8 = 60;
/// The pan and the pitch bend that change nothing.
const CENTER: u8 = 64;

/// The original's loudness for each velocity or channel volume.
const LOUDNESS: [u8; 128] = [
    0, 1, 3, 5, 6, 8, 10, 11, 13, 14, 16, 17, 19, 20, 22, 23, 25, 26, 27, 29, 30, 32, 33, 34, 36, 37, 39, 41,
    43, 45, 47, 49, 50, 52, 54, 55, 57, 59, 60, 61, 63, 64, 66, 67, 68, 69, 71, 72, 73, 74, 75, 76, 77, 79,
    80, 81, 82, 83, 84, 84, 85, 86, 87, 88, 89, 90, 91, 92, 92, 93, 94, 95, 96, 96, 97, 98, 99, 99, 100, 101,
    101, 102, 103, 103, 104, 105, 105, 106, 107, 107, 108, 109, 109, 110, 110, 111, 112, 112, 113, 113, 114,
    114, 115, 115, 116, 117, 117, 118, 118, 119, 119, 120, 120, 121, 121, 122, 122, 123, 123, 123, 124, 124,
    125, 125, 126, 126, 127, 127,
];

/// The settings of one of a score's channels.
#[derive(Clone, Copy)]
struct Channel {
    instrument: u8,
    volume: u8,
    pan: u8,
    bend: u8,
}

impl Channel {
    const INITIAL: Self = Self { instrument: 0, volume: 100, pan: CENTER, bend: CENTER };
}

/// A voice whose key is down.
struct Note {
    voice: usize,
    channel: u8,
    key: u8,
    velocity: u8,
    layer: Layer,
}

impl Note {
    /// Sets the voice's volume, pan and pitch from its channel's settings.
    fn apply_channel(&self, channel: Channel, chip: &mut Chip) {
        chip.set_attenuation(self.voice, &self.layer.patch, attenuation(self.velocity, channel.volume));
        chip.set_pan(self.voice, channel.pan);
        chip.set_pitch(self.voice, self.layer.pitch + i32::from(channel.bend) - i32::from(CENTER));
    }
}

fn attenuation(velocity: u8, volume: u8) -> u8 {
    let loudness = |value: u8| u16::from(LOUDNESS[usize::from(value)]);
    MAX_ATTENUATION - (loudness(velocity) * (loudness(volume) + 1) / 256) as u8
}

/// The chip, and which note each of its voices is playing.
pub struct Driver {
    pub chip: Chip,
    instruments: Instruments,
    channels: [Channel; CHANNELS],
    /// The notes that are held, oldest first.
    notes: Vec<Note>,
    /// The voices without a note. The one released longest ago is first, so that the others have time to
    /// fade.
    free_voices: VecDeque<usize>,
}

impl Driver {
    /// A driver with every voice free.
    pub fn new(instruments: Instruments, sample_rate: u32) -> Self {
        Self {
            chip: Chip::new(sample_rate),
            instruments,
            channels: [Channel::INITIAL; CHANNELS],
            notes: Vec::new(),
            free_voices: (0..VOICES).collect(),
        }
    }

    /// Carries out one command of a score.
    pub fn execute(&mut self, channel: u8, command: Command) {
        match command {
            Command::NoteOff { key } | Command::NoteOn { key, velocity: 0 } => {
                self.release_where(|note| note.channel == channel && note.key == key);
            }
            Command::NoteOn { key, velocity } => self.note_on(channel, key, velocity),
            Command::AllNotesOff => self.release_where(|note| note.channel == channel),
            Command::Instrument(number) => self.channels[usize::from(channel)].instrument = number,
            Command::Volume(volume) => self.change_channel(channel, |settings| settings.volume = volume),
            Command::Pan(pan) => self.change_channel(channel, |settings| settings.pan = pan),
            Command::Bend(bend) => self.change_channel(channel, |settings| settings.bend = bend),
        }
    }

    /// Lets every note fade, and forgets the channels' settings.
    pub fn reset(&mut self) {
        self.release_where(|_| true);
        self.channels = [Channel::INITIAL; CHANNELS];
    }

    /// Changes a channel's settings, and with them the notes that it holds.
    fn change_channel(&mut self, channel: u8, change: impl FnOnce(&mut Channel)) {
        let settings = &mut self.channels[usize::from(channel)];
        change(settings);
        for note in self.notes.iter().filter(|note| note.channel == channel) {
            note.apply_channel(*settings, &mut self.chip);
        }
    }

    fn note_on(&mut self, channel: u8, key: u8, velocity: u8) {
        let settings = self.channels[usize::from(channel)];
        let layers = if channel == PERCUSSION {
            let Some(drum) = self.instruments.drum(key) else { return };
            drum.layers(MIDDLE_C)
        } else {
            self.instruments.melodic(settings.instrument).layers(key)
        };
        if self.free_voices.is_empty() {
            self.steal_voice();
        }
        for layer in layers {
            // A second layer never steals a voice.
            let Some(voice) = self.free_voices.pop_front() else { return };
            let note = Note { voice, channel, key, velocity, layer };
            self.chip.load_patch(voice, &layer.patch);
            note.apply_channel(settings, &mut self.chip);
            self.chip.key_on(voice);
            self.notes.push(note);
        }
    }

    /// Frees the voice of the least important note. From old notes to new, the choice passes to any second
    /// layer and to any channel at least as high.
    fn steal_voice(&mut self) {
        let victim = self.notes.iter().reduce(|victim, note| {
            if note.layer.is_second || note.channel >= victim.channel { note } else { victim }
        });
        let voice = victim.map(|note| note.voice);
        self.release_where(|note| Some(note.voice) == voice);
    }

    fn release_where(&mut self, is_over: impl Fn(&Note) -> bool) {
        for note in self.notes.extract_if(.., |note| is_over(note)) {
            self.chip.key_off(note.voice);
            self.free_voices.push_back(note.voice);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use doom_engine::wad::Lump;

    const DOUBLE: u8 = 1;

    fn driver() -> Driver {
        let mut data = [&b"#OPL_II#"[..], &[0; 175 * 36]].concat();
        data[8 + 36 * usize::from(DOUBLE)] = 4;
        let lump = Lump { name: "GENMIDI".into(), data: &data, file: "test.wad" };
        Driver::new(Instruments::parse(lump).unwrap(), 48000)
    }

    fn note_on(driver: &mut Driver, channel: u8, keys: impl IntoIterator<Item = u8>) {
        for key in keys {
            driver.execute(channel, Command::NoteOn { key, velocity: 100 });
        }
    }

    fn keys(driver: &Driver, channel: u8) -> Vec<u8> {
        driver.notes.iter().filter(|note| note.channel == channel).map(|note| note.key).collect()
    }

    #[test]
    fn velocity_and_volume_set_the_attenuation() {
        let levels = [(127, 127), (127, 100), (64, 127), (64, 64), (127, 0)];
        assert_eq!(levels.map(|(velocity, volume)| attenuation(velocity, volume)), [0, 6, 19, 32, 63]);
    }

    #[test]
    fn the_newest_note_of_the_highest_channel_loses_its_voice() {
        let mut driver = driver();
        note_on(&mut driver, PERCUSSION, [40, 41]);
        note_on(&mut driver, 3, [50, 51]);
        note_on(&mut driver, 0, 0..15);
        assert_eq!((keys(&driver, PERCUSSION), keys(&driver, 3)), (vec![40], vec![50, 51]));
        note_on(&mut driver, 0, 15..17);
        assert_eq!((keys(&driver, PERCUSSION), keys(&driver, 3)), (vec![], vec![50]));
    }

    #[test]
    fn a_second_layer_is_lost_first_and_never_steals() {
        let mut driver = driver();
        driver.execute(1, Command::Instrument(DOUBLE));
        note_on(&mut driver, 2, 0..16);
        note_on(&mut driver, 1, [60]);
        assert_eq!(keys(&driver, 1), [60, 60]);
        note_on(&mut driver, 1, [62]);
        assert_eq!((keys(&driver, 1), keys(&driver, 2).len()), (vec![60, 62], 16));
    }

    #[test]
    fn a_velocity_of_zero_releases_both_layers() {
        let mut driver = driver();
        driver.execute(0, Command::Instrument(DOUBLE));
        note_on(&mut driver, 0, [60, 62]);
        driver.execute(0, Command::NoteOn { key: 60, velocity: 0 });
        assert_eq!(keys(&driver, 0), [62, 62]);
    }

    #[test]
    fn keys_without_a_drum_are_ignored() {
        let mut driver = driver();
        note_on(&mut driver, PERCUSSION, [34, 35, 81, 82]);
        assert_eq!(keys(&driver, PERCUSSION), [35, 81]);
    }
}
