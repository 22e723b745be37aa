//! The digest of a trace, which is small and still shows where another trace departs from it.

/// A running CRC-32 of a trace's records.
#[derive(Default)]
pub struct TraceDigest(crc32fast::Hasher);

impl TraceDigest {
    /// Adds the record of one tic, and returns the byte that is stored for that tic.
    ///
    /// The byte depends on all records so far. So if it misses a wrong record, which it does once in 256 times,
    /// each later byte has the same chance to show it.
    pub fn add(&mut self, record: &[u8]) -> u8 {
        self.0.update(record);
        self.0.clone().finalize() as u8
    }

    /// The CRC-32 of the whole trace, as `cases.tsv` has it.
    pub fn checksum(self) -> String {
        format!("{:08x}", self.0.finalize())
    }
}
