//! Writes a WAD.

use super::LumpName;

const HEADER_SIZE: usize = 12;

/// The bytes of a PWAD that holds these lumps, in this order.
pub fn write_wad(lumps: impl IntoIterator<Item = (impl Into<LumpName>, impl AsRef<[u8]>)>) -> Vec<u8> {
    let word = |number: usize| (number as u32).to_le_bytes();
    let mut body = Vec::new();
    let mut directory = Vec::new();
    let mut count = 0;
    for (name, data) in lumps {
        count += 1;
        directory.extend(word(HEADER_SIZE + body.len()));
        directory.extend(word(data.as_ref().len()));
        directory.extend(name.into().as_bytes());
        directory.resize(count * 16, 0);
        body.extend(data.as_ref());
    }
    [b"PWAD", &word(count), &word(HEADER_SIZE + body.len()), &body[..], &directory[..]].concat()
}
