//! `leptos-doom pack`: WADs in pieces, for a static host.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use doom_content::files::Kind;
use doom_content::pack::{Packed, Selection, split, split_selection};
use doom_engine::map::MapName;
use doom_engine::wad::WadFile;
use sha2::{Digest, Sha256};

use crate::input::{read, read_grid};

#[derive(clap::Args)]
pub struct Arguments {
    /// IWADs or PWADs; each gets an index, named after it with .pack added
    #[arg(value_name = "WAD", required = true)]
    wads: Vec<PathBuf>,
    /// The folder to write to; it is made if need be, and nothing in it is removed
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// Keep only these maps, such as E1M1,E1M2, and what they need. The first WAD is then the IWAD, and the others are
    /// laid over it
    #[arg(long = "map", value_name = "MAP", value_delimiter = ',')]
    maps: Vec<MapName>,
    /// Keep only what this level needs, which is given to the game as its grid; may be repeated, and joined with --map
    #[arg(long = "grid", value_name = "FILE")]
    grids: Vec<PathBuf>,
}

pub fn run(Arguments { wads, output, maps, grids }: &Arguments, out: &mut impl Write) -> Result<()> {
    let mut files: Vec<WadFile> = Vec::new();
    let is_selecting = !maps.is_empty() || !grids.is_empty();
    for path in wads {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        ensure!(files.iter().all(|file| file.name() != name), "{}: two WADs have this name", path.display());
        let (_, bytes) = read(path)?;
        ensure!(
            !is_selecting || files.is_empty() || Kind::of(&bytes) != Kind::Iwad,
            "{}: is an IWAD; with --map or --grid the WADs make one game, and only the first may be one",
            path.display()
        );
        files.push(WadFile::parse(name, bytes)?);
    }
    let selection = if is_selecting { Some(select(&files[0], &files[1..], maps, grids)?) } else { None };
    fs::create_dir_all(output).with_context(|| output.display().to_string())?;
    let write = |name: &str, bytes: &[u8]| {
        let path = output.join(name);
        fs::write(&path, bytes).with_context(|| path.display().to_string()).map(|()| path)
    };
    let name_of = |bytes: &[u8]| format!("{:.20x}.bin", Sha256::digest(bytes));
    for (place, wad) in files.iter().enumerate() {
        let Packed { index, pieces } = match &selection {
            Some(selection) => split_selection(wad, place == 0, selection, name_of),
            None => split(wad, name_of),
        };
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

fn select(iwad: &WadFile, pwads: &[WadFile], maps: &[MapName], grids: &[PathBuf]) -> Result<Selection> {
    let grids: Vec<WadFile> = grids.iter().map(|path| read_grid(path, iwad)).collect::<Result<_>>()?;
    Ok(Selection::new(iwad, pwads, maps, &grids)?)
}
