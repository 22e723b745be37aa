//! The command-line tool: the game's engine without Leptos or a browser.

mod check;
mod export;
mod grid;
mod input;
mod model;
mod pack;
mod replay;
mod serve;
mod stats;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

/// The engine of leptos-doom on the command line.
#[derive(Parser)]
#[command(name = "leptos-doom", version)]
enum Command {
    /// Say what each file is, list its maps, and name what is broken or unsupported
    Check(check::Arguments),
    /// Play a demo and print the state of the game after every tic
    Trace(replay::Arguments),
    /// Play a demo and print the time, kills, items and secrets of each finished level
    Stats(stats::Arguments),
    /// Write a map as one page that can be walked through with no JavaScript
    Export(export::Arguments),
    /// Split WADs into compressed pieces, so that a level starts before the rest has arrived
    Pack(pack::Arguments),
    /// Compile a level drawn as text, or a PNG height map, to a PWAD
    Grid(grid::Arguments),
    /// Turn a Wavefront OBJ file into a page of HTML and CSS
    Model(model::Arguments),
    /// Serve a folder as a static host would, and rooms for games with several players
    Serve(serve::Arguments),
}

fn main() -> ExitCode {
    match run(Command::parse()) {
        Err(error) if !is_closed_pipe(&error) => {
            _ = writeln!(io::stderr(), "leptos-doom: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn run(command: Command) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    match command {
        Command::Check(arguments) => check::run(&arguments, &mut out)?,
        Command::Trace(arguments) => replay::trace(&arguments, &mut out)?,
        Command::Stats(arguments) => stats::run(&arguments, &mut out)?,
        Command::Export(arguments) => export::run(&arguments, &mut out)?,
        Command::Pack(arguments) => pack::run(&arguments, &mut out)?,
        Command::Grid(arguments) => grid::run(&arguments, &mut out)?,
        Command::Model(arguments) => model::run(&arguments, &mut out)?,
        Command::Serve(arguments) => serve::run(&arguments, &mut out)?,
    }
    Ok(out.flush()?)
}

/// Whether standard output was closed. That is no failure: a reader such as `head` has seen enough.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
