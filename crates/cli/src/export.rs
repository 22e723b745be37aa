//! `leptos-doom export`: a map as a page with no JavaScript.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use doom_content::files::{FileSet, Kind, game_notices};
use doom_engine::game::Assets;
use doom_engine::map::MapName;
use doom_engine::sim::Compatibility;
use doom_export::page;
use doom_grid::{FIRST_MAP, Grid};

use crate::input::{add_to, is_same_file, read};

#[derive(clap::Args)]
pub struct Arguments {
    /// The game's data, such as freedoom1.wad
    #[arg(long)]
    iwad: PathBuf,
    /// A WAD, a zip, a DeHackEd patch or a grid level to lay over it; may be repeated
    #[arg(long = "file", value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The map, such as E1M1 or MAP01 [default: the first of the files, or else of the game]
    #[arg(long)]
    map: Option<MapName>,
    /// The rules: vanilla, boom, mbf or mbf21, or 2, 9, 11 or 21 [default: those that the files call for]
    #[arg(long, value_name = "LEVEL")]
    complevel: Option<Compatibility>,
    /// The page's heading [default: the name of the map's file, and the map's]
    #[arg(long)]
    title: Option<String>,
    /// The HTML file to write [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    let Arguments { iwad, files, map, complevel, title, output } = arguments;
    if let Some(output) = output {
        let is_input = files
            .iter()
            .chain([iwad])
            .flat_map(|input| input.ancestors())
            .any(|input| is_same_file(input, output));
        ensure!(!is_input, "{}: is one of the files to read; write to another", output.display());
    }
    let mut set = FileSet::default();
    add_to(&mut set, iwad, FileSet::add_iwad)?;
    for path in files {
        // A path such as pack.zip/a.wad names no file of its own.
        if !path.exists() {
            add_to(&mut set, path, FileSet::add_playable)?;
            continue;
        }
        let (name, mut bytes) = read(path)?;
        if Kind::of(&bytes) == Kind::Text || bytes.starts_with(b"\x89PNG") {
            let (grid, notices) = Grid::read(&name, &bytes)?;
            let compiled = grid.compile(&name, map.unwrap_or(FIRST_MAP))?;
            set.notices.extend(notices.into_iter().chain(compiled.notices));
            bytes = compiled.wad;
        }
        set.add_playable(&name, bytes)?;
    }
    let first = set.maps().iter().find_map(|entry| entry.name());
    let game = set.take_game()?;
    let mut assets = Assets::new(game.archive, &game.patches)?;
    set.notices.append(&mut assets.rule_choice.notices);
    if let Some(level) = *complevel {
        set.notices.extend(assets.rule_choice.requirement.warning(level));
        assets.rule_choice.requirement.level = level;
    }
    let assets = Arc::new(assets);
    for notice in set.notices.iter().chain(&game_notices(&assets.archive, &assets.textures, &assets.info)) {
        writeln!(io::stderr(), "notice: {notice}")?;
    }

    let map = map.or(assets.first_added_episode()).or(first).unwrap_or(assets.first_map());
    let source = files.last().unwrap_or(iwad).file_stem().unwrap_or_default().to_string_lossy();
    let html = page(&assets, map, title.as_ref().unwrap_or(&format!("{source}: {map}")))?;
    match output {
        Some(output) => fs::write(output, html).with_context(|| output.display().to_string()),
        None => Ok(out.write_all(html.as_bytes())?),
    }
}
