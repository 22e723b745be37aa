//! `leptos-doom pack`: WADs in pieces, for a static host.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use doom_content::pack::{Packed, split};
use doom_engine::wad::WadFile;
use sha2::{Digest, Sha256};

use crate::input::read;

#[derive(clap::Args)]
pub struct Arguments {
    /// IWADs or PWADs; each gets an index, named after it with .pack added
    #[arg(value_name = "WAD", required = true)]
    wads: Vec<PathBuf>,
    /// The folder to write to; it is made if need be, and nothing in it is removed
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
}

pub fn run(Arguments { wads, output }: &Arguments, out: &mut impl Write) -> Result<()> {
    let mut files: Vec<WadFile> = Vec::new();
    for path in wads {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        ensure!(files.iter().all(|file| file.name() != name), "{}: two WADs have this name", path.display());
        files.push(WadFile::parse(name, read(path)?.1)?);
    }
    fs::create_dir_all(output).with_context(|| output.display().to_string())?;
    let write = |name: &str, bytes: &[u8]| {
        let path = output.join(name);
        fs::write(&path, bytes).with_context(|| path.display().to_string()).map(|()| path)
    };
    for wad in &files {
        let Packed { index, pieces } = split(wad, |bytes| format!("{:.20x}.bin", Sha256::digest(bytes)));
        for (name, bytes) in &pieces {
            write(name, bytes)?;
        }
        // Last, so that a server never has an index without its pieces.
        let path = write(&format!("{}.pack", wad.name()), &index)?;
        let size: usize = pieces.iter().map(|(_, bytes)| bytes.len()).sum();
        writeln!(out, "{}: {} pieces, {} KB", path.display(), pieces.len(), size / 1000)?;
    }
    Ok(())
}
