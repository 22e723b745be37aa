//! `leptos-doom model`: an OBJ file as HTML and CSS.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::{Args, ValueEnum};
use doom_model::{MAX_FILE_BYTES, Up, find_in_any_case, fragment, page, read_obj};

use crate::input::{is_same_file, read_at_most};

#[derive(Args)]
pub struct Arguments {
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

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    let name = arguments.input.display().to_string();
    let bytes = read_at_most(&arguments.input, MAX_FILE_BYTES).context(name.clone())?;
    let up = match arguments.up {
        Axis::Y => Up::Y,
        Axis::Z => Up::Z,
    };
    let mut sources = vec![arguments.input.clone()];
    let import = read_obj(&name, &bytes, up, |named| {
        let path = locate(arguments.input.parent()?, named)?;
        // A model may name anything, and reading a pipe or a device might never end.
        if !path.is_file() {
            return None;
        }
        let bytes = read_at_most(&path, MAX_FILE_BYTES).ok()?;
        sources.push(path);
        Some(bytes)
    })?;
    for warning in &import.warnings {
        eprintln!("{name}: {warning}");
    }

    let title = arguments.input.file_stem().unwrap_or_default().to_string_lossy();
    let html = if arguments.fragment { fragment(&import.mesh, &title) } else { page(&import.mesh, &title) };
    match &arguments.output {
        None => out.write_all(html.as_bytes())?,
        Some(output) if sources.iter().any(|source| is_same_file(source, output)) => {
            bail!("{}: is part of the model; write to another file", output.display());
        }
        Some(output) => fs::write(output, html).context(output.display().to_string())?,
    }
    Ok(())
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
