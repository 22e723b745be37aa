//! The CRC-32 of zips, PNGs, packs and saves.

#[cfg(not(target_arch = "wasm32"))]
pub use crc32fast::hash as crc32;

/// The CRC-32 of some bytes. Its table is made on first use: that of `crc32fast` is 16 KB of every visitor's download.
#[cfg(target_arch = "wasm32")]
pub fn crc32(bytes: &[u8]) -> u32 {
    use crc::{CRC_32_ISO_HDLC, Crc, Table};
    use std::sync::LazyLock;

    static CRC: LazyLock<Crc<u32, Table<16>>> =
        LazyLock::new(|| Crc::<u32, Table<16>>::new(&CRC_32_ISO_HDLC));
    CRC.checksum(bytes)
}
