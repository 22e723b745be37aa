//! `leptos-doom grid`: a level drawn on a grid, as a PWAD.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use doom_engine::map::MapName;
use doom_grid::{FIRST_MAP, Grid, MAX_FILE_BYTES, Survey};

#[derive(clap::Args)]
pub struct Arguments {
    /// The level: text, CSV or a greyscale PNG
    input: PathBuf,
    /// The PWAD to write, for freedoom2.wad
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The map that the level takes the place of
    #[arg(long, default_value_t = FIRST_MAP)]
    map: MapName,
}

pub fn run(Arguments { input, output, map }: &Arguments, out: &mut impl Write) -> Result<()> {
    let (name, target) = (input.display().to_string(), output.display().to_string());
    // Just past the limit is enough for the file to be refused.
    let mut bytes = Vec::new();
    let read =
        File::open(input).and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.context(name.clone())?;
    let (grid, notices) = Grid::read(&name, &bytes)?;
    let compiled = grid.compile(&name, *map)?;
    let is_input = output.canonicalize().is_ok_and(|path| input.canonicalize().is_ok_and(|own| own == path));
    ensure!(!is_input, "{target}: is the level itself; write to another file");
    fs::write(output, &compiled.wad).context(target.clone())?;

    let Survey { totals, warnings, .. } = Survey::of(&grid);
    for notice in notices.iter().chain(&compiled.notices) {
        writeln!(io::stderr(), "notice: {notice}")?;
    }
    for warning in warnings {
        writeln!(io::stderr(), "warning: {name}: {warning}")?;
    }
    let (width, height) = (grid.width(), grid.height());
    let (monsters, health, ammo) = (totals.monsters, totals.health, totals.ammo());
    Ok(writeln!(
        out,
        "{target}: {map}, {width} by {height} cells; monsters {monsters}, health {health}, ammo {ammo}"
    )?)
}
