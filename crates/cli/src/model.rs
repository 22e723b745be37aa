//! `leptos-doom model`: an OBJ file as HTML and CSS.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::{Args, ValueEnum};
use doom_model::{MAX_FILE_BYTES, Up, find_in_any_case, fragment, page, read_obj};

#[derive(Args)]
pub struct Model {
    /// The Wavefront OBJ file; its MTL files and textures are read from beside it
    input: PathBuf,
    /// The HTML file to write [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write markup and CSS to paste into another page
    #[arg(long)]
    fragment: bool,
    /// The axis that points up in the file
    #[arg(long, value_enum, ignore_case = true, default_value = "y")]
    up: Axis,
}

#[derive(Clone, Copy, ValueEnum)]
enum Axis {
    Y,
    Z,
}

impl Model {
    pub fn run(self) -> Result<()> {
        let name = self.input.display().to_string();
        let bytes = read(&self.input).context(name.clone())?;
        let up = match self.up {
            Axis::Y => Up::Y,
            Axis::Z => Up::Z,
        };
        let mut sources = vec![self.input.clone()];
        let import = read_obj(&name, &bytes, up, |named| {
            let path = locate(self.input.parent()?, named)?;
            // A model may name anything, and reading a pipe or a device might never end.
            if !path.is_file() {
                return None;
            }
            read(&path).ok().inspect(|_| sources.push(path))
        })?;
        for warning in &import.warnings {
            eprintln!("{name}: {warning}");
        }

        let title = self.input.file_stem().unwrap_or_default().to_string_lossy();
        let html = if self.fragment { fragment(&import.mesh, &title) } else { page(&import.mesh, &title) };
        match &self.output {
            None => io::stdout().write_all(html.as_bytes())?,
            Some(output) if sources.iter().any(|source| is_same_file(source, output)) => {
                bail!("{}: is part of the model; write to another file", output.display());
            }
            Some(output) => fs::write(output, html).context(output.display().to_string())?,
        }
        Ok(())
    }
}

/// Follows a path from a folder, whatever the letter case of each of its parts.
fn locate(folder: &Path, named: &str) -> Option<PathBuf> {
    let mut path = Path::new(".").join(folder);
    for part in Path::new(named) {
        if path.join(part).exists() {
            path.push(part);
        } else {
            let entries = fs::read_dir(&path).ok()?.flatten();
            let mut names: Vec<_> =
                entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
            names.sort();
            path.push(&names[find_in_any_case(&names, part.to_str()?)?]);
        }
    }
    Some(path)
}

/// Stops just past the limit, which is enough for the file to be refused.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn is_same_file(a: &Path, b: &Path) -> bool {
    matches!((a.canonicalize(), b.canonicalize()), (Ok(a), Ok(b)) if a == b)
}
