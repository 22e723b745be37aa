//! A stand-in for the `wasm-bindgen` program, with only the options that Trunk passes for the site.
//!
//! `scripts/play` uses it where the real one is missing. That takes minutes to install, because it comes with
//! a test runner and a TLS library. Both leave the work to `wasm-bindgen-cli-support`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use wasm_bindgen_cli_support::Bindgen;

#[derive(Parser)]
#[command(name = "wasm-bindgen", version = &*wasm_bindgen_shared::version().leak())]
struct Arguments {
    input: PathBuf,
    #[arg(long, value_parser = ["web"])]
    target: String,
    #[arg(long)]
    out_dir: PathBuf,
    #[arg(long)]
    out_name: String,
    #[arg(long)]
    no_typescript: bool,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    Bindgen::new()
        .input_path(arguments.input)
        .web(true)?
        .out_name(&arguments.out_name)
        .typescript(!arguments.no_typescript)
        .omit_default_module_path(false)
        .generate(arguments.out_dir)
}
