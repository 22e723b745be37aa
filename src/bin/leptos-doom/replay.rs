//! The commands that play a demo.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use leptos_doom::game::{Assets, Demo, Game, Summary, Tracer};
use leptos_doom::sim::Event;
use leptos_doom::wad::{Archive, WadFile};

#[derive(clap::Args)]
pub struct Arguments {
    /// The game's data, such as freedoom1.wad
    #[arg(long)]
    iwad: PathBuf,
    /// A WAD to lay over it; may be repeated
    #[arg(long = "file", value_name = "PWAD")]
    files: Vec<PathBuf>,
    /// A demo of DOOM v1.9
    #[arg(value_name = "DEMO.lmp")]
    demo: PathBuf,
}

pub fn trace(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    let mut tracer = Tracer::default();
    play(arguments, |game| tracer.record(game, out))
}

pub fn stats(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    play(arguments, |game| {
        if game.events().contains(&Event::LevelEnd) {
            writeln!(out, "{}", Summary::of(game.map().name, game.world()))?;
        }
        Ok(())
    })
}

fn play(arguments: &Arguments, mut after_tic: impl FnMut(&Game) -> io::Result<()>) -> Result<()> {
    let iwad = read_wad(&arguments.iwad)?;
    let pwads = arguments.files.iter().map(|path| read_wad(path)).collect::<Result<Vec<_>>>()?;
    let assets = Assets::new(Archive::new(iwad, pwads), &[])?;
    let demo = Demo::parse(&arguments.demo.to_string_lossy(), &read(&arguments.demo)?, assets.edition)?;
    let mut game = Game::new(Arc::new(assets), demo.setup)?;
    for commands in &demo.tics {
        game.tick(commands)?;
        after_tic(&game)?;
    }
    Ok(())
}

fn read_wad(path: &Path) -> Result<WadFile> {
    Ok(WadFile::parse(path.to_string_lossy(), read(path)?)?)
}

fn read(path: &Path) -> Result<Vec<u8>> {
    std::fs::read(path).with_context(|| path.display().to_string())
}
