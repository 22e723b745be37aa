//! `leptos-doom grid`: a level drawn on a grid, as a PWAD.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use doom_engine::map::MapName;
use doom_grid::{Analysis, FIRST_MAP, Grid, MAX_FILE_BYTES};

use crate::input::{is_same_file, read_at_most};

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
    let name = input.display().to_string();
    let target = output.display().to_string();
    let bytes = read_at_most(input, MAX_FILE_BYTES).context(name.clone())?;
    let (grid, notices) = Grid::read(&name, &bytes)?;
    let compiled = grid.compile(&name, *map)?;
    ensure!(!is_same_file(input, output), "{target}: is the level itself; write to another file");
    fs::write(output, &compiled.wad).context(target.clone())?;

    let Analysis { totals, warnings, .. } = Analysis::of(&grid);
    for notice in notices.iter().chain(&compiled.notices) {
        writeln!(io::stderr(), "notice: {notice}")?;
    }
    for warning in warnings {
        writeln!(io::stderr(), "warning: {name}: {warning}")?;
    }
    let size = format!("{} by {} cells", grid.width(), grid.height());
    let contents = format!("monsters {}, health {}, ammo {}", totals.monsters, totals.health, totals.ammo());
    writeln!(out, "{target}: {map}, {size}; {contents}")?;
    Ok(())
}
