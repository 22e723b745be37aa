//! `leptos-doom check`: what files are, and whether they can be played.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use doom_content::files::{FileSet, Report};
use doom_engine::sim::Compatibility;

use crate::input::add_to;

#[derive(clap::Args)]
pub struct Arguments {
    /// The IWAD to check them against, which also finds missing textures and flats
    #[arg(long)]
    iwad: Option<PathBuf>,
    /// The rules: vanilla, boom, mbf or mbf21, or 2, 9, 11 or 21 [default: those that the files call for]
    #[arg(long, value_name = "LEVEL")]
    complevel: Option<Compatibility>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// WADs, zips, patches and demos, in load order; pack.zip/a.wad chooses between the WADs of a zip
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    let report = examine(arguments);
    if arguments.json {
        writeln!(out, "{}", serde_json::to_string_pretty(&report)?)?;
    } else {
        write!(out, "{report}")?;
        out.flush()?;
        for (label, messages) in [("notice", &report.notices), ("error", &report.errors)] {
            for message in messages {
                writeln!(io::stderr(), "{label}: {message}")?;
            }
        }
    }
    out.flush()?;
    ensure!(report.playable, "nothing can be played");
    Ok(())
}

/// Reports on the files. A refused file does not stop the others from being examined.
fn examine(Arguments { iwad, complevel, files, .. }: &Arguments) -> Report {
    let mut set = FileSet::default();
    let mut refusals = Vec::new();
    if let Some(path) = iwad
        && let Err(error) = add_to(&mut set, path, FileSet::add_iwad)
    {
        return Report { errors: vec![format!("{error:#}")], ..Report::default() };
    }
    for path in files {
        if let Err(error) = add_to(&mut set, path, FileSet::add) {
            refusals.push(format!("{error:#}"));
        }
    }
    let mut report = Report::at_level(set, *complevel);
    report.errors.splice(..0, refusals);
    report
}
