//! Plays a demo, for `leptos-doom trace` and `leptos-doom stats`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, ensure};
use doom_content::files::{DemoFile, FileSet, Kind, game_notices};
use doom_engine::game::{Assets, Demo, Game, Tracer};

use crate::input::{add_to, read, read_grid};

#[derive(clap::Args)]
pub struct Arguments {
    /// The game's data, such as freedoom1.wad
    #[arg(long)]
    iwad: PathBuf,
    /// A WAD or a zip to lay over it; may be repeated. pack.zip/a.wad chooses between the WADs of a zip
    #[arg(long = "file", value_name = "PWAD")]
    files: Vec<PathBuf>,
    /// A DeHackEd or BEX patch, applied last; may be repeated
    #[arg(long = "deh", value_name = "PATCH")]
    patches: Vec<PathBuf>,
    /// A level drawn as text, which takes the place of the first map, as the game's grid does
    #[arg(long, value_name = "FILE")]
    grid: Option<PathBuf>,
    /// A demo of DOOM v1.9, v1.91 (longtics), Boom, MBF or MBF21, or a zip with one
    #[arg(value_name = "DEMO.lmp")]
    demo: PathBuf,
}

pub fn trace(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    let mut tracer = Tracer::default();
    play(arguments, |game| tracer.record(game, out))?;
    Ok(())
}

/// Plays the demo to its end, and returns it.
pub fn play(arguments: &Arguments, mut after_tic: impl FnMut(&Game) -> io::Result<()>) -> Result<Demo> {
    let mut set = FileSet::default();
    add_to(&mut set, &arguments.iwad, FileSet::add_iwad)?;
    for path in arguments.files.iter().chain(&arguments.patches) {
        add_to(&mut set, path, FileSet::add_playable)?;
    }
    if let Some(path) = &arguments.grid {
        let grid = read_grid(path, &set.iwads[0])?;
        set.pwads.push(grid);
    }
    let files = set.take_game()?;
    let assets = Assets::new(files.archive, &files.patches)?;
    let demo = read_demo(&arguments.demo)?;
    let demo = Demo::parse(&demo.name, &demo.bytes, assets.edition)?;
    set.notices.extend(game_notices(&assets.archive, &assets.textures, &assets.info));
    for notice in set.notices.iter().chain(&demo.notices) {
        writeln!(io::stderr(), "notice: {notice}")?;
    }
    let mut game = Game::new(Arc::new(assets), demo.setup)?;
    for commands in &demo.tics {
        game.tick(commands)?;
        after_tic(&game)?;
    }
    Ok(demo)
}

/// Reads a demo, or the one demo of a zip, which is how speedruns are published.
fn read_demo(path: &Path) -> Result<DemoFile> {
    let (name, bytes) = read(path)?;
    if Kind::of(&bytes) != Kind::Zip {
        return Ok(DemoFile::new(&name, bytes)?);
    }
    let mut demos = FileSet::unpack([(&name, bytes)])?.demos;
    ensure!(demos.len() == 1, "{name}: holds {} demos, and exactly one is needed", demos.len());
    Ok(demos.remove(0))
}
