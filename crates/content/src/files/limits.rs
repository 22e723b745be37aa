//! The limits that keep a set of files within a browser's memory.

use super::FileError;

/// The size limit of one file, packed or unpacked. The largest classic WADs have about 100 MB.
pub const MAX_FILE_BYTES: usize = 256 << 20;
/// The size limit of all files together.
pub const MAX_SET_BYTES: usize = 512 << 20;

/// How much a set holds of each thing that is limited.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// The size of all files. Zips count both packed and unpacked.
    pub bytes: usize,
    pub wads_and_patches: usize,
    pub lumps: usize,
    /// The size of the texts and patches, once decoded.
    pub text_bytes: usize,
}

impl Usage {
    /// Fails when a limit is passed. The error blames `name`, the file that was counted last.
    pub fn check(&self, name: &str) -> Result<(), FileError> {
        let limits = [
            (self.bytes.div_ceil(1 << 20), MAX_SET_BYTES >> 20, "MB"),
            (self.wads_and_patches, 256, "WADs and patches"),
            (self.lumps, 1 << 20, "lumps"),
            (self.text_bytes.div_ceil(1 << 20), 64, "MB of text"),
        ];
        match limits.into_iter().find(|(used, limit, _)| used > limit) {
            Some((_, limit, unit)) => Err(FileError::unusable(
                name,
                format!("brings the files to more than the limit of {limit} {unit}"),
            )),
            None => Ok(()),
        }
    }
}

impl std::ops::AddAssign for Usage {
    fn add_assign(&mut self, other: Self) {
        self.bytes += other.bytes;
        self.wads_and_patches += other.wads_and_patches;
        self.lumps += other.lumps;
        self.text_bytes += other.text_bytes;
    }
}
