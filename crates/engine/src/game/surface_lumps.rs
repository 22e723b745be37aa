//! `ANIMATED` and `SWITCHES`, which replace the lists of animations and of switches.

use crate::info::{Animation, Edition};
use crate::wad::{LumpName, Textures};

/// The limit on the records that are read of either lump. The largest packs of textures have about 400.
const MAX_RECORDS: usize = 4096;
const END_OF_ANIMATED: u8 = 0xff;

/// Reads `ANIMATED`. A record has a kind, the last name, the first name, and the tics of a frame.
pub fn animations(lump: &[u8]) -> Vec<Animation> {
    let records = lump.as_chunks::<23>().0.iter().take(MAX_RECORDS);
    let animation = |record @ &[kind, .., a, b, c, d]: &[u8; 23]| Animation {
        is_flat: kind == 0,
        last: LumpName::from_bytes(&record[1..]),
        first: LumpName::from_bytes(&record[10..]),
        tics_per_frame: u32::from_le_bytes([a, b, c, d]).max(1),
    };
    records.take_while(|record| record[0] != END_OF_ANIMATED).map(animation).collect()
}

/// Reads `SWITCHES`. A record has two names, and the first edition that has them, which is 0 at the end.
pub fn switches(lump: &[u8], edition: Edition, textures: &Textures) -> Vec<[LumpName; 2]> {
    let own_number = match edition {
        Edition::Shareware => 1,
        Edition::Registered | Edition::Ultimate => 2,
        Edition::Doom2 => 3,
    };
    let number = |&[.., low, high]: &[u8; 20]| i16::from_le_bytes([low, high]);
    let records = lump.as_chunks().0.iter().take(MAX_RECORDS).take_while(|record| number(record) != 0);
    records
        .filter(|record| number(record) <= own_number)
        .map(|record| [LumpName::from_bytes(record), LumpName::from_bytes(&record[9..])])
        .filter(|pair| pair.iter().all(|&name| textures.get(name).is_some()))
        .collect()
}
