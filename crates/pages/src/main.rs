//! Writes the site's HTML and its pictures into a folder that has the two programs. `docs/site.md` describes the pages.
//!
//! It runs in the repository's root, and reads the templates there, so an edit to one needs no compiling.

mod addresses;
mod files;
mod manual;
mod templates;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use minijinja::{Value, context};

use self::addresses::Addresses;
use self::files::{copy, files_in, write};
use self::manual::Manual;
use self::templates::Templates;

const PUBLIC: &str = "crates/site/public";
/// The files of [`PUBLIC`] that become a part of another file.
const INLINED: [&str; 3] = ["service-worker.js", "start-up.js", "wall-demo.js"];
/// The pages that have a folder, and a template, of their name.
const FOLDER_PAGES: [&str; 7] = ["play", "library", "saves", "workshop", "models", "embed", "credits"];

fn main() -> Result<()> {
    let folder = PathBuf::from(std::env::args_os().nth(1).context("usage: leptos-doom-pages FOLDER")?);
    let addresses = Addresses::from_environment()?;
    let templates = Templates::new(&folder, &addresses)?;
    let write_page = |template: &str, path: &str, base: &str, values: Value| {
        let html = templates.render(template, path.trim_end_matches("index.html"), base, values)?;
        write(&folder.join(path), &html)
    };

    write_page("front", "index.html", "./", context! {})?;
    for name in FOLDER_PAGES {
        write_page(name, &format!("{name}/index.html"), "../", context! {})?;
    }
    // A server sends this page for an address at any depth, so its base cannot be relative.
    write_page("not-found", "404.html", addresses.site_path(), context! {})?;

    let manual = Manual::read(Path::new("."))?;
    for chapter in &manual.chapters {
        write_page("manual", &chapter.path, "../", manual.values_of(chapter))?;
    }
    for (source, path) in &manual.pictures {
        copy(source, &folder.join(path))?;
    }
    copy_public_files(&folder)
}

fn copy_public_files(folder: &Path) -> Result<()> {
    for file in files_in(Path::new(PUBLIC))? {
        let path = file.strip_prefix(PUBLIC)?;
        if !INLINED.iter().any(|name| path == Path::new(name)) {
            copy(&file, &folder.join(path))?;
        }
    }
    // An example on the page about embedding shows it.
    copy(Path::new("examples/company-site/blog-poster.jpg"), &folder.join("blog-poster.jpg"))
}
