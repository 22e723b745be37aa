//! The steps of `scripts/build` that make a WebAssembly program a smaller download.

mod import_names;
mod reorder;
mod similarity;
mod split;

use std::fs;
use std::path::PathBuf;

use clap::Parser;
use eyre::{Result, WrapErr};

#[derive(Parser)]
enum Command {
    /// Writes a program as NAME.js, NAME_bg.wasm and a MODULE-NAME.wasm for each module that `lazy!` names.
    Split { program: PathBuf, folder: PathBuf, name: String },
    /// Rewrites a module with its functions in an order that compresses well, and without its custom sections.
    Reorder { module: PathBuf },
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Split { program, folder, name } => {
            split::split(&program, &folder, &name).wrap_err_with(|| format!("{}", program.display()))
        }
        Command::Reorder { module } => {
            let rewrite =
                || Ok::<_, eyre::Report>(fs::write(&module, reorder::reorder(&fs::read(&module)?)?)?);
            rewrite().wrap_err_with(|| format!("{}", module.display()))
        }
    }
}
