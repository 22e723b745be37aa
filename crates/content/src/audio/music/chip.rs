//! The OPL3's registers, in musical terms.

use oplon::{OPL_NATIVE_RATE, OPL2_CHANNELS, OPL3_CHANNELS, Opl2};

use super::instruments::{Operator, Patch};

/// The number of voices that can sound at once.
pub const VOICES: usize = OPL3_CHANNELS;
/// The greatest attenuation, in the chip's steps of 0.75 dB.
pub const MAX_ATTENUATION: u8 = 63;

const LOWEST_C_HERTZ: f32 = 16.3516;
const PITCH_STEPS_PER_OCTAVE: f32 = 12.0 * 32.0;
const FULL_SCALE: f32 = 32768.0;

// The first register of each group.
const CHARACTERISTIC: u8 = 0x20;
const LEVEL: u8 = 0x40;
const ATTACK_DECAY: u8 = 0x60;
const SUSTAIN_RELEASE: u8 = 0x80;
const CONNECTION: u8 = 0xc0;
const WAVEFORM: u8 = 0xe0;

/// The offset of each voice's modulator in a group of registers. The chip has two banks of nine voices.
const MODULATORS: [u8; OPL2_CHANNELS] = [0, 1, 2, 8, 9, 10, 16, 17, 18];
/// The offset from a voice's modulator to its carrier.
const CARRIER: u8 = 3;

/// An emulated OPL3.
pub struct Chip(Box<Opl2>);

impl Chip {
    /// A silent chip in OPL3 mode, whose output is resampled to `sample_rate`.
    pub fn new(sample_rate: u32) -> Self {
        let mut chip = Box::new(Opl2::new(sample_rate));
        chip.set_opl3_enabled(true);
        Self(chip)
    }

    /// Gives a voice the sound of an instrument.
    pub fn load_patch(&mut self, voice: usize, patch: &Patch) {
        for (offset, operator) in [(0, patch.modulator), (CARRIER, patch.carrier)] {
            self.write_operator(voice, CHARACTERISTIC + offset, operator.characteristic);
            self.write_operator(voice, ATTACK_DECAY + offset, operator.attack_decay);
            self.write_operator(voice, SUSTAIN_RELEASE + offset, operator.sustain_release);
            self.write_operator(voice, WAVEFORM + offset, operator.waveform);
        }
        self.write(voice, CONNECTION + (voice % OPL2_CHANNELS) as u8, patch.connection);
    }

    /// Sets how much quieter than full a voice is. The carrier's own attenuation is ignored, as in the
    /// original.
    pub fn set_attenuation(&mut self, voice: usize, patch: &Patch, attenuation: u8) {
        let level =
            |operator: Operator, attenuation: u8| operator.key_scaling & !MAX_ATTENUATION | attenuation;
        let own = patch.modulator.attenuation & MAX_ATTENUATION;
        let modulator = if patch.is_additive() { own.max(attenuation) } else { own };
        self.write_operator(voice, LEVEL, level(patch.modulator, modulator));
        self.write_operator(voice, LEVEL + CARRIER, level(patch.carrier, attenuation));
    }

    /// Tunes a voice. `pitch` is in 32nds of a semitone above the lowest C.
    pub fn set_pitch(&mut self, voice: usize, pitch: i32) {
        let hertz = LOWEST_C_HERTZ * (pitch as f32 / PITCH_STEPS_PER_OCTAVE).exp2();
        let number = hertz * (1 << 20) as f32 / OPL_NATIVE_RATE as f32;
        // The chip takes ten bits, and an octave to shift them by.
        let octave = (number as u32 / 512).max(1).ilog2();
        let bits = (number / (1 << octave) as f32).round().min(1023.0);
        self.0.set_frequency(voice, bits as u16, octave.min(7) as u8);
    }

    /// Sends a voice to the left, the right or both, which is all that the chip knows. `pan` runs from 0 to
    /// 127.
    pub fn set_pan(&mut self, voice: usize, pan: u8) {
        self.0.set_pan(voice, pan < 96, pan > 48);
    }

    /// Starts a voice's note.
    pub fn key_on(&mut self, voice: usize) {
        self.0.key_on(voice);
    }

    /// Lets a voice's note fade.
    pub fn key_off(&mut self, voice: usize) {
        self.0.key_off(voice);
    }

    /// Whether every voice has faded.
    pub fn is_silent(&self) -> bool {
        !self.0.any_active()
    }

    /// Fills both buffers with the next samples, at a full scale of 1.
    pub fn render(&mut self, left: &mut [f32], right: &mut [f32]) {
        for (left, right) in left.iter_mut().zip(right) {
            let frame = self.0.render_frame();
            *left = frame.0 as f32 / FULL_SCALE;
            *right = frame.1 as f32 / FULL_SCALE;
        }
    }

    fn write_operator(&mut self, voice: usize, register: u8, value: u8) {
        self.write(voice, register + MODULATORS[voice % OPL2_CHANNELS], value);
    }

    fn write(&mut self, voice: usize, register: u8, value: u8) {
        if voice < OPL2_CHANNELS {
            self.0.write_reg(register, value);
        } else {
            self.0.write_reg_high(register, value);
        }
    }
}
