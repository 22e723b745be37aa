//! Reading compressed data into memory.

use std::alloc::{Layout, handle_alloc_error};
use std::io::{ErrorKind, Read};

/// Appends at most `limit` bytes of `decoder` to `bytes`, and returns whether the data was sound.
///
/// `read_to_end` reports a full memory as an error, which would pass for damaged data. Here it ends the program, as
/// any other allocation that fails does, and the player is told the real cause.
pub fn unpack_into(bytes: &mut Vec<u8>, decoder: impl Read, limit: u64) -> bool {
    match decoder.take(limit).read_to_end(bytes) {
        Err(error) if error.kind() == ErrorKind::OutOfMemory => {
            handle_alloc_error(Layout::for_value(&bytes[..]))
        }
        result => result.is_ok(),
    }
}
