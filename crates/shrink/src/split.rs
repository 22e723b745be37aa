//! Splits a program into modules, and makes the script that loads them.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use eyre::{Result, WrapErr, ensure};
use wasm_split_cli_support::{Options, transform};

use crate::import_names::number_imports;

/// The script from which the main module imports a loader for each of the others.
const LINK_NAME: &str = "./__wasm_split.js";
const LOADER: &str = include_str!("../script/loader.js");

/// Writes the files of `program` into `folder`, with `name` in their names.
pub fn split(program: &Path, folder: &Path, name: &str) -> Result<()> {
    let scratch = program.with_extension("split");
    let (input, main) = (fs::read(program)?, scratch.join("main.wasm"));
    let mut options = Options::new(&input);
    options.output_dir = &scratch;
    options.main_out_path = &main;
    options.link_name = LINK_NAME;
    let modules = transform(options)?.prefetch_map;

    // The other modules import the table and the stack pointer, which are among the linker's exports.
    let mut bindgen = Command::new("wasm-bindgen");
    bindgen.args(["--target", "web", "--no-typescript", "--keep-lld-exports", "--out-name", name]);
    let status =
        bindgen.arg("--out-dir").arg(folder).arg(&main).status().wrap_err("cannot run wasm-bindgen")?;
    ensure!(status.success(), "wasm-bindgen has failed");

    let mut files_by_module = BTreeMap::new();
    for (module, stems) in modules {
        let mut files = Vec::new();
        for stem in stems {
            let file = format!("{}-{name}.wasm", stem.trim_start_matches("split_"));
            fs::copy(scratch.join(format!("{stem}.wasm")), folder.join(&file))?;
            files.push(file);
        }
        files_by_module.insert(module, files);
    }
    let (module_path, script_path) =
        (folder.join(format!("{name}_bg.wasm")), folder.join(format!("{name}.js")));
    let (mut module, mut script) = (fs::read(&module_path)?, fs::read_to_string(&script_path)?);
    number_imports(&mut module, &mut script)?;
    fs::write(module_path, module)?;
    Ok(fs::write(script_path, with_loaders(&script, &files_by_module))?)
}

/// wasm-bindgen's script, with the loaders in place of its imports of them.
///
/// The splitter's own script would be one more request before the program starts, and would wait for ever for a
/// download that has stalled.
fn with_loaders(script: &str, files_by_module: &BTreeMap<String, Vec<String>>) -> String {
    let mut output = format!("{LOADER}const moduleLoaders = {{\n");
    for (module, files) in files_by_module {
        // Bundlers know this form, and copy the file that it names.
        let urls: Vec<_> = files.iter().map(|file| format!("new URL('./{file}', import.meta.url)")).collect();
        output += &format!("    __wasm_split_load_{module}: moduleLoader([{}]),\n", urls.join(", "));
    }
    output += "};\n";
    let source = format!(" from \"{LINK_NAME}\"");
    for line in script.lines() {
        match line.strip_prefix("import * as ").and_then(|rest| rest.split_once(&source)) {
            Some((alias, _)) => output += &format!("const {alias} = moduleLoaders;"),
            None => output += line,
        }
        output.push('\n');
    }
    output
}
