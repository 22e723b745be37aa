use super::FileError;

/// The largest classic WADs have about 100 MB.
pub const MAX_FILE_BYTES: usize = 256 << 20;
pub const MAX_SET_BYTES: usize = 512 << 20;

/// How much a set holds of each thing that is limited.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// Zips count both packed and unpacked.
    pub bytes: usize,
    /// WADs and patches.
    pub layers: usize,
    pub lumps: usize,
    /// Of texts and patches, once decoded.
    pub text_bytes: usize,
}

impl Usage {
    /// `name` is the file that was counted last.
    pub fn check(&self, name: &str) -> Result<(), FileError> {
        let limits = [
            (self.bytes.div_ceil(1 << 20), MAX_SET_BYTES >> 20, "MB"),
            (self.layers, 256, "WADs and patches"),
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
        self.layers += other.layers;
        self.lumps += other.lumps;
        self.text_bytes += other.text_bytes;
    }
}
