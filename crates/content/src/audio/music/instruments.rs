//! The GENMIDI lump: how to set the chip for each General MIDI instrument.

use std::ops::RangeInclusive;

use doom_engine::wad::{Lump, WadError};
use zerocopy::little_endian::{I16, U16};
use zerocopy::{FromBytes, Immutable, KnownLayout};

const MELODIC_COUNT: usize = 128;
const DRUM_KEYS: RangeInclusive<u8> = 35..=81;
const INSTRUMENT_COUNT: usize = 175;

/// One oscillator with its envelope, as the values of the chip's registers.
#[derive(Clone, Copy, FromBytes, Immutable, KnownLayout)]
#[repr(C)]
pub struct Operator {
    pub characteristic: u8,
    pub attack_decay: u8,
    pub sustain_release: u8,
    pub waveform: u8,
    pub key_scaling: u8,
    pub attenuation: u8,
}

/// The settings of one voice of the chip.
#[derive(Clone, Copy, FromBytes, Immutable, KnownLayout)]
#[repr(C)]
pub struct Patch {
    pub modulator: Operator,
    pub connection: u8,
    pub carrier: Operator,
    _unused: u8,
    transposition: I16,
}

impl Patch {
    /// Whether the modulator is heard beside the carrier, and does not modulate it.
    pub fn is_additive(&self) -> bool {
        self.connection & 1 != 0
    }
}

/// One record of the lump: the one or two voices that a General MIDI instrument or drum is made of.
#[derive(Clone, Copy, FromBytes, Immutable, KnownLayout)]
#[repr(C)]
pub struct Instrument {
    flags: U16,
    second_tuning: u8,
    fixed_note: u8,
    patches: [Patch; 2],
}

/// One of the one or two voices that a note of an instrument takes.
#[derive(Clone, Copy)]
pub struct Layer {
    pub patch: Patch,
    /// The pitch, in 32nds of a semitone above the C of 16.35 Hz.
    pub pitch: i32,
    pub is_second: bool,
}

impl Instrument {
    const FIXED_PITCH: u16 = 1;
    const DOUBLE_VOICE: u16 = 4;

    /// The voices that play `key` on this instrument.
    pub fn layers(self, key: u8) -> impl Iterator<Item = Layer> {
        let count = if self.has(Self::DOUBLE_VOICE) { 2 } else { 1 };
        self.patches.into_iter().take(count).zip([false, true]).map(move |(patch, is_second)| {
            let detuning = if is_second { i32::from(self.second_tuning / 2) - 64 } else { 0 };
            Layer { patch, pitch: 32 * self.note(&patch, key) + detuning, is_second }
        })
    }

    /// The semitone that a patch plays for `key`. Notes outside the chip's eight octaves move into the
    /// nearest of them.
    fn note(&self, patch: &Patch, key: u8) -> i32 {
        let note = if self.has(Self::FIXED_PITCH) {
            self.fixed_note.into()
        } else {
            i32::from(key) + i32::from(patch.transposition.get())
        };
        12 * note.div_euclid(12).clamp(0, 7) + note.rem_euclid(12)
    }

    fn has(&self, flag: u16) -> bool {
        self.flags.get() & flag != 0
    }
}

/// A bank of 128 melodic instruments and 47 drums.
#[derive(Clone)]
pub struct Instruments(Box<[Instrument]>);

impl Instruments {
    /// Reads a `GENMIDI` lump.
    pub fn parse(lump: Lump) -> Result<Self, WadError> {
        Self::from_bytes(lump.data).ok_or_else(|| lump.broken("is not a complete bank of OPL instruments"))
    }

    pub(super) fn from_bytes(data: &[u8]) -> Option<Self> {
        let records = data.strip_prefix(b"#OPL_II#")?;
        let (instruments, _names) =
            <[Instrument]>::ref_from_prefix_with_elems(records, INSTRUMENT_COUNT).ok()?;
        Some(Self(instruments.into()))
    }

    pub(super) fn melodic(&self, number: u8) -> Instrument {
        self.0[usize::from(number)]
    }

    /// The drum that a key of the percussion channel plays, if there is one.
    pub(super) fn drum(&self, key: u8) -> Option<Instrument> {
        DRUM_KEYS.contains(&key).then(|| self.0[MELODIC_COUNT + usize::from(key - DRUM_KEYS.start())])
    }
}
