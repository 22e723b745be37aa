use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result};
use leptos_doom::files::{FileSet, MAX_FILE_BYTES};

/// A file's name and content, unless it is too large.
pub fn read(path: &Path) -> Result<(String, Vec<u8>)> {
    let name = path.display().to_string();
    let file = File::open(path).with_context(|| name.clone())?;
    let size = file.metadata().with_context(|| name.clone())?.len();
    FileSet::check_size(&name, size)?;
    // A pipe has no size, and might never end.
    let mut bytes = Vec::with_capacity(size as usize + 1);
    file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes).with_context(|| name.clone())?;
    FileSet::check_size(&name, bytes.len() as u64)?;
    Ok((name, bytes))
}
