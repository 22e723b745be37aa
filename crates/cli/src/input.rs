//! Reading the files that a command is given.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result};
use doom_content::files::{FileError, FileSet, MAX_FILE_BYTES};
use doom_engine::info::Edition;
use doom_engine::map::MapName;
use doom_engine::wad::WadFile;
use doom_grid::{FIRST_MAP, Grid};

/// Reads a file's name and content, and refuses one that is too large for a game.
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

/// Adds a file to the set by `add`. A path such as `pack.zip/a.wad` adds the zip, and chooses that WAD of it.
pub fn add_to(
    set: &mut FileSet,
    path: &Path,
    add: fn(&mut FileSet, &str, Vec<u8>) -> Result<(), FileError>,
) -> Result<()> {
    let zip = path.ancestors().skip(1).find(|outer| outer.is_file());
    let (name, bytes) = read(zip.unwrap_or(path))?;
    // A second choice in the same zip does not load it again.
    if zip.is_none() || set.listing.iter().all(|(listed, _)| *listed != name) {
        add(set, &name, bytes)?;
    }
    if let Some(zip) = zip {
        let inner = format!("{name}/{}", path.strip_prefix(zip)?.display()).replace('\\', "/");
        let is_chosen = |wad: &&str| wad.replace('\\', "/").eq_ignore_ascii_case(&inner);
        let wad = set.wads().map(|wad| wad.name()).find(is_chosen).map(str::to_owned);
        set.choose(&wad.with_context(|| format!("{}: {name} has no such WAD to choose", path.display()))?);
    }
    Ok(())
}

/// Compiles a grid as the game does, to a PWAD with the IWAD's first map.
pub fn read_grid(path: &Path, iwad: &WadFile) -> Result<WadFile> {
    let name = path.display().to_string();
    let bytes = read_at_most(path, doom_grid::MAX_FILE_BYTES).with_context(|| name.clone())?;
    let map = if Edition::of(iwad) == Some(Edition::Doom2) { FIRST_MAP } else { MapName::default() };
    let (grid, _) = Grid::read(&name, &bytes)?;
    let compiled = grid.compile(&name, map)?;
    Ok(WadFile::parse(name, compiled.wad)?)
}

/// Reads a file, but stops one byte past `limit`, which is enough for its parser to refuse it.
pub fn read_at_most(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Whether both paths lead to one existing file.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    matches!((a.canonicalize(), b.canonicalize()), (Ok(a), Ok(b)) if a == b)
}
